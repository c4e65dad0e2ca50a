use std::sync::LazyLock;

use leekodds_core::{Budget, Exhausted};
use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Fault, Node};
use serde_json::Value;

use crate::chain::Chain;
use crate::model::Values;
use crate::{Machine, Model, Parameter, Question};

/// Independent draws by all players, until a server has given out its wins for the period.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ServerCap {
    p: f64,
    wins: u32,
    draws: u32,
}

static CAP: LazyLock<Fields<ServerCap>> = LazyLock::new(Fields::default);

/// `p`, the `wins` allowed in a period and the `draws` made in one.
impl Form for ServerCap {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        vec![
            field!(p: |chance| chance.number(0.0..=1.0)).required(),
            field!(wins: |count| count.whole(1..=Question::MAX_SUCCESSES)).required(),
            field!(draws: |count| count.whole(1..=Question::MAX_DRAWS)).required(),
        ]
    }
}

impl ServerCap {
    pub(crate) fn read(node: Node<'_>) -> Result<Self, Fault> {
        CAP.read(Self::default(), node, &())
    }

    pub(crate) fn to_json(self) -> Value {
        CAP.write(&self).into()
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
