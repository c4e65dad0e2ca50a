//! From one turn to the next, by buttons, a slider or the arrow keys.

use leptos::ev;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::fight::Fight;
use crate::state::Dialog;
use crate::widgets::icon_button_while;

/// What has a use of its own for the arrow keys.
const KEEPS_ITS_ARROWS: &str = "input, select, textarea, .canvas, .table";

pub(super) fn controls(fight: Fight) -> AnyView {
    let step = move |by| {
        if let Some(turn) = untrack(|| fight.beside(by)) {
            fight.select(turn);
        }
    };
    let keys = window_event_listener(ev::keydown, move |event: KeyboardEvent| {
        let is_taken = (document().active_element())
            .is_some_and(|it| it.matches(KEEPS_ITS_ARROWS) == Ok(true));
        if is_taken || event.alt_key() || event.meta_key() || untrack(Dialog::current).is_some() {
            return;
        }
        match event.key().as_str() {
            "ArrowLeft" => step(-1),
            "ArrowRight" => step(1),
            _ => {}
        }
    });
    on_cleanup(move || keys.remove());

    let last = move || fight.replay().map_or(0, |replay| replay.turns.len() - 1);
    let filled = move || {
        format!(
            "{:.1}%",
            100.0 * fight.selected() as f64 / last().max(1) as f64
        )
    };
    let slide = move |event| {
        if let Ok(turn) = event_target_value(&event).parse() {
            fight.select(turn);
        }
    };
    view! {
        <div class="stepper">
            {icon_button_while("back", t!("previous_turn"), move || fight.beside(-1).is_some(), move || step(-1))}
            <input type="range" min="0" max=last prop:value=move || { last(); fight.selected() }
                style=("--filled", filled) aria-label=t!("turn_slider")
                aria-valuetext=move || title(fight) on:input=slide />
            {icon_button_while("chevron", t!("next_turn"), move || fight.beside(1).is_some(), move || step(1))}
        </div>
    }
    .into_any()
}

/// Such as "Turn 6 · Leek B".
pub(super) fn title(fight: Fight) -> Option<String> {
    fight.tell_turn(|it| {
        t!(
            "turn_of",
            turn = it.turn.start.round,
            name = it.narrator.name(it.turn.actor)
        )
    })
}
