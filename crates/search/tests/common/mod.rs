//! What the searches' tests share.

use leekodds_core::Budget;

pub(crate) fn plenty() -> Budget {
    Budget::millis(60_000)
}
