//! The same rules on sampled draws, for what has too many outcomes to go through.
//!
//! | File | Its job |
//! |---|---|
//! | `batch` | Duels played side by side, on draws that are spread evenly |
//! | `reading` | A chance with its margin, and the counts that it comes from |
//! | `estimate` | One figure of a combo |

mod batch;
mod estimate;
mod reading;

pub(crate) use batch::{BATCH, Batch};
pub use estimate::Estimate;
pub(crate) use estimate::Histogram;
pub(crate) use reading::Count;
pub use reading::Reading;
