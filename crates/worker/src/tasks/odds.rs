//! Everything on the first screen of the Odds page: exact where a budget allows, and estimated
//! meanwhile.

use std::cmp::Reverse;

use leekodds_core::Budget;
use leekodds_game::{Effort, Figure, Scenario};
use leekodds_input::{Cause, Fault};
use serde::{Deserialize, Serialize};

use super::estimates::Sampling;
use super::figures::Figures;
use super::matchup::Matchup;
use super::passes::{Chart, Pass, Subject, consequences, finishing_touches, kill, law};
use super::standings::{Standing, standings};
use super::task::{Progress, Task};
use crate::Reply;
use crate::messages::OddsJob;
use crate::view::View;

/// What a worker spends on each combo's exact figures before it turns to estimates.
const FIRST_TRY: Budget = Budget::millis(100);

/// Within a frame the kill is best read from the distribution.
const LAW_FIRST: [Pass; 4] = [law, kill, consequences, finishing_touches];
/// With more time it comes first.
const KILL_FIRST: [Pass; 4] = [kill, law, consequences, finishing_touches];
/// The passes that a draft stops after.
const BASICS: usize = 2;

/// The figures of some combos.
#[derive(Clone, Debug, PartialEq)]
pub struct OddsTask {
    /// The leeks and the combos.
    pub matchup: Matchup,
    /// What to chart.
    pub view: View,
    /// The combo that gets every figure.
    pub selected: usize,
    /// Whether to stop after the kill odds and the distributions.
    pub is_draft: bool,
}

/// What an [`OddsTask`] has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsAnswer {
    /// The view asked for, unless the combos only heal and it would show nothing of that.
    pub view: View,
    /// What is charted. Where a combo heals the target, damage does not decide the kill, so this
    /// is the target's life.
    pub figure: Figure,
    /// One for each combo.
    pub combos: Vec<Figures>,
    /// Which combos are most lethal at which lives, if several are compared by their damage.
    pub standings: Vec<Standing>,
}

/// An answer in the making.
struct Work<'a> {
    task: &'a OddsTask,
    scenarios: &'a [Scenario],
    subjects: Vec<Subject<'a>>,
    chart: Chart,
    answer: OddsAnswer,
}

