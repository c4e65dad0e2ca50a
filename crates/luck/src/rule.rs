use leekodds_input::{Cause, Fault, Node};
use serde_json::{Map, Value, json};
use strum::{VariantArray, VariantNames};

use crate::machine::Featured;
use crate::model::Values;
use crate::{Machine, Model, Parameter, prd};

/// A valid luck rule, with the point its run starts from.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule(Draft);

/// A rule as a form holds it, which may not be valid.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Its model, or that of its base if it is featured.
    pub model: Model,
    /// The parameters that are stated.
    pub given: Vec<(Parameter, f64)>,
    /// What decides which hits count, if not all do.
    pub featured: Option<Featured>,
}

const FEATURED: &str = "featured";

impl Rule {
    /// Reads a rule whose every parameter is given.
    ///
    /// # Errors
    /// If a field is unknown, missing, or outside its limits.
    pub fn read(node: Node<'_>) -> Result<Self, Fault> {
        Draft::read_with(node, false).map(Self)
    }

    /// Reads a rule for critical hits: `p` may be left for [`Self::machine`] to supply.
    ///
    /// # Errors
    /// As [`Self::read`], and if one draw could give two successes.
    pub fn read_for_criticals(node: Node<'_>) -> Result<Self, Fault> {
        Draft::read_with(node, true).map(Self)
    }

    /// Whether the rule takes its chance from [`Self::machine`]'s argument.
    pub fn needs_chance(&self) -> bool {
        self.0.needs_chance()
    }

    /// The rule as a state machine. `default_chance` stands for a `p` that was left out.
    pub fn machine(&self, default_chance: f64) -> Machine {
        self.0.machine(default_chance)
    }

    /// The JSON that reads back as this rule.
    pub fn to_json(&self) -> Value {
        self.0.to_json()
    }

    /// Its model and its numbers.
    #[doc(hidden)]
    pub fn draft(&self) -> &Draft {
        &self.0
    }
}

impl Draft {
    /// The rule that it states.
    ///
    /// # Errors
    /// As [`Rule::read`], or as [`Rule::read_for_criticals`].
    pub fn check(&self, for_criticals: bool) -> Result<Rule, Fault> {
        Self::read_with(Node::root(&self.to_json()), for_criticals).map(Rule)
    }

    fn read_with(node: Node<'_>, for_criticals: bool) -> Result<Self, Fault> {
        let Some(model) = read_model(node)? else {
            return Self::read_featured(node, for_criticals);
        };
        if for_criticals && !model.hits_once() {
            return Err(node.fault_at("model", Cause::TwoHitsInOneDraw));
        }
        Self::read_base(node, model, for_criticals)
    }

    fn read_base(node: Node<'_>, model: Model, open_chance: bool) -> Result<Self, Fault> {
        // Misses on the counter mean nothing to independent draws, and do no harm.
        let idle: &[&str] = if model == Model::Independent {
            &["start_misses"]
        } else {
            &[]
        };
        node.only(&[&["model"], &names(model.parameters().iter()), idle])?;
        let mut rule = Self {
            model,
            given: Vec::new(),
            featured: None,
        };
        rule.read_parameters(node, model.parameters().iter().copied())?;

        let has = |parameter| rule.given.iter().any(|&(given, _)| given == parameter);
        if has(Parameter::P) && has(Parameter::C) {
            return Err(node.fault_at("c", Cause::Conflict { other: "p".into() }));
        }
        for &parameter in model.parameters() {
            let optional = match parameter {
                Parameter::P => open_chance || has(Parameter::C),
                _ => parameter == Parameter::C || parameter.is_start(),
            };
            if !optional && !has(parameter) {
                return Err(node.fault_at(parameter.into(), Cause::Missing));
            }
        }
        rule.check_bounds(node)?;
        Ok(rule)
    }

