//! The best combo for every life of the target.

use leekodds_game::Scenario;
use leekodds_plot::{self as plot, Ink, Mark, shapes};
use leekodds_search::internal::{Confidence, Tier};
use leekodds_search::{Band, Goal, KillTable};
use leekodds_worker::jobs::View;
use leekodds_worker::tasks::{BestTask, TableTask};
use leptos::prelude::*;

use super::demands::{life_cost, life_warning, with_needs};
use crate::jobs::Live;
use crate::leek::{combo_link, explain, omissions, proof};
use crate::platform::{files, label, notices, words};
use crate::state::{copy, watch};
use crate::widgets::{
    Card, Cell, Chart, Column, Disclosure, Fading, JobStatus, Plot, Rows, Table, Tone, button,
    chance_axis, dynamic, paragraph, plotted, whole_axis,
};

/// From the greatest life that is killed for certain to the greatest that can be.
pub(super) fn doubtful_lives(kills: &KillTable) -> Option<(i64, i64)> {
    let certain = kills
        .bands
        .iter()
        .take_while(|band| band.odds[0].is_certain());
    Some((certain.last().map_or(1, Band::to), kills.bands.last()?.to()))
}

#[component]
pub(super) fn KillTableCard(live: Live<TableTask>) -> impl IntoView {
    let life = watch(|all| all.target.leek.life);
    let control = live.control;
    let with_table = move |show: fn(&KillTable, &BestTask) -> AnyView| {
        dynamic(move || live.map(|it| Some(show(it.output.as_ref().ok()?, &it.task.0))))
    };
    let count =
        Memo::new(move |_| live.map(|it| it.output.as_ref().map_or(0, |it| it.bands.len())));
    let claims = move || {
        live.map(|shown| {
            let data = &shown.task.0.scenario.data;
            let kills = match &shown.output {
                Ok(kills) => kills,
                Err(error) => return vec![paragraph("hint", explain(error, data))],
            };
            let mut claims = vec![paragraph(
                "hint",
                proof(control, &kills.proof, &kills.left_out, data),
            )];
            claims.extend(omissions(&kills.left_out, data));
            claims
        })
    };
    let export = move |act: fn(&KillTable, &Scenario)| {
        move || match live
            .get()
            .as_deref()
            .map(|it| (&it.output, &it.task.0.scenario))
        {
            Some((Ok(kills), scenario)) if !control.is_stale() => act(kills, scenario),
            _ => notices::confirm(t!("still_working")),
        }
    };
    let csv = export(|kills, _| files::download("leekodds-kill-table.csv", &kills.to_csv()));
    let code =
        export(|kills, scenario| copy(kills.to_leekscript(scenario), t!("leekscript_copied")));
    let plot = plotted(move || plot(live.get()?.output.as_ref().ok()?, life.get()));
    let status = view! { <JobStatus control can_cancel=true /> }.into_any();
    view! {
        <Card class="kill-table" title=t!("kill_table") tools=vec![status]>
            <Fading control>{with_table(tiers)}{dynamic(claims)}</Fading>
            <Chart name="kill-table" plot control />
            <div class="stack" hidden=move || count.get() == 0>
                <Disclosure class="more" title=move || t!("all_bands", count = count.get())>
                    <Fading control>{with_table(bands)}</Fading>
                </Disclosure>
                <div class="buttons">
                    {button("i-download", t!("download_csv"), csv)}
                    {button("i-copy", t!("copy_leekscript"), code)}
                </div>
            </div>
        </Card>
    }
}

fn counts_poison(task: &BestTask) -> bool {
    task.options.goal == Goal::KillNextTurn
}

fn link(band: &Band, task: &BestTask) -> AnyView {
    let view = if counts_poison(task) {
        View::NextTurn
    } else {
        View::Damage
    };
    let data = &task.scenario.data;
    let tiles = combo_link(&band.combo, data, view);
    with_needs(tiles, band.demands.as_ref(), data)
}

