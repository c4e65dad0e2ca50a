//! A worker, which does what a [`Runner`] decides.

use std::rc::Rc;
use std::time::Duration;

use js_sys::Uint8Array;
use leekodds_worker::Reply;
use leekodds_worker::runner::{Client, Command, Event, Runner};
use leekodds_worker::tasks::Task;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{MessageEvent, Worker, WorkerOptions};

const GRACE: Duration = Duration::from_millis(120);

/// A task on its way to a worker, whatever its type.
pub(super) struct Errand {
    pub(super) message: Vec<u8>,
    pub(super) listener: Listener,
}

/// Gets each reply, or `None` if the worker crashed twice or could not be loaded.
type Listener = Box<dyn Fn(Option<&[u8]>)>;

/// A worker that any number of tasks share, one after the other. It starts when one needs it, and
/// stops with the view that made it.
#[derive(Clone, Copy)]
pub(crate) struct Lane {
    state: StoredValue<State, LocalStorage>,
    /// Starts all its tasks again.
    pub(super) restart: Trigger,
}

struct State {
    bundle: &'static str,
    runner: Runner<Rc<Errand>>,
    thread: Option<Thread>,
    clients: u32,
}

struct Thread {
    worker: Worker,
    _listener: Closure<dyn Fn(web_sys::Event)>,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl Lane {
    /// A lane for this task, and for any other of its bundle.
    pub(crate) fn of<T: Task>() -> Self {
        let state = State {
            bundle: T::BUNDLE,
            runner: Runner::default(),
            thread: None,
            clients: 0,
        };
        Self {
            state: StoredValue::new_local(state),
            restart: Trigger::new(),
        }
    }

    /// Starts the worker ahead of need, on messages whose replies nobody reads.
    pub(crate) fn warm_up(self, rehearsals: Vec<Vec<u8>>) {
        if self.state.is_disposed() || self.has_worker() {
            return;
        }
        for message in rehearsals {
            let listener: Listener = Box::new(|_| {});
            let errand = Rc::new(Errand { message, listener });
            self.tell(Event::Submit(self.new_client(), errand));
        }
    }

    pub(super) fn new_client(self) -> Client {
        let mut state = self.state.write_value();
        state.clients += 1;
        Client(state.clients)
    }

    pub(super) fn has_worker(self) -> bool {
        self.state.try_with_value(|state| state.runner.has_worker()) == Some(true)
    }

    pub(super) fn tell(self, event: Event<Rc<Errand>>) {
        let commands = self.state.try_update_value(|it| it.runner.handle(event));
        for command in commands.into_iter().flatten() {
            match command {
                Command::Spawn => self.spawn(),
                Command::Terminate => self.state.write_value().thread = None,
                Command::Post(errand) => self.post(&errand.message),
                Command::StartGrace(grace) => {
                    set_timeout(move || self.tell(Event::GraceOver(grace)), GRACE);
                }
                Command::Fail(errand) => (errand.listener)(None),
            }
        }
    }

    fn spawn(self) {
        // The build puts the workers in a folder named for it, so a page never meets another's.
        let root = document().document_element();
        let folder = root.and_then(|root| root.get_attribute("data-build"));
        let script = format!("./{}/worker.js", folder.unwrap_or_default());
        let options = WorkerOptions::new();
        options.set_name(self.state.read_value().bundle);
        let Ok(worker) = Worker::new_with_options(&script, &options) else {
            return self.tell(Event::Crashed);
        };
        let listener = Closure::<dyn Fn(_)>::new(move |event: web_sys::Event| {
            if let Some(message) = event.dyn_ref::<MessageEvent>() {
                self.receive(&Uint8Array::new(&message.data()).to_vec());
            } else {
                event.prevent_default();
                self.tell(Event::Crashed);
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        self.state.write_value().thread = Some(Thread {
            worker,
            _listener: listener,
        });
    }

    fn post(self, message: &[u8]) {
        if let Some(thread) = &self.state.read_value().thread {
            _ = thread.worker.post_message(&Uint8Array::from(message));
        }
    }

    fn receive(self, bytes: &[u8]) {
        let running = self.state.read_value().runner.running().cloned();
        match Reply::kind(bytes) {
            Some(Reply::Ready) => return self.tell(Event::Ready),
            Some(Reply::Done(())) => self.tell(Event::Done),
            Some(Reply::Progress(())) | None => {}
        }
        if let Some(errand) = running {
            (errand.listener)(Some(bytes));
        }
    }
}
