//! Every search against trying everything, on seeded random problems small enough for that.

use fastrand::Rng;
use leekodds_core::Budget;
use leekodds_game::{
    Attribute, Attributes, Fight, Figure, GameData, Horizon, Review, Scenario, Step,
};
use leekodds_search::{
    BuildOptions, Goal, Options, SearchError, best_build, best_combos, kill_table,
};
use serde_json::{Value, json};

fn plenty() -> Budget {
    Budget::millis(60_000)
}

fn cases(default: u64) -> u64 {
    std::env::var("LEEKODDS_CASES").map_or(default, |cases| cases.parse().unwrap())
}

fn pick<'a>(rng: &mut Rng, keys: &'a str, count: usize) -> Vec<&'a str> {
    let mut keys: Vec<&str> = keys.split_whitespace().collect();
    rng.shuffle(&mut keys);
    keys[..count].to_vec()
}

/// Every legal sequence, with its TP.
fn legal_combos(scenario: &mut Scenario, found: &mut Vec<(Fight, i64)>) {
    for key in scenario.caster.items.clone() {
        let item = scenario.data.item(&key).unwrap();
        let range = if item.max_range == 0 {
            1..=3
        } else {
            item.min_range..=item.max_range
        };
        if item.default_aim() == leekodds_game::Side::Target
            && scenario.distance.is_some_and(|d| !range.contains(&d))
        {
            continue;
        }
        scenario.combo.push(Step::new(&key));
        let review = Review::new(scenario).unwrap();
        if review.is_legal() {
            found.push((scenario.fight().unwrap(), review.cost));
            legal_combos(scenario, found);
        }
        scenario.combo.pop();
    }
}

fn value(fight: &Fight, options: &Options) -> Option<f64> {
    let law = |figure| fight.distribution(figure, &mut plenty()).unwrap();
    if !options.allow_death && fight.caster_dies(&mut plenty()).unwrap().is_possible() {
        return None;
    }
    Some(match options.goal {
        Goal::Kill => fight.kill(Horizon::Now, &mut plenty()).unwrap().value(),
        Goal::KillNextTurn => fight
            .kill(Horizon::NextTurn, &mut plenty())
            .unwrap()
            .value(),
        Goal::Mean => law(Figure::Damage(Horizon::Now)).mean(),
        Goal::Guaranteed => law(Figure::Damage(Horizon::Now)).guaranteed(options.confidence) as f64,
        _ if law(Figure::Overheal).at_least(1).value() > options.max_overheal => return None,
        _ => law(Figure::Healing).mean() - law(Figure::Overheal).mean(),
    })
}

fn random_scenario(rng: &mut Rng, heals: bool) -> Value {
    let hits = "pistol shotgun neutrino double_gun broadsword b_laser dark_katana rock flame pebble punishment devil_strike quantum_rifle";
    let helpers = "protein stretching jump prism adrenaline rage liberation inversion j_laser venom wizardry cure armoring helmet reflexes";
    let mut items = [pick(rng, hits, 2), pick(rng, helpers, 3)].concat();
    let line = |rng: &mut Rng| {
        let kind = pick(
            rng,
            "damage damage heal poison strength agility absolute_vulnerability debuff science tp vitality relative_shield",
            1,
        )[0];
        let min = if kind == "tp" {
            rng.u32(1..4)
        } else {
            rng.u32(5..60)
        };
        json!({
            "kind": kind, "min": min, "max": min + rng.u32(..3), "stacks": rng.bool(),
            "on_caster": rng.u8(..3) == 0,
        })
    };
    let custom = json!({
        "cost": rng.u32(3..6), "max_uses": 2, "weapon": rng.bool(),
        "effects": [line(rng), line(rng)],
    });
    if rng.u8(..3) == 0 {
        items[4] = "custom";
    }
    if heals {
        items = [
            pick(rng, "bandage cure remission antidote drip", 3),
            pick(rng, "knowledge stretching adrenaline", 2),
        ]
        .concat();
    }
    let (life, sometimes) = (rng.i32(60..500), |rng: &mut Rng, most: i32| {
        if rng.u8(..3) == 0 {
            rng.i32(0..most)
        } else {
            0
        }
    });
    json!({
        "caster": {
            "life": life, "max_life": life + if heals { rng.i32(20..200) } else { sometimes(rng, 200) },
            "tp": rng.u32(8..=13), "weapon": items[0], "items": items,
            "strength": rng.i32(0..60), "agility": rng.i32(-100..400).max(0),
            "wisdom": sometimes(rng, 200),
            "magic": sometimes(rng, 100), "science": sometimes(rng, 900),
            "criticals": if rng.u8(..15) == 0 && !heals { json!({"model": "hard_pity", "hard": 3}) } else { Value::Null },
        },
        "target": {
            "life": rng.i32(40..220), "absolute_shield": rng.i32(-5..35),
            "relative_shield": sometimes(rng, 50),
            "damage_return": sometimes(rng, 80), "poison": sometimes(rng, 30),
        },
        "custom_items": {"custom": custom},
        "distance": (rng.u8(..4) == 0).then(|| rng.u32(1..=6)),
    })
}

