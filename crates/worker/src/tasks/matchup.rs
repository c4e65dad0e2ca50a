use leekodds_game::{Scenario, Step};
use leekodds_input::{Fault, Node, document};
use serde_json::Value;

/// Two leeks, and the combos to compare between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Matchup {
    /// Its own combo stays empty.
    pub scenario: Scenario,
    /// One to four.
    pub combos: Vec<Vec<Step>>,
}

impl Matchup {
    /// Reads a scenario, with any combos under `compare`.
    ///
    /// # Errors
    /// As [`Scenario::read`].
    pub fn read(json: &Value) -> Result<Self, Fault> {
        let mut scenario = Scenario::read(json)?;
        let mut combos = vec![std::mem::take(&mut scenario.combo)];
        combos.extend(Step::read_compared(Node::root(json), &scenario.data)?);
        Ok(Self { scenario, combos })
    }

    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        Self::read(&document(text)?)
    }

    /// The JSON that reads back as this.
    pub fn to_json(&self) -> Value {
        let write = |combo: &Vec<Step>| Value::from_iter(combo.iter().map(Step::to_json));
        let mut json = self.scenario.to_json();
        if let [first, others @ ..] = &self.combos[..] {
            json["combo"] = write(first);
            if !others.is_empty() {
                json["compare"] = others.iter().map(write).collect();
            }
        }
        json
    }

    /// A scenario for each combo.
    pub(super) fn scenarios(&self) -> Vec<Scenario> {
        let with = |combo: &Vec<Step>| {
            let mut scenario = self.scenario.clone();
            scenario.combo.clone_from(combo);
            scenario
        };
        self.combos.iter().map(with).collect()
    }
}
