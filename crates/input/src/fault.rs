use serde::{Deserialize, Serialize};

/// What is wrong with an input, and where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{place}: {cause:?}")]
pub struct Fault {
    /// A path such as `combo[2].item`, or empty for the whole input.
    pub place: String,
    /// The broken rule.
    pub cause: Cause,
}

/// A rule of reading that an input breaks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Cause {
    /// There is nothing to read.
    Empty,
    /// The input is longer than `megabytes`.
    TooBig { megabytes: usize },
    /// The bytes are a workbook, an archive or an image.
    NotText,
    /// The text stops being JSON at this position, counted from 1.
    Syntax { line: usize, column: usize },
    /// The text ends inside a value.
    CutShort { line: usize },
    /// Lists and objects nest deeper than `limit`.
    TooDeep { limit: usize },
    /// A name appears twice, so one of its values would be lost.
    Repeated { name: String },
    /// A required value is absent.
    Missing,
    /// The value is of the wrong kind.
    Expected { shape: Shape, found: String },
    /// A number lies outside `min..=max`.
    OutOfRange { value: f64, min: f64, max: f64 },
    /// The value is greater than that of `other`, which bounds it.
    Exceeds { other: String },
    /// A list has more than `limit` entries.
    TooMany { limit: usize },
    /// A text has more than `limit` characters.
    TooLong { limit: usize },
    /// An object has a field that its format lacks.
    UnknownField { name: String, nearest: String },
    /// A text names nothing known.
    UnknownName { name: String, nearest: String },
    /// The value cannot be given together with `other`.
    Conflict { other: String },
    /// The format's version is later than this release reads.
    NewerVersion { version: u32 },
    /// The JSON is none of the formats that hold a leek.
    NotALeek,
    /// The JSON is none of the game's data files.
    NotGameData,
    /// A luck rule that can give two successes in one draw was set as the critical rule.
    TwoHitsInOneDraw,
    /// A luck rule that cannot be the base of a featured rule was set as one.
    NotABase,
    /// A sheet's header lacks a column.
    MissingColumn { name: String },
    /// A row has more cells than the header has `columns`, so its cells may be shifted.
    TooManyCells { columns: usize },
    /// A card's stat is not a whole number of points, each worth `per_point`.
    PartOfAPoint { text: String, per_point: f64 },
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
pub(crate) fn excerpt(text: &str) -> String {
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
