//! Sample draws, dry streaks, a server's cap, and the table of PRD constants.

use leekodds_input::Node;
use leekodds_luck::{Generator, Question, Rule, prd};
use leptos::prelude::*;
use strum::VariantArray;

use super::sheet::{change, sheet};
use super::{Latest, charts};
use crate::files;
use crate::state::{labelled, words};
use crate::widgets::{
    Field, button, card, disclosure, dynamic, fold_out, paragraph, row, select, series_name,
    text_table,
};

const SAMPLE_DRAWS: usize = 200;

pub(super) fn samples() -> AnyView {
    let strips = Memo::new(|_| {
        let sheet = sheet().read();
        let rules = sheet
            .rules
            .iter()
            .filter_map(|rule| Rule::read(Node::root(rule)).ok());
        rules
            .map(|rule| {
                rule.machine(0.0)
                    .sample(sheet.generator, sheet.seed)
                    .take(SAMPLE_DRAWS)
                    .collect()
            })
            .collect::<Vec<Vec<u8>>>()
    });
    let set_seed = |seed: f64| _ = change(|sheet| sheet.seed = seed as u32);
    let controls = vec![
        Field::new(t!("seed"), || sheet().read().seed.into(), set_seed)
            .limits(0, u32::MAX)
            .view(),
        select(
            t!("generator"),
            labelled("generator", Generator::VARIANTS),
            || sheet().read().generator,
            |generator| _ = change(|sheet| sheet.generator = generator),
        ),
    ];
    let another = button("quiet", t!("another_sample"), || {
        _ = change(|sheet| sheet.seed = sheet.seed.wrapping_add(1));
    });
    let content = vec![
        paragraph("hint", t!("sample_help", draws = SAMPLE_DRAWS)),
        dynamic(move || strips.read().iter().enumerate().map(strip).collect()),
        row("form", controls),
    ];
    card("samples", t!("sample"), vec![another], content)
}

/// One path for all the marks keeps a slider's frame short.
fn strip((index, draws): (usize, &Vec<u8>)) -> AnyView {
    let hits: Vec<usize> = (0..draws.len()).filter(|&draw| draws[draw] > 0).collect();
    let path: String = hits
        .iter()
        .map(|draw| format!("M{draw} 0h.8v1h-.8z"))
        .collect();
    let list = hits
        .iter()
        .map(|draw| (draw + 1).to_string())
        .collect::<Vec<_>>()
        .join(", ");
    view! {
        <div class=format!("strip series-{index}")>
            <b>{series_name(index)}</b>
            <svg viewBox=format!("0 0 {SAMPLE_DRAWS} 1") preserveAspectRatio="none" role="img"
                aria-label=t!("sample_hits", count = hits.len(), list = list)>
                <path d=path></path>
            </svg>
        </div>
    }
    .into_any()
}

pub(super) fn panels(live: Latest) -> AnyView {
    let with_streaks = live.with_streaks();
    let has_cap = Signal::derive(|| sheet().read().cap.is_some());
    let switch_cap =
        |is_on: bool| _ = change(|sheet| sheet.cap = is_on.then_some([0.01, 5.0, 1_000.0]));
    row(
        "card panels",
        vec![
            fold_out(
                "panel",
                || t!("dry_streaks"),
                move || {
                    vec![charts::live_chart(
                        "dry-streak",
                        with_streaks,
                        charts::dry_streak,
                    )]
                },
            ),
            disclosure(
                "panel",
                || t!("server_cap"),
                (has_cap, switch_cap),
                move || server_cap(live),
            ),
            fold_out("panel", || t!("prd_table"), prd_table),
        ],
    )
}

fn server_cap(live: Latest) -> Vec<AnyView> {
    let field = |index: usize, name: String| {
        let set = move |value: Option<f64>| {
            change(|sheet| {
                sheet
                    .cap
                    .iter_mut()
                    .zip(value)
                    .for_each(|(cap, value)| cap[index] = value);
            })
        };
        Field::checked(name, move || Some(sheet().read().cap?[index]), set)
    };
    let fields = [
        field(0, t!("parameter_p")).percent().slider(0, 10, 0.1),
        field(1, t!("wins_per_period"))
            .limits(1, Question::MAX_SUCCESSES)
            .slider(1, 100, 1.0),
        field(2, t!("draws_per_period"))
            .limits(1, Question::MAX_DRAWS)
            .slider(1, 5_000, 1.0),
    ];
    vec![
        paragraph("hint", t!("server_cap_help")),
        row("narrow", fields.map(Field::view).into()),
        charts::live_chart("cap", live, charts::capped),
    ]
}

fn prd_table() -> Vec<AnyView> {
    let table = prd::Table::solve();
    let export = |(format, text): (&'static str, String)| {
        button("i-download", format.to_owned(), move || {
            files::download(&format!("prd.{}", format.to_ascii_lowercase()), &text);
        })
    };
    let rows = table.rows().map(|(percent, constant)| {
        vec![
            t!("percent", number = percent),
            words().number(constant, 15),
        ]
    });
    vec![
        paragraph("hint", t!("prd_table_help")),
        row(
            "buttons",
            [
                ("CSV", table.to_csv()),
                ("JSON", table.to_json()),
                ("XML", table.to_xml()),
            ]
            .map(export)
            .into(),
        ),
        text_table(
            t!("prd_table"),
            vec![t!("chance"), t!("prd_constant")],
            rows,
        ),
    ]
}
