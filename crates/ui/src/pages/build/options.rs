//! What a build must meet, and may use.

use leekodds_documents::{USUAL_EXTRA_CAPITAL, USUAL_TURNS};
use leekodds_game::{Attribute, Leek};
use leekodds_search::BuildOptions;
use leptos::prelude::*;

use crate::platform::{labelled, words};
use crate::state::{Dialog, edit, watch};
use crate::widgets::{
    Card, Disclosure, Field, button, checkbox, dynamic, paragraph, row, segmented, select,
};

/// The floors that stay in view even while they are not set.
const USUAL: [Attribute; 2] = [Attribute::Life, Attribute::Mp];

fn change(change: impl FnOnce(&mut BuildOptions)) {
    edit(|all| change(all.caster.build_mut()));
}

#[component]
pub(super) fn OptionsPanel() -> impl IntoView {
    let options = watch(|all| all.caster.build());
    let improves = Memo::new(move |_| options.read().extra_capital.is_some());
    let modes = vec![(true, t!("improve_my_leek")), (false, t!("full_respec"))];
    let set_mode =
        |improves: bool| change(|it| it.extra_capital = improves.then_some(USUAL_EXTRA_CAPITAL));
    let level = Field::new(
        t!("level"),
        move || options.read().level.into(),
        |level| edit(|all| all.caster.set_build_level(level as u32)),
    );

    let mut goals = vec![(None, t!("goal_over_turns"))];
    goals.extend(
        labelled("goal", BuildOptions::GOALS)
            .into_iter()
            .map(|(goal, name)| (Some(goal), name)),
    );
    let goal = Memo::new(move |_| options.with(|it| it.turns.is_none().then_some(it.goal)));
    let set_goal = |goal: Option<_>| {
        change(|build| {
            build.turns = goal.is_none().then_some(USUAL_TURNS);
            build.goal = goal.unwrap_or(build.goal);
        });
    };
    let turns = move || {
        let get = move || options.read().turns.unwrap_or(USUAL_TURNS).into();
        let field = Field::new(t!("turns"), get, |turns| {
            change(|it| it.turns = Some(turns as u32));
        });
        field
            .limits(1, BuildOptions::MAX_TURNS)
            .slider(1, BuildOptions::MAX_TURNS, 1.0)
            .view()
    };
    let extra = move || {
        let get = move || options.read().extra_capital.unwrap_or(0).into();
        let set = |capital| change(|it| it.extra_capital = Some(capital as u32));
        let field = Field::new(t!("extra_capital"), get, set);
        field
            .limits(0, BuildOptions::MAX_EXTRA_CAPITAL)
            .slider(0, 500, 5.0)
            .view()
    };
    let set_usual = |is_usual| change(|build| build.usual_target = is_usual);
    view! {
        <Card class="build" title=t!("page_build") tools=vec![segmented(t!("build_mode"), modes, move || improves.get(), set_mode)]>
            {dynamic(move || improves.get().then(|| untrack(extra)))}
            {level.limits(1, Leek::MAX_LEVEL).slider(1, Leek::MAX_LEVEL, 1.0).view()}
            {select(t!("goal"), goals, move || goal.get(), set_goal)}
            {dynamic(move || goal.get().is_none().then(|| untrack(turns)))}
            {checkbox(t!("usual_target"), move || options.read().usual_target, set_usual)}
            {dynamic(move || (!improves.get()).then(|| untrack(|| respec(options))))}
            {holdings(options)}
        </Card>
    }
}

fn respec(options: Memo<BuildOptions>) -> AnyView {
    let kept = watch(|all| all.caster.build().kept_floors(&all.scenario()));
    // Not those that the user types, or a field would move away from under the cursor.
    let shown = Memo::new(move |_| {
        let mut options = options.get();
        options.floors.clear();
        let kept = crate::state::read(|all| options.kept_floors(&all.scenario()));
        let is_shown =
            |it: &Attribute| USUAL.contains(it) || kept.iter().any(|(kept, _)| kept == it);
        Attribute::ALL
            .iter()
            .copied()
            .partition::<Vec<_>, _>(is_shown)
    });
    let fields = move |attributes: Vec<Attribute>| {
        attributes
            .into_iter()
            .map(move |it| untrack(|| floor_field(options, kept, it)))
    };
    let more = move || {
        let count = shown
            .read()
            .1
            .iter()
            .filter_map(|&it| floor(&options.read().floors, it))
            .count();
        t!("more_floors", count = count)
    };
    let set_keep = |keeps| change(|build| build.keep = keeps);
    let set_picks = |picks| change(|build| build.pick_items = picks);
    view! {
        {checkbox(t!("pick_items"), move || options.read().pick_items, set_picks)}
        {checkbox(t!("keep_the_rest"), move || options.read().keep, set_keep)}
        <div class="floors">{dynamic(move || fields(shown.get().0))}</div>
        <Disclosure class="more" title=more>{dynamic(move || fields(shown.get().1))}</Disclosure>
    }
    .into_any()
}

fn holdings(options: Memo<BuildOptions>) -> AnyView {
    let text = move || {
        let BuildOptions {
            components, locked, ..
        } = &*options.read();
        let text = match components {
            None => t!("all_components_owned", locked = locked.len()),
            Some(owned) => t!(
                "components_owned",
                owned = owned.len(),
                locked = locked.len()
            ),
        };
        [paragraph("hint", text)]
    };
    row(
        "entry",
        vec![
            dynamic(text),
            button("", t!("components"), || Dialog::Components.open()),
        ],
    )
}

fn floor(floors: &[(Attribute, i32)], attribute: Attribute) -> Option<i32> {
    let found = floors.iter().find(|(it, _)| *it == attribute);
    found.map(|&(_, floor)| floor)
}

/// It shows the floor that is kept from the leek, until another is typed.
fn floor_field(
    options: Memo<BuildOptions>,
    kept: Memo<Vec<(Attribute, i32)>>,
    attribute: Attribute,
) -> AnyView {
    let get = move || {
        (floor(&options.read().floors, attribute).or_else(|| floor(&kept.read(), attribute)))
            .map(f64::from)
    };
    let set = move |floor: Option<f64>| {
        change(|build| {
            build.floors.retain(|(floored, _)| *floored != attribute);
            // An empty field means no floor, which has to be said where one would be kept.
            let floor = floor.map(|floor| floor as i32).or(build.keep.then_some(0));
            build.floors.extend(floor.map(|floor| (attribute, floor)));
        });
    };
    let label = t!("floor", attribute = words().term(attribute.into()));
    Field::optional(
        label,
        Some(t!("any")),
        move || get().filter(|&floor| floor != 0.0),
        set,
    )
    .limits(0, Leek::MAX_LIFE)
    .view()
}
