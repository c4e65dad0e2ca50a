//! What the game would refuse in a combo or a duel, and what the figures leave out of it.

use leekodds_input::Fault;
use serde::{Deserialize, Serialize};

use crate::duel::{Audit, Schedule, Spending};
use crate::rules::{Cast, Footprint, Seat};
use crate::walk::Walk;
use crate::{Aimed, Area, Effect, Item, Line, PassiveKind, Scenario, Side};

/// A combo's cost, and everything there is to say beside its figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The TP that the caster spends in its first turn, changes of weapon included.
    pub cost: i64,
    /// The caster's TP, with those that the combo's effects are sure to leave it.
    pub available: Option<i64>,
    /// In the order of the steps, then those about the whole scenario.
    pub remarks: Vec<Remark>,
    /// The TP of each round, by [`Side`]. A combo has one round.
    #[doc(hidden)]
    #[serde(default)]
    pub turns: Vec<[Spending; 2]>,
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
    /// In a duel, that step's round, from 0.
    #[serde(default)]
    pub round: Option<usize>,
    /// The leek that plays that step.
    #[serde(default = "caster")]
    pub by: Side,
}

fn caster() -> Side {
    Side::Caster
}

impl Remark {
    /// One about no step in particular.
    fn general(item: Option<&str>, topic: Topic) -> Self {
        Self {
            step: None,
            item: item.map(str::to_owned),
            topic,
            round: None,
            by: Side::Caster,
        }
    }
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
    /// A weapon that this `side` carries has a passive effect that this release does not know.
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
    /// By this step the turn has `spent` TP, and the draws leave from `least` to `most`. It is
    /// skipped where they fall short.
    MayLackTp { spent: i64, least: i64, most: i64 },
    /// The weapon's user may be disarmed, and skips it where it is.
    Disarmed,
    /// The item's effect spreads to a leek nearby, which is left out.
    Spreads,
    /// The step gives life to an unhealable leek, which version 3 of the game is said not to.
    #[doc(hidden)]
    VitalityMayFail,
    /// The step leaves a state that version 3 of the game is said to lift.
    #[doc(hidden)]
    StateMayBeLifted,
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
            | Self::MayLackTp { .. }
            | Self::Disarmed
            | Self::AboveLevel { .. } => Severity::Illegal,
            Self::NeedsMove { .. } | Self::TooCloseToSelf | Self::ReachesNobody | Self::Spreads => {
                Severity::Note
            }
            _ => Severity::Caveat,
        }
    }
}

impl Review {
    /// Goes through a scenario's combo, or its turns.
    ///
    /// # Errors
    /// As [`Scenario::fight`].
    pub fn new(scenario: &Scenario) -> Result<Self, Fault> {
        let mut schedule = Schedule::new(scenario, Seat::First)?;
        let audit = Audit::new(scenario, &mut schedule);
        let is_duel = !scenario.turns.is_empty();
        let mut walk = Walk::new(None);
        let mut remarks = Vec::new();
        for (planned, topics) in schedule.steps.iter().zip(audit.topics) {
            let place = planned.place;
            // The leeks move between turns, so only the first starts at a known distance.
            if place.step == 0 {
                let known =
                    (scenario.distance).filter(|_| (place.round, place.by) == (0, Side::Caster));
                walk = Walk::new(known);
            }
            let lines = schedule.fight.events[planned.event()].lines();
            let topics = (topics.into_iter())
                .chain(reach(&planned.aimed, lines))
                .chain(spread(lines).filter(|_| is_duel))
                .chain(range(&planned.aimed, &mut walk));
            remarks.extend(topics.map(|topic| Remark {
                step: Some(place.step),
                item: Some(planned.aimed.item.key.clone()),
                topic,
                round: is_duel.then_some(place.round),
                by: place.by,
            }));
        }
        for remark in unknowns(scenario, &schedule) {
            if !remarks.contains(&remark) {
                remarks.push(remark);
            }
        }
        if (scenario.caster.criticals.as_ref()).is_some_and(leekodds_luck::Rule::needs_chance) {
            remarks.push(Remark::general(None, Topic::FixedCriticalChance));
        }
        let Spending { cost, available } = audit.turns[0][Side::Caster];
        Ok(Self {
            cost,
            available,
            remarks,
            turns: audit.turns,
        })
    }

