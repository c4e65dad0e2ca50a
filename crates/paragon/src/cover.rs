//! Whether some cards can supply given totals: a depth-first search that remembers its failures.
//!
//! A card's surplus is its points minus its cost. Good totals need nearly the greatest surplus from
//! every card, which rules out most variants at once. Where surpluses differ widely, as in a user's
//! own sheet, [`Reach`] does the ruling out.

use leekodds_core::{Budget, Exhausted};
use rustc_hash::FxHashSet;

use crate::Points;
use crate::reach::Reach;

/// What a card gives and costs, or what a deck still needs and can pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Supply {
    pub(crate) points: Points,
    /// Critical damage, ward and blink.
    pub(crate) abilities: [i16; 3],
    pub(crate) cost: i16,
}

impl Supply {
    pub(crate) fn surplus(&self) -> i16 {
        self.points.sum() - self.cost
    }

    /// A bit for each of its amounts that is not 0.
    fn kinds(&self) -> usize {
        self.amounts()
            .iter()
            .fold(0, |kinds, &amount| kinds << 1 | usize::from(amount > 0))
    }

    /// The abilities first, since few cards have them.
    pub(crate) fn amounts(&self) -> [i16; 8] {
        let ([a, b, c], Points([power, speed, crit, pen, lifesteal])) =
            (self.abilities, self.points);
        [a, b, c, lifesteal, pen, speed, crit, power]
    }
}

pub(crate) struct Cover {
    /// Each supply, with the copies of it that are left.
    supplies: Vec<(Supply, u8)>,
    /// For each amount, the supplies that have some, the greatest surplus first; then all of them.
    sources: [Vec<usize>; 9],
    /// The greatest surplus of one more card, which need not be played unless the search is exact.
    spare_surplus: i16,
    /// For each set of amounts, the least surplus that is given up to have some of each.
    sacrifices: [Option<i16>; 256],
    reach: Reach,
    /// Whether totals, cost and the number of cards must be met exactly.
    exact: bool,
    /// Needs, with the cards left, that even endless copies cannot meet.
    impossible: FxHashSet<(Supply, i16)>,
}

#[derive(PartialEq)]
enum Outcome {
    Met,
    Impossible,
    /// Not met, but perhaps only for want of copies.
    OutOfCopies,
}

impl Cover {
    pub(crate) fn new(supplies: Vec<(Supply, u8)>, exact: bool) -> Self {
        let mut order: Vec<usize> = (0..supplies.len()).collect();
        order.sort_by_key(|&index| (-supplies[index].0.surplus(), -supplies[index].0.cost));
        let has = |index: usize, amount: usize| {
            supplies[index]
                .0
                .amounts()
                .get(amount)
                .is_none_or(|&some| some > 0)
        };
        let sources = std::array::from_fn(|amount| {
            order
                .iter()
                .copied()
                .filter(|&index| has(index, amount))
                .collect()
        });
        let best = order
            .first()
            .map_or(0, |&index| supplies[index].0.surplus());
        let (spare_surplus, mut sacrifices) = (if exact { best } else { best.max(0) }, [None; 256]);
        sacrifices[0] = Some(0);
        let kinds: FxHashSet<_> = supplies
            .iter()
            .map(|(supply, _)| (supply.kinds(), spare_surplus - supply.surplus()))
            .collect();
        for needed in 1..256 {
            let helpful = kinds.iter().filter(|(kinds, _)| kinds & needed != 0);
            sacrifices[needed] = helpful
                .filter_map(|(kinds, loss)| Some(loss + sacrifices[needed & !kinds]?))
                .min();
        }
        Self {
            reach: Reach::new(supplies.iter().map(|(supply, _)| supply)),
            supplies,
            sources,
            spare_surplus,
            sacrifices,
            exact,
            impossible: FxHashSet::default(),
        }
    }

    /// The positions of supplies that meet `need` with `cards` cards, if any do.
    pub(crate) fn solve(
        &mut self,
        need: Supply,
        cards: i16,
        budget: &mut Budget,
    ) -> Result<Option<Vec<usize>>, Exhausted> {
        let mut chosen = Vec::new();
        Ok((self.search(need, cards, &mut chosen, budget)? == Outcome::Met).then_some(chosen))
    }

    /// The greatest surplus of `cards` cards of which some supply each amount needed.
    fn most_surplus(&self, need: &Supply, cards: i16) -> Option<i16> {
        Some(cards * self.spare_surplus - self.sacrifices[need.kinds()]?)
    }

    /// What is left of `need` after a supply, if the supply fits.
    pub(crate) fn after(&self, need: &Supply, supply: &Supply) -> Option<Supply> {
        let less = |needed: i16, given: i16| {
            if self.exact {
                needed - given
            } else {
                (needed - given).max(0)
            }
        };
        let abilities =
            std::array::from_fn(|index| less(need.abilities[index], supply.abilities[index]));
        let left = Supply {
            points: need.points.zip(supply.points, less),
            abilities,
            cost: need.cost - supply.cost,
        };
        (left.cost >= 0 && left.amounts().iter().all(|&amount| amount >= 0)).then_some(left)
    }

    fn is_within_reach(&self, need: &Supply, cards: i16) -> bool {
        self.most_surplus(need, cards)
            .is_some_and(|most| need.surplus() <= most)
            && self.reach.allows(need, cards)
    }

    /// For each stat, the most that `cards` cards could give beyond a need that they meet, or `None`
    /// if they surely cannot meet it.
    pub(crate) fn slack(&self, need: &Supply, cards: i16) -> Option<Points> {
        let in_all = self.most_surplus(need, cards)? - need.surplus();
        let by_stat = self.reach.slack(need, cards).filter(|_| in_all >= 0)?;
        Some(Points(by_stat.0.map(|points| points.min(in_all))))
    }

    fn search(
        &mut self,
        need: Supply,
        cards: i16,
        chosen: &mut Vec<usize>,
        budget: &mut Budget,
    ) -> Result<Outcome, Exhausted> {
        let scarcest = need.amounts().iter().position(|&needed| needed > 0);
        if scarcest.is_none() && (!self.exact || (cards, need.cost) == (0, 0)) {
            return Ok(Outcome::Met);
        }
        if cards == 0
            || !self.is_within_reach(&need, cards)
            || self.impossible.contains(&(need, cards))
        {
            return Ok(Outcome::Impossible);
        }
        let sources = scarcest.unwrap_or(8);
        let mut outcome = Outcome::Impossible;
        let least_surplus = need.surplus() - (cards - 1) * self.spare_surplus;
        budget.spend(300)?;
        for position in 0..self.sources[sources].len() {
            let index = self.sources[sources][position];
            let (supply, copies) = self.supplies[index];
            if supply.surplus() < least_surplus {
                break;
            }
            budget.spend(20)?;
            let Some(left) = self.after(&need, &supply) else {
                continue;
            };
            if copies == 0 {
                outcome = Outcome::OutOfCopies;
                continue;
            }
            self.supplies[index].1 -= 1;
            let result = self.search(left, cards - 1, chosen, budget);
            self.supplies[index].1 += 1;
            match result? {
                Outcome::Met => {
                    chosen.push(index);
                    return Ok(Outcome::Met);
                }
                Outcome::OutOfCopies => outcome = Outcome::OutOfCopies,
                Outcome::Impossible => {}
            }
        }
        if outcome == Outcome::Impossible {
            self.impossible.insert((need, cards));
        }
        Ok(outcome)
    }
}
