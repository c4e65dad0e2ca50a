use std::fmt;

use serde::{Deserialize, Serialize};

/// What is wrong with an input, and where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{place}{}{cause}", if place.is_empty() { "" } else { ": " })]
pub struct Fault {
    /// A path such as `combo[2].item`, or empty for the whole input.
    pub place: String,
    /// The broken rule.
    pub cause: Cause,
}

/// A rule of reading that an input breaks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Cause {
    /// There is nothing to read.
    #[error("there is nothing to read")]
    Empty,
    /// The input is longer than `megabytes`.
    #[error("this is larger than the limit of {megabytes} MB")]
    TooBig { megabytes: usize },
    /// The bytes are a workbook, an archive or an image.
    #[error("this is a workbook, an archive or an image, not text")]
    NotText,
    /// The text stops being JSON at this position, counted from 1.
    #[error("this is not valid JSON at line {line}, column {column}")]
    Syntax { line: usize, column: usize },
    /// The text ends inside a value.
    #[error("the JSON is cut short at line {line}")]
    CutShort { line: usize },
    /// Lists and objects nest deeper than `limit`.
    #[error("lists and objects are nested past the limit of {limit} levels")]
    TooDeep { limit: usize },
    /// A name appears twice, so one of its values would be lost.
    #[error("\"{name}\" appears twice")]
    Repeated { name: String },
    /// A required value is absent.
    #[error("this is required and is missing")]
    Missing,
    /// The value is of the wrong kind.
    #[error("expected {shape}, found {found}")]
    Expected { shape: Shape, found: String },
    /// A number lies outside `min..=max`.
    #[error("{value} is outside the limits, {min} to {max}")]
    OutOfRange { value: f64, min: f64, max: f64 },
    /// The value is greater than that of `other`, which bounds it.
    #[error("this cannot be more than {other}")]
    Exceeds { other: String },
    /// A list has more than `limit` entries.
    #[error("there are more entries than the limit of {limit}")]
    TooMany { limit: usize },
    /// A text has more than `limit` characters.
    #[error("this is longer than the limit of {limit} characters")]
    TooLong { limit: usize },
    /// An object has a field that its format lacks.
    #[error("the field \"{name}\" is unknown; the nearest is \"{nearest}\"")]
    UnknownField { name: String, nearest: String },
    /// A text names nothing known.
    #[error("the name \"{name}\" is unknown; the nearest is \"{nearest}\"")]
    UnknownName { name: String, nearest: String },
    /// The value cannot be given together with `other`.
    #[error("this conflicts with \"{other}\"")]
    Conflict { other: String },
    /// The format's version is later than this release reads.
    #[error("this is format version {version}, from a later release")]
    NewerVersion { version: u32 },
    /// The JSON is none of the formats that hold a leek.
    #[error("this holds no leek")]
    NotALeek,
    /// The JSON is none of the game's data files.
    #[error("this holds no weapon, chip or component")]
    NotGameData,
    /// A luck rule that can give two successes in one draw was set as the critical rule.
    #[error("a rule that can give two successes in one draw cannot decide criticals")]
    TwoHitsInOneDraw,
    /// A luck rule that cannot be the base of a featured rule was set as one.
    #[error("this rule cannot be the base of a featured rule")]
    NotABase,
    /// A sheet's header lacks a column.
    #[error("the header has no \"{name}\" column")]
    MissingColumn { name: String },
    /// A row has more cells than the header has `columns`, so its cells may be shifted.
    #[error("this row has more cells than the header's {columns} columns")]
    TooManyCells { columns: usize },
    /// A card's stat is not a whole number of points, each worth `per_point`.
    #[error("{text} is not a whole number of points, each worth {per_point}")]
    PartOfAPoint { text: String, per_point: f64 },
    /// An effect on a leek lasts 0 turns.
    #[error("an effect lasts at least 1 turn, or -1 for ever")]
    NoTurnsLeft,
    /// The JSON is none of the forms of a fight report.
    #[error("this is not a fight report")]
    #[doc(hidden)]
    NotAFight,
    /// The game has not played the fight yet.
    #[error("this fight is still in the game's queue")]
    #[doc(hidden)]
    FightQueued,
    /// The game answered with this `error` in place of a fight.
    #[error("the game answered with the error \"{error}\"")]
    #[doc(hidden)]
    FightRefused { error: String },
    /// The report dates from when items had other numbers.
    #[error("this report is in the format of before June 2022")]
    #[doc(hidden)]
    FightTooOld,
    /// The text of a report ends too early.
    #[error("this report is cut off at line {line}")]
    #[doc(hidden)]
    FightCutOff { line: usize },
    /// An action names an entity by an `id` that the report does not list.
    #[error("the report lists no entity {id}")]
    #[doc(hidden)]
    NoSuchEntity { id: i64 },
}

/// A kind of value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// Fields between braces.
    Object,
    /// Values between brackets.
    List,
    /// A string.
    Text,
    /// Any finite number.
    Number,
    /// A number with no fraction.
    Whole,
    /// True or false.
    Flag,
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Object => "an object",
            Self::List => "a list",
            Self::Text => "a text",
            Self::Number => "a number",
            Self::Whole => "a whole number",
            Self::Flag => "true or false",
        })
    }
}

impl Cause {
    /// A value of the wrong kind, quoting the start of what was found.
    pub fn expected(shape: Shape, found: &str) -> Self {
        Self::Expected {
            shape,
            found: excerpt(found),
        }
    }

    /// A name that is not among `known`, with the closest one that is.
    pub fn unknown_name<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let nearest = crate::nearest(name, known).unwrap_or_default().to_owned();
        Self::UnknownName {
            name: excerpt(name),
            nearest,
        }
    }

    /// The cause, at a place.
    pub fn at(self, place: impl Into<String>) -> Fault {
        Fault {
            place: place.into(),
            cause: self,
        }
    }
}

impl Fault {
    /// The same fault, seen from the object that has the faulty input as `field`.
    #[must_use]
    pub fn within(self, field: &str) -> Self {
        let place = if self.place.is_empty() {
            field.to_owned()
        } else {
            format!("{field}.{}", self.place)
        };
        Self { place, ..self }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        cause.at("")
    }
}

/// As much of a user's text as belongs in a message, without terminal control codes.
pub fn excerpt(text: &str) -> String {
    let mut shown = text
        .chars()
        .map(|c| if c.is_control() { '\u{FFFD}' } else { c });
    let start: String = shown.by_ref().take(40).collect();
    if shown.next().is_some() {
        start + "…"
    } else {
        start
    }
}
