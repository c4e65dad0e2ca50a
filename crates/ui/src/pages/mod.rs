//! One module for each page.

mod best;
mod build;
mod luck;
pub(crate) mod odds;
mod paragon;

use leekodds_search::{Omission, Proof};
use leekodds_worker::Job;
use leptos::prelude::*;
pub(crate) use luck::LuckSheet;
pub(crate) use paragon::DeckRequest;
use strum::{IntoStaticStr, VariantArray};

use crate::jobs::{Live, Status};
use crate::leek::{describe_settings, describe_target};
use crate::state::{Workspace, app, label, read, words};
use crate::widgets::{paragraph, series_name};

#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Page {
    #[default]
    Odds,
    Best,
    Build,
    Luck,
    Paragon,
}

impl Page {
    /// What links call it.
    pub(crate) fn key(self) -> &'static str {
        self.into()
    }

    pub(crate) fn title(self) -> String {
        label("page", self)
    }

    pub(crate) fn is_about_leeks(self) -> bool {
        matches!(self, Self::Odds | Self::Best | Self::Build)
    }

    /// What its charts are about, for one that leaves the page as a picture.
    pub(crate) fn subject(self) -> String {
        let lettered = |names: Vec<String>| {
            let is_alone = names.len() == 1;
            names.into_iter().enumerate().map(move |(index, name)| {
                if is_alone {
                    name
                } else {
                    words().at(&series_name(index), &name)
                }
            })
        };
        let parts: Vec<String> = match self {
            Self::Luck => lettered(app().luck.read().rule_names()).collect(),
            Self::Paragon => vec![app().paragon.read().hero_name()],
            Self::Odds | Self::Best | Self::Build => read(
                |Workspace {
                     scenario, combos, ..
                 }| {
                    let combos = combos.iter().filter(|_| self == Self::Odds);
                    let names = combos.map(|combo| {
                        words().combo(combo.iter().map(|step| &step.item), &scenario.data)
                    });
                    lettered(names.collect())
                        .chain([describe_target(&scenario.target)])
                        .chain(describe_settings(scenario))
                        .collect()
                },
            ),
        };
        parts.join(" · ")
    }

    pub(crate) fn view(self) -> AnyView {
        match self {
            Self::Odds => odds::page(),
            Self::Best => best::page(),
            Self::Build => build::page(),
            Self::Luck => luck::page(),
            Self::Paragon => paragon::page(),
        }
    }
}

/// What a search has shown about its latest answer.
fn proof<J: Job>(search: Live<J>, proof: &Proof, left_out: &[Omission]) -> String {
    let is_working = search.control.status.get() == Status::Working;
    match proof {
        _ if search.latest_is_stale() => t!("for_earlier_inputs"),
        Proof::Complete if !left_out.is_empty() => t!("proven_but_for_omissions"),
        Proof::UnderWay if !is_working => t!("not_proven"),
        _ => explain(proof),
    }
}

/// A search's error, proof or omission, with the names of its items.
fn explain(reason: &impl serde::Serialize) -> String {
    untrack(|| read(|all| words().explain_about(reason, &all.scenario.data)))
}

fn omissions(left_out: &[Omission]) -> impl Iterator<Item = AnyView> {
    left_out
        .iter()
        .map(|omission| paragraph("remark caveat", explain(omission)))
}
