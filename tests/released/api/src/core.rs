use std::fmt::Debug;
use std::ops::{Not, Range};

use leekodds_core::{
    Atom, Budget, Chance, Discrete, Exhausted, Kernel, Mixed, Piece, Piecewise, Weights,
};

use crate::{Plain, Serde};

implements!(Budget: Clone, Debug, PartialEq, Eq, Plain, Serde);
const fn budget_millis(millis: u64) -> Budget {
    Budget::millis(millis)
}
const fn budget_left(this: &Budget) -> u64 {
    Budget::left(this)
}
fn budget_lend<T>(this: &mut Budget, limit: &Budget, work: impl FnOnce(&mut Budget) -> T) -> T {
    Budget::lend::<T>(this, limit, work)
}
fn budget_spend(this: &mut Budget, steps: usize) -> Result<(), Exhausted> {
    Budget::spend(this, steps)
}

const _: Exhausted = Exhausted;
implements!(Exhausted: Clone, Copy, Debug, PartialEq, Eq, Plain);

implements!(Chance: Clone, Copy, Debug, PartialEq, Not<Output = Chance>, Plain, Serde);
const _: Chance = Chance::IMPOSSIBLE;
const _: Chance = Chance::CERTAIN;
fn chance_from_odds(yes: f64, no: f64) -> Chance {
    Chance::from_odds(yes, no)
}
fn chance_new(probability: f64) -> Chance {
    Chance::new(probability)
}
fn chance_value(this: Chance) -> f64 {
    Chance::value(this)
}
fn chance_is_certain(this: Chance) -> bool {
    Chance::is_certain(this)
}
fn chance_is_possible(this: Chance) -> bool {
    Chance::is_possible(this)
}

implements!(Discrete: Clone, Debug, PartialEq, Plain, Serde);
fn discrete_point(value: i64) -> Discrete {
    Discrete::point(value)
}
fn discrete_from_weights(weights: Weights) -> Option<Discrete> {
    Discrete::from_weights(weights)
}
fn discrete_convolve(this: &Discrete, other: &Discrete) -> Discrete {
    Discrete::convolve(this, other)
}
fn discrete_map(this: &Discrete, f: impl Fn(i64) -> i64) -> Discrete {
    Discrete::map(this, f)
}
fn discrete_min(this: &Discrete) -> i64 {
    Discrete::min(this)
}
fn discrete_max(this: &Discrete) -> i64 {
    Discrete::max(this)
}
fn discrete_pmf(this: &Discrete) -> &[f64] {
    Discrete::pmf(this)
}
fn discrete_iter(this: &Discrete) -> impl Iterator<Item = (i64, f64)> {
    Discrete::iter(this)
}
fn discrete_between(this: &Discrete, low: i64, high: i64) -> Chance {
    Discrete::between(this, low, high)
}
fn discrete_at_most(this: &Discrete, value: i64) -> Chance {
    Discrete::at_most(this, value)
}
fn discrete_at_least(this: &Discrete, value: i64) -> Chance {
    Discrete::at_least(this, value)
}
fn discrete_upper_tails(this: &Discrete) -> Vec<Chance> {
    Discrete::upper_tails(this)
}
fn discrete_quantile(this: &Discrete, p: f64) -> i64 {
    Discrete::quantile(this, p)
}
fn discrete_guaranteed(this: &Discrete, confidence: f64) -> i64 {
    Discrete::guaranteed(this, confidence)
}
fn discrete_mean(this: &Discrete) -> f64 {
    Discrete::mean(this)
}
fn discrete_sd(this: &Discrete) -> f64 {
    Discrete::sd(this)
}

implements!(Kernel: Clone, Debug, Default, Plain);
fn kernel_push(this: &mut Kernel, value: i64, weight: f64) {
    Kernel::push(this, value, weight);
}
fn kernel_push_run(this: &mut Kernel, first: i64, stride: usize, count: usize, weight: f64) {
    Kernel::push_run(this, first, stride, count, weight);
}
fn kernel_reach(this: &Kernel, start: i64, len: usize) -> Range<i64> {
    Kernel::reach(this, start, len)
}
fn kernel_cost(this: &Kernel, len: usize) -> usize {
    Kernel::cost(this, len)
}
fn kernel_convolve_into(this: &Kernel, sum: &mut Weights, start: i64, cells: &[f64], factor: f64) {
    Kernel::convolve_into(this, sum, start, cells, factor);
}

