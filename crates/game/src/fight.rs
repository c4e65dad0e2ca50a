use leekodds_core::{Budget, Chance, Discrete, Exhausted, Mixed};
use leekodds_input::{Cause, Fault};
use leekodds_luck::Machine;
use serde::{Deserialize, Serialize};

use crate::Side::{self, Caster, Target};
use crate::fast::{Goal, Plan};
use crate::rules::{Action, Cast, Effects, Entry, Lasting, Scale, Use, Vitals};
use crate::{Figure, Horizon, Item, Leek, Scenario, Stat, Stats};

/// A use of an item, with where it is aimed.
#[derive(Clone, Copy, Debug)]
pub struct Aimed<'a> {
    pub(crate) item: &'a Item,
    pub(crate) on: Side,
    pub(crate) offset: u32,
}

impl<'a> Aimed<'a> {
    /// With the item's default aim and offset.
    pub fn new(item: &'a Item) -> Self {
        Self {
            item,
            on: item.default_aim(),
            offset: item.default_offset(),
        }
    }
}

/// A combo between two leeks, ready to be evaluated. Each call computes just what it asks for,
/// within its budget; [`Odds`](crate::Odds) shares work between figures.
#[derive(Clone, Debug)]
pub struct Fight {
    pub(crate) base: [Stats; 2],
    pub(crate) effects: Effects,
    pub(crate) vitals: Vitals,
    pub(crate) uses: Vec<Use>,
    pub(crate) luck: Option<Machine>,
}

/// Why a figure was not computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[error("{self:?}")]
#[non_exhaustive]
pub enum Refusal {
    /// It has too many outcomes to go through exactly.
    TooLarge,
    /// The unrounded model has no answer where a life decides what later steps do.
    LifeFeedsBack,
    /// The hits differ so much in size that the unrounded model would lose its ninth decimal.
    Imprecise,
}

impl From<Exhausted> for Refusal {
    fn from(_: Exhausted) -> Self {
        Self::TooLarge
    }
}

impl Fight {
    /// Sets up a combo. Nothing about its legality is checked.
    ///
    /// # Errors
    /// If it has more than [`Scenario::MAX_STEPS`] steps.
    pub fn new(caster: &Leek, target: &Leek, combo: &[Aimed<'_>]) -> Result<Self, Fault> {
        if combo.len() > Scenario::MAX_STEPS {
            return Err(Cause::TooMany {
                limit: Scenario::MAX_STEPS,
            }
            .at("combo"));
        }
        let leeks = [caster, target];
        let (mut base, mut effects) = (leeks.map(|leek| leek.stats), Effects::default());
        let mut start_with = |bearer, cast_by, lasting, amount: i32| {
            let (origin, amount) = (None, amount.into());
            effects.add(Entry {
                bearer,
                cast_by,
                lasting,
                origin,
                turns: 1,
                irreducible: false,
                critical: false,
                amount,
            });
        };
        // Shields and damage return only ever come from effects, so a debuff reduces them.
        for side in Side::BOTH {
            for stat in [
                Stat::AbsoluteShield,
                Stat::RelativeShield,
                Stat::DamageReturn,
            ] {
                match std::mem::take(&mut base[side][stat]) {
                    amount @ ..0 if stat != Stat::DamageReturn => {
                        start_with(side, side, Lasting::Lower(stat), amount.saturating_neg());
                    }
                    amount => start_with(side, side, Lasting::Raise(stat), amount),
                }
            }
        }
        start_with(Target, Caster, Lasting::Poison, target.poison);

        let aim = |step: &Aimed<'_>| {
            let first_use = combo
                .iter()
                .position(|other| other.item.key == step.item.key);
            Use::new(
                step.item,
                first_use.unwrap_or(0) as u8,
                step.on,
                step.offset,
            )
        };

        Ok(Self {
            base,
            effects,
            vitals: Vitals {
                life: leeks.map(|leek| leek.life.max(1).into()),
                max_life: leeks.map(|leek| leek.full_life().max(1).into()),
            },
            uses: combo.iter().map(aim).collect(),
            luck: caster
                .criticals
                .as_ref()
                .map(|rule| rule.machine(caster.critical_chance())),
        })
    }

