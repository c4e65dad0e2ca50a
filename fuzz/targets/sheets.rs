//! A card or hero sheet is refused, or has a best deck with a finite DPS.
#![no_main]

use leekodds_input::decode;
use leekodds_paragon::{Request, Sheet};
use serde_json::json;

const CARDS: &str = include_str!("../../tests/samples/cards.csv");
const HEROES: &str = include_str!("../../tests/samples/heroes.csv");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    for (cards, heroes) in [(&*text, HEROES), (CARDS, &*text)] {
        let mut json = json!({"cards": cards, "heroes": heroes});
        let Ok(sheet) = Sheet::read(&json) else {
            continue;
        };
        json["hero"] = sheet.heroes[0].name().into();
        let request = Request::read(&json).unwrap();
        // Solving takes far longer than reading, so most inputs skip it.
        if bytes.len().is_multiple_of(32) {
            assert!(request.optimum().iter().all(|deck| deck.dps.is_finite()));
        }
    }
});