fields!(Atom, Atom { at: f64, p: f64 });
implements!(Atom: Clone, Copy, Debug, PartialEq, Plain, Serde);

implements!(Mixed: Clone, Debug, PartialEq, Plain, Serde);
fn mixed_point(value: f64) -> Mixed {
    Mixed::point(value)
}
fn mixed_uniform(a: f64, b: f64) -> Mixed {
    Mixed::uniform(a, b)
}
fn mixed_mixture<'a>(parts: impl IntoIterator<Item = (f64, &'a Mixed)>) -> Mixed {
    Mixed::mixture(parts)
}
fn mixed_convolve(this: &Mixed, other: &Mixed) -> Mixed {
    Mixed::convolve(this, other)
}
fn mixed_density(this: &Mixed) -> &Piecewise {
    Mixed::density(this)
}
fn mixed_atoms(this: &Mixed) -> &[Atom] {
    Mixed::atoms(this)
}
fn mixed_size(this: &Mixed) -> usize {
    Mixed::size(this)
}
fn mixed_mass(this: &Mixed) -> f64 {
    Mixed::mass(this)
}
fn mixed_support(this: &Mixed) -> (f64, f64) {
    Mixed::support(this)
}
fn mixed_between(this: &Mixed, low: f64, high: f64) -> f64 {
    Mixed::between(this, low, high)
}
fn mixed_at_most(this: &Mixed, x: f64) -> f64 {
    Mixed::at_most(this, x)
}
fn mixed_at_least(this: &Mixed, x: f64) -> f64 {
    Mixed::at_least(this, x)
}
fn mixed_quantile(this: &Mixed, p: f64) -> f64 {
    Mixed::quantile(this, p)
}
fn mixed_mean(this: &Mixed) -> f64 {
    Mixed::mean(this)
}
fn mixed_sd(this: &Mixed) -> f64 {
    Mixed::sd(this)
}

fields!(Piece<'static>, Piece { from: f64, to: f64 }..);
implements!(Piece<'static>: Clone, Copy, Debug, Plain);
fn piece_coefficients<'a>(this: &Piece<'a>) -> Vec<f64> {
    Piece::coefficients(this)
}
fn piece_eval<'a>(this: &Piece<'a>, x: f64) -> f64 {
    Piece::eval(this, x)
}

implements!(Piecewise: Clone, Debug, Default, PartialEq, Plain, Serde);
fn piecewise_pieces(this: &Piecewise) -> impl DoubleEndedIterator<Item = Piece<'_>> {
    Piecewise::pieces(this)
}
fn piecewise_eval(this: &Piecewise, x: f64) -> f64 {
    Piecewise::eval(this, x)
}
fn piecewise_integral(this: &Piecewise, from: f64, to: f64) -> f64 {
    Piecewise::integral(this, from, to)
}

implements!(Weights: Clone, Debug, Default, Plain);
fn weights_point(value: i64, weight: f64) -> Weights {
    Weights::point(value, weight)
}
fn weights_start(this: &Weights) -> i64 {
    Weights::start(this)
}
fn weights_end(this: &Weights) -> i64 {
    Weights::end(this)
}
fn weights_cells(this: &Weights) -> &[f64] {
    Weights::cells(this)
}
fn weights_iter(this: &Weights) -> impl Iterator<Item = (i64, f64)> {
    Weights::iter(this)
}
fn weights_growth(this: &Weights, values: Range<i64>) -> u64 {
    Weights::growth(this, values)
}
fn weights_add(this: &mut Weights, value: i64, weight: f64) {
    Weights::add(this, value, weight);
}
fn weights_add_scaled(this: &mut Weights, start: i64, cells: &[f64], factor: f64) {
    Weights::add_scaled(this, start, cells, factor);
}
fn weights_tidy(this: &mut Weights) {
    Weights::tidy(this);
}
