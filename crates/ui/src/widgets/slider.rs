//! The slider beside a number's field.

use leekodds_documents::Track as Ends;
use leptos::html::Input;
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::controls::Getter;
use crate::platform::input;

/// What a slider spans.
#[derive(Clone)]
pub(super) enum Scale {
    Fixed {
        min: f64,
        max: f64,
        step: f64,
    },
    /// Whole numbers, between ends that follow the scenario.
    Following(Getter<Ends>),
}

impl Scale {
    /// The ends and the step. They hold still while a pointer holds any slider.
    fn follow(self, value: Memo<Option<f64>>) -> Signal<[f64; 3]> {
        let wanted = match self {
            Self::Fixed { min, max, step } => return [min, max, step].into(),
            Self::Following(wanted) => wanted,
        };
        let ends = Memo::new(move |last: Option<&Ends>| match last {
            Some(&last) if input::is_sliding() => last,
            Some(last) => last.or_else(wanted(), value.get().unwrap_or(0.0) as i32),
            None => {
                // Read so that letting go brings the ends up to date.
                input::is_sliding();
                wanted()
            }
        });
        Signal::derive(move || [ends.get().min.into(), ends.get().max.into(), 1.0])
    }
}

#[component]
pub(super) fn Slider(
    label: String,
    scale: Scale,
    value: Memo<Option<f64>>,
    on_move: Callback<Option<f64>>,
) -> impl IntoView {
    let element = NodeRef::<Input>::new();
    let scale = scale.follow(value);
    // A browser fits the value to the ends as it gets them, so the ends go first.
    Effect::new(move |last: Option<Option<[f64; 3]>>| {
        let element = element.get()?;
        let now @ [min, max, step] = scale.get();
        if last != Some(Some(now)) {
            element.set_min(&min.to_string());
            element.set_max(&max.to_string());
            element.set_step(&step.to_string());
        }
        let position = value.get().unwrap_or(min);
        let filled = 100.0 * ((position - min) / (max - min)).clamp(0.0, 1.0);
        element.set_value_as_number(position);
        _ = web_sys::HtmlElement::style(&element).set_property("--filled", &format!("{filled}%"));
        Some(now)
    });

    let when_pressed = StoredValue::new(None);
    let press = move |event: PointerEvent| {
        when_pressed.set_value(value.get_untracked());
        input::hold_slider(event.client_y().into());
    };
    // The browser takes the pointer back when a swipe turns out to be a scroll.
    let take_back = move |_| {
        if when_pressed.get_value() != value.get_untracked() {
            on_move.run(when_pressed.get_value());
        }
    };
    view! {
        <input type="range" node_ref=element aria-label=label on:pointerdown=press
            on:pointercancel=take_back
            on:input=move |event| on_move.run(event_target_value(&event).parse().ok()) />
    }
}
