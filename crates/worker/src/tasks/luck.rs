use leekodds_core::Budget;
use leekodds_input::{Fault, document};
use leekodds_luck::internal::Terms;
use leekodds_luck::{Answer, LuckError, Note, Question, Rule};
use serde_json::{Map, Value};

use super::task::{Progress, Task};
use crate::Reply;

/// One question, asked of some rules.
#[derive(Clone, Debug, PartialEq)]
pub struct LuckTask {
    /// One to four.
    pub rules: Vec<Rule>,
    /// What is asked.
    pub terms: Terms,
}

impl LuckTask {
    /// Reads a question, with any rules under `compare`.
    ///
    /// # Errors
    /// As [`Question::read_all`].
    pub fn read(json: &Value) -> Result<Self, Fault> {
        let questions = Question::read_all(json)?;
        Ok(Self {
            rules: questions.iter().map(Question::rule).cloned().collect(),
            terms: questions[0].terms().clone(),
        })
    }

    /// The JSON that reads back as this.
    pub fn to_json(&self) -> Value {
        let mut fields = Map::new();
        if let [first, others @ ..] = &self.rules[..] {
            fields.insert("rule".into(), first.to_json());
            if !others.is_empty() {
                fields.insert("compare".into(), others.iter().map(Rule::to_json).collect());
            }
        }
        fields.extend(self.terms.to_json());
        if let version @ 2.. = self.terms.least_version() {
            fields.insert("version".into(), version.into());
        }
        fields.into()
    }
}

impl Task for LuckTask {
    const NAME: &str = "luck";
    type Message = String;
    type Output = Vec<Result<Answer, LuckError>>;

    fn to_message(&self) -> String {
        self.to_json().to_string()
    }

    fn from_message(text: &String) -> Result<Self, Fault> {
        Self::read(&document(text)?)
    }

    fn run(&self, _: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let questions = self.terms.ask_each(&self.rules).into_iter();
        Ok(questions
            .map(|it| it.answer(&Budget::millis(450)))
            .collect())
    }

    /// Everything but the dry streaks, or nothing.
    fn quick(&self) -> Option<Reply<Result<Self::Output, Fault>>> {
        let answer = |question: Question| {
            let answer = question
                .without_dry_streak()
                .answer(&Budget::millis(2))
                .ok()?;
            let is_whole = answer.notes.iter().all(|&it| it == Note::NeverSucceeds);
            is_whole.then_some(Ok(answer))
        };
        let answers = self.terms.ask_each(&self.rules).into_iter().map(answer);
        Some(Reply::Progress(Ok(answers.collect::<Option<_>>()?)))
    }

    fn is_presentable(_: &Self::Output) -> bool {
        true
    }
}
