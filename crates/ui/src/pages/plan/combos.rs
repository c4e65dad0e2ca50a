//! The best combos, as a table.

use leekodds_core::Chance;
use leekodds_documents::Workspace;
use leekodds_search::{Best, Goal, Ranked};
use leekodds_worker::jobs::View;
use leekodds_worker::tasks::BestTask;
use leptos::prelude::*;

use super::combo_verdict::{chance, value, verdict};
use super::demands::{life_cost, with_needs};
use crate::jobs::{Live, Outcome};
use crate::leek::{combo_link, omissions, proof};
use crate::platform::words;
use crate::state::read;
use crate::widgets::{
    Card, Fading, Headline, Table, Tone, button, dynamic, meter, paragraph, row, texts,
};

/// The verdict, and the ranking that it comes from.
pub(super) fn answer() -> [AnyView; 2] {
    let live = Live::new(|| read(Workspace::best_task));
    let verdict = Signal::derive(move || verdict(&*live.get()?));
    let proof = move || {
        let shown = live.get()?;
        let best = shown.output.as_ref().ok()?;
        Some(proof(
            live.control,
            &best.proof,
            &best.left_out,
            &shown.task.scenario.data,
        ))
    };
    let unfolded = RwSignal::new(Vec::new());
    let headline = view! {
        <Headline control=live.control verdict can_cancel=true><p class="facts">{proof}</p></Headline>
    };
    let ranking = view! {
        <Card class="ranking" title=t!("best_combos")>
            <Fading control=live.control>{dynamic(move || live.map(|it| content(it, unfolded)))}</Fading>
        </Card>
    };
    [headline.into_any(), ranking.into_any()]
}

/// The combos by their idea, each group's best first.
fn ideas(best: &Best) -> Vec<Vec<&Ranked>> {
    let mut groups: Vec<Vec<&Ranked>> = Vec::new();
    for ranked in best.combos.iter().chain(&best.alternatives) {
        match groups.iter_mut().find(|group| group[0].idea == ranked.idea) {
            Some(group) => group.push(ranked),
            None => groups.push(vec![ranked]),
        }
    }
    groups
}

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

/// `unfolded` has the ideas whose variants show.
fn content(shown: &Outcome<BestTask>, unfolded: RwSignal<Vec<Option<String>>>) -> Vec<AnyView> {
    let Ok(best) = &shown.output else {
        return vec![paragraph("hint", t!("nothing_to_rank"))];
    };
    let data = &shown.task.scenario.data;
    let asked = shown.task.options.goal;
    let goal = if best.by_average {
        asked.average()
    } else {
        asked
    };
    let (heading, view) = match goal {
        Goal::Kill => (t!("kill_odds"), View::Damage),
        Goal::KillNextTurn => (t!("by_next_turn"), View::NextTurn),
        Goal::MeanNextTurn => (t!("value_of", goal = "mean_next_turn"), View::NextTurn),
        Goal::Heal => (t!("value_of", goal = "heal"), View::Healing),
        _ => (t!("value_of", goal = <&str>::from(goal)), View::Damage),
    };
    let top = best
        .combos
        .iter()
        .map(|it| it.value)
        .fold(f64::MIN_POSITIVE, f64::max);
    let figures = other_figures(best, goal);
    let line = |ranked: &Ranked, class, more: Option<AnyView>| {
        let (tone, share) = match chance(ranked, goal) {
            Some(kill) => (Tone::of(kill), kill.value()),
            None => (Tone::Plain, ranked.value / top),
        };
        let link = combo_link(&ranked.combo, data, view);
        let play = with_needs(link, ranked.demands.as_ref(), data);
        let mut cells = vec![
            row(class, [play].into_iter().chain(more).collect()),
            meter(tone.key(), share, value(ranked, goal)),
        ];
        cells.extend(texts(figures.iter().map(|(_, cell)| cell(ranked))));
        cells.push(life_cost(ranked.demands.as_ref()));
        cells
    };
    let mut headings = vec![t!("combo"), heading];
    headings.extend(figures.iter().map(|(heading, _)| heading.clone()));
    headings.push(t!("life_cost"));
    let mut rows = Vec::new();
    for group in ideas(best) {
        let idea = group[0].idea.clone();
        let is_unfolded = unfolded.read().contains(&idea);
        let more = (group.len() > 1 && !is_unfolded).then(|| {
            let label = t!("more_like_it", count = group.len() - 1);
            button("link", label, move || unfolded.write().push(idea.clone()))
        });
        rows.push(line(group[0], "", more));
        let variants = group[1..].iter().filter(|_| is_unfolded);
        rows.extend(variants.map(|ranked| line(ranked, "variant", None)));
    }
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
    if !best.alternatives.is_empty() {
        content.push(paragraph("hint", t!("ideas_help")));
    }
    content.extend(omissions(&best.left_out, data));
    if let Some(risky) = &best.risky {
        let text = words().risky(&risky.combo, risky.chance(asked), risky.caster_dies, data);
        content.push(paragraph("remark caveat", text));
    }
    content
}
