//! What stands under the combos: their reach, which leads where, and what the figures leave out.

use leekodds_game::{Remark, Scenario, Severity, Topic};
use leekodds_worker::jobs::{Slot, View};
use leekodds_worker::tasks::{Nature, Standing};
use leptos::prelude::*;

use super::results::{Latest, Shown};
use crate::leek::{KitNotes, Reach};
use crate::platform::{label, words};
use crate::widgets::{Fading, dynamic, lettered, paragraph, rule_name, series_name};

const MOST_STANDINGS: usize = 8;
const MOST_REMARKS: usize = 8;

#[component]
pub(super) fn Notes(verdicts: Latest) -> impl IntoView {
    let remarks = Memo::new(move |_| verdicts.map(remarks));
    view! {
        <Fading control=verdicts.control>
            <p class="thresholds">{move || verdicts.map(thresholds)}</p>
            <p class="leads">{move || verdicts.map(standings)}</p>
            {dynamic(move || remarks.get().into_iter().map(|(class, text)| paragraph(class, text)))}
        </Fading>
        <KitNotes reach=Reach::Combos />
    }
}

/// The lives up to which the kill is certain, likely and even.
fn thresholds(shown: &Shown) -> String {
    let text = match shown.selected().thresholds {
        _ if shown.selected().nature != Nature::Attacks => return String::new(),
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
    let text = match shown.output.view {
        View::Damage => text,
        with_poison => words().at(&label("view", with_poison), &text),
    };
    lettered(shown.task.selected, shown.output.combos.len(), text)
}

/// A long list keeps the part around the target's life.
fn standings(shown: &Shown) -> String {
    let all = &shown.output.standings;
    if all.is_empty() {
        return String::new();
    }
    let life = i64::from(shown.scenario().target.life);
    let here = all.partition_point(|run| run.to < life);
    let first = here
        .saturating_sub(MOST_STANDINGS / 2)
        .min(all.len().saturating_sub(MOST_STANDINGS));
    let word = |run: &Standing| {
        let names = Vec::from_iter(run.leaders.iter().copied().map(series_name)).join(", ");
        let lives = words().range(run.from, run.to);
        t!(
            "lead",
            combos = names,
            count = run.leaders.len(),
            lives = lives
        )
    };
    let mut parts: Vec<String> = all[first..].iter().take(MOST_STANDINGS).map(word).collect();
    if first > 0 {
        parts.insert(0, "…".to_owned());
    }
    if first + MOST_STANDINGS < all.len() {
        parts.push("…".to_owned());
    }
    t!("leads", list = parts.join(" · "))
}

pub(super) fn severity_class(remark: &Remark) -> &'static str {
    match remark.topic.severity() {
        Severity::Illegal => "remark illegal",
        Severity::Caveat => "remark caveat",
        Severity::Note => "remark",
    }
}

/// Says that criticals do not follow the game's rule, if they do not.
pub(super) fn rule_caveat(scenario: &Scenario) -> Option<(&'static str, String)> {
    let rule = rule_name(scenario.caster.criticals.as_ref()?);
    Some(("remark caveat", t!("criticals_follow", rule = rule)))
}

/// Each with its class.
fn remarks(shown: &Shown) -> Vec<(&'static str, String)> {
    let mut notes = Vec::from_iter(rule_caveat(shown.scenario()));
    // Every step after the first without TP lacks them too, and caveats must not be crowded out.
    let all = &shown.selected().review.remarks;
    let is_short = |remark: &&Remark| matches!(remark.topic, Topic::NotEnoughTp { .. });
    let first_short = all.iter().find(is_short);
    let (caveats, others): (Vec<_>, Vec<_>) = all
        .iter()
        .filter(|remark| !is_short(remark) || Some(*remark) == first_short)
        .partition(|remark| remark.topic.severity() == Severity::Caveat);
    for remark in caveats.iter().chain(others.iter().take(MOST_REMARKS)) {
        let text = words().remark(remark, &shown.scenario().data);
        notes.push((severity_class(remark), text));
    }
    if others.len() > MOST_REMARKS {
        notes.push((
            "remark",
            t!("more_remarks", count = others.len() - MOST_REMARKS),
        ));
    }
    notes
}
