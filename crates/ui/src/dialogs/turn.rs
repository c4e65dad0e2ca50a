//! One turn's place in its plan.

use leekodds_game::Round;
use leptos::prelude::*;

use crate::leek::{describe_turn, remove_turns, repeat_turn};
use crate::state::{Dialog, edit, read};
use crate::widgets::{button, paragraph, row};

pub(super) fn content(round: usize) -> Vec<AnyView> {
    let (plan, data) = read(|all| (all.plan().clone(), all.data.clone()));
    let Some(turn) = plan.turns.get(round) else {
        return Vec::new();
    };
    let has_later = round + 1 < plan.turns.len();
    let action = |label: String, is_possible: bool, act: fn(usize)| {
        let press = move || {
            Dialog::close();
            act(round);
        };
        is_possible.then(|| button("", label, press))
    };
    let actions = [
        action(t!("repeat_turn"), plan.has_room(), repeat_turn),
        action(t!("insert_turn"), plan.has_room(), |round| {
            edit(|all| all.plan_mut().turns.insert(round, Round::default()));
        }),
        action(t!("move_earlier"), round > 0, |round| {
            edit(|all| all.plan_mut().turns.swap(round - 1, round));
        }),
        action(t!("move_later"), has_later, |round| {
            edit(|all| all.plan_mut().turns.swap(round, round + 1));
        }),
        action(t!("remove"), true, |round| remove_turns(round..=round)),
        action(t!("remove_later_turns"), has_later, |round| {
            remove_turns(round + 1..);
        }),
    ];
    vec![
        paragraph("hint", describe_turn(turn, &data)),
        row("buttons", actions.into_iter().flatten().collect()),
    ]
}
