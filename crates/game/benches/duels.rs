//! `cargo bench -p leekodds-game --bench duels`, with `-- turns`, `long` or `rounds` for one part.

use std::time::Instant;

use leekodds_core::Budget;
use leekodds_game::Scenario;
use leekodds_game::internal::{Course, Duel};
use serde_json::{Value, json};

/// The duels of `long.jsonl` that the official engine plays in a second, on one core.
const ENGINE_DUELS_A_SECOND: f64 = 39_000.0;
/// The independent duels that a margin of 0.2 points takes at even odds.
const DUELS_FOR_THE_MARGIN: f64 = 415_000.0;

fn main() {
    let asked: Vec<String> = std::env::args()
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 3] = [("turns", turns), ("long", long), ("rounds", rounds)];
    for (name, part) in parts {
        if asked.len() == 1 || asked.iter().any(|arg| arg == name) {
            part();
        }
    }
}

fn cases(text: &str) -> impl Iterator<Item = (String, Scenario)> {
    text.lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let name = format!("{} {}", case["group"], case["name"]).replace('"', "");
        (name, Scenario::read(&case["scenario"]).unwrap())
    })
}

/// The best of three runs in milliseconds, from the scenario to its answer.
fn time(scenario: &Scenario, answer: impl Fn(&Duel) -> Course) -> (f64, Course) {
    let run = |_| {
        let began = Instant::now();
        let course = answer(&Duel::new(scenario).unwrap());
        (began.elapsed().as_secs_f64() * 1e3, course)
    };
    (0..3).map(run).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn simulate(duel: &Duel) -> Course {
    duel.simulate(&mut Budget::millis(u64::MAX))
}

fn turns() {
    let timed = |(name, scenario)| {
        let (millis, course) = time(&scenario, Duel::solve);
        assert!(course.is_exact(), "{name} is not exact");
        (millis, name)
    };
    let text = include_str!("../../../tests/cases/turns.jsonl");
    let mut times: Vec<(f64, String)> = cases(text).map(timed).collect();
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!(
        "turns.jsonl, exact: median {:.2} ms",
        times[times.len() / 2].0
    );
    for (millis, name) in &times[..5] {
        println!("{millis:9.1} ms  {name}");
    }
}

fn long() {
    let engine = DUELS_FOR_THE_MARGIN / ENGINE_DUELS_A_SECOND;
    println!("long.jsonl, where the official engine takes {engine:.0} s for 0.2 points");
    println!("   answer  margin | simulation alone     duels  a second");
    for (name, scenario) in cases(include_str!("../../../tests/cases/long.jsonl")) {
        let (millis, course) = time(&scenario, Duel::solve);
        let (simulation, estimate) = time(&scenario, simulate);
        let duels = estimate.samples.unwrap();
        let rate = duels as f64 / simulation * 1e3;
        let margin = 100.0 * course.margin();
        println!(
            "{millis:6.0} ms {margin:7.3} | {simulation:13.0} ms {duels:9} {rate:9.0}  {name}"
        );
    }
}

/// Both leeks shoot twice a round, and either may die in the last.
fn plain_duel(rounds: usize) -> Scenario {
    let leek = json!({"life": rounds * 175, "strength": 150, "agility": 100});
    let round = json!({"caster": ["magnum", "rock"], "target": ["magnum", "rock"]});
    let turns = vec![round; rounds];
    Scenario::read(&json!({"caster": leek, "target": leek, "turns": turns})).unwrap()
}

fn rounds() {
    println!("a plain duel: rounds, exact, and simulated for each 100,000 duels");
    for rounds in [6, 60] {
        let scenario = plain_duel(rounds);
        let (exact, course) = time(&scenario, Duel::solve);
        assert!(course.is_exact());
        let (simulation, estimate) = time(&scenario, simulate);
        let simulation = simulation * 1e5 / estimate.samples.unwrap() as f64;
        println!("{rounds:9} {exact:9.2} ms {simulation:9.0} ms");
    }
}
