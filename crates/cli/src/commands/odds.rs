use clap::ValueEnum;
use leekodds_core::{Chance, Discrete};
use leekodds_game::{Effort, Figure, Horizon, Odds, Refusal, Scenario};
use serde::Serialize;
use strum::IntoStaticStr;

use super::{Remarks, require_combo};
use crate::failure::{Failure, WORDS};
use crate::input::Scenarios;
use crate::output::Output;
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scenarios: Scenarios,
    /// Compute and print just these fields
    #[arg(long, value_delimiter = ',', value_name = "FIELD")]
    only: Vec<Field>,
}

/// The distributions come first, since the chances can be read from them.
#[derive(Clone, Copy, PartialEq, ValueEnum, IntoStaticStr)]
#[value(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Field {
    Damage,
    Mean,
    TargetLife,
    TargetLifeNextTurn,
    CasterLife,
    Kill,
    KillNextTurn,
    CasterDies,
    Warnings,
}

enum Computed {
    Chance(Chance),
    Number(f64),
    Law(Discrete),
}

/// The value of a field. A distribution can be megabytes long, so it is not copied into a tree.
#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Null,
    Flag(bool),
    Whole(i64),
    Number(f64),
    Law(&'a Discrete),
    Texts(Vec<&'a String>),
}

/// Named values, in their order.
struct Object<'a>(Vec<(&'static str, Json<'a>)>);

impl Serialize for Object<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl Field {
    fn name(self) -> &'static str {
        self.into()
    }

    fn compute(self, odds: &mut Odds<'_>) -> Option<Result<Computed, Refusal>> {
        let mut law = |figure| odds.distribution(figure);
        Some(match self {
            Self::Damage => law(Figure::Damage(Horizon::Now)).map(Computed::Law),
            Self::Mean => {
                law(Figure::Damage(Horizon::Now)).map(|damage| Computed::Number(damage.mean()))
            }
            Self::TargetLife => law(Figure::TargetLife(Horizon::Now)).map(Computed::Law),
            Self::TargetLifeNextTurn => {
                law(Figure::TargetLife(Horizon::NextTurn)).map(Computed::Law)
            }
            Self::CasterLife => law(Figure::CasterLife).map(Computed::Law),
            Self::Kill => odds.kill(Horizon::Now).map(Computed::Chance),
            Self::KillNextTurn => odds.kill(Horizon::NextTurn).map(Computed::Chance),
            Self::CasterDies => odds.caster_dies().map(Computed::Chance),
            Self::Warnings => return None,
        })
    }
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        self.scenarios.each(printer, |scenario, json, output| {
            require_combo(json)?;
            self.answer(&scenario, output)
        })
    }

    fn answer(&self, scenario: &Scenario, output: &mut Output) -> Result<(), Failure> {
        let wants = |field: &Field| self.only.is_empty() || self.only.contains(field);
        let mut odds = Odds::new(scenario, Effort::Full)?;
        let asked = Field::value_variants().iter().copied().filter(wants);
        let mut figures: Vec<_> = asked
            .filter_map(|field| Some((field, field.compute(&mut odds)?)))
            .collect();
        figures.sort_by_key(|(field, _)| (*field as usize) < Field::Kill as usize);
        let refusal = |(field, figure): &(Field, Result<Computed, Refusal>)| {
            Some(WORDS.at(field.name(), &WORDS.explain(figure.as_ref().err()?)))
        };
        let refusals: Vec<String> = figures.iter().filter_map(refusal).collect();
        let remarks = wants(&Field::Warnings)
            .then(|| Remarks::new(scenario))
            .transpose()?;

        let as_json = || {
            let mut fields = Vec::new();
            for (field, figure) in &figures {
                let value = match figure {
                    Ok(Computed::Chance(chance)) => Json::Number(chance.value()),
                    Ok(Computed::Number(number)) => Json::Number(*number),
                    Ok(Computed::Law(law)) => Json::Law(law),
                    Err(_) => Json::Null,
                };
                fields.push((field.name(), value));
            }
            if remarks.is_some() || !refusals.is_empty() {
                let warnings = remarks.iter().flat_map(|remarks| &remarks.warnings);
                fields.push((
                    Field::Warnings.name(),
                    Json::Texts(warnings.chain(&refusals).collect()),
                ));
            }
            if let Some(Remarks { review, notes, .. }) = &remarks
                && self.only.is_empty()
            {
                fields.push(("notes", Json::Texts(notes.iter().collect())));
                fields.push(("legal", Json::Flag(review.is_legal())));
                fields.push(("tp", Json::Whole(review.cost)));
            }
            Object(fields)
        };
        let readable = || {
            let is_telling = |field: Field| match field {
                Field::KillNextTurn | Field::TargetLifeNextTurn => odds.fight().has_ticks(),
                Field::CasterDies => odds.fight().caster_may_die(),
                field => field != Field::Mean,
            };
            let shown = figures
                .iter()
                .filter(|(field, _)| !self.only.is_empty() || is_telling(*field));
            let mut lines: Vec<String> = shown
                .filter_map(|(field, figure)| Some(line(*field, figure.as_ref().ok()?)))
                .collect();
            lines.extend(
                remarks
                    .iter()
                    .filter(|_| self.only.is_empty())
                    .map(|remarks| format!("{:22} {}", "tp", remarks.review.cost)),
            );
            lines.extend(
                remarks
                    .iter()
                    .flat_map(Remarks::lines)
                    .chain(refusals.iter().map(|refusal| format!("Warning: {refusal}"))),
            );
            lines
        };
        output.answer(as_json, readable);
        Ok(())
    }
}

fn line(field: Field, figure: &Computed) -> String {
    let text = match figure {
        Computed::Chance(chance) => WORDS.percent(*chance),
        Computed::Number(number) => WORDS.number(*number, 1),
        Computed::Law(law) if law.min() == law.max() => WORDS.whole(law.min()),
        Computed::Law(law) => {
            let [mean, sd] = [law.mean(), law.sd()].map(|number| WORDS.number(number, 1));
            format!(
                "{}, {mean} on average, deviation {sd}",
                WORDS.range(law.min(), law.max())
            )
        }
    };
    format!("{:22} {text}", field.name().replace('_', " "))
}
