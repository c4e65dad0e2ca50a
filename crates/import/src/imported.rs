//! A leek as it comes out of a file, and what there is to say about it.

use leekodds_game::{Attributes, Component, Leek};
use serde::Serialize;

/// A leek read from another program's file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ImportedLeek {
    /// The leek at full life, with the totals that the file gives.
    pub leek: Leek,
    /// All twelve of those totals.
    pub totals: Attributes,
    /// The components it wears, with their alterations.
    pub components: Vec<Component>,
    /// Whether the file says which those are. If not, it may wear any.
    #[doc(hidden)]
    pub lists_components: bool,
    /// What it carries that the data does not know.
    pub skipped: Vec<Skipped>,
    /// What the game would not let it do as the file has it. Nothing is left out for these.
    pub cautions: Vec<Caution>,
}

/// Something that was left out of a leek, with the number that the file gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Skipped {
    UnknownWeapon { id: u32 },
    UnknownChip { id: u32 },
    UnknownComponent { id: u32 },
}

/// Something in a leek's file that the game would not allow, or that the file leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Caution {
    /// It carries more chips than its RAM holds.
    ChipsBeyondRam {
        /// The chips that it carries, those that the data does not know included.
        chips: usize,
        /// Its RAM.
        ram: i32,
    },
    /// It comes from a fight report, which lists no inventory.
    OnlyItemsSeen,
}

impl Caution {
    /// The caution for a leek with so many chips, if its RAM does not hold them.
    #[doc(hidden)]
    pub fn about_ram(chips: usize, ram: i32) -> Option<Self> {
        let room = usize::try_from(ram).unwrap_or(0);
        (chips > room).then_some(Self::ChipsBeyondRam { chips, ram })
    }
}
