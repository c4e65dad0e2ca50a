//! The ranking and the kill table against trying every sequence, on seeded random problems.

mod common;

use common::plenty;
use fastrand::Rng;
use leekodds_game::{Effect, Fight, Figure, GameData, Horizon, Item, Review, Scenario, Side, Step};
use leekodds_search::{Best, Goal, Omission, Options, Proof, SearchError, best_combos, kill_table};
use serde_json::{Value, json};
use strum::VariantArray;

fn seeds(default: u64) -> std::ops::Range<u64> {
    let number = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let first = number("LEEKODDS_FIRST_SEED", 0);
    first..first + number("LEEKODDS_CASES", default)
}

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

fn pick_key(rng: &mut Rng, keys: &'static str) -> &'static str {
    pick(rng, &keys.split_whitespace().collect::<Vec<_>>())
}

/// Mostly 0, and otherwise up to `most`.
fn sometimes(rng: &mut Rng, most: i32) -> i32 {
    if rng.u8(..3) == 0 {
        rng.i32(0..most)
    } else {
        0
    }
}

/// Its first line is of `kind`, and any others are of any kind.
fn random_item(rng: &mut Rng, kind: Effect) -> Value {
    let others = (0..pick(rng, &[0, 0, 1, 1, 2])).map(|_| pick(rng, Effect::VARIANTS));
    let mut kinds: Vec<Effect> = others.chain([kind]).collect();
    rng.shuffle(&mut kinds);
    let line = |kind: Effect| {
        let min = match (kind, kind.changes()) {
            (Effect::State, _) => pick(rng, &[3, 12]),
            (_, Some((leekodds_game::Stat::Tp, _))) => rng.u32(1..4),
            _ => rng.u32(5..60),
        };
        json!({
            "kind": <&str>::from(kind), "min": min, "max": min + pick(rng, &[0, 0, 1]),
            "turns": if kind.can_last() && rng.u8(..4) > 0 { 2 } else { 0 },
            "stacks": rng.bool(), "on_caster": rng.u8(..4) == 0, "once": rng.u8(..12) == 0,
            "per_target": rng.u8(..10) == 0, "irreducible": rng.u8(..10) == 0,
        })
    };
    let effects: Vec<Value> = kinds.into_iter().map(line).collect();
    json!({
        "cost": rng.u32(3..6), "max_uses": rng.u32(1..=2), "weapon": rng.u8(..4) == 0,
        "max_range": pick(rng, &[0, 9, 9, 9, 9]), "area": "diamond3", "effects": effects,
    })
}

/// Each effect takes its turn as the custom item's, so a new one is tried with no change here.
fn random_scenario(seed: u64, goal: Goal) -> Value {
    let rng = &mut Rng::with_seed(seed);
    let heals = goal == Goal::Heal;
    let main = if heals {
        "bandage cure remission antidote drip vampirization quantum_rifle"
    } else {
        "pistol shotgun neutrino double_gun broadsword b_laser dark_katana rock flame pebble \
         punishment devil_strike quantum_rifle j_laser venom"
    };
    let helpers = "protein stretching knowledge prism adrenaline rage liberation wizardry cure armoring helmet";
    let all: Vec<&Item> = GameData::built_in().items().collect();
    let mut items = vec![
        pick_key(rng, main),
        pick_key(rng, main),
        pick_key(rng, helpers),
        &pick(rng, &all).key,
    ];
    items.push(if rng.u8(..4) > 0 {
        "custom"
    } else {
        pick_key(rng, helpers)
    });
    let kind = Effect::VARIANTS[(seed / 5) as usize % Effect::VARIANTS.len()];
    let life = rng.i32(40..400);
    let gap = if heals {
        rng.i32(20..200)
    } else {
        sometimes(rng, 200)
    };
    json!({
        "caster": {
            "life": life, "max_life": life + gap, "tp": rng.u32(8..=13), "weapon": items[0], "items": items,
            "strength": rng.i32(0..60), "agility": rng.i32(-200..400).max(0), "wisdom": sometimes(rng, 200),
            "magic": sometimes(rng, 100), "science": sometimes(rng, 900),
            "level": (rng.u8(..10) == 0).then(|| rng.u32(100..300)),
            "criticals": (rng.u8(..20) == 0).then(|| json!({"model": "hard_pity", "hard": 3})),
        },
        "target": {
            "life": rng.i32(30..220), "max_life": 220 + sometimes(rng, 100), "absolute_shield": rng.i32(-8..35),
            "relative_shield": sometimes(rng, 50) + sometimes(rng, 75),
            "damage_return": sometimes(rng, 80), "poison": sometimes(rng, 60),
        },
        "custom_items": {"custom": random_item(rng, kind)},
        "distance": (rng.u8(..5) == 0).then(|| rng.u32(1..=6)),
    })
}

/// Whether the contract lets a search use an item, legality aside.
fn is_searched(item: &Item, scenario: &Scenario, may_attack: bool) -> bool {
    let range = if item.max_range == 0 {
        1..=3
    } else {
        item.min_range..=item.max_range
    };
    let reaches = item.default_aim() == Side::Caster
        || item.area == leekodds_game::Area::Enemies
        || scenario
            .distance
            .is_none_or(|distance| range.contains(&distance));
    let mut alone = scenario.clone();
    alone.combo = vec![Step::new(&item.key)];
    let lines = alone.fight().unwrap().breakdown().remove(0).lines;
    let attacks = lines.iter().any(|line| {
        matches!(
            line.effect,
            Effect::Damage | Effect::LifeDamage | Effect::Kill | Effect::Aftereffect
        )
    });
    let heals = lines.iter().any(|line| {
        matches!(
            line.effect,
            Effect::Heal | Effect::FlatHeal | Effect::TakeLife
        ) && line.to == Side::Caster
            && line.turns == 0
    });
    reaches && (may_attack || heals || !attacks)
}

/// Every legal sequence with its TP, the empty one included.
fn legal_combos(scenario: &Scenario, may_attack: bool) -> Vec<(Fight, i64)> {
    let mut keys = scenario.caster.items.clone();
    keys.sort();
    keys.dedup();
    keys.retain(|key| is_searched(scenario.data.item(key).unwrap(), scenario, may_attack));
    let mut found = Vec::new();
    let mut pending = vec![scenario.clone()];
    while let Some(scenario) = pending.pop() {
        let review = Review::new(&scenario).unwrap();
        if review.is_legal() {
            found.push((scenario.fight().unwrap(), review.cost));
            for key in &keys {
                pending.push(scenario.clone());
                pending.last_mut().unwrap().combo.push(Step::new(key));
            }
        }
    }
    found
}

fn is_safe(fight: &Fight) -> bool {
    !fight.caster_dies(&mut plenty()).unwrap().is_possible()
}

/// `None` for a combo that overheals too often.
fn value(fight: &Fight, options: &Options) -> Option<f64> {
    let law = |figure| fight.distribution(figure, &mut plenty()).unwrap();
    let kill = |horizon| fight.kill(horizon, &mut plenty()).unwrap().value();
    Some(match options.goal {
        Goal::Kill => kill(Horizon::Now),
        Goal::KillNextTurn => kill(Horizon::NextTurn),
        Goal::Mean => law(Figure::Damage(Horizon::Now)).mean(),
        Goal::Guaranteed => law(Figure::Damage(Horizon::Now)).guaranteed(options.confidence) as f64,
        _ if law(Figure::Overheal).at_least(1).value() > options.max_overheal + 1e-12 => {
            return None;
        }
        _ => law(Figure::Healing).mean() - law(Figure::Overheal).mean(),
    })
}

/// What trying everything finds.
struct Truth {
    /// The best value of the combos allowed, and the least TP that reach it.
    allowed: f64,
    tp: i64,
    /// The best value of any.
    overall: f64,
}

fn truth(combos: &[(Fight, i64)], options: &Options) -> Truth {
    let mut valued: Vec<_> = combos
        .iter()
        .filter_map(|(fight, tp)| Some((value(fight, options)?, *tp, fight)))
        .collect();
    valued.sort_by(|a, b| b.0.total_cmp(&a.0));
    let overall = valued[0].0;
    let mut allowed = valued
        .into_iter()
        .filter(|(.., fight)| options.allow_death || is_safe(fight));
    let (best, tp, _) = allowed.next().unwrap();
    let ties = allowed.take_while(|other| other.0 >= best - 1e-12 * best.max(1.0));
    Truth {
        allowed: best,
        tp: ties.map(|other| other.1).fold(tp, i64::min),
        overall,
    }
}

fn assert_ranking(best: &Best, truth: &Truth, context: &str) {
    let first = &best.combos[0];
    assert!(
        (first.value - truth.allowed).abs() < 1e-9,
        "expected {}: {context}",
        truth.allowed
    );
    if truth.allowed > 1e-12 {
        assert_eq!(first.tp, truth.tp, "{context}");
    }
}

#[test]
fn the_best_combo_is_the_best_of_all_sequences_and_every_claim_is_true() {
    let mut answered = 0;
    for seed in seeds(520) {
        let mut options = Options::default();
        options.goal = Goal::ALL[seed as usize % Goal::ALL.len()];
        options.allow_death = seed % 7 == 0;
        let json = random_scenario(seed, options.goal);
        let scenario = Scenario::read(&json).unwrap();
        let found = best_combos(&scenario, &options, plenty(), &mut |_| {});
        // A search for healing is held to the attacks too, unless it says that it left them out.
        let may_attack = match &found {
            Ok(best) => !best
                .left_out
                .iter()
                .any(|omission| matches!(omission, Omission::Attacks { .. })),
            Err(
                SearchError::NothingHeals
                | SearchError::OutOfReach { .. }
                | SearchError::NoneWithoutUnknown { .. },
            ) => options.goal != Goal::Heal,
            Err(_) => true,
        };
        let combos = legal_combos(&scenario, may_attack);
        let truth = truth(&combos, &options);
        let context = format!("seed {seed}, {options:?}, {json}, {found:?}");

        let best = match found {
            Ok(best) => best,
            Err(error) => {
                assert!(truth.allowed < 1e-12, "{context}");
                let blames_risk = matches!(
                    error,
                    SearchError::AllSuicidal
                        | SearchError::AllOverhealOrSuicidal
                        | SearchError::NoneWithoutUnknown { .. }
                );
                assert!(truth.overall < 1e-12 || blames_risk, "{context}");
                continue;
            }
        };
        assert!(
            matches!(
                best.proof,
                Proof::Complete | Proof::NotModelled { .. } | Proof::LeavesOut { .. }
            ),
            "{context}"
        );
        if truth.overall > truth.allowed + 1e-9 {
            let risky = best.risky.as_ref().expect(&context);
            assert!(
                (risky.value - truth.overall).abs() < 1e-9,
                "risky {}: {context}",
                truth.overall
            );
        }
        let cannot_kill = options.goal.is_chance() && truth.overall == 0.0;
        assert_eq!(best.cannot_kill, cannot_kill && best.proven, "{context}");
        if best.by_average {
            assert_eq!(truth.allowed, 0.0, "{context}");
            options.goal = Goal::Mean;
            assert_ranking(&best, &self::truth(&combos, &options), &context);
        } else {
            assert_ranking(&best, &truth, &context);
            answered += 1;
        }
    }
    assert!(
        answered > seeds(520).count() / 2,
        "only {answered} problems had an answer"
    );
}

#[test]
fn the_kill_table_has_the_best_odds_at_every_life() {
    for seed in seeds(520).step_by(13) {
        let mut options = Options::default();
        options.goal = pick(&mut Rng::with_seed(seed), &[Goal::Kill, Goal::KillNextTurn]);
        let json = random_scenario(seed, options.goal);
        let mut scenario = Scenario::read(&json).unwrap();
        let table = kill_table(&scenario, &options, plenty(), &mut |_| {});
        let context = format!("seed {seed}, {:?}, {json}", options.goal);
        let bands = table.map_or(Vec::new(), |table| {
            assert!(
                matches!(
                    table.proof,
                    Proof::Complete | Proof::NotModelled { .. } | Proof::LeavesOut { .. }
                ),
                "{context}"
            );
            table.bands
        });

        let Scenario { caster, data, .. } = &mut scenario;
        caster.items.retain(|key| {
            data.item(key)
                .unwrap()
                .lines
                .iter()
                .all(|line| line.effect != Effect::Kill)
        });
        let mut combos = legal_combos(&scenario, true);
        for life in (5..300).step_by(37) {
            for (fight, _) in &mut combos {
                fight.set_target_life(life, scenario.target.max_life);
            }
            let expected = truth(&combos, &options).allowed;
            let band = bands
                .iter()
                .find(|band| (band.from..=band.to()).contains(&life));
            let got = band.map_or(0.0, |band| band.odds[(life - band.from) as usize].value());
            assert!(
                (got - expected).abs() < 1e-9,
                "life {life}, {got} against {expected}: {context}"
            );
        }
    }
}
