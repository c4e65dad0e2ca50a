//! Where every success starts the rule afresh, waits are independent and simply add up. That costs
//! far less than following each state.

use leekodds_core::{Budget, Discrete, Exhausted, Weights};

use crate::chain::{Chain, FRESH};
use crate::counting::WaitTable;

/// The chance that a wait takes each number of draws from none: the first wait, and every later one.
pub(crate) struct Renewal([Vec<f64>; 2]);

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
    pub(crate) fn renewal(&self, budget: &mut Budget) -> Result<Option<Renewal>, Exhausted> {
        let renews = self
            .edges()
            .iter()
            .all(|edge| edge.is_miss() || (edge.successes, edge.to) == (1, FRESH));
        let Some(first) = renews
            .then(|| self.one_wait(self.start, budget))
            .transpose()?
            .flatten()
        else {
            return Ok(None);
        };
        let later = if self.start == FRESH {
            Some(first.clone())
        } else {
            self.one_wait(FRESH, budget)?
        };
        Ok(later.map(|later| Renewal([first, later])))
    }

    fn one_wait(&self, from: usize, budget: &mut Budget) -> Result<Option<Vec<f64>>, Exhausted> {
        let (mut wait, mut dry) = (vec![0.0], vec![(from, 1.0)]);
        // Each state's place in the next list of dry states, if it has one there.
        let (mut next, mut places) = (Vec::<(usize, f64)>::new(), vec![0; self.len()]);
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
        &self.0[successes.min(1)]
    }

    pub(crate) fn wait_table(
        &self,
        successes: usize,
        draws: usize,
        budget: &mut Budget,
    ) -> Result<WaitTable, Exhausted> {
        let (mut total, mut beyond) = (vec![1.0], 0.0);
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
                (spare, beyond) = (spare - last, beyond + last);
            }
        }
        Ok(WaitTable {
            ends: total.into_iter().skip(1).collect(),
            beyond,
        })
    }

    /// The successes in `draws` draws, without an upper tail below 1e-30.
    pub(crate) fn count(&self, draws: usize, budget: &mut Budget) -> Result<Discrete, Exhausted> {
        let (mut total, mut weights) = (vec![1.0], Weights::default());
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
