use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use leekodds_core::Chance;
use leekodds_game::Scenario;
use leekodds_search::{Band, Goal, Options, Ranked, best_combos, kill_table};
use serde_json::{Value, json};

use super::{Patience, Remarks, proof};
use crate::failure::{Failure, WORDS};
use crate::io::{Output, Scenarios};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scenarios: Scenarios,
    /// What to maximise [default: kill]
    #[arg(long, value_parser = goal())]
    goal: Option<Goal>,
    /// For the guaranteed goal, the chance with which the damage is reached [default: 0.95]
    #[arg(long, value_parser = chance)]
    confidence: Option<f64>,
    /// For the heal goal, the greatest chance of overheal [default: 0.1]
    #[arg(long, value_parser = chance)]
    max_overheal: Option<f64>,
    /// Keep combos that can kill the caster
    #[arg(long)]
    allow_death: bool,
    /// Give the best combo for every life of the target instead
    #[arg(long, value_name = "FORMAT")]
    table: Option<TableFormat>,
    #[command(flatten)]
    patience: Patience,
}

#[derive(Clone, Copy, ValueEnum)]
enum TableFormat {
    Bands,
    Csv,
    Leekscript,
}

fn goal() -> impl TypedValueParser<Value = Goal> {
    let named = |name: String| {
        Goal::ALL
            .iter()
            .copied()
            .find(|goal| <&str>::from(goal) == name)
            .unwrap_or_default()
    };
    PossibleValuesParser::new(Goal::ALL.iter().map(<&str>::from)).map(named)
}

fn chance(text: &str) -> Result<f64, &'static str> {
    WORDS
        .parse(text)
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or("expected a number from 0 to 1")
}

impl Arguments {
    pub(crate) fn run(self, output: &mut Output) -> Result<(), Failure> {
        self.scenarios.each(output, |mut scenario, json, output| {
            let mut options = Options::read(json)?;
            options.goal = self.goal.unwrap_or(options.goal);
            options.confidence = self.confidence.unwrap_or(options.confidence);
            options.max_overheal = self.max_overheal.unwrap_or(options.max_overheal);
            options.allow_death |= self.allow_death;
            scenario.combo.clear();
            match self.table {
                Some(format) => self.table(&scenario, &options, format, output),
                None => self.ranking(&scenario, &options, output),
            }
        })
    }

    fn ranking(
        &self,
        scenario: &Scenario,
        options: &Options,
        output: &mut Output,
    ) -> Result<(), Failure> {
        let best = best_combos(scenario, options, self.patience.budget(), &mut |_| {})
            .map_err(Failure::of_search)?;
        let remarks = Remarks::new(scenario)?;
        let as_json = || {
            json!({
                "combos": best.combos.iter().map(ranked_json).collect::<Value>(), "proven": best.proven,
                "cannot_kill": best.cannot_kill,
                "highest_average": best.highest_average.as_ref().map(ranked_json),
                "warnings": remarks.warnings,
            })
        };
        let line = |ranked: &Ranked| {
            let kill = if options.goal == Goal::KillNextTurn {
                ranked.kill_next_turn
            } else {
                ranked.kill
            };
            let [kill, mean] = [
                kill.map(|kill| WORDS.percent(kill)),
                ranked.mean.map(|mean| WORDS.number(mean, 1)),
            ]
            .map(Option::unwrap_or_default);
            let value = match options.goal {
                Goal::Guaranteed => format!(" {:>7} guaranteed", WORDS.number(ranked.value, 0)),
                Goal::Heal => format!(" {:>7} healed", WORDS.number(ranked.value, 1)),
                _ => String::new(),
            };
            format!(
                "{kill:>9} kill {mean:>8} average{value} {:>3} TP  {}",
                ranked.tp,
                WORDS.combo(&ranked.combo, &scenario.data)
            )
        };
        output.answer(as_json, || {
            let mut lines: Vec<String> = best
                .combos
                .iter()
                .map(line)
                .chain([proof(best.proven)])
                .collect();
            lines.extend(best.cannot_kill.then(|| {
                "No combo found can kill, so they are ranked by average damage.".to_owned()
            }));
            lines.extend(best.highest_average.iter().flat_map(|ranked| {
                [
                    "The highest average is less lethal:".to_owned(),
                    line(ranked),
                ]
            }));
            lines.into_iter().chain(remarks.lines()).collect()
        });
        Ok(())
    }

    fn table(
        &self,
        scenario: &Scenario,
        options: &Options,
        format: TableFormat,
        output: &mut Output,
    ) -> Result<(), Failure> {
        let table = kill_table(scenario, options, self.patience.budget(), &mut |_| {})
            .map_err(Failure::of_search)?;
        let band_json = |band: &Band| {
            let kill: Value = band.odds.iter().map(|odds| odds.value()).collect();
            json!({
                "from": band.from, "to": band.to(), "combo": band.combo, "tp": band.tp,
                "kill": kill,
            })
        };
        let line = |band: &Band| {
            let [first, last] =
                [band.odds[0], band.odds[band.odds.len() - 1]].map(|odds| WORDS.percent(odds));
            let odds = if band.odds[0].is_certain() {
                "certain".to_owned()
            } else {
                format!("{first} to {last}")
            };
            format!(
                "up to {:>6}: {odds} with {} ({} TP)",
                WORDS.whole(band.to()),
                WORDS.combo(&band.combo, &scenario.data),
                band.tp
            )
        };
        if !table.proven && !matches!(format, TableFormat::Bands) {
            eprintln!("{}", proof(false));
        }
        match format {
            TableFormat::Csv => output.file(&table.to_csv()),
            TableFormat::Leekscript => output.file(&table.to_leekscript(scenario)),
            TableFormat::Bands => output.answer(
                || {
                    json!({
                        "bands": table.bands.iter().map(band_json).collect::<Value>(),
                        "proven": table.proven,
                    })
                },
                || {
                    table
                        .bands
                        .iter()
                        .map(line)
                        .chain([proof(table.proven)])
                        .collect()
                },
            ),
        }
        Ok(())
    }
}

fn ranked_json(ranked: &Ranked) -> Value {
    let [kill, kill_next_turn, caster_dies, overheal] = [
        ranked.kill,
        ranked.kill_next_turn,
        ranked.caster_dies,
        ranked.overheal,
    ]
    .map(|chance| chance.map(Chance::value));
    json!({
        "combo": ranked.combo, "kill": kill, "mean": ranked.mean, "tp": ranked.tp,
        "value": ranked.value,
        "kill_next_turn": kill_next_turn, "caster_dies": caster_dies, "overheal": overheal,
    })
}