/// How far each degree of confidence reaches, and the combo that gets that far.
fn tiers(kills: &KillTable, task: &BestTask) -> AnyView {
    let mut above = None;
    let tier = |tier: Tier<'_>| {
        let is_as_above = above.replace(tier.band.combo.clone()).as_ref() == Some(&tier.band.combo);
        let combo = if is_as_above {
            paragraph("hint", t!("same_combo"))
        } else {
            link(tier.band, task)
        };
        let odds = match tier.confidence {
            Confidence::Certain => String::new(),
            _ => t!(
                "odds_at_life",
                odds = words().odds(tier.odds),
                life = tier.to
            ),
        };
        let cost = life_warning(tier.band.demands.as_ref().filter(|_| !is_as_above))
            .map(|text| view! { <small class="life-cost">{text}</small> });
        view! {
            <li data-tone=Tone::of(tier.odds).key()>
                <b class="badge">{label("kill_is", tier.confidence)}</b>" "
                <p><b>{t!("up_to_life", life = tier.to)}</b>" "<small>{odds}</small>{cost}</p>
                {combo}
            </li>
        }
        .into_any()
    };
    let moment =
        counts_poison(task).then(|| paragraph("hint", t!("kill_odds_by", moment = "next_turn")));
    let all = kills
        .harmless_tier(&task.scenario.data)
        .into_iter()
        .chain(kills.tiers());
    view! { {moment}<ul class="tiers">{Vec::from_iter(all.map(tier))}</ul> }.into_any()
}

fn bands(kills: &KillTable, task: &BestTask) -> AnyView {
    let line = |band: &Band| {
        let last = band.odds[band.odds.len() - 1];
        let odds = match words().odds(band.odds[0]) {
            _ if last.is_certain() => t!("certain"),
            same if same == words().odds(last) => same,
            most => t!("odds_from_to", most = most, least = words().odds(last)),
        };
        let lives = match band.from {
            1 => t!("up_to", life = band.to()),
            from => words().range(from, band.to()),
        };
        vec![
            lives.into_any(),
            link(band, task),
            odds.into_any(),
            words().whole(band.tp).into_any(),
            life_cost(band.demands.as_ref()),
        ]
    };
    let headings = vec![
        t!("target_life"),
        t!("combo"),
        t!("kill_odds"),
        words().term("tp"),
        t!("life_cost"),
    ];
    let rows = kills.bands.iter().map(line).collect();
    view! { <Table class="prose stacked" label=t!("kill_table") headings rows /> }.into_any()
}

fn plot(kills: &KillTable, life: i32) -> Option<Plot> {
    let last = kills.bands.last()?.to();
    let mut by_life = vec![None; last as usize + 1];
    for band in &kills.bands {
        for (slot, &odds) in by_life[band.from as usize..].iter_mut().zip(&band.odds) {
            *slot = Some((odds, band.tp));
        }
    }
    let points = shapes::line(
        1,
        by_life[1..]
            .iter()
            .map(|best| best.map_or(0.0, |(odds, _)| odds.value())),
    );
    let mut marks = vec![
        Mark::Area {
            points: points.clone(),
            floor: 0.0,
            ink: Ink::Pale(0),
        },
        Mark::Line {
            points,
            ink: Ink::Series(0),
        },
    ];
    marks.extend(kills.bands.iter().map(|band| Mark::Dot {
        at: (band.from as f64, band.odds[0].value()),
        ink: Ink::Series(0),
    }));
    marks.push(Mark::Rule {
        at: life.into(),
        label: t!("life_line", life = life),
    });
    let costs = by_life.clone();
    Some(Plot {
        title: t!("kill_table_chart"),
        chart: plot::Chart {
            x: whole_axis(1, last),
            y: chance_axis(1.0),
            marks,
            legend: Vec::new(),
        },
        x_name: t!("target_life"),
        rows: Rows::all(1, last),
        columns: vec![
            Column::new(t!("kill_odds"), move |life| {
                Some(Cell::Chance(by_life.get(life as usize).copied()??.0))
            }),
            Column::new(words().term("tp"), move |life| {
                Some(Cell::Whole(costs.get(life as usize).copied()??.1))
            }),
        ],
        curve: None,
    })
}
