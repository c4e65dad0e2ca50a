//! What the searches advise, in words.

use leekodds_core::Chance;
use leekodds_search::internal::{Bound, Planned};

use crate::Words;

impl Words {
    /// How far a plan that is not proven can be from the best.
    #[doc(hidden)]
    pub fn bound(self, bound: &Bound, first: &Planned) -> String {
        let turn = ("turn", bound.round.into());
        let reading = first.target_dead_by[bound.round - 1];
        let found = reading.value();
        let is_last = bound.round == first.turns.len();
        if found == 0.0 && bound.kill < 1e-9 && is_last {
            let gap = self.number((first.life_left - bound.life_left).max(0.0).ceil(), 0);
            return self.say("bound_on_life", &[turn, ("gap", gap.into())]);
        }
        // Rounded up, so that it stays a bound.
        let points = (100.0 * (bound.kill - found)).max(0.0);
        let most = Chance::new(((bound.kill * 1e3).ceil() / 1e3).min(1.0));
        let gaps = [
            turn,
            ("gap", self.number((points * 10.0).ceil() / 10.0, 1).into()),
            ("most", self.share(most.value()).into()),
            ("found", self.reading(reading).into()),
        ];
        let id = match (is_last, most.value() < 1.0) {
            (true, true) => "bound_on_kill",
            (true, false) => "no_bound_on_kill",
            (false, true) => "bound_on_sooner",
            (false, false) => "no_bound_on_sooner",
        };
        self.say(id, &gaps)
    }
}
