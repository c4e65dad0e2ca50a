//! A task's status, and the ways to stop it and start it again.

use leekodds_input::Fault;
use leekodds_worker::runner::{Client, Event};
use leptos::prelude::*;

use super::lane::Lane;

#[derive(Clone, PartialEq)]
pub(crate) enum Status {
    Working,
    Done,
    Cancelled,
    /// The input makes no sense.
    Refused(Fault),
    /// The worker crashed twice, or could not be loaded.
    Failed,
}

/// The part of a live task that is the same for every type.
#[derive(Clone, Copy)]
pub(crate) struct Control {
    pub(super) status: RwSignal<Status>,
    pub(super) is_stale: Signal<bool>,
    pub(crate) lane: Lane,
    pub(super) client: Client,
}

impl Control {
    pub(crate) fn status(self) -> Status {
        self.status.get()
    }

    /// Whether the outcome is missing, or does not belong to what the controls show.
    pub(crate) fn is_stale(self) -> bool {
        self.is_stale.get()
    }

    /// The same, for what the page makes itself and so need not wait for.
    pub(crate) fn never_stale(self) -> Self {
        Self {
            is_stale: false.into(),
            ..self
        }
    }

    pub(crate) fn cancel(self) {
        self.lane.tell(Event::Cancel(self.client));
        self.report(Status::Cancelled);
    }

    /// Whatever kept one task from a worker may have kept the others, so they all start again.
    pub(crate) fn run_again(self) {
        self.lane.restart.notify();
    }

    pub(super) fn report(self, status: Status) {
        if self.status.try_with_untracked(|it| *it != status) == Some(true) {
            self.status.set(status);
        }
    }
}
