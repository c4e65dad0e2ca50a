//! The shield chips that the target carries, each of which can be up or down.

use leekodds_documents::Profile;
use leekodds_game::internal::SHIELDS;
use leekodds_game::{Item, Leek, Stat, kit};
use leptos::prelude::*;

use super::tiles::glyph;
use crate::platform::words;
use crate::state::{Dialog, Purpose, edit, watch};
use crate::widgets::{button, dynamic};

#[component]
pub(super) fn ShieldToggles() -> impl IntoView {
    // Valuing a chip runs the rules, so it is done only when what it depends on changes.
    let basis = watch(|all| {
        let mut leek = Leek::default();
        leek.stats = all.target.leek.stats;
        leek.shield_with([]);
        let chips = kit::items_of(&all.target.leek.items, &all.data);
        (leek, Vec::from_iter(chips.filter(|it| !it.weapon).cloned()))
    });
    let toggles = move || {
        let (leek, chips) = basis.get();
        let profile = Profile::from(leek);
        let shields = chips.iter().filter(|chip| chip.is_own_shield());
        Vec::from_iter(shields.map(|chip| toggle(chip, profile.shields_from([chip]))))
    };
    let choose = || Dialog::Picker(Purpose::Shield).open();
    view! {
        <div class="chips shields" role="group" aria-label=t!("shields_up")>
            {dynamic(toggles)}
            {button("quiet i-plus", t!("shield_chips"), choose)}
        </div>
    }
}

fn toggle(chip: &Item, gives: [i32; SHIELDS.len()]) -> AnyView {
    let amount = |(stat, value): (Stat, i32)| match stat {
        _ if value == 0 => None,
        Stat::AbsoluteShield => Some(words().whole(value.into())),
        _ => Some(t!("percent", number = value)),
    };
    let amounts: Vec<String> = SHIELDS.into_iter().zip(gives).filter_map(amount).collect();
    let key = StoredValue::new(chip.key.clone());
    let is_up = watch(move |all| all.target.shields_up().contains(&key.read_value()));
    let switch = move |_| {
        let is_up = !is_up.get_untracked();
        edit(|all| all.target.raise_shield(&key.read_value(), is_up));
    };
    view! {
        <button class="tile toggle" aria-pressed=move || is_up.get().to_string() on:click=switch>
            {glyph(chip)}
            <span class="tag">{chip.name(words().code()).to_owned()}</span>" "
            <span class="cost">{amounts.join(" · ")}</span>
        </button>
    }
    .into_any()
}
