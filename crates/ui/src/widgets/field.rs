//! A number to type, with a slider beside it if it has a usual range.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use leekodds_input::{Cause, Shape};
use leptos::prelude::*;

use super::controls::Getter;
use crate::state::words;

type Store = Arc<dyn Fn(Option<f64>) -> Result<(), String> + Send + Sync>;

pub(crate) struct Field {
    label: String,
    get: Getter<Option<f64>>,
    set: Store,
    limits: RangeInclusive<f64>,
    /// The slider's ends and step, in the units shown.
    track: Option<[f64; 3]>,
    is_whole: bool,
    /// What the value is multiplied by to be shown.
    scale: f64,
    /// What an empty field stands for, if it may be empty.
    placeholder: Option<String>,
}

impl Field {
    /// A field whose values the document may refuse, with a reason.
    pub(crate) fn checked(
        label: String,
        get: impl Fn() -> Option<f64> + Send + Sync + 'static,
        set: impl Fn(Option<f64>) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        Self {
            label,
            get: Arc::new(get),
            set: Arc::new(set),
            limits: 0.0..=1.0,
            track: None,
            is_whole: true,
            scale: 1.0,
            placeholder: None,
        }
    }

    pub(crate) fn new(
        label: String,
        get: impl Fn() -> f64 + Send + Sync + 'static,
        set: impl Fn(f64) + Send + Sync + 'static,
    ) -> Self {
        Self::optional(
            label,
            None,
            move || Some(get()),
            move |value| value.into_iter().for_each(&set),
        )
    }

    /// With a placeholder, it may be left empty.
    pub(crate) fn optional(
        label: String,
        placeholder: Option<String>,
        get: impl Fn() -> Option<f64> + Send + Sync + 'static,
        set: impl Fn(Option<f64>) + Send + Sync + 'static,
    ) -> Self {
        let store = move |value| {
            set(value);
            Ok(())
        };
        Self {
            placeholder,
            ..Self::checked(label, get, store)
        }
    }

    /// The values that can be typed, which may lie past the slider's ends.
    pub(crate) fn limits(self, min: impl Into<f64>, max: impl Into<f64>) -> Self {
        Self {
            limits: min.into()..=max.into(),
            ..self
        }
    }

    pub(crate) fn slider(self, min: impl Into<f64>, max: impl Into<f64>, step: f64) -> Self {
        Self {
            track: Some([min.into(), max.into(), step]),
            ..self
        }
    }

    /// Lets a checked field be left empty.
    pub(crate) fn or_empty(self, placeholder: String) -> Self {
        Self {
            placeholder: Some(placeholder),
            ..self
        }
    }

    pub(crate) fn decimal(self) -> Self {
        Self {
            is_whole: false,
            ..self
        }
    }

    /// A chance from 0 to 1, shown from 0 to 100.
    pub(crate) fn percent(self) -> Self {
        Self {
            label: format!("{} (%)", self.label),
            scale: 100.0,
            ..self.decimal().limits(0, 100)
        }
    }

    fn enter(&self, text: &str) -> Result<(), String> {
        if text.trim().is_empty() {
            return if self.placeholder.is_some() {
                (self.set)(None)
            } else {
                Err(t!("type_a_number"))
            };
        }
        let refuse = |cause| words().explain(&cause);
        let shape = if self.is_whole {
            Shape::Whole
        } else {
            Shape::Number
        };
        let number = words()
            .parse(text.trim_end_matches(['%', ' ']))
            .filter(|number| !self.is_whole || number.fract() == 0.0);
        let value = number.ok_or_else(|| refuse(Cause::expected(shape, text)))?;
        if !self.limits.contains(&value) {
            return Err(refuse(Cause::OutOfRange {
                value,
                min: *self.limits.start(),
                max: *self.limits.end(),
            }));
        }
        self.store(value)
    }

    fn store(&self, shown: f64) -> Result<(), String> {
        // Going through decimals keeps 0.6% as 0.006, and not as its float neighbour.
        (self.set)(format!("{:.15}", shown / self.scale).parse().ok())
    }

    pub(crate) fn view(self) -> AnyView {
        static FIELDS: AtomicUsize = AtomicUsize::new(0);
        let id = format!("field-{}", FIELDS.fetch_add(1, Ordering::Relaxed));
        let (label, track, placeholder) =
            (self.label.clone(), self.track, self.placeholder.clone());
        // Phones have no minus sign on their number pads.
        let keyboard = if *self.limits.start() < 0.0 {
            "text"
        } else {
            "decimal"
        };
        let (get, scale, field) = (Arc::clone(&self.get), self.scale, StoredValue::new(self));
        let value = Memo::new(move |_| get().map(|value| value * scale));
        let (draft, error) = (RwSignal::new(None::<String>), RwSignal::new(None::<String>));

        // What is typed stays as typed, until the value changes from elsewhere.
        let typed_value = StoredValue::new(None);
        Effect::new(move || {
            if typed_value.get_value() != Some(value.get()) {
                draft.set(None);
                error.set(None);
            }
        });
        let typed = move |event| {
            let text = event_target_value(&event);
            error.set(field.with_value(|field| field.enter(&text)).err());
            typed_value.set_value(Some(value.get_untracked()));
            draft.set(Some(text));
        };
        // A field that is removed loses the focus after its signals are gone.
        let left = move |_| {
            if error.try_with_untracked(Option::is_none) == Some(true) {
                draft.set(None);
            }
        };
        let text = move || {
            draft.get().unwrap_or_else(|| {
                value
                    .get()
                    .map(|value| words().exact(value))
                    .unwrap_or_default()
            })
        };

        let slider = |[min, max, step]: [f64; 3]| {
            let dragged = move |event| {
                draft.set(None);
                error.set(
                    event_target_value(&event)
                        .parse()
                        .ok()
                        .and_then(|shown| field.with_value(|field| field.store(shown)).err()),
                );
            };
            let position = move || value.get().unwrap_or(min);
            let filled = move || {
                format!(
                    "{}%",
                    100.0 * ((position() - min) / (max - min)).clamp(0.0, 1.0)
                )
            };
            view! {
                <input type="range" aria-label=label.clone() min=min max=max step=step
                    prop:value=position style=("--filled", filled) on:input=dragged />
            }
        };
        let error_id = format!("{id}-error");
        view! {
            <div class="field" class:plain=track.is_none()>
                <label for=id.clone()>{label.clone()}</label>
                {track.map(slider)}
                <input type="text" id=id inputmode=keyboard autocomplete="off"
                    placeholder=placeholder prop:value=text on:input=typed on:blur=left
                    aria-invalid=move || error.with(Option::is_some).then_some("true")
                    aria-describedby=error_id.clone() />
                <p class="problem" id=error_id aria-live="polite">
                    {move || error.get().unwrap_or_default()}
                </p>
            </div>
        }
        .into_any()
    }
}
