//! `odds`: the fields that can be asked for, and which part answers them.

mod combo;
mod duel;

use clap::ValueEnum;
use leekodds_core::Discrete;
use leekodds_input::Cause;
use serde::Serialize;
use serde_json::Value;
use strum::IntoStaticStr;

use super::require_combo;
use crate::failure::{Failure, WORDS};
use crate::input::Scenarios;
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scenarios: Scenarios,
    /// Compute and print just these fields
    #[arg(long, value_delimiter = ',', value_name = "FIELD")]
    only: Vec<Field>,
}

/// The distributions come first, since the chances can be read from them.
#[derive(Clone, Copy, PartialEq, ValueEnum, IntoStaticStr)]
#[value(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Field {
    Damage,
    Mean,
    TargetLife,
    TargetLifeNextTurn,
    CasterLife,
    Kill,
    KillNextTurn,
    CasterDies,
    TargetDeadBy,
    CasterDeadBy,
    Warnings,
}

/// The value of a field. A distribution can be megabytes long, so it is not copied into a tree.
#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Null,
    Flag(bool),
    Whole(i64),
    Number(f64),
    Law(&'a Discrete),
    Texts(Vec<&'a String>),
    Small(Value),
}

/// Named values, in their order.
struct Object<'a>(Vec<(&'static str, Json<'a>)>);

impl Serialize for Object<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl Field {
    fn name(self) -> &'static str {
        self.into()
    }
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        let asks_by_round = [Field::TargetDeadBy, Field::CasterDeadBy]
            .iter()
            .any(|field| self.only.contains(field));
        self.scenarios.each(printer, |scenario, json, output| {
            if json["turns"].as_array().is_some_and(Vec::is_empty) {
                return Err(Cause::Empty.at("turns").into());
            }
            if scenario.turns.is_empty() {
                require_combo(json)?;
            }
            if scenario.turns.is_empty() && !asks_by_round {
                self.answer_combo(&scenario, output)
            } else {
                self.answer_duel(&scenario, output)
            }
        })
    }

    fn wants(&self, field: Field) -> bool {
        self.only.is_empty() || self.only.contains(&field)
    }
}

/// A readable line.
fn row(name: &str, text: &str) -> String {
    format!("{:22} {text}", name.replace('_', " "))
}

/// A distribution in a few words.
fn summary(law: &Discrete) -> String {
    if law.min() == law.max() {
        return WORDS.whole(law.min());
    }
    let [mean, sd] = [law.mean(), law.sd()].map(|number| WORDS.number(number, 1));
    let range = WORDS.range(law.min(), law.max());
    format!("{range}, {mean} on average, deviation {sd}")
}
