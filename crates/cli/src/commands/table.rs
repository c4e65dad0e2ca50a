//! `best --table`: the best combo for every life of the target.

use clap::ValueEnum;
use leekodds_game::{GameData, Scenario};
use leekodds_search::internal::omissions;
use leekodds_search::{Band, Goal, KillTable, Options, kill_table};
use serde_json::{Value, json};

use super::Remarks;
use super::search::{Patience, all_described, described, explain_all, no_answer, proof_line};
use crate::failure::{Failure, WORDS};
use crate::output::{Output, no_effect, warn};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    Bands,
    Csv,
    Leekscript,
}

pub(super) fn answer(
    scenario: &Scenario,
    options: &Options,
    format: Format,
    patience: &Patience,
    output: &mut Output,
) -> Result<(), Failure> {
    if format != Format::Bands && std::mem::take(&mut output.wants_json) {
        no_effect("--json", "with --table csv or --table leekscript");
    }
    let data = &scenario.data;
    let mut show = |table: &KillTable| {
        let reach = table.bands.last().map_or(0, Band::to);
        patience.show(|| format!("kills up to {} life", WORDS.whole(reach)));
    };
    let table = match kill_table(scenario, options, patience.budget(), &mut show) {
        Ok(table) => table,
        Err(error) => {
            let mut for_kills = *options;
            if !options.goal.is_chance() {
                for_kills.goal = Goal::Kill;
            }
            let left_out = omissions(scenario, &for_kills);
            return no_answer(&error, json!({"bands": []}), &left_out, data, output);
        }
    };
    let proof = proof_line(&table.proof, &table.left_out, data);
    let mut warnings = Remarks::new(scenario)?.warnings;
    warnings.extend(explain_all(&table.left_out, data));
    match format {
        Format::Csv => output.file(&table.to_csv()),
        Format::Leekscript => output.file(&table.to_leekscript(scenario)),
        Format::Bands => {
            let as_json = || {
                json!({
                    "bands": Value::from_iter(table.bands.iter().map(band_json)),
                    "proven": table.proven,
                    "proof": described(&table.proof, data),
                    "left_out": all_described(&table.left_out, data),
                    "warnings": warnings,
                })
            };
            output.answer(as_json, || {
                let mut lines: Vec<String> =
                    table.bands.iter().map(|band| line(band, data)).collect();
                if lines.is_empty() {
                    lines.push("No combo was found that kills at any life.".to_owned());
                }
                lines.push(proof);
                lines.extend(warnings.iter().map(|warning| format!("Warning: {warning}")));
                lines
            });
            return Ok(());
        }
    }
    // A file has no room for these.
    if !table.proven {
        warn(&proof);
    }
    warnings.iter().for_each(|warning| warn(warning));
    Ok(())
}

fn band_json(band: &Band) -> Value {
    let kill: Value = band.odds.iter().map(|odds| odds.value()).collect();
    json!({"from": band.from, "to": band.to(), "combo": band.combo, "tp": band.tp, "kill": kill})
}

fn line(band: &Band, data: &GameData) -> String {
    let odds = match band.odds[..] {
        [first, .., last] if !first.is_certain() => {
            format!("{} to {}", WORDS.odds(first), WORDS.odds(last))
        }
        [only] if !only.is_certain() => WORDS.odds(only),
        _ => "certain".to_owned(),
    };
    format!(
        "up to {:>6}: {odds} with {} ({} TP)",
        WORDS.whole(band.to()),
        WORDS.play(&band.combo, data),
        band.tp
    )
}
