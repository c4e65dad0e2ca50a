//! The longest run of draws without a success.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use leekodds_core::{Budget, Discrete, Exhausted, Weights};
use rustc_hash::FxHashMap;

use crate::chain::Chain;

/// What can follow one state, up to the next success.
struct Passage {
    /// The fewest misses first.
    endings: Vec<Ending>,
    /// The chance of at least each number of misses from 0, until it is negligible.
    still_dry: Vec<f64>,
}

/// One way for a run of misses to end in a success.
struct Ending {
    misses: usize,
    /// The state after the success.
    next: usize,
    chance: f64,
}

impl Chain {
    fn passage(
        &self,
        from: usize,
        draws: usize,
        budget: &mut Budget,
    ) -> Result<Passage, Exhausted> {
        let mut passage = Passage {
            endings: Vec::new(),
            still_dry: vec![1.0],
        };
        let mut dry = BTreeMap::from([(from, 1.0)]);
        for misses in 0..draws {
            let mut missed = BTreeMap::<usize, f64>::new();
            let mut ended = BTreeMap::<usize, f64>::new();
            for (&state, mass) in &dry {
                budget.spend(150)?;
                for edge in self.from(state) {
                    let states = if edge.is_miss() {
                        &mut missed
                    } else {
                        &mut ended
                    };
                    *states.entry(edge.to).or_default() += mass * edge.chance;
                }
            }
            passage
                .endings
                .extend(ended.into_iter().map(|(next, chance)| Ending {
                    misses,
                    next,
                    chance,
                }));
            let left: f64 = missed.values().sum();
            if left < 1e-18 {
                break;
            }
            passage.still_dry.push(left);
            dry = missed;
        }
        Ok(passage)
    }

    /// Hops from success to success, carrying for each bound on the streak the chance of having
    /// kept to it so far.
    pub(crate) fn dry_streak(
        &self,
        draws: u32,
        budget: &mut Budget,
    ) -> Result<Discrete, Exhausted> {
        let draws = draws as usize;
        let landings = self
            .edges()
            .iter()
            .filter(|edge| !edge.is_miss())
            .map(|edge| edge.to);
        let mut passages = FxHashMap::default();
        for state in landings.chain([self.start]) {
            if let Entry::Vacant(entry) = passages.entry(state) {
                entry.insert(self.passage(state, draws, budget)?);
            }
        }
        let bounds = passages
            .values()
            .map(|passage| passage.still_dry.len())
            .max()
            .unwrap_or(1);
        // A run of misses keeps only to the bounds that are at least as long.
        let add = |sums: &mut [f64], kept: &[f64], misses: usize, chance: f64| {
            sums[misses..]
                .iter_mut()
                .zip(&kept[misses..])
                .for_each(|(sum, p)| *sum += p * chance);
        };

        let mut at_most = vec![0.0; bounds];
        // By the draws made and the state, just after a success.
        let mut landed = BTreeMap::from([((0, self.start), vec![1.0; bounds])]);
        while let Some(((drawn, state), kept)) = landed.pop_first() {
            let passage = &passages[&state];
            let left = draws - drawn;
            if let Some(&chance) = passage.still_dry.get(left) {
                add(&mut at_most, &kept, left, chance);
            }
            for &Ending {
                misses,
                next,
                chance,
            } in passage.endings.iter().take_while(|end| end.misses < left)
            {
                budget.spend(30 + (bounds - misses) / 4)?;
                if !landed.contains_key(&(drawn + misses + 1, next)) {
                    budget.spend(bounds * 16)?;
                }
                let sums = landed
                    .entry((drawn + misses + 1, next))
                    .or_insert_with(|| vec![0.0; bounds]);
                add(sums, &kept, misses, chance);
            }
        }
        let mut weights = Weights::point(0, at_most[0]);
        for (length, pair) in (1..).zip(at_most.windows(2)) {
            weights.add(length, (pair[1] - pair[0]).max(0.0));
        }
        Ok(Discrete::from_weights(weights).expect("every run has a longest streak"))
    }
}
