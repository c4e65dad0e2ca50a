//! The limits that a question and its cap share.

pub(crate) const MAX_SUCCESSES: u32 = 1_000;
pub(crate) const MAX_DRAWS: u32 = 200_000;
