//! The kill odds of some plans when one input is changed.

use leekodds_core::Budget;
use leekodds_game::internal::{Duel, Reading};
use leekodds_game::{Figure, Horizon, Scenario, Side, Stat};
use leekodds_input::{Fault, Node, document};
use leekodds_luck::Rule;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::duel::best_within;
use super::estimates::Sampling;
use super::matchup::Matchup;
use super::task::{Progress, Task};
use crate::messages::{CriticalsJob, SweepJob};

/// The kill odds of each plan, or `None` where there are none to give.
pub type Readings = Vec<Option<Reading>>;

/// How the odds of one plan are found.
#[derive(Clone)]
pub(crate) struct Method {
    exact: Budget,
    /// Whether an estimate may take their place.
    estimates: bool,
}

impl Method {
    /// For the released jobs, whose outputs have no room for a margin.
    pub(crate) const EXACT: Self = Self {
        exact: Budget::millis(600),
        estimates: false,
    };
    const ONE_OF_FEW: Self = Self {
        estimates: true,
        ..Self::EXACT
    };
    const ONE_OF_MANY: Self = Self {
        exact: Budget::millis(40),
        estimates: true,
    };

    /// In a duel, the kill is by the end of the last turn.
    fn kill(&self, scenario: &Scenario, horizon: Horizon) -> Option<Reading> {
        let mut budget = self.exact.clone();
        if !scenario.turns.is_empty() {
            let duel = Duel::new(scenario).ok()?;
            let simulated = Budget::steps(budget.left() / 2);
            let course = match self.estimates {
                true => best_within(&duel, budget, simulated),
                false => duel.exact(&mut budget).ok()?,
            };
            return course.dead_by[Side::Target].last().copied();
        }
        let fight = scenario.fight().ok()?;
        match fight.kill(horizon, &mut budget) {
            Ok(chance) => Some(Reading::exact(chance)),
            Err(_) if self.estimates => {
                let samples = Sampling::DRAFT.samples(scenario.combo.len());
                let life = fight.estimate(Figure::TargetLife(horizon), samples);
                Some(life.ok()?.at_most(0))
            }
            Err(_) => None,
        }
    }

    fn kills_if(
        &self,
        matchup: &Matchup,
        horizon: Horizon,
        change: impl Fn(&mut Scenario),
    ) -> Readings {
        let kill = |mut scenario: Scenario| {
            change(&mut scenario);
            self.kill(&scenario, horizon)
        };
        matchup.scenarios().into_iter().map(kill).collect()
    }
}

/// The kill odds of some plans as one stat varies.
#[derive(Clone, Debug, PartialEq)]
pub struct SweepTask {
    /// The leeks and the plans.
    pub matchup: Matchup,
    /// The poison that counts for a combo.
    pub horizon: Horizon,
    /// A leek's stat, or its life for `None`.
    pub stat: (Side, Option<Stat>),
    /// The values to look among. The sweep narrows to those at which the odds change.
    pub range: (i32, i32),
}

/// Kill odds at evenly spaced values of a stat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SweepAnswer {
    /// The scenario's own value, which is among them.
    pub current: i32,
    /// The first value.
    pub first: i32,
    /// The distance between values.
    pub step: i32,
    /// The odds at each.
    pub odds: Vec<Readings>,
}

impl SweepAnswer {
    /// The widest margin among its odds.
    pub fn margin(&self) -> f64 {
        let readings = self.odds.iter().flatten().flatten();
        readings.map(|it| it.margin).fold(0.0, f64::max)
    }
}

impl SweepTask {
    pub(crate) fn answer(
        &self,
        method: &Method,
        progress: Progress<'_, SweepAnswer>,
    ) -> SweepAnswer {
        let coarse = self.sweep(method, self.range, 16);
        let Some(range) = self.narrowed(&coarse) else {
            return coarse;
        };
        // Estimates are slow enough for the coarse curve to be worth a look meanwhile.
        if coarse.margin() > 0.0 {
            progress(&coarse);
        }
        self.sweep(method, range, 64)
    }

