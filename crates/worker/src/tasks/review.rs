//! The review of one fight, and the habits of many.

use std::sync::Arc;

use leekodds_game::GameData;
use leekodds_input::{Cause, Fault, Node, document};
use leekodds_replay::{Replay, Report};
use leekodds_review::{Habits, Kit, Reviewer, Verdict};
use serde::{Deserialize, Serialize};

use super::task::{Progress, Task};

/// Each partial output holds all before it, so there are only so many.
const MOST_UPDATES: usize = 40;

/// What fights are reviewed with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grounds {
    /// The items that leeks carry beside those seen.
    pub kits: Vec<Kit>,
    /// The items' numbers.
    pub data: GameData,
}

/// The verdict on each turn of a fight.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewTask {
    /// The text of its report.
    pub fight: Arc<str>,
    /// What it is reviewed with.
    pub grounds: Grounds,
}

/// What leeks do over many fights.
#[derive(Clone, Debug, PartialEq)]
pub struct HabitsTask {
    /// The text of each report.
    pub fights: Vec<Arc<str>>,
    /// What they are reviewed with.
    pub grounds: Grounds,
}

/// The habits over the fights reviewed so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// Over them all.
    pub habits: Habits,
    /// In each.
    pub fights: Vec<Habits>,
}

impl Grounds {
    /// Plays a report through.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn replay(&self, fight: &str) -> Result<Replay, Fault> {
        let (_, json) = Report::documents(fight).next().ok_or(Cause::Empty)??;
        Replay::new(&Report::read(&json)?, &self.data)
    }

    /// What judges that replay.
    pub fn reviewer<'a>(&'a self, replay: &'a Replay) -> Reviewer<'a> {
        Reviewer::new(replay, &self.data, &self.kits)
    }

    fn to_message(&self) -> (Vec<Kit>, String) {
        (self.kits.clone(), self.data.changes_to_json().to_string())
    }

    fn from_message((kits, data): &(Vec<Kit>, String)) -> Result<Self, Fault> {
        Ok(Self {
            kits: kits.clone(),
            data: GameData::read_changes(Node::root(&document(data)?))?,
        })
    }
}

impl Task for ReviewTask {
    const NAME: &str = "review";
    type Message = (String, (Vec<Kit>, String));
    type Output = Vec<Verdict>;

    fn to_message(&self) -> Self::Message {
        (self.fight.to_string(), self.grounds.to_message())
    }

    fn from_message((fight, grounds): &Self::Message) -> Result<Self, Fault> {
        Ok(Self {
            fight: fight.as_str().into(),
            grounds: Grounds::from_message(grounds)?,
        })
    }

    fn run(&self, progress: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let replay = self.grounds.replay(&self.fight)?;
        let every = (replay.turns.len() / MOST_UPDATES).max(8);
        let mut verdicts = Vec::new();
        for verdict in self.grounds.reviewer(&replay).verdicts() {
            verdicts.push(verdict);
            if verdicts.len().is_multiple_of(every) {
                progress(&verdicts);
            }
        }
        Ok(verdicts)
    }
}

impl Task for HabitsTask {
    const NAME: &str = "habits";
    type Message = (Vec<String>, (Vec<Kit>, String));
    type Output = Survey;

    fn to_message(&self) -> Self::Message {
        let fights = self.fights.iter().map(|fight| fight.to_string());
        (fights.collect(), self.grounds.to_message())
    }

    fn from_message((fights, grounds): &Self::Message) -> Result<Self, Fault> {
        Ok(Self {
            fights: fights.iter().map(|fight| fight.as_str().into()).collect(),
            grounds: Grounds::from_message(grounds)?,
        })
    }

    fn run(&self, progress: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let every = self.fights.len().div_ceil(MOST_UPDATES);
        let mut survey = Survey::default();
        for fight in &self.fights {
            let replay = self.grounds.replay(fight)?;
            let verdicts = Vec::from_iter(self.grounds.reviewer(&replay).verdicts());
            let habits = Habits::of_fight(&replay, &verdicts);
            survey.habits.add(&habits);
            survey.fights.push(habits);
            if survey.fights.len().is_multiple_of(every) {
                progress(&survey);
            }
        }
        Ok(survey)
    }
}
