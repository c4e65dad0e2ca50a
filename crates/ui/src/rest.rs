//! What the first answer does not need. The build moves all the code that only these entry points
//! reach into a second module, which loads after that answer.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::dialogs::Dialog;
use crate::pages::{self, Page};
use crate::state::app;
use crate::widgets::{self, button, dynamic, message, paragraph};

#[derive(Clone, Copy)]
pub(crate) struct Rest {
    pub(crate) page: fn(Page) -> AnyView,
    pub(crate) dialog: fn(Dialog) -> Vec<AnyView>,
    pub(crate) odds_details: fn(pages::odds::Results) -> Vec<AnyView>,
    pub(crate) chart_numbers: fn(&'static str, widgets::Plotted) -> Vec<AnyView>,
}

#[derive(Clone, Copy, Default)]
pub(crate) enum Loading {
    #[default]
    NotAsked,
    UnderWay,
    Failed,
    Done(Rest),
}

#[wasm_split(rest, fallible)]
fn entry_points() -> Result<Rest, SplitLoaderError> {
    Ok(Rest {
        page: Page::view,
        dialog: Dialog::content,
        odds_details: pages::odds::details,
        chart_numbers: widgets::chart_numbers,
    })
}

fn load() {
    app().rest.set(Loading::UnderWay);
    spawn_local(async {
        app()
            .rest
            .set(entry_points().await.map_or(Loading::Failed, Loading::Done));
    });
}

/// Starts loading, the first time.
pub(crate) fn ask() {
    if matches!(app().rest.get_untracked(), Loading::NotAsked) {
        load();
    }
}

/// Content that needs the second module, and what stands for it until that is there.
pub(crate) fn show(content: impl Fn(Rest) -> Vec<AnyView> + Send + Sync + 'static) -> AnyView {
    ask();
    show_later(content)
}

/// The same for content that can wait until something else asks for the module.
pub(crate) fn show_later(
    content: impl Fn(Rest) -> Vec<AnyView> + Send + Sync + 'static,
) -> AnyView {
    dynamic(move || match app().rest.get() {
        Loading::Done(rest) => untrack(|| content(rest)),
        Loading::Failed => vec![widgets::row(
            "status",
            vec![
                message(t!("download_failed")),
                button("", t!("try_again"), load),
            ],
        )],
        Loading::NotAsked | Loading::UnderWay => vec![paragraph("hint", t!("loading"))],
    })
}
