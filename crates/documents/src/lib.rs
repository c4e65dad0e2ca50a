//! What the pages show and keep, and every change to it that is more than an assignment.
//!
//! This crate is internal: it may change in any release. The JSON of its documents may not, since
//! links, files and browser storage hold it.

#![doc(hidden)]

mod advice;
mod deck;
mod document;
mod game_data;
mod luck;
mod page;
mod profile;
mod review;
mod saved;
mod track;
mod workspace;
mod workspace_format;
mod workspace_tasks;

pub use advice::{Advice, Order, Shelf};
pub use deck::DeckRequest;
pub use document::{Document, toggle};
pub use game_data::LoadedData;
pub use luck::LuckSheet;
pub use page::Page;
pub use profile::{Profile, USUAL_EXTRA_CAPITAL, USUAL_TURNS};
pub use review::ReviewSheet;
pub use saved::Saved;
pub use track::Track;
pub use workspace::{Display, Panel, Turn, Workspace};
