use clap::ValueEnum;
use leekodds_core::{Chance, Discrete};
use leekodds_game::{Effort, Figure, Horizon, Odds, Refusal, Scenario};
use serde_json::{Map, Value, json};

use super::{Remarks, require_combo};
use crate::failure::{Failure, WORDS};
use crate::io::{Output, Scenarios};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scenarios: Scenarios,
    /// Compute and print just these fields
    #[arg(long, value_delimiter = ',', value_name = "FIELD")]
    only: Vec<Field>,
}

/// The distributions come first, since the chances can be read from them.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
#[value(rename_all = "snake_case")]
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

impl Field {
    fn name(self) -> &'static str {
        [
            "damage",
            "mean",
            "target_life",
            "target_life_next_turn",
            "caster_life",
            "kill",
            "kill_next_turn",
            "caster_dies",
            "warnings",
        ][self as usize]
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
    pub(crate) fn run(self, output: &mut Output) -> Result<(), Failure> {
        self.scenarios.each(output, |scenario, json, output| {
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
            let value = |figure: &Result<Computed, Refusal>| match figure {
                Ok(Computed::Chance(chance)) => json!(chance.value()),
                Ok(Computed::Number(number)) => json!(number),
                Ok(Computed::Law(law)) => json!(law),
                Err(_) => Value::Null,
            };
            let mut fields: Map<_, _> = figures
                .iter()
                .map(|(field, figure)| (field.name().to_owned(), value(figure)))
                .collect();
            if remarks.is_some() || !refusals.is_empty() {
                fields.insert(
                    "warnings".into(),
                    remarks
                        .iter()
                        .flat_map(|remarks| &remarks.warnings)
                        .chain(&refusals)
                        .cloned()
                        .collect(),
                );
            }
            if let Some(Remarks { review, notes, .. }) =
                remarks.as_ref().filter(|_| self.only.is_empty())
            {
                fields.extend(
                    [
                        ("notes", json!(notes)),
                        ("legal", json!(review.is_legal())),
                        ("tp", json!(review.cost)),
                    ]
                    .map(|(name, value)| (name.to_owned(), value)),
                );
            }
            fields.into()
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
