//! Running a job within a frame or in a worker. The latest input wins, and an output is never
//! shown beside inputs that it was not computed from without being marked stale.

mod lane;
mod latest;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use leekodds_worker::{Job, Reply};
use leptos::prelude::*;

use self::lane::{Lane, Task};
pub(crate) use self::latest::{Latest, Shown};

/// How long the input must be still before a presentable output gets its finishing touches. They
/// would otherwise come and go with each frame of a drag.
const PAUSE: Duration = Duration::from_millis(100);

thread_local! {
    /// The kinds of job that have been rehearsed on this thread.
    static REHEARSED: RefCell<BTreeSet<&'static str>> = const { RefCell::new(BTreeSet::new()) };
}

/// An output, and the job that gave it.
pub(crate) struct Outcome<J: Job> {
    pub(crate) job: Arc<J>,
    pub(crate) output: J::Output,
    /// Greater for a job that started later.
    serial: u64,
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
    /// The outcome that came last, which may be a worker's for an input that has since changed.
    arrived: RwSignal<Option<Shared<Outcome<J>>>>,
    /// The outcome of the latest job that has any.
    pub(crate) latest: RwSignal<Option<Shared<Outcome<J>>>>,
    started: StoredValue<u64>,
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
        let lane = StoredValue::new_local(Lane::new(bundle, move || {
            _ = status.try_set(Status::Failed);
        }));
        on_cleanup(move || _ = lane.try_with_value(Lane::stop));
        Self {
            status,
            lane,
            restart: Trigger::new(),
        }
    }

    pub(crate) fn cancel(self) {
        self.lane.with_value(Lane::stop);
        self.report(Status::Cancelled);
    }

    pub(crate) fn run_again(self) {
        self.restart.notify();
    }

    fn report(self, status: Status) {
        if self
            .status
            .try_get_untracked()
            .is_some_and(|current| current != status)
        {
            self.status.set(status);
        }
    }

    /// Runs `start` when what `input` reads changes: at once, and then at most once more in a frame.
    fn follow(self, input: Box<dyn Fn()>, start: Rc<dyn Fn()>) {
        let changes_this_frame = StoredValue::new(0);
        Effect::new(move || {
            input();
            self.restart.track();
            changes_this_frame.update_value(|count| *count += 1);
            if changes_this_frame.get_value() == 1 {
                untrack(&*start);
                let start = Rc::clone(&start);
                request_animation_frame(move || {
                    // The page may have been left by then.
                    if changes_this_frame
                        .try_update_value(std::mem::take)
                        .is_some_and(|count| count > 1)
                    {
                        start();
                    }
                });
            }
        });
    }
}

impl<J: Job> Live<J> {
    pub(crate) fn new(input: impl Fn() -> J + Send + Sync + 'static) -> Self {
        let live = Self {
            input: Memo::new(move |_| Arc::new(input())),
            arrived: RwSignal::new(None),
            latest: RwSignal::new(None),
            started: StoredValue::new(0),
            control: Control::new(J::BUNDLE),
        };
        live.control.follow(
            Box::new(move || live.input.with(|_| {})),
            Rc::new(move || live.start()),
        );
        live
    }

    fn start(self) {
        self.started.update_value(|count| *count += 1);
        let (job, serial) = (self.input.get_untracked(), self.started.get_value());
        let run = Run {
            live: self,
            job,
            serial,
        };
        let quick = run.job.quick();
        let is_presentable =
            matches!(&quick, Some(Reply::Progress(output)) if J::is_presentable(output));
        if quick.is_some_and(|reply| run.receive(reply)) {
            return self.control.lane.with_value(Lane::forget);
        }
        self.control.report(Status::Working);
        match run.job.draft() {
            _ if is_presentable => {
                self.control.lane.with_value(Lane::forget);
                run.finish_after_pause();
            }
            Some(draft) => run.submit_draft(&draft),
            None => run.submit(),
        }
    }

    /// Loads the worker ahead of need, and runs a job whose output nobody reads, there and here.
    pub(crate) fn warm_up(self, rehearsal: &J) {
        // The page's own code stays warm for the whole visit, but each page has a new worker.
        if REHEARSED.with_borrow_mut(|names| names.insert(J::NAME)) {
            std::hint::black_box(rehearsal.quick());
        }
        self.control.lane.try_with_value(|lane| {
            lane.warm_up(Task {
                message: rehearsal.to_bytes(),
                on_reply: Rc::new(|_| {}),
            });
        });
    }

    /// The outcome of the latest job that has got anywhere by some measure, at its furthest.
    fn latest_with(
        self,
        progress: impl Fn(&J::Output) -> usize + Send + Sync + 'static,
    ) -> Memo<Option<Shared<Outcome<J>>>> {
        Memo::new(move |previous: Option<&Option<Shared<Outcome<J>>>>| {
            let candidates = previous
                .cloned()
                .flatten()
                .into_iter()
                .chain(self.arrived.get());
            candidates
                .filter(|outcome| progress(&outcome.output) > 0)
                .max_by_key(|outcome| (outcome.serial, progress(&outcome.output)))
        })
    }

    /// Whether an outcome is missing, or was computed from other inputs than today's.
    fn is_stale(self, outcome: Option<&Shared<Outcome<J>>>) -> bool {
        self.input
            .with(|input| outcome.is_none_or(|outcome| outcome.job != *input))
    }

    pub(crate) fn latest_is_stale(self) -> bool {
        self.latest.with(|latest| self.is_stale(latest.as_ref()))
    }
}

/// One job on its way to its output.
#[derive(Clone)]
struct Run<J: Job> {
    live: Live<J>,
    job: Arc<J>,
    serial: u64,
}

impl<J: Job> Run<J> {
    fn is_current(&self) -> bool {
        self.live.started.try_get_value() == Some(self.serial)
    }

    fn send(self, job: &J, on_reply: fn(Self, Reply<J::Output>)) {
        let lane = self.live.control.lane;
        let on_reply =
            move |bytes: &[u8]| _ = J::read_reply(bytes).map(|reply| on_reply(self.clone(), reply));
        lane.with_value(|lane| {
            lane.submit(Task {
                message: job.to_bytes(),
                on_reply: Rc::new(on_reply),
            });
        });
    }

    fn submit(self) {
        self.clone()
            .send(&self.job, |run, reply| _ = run.receive(reply));
    }

    fn submit_draft(self, draft: &J) {
        self.send(draft, |run, reply| match reply {
            Reply::Done(output) => {
                run.receive(Reply::Progress(output));
                run.finish_after_pause();
            }
            other => _ = run.receive(other),
        });
    }

    fn finish_after_pause(self) {
        set_timeout(move || _ = self.is_current().then(|| self.submit()), PAUSE);
    }

    /// Whether that was the final output.
    fn receive(&self, reply: Reply<J::Output>) -> bool {
        let (output, is_final) = match reply {
            Reply::Ready => return false,
            Reply::Progress(output) => (output, false),
            Reply::Done(output) => (output, true),
        };
        let Live {
            latest,
            arrived,
            control,
            ..
        } = self.live;
        let outcome = Shared::from(Outcome {
            job: Arc::clone(&self.job),
            output,
            serial: self.serial,
        });
        if latest.try_with_untracked(|latest| {
            latest
                .as_ref()
                .is_none_or(|latest| latest.serial <= self.serial)
        }) == Some(true)
        {
            latest.set(Some(outcome.clone()));
        }
        arrived.try_set(Some(outcome));
        if is_final && self.is_current() {
            control.report(Status::Done);
        }
        is_final
    }
}
