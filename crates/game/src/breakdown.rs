//! What each step can do, from the bounds that the evaluator itself works from.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::measure::Meter;
use crate::outlook::{Forecast, Outlook};
use crate::rules::{Use, critical_chance};
use crate::{Effect, Fight, Figure, Horizon, Side, Span, Stat};

/// What one step can do, if the combo gets that far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StepSummary {
    /// The least and greatest chance of a critical, unless a luck rule decides it.
    pub critical_chance: Option<[f64; 2]>,
    /// The stats that earlier steps may have changed.
    pub in_force: Vec<Bonus>,
    /// Each line, for each leek it reaches.
    pub lines: Vec<LineSummary>,
}

/// How far a stat may be from where it started.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bonus {
    /// Whose stat it is.
    pub side: Side,
    /// Which.
    pub stat: Stat,
    /// The change.
    pub change: Span,
}

/// What one line can do to one leek, before any life or max life caps it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LineSummary {
    /// What it does.
    pub effect: Effect,
    /// To whom.
    pub to: Side,
    /// For how many turns; -1 is for ever.
    pub turns: i16,
    /// Its amount when not critical, after shields.
    pub plain: Span,
    /// Its amount when critical.
    pub critical: Span,
    /// What shields take from a hit; below 0, what vulnerabilities add.
    pub absorbed: Span,
    /// The damage that a hit returns to the caster.
    pub returned: Span,
    /// The life that a hit steals.
    pub stolen: Span,
}

impl Fight {
    /// The range of each step.
    pub fn breakdown(&self) -> Vec<StepSummary> {
        let mut outlook = Outlook::new(
            self,
            Meter::new(self.vitals, Figure::Damage(Horizon::Now))
                .score
                .vitals,
        );
        let start = outlook.clone();
        let summarise = |step: &Use| {
            let agility = outlook.stat(Side::Caster, Stat::Agility);
            let stats = Side::BOTH
                .into_iter()
                .flat_map(|side| Stat::VARIANTS.iter().map(move |&stat| (side, stat)));
            let bonus = |(side, stat)| Bonus {
                side,
                stat,
                change: outlook.stat(side, stat) - start.stat(side, stat),
            };
            let in_force = stats
                .map(bonus)
                .filter(|bonus| bonus.change != Span::point(0))
                .collect();
            let mut forecasts = Vec::new();
            outlook.play(step, &mut forecasts);
            let line = |forecast: &Forecast| LineSummary {
                effect: step.lines[forecast.line].line.effect,
                to: forecast.to(),
                turns: step.lines[forecast.line].line.turns,
                plain: forecast.amounts[0],
                critical: forecast.amounts[1],
                absorbed: forecast.absorbed,
                returned: forecast.back,
                stolen: forecast.steal,
            };
            StepSummary {
                critical_chance: self
                    .luck
                    .is_none()
                    .then(|| [agility.min, agility.max].map(critical_chance)),
                in_force,
                lines: forecasts.iter().map(line).collect(),
            }
        };
        self.uses.iter().map(summarise).collect()
    }

    /// Whether the bounds leave room for the caster to die. If they do not, it cannot.
    pub fn caster_may_die(&self) -> bool {
        let (mut outlook, mut forecasts) = (Outlook::new(self, self.vitals), Vec::new());
        self.uses
            .iter()
            .for_each(|step| outlook.play(step, &mut forecasts));
        forecasts
            .iter()
            .any(|forecast| forecast.may_kill[Side::Caster])
    }
}

impl StepSummary {
    /// The TP that the step is sure to give the caster: its lowest amount when not critical.
    pub fn tp_gain(&self) -> i64 {
        let gives_tp = |line: &&LineSummary| {
            line.to == Side::Caster
                && line.turns != 0
                && line.effect.changes() == Some((Stat::Tp, 1))
        };
        self.lines
            .iter()
            .filter(gives_tp)
            .map(|line| line.plain.min)
            .sum()
    }
}
