//! The Luck page: up to four rules, side by side.

mod charts;
mod extras;
mod figures;
mod inputs;
mod presets;
mod results;
mod verdict;

use leptos::prelude::*;

use self::charts::Grid;
use self::extras::{Panels, Samples};
use self::figures::Figures;
use self::inputs::{QuestionCard, Rules};
use self::verdict::Answer;
use crate::jobs::Live;
use crate::state::app;

pub(super) fn page() -> AnyView {
    let live = Live::new(|| app().luck.read().question.clone());
    view! {
        <div class="columns">
            <Answer live />
            <div class="results"><Grid live /></div>
            <div class="inputs"><QuestionCard /><Rules /></div>
            <div class="details"><Figures live /><Samples /><Panels live /></div>
        </div>
    }
    .into_any()
}
