use leekodds_core::Budget;
use leekodds_luck::{Answer, LuckError, Note, Question};
use serde::{Deserialize, Serialize};

use crate::{Job, Reply};

/// The answer for each rule of a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LuckJob {
    /// The question, with any rules under `compare`.
    pub question: String,
}

impl LuckJob {
    fn questions(&self) -> Vec<Question> {
        Question::read_all(&super::parse(&self.question)).unwrap_or_default()
    }
}

impl Job for LuckJob {
    const NAME: &str = "luck";
    type Output = Vec<Result<Answer, LuckError>>;

    fn run(&self, _: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        self.questions()
            .iter()
            .map(|question| question.answer(&Budget::millis(450)))
            .collect()
    }

    /// Everything but the dry streaks, or nothing.
    fn quick(&self) -> Option<Reply<Self::Output>> {
        let is_whole =
            |answer: &Answer| answer.notes.iter().all(|note| *note == Note::NeverSucceeds);
        let answer = |question: Question| {
            question
                .without_dry_streak()
                .answer(&Budget::millis(2))
                .ok()
                .filter(is_whole)
                .map(Ok)
        };
        self.questions()
            .into_iter()
            .map(answer)
            .collect::<Option<_>>()
            .map(Reply::Progress)
    }

    fn is_presentable(_: &Self::Output) -> bool {
        true
    }
}
