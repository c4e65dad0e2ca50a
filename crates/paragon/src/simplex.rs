//! The weights under which a need is hardest to meet, by the revised simplex method.
//!
//! The linear program plays fractions of cards to meet the greatest share of the need, and the
//! weights are its dual prices. They are only advice: a bound is sound under any weights, so
//! neither rounding nor stopping early can lose a deck.

use std::array::from_fn;

use leekodds_core::{Budget, Exhausted};

use crate::supply::{Amounts, Supply};

/// The amounts, then the cost and the number of cards.
const ROWS: usize = 10;
const MOST_PIVOTS: usize = 100;
const TOLERANCE: f64 = 1e-9;
/// The greatest weight.
const SCALE: f64 = 16_384.0;

type Column = [f64; ROWS];

fn column(amounts: Amounts, sign: f64, cost: i16, cards: i16) -> Column {
    let mut column = [0.0; ROWS];
    for (entry, &amount) in column.iter_mut().zip(&amounts) {
        *entry = sign * f64::from(amount);
    }
    column[8] = cost.into();
    column[9] = cards.into();
    column
}

fn unit(row: usize) -> Column {
    from_fn(|index| f64::from(index == row))
}

fn dot(a: &Column, b: &Column) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn subtract(from: &mut Column, factor: f64, other: &Column) {
    for (from, other) in from.iter_mut().zip(other) {
        *from -= factor * other;
    }
}

/// Weights that are not negative, for meeting `need` with `cards` of the supplies.
pub(crate) fn weights(
    supplies: &[Supply],
    need: &Supply,
    cards: i16,
    budget: &mut Budget,
) -> Result<Amounts, Exhausted> {
    // The share, which alone is in the objective, then the slacks, then the cards.
    let mut columns = vec![column(need.amounts(), 1.0, 0, 0)];
    columns.extend((0..ROWS).map(unit));
    columns.extend(
        supplies
            .iter()
            .map(|card| column(card.amounts(), -1.0, card.cost, 1)),
    );
    // Limits that differ a little keep the method from cycling.
    let mut limits = column([0; 8], 1.0, need.cost, cards);
    subtract(&mut limits, -1e-6, &from_fn(|row| (row + 1) as f64));
    // The first basis is the slacks.
    let mut inverse: [Column; ROWS] = from_fn(unit);
    let mut prices = [0.0; ROWS];
    for _ in 0..MOST_PIVOTS {
        budget.spend(300 + 5 * columns.len())?;
        let mut entering = None;
        let mut gain = TOLERANCE;
        for (index, column) in columns.iter().enumerate() {
            let reduced_cost = f64::from(index == 0) - dot(&prices, column);
            if reduced_cost > gain {
                entering = Some(column);
                gain = reduced_cost;
            }
        }
        let Some(entering) = entering else { break };
        let direction = inverse.map(|row| dot(&row, entering));
        let ratio = |row: usize| dot(&inverse[row], &limits) / direction[row];
        let leaving = (0..ROWS)
            .filter(|&row| direction[row] > TOLERANCE)
            .min_by(|&a, &b| ratio(a).total_cmp(&ratio(b)));
        let Some(leaving) = leaving else { break };
        let pivot = inverse[leaving].map(|entry| entry / direction[leaving]);
        for (row, factor) in inverse.iter_mut().zip(direction) {
            subtract(row, factor, &pivot);
        }
        inverse[leaving] = pivot;
        subtract(&mut prices, -gain, &pivot);
    }
    let greatest = prices[..8].iter().copied().fold(TOLERANCE, f64::max);
    Ok(from_fn(|row| {
        (prices[row].max(0.0) / greatest * SCALE).round() as i16
    }))
}
