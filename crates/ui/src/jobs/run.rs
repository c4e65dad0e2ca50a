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

type Message<T> = Reply<Result<<T as Task>::Output, Fault>>;

#[derive(Clone)]
pub(super) struct Run<T: Task> {
    pub(super) task: Arc<T>,
    pub(super) serial: u64,
    /// The serial of the run that started last.
    pub(super) latest: StoredValue<u64>,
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
        if is_done || is_presentable {
            self.control.lane.tell(Event::Withdraw(self.control.client));
        }
        match self.task.draft() {
            _ if is_done => {}
            _ if is_presentable => self.finish_after_pause(),
            Some(draft) => self.submit(draft.to_bytes(), Self::receive_draft),
            None => self.finish(),
        }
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
        self.arrived.try_set(Some(Shared::from(Outcome {
            task: Arc::clone(&self.task),
            output,
            serial: self.serial,
        })));
    }

    fn is_current(&self) -> bool {
        self.latest.try_get_value() == Some(self.serial)
    }

    fn report(&self, status: Status) {
        if self.is_current() {
            self.control.report(status);
        }
    }
}
