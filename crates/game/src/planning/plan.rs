//! A combo and a duel as one type.

use leekodds_input::{Fault, Node};
use serde_json::{Value, json};

use crate::{GameData, Round, Scenario, Side, Step};

/// What a leek plays on each turn, and what its enemy replies. One turn with no reply is a combo.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// From one to [`Scenario::MAX_ROUNDS`].
    pub turns: Vec<Round>,
}

impl Default for Plan {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl From<Vec<Step>> for Plan {
    fn from(combo: Vec<Step>) -> Self {
        let turn = Round {
            caster: combo,
            ..Round::default()
        };
        Self { turns: vec![turn] }
    }
}

impl Plan {
    /// The items of each turn, each with its default aim, and no reply.
    pub fn of_keys(turns: &[Vec<String>]) -> Self {
        let round = |keys: &Vec<String>| Round {
            caster: keys.iter().map(|key| Step::new(key)).collect(),
            ..Round::default()
        };
        Self {
            turns: turns.iter().map(round).collect(),
        }
    }

    /// Takes the combo or the turns out of a scenario, which is left with its leeks.
    pub fn take_from(scenario: &mut Scenario) -> Self {
        let turns = std::mem::take(&mut scenario.turns);
        if turns.is_empty() {
            std::mem::take(&mut scenario.combo).into()
        } else {
            Self { turns }
        }
    }

    /// Whether it is more than a combo.
    pub fn is_duel(&self) -> bool {
        self.turns.len() > 1 || self.steps(Side::Target).next().is_some()
    }

    /// Whether a fight could last another turn.
    pub fn has_room(&self) -> bool {
        self.turns.len() < Scenario::MAX_ROUNDS
    }

    /// The caster's first turn.
    pub fn opening(&self) -> &Vec<Step> {
        &self.turns[0].caster
    }

    /// All that one leek plays, in order.
    pub fn steps(&self, side: Side) -> impl Iterator<Item = &Step> {
        self.turns.iter().flat_map(move |turn| turn.steps(side))
    }

    /// The list of steps of each leek in each turn.
    pub fn lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<Step>> {
        self.turns
            .iter_mut()
            .flat_map(|turn| [&mut turn.caster, &mut turn.target])
    }

    /// The same turns from the enemy's side, which then plays first.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        for turn in &mut mirrored.turns {
            std::mem::swap(&mut turn.caster, &mut turn.target);
        }
        mirrored
    }

    /// Two leeks playing it, as a combo if it is no more than that.
    pub fn played_by(&self, leeks: &Scenario) -> Scenario {
        if self.is_duel() {
            return self.as_duel(leeks);
        }
        Scenario {
            combo: self.opening().clone(),
            ..leeks.clone()
        }
    }

    /// Two leeks playing it, as a duel however short it is.
    pub fn as_duel(&self, leeks: &Scenario) -> Scenario {
        Scenario {
            turns: self.turns.clone(),
            ..leeks.clone()
        }
    }

    /// Reads a list of steps, or an object with `turns`.
    ///
    /// # Errors
    /// As [`Scenario::read`].
    pub fn read(node: Node<'_>, data: &GameData) -> Result<Self, Fault> {
        if !node.value().is_object() {
            return Step::read_all(node, data).map(Self::from);
        }
        node.only_among(["turns"].into_iter())?;
        let turns = Round::read_all(node.require("turns")?, data)?;
        Ok(if turns.is_empty() {
            Self::default()
        } else {
            Self { turns }
        })
    }

    /// Reads those that a scenario compares with its own, under `compare`.
    ///
    /// # Errors
    /// As [`Scenario::read`].
    pub fn read_compared(scenario: Node<'_>, data: &GameData) -> Result<Vec<Self>, Fault> {
        let plans = |list: Node<'_>| list.list(Scenario::MAX_COMBOS - 1, |it| Self::read(it, data));
        Ok(scenario.optional("compare", plans)?.unwrap_or_default())
    }

    /// The first version of the format that can hold it.
    pub fn least_version(&self) -> u32 {
        if self.is_duel() {
            // Version 1 has no `turns`.
            self.turns
                .iter()
                .map(Round::least_version)
                .fold(2, u32::max)
        } else {
            Step::least_version(self.opening())
        }
    }

    /// The JSON that reads back as this.
    pub fn to_json(&self) -> Value {
        if self.is_duel() {
            json!({"turns": Value::from_iter(self.turns.iter().map(Round::to_json))})
        } else {
            self.opening().iter().map(Step::to_json).collect()
        }
    }
}
