//! A JSON value as a run of numbers. Each value opens with `argument * KINDS + kind`.

use std::sync::LazyLock;

use serde_json::{Number, Value};

use crate::{LinkError, digits};

/// Strings that are written as their position. Links in the wild depend on every position, so the
/// list only ever grows at its end. Any other string still works, spelt out.
static WORDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("words.txt").split_whitespace().collect());

const KINDS: u64 = 6;
/// The argument is a string: 0 to spell it out, or else a position in `WORDS` from 1.
const TEXT: u64 = 0;
/// The argument is a whole number that is not negative.
const NATURAL: u64 = 1;
/// The argument counts the values that follow.
const LIST: u64 = 2;
/// The argument counts the pairs of string and value that follow.
const OBJECT: u64 = 3;
/// The argument counts the decimal places of the number that follows.
const DECIMAL: u64 = 4;
/// The argument is one of the constants below.
const SPECIAL: u64 = 5;

const NULL: u64 = 0;
const FALSE: u64 = 1;
const TRUE: u64 = 2;
/// The number that follows is a whole number's distance below zero.
const NEGATIVE: u64 = 3;
/// The number that follows is the bits of a float.
const BITS: u64 = 4;

const MAX_PLACES: u32 = 9;
const MAX_DEPTH: usize = 32;

pub(crate) fn write(value: &Value) -> String {
    let mut writer = Writer(String::new());
    writer.value(value);
    writer.0
}

/// The value at the start of `text`, and how many characters it takes.
pub(crate) fn read(text: &str) -> Result<(Value, usize), LinkError> {
    let mut reader = Reader(text.as_bytes());
    let value = reader.value(0)?;
    Ok((value, text.len() - reader.0.len()))
}

struct Writer(String);

impl Writer {
    fn push(&mut self, number: u64) {
        digits::push(&mut self.0, number);
    }

    fn open(&mut self, kind: u64, argument: u64) {
        self.push(argument * KINDS + kind);
    }

    fn value(&mut self, value: &Value) {
        match value {
            Value::Null => self.open(SPECIAL, NULL),
            Value::Bool(flag) => self.open(SPECIAL, if *flag { TRUE } else { FALSE }),
            Value::Number(number) => self.number(number),
            Value::String(text) => self.text(text, KINDS),
            Value::Array(values) => {
                self.open(LIST, values.len() as u64);
                values.iter().for_each(|value| self.value(value));
            }
            Value::Object(fields) => {
                self.open(OBJECT, fields.len() as u64);
                for (name, value) in fields {
                    self.text(name, 1);
                    self.value(value);
                }
            }
        }
    }

    /// A field's name needs no kind, so it has a `scale` of 1 and is often a single character.
    fn text(&mut self, text: &str, scale: u64) {
        let position = WORDS.iter().position(|word| *word == text);
        self.push(position.map_or(0, |index| index as u64 + 1) * scale);
        if position.is_none() {
            self.push(text.chars().count() as u64);
            text.chars().for_each(|c| self.push(c.into()));
        }
    }

    fn number(&mut self, number: &Number) {
        let float = number.as_f64().unwrap_or_default();
        let shifted = |places: u32| (float * power_of_ten(places)).round() as u64;
        let exact = |&places: &u32| shifted(places) as f64 / power_of_ten(places) == float;
        let (kind, argument, next) = match (number.as_i64(), (0..=MAX_PLACES).find(exact)) {
            (Some(natural @ 0..=0xFFFF_FFFF_FFFF), _) => return self.open(NATURAL, natural as u64),
            (Some(negative @ ..0), _) => (SPECIAL, NEGATIVE, negative.unsigned_abs()),
            (_, Some(places)) => (DECIMAL, places.into(), shifted(places)),
            _ => (SPECIAL, BITS, float.to_bits()),
        };
        self.open(kind, argument);
        self.push(next);
    }
}

fn power_of_ten(places: u32) -> f64 {
    10_u64.pow(places) as f64
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take(&mut self) -> Result<u64, LinkError> {
        digits::take(&mut self.0)
    }

    fn value(&mut self, depth: usize) -> Result<Value, LinkError> {
        let opening = self.take()?;
        Ok(match (opening % KINDS, opening / KINDS) {
            _ if depth > MAX_DEPTH => return Err(LinkError::LinkAltered),
            (TEXT, position) => self.text(position)?.into(),
            (NATURAL, number) => number.into(),
            (LIST, count) => (0..count)
                .map(|_| self.value(depth + 1))
                .collect::<Result<_, _>>()?,
            (OBJECT, count) => (0..count)
                .map(|_| self.field(depth + 1))
                .collect::<Result<_, _>>()?,
            (DECIMAL, places) if places <= MAX_PLACES.into() => {
                (self.take()? as f64 / power_of_ten(places as u32)).into()
            }
            (SPECIAL, NULL) => Value::Null,
            (SPECIAL, flag @ (FALSE | TRUE)) => (flag == TRUE).into(),
            (SPECIAL, NEGATIVE) => 0_i64.saturating_sub_unsigned(self.take()?).into(),
            (SPECIAL, BITS) => f64::from_bits(self.take()?).into(),
            _ => return Err(LinkError::LinkAltered),
        })
    }

    fn field(&mut self, depth: usize) -> Result<(String, Value), LinkError> {
        let position = self.take()?;
        Ok((self.text(position)?, self.value(depth)?))
    }

    fn text(&mut self, position: u64) -> Result<String, LinkError> {
        let Some(index) = position.checked_sub(1) else {
            return (0..self.take()?).map(|_| self.character()).collect();
        };
        let word = usize::try_from(index)
            .ok()
            .and_then(|index| WORDS.get(index));
        word.map(|word| (*word).to_owned())
            .ok_or(LinkError::LinkAltered)
    }

    fn character(&mut self) -> Result<char, LinkError> {
        self.take()?
            .try_into()
            .ok()
            .and_then(char::from_u32)
            .ok_or(LinkError::LinkAltered)
    }
}
