//! The answer, in a player's words.

use leekodds_game::{Remark, Severity, Side, Step, Topic};
use leekodds_worker::jobs::{Slot, View};
use leptos::prelude::*;

use super::{Latest, Shown};
use crate::leek::describe_target;
use crate::pages::Page;
use crate::state::{Workspace, edit, label, words};
use crate::widgets::{self, series_name};

const MOST_LEADS: usize = 8;
const MOST_NAMES: usize = 6;
const MOST_REMARKS: usize = 8;

/// The kill odds, and the sentence that they belong to. A combo with too many names goes by its length.
pub(super) fn verdict(shown: &Shown, most_names: usize) -> (String, String) {
    let (scenario, steps) = (&shown.inputs.scenario, &shown.inputs.combos[shown.index()]);
    let combo = match steps.chunk_by(|a, b| a.item == b.item).count() {
        names if names > most_names => t!("long_combo", steps = steps.len()),
        _ => words().combo(steps.iter().map(|step| &step.item), &scenario.data),
    };
    let target = describe_target(&scenario.target);
    match shown.selected().kill {
        _ if steps.is_empty() => ("–".to_owned(), t!("empty_combo")),
        Slot::Ready(kill) if kill.is_certain() => (
            words().percent(kill),
            t!("always_kills", combo = combo, target = target),
        ),
        Slot::Ready(kill) if kill.is_possible() => (
            words().percent(kill),
            t!("kills", combo = combo, target = target),
        ),
        Slot::Ready(kill) => (
            words().percent(kill),
            t!("never_kills", combo = combo, target = target),
        ),
        Slot::Refused(refusal) => ("?".to_owned(), words().explain(&refusal)),
        Slot::Absent | Slot::Pending => ("…".to_owned(), t!("working")),
    }
}

/// A step's aim and offset, if they are not its item's own.
pub(super) fn aim(step: &Step) -> Option<String> {
    let side = step.on.map(|side| {
        if side == Side::Caster {
            t!("aim_self")
        } else {
            t!("aim_target")
        }
    });
    side.into_iter()
        .chain(step.offset.map(|cells| t!("offset_cells", cells = cells)))
        .reduce(|side, offset| format!("{side}, {offset}"))
}

/// The range, the average and the cost.
fn facts(shown: &Shown) -> String {
    let (combo, view) = (shown.selected(), shown.outcome.job.view);
    let summary = combo.summary.ready().map(|summary| {
        let (range, mean, sd) = (
            words().range(summary.min, summary.max),
            words().number(summary.mean, 1),
            words().number(summary.sd, 1),
        );
        t!(
            "summary",
            view = <&str>::from(view),
            range = range,
            mean = mean,
            sd = sd
        )
    });
    let cost = combo.review.cost;
    let cost = combo.review.available.map_or_else(
        || t!("tp_cost", tp = cost),
        |available| t!("tp_of", cost = cost, available = available),
    );
    summary
        .into_iter()
        .chain([cost])
        .chain((!combo.review.is_legal()).then(|| t!("not_legal")))
        .collect::<Vec<_>>()
        .join(" · ")
}

/// The figures that only some combos have.
pub(super) fn risks(shown: &Shown) -> Vec<String> {
    let combo = shown.selected();
    let chance = |slot: &Slot<_>| match slot {
        Slot::Absent => None,
        Slot::Pending => Some("…".to_owned()),
        Slot::Refused(_) => Some(t!("too_large_to_compute")),
        Slot::Ready(chance) => Some(words().percent(*chance)),
    };
    let is_safe = combo
        .caster_dies
        .ready()
        .is_some_and(|dies| !dies.is_possible());
    let is_over = combo.kill.ready().is_some_and(|kill| kill.is_certain());
    let lines = [
        chance(&combo.kill_next_turn)
            .filter(|_| !is_over)
            .map(|chance| t!("kill_next_turn", chance = chance)),
        chance(&combo.caster_dies)
            .filter(|_| !is_safe)
            .map(|chance| t!("risk_of_dying", chance = chance)),
        combo.overheal.ready().map(|&(chance, mean)| {
            t!(
                "overheal",
                chance = words().percent(chance),
                mean = words().number(mean, 1)
            )
        }),
    ];
    lines.into_iter().flatten().collect()
}

