//! One leek on its way out of a workspace, and into another.

use leekodds_game::planning::Plan;
use leekodds_game::{GameData, Item, Leek, Side};

use crate::Workspace;

impl Workspace {
    /// A workspace that holds one leek as its caster, out of any situation, with the changes to the
    /// data that it names.
    pub fn of_leek(&self, side: Side) -> Self {
        let mut caster = self.profile(side).clone();
        caster.plans = vec![Plan::default()];
        caster.leek.effects.clear();
        caster.leek.on_cooldown.clear();
        caster.leek.poison = 0;
        caster.leek.criticals = None;
        let mut data = GameData::default();
        for item in caster.item_keys().filter_map(|key| self.data.item(key)) {
            data.set_item(item.clone());
        }
        for part in caster
            .component_keys()
            .filter_map(|key| self.data.component(key))
        {
            data.set_component(part.clone());
        }
        Self {
            caster,
            data,
            ..Self::blank()
        }
    }

    /// Whether it looks like such a workspace.
    pub fn is_one_leek(&self) -> bool {
        self.caster.is_idle() && self.target == Leek::default().into()
    }

    /// Seats the leek of such a workspace. It brings the entries that the data lacks, and changes
    /// none that the data has. Gives the keys of the game's items that it was saved with other
    /// values for.
    pub fn take_leek(&mut self, saved: &Self, side: Side) -> Vec<String> {
        let mut profile = saved.caster.clone();
        let mut outvoted = Vec::new();
        for item in saved.data.changed_items() {
            let present = self.data.item(&item.key);
            if present.is_some_and(|it| it.id.is_some() && it.id == item.id) {
                if present != Some(item) {
                    outvoted.push(item.key.clone());
                }
                continue;
            }
            let own = self.with_free_key(item, &saved.data);
            for key in profile.item_keys().filter(|key| **key == item.key) {
                key.clone_from(&own.key);
            }
            self.data.set_item(own);
        }
        for part in saved.data.changed_components() {
            match self.data.component(&part.key) {
                None => self.data.set_component(part.clone()),
                // Two users' own components with one key differ as an alteration would.
                Some(other) if other.id.is_none() => {
                    let own = profile.build().own_copy(part);
                    profile.build_mut().alter(other, &own.stats);
                }
                Some(_) => {}
            }
        }
        self.seat(side, profile);
        outvoted
    }

    /// An item under the first key that no different item has, here or in the data that it is from.
    fn with_free_key(&self, item: &Item, from: &GameData) -> Item {
        let mut own = item.clone();
        let mut others = (1..)
            .map(|number| format!("custom_{number}"))
            .filter(|key| from.item(key).is_none());
        while self.data.item(&own.key).is_some_and(|it| *it != own) {
            own.key = others.next().unwrap_or_default();
        }
        own
    }
}
