//! The documents, and their life in the address, in undo and in storage.

pub(crate) mod address;
mod app;
mod clipboard;
mod dialog;
pub(crate) mod history;
pub(crate) mod library;
pub(crate) mod loaded_data;

pub(crate) use app::{App, app, edit, read, try_edit, watch};
pub(crate) use clipboard::copy;
pub(crate) use dialog::{Dialog, Purpose};
