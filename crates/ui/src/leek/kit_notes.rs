//! What a result must say of the items behind it.

use leekodds_documents::Workspace;
use leekodds_game::{GameData, Side};
use leptos::prelude::*;

use super::describe::item_names;
use crate::platform::words;
use crate::state::{Dialog, edit, watch};
use crate::widgets::{button, dynamic, paragraph, row};

const MOST_NAMES: usize = 6;

/// The items that can change a page's result.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    Combos,
    Carried,
    Build,
    Every,
}

impl Reach {
    fn has_item(self, key: &String, all: &Workspace) -> bool {
        let is_own = match self {
            Self::Combos => {
                let mut steps = Side::BOTH.into_iter().flat_map(|it| all.caster.steps(it));
                steps.any(|step| step.item == *key)
            }
            Self::Every => true,
            Self::Build if all.caster.build().pick_items => true,
            Self::Carried | Self::Build => all.caster.leek.items.contains(key),
        };
        is_own || all.target.shields_up().contains(key)
    }

    /// The names of the game's items and components within it that have other values than built in.
    fn edited(self, all: &Workspace) -> Vec<String> {
        let mut names = Vec::new();
        for item in all.data.changed_items() {
            if GameData::built_in().item(&item.key).is_some() && self.has_item(&item.key, all) {
                names.push(item.name(words().code()).to_owned());
            }
        }
        if self == Self::Build {
            let owned = all.caster.build().components;
            for part in all.data.changed_components() {
                if owned.as_ref().is_none_or(|owned| owned.contains(&part.key)) {
                    names.push(part.name(words().code()).to_owned());
                }
            }
        }
        names
    }
}

/// Items that are edited, and those that the combos use and the leek does not carry.
#[component]
pub(crate) fn KitNotes(reach: Reach) -> impl IntoView {
    let edited = watch(move |all| {
        let mut names = reach.edited(all);
        if names.len() > MOST_NAMES {
            names.splice(MOST_NAMES.., ["…".to_owned()]);
        }
        (!names.is_empty()).then(|| t!("not_built_in", names = names.join(", ")))
    });
    let borrowed = watch(move |all| {
        let keys = all.caster.borrowed();
        // A leek with no inventory is just a set of stats to try combos on.
        let is_moot =
            reach == Reach::Every || reach == Reach::Combos && all.caster.leek.items.is_empty();
        (!keys.is_empty() && !is_moot)
            .then(|| t!("not_carried", items = item_names(&keys, &all.data)))
    });
    let carry = || edit(|all| all.caster.carry_borrowed());
    let note = |class, text, label, act: fn()| {
        row(class, vec![paragraph("", text), button("link", label, act)])
    };
    let review = || Dialog::GameData.open();
    dynamic(move || {
        let edited = edited
            .get()
            .map(|it| note("remark caveat", it, t!("game_data"), review));
        let borrowed = borrowed
            .get()
            .map(|it| note("remark", it, t!("carry_them"), carry));
        edited.into_iter().chain(borrowed)
    })
}
