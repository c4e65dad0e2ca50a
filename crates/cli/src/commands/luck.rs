use clap::ValueEnum;
use leekodds_core::{Budget, Chance};
use leekodds_luck::{Answer, Question, Wait, prd};
use serde_json::{Value, json};

use crate::failure::{Failure, WORDS};
use crate::input::Input;
use crate::output::no_effect;
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Print the PRD constant of every whole percentage instead
    #[arg(long, value_name = "FORMAT")]
    prd_table: Option<TableFormat>,
}

#[derive(Clone, Copy, ValueEnum)]
enum TableFormat {
    Csv,
    Json,
    Xml,
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        if let Some(format) = self.prd_table {
            if printer.wants_json && !matches!(format, TableFormat::Json) {
                no_effect("--json", "with --prd-table");
            }
            if self.input.is_given() {
                no_effect("The input", "with --prd-table");
            }
            let table = prd::Table::solve();
            return printer.only(|output| {
                output.file(&match format {
                    TableFormat::Csv => table.to_csv(),
                    TableFormat::Json => table.to_json(),
                    TableFormat::Xml => table.to_xml(),
                });
                Ok(())
            });
        }
        self.input.each(printer, |document, output| {
            let questions = Question::read_all(&document.json)?;
            let answers = questions
                .iter()
                .map(|question| question.answer(&Budget::millis(450)));
            let answers: Vec<Answer> = match answers.collect() {
                Ok(answers) => answers,
                Err(error) => {
                    output.no_answer(json!({"long_run_rate": null}), WORDS.explain(&error));
                    return Ok(());
                }
            };
            let as_json = || {
                let mut first = answer_json(&answers[0]);
                if answers.len() > 1 {
                    first["compare"] = answers[1..].iter().map(answer_json).collect();
                }
                first
            };
            output.answer(as_json, || {
                answers
                    .iter()
                    .map(|answer| lines(answer, &questions[0].terms().within))
                    .collect::<Vec<_>>()
                    .join(&String::new())
            });
            Ok(())
        })
    }
}

fn answer_json(answer: &Answer) -> Value {
    let by_level = |values: [Value; 3]| {
        Wait::LEVELS
            .map(|level| level.to_string())
            .into_iter()
            .zip(values)
            .collect::<Value>()
    };
    let wait = |wait: &Wait| {
        json!({
            "mean": wait.mean, "sd": wait.sd, "worst": wait.worst, "within": wait.within,
            "quantiles": by_level(wait.quantiles.map(Value::from)),
            "budgets": by_level(wait.budgets.map(Value::from)),
            "distribution": {"min": 1, "pmf": wait.ends_on},
        })
    };
    json!({
        "long_run_rate": answer.long_run_rate, "c": answer.constant,
        "wait": answer.wait.as_ref().map(wait), "count": answer.count,
        "dry_streak": answer.dry_streak, "empty_handed": answer.empty_handed.map(Chance::value),
        "empty_handed_players": answer.empty_handed_players, "capped": answer.capped,
        "capped_samples": answer.capped_samples,
        "warnings": answer.notes.iter().map(|note| WORDS.explain(note)).collect::<Value>(),
    })
}

fn lines(answer: &Answer, within: &[u32]) -> Vec<String> {
    let mut lines = vec![format!("Long-run rate: {:.6} a draw", answer.long_run_rate)];
    lines.extend(answer.constant.map(|c| format!("PRD constant: {c}")));
    if let Some(wait) = &answer.wait {
        lines.extend(wait_lines(wait, within));
    }
    if let Some(count) = &answer.count {
        lines.push(format!(
            "Successes in the draws: {:.2} on average",
            count.mean()
        ));
    }
    if let Some(chance) = answer.empty_handed {
        lines.push(format!("No success at all: {}", WORDS.percent(chance)));
    }
    if let Some(players) = answer.empty_handed_players {
        lines.push(format!(
            "Players left with nothing: {}",
            WORDS.number(players, 0)
        ));
    }
    if let Some(streak) = &answer.dry_streak {
        lines.push(format!(
            "Longest dry streak: {:.1} draws on average",
            streak.mean()
        ));
    }
    let last = answer.capped.as_ref().and_then(|chances| chances.last());
    if let Some(&last) = last.or(answer.capped_samples.as_ref().map(|samples| &samples.last)) {
        let chance = WORDS.percent(Chance::new(last));
        lines.push(format!(
            "Under the cap, the period's last draw wins {chance}"
        ));
    }
    for note in &answer.notes {
        lines.push(format!("Warning: {}", WORDS.explain(note)));
    }
    lines
}

fn wait_lines(wait: &Wait, within: &[u32]) -> Vec<String> {
    let worst = match wait.worst {
        Some(worst) => format!("at worst {worst}"),
        None => "no worst case".to_owned(),
    };
    let mut lines = vec![format!(
        "Wait: {} draws on average, deviation {}, {worst}",
        WORDS.number(wait.mean, 2),
        WORDS.number(wait.sd, 2)
    )];
    let mut over = |share: String, draws: u32, cost: &str| {
        lines.push(format!(
            "  {share} of waits are over within {draws} draws{cost}"
        ));
    };
    for (index, level) in Wait::LEVELS.into_iter().enumerate() {
        let Some(draws) = wait.quantiles[index] else {
            continue;
        };
        let cost = wait.budgets[index].map(|cost| format!(", costing {}", WORDS.exact(cost)));
        over(WORDS.share(level), draws, &cost.unwrap_or_default());
    }
    for (&draws, known) in within.iter().zip(&wait.within) {
        // A float rounds to 1 long before a wait is sure to be over, and the table's chances do not.
        let listed = wait.over_by.get(draws as usize).or(wait.over_by.last());
        if wait.worst.is_some_and(|worst| worst <= draws.into()) {
            over(WORDS.percent(Chance::CERTAIN), draws, "");
        } else if let Some(&chance) = listed
            && known.is_some()
        {
            over(WORDS.percent(chance), draws, "");
        }
    }
    lines
}
