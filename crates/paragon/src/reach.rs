//! The most points that some cards can give, in each set of stats together.
//!
//! # Why it is sound
//!
//! A deck that meets a need gives at least the need's sum over any set of stats. The table has the
//! greatest such sum of any deck, by a knapsack over the number of cards and their cost.

use crate::Points;
use crate::cover::Supply;
use crate::deck::{DECK_CARDS, DECK_COST};

/// A sum for each set of the five stats, whose bits are its index.
type Sums = [i16; 32];

fn sums(points: Points) -> Sums {
    let mut sums = [0; 32];
    for set in 1..32_usize {
        let lowest = set.trailing_zeros() as usize;
        sums[set] = sums[set & (set - 1)] + points.0[lowest];
    }
    sums
}

fn raise(most: &mut Sums, other: Sums) {
    *most = std::array::from_fn(|set| most[set].max(other[set]));
}

const COSTS: usize = DECK_COST as usize + 1;

/// By the most cards, then by the most cost.
pub(crate) struct Reach(Vec<[Sums; COSTS]>);

impl Reach {
    pub(crate) fn new<'a>(supplies: impl Iterator<Item = &'a Supply>) -> Self {
        let mut by_cost = [None; COSTS];
        for supply in supplies {
            if let Some(best) = by_cost.get_mut(supply.cost as usize) {
                raise(best.get_or_insert([0; 32]), sums(supply.points));
            }
        }
        let mut table = vec![[[0; 32]; COSTS]];
        for cards in 0..DECK_CARDS as usize {
            let mut next = table[cards];
            for (cost, card) in by_cost.iter().enumerate() {
                let Some(card) = card else { continue };
                for (most, fewer) in next[cost..].iter_mut().zip(&table[cards]) {
                    raise(most, std::array::from_fn(|set| fewer[set] + card[set]));
                }
            }
            table.push(next);
        }
        Self(table)
    }

    /// For each stat, the most that `cards` cards could give beyond a need that they meet, or `None`
    /// if they cannot meet it.
    pub(crate) fn slack(&self, need: &Supply, cards: i16) -> Option<Points> {
        let spare = self.spare(need, cards);
        let least = |stat: usize| {
            let sets = (1..32).filter(|set| set >> stat & 1 == 1);
            sets.map(|set| spare[set]).fold(i16::MAX, i16::min)
        };
        self.allows(need, cards)
            .then(|| Points(std::array::from_fn(least)))
    }

    /// Whether `cards` cards may meet a need. If not, they cannot.
    pub(crate) fn allows(&self, need: &Supply, cards: i16) -> bool {
        self.spare(need, cards).into_iter().fold(0, i16::min) == 0
    }

    fn spare(&self, need: &Supply, cards: i16) -> Sums {
        let most = &self.0[cards as usize][need.cost as usize];
        let needed = sums(need.points);
        std::array::from_fn(|set| most[set] - needed[set])
    }
}
