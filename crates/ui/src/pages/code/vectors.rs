//! Combos with their exact odds, for an author's own code to be checked against.

use leekodds_ai::Vector;
use leekodds_core::Chance;
use leekodds_documents::Page;
use leekodds_link::Link;
use leptos::prelude::*;

use crate::leek::describe_leeks;
use crate::platform::{files, words};
use crate::widgets::{Card, Table, button, paragraph, texts};

pub(super) fn card() -> impl IntoView {
    let download = || files::download("leekodds-vectors.jsonl", &Vector::file());
    let headings = vec![
        t!("vector_rule"),
        t!("vector_case"),
        t!("vector_kill"),
        t!("vector_kill_next_turn"),
        t!("vector_damage"),
    ];
    view! {
        <Card class="ai-vectors" title=t!("vectors") tools=vec![button("i-download", t!("vectors_download"), download)]>
            {paragraph("hint", t!("vectors_help"))}
            <Table label=t!("vectors") class="stacked prose" headings rows=Vector::all().iter().map(line).collect() />
        </Card>
    }
}

fn line(vector: &Vector) -> Vec<AnyView> {
    let Vector {
        scenario, damage, ..
    } = vector;
    let rule = words().say(&format!("vector_of_{}", vector.name), &[]);
    let link = Link {
        page: Page::Odds.key().to_owned(),
        state: scenario.to_json(),
    };
    let combo = words().combo(scenario.combo.iter().map(|step| &step.item), &scenario.data);
    let leeks = describe_leeks(scenario);
    let case = view! {
        <a href=format!("#{}", link.fragment()) title=t!("open_in_odds")>{combo}</a>
        <span class="hint">{leeks.join(" · ")}</span>
    };
    let chance = |chance: Chance| words().number(chance.value(), 6);
    let range = [
        words().whole(damage.min()),
        words().number(damage.mean(), 2),
        words().whole(damage.max()),
    ];
    let mut cells = vec![rule.into_any(), case.into_any()];
    cells.extend(texts([
        chance(vector.kill),
        chance(vector.kill_next_turn),
        range.join(" / "),
    ]));
    cells
}
