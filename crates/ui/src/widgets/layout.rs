use std::sync::Arc;

use leekodds_plot::Ink;
use leptos::prelude::*;

use super::button;
use super::controls::{Getter, Setter};
use crate::jobs::{Control, Status};

/// Content that is built again whenever what it reads changes.
pub(crate) fn dynamic(content: impl Fn() -> Vec<AnyView> + Send + Sync + 'static) -> AnyView {
    fn view(content: Getter<Vec<AnyView>>) -> AnyView {
        (move || content()).into_any()
    }
    view(Arc::new(content))
}

pub(crate) fn row(class: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{content}</div> }.into_any()
}

pub(crate) fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

/// What stands in the place of an answer, or went wrong.
pub(crate) fn message(text: String) -> AnyView {
    view! { <p class="remark illegal" role="alert">{text}</p> }.into_any()
}

pub(crate) fn card(
    class: &'static str,
    title: String,
    tools: Vec<AnyView>,
    content: Vec<AnyView>,
) -> AnyView {
    let name = title.clone();
    view! {
        <section class=format!("card {class}") aria-label=name>
            <div class="card-head"><h2>{title}</h2>{row("card-tools", tools)}</div>
            {content}
        </section>
    }
    .into_any()
}

/// Inputs beside their results. On a phone, `answer` stays on top while the rest scrolls.
pub(crate) fn two_columns(
    answer: AnyView,
    results: Vec<AnyView>,
    inputs: Vec<AnyView>,
    details: Vec<AnyView>,
) -> AnyView {
    row(
        "columns",
        vec![
            answer,
            row("results", results),
            row("inputs", inputs),
            row("details", details),
        ],
    )
}

/// A page's answer: one large figure, and a sentence. It fades while it is stale.
pub(crate) fn headline(
    is_stale: impl Fn() -> bool + Send + Sync + 'static,
    text: impl Fn() -> Option<(String, String)> + Send + Sync + 'static,
    beside: Vec<AnyView>,
) -> AnyView {
    fn view(
        is_stale: Getter<bool>,
        text: Getter<Option<(String, String)>>,
        beside: Vec<AnyView>,
    ) -> AnyView {
        let text = Memo::new(move |_| text());
        crate::state::app().announce(move || {
            text.get()
                .map(|(figure, sentence)| format!("{figure} {sentence}"))
        });
        view! {
            <section class="card headline" aria-label=t!("answer")
                aria-busy=move || is_stale().to_string()>
                <p class="figure">{move || text.get().map_or("…".to_owned(), |(figure, _)| figure)}</p>
                <p class="sentence">
                    {move || text.get().map_or_else(|| t!("working"), |(_, sentence)| sentence)}
                </p>
                {beside}
            </section>
        }
        .into_any()
    }
    view(Arc::new(is_stale), Arc::new(text), beside)
}

