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
    fn answers(&self, allowance: Budget) -> impl Iterator<Item = Result<Answer, LuckError>> {
        let questions = Question::read_all(&super::parse(&self.question)).unwrap_or_default();
        questions.into_iter().map(move |question| question.answer(&allowance))
    }
}

impl Job for LuckJob {
    const NAME: &str = "luck";
    type Output = Vec<Result<Answer, LuckError>>;

    fn run(&self, _: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        self.answers(Budget::millis(450)).collect()
    }

    fn quick(&self) -> Option<Reply<Self::Output>> {
        let is_whole =
            |answer: &Answer| answer.notes.iter().all(|note| *note == Note::NeverSucceeds);
        self.answers(Budget::micros(250))
            .map(|answer| answer.ok().filter(is_whole).map(Ok))
            .collect::<Option<_>>()
            .map(Reply::Done)
    }
}
