//! A plausible leek for a level, from the game's own prices and unlocks.

use strum::{IntoStaticStr, VariantArray};

use crate::Attribute::{
    self, Agility, Cores, Life, Magic, Mp, Ram, Resistance, Strength, Tp, Wisdom,
};
use crate::{Attributes, Component, GameData, Item, Leek, capital, kit};

/// A way to play that many leeks follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Archetype {
    /// Direct damage.
    Strength,
    /// Poisons, which grow with magic.
    Poison,
    /// Life, shields and heals.
    Tank,
    /// Agility, for criticals and damage return.
    DamageReturn,
}

/// A leek with what it is made of.
#[derive(Clone, Debug, PartialEq)]
pub struct Specimen {
    /// The leek, at full life.
    pub leek: Leek,
    /// The capital spent on each attribute.
    pub capital: Attributes,
    /// The keys of the components worn.
    pub components: Vec<String>,
    /// The totals that result.
    pub totals: Attributes,
}

// Each family of items goes from the least to the most wanted.
const GUNS: &str = "pistol machine_gun shotgun magnum laser destroyer axe grenade_launcher \
    electrisor lightninger rhino rifle m_laser";
const POISON_GUNS: &str = "pistol magnum destroyer axe double_gun flame_thrower gazor";
const ATTACKS: &str = "shock pebble ice rock spark flame stalactite iceberg meteorite lightning";
const POISONS: &str = "venom toxin plague covid arsenic";
const STRENGTHENERS: &str = "protein steroid";
const QUICKENERS: &str = "stretching warm_up";
const RETURNS: &str = "thorn mirror bramble";
const ARMOURS: &str = "helmet shield armor";
const WALLS: &str = "wall fortress";
const HEALS: &str = "bandage cure vaccine regeneration remission";
const TRICKS: &str = "motivation leather_boots liberation antidote adrenaline";

/// Components are crafted slowly: a leek has about one for this many levels.
const LEVELS_FOR_A_COMPONENT: u32 = 30;
const COMPONENT_SLOTS: u32 = 8;

impl Archetype {
    /// Percentages of the capital. The first attribute also takes what the others cannot use.
    fn shares(self) -> [(Attribute, i32); 6] {
        let (main, life, second, third) = match self {
            Self::Strength => (Strength, 16, (Wisdom, 9), (Resistance, 9)),
            Self::Poison => (Magic, 18, (Wisdom, 5), (Resistance, 9)),
            Self::Tank => (Resistance, 24, (Strength, 13), (Wisdom, 9)),
            Self::DamageReturn => (Agility, 18, (Strength, 20), (Resistance, 4)),
        };
        [(main, 30), (Tp, 25), (Mp, 9), (Life, life), second, third]
    }

