use leekodds_input::{Fault, Node};
use serde_json::Value;

use crate::Rule;
use crate::cap::ServerCap;

/// A rule, and what to work out about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub(crate) rule: Rule,
    pub(crate) successes: u32,
    pub(crate) draws: u32,
    pub(crate) within: Vec<u32>,
    pub(crate) players: Option<u32>,
    pub(crate) price: Option<f64>,
    pub(crate) cap: Option<ServerCap>,
    pub(crate) wants_streak: bool,
}

impl Question {
    /// The most successes that can be waited for.
    pub const MAX_SUCCESSES: u32 = 1_000;
    /// The most draws that can be counted or tabulated.
    pub const MAX_DRAWS: u32 = 200_000;
    /// The draws that are counted unless a question says otherwise.
    pub const USUAL_DRAWS: u32 = 100;
    /// The most rules that one document compares.
    pub const MAX_RULES: usize = 4;

    /// Reads `rule`, and the optional `successes` (1), `draws` (100), `within`, `players`, `price`
    /// and `cap`.
    ///
    /// # Errors
    /// If a field is unknown, missing, or outside its limits.
    pub fn read(json: &Value) -> Result<Self, Fault> {
        let node = Node::root(json);
        let own = [
            "rule",
            "successes",
            "draws",
            "within",
            "players",
            "price",
            "cap",
        ];
        node.check_version(1)?;
        node.only(&[&own, &["compare", "page", "version"]])?;
        let draws = |node: Node<'_>| node.whole(0..=Self::MAX_DRAWS);
        Ok(Self {
            rule: Rule::read(node.require("rule")?)?,
            successes: node
                .optional("successes", |n| n.whole(1..=Self::MAX_SUCCESSES))?
                .unwrap_or(1),
            draws: node.optional("draws", draws)?.unwrap_or(Self::USUAL_DRAWS),
            within: node
                .optional("within", |list| list.list(1_000, |n| n.whole(0..=u32::MAX)))?
                .unwrap_or_default(),
            players: node.optional("players", |n| n.whole(1..=u32::MAX))?,
            price: node.optional("price", |n| n.number(0.0..=1e9))?,
            cap: node.optional("cap", ServerCap::read)?,
            wants_streak: true,
        })
    }

    /// Reads the question for `rule`, then the same for each rule under `compare`.
    ///
    /// # Errors
    /// As [`Self::read`].
    pub fn read_all(json: &Value) -> Result<Vec<Self>, Fault> {
        let first = Self::read(json)?;
        let others = Node::root(json)
            .optional("compare", |list| list.list(Self::MAX_RULES - 1, Rule::read))?;
        let others = others.into_iter().flatten().map(|rule| Self {
            rule,
            cap: None,
            ..first.clone()
        });
        Ok([first.clone()].into_iter().chain(others).collect())
    }

    /// The same question without its dearest figure, which the answer then lacks with no note.
    #[must_use]
    pub fn without_dry_streak(self) -> Self {
        Self {
            wants_streak: false,
            ..self
        }
    }

    /// The rule it asks about.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }
}
