//! One turn: what was played, what was there, and what it risked.

use leekodds_documents::Page;
use leekodds_game::{Horizon, Stat};
use leekodds_replay::{Kind, Use};
use leekodds_review::{Danger, Grade, Kill, Move, Verdict};
use leptos::prelude::*;

use super::fight::{Fight, Shown};
use super::opener::opener;
use crate::leek::{combo_tiles, tile};
use crate::platform::words;
use crate::state::{address, copy};
use crate::widgets::{button, dynamic, paragraph, row};

pub(super) fn card(fight: Fight) -> AnyView {
    let content = move || {
        fight
            .tell_turn(|shown| content(fight, shown))
            .unwrap_or_default()
    };
    view! { <section class="card turn-review" aria-label=t!("turn")>{dynamic(content)}</section> }
        .into_any()
}

fn content(fight: Fight, shown: &Shown<'_>) -> Vec<AnyView> {
    let Shown {
        turn,
        verdict,
        narrator,
        ..
    } = shown;
    if turn.start_cell().is_none() {
        return vec![paragraph("", t!("died_of_ticks"))];
    }
    let mut content = vec![paragraph("hint", facts(shown)), played(fight, shown)];
    if turn.start.entities[turn.actor].kind != Kind::Leek {
        return content;
    }
    let Some(verdict) = verdict else {
        content.push(paragraph("hint", t!("working")));
        return content;
    };
    content.push(best(fight, shown, verdict));
    content.extend(
        verdict
            .best_by_tick
            .as_ref()
            .map(|it| kill(fight, shown, t!("best_by_tick"), it)),
    );
    if matches!(verdict.grade, Grade::Missed | Grade::MissedByTick) {
        let code = format!("#{}", Page::Code.key());
        content.push(
            view! { <p><a class="link" href=code>{t!("kills_in_your_ai")}</a></p> }.into_any(),
        );
    }
    content.extend(verdict.danger.as_ref().map(|it| danger(shown, it)));
    content.extend(
        verdict
            .doubts
            .iter()
            .map(|it| paragraph("remark caveat", narrator.doubt(it))),
    );

    let victim = verdict
        .kill_at_stake()
        .map(|it| it.victim)
        .or(verdict.played.map(|it| it.victim));
    let plan =
        victim.map(|victim| opener(fight, shown, Page::Best, victim, (Vec::new(), Horizon::Now)));
    let index = shown.index;
    let link = button("i-link", t!("link_to_turn"), move || {
        fight.select(index);
        copy(address::current(), t!("link_copied"));
    });
    content.push(row("buttons", plan.into_iter().chain([link]).collect()));
    content
}

fn facts(Shown { turn, .. }: &Shown<'_>) -> String {
    let condition = &turn.start.conditions[turn.actor];
    let stats = turn.start.stats(turn.actor);
    let facts = t!(
        "turn_facts",
        life = condition.life,
        max = condition.max_life,
        tp = stats[Stat::Tp],
        mp = stats[Stat::Mp]
    );
    match &condition.weapon {
        Some(weapon) => format!(
            "{facts} · {}",
            t!("in_hand_item", item = weapon.name(words().code()))
        ),
        None => facts,
    }
}

/// A heading with a figure and a button beside it, and what follows.
fn part(
    title: String,
    figure: Option<String>,
    action: Option<AnyView>,
    content: Vec<AnyView>,
) -> AnyView {
    view! {
        <div class="turn-part" role="group" aria-label=title.clone()>
            <div class="card-head"><h3>{title.clone()}</h3><b class="chance">{figure}</b>{row("card-tools", Vec::from_iter(action))}</div>
            {content}
        </div>
    }
    .into_any()
}

