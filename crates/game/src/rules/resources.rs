//! Whether the game allows a use. Reviews, searches and the page all ask here.

use smallvec::SmallVec;

use super::Turns;
use super::ledger::price;
use crate::{Item, Leek, Topic};

/// Each rule that a use breaks.
pub type Breaches = SmallVec<[Topic; 1]>;

/// What a leek has left to play with.
///
/// No draw changes any of it. What effects add to TP or take from them is part of the duel's
/// state, and comes in as `tp_bonus`.
#[derive(Clone, Debug)]
pub struct Resources<'a> {
    level: Option<u32>,
    /// Without them, costs are not checked.
    tp: Option<i64>,
    spent: i64,
    in_hand: Option<&'a str>,
    records: SmallVec<[Record<'a>; 6]>,
}

/// An item that has been used this turn, or is cooling down.
#[derive(Clone, Copy, Debug)]
struct Record<'a> {
    key: &'a str,
    uses: u32,
    cooldown: Turns,
}

impl<'a> Resources<'a> {
    /// A leek's resources as its turn starts. A chip that it lists as cooling is back next turn.
    pub fn new(leek: &'a Leek) -> Self {
        let cooling = |key: &'a String| Record {
            key,
            uses: 0,
            cooldown: Turns::ONE,
        };
        Self {
            level: leek.level,
            tp: leek.tp.map(i64::from),
            spent: 0,
            in_hand: leek.weapon.as_deref(),
            records: leek.on_cooldown.iter().map(cooling).collect(),
        }
    }

    /// Why a player's leek of `level` cannot carry an item, if it cannot.
    pub fn equipment_bar(item: &Item, level: Option<u32>) -> Option<Topic> {
        if item.boss {
            Some(Topic::BossItem)
        } else if level.is_some_and(|level| level < item.level) {
            Some(Topic::AboveLevel { level: item.level })
        } else {
            None
        }
    }

    /// The TP spent this turn.
    pub fn spent(&self) -> i64 {
        self.spent
    }

    /// The TP that a use would take now, with any change of weapon.
    pub fn price(&self, item: &Item) -> i64 {
        let weapon = item.weapon.then_some(item.key.as_str());
        price(item.cost.into(), weapon, self.in_hand)
    }

    /// Leaves the leek with no weapon in hand.
    pub fn drop_weapon(&mut self) {
        self.in_hand = None;
    }

    /// The key of the weapon in its hand.
    pub fn in_hand(&self) -> Option<&'a str> {
        self.in_hand
    }

    /// The turns that an item has still to cool down for, up to `most`.
    pub fn wait(&self, item: &Item, most: usize) -> usize {
        let record = self.records.iter().find(|record| record.key == item.key);
        record.map_or(0, |record| record.cooldown.within(most))
    }

    /// Each rule but that of TP which a use would break now.
    pub fn bars(&self, item: &Item) -> Breaches {
        let record = self.records.iter().find(|record| record.key == item.key);
        let uses = record.map_or(0, |record| record.uses);
        let mut breaches = Breaches::new();
        if record.is_some_and(|record| record.cooldown != Turns::NONE) {
            breaches.push(Topic::OnCooldown);
        } else if let Some(limit) = item.max_uses.filter(|&limit| uses >= limit) {
            breaches.push(Topic::TooManyUses { limit });
        }
        breaches.extend(Self::equipment_bar(item, self.level));
        breaches
    }

    /// Whether [`Self::try_use`] would allow a use.
    pub fn allows(&self, item: &Item, tp_bonus: i64) -> bool {
        let can_pay = |tp| self.spent + self.price(item) <= tp + tp_bonus;
        self.tp.is_none_or(can_pay) && self.bars(item).is_empty()
    }

    /// Pays for a use. `tp_bonus` is what the leek's effects add to its TP just before.
    ///
    /// # Errors
    /// Each rule that the use breaks. It is paid for all the same, so that a review can go on.
    pub fn try_use(&mut self, item: &'a Item, tp_bonus: i64) -> Result<(), Breaches> {
        let mut breaches = self.bars(item);
        self.spent += self.price(item);
        if let Some(available) = self.tp.map(|tp| tp + tp_bonus)
            && self.spent > available
        {
            let spent = self.spent;
            breaches.insert(0, Topic::NotEnoughTp { spent, available });
        }

        if item.weapon {
            self.in_hand = Some(&item.key);
        }
        let cooldown = Turns::new(item.cooldown);
        match self
            .records
            .iter_mut()
            .find(|record| record.key == item.key)
        {
            Some(record) => {
                record.uses += 1;
                if record.cooldown == Turns::NONE {
                    record.cooldown = cooldown;
                }
            }
            None => self.records.push(Record {
                key: &item.key,
                uses: 1,
                cooldown,
            }),
        }
        if breaches.is_empty() {
            Ok(())
        } else {
            Err(breaches)
        }
    }

    /// Moves to the leek's next turn. The weapon stays in hand, and unspent TP are lost.
    pub fn start_turn(&mut self) {
        self.spent = 0;
        self.records.retain(|record| {
            record.uses = 0;
            record.cooldown = record.cooldown.counted_down();
            record.cooldown != Turns::NONE
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GameData;

    /// The turns, from 1, on which a leek that tries an item every turn is allowed it.
    fn turns_allowed(key: &str) -> Vec<u32> {
        let item = GameData::built_in().item(key).unwrap();
        let leek = Leek::default();
        let mut resources = Resources::new(&leek);
        let is_allowed = |_: &u32| {
            let allowed = resources.try_use(item, 0).is_ok();
            resources.start_turn();
            allowed
        };
        (1..=7).filter(is_allowed).collect()
    }

    #[test]
    fn a_cooldown_counts_the_leeks_own_turns() {
        assert_eq!(turns_allowed("protein"), [1, 4, 7]);
        assert_eq!(turns_allowed("rock"), [1, 2, 3, 4, 5, 6, 7]);
        assert_eq!(turns_allowed("regeneration"), [1]);
    }

    #[test]
    fn a_new_turn_gives_back_tp_and_uses_and_keeps_the_weapon() {
        let rifle = GameData::built_in().item("rifle").unwrap();
        let leek = Leek {
            tp: Some(15),
            ..Leek::default()
        };
        let mut resources = Resources::new(&leek);
        for spent in [15, 14] {
            assert_eq!(resources.try_use(rifle, 0), Ok(()));
            assert_eq!(resources.try_use(rifle, 0), Ok(()));
            assert_eq!(resources.spent(), spent);
            assert_eq!(resources.bars(rifle)[..], [Topic::TooManyUses { limit: 2 }]);
            resources.start_turn();
        }
    }
}
