//! The best build, in a sentence.

use leekodds_core::Chance;
use leekodds_search::Goal;
use leekodds_worker::tasks::BuildTask;

use crate::jobs::{Control, Outcome};
use crate::leek::{describe_target, explain, proof};
use crate::platform::words;
use crate::widgets::Verdict;

fn value(value: f64, goal: Goal) -> String {
    if goal.is_chance() {
        words().odds(Chance::new(value))
    } else {
        words().number(value, 1)
    }
}

/// Such as "+12.5 damage".
pub(super) fn difference(change: f64, goal: Goal) -> String {
    let scale = if goal.is_chance() { 100.0 } else { 1.0 };
    let number = words().number(scale * change, 1);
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
    let goal = <&str>::from(options.goal);
    let sentence = t!(
        "build_verdict",
        goal = goal,
        level = options.level,
        combo = words().combo(&build.combo, &scenario.data),
        target = describe_target(&scenario.target)
    );
    if options.goal.is_chance() {
        Verdict::of_kill(Chance::new(build.value), sentence)
    } else {
        Verdict::of_amount(t!("best_build"), value(build.value, options.goal), sentence)
    }
}

/// The gain over the leek as it is, and what the search has shown.
pub(super) fn facts(shown: &Outcome<BuildTask>, search: Control) -> String {
    let Ok(build) = &shown.output else {
        return String::new();
    };
    let goal = shown.task.options.goal;
    let proof = proof(
        search,
        &build.proof,
        &build.left_out,
        &shown.task.scenario.data,
    );
    let gain = match build.current {
        None => return proof,
        Some(current) if current > build.value + 1e-9 => {
            t!("current_does_not_fit", current = value(current, goal))
        }
        Some(current) => {
            let gain = difference(build.value - current, goal);
            t!(
                "gain_over_current",
                gain = gain,
                current = value(current, goal)
            )
        }
    };
    format!("{gain} {proof}")
}
