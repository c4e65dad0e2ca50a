//! A review in a few lines, and the summary of several.

use leekodds_game::GameData;
use leekodds_review::{Habits, Moment, Record};
use leekodds_words::internal::Narrator;

use crate::failure::WORDS;

/// The leeks that a summary lists.
const MOST_LEEKS: usize = 12;

pub(super) fn fight(place: &str, narrator: Narrator<'_>) -> Vec<String> {
    let replay = narrator.replay;
    let luck = |team| {
        let life = WORDS.life_gained(replay.luck_of_team(team).life());
        format!("{} {life} life", narrator.team(team))
    };
    let moments = Moment::all(replay, narrator.verdicts).into_iter();
    let mut details = Vec::from_iter(moments.map(|moment| narrator.moment(moment)));
    details.push(format!(
        "Luck: {}",
        Vec::from_iter(replay.teams().into_iter().map(luck)).join(", ")
    ));
    details.extend(
        narrator
            .warnings()
            .iter()
            .map(|warning| format!("Warning: {warning}")),
    );

    let heading = format!("{place}: {}. {}", narrator.title(), narrator.outcome());
    [heading]
        .into_iter()
        .chain(details.iter().map(|line| format!("  {line}")))
        .collect()
}

pub(super) fn summary(habits: &Habits, data: &GameData) -> Vec<String> {
    let mut leeks = habits.regulars();
    leeks.truncate(MOST_LEEKS);
    let headings = [
        "fights",
        "won",
        "kills missed",
        "then lost",
        "by poison",
        "exposed",
        "luck",
    ];
    let mut lines = vec![row("Summary", headings.map(String::from))];
    lines.extend(
        leeks
            .iter()
            .map(|(name, record)| row(name, figures(record))),
    );
    for (name, record) in leeks {
        if let Some((combo, times)) = record.most_overlooked().filter(|&(_, times)| times > 1) {
            lines.push(format!(
                "{name} overlooks {} most: {times} times.",
                WORDS.combo(combo, data)
            ));
        }
    }
    lines.push(format!(
        "Note: {} Use --leek to add the rest.",
        WORDS.say("only_items_seen", &[])
    ));
    lines
}

fn figures(record: &Record) -> [String; 7] {
    [
        record.fights.to_string(),
        record.wins.to_string(),
        format!("{} of {}", record.missed, record.lethal_turns),
        record.losses_after_a_miss.to_string(),
        record.missed_by_tick.to_string(),
        format!("{} of {}", record.exposed, record.turns),
        WORDS.life_gained(record.luck.life()),
    ]
}

fn row(name: &str, [fights, won, missed, lost, by_tick, exposed, luck]: [String; 7]) -> String {
    format!("{name:20}{fights:>7}{won:>6}{missed:>14}{lost:>11}{by_tick:>11}{exposed:>14}{luck:>9}")
}
