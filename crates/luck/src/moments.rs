//! The figures that need no table, and so hold for waits of any length.

use leekodds_core::{Budget, Exhausted};

use crate::chain::{Chain, Edge, FRESH};
use crate::elimination::Elimination;

pub(crate) struct Moments {
    pub(crate) mean: f64,
    pub(crate) sd: f64,
    pub(crate) worst: Option<u64>,
}

/// One figure for each state, with 0, 1 and 2 fewer successes still to come.
struct Levels([Vec<f64>; 3]);

impl Levels {
    fn new(states: usize) -> Self {
        Self(std::array::from_fn(|_| vec![0.0; states]))
    }

    /// Asks for one more success, starting every state's figure at `unknown`.
    fn raise(&mut self, unknown: f64) {
        self.0.rotate_right(1);
        self.0[0].fill(unknown);
    }

    fn after(&self, edge: &Edge) -> f64 {
        self.0[edge.successes][edge.to]
    }
}

impl Chain {
    /// Successes per draw in the limit: their ratio between two visits to the fresh state.
    pub(crate) fn long_run_rate(&self) -> f64 {
        let lap = Elimination::new(self, |edge| edge.to != FRESH);
        let successes = lap.totals(self.average(|edge| edge.successes as f64));
        successes[FRESH] / lap.totals(vec![1.0; self.len()])[FRESH]
    }

    /// The wait for `successes`, by conditioning on the next draw. The chain must be able to succeed.
    pub(crate) fn moments(
        &self,
        successes: u32,
        budget: &mut Budget,
    ) -> Result<Moments, Exhausted> {
        budget.spend(self.len().saturating_mul(successes as usize * 40))?;
        let dry_run = Elimination::new(self, Edge::is_miss);
        let order = self.postorder(Edge::is_miss);
        let [mut mean, mut variance, mut worst] = [(); 3].map(|()| Levels::new(self.len()));
        for _ in 0..successes {
            mean.raise(0.0);
            mean.0[0] = dry_run.totals(self.average(|edge| 1.0 + mean.after(edge)));

            variance.raise(0.0);
            let surprise = |edge: &Edge| 1.0 + mean.after(edge) - mean.0[0][edge.from];
            let spread = self.average(|edge| surprise(edge).powi(2) + variance.after(edge));
            variance.0[0] = dry_run.totals(spread);

            // A state that is met before its turn lies on a loop of misses.
            worst.raise(f64::INFINITY);
            for &state in &order {
                let draws = self.from(state).iter().map(|edge| 1.0 + worst.after(edge));
                worst.0[0][state] = draws.fold(0.0, f64::max);
            }
        }
        let [mean, variance, worst] = [mean, variance, worst].map(|levels| levels.0[0][self.start]);
        Ok(Moments {
            mean,
            sd: variance.sqrt(),
            worst: worst.is_finite().then_some(worst as u64),
        })
    }
}
