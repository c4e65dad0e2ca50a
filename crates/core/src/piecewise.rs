use serde::{Deserialize, Serialize};

use crate::poly::Poly;

/// How far apart two positions near `x` can be and still differ only by float error.
pub(crate) fn slack(x: f64) -> f64 {
    1e-12 * x.abs().max(1.0)
}

/// A function made of polynomial pieces, and zero outside them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Piecewise {
    /// Ascending, and one more than `polys` unless both are empty.
    pub(crate) knots: Vec<f64>,
    pub(crate) polys: Vec<Poly>,
}

/// One polynomial stretch of a [`Piecewise`] function.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    /// The left end.
    pub from: f64,
    /// The right end.
    pub to: f64,
    pub(crate) poly: &'a Poly,
}

impl Piece<'_> {
    /// The coefficients in powers of `x - from`, lowest first.
    pub fn coefficients(&self) -> Vec<f64> {
        self.poly
            .zoom(0.0, 1.0 / self.width())
            .coefficients()
            .to_vec()
    }

    /// The polynomial's value at `x`, which should lie in the piece.
    pub fn eval(&self, x: f64) -> f64 {
        self.poly.eval(self.local(x))
    }

    pub(crate) fn width(&self) -> f64 {
        self.to - self.from
    }

    pub(crate) fn local(&self, x: f64) -> f64 {
        (x - self.from) / self.width()
    }

    pub(crate) fn area(&self) -> f64 {
        self.poly.moment(0) * self.width()
    }

    /// The polynomial between two positions, spread over `0..=1`.
    pub(crate) fn part(&self, from: f64, to: f64) -> Poly {
        self.poly.zoom(self.local(from), self.local(to))
    }
}

impl Piecewise {
    pub(crate) fn single(from: f64, to: f64, poly: Poly) -> Self {
        Self {
            knots: vec![from, to],
            polys: vec![poly],
        }
    }

    /// Builds a function on `knots`, asking `poly` for each stretch from left to right.
    pub(crate) fn on_knots(knots: Vec<f64>, mut poly: impl FnMut(f64, f64) -> Poly) -> Self {
        let polys = knots
            .windows(2)
            .map(|ends| poly(ends[0], ends[1]).trimmed())
            .collect();
        Self { knots, polys }
    }

    pub(crate) fn piece(&self, index: usize) -> Piece<'_> {
        Piece {
            from: self.knots[index],
            to: self.knots[index + 1],
            poly: &self.polys[index],
        }
    }

    /// The pieces that are not zero, from left to right.
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = Piece<'_>> {
        (0..self.polys.len())
            .map(|index| self.piece(index))
            .filter(|piece| !piece.poly.is_zero())
    }

    /// The piece that holds `x`. A knot belongs to the piece on its right.
    fn piece_at(&self, x: f64) -> Option<Piece<'_>> {
        let index = self
            .knots
            .partition_point(|&knot| knot <= x)
            .checked_sub(1)?;
        (index < self.polys.len()).then(|| self.piece(index))
    }

    /// The value at `x`; at a jump, the value on the right.
    pub fn eval(&self, x: f64) -> f64 {
        self.piece_at(x).map_or(0.0, |piece| piece.eval(x))
    }

    /// The integral from `from` to `to`, or 0 if they are the wrong way round.
    pub fn integral(&self, from: f64, to: f64) -> f64 {
        let first = self
            .knots
            .partition_point(|&knot| knot <= from)
            .saturating_sub(1);
        let pieces = (first..self.polys.len()).map(|index| self.piece(index));
        pieces
            .take_while(|piece| piece.from < to && from < to)
            .fold(0.0, |sum, piece| {
                let from = from.max(piece.from);
                let to = to.min(piece.to);
                sum + piece.part(from, to).moment(0) * (to - from)
            })
    }

    /// The number of coefficients held, which is what an operation costs.
    pub(crate) fn size(&self) -> usize {
        self.polys
            .iter()
            .map(|poly| poly.coefficients().len() + 1)
            .sum()
    }

    /// The function moved right by `shift` and multiplied by `factor`.
    pub(crate) fn moved(&self, shift: f64, factor: f64) -> Self {
        Self {
            knots: self.knots.iter().map(|knot| knot + shift).collect(),
            polys: self.polys.iter().map(|poly| poly.scaled(factor)).collect(),
        }
    }

    /// Adds functions in a balanced tree, so that each piece is cut up only a few times.
    pub(crate) fn sum(mut terms: Vec<Self>) -> Self {
        terms.retain(|term| !term.polys.is_empty());
        if terms.len() < 2 {
            return terms.pop().unwrap_or_default();
        }
        let right = Self::sum(terms.split_off(terms.len() / 2));
        let left = Self::sum(terms);
        let knots = merge_knots(left.knots.iter().chain(&right.knots).copied());
        Self::on_knots(knots, |from, to| {
            let mut sum = Poly::default();
            for piece in [&left, &right]
                .iter()
                .filter_map(|f| f.piece_at(from.midpoint(to)))
            {
                sum.add_scaled(&piece.part(from, to), 1.0);
            }
            sum
        })
    }
}

/// Sorts knots and joins those that differ only by float error. Sums of a few kinds of roll share
/// most of theirs, so this keeps their number polynomial.
pub(crate) fn merge_knots(knots: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut knots: Vec<f64> = knots.collect();
    knots.sort_by(f64::total_cmp);
    knots.dedup_by(|next, kept| *next - *kept <= slack(*kept));
    knots
}
