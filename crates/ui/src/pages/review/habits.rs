//! A leek's habits over many fights, and the list of those fights.

use leekodds_review::{Habits, Record};
use leekodds_worker::tasks::{HabitsTask, Survey};
use leptos::prelude::*;

use super::batch::{self, Member};
use super::fight::Fight;
use crate::jobs::Live;
use crate::leek::combo_tiles;
use crate::platform::words;
use crate::state::app;
use crate::widgets::{
    Card, Disclosure, JobStatus, Table, button, dynamic, paragraph, row, select, texts,
};

/// The leeks that can be chosen, those in the most fights first.
const MOST_LEEKS: usize = 40;

pub(super) fn card(fight: Fight) -> AnyView {
    let has_many = Memo::new(|_| !batch::get().is_empty());
    dynamic(move || has_many.get().then(|| untrack(|| survey(fight))))
}

fn survey(fight: Fight) -> AnyView {
    let live = Live::new(move || HabitsTask {
        fights: batch::get().into_iter().map(|it| it.report).collect(),
        grounds: fight.grounds.get(),
    });
    let survey = Memo::new(move |_| {
        if live.control.is_stale() {
            Survey::default()
        } else {
            live.map(|it| it.output.clone())
        }
    });
    let names = Memo::new(move |_| {
        let survey = survey.read();
        Vec::from_iter(
            survey
                .habits
                .regulars()
                .iter()
                .take(MOST_LEEKS)
                .map(|(name, _)| name.to_string()),
        )
    });
    let chosen = RwSignal::new(None::<String>);
    let name = Memo::new(move |_| {
        let names = names.read();
        chosen
            .get()
            .filter(|it| names.contains(it))
            .or(names.first().cloned())
            .unwrap_or_default()
    });
    let choice = move || {
        let options = names
            .get()
            .into_iter()
            .map(|name| (name.clone(), name))
            .collect();
        [select(
            t!("habits_of"),
            options,
            move || name.get(),
            move |it| chosen.set(Some(it)),
        )]
    };
    let tools = vec![
        view! { <JobStatus control=live.control can_cancel=true /> }.into_any(),
        row("unlabelled", vec![dynamic(choice)]),
        button("", t!("close"), || batch::set(Vec::new())),
    ];
    let figures = move || {
        let survey = survey.read();
        let mut content = survey
            .habits
            .of(&name.read())
            .map_or(Vec::new(), |it| figures(fight, &name.read(), it));
        let total = batch::get().len();
        if survey.fights.len() < total {
            content.push(paragraph(
                "hint",
                t!("fights_reviewed", done = survey.fights.len(), total = total),
            ));
        }
        content
    };
    let list = move || [list(fight, &survey.read().fights, &name.read())];
    view! {
        <Card class="habits" title=t!("habits") tools>
            {dynamic(figures)}
            <Disclosure class="" title=t!("every_fight")>{dynamic(list)}</Disclosure>
        </Card>
    }
    .into_any()
}

fn figures(fight: Fight, name: &str, record: &Record) -> Vec<AnyView> {
    let sentence = t!(
        "habits_verdict",
        name = name,
        missed = record.missed,
        lethal = record.lethal_turns,
        fights = record.fights,
        wins = record.wins
    );
    let fact = |(title, figure): (String, AnyView)| {
        view! { <div><dt>{title}</dt><dd>{figure}</dd></div> }.into_any()
    };
    let luck = t!(
        "luck_in_life",
        life = words().life_gained(record.luck.life())
    );
    let counts = [
        (
            t!("habit_lost"),
            words().whole(record.losses_after_a_miss.into()),
        ),
        (
            t!("habit_by_tick"),
            words().whole(record.missed_by_tick.into()),
        ),
        (
            t!("habit_exposed"),
            t!("count_of", count = record.exposed, total = record.turns),
        ),
        (t!("luck_of_fight"), luck),
    ];
    let overlooked = record.most_overlooked().filter(|&(_, times)| times > 1);
    let overlooked = overlooked.map(|(combo, times)| {
        (
            t!("overlooks_most", times = times),
            combo_tiles(combo, &fight.grounds.read().data),
        )
    });
    let facts = overlooked
        .into_iter()
        .chain(counts.map(|(title, text)| (title, text.into_any())));
    vec![
        paragraph("result", sentence),
        view! { <dl>{Vec::from_iter(facts.map(fact))}</dl> }.into_any(),
    ]
}

/// A leek's fights, those with the most misses first.
fn list(fight: Fight, fights: &[Habits], name: &str) -> AnyView {
    let own = batch::get().into_iter().zip(fights).enumerate();
    let mut own = Vec::from_iter(
        own.filter_map(|(index, (member, all))| Some((index, member, all, all.of(name)?))),
    );
    own.sort_by_key(|(.., record)| (std::cmp::Reverse(record.missed), record.wins));
    let line =
        |(index, Member { report, source }, all, record): (usize, Member, &Habits, &Record)| {
            let title = if source.is_empty() {
                t!("fight_number", id = index + 1)
            } else {
                source
            };
            let is_shown = *fight.report.read() == report;
            let open = button(
                if is_shown { "link current" } else { "link" },
                title,
                move || {
                    app().review.write().show(report.clone());
                },
            );
            let others = all
                .leeks()
                .into_iter()
                .map(|(name, _)| name)
                .filter(|other| *other != name);
            let cells = texts([
                Vec::from_iter(others).join(", "),
                if record.wins > 0 {
                    t!("fight_won")
                } else {
                    t!("fight_not_won")
                },
                t!(
                    "count_of",
                    count = record.missed,
                    total = record.lethal_turns
                ),
                words().whole(record.exposed.into()),
                words().life_gained(record.luck.life()),
            ]);
            [open].into_iter().chain(cells).collect()
        };
    let headings = vec![
        t!("fight"),
        t!("other_leeks"),
        t!("fight_result"),
        t!("missed_kills"),
        t!("verdict_exposed"),
        t!("luck_of_fight"),
    ];
    let rows = own.into_iter().map(line).collect();
    view! { <Table label=t!("every_fight") headings rows class="long stacked prose" /> }.into_any()
}
