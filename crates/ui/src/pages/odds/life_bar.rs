//! What becomes of the target's life.

use leptos::prelude::*;

use crate::jobs::Control;
use crate::platform::words;

/// A life in parts. Those that are taken come with their words.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Split {
    pub(super) title: String,
    pub(super) direct: (f64, String),
    pub(super) poison: Option<(f64, String)>,
    pub(super) left: f64,
}

impl Split {
    fn amounts(&self) -> [f64; 3] {
        let poison = self.poison.as_ref().map_or(0.0, |(amount, _)| *amount);
        [self.direct.0, poison, self.left]
    }
}

#[component]
pub(super) fn LifeBar(split: Memo<Option<Split>>, control: Control) -> impl IntoView {
    let text = move |word: fn(&Split, usize) -> String, part: usize| {
        move || {
            split
                .read()
                .as_ref()
                .map(|it| word(it, part))
                .unwrap_or_default()
        }
    };
    let width = |split: &Split, part: usize| {
        let amounts = split.amounts();
        format!(
            "{:.2}%",
            100.0 * amounts[part] / amounts.iter().sum::<f64>()
        )
    };
    let amount = |split: &Split, part: usize| {
        let amounts = split.amounts();
        // A likely kill leaves less than one life on average, which must not read as none.
        let is_small = |amount: &f64| amount.fract() != 0.0 && *amount < 100.0;
        words().number(amounts[part], amounts.iter().any(is_small).into())
    };
    let poison = move || Some(split.read().as_ref()?.poison.as_ref()?.1.clone());
    view! {
        <div class="life" hidden=move || split.read().is_none()
            aria-busy=move || control.is_stale().to_string()>
            <div class="life-bar" aria-hidden="true">
                <span class="direct" style:width=text(width, 0)></span>
                <span class="poison" style:width=text(width, 1)></span>
            </div>
            <p class="life-legend">
                <span class="title">{text(|it, _| it.title.clone(), 0)}" "</span>
                <span class="direct"><b>{text(amount, 0)}</b>" "{text(|it, _| it.direct.1.clone(), 0)}" "</span>
                <span class="poison" hidden=move || poison().is_none()>
                    <b>{text(amount, 1)}</b>" "{poison}" "
                </span>
                <span class="left"><b>{text(amount, 2)}</b>" "{t!("bar_left")}</span>
            </p>
        </div>
    }
}
