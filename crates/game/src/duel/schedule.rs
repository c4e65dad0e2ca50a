//! A scenario's rounds as one list of events.

use std::ops::Range;

use leekodds_input::{Cause, Fault};
use serde::{Deserialize, Serialize};

use crate::fight::Fighter;
use crate::rules::{Change, Entry, Event, Seat, Terms};
use crate::setup::Setup;
use crate::{Aimed, Fight, Item, Scenario, Side};

/// Where a step is in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// From 0.
    pub round: usize,
    /// The leek that plays it.
    pub by: Side,
    /// Its position in that turn, from 0.
    pub step: usize,
}

pub(crate) struct Schedule<'a> {
    pub(crate) fight: Fight,
    /// Where the scenario's caster sits.
    pub(super) caster: Seat,
    pub(crate) steps: Vec<Planned<'a>>,
    /// The number of events up to the end of each round.
    pub(super) round_ends: Vec<usize>,
}

/// A step, and the events that it became: any preludes, and then its own.
pub(crate) struct Planned<'a> {
    pub(crate) place: Place,
    pub(crate) aimed: Aimed<'a>,
    pub(super) events: Range<usize>,
}

impl Planned<'_> {
    pub(crate) fn event(&self) -> usize {
        self.events.end - 1
    }
}

impl<'a> Schedule<'a> {
    /// A combo is a round in which the target does nothing.
    pub(crate) fn new(scenario: &'a Scenario, caster: Seat) -> Result<Self, Fault> {
        let rounds = aimed_rounds(scenario)?;
        let leeks = Side::BOTH.map(|side| scenario.leek(side));
        let [casters, targets] = Side::BOTH.map(|side| {
            let steps = rounds.iter().flat_map(|round| &round[side]);
            Vec::<&Item>::from_iter(steps.map(|step| step.item))
        });
        let mut setup = Setup::new(leeks.map(Fighter::from), caster);
        setup.equip(leeks, [&casters, &targets], &scenario.data);

        let mut steps = Vec::new();
        let mut round_ends = Vec::new();
        for (round, turns) in rounds.iter().enumerate() {
            for by in Side::BOTH {
                // A scenario starts just after its caster's ticks and countdown.
                if (round, by) != (0, Side::Caster) {
                    setup.start_turn(by);
                }
                for (step, aimed) in turns[by].iter().enumerate() {
                    let first = setup.fight.events.len();
                    setup.play(by, aimed);
                    steps.push(Planned {
                        place: Place { round, by, step },
                        aimed: *aimed,
                        events: first..setup.fight.events.len(),
                    });
                }
            }
            round_ends.push(setup.fight.events.len());
        }
        Ok(Self {
            fight: setup.fight,
            caster,
            steps,
            round_ends,
        })
    }

    /// Adds rounds in which neither leek plays, for as long as an entry may take life.
    pub(super) fn wait_for_ticks(&mut self) {
        let harms = |entry: &Entry| entry.lasting.tick().is_some_and(Change::harms);
        let last_round = |entry: Entry| {
            // The caster has had the ticks of the first round.
            let is_late = entry.bearer == self.caster && entry.cast_by == self.caster;
            entry.left.within(Scenario::MAX_ROUNDS) + usize::from(is_late)
        };
        let entries = Seat::BOTH
            .into_iter()
            .flat_map(|seat| self.fight.entries_on(seat));
        let rounds = entries.filter(harms).map(last_round).max().unwrap_or(0);
        for _ in self.round_ends.len()..rounds.min(Scenario::MAX_ROUNDS) {
            let seats = [self.caster, self.caster.other()];
            self.fight.events.extend(seats.map(Event::TurnStart));
            self.round_ends.push(self.fight.events.len());
        }
    }

    /// Changes the terms of a step's events.
    pub(super) fn amend(&mut self, step: usize, change: impl Fn(&mut Terms)) {
        for event in &mut self.fight.events[self.steps[step].events.clone()] {
            if let Event::Use(event) = event {
                change(&mut event.terms);
            }
        }
    }

    /// Takes the tolls of a schedule that differs only in its seats.
    pub(super) fn take_terms_of(&mut self, other: &Self) {
        for (own, other) in self.fight.events.iter_mut().zip(&other.fight.events) {
            if let (Event::Use(own), Event::Use(other)) = (own, other) {
                own.terms = other.terms;
            }
        }
    }

    pub(super) fn skippable(&self) -> Vec<(usize, Place)> {
        let may_be_skipped = |&(event, _): &(usize, Place)| {
            (self.fight.events[event].as_use()).is_some_and(|step| step.terms.may_be_skipped)
        };
        let steps = self.steps.iter().map(|step| (step.event(), step.place));
        steps.filter(may_be_skipped).collect()
    }
}

fn aimed_rounds(scenario: &Scenario) -> Result<Vec<[Vec<Aimed<'_>>; 2]>, Fault> {
    if scenario.turns.is_empty() {
        return Ok(vec![[scenario.aimed()?, Vec::new()]]);
    }
    if scenario.turns.len() > Scenario::MAX_ROUNDS {
        let limit = Scenario::MAX_ROUNDS;
        return Err(Cause::TooMany { limit }.at("turns"));
    }
    let mut rounds = Vec::new();
    for (index, round) in scenario.turns.iter().enumerate() {
        let [caster, target] = Side::BOTH.map(|side| {
            let place = format_args!("turns[{index}].{}", side.field());
            scenario.aim(round.steps(side), place)
        });
        rounds.push([caster?, target?]);
    }
    Ok(rounds)
}
