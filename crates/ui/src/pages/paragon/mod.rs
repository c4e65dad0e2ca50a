//! The Paragon page: the deck with the most damage per second.

mod inputs;
mod request;

use leekodds_paragon::{Deck, DeckCard, Solver, Stat, Target, TwoStage};
use leekodds_plot::{Axis, Chart, Ink, Mark, shapes};
use leekodds_worker::jobs::{ParagonJob, ParagonReport};
use leptos::prelude::*;
pub(crate) use request::DeckRequest;

use crate::jobs::{Live, Outcome};
use crate::state::{Document, app, label, toggle, words};
use crate::widgets::{
    Cell, ChartOptions, Column, Plot, card, chart, fading, headline, icon_button, job_status,
    paragraph, row, table, two_columns,
};

fn request() -> RwSignal<DeckRequest> {
    app().paragon
}

/// The built-in sheet has its heroes in lower case.
fn hero_name(hero: &str) -> String {
    let mut letters = hero.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub(super) fn page() -> AnyView {
    let live = Live::new(|| {
        request().with(|request| ParagonJob {
            request: request.settings.to_json().to_string(),
            two_stage: request.two_stage,
        })
    });
    let is_stale = move || live.latest_is_stale();
    let decks = fading(is_stale, move || {
        live.latest
            .get()
            .and_then(|latest| decks(latest.output.as_ref().ok()?, latest.job.two_stage))
            .unwrap_or_default()
    });
    let facts = move || {
        live.latest
            .get()
            .and_then(|latest| Some(totals(latest.output.as_ref().ok()?.deck.as_ref().ok()?)))
            .unwrap_or_default()
    };
    two_columns(
        headline(
            is_stale,
            move || verdict(&*live.latest.get()?),
            vec![view! { <p class="facts">{facts}</p> }.into_any()],
        ),
        vec![job_status(live.control, false), decks],
        inputs::cards(),
        vec![row(
            "card charts",
            vec![chart(
                "armour",
                move || against_armor(&*live.latest.get()?),
                is_stale,
                ChartOptions::default(),
            )],
        )],
    )
}

fn verdict(outcome: &Outcome<ParagonJob>) -> Option<(String, String)> {
    let asked = DeckRequest::of_job(&outcome.job.request)?.settings;
    Some(match outcome.output.as_ref().map(|report| &report.deck) {
        Ok(Ok(deck)) => (
            words().number(deck.dps, 1),
            t!(
                "paragon_verdict",
                hero = hero_name(&asked.hero),
                armor = asked.enemy_armor
            ),
        ),
        Ok(Err(error)) => ("–".to_owned(), words().explain(error)),
        Err(fault) => ("–".to_owned(), words().fault(fault)),
    })
}

fn totals(deck: &Deck) -> String {
    let total = |&stat: &Stat| {
        (deck.totals[stat] != 0).then(|| {
            t!(
                "paragon_total",
                stat = <&str>::from(stat),
                amount = stat.amount(deck.totals[stat])
            )
        })
    };
    let others = deck
        .crit_damage
        .then(|| t!("crit_damage_bonus"))
        .into_iter()
        .chain([t!("deck_cost", cost = deck.cost)]);
    Stat::ALL
        .iter()
        .filter_map(total)
        .chain(others)
        .collect::<Vec<_>>()
        .join(" · ")
}

fn deck_table(title: String, deck: &Deck) -> AnyView {
    let line = |card: &DeckCard| {
        // An upgrade outside the model has the name that the sheet gives it.
        let stat = |name: &str| {
            Stat::ALL
                .iter()
                .find(|&&stat| <&str>::from(stat) == name)
                .map_or(name.to_owned(), |&stat| label("paragon", stat))
        };
        let upgrades: Vec<String> = card
            .upgrades
            .iter()
            .map(|upgrade| format!("{} +{}", stat(&upgrade.stat), upgrade.points))
            .collect();
        let name = card.card.clone();
        let exclude = icon_button(
            "close",
            t!("exclude_card", card = name.as_str()),
            || true,
            move || toggle(&mut request().write().settings.excluded, name.clone(), true),
        );
        let upgrades = if upgrades.is_empty() {
            "–".to_owned()
        } else {
            upgrades.join(", ")
        };
        vec![
            card.card.clone().into_any(),
            upgrades.into_any(),
            card.cost.to_string().into_any(),
            exclude,
        ]
    };
    row(
        "prose",
        vec![table(
            title,
            vec![t!("card"), t!("upgrades"), t!("cost"), t!("exclude")],
            deck.cards.iter().map(line).collect(),
        )],
    )
}

fn decks(report: &ParagonReport, wants_two_stage: bool) -> Option<Vec<AnyView>> {
    let deck = report.deck.as_ref().ok()?;
    let mut cards = vec![card(
        "optimum",
        t!("best_deck"),
        Vec::new(),
        vec![deck_table(t!("best_deck"), deck)],
    )];
    if wants_two_stage {
        let content = match &report.two_stage {
            None => vec![paragraph("hint", t!("working"))],
            Some(None) => vec![paragraph("", t!("two_stage_no_target"))],
            Some(Some(result)) => two_stage(result, deck),
        };
        cards.push(card("two-stage", t!("two_stage"), Vec::new(), content));
    }
    Some(vec![row("side-by-side", cards)])
}

fn two_stage(result: &TwoStage, best: &Deck) -> Vec<AnyView> {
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
    let Some((deck, solver)) = &result.deck else {
        return vec![
            paragraph("", first),
            paragraph("remark caveat", t!("second_stage_fails")),
        ];
    };
    let second = t!(
        "second_stage",
        dps = words().number(deck.dps, 1),
        short = words().number(best.dps - deck.dps, 1)
    );
    let mut content = vec![
        paragraph("", first),
        paragraph("", second),
        deck_table(t!("two_stage"), deck),
    ];
    content.extend((*solver == Solver::Search).then(|| paragraph("hint", t!("solver_timed_out"))));
    content
}

fn against_armor(outcome: &Outcome<ParagonJob>) -> Option<Plot> {
    let (report, armor) = (
        outcome.output.as_ref().ok()?,
        DeckRequest::of_job(&outcome.job.request)?
            .settings
            .enemy_armor,
    );
    let (best, names) = (
        report.against_armor.first()?,
        [t!("best_deck"), t!("two_stage")],
    );
    let series = || report.against_armor.iter().zip(&names).enumerate();
    let mut marks: Vec<Mark> = series()
        .map(|(index, (dps, _))| Mark::Line {
            points: shapes::line(0, dps.iter().copied()),
            ink: Ink::Series(index),
        })
        .collect();
    marks.extend([
        Mark::Rule {
            at: armor,
            label: t!("now_at", value = armor),
        },
        Mark::Dot {
            at: (armor, report.deck.as_ref().ok()?.dps),
            ink: Ink::Series(0),
        },
    ]);
    let column = |(_, (dps, name)): (usize, (&Vec<f64>, &String))| {
        let dps = dps.clone();
        Column::new(name.clone(), move |armor| {
            dps.get(armor as usize).copied().map(Cell::Number)
        })
    };
    let (last, top) = (
        best.len() - 1,
        report
            .against_armor
            .iter()
            .flatten()
            .copied()
            .fold(0.0, f64::max),
    );
    let chart = Chart {
        x: Axis::exactly(0.0, last as f64, 10, |armor| words().exact(armor)),
        y: Axis::around(0.0, top, 6, |dps| words().exact(dps)),
        marks,
        legend: series()
            .map(|(index, (_, name))| (Ink::Series(index), name.clone()))
            .collect(),
    };
    Some(Plot {
        title: t!("dps_against_armor"),
        chart,
        x_name: t!("enemy_armor"),
        rows: (0, last as i64, 1),
        columns: series().map(column).collect(),
    })
}
