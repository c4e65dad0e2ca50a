//! Sample draws, dry streaks, a server's cap, and the table of PRD constants.

use leekodds_core::Chance;
use leekodds_documents::last_capped_draw;
use leekodds_luck::internal::ServerCap;
use leekodds_luck::{Generator, Question, Rule, prd};
use leptos::prelude::*;
use strum::VariantArray;

use super::charts;
use super::results::{Latest, Shown};
use crate::platform::{files, labelled, words};
use crate::state::app;
use crate::widgets::{
    Card, Disclosure, Fading, Field, Table, button, dynamic, select, series_name, texts,
};

const SAMPLE_DRAWS: usize = 200;
const USUAL_CAP: ServerCap = ServerCap {
    p: 0.01,
    wins: 5,
    draws: 1_000,
};

#[component]
pub(super) fn Samples(settled: Latest) -> impl IntoView {
    let sheet = app().luck;
    let source = Memo::new(move |_| (sheet.read().generator, sheet.read().seed));
    let strips = move || {
        let (generator, seed) = source.get();
        let sample = |(index, rule): (usize, &Rule)| {
            let draws =
                Vec::from_iter(rule.machine(0.0).sample(generator, seed).take(SAMPLE_DRAWS));
            strip(index, &draws)
        };
        settled.map(|shown| Vec::from_iter(shown.task.rules.iter().enumerate().map(sample)))
    };
    let set_seed = move |seed: f64| sheet.write().seed = seed as u32;
    let seed = Field::new(t!("seed"), move || sheet.read().seed.into(), set_seed);
    let generator = select(
        t!("generator"),
        labelled("generator", Generator::VARIANTS),
        move || sheet.read().generator,
        move |generator| sheet.write().generator = generator,
    );
    let another = move || sheet.update(|sheet| sheet.seed = sheet.seed.wrapping_add(1));
    view! {
        <Card class="samples" title=t!("sample") tools=vec![button("quiet", t!("another_sample"), another)]>
            <p class="hint">{t!("sample_help", draws = SAMPLE_DRAWS)}</p>
            <Fading control=settled.control>{dynamic(strips)}</Fading>
            <div class="form">{seed.limits(0, u32::MAX).local().view()}{generator}</div>
        </Card>
    }
}

fn strip(index: usize, draws: &[u8]) -> AnyView {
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

/// A sheet with no cap gets the usual one first.
fn edit_cap(change: impl FnOnce(&mut ServerCap)) {
    let sheet = app().luck;
    sheet.update(|sheet| change(sheet.question.terms.cap.get_or_insert(USUAL_CAP)));
}

#[component]
pub(super) fn Panels(live: Latest, settled: Latest) -> impl IntoView {
    // Closing the panel keeps its values. A sheet that comes with a cap opens it.
    let has_cap = Memo::new(|_| app().luck.read().question.terms.cap.is_some());
    let is_closed = RwSignal::new(false);
    let open = Signal::derive(move || has_cap.get() && !is_closed.get());
    let on_toggle = Callback::new(move |opens: bool| {
        edit_cap(|_| {});
        is_closed.set(!opens);
    });
    view! {
        <div class="card panels">
            <Disclosure class="panel" title=t!("dry_streaks")>
                {charts::chart("dry-streak", settled, charts::dry_streak)}
            </Disclosure>
            <Disclosure class="panel" title=t!("server_cap") open on_toggle><Cap live /></Disclosure>
            <Disclosure class="panel" title=t!("prd_table")><PrdTable /></Disclosure>
        </div>
    }
}

#[component]
fn Cap(live: Latest) -> impl IntoView {
    let field = |name, get: fn(ServerCap) -> f64, set: fn(&mut ServerCap, f64)| {
        let get = move || get(app().luck.read().question.terms.cap.unwrap_or(USUAL_CAP));
        Field::new(name, get, move |value| edit_cap(|cap| set(cap, value)))
    };
    let chance = field(t!("parameter_p"), |cap| cap.p, |cap, p| cap.p = p);
    let wins = field(
        t!("wins_per_period"),
        |cap| cap.wins.into(),
        |cap, it| cap.wins = it as u32,
    );
    let draws = field(
        t!("draws_per_period"),
        |cap| cap.draws.into(),
        |cap, it| cap.draws = it as u32,
    );
    let remove = || app().luck.write().question.terms.cap = None;
    view! {
        <p class="hint">{t!("server_cap_help")}</p>
        <div class="narrow">
            {chance.percent().slider(0, 10, 0.1).view()}
            {wins.limits(1, Question::MAX_SUCCESSES).slider(1, 100, 1.0).view()}
            {draws.limits(1, ServerCap::MAX_DRAWS).view()}
        </div>
        <Fading control=live.control><p class="result">{move || live.map(last_draw)}</p></Fading>
        {charts::chart("cap", live, charts::capped)}
        <div class="buttons">{button("quiet", t!("remove_cap"), remove)}</div>
    }
}

fn last_draw(shown: &Shown) -> Option<String> {
    let (_, answer) = shown.answers().next()?;
    let last = last_capped_draw(answer, shown.task.terms.cap?)?;
    Some(t!("last_draw", chance = words().percent(Chance::new(last))))
}

#[component]
fn PrdTable() -> impl IntoView {
    let table = prd::Table::solve();
    let export = |(format, text): (&'static str, String)| {
        let name = format!("prd.{}", format.to_ascii_lowercase());
        button("i-download", format.to_owned(), move || {
            files::download(&name, &text);
        })
    };
    let files = [
        ("CSV", table.to_csv()),
        ("JSON", table.to_json()),
        ("XML", table.to_xml()),
    ];
    let line = |(percent, constant): (u32, f64)| {
        texts([
            t!("percent", number = percent),
            words().number(constant, 15),
        ])
    };
    let rows = table.rows().map(line).collect();
    let headings = vec![t!("chance"), t!("prd_constant")];
    view! {
        <p class="hint">{t!("prd_table_help")}</p>
        <div class="buttons">{files.map(export)}</div>
        <Table class="long" label=t!("prd_table") headings rows />
    }
}
