//! The leekodds page. It holds no formula: every figure comes from a job of `leekodds-worker`.
//!
//! | Folder | Its job |
//! |---|---|
//! | `state` | The documents, and their life in the address, in undo and in storage |
//! | `jobs` | Running a job within a frame or in a worker, the latest input winning |
//! | `widgets` | Controls and charts that every page shares |
//! | `leek` | Controls that the three Leek Wars pages share |
//! | `dialogs` | What opens over them |
//! | `pages` | One module for each page |

/// A message in the current language. The page is rebuilt when that changes, so this is plain text.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::state::words().say($id, &[$((stringify!($name), $value.into())),*])
    };
}

mod dialogs;
mod files;
mod jobs;
mod leek;
mod pages;
mod rest;
mod shell;
mod state;
mod widgets;

fn main() {
    leptos::mount::mount_to_body(shell::shell);
}
