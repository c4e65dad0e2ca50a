//! The panels that open on demand on the Odds page.

use leekodds_core::{Budget, Chance, Discrete};
use leekodds_game::{Figure, Horizon, Scenario, Side, Stat, StepSummary};
use leekodds_input::Node;
use leekodds_luck::Rule;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Job;

const ONE_FIGURE: Budget = Budget::millis(600);

/// The kill odds of each combo, or `None` where they are too large.
pub type Kills = Vec<Option<Chance>>;

fn kills_if(scenarios: &[Scenario], horizon: Horizon, change: impl Fn(&mut Scenario)) -> Kills {
    let kill = |mut scenario: Scenario| {
        change(&mut scenario);
        scenario
            .fight()
            .ok()?
            .kill(horizon, &mut ONE_FIGURE.clone())
            .ok()
    };
    scenarios.iter().cloned().map(kill).collect()
}

/// The kill odds of a scenario's combos as one stat varies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SweepJob {
    /// The scenario, with any combos under `compare`.
    pub scenario: String,
    /// The poison that counts.
    pub horizon: Horizon,
    /// A leek's stat, or its life for `None`.
    pub stat: (Side, Option<Stat>),
    /// The values to look among. The sweep narrows to those at which the odds change.
    pub range: (i32, i32),
}

/// Kill odds at evenly spaced values of a stat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    /// The scenario's own value, which is among them.
    pub current: i32,
    /// The first value.
    pub first: i32,
    /// The distance between values.
    pub step: i32,
    /// The odds at each.
    pub odds: Vec<Kills>,
}

impl SweepJob {
    fn sweep(&self, scenarios: &[Scenario], (from, to): (i32, i32), points: i32) -> Sweep {
        let ((side, stat), Some(scenario)) = (self.stat, scenarios.first()) else {
            return Sweep::default();
        };
        let current = stat.map_or(scenario.leek(side).life, |stat| {
            scenario.leek(side).stats[stat]
        });
        let (from, to) = (from.min(current), to.max(current));
        let step = (to - from) / points + 1;
        let first = from + (current - from) % step;
        let at = |value: i32| {
            kills_if(scenarios, self.horizon, |scenario| {
                let leek = scenario.leek_mut(side);
                *stat.map_or(&mut leek.life, |stat| &mut leek.stats[stat]) = value;
            })
        };
        Sweep {
            current,
            first,
            step,
            odds: (first..=to).step_by(step as usize).map(at).collect(),
        }
    }
}

impl Job for SweepJob {
    const NAME: &str = "sweep";
    type Output = Sweep;

    fn run(&self, _: &mut dyn FnMut(&Sweep)) -> Sweep {
        let scenarios = super::scenarios(&self.scenario);
        let coarse = self.sweep(&scenarios, self.range, 16);
        let changes = |pair: &[Kills]| pair[0] != pair[1];
        let (first, last) = (
            coarse.odds.windows(2).position(changes),
            coarse.odds.windows(2).rposition(changes),
        );
        let value = |index: usize| coarse.first + coarse.step * index as i32;
        let narrowed = first.zip(last).map(|(first, last)| {
            (
                if first == 0 {
                    self.range.0
                } else {
                    value(first)
                },
                if last + 2 == coarse.odds.len() {
                    self.range.1
                } else {
                    value(last + 1)
                },
            )
        });
        narrowed.map_or(coarse.clone(), |range| self.sweep(&scenarios, range, 64))
    }
}

/// The kill odds of a scenario's combos under other rules for criticals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CriticalsJob {
    /// The scenario, with any combos under `compare`.
    pub scenario: String,
    /// The poison that counts.
    pub horizon: Horizon,
}

impl Job for CriticalsJob {
    const NAME: &str = "criticals";
    /// Each rule's JSON with its odds: `null` for the game's, then PRD, pity and a bag.
    type Output = Vec<(String, Kills)>;

    fn run(&self, _: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        let scenarios = super::scenarios(&self.scenario);
        let chance = scenarios
            .first()
            .map_or(0.0, |scenario| scenario.caster.critical_chance());
        let bag = json!({"model": "shuffle_bag", "size": 10, "hits": (10.0 * chance).round()});
        let under = |json: Value| {
            let rule = Rule::read_for_criticals(Node::root(&json)).ok();
            let kills = kills_if(&scenarios, self.horizon, |scenario| {
                scenario.caster.criticals.clone_from(&rule);
            });
            (
                rule.map_or(Value::Null, |rule| rule.to_json()).to_string(),
                kills,
            )
        };
        [
            Value::Null,
            json!({"model": "prd"}),
            json!({"model": "hard_pity", "hard": 3}),
            bag,
        ]
        .map(under)
        .into()
    }
}

/// One combo, step by step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainJob {
    /// The scenario.
    pub scenario: String,
    /// The poison that counts.
    pub horizon: Horizon,
}

/// What each step can do, and the damage after it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// One for each step.
    pub steps: Vec<StepSummary>,
    /// The damage so far after each step, until it is too large.
    pub growth: Vec<Discrete>,
}

/// The most values in a distribution that is worth sending to be drawn small.
const WIDEST: usize = 200_000;

impl Job for ExplainJob {
    const NAME: &str = "explain";
    type Output = Explanation;

    fn run(&self, _: &mut dyn FnMut(&Explanation)) -> Explanation {
        let Some(scenario) = super::scenarios(&self.scenario).into_iter().next() else {
            return Explanation::default();
        };
        let after = |steps: usize| {
            let mut start = scenario.clone();
            start.combo.truncate(steps);
            let law = start
                .fight()
                .ok()?
                .distribution(Figure::Damage(self.horizon), &mut ONE_FIGURE.clone());
            law.ok().filter(|law| law.pmf().len() <= WIDEST)
        };
        let steps = scenario
            .fight()
            .map_or_else(|_| Vec::new(), |fight| fight.breakdown());
        Explanation {
            steps,
            growth: (1..=scenario.combo.len()).map_while(after).collect(),
        }
    }
}
