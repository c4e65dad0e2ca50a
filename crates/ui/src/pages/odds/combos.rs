//! The combos, side by side.

use leekodds_game::{Scenario, Severity};
use leekodds_plot::Ink;
use leekodds_worker::tasks::{Figures, Nature};
use leptos::prelude::*;

use super::notes::Notes;
use super::results::Latest;
use super::steps::Steps;
use crate::platform::{focus_soon, words};
use crate::state::{Dialog, edit, watch};
use crate::widgets::{Card, Tone, button, dynamic, icon_button, series_name, swatch};

#[component]
pub(super) fn Combos(verdicts: Latest) -> impl IntoView {
    let count = watch(|all| all.caster.combos.len());
    let compare = || {
        edit(|all| {
            all.caster.combos.push(all.combo().clone());
            all.display.selected = all.caster.combos.len() - 1;
        });
        focus_soon(".combo:last-of-type .add".into());
    };
    let has_room = move || count.get() < Scenario::MAX_COMBOS;
    let tools = vec![
        button("quiet", t!("examples"), || Dialog::Examples.open()),
        dynamic(move || has_room().then(|| button("quiet i-plus", t!("compare"), compare))),
    ];
    let rows = move || {
        let is_compared = count.get() > 1;
        (0..count.get()).map(move |index| view! { <Combo index is_compared verdicts /> }.into_any())
    };
    view! {
        <Card class="combos" title=t!("combo") tools>
            <div class="stack">{dynamic(rows)}</div>
            <Notes verdicts />
            <p id="step-keys" hidden>{t!("step_keys")}</p>
        </Card>
    }
}

#[component]
fn Combo(index: usize, is_compared: bool, verdicts: Latest) -> impl IntoView {
    let illegal = Memo::new(move |_| {
        verdicts.map(|shown| {
            let remarks = shown
                .output
                .combos
                .get(index)
                .into_iter()
                .flat_map(|it| &it.review.remarks);
            let illegal = remarks.filter(|remark| remark.topic.severity() == Severity::Illegal);
            illegal.filter_map(|remark| remark.step).collect()
        })
    });
    view! {
        <div class="combo" data-combo=index role="group"
            aria-label=t!("combo_named", letter = series_name(index))>
            {is_compared.then(|| letter(index))}
            <Steps combo=index illegal />
            {is_compared.then(|| own_figures(index, verdicts))}
        </div>
    }
}

/// Selects its combo.
fn letter(index: usize) -> AnyView {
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
    let text = move |word: fn(&Figures) -> Option<String>| {
        move || {
            verdicts
                .map(|shown| word(shown.output.combos.get(index)?))
                .unwrap_or_default()
        }
    };
    let legality = text(|it| (!it.review.is_legal()).then(|| t!("not_legal")));
    let average = text(|it| {
        Some(t!(
            "on_average",
            mean = words().number(it.summary.ready()?.mean, 1)
        ))
    });
    let odds = text(|it| match it.kill.ready() {
        _ if matches!(it.nature, Nature::Heals(_)) => None,
        Some(kill) => Some(words().odds(*kill)),
        None => Some("…".to_owned()),
    });
    let tone = text(|it| Some(Tone::of(*it.kill.ready()?).key().to_owned()));
    let remove = move || {
        edit(|all| {
            all.caster.combos.remove(index);
            if all.display.selected >= index {
                all.display.selected = all.display.selected.saturating_sub(1);
            }
        });
        focus_soon(".combo .add".into());
    };
    view! {
        <p class="own-figures" aria-busy=move || verdicts.control.is_stale().to_string()>
            <small class="not-legal">{legality}</small>
            <small class="average">{average}</small>
            <b class="odds" data-tone=tone>{odds}</b>
        </p>
        {icon_button("close", t!("remove_combo", letter = series_name(index)), || true, remove)}
    }
    .into_any()
}
