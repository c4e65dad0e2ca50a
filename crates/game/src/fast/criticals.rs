//! Where each use's critical comes from.
//!
//! Between two changes to the first leek's agility, the criticals of its `n` uses are
//! exchangeable: given that there are `k` of them, they fall as from a shuffle bag of `n` tokens
//! with `k` winners, and agility only sets the binomial odds of each `k`. So at most `n + 1` states
//! stand exactly for the fifty or more values that a rolled buff gives agility.

use std::ops::Range;

use leekodds_luck::State;
use smallvec::{SmallVec, smallvec};

use super::Plan;
use super::liveness::Kept;
use crate::Stat;
use crate::intervals::{Forecast, TurnForecast};
use crate::rules::Seat::{self, First};
use crate::rules::{Cast, Effects, Entry, Event, Lasting, Quantity, Turns, critical_chance};

/// What is remembered about the first leek's criticals between uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Luck {
    Agility,
    /// The criticals left among the uses left.
    Bag(u16),
    Rule(State),
}

/// The chance of a bag with each number of criticals, or none if no bag is dealt here.
pub(super) type Bags = SmallVec<[f64; 8]>;

/// One way the next event can go.
#[derive(Clone, Copy)]
pub(super) struct Roll {
    pub(super) critical: bool,
    pub(super) chance: f64,
    pub(super) next: Luck,
}

type Rolls = SmallVec<[Roll; 3]>;

/// Keeps products of chances from underflowing, which would make a possible outcome impossible.
const LEAST_CHANCE: f64 = 1e-40;
/// A chance of 0.1% to a higher power would underflow in [`binomial`]. A larger bag would also
/// have more states than the agility that it stands for.
const LARGEST_BAG: usize = 100;
const AGILITY: Quantity = Quantity::Stat(Stat::Agility);

/// What a stage does with the first leek's agility, besides drawing a critical.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AgilityChange {
    None,
    /// It changes it, or an amount grows with it.
    Some,
    /// Its last entries expire.
    Reset,
}

impl AgilityChange {
    /// `is_bare` if no entry is left on that agility afterwards.
    pub(super) fn new(event: &Event, kept: &[Kept], forecasts: &[Forecast], is_bare: bool) -> Self {
        let involves_agility = |Kept { cast, .. }: &Kept| {
            cast.reaches(First) && cast.footprint().direct.changes().has(AGILITY)
                || cast.by == First && cast.formula.inputs().contains(&Some(AGILITY))
        };
        let expires = |entry: &Entry| {
            entry.bearer == First
                && entry.lasting.quantity() == Some(AGILITY)
                && entry.left == Turns::ONE
        };
        let changes = match event {
            Event::Use(_) => kept.iter().any(involves_agility),
            Event::TurnStart(_) => {
                (TurnForecast::new(forecasts).countdown.touches.iter()).any(expires)
            }
        };
        match (changes, is_bare) {
            (false, _) => Self::None,
            (true, false) => Self::Some,
            (true, true) => Self::Reset,
        }
    }
}

