//! The combos, side by side.

use leekodds_documents::Turn;
use leekodds_game::{Horizon, Scenario, Side};
use leekodds_plot::Ink;
use leekodds_worker::jobs::Summary;
use leekodds_worker::tasks::{Figures, Nature};
use leptos::prelude::*;

use super::extensions::Extension;
use super::notes::Notes;
use super::results::{Latest, Results};
use super::steps::{Flag, Steps};
use crate::platform::{focus_soon, words};
use crate::state::{Dialog, edit, watch};
use crate::widgets::{Card, Tone, button, dynamic, icon_button, series_name, swatch};

#[component]
pub(super) fn Combos(results: Results) -> impl IntoView {
    let verdicts = results.verdicts;
    let add_turn = results.extensions.asking(Extension::EmptyTurn);
    let count = watch(|all| all.caster.plans.len());
    let tools = vec![
        button("quiet", t!("examples"), || Dialog::Examples.open()),
        button("quiet i-plus", t!("turn"), add_turn),
        compare_button(),
    ];
    let rows = move || {
        let is_compared = count.get() > 1;
        (0..count.get()).map(move |index| view! { <Combo index is_compared results /> }.into_any())
    };
    view! {
        <Card class="combos" title=t!("combo") tools>
            <div class="stack">{dynamic(rows)}</div>
            <Notes verdicts />
            <p id="step-keys" hidden>{t!("step_keys")}</p>
        </Card>
    }
}

/// Copies the selected plan beside it, while there is room.
pub(super) fn compare_button() -> AnyView {
    let has_room = watch(|all| all.caster.plans.len() < Scenario::MAX_COMBOS);
    let compare = || {
        edit(|all| {
            all.caster.plans.push(all.plan().clone());
            all.display.selected = all.caster.plans.len() - 1;
        });
        focus_soon(".combo:last-of-type .add, .turn .add".into());
    };
    let offer = move || button("quiet i-plus", t!("compare"), compare);
    dynamic(move || has_room.get().then(offer))
}

pub(super) fn remove_button(index: usize) -> AnyView {
    let remove = move || {
        edit(|all| {
            all.caster.plans.remove(index);
            if all.display.selected >= index {
                all.display.selected = all.display.selected.saturating_sub(1);
            }
        });
        focus_soon(".combos .add".into());
    };
    let label = t!("remove_combo", letter = series_name(index));
    icon_button("close", label, remove)
}

#[component]
fn Combo(index: usize, is_compared: bool, results: Results) -> impl IntoView {
    let verdicts = results.verdicts;
    let flags = Memo::new(move |_| {
        verdicts.map(|shown| {
            let figures = shown.output.combos.get(index);
            let remarks = figures.into_iter().flat_map(|it| &it.review.remarks);
            let flags = remarks.filter_map(|remark| Flag::of(remark, &shown.scenario().data));
            flags.collect()
        })
    });
    let turn = Turn {
        plan: index,
        round: 0,
        by: Side::Caster,
    };
    let repeat = results.extensions.asking(Extension::Repeat(0));
    let ending = (!is_compared).then(|| icon_button("repeat", t!("repeat_turn"), repeat));
    view! {
        <div class="combo" data-combo=index role="group"
            aria-label=t!("combo_named", letter = series_name(index))>
            {is_compared.then(|| letter(index))}
            <Steps turn flags is_in_duel=false ending />
            {is_compared.then(|| own_figures(index, verdicts))}
        </div>
    }
}

/// Selects its combo.
pub(super) fn letter(index: usize) -> AnyView {
    let is_selected = watch(move |all| all.display.selected == index);
    view! {
        <button class="letter" aria-label=t!("combo_named", letter = series_name(index))
            aria-pressed=move || is_selected.get().to_string()
            on:click=move |_| edit(|all| all.display.selected = index)>
            {series_name(index)}{swatch(Ink::Series(index))}
        </button>
    }
    .into_any()
}

/// What a combo gains beside others: its own average and odds.
fn own_figures(index: usize, verdicts: Latest) -> AnyView {
    let text = move |word: fn(&Figures, Horizon) -> Option<String>| {
        move || {
            verdicts
                .map(|shown| word(shown.output.combos.get(index)?, shown.horizon()))
                .unwrap_or_default()
        }
    };
    let legality = text(|it, _| (!it.review.is_legal()).then(|| t!("not_legal")));
    let average = text(|it, _| {
        let summary = it.known_summary()?;
        let Summary { mean, sd, .. } = summary.value;
        let mean = match summary.margin_of_mean(sd) {
            Some(margin) => words().rough_number(mean, margin),
            None => words().number(mean, 1),
        };
        Some(t!("on_average", mean = mean))
    });
    let odds = text(|it, horizon| match it.kill_reading(horizon).ready() {
        _ if matches!(it.nature, Nature::Heals(_)) => None,
        Some(kill) => Some(words().reading(*kill)),
        None => Some("…".to_owned()),
    });
    let tone = text(|it, horizon| {
        let kill = *it.kill_reading(horizon).ready()?;
        Some(Tone::of_reading(kill).key().to_owned())
    });
    view! {
        <p class="own-figures" aria-busy=move || verdicts.control.is_stale().to_string()>
            <small class="not-legal">{legality}</small>
            <small class="average">{average}</small>
            <b class="odds" data-tone=tone>{odds}</b>
        </p>
        {remove_button(index)}
    }
    .into_any()
}