/// A title that opens onto content, which exists only while it is open.
pub(crate) fn disclosure(
    class: &'static str,
    title: impl Fn() -> String + Send + Sync + 'static,
    (is_open, set_open): (Signal<bool>, impl Fn(bool) + Send + Sync + 'static),
    content: impl Fn() -> Vec<AnyView> + Send + Sync + 'static,
) -> AnyView {
    fn view(
        class: &'static str,
        title: Getter<String>,
        is_open: Signal<bool>,
        set_open: Setter<bool>,
        content: Getter<Vec<AnyView>>,
    ) -> AnyView {
        let is_open = Memo::new(move |_| is_open.get());
        view! {
            <div class=format!("disclosure {class}")>
                <button class="summary i-chevron" aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| set_open(!is_open.get())>
                    {move || title()}
                </button>
                {dynamic(move || if is_open.get() { vec![row("disclosed", untrack(&*content))] } else { Vec::new() })}
            </div>
        }
        .into_any()
    }
    view(
        class,
        Arc::new(title),
        is_open,
        Arc::new(set_open),
        Arc::new(content),
    )
}

/// A disclosure that starts closed, and that links know nothing of.
pub(crate) fn fold_out(
    class: &'static str,
    title: impl Fn() -> String + Send + Sync + 'static,
    content: impl Fn() -> Vec<AnyView> + Send + Sync + 'static,
) -> AnyView {
    let is_open = RwSignal::new(false);
    disclosure(
        class,
        title,
        (is_open.into(), move |open| is_open.set(open)),
        content,
    )
}

/// Results that fade while they are stale.
pub(crate) fn fading(
    is_stale: impl Fn() -> bool + Send + Sync + 'static,
    content: impl Fn() -> Vec<AnyView> + Send + Sync + 'static,
) -> AnyView {
    fn view(is_stale: Getter<bool>, content: AnyView) -> AnyView {
        view! { <div class="stack" aria-busy=move || is_stale().to_string()>{content}</div> }
            .into_any()
    }
    view(Arc::new(is_stale), dynamic(content))
}

/// A table of texts alone.
pub(crate) fn text_table(
    label: String,
    headings: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
) -> AnyView {
    table(
        label,
        headings,
        rows.map(|cells| cells.into_iter().map(IntoAny::into_any).collect())
            .collect(),
    )
}

/// A table of texts, its headings first, of which only the cells that change are redrawn.
pub(crate) fn live_table(label: String, rows: Memo<Vec<Vec<String>>>) -> AnyView {
    let shape = Memo::new(move |_| {
        rows.with(|rows| (rows.first().cloned().unwrap_or_default(), rows.len()))
    });
    let cell = move |row: usize, column: usize| {
        (move || {
            rows.read()
                .get(row)
                .and_then(|row| row.get(column).cloned())
                .unwrap_or_default()
        })
        .into_any()
    };
    dynamic(move || {
        let (headings, count) = shape.get();
        let cells = (1..count)
            .map(|row| {
                (0..headings.len())
                    .map(|column| cell(row, column))
                    .collect()
            })
            .collect();
        vec![table(label.clone(), headings, cells)]
    })
}

/// The first cell of each row is its heading. It scrolls by itself when it is too wide.
pub(crate) fn table(label: String, headings: Vec<String>, rows: Vec<Vec<AnyView>>) -> AnyView {
    let line = |cells: Vec<AnyView>| {
        let cell = |(index, cell)| {
            if index == 0 {
                view! { <th scope="row">{cell}</th> }.into_any()
            } else {
                view! { <td>{cell}</td> }.into_any()
            }
        };
        view! { <tr>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }
    };
    view! {
        <div class="table" role="group" tabindex="0" aria-label=label>
            <table>
                <thead>
                    <tr>
                        {headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}
                    </tr>
                </thead>
                <tbody>{rows.into_iter().map(line).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

/// The letter of one of four compared things.
pub(crate) fn series_name(index: usize) -> String {
    char::from(b'A' + index as u8).into()
}

/// A sample of an ink, as a chart draws it.
pub(crate) fn swatch(ink: Ink) -> AnyView {
    let class = match ink {
        Ink::Series(index) => format!("swatch line series-{index}"),
        Ink::Pale(index) => format!("swatch block series-{index}"),
        Ink::Highlight => "swatch block highlight".to_owned(),
        Ink::Neutral => "swatch line neutral".to_owned(),
    };
    view! { <span class=class aria-hidden="true"></span> }.into_any()
}

/// A failed job's message, and if `can_cancel`, a running job's progress.
pub(crate) fn job_status(control: Control, can_cancel: bool) -> AnyView {
    let status = Memo::new(move |_| control.status.get());
    let again = move || button("", t!("search_again"), move || control.run_again());
    let content = move || match status.get() {
        Status::Failed => vec![message(t!("worker_failed")), again()],
        Status::Working if can_cancel => {
            vec![
                view! { <progress aria-label=t!("searching")></progress> }.into_any(),
                button("", t!("cancel"), move || control.cancel()),
            ]
        }
        Status::Cancelled => vec![paragraph("hint", t!("cancelled")), again()],
        Status::Working | Status::Done => Vec::new(),
    };
    row("status", vec![dynamic(content)])
}
