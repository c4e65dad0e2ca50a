//! The passes that fill in one combo's figures, cheapest first.

use leekodds_core::Budget;
use leekodds_game::{Effort, Figure, Horizon, Odds, Review, Scenario, Side, kit};
use leekodds_input::Fault;

use super::estimates::{Estimates, Sampler};
use super::figures::Figures;
use super::healing::Healing;
use super::nature::Nature;
use super::toll::Toll;
use crate::slot::Slot;
use crate::summary::Summary;
use crate::view::View;

/// Fills in some figures of one combo.
pub(super) type Pass = fn(&mut Figures, &mut Subject<'_>, Chart);

/// What the charts show.
#[derive(Clone, Copy)]
pub(super) struct Chart {
    pub(super) view: View,
    pub(super) figure: Figure,
}

/// A combo whose figures are being worked out.
pub(super) struct Subject<'a> {
    scenario: &'a Scenario,
    odds: Odds<'a>,
    effort: Effort,
    nature: Nature,
}

impl Chart {
    /// With `follows_heals`, the view asked for may give way to one that suits the combos.
    pub(super) fn new(asked: View, subjects: &[Subject<'_>], follows_heals: bool) -> Self {
        let all_heal =
            |side| follows_heals && subjects.iter().all(|it| it.nature == Nature::Heals(side));
        let view = match asked {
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
        Self { view, figure }
    }

    /// Poison counts to its end, unless the view stops at the target's next turn.
    fn toll_horizon(self) -> Horizon {
        match self.view {
            View::NextTurn => Horizon::NextTurn,
            _ => Horizon::AllTicks,
        }
    }
}

impl<'a> Subject<'a> {
    pub(super) fn new(scenario: &'a Scenario, effort: Effort) -> Result<Self, Fault> {
        let odds = Odds::new(scenario, effort)?;
        Ok(Self {
            scenario,
            nature: Nature::of(odds.fight(), scenario),
            odds,
            effort,
        })
    }

    pub(super) fn blank(&self, chart: Chart, is_selected: bool) -> Result<Figures, Fault> {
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
            estimates: None,
        })
    }

    /// Gives the figures one budget between them. Those that it cannot pay for stay pending.
    pub(super) fn limit_to(&mut self, budget: Budget) {
        self.effort = Effort::Frame;
        self.odds.limit_to(budget);
    }

    pub(super) fn damage_decides(&self) -> bool {
        self.odds.fight().damage_decides()
    }

    fn adds_vitality(&self) -> bool {
        let steps = self.odds.fight().breakdown();
        let mut lines = steps.iter().flat_map(|step| &step.lines);
        lines.any(|line| line.to == Side::Caster && kit::adds_vitality(line.effect))
    }

    fn fill_toll(&mut self, figures: &mut Figures, chart: Chart) {
        let life = self.scenario.target.life;
        let mut law_of = |figure| self.odds.distribution(figure);
        let toll = || Toll::of(life, chart.toll_horizon(), &mut law_of);
        figures.toll.fill(self.effort, toll);
    }

    /// Simulates the figures that are missing, if any that can be simulated is.
    pub(super) fn estimate(&self, figures: &mut Figures, chart: Chart, samples: u64) {
        let mut sampler = Sampler::new(self.odds.fight(), samples);
        let mut kills = Vec::new();
        for horizon in [Horizon::Now, Horizon::NextTurn, Horizon::AllTicks] {
            if figures.kill_at(horizon).is_missing() {
                let kill = sampler.death(Figure::TargetLife(horizon));
                kills.extend(kill.map(|kill| (horizon, kill)));
            }
        }
        let mut estimates = Estimates {
            samples,
            kills,
            caster_dies: None,
            law: None,
            summary: None,
            toll: None,
        };
        if figures.caster_dies.is_missing() {
            estimates.caster_dies = sampler.death(Figure::CasterLife);
        }
        if figures.law.is_missing() {
            estimates.law = sampler.estimate(chart.figure).ok();
        }
        let mut law_of = |figure| sampler.estimate(figure).map(|estimate| estimate.law);
        if figures.summary.is_missing() {
            estimates.summary = law_of(chart.view.figure()).ok().as_ref().map(Summary::of);
        }
        if figures.toll.is_missing() {
            let life = self.scenario.target.life;
            estimates.toll = Toll::of(life, chart.toll_horizon(), &mut law_of).ok();
        }
        figures.estimates = sampler.samples().map(|samples| Estimates {
            samples,
            ..estimates
        });
    }
}

pub(super) fn kill(figures: &mut Figures, subject: &mut Subject<'_>, chart: Chart) {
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

pub(super) fn law(figures: &mut Figures, subject: &mut Subject<'_>, chart: Chart) {
    let Subject { odds, effort, .. } = subject;
    figures
        .law
        .fill(*effort, || odds.distribution(chart.figure));
    figures.summary.fill(*effort, || {
        let law = odds.distribution(chart.view.figure())?;
        Ok(Summary::of(&law))
    });
    // It then follows from the distribution at no cost.
    if chart.view.is_damage() && !odds.fight().has_ticks() {
        subject.fill_toll(figures, chart);
    }
}

pub(super) fn consequences(figures: &mut Figures, subject: &mut Subject<'_>, chart: Chart) {
    subject.fill_toll(figures, chart);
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

pub(super) fn finishing_touches(figures: &mut Figures, subject: &mut Subject<'_>, chart: Chart) {
    let Subject { odds, effort, .. } = subject;
    let horizon = chart.view.horizon();
    figures.thresholds.fill(*effort, || {
        let [certain, likely, even] = Figures::CONFIDENCES;
        Ok([
            odds.threshold(horizon, certain)?,
            odds.threshold(horizon, likely)?,
            odds.threshold(horizon, even)?,
        ])
    });
    figures.curve.fill(*effort, || odds.unrounded(horizon));
}
