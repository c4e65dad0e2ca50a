//! Plans, standoffs and items: the advice that goes beyond one combo.

use leekodds_core::Budget;
use leekodds_game::Scenario;
use leekodds_game::planning::{Conduct, Plan};
use leekodds_input::{Fault, document};
use leekodds_search::internal::{
    Campaign, Rating, Standoff, Swaps, best_swaps, fastest_kill, rate_items,
};
use leekodds_search::{Options, SearchError};
use strum::VariantArray;

use super::search::BestTask;
use super::task::{Progress, Task};
use crate::Reply;

const PLANNING: Budget = Budget::millis(8_000);
/// For the target, and then for each rival.
const STANDOFF: Budget = Budget::millis(6_000);
const RIVALRY: Budget = Budget::millis(2_000);
const SWAPPING: Budget = Budget::millis(8_000);

/// The best plans of several turns.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanTask {
    /// The leeks, and the limits on a plan. The scenario's turns are the target's routine.
    pub search: BestTask,
    /// How many turns, if not the fewest in which a kill is likely.
    pub turns: Option<usize>,
    /// How the target answers.
    pub conduct: Conduct,
}

/// How the caster stands against its target, and then against each of some rivals.
#[derive(Clone, Debug, PartialEq)]
pub struct StandoffTask {
    /// One pair of leeks for each.
    pub scenarios: Vec<Scenario>,
    /// The limits on the caster's combos.
    pub options: Options,
}

/// The damage of every item.
#[derive(Clone, Debug, PartialEq)]
pub struct RatingTask(pub Scenario);

/// What each item that the caster lacks would add.
#[derive(Clone, Debug, PartialEq)]
pub struct SwapTask(pub Scenario);

impl PlanTask {
    /// The leeks, with the target's replies for every turn that a plan may have.
    pub fn leeks(&self) -> Scenario {
        let mut leeks = self.search.scenario.clone();
        let routine = Plan::take_from(&mut leeks);
        let rounds = self.turns.unwrap_or(Campaign::MOST_TURNS);
        leeks.turns = self.conduct.replies(&routine, rounds, &leeks);
        leeks
    }
}

impl Task for PlanTask {
    const NAME: &str = "plan";
    type Message = (String, Option<usize>, usize);
    type Output = Result<Campaign, SearchError>;

    fn to_message(&self) -> Self::Message {
        (self.search.to_message(), self.turns, self.conduct as usize)
    }

    fn from_message((search, turns, conduct): &Self::Message) -> Result<Self, Fault> {
        Ok(Self {
            search: BestTask::from_message(search)?,
            turns: *turns,
            conduct: Conduct::VARIANTS[*conduct],
        })
    }

    fn run(&self, progress: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let mut report = |campaign: &Campaign| progress(&Ok(campaign.clone()));
        Ok(fastest_kill(
            &self.leeks(),
            &self.search.options,
            self.turns,
            PLANNING,
            &mut report,
        ))
    }
}

impl Task for StandoffTask {
    const NAME: &str = "standoff";
    type Message = Vec<String>;
    type Output = Vec<Standoff>;

    fn to_message(&self) -> Vec<String> {
        let search = |scenario: &Scenario| BestTask {
            scenario: scenario.clone(),
            options: self.options,
        };
        self.scenarios
            .iter()
            .map(|it| search(it).to_message())
            .collect()
    }

    fn from_message(texts: &Vec<String>) -> Result<Self, Fault> {
        let searches: Vec<_> = texts
            .iter()
            .map(BestTask::from_message)
            .collect::<Result<_, _>>()?;
        Ok(Self {
            options: searches.first().map(|it| it.options).unwrap_or_default(),
            scenarios: searches.into_iter().map(|it| it.scenario).collect(),
        })
    }

    fn run(&self, progress: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let mut all = Vec::new();
        for scenario in &self.scenarios {
            let budget = if all.is_empty() { STANDOFF } else { RIVALRY };
            all.push(Standoff::new(scenario, &self.options, budget));
            progress(&all);
        }
        Ok(all)
    }

    fn waits_for_a_pause() -> bool {
        true
    }
}

fn read_scenario(text: &str) -> Result<Scenario, Fault> {
    Scenario::read(&document(text)?)
}

impl Task for RatingTask {
    const NAME: &str = "ratings";
    type Message = String;
    type Output = Vec<Rating>;

    fn to_message(&self) -> String {
        self.0.to_json().to_string()
    }

    fn from_message(text: &String) -> Result<Self, Fault> {
        read_scenario(text).map(Self)
    }

    fn run(&self, _: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        Ok(rate_items(&self.0, Budget::millis(5_000)).0)
    }

    fn quick(&self) -> Option<Reply<Result<Self::Output, Fault>>> {
        let (ratings, is_complete) = rate_items(&self.0, Budget::millis(4));
        is_complete.then_some(Reply::Done(Ok(ratings)))
    }
}

impl Task for SwapTask {
    const NAME: &str = "swaps";
    type Message = String;
    type Output = Result<Swaps, SearchError>;

    fn to_message(&self) -> String {
        self.0.to_json().to_string()
    }

    fn from_message(text: &String) -> Result<Self, Fault> {
        read_scenario(text).map(Self)
    }

    fn run(&self, progress: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        Ok(best_swaps(&self.0, SWAPPING, &mut |swaps| {
            progress(&Ok(swaps.clone()));
        }))
    }

    fn waits_for_a_pause() -> bool {
        true
    }
}
