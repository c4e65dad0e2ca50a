//! The best build against every outfit, on seeded random problems small enough for that.

mod common;

use common::plenty;
use fastrand::Rng;
use leekodds_game::{Attribute, Attributes, Scenario};
use leekodds_search::{BuildOptions, Options, best_build, best_combos};
use serde_json::{Value, json};

/// The capital for some points, bought one purchase at a time.
fn capital(attribute: Attribute, points: i32) -> i32 {
    let (mut bought, mut spent) = (0, 0);
    while bought < points {
        let (gained, price) = match (attribute, bought) {
            (Attribute::Life, _) => (4, 1),
            (Attribute::Tp, _) => (1, 30 + 5 * bought),
            (Attribute::Mp, _) => (1, 20 + 20 * bought),
            (_, ..200) => (2, 1),
            _ => (1, 1),
        };
        (bought, spent) = (bought + gained, spent + price);
    }
    spent
}

#[test]
fn the_best_build_is_the_best_of_all_outfits() {
    use Attribute::{Agility, Life, Mp, Strength, Tp};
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
        let (level, floor) = (rng.u32(4..12), rng.i32(100..260));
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

        // For each TP and agility, the most strength that any outfit has.
        let (budget, mut frontier) = (45 + 5 * level as i32, std::collections::BTreeMap::new());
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
        let (mut goal, mut most) = (Options::default(), 0.0_f64);
        goal.goal = options.goal;
        for (&(tp, agility), &strength) in &frontier {
            if frontier
                .range((tp, agility + 1)..(tp + 1, i32::MIN))
                .all(|(_, &other)| other < strength)
            {
                let mut totals = Attributes::default();
                (totals[Tp], totals[Agility], totals[Strength]) = (tp, agility, strength);
                scenario.caster.set_attributes(&totals);
                let best = best_combos(&scenario, &goal, plenty(), &mut |_| {}).unwrap();
                most = most.max(if best.by_average {
                    0.0
                } else {
                    best.combos[0].value
                });
            }
        }
        assert!(
            build.proven && (build.value - most).abs() < 1e-9,
            "seed {seed}: {most} against {build:?}"
        );
        let spent: i32 = build.capital.iter().map(|(_, capital)| capital).sum();
        assert!(
            spent <= budget
                && build.components.len() <= 8
                && build.stats[Life] >= floor
                && build.stats[Mp] >= 3
        );
    }
}
