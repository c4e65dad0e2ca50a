use leekodds_core::{Budget, Chance, Discrete, Exhausted};
use serde::{Deserialize, Serialize};

use crate::cap::{CapSamples, ServerCap};
use crate::chain::Chain;
use crate::moments::Moments;
use crate::{Model, Parameter, Question};

/// Everything that a [`Question`] asks. A figure that is missing has its reason in `notes`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// Successes per draw in the limit.
    pub long_run_rate: f64,
    /// PRD's constant, for a rule that has one.
    pub constant: Option<f64>,
    /// The draw on which the successes asked for are reached.
    pub wait: Option<Wait>,
    /// The chance that each draw from the first succeeds, if none before it has.
    pub chance_per_draw: Vec<f64>,
    /// The successes in the draws asked for.
    pub count: Option<Discrete>,
    /// The longest run without a success in those draws.
    pub dry_streak: Option<Discrete>,
    /// The chance of no success at all in those draws.
    pub empty_handed: Option<Chance>,
    /// How many of the players that leaves with nothing, on average.
    pub empty_handed_players: Option<f64>,
    /// Under the server's cap, the chance that each draw of the period wins.
    pub capped: Option<Vec<f64>>,
    /// The same at some draws only, for a period too long to list.
    #[doc(hidden)]
    #[serde(default)]
    pub capped_samples: Option<CapSamples>,
    /// Why figures are missing.
    pub notes: Vec<Note>,
}

/// The wait for some successes, in draws.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wait {
    /// The average.
    pub mean: f64,
    /// The standard deviation.
    pub sd: f64,
    /// The longest possible, if there is one.
    pub worst: Option<u64>,
    /// The chance that it is over by each draw asked about.
    pub within: Vec<Option<f64>>,
    /// The draws that suffice at each of [`Self::LEVELS`].
    pub quantiles: [Option<u32>; 3],
    /// What those draws cost, if they have a price.
    pub budgets: [Option<f64>; 3],
    /// The chance that it ends on each draw from the first, until the rest is under 1e-13 or the
    /// table is too long.
    pub ends_on: Vec<f64>,
    /// The chance that it is over by each of those draws, from none on.
    pub over_by: Vec<Chance>,
}

impl Wait {
    /// The confidence of each of `quantiles` and `budgets`.
    pub const LEVELS: [f64; 3] = [0.5, 0.9, 0.99];
}

/// Why a figure is missing from an [`Answer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Note {
    /// The rule can never succeed, so there is no wait.
    NeverSucceeds,
    /// The wait is too long to tabulate draw by draw.
    WaitTooLong,
    /// The count of successes is too large to compute.
    CountTooLarge,
    /// The longest dry streak is too large to compute.
    StreakTooLarge,
    /// The period under the cap is too large to compute.
    CapTooLarge,
}

/// Why a [`Question`] has no answer at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LuckError {
    /// The rule has more states than the budget can visit: a huge bag, or a tiny PRD chance.
    #[error("this rule has too many states to analyse")]
    TooManyStates,
}

impl Question {
    /// Works out each figure, giving each its own `allowance`.
    ///
    /// # Errors
    /// If the rule itself is too large for the allowance.
    pub fn answer(&self, allowance: &Budget) -> Result<Answer, LuckError> {
        let budget = || allowance.clone();
        let machine = self.rule.machine(0.0);
        let chain =
            Chain::explore(&machine, &mut budget()).map_err(|_| LuckError::TooManyStates)?;
        let long_run_rate = chain.long_run_rate();
        let mut notes = Notes::default();

        let wait = if long_run_rate > 0.0 {
            self.wait(&chain, allowance, &mut notes)
        } else {
            notes.0.push(Note::NeverSucceeds);
            None
        };
        let count = notes.or(
            Note::CountTooLarge,
            chain.count(self.terms.draws, &mut budget()),
        );
        let dry_streak = self
            .wants_streak
            .then(|| chain.dry_streak(self.terms.draws, &mut budget()));
        let dry_streak = dry_streak.and_then(|streak| notes.or(Note::StreakTooLarge, streak));
        let cap = self.terms.cap;
        let capped = cap
            .filter(|cap| !cap.is_long())
            .and_then(|cap| notes.or(Note::CapTooLarge, cap.chances(&mut budget())));
        let capped_samples = cap
            .filter(ServerCap::is_long)
            .and_then(|cap| notes.or(Note::CapTooLarge, cap.samples(&mut budget())));
        let empty_handed = count.as_ref().map(|count| count.at_most(0));
        let first_success = chain.wait_table(1, FIRST_DRAWS, &mut budget());
        let chance_per_draw =
            notes
                .or(Note::WaitTooLong, first_success)
                .map_or_else(Vec::new, |table| {
                    table
                        .ends
                        .iter()
                        .zip(table.over_by())
                        .map(|(ends, over)| ends / (!over).value())
                        .collect()
                });
        Ok(Answer {
            long_run_rate,
            constant: (machine.model == Model::Prd).then(|| machine.values[Parameter::C]),
            wait,
            chance_per_draw,
            count,
            dry_streak,
            empty_handed,
            empty_handed_players: empty_handed
                .zip(self.terms.players)
                .map(|(chance, n)| chance.value() * f64::from(n)),
            capped,
            capped_samples,
            notes: notes.0,
        })
    }

    fn wait(&self, chain: &Chain, allowance: &Budget, notes: &mut Notes) -> Option<Wait> {
        let moments = chain.moments(self.terms.successes, &mut allowance.clone());
        let moments = moments.and_then(|m| {
            if m.sd.is_finite() {
                Ok(m)
            } else {
                Err(Exhausted)
            }
        });
        let Moments { mean, sd, worst } = notes.or(Note::WaitTooLong, moments)?;

        // Failing the whole table, its start still answers for the draws asked about.
        let asked = self
            .terms
            .within
            .iter()
            .copied()
            .filter(|&draws| draws <= Self::MAX_DRAWS)
            .max();
        let whole = (mean <= Self::MAX_DRAWS.into()).then_some(Self::MAX_DRAWS);
        let table = [whole, asked, Some(0)]
            .into_iter()
            .flatten()
            .find_map(|draws| {
                chain
                    .wait_table(
                        self.terms.successes as usize,
                        draws as usize,
                        &mut allowance.clone(),
                    )
                    .ok()
            })?;
        let over_by = table.over_by();
        let complete = table.beyond < 1e-12;
        if !complete {
            notes.add(Note::WaitTooLong);
        }
        let within = |&draws: &u32| {
            over_by
                .get(draws as usize)
                .map(|over| over.value())
                .or(complete.then_some(1.0))
        };
        let quantiles = Wait::LEVELS.map(|level| {
            over_by
                .iter()
                .position(|over| over.value() >= level - 1e-12)
                .map(|draws| draws as u32)
        });
        let budgets = quantiles.map(|draws| Some(f64::from(draws?) * self.terms.price?));
        let within = self.terms.within.iter().map(within).collect();
        Some(Wait {
            mean,
            sd,
            worst,
            within,
            quantiles,
            budgets,
            ends_on: table.ends,
            over_by,
        })
    }
}

/// How far the chance per draw is followed.
const FIRST_DRAWS: usize = 2_000;

#[derive(Default)]
struct Notes(Vec<Note>);

impl Notes {
    fn add(&mut self, note: Note) {
        if !self.0.contains(&note) {
            self.0.push(note);
        }
    }

    fn or<T>(&mut self, note: Note, figure: Result<T, Exhausted>) -> Option<T> {
        figure.inspect_err(|_| self.add(note)).ok()
    }
}
