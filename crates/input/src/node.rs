use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::fault::excerpt;
use crate::{Cause, Comma, Fault, Shape, fold, nearest, parse_number};

/// A JSON value that knows the path to itself, so that reading it can fail with a place.
///
/// Each reading method fails if the value is of another kind, or past the limit it is given.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    value: &'a Value,
    parent: Option<(&'a Node<'a>, Key<'a>)>,
}

#[derive(Clone, Copy, Debug)]
enum Key<'a> {
    Field(&'a str),
    Index(usize),
}

impl<'a> Node<'a> {
    /// The top of a document.
    pub fn root(value: &'a Value) -> Self {
        Self {
            value,
            parent: None,
        }
    }

    /// The value itself.
    pub fn value(&self) -> &'a Value {
        self.value
    }

    fn place(&self) -> String {
        match self.parent {
            None => String::new(),
            Some((parent, Key::Index(index))) => format!("{}[{index}]", parent.place()),
            Some((parent, Key::Field(name))) if parent.parent.is_none() => excerpt(name),
            Some((parent, Key::Field(name))) => format!("{}.{}", parent.place(), excerpt(name)),
        }
    }

    /// A fault at this value.
    pub fn fault(&self, cause: Cause) -> Fault {
        cause.at(self.place())
    }

    /// A fault at one of this object's fields, present or not.
    pub fn fault_at(&self, field: &str, cause: Cause) -> Fault {
        Node {
            value: self.value,
            parent: Some((self, Key::Field(field))),
        }
        .fault(cause)
    }

    fn mismatch(&self, shape: Shape) -> Fault {
        self.fault(Cause::expected(shape, &self.value.to_string()))
    }

    fn object(&self) -> Result<&'a Map<String, Value>, Fault> {
        self.value
            .as_object()
            .ok_or_else(|| self.mismatch(Shape::Object))
    }

    fn array(&self) -> Result<&'a Vec<Value>, Fault> {
        self.value
            .as_array()
            .ok_or_else(|| self.mismatch(Shape::List))
    }

    /// A field of an object, even if it is `null`.
    pub fn get<'b>(&'b self, field: &'b str) -> Option<Node<'b>> {
        // Objects are small here, and comparing a few names beats hashing one.
        let (_, value) = self
            .value
            .as_object()?
            .iter()
            .find(|(name, _)| *name == field)?;
        Some(Node {
            value,
            parent: Some((self, Key::Field(field))),
        })
    }

    /// A field that must be there.
    pub fn require<'b>(&'b self, field: &'b str) -> Result<Node<'b>, Fault> {
        self.object()?;
        self.get(field)
            .ok_or_else(|| self.fault_at(field, Cause::Missing))
    }

    /// An entry of a list, which must be there.
    #[doc(hidden)]
    pub fn nth(&self, index: usize) -> Result<Node<'_>, Fault> {
        let entries = self.array()?;
        let parent = Some((self, Key::Index(index)));
        match entries.get(index) {
            Some(value) => Ok(Node { value, parent }),
            None => Err(Node { parent, ..*self }.fault(Cause::Missing)),
        }
    }

    /// Reads a field that may be absent or `null`.
    pub fn optional<T>(
        &self,
        field: &str,
        read: impl FnOnce(Node<'_>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.get(field)
            .filter(|node| !node.value.is_null())
            .map(read)
            .transpose()
    }

    /// Each field of an object, which has at most `limit`.
    pub fn fields(&self, limit: usize) -> Result<impl Iterator<Item = (&str, Node<'_>)>, Fault> {
        let fields = self.object()?;
        if fields.len() > limit {
            return Err(self.fault(Cause::TooMany { limit }));
        }
        Ok(fields.iter().map(move |(name, value)| {
            (
                name.as_str(),
                Node {
                    value,
                    parent: Some((self, Key::Field(name))),
                },
            )
        }))
    }

    /// Checks that an object has no field outside the `known` lists.
    pub fn only(&self, known: &[&[&str]]) -> Result<(), Fault> {
        self.only_among(known.iter().flat_map(|list| list.iter().copied()))
    }

    /// The same for any run of names.
    #[doc(hidden)]
    pub fn only_among<'n>(
        &self,
        known: impl Iterator<Item = &'n str> + Clone,
    ) -> Result<(), Fault> {
        let is_known = |name: &str| known.clone().any(|known| known == name);
        let Some((name, _)) = self.fields(usize::MAX)?.find(|(name, _)| !is_known(name)) else {
            return Ok(());
        };
        let nearest = nearest(name, known).unwrap_or_default().to_owned();
        Err(self.fault(Cause::UnknownField {
            name: excerpt(name),
            nearest,
        }))
    }

    /// Checks that an object's `version`, if it has one, is no later than `current`.
    pub fn check_version(&self, current: u32) -> Result<(), Fault> {
        match self.optional("version", |version| version.whole(1..=u32::MAX))? {
            Some(version) if version > current => Err(Cause::NewerVersion { version }.into()),
            _ => Ok(()),
        }
    }

    /// Reads each entry of a list, which has at most `limit`.
    pub fn list<T>(
        &self,
        limit: usize,
        mut read: impl FnMut(Node<'_>) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let entries = self.array()?;
        if entries.len() > limit {
            return Err(self.fault(Cause::TooMany { limit }));
        }
        let mut read_entries = Vec::with_capacity(entries.len());
        for (index, value) in entries.iter().enumerate() {
            read_entries.push(read(Node {
                value,
                parent: Some((self, Key::Index(index))),
            })?);
        }
        Ok(read_entries)
    }

    /// A string of at most `limit` characters, without the spaces around it.
    pub fn text(&self, limit: usize) -> Result<&'a str, Fault> {
        let text = self
            .value
            .as_str()
            .ok_or_else(|| self.mismatch(Shape::Text))?
            .trim();
        if text.len() > limit && text.chars().count() > limit {
            return Err(self.fault(Cause::TooLong { limit }));
        }
        Ok(text)
    }

    /// The position in `names` of the one that this string spells.
    pub fn choice(&self, names: &[&str]) -> Result<usize, Fault> {
        let text = self.text(usize::MAX)?;
        let exact = names.iter().position(|name| *name == text);
        let found = exact.or_else(|| {
            let folded = fold(text);
            names.iter().position(|name| fold(name) == folded)
        });
        found.ok_or_else(|| self.fault(Cause::unknown_name(text, names.iter().copied())))
    }

    /// The one of `variants` whose name this string spells.
    pub fn variant<T: Copy + Into<&'static str>>(&self, variants: &[T]) -> Result<T, Fault> {
        let names: Vec<&str> = variants.iter().map(|&variant| variant.into()).collect();
        Ok(variants[self.choice(&names)?])
    }

    /// True or false, also as a string or as 1 or 0.
    pub fn flag(&self) -> Result<bool, Fault> {
        let spelt = match self.value {
            Value::String(text) => text.trim().to_ascii_lowercase(),
            other => other.to_string(),
        };
        match spelt.as_str() {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(self.mismatch(Shape::Flag)),
        }
    }

    /// A number in `range`, also as a string.
    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64, Fault> {
        let number = self
            .any_number(Comma::Decimal)
            .ok_or_else(|| self.mismatch(Shape::Number))?;
        self.within(number, range)
    }

    /// A whole number in `range`, also as `12.0` or as a string.
    pub fn whole<T: Copy + Into<i64> + TryFrom<i64>>(
        &self,
        range: RangeInclusive<T>,
    ) -> Result<T, Fault> {
        let whole = self
            .any_number(Comma::Thousands)
            .filter(|number| number.fract() == 0.0);
        let whole = whole.ok_or_else(|| self.mismatch(Shape::Whole))?;
        let [min, max] = [*range.start(), *range.end()].map(|end| end.into() as f64);
        T::try_from(self.within(whole, min..=max)? as i64).map_err(|_| self.mismatch(Shape::Whole))
    }

    fn any_number(&self, comma: Comma) -> Option<f64> {
        self.value
            .as_f64()
            .or_else(|| parse_number(self.value.as_str()?, comma))
    }

    fn within(&self, value: f64, range: RangeInclusive<f64>) -> Result<f64, Fault> {
        if range.contains(&value) {
            return Ok(value);
        }
        Err(self.fault(Cause::OutOfRange {
            value,
            min: *range.start(),
            max: *range.end(),
        }))
    }
}
