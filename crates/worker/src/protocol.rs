use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// Work that a worker can do. Documents travel as their JSON text.
pub trait Job: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Unique among jobs.
    const NAME: &str;
    /// The binary that runs it.
    const BUNDLE: &str = "engine";
    /// What it gives.
    type Output: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Does the work, and tells `progress` of outputs that are worth showing meanwhile.
    fn run(&self, progress: &mut dyn FnMut(&Self::Output)) -> Self::Output;

    /// As much as fits in an animation frame, for the page to do itself.
    fn quick(&self) -> Option<Reply<Self::Output>> {
        None
    }

    /// Whether a partial output lacks only details.
    fn is_presentable(_output: &Self::Output) -> bool {
        false
    }

    /// A shorter job with a presentable output, for a worker to do while the input is still moving.
    fn draft(&self) -> Option<Self> {
        None
    }

    /// The message that starts it.
    fn to_bytes(&self) -> Vec<u8> {
        encode(&(Self::NAME, self))
    }

    /// What a worker's message says, or `None` if it makes no sense.
    fn read_reply(bytes: &[u8]) -> Option<Reply<Self::Output>> {
        postcard::from_bytes(bytes).ok()
    }
}

/// A message from a worker.
#[derive(Serialize, Deserialize)]
pub enum Reply<T> {
    /// The worker has started. Messages sent before this one would be lost.
    Ready,
    /// An output so far.
    Progress(T),
    /// The final output.
    Done(T),
}

impl Reply<()> {
    /// The kind of a worker's message, whatever its job.
    pub fn kind(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

pub(crate) type Post<'a> = &'a mut dyn FnMut(Vec<u8>);

/// The bytes of a message, in either direction.
pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

/// What follows the name in a message from the page.
pub(crate) fn decode_input<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the page and its workers come from one build")
}

/// How a worker runs one kind of job.
pub struct Handler {
    pub(crate) name: &'static str,
    pub(crate) run: fn(&[u8], Post<'_>),
}

/// The handler of a job. A binary holds the code of only the jobs that it asks a handler for.
pub fn handler<J: Job>() -> Handler {
    let run = |bytes: &[u8], post: Post<'_>| {
        let job: J = decode_input(bytes);
        let mut send = |reply: Reply<&J::Output>| post(encode(&reply));
        let output = job.run(&mut |partial| send(Reply::Progress(partial)));
        send(Reply::Done(&output));
    };
    Handler { name: J::NAME, run }
}

/// Runs the job in a message, and posts its replies.
///
/// # Panics
/// If the message is not a job that one of `handlers` runs. The page sees that as a crash.
pub fn respond(handlers: &[Handler], message: &[u8], post: Post<'_>) {
    let (name, job) =
        postcard::take_from_bytes::<&str>(message).expect("a message starts with its job's name");
    let handler = handlers
        .iter()
        .find(|handler| handler.name == name)
        .expect("a job goes to its own bundle");
    (handler.run)(job, post);
}

/// Makes this worker answer the page's messages from now on.
pub fn serve(handlers: Vec<Handler>) {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let mut post = move |bytes: Vec<u8>| _ = scope().post_message(&Uint8Array::from(&bytes[..]));
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        respond(
            &handlers,
            &Uint8Array::new(&event.data()).to_vec(),
            &mut post,
        );
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(encode(&Reply::<()>::Ready));
}
