//! One worker, doing one task at a time. A task that is no longer wanted gets a moment to finish,
//! and is then stopped the only way a worker can be: by replacing it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use js_sys::Uint8Array;
use leekodds_worker::Reply;
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};

const GRACE: Duration = Duration::from_millis(120);

type Listener = Rc<dyn Fn(&[u8])>;

#[derive(Clone)]
pub(super) struct Task {
    pub(super) message: Vec<u8>,
    pub(super) on_reply: Listener,
}

#[derive(Clone)]
pub(super) struct Lane(Rc<RefCell<State>>);

struct State {
    bundle: &'static str,
    thread: Option<Thread>,
    running: Option<Task>,
    waiting: Option<Task>,
    /// Counts the changes of mind and the tasks started, so that a timer knows if it is out of date.
    changes: u64,
    has_crashed: bool,
    on_failure: Rc<dyn Fn()>,
}

struct Thread {
    worker: Worker,
    is_ready: bool,
    _listener: Closure<dyn Fn(Event)>,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl Lane {
    pub(super) fn new(bundle: &'static str, on_failure: impl Fn() + 'static) -> Self {
        let on_failure = Rc::new(on_failure);
        Self(Rc::new(RefCell::new(State {
            bundle,
            thread: None,
            running: None,
            waiting: None,
            changes: 0,
            has_crashed: false,
            on_failure,
        })))
    }

    pub(super) fn submit(&self, task: Task) {
        self.0.borrow_mut().waiting = Some(task);
        self.stop_after_grace();
        self.advance();
    }

    /// Nothing that was submitted is wanted any more.
    pub(super) fn forget(&self) {
        self.0.borrow_mut().waiting = None;
        self.stop_after_grace();
    }

    pub(super) fn stop(&self) {
        let mut state = self.0.borrow_mut();
        (state.thread, state.running, state.waiting) = (None, None, None);
    }

    /// Chromium lets a stopped worker run on for two seconds, so a drag must not replace one at
    /// each move: the grace starts again with every change.
    fn stop_after_grace(&self) {
        let (lane, mut state) = (Rc::downgrade(&self.0), self.0.borrow_mut());
        state.changes += 1;
        let last_change = state.changes;
        let replace = move || {
            let Some(lane) = lane.upgrade().map(Self) else {
                return;
            };
            let mut state = lane.0.borrow_mut();
            if state.changes == last_change && state.running.take().is_some() {
                state.thread = None;
                drop(state);
                lane.start_thread();
            }
        };
        if state.running.is_some() {
            set_timeout(replace, GRACE);
        }
    }

    pub(super) fn warm_up(&self, rehearsal: Task) {
        if self.0.borrow().thread.is_none() {
            self.submit(rehearsal);
        }
    }

    fn start_thread(&self) {
        if self.0.borrow().thread.is_some() {
            return;
        }
        // The build puts the workers in a folder named for it, so a page never meets another's.
        let folder = document()
            .document_element()
            .and_then(|root| root.get_attribute("data-build"))
            .unwrap_or_default();
        let options = WorkerOptions::new();
        options.set_name(self.0.borrow().bundle);
        let Ok(worker) = Worker::new_with_options(&format!("./{folder}/worker.js"), &options)
        else {
            return self.fail();
        };
        let lane: Weak<_> = Rc::downgrade(&self.0);
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            match (lane.upgrade().map(Self), event.dyn_ref::<MessageEvent>()) {
                (Some(lane), Some(message)) => {
                    lane.receive(&Uint8Array::new(&message.data()).to_vec());
                }
                (Some(lane), None) => {
                    event.prevent_default();
                    lane.recover();
                }
                (None, _) => {}
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        self.0.borrow_mut().thread = Some(Thread {
            worker,
            is_ready: false,
            _listener: listener,
        });
    }

    fn advance(&self) {
        self.start_thread();
        let state = &mut *self.0.borrow_mut();
        if let Some(thread) = state
            .thread
            .as_ref()
            .filter(|thread| thread.is_ready && state.running.is_none())
            && let Some(task) = state.waiting.take()
        {
            _ = thread
                .worker
                .post_message(&Uint8Array::from(&task.message[..]));
            (state.running, state.changes) = (Some(task), state.changes + 1);
        }
    }

    fn receive(&self, bytes: &[u8]) {
        let mut state = self.0.borrow_mut();
        let on_reply = state.running.as_ref().map(|task| Rc::clone(&task.on_reply));
        match Reply::kind(bytes) {
            Some(Reply::Ready) => state
                .thread
                .iter_mut()
                .for_each(|thread| thread.is_ready = true),
            Some(Reply::Done(())) => (state.running, state.has_crashed) = (None, false),
            _ => {}
        }
        drop(state);
        on_reply.inspect(|on_reply| on_reply(bytes));
        self.advance();
    }

    /// A crashed worker is replaced, and its task is tried once more.
    fn recover(&self) {
        let mut state = self.0.borrow_mut();
        (state.thread, state.waiting) = (None, state.waiting.take().or(state.running.take()));
        state.has_crashed = !state.has_crashed;
        let (has_task, is_first_crash) = (state.waiting.is_some(), state.has_crashed);
        drop(state);
        match (has_task, is_first_crash) {
            (true, true) => self.advance(),
            (true, false) => self.fail(),
            (false, _) => self.0.borrow_mut().has_crashed = false,
        }
    }

    fn fail(&self) {
        self.stop();
        let on_failure = Rc::clone(&self.0.borrow().on_failure);
        on_failure();
    }
}