fn played(fight: Fight, shown: &Shown<'_>) -> AnyView {
    let uses = Vec::from_iter(shown.turn.uses().map(rolled));
    if uses.is_empty() {
        return part(
            t!("what_was_played"),
            None,
            None,
            vec![paragraph("hint", t!("played_nothing"))],
        );
    }
    let mut content = vec![row("tiles", uses)];
    let played = shown.verdict.and_then(|verdict| verdict.played);
    let odds = played.map(|played| {
        let victim = shown.turn.one_of_several(played.victim);
        let needs_a_tick = played.kill_by_tick.value() > played.kill.value();
        let horizon = if needs_a_tick {
            Horizon::NextTurn
        } else {
            Horizon::Now
        };
        if needs_a_tick || victim.is_some() && played.kill.is_possible() {
            let kill = shown.narrator.odds(victim, played.chance(horizon), horizon);
            content.push(paragraph("hint", t!("played_odds", kill = kill)));
        }
        words().odds(played.kill)
    });
    let open = played.map(|played| {
        let steps = fight
            .grounds
            .read()
            .reviewer(shown.narrator.replay)
            .steps(shown.index, played.victim);
        opener(
            fight,
            shown,
            Page::Odds,
            played.victim,
            (steps, Horizon::Now),
        )
    });
    part(t!("what_was_played"), odds, open, content)
}

/// A use, with its luck.
fn rolled(used: &Use) -> AnyView {
    let item = used.item.as_ref().map_or_else(
        || paragraph("tile", t!("unknown_item")),
        |item| tile(item, 1),
    );
    let roll = used
        .roll
        .map(|roll| t!("roll_at", share = words().whole_share(roll)));
    let critical = used.critical.then(|| t!("critical_use"));
    let luck = Vec::from_iter(critical.into_iter().chain(roll)).join(", ");
    view! { <span class="rolled" class:critical=used.critical>{item}<small>{luck}</small></span> }
        .into_any()
}

fn best(fight: Fight, shown: &Shown<'_>, verdict: &Verdict) -> AnyView {
    let found = verdict
        .best
        .as_ref()
        .map_or(0.0, |kill| kill.chance.value());
    let mut content = vec![match &verdict.best {
        Some(best) => kill(fight, shown, t!("best_kill"), best),
        None => part(
            t!("best_kill"),
            None,
            None,
            vec![paragraph("hint", t!("no_kill_there"))],
        ),
    }];
    if verdict
        .played
        .is_some_and(|played| played.kill.value() > found + 1e-9)
    {
        content.push(paragraph("hint", t!("played_beat_it")));
    }
    if verdict.is_unfinished {
        content.push(paragraph("remark caveat", t!("search_cut_short")));
    }
    row("stack", content)
}

fn kill(fight: Fight, shown: &Shown<'_>, title: String, kill: &Kill) -> AnyView {
    let Shown { turn, narrator, .. } = shown;
    let victim = turn
        .one_of_several(kill.victim)
        .map(|who| narrator.name(who));
    let place = narrator.place(turn, kill);
    let mut how = vec![match victim {
        Some(victim) => t!("fire_at", victim = victim, place = place),
        None => t!("fire", place = place),
    }];
    // An aim at either leek goes without saying.
    for step in &kill.moves {
        if let Move::Use { item, aim, reached } = step
            && !reached.iter().any(|&(_, offset)| offset == 0)
        {
            how.push(t!(
                "aim_at_cell",
                item = words().item(item, narrator.data),
                cell = aim.number()
            ));
        }
    }
    how.dedup();
    let steps = kill.steps(turn.actor, narrator.data);
    let open = opener(fight, shown, Page::Odds, kill.victim, (steps, kill.horizon));
    let tiles = combo_tiles(&Vec::from_iter(kill.combo().cloned()), narrator.data);
    part(
        title,
        Some(words().odds(kill.chance)),
        Some(open),
        vec![tiles, paragraph("hint", how.join(" "))],
    )
}

fn danger(Shown { narrator, .. }: &Shown<'_>, danger: &Danger) -> AnyView {
    let text = match &danger.threat {
        Some((reply, kill)) => {
            let reply = &narrator.replay.turns[*reply];
            let enemy = narrator.name(reply.actor);
            let threat = t!(
                "threat_where_it_ended",
                enemy = enemy,
                kill = narrator.kill(reply, kill)
            );
            format!("{threat} {}", narrator.refuge(danger))
        }
        None => t!("no_threat_there"),
    };
    let mut content = vec![paragraph("hint", text)];
    if danger.is_unfinished {
        content.push(paragraph("remark caveat", t!("danger_cut_short")));
    }
    let odds = danger
        .threat
        .as_ref()
        .map(|(_, kill)| words().odds(kill.chance));
    part(t!("danger"), odds, None, content)
}
