//! One combo, step by step.

use leekodds_core::Budget;
use leekodds_game::{Figure, Horizon, Scenario};
use leekodds_input::{Fault, document};

use super::task::{Progress, Task};
use crate::messages::{ExplainJob, Explanation};

const ONE_FIGURE: Budget = Budget::millis(600);

/// One combo, step by step.
#[derive(Clone, Debug, PartialEq)]
pub struct ExplainTask {
    /// The leeks and the combo.
    pub scenario: Scenario,
    /// The poison that counts.
    pub horizon: Horizon,
}

/// The most values in a distribution that is worth sending to be drawn small.
const WIDEST: usize = 200_000;

impl Task for ExplainTask {
    const NAME: &str = "explain";
    type Message = ExplainJob;
    type Output = Explanation;

    fn to_message(&self) -> ExplainJob {
        ExplainJob {
            scenario: self.scenario.to_json().to_string(),
            horizon: self.horizon,
        }
    }

    fn from_message(job: &ExplainJob) -> Result<Self, Fault> {
        Ok(Self {
            scenario: Scenario::read(&document(&job.scenario)?)?,
            horizon: job.horizon,
        })
    }

    fn run(&self, _: Progress<'_, Explanation>) -> Result<Explanation, Fault> {
        let after = |steps: usize| {
            let mut start = self.scenario.clone();
            start.combo.truncate(steps);
            let fight = start.fight().ok()?;
            let law = fight.distribution(Figure::Damage(self.horizon), &mut ONE_FIGURE.clone());
            law.ok().filter(|law| law.pmf().len() <= WIDEST)
        };
        Ok(Explanation {
            steps: self.scenario.fight()?.breakdown(),
            growth: (1..=self.scenario.combo.len()).map_while(after).collect(),
        })
    }
}
