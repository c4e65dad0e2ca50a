//! Where each use's critical comes from.
//!
//! After the last change to the first leek's agility, the criticals of its `n` uses left are
//! exchangeable: given that there are `k` of them, they fall as from a shuffle bag of `n` tokens
//! with `k` winners, and agility only sets the binomial odds of each `k`. So at most `n + 1` states
//! stand exactly for the fifty or more values that a rolled buff gives agility.

use leekodds_luck::State;
use smallvec::{SmallVec, smallvec};

use super::Plan;
use super::plan::Stage;
use crate::Stat;
use crate::rules::Seat::{self, First};
use crate::rules::{Cast, Effects, Event, Lasting, Quantity, critical_chance};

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
const AGILITY: Quantity = Quantity::Stat(Stat::Agility);

impl Plan<'_> {
    /// A bag pays off once a rolled amount has spread agility over many values.
    pub(super) fn choose_bag(&mut self) {
        let rolls_agility = |cast: &Cast| {
            cast.reaches(First)
                && cast.lasting().and_then(Lasting::quantity) == Some(AGILITY)
                && cast.line.min < cast.line.max
        };
        let mut lines = self.stages.iter().flat_map(|stage| stage.event.lines());
        if self.luck.is_some() || !lines.any(rolls_agility) {
            return;
        }
        let involves_agility = |cast: &Cast| {
            cast.reaches(First) && cast.footprint().direct.changes().has(AGILITY)
                || cast.by == First && cast.formula.inputs().contains(&Some(AGILITY))
        };
        let unsettles = |stage: &Stage| match &stage.event {
            Event::Use(step) => step.lines.iter().any(involves_agility),
            // A buff may expire.
            Event::TurnStart(_) => true,
        };
        let own_uses = |stage: &Stage| stage.event.is_use_by(First);
        let Some(last_use) = self.stages.iter().rposition(own_uses) else {
            return;
        };
        let last_change = self.stages[..=last_use].iter().rposition(unsettles);
        if let Some(last_change) = last_change.filter(|&stage| stage < last_use) {
            self.bag_from = Some(last_change + 1);
            for point in &mut self.points[last_change + 1..] {
                point.liveness.forget_agility();
            }
        }
    }

    pub(super) fn first_luck(&self) -> Luck {
        self.luck
            .map_or(Luck::Agility, |machine| Luck::Rule(machine.start()))
    }

    fn chance(&self, seat: Seat, effects: &Effects) -> f64 {
        let base = i64::from(self.base[seat][Stat::Agility]);
        critical_chance(base + effects.bonus(seat, Stat::Agility))
    }

    /// The first leek's uses from a stage on.
    fn uses_from(&self, stage: usize) -> usize {
        let own = |stage: &&Stage| stage.event.is_use_by(First);
        self.stages[stage..].iter().filter(own).count()
    }

    pub(super) fn rolls(&self, stage: usize, effects: &Effects, luck: Luck) -> Rolls {
        let Event::Use(step) = &self.stages[stage].event else {
            return smallvec![Roll::new(false, 1.0, luck)];
        };
        match (step.by, luck, self.luck) {
            (First, Luck::Bag(left), _) => {
                let chance = f64::from(left) / self.uses_from(stage) as f64;
                Roll::either(chance, luck, Luck::Bag(left.saturating_sub(1)))
            }
            (First, Luck::Rule(state), Some(machine)) => machine
                .draw(state)
                .map(|outcome| {
                    let chance = outcome.chance.max(LEAST_CHANCE);
                    Roll::new(outcome.successes > 0, chance, Luck::Rule(outcome.next))
                })
                .collect(),
            (by, ..) => Roll::either(self.chance(by, effects), luck, luck),
        }
    }

    /// What the entries that a stage leaves come to. Where bags take over, agility leaves the
    /// entries and becomes the chance of each bag.
    pub(super) fn settle(&self, stage: usize, effects: &Effects) -> (Effects, Bags) {
        let settled = self.settle_entries(stage + 1, effects);
        if self.bag_from != Some(stage + 1) {
            return (settled, Bags::new());
        }
        let chance = self.chance(First, effects);
        (settled, binomial(self.uses_from(stage + 1), chance))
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
