//! The first rule's answer, and what it assumes.

use leekodds_luck::{Rule, Wait};
use leptos::prelude::*;

use super::presets;
use super::results::{Latest, Shown};
use crate::platform::{label, words};
use crate::widgets::{Headline, Tone, Verdict, rule_name, series_name};

#[component]
pub(super) fn Answer(live: Latest) -> impl IntoView {
    let verdict = Signal::derive(move || verdict(&*live.get()?));
    let presets = presets::all();
    let caveats = move |shown: &Shown| {
        let caveat =
            presets::source_of(&presets, &shown.task.rules).and_then(|it| it.caveat.clone());
        let lines = assumptions(&shown.task.rules[0]).into_iter().chain(caveat);
        Vec::from_iter(lines).join(" ")
    };
    view! {
        <Headline control=live.control verdict>
            <p class="facts">
                <span>{move || live.map(facts)}" "</span>
                <span class="risks">{move || live.map(&caveats)}</span>
            </p>
        </Headline>
    }
}

fn verdict(shown: &Shown) -> Option<Verdict> {
    let answer = match shown.output.first()? {
        Ok(answer) => answer,
        Err(error) => return Some(Verdict::without_figure(words().explain(error))),
    };
    let chance = shown
        .chance_within(answer)
        .filter(|_| answer.long_run_rate > 0.0);
    let Some(chance) = chance else {
        return Some(Verdict::without_figure(
            words().explain(answer.notes.first()?),
        ));
    };
    let mut rule = rule_name(&shown.task.rules[0]);
    if shown.task.rules.len() > 1 {
        rule = format!("{} ({rule})", series_name(0));
    }
    let terms = &shown.task.terms;
    let sentence = t!(
        "luck_verdict",
        successes = terms.successes,
        draws = terms.draws,
        rule = rule
    );
    Some(Verdict {
        tone: Tone::of(chance),
        ..Verdict::of_amount(String::new(), words().odds(chance), sentence)
    })
}

/// The wait, on average, at worst and in between.
fn facts(shown: &Shown) -> Option<String> {
    let wait = shown.output.first()?.as_ref().ok()?.wait.as_ref()?;
    let gap = shown.task.rules[0].draft().longest_gap();
    let worst = match (wait.worst, gap) {
        (Some(worst), Some(gap)) if shown.task.terms.successes == 1 => {
            t!("worst_case_of_bag", draws = worst, gap = gap)
        }
        (Some(worst), _) => t!("worst_case", draws = worst),
        (None, _) => t!("no_worst_case"),
    };
    let mut parts = vec![t!(
        "wait_summary",
        mean = words().number(wait.mean, 1),
        worst = worst
    )];
    for (level, draws) in Wait::LEVELS.into_iter().zip(wait.quantiles) {
        parts.extend(draws.map(|it| t!("within_draws", chance = words().share(level), draws = it)));
    }
    Some(parts.join(" · "))
}

/// Where the run starts, and which hits count, unless it is afresh and all do.
fn assumptions(rule: &Rule) -> Option<String> {
    let draft = rule.draft();
    let mut parts = Vec::new();
    for &(parameter, value) in &draft.given {
        if parameter.is_start() && value > 0.0 {
            parts.push(words().at(&label("parameter", parameter), &words().exact(value)));
        }
    }
    if let Some(featured) = draft.featured {
        parts.push(words().at(&t!("featured_share"), &words().share(featured.share)));
        if featured.guarantee {
            parts.push(t!("guarantee"));
        }
        if featured.start_guaranteed {
            parts.push(t!("start_guaranteed"));
        }
    }
    (!parts.is_empty()).then(|| parts.join(" · ") + ".")
}
