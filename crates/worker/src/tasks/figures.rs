//! One combo's figures, each of which may still be on its way.

use leekodds_core::{Chance, Discrete, Mixed};
use leekodds_game::{
    Fight, Figure, Horizon, LineSummary, Odds, Refusal, Review, Scenario, Side, Step, kit,
};
use serde::{Deserialize, Serialize};

use super::healing::Healing;
use crate::jobs::{Slot, Summary};

/// One combo's figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// Its cost and legality.
    pub review: Review,
    /// What it does, in the large.
    pub nature: Nature,
    /// The chance to kill at the moment that the view counts.
    pub kill: Slot<Chance>,
    /// The chance at each other moment, where poison can make it differ.
    pub other_kills: Vec<(Horizon, Slot<Chance>)>,
    /// The chance that the caster dies, if it may.
    pub caster_dies: Slot<Chance>,
    /// The distribution charted.
    pub law: Slot<Discrete>,
    /// The view's figure in four numbers.
    pub summary: Slot<Summary>,
    /// The chance and the average of overheal, in the healing view.
    pub overheal: Slot<(Chance, f64)>,
    /// What becomes of the target's life.
    pub toll: Slot<Toll>,
    /// What it heals, where that is the question.
    pub healing: Slot<Healing>,
    /// The greatest life killed for certain, at 95% and at 50%.
    pub thresholds: Slot<[i64; 3]>,
    /// The unrounded model of the distribution charted.
    pub curve: Slot<Mixed>,
}

impl Figures {
    /// The chance to kill at any moment.
    pub fn kill_at(&self, horizon: Horizon) -> &Slot<Chance> {
        let other = self.other_kills.iter().find(|(it, _)| *it == horizon);
        other.map_or(&self.kill, |(_, kill)| kill)
    }

    /// How many of its figures need more time, which only falls as a task goes on.
    pub fn pending(&self) -> usize {
        let slots = [
            self.kill.is_pending(),
            self.caster_dies.is_pending(),
            self.law.is_pending(),
            self.summary.is_pending(),
            self.overheal.is_pending(),
            self.toll.is_pending(),
            self.healing.is_pending(),
            self.thresholds.is_pending(),
            self.curve.is_pending(),
        ];
        let kills = self.other_kills.iter().map(|(_, kill)| kill.is_pending());
        kills.chain(slots).filter(|&is_pending| is_pending).count()
    }
}

/// What a combo does, in the large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Nature {
    /// It may take life from the target.
    Attacks,
    /// The target's shields stop each of this many hits, and it has nothing else.
    Stopped(usize),
    /// It takes no life, and is meant to give some to this leek. If to both, this is the caster.
    Heals(Side),
    /// None of these.
    Harmless,
}

impl Nature {
    pub(super) fn of(fight: &Fight, scenario: &Scenario) -> Self {
        let steps = fight.breakdown();
        let (mut hits, mut stopped, mut gets_through) = (0, 0, false);
        for step in &steps {
            let may_be_critical = step.critical_chance.is_none_or(|[_, most]| most > 0.0);
            for line in step.lines.iter().filter(|line| takes_life(line)) {
                hits += 1;
                if line.to == Side::Target {
                    let most = if may_be_critical {
                        line.critical.max
                    } else {
                        line.plain.max
                    };
                    stopped += usize::from(line.absorbed.max > 0);
                    gets_through |= most > 0 || !line.effect.has_amount();
                }
            }
        }
        let is_healed = |side: &Side| {
            let mut lines = steps.iter().flat_map(|step| &step.lines);
            lines.any(|line| line.to == *side && kit::gives_life(line.effect, line.turns))
        };
        // Some heals do not reach an enemy, and leave no line.
        let aim_of_heal = |step: &Step| {
            let item = scenario.data.item(&step.item)?;
            let mut lines = item.lines.iter();
            let heals = lines.any(|line| kit::gives_life(line.effect, line.turns));
            heals.then(|| step.on.unwrap_or(item.default_aim()))
        };
        let healed = Side::BOTH.into_iter().find(is_healed);
        match healed.or_else(|| scenario.combo.iter().find_map(aim_of_heal)) {
            _ if gets_through => Self::Attacks,
            _ if stopped > 0 => Self::Stopped(stopped),
            Some(side) if hits == 0 => Self::Heals(side),
            _ => Self::Harmless,
        }
    }
}

fn takes_life(line: &LineSummary) -> bool {
    kit::takes_life(line.effect, line.turns)
}

/// What becomes of the target's life, on average. The three parts add up to that life, or to what
/// it is healed to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Toll {
    /// Taken by the end of the combo.
    pub direct: f64,
    /// Taken after that, until `horizon`.
    pub poison: f64,
    /// Not taken.
    pub left: f64,
    /// The moment until which poison counts.
    pub horizon: Horizon,
}

impl Toll {
    pub(super) fn of(life: i32, horizon: Horizon, odds: &mut Odds<'_>) -> Result<Self, Refusal> {
        let after_combo = odds.distribution(Figure::TargetLife(Horizon::Now))?.mean();
        let left = odds.distribution(Figure::TargetLife(horizon))?.mean();
        let taken = (f64::from(life) - left).max(0.0);
        let poison = (after_combo - left).clamp(0.0, taken);
        Ok(Self {
            direct: taken - poison,
            poison,
            left,
            horizon,
        })
    }

    /// `direct`, `poison` and `left` as shares of their sum.
    pub fn shares(&self) -> [f64; 3] {
        let parts = [self.direct, self.poison, self.left];
        parts.map(|part| part / parts.iter().sum::<f64>())
    }
}
