//! A usual target for a level, behind the shields that its chips give.

use leekodds_game::{Item, Leek, Stat};
use leptos::prelude::*;

use super::Dialog;
use crate::leek::describe_target;
use crate::state::{edit, read, toggle, words};
use crate::widgets::{Field, button, checkbox, dynamic, paragraph, row, segmented};

const LEVELS: [u32; 6] = [20, 40, 100, 150, 200, 301];

pub(super) fn content() -> Vec<AnyView> {
    let scenario = read(|all| all.scenario.clone());
    let level = RwSignal::new(
        scenario
            .target
            .level
            .or(scenario.caster.level)
            .unwrap_or(100),
    );
    let (keeps_stats, raised) = (
        RwSignal::new(scenario.target.name.is_some()),
        RwSignal::new(Vec::<String>::new()),
    );
    let shields: Vec<Item> = scenario
        .data
        .items()
        .filter(|item| item.is_own_shield())
        .cloned()
        .collect();
    let unlocked = Memo::new(move |_| {
        shields
            .iter()
            .filter(|chip| chip.level <= level.get())
            .cloned()
            .collect::<Vec<_>>()
    });
    let target = Memo::new(move |_| {
        let mut leek = if keeps_stats.get() {
            scenario.target.clone()
        } else {
            Leek::typical(level.get())
        };
        leek.shield_with(
            unlocked
                .read()
                .iter()
                .filter(|chip| raised.read().contains(&chip.key)),
        );
        leek
    });

    let shield = move |chip: Item| {
        let (name, key) = (chip.name(words().code()).to_owned(), chip.key.clone());
        checkbox(
            name,
            move || raised.read().contains(&chip.key),
            move |is_up| toggle(&mut raised.write(), key.clone(), is_up),
        )
    };
    let summary = move || {
        let (target, stats) = (describe_target(&target.read()), target.read().stats);
        t!(
            "preset_summary",
            target = target,
            resistance = stats[Stat::Resistance],
            returned = stats[Stat::DamageReturn]
        )
    };
    let apply = move || {
        edit(|all| all.scenario.target = target.get_untracked());
        Dialog::close();
    };
    vec![
        paragraph("hint", t!("presets_help")),
        segmented(
            t!("usual_levels"),
            LEVELS.map(|level| (level, level.to_string())).into(),
            move || level.get(),
            move |new| level.set(new),
        ),
        Field::new(
            t!("level"),
            move || level.get().into(),
            move |new| level.set(new as u32),
        )
        .limits(1, Leek::MAX_LEVEL)
        .slider(1, Leek::MAX_LEVEL, 1.0)
        .view(),
        checkbox(
            t!("keep_target_stats"),
            move || keeps_stats.get(),
            move |keeps| keeps_stats.set(keeps),
        ),
        view! { <h3>{t!("shields_up")}</h3> }.into_any(),
        row(
            "checks",
            vec![dynamic(move || {
                unlocked.get().into_iter().map(shield).collect()
            })],
        ),
        row(
            "dialog-foot",
            vec![
                view! { <p role="status">{summary}</p> }.into_any(),
                button("primary", t!("use_as", side = "target"), apply),
            ],
        ),
    ]
}
