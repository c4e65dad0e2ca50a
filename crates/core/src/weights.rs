use std::ops::Range;

/// Non-negative weights on a stretch of whole numbers, growing as more are added.
///
/// Nothing here subtracts, so a weight is zero exactly when nothing was added to it.
#[derive(Clone, Debug, Default)]
pub struct Weights {
    start: i64,
    cells: Vec<f64>,
}

impl Weights {
    /// What [`Self::tidy`] raises a smaller positive weight to. It is far below anything printed,
    /// and far enough above underflow that a possible outcome never becomes impossible.
    pub(crate) const LEAST: f64 = 1e-200;

    /// All of `weight` on one value.
    pub fn point(value: i64, weight: f64) -> Self {
        Self {
            start: value,
            cells: vec![weight],
        }
    }

    /// The value of the first cell.
    pub fn start(&self) -> i64 {
        self.start
    }

    /// The value just past the last cell.
    pub fn end(&self) -> i64 {
        self.start + self.cells.len() as i64
    }

    /// The weight of each value from [`Self::start`] on.
    pub fn cells(&self) -> &[f64] {
        &self.cells
    }

    /// Each value that has weight, with that weight, in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = (i64, f64)> {
        (self.start..)
            .zip(self.cells.iter().copied())
            .filter(|&(_, weight)| weight > 0.0)
    }

    /// How many more cells it would take to cover `values` too. Callers with a memory limit ask
    /// this before they add.
    #[inline]
    pub fn growth(&self, values: Range<i64>) -> u64 {
        if self.cells.is_empty() {
            return (values.end - values.start) as u64;
        }
        ((self.start - values.start).max(0) + (values.end - self.end()).max(0)) as u64
    }

    /// Adds `weight` to one value.
    #[inline]
    pub fn add(&mut self, value: i64, weight: f64) {
        self.cover(value, 1)[0] += weight;
    }

    /// Adds `factor` times `cells`, the first of them at `start`.
    #[inline]
    pub fn add_scaled(&mut self, start: i64, cells: &[f64], factor: f64) {
        for (sum, cell) in self.cover(start, cells.len()).iter_mut().zip(cells) {
            *sum += cell * factor;
        }
    }

    /// The `len` cells from `start`, made if they are missing.
    #[inline]
    pub(crate) fn cover(&mut self, start: i64, len: usize) -> &mut [f64] {
        if len == 0 {
            return &mut [];
        }
        if start < self.start || start + len as i64 > self.end() {
            self.grow(start, len);
        }
        let first = (start - self.start) as usize;
        &mut self.cells[first..first + len]
    }

    fn grow(&mut self, start: i64, len: usize) {
        if self.cells.is_empty() {
            self.start = start;
        } else if start < self.start {
            // Spare room makes growing leftwards cheap on average, as it is rightwards.
            let room = (self.start - start) as usize + self.cells.len() / 8;
            self.cells.splice(0..0, std::iter::repeat_n(0.0, room));
            self.start -= room as i64;
        }
        let needed = (start - self.start) as usize + len;
        self.cells.resize(needed.max(self.cells.len()), 0.0);
    }

    /// Drops the empty cells at both ends, and raises tiny weights to [`Self::LEAST`].
    pub fn tidy(&mut self) {
        let end = self
            .cells
            .iter()
            .rposition(|&cell| cell > 0.0)
            .map_or(0, |last| last + 1);
        self.cells.truncate(end);
        let first = self.cells.iter().position(|&cell| cell > 0.0).unwrap_or(0);
        self.cells.drain(..first);
        self.start += first as i64;
        raise_tiny(&mut self.cells);
    }
}

#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2"))
)]
fn raise_tiny(cells: &mut [f64]) {
    for cell in cells {
        let tiny = (*cell > 0.0) & (*cell < Weights::LEAST);
        *cell = if tiny { Weights::LEAST } else { *cell };
    }
}
