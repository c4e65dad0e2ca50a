//! Errors, warnings and combos in words.

use leekodds_core::Chance;
use leekodds_game::internal::Place;
use leekodds_game::{GameData, Remark};
use leekodds_input::Fault;
use serde::Serialize;
use serde_json::Value;

use crate::{Arg, Words};

impl Words {
    /// Any crate's error or note. Its variant `x` has the message `why_x`, with its fields as gaps.
    pub fn explain(self, reason: &impl Serialize) -> String {
        self.explain_with(serde_json::to_value(reason).unwrap_or_default(), None)
    }

    /// The same for one whose field `item`, `items` or `components` holds keys, which become names.
    #[doc(hidden)]
    pub fn explain_about(self, reason: &impl Serialize, data: &GameData) -> String {
        let mut reason = serde_json::to_value(reason).unwrap_or_default();
        let name = |key: &Value| self.item(key.as_str().unwrap_or_default(), data).to_owned();
        let part_name = |key: &Value| {
            let key = key.as_str().unwrap_or_default();
            let part = data.component(key);
            part.map_or(key, |part| part.name(self.code())).to_owned()
        };
        let variants = reason
            .as_object_mut()
            .into_iter()
            .flat_map(|one| one.values_mut());
        for (field, value) in variants.filter_map(Value::as_object_mut).flatten() {
            match (field.as_str(), &*value) {
                ("item", key) => *value = name(key).into(),
                ("items", Value::Array(keys)) => {
                    *value = Vec::from_iter(keys.iter().map(name)).join(", ").into();
                }
                ("components", Value::Array(keys)) => {
                    *value = Vec::from_iter(keys.iter().map(part_name)).join(", ").into();
                }
                _ => {}
            }
        }
        self.explain_with(reason, None)
    }

    fn explain_with(self, reason: Value, item: Option<&str>) -> String {
        let (variant, fields) = match &reason {
            Value::Object(one) => one
                .iter()
                .next()
                .map_or(("", None), |(name, fields)| (name, fields.as_object())),
            other => (other.as_str().unwrap_or_default(), None),
        };
        let arg = |name: &str, value: &Value| match value.as_str() {
            Some(key) if ["attribute", "shape"].contains(&name) => Arg::Text(self.term(key)),
            Some(text) => text.into(),
            None if name == "id" => value.to_string().into(),
            None => value.as_f64().unwrap_or_default().into(),
        };
        let fields = fields
            .into_iter()
            .flatten()
            .map(|(name, value)| (name.as_str(), arg(name, value)));
        self.say(
            &format!("why_{variant}"),
            &fields
                .chain(item.map(|item| ("item", item.into())))
                .collect::<Vec<_>>(),
        )
    }

    /// What is wrong with an input, and where.
    pub fn fault(self, fault: &Fault) -> String {
        let cause = self.explain(&fault.cause);
        let place = match sheet_place(&fault.place) {
            _ if fault.place.is_empty() => return cause,
            Some((sheet, row, Some(column))) => self.say(
                "place_cell",
                &[
                    ("sheet", sheet.into()),
                    ("row", row.into()),
                    ("column", column.into()),
                ],
            ),
            Some((sheet, row, None)) => {
                self.say("place_row", &[("sheet", sheet.into()), ("row", row.into())])
            }
            None => fault.place.clone(),
        };
        self.at(&place, &cause)
    }

    /// A message about a place, such as a file or a field.
    pub fn at(self, place: &str, message: &str) -> String {
        self.say(
            "at_place",
            &[("place", place.into()), ("message", message.into())],
        )
    }

    /// A remark on a combo, with its step if it has one.
    pub fn remark(self, remark: &Remark, data: &GameData) -> String {
        let item = remark.item.as_deref().map(|key| self.item(key, data));
        let text = self.explain_with(serde_json::to_value(remark.topic).unwrap_or_default(), item);
        let place = match (remark.round, remark.step) {
            (_, None) => return text,
            (None, Some(step)) => self.say("step_number", &[("number", (step + 1).into())]),
            (Some(round), Some(step)) => self.place(Place {
                round,
                by: remark.by,
                step,
            }),
        };
        self.at(&place, &text)
    }

    /// Where a step is in a duel.
    #[doc(hidden)]
    pub fn place(self, place: Place) -> String {
        self.say(
            "step_of_turn",
            &[
                ("turn", (place.round + 1).into()),
                ("side", place.by.field().into()),
                ("number", (place.step + 1).into()),
            ],
        )
    }

    /// The name of the item with this key.
    pub fn item<'a>(self, key: &'a str, data: &'a GameData) -> &'a str {
        data.item(key).map_or(key, |item| item.name(self.code()))
    }

    /// A combo that a search advises. It is empty if the poison already due does the job.
    #[doc(hidden)]
    pub fn play(self, keys: &[String], data: &GameData) -> String {
        if keys.is_empty() {
            self.say("no_use_needed", &[])
        } else {
            self.combo(keys, data)
        }
    }

    /// The best of the combos that a search left out because they can kill the caster.
    #[doc(hidden)]
    pub fn risky(
        self,
        keys: &[String],
        kill: Option<Chance>,
        death: Option<Chance>,
        data: &GameData,
    ) -> String {
        let percent =
            |chance: Option<Chance>| chance.map_or("?".to_owned(), |chance| self.odds(chance));
        let id = if kill.is_some_and(Chance::is_possible) {
            "risky_kill"
        } else {
            "risky_combo"
        };
        self.say(
            id,
            &[
                ("combo", self.combo(keys, data).into()),
                ("kill", percent(kill).into()),
                ("death", percent(death).into()),
            ],
        )
    }

    /// A combo in a line, such as `Protein, Rifle ×2`.
    pub fn combo<'a>(self, keys: impl IntoIterator<Item = &'a String>, data: &GameData) -> String {
        let keys: Vec<&String> = keys.into_iter().collect();
        let run = |run: &[&String]| match run.len() {
            1 => self.item(run[0], data).to_owned(),
            uses => format!("{} ×{uses}", self.item(run[0], data)),
        };
        keys.chunk_by(|a, b| a == b)
            .map(run)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// The sheet, row and column of a place such as `cards.R4[cost]`. Only the two fields that hold
/// sheets have such places: under any other, `R4` is a name of the user's.
fn sheet_place(place: &str) -> Option<(&str, &str, Option<&str>)> {
    let (sheet, cell) = place.split_once(".R")?;
    let (row, column) = match cell.split_once('[') {
        Some((row, column)) => (row, Some(column.strip_suffix(']')?)),
        None => (cell, None),
    };
    let is_in_a_sheet = ["cards", "heroes"].contains(&sheet) && row.parse::<usize>().is_ok();
    is_in_a_sheet.then_some((sheet, row, column))
}
