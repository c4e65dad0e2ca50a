//! The combos, each a row of steps that can be added, removed and reordered.

use leekodds_game::{Item, Scenario, Severity, Step};
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::{Latest, verdict};
use crate::dialogs::{Dialog, Purpose};
use crate::leek::item_tag;
use crate::state::{edit, watch, words};
use crate::widgets::{
    self, button, dynamic, fading, focus_soon, icon_button, paragraph, series_name, swatch,
};

/// How far a pointer moves before a press is a drag, in pixels.
const SLACK: i32 = 6;
/// How far it moves up or down to reach another line of steps.
const LINE: i32 = 20;

pub(super) fn card(latest: Latest) -> AnyView {
    let count = watch(|all| all.combos.len());
    let compare = || {
        edit(|all| {
            all.combos.push(all.combo().clone());
            all.selected = all.combos.len() - 1;
        });
        focus_soon(".combo:last-of-type .add".into());
    };
    let tools = vec![
        button("quiet", t!("examples"), || Dialog::Examples.open()),
        dynamic(move || {
            (count.get() < Scenario::MAX_COMBOS)
                .then(|| button("quiet i-plus", t!("compare"), compare))
                .into_iter()
                .collect()
        }),
    ];
    let rows = move || {
        (0..count.get())
            .map(|index| combo(index, count.get() > 1, latest))
            .collect()
    };
    let notes = Memo::new(move |_| latest.get().as_ref().map_or_else(Vec::new, verdict::notes));
    let notes =
        fading(
            move || latest.is_stale(),
            move || {
                vec![
                view! {
                    <p class="thresholds">
                        {move || latest.get().as_ref().map(verdict::thresholds).unwrap_or_default()}
                    </p>
                }
                .into_any(),
                dynamic(move || {
                    notes.get().into_iter().map(|(class, text)| paragraph(class, text)).collect()
                }),
            ]
            },
        );
    let help = view! { <p id="step-keys" hidden>{t!("step_keys")}</p> }.into_any();
    widgets::card(
        "combos",
        t!("combo"),
        tools,
        vec![widgets::row("stack", vec![dynamic(rows)]), notes, help],
    )
}

fn select(combo: usize) {
    edit(|all| all.selected = combo.min(all.combos.len() - 1));
}

fn change(combo: usize, change: impl FnOnce(&mut Vec<Step>)) {
    select(combo);
    edit(|all| change(all.combo_mut()));
}

fn move_step(combo: usize, from: usize, to: usize) {
    change(combo, |steps| {
        if from.max(to) < steps.len() {
            let step = steps.remove(from);
            steps.insert(to, step);
        }
    });
}

fn focus_step(combo: usize, step: usize) {
    focus_soon(format!(
        "[data-combo='{combo}'] :is([data-step='{step}'] button, .add)"
    ));
}

fn combo(index: usize, is_compared: bool, latest: Latest) -> AnyView {
    let steps = watch(move |all| {
        let with_item =
            |step: &Step| Some((step.clone(), all.scenario.data.item(&step.item)?.clone()));
        all.combos
            .get(index)
            .into_iter()
            .flatten()
            .filter_map(with_item)
            .collect::<Vec<_>>()
    });
    let illegal = Memo::new(move |_| {
        let remarks = latest
            .get()
            .and_then(|shown| Some(shown.report().combos.get(index)?.review.remarks.clone()))
            .unwrap_or_default();
        remarks
            .iter()
            .filter(|remark| remark.topic.severity() == Severity::Illegal)
            .filter_map(|remark| remark.step)
            .collect::<Vec<_>>()
    });
    let chips = move || {
        steps
            .read()
            .iter()
            .enumerate()
            .map(|(place, (step, item))| chip((index, place), step, item, illegal))
            .collect()
    };
    let add = move || {
        select(index);
        Dialog::Picker(Purpose::Step).open();
    };
    let content = vec![dynamic(chips), button("add i-plus", t!("add"), add)];
    let (before, after) = is_compared.then(|| comparison(index, latest)).unzip();
    view! {
        <div class="combo" data-combo=index role="group"
            aria-label=t!("combo_named", letter = series_name(index))>
            {before}{draggable(index, content)}{after}
        </div>
    }
    .into_any()
}

