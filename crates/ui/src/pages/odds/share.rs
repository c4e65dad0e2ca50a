//! A result as a sentence to post, and as JSON.

use leekodds_game::{GameData, Severity};
use leekodds_worker::jobs::{ComboReport, Slot};
use leptos::prelude::*;
use serde_json::{Value, json};

use super::{Latest, Shown, verdict};
use crate::files;
use crate::jobs::Status;
use crate::leek::describe_settings;
use crate::state::{Workspace, app, words};
use crate::widgets::{button, row};

pub(super) fn buttons(latest: Latest) -> AnyView {
    let with_result = move |act: fn(&Shown)| {
        move || match latest
            .get()
            .filter(|_| !latest.is_stale() && latest.live.control.status.get() == Status::Done)
        {
            Some(shown) => act(&shown),
            None => app().confirm(t!("still_working")),
        }
    };
    let copy = with_result(|shown| files::copy(sentence(shown), t!("verdict_copied")));
    let download = with_result(|shown| {
        files::download("leekodds-odds.json", &format!("{}\n", numbers(shown)));
    });
    row(
        "buttons",
        vec![
            button("i-copy", t!("copy_verdict"), copy),
            button("i-download", t!("download_numbers"), download),
        ],
    )
}

/// The verdict with every assumption that is not a default.
fn sentence(shown: &Shown) -> String {
    let (scenario, steps) = (&shown.inputs.scenario, &shown.inputs.combos[shown.index()]);
    let mut assumptions = describe_settings(scenario);
    assumptions.extend(
        scenario
            .distance
            .map(|cells| t!("at_distance", cells = cells)),
    );
    for (index, step) in steps.iter().enumerate() {
        assumptions.extend(
            verdict::aim(step).map(|aim| words().at(&t!("step_number", number = index + 1), &aim)),
        );
    }
    let edited = scenario
        .data
        .changed_items()
        .iter()
        .filter(|item| steps.iter().any(|step| step.item == item.key));
    assumptions.extend(edited.map(|item| t!("edited_item", item = item.name(words().code()))));
    assumptions.extend(verdict::risks(shown));
    let remarks = shown
        .selected()
        .review
        .remarks
        .iter()
        .filter(|remark| remark.topic.severity() != Severity::Note);
    assumptions.extend(remarks.map(|remark| {
        words()
            .remark(remark, &scenario.data)
            .trim_end_matches('.')
            .to_owned()
    }));
    assumptions.push(t!("data_dated", date = GameData::source().date.as_str()));
    let (odds, verdict) = verdict::verdict(shown, usize::MAX);
    // Only a sentence about a chance goes on from its figure.
    let is_chance = shown
        .selected()
        .kill
        .ready()
        .is_some_and(|kill| kill.is_possible() && !kill.is_certain());
    let verdict = if is_chance {
        format!("{odds} {verdict}")
    } else {
        verdict
    };
    t!(
        "verdict_to_copy",
        verdict = verdict.trim_end_matches('.'),
        assumptions = assumptions.join(&t!("list_separator"))
    )
}

fn numbers(shown: &Shown) -> Value {
    let chance = |slot: &Slot<leekodds_core::Chance>| slot.ready().map(|chance| chance.value());
    let combo = |combo: &ComboReport| {
        let unrounded =
            combo.curve.ready().map(|curve| {
                let atoms: Value = curve
                    .atoms()
                    .iter()
                    .map(|atom| {
                        json!({
                            "at": atom.at, "p": atom.p,
                        })
                    })
                    .collect();
                let pieces: Value = curve.density().pieces().map(|piece| json!({
                "from": piece.from, "to": piece.to, "coefficients": piece.coefficients(),
            })).collect();
                json!({"atoms": atoms, "pieces": pieces})
            });
        // What does not apply is known without computing it.
        let or_else = |slot, known| {
            if matches!(slot, &Slot::Absent) {
                known
            } else {
                chance(slot)
            }
        };
        json!({
            "kill": chance(&combo.kill),
            "kill_next_turn": or_else(&combo.kill_next_turn, chance(&combo.kill)),
            "caster_dies": or_else(&combo.caster_dies, Some(0.0)), "tp": combo.review.cost,
            "distribution": combo.law.ready().map(|law| json!({"min": law.min(), "pmf": law.pmf()})),
            "unrounded": unrounded,
        })
    };
    let is_target_life = matches!(shown.report().figure, leekodds_game::Figure::TargetLife(_));
    json!({
        "version": shown.inputs.scenario.least_version(),
        "scenario": Workspace::with_combos(&shown.inputs.scenario, &shown.inputs.combos),
        "view": <&str>::from(shown.outcome.job.view), "of_target_life": is_target_life,
        "combos": shown.report().combos.iter().map(combo).collect::<Value>(),
    })
}
