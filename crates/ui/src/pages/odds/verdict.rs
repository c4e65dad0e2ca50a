//! The answer, in a player's words.

use leekodds_core::Chance;
use leekodds_documents::Page;
use leekodds_game::Horizon;
use leekodds_game::internal::Reading;
use leekodds_worker::jobs::{Slot, Summary};
use leekodds_worker::tasks::{Healing, Nature};
use leptos::prelude::*;

use super::extensions::Extension;
use super::life_bar::{LifeBar, Split};
use super::results::{Results, Shown, moment};
use crate::leek::describe_target;
use crate::platform::words;
use crate::widgets::{Headline, Verdict, dynamic, series_name};

const MOST_NAMES: usize = 6;

#[component]
pub(super) fn Answer(results: Results) -> impl IntoView {
    let latest = results.verdicts;
    let verdict = Signal::derive(move || latest.get().map(|shown| verdict(&shown, MOST_NAMES)));
    let tolls = results.tolls;
    let split = Memo::new(move |_| split(&*tolls.get()?));
    let goes_on = Memo::new(move |_| latest.map(falls_short));
    let fate = results.fate;
    let poisons = move || split.read().as_ref().is_some_and(|it| it.poison.is_some());
    let cure = results.extensions.asking(Extension::Antidote);
    view! {
        <Headline control=latest.control verdict>
            <p class="facts">
                <b class="fate" aria-busy=move || fate.read().is_stale.to_string()
                    hidden=move || fate.read().text.is_empty()>
                    {move || fate.read().text.clone()}" "
                </b>
                <span>{move || latest.map(facts)}" "</span>
                <span class="risks">{move || latest.map(|shown| risks(shown).join(" · "))}</span>" "
                <button class="link" hidden=move || !poisons() on:click=move |_| cure()>{t!("and_with_antidote")}</button>
            </p>
            <LifeBar split control=tolls.control />
            <div class="next">
                {dynamic(move || goes_on.get().then(|| results.extensions.play_on_button()))}
                <a class="button" href=format!("#{}", Page::Best.key())>{t!("what_to_play")}</a>
            </div>
        </Headline>
    }
}

/// Whether the combo hurts, and would most likely need more turns to kill.
fn falls_short(shown: &Shown) -> bool {
    let figures = shown.selected();
    // This turn's kill is among the first figures, so the button does not come and go.
    let kill = figures.kill_reading(Horizon::Now);
    figures.nature == Nature::Attacks && kill.ready().is_some_and(|it| it.value() < 0.5)
}

fn split(shown: &Shown) -> Option<Split> {
    let known = shown.selected().known_toll()?;
    let toll = known.value;
    let title = match known.margin_of_mean(toll.sd) {
        Some(margin) => t!(
            "bar_average_within",
            margin = words().number(margin.ceil(), 0)
        ),
        None => t!("bar_average"),
    };
    // A decimal would claim more than an estimate knows.
    let shown = |amount: f64| known.samples.map_or(amount, |_| amount.round());
    let poison = (
        shown(toll.poison),
        t!("bar_poison", until = moment(toll.horizon)),
    );
    Some(Split {
        title,
        direct: (shown(toll.direct), t!("bar_direct")),
        poison: (toll.poison > 0.0).then_some(poison),
        left: shown(toll.left),
    })
}

/// A combo with too many names goes by its length.
pub(super) fn verdict(shown: &Shown, most_names: usize) -> Verdict {
    let steps = shown.plan().opening();
    let combo = match steps.chunk_by(|a, b| a.item == b.item).count() {
        0 => return Verdict::without_figure(t!("empty_combo")),
        names if names > most_names => t!(
            "long_combo",
            letter = series_name(shown.task.selected),
            steps = steps.len()
        ),
        _ => words().combo(steps.iter().map(|step| &step.item), &shown.scenario().data),
    };
    let figures = shown.selected();
    match (&figures.healing, figures.kill_reading(shown.horizon())) {
        (Slot::Ready(healing), _) => of_healing(healing, combo),
        (_, Slot::Ready(kill)) => {
            let verdict = Verdict::of_reading(kill, of_kill(shown, kill, combo));
            if kill.value() > 0.0 && !figures.review.is_legal() {
                verdict.if_allowed(kill)
            } else {
                verdict
            }
        }
        (_, Slot::Refused(refusal)) => Verdict {
            figure: "?".to_owned(),
            ..Verdict::without_figure(words().explain(&refusal))
        },
        (_, Slot::Absent | Slot::Pending) => Verdict::pending(),
    }
}

fn of_kill(shown: &Shown, kill: Reading, combo: String) -> String {
    let target = describe_target(&shown.scenario().target);
    // Without poison, every moment is the same, and none needs naming.
    let has_moments = !shown.selected().other_kills.is_empty();
    let when = t!(
        "when",
        moment = if has_moments {
            moment(shown.horizon())
        } else {
            ""
        }
    );
    let sentence = if kill.chance.is_certain() {
        t!("always_kills", combo = combo, target = target, when = when)
    } else if kill.chance.is_possible() {
        t!("kills", combo = combo, target = target, when = when)
    } else {
        t!("never_kills", combo = combo, target = target, when = when)
    };
    match why_not(shown).filter(|_| kill.value() == 0.0) {
        Some(why) => format!("{sentence} {why}"),
        None => sentence,
    }
}

