use smallvec::SmallVec;

use crate::chain::{Chain, Edge};

/// The totals that a chain gathers until it takes an edge that stops it, as factored equations.
///
/// States are eliminated in postorder, which leaves only a few terms in each row. Each pivot is the
/// sum of the ways out and not one minus the way back (Grassmann, Taksar and Heyman), so a chance
/// of one in a billion keeps its digits.
pub(crate) struct Elimination {
    order: Vec<usize>,
    rows: Vec<Row>,
}

/// Terms refer to states by their place in the order.
type Terms = SmallVec<[(usize, f64); 2]>;

#[derive(Default)]
struct Row {
    /// The weight of each state that was eliminated from this equation: a row of L in LU.
    earlier: Terms,
    /// The weight of each state that is left in it: a row of U.
    later: Terms,
    /// The chance to stop before this state or a later one is reached.
    stop: f64,
    /// The chance not to come straight back to this state, through earlier ones alone.
    pivot: f64,
}

impl Elimination {
    pub(crate) fn new(chain: &Chain, goes_on: impl Fn(&Edge) -> bool) -> Self {
        let order = chain.postorder(&goes_on);
        let mut place = vec![0; order.len()];
        for (index, &state) in order.iter().enumerate() {
            place[state] = index;
        }

        let mut rows: Vec<Row> = Vec::with_capacity(order.len());
        for (own, &state) in order.iter().enumerate() {
            let mut row = Row::default();
            for edge in chain.from(state) {
                if goes_on(edge) {
                    add(&mut row.later, place[edge.to], edge.chance);
                } else {
                    row.stop += edge.chance;
                }
            }
            while let Some(&(first, weight)) = row.later.first().filter(|term| term.0 < own) {
                row.earlier.push(row.later.remove(0));
                let known = &rows[first];
                row.stop += weight * known.stop / known.pivot;
                for &(later, share) in &known.later {
                    add(&mut row.later, later, weight * share / known.pivot);
                }
            }
            row.later.retain(|term| term.0 != own);
            row.pivot = row.stop + row.later.iter().map(|term| term.1).sum::<f64>();
            rows.push(row);
        }
        Self { order, rows }
    }

    /// From each state, the average total of `gain`, which each state pays as it is left.
    pub(crate) fn totals(&self, mut gain: Vec<f64>) -> Vec<f64> {
        let weigh = |terms: &Terms, values: &[f64]| -> f64 {
            terms
                .iter()
                .map(|&(place, weight)| weight * values[self.order[place]])
                .sum()
        };
        // Forward substitution, then back substitution.
        for (row, &state) in self.rows.iter().zip(&self.order) {
            gain[state] = (gain[state] + weigh(&row.earlier, &gain)) / row.pivot;
        }
        for (row, &state) in self.rows.iter().zip(&self.order).rev() {
            gain[state] += weigh(&row.later, &gain) / row.pivot;
        }
        gain
    }
}

fn add(terms: &mut Terms, place: usize, weight: f64) {
    match terms.binary_search_by_key(&place, |term| term.0) {
        Ok(index) => terms[index].1 += weight,
        Err(index) => terms.insert(index, (place, weight)),
    }
}
