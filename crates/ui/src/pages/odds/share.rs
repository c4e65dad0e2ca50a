//! A result as a sentence to post, and as JSON.

use leekodds_core::{Chance, Mixed};
use leekodds_game::{Figure, Horizon, Severity};
use leekodds_worker::jobs::Slot;
use leekodds_worker::tasks::Figures;
use leptos::prelude::*;
use serde_json::{Value, json};

use super::results::{Latest, Shown};
use super::steps::aim;
use super::verdict::{risks, verdict};
use crate::jobs::Status;
use crate::leek::describe_settings;
use crate::platform::{files, notices, words};
use crate::state::copy;
use crate::widgets::{button, row};

pub(super) fn buttons(latest: Latest) -> AnyView {
    let is_final = move || !latest.control.is_stale() && latest.control.status() == Status::Done;
    let with_result = move |act: fn(&Shown)| {
        move || match latest.get().filter(|_| is_final()) {
            Some(shown) => act(&shown),
            None => notices::confirm(t!("still_working")),
        }
    };
    let copy = with_result(|shown| copy(sentence(shown), t!("verdict_copied")));
    let download = with_result(|shown| {
        files::download("leekodds-odds.json", &format!("{}\n", numbers(shown)));
    });
    let buttons = vec![
        button("i-copy", t!("copy_verdict"), copy),
        button("i-download", t!("download_numbers"), download),
    ];
    row("buttons", buttons)
}

/// The verdict with every assumption that is not a default.
fn sentence(shown: &Shown) -> String {
    let scenario = shown.scenario();
    let figures = shown.selected();
    let mut assumptions = describe_settings(scenario);
    for (index, step) in shown.steps().iter().enumerate() {
        let place = t!("step_number", number = index + 1);
        assumptions.extend(aim(step).map(|aim| words().at(&place, &aim)));
    }
    for item in scenario.data.changed_items() {
        if shown.steps().iter().any(|step| step.item == item.key) {
            assumptions.push(t!("edited_item", item = item.name(words().code())));
        }
    }
    assumptions.extend(risks(shown));
    for remark in &figures.review.remarks {
        if remark.topic.severity() != Severity::Note {
            let text = words().remark(remark, &scenario.data);
            assumptions.push(text.trim_end_matches('.').to_owned());
        }
    }
    assumptions.push(t!("data_dated", date = words().data_date()));

    let verdict = verdict(shown, usize::MAX);
    let mut sentence = verdict.sentence.trim_end_matches('.').to_owned();
    // Only a sentence about a chance or an amount goes on from its figure.
    let is_chance = |kill: &Chance| kill.is_possible() && !kill.is_certain();
    if figures.healing.ready().is_some() || figures.kill.ready().is_some_and(is_chance) {
        sentence = format!("{} {sentence}", verdict.figure);
    }
    let assumptions = assumptions.join(&t!("list_separator"));
    t!(
        "verdict_to_copy",
        verdict = sentence,
        assumptions = assumptions
    )
}

fn unrounded(curve: &Mixed) -> Value {
    let atoms = curve
        .atoms()
        .iter()
        .map(|it| json!({"at": it.at, "p": it.p}));
    let pieces = curve.density().pieces();
    let pieces =
        pieces.map(|it| json!({"from": it.from, "to": it.to, "coefficients": it.coefficients()}));
    json!({"atoms": Value::from_iter(atoms), "pieces": Value::from_iter(pieces)})
}

fn numbers(shown: &Shown) -> Value {
    let chance = |slot: &Slot<Chance>| match slot {
        Slot::Absent => Some(0.0),
        _ => slot.ready().map(|chance| chance.value()),
    };
    let combo = |combo: &Figures| {
        json!({
            "kill": chance(combo.kill_at(Horizon::Now)),
            "kill_next_turn": chance(combo.kill_at(Horizon::NextTurn)),
            "caster_dies": chance(&combo.caster_dies),
            "tp": combo.review.cost,
            "distribution": combo.law.ready().map(|law| json!({"min": law.min(), "pmf": law.pmf()})),
            "unrounded": combo.curve.ready().map(unrounded),
        })
    };
    json!({
        "version": shown.scenario().least_version(),
        "scenario": shown.task.matchup.to_json(),
        "view": <&str>::from(shown.output.view),
        "of_target_life": matches!(shown.output.figure, Figure::TargetLife(_)),
        "combos": Value::from_iter(shown.output.combos.iter().map(combo)),
    })
}
