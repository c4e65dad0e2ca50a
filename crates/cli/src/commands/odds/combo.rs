//! The figures of one turn.

use clap::ValueEnum;
use leekodds_core::{Chance, Discrete};
use leekodds_game::internal::Duel;
use leekodds_game::{Effort, Figure, Horizon, Odds, Refusal, Scenario, Side};

use super::duel::deaths;
use super::{Arguments, Field, Json, Object, row, summary};
use crate::commands::Remarks;
use crate::failure::{Failure, WORDS};
use crate::output::Output;

enum Computed {
    Chance(Chance),
    Number(f64),
    Law(Discrete),
}

impl Field {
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
            Self::TargetDeadBy | Self::CasterDeadBy | Self::Warnings => return None,
        })
    }
}

impl Arguments {
    pub(super) fn answer_combo(
        &self,
        scenario: &Scenario,
        output: &mut Output,
    ) -> Result<(), Failure> {
        let mut odds = Odds::new(scenario, Effort::Full)?;
        let asked = Field::value_variants()
            .iter()
            .copied()
            .filter(|&field| self.wants(field));
        let mut figures: Vec<_> = asked
            .filter_map(|field| Some((field, field.compute(&mut odds)?)))
            .collect();
        figures.sort_by_key(|(field, _)| (*field as usize) < Field::Kill as usize);
        let refusal = |(field, figure): &(Field, Result<Computed, Refusal>)| {
            Some(WORDS.at(field.name(), &WORDS.explain(figure.as_ref().err()?)))
        };
        let refusals: Vec<String> = figures.iter().filter_map(refusal).collect();
        let remarks = self
            .wants(Field::Warnings)
            .then(|| Remarks::new(scenario))
            .transpose()?;

        // A poison's work is not done by the next turn, so a reader is also told when it kills.
        let follows_poison = !output.wants_json && self.only.is_empty() && odds.fight().has_ticks();
        let course = follows_poison
            .then(|| Duel::new(scenario).map(|duel| duel.solve()))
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
            if let Some(course) = &course {
                lines.extend(deaths(Side::Target, &course.dead_by[Side::Target]));
            }
            lines.extend(
                remarks
                    .iter()
                    .filter(|_| self.only.is_empty())
                    .map(|remarks| row("tp", &remarks.review.cost.to_string())),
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
        Computed::Chance(chance) => WORDS.odds(*chance),
        Computed::Number(number) => WORDS.number(*number, 1),
        Computed::Law(law) => summary(law),
    };
    row(field.name(), &text)
}
