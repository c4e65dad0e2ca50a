//! The Build page: where capital and component slots do most.

mod comparison;
mod options;
mod results;
mod verdict;

use leekodds_documents::Workspace;
use leptos::prelude::*;

use self::options::OptionsPanel;
use crate::jobs::Live;
use crate::leek::{CasterPanel, Inventory, KitNotes, Reach, TargetPanel};
use crate::state::{read, watch};
use crate::widgets::{Fading, Headline, dynamic};

pub(super) fn page() -> AnyView {
    let live = Live::new(|| read(Workspace::build_task));
    let verdict = Signal::derive(move || live.get().map(|shown| verdict::verdict(&shown)));
    let is_usual = watch(|all| all.caster.build().usual_target);
    let target =
        move || (!is_usual.get()).then(|| untrack(|| view! { <TargetPanel /> }.into_any()));
    view! {
        <div class="columns">
            <Headline control=live.control verdict can_cancel=true>
                <p class="facts">{move || live.map(|shown| verdict::facts(shown, live.control))}</p>
            </Headline>
            <div class="results">
                <KitNotes reach=Reach::Build />
                <Fading control=live.control>{dynamic(move || live.map(results::cards))}</Fading>
                <Inventory reach=Reach::Build />
            </div>
            <div class="inputs"><OptionsPanel />{dynamic(target)}<CasterPanel /></div>
        </div>
    }
    .into_any()
}
