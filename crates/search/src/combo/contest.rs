//! What a search is for: a ranking, or a table over every life.

use leekodds_core::Budget;
use leekodds_game::internal::Ceiling;
use leekodds_game::{Fight, Refusal};

use super::estimate::Aim;

/// What a combo must be able to do to be worth a look.
#[derive(Clone, Copy)]
pub(crate) struct Bar {
    /// Its figure must reach `amount`: with at least this chance, or on average for `None`.
    pub(crate) chance: Option<f64>,
    pub(crate) amount: f64,
    pub(crate) most_tp: i64,
}

/// A fight that does at least as well as a candidate.
pub(crate) struct UpperBound<'a> {
    pub(crate) fight: Fight,
    pub(crate) uses: &'a [u16],
    /// The least TP that the candidate spends.
    pub(crate) tp: i64,
    pub(crate) is_of_a_set: bool,
    /// The candidate itself, if it is one combo whose least damage its breakdown gives.
    pub(crate) monotone: Option<&'a [u16]>,
}

/// The keeper of the best combos so far, which decides what is still worth a look.
pub(crate) trait Contest {
    /// The bar for a combo that spends at least `tp`.
    fn bar_at(&self, tp: i64) -> Bar;

    fn bar(&self) -> Bar {
        self.bar_at(0)
    }

    /// The most that a candidate under `bound` can be worth, or `None` if it cannot place.
    fn promise(&self, bound: UpperBound<'_>, budget: &mut Budget) -> Result<Option<f64>, Refusal>;

    /// The same for a combo whose damage is at most the sum of some ceilings.
    fn promise_of_ceilings(&self, _: &[Ceiling], _: &mut Budget) -> Result<Option<f64>, Refusal> {
        Ok(Some(f64::INFINITY))
    }

    /// Whether a candidate of these `uses`, in any order, can still place with this promise.
    fn is_open(&self, promise: f64, tp: i64, uses: &[u16]) -> bool;

    /// Whether such a candidate could also take first place, and so stands in the way of a proof.
    fn may_win(&self, promise: f64, tp: i64) -> bool;

    /// Evaluates a legal combo exactly.
    fn enter(&mut self, combo: &[u16], tp: i64, budget: &mut Budget) -> Result<(), Refusal>;

    /// What to anneal for, if the contest is about one target's life. Combos that are seen to be
    /// too dangerous against that life are then not entered.
    fn aim(&self) -> Option<Aim> {
        None
    }

    /// The steps of the budget that the search must leave unspent, as things stand.
    fn reserve(&self) -> u64 {
        0
    }

    /// Tells of work done, every few milliseconds' worth and whenever first place is proven.
    fn progress(&mut self, _candidates: u64, _is_proven: bool) {}
}
