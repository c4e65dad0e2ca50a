//! The figures of several rounds.

use leekodds_game::internal::{Course, Duel, Reading};
use leekodds_game::{Refusal, Scenario, Side};
use serde_json::{Value, json};

use super::{Arguments, Field, Json, Object, row, summary};
use crate::commands::Remarks;
use crate::failure::{Failure, WORDS};
use crate::output::Output;

/// Each leek's fields, the target's first.
const LEEKS: [(Side, Field, Field); 2] = [
    (Side::Target, Field::TargetDeadBy, Field::TargetLife),
    (Side::Caster, Field::CasterDeadBy, Field::CasterLife),
];

impl Arguments {
    pub(super) fn answer_duel(
        &self,
        scenario: &Scenario,
        output: &mut Output,
    ) -> Result<(), Failure> {
        let course = Duel::new(scenario)?.solve();
        let mut remarks = Remarks::new(scenario)?;
        if !self.wants(Field::Warnings) {
            remarks.warnings.clear();
            remarks.notes.clear();
        }
        // A combo's lives are read at its own end, which is no round's.
        let is_given = |field: Field| match field {
            Field::TargetLife | Field::CasterLife => !scenario.turns.is_empty(),
            Field::TargetDeadBy | Field::CasterDeadBy | Field::Warnings => true,
            _ => false,
        };
        let missing: Vec<Field> = self
            .only
            .iter()
            .copied()
            .filter(|&field| !is_given(field))
            .collect();
        for field in &missing {
            let reason =
                "This field is about one turn: ask for it with a combo, and no field by round.";
            remarks.warnings.push(WORDS.at(field.name(), reason));
        }
        let shows = |field: Field| self.wants(field) && is_given(field);
        for (side, _, life) in LEEKS {
            if shows(life) && course.lives[side].is_none() {
                let reason = WORDS.explain(&Refusal::TooLarge);
                remarks.warnings.push(WORDS.at(life.name(), &reason));
            }
        }

        let as_json = || {
            let mut fields = Vec::new();
            for (side, dead_by, _) in LEEKS.into_iter().filter(|leek| shows(leek.1)) {
                let chances = course.dead_by[side].iter().map(|reading| reading.value());
                fields.push((dead_by.name(), Json::Small(chances.collect())));
            }
            for (side, _, life) in LEEKS.into_iter().filter(|leek| shows(leek.2)) {
                let law = course.lives[side].as_ref();
                fields.push((life.name(), law.map_or(Json::Null, Json::Law)));
            }
            fields.extend(missing.iter().map(|field| (field.name(), Json::Null)));
            fields.push(("exact", Json::Flag(course.is_exact())));
            fields.push(("margin", Json::Number(course.margin())));
            if self.wants(Field::Warnings) || !remarks.warnings.is_empty() {
                let warnings = remarks.warnings.iter().collect();
                fields.push((Field::Warnings.name(), Json::Texts(warnings)));
            }
            if self.only.is_empty() {
                fields.push(("notes", Json::Texts(remarks.notes.iter().collect())));
                fields.push(("legal", Json::Flag(remarks.review.is_legal())));
                fields.push(("skipped", Json::Small(skipped(&course))));
                fields.push(("samples", Json::Small(course.samples.into())));
            }
            Object(fields)
        };
        let readable = || {
            let mut lines = Vec::new();
            for (side, dead_by, life) in LEEKS {
                if shows(dead_by) {
                    lines.extend(deaths(side, &course.dead_by[side]));
                }
                if let Some(law) = course.lives[side].as_ref().filter(|_| shows(life)) {
                    let label = if course.is_exact() { "" } else { " (estimate)" };
                    lines.push(row(life.name(), &(summary(law) + label)));
                }
            }
            for skipped in &course.skipped {
                let chance = format!("skipped: {}", WORDS.reading(skipped.chance));
                lines.push(WORDS.at(&WORDS.place(skipped.place), &chance));
            }
            if let Some(samples) = course.samples {
                lines.push(format!(
                    "Estimated from {} simulated duels. Margins are in points, at 99% confidence.",
                    WORDS.whole(samples as i64)
                ));
            }
            lines.extend(remarks.lines());
            lines
        };
        output.answer(as_json, readable);
        Ok(())
    }
}

/// Rounds and steps count from 0, as in the scenario's lists.
fn skipped(course: &Course) -> Value {
    let steps = course.skipped.iter().map(|skipped| {
        let place = skipped.place;
        json!({
            "round": place.round, "by": place.by.field(), "step": place.step,
            "chance": skipped.chance.value(),
        })
    });
    steps.collect()
}

/// A line for each round in which a leek may die, or one for the last round if there is none.
pub(super) fn deaths(side: Side, dead_by: &[Reading]) -> Vec<String> {
    let line = |round: usize| {
        let name = format!("{} dead by turn {}", side.field(), round + 1);
        row(&name, &WORDS.reading(dead_by[round]))
    };
    let before = |round: usize| {
        round
            .checked_sub(1)
            .map_or(0.0, |last| dead_by[last].value())
    };
    let rises =
        (0..dead_by.len()).filter(|&round| dead_by[round].value() > before(round) * (1.0 + 1e-9));
    let lines: Vec<String> = rises.map(line).collect();
    if lines.is_empty() {
        vec![line(dead_by.len() - 1)]
    } else {
        lines
    }
}
