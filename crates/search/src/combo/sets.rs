//! Good sets of uses quickly, then every set whose ceiling is high enough.

use leekodds_core::Exhausted;
use rustc_hash::FxHashSet;

use super::ceiling::{Ceilings, Yield};
use super::{Contest, Search, Uses};

/// The sets kept for each number of TP while looking for good ones.
const BEAM: usize = 6;

/// A set being built, in ascending order.
#[derive(Clone, Default)]
pub(super) struct Partial {
    pub(super) set: Uses,
    /// The least TP that any order spends.
    pub(super) spent: i64,
    /// The most TP that its buffs give back.
    regained: i64,
}

/// A member that only adds to the figure, and the best yields per TP from it on.
struct Plain {
    position: u16,
    yields: Yield,
    best_rates: Yield,
}

impl<C: Contest> Search<'_, C> {
    fn with(&self, partial: &Partial, position: u16) -> Option<Partial> {
        let pool = self.pool;
        let spent = partial.spent + pool.added_cost(&partial.set, position);
        let regained = partial.regained + pool.member(position).most_tp;
        if spent - regained > pool.tp || !pool.has_room(&partial.set, position) {
            return None;
        }
        let mut set = partial.set.clone();
        set.insert(set.partition_point(|&other| other <= position), position);
        Some(Partial {
            set,
            spent,
            regained,
        })
    }

    /// A beam search: for each number of TP, the few safe sets with the highest estimates, best first.
    pub(super) fn good_sets(&mut self) -> Result<Vec<Vec<(Partial, Yield)>>, Exhausted> {
        let (members, estimates) = (
            0..self.pool.members.len() as u16,
            Ceilings::typical(self.pool),
        );
        // TP buffs that pay for themselves start sets; added later, they would move a set backwards.
        let mut all_buffs = Partial::default();
        for position in members.clone() {
            let pays = self.pool.member(position).most_tp > self.pool.added_cost(&[], position);
            all_buffs = self
                .with(&all_buffs, position)
                .filter(|_| pays)
                .unwrap_or(all_buffs);
        }
        let mut layers: Vec<Vec<(Partial, Yield)>> = vec![Vec::new(); all_buffs.spent as usize + 1];
        layers[0].push(Default::default());
        layers[all_buffs.spent as usize].push((all_buffs, Yield::default()));

        let mut seen = FxHashSet::default();
        let mut spent = 0;
        while spent < layers.len() {
            for index in 0..BEAM {
                let Some((partial, _)) = layers[spent].get(index).cloned() else {
                    break;
                };
                for position in members.clone() {
                    let Some(next) = self
                        .with(&partial, position)
                        .filter(|next| seen.insert(next.set.clone()))
                    else {
                        continue;
                    };
                    self.budget.spend(1_500)?;
                    let (total, layer) =
                        (estimates.total(&next.set, self.budget), next.spent as usize);
                    layers.resize(layers.len().max(layer + 1), Vec::new());
                    let place =
                        layers[layer].partition_point(|(_, other)| other.mean >= total.mean);
                    if place < BEAM && !estimates.may_kill_caster(&next.set) {
                        layers[layer].insert(place, (next, total));
                        layers[layer].truncate(BEAM);
                    }
                }
            }
            spent += 1;
        }
        Ok(layers)
    }

    /// Offers every set that holds `partial` and otherwise only members from `first` on.
    pub(super) fn every_set(&mut self, partial: &Partial, first: usize) -> Result<(), Exhausted> {
        self.budget.spend(2_000 + 100 * self.pool.members.len())?;
        if partial.spent > self.contest.bar().most_tp {
            return Ok(());
        }
        let case = self.ceilings.best_case(&partial.set);
        let plain = |position| Plain {
            position,
            yields: self.ceilings.yield_of(position, &case, self.budget),
            best_rates: Yield::default(),
        };
        let mut plains: Vec<Plain> = (self.pool.first_plain as u16..self.pool.members.len() as u16)
            .map(plain)
            .collect();
        let cost = |plain: &Plain| f64::from(self.pool.member(plain.position).item.cost).max(1e-9);
        plains.sort_by(|a, b| (b.yields.mean / cost(b)).total_cmp(&(a.yields.mean / cost(a))));
        let mut best = Yield::default();
        for plain in plains.iter_mut().rev() {
            let (Yield { mean, tilted, max }, cost) = (plain.yields, cost(plain));
            best = Yield {
                mean: best.mean.max(mean / cost),
                tilted: best.tilted.max(tilted / cost),
                max: best.max.max(max / cost),
            };
            plain.best_rates = best;
        }
        let total = self.ceilings.total(&partial.set, self.budget);
        self.fill(partial, total, &plains)?;

        for position in first..self.pool.first_plain {
            if let Some(next) = self.with(partial, position as u16) {
                self.every_set(&next, position)?;
            }
        }
        Ok(())
    }

    /// Offers `partial`, and all that some of `plains` can make of it, as a knapsack.
    fn fill(&mut self, partial: &Partial, total: Yield, plains: &[Plain]) -> Result<(), Exhausted> {
        self.budget.spend(150)?;
        self.offer(partial, total)?;
        for (index, plain) in plains.iter().enumerate() {
            let most_tp = self.contest.bar().most_tp;
            // Free uses still fit when no TP are left.
            let left =
                ((self.pool.tp + partial.regained).min(most_tp) - partial.spent) as f64 + 1e-6;
            let Yield { mean, tilted, max } = plain.best_rates;
            if !self.may_clear_bar(
                total
                    + Yield {
                        mean: mean * left,
                        tilted: tilted * left,
                        max: max * left,
                    },
                partial.spent,
            ) {
                break;
            }
            if let Some(next) = self
                .with(partial, plain.position)
                .filter(|next| next.spent <= most_tp)
            {
                self.fill(&next, total + plain.yields, &plains[index..])?;
            }
        }
        Ok(())
    }
}
