//! Exact probability distributions, with no sampling and no grid.
//!
//! [`Mixed`] is a piecewise-polynomial density plus atoms; [`Discrete`] is a distribution over
//! whole numbers. Both answer the same queries, and sum each tail from its own end so that small
//! chances keep their digits.
//!
//! ```
//! use leekodds_core::Mixed;
//!
//! let roll = Mixed::uniform(8.0, 16.0);
//! let two_rolls = roll.convolve(&roll);
//! assert_eq!(two_rolls.between(19.5, 25.5), 0.57421875);
//! ```

mod budget;
mod chance;
mod convolution;
mod discrete;
mod kernel;
mod mixed;
mod piecewise;
mod poly;
mod weights;

pub use budget::{Budget, Exhausted};
pub use chance::Chance;
pub use discrete::Discrete;
pub use kernel::Kernel;
pub use mixed::{Atom, Mixed};
pub use piecewise::{Piece, Piecewise};
pub use weights::Weights;
