//! Building a JSON value within the limits on depth and size, and with no field repeated.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::Cause;
use crate::fault::excerpt;

const MAX_DEPTH: usize = 32;
/// Each name and value takes a hundred bytes or more once parsed, however short its text.
pub(super) const MAX_VALUES: usize = 200_000;

/// The outer error is a broken limit, and the inner one the parser's own.
pub(super) fn parse<'de, D: Deserializer<'de>>(
    parser: D,
    most_values: usize,
) -> Result<Result<Value, D::Error>, Cause> {
    let mut builder = Builder {
        most_values,
        ..Builder::default()
    };
    let value = builder.deserialize(parser);
    builder.broken.map_or(Ok(value), Err)
}

#[derive(Default)]
struct Builder {
    depth: usize,
    values: usize,
    most_values: usize,
    broken: Option<Cause>,
}

impl Builder {
    fn refuse<E: Error>(&mut self, cause: Cause) -> E {
        E::custom(self.broken.insert(cause))
    }

    fn open<E: Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self.refuse(Cause::TooDeep { limit: MAX_DEPTH }));
        }
        Ok(())
    }

    fn count<E: Error>(&mut self, values: usize) -> Result<(), E> {
        self.values += values;
        if self.values > self.most_values {
            let limit = self.most_values;
            return Err(self.refuse(Cause::TooMany { limit }));
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        parser.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E>(self, scalar: $type) -> Result<Value, E> {
            Ok(scalar.into())
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Builder {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        self.open()?;
        let mut list = Vec::new();
        while let Some(entry) = entries.next_element_seed(&mut *self)? {
            self.count(1)?;
            list.push(entry);
        }
        self.depth -= 1;
        Ok(Value::Array(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        self.open()?;
        let mut object = Map::new();
        while let Some(name) = fields.next_key::<String>()? {
            self.count(2)?;
            let value = fields.next_value_seed(&mut *self)?;
            match object.entry(name) {
                serde_json::map::Entry::Vacant(slot) => slot.insert(value),
                serde_json::map::Entry::Occupied(slot) => {
                    return Err(self.refuse(Cause::Repeated {
                        name: excerpt(slot.key()),
                    }));
                }
            };
        }
        self.depth -= 1;
        Ok(Value::Object(object))
    }
}
