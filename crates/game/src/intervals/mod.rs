//! Interval bounds on everything that can happen in a duel. They tell the evaluator what it can
//! leave out, and tell the player each step's range.
//!
//! # Why they are sound
//!
//! By induction over the events: if a state in which both leeks live is inside the bounds, so is
//! each such state that follows it, and an event that can end the duel says so in its forecasts.
//!
//! - An amount is monotone in each of its inputs, which come from the effect's footprint, so its
//!   extremes lie at the corners of their intervals. The rules' own formula is run at each corner.
//! - Rounding, caps and debuffs are monotone too, and are applied to both ends.
//! - Whatever may not happen has 0 in its interval.
//! - Every dependence between two numbers is dropped, which only widens the bounds.
//!
//! `crate::tests` checks every enumerated outcome against them.
//!
//! | File | Its job |
//! |---|---|
//! | `forecast` | What one line, or one turn's ticks, can do |
//! | `uses` | Moving past a use |
//! | `ticks` | Moving past the start of a turn |

mod forecast;
mod ticks;
mod uses;

use smallvec::SmallVec;

pub(crate) use self::forecast::Forecast;
pub(crate) use self::ticks::TurnForecast;
use crate::rules::{Entry, Event, Lasting, Seat, Status, Vitals};
use crate::{Fight, Span, Stat, Stats};

/// The bounds between two events, given that both leeks live.
#[derive(Clone)]
pub(crate) struct Bounds<'a> {
    base: &'a [Stats; 2],
    held: SmallVec<[Held; 4]>,
    pub(crate) life: [Span; 2],
    pub(crate) gap: [Span; 2],
    /// Whether a luck rule, and not agility, decides the first leek's criticals.
    has_luck_rule: bool,
    /// Whether a use counts as possibly plain even where a critical is certain.
    pub(crate) always_may_be_plain: bool,
}

/// An entry that may be there. Which entries merge and when they expire is the same in every
/// outcome, so only the amount is in doubt; 0 stands for an entry that is absent.
#[derive(Clone, Copy)]
struct Held {
    /// At its greatest amount.
    entry: Entry,
    least: i64,
}

impl Held {
    fn amount(&self) -> Span {
        Span {
            min: self.least,
            max: self.entry.amount,
        }
    }

    fn set_amount(&mut self, amount: Span) {
        self.least = amount.min;
        self.entry.amount = amount.max;
    }
}

impl<'a> Bounds<'a> {
    /// The bounds that hold just the start of a fight, with these lives.
    pub(crate) fn new(fight: &'a Fight, vitals: Vitals) -> Self {
        let certain = |&entry: &Entry| Held {
            entry,
            least: entry.amount,
        };
        Self {
            base: &fight.base,
            held: fight.start.effects.0.iter().map(certain).collect(),
            life: vitals.life.map(Span::point),
            gap: Seat::BOTH.map(|seat| Span::point(vitals.gap(seat))),
            has_luck_rule: fight.luck.is_some(),
            always_may_be_plain: false,
        }
    }

    /// Moves past an event, and adds its forecasts: for a use, one for each line and recipient;
    /// for a turn's start, those that [`TurnForecast`] names.
    pub(crate) fn advance(&mut self, event: &Event, forecasts: &mut Vec<Forecast>) {
        match event {
            Event::Use(step) => self.use_item(step, forecasts),
            Event::TurnStart(seat) => forecasts.extend(self.start_turn(*seat)),
        }
    }

    /// The entries that may be on a leek, each with its amounts.
    pub(crate) fn on(&self, seat: Seat) -> impl Iterator<Item = (&Entry, Span)> {
        let may_be_borne = move |held: &&Held| held.entry.bearer == seat && held.entry.amount > 0;
        let borne = self.held.iter().filter(may_be_borne);
        borne.map(|held| (&held.entry, held.amount()))
    }

    pub(crate) fn stat(&self, seat: Seat, stat: Stat) -> Span {
        self.stat_without(seat, stat, |_| false)
    }

    /// A stat, when some of the entries may be gone.
    fn stat_without(&self, seat: Seat, stat: Stat, may_be_gone: impl Fn(&Entry) -> bool) -> Span {
        let mut sum = Span::point(self.base[seat][stat].into());
        for (entry, amount) in self.on(seat) {
            if let Some((changed, sign)) = entry.lasting.stat()
                && changed == stat
            {
                let amount = amount.or_zero_if(may_be_gone(entry));
                sum = if sign > 0 { sum + amount } else { sum - amount };
            }
        }
        sum
    }

    pub(crate) fn may_be_invincible(&self, seat: Seat) -> bool {
        self.on(seat)
            .any(|(entry, _)| entry.lasting == Lasting::State(Status::Invincible))
    }

    /// Takes in bounds that went through the same events in another way.
    fn widen(&mut self, other: &Self) {
        for (held, other) in self.held.iter_mut().zip(&other.held) {
            held.set_amount(held.amount().hull(other.amount()));
        }
        for seat in Seat::BOTH {
            self.life[seat] = self.life[seat].hull(other.life[seat]);
            self.gap[seat] = self.gap[seat].hull(other.gap[seat]);
        }
    }

    /// Leaves a leek with `life`, which may reach 0, and widens its gap by `wound`.
    fn wound(&mut self, seat: Seat, life: Span, wound: Span, forecast: &mut Forecast) {
        forecast.may_kill[seat] |= life.min <= 0;
        self.life[seat] = life.map(|life| life.max(1));
        self.gap[seat] = self.gap[seat] + wound;
    }

    /// Gives the part of `amount` that heals.
    fn heal(&mut self, seat: Seat, amount: Span, forecast: &mut Forecast) -> Span {
        let healed = self.narrow_gap(seat, amount, forecast);
        self.life[seat] = self.life[seat] + healed;
        healed
    }

    /// Takes an amount from a gap, and gives the part that fits.
    fn narrow_gap(&mut self, seat: Seat, amount: Span, forecast: &mut Forecast) -> Span {
        let gap = self.gap[seat];
        forecast.cap_binds |= amount.max > gap.min;
        forecast.has_room |= gap.max > 0;
        self.gap[seat] = (gap - amount).map(|gap| gap.max(0));
        amount.capped(gap)
    }
}
