//! The question, and the rules that it is asked of.

use leekodds_luck::Question;
use leekodds_luck::internal::Terms;
use leekodds_plot::Ink;
use leptos::prelude::*;

use super::presets;
use crate::state::app;
use crate::widgets::{
    Card, Field, RuleForm, button, dynamic, icon_button, paragraph, row, select, series_name,
    swatch,
};

fn term(label: String, get: fn(&Terms) -> Option<f64>, set: fn(&mut Terms, Option<f64>)) -> Field {
    let get = move || get(&app().luck.read().question.terms);
    let set = move |value| set(&mut app().luck.write().question.terms, value);
    Field::optional(label, None, get, set)
}

#[component]
pub(super) fn QuestionCard() -> impl IntoView {
    let successes = term(
        t!("successes"),
        |it| Some(it.successes.into()),
        |it, count| it.successes = count.unwrap_or(1.0) as u32,
    );
    let draws = term(
        t!("draws"),
        |it| Some(it.draws.into()),
        |it, count| it.draws = count.unwrap_or(0.0) as u32,
    );
    let price = term(
        t!("price_per_draw"),
        |it| it.price,
        |it, price| it.price = price,
    );
    let players = term(
        t!("players"),
        |it| it.players.map(f64::from),
        |it, count| it.players = count.map(|count| count as u32),
    );

    let all = StoredValue::new(presets::all());
    let mut names = vec![(None, t!("presets"))];
    names.extend(
        all.read_value()
            .iter()
            .enumerate()
            .map(|(at, it)| (Some(at), it.name.clone())),
    );
    let rules = Memo::new(|_| app().luck.read().question.rules.clone());
    let current = move || {
        all.read_value()
            .iter()
            .position(|preset| preset.has_rules(&rules.read()))
    };
    let apply = move |chosen: Option<usize>| {
        if let Some(index) = chosen {
            app()
                .luck
                .write()
                .take_preset(&all.read_value()[index].question);
        }
    };
    let source = Memo::new(move |_| {
        Some(
            presets::source_of(&all.read_value(), &rules.read())?
                .source
                .clone(),
        )
    });
    let tools = vec![row(
        "unlabelled",
        vec![select(t!("presets"), names, current, apply)],
    )];
    view! {
        <Card class="question" title=t!("question") tools>
            {successes.limits(1, Question::MAX_SUCCESSES).slider(1, 10, 1.0).view()}
            {draws.limits(0, Question::MAX_DRAWS).slider(1, 300, 1.0).view()}
            {price.or_empty(t!("none")).decimal().limits(0, Terms::MAX_PRICE).view()}
            {players.or_empty(t!("none")).limits(1, u32::MAX).view()}
            {dynamic(move || source.get().map(|it| paragraph("hint", t!("preset_source", source = it))))}
        </Card>
    }
}

#[component]
pub(super) fn Rules() -> impl IntoView {
    let count = Memo::new(|_| app().luck.read().question.rules.len());
    dynamic(move || {
        let count = count.get();
        (0..count).map(move |index| view! { <RuleCard index count /> }.into_any())
    })
}

#[component]
fn RuleCard(index: usize, count: usize) -> impl IntoView {
    let sheet = app().luck;
    let rule = Signal::derive(move || sheet.read().question.rules.get(index).cloned());
    let on_change = Callback::new(move |rule| {
        if let Some(slot) = sheet.write().question.rules.get_mut(index) {
            *slot = rule;
        }
    });
    let title = t!("rule_named", letter = series_name(index));
    let mut tools = vec![swatch(Ink::Series(index))];
    if count > 1 {
        let remove = move || drop(sheet.write().question.rules.remove(index));
        tools.push(icon_button(
            "close",
            t!("remove_item", item = title.as_str()),
            remove,
        ));
    }
    let compare = move || sheet.write().question.rules.extend_from_within(index..);
    let has_room = index + 1 == count && count < Question::MAX_RULES;
    view! {
        <Card class="rule" title tools>
            <RuleForm rule on_change />
            {has_room.then(|| row("buttons", vec![button("quiet i-plus", t!("compare"), compare)]))}
        </Card>
    }
}
