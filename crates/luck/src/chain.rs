use indexmap::IndexSet;
use leekodds_core::{Budget, Exhausted};
use rustc_hash::FxBuildHasher;

use crate::{Machine, State};

/// Every state that a machine can reach, numbered breadth first, with the draws between them.
pub(crate) struct Chain {
    edges: Vec<Edge>,
    /// Where each state's edges begin, and where the last one's end.
    offsets: Vec<usize>,
    pub(crate) start: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) chance: f64,
    pub(crate) successes: usize,
}

impl Edge {
    pub(crate) fn is_miss(&self) -> bool {
        self.successes == 0
    }
}

/// The number of the fresh state. A run that starts there always comes back to it.
pub(crate) const FRESH: usize = 0;

impl Chain {
    pub(crate) fn explore(machine: &Machine, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut states: IndexSet<State, FxBuildHasher> = IndexSet::from_iter([State::default()]);
        let start = states.insert_full(machine.start()).0;
        let mut edges = Vec::new();
        let mut offsets = vec![0];
        while let Some(&state) = states.get_index(offsets.len() - 1) {
            // This pays for solving the chain's equations too, and so bounds their memory.
            budget.spend(600)?;
            let from = offsets.len() - 1;
            for outcome in machine.draw(state) {
                let to = states.insert_full(outcome.next).0;
                edges.push(Edge {
                    from,
                    to,
                    chance: outcome.chance,
                    successes: outcome.successes.into(),
                });
            }
            offsets.push(edges.len());
        }
        Ok(Self {
            edges,
            offsets,
            start,
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    pub(crate) fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub(crate) fn from(&self, state: usize) -> &[Edge] {
        &self.edges[self.offsets[state]..self.offsets[state + 1]]
    }

    /// For each state, the average over its next draw of `value`.
    pub(crate) fn average(&self, value: impl Fn(&Edge) -> f64) -> Vec<f64> {
        let average = |state| {
            self.from(state)
                .iter()
                .map(|edge| edge.chance * value(edge))
                .sum()
        };
        (0..self.len()).map(average).collect()
    }

    /// The states, each after those it reaches by edges that `follow` accepts, loops aside.
    pub(crate) fn postorder(&self, follow: impl Fn(&Edge) -> bool) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.len());
        let mut seen = vec![false; self.len()];
        for root in 0..self.len() {
            if std::mem::replace(&mut seen[root], true) {
                continue;
            }
            let mut path = vec![root];
            while let Some(&state) = path.last() {
                match self
                    .from(state)
                    .iter()
                    .find(|edge| follow(edge) && !seen[edge.to])
                {
                    Some(edge) => {
                        seen[edge.to] = true;
                        path.push(edge.to);
                    }
                    None => order.extend(path.pop()),
                }
            }
        }
        order
    }
}
