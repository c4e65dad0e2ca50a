//! A report that is read can be replayed, fits in a link, and gives duels that do too.
#![no_main]

use leekodds_game::{GameData, Scenario};
use leekodds_input::decode;
use leekodds_replay::{Replay, Report};
use leekodds_review::{Habits, Moment, Reviewer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let data = GameData::built_in();
    let Ok(text) = decode(bytes) else { return };
    let Some(Ok((_, json))) = Report::documents(&text).next() else {
        return;
    };
    let Ok(report) = Report::read(&json) else {
        return;
    };
    assert_eq!(
        Report::read(&Report::essentials(&json).unwrap()).unwrap(),
        report
    );
    let Ok(replay) = Replay::new(&report, data) else {
        return;
    };
    let reviewer = Reviewer::new(&replay, data, &[]);
    let last = replay.turns.len() - 1;
    let turn = &replay.turns[last];
    for victim in turn.start.enemy_leeks(turn.actor) {
        Scenario::read(&reviewer.duel(last, victim).to_json()).unwrap();
    }
    // Verdicts take a hundred times as long as the rest.
    if bytes.len().is_multiple_of(64) {
        let verdicts = Vec::from_iter(reviewer.verdicts());
        Moment::decisive(&replay, &verdicts);
        Habits::of_fight(&replay, &verdicts);
    }
});
