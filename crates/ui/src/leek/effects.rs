//! The effects that a leek bears as the scenario starts, as tags.

use leekodds_game::{Item, Ongoing, Side};
use leptos::prelude::*;

use super::describe::{describe_effects, describe_passives};
use super::tiles::glyph;
use crate::platform::words;
use crate::state::{Dialog, Purpose, edit, watch};
use crate::widgets::{button, dynamic, icon_button, paragraph};

/// Each use of an item among some effects: the position of its first, and all that it left.
pub(crate) fn uses(effects: &[Ongoing]) -> Vec<(usize, &[Ongoing])> {
    let is_of_same_use = |a: &Ongoing, b: &Ongoing| {
        a.item == b.item && a.by == b.by && a.turns == b.turns && a.effect != b.effect
    };
    let mut uses = Vec::new();
    let mut first = 0;
    for run in effects.chunk_by(is_of_same_use) {
        uses.push((first, run));
        first += run.len();
    }
    uses
}

pub(super) fn tags(side: Side) -> AnyView {
    let borne = watch(move |all| {
        let with_item = |(first, run): (usize, &[Ongoing])| {
            Some((first, run.to_vec(), all.data.item(&run[0].item)?.clone()))
        };
        let uses = uses(&all.profile(side).leek.effects);
        Vec::from_iter(uses.into_iter().filter_map(with_item))
    });
    let tags = move || {
        let borne = borne.get().into_iter();
        borne.map(move |(first, run, item)| tag(side, first, &run, &item))
    };
    let passives = watch(move |all| describe_passives(&all.profile(side).leek, &all.data));
    let choose = move || Dialog::Picker(Purpose::Effect(side)).open();
    view! {
        <div class="chips effects" role="group" aria-label=t!("effects_on", side = <&str>::from(side))>
            {dynamic(tags)}
            {button("quiet i-plus", t!("add_effect"), choose)}
            {dynamic(move || passives.get().map(|text| paragraph("hint", text)))}
        </div>
    }
    .into_any()
}

fn tag(side: Side, first: usize, run: &[Ongoing], item: &Item) -> AnyView {
    let name = item.name(words().code()).to_owned();
    let positions = first..first + run.len();
    let remove = move || edit(|all| all.profile_mut(side).0.lift(positions.clone()));
    let label = t!("remove_item", item = name.as_str());
    view! {
        <span class="chip effect">
            <button class="quiet" on:click=move |_| Dialog::Effect(side, first).open()>
                <span class="tile">
                    {glyph(item)}
                    <span class="tag">{t!("effect_tag", item = name, turns = run[0].turns.max(0))}</span>" "
                    <span class="cost">{describe_effects(run)}</span>
                </span>
            </button>
            {icon_button("close", label, remove)}
        </span>
    }
    .into_any()
}
