//! Running a job within a frame or in a worker. The latest input wins, and an output is never
//! shown beside inputs that it was not computed from without being marked stale.

mod lane;

use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

use leekodds_worker::{Job, Reply};
use leptos::prelude::*;

use self::lane::{Lane, Task};

/// An output, and the job that gave it.
pub(crate) struct Outcome<J: Job> {
    pub(crate) job: Arc<J>,
    pub(crate) output: J::Output,
}

/// A value that is passed around by pointer, and equals only itself.
pub(crate) struct Shared<T>(Arc<T>);

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Working,
    Done,
    Cancelled,
    /// The worker crashed twice, or could not be loaded.
    Failed,
}

/// A job that runs again whenever its input changes.
pub(crate) struct Live<J: Job> {
    input: Memo<Arc<J>>,
    pub(crate) latest: RwSignal<Option<Shared<Outcome<J>>>>,
    pub(crate) control: Control,
}

impl<J: Job> Clone for Live<J> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J: Job> Copy for Live<J> {}

/// The part of a [`Live`] job that is the same for every kind.
#[derive(Clone, Copy)]
pub(crate) struct Control {
    pub(crate) status: RwSignal<Status>,
    lane: StoredValue<Lane, LocalStorage>,
    restart: Trigger,
}

impl Control {
    fn new(bundle: &'static str) -> Self {
        let status = RwSignal::new(Status::Working);
        let lane =
            StoredValue::new_local(Lane::new(bundle, move || _ = status.try_set(Status::Failed)));
        on_cleanup(move || _ = lane.try_with_value(Lane::stop));
        Self { status, lane, restart: Trigger::new() }
    }

    pub(crate) fn cancel(self) {
        self.lane.with_value(Lane::stop);
        self.status.set(Status::Cancelled);
    }

    pub(crate) fn run_again(self) {
        self.restart.notify();
    }

    /// Loads the worker ahead of need.
    pub(crate) fn warm_up(self) {
        self.lane.try_with_value(Lane::warm_up);
    }

    /// Runs `start` once in each frame in which what `input` reads has changed.
    fn each_frame(self, input: Box<dyn Fn()>, start: Rc<dyn Fn()>) {
        let is_scheduled = StoredValue::new(false);
        Effect::new(move || {
            input();
            self.restart.track();
            self.status.set(Status::Working);
            if is_scheduled.try_update_value(|flag| std::mem::replace(flag, true)) == Some(false) {
                let start = Rc::clone(&start);
                // The page may have been left by then.
                request_animation_frame(move || {
                    _ = is_scheduled.try_update_value(|flag| *flag = false).map(|()| start());
                });
            }
        });
    }
}

impl<J: Job> Live<J> {
    pub(crate) fn new(input: impl Fn() -> J + Send + Sync + 'static) -> Self {
        let live = Self {
            input: Memo::new(move |_| Arc::new(input())),
            latest: RwSignal::new(None),
            control: Control::new(J::BUNDLE),
        };
        live.control
            .each_frame(Box::new(move || live.input.with(|_| {})), Rc::new(move || live.start()));
        live
    }

    fn start(self) {
        let job = self.input.get_untracked();
        let quick = job.quick();
        let has_partial = quick.is_some();
        if quick.is_some_and(|reply| self.receive(&job, reply)) {
            return self.control.lane.with_value(Lane::forget);
        }
        let message = job.to_bytes();
        let on_reply = move |bytes: &[u8]| {
            let is_current = self.input.try_with_untracked(|current| *current == job) == Some(true);
            // An older job's output would take the place of what the frame has already shown.
            if let Some(reply) = J::read_reply(bytes).filter(|_| is_current || !has_partial) {
                self.receive(&job, reply);
            }
        };
        self.control
            .lane
            .with_value(|lane| lane.submit(Task { message, on_reply: Rc::new(on_reply) }));
    }

    /// Whether that was the final output.
    fn receive(self, job: &Arc<J>, reply: Reply<J::Output>) -> bool {
        let (output, is_final) = match reply {
            Reply::Ready => return false,
            Reply::Progress(output) => (output, false),
            Reply::Done(output) => (output, true),
        };
        self.latest.try_set(Some(Outcome { job: Arc::clone(job), output }.into()));
        if is_final && self.input.try_with_untracked(|current| current == job) == Some(true) {
            self.control.status.set(Status::Done);
        }
        is_final
    }

    /// The latest outcome that is far enough along for some use. One that is further along is
    /// never replaced by a lesser one for the same input.
    pub(crate) fn latest_with(
        self,
        progress: impl Fn(&J::Output) -> usize + Send + Sync + 'static,
    ) -> Memo<Option<Shared<Outcome<J>>>> {
        Memo::new(move |previous: Option<&Option<Shared<Outcome<J>>>>| {
            let previous = previous.cloned().flatten();
            let is_better = |latest: &Shared<Outcome<J>>| {
                let same_input = previous.as_ref().filter(|previous| previous.job == latest.job);
                progress(&latest.output)
                    >= same_input.map_or(1, |previous| progress(&previous.output))
            };
            self.latest.get().filter(is_better).or(previous)
        })
    }

    /// Whether an outcome is missing, or was computed from other inputs than today's.
    pub(crate) fn is_stale(self, outcome: Option<&Shared<Outcome<J>>>) -> bool {
        self.input.with(|input| outcome.is_none_or(|outcome| outcome.job != *input))
    }

    pub(crate) fn latest_is_stale(self) -> bool {
        self.latest.with(|latest| self.is_stale(latest.as_ref()))
    }
}
