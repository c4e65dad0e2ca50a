//! What the user is in the middle of, which parts of the page far from the control must know.

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::root::{find, mark_page};

thread_local! {
    /// The id and the label of each field whose text is not in its document.
    static INVALID: ArcRwSignal<Vec<(usize, String)>> = ArcRwSignal::default();
    static STORED: ArcTrigger = ArcTrigger::new();
    static DISCARDED: ArcTrigger = ArcTrigger::new();
    static IS_SLIDING: ArcRwSignal<bool> = ArcRwSignal::default();
}

/// The label of a field that shows something other than what the answers are computed from.
pub(crate) fn invalid_field() -> Option<String> {
    INVALID.with(|fields| Some(fields.read().first()?.1.clone()))
}

/// `label` is `None` once the field is valid again, or gone.
pub(crate) fn mark_field(id: usize, label: Option<String>) {
    INVALID.with(|fields| {
        fields.maybe_update(|fields| {
            let count = fields.len();
            fields.retain(|(other, _)| *other != id);
            fields.extend(label.map(|label| (id, label)));
            fields.len() != count
        });
    });
}

/// A field has changed its document, which may make another field's text valid.
pub(crate) fn notify_stored() {
    STORED.with(Notify::notify);
}

pub(crate) fn track_stored() {
    STORED.with(Track::track);
}

/// The fields are about to show another leek or document, which what was typed is not about.
pub(crate) fn discard_drafts() {
    DISCARDED.with(Notify::notify);
}

pub(crate) fn track_discarded() {
    DISCARDED.with(Track::track);
}

/// Whether a pointer holds a slider.
pub(crate) fn is_sliding() -> bool {
    IS_SLIDING.with(Get::get)
}

/// On a phone, the style sheet then keeps a chart in view, in the half of the screen that the finger
/// is not in.
pub(crate) fn hold_slider(y: f64) {
    if let Some((root, answer)) = find("html").zip(find(".headline")) {
        let below_answer = answer.get_bounding_client_rect().bottom().max(0.0);
        let middle = below_answer.midpoint(root.client_height().into());
        _ = root
            .style()
            .set_property("--below-answer", &format!("{below_answer}px"));
        mark_page("data-peek", if y > middle { "top" } else { "bottom" });
    }
    IS_SLIDING.with(|is_sliding| is_sliding.set(true));
}

pub(crate) fn release_slider() {
    if untrack(is_sliding) {
        mark_page("data-peek", "");
        IS_SLIDING.with(|is_sliding| is_sliding.set(false));
    }
}

/// Where a pointer went down.
#[derive(Clone, Copy)]
pub(crate) struct Press {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Press {
    /// How far a pointer moves before a press is a drag, in pixels.
    const SLACK: i32 = 6;

    pub(crate) fn at(event: &PointerEvent) -> Self {
        Self {
            x: event.client_x(),
            y: event.client_y(),
        }
    }

    /// Whether a move makes it a drag. A finger that goes mostly up or down is scrolling.
    pub(crate) fn is_dragged_by(self, event: &PointerEvent) -> bool {
        let across = (event.client_x() - self.x).abs();
        let down = (event.client_y() - self.y).abs();
        across.max(down) >= Self::SLACK && (event.pointer_type() == "mouse" || across > 2 * down)
    }
}