    fn read_featured(node: Node<'_>, open_chance: bool) -> Result<Self, Fault> {
        let base = node.require("base")?;
        let model = read_model(base)?.filter(|model| model.hits_once());
        let model = model.ok_or_else(|| base.fault_at("model", Cause::NotABase))?;
        let mut rule = Self::read_base(base, model, open_chance)?;

        let starts = model
            .parameters()
            .iter()
            .filter(|parameter| parameter.is_start());
        let own = [
            "model",
            "base",
            "share",
            "guarantee",
            "start_guaranteed",
            "start_misses",
        ];
        node.only(&[&own, &names(starts.clone())])?;
        rule.read_parameters(node, starts.copied())?;
        rule.check_bounds(node)?;

        let flag = |name| Ok::<_, Fault>(node.optional(name, |flag| flag.flag())?.unwrap_or(false));
        let guarantee = flag("guarantee")?;
        let start_guaranteed = flag("start_guaranteed")?;
        if start_guaranteed && !guarantee {
            let other = "guarantee: false".into();
            return Err(node.fault_at("start_guaranteed", Cause::Conflict { other }));
        }
        let share = node.require("share")?.number(0.0..=1.0)?;
        Ok(Self {
            featured: Some(Featured {
                share,
                guarantee,
                start_guaranteed,
            }),
            ..rule
        })
    }

    fn read_parameters(
        &mut self,
        node: Node<'_>,
        parameters: impl Iterator<Item = Parameter>,
    ) -> Result<(), Fault> {
        for parameter in parameters {
            let range = parameter.range();
            let counts = *range.start() as u32..=*range.end() as u32;
            let read = |value: Node<'_>| {
                if parameter.is_chance() {
                    value.number(range)
                } else {
                    value.whole(counts).map(f64::from)
                }
            };
            if let Some(value) = node.optional(parameter.into(), read)? {
                self.given.retain(|&(given, _)| given != parameter);
                self.given.push((parameter, value));
            }
        }
        Ok(())
    }

    fn check_bounds(&self, node: Node<'_>) -> Result<(), Fault> {
        let values = self.values(0.0);
        if values[Parameter::Hits] > values[Parameter::Size] {
            return Err(node.fault_at(
                "hits",
                Cause::Exceeds {
                    other: "size".into(),
                },
            ));
        }
        for (parameter, range) in self.model.bounds(&values) {
            if !range.contains(&values[parameter]) {
                let value = values[parameter];
                let (min, max) = range.into_inner();
                return Err(node.fault_at(parameter.into(), Cause::OutOfRange { value, min, max }));
            }
        }
        Ok(())
    }

    fn values(&self, default_chance: f64) -> Values {
        let mut values = Values::default();
        values.0[Parameter::P as usize] = default_chance;
        for &(parameter, value) in &self.given {
            values.0[parameter as usize] = value;
        }
        values
    }

    pub(crate) fn needs_chance(&self) -> bool {
        let sets_chance =
            |&(given, _): &(Parameter, f64)| matches!(given, Parameter::P | Parameter::C);
        self.model.parameters().contains(&Parameter::P) && !self.given.iter().any(sets_chance)
    }

    fn machine(&self, default_chance: f64) -> Machine {
        let mut values = self.values(default_chance.clamp(0.0, 1.0));
        if self.model == Model::Prd && self.given.iter().all(|&(given, _)| given != Parameter::C) {
            values.0[Parameter::C as usize] = prd::constant(values[Parameter::P]);
        }
        Machine {
            model: self.model,
            values,
            featured: self.featured,
        }
    }

    fn to_json(&self) -> Value {
        let mut base = Map::from_iter([("model".to_owned(), <&str>::from(self.model).into())]);
        for &(parameter, value) in &self.given {
            let value = if parameter.is_chance() {
                json!(value)
            } else {
                json!(value as u32)
            };
            base.insert(<&str>::from(parameter).to_owned(), value);
        }
        let Some(Featured {
            share,
            guarantee,
            start_guaranteed,
        }) = self.featured
        else {
            return base.into();
        };
        json!({
            "model": FEATURED, "base": base, "share": share,
            "guarantee": guarantee, "start_guaranteed": start_guaranteed,
        })
    }
}

/// The rule's model, or `None` for a featured rule.
fn read_model(node: Node<'_>) -> Result<Option<Model>, Fault> {
    let index = node
        .require("model")?
        .choice(&[<Model as VariantNames>::VARIANTS, &[FEATURED]].concat())?;
    Ok(<Model as VariantArray>::VARIANTS.get(index).copied())
}

fn names<'a>(parameters: impl Iterator<Item = &'a Parameter>) -> Vec<&'static str> {
    parameters.map(<&str>::from).collect()
}
