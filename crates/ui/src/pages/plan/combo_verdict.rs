//! What to play, in a sentence.

use leekodds_core::Chance;
use leekodds_search::{Best, Goal, Ranked};
use leekodds_worker::tasks::BestTask;

use super::demands::life_warning;
use crate::jobs::Outcome;
use crate::leek::{describe_target, explain};
use crate::platform::words;
use crate::widgets::Verdict;

/// A combo's chance by a goal that is a kill.
pub(super) fn chance(ranked: &Ranked, goal: Goal) -> Option<Chance> {
    goal.is_chance()
        .then(|| ranked.chance(goal).unwrap_or(Chance::new(ranked.value)))
}

/// A combo's value by a goal.
pub(super) fn value(ranked: &Ranked, goal: Goal) -> String {
    match chance(ranked, goal) {
        Some(kill) => words().odds(kill),
        None => words().number(ranked.value, (goal != Goal::Guaranteed).into()),
    }
}

pub(super) fn verdict(shown: &Outcome<BestTask>) -> Option<Verdict> {
    let BestTask { scenario, options } = &*shown.task;
    let best = match &shown.output {
        Ok(best) => best,
        Err(error) => return Some(Verdict::without_figure(explain(error, &scenario.data))),
    };
    let first = best.combos.first()?;
    let goal = options.goal;
    let combo = words().play(&first.combo, &scenario.data);
    let target = describe_target(&scenario.target);
    if best.by_average {
        return Some(without_a_kill(
            best,
            goal,
            combo,
            target,
            value(first, Goal::Mean),
        ));
    }
    let sentence = if first.combo.is_empty() && goal.is_chance() {
        t!("best_poison_kills", target = target)
    } else {
        t!(
            "best_verdict",
            goal = <&str>::from(goal),
            combo = combo,
            target = target,
            tp = first.tp,
            confidence = words().share(options.confidence)
        )
    };
    let sentence = Vec::from_iter(
        [sentence]
            .into_iter()
            .chain(life_warning(first.demands.as_ref())),
    )
    .join(" ");
    Some(match chance(first, goal) {
        Some(kill) => Verdict::of_kill(kill, sentence),
        None => Verdict::of_amount(t!("best_combo"), value(first, goal), sentence),
    })
}

fn without_a_kill(best: &Best, goal: Goal, combo: String, target: String, mean: String) -> Verdict {
    let risky = best.risky.as_ref().and_then(|risky| risky.chance(goal));
    let risky_kills = risky.is_some_and(Chance::is_possible);
    let moment = if goal == Goal::KillNextTurn {
        "next_turn"
    } else {
        "now"
    };
    let when = t!("when", moment = moment);
    let (lack, among) = if best.cannot_kill {
        (t!("best_cannot_kill", target = target, when = when), "all")
    } else if risky_kills {
        (
            t!("best_no_safe_kill", target = target, when = when),
            "safe",
        )
    } else {
        (
            t!("best_no_kill_found", target = target, when = when),
            "found",
        )
    };
    let most = t!("deals_the_most", among = among, combo = combo, mean = mean);
    let sentence = format!("{lack} {most}");
    // "0%" is a claim, which an unfinished search cannot make.
    if best.cannot_kill || best.proven && risky_kills {
        Verdict::of_kill(Chance::IMPOSSIBLE, sentence)
    } else {
        Verdict::of_amount(String::new(), "?".to_owned(), sentence)
    }
}
