use leekodds_core::Chance;
use leekodds_game::{Attribute, Attributes, GameData, Scenario};
use leekodds_search::internal::omissions_of_build;
use leekodds_search::{Build, BuildOptions, Gain, best_build};
use serde_json::{Value, json};

use super::search::{Patience, all_described, described, explain_all, no_answer, proof_line};
use crate::failure::{Failure, WORDS};
use crate::input::Scenarios;
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scenarios: Scenarios,
    #[command(flatten)]
    patience: Patience,
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        self.scenarios.each(printer, |scenario, json, output| {
            let options = BuildOptions::read(json, &scenario)?;
            let data = &scenario.data;
            let mut show =
                |build: &Build| self.patience.show(|| headline(build, &options, &scenario));
            let build = match best_build(&scenario, &options, self.patience.budget(), &mut show) {
                Ok(build) => build,
                Err(error) => {
                    let empty = json!({"value": null, "combo": [], "components": []});
                    return no_answer(
                        &error,
                        empty,
                        &omissions_of_build(&scenario, &options),
                        data,
                        output,
                    );
                }
            };
            let warnings: Vec<String> = build
                .above_level
                .iter()
                .map(|key| format!("{key} is above level {} and was left out.", options.level))
                .chain(explain_all(&build.left_out, data))
                .collect();
            let all = |values: &Attributes| {
                Attribute::ALL
                    .iter()
                    .map(|&attribute| (<&str>::from(attribute), values[attribute]))
                    .collect::<Value>()
            };
            let doubtful_levels: Vec<&String> = build
                .components
                .iter()
                .filter(|key| doubtful_level(key, data).is_some())
                .collect();
            let as_json = || {
                json!({
                    "value": build.value, "capital": all(&build.capital), "unspent": build.unspent,
                    "components": build.components, "doubtful_levels": doubtful_levels,
                    "stats": all(&build.stats), "combo": build.combo, "proven": build.proven,
                    "proof": described(&build.proof, data), "current": build.current,
                    "left_out": all_described(&build.left_out, data),
                    "turns": build.turns, "breakpoints": build.breakpoints,
                    "endurance": build.endurance.map(|[before, after]| json!({"before": before, "after": after})),
                    "next": build.next, "warnings": warnings,
                })
            };
            let warned = warnings.iter().map(|warning| format!("Warning: {warning}"));
            output.answer(as_json, || {
                lines(&build, &options, &scenario)
                    .into_iter()
                    .chain(warned)
                    .collect()
            });
            Ok(())
        })
    }
}

fn doubtful_level(key: &str, data: &GameData) -> Option<String> {
    WORDS.doubtful_level(data.component(key)?)
}

fn value(value: f64, options: &BuildOptions) -> String {
    if let Some(turns) = options.turns {
        format!("About {} damage over {turns} turns", WORDS.number(value, 0))
    } else if options.goal.is_chance() {
        format!("{} to kill", WORDS.odds(Chance::new(value)))
    } else {
        format!("{} average damage", WORDS.number(value, 1))
    }
}

fn headline(build: &Build, options: &BuildOptions, scenario: &Scenario) -> String {
    let turns = build
        .turns
        .iter()
        .map(|keys| WORDS.combo(keys, &scenario.data));
    format!(
        "{} with {}",
        value(build.value, options),
        Vec::from_iter(turns).join("; then ")
    )
}

fn lines(build: &Build, options: &BuildOptions, scenario: &Scenario) -> Vec<String> {
    let value = |amount| value(amount, options);
    let mut lines = vec![headline(build, options, scenario)];
    lines.extend(
        build
            .current
            .map(|current| format!("The caster as it is: {}", value(current))),
    );
    let row = |(attribute, total): (Attribute, i32)| {
        format!(
            "{:11} {total:>6} for {:>4} capital",
            WORDS.term(attribute.into()),
            build.capital[attribute]
        )
    };
    lines.extend(build.stats.iter().map(row));
    lines.push(format!(
        "Unspent capital: {}. Components: {}",
        build.unspent,
        if options.extra_capital.is_some() {
            "as they are".into()
        } else if build.components.is_empty() {
            "none".into()
        } else {
            build.components.join(", ")
        }
    ));
    for key in &build.components {
        let level = doubtful_level(key, &scenario.data);
        lines.extend(level.map(|level| format!("Note: {key}: {level}.")));
    }
    lines.extend(build.breakpoints.iter().map(|it| {
        let reached = value(build.current.unwrap_or(0.0) + it.gain);
        format!("{} TP, for {} capital: {reached}", it.tp, it.capital)
    }));
    if let Some(both) = build.endurance {
        let [before, after] = both.map(|it| WORDS.number(it.loss_per_turn, 0));
        lines.push(format!(
            "Life lost in a turn, with its shields and heals: about {before} before, {after} after"
        ));
    }
    if let Some(gain) = build.next.first()
        && gain.value > 0.0
        && options.extra_capital.is_none()
    {
        lines.push(format!(
            "{} more capital does most in {}: {}",
            Gain::CAPITAL,
            WORDS.term(gain.attribute.into()),
            value(build.value + gain.value)
        ));
    }
    lines.push(proof_line(&build.proof, &build.left_out, &scenario.data));
    lines
}
