//! Moving the bounds past the start of a turn.
//!
//! The order of a leek's entries can depend on the draws, since a replaced one goes to the end.
//! A heal only gains from coming later, when the gap is wider, so the lives of every order then lie
//! between those of "all heals first" and "all heals last".

use smallvec::SmallVec;

use super::{Bounds, Forecast, Held, Verity};
use crate::Span;
use crate::rules::{Change, Linear, Seat, Trigger, Turns, eroded};

/// The forecasts of a turn's start.
#[derive(Clone, Copy)]
pub(crate) struct TurnForecast<'a> {
    /// All the ticks that take life, together.
    pub(crate) harm: &'a Forecast,
    /// All those that give life.
    pub(crate) heal: &'a Forecast,
    /// It touches the entries that lose a turn.
    pub(crate) countdown: &'a Forecast,
}

impl<'a> TurnForecast<'a> {
    /// From what [`Bounds::advance`] adds for a turn's start.
    pub(crate) fn new(forecasts: &'a [Forecast]) -> Self {
        Self {
            harm: &forecasts[0],
            heal: &forecasts[1],
            countdown: &forecasts[2],
        }
    }
}

/// What one entry does at the start of a turn.
#[derive(Clone, Copy)]
struct Tick {
    change: Change,
    amount: Span,
}

impl Tick {
    fn heals(&self) -> bool {
        self.change == Change::Heal
    }

    /// An entry that began as a critical erodes more.
    fn erosion(&self) -> Span {
        Span {
            min: eroded(self.amount.min, self.change, false),
            max: eroded(self.amount.max, self.change, true),
        }
    }

    /// What it adds to the gap.
    fn wound(&self) -> Span {
        Span {
            min: self.amount.min - eroded(self.amount.min, self.change, true),
            max: self.amount.max - eroded(self.amount.max, self.change, false),
        }
    }
}

impl Bounds<'_> {
    pub(super) fn start_turn(&mut self, seat: Seat) -> [Forecast; 3] {
        let mut harm = Forecast::new(0, seat, self.life);
        let mut heal = harm.clone();
        let mut countdown = harm.clone();

        let mut ticks = SmallVec::<[Tick; 8]>::new();
        for (entry, amount) in self.on(seat) {
            let Some(change) = entry.lasting.tick() else {
                continue;
            };
            let state = entry.lasting.stopped_by();
            let stopped = state.map_or(Verity::Never, |status| self.is(seat, status));
            // An entry can grow past what one blow can take or give.
            let amount = amount.capped(Span::point(Linear::MOST));
            // Even a sure state leaves the amount in doubt, so that the state is followed.
            let amount = amount.or_zero_if(stopped != Verity::Never);
            let tick = Tick { change, amount };
            let total = if tick.heals() { &mut heal } else { &mut harm };
            total.amount = total.amount + amount;
            total.may_be_stopped |= stopped != Verity::Never;
            ticks.push(tick);
        }

        let is_misplaced = |held: &Held| {
            held.may_be_later && held.entry.bearer == seat && held.entry.lasting.tick().is_some()
        };
        if heal.amount.max > 0 && self.held.iter().any(is_misplaced) {
            let most_life = self.life[seat].max + heal.amount.max;
            let mut heals_first = self.clone();
            let mut other_harm = harm.clone();
            ticks.sort_by_key(|tick| !tick.heals());
            heals_first.undergo(&ticks, &mut other_harm, &mut heal);
            ticks.sort_by_key(Tick::heals);
            self.undergo(&ticks, &mut harm, &mut heal);
            self.widen(&heals_first);
            harm.widen(other_harm);
            // A heal between two harms may save a leek that either of those orders kills.
            harm.must_kill &= most_life <= harm.amount.min;
        } else {
            self.undergo(&ticks, &mut harm, &mut heal);
        }
        for tick in ticks.iter().filter(|tick| !tick.heals()) {
            if tick.change == Change::Poison {
                self.react(seat, Trigger::Poison, tick.amount, &mut harm);
            }
            self.react(seat, Trigger::Erosion, tick.erosion(), &mut harm);
        }

        self.held.retain(|held| {
            let entry = &mut held.entry;
            if entry.cast_by == seat && entry.left != Turns::FOREVER {
                countdown.touches.push(*entry);
                entry.left = entry.left.counted_down();
            }
            entry.left != Turns::NONE
        });
        [harm, heal, countdown]
    }

    fn undergo(&mut self, ticks: &[Tick], harm: &mut Forecast, heal: &mut Forecast) {
        let seat = harm.to;
        for tick in ticks {
            if tick.heals() {
                heal.follows_danger |= harm.may_kill[seat];
                self.heal(seat, tick.amount, heal);
            } else {
                self.wound(seat, self.life[seat] - tick.amount, tick.wound(), harm);
            }
        }
    }
}