#[test]
fn the_best_combo_is_the_best_of_all_sequences() {
    let mut compared = 0;
    for seed in 0..cases(120) {
        let rng = &mut Rng::with_seed(seed);
        let mut options = Options::default();
        (options.goal, options.allow_death) =
            (Goal::ALL[seed as usize % Goal::ALL.len()], rng.u8(..5) == 0);
        let json = random_scenario(rng, options.goal == Goal::Heal);
        let (scenario, mut all) = (Scenario::read(&json).unwrap(), Vec::new());
        legal_combos(&mut scenario.clone(), &mut all);
        let valued: Vec<(f64, i64)> = all
            .iter()
            .filter_map(|(fight, tp)| Some((value(fight, &options)?, *tp)))
            .collect();
        let most = valued.iter().map(|combo| combo.0).fold(0.0, f64::max);
        let found = best_combos(&scenario, &options, plenty(), &mut |_| {});
        let context = format!("seed {seed}, {options:?}, {json}, {found:?}");
        if most < 1e-12 {
            assert!(
                found.is_err()
                    || found.is_ok_and(|best| best.cannot_kill || best.combos[0].value == 0.0),
                "{context}"
            );
            continue;
        }
        let best = found.expect(&context);
        let cheapest = valued
            .iter()
            .filter(|combo| combo.0 >= most - 1e-12 * most.max(1.0))
            .map(|combo| combo.1)
            .min();
        assert!(
            best.proven && (best.combos[0].value - most).abs() < 1e-9,
            "expected {most}: {context}"
        );
        assert_eq!(Some(best.combos[0].tp), cheapest, "{context}");
        compared += 1;
    }
    assert!(
        compared > cases(120) / 3,
        "only {compared} problems had an answer"
    );
}

