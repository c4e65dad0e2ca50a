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
