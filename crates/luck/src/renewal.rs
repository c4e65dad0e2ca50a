//! Where every success starts the rule afresh, waits are independent and simply add up. That costs
//! far less than following each state.

use leekodds_core::{Budget, Discrete, Exhausted, Weights};

use crate::chain::{Chain, FRESH};
use crate::wait_table::WaitTable;

/// The chance that a wait takes each number of draws, from none.
pub(crate) struct Renewal {
    /// From the run's start to its first success.
    first: Vec<f64>,
    /// From each success to the next.
    later: Vec<f64>,
}

impl Chain {
    /// A renewal needs the whole of a wait. If that is too long, a few draws can still be counted
    /// one by one, so the attempt is not charged.
    pub(crate) fn affordable_renewal(&self, budget: &mut Budget) -> Option<Renewal> {
        let mut attempt = budget.clone();
        let renewal = self.renewal(&mut attempt).ok()?;
        *budget = attempt;
        renewal
    }

    /// `None` unless each success leads to the fresh state and the wait for one has an end.
    fn renewal(&self, budget: &mut Budget) -> Result<Option<Renewal>, Exhausted> {
        let renews = self
            .edges()
            .iter()
            .all(|edge| edge.is_miss() || (edge.successes, edge.to) == (1, FRESH));
        if !renews {
            return Ok(None);
        }
        let Some(first) = self.one_wait(self.start, budget)? else {
            return Ok(None);
        };
        let later = if self.start == FRESH {
            Some(first.clone())
        } else {
            self.one_wait(FRESH, budget)?
        };
        Ok(later.map(|later| Renewal { first, later }))
    }

    /// The wait for a success from a state, unless misses can go on for ever.
    fn one_wait(&self, from: usize, budget: &mut Budget) -> Result<Option<Vec<f64>>, Exhausted> {
        let mut wait = vec![0.0];
        // The states that misses alone lead to, each with its chance, now and after one more draw.
        let mut dry = vec![(from, 1.0)];
        let mut next: Vec<(usize, f64)> = Vec::new();
        // Each state's place in `next`, if it has one there.
        let mut places = vec![0; self.len()];
        // A run of misses that is longer than this has met a state twice.
        for _ in 0..self.len() {
            budget.spend(10 * dry.len())?;
            let mut ending = 0.0;
            for (state, mass) in dry.drain(..) {
                for edge in self.from(state) {
                    match next.get_mut(places[edge.to]) {
                        _ if !edge.is_miss() => ending += mass * edge.chance,
                        Some((known, sum)) if *known == edge.to => *sum += mass * edge.chance,
                        _ => {
                            places[edge.to] = next.len();
                            next.push((edge.to, mass * edge.chance));
                        }
                    }
                }
            }
            wait.push(ending);
            if next.is_empty() {
                return Ok(Some(wait));
            }
            std::mem::swap(&mut dry, &mut next);
        }
        Ok(None)
    }
}

impl Renewal {
    /// The wait that follows this many successes.
    fn after(&self, successes: usize) -> &[f64] {
        if successes == 0 {
            &self.first
        } else {
            &self.later
        }
    }

    pub(crate) fn wait_table(
        &self,
        successes: usize,
        draws: usize,
        budget: &mut Budget,
    ) -> Result<WaitTable, Exhausted> {
        let mut total = vec![1.0];
        let mut beyond = 0.0;
        for so_far in 0..successes {
            beyond += add_wait(&mut total, self.after(so_far), draws, budget)?;
            // Each sum sheds its share of a negligible tail, which keeps the next one short. A table
            // that is cut short must keep every draw that was asked for.
            let share = WaitTable::NEGLIGIBLE / successes as f64;
            let mut spare = if beyond < WaitTable::NEGLIGIBLE {
                share
            } else {
                0.0
            };
            while let Some(last) = total.pop_if(|last| *last < spare) {
                spare -= last;
                beyond += last;
            }
        }
        Ok(WaitTable {
            ends: total.into_iter().skip(1).collect(),
            beyond,
        })
    }

    /// The successes in `draws` draws, without an upper tail below 1e-30.
    pub(crate) fn count(&self, draws: usize, budget: &mut Budget) -> Result<Discrete, Exhausted> {
        let mut total = vec![1.0];
        let mut weights = Weights::default();
        for so_far in 0.. {
            // The count stops here if the next success comes too late.
            weights.add(
                so_far as i64,
                add_wait(&mut total, self.after(so_far), draws, budget)?,
            );
            if total.iter().sum::<f64>() <= 1e-30 {
                break;
            }
        }
        Ok(Discrete::from_weights(weights).expect("draws keep the mass"))
    }
}

/// Adds a wait to a total, and takes out and gives the chance that the sum passes `draws`.
fn add_wait(
    total: &mut Vec<f64>,
    wait: &[f64],
    draws: usize,
    budget: &mut Budget,
) -> Result<f64, Exhausted> {
    budget.spend(50 + wait.len() + total.len() * (4 + wait.len() / 3))?;
    let mut sum = vec![0.0; total.len() + wait.len()];
    for (start, chance) in total
        .iter()
        .enumerate()
        .filter(|(_, chance)| **chance > 0.0)
    {
        sum[start..]
            .iter_mut()
            .zip(wait)
            .for_each(|(sum, p)| *sum += p * chance);
    }
    let beyond = sum.drain(sum.len().min(draws + 1)..).sum();
    *total = sum;
    Ok(beyond)
}
