//! What the target does over the rounds of a plan, as far as the bounds need to know.

use leekodds_game::Side::{Caster, Target};
use leekodds_game::internal::{Outlook, Stage};
use leekodds_game::{Aimed, Scenario, Stat, Step};

use super::member::{Landing, landings};

#[derive(Default)]
pub(super) struct Opposition {
    /// Each line of each reply. Its `to` is as the caster sees it.
    pub(super) landings: Vec<Landing>,
    /// The greatest that its replies can make these, against an idle caster.
    pub(super) relative_shield: i64,
    pub(super) damage_return: i64,
    /// Whether that caster may die.
    pub(super) may_kill: bool,
}

impl Opposition {
    pub(super) fn new(scenario: &Scenario, rounds: usize) -> Self {
        let mut opposition = Self::default();
        let replies = scenario.turns.iter().take(rounds);
        let aim = |step: &Step| Aimed::of(step, &scenario.data);
        for step in replies.flat_map(|round| &round.target).filter_map(aim) {
            for mut landing in landings(&step) {
                landing.to = landing.to.other();
                opposition.landings.push(landing);
            }
        }
        let Ok(stage) = Stage::new(&scenario.caster, &[], scenario) else {
            return opposition;
        };
        let mut outlook = Outlook::new(&stage);
        for round in 0..rounds {
            if round > 0 {
                outlook.start_turn();
            }
            outlook.end_round();
            let most = |stat| outlook.stat(Target, stat).max;
            opposition.relative_shield = opposition.relative_shield.max(most(Stat::RelativeShield));
            opposition.damage_return = opposition.damage_return.max(most(Stat::DamageReturn));
        }
        opposition.may_kill = outlook.least_life() == 0;
        opposition
    }

    pub(super) fn touches_caster(&self) -> bool {
        self.landings.iter().any(|landing| landing.to == Caster)
    }
}
