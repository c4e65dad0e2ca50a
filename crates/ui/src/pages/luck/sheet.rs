//! The Luck page's document.

use leekodds_input::{Fault, Node};
use leekodds_luck::{Generator, Question};
use leptos::prelude::*;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::state::{Document, app, words};
use crate::widgets::rule_name;

/// Numbers are as fields hold them; reading the question checks each.
#[derive(Clone, PartialEq)]
pub(crate) struct LuckSheet {
    /// One to four, as `Rule` writes them.
    pub(super) rules: Vec<Value>,
    pub(super) successes: f64,
    pub(super) draws: f64,
    pub(super) price: Option<f64>,
    pub(super) players: Option<f64>,
    /// The values of [`CAP_FIELDS`].
    pub(super) cap: Option<[f64; 3]>,
    /// The command line's own field, which a link keeps.
    within: Value,
    pub(super) seed: u32,
    pub(super) generator: Generator,
}

const CAP_FIELDS: [&str; 3] = ["p", "wins", "draws"];

pub(super) fn sheet() -> RwSignal<LuckSheet> {
    app().luck
}

/// Makes a change, unless the question would then be refused.
pub(super) fn change(change: impl FnOnce(&mut LuckSheet)) -> Result<(), String> {
    let mut changed = sheet().get_untracked();
    change(&mut changed);
    sheet().set(LuckSheet::read(&changed.to_json()).map_err(|fault| words().fault(&fault))?);
    Ok(())
}

impl Default for LuckSheet {
    /// A 25% chance, with and without PRD.
    fn default() -> Self {
        let json = json!({
            "rule": {"model": "prd", "p": 0.25}, "compare": [{"model": "independent", "p": 0.25}],
            "draws": 20,
        });
        Self::read(&json).expect("the example is valid")
    }
}

impl LuckSheet {
    pub(crate) fn rule_names(&self) -> Vec<String> {
        self.rules.iter().map(rule_name).collect()
    }

    /// What the engine needs of it.
    pub(super) fn question(&self) -> Value {
        let mut json = json!({
            "rule": self.rules[0], "successes": self.successes as u32, "draws": self.draws as u32,
        });
        let others = [
            (
                "compare",
                Some(&self.rules[1..])
                    .filter(|others| !others.is_empty())
                    .into(),
            ),
            ("within", self.within.clone()),
            ("price", self.price.into()),
            ("players", self.players.map(|players| players as u32).into()),
            (
                "cap",
                self.cap
                    .map(|cap| CAP_FIELDS.into_iter().zip(cap).collect::<Value>())
                    .into(),
            ),
        ];
        others
            .into_iter()
            .filter(|(_, value): &(_, Value)| !value.is_null())
            .for_each(|(name, value)| json[name] = value);
        json
    }
}

impl Document for LuckSheet {
    fn read(json: &Value) -> Result<Self, Fault> {
        let rules = Question::read_all(json)?
            .iter()
            .map(|question| question.rule().to_json())
            .collect();
        let node = Node::root(json);
        let number = |node: &Node<'_>, name| {
            node.optional(name, |value| value.whole(0..=u32::MAX).map(f64::from))
        };
        let cap = |cap: Node<'_>| {
            Ok([
                cap.require("p")?.number(0.0..=1.0)?,
                number(&cap, "wins")?.unwrap_or(1.0),
                number(&cap, "draws")?.unwrap_or(1.0),
            ])
        };
        let page = |page: Node<'_>| {
            page.only(&[&["seed", "generator"]])?;
            Ok((
                page.optional("seed", |seed| seed.whole(0..=u32::MAX))?,
                page.optional("generator", |name| name.variant(Generator::VARIANTS))?,
            ))
        };
        let (seed, generator) = node.optional("page", page)?.unwrap_or_default();
        Ok(Self {
            rules,
            successes: number(&node, "successes")?.unwrap_or(1.0),
            draws: number(&node, "draws")?.unwrap_or(Question::USUAL_DRAWS.into()),
            price: node.optional("price", |price| price.number(0.0..=f64::MAX))?,
            players: number(&node, "players")?,
            cap: node.optional("cap", cap)?,
            within: json["within"].clone(),
            seed: seed.unwrap_or(1),
            generator: generator.unwrap_or_default(),
        })
    }

    fn to_json(&self) -> Value {
        let mut json = self.question();
        if (self.seed, self.generator) != (1, Generator::default()) {
            json["page"] = json!({"seed": self.seed, "generator": <&str>::from(self.generator)});
        }
        json
    }
}
