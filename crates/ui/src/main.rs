//! The leekodds page. It holds no formula: every figure comes from the engine, mostly as a task of
//! `leekodds-worker`. Its documents, and what it concludes from an answer, are in `leekodds-documents`.
//!
//! Each layer imports only those above it in this table.
//!
//! | Layer | Its job |
//! |---|---|
//! | `platform` | The browser: language, theme, storage, files, notices |
//! | `jobs` | Running a task within a frame or in a worker, the latest input winning |
//! | `widgets` | Controls, tables and charts that know no document |
//! | `state` | The documents, and their life in the address, in undo and in storage |
//! | `leek` | What the Leek Wars pages share |
//! | `dialogs` | What opens over them |
//! | `pages` | One module for each page |
//! | `rest` | What loads after the first answer |
//! | `shell` | What surrounds every page |

#![expect(
    unreachable_pub,
    reason = "Leptos makes each component's function public"
)]

/// A message in the current language. The page is rebuilt when that changes, so this is plain text.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::platform::words().say($id, &[$((stringify!($name), $value.into())),*])
    };
}

mod dialogs;
mod jobs;
mod leek;
mod pages;
mod platform;
mod rest;
mod shell;
mod state;
mod widgets;

fn main() {
    leptos::mount::mount_to_body(shell::Shell);
}
