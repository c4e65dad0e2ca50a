//! `best --turns`: the best plans of several turns.

use leekodds_game::internal::Reading;
use leekodds_game::{Round, Scenario};
use leekodds_search::Options;
use leekodds_search::internal::{Planned, Plans, best_plans};
use serde_json::{Value, json};

use super::search::{Patience, all_described, described, explain_all, no_answer, proof_line};
use crate::failure::{Failure, WORDS};
use crate::output::Output;

/// Annealing has settled long before a search for a combo would give up.
const USUAL_SECONDS: u64 = 4;

pub(super) fn answer(
    scenario: &Scenario,
    options: &Options,
    turns: usize,
    patience: &Patience,
    output: &mut Output,
) -> Result<(), Failure> {
    let data = &scenario.data;
    let mut options = *options;
    // The caster's death already counts, wherever it comes before the target's.
    options.allow_death = true;
    options.alternatives = true;
    let mut show = |plans: &Plans| patience.show(|| figures(&plans.plans[0]));
    let budget = patience.budget_or(USUAL_SECONDS);
    let best = match best_plans(scenario, &options, turns, budget, &mut show) {
        Ok(best) => best,
        Err(error) => return no_answer(&error, json!({"plans": []}), &[], data, output),
    };
    let warnings = explain_all(&best.left_out, data);
    let as_json = || {
        json!({
            "plans": Value::from_iter(best.plans.iter().map(|it| planned_json(it, scenario))),
            "proven": best.proof.is_complete(),
            "proof": described(&best.proof, data),
            "bound": best.bound,
            "left_out": all_described(&best.left_out, data),
            "warnings": warnings,
        })
    };
    output.answer(as_json, || {
        let mut lines = Vec::new();
        for planned in &best.plans {
            lines.push(figures(planned));
            let turns = planned
                .turns
                .iter()
                .zip(1..)
                .filter(|(keys, _)| !keys.is_empty());
            lines.extend(
                turns.map(|(keys, turn)| format!("  Turn {turn}: {}", WORDS.combo(keys, data))),
            );
        }
        lines.push(proof_line(&best.proof, &best.left_out, data));
        lines.extend(best.bound.map(|bound| WORDS.bound(&bound, &best.plans[0])));
        lines.push(WORDS.say("plan_is_fixed", &[]));
        lines.extend(warnings.iter().map(|warning| format!("Warning: {warning}")));
        lines
    });
    Ok(())
}

fn figures(planned: &Planned) -> String {
    let rounds = planned.target_dead_by.iter().zip(1..);
    let mut parts = Vec::new();
    for (reading, round) in rounds.filter(|(reading, _)| reading.value() > 0.0) {
        parts.push(format!("Dead by turn {round}: {}", WORDS.reading(*reading)));
        if reading.chance.is_certain() {
            break;
        }
    }
    if planned.life_left >= 0.5 {
        let about = if planned.is_exact { "" } else { "About " };
        parts.push(format!(
            "{about}{} life left on average",
            WORDS.number(planned.life_left, 0)
        ));
    }
    let cost = planned.demands.as_ref().map(|demands| demands.life);
    parts.extend(
        cost.filter(|&life| life > 0)
            .map(|life| format!("Costs up to {} life", WORDS.whole(life))),
    );
    let risk = planned.caster_dies.filter(|death| death.value() > 0.0);
    parts.extend(risk.map(|death| format!("The caster dies: {}", WORDS.reading(death))));
    parts.join(". ")
}

fn planned_json(planned: &Planned, scenario: &Scenario) -> Value {
    let dead_by = planned.target_dead_by.iter();
    json!({
        "turns": Value::from_iter(planned.plan(scenario).turns.iter().map(round_json)),
        "target_dead_by": Value::from_iter(dead_by.clone().map(|reading| reading.value())),
        "caster_dies": planned.caster_dies.map(Reading::value),
        "life_left": planned.life_left,
        "life_cost": planned.demands.as_ref().map(|demands| demands.life),
        "exact": planned.is_exact,
        "margin": dead_by.map(|reading| reading.margin).fold(0.0, f64::max),
    })
}

/// With both lists, even where one is empty.
fn round_json(round: &Round) -> Value {
    let list =
        |steps: &[leekodds_game::Step]| Value::from_iter(steps.iter().map(|step| step.to_json()));
    json!({"caster": list(&round.caster), "target": list(&round.target)})
}
