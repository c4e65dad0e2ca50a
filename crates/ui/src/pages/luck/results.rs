//! The page's one task, as its parts read it.

use leekodds_core::Chance;
use leekodds_luck::{Answer, Note};
use leekodds_worker::tasks::LuckTask;

use crate::jobs::{Live, Outcome};

pub(super) type Shown = Outcome<LuckTask>;
pub(super) type Latest = Live<LuckTask>;

impl Shown {
    /// The rules that have an answer, by position.
    pub(super) fn answers(&self) -> impl Iterator<Item = (usize, &Answer)> {
        let all = self.output.iter().enumerate();
        all.filter_map(|(index, answer)| Some((index, answer.as_ref().ok()?)))
    }

    /// The chance of the successes asked for within the draws asked for.
    pub(super) fn chance_within(&self, answer: &Answer) -> Option<Chance> {
        let terms = &self.task.terms;
        let by_wait = || {
            answer
                .wait
                .as_ref()?
                .over_by
                .get(terms.draws as usize)
                .copied()
        };
        let count = answer.count.as_ref();
        count
            .map(|count| count.at_least(terms.successes.into()))
            .or_else(by_wait)
    }
}

/// The dry streaks come after the other figures.
pub(super) fn awaits_streak(answer: &Answer) -> bool {
    answer.dry_streak.is_none() && !answer.notes.contains(&Note::StreakTooLarge)
}
