//! Two plausible leeks, from a level and a kind for each.

use leekodds_documents::Profile;
use leekodds_game::internal::Archetype;
use leekodds_game::{Leek, Side};
use leptos::prelude::*;
use strum::VariantArray;

use super::opening;
use super::preview;
use crate::platform::{label, labelled};
use crate::state::read;
use crate::widgets::{Field, button, dynamic, paragraph, segmented};

const BEGINNER: u32 = 40;

pub(super) fn content() -> AnyView {
    let level = RwSignal::new(read(|all| all.caster.leek.level).unwrap_or(BEGINNER));
    let (own, own_view) = choice(Side::Caster, level);
    let (enemy, enemy_view) = choice(Side::Target, level);
    let start = move || {
        opening::seat(|all| {
            all.start_with(own.get_untracked(), enemy.get_untracked());
            Vec::new()
        });
    };
    let field = Field::new(
        t!("level"),
        move || level.get().into(),
        move |it| level.set(it as u32),
    );
    view! {
        <p class="hint">{t!("quick_start_help")}</p>
        {field.limits(1, Leek::MAX_LEVEL).slider(1, Leek::MAX_LEVEL, 1.0).local().view()}
        <div class="pair">{own_view}{enemy_view}</div>
        <div class="dialog-foot">{button("primary", t!("start_with_both"), start)}</div>
    }
    .into_any()
}

/// The leek for one side, and the controls that choose it.
fn choice(side: Side, level: RwSignal<u32>) -> (Memo<Profile>, AnyView) {
    let data = StoredValue::new(read(|all| all.data.clone()));
    let wanted = RwSignal::new(Archetype::Strength);
    let needed = move || wanted.get().least_level(&data.read_value());
    let profile = Memo::new(move |_| {
        let kind = if level.get() < needed() {
            Archetype::Strength
        } else {
            wanted.get()
        };
        let mut profile = Profile::of_kind(kind, level.get(), &data.read_value());
        let prefix = if side == Side::Caster {
            "leek_of"
        } else {
            "rival_of"
        };
        profile.leek.name = Some(label(prefix, kind));
        profile
    });
    let too_early = move || {
        let text = t!("kind_needs_level", level = needed());
        (level.get() < needed()).then(|| paragraph("remark caveat", text))
    };
    let take = move || {
        opening::seat(|all| {
            all.seat(side, profile.get_untracked());
            Vec::new()
        });
    };
    let (title, alone) = match side {
        Side::Caster => (t!("your_leek"), t!("only_your_leek")),
        Side::Target => (t!("target"), t!("only_the_target")),
    };
    let kinds = labelled("kind", Archetype::VARIANTS);
    let name = title.clone();
    let view = view! {
        <div class="preview" role="group" aria-label=name>
            <div class="card-head"><h3>{title}</h3>{button("link", alone, take)}</div>
            {segmented(t!("kind"), kinds, move || wanted.get(), move |kind| wanted.set(kind))}
            {dynamic(too_early)}
            {dynamic(move || preview::summary(&profile.read().leek, &data.read_value()))}
        </div>
    };
    (profile, view.into_any())
}
