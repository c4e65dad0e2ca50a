//! `cargo bench -p leekodds-search --bench advice [-- ladder | plans | items]`.
//!
//! `LEEKODDS_LEEKS` may name a file of leeks, `{"name": {"leek": …}}`, in place of the usual ones.

use std::time::{Duration, Instant};

use leekodds_core::Budget;
use leekodds_game::internal::Archetype;
use leekodds_game::planning::{Conduct, Plan};
use leekodds_game::{GameData, Leek, Scenario};
use leekodds_search::internal::{Plans, best_plans, rate_items};
use leekodds_search::{Best, Options, best_combos};
use serde_json::{Value, json};

/// As the command's `--seconds` counts them.
const SECOND: u64 = 1_400;

fn main() {
    let only = std::env::args().skip(1).find(|it| !it.starts_with('-'));
    let parts: [(&str, fn()); 3] = [("ladder", ladder), ("plans", plans), ("items", items)];
    for (name, run) in parts {
        if only.as_ref().is_none_or(|only| only == name) {
            run();
        }
    }
}

fn shown(time: Option<Duration>) -> String {
    time.map_or("never".to_owned(), |time| format!("{time:.0?}"))
}

fn ladder() {
    let mut counts = [0; 3];
    for line in include_str!("../../../tests/cases/ladder.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let scenario = Scenario::read(&case["scenario"]).unwrap();
        let options = Options::read(&case["scenario"]).unwrap();
        let known = case["expect"]["at_least"].as_f64().unwrap();
        let start = Instant::now();
        let mut times = [None; 3];
        let mut note = |best: &Best| {
            let value = best.combos.first().map_or(0.0, |first| first.value);
            let marks = [
                value >= 0.99 * known,
                value >= known * (1.0 - 1e-6),
                best.proven,
            ];
            for (time, is_reached) in times.iter_mut().zip(marks) {
                *time = time.or(is_reached.then(|| start.elapsed()));
            }
        };
        let best = best_combos(&scenario, &options, Budget::millis(2 * SECOND), &mut note);
        note(&best.unwrap());
        let [near, reached, proven] = times.map(shown);
        let name = case["name"].as_str().unwrap();
        println!("{name:20} within 1% {near:>6}  reached {reached:>6}  proven {proven:>6}");
        for ((count, time), limit) in counts.iter_mut().zip(times).zip([100, 2_000, 2_000]) {
            *count += usize::from(time.is_some_and(|time| time.as_millis() <= limit));
        }
    }
    let [near, reached, proven] = counts;
    println!("within 1% in 100 ms: {near}; reached in 2 s: {reached}; proven in 2 s: {proven}");
}

fn leeks() -> Vec<(String, Leek)> {
    let Ok(path) = std::env::var("LEEKODDS_LEEKS") else {
        let kinds = [
            Archetype::Strength,
            Archetype::Poison,
            Archetype::DamageReturn,
        ];
        let specimen = |kind: Archetype| kind.specimen(301, GameData::built_in()).leek;
        return kinds
            .map(|kind| (format!("{kind:?}"), specimen(kind)))
            .into();
    };
    let file: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let read = |(name, entry): (&String, &Value)| {
        let json = json!({"caster": entry["leek"], "target": {"life": 1}});
        (name.clone(), Scenario::read(&json).unwrap().caster)
    };
    file.as_object().unwrap().iter().map(read).collect()
}

fn pairs() -> Vec<(String, Scenario)> {
    let leeks = leeks();
    let mut pairs = Vec::new();
    for (one, caster) in &leeks {
        for (other, target) in leeks.iter().filter(|(other, _)| other != one) {
            let mut scenario = Scenario::default();
            scenario.caster.clone_from(caster);
            scenario.target.clone_from(target);
            pairs.push((format!("{one} against {other}"), scenario));
        }
    }
    pairs
}

fn plans() {
    for conduct in [Conduct::Idle, Conduct::Defends] {
        for (name, mut scenario) in pairs() {
            scenario.turns = conduct.replies(&Plan::default(), 3, &scenario);
            time_plans(&format!("3 turns, {name}, {conduct:?}"), &scenario, 3);
        }
    }
    for (name, mut scenario) in pairs() {
        scenario.turns = Conduct::Shields.replies(&Plan::default(), 2, &scenario);
        // The eight that weigh most: its attacks, and then what prepares them.
        let Scenario { caster, data, .. } = &mut scenario;
        let prepares = [
            "adrenaline",
            "steroid",
            "protein",
            "wizardry",
            "prism",
            "rage",
            "liberation",
        ];
        caster.items.sort_by_key(|key| {
            let attacks = data.item(key).is_some_and(leekodds_game::kit::attacks);
            (!attacks, !prepares.contains(&key.as_str()))
        });
        caster.items.truncate(8);
        time_plans(&format!("2 turns, 8 items, {name}"), &scenario, 2);
    }
}

/// A plan is good if it is within a point, and 1% of the target's life, of the last one.
fn time_plans(name: &str, scenario: &Scenario, turns: usize) {
    let mut options = Options::default();
    options.allow_death = true;
    let start = Instant::now();
    let mut leaders = Vec::new();
    let mut note = |plans: &Plans| leaders.push((start.elapsed(), plans.plans[0].clone()));
    let Ok(best) = best_plans(
        scenario,
        &options,
        turns,
        Budget::millis(4 * SECOND),
        &mut note,
    ) else {
        println!("{name:52} no plan");
        return;
    };
    let settled = start.elapsed();
    let last = &best.plans[0];
    let good = leaders.iter().find(|(_, plan)| {
        plan.kill().value() >= last.kill().value() - 0.01
            && plan.life_left <= last.life_left + 0.01 * f64::from(scenario.target.life)
    });
    println!(
        "{name:52} {:.3} {:5.0} left  good {:>6}  settled {settled:>6.0?}  {:?} {:?}",
        last.kill().value(),
        last.life_left,
        shown(good.map(|(time, _)| *time)),
        best.proof,
        best.bound
            .map(|bound| (bound.round, bound.kill as f32, bound.life_left.floor())),
    );
}

fn items() {
    for (name, scenario) in pairs() {
        let start = Instant::now();
        let (ratings, _) = rate_items(&scenario, Budget::millis(SECOND));
        println!(
            "{name:32} {} items in {:.1?}",
            ratings.len(),
            start.elapsed()
        );
    }
}
