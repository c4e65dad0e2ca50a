//! The convolution of two piecewise-polynomial functions.

use crate::piecewise::{Piece, Piecewise, merge_knots};
use crate::poly::Poly;

impl Piecewise {
    /// The convolution with `other`. It is fastest when `other` is made of flat pieces.
    pub(crate) fn convolve(&self, other: &Self) -> Self {
        let mut terms = Vec::new();
        for piece in other.pieces() {
            match *piece.poly.coefficients() {
                [height] => terms.push(self.convolve_box(piece.from, piece.to, height)),
                _ => terms.extend(self.pieces().map(|own| convolve_pieces(own, piece))),
            }
        }
        Self::sum(terms)
    }

    /// `height` times the integral over the window `x - high ..= x - low`, as a function of `x`.
    fn convolve_box(&self, low: f64, high: f64, height: f64) -> Self {
        let count = self.polys.len();
        let areas: Vec<f64> = (0..count).map(|index| self.piece(index).area()).collect();
        let before = running_sums(areas.iter());
        let mut after = running_sums(areas.iter().rev());
        after.reverse();
        let integrals: Vec<Poly> = self.polys.iter().map(Poly::integral).collect();

        // Where one end of the window lies: the whole pieces before it, and the area in its own.
        let locate = |from: f64, to: f64| {
            let passed = self
                .knots
                .partition_point(|&knot| knot <= from.midpoint(to));
            let inside = (1..=count).contains(&passed).then(|| {
                let piece = Piece {
                    poly: &integrals[passed - 1],
                    ..self.piece(passed - 1)
                };
                (piece.part(from, to), piece.width())
            });
            (passed.saturating_sub(1), inside.unwrap_or_default())
        };
        let shifted = |by: f64| self.knots.iter().map(move |knot| knot + by);
        Self::on_knots(
            merge_knots(shifted(low).chain(shifted(high))),
            |from, to| {
                let (front, (front_part, front_width)) = locate(from - low, to - low);
                let (back, (back_part, back_width)) = locate(from - high, to - high);
                // Subtracting within the nearer tail keeps that tail's digits.
                let whole = if before[front] <= after[back] {
                    before[front] - before[back]
                } else {
                    after[back] - after[front]
                };
                let mut window = Poly::from_iter([whole * height]);
                window.add_scaled(&front_part, front_width * height);
                window.add_scaled(&back_part, -back_width * height);
                window
            },
        )
    }
}

/// Zero, then the sum of the first value, of the first two, and so on.
fn running_sums<'a>(values: impl Iterator<Item = &'a f64>) -> Vec<f64> {
    let mut sums = vec![0.0];
    for value in values {
        sums.push(sums[sums.len() - 1] + value);
    }
    sums
}

/// The narrow piece slides into the wide one, along it, and out again: three stretches.
fn convolve_pieces(a: Piece<'_>, b: Piece<'_>) -> Piecewise {
    let (narrow, wide) = if a.width() <= b.width() {
        (a, b)
    } else {
        (b, a)
    };
    let width = narrow.width();
    let ratio = width / wide.width();
    let mirrored = narrow.poly.zoom(1.0, 0.0);

    let entering = overlap(narrow.poly, &wide.poly.zoom(0.0, ratio));
    let leaving = overlap(&mirrored, &wide.poly.zoom(1.0, 1.0 - ratio)).zoom(1.0, 0.0);
    // Inside, each Taylor term of the wide piece meets one moment of the narrow one.
    let mut inside = Poly::default();
    let mut term = wide.poly.clone();
    for order in 0..wide.poly.coefficients().len() {
        inside.add_scaled(&term, mirrored.moment(order));
        term = term.deriv().scaled(ratio / (order + 1) as f64);
    }

    let start = a.from + b.from;
    let end = a.to + b.to;
    let knots = merge_knots([start, start + width, end - width, end].into_iter());
    Piecewise::on_knots(knots, |from, to| {
        let stretch = match from.midpoint(to) {
            x if x < start + width => entering.clone(),
            x if x < end - width => inside.zoom(0.0, 1.0 - ratio),
            _ => leaving.clone(),
        };
        stretch.scaled(width)
    })
}

/// The integral of `p(t) q(u - t)` for `t` from 0 to `u`, by Euler's beta function.
fn overlap(p: &Poly, q: &Poly) -> Poly {
    let mut sum = Poly::default();
    for (i, a) in p.coefficients().iter().enumerate() {
        let mut beta = 1.0 / (i + 1) as f64;
        for (j, b) in q.coefficients().iter().enumerate() {
            sum.add_term(i + j + 1, a * b * beta);
            beta *= (j + 1) as f64 / (i + j + 2) as f64;
        }
    }
    sum
}
