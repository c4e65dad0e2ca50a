//! What the draws gave each side, and what the rules could not account for.

use leekodds_words::internal::Narrator;
use leptos::prelude::*;

use super::fight::Fight;
use crate::platform::words;
use crate::widgets::{Card, LiveTable, dynamic, paragraph};

pub(super) fn card(fight: Fight) -> AnyView {
    let rows = Memo::new(move |_| fight.tell(table).unwrap_or_default());
    view! {
        <Card class="fight-luck" title=t!("luck_of_fight")>
            <LiveTable label=t!("luck_of_fight") rows />
            <p class="hint">{t!("luck_help")}</p>
        </Card>
    }
    .into_any()
}

/// A column for each side, since a phone has room for two.
fn table(narrator: Narrator<'_>) -> Vec<Vec<String>> {
    let headings = [
        t!("side"),
        t!("mean_roll"),
        t!("criticals_seen"),
        t!("life_by_rolls"),
        t!("life_by_criticals"),
        t!("life_by_luck"),
    ];
    let mut rows = Vec::from(headings.map(|heading| vec![heading]));
    for team in narrator.replay.teams() {
        let luck = narrator.replay.luck_of_team(team);
        let column = [
            narrator.team(team),
            luck.mean_roll()
                .map_or("–".to_owned(), |roll| words().whole_share(roll)),
            t!(
                "criticals_against",
                seen = luck.criticals,
                expected = words().number(luck.expected_criticals, 1)
            ),
            words().life_gained(luck.life_by_rolls),
            words().life_gained(luck.life_by_criticals),
            words().life_gained(luck.life()),
        ];
        for (row, cell) in rows.iter_mut().zip(column) {
            row.push(cell);
        }
    }
    rows
}

pub(super) fn doubts(fight: Fight) -> AnyView {
    let told = Memo::new(move |_| {
        fight.tell(|narrator| {
            let replay = narrator.replay;
            let explained = replay.amounts - replay.unexplained;
            (
                narrator.warnings(),
                t!(
                    "amounts_checked",
                    explained = explained,
                    amounts = replay.amounts
                ),
            )
        })
    });
    let content = move || {
        let (warnings, checked) = told.get().unwrap_or_default();
        let warnings = warnings
            .into_iter()
            .map(|text| paragraph("remark caveat", text));
        warnings.chain(
            [checked, t!("only_items_seen"), t!("safe_means")].map(|text| paragraph("hint", text)),
        )
    };
    view! { <Card class="fight-doubts" title=t!("how_far_to_trust")>{dynamic(content)}</Card> }
        .into_any()
}
