//! Each side's life over the fight, with the key moments marked.

use leekodds_plot::{self as plot, Axis, Ink, Mark};
use leekodds_replay::Replay;
use leekodds_review::{Happening, Moment};
use leekodds_words::internal::Narrator;
use leptos::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::fight::Fight;
use crate::jobs::Shared;
use crate::platform::words;
use crate::widgets::{Cell, Chart, Column, Plot, Rows, plotted};

/// With more moments than this, only the missed kills are marked.
const MOST_DOTS: usize = 16;
/// Charts have this many inks, so a battle royale shares them out.
const INKS: usize = 4;

/// The position of a team's ink.
pub(super) fn series(replay: &Replay, team: u32) -> Option<usize> {
    replay
        .teams()
        .iter()
        .position(|&it| it == team)
        .map(|index| index % INKS)
}

pub(super) fn card(fight: Fight) -> AnyView {
    let cursor = RwSignal::new(None);
    let plot = plotted(move || fight.tell(|narrator| plot(narrator, fight.selected())));
    let select = move || {
        let nearest = |(x, replay): (f64, Shared<Replay>)| {
            let times = times(&replay);
            let distance = |turn: usize| (times[turn] - x).abs();
            (0..replay.turns.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        if let Some(turn) = cursor
            .get_untracked()
            .zip(untrack(|| fight.replay()))
            .and_then(nearest)
        {
            fight.select(turn);
        }
    };
    let is_on_the_drawing = |event: &Event| {
        matches!(
            event_target::<Element>(event).closest(".canvas"),
            Ok(Some(_))
        )
    };
    let click = move |event: MouseEvent| {
        if is_on_the_drawing(&event) {
            select();
        }
    };
    let key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && is_on_the_drawing(&event) {
            select();
        }
    };
    view! {
        <div class="card charts" on:click=click on:keydown=key>
            <Chart name="fight" plot control=fight.live.control.never_stale() cursor />
        </div>
    }
    .into_any()
}

/// Where each turn starts on the axis, and then the fight's end: a round is shared among its turns.
fn times(replay: &Replay) -> Vec<f64> {
    let mut times = Vec::new();
    for round in replay.turns.chunk_by(|a, b| a.start.round == b.start.round) {
        let start = f64::from(round[0].start.round);
        times.extend((0..round.len()).map(|turn| start + turn as f64 / round.len() as f64));
    }
    times.push(f64::from(replay.end.round) + 1.0);
    times
}

fn plot(narrator: Narrator<'_>, selected: usize) -> Plot {
    let replay = narrator.replay;
    let times = times(replay);
    let lives = |team| {
        let scenes = replay
            .turns
            .iter()
            .map(|turn| &turn.start)
            .chain([&replay.end]);
        Vec::from_iter(scenes.map(|scene| scene.life_of_leeks(team)))
    };
    let mut chart = plot::Chart::default();
    let mut columns = Vec::new();
    let mut top = 1;
    for (index, team) in replay.teams().into_iter().enumerate() {
        let ink = Ink::Series(index % INKS);
        let lives = lives(team);
        top = lives.iter().copied().fold(top, i64::max);
        let points = times
            .iter()
            .zip(&lives)
            .map(|(&time, &life)| (time, life as f64));
        chart.marks.push(Mark::Line {
            points: points.collect(),
            ink,
        });
        chart.legend.push((ink, narrator.team(team)));
        let times = times.clone();
        columns.push(Column::new(
            t!("life_of", name = narrator.team(team)),
            move |round| {
                let first = times.iter().position(|&time| time >= round as f64)?;
                Some(Cell::Whole(lives[first]))
            },
        ));
    }
    let moments = Moment::all(replay, narrator.verdicts);
    let is_crowded = moments.len() > MOST_DOTS;
    for Moment { turn, happening } in moments {
        if happening == Happening::Missed
            || !is_crowded && !matches!(happening, Happening::Death(_))
        {
            let it = &replay.turns[turn];
            let life = it.start.life_of_leeks(it.start.entities[it.actor].team);
            chart.marks.push(Mark::Dot {
                at: (times[turn], life as f64),
                ink: Ink::Neutral,
            });
        }
    }
    if let Some(turn) = replay.turns.get(selected) {
        let label = t!("turn_number", turn = turn.start.round);
        chart.marks.push(Mark::Rule {
            at: times[selected],
            label,
        });
    }

    let [first, last] = [times[0], times[times.len() - 1]];
    chart.x = Axis::exactly(first, last, 12, |round| words().exact(round)).whole_from(1.0);
    // The end is no turn of its own.
    chart.x.ticks.retain(|&(round, _)| round < last);
    chart.y = Axis::exactly(0.0, 1.06 * top as f64, 4, |life| words().exact(life)).whole_from(0.0);
    Plot {
        title: t!("life_over_fight"),
        chart,
        x_name: t!("start_of_turn"),
        rows: Rows::all(first as i64, last as i64),
        columns,
        curve: None,
    }
}
