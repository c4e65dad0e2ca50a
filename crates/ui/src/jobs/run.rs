//! One task on its way to its output: in this frame if it fits, and otherwise in a worker.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use leekodds_input::Fault;
use leekodds_worker::Reply;
use leekodds_worker::runner::Event;
use leekodds_worker::tasks::Task;
use leptos::prelude::*;

use super::control::{Control, Status};
use super::lane::Errand;
use super::outcome::{Outcome, Shared};

/// How long the input must be still before a presentable output gets its finishing touches. They
/// would otherwise come and go with each frame of a drag.
const PAUSE: Duration = Duration::from_millis(100);

/// How long a worker may keep the page without a figure before a rough one stands in. Most take
/// less, and their figures then never flicker.
const PATIENCE: Duration = Duration::from_millis(40);

type Message<T> = Reply<Result<<T as Task>::Output, Fault>>;
pub(super) type StandIn<T> = fn(&T) -> Option<<T as Task>::Output>;

/// What the runs of one live task know of each other.
#[derive(Clone, Copy, Default)]
pub(super) struct Pace {
    /// The serial of the run that started last.
    pub(super) latest: u64,
    /// That of the latest run with a presentable output of its own.
    answered: u64,
    /// Whether the worker has been late, and has not been on time since.
    is_slow: bool,
}

#[derive(Clone)]
pub(super) struct Run<T: Task> {
    pub(super) task: Arc<T>,
    pub(super) serial: u64,
    pub(super) pace: StoredValue<Pace>,
    pub(super) stand_in: StoredValue<StandIn<T>>,
    pub(super) arrived: RwSignal<Option<Shared<Outcome<T>>>>,
    pub(super) control: Control,
}

impl<T: Task> Run<T> {
    pub(super) fn start(self) {
        let quick = self.task.quick();
        let is_done = matches!(quick, Some(Reply::Done(_)));
        let is_presentable =
            matches!(&quick, Some(Reply::Progress(Ok(output))) if T::is_presentable(output));
        if !is_done {
            self.report(Status::Working);
        }
        if let Some(reply) = quick {
            self.receive(reply);
        }
        let waits = is_presentable || T::waits_for_a_pause();
        if is_done || waits {
            self.control.lane.tell(Event::Withdraw(self.control.client));
        }
        match self.task.draft() {
            _ if is_done => {}
            _ if waits => self.finish_after_pause(),
            Some(draft) => self.submit_draft(draft),
            None => self.finish(),
        }
    }

    /// A worker that has yet to start is not waited for. Nor is one that was late, so that a drag
    /// gets a figure for each frame.
    fn stand_in_if_late(&self) {
        let was_slow = self.pace.read_value().is_slow || !self.control.lane.has_worker();
        if was_slow {
            let run = self.clone();
            set_timeout(move || run.stand_in(), Duration::ZERO);
        }
        let run = self.clone();
        let check = move || {
            let is_late = run.is_unanswered();
            if is_late || run.is_current() {
                run.pace.try_update_value(|pace| pace.is_slow = is_late);
            }
            if !was_slow {
                run.stand_in();
            }
        };
        set_timeout(check, PATIENCE);
    }

    pub(super) fn stand_in(&self) {
        if self.is_unanswered()
            && let Some(output) = self.stand_in.get_value()(&self.task)
        {
            // Making it and drawing it would be too long together for one task.
            let run = self.clone();
            set_timeout(move || run.publish(output), Duration::ZERO);
        }
    }

    /// It is not once the page has been left.
    fn is_unanswered(&self) -> bool {
        let pace = self.pace.try_get_value();
        pace.is_some_and(|pace| pace.answered < self.serial)
    }

    /// Not before this task ends: on few cores, a worker and its compilers would hold it up.
    fn submit_draft(&self, draft: T) {
        let run = self.clone();
        let submit = move || {
            if run.is_current() {
                run.stand_in_if_late();
                run.submit(draft.to_bytes(), Self::receive_draft);
            }
        };
        set_timeout(submit, Duration::ZERO);
    }

    fn finish(&self) {
        self.submit(self.task.to_bytes(), Self::receive);
    }

    fn finish_after_pause(&self) {
        let run = self.clone();
        let finish = move || {
            if run.is_current() {
                run.finish();
            }
        };
        set_timeout(finish, PAUSE);
    }

    fn submit(&self, message: Vec<u8>, receive: fn(&Self, Message<T>)) {
        let run = self.clone();
        let listener = Box::new(
            move |bytes: Option<&[u8]>| match bytes.and_then(T::read_reply) {
                Some(reply) => receive(&run, reply),
                None => run.report(Status::Failed),
            },
        );
        let errand = Rc::new(Errand { message, listener });
        self.control
            .lane
            .tell(Event::Submit(self.control.client, errand));
    }

    fn receive_draft(&self, reply: Message<T>) {
        match reply {
            Reply::Done(Ok(draft)) => {
                self.show(draft);
                self.finish_after_pause();
            }
            other => self.receive(other),
        }
    }

    fn receive(&self, reply: Message<T>) {
        match reply {
            Reply::Ready => {}
            Reply::Progress(Ok(output)) => self.show(output),
            Reply::Done(Ok(output)) => {
                self.show(output);
                self.report(Status::Done);
            }
            Reply::Progress(Err(fault)) | Reply::Done(Err(fault)) => {
                self.report(Status::Refused(fault));
            }
        }
    }

    fn show(&self, output: T::Output) {
        if T::is_presentable(&output) && self.is_unanswered() {
            self.pace.write_value().answered = self.serial;
        }
        self.publish(output);
    }

    fn publish(&self, output: T::Output) {
        self.arrived.try_set(Some(Shared::from(Outcome {
            task: Arc::clone(&self.task),
            output,
            serial: self.serial,
        })));
    }

    fn is_current(&self) -> bool {
        self.pace.try_with_value(|pace| pace.latest) == Some(self.serial)
    }

    fn report(&self, status: Status) {
        if self.is_current() {
            self.control.report(status);
        }
    }
}
