//! Targets to try a combo on, from the game's prices and chips.

use crate::{Aimed, Attribute, Fight, Item, Leek, LineSummary, Side, Stat, capital};

/// The stats that only chips give, and that a leek keeps up against attacks.
pub const SHIELDS: [Stat; 3] = [
    Stat::AbsoluteShield,
    Stat::RelativeShield,
    Stat::DamageReturn,
];

impl Leek {
    /// A leek of `level` with a quarter of its capital in life and a sixth in resistance.
    pub fn typical(level: u32) -> Self {
        let level = level.clamp(1, Self::MAX_LEVEL);
        let total = |attribute: Attribute, share| {
            attribute.base(level) + capital::points(attribute, capital::at_level(level) / share)
        };
        let mut leek = Self {
            level: Some(level),
            life: total(Attribute::Life, 4),
            ..Self::default()
        };
        leek.stats[Stat::Resistance] = total(Attribute::Resistance, 6);
        leek
    }

    /// Replaces its shields and damage return by those of `chips`, cast on itself at their average
    /// roll and not critical.
    pub fn shield_with<'a>(&mut self, chips: impl IntoIterator<Item = &'a Item>) {
        for stat in SHIELDS {
            self.stats[stat] = 0;
        }
        let shields = Vec::from_iter(chips.into_iter().flat_map(|chip| chip.shields(self)));
        for (stat, line) in shields {
            let total = i64::from(self.stats[stat]) + (line.plain.min + line.plain.max + 1) / 2;
            self.stats[stat] = total.min(Stat::LIMIT.into()) as i32;
        }
    }
}

impl Item {
    fn shields(&self, leek: &Leek) -> Vec<(Stat, LineSummary)> {
        let steps = Fight::new(leek, leek, &[Aimed::new(self)]).map(|fight| fight.breakdown());
        let lines = steps
            .into_iter()
            .flatten()
            .flat_map(|step| step.lines)
            .filter(|line| line.to == Side::Caster);
        let shield = |line: LineSummary| {
            line.effect
                .changes()
                .filter(|(stat, sign)| SHIELDS.contains(stat) && *sign > 0)
                .map(|(stat, _)| (stat, line))
        };
        lines.filter_map(shield).collect()
    }

    /// Whether it is a chip with which a player's leek can shield itself or return damage.
    pub fn is_own_shield(&self) -> bool {
        !self.weapon
            && !self.boss
            && self.min_range == 0
            && !self.shields(&Leek::default()).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GameData;

    #[test]
    fn shields_come_from_the_chips_and_the_resistance() {
        let mut leek = Leek::typical(40);
        assert_eq!(
            (leek.life, leek.stats[Stat::Resistance]),
            (217 + 61 * 4, 80)
        );
        leek.shield_with(
            GameData::built_in()
                .items()
                .filter(|chip| chip.is_own_shield() && chip.level <= 40),
        );
        // Helmet and Shield give (15 + 20) × 1.8, and Wall 4 to 5 × 1.8.
        assert_eq!(
            (
                leek.stats[Stat::AbsoluteShield],
                leek.stats[Stat::RelativeShield]
            ),
            (63, 8)
        );
    }
}
