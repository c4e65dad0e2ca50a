//! The evaluator and the interval bounds, held to a plain enumeration of the same rules.

mod duels;
mod enumeration;
mod random;

use leekodds_core::{Budget, Discrete};
use serde_json::{Value, json};
use strum::VariantArray;

use self::enumeration::{Outcomes, enumerate};
use self::random::{random_duel, random_hits, random_scenario, random_turns};
use crate::duel::Duel;
use crate::fast::Volley;
use crate::intervals::Bounds;
use crate::measure::Meter;
use crate::rules::{Event, Lives, Seat, State};
use crate::{Effort, Fight, Figure, Horizon, Odds, Scenario, Span, Stat};

const DAMAGES: [Figure; 3] = [
    Figure::Damage(Horizon::Now),
    Figure::Damage(Horizon::NextTurn),
    Figure::Damage(Horizon::AllTicks),
];
const OTHERS: [Figure; 6] = [
    Figure::TargetLife(Horizon::Now),
    Figure::TargetLife(Horizon::NextTurn),
    Figure::TargetLife(Horizon::AllTicks),
    Figure::CasterLife,
    Figure::Healing,
    Figure::Overheal,
];

/// Rare scenarios, in which a `once` line or a tick's death makes something matter in one way only.
const RARE: &str = include_str!("../../../../tests/faults/rare-duels.jsonl");

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn cases() -> u64 {
    setting("LEEKODDS_CASES", 1_200)
}

fn seeds() -> impl Iterator<Item = u64> {
    let first = setting("LEEKODDS_FIRST_SEED", 0);
    first..first + cases()
}

fn scenarios() -> impl Iterator<Item = (u64, Scenario)> {
    let rare = RARE.lines().map(|line| {
        let mut case: Value = serde_json::from_str(line).unwrap();
        (case["seed"].as_u64().unwrap(), case["scenario"].take())
    });
    let random = seeds().map(|seed| (seed, random_scenario(seed)));
    (rare.chain(random)).map(|(seed, json)| (seed, Scenario::read(&json).unwrap()))
}

fn assert_same(got: &Discrete, expected: &Discrete, context: &str) {
    let support = |law: &Discrete| law.iter().map(|(value, _)| value).collect::<Vec<_>>();
    assert_eq!(support(got), support(expected), "{context}");
    for ((_, got), (_, expected)) in got.iter().zip(expected.iter()) {
        assert!((got - expected).abs() < 1e-10, "{context}");
    }
}

/// Checks a figure and the death that it shows, and gives it unless it is too large to enumerate.
fn check(fight: &Fight, figure: Figure, context: &str) -> Option<Discrete> {
    let expected = enumerate(fight, figure)?;
    let budget = || Budget::millis(1_000);
    assert_same(
        &fight.distribution(figure, &mut budget()).expect(context),
        &expected,
        context,
    );
    let death = match figure {
        Figure::TargetLife(horizon) => fight.kill(horizon, &mut budget()),
        Figure::CasterLife => fight.caster_dies(&mut budget()),
        _ => return Some(expected),
    };
    let got = death.expect(context);
    let death = expected.at_most(0);
    assert!(
        (got.value() - death.value()).abs() < 1e-10,
        "death is {got:?}, not {death:?}: {context}"
    );
    assert_eq!(got.is_certain(), death.is_certain(), "{context}");
    assert_eq!(got.is_possible(), death.is_possible(), "{context}");
    Some(expected)
}

#[test]
fn combos_agree_with_plain_enumeration() {
    let mut compared = 0;
    for (seed, scenario) in scenarios() {
        assert_eq!(Scenario::read(&scenario.to_json()).as_ref(), Ok(&scenario));
        let fight = scenario.fight().unwrap();
        for figure in DAMAGES.into_iter().chain(OTHERS) {
            let context = format!("seed {seed}, {figure:?}, {}", scenario.to_json());
            let Some(expected) = check(&fight, figure, &context) else {
                continue;
            };
            let mut shared = Odds::new(&scenario, Effort::Full).unwrap();
            assert_same(
                &shared.distribution(figure).expect(&context),
                &expected,
                &context,
            );
            compared += 1;
        }
    }
    assert!(
        compared > cases() * 6,
        "only {compared} figures were small enough"
    );
}

#[test]
fn volleys_agree_with_plain_enumeration_at_every_edge_of_their_damage() {
    let mut volleys = 0;
    for seed in seeds().step_by(2) {
        let scenario = Scenario::read(&random_hits(seed)).unwrap();
        let mut fight = scenario.fight().unwrap();
        let Some(damage) = enumerate(&fight, Figure::Damage(Horizon::Now)) else {
            continue;
        };
        let [low, high] = [damage.min(), damage.max()];
        for life in [low, low + 1, low.midpoint(high), high, high + 1] {
            fight.set_target_life(life, None);
            let context = format!("seed {seed}, life {life}, {}", scenario.to_json());
            check(&fight, Figure::TargetLife(Horizon::Now), &context);
        }
        volleys += u64::from(low < high && Volley::of(&fight, Horizon::Now).is_some());
    }
    assert!(volleys > cases() / 20, "only {volleys} were volleys");
}

