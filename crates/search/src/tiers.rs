//! A kill table in a few lines: how far each degree of confidence reaches.

use leekodds_core::Chance;
use leekodds_game::GameData;
use strum::{IntoStaticStr, VariantArray};

use crate::{Band, KillTable};

/// How sure a kill is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Confidence {
    /// It cannot fail.
    Certain,
    /// At least 95%.
    AlmostSure,
    /// At least 50%.
    Likely,
    /// At least 5%.
    Unlikely,
    /// Less, but possible.
    LongShot,
}

impl Confidence {
    /// The degree of a chance, unless it is impossible.
    pub fn of(kill: Chance) -> Option<Self> {
        match kill.value() + 1e-12 {
            _ if kill.is_certain() => Some(Self::Certain),
            _ if !kill.is_possible() => None,
            0.95.. => Some(Self::AlmostSure),
            0.5.. => Some(Self::Likely),
            0.05.. => Some(Self::Unlikely),
            _ => Some(Self::LongShot),
        }
    }
}

/// A run of lives at which the best kill has one degree of confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tier<'a> {
    /// That degree.
    pub confidence: Confidence,
    /// The least life.
    pub from: i64,
    /// The greatest.
    pub to: i64,
    /// The band of the greatest life.
    pub band: &'a Band,
    /// Its odds at that life.
    pub odds: Chance,
}

impl KillTable {
    /// Its lives by degree of confidence, in ascending order.
    #[doc(hidden)]
    pub fn tiers(&self) -> Vec<Tier<'_>> {
        let mut tiers: Vec<Tier<'_>> = Vec::new();
        for band in &self.bands {
            for (life, &odds) in (band.from..).zip(&band.odds) {
                let Some(confidence) = Confidence::of(odds) else {
                    continue;
                };
                let run = tiers.pop_if(|last| last.confidence == confidence && last.to + 1 == life);
                tiers.push(Tier {
                    confidence,
                    from: run.map_or(life, |run| run.from),
                    to: life,
                    band,
                    odds,
                });
            }
        }
        tiers
    }

    /// The certain kills with no item that hurts the caster, if such items reach further.
    #[doc(hidden)]
    pub fn harmless_tier(&self, data: &GameData) -> Option<Tier<'_>> {
        let hurts = |band: &&Band| band.hurts_its_user(data);
        if !hurts(&self.certain_bands().next_back()?) {
            return None;
        }
        let band = self.certain_bands().rfind(|band| !hurts(band))?;
        Some(Tier {
            confidence: Confidence::Certain,
            from: 1,
            to: band.to(),
            band,
            odds: Chance::CERTAIN,
        })
    }
}

#[cfg(test)]
mod tests {
    use leekodds_core::Budget;
    use leekodds_game::Scenario;

    use super::Confidence::*;
    use crate::{Options, kill_table};

    #[test]
    fn two_pistol_shots_have_five_tiers() {
        let scenario = Scenario::read(&serde_json::json!({
            "caster": {"tp": 7, "items": ["pistol"]}, "target": {"life": 1},
        }));
        let options = Options::default();
        let table = kill_table(
            &scenario.unwrap(),
            &options,
            Budget::millis(100),
            &mut |_| {},
        );
        let table = table.unwrap();
        let tiers = table.tiers().into_iter();
        // A shot is 15 to 20, each end with a chance of 0.1 and the rest with 0.2.
        assert_eq!(
            Vec::from_iter(tiers.map(|tier| (tier.confidence, tier.from, tier.to))),
            [
                (Certain, 1, 30),
                (AlmostSure, 31, 32),
                (Likely, 33, 35),
                (Unlikely, 36, 39),
                (LongShot, 40, 40)
            ]
        );
    }
}
