//! A task that runs again whenever its input changes.

use std::rc::Rc;
use std::sync::Arc;

use leekodds_worker::runner::Event;
use leekodds_worker::tasks::Task;
use leptos::prelude::*;

use super::control::{Control, Status};
use super::lane::Lane;
use super::outcome::{Outcome, Shared};
use super::run::{Pace, Run, StandIn};
use crate::platform::input;

/// A task that follows its input, and the outcome to show of it.
pub(crate) struct Live<T: Task> {
    input: Memo<Arc<T>>,
    /// The outcome that came last, which may be a worker's for an input that has since changed.
    arrived: RwSignal<Option<Shared<Outcome<T>>>>,
    shown: Signal<Option<Shared<Outcome<T>>>>,
    pace: StoredValue<Pace>,
    stand_in: StoredValue<StandIn<T>>,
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
        let live = Self {
            input,
            arrived,
            shown: arrived.into(),
            pace: StoredValue::default(),
            stand_in: StoredValue::new(|_| None),
            control,
        };
        let start = move || {
            live.pace.write_value().latest += 1;
            live.latest_run().start();
        };
        let changed = move || {
            input.with(|_| {});
            lane.restart.track();
        };
        once_a_frame(Box::new(changed), Rc::new(start));
        on_cleanup(move || lane.tell(Event::Withdraw(control.client)));
        live.once(|_| Some(0))
    }

    fn latest_run(self) -> Run<T> {
        Run {
            task: self.input.get_untracked(),
            serial: self.pace.read_value().latest,
            pace: self.pace,
            stand_in: self.stand_in,
            arrived: self.arrived,
            control: self.control,
        }
    }

    /// Lets a rough output stand in for a late one, starting with any that is awaited now. It is
    /// a call apart so that the first answer can do without that code.
    pub(crate) fn allow_stand_ins(self) {
        self.stand_in.set_value(T::stand_in);
        self.latest_run().stand_in();
    }

    /// The same task, showing only the outputs that have got anywhere by some measure: that of
    /// the latest input, at its furthest.
    pub(crate) fn once<P: Ord + Copy + 'static>(
        self,
        progress: fn(&T::Output) -> Option<P>,
    ) -> Self {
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
