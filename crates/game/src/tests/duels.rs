//! Whole duels, exact and simulated, held to the plain enumeration.

use leekodds_core::{Budget, Discrete};
use serde_json::json;

use super::enumeration::Outcomes;
use super::random::random_turns;
use super::{assert_same, cases, seeds};
use crate::duel::{Band, Course, Duel};
use crate::rules::Seat;
use crate::simulation::Reading;
use crate::{Figure, Scenario, Side};

/// What the enumeration says of a duel.
#[derive(Default)]
struct Truth {
    /// By seat, then by round.
    lives: [Vec<Discrete>; 2],
    /// For each step that is ever skipped.
    skips: Vec<f64>,
}

fn enumerate(duel: &Duel) -> Option<Truth> {
    let fight = &duel.fights[Side::Target];
    let mut outcomes = Outcomes::new(fight, Figure::CasterLife);
    let mut truth = Truth::default();
    for (index, event) in fight.events.iter().enumerate() {
        if let Some(step) = event.as_use().filter(|step| !step.terms.is_prelude) {
            let skip = outcomes
                .chance(|state| !state.lives.vitals.life.contains(&0) && state.effects.skips(step));
            truth.skips.extend((skip > 0.0).then_some(skip));
        }
        outcomes.advance(event)?;
        if duel.round_ends.contains(&(index + 1)) {
            for seat in Seat::BOTH {
                truth.lives[seat].push(outcomes.law(|meter| meter.score.vitals.life[seat]));
            }
        }
    }
    Some(truth)
}

/// Each duel that is small enough to enumerate, with words that would reproduce it.
fn duels() -> impl Iterator<Item = (Duel, Truth, String)> {
    seeds().filter_map(|seed| {
        let scenario = Scenario::read(&random_turns(seed)).unwrap();
        assert_eq!(Scenario::read(&scenario.to_json()).as_ref(), Ok(&scenario));
        let duel = Duel::new(&scenario).unwrap();
        let truth = enumerate(&duel)?;
        Some((duel, truth, format!("seed {seed}, {}", scenario.to_json())))
    })
}

#[test]
fn exact_duels_agree_with_plain_enumeration() {
    let mut compared = 0;
    let mut with_skips = 0;
    let mut apart = 0;
    for (duel, truth, context) in duels() {
        let course = duel.exact(&mut Budget::millis(100_000)).expect(&context);
        for side in Side::BOTH {
            let lives = &truth.lives[side];
            assert_same(
                course.lives[side].as_ref().unwrap(),
                lives.last().unwrap(),
                &context,
            );
            assert_eq!(course.dead_by[side].len(), lives.len(), "{context}");
            for (round, life) in lives.iter().enumerate() {
                let got = course.dead_by[side][round].chance;
                let expected = life.at_most(0);
                assert!((got.value() - expected.value()).abs() < 1e-10, "{context}");
                assert_eq!(got.is_certain(), expected.is_certain(), "{context}");
                let Band { min, max, .. } = course.bands[side][round];
                assert_eq!([min, max], [life.min(), life.max()], "{context}");
            }
        }
        assert_eq!(course.skipped.len(), truth.skips.len(), "{context}");
        for (got, expected) in course.skipped.iter().zip(&truth.skips) {
            assert!((got.chance.value() - expected).abs() < 1e-10, "{context}");
        }
        compared += 1;
        with_skips += u64::from(!truth.skips.is_empty());
        apart += u64::from(duel.apart(&mut Budget::millis(100_000)).unwrap().is_some());
    }
    assert!(compared > cases() / 2, "only {compared} were small enough");
    assert!(
        with_skips > cases() / 40,
        "only {with_skips} skipped a step"
    );
    assert!(apart > cases() / 40, "only {apart} were computed apart");
}

/// A 99% interval may miss once in a hundred, but never by far, and a proof never.
#[test]
fn simulated_duels_lie_within_their_margins() {
    let mut estimates = 0;
    let mut misses = 0;
    for (duel, truth, context) in duels() {
        let course: Course = duel.simulate(&mut Budget::millis(1));
        let mut check = |reading: Reading, expected: f64| {
            let error = (reading.value() - expected).abs();
            assert!(
                error <= 2.0 * reading.margin + 1e-10,
                "{reading:?}, not {expected}: {context}"
            );
            if (0.01..0.99).contains(&expected) {
                estimates += 1;
                misses += u64::from(error > reading.margin);
            }
        };
        for side in Side::BOTH {
            for (&reading, life) in course.dead_by[side].iter().zip(&truth.lives[side]) {
                check(reading, life.at_most(0).value());
            }
            let ends = [course.bands[side].last().unwrap()].map(|band| [band.min, band.max])[0];
            let life = truth.lives[side].last().unwrap();
            assert!(
                ends.iter().all(|&end| life.between(end, end).is_possible()),
                "{context}"
            );
        }
        if course.skipped.len() == truth.skips.len() {
            for (got, &expected) in course.skipped.iter().zip(&truth.skips) {
                check(got.chance, expected);
            }
        }
    }
    assert!(estimates > cases() / 10, "only {estimates} were in doubt");
    assert!(misses * 50 <= estimates, "{misses} of {estimates} missed");
}

#[test]
fn a_poison_stops_even_if_only_the_targets_turns_go_on_mattering() {
    let shield = json!({"item": "helmet", "kind": "absolute_shield", "amount": 4, "turns": 3, "by": "target"});
    let sting = json!({"effects": [{"kind": "poison", "min": 24, "turns": 1}]});
    let tap = json!({"effects": [{"kind": "damage", "min": 14}]});
    let scenario = Scenario::read(&json!({
        "target": {"life": 195, "absolute_shield": 20, "effects": [shield]},
        "turns": [{"caster": ["sting"]}, {}, {"caster": ["tap"]}],
        "custom_items": {"sting": sting, "tap": tap},
    }));
    let duel = Duel::new(&scenario.unwrap()).unwrap();
    let course = duel.exact(&mut Budget::millis(100)).unwrap();
    let life = course.lives[Side::Target].as_ref().unwrap();
    assert_eq!([life.min(), life.max()], [171, 171]);
}

#[test]
fn a_heal_between_two_harms_is_not_taken_for_a_certain_death() {
    let effect = |item, kind, amount| json!({"item": item, "kind": kind, "amount": amount, "turns": 2, "by": "caster"});
    let effects = [
        effect("steroid", "aftereffect", 26),
        effect("vaccine", "heal", 31),
        effect("sting", "poison", 35),
    ];
    let scenario = Scenario::read(&json!({
        "target": {"life": 53, "effects": effects},
        "turns": [{"caster": ["sting"]}, {}],
        "custom_items": {"sting": {"effects": [{"kind": "poison", "min": 36, "turns": 2}]}},
    }));
    let duel = Duel::new(&scenario.unwrap()).unwrap();
    let course = duel.simulate(&mut Budget::millis(1));
    assert!(course.dead_by[Side::Target][0].value() < 0.01);
}
