//! Hunts for the legal 35-TP combos whose figures are slowest, and counts refusals.
//!
//! `cargo bench -p leekodds-game --bench worst_cases -- [COMBOS]`

use std::time::{Duration, Instant};

use fastrand::Rng;
use leekodds_core::Budget;
use leekodds_game::{
    Effect, Effort, Figure, GameData, Horizon, Item, Odds, Review, Scenario, Side, Stat, Step,
};

/// Half of the combos come from the items that make the most states: rolled buffs, and whatever
/// ties damage to a life.
const AWKWARD: &str = "protein steroid stretching warm_up reflexes knowledge wizardry prism b_laser \
    punishment liberation neutrino shock spark pebble dark_katana quantum_rifle double_gun remission";

/// `Odds::kill` would go on for as long as it takes; the hunt moves on.
const PATIENCE: Budget = Budget::millis(10_000);

fn random_scenario(rng: &mut Rng) -> Scenario {
    let mut scenario = Scenario::default();
    let (caster, target) = (&mut scenario.caster, &mut scenario.target);
    for stat in [
        Stat::Strength,
        Stat::Agility,
        Stat::Wisdom,
        Stat::Science,
        Stat::Magic,
    ] {
        caster.stats[stat] = rng.i32(0..=700);
    }
    (caster.tp, caster.life) = (Some(35), rng.i32(2_000..4_000));
    caster.max_life = rng.bool().then(|| caster.life + rng.i32(0..1_500));
    target.stats[Stat::AbsoluteShield] = rng.i32(0..=200);
    target.stats[Stat::RelativeShield] = rng.i32(0..=40);
    target.stats[Stat::DamageReturn] = rng.i32(-40..=30).max(0);

    let awkward = rng.bool();
    let in_pool = |item: &&Item| {
        !item.boss && (!awkward || AWKWARD.split_whitespace().any(|key| key == item.key))
    };
    let pool: Vec<&Item> = GameData::built_in().items().filter(in_pool).collect();
    for _ in 0..40 {
        let mut step = Step::new(&pool[rng.usize(..pool.len())].key);
        step.on = (rng.u8(..10) == 0).then(|| Side::BOTH[rng.usize(..2)]);
        scenario.combo.push(step);
        if !Review::new(&scenario).is_ok_and(|review| review.is_legal()) {
            scenario.combo.pop();
        }
    }
    // A life in the middle of the damage leaves the least to prune.
    let lines = scenario
        .fight()
        .unwrap()
        .breakdown()
        .into_iter()
        .flat_map(|step| step.lines);
    let hits = lines.filter(|line| {
        line.to == Side::Target && matches!(line.effect, Effect::Damage | Effect::LifeDamage)
    });
    scenario.target.life = hits
        .map(|hit| (hit.plain.max + hit.plain.min) / 2)
        .sum::<i64>()
        .max(1) as i32;
    scenario
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn main() {
    let count = std::env::args().find_map(|argument| argument.parse().ok());
    let combos: usize = count.unwrap_or(1_000);
    let figures = [
        Figure::TargetLife(Horizon::Now),
        Figure::TargetLife(Horizon::NextTurn),
        Figure::CasterLife,
    ];
    let (mut rng, mut kills) = (Rng::with_seed(1), Vec::new());
    let (mut unfinished, mut others_refused, mut slowest_refusal) = (0, 0, Duration::ZERO);
    while kills.len() < combos {
        let scenario = random_scenario(&mut rng);
        let odds = || Odds::new(&scenario, Effort::Full).unwrap();
        if odds().fight().caster_may_die() {
            continue;
        }
        let (kill, time) = timed(|| odds().fight().kill(Horizon::Now, &mut PATIENCE.clone()));
        unfinished += usize::from(kill.is_err());
        let mut shared = odds();
        let (laws, all_lives) = timed(|| figures.map(|figure| shared.distribution(figure)));
        if laws.iter().any(Result::is_err) {
            others_refused += 1;
            slowest_refusal = slowest_refusal.max(all_lives);
        }
        kills.push((time, scenario));
    }
    kills.sort_by_key(|(time, _)| *time);
    for (name, share) in [
        ("median", 0.5),
        ("99th percentile", 0.99),
        ("99.9th percentile", 0.999),
    ] {
        println!(
            "kill odds, {name}: {:.2?}",
            kills[(combos as f64 * share) as usize].0
        );
    }
    kills
        .iter()
        .rev()
        .take(5)
        .for_each(|(time, scenario)| println!("{time:.2?} {}", scenario.to_json()));
    println!("kill odds left unfinished: {unfinished} of {combos}");
    println!("a distribution refused: {others_refused}, after {slowest_refusal:.2?} at most");
}
