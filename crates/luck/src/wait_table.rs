use leekodds_core::Chance;

/// The wait for some successes, draw by draw from the first.
pub(crate) struct WaitTable {
    /// The chance that it ends on each draw.
    pub(crate) ends: Vec<f64>,
    /// The chance that it outlasts them all.
    pub(crate) beyond: f64,
}

impl WaitTable {
    /// Below this, what is left of a wait changes no printed digit.
    pub(crate) const NEGLIGIBLE: f64 = 1e-13;

    /// The chance that the wait is over after each draw from none on. Each side of a chance is
    /// summed from its own end, so that both tails keep their digits.
    pub(crate) fn over_by(&self) -> Vec<Chance> {
        let mut later = vec![self.beyond; self.ends.len() + 1];
        for (draw, chance) in self.ends.iter().enumerate().rev() {
            later[draw] = later[draw + 1] + chance;
        }
        let mut sooner = 0.0;
        let mut over = Vec::with_capacity(later.len());
        for (chance, later) in [0.0].iter().chain(&self.ends).zip(later) {
            sooner += chance;
            over.push(Chance::from_odds(sooner, later));
        }
        over
    }
}
