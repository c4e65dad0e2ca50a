//! What is known of a fight before any search: its replay, and what each leek carries.

use std::sync::Arc;

use leekodds_game::internal::Resources;
use leekodds_game::{GameData, Item, Leek, Scenario, Step, kit};
use leekodds_replay::{Kind, Replay, Scene, Turn, Who, step};
use serde::{Deserialize, Serialize};

use crate::encounter::Encounter;

/// Items that a leek is known to carry, beside those that a fight shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    /// The leek's name in the fight.
    pub name: String,
    /// Their keys.
    pub items: Vec<String>,
}

impl Kit {
    /// That of a leek, if it has a name.
    pub fn of(leek: &Leek) -> Option<Self> {
        Some(Self {
            name: leek.name.clone()?,
            items: leek.items.clone(),
        })
    }
}

/// Judges the turns of one fight.
pub struct Reviewer<'a> {
    pub(crate) replay: &'a Replay,
    data: &'a GameData,
    items: Box<[Vec<Arc<Item>>]>,
}

impl<'a> Reviewer<'a> {
    /// A kit adds the items that its leek's level allowed at the time.
    pub fn new(replay: &'a Replay, data: &'a GameData, kits: &[Kit]) -> Self {
        let mut items = replay.items.clone();
        for (entity, carried) in replay.end.entities.iter().zip(&mut items) {
            let own = kits
                .iter()
                .filter(|it| it.name == entity.name && entity.kind == Kind::Leek);
            for item in own.flat_map(|it| kit::items_of(&it.items, data)) {
                let clashes =
                    |seen: &Arc<Item>| seen.key == item.key || seen.forgotten && item.forgotten;
                if Resources::equipment_bar(item, Some(entity.level)).is_none()
                    && !carried.iter().any(clashes)
                {
                    carried.push(Arc::new(item.clone()));
                }
            }
        }
        Self {
            replay,
            data,
            items,
        }
    }

    /// The duel between a turn's leek and an enemy, as that turn starts.
    pub fn duel(&self, turn: usize, victim: Who) -> Scenario {
        let Turn { start, actor, .. } = &self.replay.turns[turn];
        self.encounter(start, *actor, victim).duel
    }

    /// What the leek played in that turn, as steps of that duel.
    pub fn steps(&self, turn: usize, victim: Who) -> Vec<Step> {
        let turn = &self.replay.turns[turn];
        let steps = turn
            .uses()
            .filter_map(|it| step(it.item.as_deref()?, &it.reached, [turn.actor, victim]));
        steps.collect()
    }

    pub(crate) fn encounter<'s>(
        &self,
        scene: &'s Scene,
        attacker: Who,
        victim: Who,
    ) -> Encounter<'s> {
        let leeks = [attacker, victim];
        let ready = self.items[attacker]
            .iter()
            .filter(|item| scene.is_ready(attacker, item));
        Encounter {
            scene,
            attacker,
            victim,
            items: ready.cloned().collect(),
            duel: scene.duel(leeks, leeks.map(|who| &self.items[who][..]), self.data),
        }
    }
}
