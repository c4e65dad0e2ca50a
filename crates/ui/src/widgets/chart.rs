//! A chart on the page: its canvas, legend, read-out, table and exports.

use std::sync::Arc;

use leekodds_plot::{Color, Mark, Palette, Size};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{KeyboardEvent, PointerEvent, ResizeObserver};

use super::controls::Getter;
use super::{Plot, button, dynamic, icon_button, row, swatch, text_table};
use crate::jobs::Shared;
use crate::state::app;
use crate::{files, rest};

#[derive(Default)]
pub(crate) struct ChartOptions {
    /// The position of a crosshair that several charts share.
    pub(crate) cursor: Option<RwSignal<Option<f64>>>,
    /// Gets each position to which the chart's rule is dragged, then `None` when it is let go.
    pub(crate) on_drag: Option<Callback<Option<f64>>>,
    pub(crate) tools: Vec<AnyView>,
}

/// How near to the rule a pointer must go down to take hold of it, in pixels.
const GRIP: f64 = 16.0;

pub(crate) type Plotted = Memo<Option<Shared<Plot>>>;

/// `name` names its files. `plot` is `None` while there is nothing to draw.
pub(crate) fn chart(
    name: &'static str,
    plot: impl Fn() -> Option<Plot> + Send + Sync + 'static,
    is_stale: impl Fn() -> bool + Send + Sync + 'static,
    options: ChartOptions,
) -> AnyView {
    view(name, Arc::new(plot), Arc::new(is_stale), options)
}

fn view(
    name: &'static str,
    plot: Getter<Option<Plot>>,
    is_stale: Getter<bool>,
    options: ChartOptions,
) -> AnyView {
    let plot: Plotted = Memo::new(move |_| plot().map(Shared::from));
    let title = Memo::new(move |_| {
        plot.get()
            .map(|plot| plot.title.clone())
            .unwrap_or_default()
    });
    let legend = Memo::new(move |_| {
        plot.get()
            .map(|plot| plot.chart.legend.clone())
            .unwrap_or_default()
    });
    let shows_table = RwSignal::new(false);
    let entry = |(ink, name)| row("legend-entry", vec![swatch(ink), String::into_any(name)]);
    let numbers = move || {
        shows_table
            .get()
            .then(|| rest::show(move |rest| (rest.chart_numbers)(name, plot)))
            .into_iter()
            .collect()
    };
    let mut tools = options.tools;
    tools.push(icon_button(
        "table",
        t!("table_and_files"),
        || true,
        move || shows_table.update(|shows| *shows = !*shows),
    ));
    view! {
        <figure class="chart" data-chart=name aria-busy=move || is_stale().to_string()
            hidden=move || plot.with(Option::is_none)>
            <figcaption class="card-head">
                <span class="chart-title">{move || title.get()}</span>
                {row("legend", vec![dynamic(move || legend.get().into_iter().map(entry).collect())])}
                {row("card-tools", tools)}
            </figcaption>
            {canvas(plot, title, options.cursor.unwrap_or_default(), options.on_drag)}
            {dynamic(numbers)}
        </figure>
    }
    .into_any()
}

/// A chart's downloads, and its table.
pub(crate) fn chart_numbers(name: &'static str, plot: Plotted) -> Vec<AnyView> {
    let table =
        |plot: Shared<Plot>| text_table(plot.title.clone(), plot.headings(), plot.table_rows());
    vec![
        exports(name, plot),
        dynamic(move || plot.get().map(table).into_iter().collect()),
    ]
}

fn exports(name: &'static str, plot: Plotted) -> AnyView {
    let export = move |format: &'static str| {
        let (Some(plot), file) = (
            plot.get_untracked(),
            format!("leekodds-{name}.{}", format.to_ascii_lowercase()),
        ) else {
            return;
        };
        let caption = format!("{}\n{}", plot.title, app().page.get_untracked().subject());
        match format {
            "CSV" => files::download(&file, &plot.to_csv()),
            "SVG" => files::download(&file, &plot.chart.to_svg(&caption, &palette())),
            _ => {
                let Ok(canvas) = document()
                    .create_element("canvas")
                    .map(JsCast::unchecked_into)
                else {
                    return;
                };
                plot.chart.to_image(&canvas, &caption, &palette());
                _ = canvas
                    .to_data_url()
                    .map(|address| files::download_from(&file, &address));
            }
        }
    };
    row(
        "buttons",
        ["PNG", "SVG", "CSV"]
            .into_iter()
            .map(|format| button("i-download", format.to_owned(), move || export(format)))
            .collect(),
    )
}

/// The theme's colours, from the style sheet.
fn palette() -> Palette {
    let style = document()
        .document_element()
        .and_then(|root| window().get_computed_style(&root).ok().flatten());
    let color = |name: &str| -> Color {
        let hex = style
            .as_ref()
            .and_then(|style| style.get_property_value(&format!("--{name}")).ok())
            .unwrap_or_default();
        let [_, red, green, blue] = u32::from_str_radix(hex.trim().trim_start_matches('#'), 16)
            .unwrap_or(0)
            .to_be_bytes();
        [red, green, blue]
    };
    Palette {
        background: color("surface"),
        text: color("text"),
        muted: color("muted"),
        grid: color("line"),
        highlight: color("accent"),
        series: ["series-0", "series-1", "series-2", "series-3"].map(color),
    }
}

