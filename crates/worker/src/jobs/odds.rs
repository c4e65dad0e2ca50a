//! Everything on the first screen of the Odds page, cheapest first.

use leekodds_core::Discrete;
use leekodds_game::{Effort, Figure, Horizon, Odds, Review};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::report::{ComboReport, OddsReport, Slot, Summary, leads};
use crate::{Job, Reply};

/// The figures of a scenario's combos.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsJob {
    /// The scenario, with any combos under `compare`.
    pub scenario: String,
    /// What to chart.
    pub view: View,
    /// The combo that gets a curve and thresholds.
    pub selected: usize,
    /// Whether to stop after the kill odds and the distributions.
    pub is_draft: bool,
}

/// What the charts show.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum View {
    /// Damage now.
    #[default]
    Damage,
    /// With the poison of the target's next turn.
    NextTurn,
    /// With every tick of poison.
    AllTicks,
    /// Healing on the caster.
    Healing,
    /// The caster's life afterwards.
    OwnLife,
}

impl View {
    /// The poison that it counts.
    pub fn horizon(self) -> Horizon {
        match self {
            Self::NextTurn => Horizon::NextTurn,
            Self::AllTicks => Horizon::AllTicks,
            _ => Horizon::Now,
        }
    }

    fn figure(self) -> Figure {
        match self {
            Self::Healing => Figure::Healing,
            Self::OwnLife => Figure::CasterLife,
            _ => Figure::Damage(self.horizon()),
        }
    }
}

impl OddsJob {
    /// A short job that goes through the evaluator's inner loops. Browsers optimise only code that
    /// has run, and the first heavy combo would otherwise take several times as long.
    pub fn rehearsal() -> Self {
        let scenario = serde_json::json!({
            "caster": {"strength": 300, "agility": 200, "science": 100},
            "target": {"life": 900, "absolute_shield": 80},
            "combo": ["stretching", "protein", "neutrino", "shotgun", "spark", "neutrino", "machine_gun"],
        });
        Self {
            scenario: scenario.to_string(),
            view: View::Damage,
            selected: 0,
            is_draft: true,
        }
    }

    /// The report, and whether it is complete.
    fn report(&self, effort: Effort, progress: &mut dyn FnMut(&OddsReport)) -> (OddsReport, bool) {
        let (scenarios, horizon) = (super::scenarios(&self.scenario), self.view.horizon());
        let mut all: Vec<_> = scenarios
            .iter()
            .filter_map(|one| Some((Odds::new(one, effort).ok()?, Review::new(one).ok()?)))
            .collect();
        let is_damage = matches!(self.view.figure(), Figure::Damage(_));
        let heals = is_damage && all.iter().any(|(odds, _)| odds.fight().heals_target());
        let figure = if heals {
            Figure::TargetLife(horizon)
        } else {
            self.view.figure()
        };
        let blank = |(index, (odds, review)): (usize, &(Odds<'_>, Review))| ComboReport {
            review: review.clone(),
            kill: Slot::Pending,
            kill_next_turn: Slot::wanted(odds.fight().has_ticks()),
            caster_dies: Slot::wanted(odds.fight().caster_may_die()),
            law: Slot::Pending,
            summary: Slot::Pending,
            overheal: Slot::wanted(self.view == View::Healing),
            thresholds: Slot::wanted(is_damage && index == self.selected),
            curve: Slot::wanted(is_damage && !heals && index == self.selected),
        };
        let mut report = OddsReport {
            figure,
            combos: all.iter().enumerate().map(blank).collect(),
            leads: Vec::new(),
        };

        type Pass<'a> = &'a dyn Fn(&mut ComboReport, &mut Odds<'_>) -> bool;
        let kill: Pass<'_> = &|combo, odds| combo.kill.fill(effort, || odds.kill(Horizon::Now));
        let law: Pass<'_> = &|combo, odds| {
            let summarise = |law: Discrete| Summary {
                min: law.min(),
                max: law.max(),
                mean: law.mean(),
                sd: law.sd(),
            };
            combo.law.fill(effort, || odds.distribution(figure))
                & combo.summary.fill(effort, || {
                    odds.distribution(self.view.figure()).map(summarise)
                })
        };
        let risks: Pass<'_> = &|combo, odds| {
            combo
                .kill_next_turn
                .fill(effort, || odds.kill(Horizon::NextTurn))
                & combo.caster_dies.fill(effort, || odds.caster_dies())
                & combo.overheal.fill(effort, || {
                    odds.distribution(Figure::Overheal)
                        .map(|lost| (lost.at_least(1), lost.mean()))
                })
        };
        let extras: Pass<'_> = &|combo, odds| {
            let [certain, likely, even] = ComboReport::CONFIDENCES;
            let thresholds = || {
                Ok([
                    odds.threshold(horizon, certain)?,
                    odds.threshold(horizon, likely)?,
                    odds.threshold(horizon, even)?,
                ])
            };
            combo.thresholds.fill(effort, thresholds)
                & combo.curve.fill(effort, || odds.unrounded(horizon))
        };
        // Within a frame the kill is best read from the distribution. With more time it comes first.
        let passes = if effort == Effort::Frame {
            [law, kill, risks, extras]
        } else {
            [kill, law, risks, extras]
        };
        let mut is_complete = true;
        let passes = &passes[..if self.is_draft { 2 } else { passes.len() }];
        for (number, pass) in passes.iter().enumerate() {
            report
                .combos
                .iter_mut()
                .zip(&mut all)
                .for_each(|(combo, (odds, _))| is_complete &= pass(combo, odds));
            if number == 1
                && all.len() > 1
                && is_damage
                && all.iter().all(|(odds, _)| odds.fight().damage_decides())
            {
                report.leads = report
                    .combos
                    .iter()
                    .map(|combo| combo.law.ready())
                    .collect::<Option<Vec<_>>>()
                    .map_or_else(Vec::new, |laws| leads(&laws));
            }
            if number + 1 < passes.len() {
                progress(&report);
            }
        }
        (report, is_complete)
    }
}

