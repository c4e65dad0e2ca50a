//! A duel as a sentence to post, and as JSON.

use leekodds_game::Side;
use leekodds_game::internal::{Band, Reading, Skipped};
use leekodds_worker::tasks::Prospect;
use leptos::prelude::*;
use serde_json::{Value, json};

use super::prospects::{Focus, Prospects};
use super::share::{self, distribution};
use crate::leek::{describe_plan, describe_target};
use crate::platform::words;

pub(super) fn buttons(prospects: Prospects) -> AnyView {
    let control = prospects.live.control;
    share::buttons_for(control, move || prospects.selected(), sentence, numbers)
}

/// The verdict with every assumption that is not a default.
fn sentence(focus: &Focus) -> String {
    let leeks = focus.leeks();
    let mut details = vec![
        words().at(&t!("target"), &describe_target(&leeks.target)),
        describe_plan(focus.plan(), &leeks.data),
    ];
    details.extend(focus.facts());
    details.extend(focus.risks());
    if let Some(samples) = focus.course().samples {
        let margin = words().margin(focus.course().margin());
        details.push(t!(
            "estimated_from_duels",
            samples = samples,
            margin = margin
        ));
    }
    let verdict = focus.verdict().sentence;
    let review = &focus.prospect().review;
    share::with_assumptions(&verdict, details, focus.plan(), leeks, review)
}

fn numbers(focus: &Focus) -> Value {
    let matchup = &focus.outcome.task.matchup;
    json!({
        "version": matchup.least_version(),
        "scenario": matchup.to_json(),
        "plans": Value::from_iter(focus.outcome.output.iter().map(plan)),
    })
}

fn plan(Prospect { review, course }: &Prospect) -> Value {
    let band = |it: &Band| json!({"min": it.min, "low": it.low, "median": it.median, "high": it.high, "max": it.max});
    let skipped = |it: &Skipped| {
        json!({
            "turn": it.place.round + 1,
            "by": it.place.by,
            "step": it.place.step + 1,
            "p": it.chance.value(),
            "margin": it.chance.margin,
        })
    };
    let mut json = json!({
        "exact": course.is_exact(),
        "margin": course.margin(),
        "samples": course.samples,
        "legal": review.is_legal(),
        "skipped": Value::from_iter(course.skipped.iter().map(skipped)),
    });
    for side in [Side::Target, Side::Caster] {
        let leek = side.field();
        let each = |part: fn(&Reading) -> f64| course.dead_by[side].iter().map(part).collect();
        json[format!("{leek}_dead_by")] = each(|it| it.value());
        json[format!("{leek}_margins")] = each(|it| it.margin);
        json[format!("{leek}_bands")] = course.bands[side].iter().map(band).collect();
        json[format!("{leek}_life")] = course.lives[side].as_ref().map(distribution).into();
    }
    json
}
