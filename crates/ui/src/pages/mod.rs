//! One module for each page.

mod best;
mod build;
mod luck;
pub(crate) mod odds;
mod paragon;

use leptos::prelude::AnyView;
pub(crate) use luck::LuckSheet;
pub(crate) use paragon::DeckRequest;
use strum::{IntoStaticStr, VariantArray};

use crate::state::label;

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

/// Whether a search's answer is known to be the best.
fn proof(is_proven: bool, is_running: bool) -> String {
    match (is_proven, is_running) {
        (true, _) => t!("proven"),
        (false, true) => t!("best_so_far"),
        (false, false) => t!("not_proven"),
    }
}
