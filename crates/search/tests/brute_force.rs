//! The ranking and the kill table against trying every sequence, on seeded random problems.

mod common;
mod random;

use common::plenty;
use fastrand::Rng;
use leekodds_game::{
    Effect, Fight, Figure, GameData, Horizon, Item, Review, Scenario, Side, Step, Topic,
};
use leekodds_search::{Best, Goal, Omission, Options, Proof, SearchError, best_combos, kill_table};
use random::*;
use serde_json::{Value, json};
use strum::VariantArray;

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
    let helpers = "protein stretching knowledge prism adrenaline rage liberation wizardry cure armoring helmet \
                   superinfection hemorrhage manumission leather_boots";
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
    let kind = Effect::VARIANTS[(seed / 6) as usize % Effect::VARIANTS.len()];
    let life = rng.i32(40..400);
    let gap = if heals {
        rng.i32(20..200)
    } else {
        sometimes(rng, 200)
    };
    let mut json = json!({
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
    });
    if rng.bool() {
        json["caster"]["effects"] = random_effects(rng, CASTERS_EFFECTS);
        json["target"]["effects"] = random_effects(rng, TARGETS_EFFECTS);
    }
    if rng.u8(..4) == 0 {
        json["target"]["items"] = json!([pick_key(rng, PASSIVES)]);
        json["caster"]["items"][3] = pick_key(rng, PASSIVES).into();
    }
    json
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
            Effect::Damage
                | Effect::LifeDamage
                | Effect::Kill
                | Effect::Aftereffect
                | Effect::Superinfection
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

/// Whether an item that was left out for its range has an area that could still cover the target.
fn may_be_aimed_beside(best: &Best, scenario: &Scenario) -> bool {
    let covers = |key: &String, distance: u32| {
        let item = scenario.data.item(key).unwrap();
        let radius = item.area.offsets().last().copied().unwrap_or(0);
        let mut centres = item.min_range..=item.max_range;
        item.max_range > 0 && centres.any(|centre| centre.abs_diff(distance) <= radius)
    };
    best.left_out.iter().any(|omission| match omission {
        Omission::BeyondRange { items, distance } => items.iter().any(|it| covers(it, *distance)),
        _ => false,
    })
}

/// Every legal sequence with its TP, the empty one included.
fn legal_combos(scenario: &Scenario, may_attack: bool) -> Vec<(Fight, i64)> {
    let all = legal_scenarios(scenario, may_attack);
    all.into_iter().map(fought).collect()
}

fn fought(scenario: Scenario) -> (Fight, i64) {
    (
        scenario.fight().unwrap(),
        Review::new(&scenario).unwrap().cost,
    )
}

/// A combo that a search has named, which must be legal.
fn named(keys: &[String], scenario: &Scenario, context: &str) -> Fight {
    let mut played = scenario.clone();
    played.combo = keys.iter().map(|key| Step::new(key)).collect();
    assert!(Review::new(&played).unwrap().is_legal(), "{context}");
    played.fight().unwrap()
}

fn legal_scenarios(scenario: &Scenario, may_attack: bool) -> Vec<Scenario> {
    let mut keys = scenario.caster.items.clone();
    keys.sort();
    keys.dedup();
    keys.retain(|key| is_searched(scenario.data.item(key).unwrap(), scenario, may_attack));
    let mut found = Vec::new();
    let mut pending = vec![scenario.clone()];
    while let Some(scenario) = pending.pop() {
        if Review::new(&scenario).unwrap().is_legal() {
            found.push(scenario.clone());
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
        Goal::MeanNextTurn => law(Figure::Damage(Horizon::NextTurn)).mean(),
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

/// No allowed combo heals, or deals any damage whatever the goal, and the error has the cause.
fn assert_error(
    error: &SearchError,
    scenario: &Scenario,
    combos: &[(Fight, i64)],
    mut options: Options,
    context: &str,
) {
    let heals = options.goal == Goal::Heal;
    if !heals {
        options.goal = Goal::Mean;
    }
    let truth = truth(combos, &options);
    let none_serves = truth.overall < 1e-12;
    let one_is_fatal = || !options.allow_death && combos.iter().any(|(it, _)| !is_safe(it));
    let one_overheals = || combos.iter().any(|(it, _)| value(it, &options).is_none());
    let is_the_cause = match error {
        SearchError::NothingUsable => combos.len() == 1,
        SearchError::NothingHarms => none_serves && !heals,
        SearchError::NothingHeals => none_serves && heals,
        SearchError::OutOfReach { distance } => none_serves && scenario.distance == Some(*distance),
        SearchError::TooFewTp { tp, cost } => none_serves && *cost > i64::from(*tp),
        SearchError::AllSuicidal => one_is_fatal(),
        SearchError::AllOverheal => none_serves && one_overheals(),
        SearchError::AllOverhealOrSuicidal => one_is_fatal() && one_overheals(),
        SearchError::NoneWithoutUnknown { item } => has_unknown_effect(item, scenario),
        _ => false,
    };
    assert!(truth.allowed < 1e-12 && is_the_cause, "{context}");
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
                assert_error(&error, &scenario, &combos, options, &context);
                continue;
            }
        };
        assert_proof(&best.proof, &scenario, &context);
        assert_eq!(best.proven, best.proof == Proof::Complete, "{context}");
        if truth.overall > truth.allowed + 1e-9 {
            let risky = best.risky.as_ref().expect(&context);
            assert!(
                (risky.value - truth.overall).abs() < 1e-9,
                "risky {}: {context}",
                truth.overall
            );
        }
        let cannot_kill = options.goal.is_chance() && truth.overall == 0.0;
        let is_shown = best.proven && !may_be_aimed_beside(&best, &scenario);
        assert_eq!(best.cannot_kill, cannot_kill && is_shown, "{context}");
        if best.by_average {
            assert_eq!(truth.allowed, 0.0, "{context}");
            options.goal = options.goal.average();
            assert_ranking(&best, &self::truth(&combos, &options), &context);
        } else {
            assert_ranking(&best, &truth, &context);
            answered += 1;
        }
        let first = &best.combos[0];
        let fight = named(&first.combo, &scenario, &context);
        let worth = value(&fight, &options).expect(&context);
        assert!((worth - first.value).abs() < 1e-9, "{context}");
        assert!(options.allow_death || is_safe(&fight), "{context}");
    }
    assert!(
        answered > seeds(520).count() / 2,
        "only {answered} problems had an answer"
    );
}

