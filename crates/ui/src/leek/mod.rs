//! What the Leek Wars pages share.

mod claims;
mod describe;
mod glyphs;
mod inventory;
mod kit_notes;
mod panels;
mod shields;
mod situation;
mod tiles;

pub(crate) use claims::{explain, omissions, proof};
pub(crate) use describe::{
    describe_attributes, describe_item, describe_settings, describe_target, item_names, leek_name,
    owned_stat,
};
pub(crate) use inventory::Inventory;
pub(crate) use kit_notes::{KitNotes, Reach};
pub(crate) use panels::{CasterPanel, TargetPanel};
pub(crate) use situation::Situation;
pub(crate) use tiles::{combo_link, combo_tiles, glyph, play, tile};
