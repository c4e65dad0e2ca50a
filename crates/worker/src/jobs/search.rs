//! The three searches. Each reports its best so far.

use leekodds_core::Budget;
use leekodds_game::Scenario;
use leekodds_search::{
    Best, Build, BuildOptions, KillTable, Options, SearchError, best_build, best_combos, kill_table,
};
use serde::{Deserialize, Serialize};

use crate::Job;

const BUDGET: Budget = Budget::millis(20_000);

/// The best combos for a scenario with its `search`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestJob(pub String);

/// The kill table for a scenario with its `search`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableJob(pub String);

/// The best build for a scenario with its `build`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildJob(pub String);

fn read(document: &str) -> Result<(Scenario, Options), SearchError> {
    let json = super::parse(document);
    Scenario::read(&json)
        .and_then(|scenario| Ok((scenario, Options::read(&json)?)))
        .map_err(|_| SearchError::GaveUp)
}

impl Job for BestJob {
    const NAME: &str = "best";
    type Output = Result<Best, SearchError>;

    fn run(&self, progress: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        let (scenario, options) = read(&self.0)?;
        best_combos(&scenario, &options, BUDGET, &mut |best| {
            if !best.combos.is_empty() {
                progress(&Ok(best.clone()));
            }
        })
    }
}

impl Job for TableJob {
    const NAME: &str = "table";
    type Output = Result<KillTable, SearchError>;

    fn run(&self, progress: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        let (scenario, options) = read(&self.0)?;
        kill_table(&scenario, &options, BUDGET, &mut |table| {
            progress(&Ok(table.clone()));
        })
    }
}

impl Job for BuildJob {
    const NAME: &str = "build";
    type Output = Result<Build, SearchError>;

    fn run(&self, progress: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        let (scenario, _) = read(&self.0)?;
        let options = BuildOptions::read(&super::parse(&self.0), &scenario)
            .map_err(|_| SearchError::GaveUp)?;
        best_build(&scenario, &options, BUDGET, &mut |build| {
            progress(&Ok(build.clone()));
        })
    }
}