#[test]
fn the_kill_table_has_the_best_odds_at_every_life() {
    let mut proven = 0;
    for seed in seeds(520).step_by(13) {
        let mut options = Options::default();
        options.goal = pick(&mut Rng::with_seed(seed), &[Goal::Kill, Goal::KillNextTurn]);
        let json = random_scenario(seed, options.goal);
        let mut scenario = Scenario::read(&json).unwrap();
        let table = kill_table(&scenario, &options, plenty(), &mut |_| {});
        let context = format!("seed {seed}, {:?}, {json}", options.goal);

        let Scenario { caster, data, .. } = &mut scenario;
        caster.items.retain(|key| {
            data.item(key)
                .unwrap()
                .lines
                .iter()
                .all(|line| line.effect != Effect::Kill)
        });
        let mut combos = legal_combos(&scenario, true);
        let bands = match table {
            Ok(table) => {
                assert_proof(&table.proof, &scenario, &context);
                assert_eq!(table.proven, table.proof == Proof::Complete, "{context}");
                proven += usize::from(table.proven && !table.bands.is_empty());
                table.bands
            }
            Err(error) => {
                let context = format!("{error:?}, {context}");
                assert_error(&error, &scenario, &combos, options, &context);
                Vec::new()
            }
        };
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
            if let Some(band) = band {
                let mut fight = named(&band.combo, &scenario, &context);
                fight.set_target_life(life, scenario.target.max_life);
                let odds = value(&fight, &options).unwrap();
                assert!(
                    (odds - got).abs() < 1e-9 && is_safe(&fight),
                    "life {life}: {context}"
                );
            }
        }
    }
    let tried = seeds(520).step_by(13).count();
    assert!(proven > tried / 2, "only {proven} tables were proven");
}

#[test]
fn limits_on_life_tp_and_moves_keep_just_the_combos_that_meet_them() {
    let mut changed = 0;
    for seed in seeds(520).step_by(4) {
        let rng = &mut Rng::with_seed(seed);
        let mut options = Options::default();
        options.goal = Goal::Mean;
        options.max_life_cost = rng.bool().then(|| rng.u32(..60));
        options.keep_tp = sometimes(rng, 5).unsigned_abs();
        options.mp = Some(rng.u32(..3));
        let mut json = random_scenario(seed, options.goal);
        json["distance"] = Value::Null;
        let scenario = Scenario::read(&json).unwrap();
        let mut poorer = scenario.clone();
        poorer.caster.tp = scenario.caster.tp.map(|tp| tp - options.keep_tp);

        let life = i64::from(scenario.caster.life);
        let is_allowed = |played: &Scenario| {
            let mut so_far = played.clone();
            let mut cells = 0;
            let remarks = Review::new(played).unwrap().remarks;
            (0..played.combo.len()).all(|step| {
                so_far.combo = played.combo[..step].to_vec();
                let boots = so_far.fight().unwrap().sure_bonuses()[1];
                let moves = remarks.iter().filter(|it| it.step == Some(step));
                let walked = moves.fold(0, |sum, it| match it.topic {
                    Topic::NeedsMove { cells } => sum + i64::from(cells),
                    _ => sum,
                });
                cells += walked;
                so_far.combo.push(played.combo[step].clone());
                let left = so_far
                    .fight()
                    .unwrap()
                    .distribution(Figure::CasterLife, &mut plenty());
                let cost = life - left.unwrap().min();
                (walked == 0 || cells <= i64::from(options.mp.unwrap()) + boots)
                    && options.max_life_cost.is_none_or(|most| cost <= most.into())
            })
        };
        let limited = legal_scenarios(&poorer, true)
            .into_iter()
            .filter(is_allowed);
        let expected = truth(&Vec::from_iter(limited.map(fought)), &options).allowed;
        let found = best_combos(&scenario, &options, plenty(), &mut |_| {});
        let context = format!("seed {seed}, expected {expected}, {options:?}, {json}, {found:?}");
        let got = match found {
            Ok(best) => {
                assert_proof(&best.proof, &scenario, &context);
                best.combos[0].value
            }
            Err(SearchError::GaveUp | SearchError::AllTooLarge) => panic!("{context}"),
            Err(_) => 0.0,
        };
        assert!((got - expected).abs() < 1e-9, "{context}");
        let free = truth(&legal_combos(&scenario, true), &options).allowed;
        changed += usize::from(expected < free);
    }
    assert!(changed > 10, "the limits mattered only {changed} times");
}
