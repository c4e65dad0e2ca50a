//! The best combos, as a table.

use leekodds_core::Chance;
use leekodds_search::{Best, Goal, Ranked};
use leekodds_worker::jobs::View;
use leekodds_worker::tasks::BestTask;
use leptos::prelude::*;

use super::verdict::{chance, value};
use crate::jobs::Outcome;
use crate::leek::{combo_link, omissions};
use crate::platform::words;
use crate::widgets::{Table, Tone, meter, paragraph, texts};

/// A heading, and a combo's cell under it.
type Figure = (String, fn(&Ranked) -> String);

fn percent(chance: Option<Chance>) -> String {
    chance.map_or("–".to_owned(), |chance| words().odds(chance))
}

/// The figures beside the one that ranks, wherever they tell anything.
fn other_figures(best: &Best, goal: Goal) -> Vec<Figure> {
    let any = |has: fn(&Ranked) -> bool| best.combos.iter().any(has);
    let mut figures: Vec<Figure> = Vec::new();
    if goal != Goal::Kill && any(|it| it.kill.is_some_and(Chance::is_possible)) {
        figures.push((t!("kill_odds"), |it| percent(it.kill)));
    }
    if goal != Goal::KillNextTurn
        && any(|it| it.kill_next_turn.is_some() && it.kill_next_turn != it.kill)
    {
        figures.push((t!("by_next_turn"), |it| percent(it.kill_next_turn)));
    }
    if goal == Goal::Heal {
        figures.push((t!("overheal_chance"), |it| percent(it.overheal)));
    } else if goal != Goal::Mean {
        let mean = |it: &Ranked| {
            it.mean
                .map_or("–".to_owned(), |mean| words().number(mean, 1))
        };
        figures.push((t!("value_of", goal = "mean"), mean));
    }
    if any(|it| it.caster_dies.is_some_and(Chance::is_possible)) {
        figures.push((t!("you_die"), |it| percent(it.caster_dies)));
    }
    figures.push((words().term("tp"), |it| words().whole(it.tp)));
    figures
}

pub(super) fn content(shown: &Outcome<BestTask>) -> Vec<AnyView> {
    let Ok(best) = &shown.output else {
        return vec![paragraph("hint", t!("nothing_to_rank"))];
    };
    let data = &shown.task.scenario.data;
    let asked = shown.task.options.goal;
    let goal = if best.by_average { Goal::Mean } else { asked };
    let (heading, view) = match goal {
        Goal::Kill => (t!("kill_odds"), View::Damage),
        Goal::KillNextTurn => (t!("by_next_turn"), View::NextTurn),
        Goal::Heal => (t!("value_of", goal = "heal"), View::Healing),
        _ => (t!("value_of", goal = <&str>::from(goal)), View::Damage),
    };
    let top = best
        .combos
        .iter()
        .map(|it| it.value)
        .fold(f64::MIN_POSITIVE, f64::max);
    let figures = other_figures(best, goal);
    let line = |ranked: &Ranked| {
        let (tone, share) = match chance(ranked, goal) {
            Some(kill) => (Tone::of(kill), kill.value()),
            None => (Tone::Plain, ranked.value / top),
        };
        let mut cells = vec![
            combo_link(&ranked.combo, data, move |all| all.display.view = view),
            meter(tone.key(), share, value(ranked, goal)),
        ];
        cells.extend(texts(figures.iter().map(|(_, cell)| cell(ranked))));
        cells
    };
    let mut headings = vec![t!("combo"), heading];
    headings.extend(figures.iter().map(|(heading, _)| heading.clone()));
    let rows = best.combos.iter().map(line).collect();
    let table = view! { <Table class="stacked" label=t!("best_combos") headings rows /> };

    let mut content = vec![table.into_any()];
    if let Some(strongest) = &best.highest_average {
        let text = t!(
            "highest_average",
            combo = words().combo(&strongest.combo, data),
            mean = words().number(strongest.mean.unwrap_or(0.0), 1),
            odds = value(strongest, goal)
        );
        content.push(paragraph("remark", text));
    }
    content.extend(omissions(&best.left_out, data));
    if let Some(risky) = &best.risky {
        let text = words().risky(&risky.combo, risky.chance(asked), risky.caster_dies, data);
        content.push(paragraph("remark caveat", text));
    }
    content
}