pub(super) fn headline(latest: Latest) -> AnyView {
    let line = move |text: fn(&Shown) -> String| {
        move || latest.get().as_ref().map(text).unwrap_or_default()
    };
    let beside = view! {
        <p class="facts">{line(facts)}</p>
        <p class="risks">{line(|shown| risks(shown).join(" · "))}</p>
        <a class="button next" href=format!("#{}", Page::Best.key())
            on:click=|_| edit(Workspace::carry_combos)>
            {t!("what_to_play")}
        </a>
    };
    widgets::headline(
        move || latest.is_stale(),
        move || latest.get().map(|shown| verdict(&shown, MOST_NAMES)),
        vec![beside.into_any()],
    )
}

/// The lives up to which the kill is certain, likely and even.
pub(super) fn thresholds(shown: &Shown) -> String {
    let text = match shown.selected().thresholds {
        _ if shown.inputs.combos[shown.index()].is_empty() => return String::new(),
        Slot::Ready([certain, likely, even]) if even > 0 => {
            t!(
                "thresholds",
                certain = certain,
                likely = likely,
                even = even
            )
        }
        Slot::Ready(_) => t!("no_thresholds"),
        Slot::Pending => return "…".to_owned(),
        Slot::Absent | Slot::Refused(_) => return String::new(),
    };
    match shown.outcome.job.view {
        View::Damage => text,
        with_poison => words().at(&label("view", with_poison), &text),
    }
}

/// Which combo leads where, and what the figures leave out, each with its class.
pub(super) fn notes(shown: &Shown) -> Vec<(&'static str, String)> {
    let (combo, mut notes) = (shown.selected(), Vec::new());
    let lead = |lead: &leekodds_worker::jobs::Lead| {
        t!(
            "lead",
            combo = series_name(lead.combo),
            lives = words().range(lead.from, lead.to)
        )
    };
    let leads: Vec<String> = shown
        .report()
        .leads
        .iter()
        .take(MOST_LEADS)
        .map(lead)
        .chain((shown.report().leads.len() > MOST_LEADS).then(|| "…".to_owned()))
        .collect();
    notes.extend((!leads.is_empty()).then(|| ("leads", t!("leads", list = leads.join(" · ")))));
    notes.extend(shown.inputs.scenario.caster.criticals.as_ref().map(|rule| {
        (
            "remark caveat",
            t!(
                "criticals_follow",
                rule = widgets::rule_name(&rule.to_json())
            ),
        )
    }));
    // Every step after the first without TP lacks them too, and caveats must not be crowded out.
    let is_short = |remark: &Remark| matches!(remark.topic, Topic::NotEnoughTp { .. });
    let first_short = combo.review.remarks.iter().find(|remark| is_short(remark));
    let (caveats, others): (Vec<_>, Vec<_>) = combo
        .review
        .remarks
        .iter()
        .filter(|remark| !is_short(remark) || Some(*remark) == first_short)
        .partition(|remark| remark.topic.severity() == Severity::Caveat);
    notes.extend(
        caveats
            .iter()
            .chain(others.iter().take(MOST_REMARKS))
            .map(|remark| {
                let class = match remark.topic.severity() {
                    Severity::Illegal => "remark illegal",
                    Severity::Caveat => "remark caveat",
                    Severity::Note => "remark",
                };
                (class, words().remark(remark, &shown.inputs.scenario.data))
            }),
    );
    notes.extend((others.len() > MOST_REMARKS).then(|| {
        (
            "remark",
            t!("more_remarks", count = others.len() - MOST_REMARKS),
        )
    }));
    notes
}
