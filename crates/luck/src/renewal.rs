//! Where every success starts the rule afresh, waits are independent and simply add up. That costs
//! far less than following each state.

use leekodds_core::{Budget, Discrete, Exhausted, Weights};

use crate::chain::{Chain, FRESH};
use crate::counting::WaitTable;

/// The chance that a wait takes each number of draws from none: the first wait, and every later one.
pub(crate) struct Renewal([Vec<f64>; 2]);

impl Chain {
    /// `None` unless each success leads to the fresh state and the wait for one has an end.
    pub(crate) fn renewal(&self, budget: &mut Budget) -> Result<Option<Renewal>, Exhausted> {
        let renews = self
            .edges()
            .iter()
            .all(|edge| edge.is_miss() || (edge.successes, edge.to) == (1, FRESH));
        let Some(first) = renews.then(|| self.one_wait(self.start, budget)).transpose()?.flatten()
        else {
            return Ok(None);
        };
        Ok(self.one_wait(FRESH, budget)?.map(|later| Renewal([first, later])))
    }

    fn one_wait(&self, from: usize, budget: &mut Budget) -> Result<Option<Vec<f64>>, Exhausted> {
        let (mut wait, mut dry) = (vec![0.0], vec![(from, 1.0)]);
        // A run of misses that is longer than this has met a state twice.
        for _ in 0..self.len() {
            let (mut ending, mut next) = (0.0, Vec::<(usize, f64)>::new());
            budget.spend(30 * dry.len() * dry.len())?;
            for (mass, edge) in dry.iter().flat_map(|&(state, mass)| {
                self.from(state).iter().map(move |edge| (mass * edge.chance, edge))
            }) {
                match next.iter_mut().find(|(state, _)| *state == edge.to) {
                    _ if !edge.is_miss() => ending += mass,
                    Some((_, known)) => *known += mass,
                    None => next.push((edge.to, mass)),
                }
            }
            wait.push(ending);
            dry = next;
            if dry.is_empty() {
                return Ok(Some(wait));
            }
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
            let mut spare = if beyond < WaitTable::NEGLIGIBLE { share } else { 0.0 };
            while let Some(last) = total.pop_if(|last| *last < spare) {
                (spare, beyond) = (spare - last, beyond + last);
            }
        }
        Ok(WaitTable { ends: total.into_iter().skip(1).collect(), beyond })
    }

    /// The successes in `draws` draws, without an upper tail below 1e-30.
    pub(crate) fn count(&self, draws: usize, budget: &mut Budget) -> Result<Discrete, Exhausted> {
        let (mut total, mut weights) = (vec![1.0], Weights::default());
        for so_far in 0.. {
            // The count stops here if the next success comes too late.
            weights.add(so_far as i64, add_wait(&mut total, self.after(so_far), draws, budget)?);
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
    for (start, chance) in total.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
        sum[start..].iter_mut().zip(wait).for_each(|(sum, p)| *sum += p * chance);
    }
    let beyond = sum.drain(sum.len().min(draws + 1)..).sum();
    *total = sum;
    Ok(beyond)
}
