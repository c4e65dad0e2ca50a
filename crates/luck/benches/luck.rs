//! `cargo bench -p leekodds-luck`

use leekodds_core::Budget;
use leekodds_luck::{Answer, Question, Wait, prd};
use serde_json::json;

fn main() {
    divan::main();
}

fn seven_copies(draws: u32) -> Question {
    let base = json!({"model": "soft_pity", "p": 0.006, "soft": 74, "step": 0.06, "hard": 90});
    let rule = json!({"model": "featured", "base": base, "share": 0.5, "guarantee": true});
    Question::read(&json!({"rule": rule, "successes": 7, "draws": draws})).unwrap()
}

#[divan::bench]
fn whole_prd_table() -> prd::Table {
    prd::Table::solve()
}

#[divan::bench]
fn wait_for_seven_featured_genshin_copies() -> Option<Wait> {
    seven_copies(0).answer(&Budget::millis(100)).unwrap().wait
}

#[divan::bench]
fn every_figure_for_seven_featured_genshin_copies() -> Answer {
    seven_copies(90).answer(&Budget::millis(100)).unwrap()
}
