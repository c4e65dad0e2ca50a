//! What a leek does over many fights.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use leekodds_replay::{Kind, Luck, Replay};
use serde::{Deserialize, Serialize};

use crate::verdict::is_lethal;
use crate::{Grade, Verdict};

/// One leek's counts over some fights.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Its fights.
    pub fights: u32,
    /// Those that its team won.
    pub wins: u32,
    /// Those that another team won, after it had missed a kill.
    pub losses_after_a_miss: u32,
    /// Its turns.
    pub turns: u32,
    /// Those on which an outright kill was likely.
    pub lethal_turns: u32,
    /// Those that it missed.
    pub missed: u32,
    /// Its missed kills by the enemy's next tick.
    pub missed_by_tick: u32,
    /// The turns that it ended open to a likely kill, with somewhere safe to go.
    pub exposed: u32,
    /// Its own, without its summons'.
    pub luck: Luck,
    /// How often each combo, as its items' keys, was the one missed.
    overlooked: BTreeMap<Vec<String>, u32>,
}

/// The record of each leek, by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits(BTreeMap<String, Record>);

impl Record {
    /// The combo that it missed most often, and how often.
    pub fn most_overlooked(&self) -> Option<(&[String], u32)> {
        let (combo, &times) = self
            .overlooked
            .iter()
            .max_by_key(|&(combo, times)| (times, Reverse(combo.len())))?;
        Some((combo, times))
    }

    fn count(&mut self, verdict: &Verdict) {
        let had_one = verdict
            .best
            .as_ref()
            .is_some_and(|kill| is_lethal(kill.chance));
        self.turns += 1;
        self.lethal_turns += u32::from(had_one);
        self.missed_by_tick += u32::from(verdict.grade == Grade::MissedByTick);
        self.exposed += u32::from(verdict.needless_threat().is_some());
        if let Some(kill) = verdict
            .best
            .as_ref()
            .filter(|_| verdict.grade == Grade::Missed)
        {
            self.missed += 1;
            *self
                .overlooked
                .entry(kill.combo().cloned().collect())
                .or_default() += 1;
        }
    }

    fn add(&mut self, other: &Self) {
        self.fights += other.fights;
        self.wins += other.wins;
        self.losses_after_a_miss += other.losses_after_a_miss;
        self.turns += other.turns;
        self.lethal_turns += other.lethal_turns;
        self.missed += other.missed;
        self.missed_by_tick += other.missed_by_tick;
        self.exposed += other.exposed;
        self.luck += other.luck;
        for (combo, times) in &other.overlooked {
            *self.overlooked.entry(combo.clone()).or_default() += times;
        }
    }
}

impl Habits {
    /// Those of one fight.
    pub fn of_fight(replay: &Replay, verdicts: &[Verdict]) -> Self {
        let mut habits = Self::default();
        let entities = &replay.end.entities;
        for who in replay
            .end
            .everyone()
            .filter(|&who| entities[who].kind == Kind::Leek)
        {
            let has_won = replay.winner == Some(entities[who].team);
            let mut record = Record {
                fights: 1,
                wins: has_won.into(),
                luck: replay.luck[who],
                ..Record::default()
            };
            for (turn, verdict) in replay.turns.iter().zip(verdicts) {
                if turn.actor == who && turn.start_cell().is_some() {
                    record.count(verdict);
                }
            }
            record.losses_after_a_miss =
                (record.missed > 0 && replay.winner.is_some() && !has_won).into();
            habits
                .0
                .entry(entities[who].name.clone())
                .or_default()
                .add(&record);
        }
        habits
    }

    /// Counts other fights in.
    pub fn add(&mut self, other: &Self) {
        for (name, record) in &other.0 {
            self.0.entry(name.clone()).or_default().add(record);
        }
    }

    /// The record of the leek with some name, if it fought.
    pub fn of(&self, name: &str) -> Option<&Record> {
        self.0.get(name)
    }

    /// Each leek's name and record, those with the most fights first.
    pub fn leeks(&self) -> Vec<(&str, &Record)> {
        let mut all = Vec::from_iter(self.0.iter().map(|(name, record)| (name.as_str(), record)));
        all.sort_by_key(|(_, record)| Reverse(record.fights));
        all
    }

    /// The leeks that are in more than one fight, or all of them if none is.
    pub fn regulars(&self) -> Vec<(&str, &Record)> {
        let mut all = self.leeks();
        let least = all.first().map_or(0, |(_, record)| record.fights.min(2));
        all.retain(|(_, record)| record.fights >= least);
        all
    }
}
