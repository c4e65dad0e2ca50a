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
use self::results::awaits_streak;
use self::verdict::Answer;
use crate::jobs::Live;
use crate::state::app;

pub(super) fn page() -> AnyView {
    let live = Live::new(|| app().luck.read().question.clone());
    // The dry streaks come once the inputs rest. What can wait for them keeps a drag's frames short.
    let settled = live.once(|answers| (!answers.iter().flatten().any(awaits_streak)).then_some(0));
    view! {
        <div class="columns">
            <Answer live />
            <div class="results"><Grid live /></div>
            <div class="inputs"><QuestionCard /><Rules /></div>
            <div class="details"><Figures live /><Samples settled /><Panels live settled /></div>
        </div>
    }
    .into_any()
}
