//! A whole fight, with the state at each turn.

use std::collections::BTreeSet;
use std::sync::Arc;

use leekodds_game::Item;

use crate::{Doubt, Kind, Luck, Scene, Turn, Who};

/// A fight, with the state at each turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The game's number for the fight, if the report has it.
    pub id: Option<i64>,
    /// The team that won, if one did.
    pub winner: Option<u32>,
    /// Every entity's every turn.
    pub turns: Vec<Turn>,
    /// How it ended.
    pub end: Scene,
    /// Who died, in order.
    pub deaths: Vec<Who>,
    /// The items that each entity showed. It may carry more.
    pub items: Box<[Vec<Arc<Item>>]>,
    /// What the draws gave each entity.
    pub luck: Box<[Luck]>,
    /// The logged amounts that were checked against the rules.
    pub amounts: u32,
    /// Those that fell outside them.
    pub unexplained: u32,
    /// All that the rules did not account for, each once.
    pub doubts: Vec<Doubt>,
}

impl Replay {
    /// The teams that have a leek, in order.
    pub fn teams(&self) -> Vec<u32> {
        let leeks = self.end.entities.iter().filter(|it| it.kind == Kind::Leek);
        BTreeSet::from_iter(leeks.map(|leek| leek.team))
            .into_iter()
            .collect()
    }

    /// Whether an entity that outlives a turn is dead before it can play again.
    pub fn dies_before_playing(&self, turn: usize, who: Who) -> bool {
        let next = self.turns[turn + 1..].iter().find(|it| it.actor == who);
        next.map_or(&self.end, |it| &it.start).cell(who).is_none()
    }

    /// The luck of a whole team, its summons included.
    pub fn luck_of_team(&self, team: u32) -> Luck {
        let members = self.end.entities.iter().zip(&self.luck);
        members
            .filter(|(it, _)| it.team == team)
            .map(|(_, luck)| *luck)
            .sum()
    }
}
