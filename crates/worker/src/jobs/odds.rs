//! The figures of a scenario's combos.

use leekodds_game::Effort;

use super::report::OddsReport;
use crate::messages::OddsJob;
use crate::tasks::{OddsAnswer, OddsTask, Task};
use crate::view::View;
use crate::{Job, Reply};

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
        let answer = OddsTask::from_message(self)
            .and_then(|task| task.exact(effort, &mut |it| progress(&OddsReport::of(it))));
        let empty = OddsAnswer {
            view: self.view,
            figure: self.view.figure(),
            combos: Vec::new(),
            standings: Vec::new(),
        };
        let answer = answer.unwrap_or(empty);
        let is_complete = if self.is_draft {
            OddsTask::is_presentable(&answer)
        } else {
            answer.pending() == 0
        };
        (OddsReport::of(&answer), is_complete)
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
    use leekodds_game::{Figure, Horizon};
    use strum::VariantArray;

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
    fn a_draft_has_the_kill_in_every_view() {
        for &view in View::VARIANTS {
            let poison = serde_json::json!({"target": {"life": 30}, "combo": ["pistol", "venom"]});
            let draft = OddsJob {
                view,
                ..job(poison)
            }
            .draft()
            .unwrap();
            assert!(OddsJob::is_presentable(&draft.run(&mut |_| {})), "{view:?}");
        }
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
