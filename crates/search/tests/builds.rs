//! The best build against every outfit, on seeded random problems small enough for that.

mod common;

use common::plenty;
use fastrand::Rng;
use leekodds_game::{Attribute, Attributes, Figure, Horizon, Review, Scenario, Step};
use leekodds_search::{BuildOptions, Goal, best_build};
use serde_json::{Value, json};

/// The capital for some points, bought one purchase at a time.
fn capital(attribute: Attribute, points: i32) -> i32 {
    let mut bought = 0;
    let mut spent = 0;
    while bought < points {
        let (gained, price) = match (attribute, bought) {
            (Attribute::Life, _) => (4, 1),
            (Attribute::Tp, _) => (1, 30 + 5 * bought),
            (Attribute::Mp, _) => (1, 20 + 20 * bought),
            (_, ..200) => (2, 1),
            _ => (1, 1),
        };
        bought += gained;
        spent += price;
    }
    spent
}

/// The best of every number of Pistol shots, with as many Pebbles as are then legal. Both only hit,
/// so their order is of no account, and one more never does harm.
fn best_value(scenario: &mut Scenario, goal: Goal) -> f64 {
    let is_legal = |scenario: &Scenario| Review::new(scenario).unwrap().is_legal();
    let mut best = 0.0_f64;
    for shots in 0.. {
        scenario.combo = vec![Step::new("pistol"); shots];
        if !is_legal(scenario) {
            break;
        }
        while is_legal(scenario) {
            scenario.combo.push(Step::new("pebble"));
        }
        scenario.combo.pop();
        let fight = scenario.fight().unwrap();
        best = best.max(if goal == Goal::Kill {
            fight.kill(Horizon::Now, &mut plenty()).unwrap().value()
        } else {
            let damage = fight.distribution(Figure::Damage(Horizon::Now), &mut plenty());
            damage.unwrap().mean()
        });
    }
    best
}

#[test]
fn the_best_build_is_the_best_of_all_outfits() {
    use Attribute::{Agility, Life, Mp, Strength, Tp};
    let mut uncertain_kills = 0;
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        let mut amount = |most: i32| {
            if rng.bool() {
                rng.i32(-most / 2..=most)
            } else {
                0
            }
        };
        let mut part = || {
            json!({
                "stats": {"life": amount(80), "strength": amount(30), "agility": amount(60), "tp": amount(2) / 2, "mp": amount(1)},
            })
        };
        let parts: Vec<(String, Value)> = (0..10)
            .map(|index| (format!("part{index}"), part()))
            .collect();
        let level = rng.u32(4..12);
        let floor = rng.i32(100..260);
        let json = json!({
            "caster": {"weapon": "pistol", "items": ["pistol", "pebble"]},
            "target": {"life": rng.i32(120..200), "absolute_shield": rng.i32(0..12)},
            "custom_components": parts.iter().cloned().collect::<Value>(),
            "build": {
                "level": level, "goal": if seed % 2 == 0 { "kill" } else { "mean" },
                "components": parts.iter().map(|part| &part.0).collect::<Vec<_>>(),
                "floors": {"life": floor, "mp": 3},
            },
        });
        let mut scenario = Scenario::read(&json).unwrap();
        let options = BuildOptions::read(&json, &scenario).unwrap();
        let build = best_build(&scenario, &options, plenty(), &mut |_| {}).unwrap();

        let budget = 45 + 5 * level as i32;
        // For each TP and agility, the most strength that any outfit has.
        let mut frontier = std::collections::BTreeMap::new();
        for worn in (0_u32..1 << 10).filter(|worn| worn.count_ones() <= 8) {
            let stats = (0..10)
                .filter(|bit| worn >> bit & 1 == 1)
                .map(|bit| scenario.data.component(&parts[bit].0).unwrap().stats);
            let given = stats.fold(
                Attributes::from_fn(|attribute| attribute.base(level)),
                |sum, part| sum + part,
            );
            let left = budget - capital(Life, floor - given[Life]) - capital(Mp, 3 - given[Mp]);
            for (tp, agility) in
                (0..4).flat_map(|tp| (0..=budget).map(move |agility| (tp, agility)))
            {
                let strength = left - capital(Tp, tp) - agility;
                let points = |capital: i32| capital + capital.min(100);
                if strength >= 0 {
                    let most = frontier
                        .entry((given[Tp] + tp, given[Agility] + points(agility)))
                        .or_insert(i32::MIN);
                    *most = (given[Strength] + points(strength)).max(*most);
                }
            }
        }
        let mut most = 0.0_f64;
        for (&(tp, agility), &strength) in &frontier {
            if frontier
                .range((tp, agility + 1)..(tp + 1, i32::MIN))
                .all(|(_, &other)| other < strength)
            {
                let mut totals = Attributes::default();
                totals[Life] = floor;
                totals[Tp] = tp;
                totals[Agility] = agility;
                totals[Strength] = strength;
                scenario.caster.set_attributes(&totals);
                most = most.max(best_value(&mut scenario, options.goal));
            }
        }
        assert!(
            build.proven && (build.value - most).abs() < 1e-9,
            "seed {seed}: {most} against {build:?}"
        );
        scenario.caster.set_attributes(&build.stats);
        let reached = best_value(&mut scenario, options.goal);
        assert!((reached - most).abs() < 1e-9, "seed {seed}: {build:?}");
        let spent: i32 = build.capital.iter().map(|(_, capital)| capital).sum();
        assert!(
            spent <= budget
                && build.components.len() <= 8
                && build.stats[Life] >= floor
                && build.stats[Mp] >= 3
        );
        uncertain_kills += usize::from(options.goal == Goal::Kill && 0.0 < most && most < 1.0);
    }
    assert!(uncertain_kills > 0, "every kill was certain or impossible");
}
