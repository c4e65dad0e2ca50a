//! A scenario that is read writes back the same, and has odds or a refusal.
#![no_main]

use leekodds_core::Budget;
use leekodds_game::internal::Duel;
use leekodds_game::{Horizon, Review, Scenario};
use leekodds_input::{decode, documents};
use leekodds_search::{BuildOptions, Options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    for (_, json) in documents(&text).flatten() {
        let Ok(scenario) = Scenario::read(&json) else {
            continue;
        };
        assert_eq!(Scenario::read(&scenario.to_json()).as_ref(), Ok(&scenario));
        _ = (Options::read(&json), BuildOptions::read(&json, &scenario));
        Review::new(&scenario).unwrap();
        let duel = Duel::new(&scenario).unwrap();
        let exact = duel.exact(&mut Budget::millis(1));
        let course = exact.unwrap_or_else(|_| duel.simulate(&mut Budget::millis(0)));
        assert!(course.margin() < 1.0);
        let kill = scenario
            .fight()
            .unwrap()
            .kill(Horizon::NextTurn, &mut Budget::millis(1));
        assert!(kill.iter().all(|kill| (0.0..=1.0).contains(&kill.value())));
    }
});
