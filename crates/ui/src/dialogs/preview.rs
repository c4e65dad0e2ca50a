//! A leek, before it is taken.

use leekodds_game::{GameData, Leek, Side, Stat};
use leptos::prelude::*;

use crate::leek::{combo_tiles, leek_name};
use crate::platform::words;
use crate::widgets::{button, paragraph, row};

/// Its name, its stats and its items.
pub(super) fn summary(leek: &Leek, data: &GameData) -> Vec<AnyView> {
    let stats = Stat::SETTABLE
        .iter()
        .map(|&stat| (stat.into(), leek.stats[stat]));
    let figures = [
        ("life", leek.life),
        ("tp", leek.tp.unwrap_or(0).cast_signed()),
    ];
    let figure = |(term, value): (&str, i32)| {
        view! { <span>{words().term(term)}" "<b>{words().whole(value.into())}</b>" "</span> }
            .into_any()
    };
    let figures = figures
        .into_iter()
        .chain(stats)
        .filter(|&(_, value)| value != 0);
    vec![
        paragraph("leek-name", leek_name(leek).unwrap_or_else(|| t!("a_leek"))),
        row("stats", figures.map(figure).collect()),
        combo_tiles(&leek.items, data),
    ]
}

/// A button for each side that it can take.
pub(super) fn sides(
    preferred: Option<Side>,
    take: impl Fn(Side) + Clone + Send + Sync + 'static,
) -> Vec<AnyView> {
    let choice = |side: Side| {
        let take = take.clone();
        let class = if Some(side) == preferred {
            "primary"
        } else {
            ""
        };
        button(class, t!("use_as", side = <&str>::from(side)), move || {
            take(side);
        })
    };
    Side::BOTH.map(choice).into()
}
