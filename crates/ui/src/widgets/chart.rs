//! A chart on the page: its title, legend and canvas, and the button for its numbers.

use leekodds_plot::Ink;
use leptos::prelude::*;

use super::canvas::Canvas;
use super::controls::icon_button;
use super::layout::{dynamic, row};
use super::plot::Plotted;
use crate::jobs::Control;

/// Shows a chart's table and downloads, given its name. The shell provides it, since that code loads
/// after the first answer.
#[derive(Clone, Copy)]
pub(crate) struct NumbersView(pub(crate) fn(&'static str, Plotted, Control) -> AnyView);

#[component]
pub(crate) fn Chart(
    /// It names its files.
    name: &'static str,
    plot: Plotted,
    control: Control,
    /// The position of a crosshair that several charts share.
    #[prop(optional)]
    cursor: RwSignal<Option<f64>>,
    /// Gets each position to which the chart's rule is dragged, then `None` when it is let go.
    #[prop(optional)]
    on_drag: Option<Callback<Option<f64>>>,
    /// Controls beside its title.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let title = Memo::new(move |_| plot.get().map(|it| it.title.clone()).unwrap_or_default());
    let legend = Memo::new(move |_| {
        plot.get()
            .map(|it| it.chart.legend.clone())
            .unwrap_or_default()
    });
    let entry = |(ink, name)| row("legend-entry", vec![swatch(ink), String::into_any(name)]);
    let shows_numbers = RwSignal::new(false);
    let toggle = move || shows_numbers.update(|shows| *shows = !*shows);
    let NumbersView(numbers) = expect_context();
    view! {
        <figure class="chart" data-chart=name aria-busy=move || control.is_stale().to_string()
            hidden=move || plot.read().is_none()>
            <figcaption class="card-head">
                <span class="chart-title">{move || title.get()}</span>
                <div class="legend">{dynamic(move || legend.get().into_iter().map(entry))}</div>
                <div class="card-tools">
                    {children.map(|children| children())}
                    {icon_button("table", t!("table_and_files"), toggle)}
                </div>
            </figcaption>
            <Canvas plot title cursor on_drag />
            {dynamic(move || shows_numbers.get().then(|| numbers(name, plot, control)))}
        </figure>
    }
}

/// The letter of one of four compared things.
pub(crate) fn series_name(index: usize) -> String {
    char::from(b'A' + index as u8).into()
}

/// A text about one of them, after its letter if there are others.
pub(crate) fn lettered(index: usize, count: usize, text: String) -> String {
    if count > 1 {
        format!("{} · {text}", series_name(index))
    } else {
        text
    }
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
