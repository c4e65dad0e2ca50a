//! Work that waits for a pause, or for a frame.

use std::time::Duration;

use leptos::prelude::*;

/// Runs `settled` once what `changed` reads has been still for a moment, as at the end of a drag.
pub(crate) fn when_settled<T: 'static>(
    changed: impl Fn() -> T + 'static,
    settled: impl Fn(T) + Copy + 'static,
) {
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        let value = changed();
        if let Some(Some(timer)) = timer {
            timer.clear();
        }
        set_timeout_with_handle(move || settled(value), Duration::from_millis(250)).ok()
    });
}

/// Runs `work` once the next frame is drawn, in a task of its own.
pub(crate) fn after_the_frame(work: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(work, Duration::ZERO));
}

/// A count that starts at `batch` and grows by as much with each frame, until it is past `wanted`.
/// A long list that keeps to it is built without holding the page up.
pub(crate) fn gradually(batch: usize, wanted: Memo<usize>) -> ReadSignal<usize> {
    let (allowed, set_allowed) = signal(batch);
    let is_behind = Memo::new(move |_| (allowed.get() <= wanted.get()).then(|| allowed.get()));
    Effect::new(move || {
        if let Some(count) = is_behind.get() {
            after_the_frame(move || _ = set_allowed.try_set(count + batch));
        }
    });
    allowed
}
