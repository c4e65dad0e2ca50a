//! A number to type, with a slider beside it if it has a usual range.
//!
//! Each keystroke that makes a valid number is stored. Text that is not valid stays as typed, puts
//! the document back as it was when the field got the focus, and marks every answer as stale.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use leekodds_documents::Track as Ends;
use leekodds_input::{Cause, Fault, Shape};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::controls::Getter;
use super::slider::{Scale, Slider};
use crate::platform::{input, words};

type Store = Arc<dyn Fn(Option<f64>) -> Result<(), String> + Send + Sync>;
/// Puts back what a document held.
pub(crate) type Restore = Box<dyn Fn() + Send + Sync>;

pub(crate) struct Field {
    label: String,
    get: Getter<Option<f64>>,
    set: Store,
    checkpoint: Option<Box<dyn Fn() -> Restore + Send + Sync>>,
    limits: RangeInclusive<f64>,
    /// In the units shown.
    slider: Option<Scale>,
    /// Whether any answer depends on it.
    feeds_answers: bool,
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
            checkpoint: None,
            limits: 0.0..=1.0,
            slider: None,
            feeds_answers: true,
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
            move |value| {
                if let Some(value) = value {
                    set(value);
                }
            },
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
        let min = min.into();
        let max = max.into();
        Self {
            slider: Some(Scale::Fixed { min, max, step }),
            ..self
        }
    }

    /// A slider whose ends follow the scenario.
    pub(crate) fn slider_along(self, track: impl Fn() -> Ends + Send + Sync + 'static) -> Self {
        Self {
            slider: Some(Scale::Following(Arc::new(track))),
            ..self
        }
    }

    /// For a value that displaces another, which storing the old value would not bring back.
    pub(crate) fn restored_by(
        self,
        checkpoint: impl Fn() -> Restore + Send + Sync + 'static,
    ) -> Self {
        Self {
            checkpoint: Some(Box::new(checkpoint)),
            ..self
        }
    }

    /// For a filter or the like, on which no answer depends.
    pub(crate) fn local(self) -> Self {
        Self {
            feeds_answers: false,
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

    /// Stores a text, or says why not.
    fn enter(&self, text: &str) -> Result<(), String> {
        let value = self.parse(text);
        self.store(value.map_err(|reason| words().at(&self.label, &reason))?)
    }

    fn parse(&self, text: &str) -> Result<Option<f64>, String> {
        if text.trim().is_empty() {
            return self
                .placeholder
                .as_ref()
                .map(|_| None)
                .ok_or_else(|| t!("type_a_number"));
        }
        let shape = if self.is_whole {
            Shape::Whole
        } else {
            Shape::Number
        };
        let number = words().parse(text.trim_end_matches(['%', ' ']));
        let (min, max) = self.limits.clone().into_inner();
        let cause = match number.filter(|number| !self.is_whole || number.fract() == 0.0) {
            Some(value) if self.limits.contains(&value) => return Ok(Some(value)),
            Some(value) => Cause::OutOfRange { value, min, max },
            None => Cause::expected(shape, text),
        };
        Err(words().explain(&cause))
    }

    fn store(&self, shown: Option<f64>) -> Result<(), String> {
        // Going through decimals keeps 0.6% as 0.006, and not as its float neighbour.
        (self.set)(shown.and_then(|shown| format!("{:.15}", shown / self.scale).parse().ok()))
    }

    /// What brings the document back to this moment.
    fn checkpoint(&self) -> Restore {
        if let Some(checkpoint) = &self.checkpoint {
            return untrack(checkpoint);
        }
        let set = Arc::clone(&self.set);
        let value = untrack(&*self.get);
        Box::new(move || _ = set(value))
    }

    pub(crate) fn view(self) -> AnyView {
        static FIELDS: AtomicUsize = AtomicUsize::new(0);
        let number = FIELDS.fetch_add(1, Ordering::Relaxed);
        let id = format!("field-{number}");
        let error_id = format!("{id}-error");
        let label = self.label.clone();
        let placeholder = self.placeholder.clone();
        let scale = self.slider.clone();
        // Phones have no minus sign on their number pads.
        let keyboard = if *self.limits.start() < 0.0 {
            "text"
        } else {
            "decimal"
        };
        let is_plain = scale.is_none();
        let entry = Entry::new(self, number);
        let slider = scale.map(|scale| {
            let on_move = Callback::new(move |shown| entry.slide(shown));
            view! { <Slider label=label.clone() scale value=entry.value on_move /> }.into_any()
        });
        let key = move |event: KeyboardEvent| {
            if event.key() == "Escape" && entry.error.read_untracked().is_some() {
                event.prevent_default();
                entry.forget_draft();
            }
        };
        view! {
            <div class="field" class:plain=is_plain>
                <label for=id.clone()>{label}</label>
                {slider}
                <input type="text" id=id inputmode=keyboard autocomplete="off"
                    placeholder=placeholder prop:value=move || entry.text()
                    aria-invalid=move || entry.error.read().is_some().then_some("true")
                    aria-describedby=error_id.clone()
                    on:focus=move |_| entry.remember()
                    on:input=move |event| entry.type_in(event_target_value(&event))
                    on:keydown=key on:blur=move |_| entry.leave() />
                <p class="problem" id=error_id aria-live="polite">
                    {move || entry.error.get().unwrap_or_default()}
                </p>
            </div>
        }
        .into_any()
    }
}

/// A field on the page, and what has been typed in it.
#[derive(Clone, Copy)]
struct Entry {
    field: StoredValue<Field>,
    /// The document's value, in the units shown.
    value: Memo<Option<f64>>,
    /// The text as typed, which stands until the value changes from elsewhere.
    draft: RwSignal<Option<String>>,
    /// The value that the draft left in the document.
    drafted: StoredValue<Option<f64>>,
    error: RwSignal<Option<String>>,
    /// The value when the field got the focus, and the way back to it.
    at_focus: StoredValue<(Option<f64>, Restore)>,
}

impl Entry {
    fn new(field: Field, id: usize) -> Self {
        let get = Arc::clone(&field.get);
        let scale = field.scale;
        let label = field.feeds_answers.then(|| field.label.clone());
        let value = Memo::new(move |_| get().map(|value| value * scale));
        let at_focus = StoredValue::new((value.get_untracked(), field.checkpoint()));
        let entry = Self {
            field: StoredValue::new(field),
            value,
            draft: RwSignal::new(None),
            drafted: StoredValue::new(None),
            error: RwSignal::new(None),
            at_focus,
        };
        Effect::new(move || {
            if entry.drafted.get_value() != value.get() {
                entry.forget_draft();
                entry.remember();
            }
        });
        Effect::watch(
            input::track_discarded,
            move |(), _, _| entry.forget_draft(),
            false,
        );
        Effect::new(move || {
            let is_invalid = entry.error.read().is_some();
            input::mark_field(id, label.clone().filter(|_| is_invalid));
            if is_invalid {
                input::track_stored();
                untrack(|| entry.try_again());
            }
        });
        on_cleanup(move || input::mark_field(id, None));
        entry
    }

    fn remember(self) {
        let restore = self.field.read_value().checkpoint();
        self.at_focus
            .set_value((self.value.get_untracked(), restore));
    }

    fn text(self) -> String {
        let of_value = || self.value.get().map(|value| words().exact(value));
        self.draft.get().or_else(of_value).unwrap_or_default()
    }

    fn type_in(self, text: String) {
        let outcome = self.field.read_value().enter(&text);
        // On the way to this text, its first digits were stored.
        self.at_focus.with_value(|(value, restore)| {
            if outcome.is_err() && *value != self.value.get_untracked() {
                restore();
            }
        });
        self.record(text, outcome);
    }

    fn slide(self, shown: Option<f64>) {
        let outcome = self.field.read_value().store(shown);
        let text = shown.map(|shown| words().exact(shown));
        self.record(text.unwrap_or_default(), outcome);
    }

    /// A value that another field ruled out may suit that field's new one.
    fn try_again(self) {
        let text = self.text();
        if self.field.read_value().enter(&text).is_ok() {
            self.record(text, Ok(()));
        }
    }

    fn record(self, text: String, outcome: Result<(), String>) {
        if outcome.is_ok() {
            input::notify_stored();
        }
        self.drafted.set_value(self.value.get_untracked());
        self.draft.set(Some(text));
        self.set_error(outcome.err());
    }

    fn forget_draft(self) {
        self.draft.maybe_update(|draft| draft.take().is_some());
        self.set_error(None);
    }

    fn set_error(self, error: Option<String>) {
        if *self.error.read_untracked() != error {
            self.error.set(error);
        }
    }

    /// A field that is removed loses the focus after its signals are gone.
    fn leave(self) {
        if self.error.try_with_untracked(Option::is_none) == Some(true) {
            self.forget_draft();
        }
    }
}

/// Why a document refused a form, with the labels that `label_of` gives to its fields.
pub(crate) fn refusal(fault: &Fault, label_of: impl Fn(&str) -> Option<String>) -> String {
    let field = fault.place.rsplit('.').next().and_then(&label_of);
    match (field, &fault.cause) {
        (Some(field), Cause::Exceeds { other }) => {
            t!(
                "exceeds",
                field = field,
                other = label_of(other).unwrap_or(other.clone())
            )
        }
        (Some(field), cause) => words().at(&field, &words().explain(cause)),
        (None, cause) => words().explain(cause),
    }
}
