//! One leek about to play against another.

use std::sync::Arc;

use leekodds_core::{Budget, Chance};
use leekodds_game::{Fight, Horizon, Item, Review, Scenario, Step};
use leekodds_replay::{Scene, Who};

use crate::aims::Sight;

/// Two leeks on the board, and the duel between them.
pub(crate) struct Encounter<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) attacker: Who,
    pub(crate) victim: Who,
    /// The attacker's items that are ready.
    pub(crate) items: Vec<Arc<Item>>,
    /// It has no combo.
    pub(crate) duel: Scenario,
}

impl Encounter<'_> {
    pub(crate) fn leeks(&self) -> [Who; 2] {
        [self.attacker, self.victim]
    }

    /// How each of its items is aimed, with everyone placed as in some scene.
    pub(crate) fn sights(&self, scene: &Scene) -> Vec<Sight<'_>> {
        self.items
            .iter()
            .map(|item| Sight::new(item, scene, self.leeks()))
            .collect()
    }

    /// Whether anything may act on the victim as its next turn starts.
    pub(crate) fn may_tick(&self) -> bool {
        let everything = self
            .items
            .iter()
            .take(Scenario::MAX_STEPS)
            .map(|item| Step::new(&item.key));
        self.fight(everything.collect())
            .is_none_or(|fight| fight.has_ticks())
    }

    pub(crate) fn position(&self, key: &str) -> Option<usize> {
        self.items.iter().position(|item| item.key == key)
    }

    pub(crate) fn with_combo(&self, combo: Vec<Step>) -> Scenario {
        let mut duel = self.duel.clone();
        duel.combo = combo;
        duel
    }

    pub(crate) fn fight(&self, combo: Vec<Step>) -> Option<Fight> {
        self.with_combo(combo).fight().ok()
    }

    /// The chance that some steps kill, unless the game would refuse one or they can kill their user.
    pub(crate) fn safe_kill(
        &self,
        combo: Vec<Step>,
        horizon: Horizon,
        budget: &mut Budget,
    ) -> Option<Chance> {
        let duel = self.with_combo(combo);
        let fight = duel.fight().ok()?;
        let is_legal = Review::new(&duel).is_ok_and(|review| review.is_legal());
        if !is_legal || fight.caster_dies(budget).ok()?.is_possible() {
            return None;
        }
        fight.kill(horizon, budget).ok()
    }
}
