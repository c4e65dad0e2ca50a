//! The chance of each state and count of successes, carried forward draw by draw.

use leekodds_core::{Budget, Discrete, Exhausted, Weights};

use crate::chain::{Chain, Edge};
use crate::wait_table::WaitTable;

/// Counts handled at once, in vector registers.
const LANES: usize = 8;
/// Empty columns on the left, read by the draws that give one or two successes.
const MARGIN: usize = 2;

struct Counter {
    /// The edges into each state.
    incoming: Vec<Vec<Edge>>,
    /// One row a state, and one column a count.
    mass: Vec<f64>,
    /// The rows of the next draw, while they are filled.
    spare: Vec<f64>,
    /// The columns of a row, with its margin.
    width: usize,
    /// Only the counts below this are followed.
    counts: usize,
    /// Only the states below this have been reached.
    reached: usize,
}

impl Counter {
    fn new(chain: &Chain) -> Self {
        let mut incoming = vec![Vec::new(); chain.len()];
        for edge in chain.edges() {
            incoming[edge.to].push(*edge);
        }
        let width = MARGIN + LANES;
        let reached = chain.start + 1;
        let mut mass = vec![0.0; reached * width];
        mass[chain.start * width + MARGIN] = 1.0;
        Self {
            incoming,
            mass,
            spare: Vec::new(),
            width,
            counts: 1,
            reached,
        }
    }

    fn column(&self, count: usize) -> f64 {
        self.mass
            .chunks(self.width)
            .map(|row| row[MARGIN + count])
            .sum()
    }

    /// Makes one draw and follows the counts below `counts`, which never falls.
    fn draw(&mut self, counts: usize, budget: &mut Budget) -> Result<(), Exhausted> {
        let sources = self.reached;
        // The numbering is breadth first, so the states reached are always the first ones.
        let entered = |edges: &&Vec<Edge>| edges.first().is_some_and(|edge| edge.from < sources);
        self.reached += self.incoming[sources..].iter().take_while(entered).count();
        self.counts = counts;
        let width = self.width.max(MARGIN + counts.next_multiple_of(LANES));
        budget.spend(20 + self.reached * width)?;
        if width > self.width {
            let padding = std::iter::repeat_n(0.0, width - self.width);
            let rows = self.mass.chunks(self.width);
            self.mass = rows
                .flat_map(|row| row.iter().copied().chain(padding.clone()))
                .collect();
            self.width = width;
            self.spare.clear();
        }
        self.spare.resize(self.reached * width, 0.0);
        for (row, edges) in self.spare.chunks_exact_mut(width).zip(&self.incoming) {
            for (block, out) in row[MARGIN..]
                .as_chunks_mut::<LANES>()
                .0
                .iter_mut()
                .enumerate()
            {
                let mut sums = [0.0; LANES];
                for edge in edges.iter().take_while(|edge| edge.from < sources) {
                    let first = edge.from * width + MARGIN + block * LANES - edge.successes;
                    let before = &self.mass[first..first + LANES];
                    sums.iter_mut()
                        .zip(before)
                        .for_each(|(sum, p)| *sum += p * edge.chance);
                }
                *out = sums;
            }
        }
        std::mem::swap(&mut self.mass, &mut self.spare);
        Ok(())
    }
}

impl Chain {
    /// Tabulates the wait for `successes` for at most `draws` draws.
    pub(crate) fn wait_table(
        &self,
        successes: usize,
        draws: usize,
        budget: &mut Budget,
    ) -> Result<WaitTable, Exhausted> {
        if let Some(renewal) = self.affordable_renewal(budget) {
            return renewal.wait_table(successes, draws, budget);
        }
        let mut counter = Counter::new(self);
        // The chance that each state's next draw gives at least one success, and two.
        let gains = [1, 2].map(|least| self.average(|edge| f64::from(edge.successes >= least)));
        let waiting = |counter: &Counter| -> f64 {
            (0..counter.counts).map(|count| counter.column(count)).sum()
        };
        let mut ends = Vec::new();
        let mut ended = 0.0;
        while ends.len() < draws
            && (ended < 1.0 - 1e-9 || waiting(&counter) > WaitTable::NEGLIGIBLE)
        {
            // The wait ends on this draw if it is one success short and gains one, or two and two.
            let mut ending = 0.0;
            for (short, gains) in (1..)
                .zip(&gains)
                .filter(|(_, gains)| gains.iter().any(|&p| p > 0.0))
            {
                if let Some(count) = successes
                    .checked_sub(short)
                    .filter(|&count| count < counter.counts)
                {
                    let rows = counter.mass.chunks(counter.width).zip(gains);
                    ending += rows
                        .map(|(row, gain)| row[MARGIN + count] * gain)
                        .sum::<f64>();
                }
            }
            ends.push(ending);
            ended += ending;
            counter.draw(successes.min(counter.counts + MARGIN), budget)?;
        }
        Ok(WaitTable {
            ends,
            beyond: waiting(&counter),
        })
    }

    /// The successes in `draws` draws, without an upper tail below 1e-30.
    pub(crate) fn count(&self, draws: u32, budget: &mut Budget) -> Result<Discrete, Exhausted> {
        if let Some(renewal) = self.affordable_renewal(budget) {
            return renewal.count(draws as usize, budget);
        }
        let mut counter = Counter::new(self);
        for _ in 0..draws {
            let top = counter.counts.saturating_sub(MARGIN)..counter.counts;
            let crowded = top.map(|count| counter.column(count)).sum::<f64>() > 1e-30;
            counter.draw(counter.counts + if crowded { MARGIN } else { 0 }, budget)?;
        }
        let mut weights = Weights::default();
        for count in 0..counter.counts {
            weights.add(count as i64, counter.column(count));
        }
        Ok(Discrete::from_weights(weights).expect("draws keep the mass"))
    }
}