/// An element's size and the screen's pixel ratio, as they change.
fn measure(element: NodeRef<Div>) -> RwSignal<Option<(Size, f64)>> {
    let size = RwSignal::new(None);
    let update = move || {
        if let Some(Some(element)) = element.try_get_untracked() {
            let bounds = element.get_bounding_client_rect();
            let shown = Size {
                width: bounds.width().floor(),
                height: bounds.height().floor(),
            };
            size.set(Some((shown, window().device_pixel_ratio())).filter(|_| shown.width > 80.0));
        }
    };
    let callback = Closure::<dyn Fn()>::new(update);
    let observer = StoredValue::new_local((
        ResizeObserver::new(callback.as_ref().unchecked_ref()).ok(),
        callback,
    ));
    element.on_load(move |element| {
        _ = observer.try_with_value(|(observer, _)| {
            observer.as_ref().map(|observer| observer.observe(&element))
        });
    });
    // Zooming changes the ratio, and not always the size.
    let on_zoom = window_event_listener(leptos::ev::resize, move |_| update());
    on_cleanup(move || {
        on_zoom.remove();
        observer.try_with_value(|(observer, _)| observer.as_ref().map(ResizeObserver::disconnect));
    });
    size
}

fn canvas(
    plot: Plotted,
    title: Memo<String>,
    cursor: RwSignal<Option<f64>>,
    on_drag: Option<Callback<Option<f64>>>,
) -> AnyView {
    let (frame, canvas) = (NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
    let (size, colors) = (
        measure(frame),
        Memo::new(|_| app().settings.is_dark.with(|_| palette())),
    );
    Effect::new(move |drawn: Option<u32>| {
        let drawn = drawn.unwrap_or(0);
        let (Some(plot), Some(canvas), Some((size, ratio))) =
            (plot.get(), canvas.get(), size.get())
        else {
            return drawn;
        };
        plot.chart.to_canvas(&canvas, size, ratio, &colors.get());
        _ = canvas.set_attribute("data-drawn", &(drawn + 1).to_string());
        drawn + 1
    });

    let (is_pointed_at, is_dragging, can_grab) = (
        RwSignal::new(false),
        StoredValue::new(false),
        RwSignal::new(false),
    );
    let point = move |event: &PointerEvent| {
        let (plot, bounds) = (
            plot.get_untracked()?,
            frame.get_untracked()?.get_bounding_client_rect(),
        );
        let value = |offset: f64| {
            plot.chart.x.value_at(
                f64::from(event.client_x()) - bounds.left() + offset,
                bounds.width(),
            )
        };
        let (grip, axis) = (value(-GRIP)..=value(GRIP), &plot.chart.x);
        let is_near = |mark: &Mark| match mark {
            Mark::Rule { at, .. } => grip.contains(&at.clamp(axis.from, axis.to)),
            _ => false,
        };
        can_grab.set(on_drag.is_some() && plot.chart.marks.iter().any(is_near));
        cursor.set(Some(value(0.0)));
        is_pointed_at.set(true);
        on_drag
            .filter(|_| is_dragging.get_value())
            .inspect(|drag| drag.run(Some(value(0.0))));
        Some(())
    };
    let press = move |event: PointerEvent| {
        point(&event);
        is_dragging.set_value(can_grab.get_untracked());
        _ = frame
            .get_untracked()
            .filter(|_| is_dragging.get_value())
            .map(|frame| frame.set_pointer_capture(event.pointer_id()));
    };
    let release = move || {
        on_drag
            .filter(|_| is_dragging.get_value())
            .inspect(|drag| drag.run(None));
        is_dragging.set_value(false);
    };
    let leave = move || {
        cursor.try_set(None);
        is_pointed_at.try_set(false);
    };
    let key = move |event: KeyboardEvent| {
        let (Some(plot), Some(way)) = (
            plot.get_untracked(),
            ["ArrowLeft", "ArrowRight"]
                .iter()
                .position(|key| *key == event.key()),
        ) else {
            return;
        };
        let (first, last, step) = plot.rows;
        let by = step * (2 * way as i64 - 1) * if event.shift_key() { 10 } else { 1 };
        cursor.set(Some(
            cursor
                .get_untracked()
                .map_or(first.midpoint(last), |x| plot.nearest_row(x) + by) as f64,
        ));
        is_pointed_at.set(true);
        event.prevent_default();
    };
    let pointer = move || Some(crosshair(&*plot.get()?, cursor.get()?, is_pointed_at.get()));
    view! {
        <div class="canvas" class:grabbable=move || can_grab.get() node_ref=frame tabindex="0"
            role="group" aria-label=move || t!("chart_keys", title = title.get())
            on:pointerdown=press on:pointermove=move |event| _ = point(&event)
            on:pointerup=move |_| release() on:pointercancel=move |_| release()
            on:pointerleave=move |event| _ = (event.pointer_type() == "mouse").then(leave)
            on:blur=move |_| leave() on:keydown=key>
            <canvas node_ref=canvas role="img" aria-label=move || title.get()></canvas>
            {dynamic(move || pointer().into_iter().collect())}
        </div>
    }
    .into_any()
}

fn crosshair(plot: &Plot, x: f64, has_read_out: bool) -> AnyView {
    let x = plot.nearest_row(x);
    let (share, [before, _, after, _]) =
        (plot.chart.x.share(x as f64).clamp(0.0, 1.0), Size::MARGINS);
    let line =
        |(name, value): (String, String)| view! { <div><span>{name}</span><b>{value}</b></div> };
    let lines = || plot.read_out(x).into_iter().map(line).collect_view();
    let read_out = || view! { <div class="read-out" role="status">{lines()}</div> };
    view! {
        <div class="crosshair" class:flipped={share > 0.5}
            style:left=format!("calc({before}px + {share} * (100% - {}px))", before + after)>
            {has_read_out.then(read_out)}
        </div>
    }
    .into_any()
}
