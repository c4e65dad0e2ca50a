//! The browser, as the rest of the page uses it.

pub(crate) mod files;
pub(crate) mod input;
pub(crate) mod language;
pub(crate) mod notices;
mod root;
mod storage;
pub(crate) mod theme;
mod timing;

pub(crate) use language::{label, labelled, words};
pub(crate) use root::focus_soon;
pub(crate) use storage::Store;
pub(crate) use timing::{after_the_frame, gradually, when_settled};
