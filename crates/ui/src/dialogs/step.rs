//! One step's aim, and its place in its turn.

use leekodds_documents::Turn;
use leekodds_game::{Scenario, Side, Step};
use leptos::prelude::*;

use crate::leek::{aim_name, describe_item, tile};
use crate::state::{Dialog, edit, read};
use crate::widgets::{button, checkbox, paragraph, row, select};

pub(super) fn content(turn: Turn, index: usize) -> Vec<AnyView> {
    let scenario = read(|all| all.seen_by(turn.by));
    let combo = read(|all| all.steps(turn).unwrap_or_default().to_vec());
    let Some(item) = combo
        .get(index)
        .and_then(|step| scenario.data.item(&step.item))
    else {
        return Vec::new();
    };
    let step = move || read(|all| all.steps(turn)?.get(index).cloned());
    let change = move |change: &dyn Fn(&mut Step)| {
        edit(|all| {
            all.change_steps(turn, |steps| {
                if let Some(step) = steps.get_mut(index) {
                    change(step);
                }
            });
        });
    };
    let usual_aim = item.default_aim();
    let usual_offset = item.default_offset();

    let mut content = vec![row(
        "subject",
        vec![
            tile(item, 1),
            paragraph("hint", describe_item(item, &scenario)),
        ],
    )];
    content.push(select(
        t!("aim"),
        [Side::Target, Side::Caster]
            .map(|on| (on, aim_name(on, turn.by)))
            .into(),
        move || step().and_then(|step| step.on).unwrap_or(usual_aim),
        move |side| change(&|step| step.on = Some(side).filter(|&side| side != usual_aim)),
    ));
    // A link may have set an offset that the area lacks.
    let mut offsets: Vec<u32> = [0].iter().chain(item.area.offsets()).copied().collect();
    offsets.extend(
        combo[index]
            .offset
            .filter(|offset| !offsets.contains(offset)),
    );
    if offsets.len() > 1 {
        content.push(select(
            t!("offset"),
            offsets
                .into_iter()
                .map(|cells| (cells, t!("offset_cells", cells = cells)))
                .collect(),
            move || step().and_then(|step| step.offset).unwrap_or(usual_offset),
            move |offset| {
                change(&|step| step.offset = Some(offset).filter(|&offset| offset != usual_offset));
            },
        ));
    }

    if let Some(cells) = combo[index].own_offset {
        content.push(checkbox(
            t!("stands_in_area", cells = cells),
            move || step().is_some_and(|step| step.own_offset.is_some()),
            move |is_in| change(&|step| step.own_offset = is_in.then_some(cells)),
        ));
    }

    let action = |label: String, is_possible: bool, act: fn(&mut Vec<Step>, usize)| {
        is_possible.then(|| {
            button("", label, move || {
                edit(|all| all.change_steps(turn, |steps| act(steps, index)));
                Dialog::close();
            })
        })
    };
    let key = item.key.clone();
    let actions = [
        action(t!("move_earlier"), index > 0, |combo, index| {
            combo.swap(index - 1, index);
        }),
        action(t!("move_later"), index + 1 < combo.len(), |combo, index| {
            combo.swap(index, index + 1);
        }),
        action(
            t!("repeat"),
            combo.len() < Scenario::MAX_STEPS,
            |combo, index| {
                combo.insert(index, combo[index].clone());
            },
        ),
        action(t!("remove"), true, |combo, index| drop(combo.remove(index))),
        Some(button("", t!("edit_item"), move || {
            Dialog::Item(key.clone()).open();
        })),
    ];
    content.push(row("buttons", actions.into_iter().flatten().collect()));
    content
}
