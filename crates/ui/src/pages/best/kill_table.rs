//! The best combo for every life of the target.

use leekodds_plot::{Chart, Ink, Mark, shapes};
use leekodds_search::{Band, KillTable};
use leekodds_worker::jobs::TableJob;
use leptos::prelude::*;

use super::document;
use crate::files;
use crate::jobs::Live;
use crate::leek::combo_link;
use crate::pages::{explain, omissions, proof};
use crate::state::{Document, Workspace, read, watch, words};
use crate::widgets::{
    self, Cell, ChartOptions, Column, Plot, button, chance_axis, chart, fading, job_status,
    paragraph, row, table, whole_axis,
};

pub(super) fn card() -> AnyView {
    let live = Live::new(|| {
        read(|all| {
            // The table covers every life, so moving that slider must not start it again.
            let mut scenario = all.scenario.clone();
            scenario.target.life = 1;
            TableJob(document(&scenario, all))
        })
    });
    let life = watch(|all| all.scenario.target.life);
    let content = move || {
        let Some(latest) = live.latest.get() else {
            return Vec::new();
        };
        let kills = match &latest.output {
            Ok(kills) => kills,
            Err(error) => return vec![paragraph("hint", explain(error))],
        };
        let (for_csv, for_code) = (latest.clone(), latest.clone());
        let code = move || {
            Some(
                for_code
                    .output
                    .as_ref()
                    .ok()?
                    .to_leekscript(&Workspace::of_job(&for_code.job.0)?.scenario),
            )
        };
        let exports = vec![
            button("i-download", t!("download_csv"), move || {
                _ = for_csv
                    .output
                    .as_ref()
                    .map(|kills| files::download("leekodds-kill-table.csv", &kills.to_csv()));
            }),
            button("i-copy", t!("copy_leekscript"), move || {
                _ = code().map(|code| files::copy(code, t!("leekscript_copied")));
            }),
        ];
        vec![
            table(
                t!("kill_table"),
                vec![
                    t!("target_life"),
                    t!("kill_odds"),
                    t!("combo"),
                    words().term("tp"),
                ],
                kills.bands.iter().map(band).collect(),
            ),
            paragraph("hint", proof(live, &kills.proof, &kills.left_out)),
            row("remarks", omissions(&kills.left_out).collect()),
            row("buttons", exports),
        ]
    };
    let is_stale = move || live.latest_is_stale();
    let plot = move || plot(live.latest.get()?.output.as_ref().ok()?, life.get());
    widgets::card(
        "kill-table",
        t!("kill_table"),
        vec![job_status(live.control, true)],
        vec![
            chart("kill-table", plot, is_stale, ChartOptions::default()),
            fading(is_stale, content),
        ],
    )
}

fn band(band: &Band) -> Vec<AnyView> {
    let (first, last) = (band.odds[0], band.odds[band.odds.len() - 1]);
    let odds = match words().percent(first) {
        _ if last.is_certain() => t!("certain"),
        same if same == words().percent(last) => same,
        most => t!("odds_from_to", most = most, least = words().percent(last)),
    };
    let lives = if band.from == 1 {
        t!("up_to", life = band.to())
    } else {
        words().range(band.from, band.to())
    };
    vec![
        lives.into_any(),
        odds.into_any(),
        combo_link(&band.combo, |_| {}),
        words().whole(band.tp).into_any(),
    ]
}

fn plot(kills: &KillTable, life: i32) -> Option<Plot> {
    let last = kills.bands.last()?.to();
    let mut by_life = vec![None; last as usize + 1];
    for band in &kills.bands {
        by_life[band.from as usize..]
            .iter_mut()
            .zip(&band.odds)
            .for_each(|(slot, &odds)| *slot = Some((odds, band.tp)));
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
        chart: Chart {
            x: whole_axis(1, last),
            y: chance_axis(1.0),
            marks,
            legend: Vec::new(),
        },
        x_name: t!("target_life"),
        rows: (1, last, 1),
        columns: vec![
            Column::new(t!("kill_odds"), move |life| {
                Some(Cell::Chance(by_life.get(life as usize).copied()??.0))
            }),
            Column::new(words().term("tp"), move |life| {
                Some(Cell::Whole(costs.get(life as usize).copied()??.1))
            }),
        ],
    })
}
