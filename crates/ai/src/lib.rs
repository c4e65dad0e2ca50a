//! The kill-odds library for a player's AI, in each language. Its sources are under `library`.
//!
//! This crate is internal: it may change in any release. The library's five functions may not.

#![doc(hidden)]

mod functions;
mod vectors;

use strum::{IntoStaticStr, VariantArray};

pub use functions::{Cost, Function};
pub use vectors::Vector;

/// A language that AIs are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    /// Version 4.
    #[default]
    LeekScript,
    /// With the game's object API.
    JavaScript,
}

impl Language {
    /// The library, as one file.
    pub fn library(self) -> &'static str {
        match self {
            Self::LeekScript => include_str!(concat!(env!("OUT_DIR"), "/leekodds.leek")),
            Self::JavaScript => include_str!(concat!(env!("OUT_DIR"), "/leekodds.js")),
        }
    }

    /// A short AI that uses it.
    pub fn example(self) -> &'static str {
        match self {
            Self::LeekScript => include_str!("../library/leekscript/example.leek"),
            Self::JavaScript => include_str!("../library/javascript/example.js"),
        }
    }

    /// The name to save the library under.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::LeekScript => "leekodds.leek",
            Self::JavaScript => "leekodds.js",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_javascript_is_left_in_leekscript() {
        let words = [
            "===", ".length", "Math.", ".push", ".map(", "const ", "let ", "Entity.", "Effect.",
        ];
        let leftovers = |language: Language| {
            let code = language.library().lines();
            let code = Vec::from_iter(code.filter(|line| !line.trim_start().starts_with("//")));
            words.map(|word| code.iter().any(|line| line.contains(word)))
        };
        assert_eq!(leftovers(Language::JavaScript), words.map(|_| true));
        assert_eq!(leftovers(Language::LeekScript), words.map(|_| false));
    }
}
