//! The one combo that is likeliest to kill, for a caller that asks of many states.

use leekodds_core::{Budget, Chance};
use leekodds_game::Scenario;

use crate::combo::{Pool, Scope, Search};
use crate::podium::Podium;
use crate::{Options, Proof};

/// A combo that can kill.
#[derive(Clone, Debug, PartialEq)]
pub struct Lethal {
    /// The items' keys, in order.
    pub combo: Vec<String>,
    /// Its chance, at the moment that the goal counts.
    pub chance: Chance,
}

/// The best combo for a goal that is a chance, if one beats `floor`. Unlike
/// [`best_combos`](crate::best_combos), it looks for no runner-up and computes no other figure.
pub fn most_lethal(
    scenario: &Scenario,
    options: &Options,
    floor: f64,
    budget: &mut Budget,
) -> (Option<Lethal>, Proof) {
    let Ok(pool) = Pool::new(scenario, options, Scope::default()) else {
        return (None, Proof::Complete);
    };
    let mut podium = Podium::new(&pool, 1);
    podium.floor = floor;
    let mut search = Search::new(&pool, podium, budget);
    let proof = search.run();
    let lethal = search.contest.placings.pop().and_then(|first| {
        Some(Lethal {
            combo: pool.keys(&first.combo),
            chance: first.score.chance?,
        })
    });
    (lethal, proof)
}
