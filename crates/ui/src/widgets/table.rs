//! Tables, and what goes in their cells.

use leptos::prelude::*;

use super::layout::dynamic;

/// Texts as the cells of a row.
pub(crate) fn texts(cells: impl IntoIterator<Item = String>) -> Vec<AnyView> {
    cells.into_iter().map(IntoAny::into_any).collect()
}

/// A figure beside a bar that is filled by a share, from 0 to 1.
pub(crate) fn meter(class: &'static str, share: f64, text: String) -> AnyView {
    let filled = format!("{:.1}%", 100.0 * share.clamp(0.0, 1.0));
    view! { <span class=format!("meter {class}") style=("--filled", filled)><b>{text}</b></span> }
        .into_any()
}

/// The first cell of each row is its heading.
#[component]
pub(crate) fn Table(
    label: String,
    headings: Vec<String>,
    rows: Vec<Vec<AnyView>>,
    /// `stacked` makes each row a block on a phone, `long` scrolls by itself, and `prose` has words
    /// in its second column.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    let cell = |(column, cell): (usize, AnyView)| match column {
        0 => view! { <th scope="row">{cell}</th> }.into_any(),
        _ => view! { <td data-label=headings[column].clone()>{cell}</td> }.into_any(),
    };
    let line = |cells: Vec<AnyView>| {
        view! { <tr>{Vec::from_iter(cells.into_iter().enumerate().map(cell))}</tr> }.into_any()
    };
    let rows: Vec<AnyView> = rows.into_iter().map(line).collect();
    let heading = |heading: String| view! { <th scope="col">{heading}</th> }.into_any();
    view! {
        <div class=format!("table {class}") role="group" tabindex="0" aria-label=label>
            <table>
                <thead><tr>{Vec::from_iter(headings.into_iter().map(heading))}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
}

/// A table of texts, its headings first, of which only the cells that change are redrawn.
#[component]
pub(crate) fn LiveTable(label: String, rows: Memo<Vec<Vec<String>>>) -> impl IntoView {
    let shape = Memo::new(move |_| {
        rows.with(|rows| (rows.first().cloned().unwrap_or_default(), rows.len()))
    });
    let cell = move |row: usize, column: usize| {
        let text = move || rows.read().get(row)?.get(column).cloned();
        (move || text().unwrap_or_default()).into_any()
    };
    dynamic(move || {
        let (headings, count) = shape.get();
        let line = |row| {
            (0..headings.len())
                .map(|column| cell(row, column))
                .collect()
        };
        let rows = (1..count).map(line).collect();
        let label = label.clone();
        [view! { <Table label headings rows /> }.into_any()]
    })
}
