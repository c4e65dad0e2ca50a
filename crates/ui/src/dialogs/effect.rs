//! What one use of an item has left on a leek.

use std::ops::Range;

use leekodds_game::planning::effects_of;
use leekodds_game::{Effect, Item, Leek, Ongoing, Scenario, Side};
use leptos::prelude::*;

use crate::leek::{effect_uses, tile};
use crate::platform::{label, words};
use crate::state::{Dialog, edit, read};
use crate::widgets::{Field, button, paragraph, row, select};

/// Some effects of a leek that follow one another.
#[derive(Clone, Copy)]
struct Edited {
    side: Side,
    first: usize,
    count: usize,
}

impl Edited {
    fn positions(self) -> Range<usize> {
        self.first..self.first + self.count
    }

    fn get(self) -> Option<Ongoing> {
        read(|all| all.profile(self.side).leek.effects.get(self.first).cloned())
    }

    fn change(self, change: impl Fn(&mut Ongoing)) {
        edit(|all| {
            let effects = &mut all.profile_mut(self.side).0.leek.effects;
            let run = effects.get_mut(self.positions()).unwrap_or_default();
            run.iter_mut().for_each(change);
        });
    }
}

pub(super) fn content(side: Side, first: usize) -> Vec<AnyView> {
    let leeks = read(|all| all.scenario());
    let uses = effect_uses(&leeks.leek(side).effects);
    let Some(&(_, run)) = uses.iter().find(|(position, _)| *position == first) else {
        return Vec::new();
    };
    let Some(item) = leeks.data.item(&run[0].item) else {
        return Vec::new();
    };
    let count = run.len();
    let edited = Edited { side, first, count };
    let mut content = vec![row(
        "subject",
        vec![
            tile(item, 1),
            paragraph("hint", t!("effects_on", side = <&str>::from(side))),
        ],
    )];
    for (first, ongoing) in edited.positions().zip(run) {
        // A state's amount is its number.
        if ongoing.effect != Effect::State {
            let count = 1;
            content.push(amount(Edited { side, first, count }, ongoing.effect));
            content.extend(usual_amounts(ongoing, side, item, &leeks));
        }
    }
    content.push(turns(edited));
    content.push(select(
        t!("cast_by"),
        vec![(Side::Caster, t!("you")), (Side::Target, t!("target"))],
        move || edited.get().map_or(side, |it| it.by),
        move |by| edited.change(|it| it.by = by),
    ));
    content.push(paragraph("hint", t!("turns_left_help")));
    let remove = move || {
        edit(|all| all.profile_mut(side).0.lift(edited.positions()));
        Dialog::close();
    };
    let buttons = vec![
        button("", t!("remove"), remove),
        button("primary", t!("done"), Dialog::close),
    ];
    content.push(row("dialog-foot", buttons));
    content
}

fn amount(edited: Edited, effect: Effect) -> AnyView {
    let get = move || edited.get().map_or(0.0, |it| it.amount.into());
    let set = move |amount: f64| edited.change(|it| it.amount = amount as i32);
    Field::new(label("effect", effect), get, set)
        .limits(1, Leek::MAX_LIFE)
        .view()
}

/// What the item gives from its caster's stats as they are now.
fn usual_amounts(ongoing: &Ongoing, side: Side, item: &Item, leeks: &Scenario) -> Option<AnyView> {
    let mut valued = effects_of(item, side, leeks).into_iter();
    let usual = valued.find(|it| it.ongoing.effect == ongoing.effect)?;
    let text = t!(
        "usual_amounts",
        side = <&str>::from(usual.ongoing.by),
        usual = usual.ongoing.amount,
        range = words().range(usual.range.min, usual.range.max)
    );
    Some(paragraph("hint", text))
}

/// An empty field is an effect that never ends.
fn turns(edited: Edited) -> AnyView {
    let get = move || {
        Some(edited.get()?.turns)
            .filter(|&it| it > 0)
            .map(f64::from)
    };
    let set = move |turns: Option<f64>| {
        edited.change(|it| it.turns = turns.map_or(-1, |turns| turns as i16));
    };
    Field::optional(t!("turns_left"), Some(t!("for_ever")), get, set)
        .limits(1, Scenario::MAX_ROUNDS as u32)
        .view()
}
