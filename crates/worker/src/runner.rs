//! What one worker does next, as a state machine with no browser in it.
//!
//! A worker runs one task at a time, and can be stopped only by being replaced. Each client has at
//! most one task that it wants: a newer one takes the place of the older. Clients are served in the
//! order in which they came. A running task that is no longer wanted gets a grace to finish.

use std::collections::VecDeque;

/// Who wants a task done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Client(pub u32);

/// Tells one grace from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grace(u64);

/// What a runner is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event<T> {
    /// A client wants this task, and no earlier one.
    Submit(Client, T),
    /// A client wants nothing any more.
    Withdraw(Client),
    /// The same, and its task must stop at once.
    Cancel(Client),
    /// The worker has started.
    Ready,
    /// It has finished its task.
    Done,
    /// It has crashed, or could not be loaded.
    Crashed,
    /// A grace has run out.
    GraceOver(Grace),
}

/// What its owner must then do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command<T> {
    /// Start a worker.
    Spawn,
    /// Stop it, and hear no more of it.
    Terminate,
    /// Send it a task.
    Post(T),
    /// Say when this grace is over.
    StartGrace(Grace),
    /// Tell a task's client that it will not be done.
    Fail(T),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Worker {
    Absent,
    Starting,
    Ready,
}

#[derive(Debug)]
struct Entry<T> {
    client: Client,
    task: T,
    is_wanted: bool,
    /// Whether a worker has already been lost on its account. It gets one more try.
    has_crashed: bool,
}

/// The tasks of one worker.
#[derive(Debug)]
pub struct Runner<T> {
    worker: Worker,
    running: Option<Entry<T>>,
    queue: VecDeque<Entry<T>>,
    grace: Grace,
}

impl<T> Default for Runner<T> {
    fn default() -> Self {
        Self {
            worker: Worker::Absent,
            running: None,
            queue: VecDeque::new(),
            grace: Grace::default(),
        }
    }
}

impl<T: Clone> Runner<T> {
    /// The task that the worker's replies belong to, wanted or not.
    pub fn running(&self) -> Option<&T> {
        self.running.as_ref().map(|entry| &entry.task)
    }

    /// Whether there is a worker, ready or not.
    pub fn has_worker(&self) -> bool {
        self.worker != Worker::Absent
    }

    /// Takes in an event, and gives the commands to carry out, in order.
    pub fn handle(&mut self, event: Event<T>) -> Vec<Command<T>> {
        let mut commands = Vec::new();
        match event {
            Event::Submit(client, task) => {
                self.enqueue(client, task);
                commands.extend(self.give_grace(client));
            }
            Event::Withdraw(client) => {
                self.queue.retain(|entry| entry.client != client);
                commands.extend(self.give_grace(client));
            }
            Event::Cancel(client) => {
                self.queue.retain(|entry| entry.client != client);
                if self.running.as_ref().is_some_and(|it| it.client == client) {
                    commands.push(self.terminate());
                }
            }
            Event::Ready => self.worker = Worker::Ready,
            Event::Done => self.running = None,
            Event::Crashed => commands = self.recover(),
            Event::GraceOver(grace) => {
                if grace == self.grace && self.running.as_ref().is_some_and(|it| !it.is_wanted) {
                    // The next change of input must find a worker that is ready.
                    commands.extend([self.terminate(), self.spawn()]);
                }
            }
        }
        commands.extend(self.advance());
        commands
    }

    fn enqueue(&mut self, client: Client, task: T) {
        let entry = Entry {
            client,
            task,
            is_wanted: true,
            has_crashed: false,
        };
        match self.queue.iter_mut().find(|older| older.client == client) {
            Some(older) => *older = entry,
            None => self.queue.push_back(entry),
        }
    }

    /// Chromium lets a stopped worker run on for two seconds, so a drag must not replace one at
    /// each move: the grace starts again with every change.
    fn give_grace(&mut self, client: Client) -> Option<Command<T>> {
        let running = self.running.as_mut().filter(|it| it.client == client)?;
        running.is_wanted = false;
        self.grace.0 += 1;
        Some(Command::StartGrace(self.grace))
    }

    fn spawn(&mut self) -> Command<T> {
        self.worker = Worker::Starting;
        Command::Spawn
    }

    fn terminate(&mut self) -> Command<T> {
        self.worker = Worker::Absent;
        self.running = None;
        Command::Terminate
    }

