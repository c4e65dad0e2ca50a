//! Printing answers in the order of their inputs, as they come from several threads.

use std::collections::BTreeMap;
use std::io::{BufWriter, Stdout, Write};
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use crate::failure::Failure;
use crate::output::{Output, warn};
use crate::progress;

/// The most text that may wait for an earlier answer. A thread with more holds on to its own, and
/// so takes no new input.
const BACKLOG: usize = 4 << 20;
/// Answers that come faster than this share a write.
const FLUSH_EVERY: Duration = Duration::from_millis(20);

pub(crate) struct Printer {
    pub(crate) wants_json: bool,
    queue: Mutex<Queue>,
    moved_on: Condvar,
}

struct Queue {
    stdout: BufWriter<Stdout>,
    flushed: Instant,
    /// The position of the next input to print.
    next: usize,
    waiting: BTreeMap<usize, Result<Output, Failure>>,
    waiting_bytes: usize,
    /// Whether a thread is holding on to its answer. Waking none would still cost a system call.
    is_awaited: bool,
    /// The first bad input, after which nothing more is printed.
    failure: Option<Failure>,
    lacks_an_answer: bool,
}

impl Printer {
    pub(crate) fn new(wants_json: bool) -> Self {
        let queue = Queue {
            stdout: BufWriter::with_capacity(1 << 16, std::io::stdout()),
            flushed: Instant::now(),
            next: 0,
            waiting: BTreeMap::new(),
            waiting_bytes: 0,
            is_awaited: false,
            failure: None,
            lacks_an_answer: false,
        };
        Self {
            wants_json,
            queue: Mutex::new(queue),
            moved_on: Condvar::new(),
        }
    }

    /// Prints the answer of a command that has just one.
    pub(crate) fn only(
        &self,
        answer: impl FnOnce(&mut Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut output = Output::new(self.wants_json);
        answer(&mut output)?;
        self.deliver(0, Ok(output));
        Ok(())
    }

    /// Takes the answer to the input at a position, and says whether more are wanted. Every earlier
    /// position must be delivered too, or be under way on another thread.
    pub(crate) fn deliver(&self, position: usize, answer: Result<Output, Failure>) -> bool {
        let size = size(&answer);
        let must_wait = |queue: &mut Queue| {
            let waits = queue.failure.is_none()
                && position != queue.next
                && queue.waiting_bytes + size > BACKLOG;
            queue.is_awaited |= waits;
            waits
        };
        let queue = self.queue.lock().expect("nothing panics with the lock");
        let mut queue = self
            .moved_on
            .wait_while(queue, must_wait)
            .expect("nothing panics with the lock");
        if queue.failure.is_none() {
            queue.waiting.insert(position, answer);
            queue.waiting_bytes += size;
            queue.failure = queue.print_what_is_next().err();
            if std::mem::take(&mut queue.is_awaited) {
                self.moved_on.notify_all();
            }
        }
        queue.failure.is_none()
    }

    /// Writes what is left, and says whether every input had an answer.
    pub(crate) fn finish(self) -> Result<bool, Failure> {
        let mut queue = self
            .queue
            .into_inner()
            .expect("nothing panics with the lock");
        let flushed = queue.stdout.flush();
        match queue.failure {
            Some(failure) => Err(failure),
            None => Ok(flushed.map(|()| !queue.lacks_an_answer)?),
        }
    }
}

fn size(answer: &Result<Output, Failure>) -> usize {
    answer
        .as_ref()
        .map_or(0, |output| size_of::<Output>() + output.text.len())
}

impl Queue {
    fn print_what_is_next(&mut self) -> Result<(), Failure> {
        while let Some(answer) = self.waiting.remove(&self.next) {
            self.waiting_bytes -= size(&answer);
            let output = answer?;
            // Text held back would come out in the middle of the line of progress.
            let at_once = progress::is_shown();
            progress::suspend(|| self.print(&output, at_once))?;
            if let Some(reason) = output.no_answer {
                self.stdout.flush()?;
                warn(&reason);
                self.lacks_an_answer = true;
            }
            self.next += 1;
            progress::count(self.next);
        }
        Ok(())
    }

    fn print(&mut self, output: &Output, at_once: bool) -> std::io::Result<()> {
        let has_several_lines = || output.text.trim_ascii_end().contains(&b'\n');
        if self.next > 0 && has_several_lines() {
            self.stdout.write_all(b"\n")?;
        }
        self.stdout.write_all(&output.text)?;
        if at_once || self.flushed.elapsed() > FLUSH_EVERY {
            self.stdout.flush()?;
            self.flushed = Instant::now();
        }
        Ok(())
    }
}
