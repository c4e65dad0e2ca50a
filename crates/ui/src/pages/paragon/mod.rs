//! The Paragon page: the deck with the most damage per second.

mod decks;
mod inputs;
mod sheets;

use leekodds_worker::tasks::DeckTask;
use leptos::prelude::*;

pub(super) use self::decks::hero_name;
use self::inputs::{Exclusions, Requirements};
use self::sheets::{OwnSheets, Sheets};
use crate::jobs::{Lane, Live};
use crate::state::app;
use crate::widgets::{Card, Chart, Fading, Headline, dynamic, plotted};

pub(super) fn page() -> AnyView {
    let lane = Lane::of::<DeckTask>();
    let sheets = Sheets::follow(lane);
    let live = Live::on(lane, || app().paragon.read().task());
    let verdict = Signal::derive(move || live.get().map(|shown| decks::verdict(&shown)));
    let plot = plotted(move || live.map(decks::against_armor));
    view! {
        <div class="columns">
            <Headline control=live.control verdict>
                <p class="facts">{move || live.map(decks::totals)}</p>
            </Headline>
            <div class="results">
                <Fading control=live.control>{dynamic(move || live.map(decks::cards))}</Fading>
                <div class="card charts" hidden=move || plot.read().is_none()>
                    <Chart name="armour" plot control=live.control />
                </div>
            </div>
            <div class="inputs">
                <Requirements roster=sheets.roster />
                <Card class="sheets" title=t!("cards")>
                    <Exclusions roster=sheets.roster /><OwnSheets sheets />
                </Card>
            </div>
        </div>
    }
    .into_any()
}
