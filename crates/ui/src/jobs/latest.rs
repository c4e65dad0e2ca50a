//! A job's latest outcome, with the document that it was computed from.

use std::sync::Arc;

use leekodds_worker::Job;
use leptos::prelude::*;

use super::{Live, Outcome, Shared};

/// An outcome, and the inputs that its words are made from.
pub(crate) struct Shown<J: Job, D> {
    pub(crate) outcome: Shared<Outcome<J>>,
    pub(crate) inputs: Shared<D>,
}

impl<J: Job, D> Clone for Shown<J, D> {
    fn clone(&self) -> Self {
        Self {
            outcome: self.outcome.clone(),
            inputs: self.inputs.clone(),
        }
    }
}

/// The inputs follow from the outcome.
impl<J: Job, D> PartialEq for Shown<J, D> {
    fn eq(&self, other: &Self) -> bool {
        self.outcome == other.outcome
    }
}

/// Reads a job's document back, once for all the outcomes and views of that job.
type Reader<J, D> = Arc<dyn Fn(Shared<Outcome<J>>) -> Option<Shown<J, D>> + Send + Sync>;

/// The latest outcome that has what one part of a page needs.
pub(crate) struct Latest<J: Job, D: Send + Sync + 'static> {
    pub(crate) live: Live<J>,
    shown: Memo<Option<Shown<J, D>>>,
    reader: StoredValue<Reader<J, D>>,
}

impl<J: Job, D: Send + Sync> Clone for Latest<J, D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J: Job, D: Send + Sync> Copy for Latest<J, D> {}

impl<J: Job, D: Send + Sync> Latest<J, D> {
    /// Follows every outcome of a job, whose document `read` gives.
    pub(crate) fn new(live: Live<J>, read: fn(&J) -> Option<D>) -> Self {
        let last = StoredValue::new(None::<Shown<J, D>>);
        let reader: Reader<J, D> = Arc::new(move |outcome| {
            let same_job = |last: &Shown<J, D>| Arc::ptr_eq(&last.outcome.job, &outcome.job);
            let inputs = match last.get_value().filter(same_job) {
                Some(last) => last.inputs,
                None => read(&outcome.job)?.into(),
            };
            let shown = Shown { outcome, inputs };
            last.set_value(Some(shown.clone()));
            Some(shown)
        });
        Self::following(live, StoredValue::new(reader), live.latest.into())
    }

    /// Follows only the outcomes that have got anywhere by some measure, each at its furthest.
    pub(crate) fn once(
        self,
        progress: impl Fn(&J::Output) -> usize + Send + Sync + 'static,
    ) -> Self {
        Self::following(
            self.live,
            self.reader,
            self.live.latest_with(progress).into(),
        )
    }

    fn following(
        live: Live<J>,
        reader: StoredValue<Reader<J, D>>,
        outcome: Signal<Option<Shared<Outcome<J>>>>,
    ) -> Self {
        let shown = Memo::new(move |_| reader.get_value()(outcome.get()?));
        Self {
            live,
            shown,
            reader,
        }
    }

    pub(crate) fn get(self) -> Option<Shown<J, D>> {
        self.shown.get()
    }

    pub(crate) fn with<T>(self, read: impl FnOnce(&Shown<J, D>) -> Option<T>) -> Option<T> {
        self.get().as_ref().and_then(read)
    }

    pub(crate) fn is_stale(self) -> bool {
        self.live
            .is_stale(self.get().as_ref().map(|shown| &shown.outcome))
    }
}
