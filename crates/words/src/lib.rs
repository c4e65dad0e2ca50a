//! The wording of every message and number, in each language.
//!
//! The other crates give typed values. The page and the command word them here, from each
//! language's Fluent files.
//!
//! ```
//! use leekodds_core::Chance;
//! use leekodds_words::Words;
//!
//! assert_eq!(Words::ENGLISH.percent(Chance::new(0.9997)), "99.97%");
//! assert_eq!(Words::new("fr-CA").number(1200.5, 1), "1\u{202F}200,5");
//! ```

mod advice;
mod game_data;
mod messages;
mod numbers;
mod reasons;
mod review;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::messages::LANGUAGES;

/// What the other leekodds crates need beyond the API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::messages::load_later_messages;
    pub use crate::review::Narrator;
}

/// One language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(usize);

/// What fills a gap in a message.
#[derive(Clone, Debug)]
pub enum Arg {
    /// Shown as it is.
    Text(String),
    /// Shown in the language's format, and able to choose a plural.
    Number(f64),
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

macro_rules! numbers_are_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers_are_args!(i16, i32, i64, u32, u64, usize, f64);

impl Words {
    /// The language of the command line, and of browsers that ask for one there is not.
    pub const ENGLISH: Self = Self(0);

    /// Every language.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The language of a tag such as `fr-CA`, or else English.
    pub fn new(tag: &str) -> Self {
        Self::all()
            .find(|words| tag.split('-').next() == Some(words.code()))
            .unwrap_or(Self::ENGLISH)
    }

    /// Its code, such as `fr`.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// The message `id` with its gaps filled, or the id itself if there is no such message.
    pub fn say(self, id: &str, args: &[(&str, Arg)]) -> String {
        let mut values = FluentArgs::new();
        for (name, arg) in args {
            values.set(
                *name,
                match arg {
                    Arg::Text(text) => FluentValue::from(text.as_str()),
                    // Fluent does not format numbers. Only small ones have plurals of their own.
                    Arg::Number(count) if count.fract() == 0.0 && (0.0..1000.0).contains(count) => {
                        count.into()
                    }
                    Arg::Number(number) => self.exact(*number).into(),
                },
            );
        }
        messages::format(self.0, id, &values).unwrap_or_else(|| id.to_owned())
    }

    /// The name of a stat, an effect or any other term, from its key.
    pub fn term(self, key: &str) -> String {
        self.say(&format!("term_{key}"), &[])
    }
}
