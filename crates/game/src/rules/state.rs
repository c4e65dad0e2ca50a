//! What an event does to a duel.

use smallvec::SmallVec;

use super::{
    Blow, Change, Draw, Effects, Entry, Event, Lasting, Linear, Lives, Outcome, Reaction, Seat,
    Status, Trigger,
};
use crate::{Stat, Stats};

/// What no event changes: both leeks' own stats, and their passives.
#[derive(Clone, Debug)]
pub(crate) struct Base {
    pub(crate) stats: [Stats; 2],
    pub(crate) reactions: Vec<Reaction>,
}

impl Base {
    /// A stat is read afresh for every line and every recipient.
    #[inline]
    pub(crate) fn stat(&self, effects: &Effects, seat: Seat, stat: Stat) -> i64 {
        i64::from(self.stats[seat][stat]) + effects.bonus(seat, stat)
    }
}

/// All that the draws can change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<L> {
    pub(crate) lives: L,
    pub(crate) effects: Effects,
}

impl<L: Lives> State<L> {
    /// The first death ends a duel.
    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        Seat::BOTH.iter().any(|&seat| self.lives.life(seat) == 0)
    }

    /// Moves past one event. All the lines and recipients of a use share `critical` and `draw`;
    /// a turn's start reads neither.
    #[inline]
    pub(crate) fn apply(&mut self, base: &Base, event: &Event, critical: bool, draw: &mut Draw) {
        match event {
            _ if self.is_over() => {}
            Event::Use(step) if self.effects.skips(step) => {}
            Event::Use(step) => {
                let critical = self.effects.ledger.enter(step.by, &step.terms, critical);
                let mut previous = 0;
                for cast in &step.lines {
                    if self.lives.life(step.by) > 0 {
                        previous = self.cast(base, cast, previous, critical, draw);
                    }
                }
            }
            Event::TurnStart(seat) => self.start_turn(base, *seat, draw),
        }
    }

    fn start_turn(&mut self, base: &Base, seat: Seat, draw: &mut Draw) {
        // A passive may add an entry meanwhile, or move one, but never one that ticks.
        let ticking = self
            .effects
            .on(seat)
            .filter(|entry| entry.lasting.tick().is_some());
        if base.reactions.is_empty() {
            for entry in ticking {
                tick(entry, &self.effects, &mut self.lives, draw);
            }
        } else {
            for entry in SmallVec::<[Entry; 16]>::from_iter(ticking.copied()) {
                let outcome = tick(&entry, &self.effects, &mut self.lives, draw);
                let trigger = (entry.lasting == Lasting::Poison).then_some(Trigger::Poison);
                self.react(base, seat, trigger, &outcome);
            }
        }
        self.bury_the_dead();
        self.effects.count_down(|entry| entry.cast_by == seat);
        self.effects.ledger.purses[seat].spent = 0;
    }

    /// Sets off the passives that answer a blow: by `trigger` for the life that its recipient
    /// lost, and by erosion for either leek.
    #[inline(always)]
    pub(super) fn react(
        &mut self,
        base: &Base,
        to: Seat,
        trigger: Option<Trigger>,
        outcome: &Outcome,
    ) {
        for reaction in &base.reactions {
            let bearer = reaction.entry.bearer;
            let suffered = match reaction.trigger {
                Trigger::Erosion => outcome.eroded[bearer],
                own if bearer == to && trigger == Some(own) => outcome.lost[to],
                _ => 0,
            };
            if suffered > 0 {
                reaction.apply(suffered, &mut self.effects);
            }
        }
    }

    #[inline]
    pub(super) fn bury_the_dead(&mut self) {
        for seat in Seat::BOTH {
            if self.lives.life(seat) == 0 {
                self.effects.bury(seat);
            }
        }
    }
}

/// One entry's tick. None reaches a leek that an earlier one has killed.
#[inline(always)]
fn tick(entry: &Entry, effects: &Effects, lives: &mut impl Lives, draw: &mut Draw) -> Outcome {
    let to = entry.bearer;
    let is_stopped = (entry.lasting.stopped_by()).is_some_and(|status| effects.is(to, status));
    match entry.lasting.tick() {
        Some(change) if !is_stopped && lives.life(to) > 0 => {
            let blow = Blow {
                to,
                change,
                amount: Linear::fixed(entry.amount),
                critical: entry.critical,
            };
            lives.undergo(blow, draw)
        }
        _ => Outcome::default(),
    }
}

impl Lasting {
    /// What it does at the start of its bearer's turn.
    pub(crate) fn tick(self) -> Option<Change> {
        match self {
            Self::Poison => Some(Change::Poison),
            Self::Aftereffect => Some(Change::HURT),
            Self::Heal => Some(Change::Heal),
            Self::Raise(_) | Self::Lower(_) | Self::Shackle(_) | Self::State(_) => None,
        }
    }

    /// The state in which its tick does nothing. An aftereffect ticks through invincibility.
    pub(crate) fn stopped_by(self) -> Option<Status> {
        match self {
            Self::Poison => Some(Status::Invincible),
            Self::Heal => Some(Status::Unhealable),
            Self::Aftereffect
            | Self::Raise(_)
            | Self::Lower(_)
            | Self::Shackle(_)
            | Self::State(_) => None,
        }
    }
}