#[test]
fn the_kill_table_has_the_best_odds_at_every_life() {
    for seed in 0..cases(120) / 6 {
        let json = random_scenario(&mut Rng::with_seed(seed), false);
        let (scenario, mut all, options) = (
            Scenario::read(&json).unwrap(),
            Vec::new(),
            Options::default(),
        );
        legal_combos(&mut scenario.clone(), &mut all);
        let bands = kill_table(&scenario, &options, plenty(), &mut |_| {})
            .map_or(Vec::new(), |table| table.bands);
        for life in (5..300).step_by(37) {
            all.iter_mut()
                .for_each(|(fight, _)| fight.set_target_life(life, None));
            let most = all
                .iter()
                .filter_map(|(fight, _)| value(fight, &options))
                .fold(0.0, f64::max);
            let band = bands
                .iter()
                .find(|band| (band.from..=band.to()).contains(&life));
            let got = band.map_or(0.0, |band| band.odds[(life - band.from) as usize].value());
            assert!(
                (got - most).abs() < 1e-9,
                "seed {seed}, life {life}: {got} against {most}, {json}"
            );
        }
    }
}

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
    for seed in 0..cases(120) / 20 {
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
                most = most.max(if best.cannot_kill {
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

#[test]
fn hopeless_searches_name_their_cause() {
    let error = |caster: Value, extra: Value| {
        let mut json = json!({"caster": caster, "target": {"life": 50, "damage_return": 90}});
        json.as_object_mut()
            .unwrap()
            .extend(extra.as_object().unwrap().clone());
        let scenario = Scenario::read(&json).unwrap();
        match BuildOptions::read(&json, &scenario) {
            Ok(options) => best_build(&scenario, &options, plenty(), &mut |_| {}).unwrap_err(),
            Err(_) => {
                best_combos(&scenario, &Options::default(), plenty(), &mut |_| {}).unwrap_err()
            }
        }
    };
    assert_eq!(
        error(json!({"items": ["rifle"]}), json!({})),
        SearchError::NoTp
    );
    assert_eq!(error(json!({"tp": 9}), json!({})), SearchError::NoItems);
    assert_eq!(
        error(json!({"tp": 9, "items": ["cure"]}), json!({})),
        SearchError::NothingHarms
    );
    assert_eq!(
        error(json!({"tp": 7, "items": ["rifle"]}), json!({})),
        SearchError::TooFewTp { tp: 7, cost: 8 }
    );
    assert_eq!(
        error(json!({"tp": 9, "items": ["rifle"]}), json!({"distance": 2})),
        SearchError::OutOfReach { distance: 2 }
    );
    assert_eq!(
        error(json!({"tp": 9, "life": 5, "items": ["rifle"]}), json!({})),
        SearchError::AllSuicidal
    );
    let floors = |floors: Value| {
        error(
            json!({"items": ["pistol"]}),
            json!({"build": {"level": 1, "floors": floors}}),
        )
    };
    assert_eq!(
        floors(json!({"mp": 5})),
        SearchError::FloorOutOfReach {
            attribute: Attribute::Mp,
            floor: 5
        }
    );
    let conflict = SearchError::FloorsConflict {
        attribute: Attribute::Mp,
        floor: 4,
        capital: 50,
    };
    assert_eq!(floors(json!({"life": 260, "mp": 4})), conflict);
}

#[test]
fn a_search_cut_short_is_not_called_proven() {
    let items: Vec<&str> = GameData::built_in()
        .items()
        .map(|item| item.key.as_str())
        .collect();
    let scenario = Scenario::read(
        &json!({"caster": {"tp": 14, "strength": 300, "items": items}, "target": {"life": 5_000}}),
    )
    .unwrap();
    let mut options = Options::default();
    options.goal = Goal::Mean;
    let best = best_combos(&scenario, &options, Budget::millis(25), &mut |_| {}).unwrap();
    assert!(!best.proven && !best.combos.is_empty());
}

#[test]
fn exports_keep_a_custom_name_as_text() {
    let name = "=1+1\"];\nevil()";
    let item = json!({"cost": 2, "max_uses": 1, "effects": [{"kind": "damage", "min": 5}]});
    let json = json!({
        "caster": {"tp": 4, "items": [name, "shock"]}, "target": {"life": 1},
        "custom_items": {name: item},
    });
    let scenario = Scenario::read(&json).unwrap();
    let table = kill_table(&scenario, &Options::default(), plenty(), &mut |_| {}).unwrap();
    let mut only_custom = scenario.clone();
    only_custom.caster.items.pop();
    let custom = kill_table(&only_custom, &Options::default(), plenty(), &mut |_| {}).unwrap();
    assert!(
        table
            .to_leekscript(&scenario)
            .contains("if (life <= 14) return [CHIP_SHOCK, CHIP_SHOCK]; // 4 TP, certain")
    );
    assert!(
        custom
            .to_leekscript(&scenario)
            .contains("return [\"=1+1 ]; evil()\"];")
    );
    assert!(
        custom
            .to_csv()
            .starts_with("life,kill,tp,combo\n1,1,2,\"'=1+1\"\"];")
    );
}
