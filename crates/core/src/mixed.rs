use serde::{Deserialize, Serialize};

use crate::piecewise::{Piecewise, slack};
use crate::poly::Poly;

/// A single value that has a probability of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Atom {
    /// The value.
    pub at: f64,
    /// Its probability, above 0.
    pub p: f64,
}

/// A distribution over the reals: a piecewise-polynomial density, plus atoms.
///
/// A query within float error of an atom counts as a query at it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mixed {
    density: Piecewise,
    atoms: Vec<Atom>,
}

/// The averages of `X - centre` and of its square.
struct Moments {
    first: f64,
    second: f64,
}

impl Mixed {
    /// Always `value`.
    pub fn point(value: f64) -> Self {
        Self {
            density: Piecewise::default(),
            atoms: vec![Atom { at: value, p: 1.0 }],
        }
    }

    /// Uniform between two finite values in either order, or a point if they are equal.
    pub fn uniform(a: f64, b: f64) -> Self {
        let low = a.min(b);
        let high = a.max(b);
        // A narrower box would lose its ends to the merging of knots.
        if high - low <= 100.0 * slack(high) {
            return Self::point(low);
        }
        let height = Poly::from_iter([1.0 / (high - low)]);
        Self {
            density: Piecewise::single(low, high, height),
            atoms: Vec::new(),
        }
    }

    /// Each part with its weight. The mass is the weighted sum of the parts' masses, so weights
    /// that sum to less than 1 give one branch of a larger mixture.
    pub fn mixture<'a>(parts: impl IntoIterator<Item = (f64, &'a Self)>) -> Self {
        let mut densities = Vec::new();
        let mut atoms = Vec::new();
        for (weight, part) in parts.into_iter().filter(|(weight, _)| *weight > 0.0) {
            densities.push(part.density.moved(0.0, weight));
            atoms.extend(part.atoms.iter().map(|atom| Atom {
                at: atom.at,
                p: atom.p * weight,
            }));
        }
        Self::from_terms(densities, atoms)
    }

    /// The distribution of the sum of independent draws from `self` and `other`.
    /// It is fastest with the simpler of the two as `other`.
    #[must_use]
    pub fn convolve(&self, other: &Self) -> Self {
        let mut densities = vec![self.density.convolve(&other.density)];
        let mut atoms = Vec::new();
        for own in &self.atoms {
            densities.push(other.density.moved(own.at, own.p));
            atoms.extend(other.atoms.iter().map(|b| Atom {
                at: own.at + b.at,
                p: own.p * b.p,
            }));
        }
        densities.extend(
            other
                .atoms
                .iter()
                .map(|atom| self.density.moved(atom.at, atom.p)),
        );
        Self::from_terms(densities, atoms)
    }

    fn from_terms(densities: Vec<Piecewise>, mut atoms: Vec<Atom>) -> Self {
        atoms.retain(|atom| atom.p > 0.0);
        atoms.sort_by(|a, b| a.at.total_cmp(&b.at));
        atoms.dedup_by(|next, kept| {
            let same = next.at - kept.at <= slack(kept.at);
            if same {
                kept.p += next.p;
            }
            same
        });
        Self {
            density: Piecewise::sum(densities),
            atoms,
        }
    }

    /// The continuous part. Its integral is the mass that the atoms leave.
    pub fn density(&self) -> &Piecewise {
        &self.density
    }

    /// The atoms, in ascending order.
    pub fn atoms(&self) -> &[Atom] {
        &self.atoms
    }

    /// The count of numbers held, for callers that budget their work.
    pub fn size(&self) -> usize {
        self.density.size() + self.atoms.len()
    }

    /// The total probability, which float error alone keeps from 1.
    pub fn mass(&self) -> f64 {
        self.density.integral(f64::MIN, f64::MAX)
            + self.atoms.iter().map(|atom| atom.p).sum::<f64>()
    }

    /// The least and greatest possible values.
    pub fn support(&self) -> (f64, f64) {
        let ends = self
            .density
            .pieces()
            .flat_map(|piece| [piece.from, piece.to]);
        ends.chain(self.atoms.iter().map(|atom| atom.at))
            .fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), x| {
                (low.min(x), high.max(x))
            })
    }

    /// P(`low` ≤ X ≤ `high`), atoms at both ends included.
    pub fn between(&self, low: f64, high: f64) -> f64 {
        let inside = |at: f64| low <= at + slack(at) && at - slack(at) <= high;
        let atoms: f64 = self
            .atoms
            .iter()
            .filter(|atom| inside(atom.at))
            .map(|atom| atom.p)
            .sum();
        (self.density.integral(low, high) + atoms).clamp(0.0, 1.0)
    }

    /// P(X ≤ `x`): the cumulative distribution function, which jumps at each atom.
    pub fn at_most(&self, x: f64) -> f64 {
        self.between(f64::NEG_INFINITY, x)
    }

    /// P(X ≥ `x`).
    pub fn at_least(&self, x: f64) -> f64 {
        self.between(x, f64::INFINITY)
    }

    /// The least `x` with P(X ≤ `x`) ≥ `p`, to float precision.
    pub fn quantile(&self, p: f64) -> f64 {
        let (mut low, mut high) = self.support();
        // The last float below 1 is reached well before the end of a thin tail.
        if p >= 1.0 {
            return high;
        }
        for _ in 0..64 {
            let middle = low.midpoint(high);
            if self.at_most(middle) >= p {
                high = middle;
            } else {
                low = middle;
            }
        }
        let near = |atom: &&Atom| (atom.at - high).abs() <= 2.0 * slack(high);
        self.atoms.iter().find(near).map_or(high, |atom| atom.at)
    }

    /// The average.
    pub fn mean(&self) -> f64 {
        self.moments_about(0.0).first
    }

    /// The standard deviation.
    pub fn sd(&self) -> f64 {
        self.moments_about(self.mean()).second.max(0.0).sqrt()
    }

    fn moments_about(&self, centre: f64) -> Moments {
        let mut first = 0.0;
        let mut second = 0.0;
        for piece in self.density.pieces() {
            let start = piece.from - centre;
            let width = piece.width();
            let [m0, m1, m2] = [0, 1, 2].map(|power| piece.poly.moment(power) * width);
            first += start * m0 + width * m1;
            second += start * start * m0 + 2.0 * start * width * m1 + width * width * m2;
        }
        for atom in &self.atoms {
            first += atom.p * (atom.at - centre);
            second += atom.p * (atom.at - centre).powi(2);
        }
        Moments { first, second }
    }
}
