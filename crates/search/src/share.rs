//! Shares of a budget, as limits on a loan.

use leekodds_core::Budget;

/// One of so many equal parts of what a budget has left. It takes nothing from that budget.
pub(crate) fn share(budget: &Budget, parts: u64) -> Budget {
    Budget::steps(budget.left() / parts)
}
