//! Giving a fight's leeks the items that they were not seen to use.

use leekodds_game::Leek;
use leekodds_replay::Kind;
use leptos::prelude::*;

use super::fight::Fight;
use crate::leek::leek_name;
use crate::state::{Dialog, app, library, read};
use crate::widgets::{Disclosure, dynamic, paragraph, select};

/// Some items, unless only those seen count, and whose they are.
type Choice = (Option<Vec<String>>, String);

pub(super) fn choices(fight: Fight) -> AnyView {
    let names = Memo::new(move |_| {
        let replay = fight.replay()?;
        let leeks = replay
            .end
            .entities
            .iter()
            .filter(|it| it.kind == Kind::Leek);
        Some(Vec::from_iter(leeks.map(|leek| leek.name.clone())))
    });
    let content = move || {
        // Leeks are saved and imported in dialogs.
        Dialog::current();
        let known = known_leeks();
        let choices = names
            .get()
            .into_iter()
            .flatten()
            .map(move |name| choice(name, known.clone()));
        [paragraph("hint", t!("kits_help"))]
            .into_iter()
            .chain(choices)
    };
    view! { <Disclosure class="" title=t!("items_counted")>{dynamic(content)}</Disclosure> }
        .into_any()
}

/// The user's leek on the other pages, and each that is saved.
fn known_leeks() -> Vec<Choice> {
    let of = |name: String, leek: &Leek| (Some(leek.items.clone()), t!("those_of", name = name));
    let saved = library::leeks().map(|(name, saved)| of(name, &saved.caster.leek));
    let own = read(|all| {
        of(
            leek_name(&all.caster.leek).unwrap_or_else(|| t!("your_leek")),
            &all.caster.leek,
        )
    });
    [(None, t!("only_those_seen")), own]
        .into_iter()
        .chain(saved)
        .collect()
}

fn choice(name: String, mut options: Vec<Choice>) -> AnyView {
    let label = t!("items_of", name = name.as_str());
    let chosen = {
        let name = name.clone();
        move || {
            app()
                .review
                .read()
                .kits
                .iter()
                .find(|kit| kit.name == name)
                .map(|kit| kit.items.clone())
        }
    };
    if options.iter().all(|(items, _)| *items != chosen()) {
        options.push((chosen(), t!("those_given")));
    }
    select(label, options, chosen, move |items| {
        app().review.write().equip(&name, items);
    })
}
