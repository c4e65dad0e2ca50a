//! The level of the user's leek, which bounds the items that the searches offer.

use leekodds_game::Leek;
use leptos::prelude::*;

use crate::state::{edit, read};
use crate::widgets::Field;

pub(crate) fn level_field() -> AnyView {
    let get = || read(|all| all.caster.leek.level).map(f64::from);
    let set = |level: Option<f64>| edit(|all| all.caster.set_level(level.map(|it| it as u32)));
    Field::optional(t!("your_level"), Some(t!("any")), get, set)
        .limits(1, Leek::MAX_LEVEL)
        .view()
}
