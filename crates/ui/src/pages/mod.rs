//! One module for each page.

mod build;
mod code;
mod items;
mod luck;
pub(crate) mod odds;
mod paragon;
mod plan;
mod review;

use leekodds_documents::{Page, Workspace};
use leptos::prelude::*;

use crate::leek::{describe_leeks, describe_plan};
use crate::platform::words;
use crate::state::{app, read};
use crate::widgets::{rule_name, series_name};

/// Any page but Odds, which is built apart so that it can load first.
pub(crate) fn other(page: Page) -> Option<AnyView> {
    match page {
        Page::Odds => None,
        Page::Best => Some(plan::page()),
        Page::Items => Some(items::page()),
        Page::Build => Some(build::page()),
        Page::Review => Some(review::page()),
        Page::Code => Some(code::page()),
        Page::Luck => Some(luck::page()),
        Page::Paragon => Some(paragon::page()),
    }
}

/// What the charts of the current page are about, for one that leaves it as a picture.
pub(crate) fn subject() -> String {
    let leeks = |all: &Workspace| describe_leeks(&all.scenario());
    let combos = |all: &Workspace| {
        let plans = all.caster.plans.iter();
        each_by_letter(plans.map(|plan| describe_plan(plan, &all.data)))
    };
    let parts = match app().page.get_untracked() {
        Page::Luck => each_by_letter(app().luck.read().question.rules.iter().map(rule_name)),
        Page::Paragon => vec![paragon::hero_name(&app().paragon.read().settings.hero)],
        Page::Review => vec![review::subject()],
        Page::Odds => [read(combos), read(leeks)].concat(),
        Page::Best | Page::Items | Page::Build | Page::Code => read(leeks),
    };
    parts.join(" · ")
}

fn each_by_letter(names: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    if names.len() == 1 {
        return names.collect();
    }
    names
        .enumerate()
        .map(|(index, name)| words().at(&series_name(index), &name))
        .collect()
}
