//! What the page says beside its content: to everyone, and to screen readers.

use std::time::Duration;

use leptos::prelude::*;

use super::timing::when_settled;

/// A message over the page.
#[derive(Clone)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) is_error: bool,
    /// A button's label, and what it does.
    pub(crate) action: Option<(String, fn())>,
}

thread_local! {
    static NOTICE: ArcRwSignal<Option<Notice>> = ArcRwSignal::default();
    static ANNOUNCEMENT: ArcRwSignal<String> = ArcRwSignal::default();
}

pub(crate) fn current() -> Option<Notice> {
    NOTICE.with(Get::get)
}

fn show(text: String, is_error: bool, action: Option<(String, fn())>) {
    NOTICE.with(|notice| {
        notice.set(Some(Notice {
            text,
            is_error,
            action,
        }));
    });
}

pub(crate) fn warn(text: String) {
    show(text, true, None);
}

/// A notice that stays until it is dismissed.
pub(crate) fn inform(text: String) {
    show(text, false, None);
}

/// The same with a button.
pub(crate) fn offer(text: String, label: String, action: fn()) {
    show(text, false, Some((label, action)));
}

/// A notice that goes by itself.
pub(crate) fn confirm(text: String) {
    inform(text.clone());
    let expire = move || dismiss_if(|notice| notice.text == text);
    set_timeout(expire, Duration::from_secs(3));
}

pub(crate) fn dismiss() {
    dismiss_if(|_| true);
}

pub(crate) fn dismiss_if(is_over: impl FnOnce(&Notice) -> bool) {
    NOTICE.with(|notice| drop(notice.write().take_if(|notice| is_over(notice))));
}

/// What a screen reader says next.
pub(crate) fn announcement() -> String {
    ANNOUNCEMENT.with(Get::get)
}

/// Has a screen reader say a page's answer whenever it settles.
pub(crate) fn announce(answer: impl Fn() -> Option<String> + 'static) {
    when_settled(answer, |text| {
        if let Some(text) = text {
            ANNOUNCEMENT.with(|announcement| announcement.set(text));
        }
    });
}
