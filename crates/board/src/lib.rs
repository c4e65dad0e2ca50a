//! The map of a fight: cells, walking, sight, aiming and areas. It knows no item and no leek.
//!
//! This crate is internal: it may change in any release.
//!
//! ```
//! use leekodds_board::{Board, Cell};
//!
//! let [west, middle, east] = [16, 17, 18].map(|x| Cell::at(x, 0).unwrap());
//! let mut board = Board::default();
//! board.obstacles.insert(middle);
//! assert!(!board.sees(west, east));
//! assert_eq!(board.walks(west, 9).cost(east), Some(4));
//! ```

#![doc(hidden)]

mod aiming;
mod board;
mod cell;
mod cells;
mod obstacle;
mod shape;
mod walks;

pub use aiming::Reach;
pub use board::Board;
pub use cell::{Cell, Offset};
pub use cells::Cells;
pub use obstacle::Obstacle;
pub use shape::Shape;
pub use walks::Walks;