/// What a combo gains beside others: a letter that selects it, and its own odds.
fn comparison(index: usize, latest: Latest) -> (AnyView, AnyView) {
    let (is_selected, name) = (watch(move |all| all.selected == index), series_name(index));
    let letter = view! {
        <button class="letter" aria-label=t!("combo_named", letter = name.as_str())
            aria-pressed=move || is_selected.get().to_string() on:click=move |_| select(index)>
            {name.clone()}{swatch(leekodds_plot::Ink::Series(index))}
        </button>
    };
    let odds = move || {
        latest
            .get()
            .and_then(|shown| {
                Some(words().percent(*shown.report().combos.get(index)?.kill.ready()?))
            })
            .unwrap_or("…".into())
    };
    let remove = move || {
        edit(|all| {
            all.combos.remove(index);
            all.selected = all.selected.saturating_sub((all.selected >= index).into());
        });
        focus_soon(".combo .add".into());
    };
    let is_illegal = move || {
        latest.get().is_some_and(|shown| {
            shown
                .report()
                .combos
                .get(index)
                .is_some_and(|combo| !combo.review.is_legal())
        })
    };
    let end = view! {
        <small class="not-legal">
            {move || if is_illegal() { t!("not_legal") } else { String::new() }}
        </small>
        <b class="odds" aria-busy=move || latest.is_stale().to_string()>{odds}</b>
        {icon_button("close", t!("remove_combo", letter = name), || true, remove)}
    };
    (letter.into_any(), end.into_any())
}

fn chip(
    (combo, place): (usize, usize),
    step: &Step,
    item: &Item,
    illegal: Memo<Vec<usize>>,
) -> AnyView {
    let remove = move || {
        change(combo, |steps| {
            _ = (place < steps.len()).then(|| steps.remove(place));
        });
        focus_step(combo, place);
    };
    let key = move |event: KeyboardEvent| {
        let to = match event.key().as_str() {
            "ArrowLeft" => place.saturating_sub(1),
            "ArrowRight" => place + 1,
            "Delete" | "Backspace" => return remove(),
            _ => return,
        };
        event.prevent_default();
        move_step(combo, place, to);
        focus_soon(format!("[data-combo='{combo}'] [data-step='{to}'] button"));
    };
    let open = move |_| {
        select(combo);
        Dialog::Step(place).open();
    };
    view! {
        <span class="chip step" class:illegal=move || illegal.read().contains(&place) data-step=place>
            <button class="quiet" aria-describedby="step-keys" on:click=open on:keydown=key>
                {item_tag(item)}{verdict::aim(step).map(|aim| view! { <small>{aim}</small> })}
            </button>
            {icon_button("close", t!("remove_item", item = item.name(words().code())), || true, remove)}
        </span>
    }
    .into_any()
}

/// Steps move under a mouse or a finger. The row holds the pointer, since its steps are redrawn.
fn draggable(combo: usize, content: Vec<AnyView>) -> AnyView {
    let row = NodeRef::<leptos::html::Div>::new();
    let (held, is_dragging) = (
        StoredValue::new(None::<(usize, [i32; 2])>),
        RwSignal::new(false),
    );
    let step_under = move |event: &PointerEvent| {
        let hit: Element =
            document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
        hit.closest(&format!("[data-combo='{combo}'] [data-step]"))
            .ok()??
            .get_attribute("data-step")?
            .parse::<usize>()
            .ok()
    };
    let press = move |event: PointerEvent| {
        held.set_value(step_under(&event).map(|step| (step, [event.client_x(), event.client_y()])));
    };
    let release = move |_| {
        held.set_value(None);
        is_dragging.set(false);
    };
    let drag = move |event: PointerEvent| {
        let Some((from, [x, y])) = held.get_value().filter(|_| event.buttons() > 0) else {
            return;
        };
        if (event.client_x() - x)
            .abs()
            .max((event.client_y() - y).abs())
            < SLACK
        {
            return;
        }
        is_dragging.set(true);
        _ = row
            .get_untracked()
            .map(|row| row.set_pointer_capture(event.pointer_id()));
        // After a swap with a wider step the pointer is still over that one, and must not swap back.
        let is_onwards = |to: usize| {
            (to > from) == (event.client_x() > x) || (event.client_y() - y).abs() > LINE
        };
        if let Some(to) = step_under(&event).filter(|&to| to != from && is_onwards(to)) {
            move_step(combo, from, to);
            held.set_value(Some((to, [event.client_x(), event.client_y()])));
        }
    };
    view! {
        <div class="chips" class:dragging=move || is_dragging.get() node_ref=row
            on:pointerdown=press on:pointermove=drag on:pointerup=release on:pointercancel=release>
            {content}
        </div>
    }
    .into_any()
}
