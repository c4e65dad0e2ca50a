//! A task that runs again whenever its input changes.

use std::rc::Rc;
use std::sync::Arc;

use leekodds_worker::runner::Event;
use leekodds_worker::tasks::Task;
use leptos::prelude::*;

use super::control::{Control, Status};
use super::lane::{Errand, Lane};
use super::outcome::{Outcome, Shared};
use super::run::Run;
use crate::platform::input;

/// A task that follows its input, and the outcome to show of it.
pub(crate) struct Live<T: Task> {
    input: Memo<Arc<T>>,
    /// The outcome that came last, which may be a worker's for an input that has since changed.
    arrived: RwSignal<Option<Shared<Outcome<T>>>>,
    shown: Signal<Option<Shared<Outcome<T>>>>,
    pub(crate) control: Control,
}

impl<T: Task> Clone for Live<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Task> Copy for Live<T> {}

impl<T: Task> Live<T> {
    /// With a worker of its own.
    pub(crate) fn new(input: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self::on(Lane::of::<T>(), input)
    }

    pub(crate) fn on(lane: Lane, input: impl Fn() -> T + Send + Sync + 'static) -> Self {
        let input = Memo::new(move |_| Arc::new(input()));
        let arrived = RwSignal::new(None);
        let control = Control {
            status: RwSignal::new(Status::Working),
            is_stale: true.into(),
            lane,
            client: lane.new_client(),
        };
        let latest = StoredValue::new(0);
        let start = move || {
            *latest.write_value() += 1;
            let run = Run {
                task: input.get_untracked(),
                serial: latest.get_value(),
                latest,
                arrived,
                control,
            };
            run.start();
        };
        let changed = move || {
            input.with(|_| {});
            lane.restart.track();
        };
        once_a_frame(Box::new(changed), Rc::new(start));
        on_cleanup(move || lane.tell(Event::Withdraw(control.client)));
        let live = Self {
            input,
            arrived,
            shown: arrived.into(),
            control,
        };
        live.once(|_| Some(0))
    }

    /// The same task, showing only the outputs that have got anywhere by some measure: that of
    /// the latest input, at its furthest.
    pub(crate) fn once(self, progress: fn(&T::Output) -> Option<usize>) -> Self {
        let shown = Memo::new(move |last: Option<&Option<Shared<Outcome<T>>>>| {
            let candidates = last
                .cloned()
                .flatten()
                .into_iter()
                .chain(self.arrived.get());
            let ranked = candidates.filter_map(|it| Some(((it.serial, progress(&it.output)?), it)));
            ranked.max_by_key(|(rank, _)| *rank).map(|(_, it)| it)
        });
        let is_stale = Memo::new(move |_| {
            let input = self.input.get();
            let is_old =
                |it: Shared<Outcome<T>>| !Arc::ptr_eq(&it.task, &input) && it.task != input;
            input::invalid_field().is_some() || shown.get().is_none_or(is_old)
        });
        Self {
            shown: shown.into(),
            control: Control {
                is_stale: is_stale.into(),
                ..self.control
            },
            ..self
        }
    }

    pub(crate) fn get(self) -> Option<Shared<Outcome<T>>> {
        self.shown.get()
    }

    /// What is made from the outcome, or its default while there is none.
    pub(crate) fn map<U: Default>(self, read: impl FnOnce(&Outcome<T>) -> U) -> U {
        self.get().map(|shown| read(&shown)).unwrap_or_default()
    }

    /// Loads the worker ahead of need, and runs a task whose output nobody reads, there and here.
    pub(crate) fn warm_up(self, rehearsal: &T) {
        let Control { lane, client, .. } = self.control;
        std::hint::black_box(rehearsal.quick());
        if !lane.has_worker() {
            let errand = Errand {
                message: rehearsal.to_bytes(),
                listener: Box::new(|_| {}),
            };
            lane.tell(Event::Submit(client, Rc::new(errand)));
        }
    }
}

/// Runs `start` when what `changed` reads changes: at once, and then at most once more in a frame.
fn once_a_frame(changed: Box<dyn Fn()>, start: Rc<dyn Fn()>) {
    let changes_this_frame = StoredValue::new(0);
    Effect::new(move || {
        changed();
        *changes_this_frame.write_value() += 1;
        if changes_this_frame.get_value() > 1 {
            return;
        }
        untrack(&*start);
        let start = Rc::clone(&start);
        request_animation_frame(move || {
            // The page may have been left by then.
            if changes_this_frame.try_update_value(std::mem::take) > Some(1) {
                start();
            }
        });
    });
}