    /// Its weapons, and its families of chips, the one that defines it first.
    fn families(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Strength => (
                GUNS,
                &[ATTACKS, STRENGTHENERS, ARMOURS, WALLS, HEALS, TRICKS],
            ),
            Self::Poison => (
                POISON_GUNS,
                &[POISONS, "wizardry", POISONS, ARMOURS, WALLS, HEALS, TRICKS],
            ),
            Self::Tank => (GUNS, &[ARMOURS, WALLS, HEALS, ATTACKS, ARMOURS, TRICKS]),
            Self::DamageReturn => (
                GUNS,
                &[
                    RETURNS,
                    QUICKENERS,
                    ATTACKS,
                    STRENGTHENERS,
                    HEALS,
                    ARMOURS,
                    TRICKS,
                ],
            ),
        }
    }

    /// The level that unlocks the first chip of the family that defines it.
    pub fn least_level(self, data: &GameData) -> u32 {
        let levels = unlocked(self.families().1[0], Leek::MAX_LEVEL, data).map(|item| item.level);
        match self {
            Self::Strength | Self::Tank => 1,
            Self::Poison | Self::DamageReturn => levels.min().unwrap_or(1),
        }
    }

    /// A leek of this kind that a player of `level` could have.
    pub fn specimen(self, level: u32, data: &GameData) -> Specimen {
        let level = level.clamp(1, Leek::MAX_LEVEL);
        let spent = self.spend(capital::at_level(level));
        let worn = self.components(level, data);
        let bought = |attribute: Attribute| {
            attribute.base(level) + capital::points(attribute, spent[attribute])
        };
        let totals = worn
            .iter()
            .fold(Attributes::from_fn(bought), |sum, part| sum + part.stats);
        let mut leek = Leek {
            level: Some(level),
            items: self.kit(level, totals[Ram], data),
            ..Leek::default()
        };
        leek.set_attributes(&totals);
        Specimen {
            leek,
            capital: spent,
            components: worn.iter().map(|part| part.key.clone()).collect(),
            totals,
        }
    }

    fn spend(self, whole: i32) -> Attributes {
        let [(main, _), others @ ..] = self.shares();
        let mut spent = Attributes::default();
        let mut left = whole;
        for (attribute, percent) in others {
            let points = capital::points(attribute, whole * percent / 100);
            spent[attribute] = capital::cost(attribute, points);
            left -= spent[attribute];
        }
        spent[main] = capital::cost(main, capital::points(main, left));
        spent
    }

    /// The one with most RAM, then those that add most to what this kind wants.
    fn components(self, level: u32, data: &GameData) -> Vec<&Component> {
        let worth = |part: &Component| {
            let weight = |attribute| match attribute {
                Tp | Mp => 80,
                Ram | Cores => 15,
                _ if attribute == self.shares()[0].0 => 2,
                _ => self.shares().iter().any(|&(it, _)| it == attribute).into(),
            };
            let points = |attribute| part.stats[attribute] / if attribute == Life { 3 } else { 1 };
            let each = Attribute::ALL.iter().map(|&it| weight(it) * points(it));
            each.sum::<i32>()
        };
        let is_open =
            |part: &&Component| !part.level_unknown && part.level <= level && part.slots == 1;
        let mut parts: Vec<&Component> = data.components().filter(is_open).collect();
        let most_ram = parts.iter().map(|part| part.stats[Ram]).max();
        parts.sort_by_key(|part| (Some(part.stats[Ram]) != most_ram, -worth(part)));
        parts.truncate((level / LEVELS_FOR_A_COMPONENT).min(COMPONENT_SLOTS) as usize);
        parts
    }

    /// Each family in turn gives its best chip not yet taken, until the RAM is full.
    fn kit(self, level: u32, ram: i32, data: &GameData) -> Vec<String> {
        const ROUNDS: usize = 3;
        let (weapons, families) = self.families();
        let mut wanted: Vec<&Item> = unlocked(weapons, level, data).collect();
        for family in families.iter().cycle().take(ROUNDS * families.len()) {
            let next = unlocked(family, level, data).find(|chip| !wanted.contains(chip));
            wanted.extend(next);
        }
        let kit = kit::fitting(wanted, level, ram);
        kit.iter().map(|item| item.key.clone()).collect()
    }
}

/// A family's items that a level unlocks, the most wanted first.
fn unlocked<'a>(family: &str, level: u32, data: &'a GameData) -> impl Iterator<Item = &'a Item> {
    let items = family.split_whitespace().filter_map(|key| data.item(key));
    items.rev().filter(move |item| item.level <= level)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_family_names_real_items() {
        for kind in Archetype::VARIANTS {
            let (weapons, chips) = kind.families();
            let keys = chips.iter().chain([&weapons]);
            for key in keys.flat_map(|family| family.split_whitespace()) {
                assert!(GameData::built_in().item(key).is_some(), "{key}");
            }
        }
    }

    #[test]
    fn every_specimen_is_one_that_the_game_allows() {
        let data = GameData::built_in();
        for &kind in Archetype::VARIANTS {
            for level in kind.least_level(data)..=Leek::MAX_LEVEL {
                let specimen = kind.specimen(level, data);
                let leek = &specimen.leek;
                let spent: i32 = specimen.capital.iter().map(|(_, spent)| spent).sum();
                let unspent = capital::at_level(level) - spent;
                let items: Vec<_> = kit::items_of(&leek.items, data).collect();
                let weapons = items.iter().filter(|item| item.weapon).count();
                let chips = items.len() - weapons;
                let case = format!("{kind:?} {level}");
                assert!((0..3).contains(&unspent), "{case}");
                assert!(items.iter().all(|item| item.level <= level), "{case}");
                assert!(
                    (1..=kit::weapon_slots(level)).contains(&(weapons as u32)),
                    "{case}"
                );
                assert!(chips as i32 <= specimen.totals[Ram], "{case}");
                assert!(
                    !kit::first_combo(leek, &Leek::default(), data).is_empty(),
                    "{case}"
                );
            }
        }
    }

    #[test]
    fn a_kind_starts_with_its_first_chip() {
        let levels = [Archetype::Poison, Archetype::DamageReturn]
            .map(|kind| kind.least_level(GameData::built_in()));
        assert_eq!(levels, [42, 132]);
    }
}
