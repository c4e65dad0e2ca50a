//! A duel's start and its events, ready to be evaluated.

use leekodds_core::{Budget, Chance, Discrete, Exhausted, Mixed};
use leekodds_input::{Cause, Fault};
use leekodds_luck::Machine;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::fast::{Goal, Plan, Volley};
use crate::rules::Seat::{self, First, Second};
use crate::rules::{
    Action, Base, Cast, Entry, Event, Lasting, Quantity, Scale, State, Turns, Vitals,
};
use crate::setup::Setup;
use crate::{Aimed, Figure, GameData, Horizon, Item, Leek, Scenario, Stats};

/// What follows a combo while neither leek plays, over and over.
static IDLE_ROUND: [Event; 2] = [Event::TurnStart(Second), Event::TurnStart(First)];

/// A leek without its named effects and passives. Unlike a [`Leek`], it is cheap to copy and change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Fighter {
    /// Its current life.
    pub life: i32,
    /// Its max life, which counts as its life if it is less.
    pub max_life: i32,
    /// Its stats, shields and damage return.
    pub stats: Stats,
    /// The poison due at its next turn.
    pub poison: i32,
}

impl From<&Leek> for Fighter {
    fn from(leek: &Leek) -> Self {
        // Every field is named, so that a new one cannot be forgotten here.
        let Leek {
            life,
            max_life,
            stats,
            poison,
            name: _,
            level: _,
            tp: _,
            weapon: _,
            items: _,
            on_cooldown: _,
            criticals: _,
            effects: _,
        } = *leek;
        Self {
            life,
            max_life: max_life.unwrap_or(life),
            stats,
            poison,
        }
    }
}

/// A combo between two leeks, ready to be evaluated. Each call computes just what it asks for,
/// within its budget; [`Odds`](crate::Odds) shares work between figures.
#[derive(Clone, Debug)]
pub struct Fight {
    pub(crate) base: Base,
    pub(crate) start: State<Vitals>,
    pub(crate) events: Vec<Event>,
    pub(crate) luck: Option<LuckRule>,
}

/// What decides a leek's criticals in place of its agility.
#[derive(Clone, Debug)]
pub(crate) struct LuckRule {
    pub(crate) seat: Seat,
    pub(crate) machine: Machine,
}

impl LuckRule {
    pub(crate) fn of(leek: &Leek, seat: Seat) -> Option<Self> {
        let machine = leek.criticals.as_ref()?.machine(leek.critical_chance());
        Some(Self { seat, machine })
    }
}

/// Why a figure was not computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// It has too many outcomes to go through exactly.
    #[error("there are too many outcomes to compute this exactly")]
    TooLarge,
    /// The unrounded model has no answer where a life decides what later steps do.
    #[error("the unrounded model does not apply, because a life changes what later steps do")]
    LifeFeedsBack,
    /// The hits differ so much in size that the unrounded model would lose its ninth decimal.
    #[error("the hits differ too much in size for the unrounded model to be exact")]
    Imprecise,
}

impl From<Exhausted> for Refusal {
    fn from(_: Exhausted) -> Self {
        Self::TooLarge
    }
}

impl Fight {
    /// Sets up a combo. Nothing about its legality is checked. The items that the leeks carry or
    /// bear effects of are taken from the combo, or else from the built-in data.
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
        Ok(Self::with_data(
            [caster, target],
            combo,
            GameData::built_in(),
        ))
    }

    /// A combo between two leeks, whose items and effects `data` knows.
    #[doc(hidden)]
    pub fn with_data(leeks: [&Leek; 2], combo: &[Aimed<'_>], data: &GameData) -> Self {
        let mut setup = Setup::new(leeks.map(Fighter::from), First);
        let used: SmallVec<[&Item; 16]> = combo.iter().map(|step| step.item).collect();
        setup.equip(leeks, [&used, &[]], data);
        setup.with_combo(combo)
    }

    /// A combo that the first of two leeks plays, with the game's own criticals.
    #[doc(hidden)]
    pub fn between(fighters: [Fighter; 2], combo: &[Aimed<'_>]) -> Self {
        Setup::new(fighters, First).with_combo(combo)
    }

    /// Gives the target another life, under a max life that follows it unless one is stated.
    pub fn set_target_life(&mut self, life: i64, max_life: Option<i32>) {
        let lives = &mut self.start.lives;
        lives.life[Second] = life.max(1);
        lives.max_life[Second] = life.max(max_life.unwrap_or(1).into());
    }

    /// Its events, then the turn starts that lead to a horizon.
    pub(crate) fn events_until(&self, horizon: Horizon) -> impl Iterator<Item = &Event> {
        let target_turns = match horizon {
            Horizon::Now => 0,
            Horizon::NextTurn => 1,
            Horizon::AllTicks => self
                .ticks_on_target()
                .map(|turns| turns.within(Scenario::MAX_ROUNDS))
                .max()
                .unwrap_or(0),
        };
        let idle = IDLE_ROUND.iter().cycle();
        self.events
            .iter()
            .chain(idle.take((2 * target_turns).saturating_sub(1)))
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
        if let Some(volley) = Volley::of(self, horizon) {
            return Ok(volley.kill(budget)?);
        }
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
        let events: SmallVec<[&Event; 16]> = self.events_until(figure.horizon()).collect();
        let goal = Goal {
            figure,
            kill_only,
            is_followed: false,
        };
        Plan::new(self, &events, goal, budget)
    }

    /// Its start alone.
    pub(crate) fn without_events(&self) -> Self {
        Self {
            base: self.base.clone(),
            start: self.start.clone(),
            events: Vec::new(),
            luck: self.luck.clone(),
        }
    }

    fn lines(&self) -> impl Iterator<Item = &Cast> {
        self.events.iter().flat_map(Event::lines)
    }

    fn lines_on_target(&self) -> impl Iterator<Item = &Cast> {
        self.lines().filter(|cast| cast.reaches(Second))
    }

    /// Whether the combo may give the target life back.
    pub fn heals_target(&self) -> bool {
        let heals = |cast: &Cast| {
            let raises = cast.footprint().direct.raises;
            raises.has(Quantity::Life) || raises.has(Quantity::HealDue)
        };
        let is_heal = |entry: &Entry| entry.lasting == Lasting::Heal;
        self.lines_on_target().any(heals) || self.start.effects.on(Second).any(is_heal)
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
        self.ticks_on_target().next().is_some()
    }

    /// How long each entry lasts that may tick on the target.
    fn ticks_on_target(&self) -> impl Iterator<Item = Turns> {
        let ticking = (self.entries_on(Second)).filter(|entry| entry.lasting.tick().is_some());
        ticking.map(|entry| entry.left)
    }

    /// Each entry that a leek starts with or may be given, but for its amount.
    pub(crate) fn entries_on(&self, seat: Seat) -> impl Iterator<Item = Entry> {
        let cast = self.lines().filter(move |cast| cast.reaches(seat));
        let cast = cast.filter_map(move |cast| cast.entry(seat, false, 0));
        self.start.effects.on(seat).copied().chain(cast)
    }
}
