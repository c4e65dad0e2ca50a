//! Small combos with their exact answers, for authors who write odds of their own. Each shows one
//! rule that is easy to get wrong.

use leekodds_core::{Chance, Discrete};
use leekodds_game::{Effort, Figure, Horizon, Odds, Scenario};
use serde_json::{Value, json};

/// A combo, and what the engine makes of it.
#[derive(Clone, Debug)]
pub struct Vector {
    /// The rule that it shows.
    pub name: String,
    /// The leeks and the combo.
    pub scenario: Scenario,
    /// The chance of a kill now.
    pub kill: Chance,
    /// The same by the target's next turn.
    pub kill_next_turn: Chance,
    /// The direct damage.
    pub damage: Discrete,
}

impl Vector {
    /// All of them, with the built-in game data.
    pub fn all() -> Vec<Self> {
        let listed: Vec<(String, Value)> =
            serde_json::from_str(include_str!("../data/vectors.json")).expect("the list is valid");
        let solve =
            |(name, json)| Self::solve(name, &json).expect("each is small, and has built-in items");
        listed.into_iter().map(solve).collect()
    }

    fn solve(name: String, json: &Value) -> Option<Self> {
        let scenario = Scenario::read(json).ok()?;
        let mut odds = Odds::new(&scenario, Effort::Full).ok()?;
        Some(Self {
            name,
            kill: odds.kill(Horizon::Now).ok()?,
            kill_next_turn: odds.kill(Horizon::NextTurn).ok()?,
            damage: odds.distribution(Figure::Damage(Horizon::Now)).ok()?,
            scenario,
        })
    }

    /// All of them as JSON Lines.
    pub fn file() -> String {
        Self::all()
            .iter()
            .map(|it| it.to_json().to_string() + "\n")
            .collect()
    }

    fn to_json(&self) -> Value {
        let damage = &self.damage;
        json!({
            "name": self.name,
            "scenario": self.scenario.to_json(),
            "expect": {
                "kill": self.kill.value(),
                "kill_next_turn": self.kill_next_turn.value(),
                "damage": {"min": damage.min(), "average": damage.mean(), "max": damage.max()},
            },
        })
    }
}
