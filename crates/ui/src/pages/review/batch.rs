//! The fights that were opened together. They last as long as the tab, and are in no link.

use std::sync::Arc;

use leptos::prelude::*;

/// Their reports stay in memory, and one worker goes through them.
pub(super) const MOST_FIGHTS: usize = 1_000;

#[derive(Clone, PartialEq)]
pub(super) struct Member {
    pub(super) report: Arc<str>,
    /// Its file's name.
    pub(super) source: String,
}

thread_local! {
    static BATCH: ArcRwSignal<Vec<Member>> = ArcRwSignal::default();
}

pub(super) fn get() -> Vec<Member> {
    BATCH.with(Get::get)
}

pub(super) fn set(members: Vec<Member>) {
    BATCH.with(|batch| batch.set(members));
}
