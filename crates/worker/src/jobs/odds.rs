//! Everything on the first screen of the Odds page, cheapest first.

use leekodds_core::{Chance, Discrete, Mixed};
use leekodds_game::{Effort, Figure, Horizon, Odds, Refusal, Review};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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

/// A figure that may still be on its way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Slot<T> {
    /// It does not apply.
    #[default]
    Absent,
    /// It needs more time.
    Pending,
    /// It will not come.
    Refused(Refusal),
    /// It is known.
    Ready(T),
}

/// What an [`OddsJob`] has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsReport {
    /// What is charted. Where a combo heals the target, damage does not decide the kill, so this
    /// is the target's life.
    pub figure: Figure,
    /// One for each combo.
    pub combos: Vec<ComboReport>,
    /// Which combo is most lethal at which lives, if several are compared by their damage.
    pub leads: Vec<Lead>,
}

/// One combo's figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComboReport {
    /// Its cost and legality.
    pub review: Review,
    /// The chance to kill now.
    pub kill: Slot<Chance>,
    /// The chance by the target's next turn, if poison can change it.
    pub kill_next_turn: Slot<Chance>,
    /// The chance that the caster dies, if it may.
    pub caster_dies: Slot<Chance>,
    /// The distribution charted.
    pub law: Slot<Discrete>,
    /// The view's figure in four numbers.
    pub summary: Slot<Summary>,
    /// The chance and the average of overheal, in the healing view.
    pub overheal: Slot<(Chance, f64)>,
    /// The greatest life killed at each of [`Self::CONFIDENCES`].
    pub thresholds: Slot<[i64; 3]>,
    /// The unrounded model of the distribution charted.
    pub curve: Slot<Mixed>,
}

/// A distribution in four numbers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Summary {
    pub min: i64,
    pub max: i64,
    pub mean: f64,
    pub sd: f64,
}

/// A run of lives at which one combo is more lethal than every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lead {
    /// The combo's position.
    pub combo: usize,
    /// The least life.
    pub from: i64,
    /// The greatest.
    pub to: i64,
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

impl<T> Slot<T> {
    /// The figure, if it is known.
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(figure) = self { Some(figure) } else { None }
    }

    /// Why the figure will not come, if it will not.
    pub fn refusal(&self) -> Option<Refusal> {
        if let Self::Refused(refusal) = self { Some(*refusal) } else { None }
    }

    /// Whether it needs more time.
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Pending)
    }

    fn wanted(is_wanted: bool) -> Self {
        if is_wanted { Self::Pending } else { Self::Absent }
    }

    /// Computes a pending figure. What is too large for a frame stays pending.
    fn fill(&mut self, effort: Effort, compute: impl FnOnce() -> Result<T, Refusal>) -> bool {
        if self.is_pending() {
            *self = match compute() {
                Err(Refusal::TooLarge) if effort == Effort::Frame => Self::Pending,
                computed => computed.map_or_else(Self::Refused, Self::Ready),
            };
        }
        !self.is_pending()
    }
}

impl ComboReport {
    /// The chances of the kill that `thresholds` are for.
    pub const CONFIDENCES: [f64; 3] = [1.0, 0.95, 0.5];
}

impl OddsReport {
    /// How many of its figures need no more time, which only grows as a job goes on.
    pub fn settled(&self) -> usize {
        let pending = |combo: &ComboReport| {
            let chances =
                [&combo.kill, &combo.kill_next_turn, &combo.caster_dies].map(Slot::is_pending);
            let others = [
                combo.law.is_pending(),
                combo.summary.is_pending(),
                combo.overheal.is_pending(),
                combo.thresholds.is_pending(),
                combo.curve.is_pending(),
            ];
            chances.into_iter().chain(others)
        };
        self.combos.iter().flat_map(pending).filter(|is_pending| !is_pending).count()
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
        Self { scenario: scenario.to_string(), view: View::Damage, selected: 0, is_draft: true }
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
        let figure = if heals { Figure::TargetLife(horizon) } else { self.view.figure() };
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
                & combo
                    .summary
                    .fill(effort, || odds.distribution(self.view.figure()).map(summarise))
        };
        let risks: Pass<'_> = &|combo, odds| {
            combo.kill_next_turn.fill(effort, || odds.kill(Horizon::NextTurn))
                & combo.caster_dies.fill(effort, || odds.caster_dies())
                & combo.overheal.fill(effort, || {
                    odds.distribution(Figure::Overheal).map(|lost| (lost.at_least(1), lost.mean()))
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

fn leads(laws: &[&Discrete]) -> Vec<Lead> {
    let tails: Vec<Vec<Chance>> = laws.iter().map(|law| law.upper_tails()).collect();
    let kill = |combo: usize, life: i64| match usize::try_from(life - laws[combo].min()) {
        Ok(index) => tails[combo].get(index).copied().unwrap_or(Chance::IMPOSSIBLE),
        Err(_) => Chance::CERTAIN,
    };
    // Near either end, one side of a chance keeps the digits that the other loses.
    let beats = |a: Chance, b: Chance| {
        a.value() > b.value() * (1.0 + 1e-9) || (!a).value() * (1.0 + 1e-9) < (!b).value()
    };
    let first = laws.iter().map(|law| law.min()).min().unwrap_or(0).max(1);
    let last = laws
        .iter()
        .map(|law| law.max())
        .max()
        .unwrap_or(0)
        .min(leekodds_game::Leek::MAX_LIFE.into());
    let mut leads: Vec<Lead> = Vec::new();
    for life in first..=last {
        let leader = (0..laws.len()).find(|&one| {
            (0..laws.len()).all(|other| other == one || beats(kill(one, life), kill(other, life)))
        });
        match (leader, leads.last_mut()) {
            (Some(combo), Some(last)) if last.combo == combo => last.to = life,
            (Some(combo), _) => leads.push(Lead { combo, from: life, to: life }),
            (None, _) => {}
        }
    }
    leads
}

impl Job for OddsJob {
    const NAME: &str = "odds";
    type Output = OddsReport;

    fn run(&self, progress: &mut dyn FnMut(&OddsReport)) -> OddsReport {
        self.report(Effort::Full, progress).0
    }

    fn draft(&self) -> Option<Self> {
        Some(Self { is_draft: true, ..self.clone() })
    }

    fn is_presentable(report: &OddsReport) -> bool {
        report.combos.iter().all(|combo| !combo.kill.is_pending() && !combo.law.is_pending())
    }

    fn quick(&self) -> Option<Reply<OddsReport>> {
        let (report, is_complete) = self.report(Effort::Frame, &mut |_| {});
        Some(if is_complete { Reply::Done(report) } else { Reply::Progress(report) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn job(scenario: serde_json::Value) -> OddsJob {
        OddsJob { scenario: scenario.to_string(), view: View::Damage, selected: 0, is_draft: false }
    }

    #[test]
    fn the_order_of_two_combos_flips_past_their_shared_average() {
        let old_rhino = serde_json::json!({"effects": [{"kind": "damage", "min": 58, "max": 64}]});
        let job = job(serde_json::json!({
            "caster": {"strength": 400}, "target": {"life": 430, "absolute_shield": 155},
            "combo": ["rifle", "rifle"], "compare": [vec!["old"; 3]], "custom_items": {"old": old_rhino},
        }));
        assert_eq!(
            job.run(&mut |_| {}).leads,
            [Lead { combo: 0, from: 406, to: 450 }, Lead { combo: 1, from: 451, to: 495 }]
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
