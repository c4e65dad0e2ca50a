//! What the Leek Wars pages share.

mod claims;
mod describe;
mod effects;
mod glyphs;
mod inventory;
mod kit_notes;
mod level;
mod panels;
mod plans;
mod reply_link;
mod shields;
mod situation;
mod tiles;
mod turns;

pub(crate) use claims::{explain, omissions, proof};
pub(crate) use describe::{
    describe_attributes, describe_effects, describe_item, describe_leeks, describe_settings,
    describe_target, item_names, leek_name, owned_stat,
};
pub(crate) use effects::uses as effect_uses;
pub(crate) use inventory::Inventory;
pub(crate) use kit_notes::{KitNotes, Reach};
pub(crate) use level::level_field;
pub(crate) use panels::{CasterPanel, TargetPanel};
pub(crate) use plans::{aim, aim_name, describe_plan, describe_turn, summarise_plan};
pub(crate) use reply_link::reply_link;
pub(crate) use situation::Situation;
pub(crate) use tiles::{combo_link, combo_tiles, glyph, tile};
pub(crate) use turns::{remove_turns, repeat_turn};
