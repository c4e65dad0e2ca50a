//! The Build page: where capital and component slots do most.

use leekodds_core::Chance;
use leekodds_game::{Attribute, Leek};
use leekodds_search::{Build, BuildOptions, Gain, Goal};
use leekodds_worker::jobs::BuildJob;
use leptos::prelude::*;

use crate::dialogs::Dialog;
use crate::jobs::{Live, Outcome};
use crate::leek::{
    caster_panel, combo_link, describe_attributes, describe_target, inventory, target_panel,
};
use crate::state::{Document, Workspace, edit, labelled, read, watch, words};
use crate::widgets::{
    Field, button, card, checkbox, fading, fold_out, headline, job_status, paragraph, row, select,
    text_table, two_columns,
};

fn change(change: impl FnOnce(&mut BuildOptions)) {
    edit(|all| all.change_build(change));
}

pub(super) fn page() -> AnyView {
    let live = Live::new(|| {
        read(|all| {
            let mut json = all.scenario.to_json();
            json["build"] = all.build().to_json();
            BuildJob(json.to_string())
        })
    });
    let is_stale = move || live.latest_is_stale();
    let facts = move || facts(live).unwrap_or_default();
    let beside = vec![
        view! { <p class="facts">{facts}</p> }.into_any(),
        job_status(live.control, true),
    ];
    let results = fading(is_stale, move || {
        live.latest
            .get()
            .and_then(|latest| results(&latest))
            .unwrap_or_default()
    });
    two_columns(
        headline(is_stale, move || verdict(&*live.latest.get()?), beside),
        vec![inventory(false, |all| Some(all.build().level)), results],
        vec![options_panel(), target_panel(), caster_panel()],
        Vec::new(),
    )
}

fn floor_field(options: Memo<BuildOptions>, attribute: Attribute) -> AnyView {
    let get = move || {
        options
            .read()
            .floors
            .iter()
            .find(|(floored, _)| *floored == attribute)
            .map(|&(_, floor)| floor.into())
    };
    let set = move |floor: Option<f64>| {
        change(|build| {
            build.floors.retain(|(floored, _)| *floored != attribute);
            build
                .floors
                .extend(floor.map(|floor| (attribute, floor as i32)));
        });
    };
    Field::optional(
        t!("floor", attribute = words().term(attribute.into())),
        Some(t!("any")),
        get,
        set,
    )
    .limits(0, Leek::MAX_LIFE)
    .view()
}

fn options_panel() -> AnyView {
    const USUAL: [Attribute; 2] = [Attribute::Life, Attribute::Mp];
    let options = watch(Workspace::build);
    let level = Field::new(
        t!("level"),
        move || options.read().level.into(),
        |level| edit(|all| all.set_build_level(level as u32)),
    );
    let other_floors = move || {
        Attribute::ALL
            .iter()
            .filter(|attribute| !USUAL.contains(attribute))
            .map(|&attribute| floor_field(options, attribute))
            .collect()
    };
    let other_count = move || {
        options
            .read()
            .floors
            .iter()
            .filter(|(attribute, _)| !USUAL.contains(attribute))
            .count()
    };
    let holdings = move || match &*options.read() {
        BuildOptions {
            components: None,
            locked,
            ..
        } => {
            t!("all_components_owned", locked = locked.len())
        }
        BuildOptions {
            components: Some(owned),
            locked,
            ..
        } => {
            t!(
                "components_owned",
                owned = owned.len(),
                locked = locked.len()
            )
        }
    };
    let mut content = vec![
        level
            .limits(1, Leek::MAX_LEVEL)
            .slider(1, Leek::MAX_LEVEL, 1.0)
            .view(),
        select(
            t!("goal"),
            labelled("goal", BuildOptions::GOALS),
            move || options.read().goal,
            |goal| change(|build| build.goal = goal),
        ),
    ];
    content.extend(USUAL.map(|attribute| floor_field(options, attribute)));
    content.extend([
        fold_out(
            "more",
            move || t!("more_floors", count = other_count()),
            other_floors,
        ),
        checkbox(
            t!("pick_items"),
            move || options.read().pick_items,
            |pick| change(|build| build.pick_items = pick),
        ),
        row(
            "entry",
            vec![
                view! { <p class="hint">{holdings}</p> }.into_any(),
                button("", t!("components"), || Dialog::Components.open()),
            ],
        ),
    ]);
    card("build", t!("page_build"), Vec::new(), content)
}

fn value(value: f64, goal: Goal) -> String {
    if goal.is_chance() {
        words().percent(Chance::new(value))
    } else {
        words().number(value, 1)
    }
}

fn difference(change: f64, goal: Goal) -> String {
    let number = words().number(
        if goal.is_chance() {
            100.0 * change
        } else {
            change
        },
        1,
    );
    t!(
        "gain",
        goal = <&str>::from(goal),
        number = if number.starts_with('−') {
            number
        } else {
            format!("+{number}")
        }
    )
}

