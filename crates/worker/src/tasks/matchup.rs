use leekodds_game::Scenario;
use leekodds_game::planning::Plan;
use leekodds_input::{Fault, Node, document};
use serde_json::Value;

/// Two leeks, and the plans to compare between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Matchup {
    /// Its own combo and turns stay empty.
    pub scenario: Scenario,
    /// One to four.
    pub plans: Vec<Plan>,
}

impl Matchup {
    /// Reads a scenario, with any plans under `compare`.
    ///
    /// # Errors
    /// As [`Scenario::read`].
    pub fn read(json: &Value) -> Result<Self, Fault> {
        let mut scenario = Scenario::read(json)?;
        let mut plans = vec![Plan::take_from(&mut scenario)];
        plans.extend(Plan::read_compared(Node::root(json), &scenario.data)?);
        Ok(Self { scenario, plans })
    }

    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        Self::read(&document(text)?)
    }

    /// Whether any plan is more than a combo. All are then judged turn by turn.
    pub fn is_duel(&self) -> bool {
        self.plans.iter().any(Plan::is_duel)
    }

    /// The JSON that reads back as this.
    pub fn to_json(&self) -> Value {
        let Some((first, others)) = self.plans.split_first() else {
            return self.scenario.to_json();
        };
        let mut json = first.played_by(&self.scenario).to_json();
        if !others.is_empty() {
            json["compare"] = others.iter().map(Plan::to_json).collect();
        }
        if self.least_version() > 1 {
            json["version"] = self.least_version().into();
        }
        json
    }

    /// The first version of the format that can hold it.
    pub fn least_version(&self) -> u32 {
        let plans = self.plans.iter().map(Plan::least_version);
        plans.fold(self.scenario.least_version(), u32::max)
    }

    /// A scenario for each plan.
    pub(super) fn scenarios(&self) -> Vec<Scenario> {
        let play = if self.is_duel() {
            Plan::as_duel
        } else {
            Plan::played_by
        };
        let plans = self.plans.iter();
        plans.map(|plan| play(plan, &self.scenario)).collect()
    }
}