    /// A crash is the running task's doing. With none running, it befalls all that wait.
    fn recover(&mut self) -> Vec<Command<T>> {
        let struck: Vec<Entry<T>> = match self.running.take() {
            Some(entry) => vec![entry],
            None => self.queue.drain(..).rev().collect(),
        };
        let mut commands = vec![self.terminate()];
        for mut entry in struck.into_iter().filter(|entry| entry.is_wanted) {
            if entry.has_crashed {
                commands.push(Command::Fail(entry.task));
            } else {
                entry.has_crashed = true;
                self.queue.push_front(entry);
            }
        }
        commands
    }

    fn advance(&mut self) -> Option<Command<T>> {
        if self.queue.is_empty() || self.running.is_some() {
            return None;
        }
        match self.worker {
            Worker::Absent => Some(self.spawn()),
            Worker::Starting => None,
            Worker::Ready => {
                self.running = self.queue.pop_front();
                self.running().cloned().map(Command::Post)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Command::*;
    use super::Event::*;
    use super::*;

    const A: Client = Client(0);
    const B: Client = Client(1);
    const C: Client = Client(2);

    fn running(task: &'static str) -> Runner<&'static str> {
        let mut runner = Runner::default();
        assert_eq!(runner.handle(Submit(A, task)), [Spawn]);
        assert_eq!(runner.handle(Ready), [Post(task)]);
        runner
    }

    #[test]
    fn no_worker_starts_until_a_task_needs_one() {
        let mut runner = Runner::<()>::default();
        assert_eq!(runner.handle(Withdraw(A)), []);
        assert_eq!(runner.handle(Cancel(A)), []);
        assert!(!runner.has_worker());
    }

    #[test]
    fn clients_are_served_in_order_with_their_latest_task() {
        let mut runner = running("a");
        for event in [Submit(B, "b1"), Submit(C, "c"), Submit(B, "b2")] {
            assert_eq!(runner.handle(event), []);
        }
        assert_eq!(runner.handle(Done), [Post("b2")]);
        assert_eq!(runner.handle(Done), [Post("c")]);
        assert_eq!(runner.handle(Done), []);
    }

    #[test]
    fn a_drag_replaces_the_worker_only_once_it_rests() {
        let mut runner = running("1");
        assert_eq!(runner.handle(Submit(A, "2")), [StartGrace(Grace(1))]);
        assert_eq!(runner.handle(Submit(A, "3")), [StartGrace(Grace(2))]);
        assert_eq!(runner.handle(GraceOver(Grace(1))), []);
        assert_eq!(runner.handle(GraceOver(Grace(2))), [Terminate, Spawn]);
        assert_eq!(runner.handle(Ready), [Post("3")]);
    }

    #[test]
    fn a_task_that_ends_within_its_grace_keeps_the_worker() {
        let mut runner = running("1");
        runner.handle(Submit(A, "2"));
        assert_eq!(runner.handle(Done), [Post("2")]);
        assert_eq!(runner.handle(GraceOver(Grace(1))), []);
    }

    #[test]
    fn cancelling_spares_the_other_clients() {
        let mut runner = running("a");
        runner.handle(Submit(B, "b"));
        runner.handle(Submit(C, "c"));
        assert_eq!(runner.handle(Cancel(B)), []);
        assert_eq!(runner.handle(Cancel(A)), [Terminate, Spawn]);
        assert_eq!(runner.handle(Ready), [Post("c")]);
    }

    #[test]
    fn a_task_that_crashes_twice_fails_alone() {
        let mut runner = running("a");
        runner.handle(Submit(B, "b"));
        assert_eq!(runner.handle(Crashed), [Terminate, Spawn]);
        assert_eq!(runner.handle(Ready), [Post("a")]);
        assert_eq!(runner.handle(Crashed), [Terminate, Fail("a"), Spawn]);
        assert_eq!(runner.handle(Ready), [Post("b")]);
    }

    #[test]
    fn a_crash_of_an_unwanted_task_costs_the_next_nothing() {
        let mut runner = running("1");
        runner.handle(Submit(A, "2"));
        assert_eq!(runner.handle(Crashed), [Terminate, Spawn]);
        assert_eq!(runner.handle(Ready), [Post("2")]);
        assert_eq!(runner.handle(Crashed), [Terminate, Spawn]);
    }

    #[test]
    fn a_worker_that_cannot_be_loaded_fails_all_and_can_be_tried_again() {
        let mut runner = Runner::default();
        runner.handle(Submit(A, "a"));
        runner.handle(Submit(B, "b"));
        assert_eq!(runner.handle(Crashed), [Terminate, Spawn]);
        assert_eq!(runner.handle(Crashed), [Terminate, Fail("b"), Fail("a")]);
        assert_eq!(runner.handle(Submit(A, "a")), [Spawn]);
    }
}
