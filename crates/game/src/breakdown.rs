//! What each step can do, from the bounds that the evaluator itself works from.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::intervals::{Bounds, Forecast};
use crate::measure::Meter;
use crate::rules::Seat::First;
use crate::rules::{Cast, Event, critical_chance};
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
    /// The bounds at the start, for a target whose life cannot run out.
    pub(crate) fn bounds_without_a_kill(&self) -> Bounds<'_> {
        let meter = Meter::new(self.start.lives, Figure::Damage(Horizon::Now));
        Bounds::new(self, meter.score.vitals)
    }

    /// The range of each step.
    pub fn breakdown(&self) -> Vec<StepSummary> {
        let start = self.bounds_without_a_kill();
        let mut bounds = start.clone();
        let summarise = |event: &Event| {
            if event.is_prelude() {
                bounds.advance(event, &mut Vec::new());
                return None;
            }
            let by = event.by();
            let agility = bounds.stat(by, Stat::Agility);
            let mut in_force = Vec::new();
            for side in Side::BOTH {
                let seat = by.seat_of(side);
                for &stat in Stat::VARIANTS {
                    let change = bounds.stat(seat, stat) - start.stat(seat, stat);
                    if change != Span::ZERO {
                        in_force.push(Bonus { side, stat, change });
                    }
                }
            }
            let mut forecasts = Vec::new();
            bounds.advance(event, &mut forecasts);
            let line =
                |forecast: &Forecast| LineSummary::new(&event.lines()[forecast.line], forecast);
            Some(StepSummary {
                critical_chance: self
                    .luck
                    .is_none()
                    .then(|| [agility.min, agility.max].map(critical_chance)),
                in_force,
                lines: forecasts.iter().map(line).collect(),
            })
        };
        self.events.iter().filter_map(summarise).collect()
    }

    /// What effects are sure to add to the caster's TP and MP once the combo is over.
    /// A buff counts at its least plain amount, and a shackle or a debuff at its worst.
    #[doc(hidden)]
    pub fn sure_bonuses(&self) -> [i64; 2] {
        let mut bounds = self.bounds_without_a_kill();
        bounds.always_may_be_plain = true;
        for event in &self.events {
            bounds.advance(event, &mut Vec::new());
        }
        [Stat::Tp, Stat::Mp]
            .map(|stat| bounds.stat(First, stat).min - i64::from(self.base.stats[First][stat]))
    }
}

impl LineSummary {
    fn new(cast: &Cast, forecast: &Forecast) -> Self {
        Self {
            effect: cast.line.effect,
            to: cast.by.role_of(forecast.to),
            turns: cast.line.turns,
            plain: forecast.plain,
            critical: forecast.critical,
            absorbed: forecast.absorbed,
            returned: forecast.back,
            stolen: forecast.steal,
        }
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