fn verdict(outcome: &Outcome<BuildJob>) -> Option<(String, String)> {
    let build = match &outcome.output {
        Ok(build) => build,
        Err(error) => return Some(("–".to_owned(), super::explain(error))),
    };
    let inputs = Workspace::of_job(&outcome.job.0)?;
    let (BuildOptions { goal, level, .. }, scenario) = (inputs.build(), &inputs.scenario);
    let (combo, target) = (
        words().combo(&build.combo, &scenario.data),
        describe_target(&scenario.target),
    );
    Some((
        value(build.value, goal),
        t!(
            "build_verdict",
            goal = <&str>::from(goal),
            level = level,
            combo = combo,
            target = target
        ),
    ))
}

fn facts(live: Live<BuildJob>) -> Option<String> {
    let outcome = live.latest.get()?;
    let (build, goal) = (
        outcome.output.as_ref().ok()?,
        Workspace::of_job(&outcome.job.0)?.build().goal,
    );
    let gain = build.current.map(|current| {
        if current > build.value + 1e-9 {
            return t!("current_does_not_fit", current = value(current, goal));
        }
        t!(
            "gain_over_current",
            gain = difference(build.value - current, goal),
            current = value(current, goal)
        )
    });
    Some(
        gain.into_iter()
            .chain([super::proof(live, &build.proof, &build.left_out)])
            .collect::<Vec<_>>()
            .join(" "),
    )
}

fn results(outcome: &Outcome<BuildJob>) -> Option<Vec<AnyView>> {
    let (build, inputs) = (
        outcome.output.as_ref().ok()?,
        Workspace::of_job(&outcome.job.0)?,
    );
    let (data, options) = (&inputs.scenario.data, inputs.build());
    let mut cards = vec![row(
        "side-by-side",
        vec![capital(build), equipment(build, &inputs)],
    )];
    if !build.next.is_empty() {
        let rows = build.next.iter().map(|gain| {
            vec![
                words().term(gain.attribute.into()),
                format!("+{}", words().whole(gain.points.into())),
                difference(gain.value, options.goal),
            ]
        });
        let title = t!("next_capital", capital = Gain::CAPITAL);
        cards.push(card(
            "next",
            title.clone(),
            Vec::new(),
            vec![text_table(
                title,
                vec![t!("stat"), t!("points"), t!("effect_on_goal")],
                rows,
            )],
        ));
    }
    if !build.above_level.is_empty() {
        let name = |key| {
            data.component(key)
                .filter(|_| data.item(key).is_none())
                .map_or(words().item(key, data), |part| part.name(words().code()))
        };
        let names: Vec<&str> = build.above_level.iter().map(|key| name(key)).collect();
        cards.push(paragraph(
            "remark caveat",
            t!(
                "above_level",
                level = options.level,
                names = names.join(", ")
            ),
        ));
    }
    cards.extend(super::omissions(&build.left_out));
    Some(cards)
}

fn capital(build: &Build) -> AnyView {
    let line = |(attribute, total): (Attribute, i32)| {
        vec![
            words().term(attribute.into()),
            words().whole(build.capital[attribute].into()),
            words().whole(total.into()),
        ]
    };
    let mut content = vec![text_table(
        t!("capital"),
        vec![t!("stat"), t!("capital"), t!("total")],
        build.stats.iter().map(line),
    )];
    content.extend(
        (build.unspent > 0).then(|| paragraph("hint", t!("unspent", capital = build.unspent))),
    );
    card("capital", t!("capital"), Vec::new(), content)
}

fn equipment(build: &Build, inputs: &Workspace) -> AnyView {
    let (level, stats, combo) = (inputs.build().level, build.stats, build.combo.clone());
    let adopt = move |all: &mut Workspace| {
        let Workspace {
            scenario,
            combos,
            selected,
            ..
        } = all;
        scenario.caster.set_attributes(&stats);
        scenario.caster.level = Some(level);
        let new = combo
            .iter()
            .filter(|key| combos[*selected].iter().any(|step| step.item == **key));
        new.for_each(|key| crate::state::toggle(&mut scenario.caster.items, key.clone(), true));
    };
    let worn = build
        .components
        .iter()
        .filter_map(|key| inputs.scenario.data.component(key));
    let rows: Vec<_> = worn
        .map(|part| {
            vec![
                part.name(words().code()).to_owned(),
                describe_attributes(&part.stats),
            ]
        })
        .collect();
    let components = if rows.is_empty() {
        paragraph("hint", t!("no_components_worn"))
    } else {
        row(
            "prose",
            vec![text_table(
                t!("components"),
                vec![t!("component"), t!("gives")],
                rows.into_iter(),
            )],
        )
    };
    card(
        "equipment",
        t!("combo_and_components"),
        Vec::new(),
        vec![
            row("buttons", vec![combo_link(&build.combo, adopt)]),
            paragraph("hint", t!("opens_with_build")),
            components,
        ],
    )
}
