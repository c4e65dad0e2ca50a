//! A leek that is imported fits in a link.
#![no_main]

use leekodds_game::{GameData, Scenario};
use leekodds_import::{public_reply_address, read_leeks};
use leekodds_input::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    public_reply_address(&text);
    for imported in read_leeks(&text, GameData::built_in())
        .into_iter()
        .flatten()
    {
        let mut scenario = Scenario::default();
        scenario.caster = imported.leek;
        imported
            .components
            .into_iter()
            .for_each(|part| scenario.data.set_component(part));
        Scenario::read(&scenario.to_json()).unwrap();
    }
});
