//! `cargo bench -p leekodds-game`

use divan::Bencher;
use leekodds_core::{Budget, Chance};
use leekodds_game::{Effort, Figure, Horizon, Odds, Scenario};
use serde_json::{Value, json};

fn main() {
    divan::main();
}

fn heavy_cases() -> impl Iterator<Item = Value> {
    include_str!("../../../tests/cases/heavy.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
}

fn heavy_names() -> Vec<String> {
    heavy_cases()
        .map(|case| case["name"].as_str().unwrap().to_owned())
        .collect()
}

fn heavy(name: &str) -> Scenario {
    Scenario::read(&heavy_cases().find(|case| case["name"] == name).unwrap()["scenario"]).unwrap()
}

fn kill(scenario: &Scenario) -> Chance {
    scenario
        .fight()
        .unwrap()
        .kill(Horizon::Now, &mut Budget::millis(10_000))
        .unwrap()
}

#[divan::bench(args = heavy_names(), sample_count = 5)]
fn heavy_kill(bencher: Bencher<'_, '_>, name: &str) {
    let scenario = heavy(name);
    bencher.bench_local(|| kill(&scenario));
}

#[divan::bench(args = heavy_names(), sample_count = 5)]
fn heavy_every_life(bencher: Bencher<'_, '_>, name: &str) {
    let scenario = heavy(name);
    let figures = [
        Figure::TargetLife(Horizon::Now),
        Figure::TargetLife(Horizon::NextTurn),
        Figure::CasterLife,
    ];
    bencher.bench_local(|| {
        let mut odds = Odds::new(&scenario, Effort::Full).unwrap();
        figures.map(|figure| odds.distribution(figure).unwrap())
    });
}

/// A plain combo against the life that it kills about half the time.
fn plain(steps: usize, strength: usize) -> Scenario {
    let combo: Vec<&str> = ["rifle", "spark", "machine_gun"]
        .into_iter()
        .cycle()
        .take(steps)
        .collect();
    let life = steps * 45 * (100 + strength) / 100;
    let scenario = json!({
        "caster": {"strength": strength, "agility": 250}, "target": {"life": life}, "combo": combo,
    });
    Scenario::read(&scenario).unwrap()
}

#[divan::bench(args = [6, 18, 60])]
fn plain_kill_by_steps(bencher: Bencher<'_, '_>, steps: usize) {
    let scenario = plain(steps, 400);
    bencher.bench_local(|| kill(&scenario));
}

#[divan::bench(args = [400, 1400, 4900])]
fn plain_kill_by_strength_and_life(bencher: Bencher<'_, '_>, strength: usize) {
    let scenario = plain(6, strength);
    bencher.bench_local(|| kill(&scenario));
}
