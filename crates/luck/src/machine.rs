use smallvec::SmallVec;

use crate::Model;
use crate::model::{Counts, Values};

/// A rule as a state machine: all that any analysis, or a fight, knows of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Machine {
    pub(crate) model: Model,
    pub(crate) values: Values,
    pub(crate) featured: Option<Featured>,
}

/// A second draw that decides which of the base rule's hits count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Featured {
    /// The chance that a hit counts.
    pub share: f64,
    /// Whether one that did not count makes the next one count.
    pub guarantee: bool,
    /// Whether the run starts just after such a hit.
    pub start_guaranteed: bool,
}

/// What a [`Machine`] remembers between draws. The default is a fresh start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    counts: Counts,
    guaranteed: bool,
}

/// One way a draw can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// Its probability, above 0.
    pub chance: f64,
    /// The successes it gives: 0, 1 or 2.
    pub successes: u8,
    /// The state it leaves.
    pub next: State,
}

impl Machine {
    /// The state before the first draw.
    pub fn start(&self) -> State {
        let guaranteed = self
            .featured
            .is_some_and(|featured| featured.start_guaranteed);
        State {
            counts: self.model.start(&self.values),
            guaranteed,
        }
    }

    /// Every way the next draw can go, successes first.
    pub fn draw(&self, state: State) -> impl Iterator<Item = Outcome> + use<> {
        let mut outcomes = SmallVec::<[Outcome; 3]>::new();
        for (chance, hits, counts) in self.model.draw(&self.values, state.counts) {
            let mut push = |share: f64, successes, guaranteed| {
                outcomes.push(Outcome {
                    chance: chance * share,
                    successes,
                    next: State { counts, guaranteed },
                });
            };
            match self.featured {
                Some(Featured {
                    share, guarantee, ..
                }) if hits > 0 && !state.guaranteed => {
                    push(share, 1, false);
                    push(1.0 - share, 0, guarantee);
                }
                _ => push(1.0, hits, state.guaranteed && hits == 0),
            }
        }
        outcomes.into_iter().filter(|outcome| outcome.chance > 0.0)
    }
}
