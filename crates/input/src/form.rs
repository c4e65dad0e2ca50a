//! The fields of a JSON object, each listed once with how it is read and written.

use serde_json::{Map, Value};

use crate::{Cause, Fault, Node};

type Read<T, C> = Box<dyn Fn(&mut T, Node<'_>, &C) -> Result<(), Fault> + Send + Sync>;
type Write<T> = Box<dyn Fn(&T) -> Value + Send + Sync>;

/// One field of the JSON for a `T`. Reading it may look things up in a context `C`.
pub struct Field<T, C = ()> {
    name: &'static str,
    read: Read<T, C>,
    write: Write<T>,
    is_required: bool,
    is_always_written: bool,
    since: u32,
}

/// The [`Field`] for the struct's field of the same name: how to read its value, then how to write
/// it unless [`Value::from`] does. With `?` after the name, `null` counts as leaving it out.
#[macro_export]
#[doc(hidden)]
macro_rules! field {
    ($name:ident?: $($rest:tt)+) => {
        $crate::field!($name: $($rest)+).nullable()
    };
    ($name:ident: |$node:ident $(, $context:ident)?| $read:expr) => {
        $crate::field!($name: |$node $(, $context)?| $read, |value| value.to_owned())
    };
    ($name:ident: |$node:ident $(, $context:ident)?| $read:expr, |$value:ident| $write:expr) => {
        Self::field(
            stringify!($name),
            move |this, $node, _context| {
                $(let $context = _context;)?
                this.$name = $read?;
                Ok(())
            },
            |this| {
                let $value = &this.$name;
                $write.into()
            },
        )
    };
}

/// A type whose JSON is an object of [`Field`]s.
#[doc(hidden)]
pub trait Form: Sized + 'static {
    /// What its fields look names up in.
    type Context;

    /// Its fields, in the order in which they are read and written.
    fn fields() -> Vec<Field<Self, Self::Context>>;

    /// A field that is optional, and written only where it differs from a default.
    fn field(
        name: &'static str,
        read: impl Fn(&mut Self, Node<'_>, &Self::Context) -> Result<(), Fault> + Send + Sync + 'static,
        write: impl Fn(&Self) -> Value + Send + Sync + 'static,
    ) -> Field<Self, Self::Context> {
        Field {
            name,
            read: Box::new(read),
            write: Box::new(write),
            is_required: false,
            is_always_written: false,
            since: 1,
        }
    }
}

impl<T: 'static, C: 'static> Field<T, C> {
    /// Makes `null` count as leaving the field out.
    #[must_use]
    pub fn nullable(self) -> Self {
        let read = self.read;
        Self {
            read: Box::new(move |this, node, context| match node.value() {
                Value::Null => Ok(()),
                _ => read(this, node, context),
            }),
            ..self
        }
    }

    /// Makes it an error to leave the field out.
    #[must_use]
    pub fn required(self) -> Self {
        Self {
            is_required: true,
            ..self.always_written()
        }
    }

    /// Has it written even where it equals the default.
    #[must_use]
    pub fn always_written(self) -> Self {
        Self {
            is_always_written: true,
            ..self
        }
    }

    /// Names the first version of the format that has it.
    #[must_use]
    pub fn since(self, version: u32) -> Self {
        Self {
            since: version,
            ..self
        }
    }
}

/// The fields of a [`Form`], built once and kept in a `static`.
pub struct Fields<T: Form>(Vec<Field<T, T::Context>>);

impl<T: Form> Default for Fields<T> {
    fn default() -> Self {
        Self(T::fields())
    }
}

impl<T: Form> Fields<T> {
    /// Their names.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.0.iter().map(|field| field.name)
    }

    /// Changes `value` by an object that has no other fields.
    ///
    /// # Errors
    /// If a field is unknown, a required one is missing, or a value cannot be read.
    pub fn read(&self, value: T, node: Node<'_>, context: &T::Context) -> Result<T, Fault> {
        node.only_among(self.names())?;
        self.read_part(value, node, context)
    }

    /// The same for an object that other readers share, and whose fields the caller has checked.
    ///
    /// # Errors
    /// If a required field is missing, or a value cannot be read.
    pub fn read_part(
        &self,
        mut value: T,
        node: Node<'_>,
        context: &T::Context,
    ) -> Result<T, Fault> {
        for field in &self.0 {
            match node.get(field.name) {
                Some(given) => (field.read)(&mut value, given, context)?,
                None if field.is_required => return Err(node.fault_at(field.name, Cause::Missing)),
                None => {}
            }
        }
        Ok(value)
    }

    /// Every field of `value`.
    pub fn write(&self, value: &T) -> Map<String, Value> {
        let write = |field: &Field<T, _>| (field.name.to_owned(), (field.write)(value));
        self.0.iter().map(write).collect()
    }

    /// The fields that turn `default` into `value`.
    pub fn write_changes(&self, value: &T, default: &T) -> Map<String, Value> {
        let write = |field: &Field<T, _>| {
            let written = (field.write)(value);
            let is_wanted = field.is_always_written || written != (field.write)(default);
            is_wanted.then(|| (field.name.to_owned(), written))
        };
        self.0.iter().filter_map(write).collect()
    }

    /// The first version of the format that has all the fields of an object.
    pub fn version_of(&self, object: &Value) -> u32 {
        let present = self
            .0
            .iter()
            .filter(|field| object.get(field.name).is_some());
        present.map(|field| field.since).max().unwrap_or(1)
    }
}
