//! The three searches. Each reports its best so far.

use leekodds_search::{Best, Build, KillTable, SearchError};
use serde::{Deserialize, Serialize};

use crate::Job;
use crate::tasks::{BestTask, BuildTask, TableTask};

/// The best combos for a scenario with its `search`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestJob(pub String);

/// The kill table for a scenario with its `search`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableJob(pub String);

/// The best build for a scenario with its `build`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildJob(pub String);

impl Job for BestJob {
    const NAME: &str = "best";
    type Output = Result<Best, SearchError>;

    fn run(&self, progress: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        super::run::<BestTask>(&self.0, progress).unwrap_or(Err(SearchError::GaveUp))
    }
}

impl Job for TableJob {
    const NAME: &str = "table";
    type Output = Result<KillTable, SearchError>;

    fn run(&self, progress: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        super::run::<TableTask>(&self.0, progress).unwrap_or(Err(SearchError::GaveUp))
    }
}

impl Job for BuildJob {
    const NAME: &str = "build";
    type Output = Result<Build, SearchError>;

    fn run(&self, progress: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        super::run::<BuildTask>(&self.0, progress).unwrap_or(Err(SearchError::GaveUp))
    }
}
