//! The best build, in a sentence.

use leekodds_core::Chance;
use leekodds_documents::Progress;
use leekodds_game::Attribute;
use leekodds_search::{Build, BuildOptions};
use leekodds_worker::tasks::BuildTask;

use crate::jobs::{Control, Outcome};
use crate::leek::{describe_target, explain, proof};
use crate::platform::{label, words};
use crate::widgets::Verdict;

pub(super) fn value(value: f64, options: &BuildOptions) -> String {
    match options.turns {
        Some(_) => format!("≈{}", words().number(value, 0)),
        None if options.goal.is_chance() => words().odds(Chance::new(value)),
        None => words().number(value, 1),
    }
}

pub(super) fn value_name(options: &BuildOptions) -> String {
    match options.turns {
        Some(turns) => t!("damage_over_turns", turns = turns),
        None if options.goal.is_chance() => t!("kill_odds"),
        None => t!("value_of", goal = "mean"),
    }
}

/// Such as "+12.5 damage".
pub(super) fn difference(change: f64, options: &BuildOptions) -> String {
    let goal = options.valued_by();
    let scale = if goal.is_chance() { 100.0 } else { 1.0 };
    let number = words().number(scale * change, options.turns.is_none().into());
    let sign = if number.starts_with('−') { "" } else { "+" };
    t!(
        "gain",
        goal = <&str>::from(goal),
        number = format!("{sign}{number}")
    )
}

pub(super) fn verdict(shown: &Outcome<BuildTask>) -> Verdict {
    let BuildTask { scenario, options } = &*shown.task;
    let build = match &shown.output {
        Ok(build) => build,
        Err(error) => return Verdict::without_figure(explain(error, &scenario.data)),
    };
    let goal = options.valued_by();
    let mut target = options.leeks(scenario).target;
    if options.usual_target {
        target.name = Some(t!("usual_leek", level = options.level));
    }
    let outcome = t!(
        "build_outcome",
        goal = if options.turns.is_some() {
            "turns"
        } else {
            goal.into()
        },
        turns = options.turns.unwrap_or(1),
        target = describe_target(&target)
    );
    let sentence = match options.extra_capital {
        Some(_) if Progress::is_nil(build) => {
            t!("improvement_buys_nothing", outcome = outcome)
        }
        Some(_) => t!(
            "improvement_verdict",
            outcome = outcome,
            spending = spending(build)
        ),
        None if options.turns.is_some() => {
            t!("respec_verdict", outcome = outcome, level = options.level)
        }
        None => t!(
            "build_verdict",
            outcome = outcome,
            level = options.level,
            combo = words().combo(&build.combo, &scenario.data)
        ),
    };
    if goal.is_chance() {
        Verdict::of_kill(Chance::new(build.value), sentence)
    } else {
        Verdict::of_amount(t!("best_build"), value(build.value, options), sentence)
    }
}

/// Such as "60 capital in Strength, 40 in TP".
fn spending(build: &Build) -> String {
    let mut spent = Vec::from_iter(build.capital.iter());
    spent.sort_by_key(|&(_, capital)| -capital);
    let part = |&(attribute, capital): &(Attribute, i32)| {
        t!(
            "capital_in",
            capital = capital,
            attribute = label("term", attribute)
        )
    };
    Vec::from_iter(spent.iter().map(part)).join(", ")
}

/// The gain over the leek as it is, and what the search has shown.
pub(super) fn facts(shown: &Outcome<BuildTask>, search: Control) -> String {
    let Ok(build) = &shown.output else {
        return String::new();
    };
    let options = &shown.task.options;
    let proof = proof(
        search,
        &build.proof,
        &build.left_out,
        &shown.task.scenario.data,
    );
    let Some(current) = build.current else {
        return proof;
    };
    let before = value(current, options);
    let gain = match Progress::of(build, current, options) {
        Progress::Behind => t!("current_does_not_fit", current = before),
        Progress::Level => t!("no_gain_found"),
        Progress::Ahead(gain) => {
            let gain = difference(gain, options);
            t!("gain_over_current", gain = gain, current = before)
        }
    };
    format!("{gain} {proof}")
}
