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
//! | `amounts` | A line's amounts, from the corners of their inputs |
//! | `ticks` | Moving past the start of a turn |

mod amounts;
mod forecast;
mod ticks;
mod uses;

use smallvec::SmallVec;

pub(crate) use self::forecast::Forecast;
pub(crate) use self::ticks::TurnForecast;
use crate::rules::{Base, Effects, Entry, Event, Lasting, Seat, Status, Trigger, Vitals};
use crate::{Fight, Span, Stat};

/// The bounds between two events, given that both leeks live.
#[derive(Clone)]
pub(crate) struct Bounds<'a> {
    base: &'a Base,
    held: SmallVec<[Held; 4]>,
    pub(crate) life: [Span; 2],
    pub(crate) gap: [Span; 2],
    /// The leek whose criticals a luck rule decides, and not its agility.
    ruled: Option<Seat>,
    /// Whether a use counts as possibly plain even where a critical is certain.
    pub(crate) always_may_be_plain: bool,
}

/// In how many of the outcomes something holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verity {
    Never,
    Maybe,
    Always,
}

impl Verity {
    /// Of something that may hold.
    fn possible(is_sure: bool) -> Self {
        if is_sure { Self::Always } else { Self::Maybe }
    }

    /// The bounds on an entry that is deleted unless this holds.
    fn spares(self, amount: Span) -> Span {
        match self {
            Self::Never => Span::ZERO,
            Self::Maybe => amount.or_zero_if(true),
            Self::Always => amount,
        }
    }
}

/// An entry that may be there. Which entries merge and when they expire is the same in every
/// outcome, so only the amount is in doubt; 0 stands for an entry that is absent.
#[derive(Clone, Copy)]
struct Held {
    /// At its greatest amount.
    entry: Entry,
    least: i64,
    /// Whether it may stand later among the entries than it does here.
    may_be_later: bool,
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
        Self::starting_with(fight, vitals, &fight.start.effects)
    }

    /// The same with other entries too.
    pub(crate) fn starting_with(fight: &'a Fight, vitals: Vitals, effects: &Effects) -> Self {
        let certain = |&entry: &Entry| Held {
            entry,
            least: entry.amount,
            may_be_later: false,
        };
        Self {
            base: &fight.base,
            held: effects.entries().iter().map(certain).collect(),
            life: vitals.life.map(Span::point),
            gap: Seat::BOTH.map(|seat| Span::point(vitals.gap(seat))),
            ruled: fight.luck.as_ref().map(|luck| luck.seat),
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

    /// Drops the entries that are not wanted, and gives the others with their least amounts, in an
    /// order that does not depend on the one in which they came.
    pub(crate) fn keep(&mut self, is_wanted: impl Fn(&Entry) -> bool) -> Vec<(Entry, i64)> {
        (self.held).retain(|held| held.entry.amount > 0 && is_wanted(&held.entry));
        let mut kept = Vec::from_iter(self.held.iter().map(|held| (held.entry, held.least)));
        kept.sort_by_key(|(entry, _)| (entry.item().map(|item| item.0), entry.amount));
        kept
    }

    pub(crate) fn stat(&self, seat: Seat, stat: Stat) -> Span {
        self.stat_without(seat, stat, |_| false)
    }

    /// Whether a leek may bear an entry that changes a stat.
    pub(crate) fn may_move(&self, seat: Seat, stat: Stat) -> bool {
        let moves = |entry: &Entry| entry.lasting.stat().is_some_and(|(moved, _)| moved == stat);
        self.on(seat).any(|(entry, _)| moves(entry))
    }

    /// A stat, when some of the entries may be gone.
    fn stat_without(&self, seat: Seat, stat: Stat, may_be_gone: impl Fn(&Entry) -> bool) -> Span {
        let mut sum = Span::point(self.base.stats[seat][stat].into());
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

    /// Whether a leek is in a state.
    pub(crate) fn is(&self, seat: Seat, status: Status) -> Verity {
        let states = self
            .on(seat)
            .filter(|(entry, _)| entry.lasting == Lasting::State(status));
        let verities = states.map(|(_, amount)| Verity::possible(amount.min > 0));
        verities.max().unwrap_or(Verity::Never)
    }

    pub(crate) fn may_be(&self, seat: Seat, status: Status) -> bool {
        self.is(seat, status) != Verity::Never
    }

    fn add(&mut self, entry: Entry, amount: Span) {
        let mut held = self.held.iter_mut();
        match held.find(|held| held.entry.merges_with(&entry)) {
            Some(held) => {
                // Where the older entry is absent, the new one goes to the end.
                held.may_be_later |= held.least == 0;
                held.set_amount(held.amount() + amount);
            }
            None => self.held.push(Held {
                entry: Entry {
                    amount: amount.max,
                    ..entry
                },
                least: amount.min,
                may_be_later: false,
            }),
        }
    }

    /// Sets off the passives of a leek that has `suffered` so much.
    #[inline]
    fn react(&mut self, seat: Seat, trigger: Trigger, suffered: Span, forecast: &mut Forecast) {
        let reactions = self.base.reactions.iter();
        for reaction in reactions.filter(|reaction| reaction.answers(seat, trigger)) {
            if suffered.max > 0 {
                forecast.feeds_passive = true;
                forecast.touches.push(reaction.entry);
            }
            for held in self.held.iter_mut().filter(|_| !reaction.stacks) {
                if held.entry.bearer == seat && held.entry.source == reaction.entry.source {
                    forecast.touches.push(held.entry);
                    held.least = 0;
                }
            }
            self.add(
                reaction.entry,
                suffered.map(|amount| reaction.grant(amount)),
            );
        }
    }

    /// Takes in bounds that went through the same events in another way.
    fn widen(&mut self, other: &Self) {
        for (held, other) in self.held.iter_mut().zip(&other.held) {
            held.set_amount(held.amount().hull(other.amount()));
            held.may_be_later |= other.may_be_later;
        }
        for seat in Seat::BOTH {
            self.life[seat] = self.life[seat].hull(other.life[seat]);
            self.gap[seat] = self.gap[seat].hull(other.gap[seat]);
        }
    }

    /// Leaves a leek with `life`, which may reach 0, and widens its gap by `wound`.
    fn wound(&mut self, seat: Seat, life: Span, wound: Span, forecast: &mut Forecast) {
        forecast.may_kill[seat] |= life.min <= 0;
        forecast.must_kill |= seat == forecast.to && life.max <= 0;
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
