//! A set of cells.

use crate::Cell;

const BITS: usize = u64::BITS as usize;

/// A set of cells that is cheap to copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; Cell::COUNT.div_ceil(BITS)]);

impl Cells {
    /// Whether a cell is in it.
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.number() / BITS] >> (cell.number() % BITS) & 1 == 1
    }

    /// Puts a cell in.
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.number() / BITS] |= 1 << (cell.number() % BITS);
    }

    /// Takes a cell out.
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.number() / BITS] &= !(1 << (cell.number() % BITS));
    }

    /// Its cells, by number.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.contains(cell))
    }
}

impl Extend<Cell> for Cells {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(cell);
        }
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}
