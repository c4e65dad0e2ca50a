use leekodds_luck::{Answer, LuckError};
use serde::{Deserialize, Serialize};

use crate::tasks::{LuckTask, Task};
use crate::{Job, Reply};

/// The answer for each rule of a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LuckJob {
    /// The question, with any rules under `compare`.
    pub question: String,
}

impl Job for LuckJob {
    const NAME: &str = "luck";
    type Output = Vec<Result<Answer, LuckError>>;

    fn run(&self, progress: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        super::run::<LuckTask>(&self.question, progress).unwrap_or_default()
    }

    /// Everything but the dry streaks, or nothing.
    fn quick(&self) -> Option<Reply<Self::Output>> {
        match LuckTask::from_message(&self.question).ok()?.quick()? {
            Reply::Progress(Ok(answers)) => Some(Reply::Progress(answers)),
            _ => None,
        }
    }

    fn is_presentable(_: &Self::Output) -> bool {
        true
    }
}