    /// Gives the target another life, under a max life that follows it unless one is stated.
    pub fn set_target_life(&mut self, life: i64, max_life: Option<i32>) {
        self.vitals.life[Target] = life.max(1);
        self.vitals.max_life[Target] = life.max(max_life.unwrap_or(1).into());
    }

    /// The distribution of a figure, with the game's rounding.
    ///
    /// # Errors
    /// If it needs more than the budget, or more than about 100 MB.
    pub fn distribution(&self, figure: Figure, budget: &mut Budget) -> Result<Discrete, Refusal> {
        Ok(self.plan(figure, false, budget)?.whole(budget)?)
    }

    /// The chance that the target is dead, which is cheaper than the distribution of its life.
    ///
    /// # Errors
    /// As [`Self::distribution`].
    pub fn kill(&self, horizon: Horizon, budget: &mut Budget) -> Result<Chance, Refusal> {
        Ok(self
            .plan(Figure::TargetLife(horizon), true, budget)?
            .whole(budget)?
            .at_most(0))
    }

    /// The chance that the caster dies during its combo.
    ///
    /// # Errors
    /// As [`Self::distribution`], unless bounds already rule the death out.
    pub fn caster_dies(&self, budget: &mut Budget) -> Result<Chance, Refusal> {
        if !self.caster_may_die() {
            return Ok(Chance::IMPOSSIBLE);
        }
        Ok(self.distribution(Figure::CasterLife, budget)?.at_most(0))
    }

    /// The distribution of damage with hits left unrounded.
    ///
    /// # Errors
    /// If it needs more than the budget, a life feeds back into the damage, or floats are too coarse.
    pub fn unrounded(&self, horizon: Horizon, budget: &mut Budget) -> Result<Mixed, Refusal> {
        self.plan(Figure::Damage(horizon), false, budget)?
            .unrounded(budget)
    }

    fn plan(
        &self,
        figure: Figure,
        kill_only: bool,
        budget: &mut Budget,
    ) -> Result<Plan<'_>, Refusal> {
        budget.spend(500 + 700 * self.lines().count())?;
        Plan::new(self, Goal { figure, kill_only })
    }

    fn lines(&self) -> impl Iterator<Item = &Cast> {
        self.uses.iter().flat_map(|step| &step.lines)
    }

    fn lines_on_target(&self) -> impl Iterator<Item = &Cast> {
        self.lines()
            .filter(|cast| cast.recipients().iter().any(|(side, _)| *side == Target))
    }

    /// Whether the combo may give the target life back.
    pub fn heals_target(&self) -> bool {
        let heals = |cast: &Cast| {
            matches!(
                cast.action,
                Action::Heal | Action::Vitality | Action::Last(Lasting::Heal)
            )
        };
        self.lines_on_target().any(heals)
    }

    /// Whether, for any life, the chance of a kill is the chance of at least that much damage.
    pub fn damage_decides(&self) -> bool {
        let any = |scale: Scale| self.lines().any(|cast| cast.formula.scale == scale);
        // What the caster takes from the target's gap can come back as damage through its own life.
        let gap_feeds_back = any(Scale::Previous) && (any(Scale::Life) || self.caster_may_die());
        !self.heals_target()
            && !gap_feeds_back
            && self
                .lines_on_target()
                .all(|cast| cast.action != Action::Kill)
    }

    /// Whether anything may act on the target at the start of its next turn.
    pub fn has_ticks(&self) -> bool {
        self.effects.on(Target).any(|entry| entry.lasting.ticks())
            || self
                .lines_on_target()
                .any(|cast| cast.lasting().is_some_and(Lasting::ticks))
    }
}
