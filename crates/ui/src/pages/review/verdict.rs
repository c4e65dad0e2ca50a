//! The answer to "why did I lose?".

use leekodds_review::{Grade, Happening, Kit, Moment};
use leekodds_words::internal::Narrator;
use leptos::prelude::*;

use super::fight::Fight;
use crate::platform::{label, words};
use crate::state::app;
use crate::widgets::{Tone, Verdict};

pub(super) fn tone(happening: Happening) -> Tone {
    match happening {
        Happening::Missed | Happening::MissedByTick => Tone::Bad,
        Happening::Exposed | Happening::Unlucky | Happening::Excused => Tone::Doubtful,
        Happening::Death(_) => Tone::Plain,
    }
}

pub(super) fn verdict(fight: Fight) -> Option<Verdict> {
    fight.tell(|narrator| {
        let Narrator {
            replay, verdicts, ..
        } = narrator;
        match Moment::decisive(replay, verdicts) {
            Some(moment) => Some(Verdict {
                caption: label("verdict", moment.happening),
                figure: words().whole_odds(moment.chance(verdicts)?),
                sentence: narrator.moment(moment),
                tone: tone(moment.happening),
            }),
            None if verdicts.len() < replay.turns.len() => None,
            None if verdicts.iter().any(|it| it.grade == Grade::Excused) => {
                Some(Verdict::without_figure(t!("nothing_sure")))
            }
            None => {
                // With no fault to name, how the fight ended is what is left to say.
                let last_death = Moment::all(replay, verdicts).pop();
                let mut sentences = Vec::from_iter(last_death.map(|it| narrator.moment(it)));
                sentences.push(t!("nothing_missed"));
                Some(Verdict::of_amount(
                    t!("missed_kills"),
                    words().whole(0),
                    sentences.join(" "),
                ))
            }
        }
    })?
}

/// Which fight it is, and how it ended.
pub(super) fn facts(fight: Fight) -> Option<String> {
    let is_example = app().review.read().fight.is_none();
    fight.tell(|narrator| {
        let story = format!("{}. {}", narrator.title(), narrator.outcome());
        let name = match narrator.replay.id {
            _ if is_example => Some(t!("an_example")),
            id => id.map(|id| t!("fight_number", id = id.to_string())),
        };
        let story = name.map_or(story.clone(), |name| words().at(&name, &story));
        // A kit stays from one fight to the next, where its leek may be absent.
        let is_here = |kit: &Kit| {
            narrator
                .replay
                .end
                .entities
                .iter()
                .any(|it| it.name == kit.name)
        };
        let counted = if fight.grounds.read().kits.iter().any(is_here) {
            t!("with_kits")
        } else {
            t!("with_items_seen")
        };
        format!("{story} {counted}")
    })
}
