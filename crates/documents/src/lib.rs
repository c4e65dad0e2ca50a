//! What the pages show and keep, every change to it that is more than an assignment, and what they
//! conclude from an answer.
//!
//! This crate is internal: it may change in any release. The JSON of its documents may not, since
//! links, files and browser storage hold it.

#![doc(hidden)]

mod advice;
mod deck;
mod document;
mod game_data;
mod luck;
mod milestones;
mod page;
mod profile;
mod progress;
mod review;
mod saved;
mod saved_leek;
mod track;
mod workspace;
mod workspace_format;
mod workspace_tasks;

pub use advice::{Advice, Order, Shelf, still_locked};
pub use deck::DeckRequest;
pub use document::{Document, toggle};
pub use game_data::LoadedData;
pub use luck::{LuckSheet, last_capped_draw};
pub use milestones::{Milestones, is_undecided};
pub use page::Page;
pub use profile::{Profile, USUAL_EXTRA_CAPITAL, USUAL_TURNS};
pub use progress::Progress;
pub use review::ReviewSheet;
pub use saved::Saved;
pub use track::Track;
pub use workspace::{Display, Panel, Turn, Workspace};