impl<'a> Work<'a> {
    fn new(
        task: &'a OddsTask,
        scenarios: &'a [Scenario],
        effort: Effort,
        follows_heals: bool,
    ) -> Result<Self, Fault> {
        if task.matchup.is_duel() {
            let other = "combo".into();
            return Err(Cause::Conflict { other }.at("turns"));
        }
        let subjects = Self::subjects(scenarios, effort)?;
        let chart = Chart::new(task.view, &subjects, follows_heals);
        let blank =
            |(index, subject): (usize, &Subject<'_>)| subject.blank(chart, index == task.selected);
        let combos = subjects.iter().enumerate().map(blank);
        let answer = OddsAnswer {
            view: chart.view,
            figure: chart.figure,
            combos: combos.collect::<Result<_, _>>()?,
            standings: Vec::new(),
        };
        Ok(Self {
            task,
            scenarios,
            subjects,
            chart,
            answer,
        })
    }

    fn subjects(scenarios: &'a [Scenario], effort: Effort) -> Result<Vec<Subject<'a>>, Fault> {
        let subjects = scenarios.iter().map(|it| Subject::new(it, effort));
        subjects.collect()
    }

    /// Works out the exact figures that are still pending.
    fn advance(&mut self, passes: &[Pass], progress: Progress<'_, OddsAnswer>) {
        let is_race = self.subjects.len() > 1
            && self.chart.view.is_damage()
            && self.subjects.iter().all(Subject::damage_decides);
        let count = if self.task.is_draft {
            BASICS
        } else {
            passes.len()
        };
        for (number, pass) in passes[..count].iter().enumerate() {
            if number > 0 {
                progress(&self.answer);
            }
            for (figures, subject) in self.answer.combos.iter_mut().zip(&mut self.subjects) {
                pass(figures, subject, self.chart);
            }
            if number + 1 == BASICS && is_race {
                let laws = self.answer.combos.iter().map(|combo| combo.law.ready());
                let laws = laws.collect::<Option<Vec<_>>>();
                self.answer.standings = laws.map_or_else(Vec::new, |laws| standings(&laws));
            }
        }
    }

    /// Simulates the others.
    fn estimate(&mut self, sampling: Sampling) {
        let samples = sampling.samples(self.scenarios.iter().map(|it| it.combo.len()).sum());
        for (figures, subject) in self.answer.combos.iter_mut().zip(&self.subjects) {
            subject.estimate(figures, self.chart, samples);
        }
    }
}

impl OddsTask {
    /// The exact figures alone, in the very view asked for, as the released job gives them.
    pub(crate) fn exact(
        &self,
        effort: Effort,
        progress: Progress<'_, OddsAnswer>,
    ) -> Result<OddsAnswer, Fault> {
        let scenarios = self.matchup.scenarios();
        let mut work = Work::new(self, &scenarios, effort, false)?;
        let passes = match effort {
            Effort::Frame => &LAW_FIRST,
            _ => &KILL_FIRST,
        };
        work.advance(passes, progress);
        Ok(work.answer)
    }

    /// What some work makes of a blank answer, starting with the effort of a frame.
    fn answer(
        &self,
        act: impl FnOnce(&mut Work<'_>) -> Result<(), Fault>,
    ) -> Result<OddsAnswer, Fault> {
        let scenarios = self.matchup.scenarios();
        let mut work = Work::new(self, &scenarios, Effort::Frame, true)?;
        act(&mut work)?;
        Ok(work.answer)
    }
}

impl OddsAnswer {
    /// How many of its figures need more time.
    pub fn pending(&self) -> usize {
        self.combos.iter().map(Figures::pending).sum()
    }

    /// How far it has got. Fewer figures pending count first, and then closer estimates.
    pub fn progress(&self) -> (Reverse<usize>, u64) {
        let estimates = self.combos.iter().flat_map(|combo| &combo.estimates);
        let samples = estimates.map(|it| it.samples).max();
        (Reverse(self.pending()), samples.unwrap_or(0))
    }
}

impl Task for OddsTask {
    const NAME: &str = "odds";
    type Message = OddsJob;
    type Output = OddsAnswer;

    fn to_message(&self) -> OddsJob {
        OddsJob {
            scenario: self.matchup.to_json().to_string(),
            view: self.view,
            selected: self.selected,
            is_draft: self.is_draft,
        }
    }

    fn from_message(job: &OddsJob) -> Result<Self, Fault> {
        Ok(Self {
            matchup: Matchup::parse(&job.scenario)?,
            view: job.view,
            selected: job.selected,
            is_draft: job.is_draft,
        })
    }

    fn run(&self, progress: Progress<'_, OddsAnswer>) -> Result<OddsAnswer, Fault> {
        self.answer(|work| {
            for subject in &mut work.subjects {
                subject.limit_to(FIRST_TRY);
            }
            work.advance(&KILL_FIRST, progress);
            if self.is_draft {
                if !Self::is_presentable(&work.answer) {
                    work.estimate(Sampling::DRAFT);
                }
                return Ok(());
            }
            if work.answer.pending() > 0 {
                work.estimate(Sampling::DRAFT);
                progress(&work.answer);
                work.subjects = Work::subjects(work.scenarios, Effort::Full)?;
                work.advance(&KILL_FIRST, progress);
            }
            work.estimate(Sampling::FINE);
            Ok(())
        })
    }

    fn quick(&self) -> Option<Reply<Result<OddsAnswer, Fault>>> {
        let answer = self.answer(|work| {
            work.advance(&LAW_FIRST, &mut |_| {});
            Ok(())
        });
        Some(match answer {
            Ok(answer) if answer.pending() > 0 => Reply::Progress(Ok(answer)),
            finished => Reply::Done(finished),
        })
    }

    fn stand_in(&self) -> Option<OddsAnswer> {
        let answer = self.answer(|work| {
            work.estimate(Sampling::ROUGH);
            Ok(())
        });
        answer.ok()
    }

    fn is_presentable(answer: &OddsAnswer) -> bool {
        let has_basics = |combo: &Figures| combo.has_verdict() && combo.has_chart();
        answer.combos.iter().all(has_basics)
    }

    fn draft(&self) -> Option<Self> {
        Some(Self {
            is_draft: true,
            ..self.clone()
        })
    }
}
