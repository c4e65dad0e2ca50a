//! The lives from which each of two leeks kills the other in one turn, with its own items.
//!
//! A turn runs to the victim's first tick of poison, which comes before it can act.

use leekodds_core::Budget;
use leekodds_game::planning::{Habit, effects_of};
use leekodds_game::{Scenario, Side};
use serde::{Deserialize, Serialize};

use crate::{Band, Goal, KillTable, Options, kill_table};

/// How two leeks stand. A leek with nothing to attack with has no reach and is no threat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standoff {
    /// The greatest life that the caster is certain to kill, with no item that hurts it.
    pub reach: Option<i64>,
    /// The same with such items, if they reach further, and the life that this costs.
    pub costly_reach: Option<(i64, i64)>,
    /// The greatest life of the caster's that the target has a chance to kill.
    pub threat: Option<i64>,
    /// The same with the caster's shield chips up, if they lower it, and their keys.
    pub shielded_threat: Option<(i64, Vec<String>)>,
    /// Whether every search was complete. A reach may otherwise be further, and a threat greater.
    pub is_proven: bool,
}

impl Standoff {
    /// The caster keeps to the limits of `options`. The target has none, and may trade its life.
    pub fn new(scenario: &Scenario, options: &Options, mut budget: Budget) -> Self {
        let mut is_proven = true;
        let mut table = |leeks: &Scenario, options: &Options, parts| {
            let options = options.aiming_at(Goal::KillNextTurn);
            let table = kill_table(leeks, &options, budget.part(1, parts), &mut |_| {});
            is_proven &= table.as_ref().map_or(true, |table| table.proven);
            table.unwrap_or_default()
        };
        let sparing = Options {
            spare_life: true,
            ..*options
        };
        let own = table(scenario, &sparing, 3);
        let reckless = Options {
            allow_death: true,
            ..Options::default()
        };
        let threat = |table: KillTable| table.bands.last().map(Band::to);
        let bare = threat(table(&scenario.mirrored(), &reckless, 2));
        let shielded = bare.and(with_shields_up(scenario)).map(|(leeks, keys)| {
            let life = threat(table(&leeks.mirrored(), &reckless, 1));
            (life.unwrap_or(0), keys)
        });

        let hurts = |band: &Band| band.hurts_its_user(&scenario.data);
        let cost = |band: &Band| band.demands.as_ref().map_or(0, |demands| demands.life);
        Self {
            reach: own.certain_bands().rfind(|band| !hurts(band)).map(Band::to),
            costly_reach: (own.certain_bands().next_back().filter(|band| hurts(band)))
                .map(|band| (band.to(), cost(band))),
            threat: bare,
            shielded_threat: shielded.filter(|&(life, _)| Some(life) < bare),
            is_proven,
        }
    }
}

/// The leeks once the caster has used each shield chip that it carries and can pay for.
fn with_shields_up(scenario: &Scenario) -> Option<(Scenario, Vec<String>)> {
    let mirrored = scenario.mirrored();
    let mut leeks = scenario.clone();
    let mut keys = Vec::new();
    let mut tp = scenario.caster.tp.unwrap_or(u32::MAX);
    for chip in Habit::Shields.chips(&mirrored) {
        let caster = &scenario.caster;
        let is_ready = caster.items.contains(&chip.key)
            && !caster.on_cooldown.contains(&chip.key)
            && caster.effects.iter().all(|effect| effect.item != chip.key);
        if is_ready && chip.cost <= tp {
            tp -= chip.cost;
            // At its lowest roll, since the claim is of safety.
            for mut effect in effects_of(chip, Side::Caster, scenario) {
                effect.ongoing.amount = effect.range.min as i32;
                leeks.caster.effects.push(effect.ongoing);
            }
            keys.push(chip.key.clone());
        }
    }
    (!keys.is_empty()).then_some((leeks, keys))
}
