//! The shortest walks from some cells.

use crate::{Board, Cell};

/// The cells that some MP reach, and how.
#[derive(Clone, Debug)]
pub struct Walks {
    costs: Vec<Option<u32>>,
    nearest_first: Vec<Cell>,
}

impl Board {
    /// Every walk from a cell that takes at most `mp`.
    pub fn walks(&self, from: Cell, mp: u32) -> Walks {
        self.walks_from_any(&[(from, 0)], mp)
    }

    /// The same from several cells, each with the MP that getting there took, the least first.
    pub fn walks_from_any(&self, starts: &[(Cell, u32)], mp: u32) -> Walks {
        let mut walks = Walks {
            costs: vec![None; Cell::COUNT],
            nearest_first: Vec::new(),
        };
        let mut starts = starts.iter().peekable();
        let mut frontier = 0..0;
        for cost in 0..=mp.min(Cell::COUNT as u32) {
            while let Some(&(cell, _)) = starts.next_if(|(_, spent)| *spent <= cost) {
                walks.reach(cell, cost);
            }
            for index in frontier.clone() {
                let neighbours = walks.nearest_first[index].neighbours();
                for cell in neighbours.filter(|&cell| self.is_free(cell)) {
                    walks.reach(cell, cost);
                }
            }
            frontier = frontier.end..walks.nearest_first.len();
        }
        walks
    }
}

impl Walks {
    fn reach(&mut self, cell: Cell, cost: u32) {
        if self.cost(cell).is_none() {
            self.costs[cell.number()] = Some(cost);
            self.nearest_first.push(cell);
        }
    }

    /// The cells reached, the starts included, by the MP that they take.
    pub fn cells(&self) -> &[Cell] {
        &self.nearest_first
    }

    /// The MP that a cell takes, if it is reached.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.costs[cell.number()]
    }

    /// A shortest way to a cell that is reached, from a start to that cell.
    pub fn path(&self, to: Cell) -> Vec<Cell> {
        let back = |cell: &Cell| {
            let before = self.cost(*cell)?.checked_sub(1)?;
            cell.neighbours().find(|&it| self.cost(it) == Some(before))
        };
        let mut path = Vec::from_iter(std::iter::successors(Some(to), back));
        path.reverse();
        path
    }
}
