//! The three searches. Each reports its best so far.

use leekodds_core::Budget;
use leekodds_game::Scenario;
use leekodds_input::{Fault, document};
use leekodds_search::{
    Best, Build, BuildOptions, KillTable, Options, SearchError, best_build, best_combos, kill_table,
};

use super::task::{Progress, Task};

const BUDGET: Budget = Budget::millis(20_000);

/// The best combos.
#[derive(Clone, Debug, PartialEq)]
pub struct BestTask {
    /// The leeks.
    pub scenario: Scenario,
    /// How combos are ranked.
    pub options: Options,
}

/// The best combo for every life of the target, which takes the same input.
#[derive(Clone, Debug, PartialEq)]
pub struct TableTask(pub BestTask);

/// The best build.
#[derive(Clone, Debug, PartialEq)]
pub struct BuildTask {
    /// The leeks.
    pub scenario: Scenario,
    /// What the build must meet, and may use.
    pub options: BuildOptions,
}

impl Task for BestTask {
    const NAME: &str = "best";
    type Message = String;
    type Output = Result<Best, SearchError>;

    fn to_message(&self) -> String {
        let mut json = self.scenario.to_json();
        json["search"] = self.options.to_json();
        json.to_string()
    }

    fn from_message(text: &String) -> Result<Self, Fault> {
        let json = document(text)?;
        Ok(Self {
            scenario: Scenario::read(&json)?,
            options: Options::read(&json)?,
        })
    }

    fn run(&self, progress: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let mut report = |best: &Best| {
            if !best.combos.is_empty() {
                progress(&Ok(best.clone()));
            }
        };
        Ok(best_combos(
            &self.scenario,
            &self.options,
            BUDGET,
            &mut report,
        ))
    }
}

impl Task for TableTask {
    const NAME: &str = "table";
    type Message = String;
    type Output = Result<KillTable, SearchError>;

    fn to_message(&self) -> String {
        self.0.to_message()
    }

    fn from_message(text: &String) -> Result<Self, Fault> {
        BestTask::from_message(text).map(Self)
    }

    fn run(&self, progress: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let BestTask { scenario, options } = &self.0;
        let mut report = |table: &KillTable| progress(&Ok(table.clone()));
        Ok(kill_table(scenario, options, BUDGET, &mut report))
    }
}

impl Task for BuildTask {
    const NAME: &str = "build";
    type Message = String;
    type Output = Result<Build, SearchError>;

    fn to_message(&self) -> String {
        let mut json = self.scenario.to_json();
        json["build"] = self.options.to_json();
        json.to_string()
    }

    fn from_message(text: &String) -> Result<Self, Fault> {
        let json = document(text)?;
        let scenario = Scenario::read(&json)?;
        let options = BuildOptions::read(&json, &scenario)?;
        Ok(Self { scenario, options })
    }

    fn run(&self, progress: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let mut report = |build: &Build| progress(&Ok(build.clone()));
        Ok(best_build(
            &self.scenario,
            &self.options,
            BUDGET,
            &mut report,
        ))
    }
}
