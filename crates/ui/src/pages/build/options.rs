//! What a build must meet, and may use.

use leekodds_game::{Attribute, Leek};
use leekodds_search::BuildOptions;
use leptos::prelude::*;

use crate::platform::{labelled, words};
use crate::state::{Dialog, edit, watch};
use crate::widgets::{Card, Disclosure, Field, button, checkbox, select};

/// The floors that stay in view.
const USUAL: [Attribute; 2] = [Attribute::Life, Attribute::Mp];

fn change(change: impl FnOnce(&mut BuildOptions)) {
    edit(|all| change(all.caster.build_mut()));
}

#[component]
pub(super) fn OptionsPanel() -> impl IntoView {
    let options = watch(|all| all.caster.build());
    let level = Field::new(
        t!("level"),
        move || options.read().level.into(),
        |level| edit(|all| all.caster.set_build_level(level as u32)),
    );
    let others = || {
        Attribute::ALL
            .iter()
            .copied()
            .filter(|it| !USUAL.contains(it))
    };
    let more = move || {
        let count = others().filter_map(|it| floor(&options.read(), it)).count();
        t!("more_floors", count = count)
    };
    let holdings = move || {
        let BuildOptions {
            components, locked, ..
        } = &*options.read();
        match components {
            None => t!("all_components_owned", locked = locked.len()),
            Some(owned) => t!(
                "components_owned",
                owned = owned.len(),
                locked = locked.len()
            ),
        }
    };
    let goals = labelled("goal", BuildOptions::GOALS);
    let set_goal = |goal| change(|build| build.goal = goal);
    let set_picks = |picks| change(|build| build.pick_items = picks);
    view! {
        <Card class="build" title=t!("page_build")>
            {level.limits(1, Leek::MAX_LEVEL).slider(1, Leek::MAX_LEVEL, 1.0).view()}
            {select(t!("goal"), goals, move || options.read().goal, set_goal)}
            {USUAL.map(|attribute| floor_field(options, attribute))}
            <Disclosure class="more" title=more>
                {Vec::from_iter(others().map(|attribute| floor_field(options, attribute)))}
            </Disclosure>
            {checkbox(t!("pick_items"), move || options.read().pick_items, set_picks)}
            <div class="entry">
                <p class="hint">{holdings}</p>
                {button("", t!("components"), || Dialog::Components.open())}
            </div>
        </Card>
    }
}

fn floor(options: &BuildOptions, attribute: Attribute) -> Option<i32> {
    let found = options.floors.iter().find(|(it, _)| *it == attribute);
    found.map(|&(_, floor)| floor)
}

fn floor_field(options: Memo<BuildOptions>, attribute: Attribute) -> AnyView {
    let get = move || floor(&options.read(), attribute).map(f64::from);
    let set = move |floor: Option<f64>| {
        change(|build| {
            build.floors.retain(|(floored, _)| *floored != attribute);
            build
                .floors
                .extend(floor.map(|floor| (attribute, floor as i32)));
        });
    };
    let label = t!("floor", attribute = words().term(attribute.into()));
    Field::optional(label, Some(t!("any")), get, set)
        .limits(0, Leek::MAX_LIFE)
        .view()
}
