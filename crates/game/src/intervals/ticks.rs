//! Moving the bounds past the start of a turn.
//!
//! The order of a leek's entries can depend on the draws, since a replaced one goes to the end.
//! A heal only gains from coming later, when the gap is wider, so the lives of every order lie
//! between those of "all heals first" and "all heals last".

use super::{Bounds, Forecast};
use crate::Span;
use crate::rules::{Change, Seat, Turns, eroded};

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

impl Bounds<'_> {
    pub(super) fn start_turn(&mut self, seat: Seat) -> [Forecast; 3] {
        let mut harm = Forecast::new(0, seat, self.life);
        let mut heal = harm.clone();
        let mut countdown = harm.clone();

        harm.may_be_stopped = self.may_be_invincible(seat);
        let mut wound = Span::ZERO;
        for (entry, amount) in self.on(seat) {
            match entry.lasting.tick() {
                Some(Change::Heal) => heal.amount = heal.amount + amount,
                Some(change) => {
                    let lost = amount.or_zero_if(harm.may_be_stopped);
                    harm.amount = harm.amount + lost;
                    // An entry that began as a critical erodes more, and leaves a smaller gap.
                    wound.min += lost.min - eroded(lost.min, change, true);
                    wound.max += lost.max - eroded(lost.max, change, false);
                }
                None => {}
            }
        }
        let heals_first = (heal.amount.max > 0).then(|| self.clone());
        self.wound(seat, self.life[seat] - harm.amount, wound, &mut harm);
        if let Some(mut other) = heals_first {
            self.heal(seat, heal.amount, &mut heal);
            other.heal(seat, heal.amount, &mut heal);
            other.wound(seat, other.life[seat] - harm.amount, wound, &mut harm);
            self.widen(&other);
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
}
