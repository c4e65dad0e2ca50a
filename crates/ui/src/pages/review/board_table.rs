//! All that the board shows, and each entity's state, as tables.

use leekodds_board::Cell;
use leekodds_game::{Effect, Stat};
use leekodds_replay::{Borne, Who};
use leptos::prelude::*;
use strum::VariantArray;

use super::fight::{Fight, Shown};
use super::layer::Layer;
use crate::platform::{label, words};
use crate::widgets::{Table, dynamic, texts};

pub(super) fn tables(fight: Fight) -> AnyView {
    dynamic(move || {
        fight
            .tell_turn(|shown| [entities(shown), marks(shown)])
            .into_iter()
            .flatten()
    })
}

fn entities(shown: &Shown<'_>) -> AnyView {
    let scene = &shown.turn.start;
    let effect = |borne: &Borne| match (&borne.item, borne.effect()) {
        (Some(item), _) => format!(
            "{} {}",
            item.name(words().code()),
            words().whole(borne.amount)
        ),
        (None, Effect::Unknown) => t!("unknown_item"),
        (None, effect) => format!(
            "{} {}",
            label("effect", effect),
            words().whole(borne.amount)
        ),
    };
    let line = |(who, cell): (Who, Cell)| {
        let stats = scene.stats(who);
        let waiting = shown.narrator.replay.items[who]
            .iter()
            .filter(|item| !scene.is_ready(who, item));
        texts([
            shown.narrator.name(who),
            cell.number().to_string(),
            words().whole(scene.conditions[who].life),
            words().whole(stats[Stat::Tp].into()),
            words().whole(stats[Stat::Mp].into()),
            Vec::from_iter(scene.borne_by(who).map(effect)).join(", "),
            words().combo(waiting.map(|item| &item.key), shown.narrator.data),
        ])
    };
    let [life, tp, mp] = ["life", "tp", "mp"].map(|term| words().term(term));
    let headings = vec![
        t!("entity"),
        t!("cell"),
        life,
        tp,
        mp,
        t!("borne_effects"),
        t!("cooling_down"),
    ];
    let rows = scene.standing().map(line).collect();
    view! { <Table label=t!("board") headings rows class="stacked wrapping" /> }.into_any()
}

fn marks(shown: &Shown<'_>) -> AnyView {
    let line = |&layer: &Layer| {
        let between = if layer.is_a_line() { " → " } else { ", " };
        let run = |run: &Vec<Cell>| {
            Vec::from_iter(run.iter().map(|cell| cell.number().to_string())).join(between)
        };
        let runs = Vec::from_iter(layer.cells(shown).iter().map(run));
        (!runs.is_empty())
            .then(|| texts([label("legend", layer), runs.join(&t!("list_separator"))]))
    };
    let rows = Layer::VARIANTS.iter().rev().filter_map(line).collect();
    view! { <Table label=t!("cells") headings=vec![t!("mark"), t!("cells")] rows class="prose" /> }
        .into_any()
}
