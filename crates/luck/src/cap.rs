use leekodds_core::{Budget, Exhausted};
use leekodds_input::{Fault, Node};

use crate::chain::Chain;
use crate::model::Values;
use crate::{Machine, Model, Parameter, Question};

/// Independent draws by all players, until a server has given out its wins for the period.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ServerCap {
    p: f64,
    wins: u32,
    draws: u32,
}

impl ServerCap {
    /// Reads `p`, the `wins` allowed in a period and the `draws` made in one.
    pub(crate) fn read(node: Node<'_>) -> Result<Self, Fault> {
        node.only(&[&["p", "wins", "draws"]])?;
        Ok(Self {
            p: node.require("p")?.number(0.0..=1.0)?,
            wins: node.require("wins")?.whole(1..=Question::MAX_SUCCESSES)?,
            draws: node.require("draws")?.whole(1..=Question::MAX_DRAWS)?,
        })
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
