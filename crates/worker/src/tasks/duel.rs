//! Plans of several turns: who is dead by when, and with how much life the other is left.

use leekodds_core::Budget;
use leekodds_game::Review;
use leekodds_game::internal::{Course, Duel};
use leekodds_game::planning::Plan;
use leekodds_input::{Fault, Node, document};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::matchup::Matchup;
use super::task::{Progress, Task};
use crate::Reply;

/// The page's code is built for size, and takes up to ten times as long until it is warm.
const IN_A_FRAME: Budget = Budget::micros(1_500);
/// Past this many steps, even setting up for an exact answer takes too much of a frame.
const MOST_STEPS_QUICK: usize = 24;
/// And past this many, so does the shortest simulation.
const MOST_STEPS_STAND_IN: usize = 64;
/// What a worker gives the exact answer and the simulation for a draft, then once the input rests.
const DRAFT: [Budget; 2] = [Budget::millis(5), Budget::millis(6)];
const SECOND_TRY: [Budget; 2] = [Budget::millis(60), Budget::millis(30)];

/// The course of some plans. A combo's is that turn, and then its poison until it runs out.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelTask {
    /// The leeks and the plans.
    pub matchup: Matchup,
    /// Whether to stop at what about a frame gives.
    pub is_draft: bool,
}

/// What becomes of one plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospect {
    /// Its costs and legality.
    pub review: Review,
    /// Its odds, exact or estimated.
    pub course: Course,
}

impl DuelTask {
    /// A short duel for a browser to compile the usual rules on. It has too many outcomes to be
    /// exact, so it goes through the simulation too.
    pub fn rehearsal() -> Self {
        let scenario = json!({
            "caster": {"strength": 200, "agility": 100, "magic": 100, "wisdom": 100, "tp": 15},
            "target": {"life": 400, "strength": 300, "agility": 200, "wisdom": 200, "tp": 15},
            "turns": [
                {"caster": ["protein", "pistol", "venom"], "target": ["helmet", "protein", "pistol"]},
                {"caster": ["pistol", "toxin"], "target": ["antidote", "cure", "liberation"]},
                {"caster": ["pistol"]},
            ],
        });
        Self {
            matchup: Matchup::read(&scenario).expect("the rehearsal is valid"),
            is_draft: false,
        }
    }

    /// Sets each plan up, and follows it by some method. `None` if that gives up on any.
    fn prospects(
        &self,
        mut follow: impl FnMut(&Duel) -> Option<Course>,
    ) -> Result<Option<Vec<Prospect>>, Fault> {
        let mut prospects = Vec::new();
        for scenario in self.matchup.scenarios() {
            let Some(course) = follow(&Duel::new(&scenario)?) else {
                return Ok(None);
            };
            let review = Review::new(&scenario)?;
            prospects.push(Prospect { review, course });
        }
        Ok(Some(prospects))
    }

    /// The size of all its plans. A round's ticks count as a step.
    fn steps(&self) -> usize {
        let rounds = self.matchup.plans.iter().flat_map(|plan| &plan.turns);
        rounds.map(|it| 1 + it.caster.len() + it.target.len()).sum()
    }

    /// One plan's part of a budget that they all share.
    fn share_of(&self, budget: &Budget) -> Budget {
        Budget::steps(budget.left() / self.matchup.plans.len().max(1) as u64)
    }
}

/// Exact within one budget, or else simulated within another.
pub(super) fn best_within(duel: &Duel, mut exact: Budget, mut simulated: Budget) -> Course {
    duel.exact(&mut exact)
        .unwrap_or_else(|_| duel.simulate(&mut simulated))
}

impl Task for DuelTask {
    const NAME: &str = "duel";
    type Message = (String, bool);
    /// One for each plan.
    type Output = Vec<Prospect>;

    fn to_message(&self) -> Self::Message {
        (self.matchup.to_json().to_string(), self.is_draft)
    }

    fn from_message((text, is_draft): &Self::Message) -> Result<Self, Fault> {
        Ok(Self {
            matchup: Matchup::parse(text)?,
            is_draft: *is_draft,
        })
    }

    fn run(&self, progress: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let within = |budgets: &[Budget; 2], duel: &Duel| {
            let [exact, simulated] = budgets.each_ref().map(|it| self.share_of(it));
            best_within(duel, exact, simulated)
        };
        let draft = self.prospects(|duel| Some(within(&DRAFT, duel)))?;
        let mut prospects = draft.unwrap_or_default();
        if self.is_draft {
            return Ok(prospects);
        }
        let passes: [&dyn Fn(&Duel) -> Course; 2] = [&|it| within(&SECOND_TRY, it), &Duel::solve];
        for follow in passes {
            for (index, scenario) in self.matchup.scenarios().iter().enumerate() {
                if !prospects[index].course.is_exact() {
                    progress(&prospects);
                    prospects[index].course = follow(&Duel::new(scenario)?);
                }
            }
        }
        Ok(prospects)
    }

    fn quick(&self) -> Option<Reply<Result<Self::Output, Fault>>> {
        if self.steps() > MOST_STEPS_QUICK {
            return None;
        }
        let mut budget = IN_A_FRAME;
        let exact = self.prospects(|duel| duel.exact(&mut budget).ok());
        exact.transpose().map(Reply::Done)
    }

    fn stand_in(&self) -> Option<Self::Output> {
        if self.steps() > MOST_STEPS_STAND_IN {
            return None;
        }
        let simulate = |duel: &Duel| Some(duel.simulate(&mut self.share_of(&IN_A_FRAME)));
        self.prospects(simulate).ok()?
    }

    fn is_presentable(_: &Self::Output) -> bool {
        true
    }

    fn draft(&self) -> Option<Self> {
        Some(Self {
            is_draft: true,
            ..self.clone()
        })
    }
}

/// Carries the first plan of a matchup on until a leek is dead.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayOnTask(pub Matchup);

impl PlayOnTask {
    /// The plan that an output holds, if any.
    pub fn plan(&self, output: &<Self as Task>::Output) -> Option<Plan> {
        let json = document(output.as_ref()?).ok()?;
        Plan::read(Node::root(&json), &self.0.scenario.data).ok()
    }
}

impl Task for PlayOnTask {
    const NAME: &str = "play_on";
    type Message = String;
    /// The longer plan's JSON, unless no death was seen in a whole fight.
    type Output = Option<String>;

    fn to_message(&self) -> String {
        self.0.to_json().to_string()
    }

    fn from_message(text: &String) -> Result<Self, Fault> {
        Matchup::parse(text).map(Self)
    }

    fn run(&self, _: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let Matchup { scenario, plans } = &self.0;
        let longer = plans.first().and_then(|plan| plan.played_on(scenario));
        Ok(longer.map(|plan| plan.to_json().to_string()))
    }
}
