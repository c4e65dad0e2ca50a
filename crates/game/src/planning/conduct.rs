//! What the target does over the turns of a plan that is being searched for.

use strum::{IntoStaticStr, VariantArray};

use super::{Habit, Plan};
use crate::{Round, Scenario};

/// How the target answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Conduct {
    /// It does nothing.
    #[default]
    Idle,
    /// It keeps its shields up.
    Shields,
    /// It heals too.
    Defends,
    /// It plays the replies of a plan, over and over, as far as its cooldowns allow.
    Routine,
}

impl Conduct {
    /// So many rounds, with no step of the caster's. Only [`Self::Routine`] reads `routine`.
    pub fn replies(self, routine: &Plan, rounds: usize, leeks: &Scenario) -> Vec<Round> {
        let mut plan = Plan {
            turns: vec![Round::default(); rounds],
        };
        match self {
            Self::Idle => {}
            Self::Shields => plan.set_habit(Habit::Shields, true, leeks),
            Self::Defends => {
                plan.set_habit(Habit::Shields, true, leeks);
                plan.set_habit(Habit::Heals, true, leeks);
            }
            Self::Routine => {
                plan = routine.clone();
                plan.turns.iter_mut().for_each(|turn| turn.caster.clear());
                let written = plan.turns.clone();
                for turn in written.iter().cycle().take(rounds).skip(written.len()) {
                    plan.add_turn(turn.clone(), leeks);
                }
                plan.turns.truncate(rounds);
            }
        }
        plan.turns
    }
}
