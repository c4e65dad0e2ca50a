//! The answer, in a player's words.

use leekodds_core::Chance;
use leekodds_documents::Page;
use leekodds_game::Horizon;
use leekodds_worker::jobs::Slot;
use leekodds_worker::tasks::{Healing, Nature};
use leptos::prelude::*;

use super::life_bar::LifeBar;
use super::results::{Results, Shown, moment};
use crate::leek::describe_target;
use crate::platform::words;
use crate::widgets::{Headline, Tone, Verdict, series_name};

const MOST_NAMES: usize = 6;

#[component]
pub(super) fn Answer(results: Results) -> impl IntoView {
    let latest = results.verdicts;
    let verdict = Signal::derive(move || latest.get().map(|shown| verdict(&shown, MOST_NAMES)));
    view! {
        <Headline control=latest.control verdict>
            <p class="facts">
                <span>{move || latest.map(facts)}" "</span>
                <span class="risks">{move || latest.map(|shown| risks(shown).join(" · "))}</span>
            </p>
            <LifeBar tolls=results.tolls />
            <a class="button next" href=format!("#{}", Page::Best.key())>{t!("what_to_play")}</a>
        </Headline>
    }
}

/// A combo with too many names goes by its length.
pub(super) fn verdict(shown: &Shown, most_names: usize) -> Verdict {
    let steps = shown.steps();
    let combo = match steps.chunk_by(|a, b| a.item == b.item).count() {
        0 => return Verdict::without_figure(t!("empty_combo")),
        names if names > most_names => t!(
            "long_combo",
            letter = series_name(shown.task.selected),
            steps = steps.len()
        ),
        _ => words().combo(steps.iter().map(|step| &step.item), &shown.scenario().data),
    };
    match (&shown.selected().healing, &shown.selected().kill) {
        (Slot::Ready(healing), _) => of_healing(healing, combo),
        (_, Slot::Ready(kill)) => {
            let verdict = Verdict::of_kill(*kill, of_kill(shown, *kill, combo));
            if kill.is_possible() && !shown.selected().review.is_legal() {
                Verdict {
                    caption: t!("if_allowed"),
                    tone: Tone::Doubtful,
                    ..verdict
                }
            } else {
                verdict
            }
        }
        (_, Slot::Refused(refusal)) => Verdict {
            figure: "?".to_owned(),
            ..Verdict::without_figure(words().explain(refusal))
        },
        (_, Slot::Absent | Slot::Pending) => Verdict::pending(),
    }
}

fn of_kill(shown: &Shown, kill: Chance, combo: String) -> String {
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
    if kill.is_certain() {
        t!("always_kills", combo = combo, target = target, when = when)
    } else if kill.is_possible() {
        t!("kills", combo = combo, target = target, when = when)
    } else {
        let never = t!("never_kills", combo = combo, target = target, when = when);
        why_not(shown).map_or(never.clone(), |why| format!("{never} {why}"))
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
    let [direct, poison, left] = figures.toll.ready()?.shares();
    let share = |share: f64| words().percent(Chance::new(share));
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
    if let (Slot::Ready(summary), Slot::Absent) = (&figures.summary, &figures.healing) {
        parts.push(t!(
            "summary",
            view = <&str>::from(shown.output.view),
            range = words().range(summary.min, summary.max),
            mean = words().number(summary.mean, 1),
            sd = words().number(summary.sd, 1)
        ));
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
    let word = |slot: &Slot<Chance>| match slot {
        Slot::Absent => None,
        Slot::Pending => Some("…".to_owned()),
        Slot::Refused(_) => Some(t!("too_large_to_compute")),
        Slot::Ready(chance) => Some(words().odds(*chance)),
    };
    let mut lines = Vec::new();
    if !figures.review.is_legal() {
        lines.push(t!("not_legal"));
    }
    // A verdict about healing has not told the kill.
    let told = match figures.healing {
        Slot::Absent => word(&figures.kill),
        _ => word(&Slot::Ready(Chance::IMPOSSIBLE)),
    };
    let mut before = None;
    for horizon in [Horizon::Now, Horizon::NextTurn, Horizon::AllTicks] {
        let chance = word(figures.kill_at(horizon));
        if let Some(chance) = chance
            .clone()
            .filter(|_| chance != told && chance != before)
        {
            lines.push(t!("dead_by", moment = moment(horizon), chance = chance));
        }
        before = chance;
    }
    if figures.caster_dies != Slot::Ready(Chance::IMPOSSIBLE) {
        lines.extend(word(&figures.caster_dies).map(|it| t!("risk_of_dying", chance = it)));
    }
    if let Some(&(chance, _)) = figures.overheal.ready().filter(|(it, _)| it.is_possible()) {
        lines.push(t!("overheal", chance = words().percent(chance)));
    }
    lines
}
