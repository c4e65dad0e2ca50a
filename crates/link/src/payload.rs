//! A JSON value as a run of numbers. Each value opens with `argument * KINDS + kind`.

use std::sync::LazyLock;

use serde_json::{Number, Value};

use crate::{LinkError, digits};

/// Strings that are written as their position, each with the version of the format that added it.
/// Links in the wild depend on every position, so the list only ever grows at its end. Any other
/// string still works, spelt out.
static WORDS: LazyLock<Vec<(&str, u32)>> = LazyLock::new(|| {
    let versions = (1..).zip(include_str!("words.txt").split(NEXT_VERSION));
    let words = |(version, list): (u32, &'static str)| {
        list.split_whitespace().map(move |word| (word, version))
    };
    versions.flat_map(words).collect()
});

/// The line of the list that starts another version's words.
const NEXT_VERSION: &str = "---";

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

/// A value's text, and the first version of the format that has all its words.
pub(crate) fn write(value: &Value) -> (String, u32) {
    let mut writer = Writer {
        text: String::new(),
        version: 1,
    };
    writer.value(value);
    (writer.text, writer.version)
}

/// What the start of a text holds.
pub(crate) struct Payload {
    pub(crate) value: Value,
    /// The characters that it takes.
    pub(crate) length: usize,
    /// Whether a position lay past the end of the list, and was read as an empty string.
    pub(crate) has_unknown_word: bool,
}

pub(crate) fn read(text: &str) -> Result<Payload, LinkError> {
    let mut reader = Reader {
        rest: text.as_bytes(),
        has_unknown_word: false,
    };
    Ok(Payload {
        value: reader.value(0)?,
        length: text.len() - reader.rest.len(),
        has_unknown_word: reader.has_unknown_word,
    })
}

struct Writer {
    text: String,
    version: u32,
}

impl Writer {
    fn push(&mut self, number: u64) {
        digits::push(&mut self.text, number);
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
        if let Some(index) = WORDS.iter().position(|(word, _)| *word == text) {
            self.push((index as u64 + 1) * scale);
            self.version = self.version.max(WORDS[index].1);
        } else {
            self.push(0);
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

struct Reader<'a> {
    rest: &'a [u8],
    has_unknown_word: bool,
}

impl Reader<'_> {
    fn take(&mut self) -> Result<u64, LinkError> {
        digits::take(&mut self.rest)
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
        self.has_unknown_word |= word.is_none();
        Ok(word.map_or("", |(word, _)| word).to_owned())
    }

    fn character(&mut self) -> Result<char, LinkError> {
        self.take()?
            .try_into()
            .ok()
            .and_then(char::from_u32)
            .ok_or(LinkError::LinkAltered)
    }
}

#[cfg(test)]
mod tests {
    use crc::{CRC_32_ISO_HDLC, Crc};

    use super::*;

    #[test]
    fn a_released_version_never_gains_loses_or_moves_a_word() {
        let first = WORDS.iter().filter(|(_, version)| *version == 1);
        let words: Vec<&str> = first.map(|(word, _)| *word).collect();
        let sum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(words.join(" ").as_bytes());
        assert_eq!((words.len(), sum), (399, 3_879_495_759));
        assert_eq!(WORDS.last().unwrap().1, crate::VERSION);
    }
}