    fn sweep(&self, method: &Method, (from, to): (i32, i32), points: i32) -> SweepAnswer {
        let (side, stat) = self.stat;
        let leek = self.matchup.scenario.leek(side);
        let current = stat.map_or(leek.life, |stat| leek.stats[stat]);
        let from = from.min(current);
        let to = to.max(current);
        let step = (to - from) / points + 1;
        let first = from + (current - from) % step;
        let at = |value: i32| {
            method.kills_if(&self.matchup, self.horizon, |scenario| match stat {
                Some(stat) => scenario.leek_mut(side).stats[stat] = value,
                None => scenario.leek_mut(side).life = value,
            })
        };
        SweepAnswer {
            current,
            first,
            step,
            odds: (first..=to).step_by(step as usize).map(at).collect(),
        }
    }

    /// The part of the range in which a coarse sweep saw the odds change.
    fn narrowed(&self, coarse: &SweepAnswer) -> Option<(i32, i32)> {
        let chance = |reading: &Option<Reading>| reading.map(|it| it.chance);
        let changes = |pair: &[Readings]| pair[0].iter().map(chance).ne(pair[1].iter().map(chance));
        let first = coarse.odds.windows(2).position(changes)?;
        let last = coarse.odds.windows(2).rposition(changes)? + 1;
        let value = |index: usize| coarse.first + coarse.step * index as i32;
        let (mut from, mut to) = self.range;
        if first > 0 {
            from = value(first);
        }
        if last + 1 < coarse.odds.len() {
            to = value(last);
        }
        Some((from, to))
    }
}

impl Task for SweepTask {
    const NAME: &str = "sweep";
    type Message = SweepJob;
    type Output = SweepAnswer;

    fn to_message(&self) -> SweepJob {
        SweepJob {
            scenario: self.matchup.to_json().to_string(),
            horizon: self.horizon,
            stat: self.stat,
            range: self.range,
        }
    }

    fn from_message(job: &SweepJob) -> Result<Self, Fault> {
        Ok(Self {
            matchup: Matchup::parse(&job.scenario)?,
            horizon: job.horizon,
            stat: job.stat,
            range: job.range,
        })
    }

    fn run(&self, progress: Progress<'_, SweepAnswer>) -> Result<SweepAnswer, Fault> {
        Ok(self.answer(&Method::ONE_OF_MANY, progress))
    }
}

/// The kill odds of some plans under other rules for criticals.
#[derive(Clone, Debug, PartialEq)]
pub struct CriticalsTask {
    /// The leeks and the plans.
    pub matchup: Matchup,
    /// The poison that counts for a combo.
    pub horizon: Horizon,
}

/// The odds under one rule for criticals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherCriticals {
    /// The rule's JSON, or `null` for the game's.
    pub(crate) json: String,
    /// The odds of each plan.
    pub kills: Readings,
}

impl OtherCriticals {
    /// The rule, or `None` for the game's.
    pub fn rule(&self) -> Option<Rule> {
        Rule::read_for_criticals(Node::root(&document(&self.json).ok()?)).ok()
    }
}

impl CriticalsTask {
    pub(crate) fn answer(&self, method: &Method) -> Vec<OtherCriticals> {
        let chance = self.matchup.scenario.caster.critical_chance();
        let rules = [
            Value::Null,
            json!({"model": "prd"}),
            json!({"model": "hard_pity", "hard": 3}),
            json!({"model": "shuffle_bag", "size": 10, "hits": (10.0 * chance).round()}),
        ];
        let under = |json: Value| {
            let rule = Rule::read_for_criticals(Node::root(&json)).ok();
            let kills = method.kills_if(&self.matchup, self.horizon, |scenario| {
                scenario.caster.criticals.clone_from(&rule);
            });
            let json = rule.map_or(Value::Null, |rule| rule.to_json()).to_string();
            OtherCriticals { json, kills }
        };
        rules.map(under).into()
    }
}

impl Task for CriticalsTask {
    const NAME: &str = "criticals";
    type Message = CriticalsJob;
    /// The game's rule, then PRD, pity and a bag.
    type Output = Vec<OtherCriticals>;

    fn to_message(&self) -> CriticalsJob {
        CriticalsJob {
            scenario: self.matchup.to_json().to_string(),
            horizon: self.horizon,
        }
    }

    fn from_message(job: &CriticalsJob) -> Result<Self, Fault> {
        Ok(Self {
            matchup: Matchup::parse(&job.scenario)?,
            horizon: job.horizon,
        })
    }

    fn run(&self, _: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        Ok(self.answer(&Method::ONE_OF_FEW))
    }
}