impl Plan<'_> {
    /// A bag pays off once a rolled amount has spread agility over many values. The entries then
    /// go, so it serves only a stretch after which none of them is needed.
    pub(super) fn choose_bags(&mut self) {
        let rolls_agility = |cast: &Cast| {
            cast.reaches(First)
                && cast.lasting().and_then(Lasting::quantity) == Some(AGILITY)
                && cast.line.min < cast.line.max
        };
        let events = || self.stages.iter().map(|stage| &stage.event);
        if !events().flat_map(Event::lines).any(rolls_agility)
            || self.luck.is_some()
            // Two stages would then share one token.
            || events().any(|event| event.is_prelude() && event.by() == First)
        {
            return;
        }
        let mut end = self.stages.len();
        let mut is_needed_later = false;
        for change in (0..self.stages.len()).rev() {
            let agility = self.stages[change].agility;
            if agility == AgilityChange::None {
                continue;
            }
            if agility == AgilityChange::Some && !is_needed_later {
                self.bag(change + 1..end);
            }
            end = change;
            is_needed_later = agility != AgilityChange::Reset;
        }
    }

    /// Has the criticals of these stages come out of one bag, unless they are too many.
    fn bag(&mut self, stages: Range<usize>) {
        let events = self.stages[stages.clone()].iter().map(|stage| &stage.event);
        if events.filter(|event| event.is_use_by(First)).count() > LARGEST_BAG {
            return;
        }
        let mut uses = 0;
        for stage in stages.clone().rev() {
            uses += usize::from(self.stages[stage].event.is_use_by(First));
            self.points[stage].bagged = uses;
        }
        self.points[stages.start].deals = uses > 0;
        for point in &mut self.points[stages.start..=stages.end] {
            point.liveness.forget_agility();
        }
    }

    pub(super) fn first_luck(&self) -> Luck {
        self.luck
            .map_or(Luck::Agility, |rule| Luck::Rule(rule.machine.start()))
    }

    fn chance(&self, seat: Seat, effects: &Effects) -> f64 {
        critical_chance(self.base.stat(effects, seat, Stat::Agility))
    }

    pub(super) fn rolls(&self, stage: usize, effects: &Effects, luck: Luck) -> Rolls {
        let no_draw = || smallvec![Roll::new(false, 1.0, luck)];
        let Event::Use(step) = &self.stages[stage].event else {
            return no_draw();
        };
        match (luck, self.luck) {
            // A skipped use takes its token too, unseen, which leaves the others' odds as they are.
            (Luck::Bag(left), _) if step.by == First => {
                let uses = self.points[stage].bagged;
                let then = |left| {
                    if uses == 1 {
                        Luck::Agility
                    } else {
                        Luck::Bag(left)
                    }
                };
                let chance = f64::from(left) / uses as f64;
                Roll::either(chance, then(left), then(left.saturating_sub(1)))
            }
            _ if !effects.draws_critical(step) => no_draw(),
            (Luck::Rule(state), Some(rule)) if step.by == rule.seat => (rule.machine)
                .draw(state)
                .map(|outcome| {
                    let chance = outcome.chance.max(LEAST_CHANCE);
                    Roll::new(outcome.successes > 0, chance, Luck::Rule(outcome.next))
                })
                .collect(),
            _ => Roll::either(self.chance(step.by, effects), luck, luck),
        }
    }

    /// What the entries that a stage leaves come to. Where bags take over, agility leaves the
    /// entries and becomes the chance of each bag.
    pub(super) fn settle(&self, stage: usize, effects: &Effects) -> (Effects, Bags) {
        let settled = self.settle_entries(stage + 1, effects);
        let point = &self.points[stage + 1];
        if !point.deals {
            return (settled, Bags::new());
        }
        (settled, binomial(point.bagged, self.chance(First, effects)))
    }
}

/// The chance of each number of criticals among some uses.
fn binomial(uses: usize, chance: f64) -> Bags {
    let mut bags: Bags = smallvec![1.0; uses + 1];
    let odds = bags.as_mut_slice();
    for k in 1..=uses {
        odds[k] = odds[k - 1] * chance * ((uses + 1 - k) as f64 / k as f64);
    }
    let mut others_plain = 1.0;
    for p in odds.iter_mut().rev() {
        *p *= others_plain;
        *p = if *p > 0.0 { p.max(LEAST_CHANCE) } else { 0.0 };
        others_plain *= 1.0 - chance;
    }
    bags
}

impl Roll {
    fn new(critical: bool, chance: f64, next: Luck) -> Self {
        Self {
            critical,
            chance,
            next,
        }
    }

    /// A plain and a critical roll, less one that cannot happen.
    fn either(chance: f64, after_plain: Luck, after_critical: Luck) -> Rolls {
        let both = [
            Self::new(false, 1.0 - chance, after_plain),
            Self::new(true, chance, after_critical),
        ];
        both.into_iter().filter(|roll| roll.chance > 0.0).collect()
    }

    /// The ways the roll goes on, given the bags that its stage deals.
    pub(super) fn dealt(self, bags: &Bags) -> impl Iterator<Item = Self> {
        let bag = move |(left, p): (u16, &f64)| Self {
            chance: self.chance * p,
            next: Luck::Bag(left),
            ..self
        };
        let dealt = (0..).zip(bags).filter(|(_, p)| **p > 0.0).map(bag);
        dealt.chain(bags.is_empty().then_some(self))
    }
}
