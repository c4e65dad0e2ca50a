//! What becomes of the target's life.

use leptos::prelude::*;

use super::results::{Latest, moment};
use crate::platform::words;

#[component]
pub(super) fn LifeBar(tolls: Latest) -> impl IntoView {
    let toll = Memo::new(move |_| tolls.get()?.selected().toll.ready().copied());
    let width = move |part: usize| {
        move || {
            format!(
                "{:.2}%",
                toll.get().map_or(0.0, |it| 100.0 * it.shares()[part])
            )
        }
    };
    let amount = move |part: usize| {
        move || {
            let parts = toll
                .get()
                .map_or([0.0; 3], |it| [it.direct, it.poison, it.left]);
            // A likely kill leaves less than one life on average, which must not read as none.
            words().number(
                parts[part],
                (parts.iter().any(|it| 0.0 < *it && *it < 100.0)).into(),
            )
        }
    };
    let poison = Memo::new(move |_| toll.get().filter(|it| it.poison > 0.0).map(|it| it.horizon));
    let poison_label = move || {
        poison
            .get()
            .map(|until| t!("bar_poison", until = moment(until)))
    };
    view! {
        <div class="life" hidden=move || toll.read().is_none()
            aria-busy=move || tolls.control.is_stale().to_string()>
            <div class="life-bar" aria-hidden="true">
                <span class="direct" style:width=width(0)></span>
                <span class="poison" style:width=width(1)></span>
            </div>
            <p class="life-legend">
                <span class="title">{t!("bar_average")}" "</span>
                <span class="direct"><b>{amount(0)}</b>" "{t!("bar_direct")}" "</span>
                <span class="poison" hidden=move || poison.read().is_none()>
                    <b>{amount(1)}</b>" "{poison_label}" "
                </span>
                <span class="left"><b>{amount(2)}</b>" "{t!("bar_left")}</span>
            </p>
        </div>
    }
}
