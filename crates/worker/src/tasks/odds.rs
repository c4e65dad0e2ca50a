//! Everything on the first screen of the Odds page, cheapest first.

use leekodds_game::{Effort, Figure, Horizon, Odds, Review, Scenario, Side, kit};
use leekodds_input::Fault;
use serde::{Deserialize, Serialize};

use super::figures::{Figures, Nature, Toll};
use super::healing::Healing;
use super::matchup::Matchup;
use super::standings::{Standing, standings};
use super::task::{Progress, Task};
use crate::Reply;
use crate::jobs::{ComboReport, OddsJob, Slot, Summary, View};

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

/// Fills in some figures of one combo.
type Pass = fn(&mut Figures, &mut Subject<'_>, Chart);

/// What the charts show.
#[derive(Clone, Copy)]
struct Chart {
    view: View,
    figure: Figure,
}

/// A combo whose figures are being worked out.
struct Subject<'a> {
    scenario: &'a Scenario,
    odds: Odds<'a>,
    effort: Effort,
    nature: Nature,
}

impl OddsTask {
    /// With `follows_heals`, the view may give way to one that suits the combos.
    pub(crate) fn answer(
        &self,
        effort: Effort,
        follows_heals: bool,
        progress: Progress<'_, OddsAnswer>,
    ) -> Result<OddsAnswer, Fault> {
        let scenarios = self.matchup.scenarios();
        let subjects = scenarios.iter().map(|it| Subject::new(it, effort));
        let mut subjects = subjects.collect::<Result<Vec<_>, _>>()?;
        let chart = self.chart(&subjects, follows_heals);
        let blank =
            |(index, subject): (usize, &Subject<'_>)| subject.blank(chart, index == self.selected);
        let combos = subjects.iter().enumerate().map(blank);
        let mut answer = OddsAnswer {
            view: chart.view,
            figure: chart.figure,
            combos: combos.collect::<Result<_, _>>()?,
            standings: Vec::new(),
        };
        let is_race = subjects.len() > 1
            && chart.view.is_damage()
            && subjects.iter().all(|it| it.odds.fight().damage_decides());

        // Within a frame the kill is best read from the distribution. With more time it comes first.
        let passes: [Pass; 4] = match effort {
            Effort::Frame => [law, kill, consequences, finishing_touches],
            _ => [kill, law, consequences, finishing_touches],
        };
        let passes = &passes[..if self.is_draft { 2 } else { passes.len() }];
        for (number, pass) in passes.iter().enumerate() {
            if number > 0 {
                progress(&answer);
            }
            for (figures, subject) in answer.combos.iter_mut().zip(&mut subjects) {
                pass(figures, subject, chart);
            }
            if number == 1 && is_race {
                let laws = answer.combos.iter().map(|combo| combo.law.ready());
                let laws = laws.collect::<Option<Vec<_>>>();
                answer.standings = laws.map_or_else(Vec::new, |laws| standings(&laws));
            }
        }
        Ok(answer)
    }

    fn chart(&self, subjects: &[Subject<'_>], follows_heals: bool) -> Chart {
        let all_heal =
            |side| follows_heals && subjects.iter().all(|it| it.nature == Nature::Heals(side));
        let view = match self.view {
            View::OwnLife => View::OwnLife,
            // Vitality is life gained, but no heal.
            _ if all_heal(Side::Caster) && subjects.iter().any(Subject::adds_vitality) => {
                View::OwnLife
            }
            _ if all_heal(Side::Caster) => View::Healing,
            View::Healing if all_heal(Side::Target) => View::Damage,
            view => view,
        };
        let heals_target = subjects.iter().any(|it| it.odds.fight().heals_target());
        let figure = if view.is_damage() && heals_target {
            Figure::TargetLife(view.horizon())
        } else {
            view.figure()
        };
        Chart { view, figure }
    }
}

impl<'a> Subject<'a> {
    fn new(scenario: &'a Scenario, effort: Effort) -> Result<Self, Fault> {
        let odds = Odds::new(scenario, effort)?;
        Ok(Self {
            scenario,
            nature: Nature::of(odds.fight(), scenario),
            odds,
            effort,
        })
    }

    fn blank(&self, chart: Chart, is_selected: bool) -> Result<Figures, Fault> {
        let fight = self.odds.fight();
        let is_healing = chart.view == View::Healing || matches!(self.nature, Nature::Heals(_));
        let others = [Horizon::Now, Horizon::NextTurn, Horizon::AllTicks]
            .into_iter()
            .filter(|&horizon| horizon != chart.view.horizon() && fight.has_ticks());
        Ok(Figures {
            review: Review::new(self.scenario)?,
            nature: self.nature,
            kill: Slot::Pending,
            other_kills: others.map(|horizon| (horizon, Slot::Pending)).collect(),
            caster_dies: Slot::wanted(fight.caster_may_die()),
            law: Slot::Pending,
            summary: Slot::Pending,
            overheal: Slot::wanted(chart.view == View::Healing),
            toll: Slot::wanted(is_selected && !is_healing),
            healing: Slot::wanted(is_selected && is_healing),
            thresholds: Slot::wanted(is_selected && chart.view.is_damage()),
            curve: Slot::wanted(is_selected && matches!(chart.figure, Figure::Damage(_))),
        })
    }

    fn adds_vitality(&self) -> bool {
        let steps = self.odds.fight().breakdown();
        let mut lines = steps.iter().flat_map(|step| &step.lines);
        lines.any(|line| line.to == Side::Caster && kit::adds_vitality(line.effect))
    }

    /// Poison counts to its end, unless the view stops at the target's next turn.
    fn fill_toll(&mut self, figures: &mut Figures, view: View) {
        let horizon = match view {
            View::NextTurn => Horizon::NextTurn,
            _ => Horizon::AllTicks,
        };
        let life = self.scenario.target.life;
        let toll = || Toll::of(life, horizon, &mut self.odds);
        figures.toll.fill(self.effort, toll);
    }
}

fn kill(figures: &mut Figures, subject: &mut Subject<'_>, chart: Chart) {
    let Subject { odds, effort, .. } = subject;
    let horizon = chart.view.horizon();
    figures.kill.fill(*effort, || odds.kill(horizon));
    // A released job's draft has this turn's kill in every view.
    if let Some((Horizon::Now, now)) = figures.other_kills.first_mut() {
        now.fill(*effort, || odds.kill(Horizon::Now));
    }
    figures.healing.fill(*effort, || match subject.nature {
        Nature::Heals(on) => Healing::by_life(on, subject.scenario, odds, *effort),
        _ => Healing::of_caster(odds),
    });
}

fn law(figures: &mut Figures, subject: &mut Subject<'_>, chart: Chart) {
    let Subject { odds, effort, .. } = subject;
    figures
        .law
        .fill(*effort, || odds.distribution(chart.figure));
    figures.summary.fill(*effort, || {
        let law = odds.distribution(chart.view.figure())?;
        Ok(Summary {
            min: law.min(),
            max: law.max(),
            mean: law.mean(),
            sd: law.sd(),
        })
    });
    // It then follows from the distribution at no cost.
    if chart.view.is_damage() && !odds.fight().has_ticks() {
        subject.fill_toll(figures, chart.view);
    }
}

fn consequences(figures: &mut Figures, subject: &mut Subject<'_>, chart: Chart) {
    subject.fill_toll(figures, chart.view);
    let Subject { odds, effort, .. } = subject;
    for (horizon, kill) in &mut figures.other_kills {
        kill.fill(*effort, || odds.kill(*horizon));
    }
    figures.caster_dies.fill(*effort, || odds.caster_dies());
    figures.overheal.fill(*effort, || {
        let lost = odds.distribution(Figure::Overheal)?;
        Ok((lost.at_least(1), lost.mean()))
    });
}

fn finishing_touches(figures: &mut Figures, subject: &mut Subject<'_>, chart: Chart) {
    let Subject { odds, effort, .. } = subject;
    let horizon = chart.view.horizon();
    figures.thresholds.fill(*effort, || {
        let [certain, likely, even] = ComboReport::CONFIDENCES;
        Ok([
            odds.threshold(horizon, certain)?,
            odds.threshold(horizon, likely)?,
            odds.threshold(horizon, even)?,
        ])
    });
    figures.curve.fill(*effort, || odds.unrounded(horizon));
}

impl OddsAnswer {
    /// How many of its figures need more time.
    pub fn pending(&self) -> usize {
        self.combos.iter().map(Figures::pending).sum()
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
        self.answer(Effort::Full, true, progress)
    }

    fn quick(&self) -> Option<Reply<Result<OddsAnswer, Fault>>> {
        Some(match self.answer(Effort::Frame, true, &mut |_| {}) {
            Ok(answer) if answer.pending() > 0 => Reply::Progress(Ok(answer)),
            finished => Reply::Done(finished),
        })
    }

    fn is_presentable(answer: &OddsAnswer) -> bool {
        let lacks_a_basic = |combo: &Figures| {
            combo.kill.is_pending() || combo.healing.is_pending() || combo.law.is_pending()
        };
        !answer.combos.iter().any(lacks_a_basic)
    }

    fn draft(&self) -> Option<Self> {
        Some(Self {
            is_draft: true,
            ..self.clone()
        })
    }
}
