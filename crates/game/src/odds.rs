use leekodds_core::{Budget, Chance, Discrete, Mixed};
use leekodds_input::Fault;
use serde::{Deserialize, Serialize};

use crate::{Fight, Figure, Horizon, Leek, Refusal, Review, Scenario};

/// How much work may go into figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Effort {
    /// A few milliseconds for all of them together, to answer within an animation frame.
    Frame,
    /// About a second at most for each. The kill odds of a combo that a player could really play
    /// get as long as they need.
    Full,
}

/// A scenario's figures, each computed on demand and from the others where that is possible.
#[derive(Debug)]
pub struct Odds<'a> {
    scenario: &'a Scenario,
    fight: Fight,
    effort: Effort,
    budget: Budget,
    known: Vec<(Figure, Result<Discrete, Refusal>)>,
    kills: Vec<(Horizon, Result<Chance, Refusal>)>,
}

/// The page's code is built for size, and takes up to ten times as long until it is warm.
const FRAME: Budget = Budget::micros(1_600);
const FIGURE: Budget = Budget::millis(1_500);
/// The most TP that a leek can have in the game, buffs aside.
const REAL_TP: i64 = 35;

impl<'a> Odds<'a> {
    /// Computes nothing yet.
    ///
    /// # Errors
    /// As [`Scenario::fight`].
    pub fn new(scenario: &'a Scenario, effort: Effort) -> Result<Self, Fault> {
        let fight = scenario.fight()?;
        Ok(Self {
            scenario,
            fight,
            effort,
            budget: FRAME,
            known: Vec::new(),
            kills: Vec::new(),
        })
    }

    /// Gives all the figures still to come one budget between them.
    #[doc(hidden)]
    pub fn limit_to(&mut self, budget: Budget) {
        self.effort = Effort::Frame;
        self.budget = budget;
    }

    /// The combo that the figures are about.
    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    fn spend<T>(&mut self, compute: impl FnOnce(&Fight, &mut Budget) -> T) -> T {
        if self.effort == Effort::Full {
            self.budget = FIGURE;
        }
        compute(&self.fight, &mut self.budget)
    }

    /// Without poison, waiting changes nothing.
    fn needed(&self, horizon: Horizon) -> Horizon {
        if horizon == Horizon::Now || self.fight.has_ticks() {
            horizon
        } else {
            Horizon::Now
        }
    }

    fn known(&self, figure: Figure) -> Option<&Result<Discrete, Refusal>> {
        self.known
            .iter()
            .find(|(known, _)| *known == figure)
            .map(|(_, law)| law)
    }

    /// The distribution of a figure, with the game's rounding.
    ///
    /// # Errors
    /// If it is too large for the effort.
    pub fn distribution(&mut self, figure: Figure) -> Result<Discrete, Refusal> {
        let (figure, without_poison) = match figure {
            Figure::Damage(horizon) => (
                Figure::Damage(self.needed(horizon)),
                Figure::Damage(Horizon::Now),
            ),
            Figure::TargetLife(horizon) => (
                Figure::TargetLife(self.needed(horizon)),
                Figure::TargetLife(Horizon::Now),
            ),
            other => (other, other),
        };
        if let Some(law) = self
            .known(figure)
            .or(self.known(without_poison).filter(|law| law.is_err()))
        {
            return law.clone();
        }
        let damage = match figure {
            Figure::TargetLife(horizon) if !self.fight.heals_target() => {
                self.distribution(Figure::Damage(horizon)).ok()
            }
            _ => None,
        };
        let life = i64::from(self.scenario.target.life);
        let law = match damage {
            Some(damage) => Ok(damage.map(|damage| (life - damage).max(0))),
            None => self.spend(|fight, budget| fight.distribution(figure, budget)),
        };
        self.known.push((figure, law.clone()));
        law
    }

    /// The chance that the target is dead.
    ///
    /// # Errors
    /// If it is too large for the effort.
    pub fn kill(&mut self, horizon: Horizon) -> Result<Chance, Refusal> {
        let horizon = self.needed(horizon);
        if let Some(Ok(life)) = self.known(Figure::TargetLife(horizon)) {
            return Ok(life.at_most(0));
        }
        if let Some(Ok(damage)) = self
            .known(Figure::Damage(horizon))
            .filter(|_| !self.fight.heals_target())
        {
            return Ok(damage.at_least(self.scenario.target.life.into()));
        }
        if let Some((_, kill)) = self.kills.iter().find(|(known, _)| *known == horizon) {
            return *kill;
        }
        let mut kill = self.spend(|fight, budget| fight.kill(horizon, budget));
        if kill.is_err() && horizon == Horizon::Now && self.effort == Effort::Full && self.is_real()
        {
            kill = self.fight.kill(horizon, &mut Budget::millis(u64::MAX));
        }
        self.kills.push((horizon, kill));
        kill
    }

    /// Whether a player could meet this combo in the game, and its caster cannot die.
    fn is_real(&self) -> bool {
        let scenario = self.scenario;
        let is_the_games = |step: &crate::Step| {
            scenario
                .data
                .changed_items()
                .iter()
                .all(|item| item.key != step.item)
        };
        let mut richest = scenario.clone();
        richest.caster.tp = Some(REAL_TP as u32);
        richest.caster.level = None;
        richest.caster.on_cooldown.clear();
        scenario.combo.iter().all(is_the_games)
            && Review::new(&richest).is_ok_and(|review| review.is_legal())
            && !self.fight.caster_may_die()
    }

    /// The chance that the caster dies during its combo.
    ///
    /// # Errors
    /// If it may die, and its life is too large for the effort.
    pub fn caster_dies(&mut self) -> Result<Chance, Refusal> {
        if !self.fight.caster_may_die() {
            return Ok(Chance::IMPOSSIBLE);
        }
        Ok(self.distribution(Figure::CasterLife)?.at_most(0))
    }

    /// The distribution of damage with hits left unrounded.
    ///
    /// # Errors
    /// If it is too large for the effort, or a life feeds back into the damage.
    pub fn unrounded(&mut self, horizon: Horizon) -> Result<Mixed, Refusal> {
        let horizon = self.needed(horizon);
        self.spend(|fight, budget| fight.unrounded(horizon, budget))
    }

    /// The greatest target life at which the kill has at least this chance, or 0 if there is none.
    /// A `confidence` of 1 asks for certainty.
    ///
    /// # Errors
    /// If it is too large for the effort.
    pub fn threshold(&mut self, horizon: Horizon, confidence: f64) -> Result<i64, Refusal> {
        let damage = self.distribution(Figure::Damage(horizon))?;
        if self.fight.damage_decides() {
            return Ok(damage.guaranteed(confidence));
        }
        let target = &self.scenario.target;
        self.spend(|fight, budget| {
            let mut fight = fight.clone();
            let mut reached = 0;
            let mut missed = i64::from(Leek::MAX_LIFE) + 1;
            // Trying just past the greatest damage first saves half the search, bar instant kills.
            let mut life = damage.max().min(missed - 2) + 1;
            while missed - reached > 1 {
                fight.set_target_life(life, target.max_life);
                let kill = fight.kill(horizon, budget)?;
                let enough = if confidence < 1.0 {
                    kill.value() >= confidence - 1e-12
                } else {
                    kill.is_certain()
                };
                if enough {
                    reached = life;
                } else {
                    missed = life;
                }
                life = reached.midpoint(missed);
            }
            Ok(reached)
        })
    }
}
