//! The decks found, in words, as cards and against armour.

use leekodds_documents::toggle;
use leekodds_paragon::{Deck, DeckCard, Solver, Stat, Target, TwoStage};
use leekodds_plot::{self as plot, Axis, Ink, Mark, shapes};
use leekodds_worker::tasks::DeckTask;
use leptos::prelude::*;

use crate::jobs::Outcome;
use crate::platform::{label, words};
use crate::state::app;
use crate::widgets::{Card, Cell, Column, Plot, Rows, Verdict, icon_button, paragraph, row};

type Shown = Outcome<DeckTask>;

/// The built-in sheet has its heroes in lower case.
pub(crate) fn hero_name(hero: &str) -> String {
    let mut letters = hero.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub(super) fn verdict(shown: &Shown) -> Verdict {
    let asked = &shown.task.settings;
    match &shown.output.report.deck {
        Ok(deck) => {
            let hero = hero_name(&asked.hero);
            let sentence = t!("paragon_verdict", hero = hero, armor = asked.enemy_armor);
            Verdict::of_amount(t!("best_deck"), words().number(deck.dps, 1), sentence)
        }
        Err(error) => Verdict::without_figure(words().explain(error)),
    }
}

pub(super) fn totals(shown: &Shown) -> Option<String> {
    let deck = shown.output.report.deck.as_ref().ok()?;
    let mut parts = Vec::new();
    for &stat in Stat::ALL.iter().filter(|&&stat| deck.totals[stat] != 0) {
        let amount = stat.amount(deck.totals[stat]);
        parts.push(t!(
            "paragon_total",
            stat = <&str>::from(stat),
            amount = amount
        ));
    }
    if deck.crit_damage {
        parts.push(t!("crit_damage_bonus"));
    }
    parts.push(t!("deck_cost", cost = deck.cost));
    Some(parts.join(" · "))
}

/// Each card with its cost and its upgrades.
fn hand(deck: &Deck) -> AnyView {
    let card = |card: &DeckCard| {
        // An upgrade outside the model has the name that the sheet gives it.
        let stat = |name: &str| match Stat::ALL.iter().find(|&&it| <&str>::from(it) == name) {
            Some(&stat) => label("paragon", stat),
            None => name.to_owned(),
        };
        let upgrades = card.upgrades.iter().map(|it| {
            view! { <span>{stat(&it.stat)}" "<b>{format!("+{}", it.points)}</b></span> }.into_any()
        });
        let name = card.card.clone();
        let label = t!("exclude_card", card = name.as_str());
        let exclude = move || {
            toggle(
                &mut app().paragon.write().settings.excluded,
                name.clone(),
                true,
            );
        };
        view! {
            <li>
                <p class="part-name">{card.card.clone()}</p>
                {icon_button("close", label, exclude)}
                <small>{t!("deck_cost", cost = card.cost)}</small>
                {Vec::from_iter(upgrades)}
            </li>
        }
        .into_any()
    };
    view! { <ul class="parts hand">{Vec::from_iter(deck.cards.iter().map(card))}</ul> }.into_any()
}

pub(super) fn cards(shown: &Shown) -> Option<AnyView> {
    let best = shown.output.report.deck.as_ref().ok()?;
    let optimum = hand(best);
    let optimum = view! { <Card class="optimum" title=t!("best_deck")>{optimum}</Card> };
    let mut cards = vec![optimum.into_any()];
    if shown.task.two_stage {
        let content = match &shown.output.report.two_stage {
            None => vec![paragraph("hint", t!("working"))],
            Some(None) => vec![paragraph("", t!("two_stage_no_target"))],
            Some(Some(result)) => two_stage(result, best, shown),
        };
        cards.push(
            view! { <Card class="two-stage" title=t!("two_stage")>{content}</Card> }.into_any(),
        );
    }
    Some(row("column", cards))
}

fn two_stage(result: &TwoStage, best: &Deck, shown: &Shown) -> Vec<AnyView> {
    let Target {
        power,
        speed,
        crit,
        pen,
        crit_damage,
    } = result.target;
    let first = t!(
        "first_stage",
        power = power,
        speed = speed,
        crit = crit,
        pen = pen,
        bonus = crit_damage,
        dps = words().number(result.dps, 1)
    );
    let mut content = vec![paragraph("", first)];
    let Some((deck, solver)) = &result.deck else {
        content.push(paragraph("remark caveat", t!("second_stage_fails")));
        if shown.output.wards_outgrow_first_stage {
            content.push(paragraph("remark", t!("wards_outgrow_first_stage")));
        }
        return content;
    };
    let [dps, short] = [deck.dps, best.dps - deck.dps].map(|it| words().number(it, 1));
    content.push(paragraph("", t!("second_stage", dps = dps, short = short)));
    content.push(hand(deck));
    if *solver == Solver::Search {
        content.push(paragraph("hint", t!("solver_timed_out")));
    }
    content
}

pub(super) fn against_armor(shown: &Shown) -> Option<Plot> {
    let report = &shown.output.report;
    let armor = shown.task.settings.enemy_armor;
    let last = report.against_armor.first()?.len() - 1;
    let top = report
        .against_armor
        .iter()
        .flatten()
        .copied()
        .fold(0.0, f64::max);
    let mut chart = plot::Chart {
        x: Axis::exactly(0.0, last as f64, 10, |armor| words().exact(armor)),
        y: Axis::around(0.0, top, 6, |dps| words().exact(dps)),
        marks: Vec::new(),
        legend: Vec::new(),
    };
    let mut columns = Vec::new();
    let names = [t!("best_deck"), t!("two_stage")];
    for (index, (dps, name)) in report.against_armor.iter().cloned().zip(names).enumerate() {
        let ink = Ink::Series(index);
        let points = shapes::line(0, dps.iter().copied());
        chart.marks.push(Mark::Line { points, ink });
        chart.legend.push((ink, name.clone()));
        columns.push(Column::new(name, move |at| {
            dps.get(at as usize).copied().map(Cell::Number)
        }));
    }
    chart.marks.push(Mark::Rule {
        at: armor,
        label: t!("now_at", value = armor),
    });
    chart.marks.push(Mark::Dot {
        at: (armor, report.deck.as_ref().ok()?.dps),
        ink: Ink::Series(0),
    });
    Some(Plot {
        title: t!("dps_against_armor"),
        chart,
        x_name: t!("enemy_armor"),
        rows: Rows::all(0, last as i64),
        columns,
        curve: None,
    })
}
