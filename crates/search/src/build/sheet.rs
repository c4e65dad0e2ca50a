//! The leek as it is, its opponent, and what a build must keep of it.

use leekodds_game::internal::Archetype;
use leekodds_game::planning::Habit;
use leekodds_game::{Attribute, Attributes, Leek, Scenario, Stat};

use super::options::BuildOptions;
use crate::combo::{Pool, Scope};
use crate::{Goal, Options};

/// What a leek that states no MP is taken to need.
const USUAL_MP: i32 = 4;

impl BuildOptions {
    /// A leek's totals. Those that no fight reads come from `sheet`, or else are the level's base.
    #[doc(hidden)]
    pub fn totals_of(&self, leek: &Leek) -> Attributes {
        Attributes::from_fn(|attribute| {
            let stated = self.sheet.iter().find(|(it, _)| *it == attribute);
            match (attribute, attribute.stat()) {
                (_, Some(stat)) => leek.stats[stat],
                (Attribute::Life, _) => leek.full_life(),
                (Attribute::Tp, _) => leek.tp.map_or(attribute.base(1), u32::cast_signed),
                _ => stated.map_or(attribute.base(self.level), |&(_, total)| total),
            }
        })
    }

    /// The two leeks that builds are compared between.
    #[doc(hidden)]
    pub fn leeks(&self, scenario: &Scenario) -> Scenario {
        let mut leeks = scenario.clone();
        leeks.turns.clear();
        if self.usual_target {
            leeks.target = Archetype::Strength.specimen(self.level, &leeks.data).leek;
            let chips = Habit::Shields.chips(&leeks);
            let mut target = leeks.target.clone();
            // A shield is up for about two turns in three, and seldom are all at once.
            target.shield_with(chips.into_iter().take(2));
            leeks.target = target;
        }
        leeks
    }

    /// The floors that `keep` adds to those stated: all that the leek has and the goal does not value.
    #[doc(hidden)]
    pub fn kept_floors(&self, scenario: &Scenario) -> Vec<(Attribute, i32)> {
        if !self.keep {
            return Vec::new();
        }
        let is_unstated = |attribute: &Attribute| self.floors.iter().all(|(it, _)| it != attribute);
        let leek = &scenario.caster;
        // A leek of a lower level could not keep what this one has.
        if self.level < leek.level.unwrap_or(Leek::MAX_LEVEL) {
            let usual = [
                (Attribute::Life, Leek::typical(self.level).life),
                (Attribute::Mp, USUAL_MP.min(3 + self.level as i32 / 10)),
            ];
            return usual
                .into_iter()
                .filter(|(it, _)| is_unstated(it))
                .collect();
        }
        let mut totals = self.totals_of(leek);
        if self.sheet.is_empty() && leek.level.is_none() {
            totals[Attribute::Mp] = USUAL_MP;
        }
        let valued = self.valued_stats(scenario);
        let is_kept = |attribute: &Attribute| {
            *attribute != Attribute::Tp
                && totals[*attribute] > attribute.base(self.level)
                && attribute.stat().is_none_or(|stat| !valued.contains(&stat))
        };
        let kept = Attribute::ALL
            .iter()
            .copied()
            .filter(is_unstated)
            .filter(is_kept);
        kept.map(|attribute| (attribute, totals[attribute]))
            .collect()
    }

    /// The stats that the damage of the leek's own items grows with.
    pub(super) fn valued_stats(&self, scenario: &Scenario) -> Vec<Stat> {
        let mut leeks = Scenario::default();
        leeks.data.clone_from(&scenario.data);
        leeks.caster.items.clone_from(&scenario.caster.items);
        leeks.caster.tp = Some(30);
        let goal = if self.turns.is_some() {
            Goal::KillNextTurn
        } else {
            Goal::Mean
        };
        let scope = Scope::default().harmless();
        let pool = Pool::new(&leeks, &Options::default().aiming_at(goal), scope);
        let is_valued = |stat: &Stat| pool.as_ref().is_ok_and(|pool| pool.depends_on(Some(*stat)));
        Stat::SETTABLE.iter().copied().filter(is_valued).collect()
    }
}
