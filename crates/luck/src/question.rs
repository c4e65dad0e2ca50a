use std::sync::LazyLock;

use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Fault, Node};
use serde_json::{Map, Value};

use crate::cap::ServerCap;
use crate::{Rule, limits};

/// A rule, and what to work out about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub(crate) rule: Rule,
    pub(crate) terms: Terms,
    pub(crate) wants_streak: bool,
}

/// What a question asks, of any rule.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "`docs/luck.md` describes each field")]
pub struct Terms {
    pub successes: u32,
    pub draws: u32,
    pub within: Vec<u32>,
    pub players: Option<u32>,
    pub price: Option<f64>,
    pub cap: Option<ServerCap>,
}

static TERMS: LazyLock<Fields<Terms>> = LazyLock::new(Fields::default);

impl Default for Terms {
    fn default() -> Self {
        Self {
            successes: 1,
            draws: Question::USUAL_DRAWS,
            within: Vec::new(),
            players: None,
            price: None,
            cap: None,
        }
    }
}

impl Terms {
    /// The most that a draw can cost.
    pub const MAX_PRICE: f64 = 1e9;

    /// The fields that read back as these terms.
    pub fn to_json(&self) -> Map<String, Value> {
        TERMS.write_changes(self, &Self::default())
    }

    /// The first version of the format that holds them.
    pub fn least_version(&self) -> u32 {
        if self.cap.is_some_and(|cap| cap.is_long()) {
            2
        } else {
            1
        }
    }

    /// The question for each of some rules. The cap has no rule, and goes with the first.
    pub fn ask_each(&self, rules: &[Rule]) -> Vec<Question> {
        let ask = |(index, rule): (usize, &Rule)| Question {
            rule: rule.clone(),
            terms: Self {
                cap: self.cap.filter(|_| index == 0),
                ..self.clone()
            },
            wants_streak: true,
        };
        rules.iter().enumerate().map(ask).collect()
    }
}

impl Form for Terms {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        vec![
            field!(successes?: |count| count.whole(1..=Question::MAX_SUCCESSES)).always_written(),
            field!(draws?: |count| count.whole(0..=Question::MAX_DRAWS)).always_written(),
            field!(within?: |list| list.list(1_000, |draws| draws.whole(0..=u32::MAX))),
            field!(players?: |count| count.whole(1..=u32::MAX).map(Some)),
            field!(price?: |price| price.number(0.0..=Self::MAX_PRICE).map(Some)),
            field!(cap?: |cap| ServerCap::read(cap).map(Some), |cap| cap.map(|cap| cap.to_json())),
        ]
    }
}

impl Question {
    /// The most successes that can be waited for.
    pub const MAX_SUCCESSES: u32 = limits::MAX_SUCCESSES;
    /// The most draws that can be counted or tabulated.
    pub const MAX_DRAWS: u32 = limits::MAX_DRAWS;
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
        node.check_version(2)?;
        node.only_among(TERMS.names().chain(["rule", "compare", "page", "version"]))?;
        Ok(Self {
            rule: Rule::read(node.require("rule")?)?,
            terms: TERMS.read_part(Terms::default(), node, &())?,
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
        let rules = [vec![first.rule], others.unwrap_or_default()].concat();
        Ok(first.terms.ask_each(&rules))
    }

    /// The same question without its dearest figure, which the answer then lacks with no note.
    #[must_use]
    pub fn without_dry_streak(self) -> Self {
        Self {
            wants_streak: false,
            ..self
        }
    }

    /// What it asks.
    #[doc(hidden)]
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The rule it asks about.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }
}
