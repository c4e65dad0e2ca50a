//! Where each use's critical comes from.
//!
//! After the last change to agility, the criticals of the `n` uses left are exchangeable: given that
//! there are `k` of them, they fall as from a shuffle bag of `n` tokens with `k` winners, and agility
//! only sets the binomial odds of each `k`. So at most `n + 1` states stand exactly for the fifty or
//! more values that a rolled buff gives agility.

use leekodds_luck::State;
use smallvec::SmallVec;

use super::Plan;
use crate::Side::Caster;
use crate::Stat;
use crate::rules::{Effects, critical_chance};

/// What is remembered about criticals between uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Luck {
    Agility,
    /// The criticals left among the uses left.
    Bag(u8),
    Rule(State),
}

/// The chance of a bag with each number of criticals, or none if no bag is dealt here.
pub(super) type Bags = SmallVec<[f64; 8]>;

/// One way the next use can go.
#[derive(Clone, Copy)]
pub(super) struct Roll {
    pub(super) critical: bool,
    pub(super) chance: f64,
    pub(super) next: Luck,
}

/// Keeps products of chances from underflowing, which would make a possible outcome impossible.
const LEAST_CHANCE: f64 = 1e-40;

impl Plan<'_> {
    pub(super) fn first_luck(&self) -> Luck {
        self.luck
            .map_or(Luck::Agility, |machine| Luck::Rule(machine.start()))
    }

    fn chance(&self, effects: &Effects) -> f64 {
        critical_chance(
            i64::from(self.base[Caster][Stat::Agility]) + effects.bonus(Caster, Stat::Agility),
        )
    }

    pub(super) fn rolls(&self, stage: usize, effects: &Effects, luck: Luck) -> SmallVec<[Roll; 3]> {
        let either = |chance: f64, plain, critical| {
            let roll = |critical, chance, next| Roll {
                critical,
                chance,
                next,
            };
            let both = [
                roll(false, 1.0 - chance, plain),
                roll(true, chance, critical),
            ];
            both.into_iter().filter(|roll| roll.chance > 0.0).collect()
        };
        match (luck, self.luck) {
            (Luck::Bag(left), _) => {
                let uses = self.stages.len() - stage;
                either(
                    f64::from(left) / uses as f64,
                    luck,
                    Luck::Bag(left.saturating_sub(1)),
                )
            }
            (Luck::Rule(state), Some(machine)) => (machine.draw(state))
                .map(|outcome| Roll {
                    critical: outcome.successes > 0,
                    chance: outcome.chance.max(LEAST_CHANCE),
                    next: Luck::Rule(outcome.next),
                })
                .collect(),
            _ => either(self.chance(effects), luck, luck),
        }
    }

    /// What the entries that a stage leaves come to. Where bags take over, agility leaves the
    /// entries and becomes the chance of each bag.
    pub(super) fn settle(&self, stage: usize, effects: &Effects) -> (Effects, Bags) {
        let settled = self.points[stage + 1].needs.settle(effects);
        if self.bag_from != Some(stage + 1) {
            return (settled, Bags::new());
        }
        let (uses, chance) = ((self.stages.len() - stage - 1) as i32, self.chance(effects));
        let mut ways = 1.0;
        let binomial = |k: i32| {
            let p = ways * chance.powi(k) * (1.0 - chance).powi(uses - k);
            ways *= f64::from(uses - k) / f64::from(k + 1);
            if p > 0.0 { p.max(LEAST_CHANCE) } else { 0.0 }
        };
        (settled, (0..=uses).map(binomial).collect())
    }
}

impl Roll {
    /// The ways the roll goes on, given the bags that its stage deals.
    pub(super) fn dealt(self, bags: &Bags) -> impl Iterator<Item = Self> {
        let bag = move |(left, p): (u8, &f64)| Self {
            chance: self.chance * p,
            next: Luck::Bag(left),
            ..self
        };
        let dealt = (0..).zip(bags).filter(|(_, p)| **p > 0.0).map(bag);
        dealt.chain(bags.is_empty().then_some(self))
    }
}
