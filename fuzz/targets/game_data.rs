//! Game files that are loaded come back whole from a link.
#![no_main]

use leekodds_game::Scenario;
use leekodds_import::GameFiles;
use leekodds_input::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut files, mut scenario) = (GameFiles::default(), Scenario::default());
    let loaded = decode(bytes).and_then(|text| files.add(&text));
    if loaded
        .and_then(|()| files.apply(&mut scenario.data))
        .is_ok()
    {
        assert_eq!(Scenario::read(&scenario.to_json()), Ok(scenario));
    }
});