impl Job for OddsJob {
    const NAME: &str = "odds";
    type Output = OddsReport;

    fn run(&self, progress: &mut dyn FnMut(&OddsReport)) -> OddsReport {
        self.report(Effort::Full, progress).0
    }

    fn draft(&self) -> Option<Self> {
        Some(Self {
            is_draft: true,
            ..self.clone()
        })
    }

    fn is_presentable(report: &OddsReport) -> bool {
        report
            .combos
            .iter()
            .all(|combo| !combo.kill.is_pending() && !combo.law.is_pending())
    }

    fn quick(&self) -> Option<Reply<OddsReport>> {
        let (report, is_complete) = self.report(Effort::Frame, &mut |_| {});
        Some(if is_complete {
            Reply::Done(report)
        } else {
            Reply::Progress(report)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Lead;

    fn job(scenario: serde_json::Value) -> OddsJob {
        OddsJob {
            scenario: scenario.to_string(),
            view: View::Damage,
            selected: 0,
            is_draft: false,
        }
    }

    #[test]
    fn the_order_of_two_combos_flips_past_their_shared_average() {
        let old_rhino = serde_json::json!({"effects": [{"kind": "damage", "min": 58, "max": 64}]});
        let job = job(serde_json::json!({
            "caster": {"strength": 400}, "target": {"life": 430, "absolute_shield": 155},
            "combo": ["rifle", "rifle"], "compare": [vec!["old"; 3]],
            "custom_items": {"old": old_rhino},
        }));
        assert_eq!(
            job.run(&mut |_| {}).leads,
            [
                Lead {
                    combo: 0,
                    from: 406,
                    to: 450
                },
                Lead {
                    combo: 1,
                    from: 451,
                    to: 495
                }
            ]
        );
    }

    #[test]
    fn a_combo_that_heals_the_target_charts_its_life() {
        let report =
            job(serde_json::json!({"target": {"life": 60}, "combo": ["b_laser", "pistol"]}))
                .run(&mut |_| {});
        assert_eq!(report.figure, Figure::TargetLife(Horizon::Now));
        let (kill, charted) = (
            report.combos[0].kill.ready().unwrap(),
            report.combos[0].law.ready().unwrap().at_most(0),
        );
        assert!(kill.is_possible() && (kill.value() - charted.value()).abs() < 1e-12);
    }
}
