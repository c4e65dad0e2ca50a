//! The hero, the requirements, and the cards to choose from.

use leekodds_input::fold;
use leekodds_paragon::Request;
use leekodds_worker::jobs::{Roster, SheetJob};
use leptos::prelude::*;

use super::request::{FLAGS, SHEETS, Setting};
use super::{DeckRequest, hero_name, request};
use crate::files;
use crate::jobs::Live;
use crate::state::{label, toggle, words};
use crate::widgets::{
    Field, button, card, checkbox, dynamic, fold_out, message, paragraph, row, search_box, select,
};

/// A request with other sheets, which takes effect once the worker has read them, and its file's name.
type Candidate = RwSignal<Option<(String, DeckRequest)>>;

pub(super) fn cards() -> Vec<AnyView> {
    let (candidate, refusal): (Candidate, _) = (RwSignal::new(None), RwSignal::new(None));
    let sheets = Live::new(move || {
        SheetJob(
            candidate
                .read()
                .as_ref()
                .map_or_else(
                    || request().read().sheets_json(),
                    |(_, request)| request.sheets_json(),
                )
                .to_string(),
        )
    });
    let roster = Memo::new(move |known: Option<&Roster>| {
        sheets
            .latest
            .get()
            .and_then(|latest| latest.output.clone().ok())
            .or(known.cloned())
            .unwrap_or_default()
    });
    Effect::new(move || {
        let Some(((name, tried), read)) = candidate
            .get()
            .zip(sheets.latest.get())
            .filter(|_| !sheets.latest_is_stale())
        else {
            return;
        };
        refusal.set(
            read.output
                .as_ref()
                .err()
                .map(|fault| words().at(&name, &words().fault(fault))),
        );
        _ = read
            .output
            .as_ref()
            .map(|roster| request().set(fitted(tried, roster)));
        candidate.set(None);
    });
    vec![
        card("hero", t!("deck"), Vec::new(), requirements(roster)),
        card(
            "sheets",
            t!("cards"),
            Vec::new(),
            vec![
                exclusions(roster),
                paragraph("hint", t!("sheets_help")),
                sheet_pickers(candidate, refusal),
                dynamic(move || refusal.get().map(message).into_iter().collect()),
            ],
        ),
    ]
}

/// Without the names that the sheets lack.
fn fitted(mut request: DeckRequest, roster: &Roster) -> DeckRequest {
    if roster
        .heroes
        .iter()
        .all(|(hero, _)| fold(hero) != fold(&request.settings.hero))
    {
        request.settings.hero = roster
            .heroes
            .first()
            .map(|(hero, _)| hero.clone())
            .unwrap_or_default();
    }
    request
        .settings
        .excluded
        .retain(|card| roster.heroes.iter().any(|(_, cards)| cards.contains(card)));
    request
}

fn requirements(roster: Memo<Roster>) -> Vec<AnyView> {
    let hero = move || {
        let heroes = roster
            .read()
            .heroes
            .iter()
            .map(|(hero, _)| (fold(hero), hero_name(hero)))
            .collect();
        let choose = move |folded| {
            _ = roster
                .read()
                .heroes
                .iter()
                .find(|(hero, _)| fold(hero) == folded)
                .map(|(hero, _)| request().write().settings.hero.clone_from(hero));
        };
        vec![select(
            t!("hero"),
            heroes,
            || fold(&request().read().settings.hero),
            choose,
        )]
    };
    let armor = Field::new(
        t!("enemy_armor"),
        || request().read().settings.enemy_armor,
        |armor| request().write().settings.enemy_armor = armor,
    );
    let lifesteal = Field::new(
        t!("paragon_lifesteal"),
        || request().read().settings.lifesteal.into(),
        |points| request().write().settings.lifesteal = points as i16,
    );
    let flag = |(name, place): Setting<bool>| {
        checkbox(
            label("flag", name),
            move || *place(&mut request().get().settings),
            move |is_on| *place(&mut request().write().settings) = is_on,
        )
    };
    let mut content = vec![
        dynamic(hero),
        armor
            .decimal()
            .limits(0, Request::MAX_ARMOR)
            .slider(0, 150, 0.5)
            .view(),
        lifesteal
            .limits(0, Request::MAX_LIFESTEAL)
            .slider(0, 20, 1.0)
            .view(),
    ];
    content.extend(FLAGS.map(flag));
    content.push(checkbox(
        t!("show_two_stage"),
        || request().read().two_stage,
        |is_on| request().write().two_stage = is_on,
    ));
    content
}

fn exclusions(roster: Memo<Roster>) -> AnyView {
    let playable = Memo::new(move |_| {
        let hero = fold(&request().read().settings.hero);
        roster
            .read()
            .heroes
            .iter()
            .find(|(name, _)| fold(name) == hero)
            .map(|(_, cards)| cards.clone())
            .unwrap_or_default()
    });
    let card = |name: String| {
        let (read, written) = (name.clone(), name.clone());
        checkbox(
            name,
            move || request().read().settings.excluded.contains(&read),
            move |is_out| {
                toggle(
                    &mut request().write().settings.excluded,
                    written.clone(),
                    is_out,
                );
            },
        )
    };
    let content = move || {
        let typed = RwSignal::new(String::new());
        vec![
            search_box(
                t!("search_cards"),
                move |text| typed.set(fold(&text)),
                || {},
            ),
            row(
                "options",
                vec![dynamic(move || {
                    playable
                        .get()
                        .into_iter()
                        .filter(|name| fold(name).contains(&*typed.read()))
                        .map(card)
                        .collect()
                })],
            ),
            row(
                "buttons",
                vec![button("", t!("allow_all_cards"), || {
                    request().write().settings.excluded.clear();
                })],
            ),
        ]
    };
    fold_out(
        "more",
        || {
            t!(
                "excluded_cards",
                count = request().read().settings.excluded.len()
            )
        },
        content,
    )
}

fn sheet_pickers(candidate: Candidate, refusal: RwSignal<Option<String>>) -> AnyView {
    let propose = move |name: String, change: &dyn Fn(&mut DeckRequest)| {
        let mut tried = request().get_untracked();
        change(&mut tried);
        candidate.try_set(Some((name, tried)));
    };
    let picker = |(sheet, place): Setting<Option<String>>| {
        files::picker(
            label("load", sheet),
            false,
            move |mut opened| match opened.pop() {
                Some((name, Ok(text))) => {
                    propose(name, &|request| {
                        *place(&mut request.settings) = Some(text.clone());
                    });
                }
                Some((name, Err(reason))) => _ = refusal.try_set(Some(words().at(&name, &reason))),
                None => {}
            },
        )
    };
    let has_own = Memo::new(|_| {
        let settings = &request().read().settings;
        settings.cards.is_some() || settings.heroes.is_some()
    });
    let reset = move || {
        has_own
            .get()
            .then(|| {
                button("", t!("built_in_sheets"), move || {
                    propose(String::new(), &|request| {
                        for (_, place) in SHEETS {
                            *place(&mut request.settings) = None;
                        }
                    });
                })
            })
            .into_iter()
            .collect()
    };
    row(
        "buttons",
        SHEETS
            .into_iter()
            .map(picker)
            .chain([dynamic(reset)])
            .collect(),
    )
}
