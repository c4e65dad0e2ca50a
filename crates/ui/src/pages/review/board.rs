//! The board as the game lays it out, with what was done in a turn and what could have been.

use leekodds_board::Cell;
use leekodds_replay::{Kind, Who};
use leekodds_review::Move;
use leptos::prelude::*;
use strum::VariantArray;

use super::board_table;
use super::fight::{Fight, Shown};
use super::layer::{Layer, Runs};
use super::lives::series;
use super::stepper;
use crate::platform::label;
use crate::widgets::{Disclosure, dynamic, row};

/// Half a cell's width and height.
const HALF: [i32; 2] = [20, 12];
/// A name longer than this would hide its neighbours.
const LONGEST_NAME: usize = 14;

fn centre(cell: Cell) -> [i32; 2] {
    let [column, row] = cell.on_screen();
    [(column + 1) * HALF[0], (row + 1) * HALF[1]]
}

fn diamond(cell: Cell) -> String {
    let [x, y] = centre(cell);
    let [across, down] = HALF;
    format!(
        "M{} {y}l{across} -{down} {across} {down} -{across} {down}z",
        x - across
    )
}

fn line(cells: &[Cell]) -> String {
    let points = cells
        .iter()
        .map(|&cell| centre(cell))
        .map(|[x, y]| format!("{x} {y}"));
    format!("M{}", Vec::from_iter(points).join(" "))
}

fn outline(layer: Layer, runs: &Runs) -> String {
    if layer.is_a_line() {
        runs.iter().map(|run| line(run)).collect()
    } else {
        runs.iter().flatten().copied().map(diamond).collect()
    }
}

/// The way to the cell to fire from, leaps included.
fn route(shown: &Shown<'_>) -> Option<String> {
    let kill = shown.kill()?;
    let mut cells = vec![shown.turn.start_cell()?];
    for step in &kill.moves {
        if let Move::Walk(path) = step {
            cells.extend(path);
        }
    }
    cells.push(kill.cell);
    Some(line(&cells))
}

pub(super) fn card(fight: Fight) -> AnyView {
    let runs = move |layer: Layer| {
        fight
            .tell_turn(|shown| layer.cells(shown))
            .unwrap_or_default()
    };
    let layer = move |&layer: &Layer| {
        let class: &str = layer.into();
        view! { <path class=class d=move || outline(layer, &runs(layer))></path> }.into_any()
    };
    let layer_key = move |&layer: &Layer| key(layer.into(), move || !runs(layer).is_empty());
    let shows = move |test: fn(&Shown<'_>) -> bool| move || fight.tell_turn(test) == Some(true);
    let mut legend = Vec::from_iter(Layer::VARIANTS[1..].iter().map(layer_key));
    legend.push(key("ghost", shows(|it| ghost_cell(it).is_some())));
    legend.push(key("minor", shows(has_more_than_leeks)));
    let [width, height] = HALF.map(|half| (Cell::SPAN + 1) * half);
    let name = move || {
        fight.tell_turn(|it| {
            t!(
                "board_at",
                turn = it.turn.start.round,
                name = it.narrator.name(it.turn.actor)
            )
        })
    };
    view! {
        <section class="card board" aria-label=t!("board")>
            <div class="card-head"><h2>{move || stepper::title(fight)}</h2>{stepper::controls(fight)}</div>
            <svg viewBox=format!("0 -14 {width} {}", height + 14) role="img" aria-label=name>
                <path class="ground" d={String::from_iter(Cell::all().map(diamond))}></path>
                {Vec::from_iter(Layer::VARIANTS.iter().map(layer))}
                <path class="route" d=move || fight.tell_turn(route).flatten()></path>
                {dynamic(move || fight.tell_turn(tokens).unwrap_or_default())}
            </svg>
            {row("legend", legend)}
            <Disclosure class="" title=t!("board_table")>{board_table::tables(fight)}</Disclosure>
        </section>
    }
    .into_any()
}

/// An entry of the legend, for the turns whose board has its mark.
fn key(mark: &'static str, is_shown: impl Fn() -> bool + Send + Sync + 'static) -> AnyView {
    view! {
        <span class="legend-entry" hidden=move || !is_shown()>
            <span class=format!("key {mark}") aria-hidden="true"></span>{label("legend", mark)}
        </span>
    }
    .into_any()
}

/// Where the turn's entity ends, if it has moved.
fn ghost_cell(Shown { turn, .. }: &Shown<'_>) -> Option<Cell> {
    turn.end_cell
        .filter(|&cell| Some(cell) != turn.start_cell())
}

fn has_more_than_leeks(Shown { turn, .. }: &Shown<'_>) -> bool {
    let mut standing = turn.start.standing();
    standing.any(|(who, _)| turn.start.entities[who].kind != Kind::Leek)
}

/// Everyone as the turn starts, and a ghost where its entity ends.
fn tokens(shown: &Shown<'_>) -> Vec<AnyView> {
    let Shown { turn, narrator, .. } = shown;
    let token = |(who, cell): (Who, Cell), is_ghost: bool| {
        let entity = &turn.start.entities[who];
        let ink =
            series(narrator.replay, entity.team).map_or(String::new(), |it| format!("series-{it}"));
        let is_leek = entity.kind == Kind::Leek;
        let name = (is_leek && !is_ghost)
            .then(|| String::from_iter(entity.name.chars().take(LONGEST_NAME)));
        let [x, y] = centre(cell);
        // Two names side by side would run together, so the one who plays has its own below.
        let name_at = if who == turn.actor { 27 } else { -16 };
        view! {
            <g class=format!("token {ink}") class:ghost=is_ghost class:actor={who == turn.actor}
                transform=format!("translate({x} {y})")>
                <circle r={if is_leek { 10 } else { 7 }}></circle>
                <text y=name_at>{name}</text>
            </g>
        }
        .into_any()
    };
    let ghost = ghost_cell(shown).map(|cell| token((turn.actor, cell), true));
    ghost
        .into_iter()
        .chain(turn.start.standing().map(|it| token(it, false)))
        .collect()
}
