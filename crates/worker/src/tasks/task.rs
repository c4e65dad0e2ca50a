use leekodds_input::Fault;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::protocol::{Post, decode_input, encode};
use crate::{Handler, Reply};

/// Hears of outputs that are worth showing before the final one.
pub type Progress<'a, T> = &'a mut dyn FnMut(&T);

/// Work that the page or a worker can do.
pub trait Task: Clone + PartialEq + Send + Sync + 'static {
    /// Unique among tasks.
    const NAME: &str;
    /// The binary that runs it.
    const BUNDLE: &str = "engine";
    /// The form in which it travels, with its documents as JSON text.
    type Message: Serialize + DeserializeOwned;
    /// What it gives.
    type Output: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Writes it out.
    fn to_message(&self) -> Self::Message;

    /// Reads it back.
    ///
    /// # Errors
    /// If a document breaks a rule of its format.
    fn from_message(message: &Self::Message) -> Result<Self, Fault>;

    /// Does the work.
    ///
    /// # Errors
    /// If the input makes no sense.
    fn run(&self, progress: Progress<'_, Self::Output>) -> Result<Self::Output, Fault>;

    /// Whether it starts only once its input is still, since it would hold up a slider.
    fn waits_for_a_pause() -> bool {
        false
    }

    /// As much as fits in an animation frame, for the page to do itself.
    fn quick(&self) -> Option<Reply<Result<Self::Output, Fault>>> {
        None
    }

    /// A rough output that the page can make between two frames, if a worker keeps it waiting.
    fn stand_in(&self) -> Option<Self::Output> {
        None
    }

    /// Whether a partial output lacks only details.
    fn is_presentable(_output: &Self::Output) -> bool {
        false
    }

    /// A shorter task with a presentable output, for a worker to do while the input is still moving.
    fn draft(&self) -> Option<Self> {
        None
    }

    /// The bytes that start it in a worker.
    fn to_bytes(&self) -> Vec<u8> {
        encode(&(Self::NAME, self.to_message()))
    }

    /// What a worker's bytes say, or `None` if they make no sense.
    fn read_reply(bytes: &[u8]) -> Option<Reply<Result<Self::Output, Fault>>> {
        postcard::from_bytes(bytes).ok()
    }

    /// How a worker runs it. A binary holds the code of only the tasks that it asks this of.
    fn handler() -> Handler {
        let run = |bytes: &[u8], post: Post<'_>| {
            let message = decode_input(bytes);
            let mut send = |reply: Reply<Result<&Self::Output, &Fault>>| {
                post(encode(&reply));
            };
            let output = Self::from_message(&message)
                .and_then(|task| task.run(&mut |partial| send(Reply::Progress(Ok(partial)))));
            send(Reply::Done(output.as_ref()));
        };
        Handler {
            name: Self::NAME,
            run,
        }
    }
}
