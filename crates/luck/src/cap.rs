use std::sync::LazyLock;

use leekodds_core::{Budget, Exhausted};
use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Fault, Node};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::chain::Chain;
use crate::model::Values;
use crate::{Machine, Model, Parameter, limits};

/// Independent draws by all players, until a server has given out its wins for the period.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ServerCap {
    /// The chance of each draw until then.
    pub p: f64,
    /// The wins allowed in a period.
    pub wins: u32,
    /// The draws made in one.
    pub draws: u32,
}

/// The chance to win at evenly spaced draws of a period.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CapSamples {
    /// The distance between those draws.
    pub every: u32,
    /// The chance at each from the first draw, until the period ends or next to no chance is left.
    pub chances: Vec<f64>,
    /// The chance at the period's last draw.
    pub last: f64,
}

static CAP: LazyLock<Fields<ServerCap>> = LazyLock::new(Fields::default);

impl Form for ServerCap {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        vec![
            field!(p: |chance| chance.number(0.0..=1.0)).required(),
            field!(wins: |count| count.whole(1..=limits::MAX_SUCCESSES)).required(),
            field!(draws: |count| count.whole(1..=Self::MAX_DRAWS)).required(),
        ]
    }
}

impl ServerCap {
    /// The most draws in a period.
    pub const MAX_DRAWS: u32 = 1_000_000_000;
    const SAMPLES: u32 = 1_000;
    /// An exponential, a logarithm and a division.
    const STEPS_PER_TERM: usize = 20;

    pub(crate) fn read(node: Node<'_>) -> Result<Self, Fault> {
        CAP.read(Self::default(), node, &())
    }

    pub(crate) fn to_json(self) -> Value {
        CAP.write(&self).into()
    }

    pub(crate) fn is_long(&self) -> bool {
        self.draws > limits::MAX_DRAWS
    }

    pub(crate) fn samples(&self, budget: &mut Budget) -> Result<CapSamples, Exhausted> {
        budget.spend(Self::SAMPLES as usize * self.wins as usize * Self::STEPS_PER_TERM)?;
        // Twelve deviations past the average wait, the cap is all but sure to be reached.
        let wins = f64::from(self.wins);
        let reach = ((wins + 12.0 * wins.sqrt() + 20.0) / self.p).min(self.draws.into()) as u32;
        let every = reach.div_ceil(Self::SAMPLES);
        let before = (0..reach).step_by(every as usize);
        Ok(CapSamples {
            every,
            chances: before.map(|before| self.chance_after(before)).collect(),
            last: self.chance_after(self.draws - 1),
        })
    }

    /// `p` times the binomial chance of fewer wins than the cap in `draws`. The terms go by their
    /// logarithms, since the first may underflow where later ones count.
    fn chance_after(&self, draws: u32) -> f64 {
        if draws < self.wins || self.p == 1.0 {
            return if draws < self.wins { self.p } else { 0.0 };
        }
        let odds = self.p / (1.0 - self.p);
        let mut term = f64::from(draws) * (-self.p).ln_1p();
        let mut fewer = 0.0;
        for wins in 0..self.wins {
            fewer += term.exp();
            term += (odds * f64::from(draws - wins) / f64::from(wins + 1)).ln();
        }
        self.p * fewer.min(1.0)
    }

    /// The chance that each draw of the period wins: `p`, unless the cap has been reached.
    pub(crate) fn chances(&self, budget: &mut Budget) -> Result<Vec<f64>, Exhausted> {
        let mut values = Values::default();
        values.0[Parameter::P as usize] = self.p;
        let chain = Chain::explore(
            &Machine {
                model: Model::Independent,
                values,
                featured: None,
            },
            budget,
        )?;
        let draws = self.draws as usize;
        let reached = chain
            .wait_table(self.wins as usize, draws - 1, budget)?
            .over_by();
        Ok((0..draws)
            .map(|before| {
                reached
                    .get(before)
                    .map_or(0.0, |&reached| self.p * (!reached).value())
            })
            .collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_agree_with_the_draw_by_draw_table() {
        for (p, wins, draws) in [
            (0.01, 5, 5_000),
            (0.5, 900, 2_500),
            (1.0, 3, 9),
            (0.0, 1, 4),
        ] {
            let cap = ServerCap { p, wins, draws };
            let table = cap.chances(&mut Budget::millis(1_000)).unwrap();
            let samples = cap.samples(&mut Budget::millis(1_000)).unwrap();
            let listed = table.iter().step_by(samples.every as usize);
            let pairs = listed.zip(&samples.chances);
            for (listed, sampled) in pairs.chain([(&table[table.len() - 1], &samples.last)]) {
                assert!((listed - sampled).abs() < 1e-10, "{cap:?}");
            }
        }
    }

    #[test]
    fn thirty_million_draws_follow_poisson() {
        let cap = ServerCap {
            p: 1e-7,
            wins: 2,
            draws: 30_000_000,
        };
        let poisson = (1.0 + 3.0) * (-3.0_f64).exp();
        let samples = cap.samples(&mut Budget::millis(1)).unwrap();
        assert!((samples.last / cap.p - poisson).abs() < 1e-6);
    }
}
