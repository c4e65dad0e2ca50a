//! The most that some cards can give, in a weighted sum of their amounts.
//!
//! # Why it is sound
//!
//! A knapsack over the number of cards and their cost has the greatest sum of any deck, in integers.
//! A deck that meets a need has at least the need's sum if no weight is negative, and under any
//! weights if it meets the need exactly.

use leekodds_core::{Budget, Exhausted};

use crate::supply::{Amounts, DECK_COST, Fit, Supply};

const COSTS: usize = DECK_COST as usize + 1;
/// Far below the sum of any deck, with room to add one.
const NO_DECK: i32 = i32::MIN / 4;

pub(crate) struct Reach {
    pub(crate) weights: Amounts,
    /// By the number of cards, then by their cost.
    most: Vec<[i32; COSTS]>,
}

fn dot(a: &Amounts, b: &Amounts) -> i32 {
    a.iter()
        .zip(b)
        .map(|(&a, &b)| i32::from(a) * i32::from(b))
        .sum()
}

impl Reach {
    /// The table for up to `cards` of the supplies.
    pub(crate) fn new(
        weights: Amounts,
        supplies: &[Supply],
        cards: i16,
        fit: Fit,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        budget.spend(400 * cards as usize + 4 * supplies.len())?;
        let mut by_cost = [None; COSTS];
        for supply in supplies {
            if let Some(best) = by_cost.get_mut(supply.cost as usize) {
                *best = Some(dot(&weights, &supply.amounts())).max(*best);
            }
        }
        // What a deck has from cards and cost that it leaves unused.
        let unused = match fit {
            Fit::AtLeast { .. } => 0,
            Fit::Exact => NO_DECK,
        };
        let mut most = vec![[unused; COSTS]; cards as usize + 1];
        most[0][0] = 0;
        for count in 1..most.len() {
            let fewer = most[count - 1];
            for (cost, card) in by_cost.into_iter().enumerate() {
                let Some(card) = card else { continue };
                for (best, rest) in most[count][cost..].iter_mut().zip(&fewer) {
                    *best = (rest + card).max(*best);
                }
            }
        }
        Ok(Self { weights, most })
    }

    /// How far the need's sum is below the most. If that is negative, `cards` cards cannot meet it.
    pub(crate) fn slack(&self, need: &Supply, cards: i16) -> i32 {
        self.most[cards as usize][need.cost as usize] - dot(&self.weights, &need.amounts())
    }
}
