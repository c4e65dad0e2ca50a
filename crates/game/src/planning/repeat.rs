//! A further turn, with only what the game would allow on it.

use super::Plan;
use crate::rules::Resources;
use crate::{GameData, Remark, Review, Round, Scenario, Side, Step, Topic};

impl Plan {
    /// Adds a turn, if there is room, on which each leek plays the `wanted` steps that its
    /// cooldowns and TP allow, and the target keeps its habits. Gives the steps left out.
    pub fn add_turn(&mut self, mut wanted: Round, leeks: &Scenario) -> Vec<Step> {
        if !self.has_room() {
            return Vec::new();
        }
        let habits = self.habits(leeks);
        for habit in &habits {
            habit.remove_from(std::slice::from_mut(&mut wanted), leeks);
        }
        let round = self.turns.len();
        self.turns.push(wanted);
        let mut left_out = Vec::new();
        // One at a time, since a step that goes leaves its TP to the next.
        while let Some((side, step)) = self.first_refusal(round, leeks) {
            left_out.push(self.turns[round].steps_mut(side).remove(step));
        }
        for habit in habits {
            habit.keep_up(self, round, leeks);
        }
        left_out
    }

    /// An item that the leek cannot equip at all is the user's own choice, and stays.
    fn first_refusal(&self, round: usize, leeks: &Scenario) -> Option<(Side, usize)> {
        let is_refusal = |remark: &&Remark| {
            let lacks_means = matches!(
                remark.topic,
                Topic::NotEnoughTp { .. }
                    | Topic::MayLackTp { .. }
                    | Topic::TooManyUses { .. }
                    | Topic::OnCooldown
            );
            lacks_means && remark.round == Some(round)
        };
        let review = Review::new(&self.as_duel(leeks)).ok()?;
        let remark = review.remarks.iter().find(is_refusal)?;
        Some((remark.by, remark.step?))
    }

    /// What a leek has left as its turn of some round starts.
    pub(super) fn resources_at<'a>(
        &self,
        round: usize,
        side: Side,
        leeks: &'a Scenario,
    ) -> Resources<'a> {
        let mut resources = Resources::new(leeks.leek(side));
        for turn in &self.turns[..round] {
            pay_for(turn.steps(side), &mut resources, &leeks.data);
            resources.start_turn();
        }
        resources
    }
}

/// Starts the cooldowns of some steps, legal or not.
pub(super) fn pay_for<'a>(steps: &[Step], resources: &mut Resources<'a>, data: &'a GameData) {
    for item in steps.iter().filter_map(|step| data.item(&step.item)) {
        _ = resources.try_use(item, 0);
    }
}
