use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// A polynomial meant for `0..=1`, lowest power first.
///
/// On the unit interval every coefficient is on the scale of the values, so degree 64 neither
/// overflows nor cancels as it would around a far origin.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Poly(SmallVec<[f64; 6]>);

impl FromIterator<f64> for Poly {
    fn from_iter<I: IntoIterator<Item = f64>>(coefficients: I) -> Self {
        Self(coefficients.into_iter().collect())
    }
}

impl Poly {
    pub(crate) fn coefficients(&self) -> &[f64] {
        &self.0
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn eval(&self, u: f64) -> f64 {
        self.0.iter().rev().fold(0.0, |sum, c| sum * u + c)
    }

    /// The integral of `u^power` times the polynomial over `0..=1`.
    pub(crate) fn moment(&self, power: usize) -> f64 {
        self.0
            .iter()
            .enumerate()
            .map(|(k, c)| c / (k + power + 1) as f64)
            .sum()
    }

    pub(crate) fn deriv(&self) -> Self {
        self.0
            .iter()
            .enumerate()
            .skip(1)
            .map(|(k, c)| c * k as f64)
            .collect()
    }

    /// The antiderivative that is 0 at 0.
    pub(crate) fn integral(&self) -> Self {
        let raised = self.0.iter().enumerate().map(|(k, c)| c / (k + 1) as f64);
        std::iter::once(0.0).chain(raised).collect()
    }

    /// The stretch from `from` to `to`, spread over `0..=1`. It is mirrored if `to < from`.
    pub(crate) fn zoom(&self, from: f64, to: f64) -> Self {
        let mut zoomed = self.clone();
        let c = zoomed.0.as_mut_slice();
        if from != 0.0 {
            // Taylor shift, by repeated synthetic division.
            for done in 1..c.len() {
                for k in (done..c.len()).rev() {
                    c[k - 1] += from * c[k];
                }
            }
        }
        let mut power = 1.0;
        for coefficient in c {
            *coefficient *= power;
            power *= to - from;
        }
        zoomed
    }

    pub(crate) fn add_term(&mut self, power: usize, coefficient: f64) {
        if self.0.len() <= power {
            self.0.resize(power + 1, 0.0);
        }
        self.0[power] += coefficient;
    }

    pub(crate) fn add_scaled(&mut self, other: &Self, factor: f64) {
        if self.0.len() < other.0.len() {
            self.0.resize(other.0.len(), 0.0);
        }
        for (sum, c) in self.0.iter_mut().zip(&other.0) {
            *sum += c * factor;
        }
    }

    pub(crate) fn scaled(&self, factor: f64) -> Self {
        self.0.iter().map(|c| c * factor).collect()
    }

    /// Without the high terms too small to change a float, which on a narrow piece is most.
    pub(crate) fn trimmed(mut self) -> Self {
        let largest = self
            .0
            .iter()
            .fold(0.0, |largest: f64, c| largest.max(c.abs()));
        while self.0.last().is_some_and(|c| c.abs() <= largest * 1e-18) {
            self.0.pop();
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_reads_the_same_curve() {
        let cubic = Poly::from_iter([1.0, -2.0, 0.5, 3.0]);
        for (from, to) in [(0.25, 0.75), (1.0, 0.0), (0.0, 0.5)] {
            for u in [0.0, 0.3, 1.0] {
                let expected = cubic.eval(from + u * (to - from));
                assert!((cubic.zoom(from, to).eval(u) - expected).abs() < 1e-14);
            }
        }
    }

    #[test]
    fn the_derivative_undoes_the_integral() {
        let quadratic = Poly::from_iter([1.0, 4.0, 6.0]);
        assert_eq!(quadratic.integral().deriv(), quadratic);
        assert_eq!(quadratic.integral().eval(1.0), quadratic.moment(0));
    }
}
