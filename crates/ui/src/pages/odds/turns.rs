//! The plans of a duel, with a row for each turn of the one selected.

use leekodds_documents::{Milestones, Turn};
use leekodds_game::internal::Skipped;
use leekodds_game::{Remark, Severity, Side, Topic};
use leptos::html::Div;
use leptos::prelude::*;

use super::combos::{compare_button, letter, remove_button};
use super::extensions::{Extension, Extensions};
use super::milestones;
use super::notes::{rule_caveat, severity_class};
use super::prospects::{Focus, Prospects};
use super::steps::{Flag, Steps};
use crate::leek::{KitNotes, Reach, item_names, remove_turns, repeat_turn, summarise_plan};
use crate::platform::{gradually, words};
use crate::state::{Dialog, watch};
use crate::widgets::{Card, Fading, Tone, button, dynamic, icon_button, paragraph, series_name};

const ROWS_IN_A_FRAME: usize = 2;

/// Each with its class.
type Notes = Vec<(&'static str, String)>;

#[component]
pub(super) fn Plans(prospects: Prospects, extensions: Extensions) -> impl IntoView {
    let add_turn = extensions.asking(Extension::EmptyTurn);
    let count = watch(|all| all.caster.plans.len());
    let has_room = watch(|all| all.plan().has_room());
    let tools = vec![
        button("quiet i-reply", t!("replies"), || Dialog::Replies.open()),
        dynamic(move || {
            has_room
                .get()
                .then(|| button("quiet i-plus", t!("turn"), add_turn))
        }),
        compare_button(),
    ];
    let compared = move || {
        let plans = (0..count.get()).filter(move |_| count.get() > 1);
        plans.map(move |index| summary(index, prospects))
    };
    let selected = watch(|all| all.display.selected);
    let list = move || {
        let plan = selected.get();
        [untrack(|| rounds(plan, prospects))]
    };
    let notes = Memo::new(move |_| prospects.selected().map(|it| it.general_notes()));
    let twice = watch(|all| {
        let mut keys = all.target.shields_up().to_vec();
        keys.retain(|key| all.plan().steps(Side::Target).any(|it| it.item == *key));
        (!keys.is_empty()).then(|| t!("shields_twice", items = item_names(&keys, &all.data)))
    });
    view! {
        <Card class="combos" title=t!("turns") tools>
            <div class="stack">{dynamic(compared)}</div>
            {dynamic(list)}
            <Fading control=prospects.live.control>
                {dynamic(move || paragraphs(notes.get().unwrap_or_default()))}
            </Fading>
            {dynamic(move || twice.get().map(|text| paragraph("remark caveat", text)))}
            <KitNotes reach=Reach::Combos />
            <p id="step-keys" hidden>{t!("step_keys")}</p>
        </Card>
    }
}

fn paragraphs(notes: Notes) -> impl Iterator<Item = AnyView> {
    notes.into_iter().map(|(class, it)| paragraph(class, it))
}

/// A note says so if it is about a reply.
fn of_side(by: Side, text: String) -> String {
    match by {
        Side::Caster => text,
        Side::Target => words().at(&t!("reply"), &text),
    }
}

/// A plan among others, in a line.
fn summary(index: usize, prospects: Prospects) -> AnyView {
    let name = watch(move |all| Some(summarise_plan(all.caster.plans.get(index)?, &all.data)));
    let kill = Memo::new(move |_| {
        let focus = prospects.about(index)?;
        let dead_by = &focus.course().dead_by[Side::Target];
        let round = Milestones::of(dead_by).map_or(dead_by.len().saturating_sub(1), |it| it.key);
        Some((round, *dead_by.get(round)?))
    });
    let is_illegal = move || {
        Some(
            prospects
                .about(index)?
                .prospect()
                .review
                .counts_a_refused_step(),
        )
    };
    view! {
        <div class="combo plan" data-combo=index role="group"
            aria-label=t!("combo_named", letter = series_name(index))>
            {letter(index)}
            <p class="plan-name">{move || name.get()}</p>
            <p class="own-figures" aria-busy=move || prospects.live.control.is_stale().to_string()>
                <small class="not-legal">{move || is_illegal()?.then(|| t!("not_legal"))}</small>
                <small>{move || kill.get().map(|(round, _)| t!("by_turn", turn = round + 1))}</small>
                <b class="odds" data-tone=move || kill.get().map(|(_, it)| Tone::of_reading(it).key())>
                    {move || kill.get().map(|(_, it)| words().reading(it))}
                </b>
            </p>
            {remove_button(index)}
        </div>
    }
    .into_any()
}

/// Rows are keyed, so that a new turn leaves the others and the focus as they are.
fn rounds(plan: usize, prospects: Prospects) -> AnyView {
    let count = watch(move |all| all.caster.plans.get(plan).map_or(0, |it| it.turns.len()));
    let allowed = gradually(ROWS_IN_A_FRAME, count);
    let rounds = move || 0..count.get().min(allowed.get());
    // The list scrolls by itself, and a turn added at its end must not go unseen.
    let list = NodeRef::<Div>::new();
    let follow = move |&count: &usize, before: Option<&usize>, _| {
        if before.is_some_and(|before| before + 1 == count)
            && let Some(list) = list.get_untracked()
        {
            request_animation_frame(move || list.set_scroll_top(list.scroll_height()));
        }
    };
    Effect::watch(move || count.get(), follow, false);
    view! {
        <div class="turns" node_ref=list>
            <For each=rounds key=|&round| round children=move |round| row(plan, round, prospects) />
        </div>
    }
    .into_any()
}

fn row(plan: usize, round: usize, prospects: Prospects) -> AnyView {
    // Marks that belong to other steps than those shown would be wrong, however briefly.
    let played = watch(move |all| Some(all.caster.plans.get(plan)?.turns.get(round)?.clone()));
    let focus = move || {
        let focus = prospects.about(plan)?;
        let is_current =
            played.with(|it| it.is_some() && it.as_ref() == focus.plan().turns.get(round));
        is_current.then_some(focus)
    };
    let side = |by: Side| {
        let turn = Turn { plan, round, by };
        let flags = Memo::new(move |_| focus().map(|it| it.flags(turn)).unwrap_or_default());
        view! { <Steps turn flags is_in_duel=true /> }.into_any()
    };
    let spending = move || focus()?.spending(round);
    let notes = Memo::new(move |_| focus().map(|it| it.notes(round)).unwrap_or_default());
    let has_replies = move || played.with(|it| it.as_ref().is_some_and(|it| !it.target.is_empty()));
    let turn = round + 1;
    view! {
        <div class="turn" role="group" aria-label=t!("turn_number", turn = turn)>
            <button class="quiet turn-name" on:click=move |_| Dialog::Turn(round).open()>
                <b>{t!("turn_number", turn = turn)}</b>" "<small>{spending}</small>
            </button>
            <div class="sides">
                {side(Side::Caster)}
                <div class="replies" class:none=move || !has_replies()>
                    <small>{t!("it_plays")}</small>{side(Side::Target)}
                </div>
            </div>
            <div class="turn-tools">
                {icon_button("repeat", t!("repeat_turn"), move || repeat_turn(round))}
                {icon_button("close", t!("remove_turn", turn = turn), move || remove_turns(round..=round))}
            </div>
            <div class="stack">{dynamic(move || paragraphs(notes.get()))}</div>
        </div>
    }
    .into_any()
}

impl Focus {
    fn spending(&self, round: usize) -> Option<String> {
        let spending = &self.prospect().review.turns.get(round)?[Side::Caster];
        Some(match spending.available {
            Some(available) => t!("tp_short", cost = spending.cost, available = available),
            None => t!("tp_cost", tp = spending.cost),
        })
    }

    fn remarks(&self, round: Option<usize>) -> impl Iterator<Item = &Remark> {
        let remarks = self.prospect().review.remarks.iter();
        remarks.filter(move |remark| remark.round == round)
    }

    fn skipped(&self, round: usize) -> impl Iterator<Item = &Skipped> {
        let skipped = self.course().skipped.iter();
        skipped.filter(move |it| it.place.round == round)
    }

    fn describe_skip(&self, Skipped { place, chance }: &Skipped) -> String {
        let step = &self.plan().turns[place.round].steps(place.by)[place.step];
        let item = words().item(&step.item, &self.leeks().data);
        let text = t!(
            "step_skipped",
            item = item,
            chance = milestones::chance(*chance)
        );
        of_side(place.by, text)
    }

    fn flags(&self, turn: Turn) -> Vec<Flag> {
        let remarks = self.remarks(Some(turn.round)).filter(|it| it.by == turn.by);
        let mut flags = Vec::from_iter(remarks.filter_map(|it| Flag::of(it, &self.leeks().data)));
        for skipped in self.skipped(turn.round).filter(|it| it.place.by == turn.by) {
            flags.push(Flag {
                step: skipped.place.step,
                severity: Severity::Caveat,
                text: self.describe_skip(skipped),
            });
        }
        flags
    }

    /// Moves are left to the steps' own titles: nearly every turn of a duel has one.
    fn notes(&self, round: usize) -> Notes {
        let mut notes = Vec::new();
        let mut is_short = [false; 2];
        for remark in self.remarks(Some(round)) {
            let is_told = match remark.topic {
                Topic::NeedsMove { .. } => true,
                Topic::NotEnoughTp { .. } => std::mem::replace(&mut is_short[remark.by], true),
                _ => false,
            };
            if !is_told {
                // Its row and its step's outline already give its place.
                let mut placeless = remark.clone();
                placeless.step = None;
                let text = words().remark(&placeless, &self.leeks().data);
                notes.push((severity_class(remark), of_side(remark.by, text)));
            }
        }
        let skipped = self.skipped(round).map(|it| self.describe_skip(it));
        notes.extend(skipped.map(|text| ("remark caveat", text)));
        notes
    }

    /// What is about no one turn.
    fn general_notes(&self) -> Notes {
        let leeks = self.leeks();
        let mut notes = Vec::from_iter(rule_caveat(leeks));
        for remark in self.remarks(None) {
            notes.push((severity_class(remark), words().remark(remark, &leeks.data)));
        }
        notes
    }
}
