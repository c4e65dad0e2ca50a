//! Single outcomes that show a combo to be too dangerous, for a thousandth of an evaluation.
//!
//! # Why it is sound
//!
//! Each is played by the rules with rolls that can happen. Finding none shows nothing.

use leekodds_game::Side::{Caster, Target};
use leekodds_game::Stat;
use leekodds_game::internal::{Playout, Roll};

use super::member::{Boost, Member};
use super::pool::Pool;

/// The halvings that look for the most damage which the target survives.
const HALVINGS: usize = 6;

/// The roll that tends to cost the caster most: high for a hit and for what feeds one.
pub(super) fn reckless_roll(member: &Member<'_>) -> Roll {
    let feeds_hits = [Stat::Strength, Stat::Power, Stat::Science]
        .into_iter()
        .any(|stat| member.has_boost(Boost::Raise(stat)));
    if feeds_hits || member.any(|landing| landing.hurts(Target) || landing.hurts(Caster)) {
        Roll::HIGHEST
    } else {
        Roll::LOWEST
    }
}

impl Pool<'_> {
    /// The start of a reckless outcome, if a combo can be too dangerous and such outcomes are real.
    pub(super) fn witness(&self) -> Option<Playout<'_>> {
        let is_useful = self.is_dangerous && self.least_life > 0 && !self.has_luck_rule();
        is_useful.then(|| Playout::new(self.stage()))
    }

    /// Plays one more use of it, and says whether the caster has too little life left.
    pub(super) fn falls(&self, playout: &mut Playout<'_>, position: u16) -> bool {
        playout.play(position.into(), self.entry(position).reckless_roll);
        playout.life(Caster) < self.least_life
    }

    /// Whether an outcome was found in which a combo leaves the caster too little life.
    pub(crate) fn is_seen_to_fall(&self, combo: &[u16]) -> bool {
        self.witness()
            .is_some_and(|start| self.falls_after(&start, combo))
    }

    /// The same for a turn that starts anywhere.
    pub(super) fn falls_after(&self, start: &Playout<'_>, combo: &[u16]) -> bool {
        // The first `luck` uses are reckless, and the others but the last do their least.
        let play = |luck: f64| {
            let mut playout = start.clone();
            let mut kills_early = false;
            for (index, &position) in combo.iter().enumerate() {
                kills_early |= playout.life(Target) == 0;
                let most = self.entry(position).reckless_roll.0;
                let share = if index + 1 == combo.len() {
                    1.0
                } else {
                    (luck - index as f64).clamp(0.0, 1.0)
                };
                playout.play(position.into(), Roll(most * share));
                if playout.life(Caster) < self.least_life {
                    return None;
                }
            }
            Some(kills_early)
        };
        // A target that dies early spares the caster the last hits, so the worst is just short of that.
        let mut luck = 0.0..combo.len() as f64;
        match play(luck.end) {
            None => return true,
            Some(false) => return false,
            Some(true) => {}
        }
        for _ in 0..HALVINGS {
            let middle = luck.start.midpoint(luck.end);
            match play(middle) {
                None => return true,
                Some(true) => luck.end = middle,
                Some(false) => luck.start = middle,
            }
        }
        false
    }
}