/// Damage is left out: it gives the target an endless life, which the target's own items could read.
#[test]
fn duels_in_which_both_leeks_act_agree_with_plain_enumeration() {
    let mut compared = 0;
    for (seed, scenario) in scenarios() {
        let duel = random_duel(&scenario, seed);
        for figure in OTHERS {
            let context = format!("seed {seed}, {figure:?}, {}", scenario.to_json());
            compared += u64::from(check(&duel, figure, &context).is_some());
        }
    }
    assert!(
        compared > cases() * 4,
        "only {compared} figures were small enough"
    );
}

fn assert_inside(state: &State<Meter>, fight: &Fight, bounds: &Bounds<'_>, context: &str) {
    let check = |what: &str, value: i64, span: Span| {
        assert!(
            (span.min..=span.max).contains(&value),
            "{what} is {value}, outside {span:?}: {context}"
        );
    };
    for seat in Seat::BOTH {
        check("life", state.lives.life(seat), bounds.life[seat]);
        check("gap", state.lives.score.vitals.gap(seat), bounds.gap[seat]);
        for &stat in Stat::VARIANTS {
            check(
                stat.into(),
                fight.base.stat(&state.effects, seat, stat),
                bounds.stat(seat, stat),
            );
        }
        for entry in state.effects.on(seat) {
            let mut held = bounds.on(seat).filter(|(held, _)| {
                (
                    held.source,
                    held.lasting,
                    held.cast_by,
                    held.left,
                    held.irreducible,
                ) == (
                    entry.source,
                    entry.lasting,
                    entry.cast_by,
                    entry.left,
                    entry.irreducible,
                )
            });
            check("an entry", entry.amount, held.next().expect(context).1);
        }
    }
}

#[test]
fn every_enumerated_outcome_lies_inside_the_interval_bounds() {
    let mut checked = 0;
    for (seed, scenario) in scenarios() {
        let context = format!("seed {seed}, {}", scenario.to_json());
        let turns = Duel::new(&Scenario::read(&random_turns(seed)).unwrap()).unwrap();
        let [_, turns] = turns.fights;
        for fight in [
            scenario.fight().unwrap(),
            random_duel(&scenario, seed),
            turns,
        ] {
            let mut outcomes = Outcomes::new(&fight, Figure::CasterLife);
            let mut bounds = Bounds::new(&fight, fight.start.lives);
            let mut forecasts = Vec::new();
            for event in fight.events_until(Horizon::NextTurn) {
                if outcomes.advance(event).is_none() {
                    break;
                }
                bounds.advance(event, &mut forecasts);
                for state in outcomes.states() {
                    for seat in Seat::BOTH {
                        let is_foreseen = forecasts.iter().any(|forecast| forecast.may_kill[seat]);
                        assert!(
                            state.lives.life(seat) > 0 || is_foreseen,
                            "a death: {context}"
                        );
                    }
                    if !state.is_over() {
                        assert_inside(&state, &fight, &bounds, &context);
                        checked += 1;
                    }
                }
            }
        }
    }
    assert!(
        checked > cases() * 100,
        "only {checked} outcomes were checked"
    );
}

/// The oracle shares the rules, so their timing is held to the game's own account of it.
#[test]
fn an_entry_counts_down_at_its_casters_turns_and_ticks_at_its_bearers() {
    use Event::TurnStart;
    use Seat::{First, Second};
    let scenario = Scenario::read(&json!({
        "target": {"life": 1_000}, "combo": ["charge", "sting", "jab"],
        "custom_items": {
            "charge": {"effects": [{"kind": "strength", "min": 100, "turns": 2}]},
            "sting": {"effects": [{"kind": "poison", "min": 1, "turns": 2}]},
            "jab": {"effects": [{"kind": "damage", "min": 100}]},
        },
    }))
    .unwrap();
    let mut fight = scenario.fight().unwrap();
    let jab = fight.events[2].clone();
    let mut lives = Vec::new();
    for _ in 0..3 {
        fight
            .events
            .extend([TurnStart(Second), TurnStart(First), jab.clone()]);
        let life = check(&fight, Figure::TargetLife(Horizon::Now), "").unwrap();
        lives.push(life.max());
    }
    // The buff doubles the jabs of two turns, and the poison ticks twice.
    assert_eq!(lives, [1_000 - 401, 1_000 - 502, 1_000 - 602]);
}
