use leekodds_input::{Fault, document};

use crate::{DeckRequest, Document, LuckSheet, Page, Workspace};

/// Any file that the page saves.
#[derive(Clone, Debug, PartialEq)]
pub enum Saved {
    /// Two leeks and their combos, or [one leek](Workspace::of_leek).
    Workspace(Box<Workspace>),
    /// Luck rules.
    Luck(LuckSheet),
    /// A Paragon request.
    Deck(DeckRequest),
}

impl Saved {
    /// Reads a file, and tells its kind by its fields.
    ///
    /// # Errors
    /// As [`Document::read`].
    pub fn read(text: &str) -> Result<Self, Fault> {
        let json = document(text)?;
        Ok(if json.get("rule").is_some() {
            Self::Luck(Document::read(&json)?)
        } else if json.get("hero").is_some() {
            Self::Deck(Document::read(&json)?)
        } else {
            Self::Workspace(Box::new(Document::read(&json)?))
        })
    }

    /// A page that shows it.
    pub fn page(&self) -> Page {
        match self {
            Self::Workspace(_) => Page::Odds,
            Self::Luck(_) => Page::Luck,
            Self::Deck(_) => Page::Paragon,
        }
    }
}
