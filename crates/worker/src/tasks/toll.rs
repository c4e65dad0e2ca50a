use leekodds_core::Discrete;
use leekodds_game::{Figure, Horizon, Refusal};
use serde::{Deserialize, Serialize};

/// What becomes of the target's life, on average. The three parts add up to that life, or to what
/// it is healed to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Toll {
    /// Taken by the end of the combo.
    pub direct: f64,
    /// Taken after that, until `horizon`.
    pub poison: f64,
    /// Not taken.
    pub left: f64,
    /// The greater standard deviation of the two lives that the parts come from.
    pub sd: f64,
    /// The moment until which poison counts.
    pub horizon: Horizon,
}

impl Toll {
    pub(super) fn of(
        life: i32,
        horizon: Horizon,
        law_of: &mut dyn FnMut(Figure) -> Result<Discrete, Refusal>,
    ) -> Result<Self, Refusal> {
        let after_combo = law_of(Figure::TargetLife(Horizon::Now))?;
        let at_horizon = law_of(Figure::TargetLife(horizon))?;
        let left = at_horizon.mean();
        let taken = (f64::from(life) - left).max(0.0);
        let poison = (after_combo.mean() - left).clamp(0.0, taken);
        Ok(Self {
            direct: taken - poison,
            poison,
            left,
            sd: after_combo.sd().max(at_horizon.sd()),
            horizon,
        })
    }

    /// `direct`, `poison` and `left` as shares of their sum.
    pub fn shares(&self) -> [f64; 3] {
        let parts = [self.direct, self.poison, self.left];
        parts.map(|part| part / parts.iter().sum::<f64>())
    }
}
