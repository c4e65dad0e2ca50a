//! What is done to a whole turn, from the page or from its dialog.

use leekodds_documents::toggle;
use leekodds_game::Scenario;

use super::describe::item_names;
use crate::platform::notices;
use crate::state::edit;

/// Plays a turn of the selected plan again after the last, and says what had to be left out.
pub(crate) fn repeat_turn(round: usize) {
    edit(|all| {
        let leeks = all.scenario();
        let plan = all.plan_mut();
        let Some(turn) = plan.turns.get(round).filter(|_| plan.has_room()) else {
            return notices::confirm(t!("plan_full", limit = Scenario::MAX_ROUNDS));
        };
        let mut keys = Vec::new();
        for step in plan.add_turn(turn.clone(), &leeks) {
            toggle(&mut keys, step.item, true);
        }
        if !keys.is_empty() {
            let items = item_names(&keys, &leeks.data);
            notices::confirm(t!(
                "left_out_of_turn",
                turn = plan.turns.len(),
                items = items
            ));
        }
    });
}

/// Takes some turns out of the selected plan, which always keeps one.
pub(crate) fn remove_turns(rounds: impl std::ops::RangeBounds<usize>) {
    edit(|all| {
        let turns = &mut all.plan_mut().turns;
        let mut positions = 0..;
        turns.retain(|_| positions.next().is_none_or(|it| !rounds.contains(&it)));
        if turns.is_empty() {
            turns.push(Default::default());
        }
    });
}
