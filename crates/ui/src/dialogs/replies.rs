//! The shortcuts that write the target's replies.

use leekodds_game::planning::Habit;
use leptos::prelude::*;
use strum::VariantArray;

use crate::leek::combo_tiles;
use crate::platform::label;
use crate::state::{Dialog, edit, read, watch};
use crate::widgets::{button, checkbox, row, select};

pub(super) fn content() -> AnyView {
    let leeks = read(|all| all.scenario());
    let followed = watch(|all| all.plan().habits(&all.scenario()));
    let choice = |&habit: &Habit| {
        let get = move || followed.read().contains(&habit);
        let set = move |is_followed| {
            edit(|all| all.change_replies(|plan, leeks| plan.set_habit(habit, is_followed, leeks)));
        };
        let chips = habit.chips(&leeks);
        let keys = Vec::from_iter(chips.iter().map(|chip| chip.key.clone()));
        let content = vec![
            checkbox(label("habit", habit), get, set),
            combo_tiles(&keys, &leeks.data),
        ];
        (!keys.is_empty()).then(|| row("habit", content))
    };
    let clear = || {
        edit(|all| all.change_replies(|plan, _| plan.clear_replies()));
    };
    view! {
        <p class="hint">{t!("replies_help")}</p>
        {Vec::from_iter(Habit::VARIANTS.iter().filter_map(choice))}
        {antidote()}
        <div class="dialog-foot">
            {button("", t!("clear_replies"), clear)}
            {button("primary", t!("done"), Dialog::close)}
        </div>
    }
    .into_any()
}

fn antidote() -> AnyView {
    let mut options = vec![(None, t!("never"))];
    for round in 0..read(|all| all.plan().turns.len()) {
        options.push((Some(round), t!("on_turn", turn = round + 1)));
    }
    let get = || read(|all| all.plan().antidote_round(&all.scenario()));
    let set = |round| {
        edit(|all| all.change_replies(|plan, leeks| plan.set_antidote_round(round, leeks)));
    };
    select(t!("uses_antidote"), options, get, set)
}
