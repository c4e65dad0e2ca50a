//! What holds for this turn alone, and belongs to neither leek.

use leekodds_documents::toggle;
use leekodds_game::{Item, Scenario, kit};
use leptos::prelude::*;

use super::tiles::tile;
use crate::platform::words;
use crate::state::{edit, read, watch};
use crate::widgets::{Card, Field, dynamic, icon_button, paragraph, row};

#[component]
pub(crate) fn Situation() -> impl IntoView {
    let distance = Field::optional(
        t!("distance"),
        Some(t!("any")),
        || read(|all| all.distance).map(f64::from),
        |cells| edit(|all| all.distance = cells.map(|cells| cells as u32)),
    );
    let cooling = watch(|all| {
        Vec::from_iter(kit::items_of(&all.caster.leek.on_cooldown, &all.data).cloned())
    });
    let cooldowns = move || {
        let chips: Vec<AnyView> = cooling.read().iter().map(chip).collect();
        let title = paragraph("hint", t!("on_cooldown"));
        (!chips.is_empty()).then(|| row("chips", [title].into_iter().chain(chips).collect()))
    };
    view! {
        <Card class="situation" title=t!("situation") tools=vec![distance.limits(0, Scenario::MAX_DISTANCE).view()]>
            {dynamic(cooldowns)}
        </Card>
    }
}

fn chip(item: &Item) -> AnyView {
    let key = item.key.clone();
    let ready = move || edit(|all| toggle(&mut all.caster.leek.on_cooldown, key.clone(), false));
    let label = t!("mark_ready", item = item.name(words().code()));
    row(
        "chip",
        vec![tile(item, 1), icon_button("close", label, ready)],
    )
}
