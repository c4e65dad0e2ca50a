//! What the first answer does not need. The build moves all the code that only these entry points
//! reach into a second module, which loads after that answer.

use leekodds_documents::Page;
use leekodds_words::internal::load_later_messages;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::dialogs;
use crate::jobs::{Control, Lane};
use crate::pages::{self, odds};
use crate::state::Dialog;
use crate::widgets::{self, Plotted, button, dynamic, message, paragraph, row};

#[derive(Clone, Copy)]
struct Rest {
    page: fn(Page) -> Option<AnyView>,
    dialog: fn(Dialog) -> AnyView,
    odds_details: fn(odds::Results) -> AnyView,
    duel: fn(Lane) -> AnyView,
    chart_numbers: fn(&'static str, Plotted, Control) -> AnyView,
}

#[derive(Clone, Copy, Default)]
enum Loading {
    #[default]
    NotAsked,
    UnderWay,
    Failed,
    Done(Rest),
}

thread_local! {
    static LOADING: ArcRwSignal<Loading> = ArcRwSignal::default();
}

#[wasm_split(rest, fallible)]
fn entry_points() -> Result<Rest, SplitLoaderError> {
    load_later_messages();
    Ok(Rest {
        page: pages::other,
        dialog: dialogs::content,
        odds_details: odds::details,
        duel: odds::duel,
        chart_numbers: |name, plot, control| {
            widgets::chart_numbers(name, plot, control, pages::subject)
        },
    })
}

fn load() {
    let set = |state| LOADING.with(|loading| loading.set(state));
    set(Loading::UnderWay);
    spawn_local(async move { set(entry_points().await.map_or(Loading::Failed, Loading::Done)) });
}

/// Starts loading, the first time.
pub(crate) fn ask() {
    if matches!(LOADING.with(GetUntracked::get_untracked), Loading::NotAsked) {
        load();
    }
}

/// Content that needs the second module, and what stands for it until that is there.
fn once_loaded(content: impl Fn(Rest) -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    dynamic(move || match LOADING.with(Get::get) {
        Loading::Done(rest) => untrack(|| content(rest)),
        Loading::Failed => {
            let again = button("", t!("try_again"), load);
            Some(row("status", vec![message(t!("download_failed")), again]))
        }
        Loading::NotAsked | Loading::UnderWay => Some(paragraph("hint", t!("loading"))),
    })
}

pub(crate) fn page(page: Page) -> AnyView {
    if page == Page::Odds {
        return odds::page(duel, odds_details);
    }
    ask();
    once_loaded(move |rest| (rest.page)(page))
}

fn duel(lane: Lane) -> AnyView {
    ask();
    once_loaded(move |rest| Some((rest.duel)(lane)))
}

/// They can wait until something else asks for the module.
fn odds_details(results: odds::Results) -> AnyView {
    once_loaded(move |rest| Some((rest.odds_details)(results)))
}

pub(crate) fn dialog(dialog: Dialog) -> AnyView {
    ask();
    once_loaded(move |rest| Some((rest.dialog)(dialog.clone())))
}

pub(crate) fn chart_numbers(name: &'static str, plot: Plotted, control: Control) -> AnyView {
    ask();
    once_loaded(move |rest| Some((rest.chart_numbers)(name, plot, control)))
}
