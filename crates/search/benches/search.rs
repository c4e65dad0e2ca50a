//! `cargo bench -p leekodds-search`: the time to a first answer, to the proof and to the end.

use std::time::{Duration, Instant};

use leekodds_core::Budget;
use leekodds_game::Scenario;
use leekodds_search::{BuildOptions, Goal, Options, best_build, best_combos, kill_table};
use serde_json::Value;

const BUDGET: Budget = Budget::millis(30_000);

fn main() {
    let only = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    for line in include_str!("../../../tests/benchmarks/searches.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (name, json) = (case["name"].as_str().unwrap(), &case["scenario"]);
        if only.as_ref().is_some_and(|only| !name.contains(only)) {
            continue;
        }
        let (scenario, options) = (Scenario::read(json).unwrap(), Options::read(json).unwrap());
        let (start, mut first, mut proven) = (Instant::now(), None, None);
        let mut note = |has_answer: bool, is_proven: bool| {
            first = first.or(has_answer.then(|| start.elapsed()));
            proven = proven.or(is_proven.then(|| start.elapsed()));
        };
        let (value, is_proven) = if json.get("build").is_some() {
            let options = BuildOptions::read(json, &scenario).unwrap();
            let build = best_build(&scenario, &options, BUDGET, &mut |build| {
                note(true, build.proven);
            })
            .unwrap();
            (build.value, build.proven)
        } else if name.contains("table") {
            let table = kill_table(&scenario, &options, BUDGET, &mut |table| {
                note(!table.bands.is_empty(), false);
            })
            .unwrap();
            (table.bands.len() as f64, table.proven)
        } else {
            let best = best_combos(&scenario, &options, BUDGET, &mut |best| {
                note(!best.combos.is_empty(), best.proven);
            })
            .unwrap();
            assert!(options.goal != Goal::Kill || !best.cannot_kill);
            (best.combos[0].value, best.proven)
        };
        note(true, is_proven);
        let shown =
            |time: Option<Duration>| time.map_or("never".to_owned(), |time| format!("{time:.0?}"));
        println!(
            "{name:44} {value:9.4}  first {:>6}  proven {:>6}  done {:>6.0?}",
            shown(first),
            shown(proven),
            start.elapsed()
        );
    }
}
