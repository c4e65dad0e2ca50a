//! Running a task within a frame or in a worker. The latest input wins, and an output is never
//! shown beside inputs that it was not computed from without being marked stale.

mod control;
mod lane;
mod live;
mod outcome;
mod run;

pub(crate) use control::{Control, Status};
pub(crate) use lane::Lane;
pub(crate) use live::Live;
pub(crate) use outcome::{Outcome, Shared};
