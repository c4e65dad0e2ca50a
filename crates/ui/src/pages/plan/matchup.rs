//! Who kills whom from which life: against the target, and against each saved leek.

use leekodds_game::Scenario;
use leekodds_search::internal::Standoff;
use leekodds_worker::tasks::StandoffTask;
use leptos::prelude::*;

use crate::jobs::{Lane, Live};
use crate::leek::item_names;
use crate::state::{Dialog, library, read};
use crate::widgets::{Card, Fading, JobStatus, dynamic, paragraph};

/// The saved leeks that are compared, in the order of their names.
const MOST_RIVALS: usize = 12;

/// With the lane of its worker.
pub(super) fn card() -> (AnyView, Lane) {
    // Leeks are saved and deleted in a dialog.
    let rivals = Memo::new(|_| {
        Dialog::current();
        Vec::from_iter(library::leeks().take(MOST_RIVALS))
    });
    let live = Live::new(move || read(|all| all.standoff_task(&rivals.read())));
    let content = move || match live.map(|shown| lines(&shown.task, &shown.output)) {
        none if none.is_empty() => vec![paragraph("hint", t!("working"))],
        lines => lines,
    };
    let status = view! { <JobStatus control=live.control /> }.into_any();
    let card = view! {
        <Card class="matchup" title=t!("matchup") tools=vec![paragraph("hint", t!("matchup_help")), status]>
            <Fading control=live.control>{dynamic(content)}</Fading>
        </Card>
    };
    (card.into_any(), live.control.lane)
}

fn lines(task: &StandoffTask, standoffs: &[Standoff]) -> Vec<AnyView> {
    let line = |(index, (standoff, leeks)): (usize, (&Standoff, &Scenario))| {
        let name = (leeks.target.name.clone()).filter(|_| index > 0);
        view! {
            <p class="standoff" class:rival={index > 0}>
                {name.map(|name| view! { <b>{name}</b>" " })}
                <span class="reach">{reach(standoff)}</span>" "
                <span class="threat">{threat(standoff, leeks)}</span>
                {(!standoff.is_proven).then(|| view! { " "<small>{t!("standoff_unproven")}</small> })}
            </p>
        }
        .into_any()
    };
    standoffs
        .iter()
        .zip(&task.scenarios)
        .enumerate()
        .map(line)
        .collect()
}

fn reach(standoff: &Standoff) -> String {
    match (standoff.reach, standoff.costly_reach) {
        (None, None) => t!("no_reach"),
        (Some(life), None) => t!("reach", life = life),
        (None, Some((life, cost))) => t!("only_costly_reach", life = life, cost = cost),
        (Some(life), Some((further, cost))) => {
            t!("costly_reach", life = life, further = further, cost = cost)
        }
    }
}

fn threat(standoff: &Standoff, leeks: &Scenario) -> String {
    let Some(life) = standoff.threat else {
        let is_armed = leeks.target.tp.is_some() && !leeks.target.items.is_empty();
        return if is_armed {
            t!("no_threat")
        } else {
            t!("threat_unknown")
        };
    };
    let mut text = match &standoff.shielded_threat {
        None => t!("threat", life = life),
        Some((less, chips)) => {
            t!(
                "shielded_threat",
                life = life,
                chips = item_names(chips, &leeks.data),
                less = *less
            )
        }
    };
    if life >= leeks.caster.life.into() {
        text = format!(
            "{text} {}",
            t!("within_its_reach", life = leeks.caster.life)
        );
    }
    text
}
