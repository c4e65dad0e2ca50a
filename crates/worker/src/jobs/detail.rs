//! The panels that open on demand on the Odds page.

use leekodds_core::Chance;
use serde::{Deserialize, Serialize};

use crate::Job;
use crate::messages::{CriticalsJob, ExplainJob, Explanation, SweepJob};
use crate::tasks::{CriticalsTask, ExplainTask, Method, Readings, SweepTask, Task};

/// The kill odds of each combo, or `None` where they are too large.
pub type Kills = Vec<Option<Chance>>;

fn chances(exact: Readings) -> Kills {
    exact.into_iter().map(|kill| Some(kill?.chance)).collect()
}

/// Kill odds at evenly spaced values of a stat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    /// The scenario's own value, which is among them.
    pub current: i32,
    /// The first value.
    pub first: i32,
    /// The distance between values.
    pub step: i32,
    /// The odds at each.
    pub odds: Vec<Kills>,
}

impl Job for SweepJob {
    const NAME: &str = "sweep";
    type Output = Sweep;

    fn run(&self, _: &mut dyn FnMut(&Sweep)) -> Sweep {
        let Ok(task) = SweepTask::from_message(self) else {
            return Sweep::default();
        };
        let answer = task.answer(&Method::EXACT, &mut |_| {});
        Sweep {
            current: answer.current,
            first: answer.first,
            step: answer.step,
            odds: answer.odds.into_iter().map(chances).collect(),
        }
    }
}

impl Job for CriticalsJob {
    const NAME: &str = "criticals";
    /// Each rule's JSON with its odds: `null` for the game's, then PRD, pity and a bag.
    type Output = Vec<(String, Kills)>;

    fn run(&self, _: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        let rules = CriticalsTask::from_message(self).map(|task| task.answer(&Method::EXACT));
        let rules = rules.into_iter().flatten();
        rules.map(|it| (it.json, chances(it.kills))).collect()
    }
}

impl Job for ExplainJob {
    const NAME: &str = "explain";
    type Output = Explanation;

    fn run(&self, _: &mut dyn FnMut(&Explanation)) -> Explanation {
        super::run::<ExplainTask>(self, &mut |_| {}).unwrap_or_default()
    }
}
