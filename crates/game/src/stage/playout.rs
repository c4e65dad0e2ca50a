//! One real outcome, with rolls that the caller picks.

use super::Stage;
use crate::rules::Seat::First;
use crate::rules::{Draw, Event, State, Vitals, critical_chance};
use crate::{Side, Stat};

/// How well a use goes, from 0 to 1. The upper half is critical, where that can happen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll(pub f64);

impl Roll {
    /// The least amounts.
    pub const LOWEST: Self = Self(0.0);
    /// The greatest.
    pub const HIGHEST: Self = Self(1.0);

    /// Whether it is critical at this chance, and its draw.
    fn at(self, chance: f64) -> (bool, f64) {
        let (critical, draw) = match self.0 {
            roll if chance == 0.0 || chance == 1.0 => (chance == 1.0, roll),
            roll if roll < 0.5 => (false, 2.0 * roll),
            roll => (true, 2.0 * roll - 1.0),
        };
        // The very end of the draw may round to an amount that has no chance.
        (critical, draw.min(1.0 - 1e-7))
    }
}

/// An outcome that can happen, unless a luck rule decides the criticals.
#[derive(Clone, Debug)]
pub struct Playout<'a> {
    stage: &'a Stage,
    state: State<Vitals>,
}

impl<'a> Playout<'a> {
    /// The start.
    pub fn new(stage: &'a Stage) -> Self {
        Self {
            stage,
            state: stage.start.start.clone(),
        }
    }

    /// A leek's life, which stays as it is once either is dead.
    pub fn life(&self, side: Side) -> i64 {
        self.state.lives.life[First.seat_of(side)]
    }

    /// The caster uses an item.
    pub fn play(&mut self, item: usize, roll: Roll) {
        self.apply(&self.stage.uses[item], roll);
    }

    /// A leek's turn starts.
    pub fn start_turn(&mut self, side: Side) {
        self.apply(&[Event::TurnStart(First.seat_of(side))], Roll::LOWEST);
    }

    /// The target plays its replies of a round.
    pub fn reply(&mut self, round: usize, roll: Roll) {
        self.apply(Stage::replies_of(&self.stage.replies, round), roll);
    }

    fn apply(&mut self, events: &[Event], roll: Roll) {
        let base = &self.stage.start.base;
        for event in events {
            let agility = base.stat(&self.state.effects, event.by(), Stat::Agility);
            let (critical, draw) = roll.at(critical_chance(agility));
            self.state.apply(base, event, critical, &mut Draw::at(draw));
        }
    }
}
