//! Controls that the three Leek Wars pages share.

mod inventory;
mod items;
mod panels;

pub(crate) use inventory::inventory;
pub(crate) use items::{
    combo_link, describe_attributes, describe_item, describe_settings, describe_target, glyph,
    item_tag,
};
pub(crate) use panels::{caster_panel, owned_stat, target_panel, usual_range};
