//! What an entity did in one turn.

use std::sync::Arc;

use leekodds_board::Cell;
use leekodds_game::Item;

use crate::{Doubt, Reached, Scene, Who};

/// One entity's turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// Whose it is.
    pub actor: Who,
    /// The scene in which its AI decides: after its ticks, and after what expired.
    pub start: Scene,
    /// Who died of those ticks.
    pub died_at_start: Vec<Who>,
    /// What it did, in order.
    pub deeds: Vec<Deed>,
    /// Who died meanwhile.
    pub died: Vec<Who>,
    /// The TP that it spent.
    pub tp_spent: u32,
    /// Where it ended, if it lived.
    pub end_cell: Option<Cell>,
    /// The cells that its MP allowed by then, those that it walked included.
    pub end_stride: u32,
    /// What the rules did not account for in this turn.
    pub doubts: Vec<Doubt>,
}

/// Something that an entity chose to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// From the first cell to the last.
    Walk(Vec<Cell>),
    /// A use of a weapon or a chip.
    Use(Use),
}

/// One use of an item.
#[derive(Clone, Debug, PartialEq)]
pub struct Use {
    /// The item, if the data knows it.
    pub item: Option<Arc<Item>>,
    /// Where its user stood.
    pub from: Cell,
    /// The cell aimed at.
    pub aim: Cell,
    /// Whether it was critical.
    pub critical: bool,
    /// Who stood in its area.
    pub reached: Reached,
    /// The place of its roll in its range, from 0 to 1: the middle of what its amounts allow.
    pub roll: Option<f64>,
}

impl Turn {
    pub(crate) fn new(actor: Who, start: Scene) -> Self {
        Self {
            actor,
            start,
            died_at_start: Vec::new(),
            deeds: Vec::new(),
            died: Vec::new(),
            tp_spent: 0,
            end_cell: None,
            end_stride: 0,
            doubts: Vec::new(),
        }
    }

    /// Where its entity started, unless a tick killed it.
    pub fn start_cell(&self) -> Option<Cell> {
        self.start.cell(self.actor)
    }

    /// An enemy leek, if it was not the only one and so needs naming.
    pub fn one_of_several(&self, enemy: Who) -> Option<Who> {
        self.start.enemy_leeks(self.actor).nth(1).map(|_| enemy)
    }

    /// Its uses, in order.
    pub fn uses(&self) -> impl Iterator<Item = &Use> {
        self.deeds.iter().filter_map(|deed| match deed {
            Deed::Use(used) => Some(used),
            Deed::Walk(_) => None,
        })
    }

    /// Where it stood after the last use that needed its place, and the cells that it could still
    /// walk from there.
    pub fn retreat(&self) -> Option<(Cell, u32)> {
        let mut cell = self.end_cell?;
        let mut deeds = &self.deeds[..];
        while let [earlier @ .., last] = deeds {
            match last {
                Deed::Walk(path) => cell = path[0],
                Deed::Use(used) if used.aim == used.from && used.reached.len() <= 1 => {}
                Deed::Use(_) => break,
            }
            deeds = earlier;
        }
        let length = |deed: &Deed| match deed {
            Deed::Walk(path) => path.len() as u32 - 1,
            Deed::Use(_) => 0,
        };
        let walked = deeds.iter().map(length).sum();
        Some((cell, self.end_stride.saturating_sub(walked)))
    }
}
