//! The list of a fight's key moments.

use leekodds_review::Moment;
use leptos::prelude::*;

use super::fight::Fight;
use super::verdict::tone;
use crate::platform::label;
use crate::widgets::{Card, dynamic, paragraph};

pub(super) fn card(fight: Fight) -> AnyView {
    let told = Memo::new(move |_| {
        let all = fight.tell(|narrator| {
            let moments = Moment::all(narrator.replay, narrator.verdicts).into_iter();
            Vec::from_iter(moments.map(|moment| (moment, narrator.moment(moment))))
        });
        all.unwrap_or_default()
    });
    let entry = move |(moment, text): (Moment, String)| {
        let is_shown = move || (fight.selected() == moment.turn).then_some("step");
        view! {
            <button class="moment" data-tone=tone(moment.happening).key() aria-current=is_shown
                on:click=move |_| fight.select(moment.turn)>
                <b>{label("verdict", moment.happening)}</b>" "<span>{text}</span>
            </button>
        }
        .into_any()
    };
    let entries = move || match told.get() {
        none if none.is_empty() => vec![paragraph("hint", t!("no_moments"))],
        all => all.into_iter().map(entry).collect(),
    };
    view! {
        <Card class="moments" title=t!("key_moments")><div class="moment-list">{dynamic(entries)}</div></Card>
    }
    .into_any()
}
