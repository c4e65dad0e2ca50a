//! The hero, the requirements, and the cards to choose from.

use leekodds_documents::toggle;
use leekodds_input::fold;
use leekodds_paragon::internal::Settings;
use leekodds_paragon::{Request, Stat};
use leekodds_worker::jobs::Roster;
use leptos::prelude::*;

use super::decks::hero_name;
use crate::state::app;
use crate::widgets::{Card, Disclosure, Field, button, checkbox, dynamic, search_box, select};

fn setting<T>(read: impl FnOnce(&Settings) -> T) -> T {
    read(&app().paragon.read().settings)
}

fn change(change: impl FnOnce(&mut Settings)) {
    change(&mut app().paragon.write().settings);
}

fn flag(label: String, get: fn(&Settings) -> bool, set: fn(&mut Settings, bool)) -> AnyView {
    checkbox(
        label,
        move || setting(get),
        move |is_on| change(|it| set(it, is_on)),
    )
}

/// The hero's name and cards. A link may spell it otherwise than the sheet does.
fn hero(roster: Memo<Roster>) -> (String, Vec<String>) {
    let hero = setting(|it| fold(&it.hero));
    let roster = roster.read();
    let found = roster.heroes.iter().find(|(name, _)| fold(name) == hero);
    found.cloned().unwrap_or_default()
}

#[component]
pub(super) fn Requirements(roster: Memo<Roster>) -> impl IntoView {
    let heroes = move || {
        let heroes = roster.get().heroes.into_iter();
        let options = heroes
            .map(|(name, _)| (name.clone(), hero_name(&name)))
            .collect();
        [select(
            t!("hero"),
            options,
            move || hero(roster).0,
            |hero| change(|it| it.hero = hero),
        )]
    };
    let armor = Field::new(
        t!("enemy_armor"),
        || setting(|it| it.enemy_armor),
        |armor| change(|it| it.enemy_armor = armor),
    );
    let lifesteal = Field::new(
        t!("lifesteal_points"),
        || setting(|it| it.lifesteal.into()),
        |points| change(|it| it.lifesteal = points as i16),
    );
    let unit = || {
        let [each, amount] = [1, setting(|it| it.lifesteal)].map(|it| Stat::Lifesteal.amount(it));
        t!("lifesteal_unit", each = each, amount = amount)
    };
    let shows_stages = || app().paragon.read().two_stage;
    let show_stages = |is_on| app().paragon.write().two_stage = is_on;
    view! {
        <Card class="hero" title=t!("deck")>
            {dynamic(heroes)}
            {armor.decimal().limits(0, Request::MAX_ARMOR).slider(0, 150, 0.5).view()}
            {lifesteal.limits(0, Request::MAX_LIFESTEAL).slider(0, 20, 1.0).view()}
            <p class="hint">{unit}</p>
            {flag(t!("flag_ward"), |it| it.ward, |it, is_on| it.ward = is_on)}
            {flag(t!("flag_blink"), |it| it.blink, |it, is_on| it.blink = is_on)}
            {flag(t!("flag_cheap_crit"), |it| it.cheap_crit, |it, is_on| it.cheap_crit = is_on)}
            {checkbox(t!("show_two_stage"), shows_stages, show_stages)}
        </Card>
    }
}

#[component]
pub(super) fn Exclusions(roster: Memo<Roster>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let matching = Memo::new(move |_| {
        let typed = fold(&typed.get());
        let (_, mut cards) = hero(roster);
        cards.retain(|name| fold(name).contains(&typed));
        cards
    });
    let card = |name: String| {
        let card = StoredValue::new(name.clone());
        let get = move || setting(|it| it.excluded.contains(&card.read_value()));
        checkbox(name, get, move |is_out| {
            change(|it| toggle(&mut it.excluded, card.get_value(), is_out));
        })
    };
    view! {
        <Disclosure class="more" title=|| t!("excluded_cards", count = setting(|it| it.excluded.len()))>
            {search_box(t!("search_cards"), typed, || {})}
            <div class="options">{dynamic(move || matching.get().into_iter().map(card))}</div>
            <div class="buttons">
                {button("", t!("allow_all_cards"), || change(|it| it.excluded.clear()))}
            </div>
        </Disclosure>
    }
}
