//! A result as a sentence to post, and as JSON.

use leekodds_core::{Chance, Discrete, Mixed};
use leekodds_game::internal::Reading;
use leekodds_game::planning::Plan;
use leekodds_game::{Figure, GameData, Horizon, Review, Scenario, Severity, Side};
use leekodds_worker::jobs::Slot;
use leekodds_worker::tasks::{Estimates, Figures};
use leptos::prelude::*;
use serde_json::{Value, json};

use super::results::{Results, Shown, moment};
use super::verdict::{risks, verdict};
use crate::jobs::{Control, Shared, Status};
use crate::leek::{aim, describe_settings};
use crate::platform::{files, notices, words};
use crate::state::copy;
use crate::widgets::{button, row};

pub(super) fn buttons(Results { verdicts, fate, .. }: Results) -> AnyView {
    let shown = move || Some((verdicts.get()?, fate.get())).filter(|(_, fate)| !fate.is_stale);
    buttons_for::<(Shared<Shown>, _)>(
        verdicts.control,
        shown,
        |(shown, fate)| sentence(shown, &fate.text),
        |(shown, _)| numbers(shown),
    )
}

/// The buttons that copy and download a result, once it is final.
pub(super) fn buttons_for<T: 'static>(
    control: Control,
    result: impl Fn() -> Option<T> + Copy + Send + Sync + 'static,
    sentence: fn(&T) -> String,
    numbers: fn(&T) -> Value,
) -> AnyView {
    let final_result = move || {
        let is_final = !control.is_stale() && control.status() == Status::Done;
        let result = result().filter(|_| is_final);
        if result.is_none() {
            notices::confirm(t!("still_working"));
        }
        result
    };
    let copy = move || {
        if let Some(result) = final_result() {
            copy(sentence(&result), t!("verdict_copied"));
        }
    };
    let download = move || {
        if let Some(result) = final_result() {
            files::download("leekodds-odds.json", &format!("{}\n", numbers(&result)));
        }
    };
    let buttons = vec![
        button("i-copy", t!("copy_verdict"), copy),
        button("i-download", t!("download_numbers"), download),
    ];
    row("buttons", buttons)
}

fn sentence(shown: &Shown, fate: &str) -> String {
    let figures = shown.selected();
    let verdict = verdict(shown, usize::MAX);
    // Only a sentence about a chance or an amount goes on from its figure.
    let is_chance = |kill: &&Reading| kill.chance.is_possible() && !kill.chance.is_certain();
    let kill = figures.kill_reading(shown.horizon());
    let sentence = match (&figures.healing, kill.ready().filter(is_chance)) {
        (Slot::Ready(_), _) => format!("{} {}", verdict.figure, verdict.sentence),
        (_, Some(&kill)) => format!("{} {}", words().reading(kill), verdict.sentence),
        (_, None) => verdict.sentence,
    };
    let mut details = risks(shown);
    if !fate.is_empty() {
        details.push(fate.to_owned());
    }
    with_assumptions(
        &sentence,
        details,
        shown.plan(),
        shown.scenario(),
        &figures.review,
    )
}

/// A verdict with some details, and every assumption that is not a default.
pub(super) fn with_assumptions(
    verdict: &str,
    details: Vec<String>,
    plan: &Plan,
    leeks: &Scenario,
    review: &Review,
) -> String {
    let mut assumptions = describe_settings(leeks);
    assumptions.extend(aims(plan, &leeks.data));
    for item in leeks.data.changed_items() {
        let mut steps = Side::BOTH.into_iter().flat_map(|side| plan.steps(side));
        if steps.any(|step| step.item == item.key) {
            assumptions.push(t!("edited_item", item = item.name(words().code())));
        }
    }
    assumptions.extend(details);
    for remark in &review.remarks {
        if remark.topic.severity() != Severity::Note {
            let text = words().remark(remark, &leeks.data);
            assumptions.push(text.trim_end_matches('.').to_owned());
        }
    }
    assumptions.push(t!("data_dated", date = words().data_date()));
    t!(
        "verdict_to_copy",
        verdict = verdict.trim_end_matches('.'),
        assumptions = assumptions.join(&t!("list_separator"))
    )
}

/// Each step that is not aimed as its item usually is.
fn aims(plan: &Plan, data: &GameData) -> Vec<String> {
    let mut aims = Vec::new();
    for (turn, round) in (1_usize..).zip(&plan.turns) {
        for by in Side::BOTH {
            for (number, step) in (1_usize..).zip(round.steps(by)) {
                let place = if plan.is_duel() {
                    t!(
                        "item_on_turn",
                        item = words().item(&step.item, data),
                        turn = turn
                    )
                } else {
                    t!("step_number", number = number)
                };
                let aim = data.item(&step.item).and_then(|item| aim(step, item, by));
                aims.extend(aim.map(|aim| words().at(&place, &aim)));
            }
        }
    }
    aims
}

pub(super) fn distribution(law: &Discrete) -> Value {
    json!({"min": law.min(), "pmf": law.pmf()})
}

/// They go apart, so that a combo's own fields are always exact or `null`.
fn estimates(estimates: &Estimates) -> Value {
    let reading = |it: Reading| json!({"p": it.value(), "margin": it.margin});
    let law = estimates.law.as_ref();
    let mut json = json!({
        "samples": estimates.samples,
        "caster_dies": estimates.caster_dies.map(reading),
        "distribution": law.map(|it| distribution(&it.law)),
        "margin": law.map(|it| it.margin()),
    });
    for &(horizon, kill) in &estimates.kills {
        json[format!("kill_{}", moment(horizon))] = reading(kill);
    }
    json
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
            "distribution": combo.law.ready().map(distribution),
            "unrounded": combo.curve.ready().map(unrounded),
            "estimates": combo.estimates.as_ref().map(estimates),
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
