//! Steps, turns and plans in words.

use leekodds_game::planning::Plan;
use leekodds_game::{GameData, Item, Round, Side, Step};

use crate::platform::words;

/// Whom a step is aimed at, as the user sees it. `on` is relative to the leek that plays.
pub(crate) fn aim_name(on: Side, by: Side) -> String {
    match (by, on) {
        (Side::Caster, Side::Caster) => t!("aim_self"),
        (Side::Caster, Side::Target) => t!("aim_target"),
        (Side::Target, Side::Caster) => t!("aim_itself"),
        (Side::Target, Side::Target) => t!("aim_you"),
    }
}

/// A step's aim and offset, if they are not its item's own.
pub(crate) fn aim(step: &Step, item: &Item, by: Side) -> Option<String> {
    let side = step.on.filter(|&on| on != item.default_aim());
    let offset = step.offset.filter(|&cells| cells != item.default_offset());
    let side = side.map(|on| aim_name(on, by));
    let offset = offset.map(|cells| t!("offset_cells", cells = cells));
    let splash = step.own_offset.map(|_| t!("hits_its_user"));
    side.into_iter()
        .chain(offset)
        .chain(splash)
        .reduce(|side, offset| format!("{side}, {offset}"))
}

fn names(steps: &[Step], data: &GameData) -> String {
    words().combo(steps.iter().map(|step| &step.item), data)
}

/// Such as "Arsenic, Toxin (it plays Antidote)".
pub(crate) fn describe_turn(turn: &Round, data: &GameData) -> String {
    let own = match &turn.caster[..] {
        [] => t!("nothing"),
        steps => names(steps, data),
    };
    match &turn.target[..] {
        [] => own,
        replies => t!("with_replies", own = own, replies = names(replies, data)),
    }
}

/// A combo, or every turn of a duel.
pub(crate) fn describe_plan(plan: &Plan, data: &GameData) -> String {
    if !plan.is_duel() {
        return names(plan.opening(), data);
    }
    let line = |(turn, round): (usize, &Round)| {
        words().at(&t!("turn_number", turn = turn), &describe_turn(round, data))
    };
    Vec::from_iter((1..).zip(&plan.turns).map(line)).join(&t!("list_separator"))
}

/// A combo, or a duel by its opening and its length.
pub(crate) fn summarise_plan(plan: &Plan, data: &GameData) -> String {
    let opening = names(plan.opening(), data);
    match plan.turns.len() {
        1 => opening,
        turns if opening.is_empty() => t!("count_of_turns", turns = turns),
        turns => format!("{opening}… ({})", t!("count_of_turns", turns = turns)),
    }
}
