//! What the game would refuse in a combo, and what the figures leave out of it.

use leekodds_input::Fault;
use serde::{Deserialize, Serialize};

use crate::rules::Resources;
use crate::{Aimed, Area, Effect, Fight, Scenario, Side, StepSummary};

/// A combo's cost, and everything there is to say beside its figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The TP spent, changes of weapon included.
    pub cost: i64,
    /// The caster's TP, with those that the combo's effects are sure to leave it.
    pub available: Option<i64>,
    /// In the order of the steps, then those about the whole scenario.
    pub remarks: Vec<Remark>,
}

/// Something to say about a combo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark {
    /// The step that causes it, from 0.
    pub step: Option<usize>,
    /// The key of the item it is about.
    pub item: Option<String>,
    /// What there is to say.
    pub topic: Topic,
}

/// What a [`Remark`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Topic {
    /// By this step the combo has `spent` more than its `available` TP.
    NotEnoughTp { spent: i64, available: i64 },
    /// The item is used more than `limit` times.
    TooManyUses { limit: u32 },
    /// The chip is on cooldown, from before the combo or from an earlier step.
    OnCooldown,
    /// Only bosses can equip the item.
    BossItem,
    /// The item's area has no cell at this `offset`, so it misses.
    OutsideArea { offset: u32 },
    /// A weapon that this `side` carries has a passive effect, which is left out.
    Passive { side: Side },
    /// The item summons, which is left out.
    Summon,
    /// The item has an effect that this release does not know.
    UnknownEffect,
    /// The critical rule took its chance from the starting agility, and buffs do not move it.
    FixedCriticalChance,
    /// The caster must move this many `cells` before the step.
    NeedsMove { cells: u32 },
    /// The item cannot be aimed this close to its caster.
    TooCloseToSelf,
    /// Aimed this way, the item reaches neither leek.
    ReachesNobody,
    /// The item needs a `level` that the caster lacks.
    AboveLevel { level: u32 },
}

/// How much a [`Remark`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The game would refuse the combo.
    Illegal,
    /// The figures leave something out.
    Caveat,
    /// Worth knowing, and no more.
    Note,
}

impl Topic {
    /// How much it matters.
    pub fn severity(self) -> Severity {
        match self {
            Self::NotEnoughTp { .. }
            | Self::TooManyUses { .. }
            | Self::OnCooldown
            | Self::BossItem
            | Self::AboveLevel { .. } => Severity::Illegal,
            Self::NeedsMove { .. } | Self::TooCloseToSelf | Self::ReachesNobody => Severity::Note,
            _ => Severity::Caveat,
        }
    }
}

impl Review {
    /// Goes through a scenario's combo.
    ///
    /// # Errors
    /// As [`Scenario::fight`].
    pub fn new(scenario: &Scenario) -> Result<Self, Fault> {
        let caster = &scenario.caster;
        let combo = scenario.aimed()?;
        let fight = Fight::new(caster, &scenario.target, &combo)?;
        let summaries = fight.breakdown();
        let tp_bonuses = fight.tp_bonuses();
        let mut resources = Resources::new(caster);
        let mut distances = scenario
            .distance
            .map_or((1, u32::MAX), |distance| (distance, distance));
        let mut remarks = Vec::new();
        for (index, step) in combo.iter().enumerate() {
            let breaches = resources.try_use(step.item, tp_bonuses[index]).err();
            let topics = (breaches.into_iter().flatten())
                .chain(reach(step, &summaries[index]))
                .chain(range(step, &mut distances));
            remarks.extend(topics.map(|topic| Remark {
                step: Some(index),
                item: Some(step.item.key.clone()),
                topic,
            }));
        }
        remarks.extend(passives(scenario));
        if caster
            .criticals
            .as_ref()
            .is_some_and(leekodds_luck::Rule::needs_chance)
        {
            remarks.push(Remark {
                step: None,
                item: None,
                topic: Topic::FixedCriticalChance,
            });
        }
        Ok(Self {
            cost: resources.spent(),
            available: caster.tp.map(|tp| i64::from(tp) + tp_bonuses[combo.len()]),
            remarks,
        })
    }

    /// Whether the game would let the caster play the combo.
    pub fn is_legal(&self) -> bool {
        self.remarks
            .iter()
            .all(|remark| remark.topic.severity() != Severity::Illegal)
    }
}

/// What a step fails to reach or to model.
fn reach(step: &Aimed<'_>, summary: &StepSummary) -> Option<Topic> {
    let has = |effect| step.item.lines.iter().any(|line| line.effect == effect);
    if step.item.area.factor(step.offset).is_none() {
        Some(Topic::OutsideArea {
            offset: step.offset,
        })
    } else if has(Effect::Summon) || has(Effect::Revive) {
        Some(Topic::Summon)
    } else if has(Effect::Unknown) {
        Some(Topic::UnknownEffect)
    } else {
        summary.lines.is_empty().then_some(Topic::ReachesNobody)
    }
}

/// Narrows the distances at which the leeks may stand to those that suit a step, with the shortest
/// move if there is none.
fn range(step: &Aimed<'_>, distances: &mut (u32, u32)) -> Option<Topic> {
    let Aimed { item, offset, .. } = *step;
    if matches!(item.area, Area::Enemies | Area::Allies) || item.max_range == 0 && offset == 0 {
        return None;
    }
    if step.on == Side::Caster && item.max_range > 0 {
        return (offset < item.min_range).then_some(Topic::TooCloseToSelf);
    }
    let spread = if item.area.offsets().is_empty() {
        0
    } else {
        offset
    };
    let nearest = item
        .min_range
        .saturating_sub(spread)
        .max(spread.saturating_sub(item.max_range))
        .max(1);
    let farthest = (item.max_range + spread).max(nearest);
    let cells = nearest
        .saturating_sub(distances.1)
        .max(distances.0.saturating_sub(farthest));
    *distances = (
        distances.0.clamp(nearest, farthest),
        distances.1.clamp(nearest, farthest),
    );
    (cells > 0).then_some(Topic::NeedsMove { cells })
}

/// A passive works for every weapon carried, in hand or not.
fn passives(scenario: &Scenario) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for side in Side::BOTH {
        let leek = scenario.leek(side);
        let used = scenario
            .combo
            .iter()
            .map(|step| &step.item)
            .filter(|_| side == Side::Caster);
        for item in leek
            .items
            .iter()
            .chain(&leek.weapon)
            .chain(used)
            .filter_map(|key| scenario.data.item(key))
        {
            let remark = || Remark {
                step: None,
                item: Some(item.key.clone()),
                topic: Topic::Passive { side },
            };
            if item.passive && !remarks.contains(&remark()) {
                remarks.push(remark());
            }
        }
    }
    remarks
}
