//! The panels that open on demand on the Odds page.

use leekodds_core::Budget;
use leekodds_game::{Figure, Horizon, Scenario, Side, Stat};
use leekodds_input::{Fault, Node, document};
use leekodds_luck::Rule;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::matchup::Matchup;
use super::task::{Progress, Task};
use crate::jobs::{CriticalsJob, ExplainJob, Explanation, Kills, Sweep, SweepJob};

const ONE_FIGURE: Budget = Budget::millis(600);

fn kills_if(matchup: &Matchup, horizon: Horizon, change: impl Fn(&mut Scenario)) -> Kills {
    let kill = |mut scenario: Scenario| {
        change(&mut scenario);
        let fight = scenario.fight().ok()?;
        fight.kill(horizon, &mut ONE_FIGURE.clone()).ok()
    };
    matchup.scenarios().into_iter().map(kill).collect()
}

/// The kill odds of some combos as one stat varies.
#[derive(Clone, Debug, PartialEq)]
pub struct SweepTask {
    /// The leeks and the combos.
    pub matchup: Matchup,
    /// The poison that counts.
    pub horizon: Horizon,
    /// A leek's stat, or its life for `None`.
    pub stat: (Side, Option<Stat>),
    /// The values to look among. The sweep narrows to those at which the odds change.
    pub range: (i32, i32),
}

impl SweepTask {
    fn sweep(&self, (from, to): (i32, i32), points: i32) -> Sweep {
        let (side, stat) = self.stat;
        let leek = self.matchup.scenario.leek(side);
        let current = stat.map_or(leek.life, |stat| leek.stats[stat]);
        let from = from.min(current);
        let to = to.max(current);
        let step = (to - from) / points + 1;
        let first = from + (current - from) % step;
        let at = |value: i32| {
            kills_if(&self.matchup, self.horizon, |scenario| match stat {
                Some(stat) => scenario.leek_mut(side).stats[stat] = value,
                None => scenario.leek_mut(side).life = value,
            })
        };
        Sweep {
            current,
            first,
            step,
            odds: (first..=to).step_by(step as usize).map(at).collect(),
        }
    }

    /// The part of the range in which a coarse sweep saw the odds change.
    fn narrowed(&self, coarse: &Sweep) -> Option<(i32, i32)> {
        let changes = |pair: &[Kills]| pair[0] != pair[1];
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
    type Output = Sweep;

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

    fn run(&self, _: Progress<'_, Sweep>) -> Result<Sweep, Fault> {
        let coarse = self.sweep(self.range, 16);
        Ok(match self.narrowed(&coarse) {
            Some(range) => self.sweep(range, 64),
            None => coarse,
        })
    }
}

/// The kill odds of some combos under other rules for criticals.
#[derive(Clone, Debug, PartialEq)]
pub struct CriticalsTask {
    /// The leeks and the combos.
    pub matchup: Matchup,
    /// The poison that counts.
    pub horizon: Horizon,
}

/// The odds under one rule for criticals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherCriticals {
    /// The rule's JSON, or `null` for the game's.
    pub(crate) json: String,
    /// The odds of each combo.
    pub kills: Kills,
}

impl OtherCriticals {
    /// The rule, or `None` for the game's.
    pub fn rule(&self) -> Option<Rule> {
        Rule::read_for_criticals(Node::root(&document(&self.json).ok()?)).ok()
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
        let chance = self.matchup.scenario.caster.critical_chance();
        let rules = [
            Value::Null,
            json!({"model": "prd"}),
            json!({"model": "hard_pity", "hard": 3}),
            json!({"model": "shuffle_bag", "size": 10, "hits": (10.0 * chance).round()}),
        ];
        let under = |json: Value| {
            let rule = Rule::read_for_criticals(Node::root(&json)).ok();
            let kills = kills_if(&self.matchup, self.horizon, |scenario| {
                scenario.caster.criticals.clone_from(&rule);
            });
            let json = rule.map_or(Value::Null, |rule| rule.to_json()).to_string();
            OtherCriticals { json, kills }
        };
        Ok(rules.map(under).into())
    }
}

/// One combo, step by step.
#[derive(Clone, Debug, PartialEq)]
pub struct ExplainTask {
    /// The leeks and the combo.
    pub scenario: Scenario,
    /// The poison that counts.
    pub horizon: Horizon,
}

/// The most values in a distribution that is worth sending to be drawn small.
const WIDEST: usize = 200_000;

impl Task for ExplainTask {
    const NAME: &str = "explain";
    type Message = ExplainJob;
    type Output = Explanation;

    fn to_message(&self) -> ExplainJob {
        ExplainJob {
            scenario: self.scenario.to_json().to_string(),
            horizon: self.horizon,
        }
    }

    fn from_message(job: &ExplainJob) -> Result<Self, Fault> {
        Ok(Self {
            scenario: Scenario::read(&document(&job.scenario)?)?,
            horizon: job.horizon,
        })
    }

    fn run(&self, _: Progress<'_, Explanation>) -> Result<Explanation, Fault> {
        let after = |steps: usize| {
            let mut start = self.scenario.clone();
            start.combo.truncate(steps);
            let fight = start.fight().ok()?;
            let law = fight.distribution(Figure::Damage(self.horizon), &mut ONE_FIGURE.clone());
            law.ok().filter(|law| law.pmf().len() <= WIDEST)
        };
        Ok(Explanation {
            steps: self.scenario.fight()?.breakdown(),
            growth: (1..=self.scenario.combo.len()).map_while(after).collect(),
        })
    }
}