/// Why nothing gets through, or else how far the combo gets.
fn why_not(shown: &Shown) -> Option<String> {
    let figures = shown.selected();
    match figures.nature {
        Nature::Stopped(hits) => return Some(t!("shield_stops", hits = hits)),
        Nature::Harmless | Nature::Heals(_) => return Some(t!("takes_no_life")),
        Nature::Attacks => {}
    }
    let toll = figures.known_toll()?;
    let [direct, poison, left] = toll.value.shares();
    let margin = toll.margin_of_mean(toll.value.sd / f64::from(shown.scenario().target.life));
    let share = |share: f64| match margin.filter(|&margin| margin > 0.0) {
        Some(margin) => words().reading(Reading {
            chance: Chance::new(share),
            margin,
        }),
        None => words().percent(Chance::new(share)),
    };
    Some(if poison == 0.0 || shown.horizon() != Horizon::Now {
        t!("takes_share", share = share(1.0 - left))
    } else if direct == 0.0 {
        t!("takes_share_later", poison = share(poison))
    } else {
        t!(
            "takes_share_and_more",
            share = share(direct),
            poison = share(poison)
        )
    })
}

fn of_healing(healing: &Healing, combo: String) -> Verdict {
    let side = <&str>::from(healing.on);
    let lasting = healing.lasting.map(|(each, turns)| {
        (
            words().range(each.min, each.max),
            t!("for_turns", turns = turns.max(0)),
        )
    });
    let now = words().range(healing.offered.min, healing.offered.max);
    let (figure, mut sentence) = match lasting {
        Some((each, turns)) if healing.offered.max <= 0 => (
            each,
            t!("heals_later", combo = combo, side = side, turns = turns),
        ),
        None if healing.offered.max <= 0 => (now, t!("heals_nothing", combo = combo, side = side)),
        Some((each, turns)) => (
            now,
            t!(
                "heals_and_more",
                combo = combo,
                side = side,
                each = each,
                turns = turns
            ),
        ),
        None => (now, t!("heals", combo = combo, side = side)),
    };
    if healing.wasted >= 0.05 {
        let [wasted, mean] = [healing.wasted, healing.mean].map(|it| words().number(it, 1));
        sentence = format!(
            "{sentence} {}",
            t!("heal_wasted", wasted = wasted, mean = mean)
        );
    }
    Verdict::of_amount(t!("healing"), figure, sentence)
}

/// The range, the average and the cost.
fn facts(shown: &Shown) -> String {
    let figures = shown.selected();
    let mut parts = Vec::new();
    let summary = figures.known_summary();
    if let Some(known) = summary.filter(|_| figures.healing.ready().is_none()) {
        let Summary { min, max, mean, sd } = known.value;
        let view = <&str>::from(shown.output.view);
        let amounts = t!("amounts", view = view, range = words().range(min, max));
        parts.push(match known.margin_of_mean(sd) {
            Some(margin) => t!(
                "summary_estimated",
                amounts = amounts,
                mean = words().rough_number(mean, margin)
            ),
            None if min == max => amounts,
            None => t!(
                "summary",
                amounts = amounts,
                mean = words().number(mean, 1),
                sd = words().number(sd, 1)
            ),
        });
    }
    let cost = figures.review.cost;
    parts.push(match figures.review.available {
        Some(available) => t!("tp_of", cost = cost, available = available),
        None => t!("tp_cost", tp = cost),
    });
    parts.join(" · ")
}

/// The figures that only some combos have, each with its own moment.
pub(super) fn risks(shown: &Shown) -> Vec<String> {
    let figures = shown.selected();
    let word = |slot: Slot<Reading>| match slot {
        Slot::Absent => None,
        Slot::Pending => Some("…".to_owned()),
        Slot::Refused(_) => Some(t!("too_large_to_compute")),
        Slot::Ready(reading) => Some(words().reading(reading)),
    };
    let mut lines = Vec::new();
    if !figures.review.is_legal() {
        lines.push(t!("not_legal"));
    }
    // A verdict about healing has not told the kill.
    let never = Slot::Ready(Reading::exact(Chance::IMPOSSIBLE));
    let told = match figures.healing {
        Slot::Ready(_) => word(never.clone()),
        _ => word(figures.kill_reading(shown.horizon())),
    };
    let mut before = None;
    for horizon in [Horizon::Now, Horizon::NextTurn, Horizon::AllTicks] {
        let chance = word(figures.kill_reading(horizon));
        if let Some(chance) = chance
            .clone()
            .filter(|_| chance != told && chance != before)
        {
            lines.push(t!("dead_by", moment = moment(horizon), chance = chance));
        }
        before = chance;
    }
    let death = figures.death_reading();
    if death != never {
        lines.extend(word(death).map(|it| t!("risk_of_dying", chance = it)));
    }
    if let Some(&(chance, _)) = figures.overheal.ready().filter(|(it, _)| it.is_possible()) {
        lines.push(t!("overheal", chance = words().percent(chance)));
    }
    lines
}
