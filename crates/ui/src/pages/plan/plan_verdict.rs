//! The best plan, in a sentence.

use leekodds_search::internal::{Campaign, Planned};
use leekodds_worker::tasks::PlanTask;

use super::demands::life_warning;
use crate::jobs::{Control, Outcome};
use crate::leek::{describe_target, explain, proof};
use crate::platform::words;
use crate::widgets::Verdict;

/// The life that a plan leaves, marked if it is an estimate.
pub(super) fn life_left(planned: &Planned) -> String {
    let about = if planned.is_exact { "" } else { "≈" };
    format!("{about}{}", words().number(planned.life_left, 0))
}

pub(super) fn verdict(shown: &Outcome<PlanTask>) -> Verdict {
    let scenario = &shown.task.search.scenario;
    let first = match &shown.output {
        Ok(campaign) => &campaign.best.plans[0],
        Err(error) => return Verdict::without_figure(explain(error, &scenario.data)),
    };
    let turn = first.judged_turn();
    let target = describe_target(&scenario.target);
    let conduct = t!("target_that", conduct = <&str>::from(shown.task.conduct));
    let opening = match first.turns.iter().find(|keys| !keys.is_empty()) {
        None => t!("plan_is_idle"),
        Some(keys) if turn == 1 => t!("plan_play", combo = words().combo(keys, &scenario.data)),
        Some(_) if first.turns[0].is_empty() => t!("plan_waits"),
        Some(keys) => t!("plan_opens", combo = words().combo(keys, &scenario.data)),
    };
    let cost = life_warning(first.demands.as_ref());
    let sentence =
        |outcome: String| Vec::from_iter([outcome, opening].into_iter().chain(cost)).join(" ");
    if first.kill().value() > 0.0 {
        let outcome = t!(
            "plan_kills",
            turn = turn,
            target = target,
            conduct = conduct
        );
        return Verdict::of_reading(first.kill(), sentence(outcome));
    }
    let outcome = t!(
        "plan_leaves",
        turn = turn,
        target = target,
        conduct = conduct
    );
    Verdict::of_amount(t!("life_left"), life_left(first), sentence(outcome))
}

/// What a turn fewer would give, and what the search has shown.
pub(super) fn facts(shown: &Outcome<PlanTask>, search: Control) -> String {
    let Ok(Campaign { best, shorter }) = &shown.output else {
        return String::new();
    };
    let first = &best.plans[0];
    let mut facts = Vec::new();
    if shown.task.turns.is_none() && first.kill().value() < Campaign::LIKELY && shorter.is_some() {
        facts.push(t!("no_likely_kill", turns = Campaign::MOST_TURNS));
    }
    facts.extend(shorter.as_ref().map(|shorter| match shorter.kill() {
        kill if kill.value() >= 1e-3 => {
            t!(
                "shorter_kills",
                turn = shorter.turns.len(),
                odds = words().reading(kill)
            )
        }
        _ => t!(
            "shorter_leaves",
            turns = shorter.turns.len(),
            life = life_left(shorter)
        ),
    }));
    facts.push(proof(
        search,
        &best.proof,
        &best.left_out,
        &shown.task.search.scenario.data,
    ));
    facts.extend(best.bound.map(|bound| words().bound(&bound, first)));
    facts.join(" ")
}
