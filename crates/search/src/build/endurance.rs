//! What a leek can survive, as an estimate.

use leekodds_core::Budget;
use leekodds_game::internal::Archetype;
use leekodds_game::planning::{Conduct, Plan};
use leekodds_game::{Attributes, Leek, Scenario, kit};
use serde::{Deserialize, Serialize};

use crate::combo::Scope;
use crate::plan::{Turns, strongest};
use crate::share::share;

/// The changes that are tried for each turn of the opponent's plan.
const TRIALS: usize = 1_000;

/// How a leek stands up to its opponent's strongest plan, with its own shield and heal chips.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Endurance {
    /// The life that it loses in a turn, on average over [`Self::TURNS`].
    pub loss_per_turn: f64,
    /// The turns that its life lasts at that rate, unless that is longer than any fight.
    pub turns: Option<f64>,
}

impl Endurance {
    /// The turns that the opponent's plan has.
    pub const TURNS: usize = 4;

    /// For the caster with each of two sets of totals. Both meet the same plans, so that a difference
    /// comes from the totals, and not from the luck of a search.
    pub(super) fn compared(
        totals: [&Attributes; 2],
        level: u32,
        leeks: &Scenario,
        budget: &mut Budget,
    ) -> Option<[Self; 2]> {
        let sieges = totals.map(|totals| siege(totals, level, leeks));
        let scope = Scope::of_plan(Self::TURNS).harmless();
        let mut plan = Turns::new();
        let mut damage = [0.0_f64; 2];
        for (side, trials) in [(0, TRIALS), (1, TRIALS), (0, TRIALS), (1, TRIALS), (0, 0)] {
            let search = |it: &mut Budget| strongest(&sieges[side], scope, &plan, trials, it);
            let attack = budget.lend(&share(budget, 3), search).ok()?;
            damage[side] = damage[side].max(attack.damage);
            plan = attack.turns;
        }
        Some([0, 1].map(|side| {
            let loss_per_turn = damage[side] / Self::TURNS as f64;
            let turns = f64::from(sieges[side].target.life) / loss_per_turn;
            Self {
                loss_per_turn,
                turns: (turns <= Scenario::MAX_ROUNDS as f64).then_some(turns),
            }
        }))
    }
}

/// The opponent as the caster, against a leek with these totals that only defends itself.
/// An opponent with no attack of its own gets those of its level.
fn siege(totals: &Attributes, level: u32, leeks: &Scenario) -> Scenario {
    let mut duel = leeks.mirrored();
    let data = &leeks.data;
    if duel.caster.tp.is_none() || !kit::items_of(&duel.caster.items, data).any(kit::attacks) {
        duel.caster = Archetype::Strength.specimen(level, data).leek;
    }
    duel.target.set_attributes(totals);
    // Heals count in full only where there is room for them.
    duel.target.max_life = Some(Leek::MAX_LIFE);
    let mut defence = Conduct::Defends.replies(&Plan::default(), Endurance::TURNS, &duel);
    for round in &mut defence {
        round
            .target
            .retain(|step| duel.target.items.contains(&step.item));
    }
    duel.turns = defence;
    duel
}
