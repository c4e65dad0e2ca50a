use std::sync::LazyLock;

use leekodds_input::internal::{Field, Fields, Form, field};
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

static OPTIONAL: LazyLock<Fields<Question>> = LazyLock::new(Fields::default);

impl Form for Question {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        vec![
            field!(successes?: |count| count.whole(1..=Self::MAX_SUCCESSES)),
            field!(draws?: |count| count.whole(0..=Self::MAX_DRAWS)),
            field!(within?: |list| list.list(1_000, |draws| draws.whole(0..=u32::MAX))),
            field!(players?: |count| count.whole(1..=u32::MAX).map(Some)),
            field!(price?: |price| price.number(0.0..=1e9).map(Some)),
            field!(cap?: |cap| ServerCap::read(cap).map(Some), |cap| cap.map(|cap| cap.to_json())),
        ]
    }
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
        node.check_version(1)?;
        node.only_among(
            OPTIONAL
                .names()
                .chain(["rule", "compare", "page", "version"]),
        )?;
        let usual = Self {
            rule: Rule::read(node.require("rule")?)?,
            successes: 1,
            draws: Self::USUAL_DRAWS,
            within: Vec::new(),
            players: None,
            price: None,
            cap: None,
            wants_streak: true,
        };
        OPTIONAL.read_part(usual, node, &())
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