    /// Whether the game would let every step be played, whatever the draws.
    pub fn is_legal(&self) -> bool {
        self.remarks
            .iter()
            .all(|remark| remark.topic.severity() != Severity::Illegal)
    }

    /// Whether a duel's odds count a step that the game would refuse. One that is skipped wherever
    /// it cannot be played leaves them true.
    #[doc(hidden)]
    pub fn counts_a_refused_step(&self) -> bool {
        let is_skipped = |topic| matches!(topic, Topic::MayLackTp { .. } | Topic::Disarmed);
        let mut topics = self.remarks.iter().map(|remark| remark.topic);
        topics.any(|topic| topic.severity() == Severity::Illegal && !is_skipped(topic))
    }
}

/// What a step fails to reach or to model.
fn reach(step: &Aimed<'_>, lines: &[Cast]) -> Option<Topic> {
    if step.item.area.factor(step.offset).is_none() {
        Some(Topic::OutsideArea {
            offset: step.offset,
        })
    } else if step.item.has(Effect::Summon) || step.item.has(Effect::Revive) {
        Some(Topic::Summon)
    } else if lines.iter().any(|cast| cast.footprint().is_unknown) {
        Some(Topic::UnknownEffect)
    } else {
        let reaches_nobody = lines.iter().all(|cast| cast.recipients().is_empty());
        reaches_nobody.then_some(Topic::ReachesNobody)
    }
}

fn spread(lines: &[Cast]) -> Option<Topic> {
    let spreads = |cast: &Cast| cast.line.effect == Effect::Spread && !cast.reached.is_empty();
    lines.iter().any(spreads).then_some(Topic::Spreads)
}

/// The move that a step needs, or why it cannot be aimed.
fn range(step: &Aimed<'_>, walk: &mut Walk) -> Option<Topic> {
    let Aimed {
        item, offset, on, ..
    } = *step;
    let is_aimed = item.max_range > 0 && !matches!(item.area, Area::Enemies | Area::Allies);
    if is_aimed && on == Side::Caster && offset < item.min_range {
        return Some(Topic::TooCloseToSelf);
    }
    let cells = walk.reach(step);
    (cells > 0).then_some(Topic::NeedsMove { cells })
}

/// The passives that the leeks carry and the states that they bear, where no rule is known.
fn unknowns(scenario: &Scenario, schedule: &Schedule<'_>) -> Vec<Remark> {
    let has_unknown_passive = |item: &&Item| {
        let mut kinds = item.passives.iter().map(|passive| passive.kind);
        item.passive && item.passives.is_empty() || kinds.any(|kind| kind == PassiveKind::Unknown)
    };
    let mut remarks = Vec::new();
    for side in Side::BOTH {
        let leek = scenario.leek(side);
        let listed = leek.items.iter().chain(&leek.weapon);
        let used = schedule.steps.iter().filter(|step| step.place.by == side);
        let carried = (listed.filter_map(|key| scenario.data.item(key)))
            .chain(used.map(|step| step.aimed.item));
        for item in carried.filter(has_unknown_passive) {
            remarks.push(Remark::general(Some(&item.key), Topic::Passive { side }));
        }
        for ongoing in &leek.effects {
            let amount = ongoing.amount.into();
            if Footprint::of(&Line::new(ongoing.effect, amount, amount)).is_unknown {
                remarks.push(Remark::general(Some(&ongoing.item), Topic::UnknownEffect));
            }
        }
    }
    remarks
}
