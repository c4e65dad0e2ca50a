//! A chart's drawing, and what a pointer or the keyboard does on it.

use leekodds_plot::{Color, Mark, Palette, Size};
use leptos::html::{self, Div};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{KeyboardEvent, PointerEvent, ResizeObserver};

use super::layout::dynamic;
use super::plot::{Plot, Plotted, Rows};
use crate::platform::input::Press;
use crate::platform::theme;

/// How near to the rule a pointer must go down to take hold of it, in pixels.
const GRIP: f64 = 16.0;

/// The theme's colours, from the style sheet.
pub(super) fn palette() -> Palette {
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

#[component]
pub(super) fn Canvas(
    plot: Plotted,
    title: Memo<String>,
    cursor: RwSignal<Option<f64>>,
    on_drag: Option<Callback<Option<f64>>>,
) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    let pointer = Pointer {
        plot,
        frame: NodeRef::new(),
        cursor,
        on_drag,
        is_here: RwSignal::new(false),
        can_grab: RwSignal::new(false),
        press: StoredValue::new(None),
        is_dragging: StoredValue::new(false),
    };
    let size = measure(pointer.frame);
    let colors = Memo::new(|_| {
        theme::track();
        palette()
    });
    Effect::new(move || {
        if let (Some(plot), Some(canvas), Some((size, ratio))) =
            (plot.get(), canvas.get(), size.get())
        {
            plot.chart.to_canvas(&canvas, size, ratio, &colors.get());
            _ = canvas.toggle_attribute_with_force("data-drawn", true);
        }
    });
    let marker = move || {
        let x = cursor.get()?;
        Some(crosshair(&*plot.get()?, x, pointer.is_here.get()))
    };
    let went_out = move |event: PointerEvent| {
        // A finger goes out as it lifts, and its read-out must stay.
        if event.pointer_type() == "mouse" {
            pointer.leave();
        }
    };
    let scrolled_away = move |_| {
        pointer.release();
        pointer.leave();
    };
    view! {
        <div class="canvas" class:grabbable=move || pointer.can_grab.get() node_ref=pointer.frame
            tabindex="0" role="group" aria-label=move || t!("chart_keys", title = title.get())
            on:pointerdown=move |event| pointer.go_down(&event)
            on:pointermove=move |event| pointer.go_on(&event)
            on:pointerup=move |_| pointer.release() on:pointercancel=scrolled_away
            on:pointerleave=went_out on:blur=move |_| pointer.leave()
            on:keydown=move |event| pointer.step(&event)>
            <canvas node_ref=canvas role="img" aria-label=move || title.get()></canvas>
            {dynamic(marker)}
        </div>
    }
}

#[derive(Clone, Copy)]
struct Pointer {
    plot: Plotted,
    frame: NodeRef<Div>,
    cursor: RwSignal<Option<f64>>,
    on_drag: Option<Callback<Option<f64>>>,
    /// Whether the cursor was put on this chart, and not on one that shares it.
    is_here: RwSignal<bool>,
    can_grab: RwSignal<bool>,
    /// Where it went down on the rule.
    press: StoredValue<Option<Press>>,
    is_dragging: StoredValue<bool>,
}

impl Pointer {
    /// Puts the cursor under the pointer, and gives the value there.
    fn point(self, event: &PointerEvent) -> Option<f64> {
        let plot = self.plot.get_untracked()?;
        let bounds = self.frame.get_untracked()?.get_bounding_client_rect();
        let axis = &plot.chart.x;
        let left = f64::from(event.client_x()) - bounds.left();
        let [before, here, after] =
            [-GRIP, 0.0, GRIP].map(|it| axis.value_at(left + it, bounds.width()));
        let is_near = |mark: &Mark| match mark {
            Mark::Rule { at, .. } => (before..=after).contains(&at.clamp(axis.from, axis.to)),
            _ => false,
        };
        self.can_grab
            .set(self.on_drag.is_some() && plot.chart.marks.iter().any(is_near));
        self.cursor.set(Some(here));
        self.is_here.set(true);
        Some(here)
    }

    fn go_down(self, event: &PointerEvent) {
        self.point(event);
        if let Some(frame) = self
            .frame
            .get_untracked()
            .filter(|_| self.can_grab.get_untracked())
        {
            self.press.set_value(Some(Press::at(event)));
            _ = frame.set_pointer_capture(event.pointer_id());
        }
    }

    fn go_on(self, event: &PointerEvent) {
        let value = self.point(event);
        if self
            .press
            .get_value()
            .is_some_and(|press| press.is_dragged_by(event))
        {
            self.is_dragging.set_value(true);
        }
        if let Some(on_drag) = self.on_drag.filter(|_| self.is_dragging.get_value()) {
            on_drag.run(value);
        }
    }

    fn release(self) {
        if let Some(on_drag) = self.on_drag.filter(|_| self.is_dragging.get_value()) {
            on_drag.run(None);
        }
        self.press.set_value(None);
        self.is_dragging.set_value(false);
    }

    /// A chart that is removed loses the focus after its signals are gone.
    fn leave(self) {
        self.cursor.try_set(None);
        self.is_here.try_set(false);
    }

    fn step(self, event: &KeyboardEvent) {
        let way = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return,
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return,
        };
        let Some(plot) = self.plot.get_untracked() else {
            return;
        };
        let Rows { first, last, step } = plot.rows;
        let by = way * step * if event.shift_key() { 10 } else { 1 };
        let next = self
            .cursor
            .get_untracked()
            .map(|x| plot.nearest_row(x) + by);
        self.cursor
            .set(Some(next.unwrap_or(first.midpoint(last)) as f64));
        self.is_here.set(true);
        event.prevent_default();
    }
}

fn crosshair(plot: &Plot, x: f64, has_read_out: bool) -> AnyView {
    let x = plot.nearest_row(x);
    let share = plot.chart.x.share(x as f64).clamp(0.0, 1.0);
    let [before, _, after, _] = Size::MARGINS;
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
