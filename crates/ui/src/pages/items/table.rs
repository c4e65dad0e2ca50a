//! Every item that is listed, with all its figures.

use leekodds_documents::Order;
use leekodds_game::kit;
use leptos::prelude::*;
use strum::VariantArray;

use super::list::Listed;
use crate::leek::tile;
use crate::platform::{label, words};
use crate::state::edit;
use crate::widgets::{button, dynamic};

/// The rows that show, beside those of the items carried, until all are asked for.
const FIRST_FEW: usize = 15;

/// Each item keeps its row, which moves as the order changes, so that a slider redraws only figures.
pub(super) fn table(listed: Memo<Vec<Listed>>, order: Memo<Order>) -> AnyView {
    let heading = |&column: &Order| {
        let sort = move || (order.get() == column).then_some("descending");
        view! {
            <th scope="col" aria-sort=sort>
                <button class="link" on:click=move |_| edit(|all| all.advice.order = column)>
                    {label("column", column)}
                </button>
            </th>
        }
    };
    let shows_all = RwSignal::new(false);
    let keys = Memo::new(move |_| {
        let listed = listed.read();
        let shows =
            |&(place, it): &(usize, &Listed)| shows_all.get() || place < FIRST_FEW || it.is_carried;
        let shown = listed.iter().enumerate().filter(shows);
        Vec::from_iter(shown.map(|(_, it)| it.item.key.clone()))
    });
    let hidden = Memo::new(move |_| listed.read().len().saturating_sub(keys.read().len()));
    let more = move || {
        let label = t!("show_more_items", count = hidden.get());
        (hidden.get() > 0).then(|| button("link", label, move || shows_all.set(true)))
    };
    view! {
        <div class="table stacked" role="group" tabindex="0" aria-label=t!("every_attack")>
            <table>
                <thead><tr>
                    <th scope="col">{t!("item")}</th>
                    {Vec::from_iter(Order::VARIANTS.iter().map(heading))}
                    <th scope="col">{t!("remarks")}</th>
                </tr></thead>
                <tbody><For each=move || keys.get() key=String::clone children=move |key| line(listed, key) /></tbody>
            </table>
        </div>
        {dynamic(more)}
    }
    .into_any()
}

fn line(listed: Memo<Vec<Listed>>, key: String) -> AnyView {
    let own = Memo::new(move |_| listed.read().iter().find(|it| it.item.key == key).cloned());
    let item = Memo::new(move |_| own.read().as_ref().map(|it| it.item.clone()));
    let remarks = Memo::new(move |_| own.read().as_ref().map(Remarks::of));
    let cell = |&column: &Order| {
        let text = move || own.read().as_ref().map(|it| figure(it, column));
        view! { <td data-label=label("column", column)>{text}</td> }
    };
    view! {
        <tr class:carried=move || own.read().as_ref().is_some_and(|it| it.is_carried)>
            <th scope="row">{dynamic(move || item.get().map(|item| tile(&item, 1)))}</th>
            {Vec::from_iter(Order::VARIANTS.iter().map(cell))}
            <td class="remarks">{move || remarks.get().map(Remarks::text)}</td>
        </tr>
    }
    .into_any()
}

fn figure(listed: &Listed, column: Order) -> String {
    let Listed { item, rating, .. } = listed;
    match column {
        Order::PerUse => words().number(rating.mean, 0),
        Order::PerTp => words().number(rating.per_tp, 1),
        Order::PerTurn => match (rating.per_turn, rating.uses) {
            (None, _) => "?".to_owned(),
            (Some(damage), 1) => words().number(damage, 0),
            (Some(damage), uses) => format!("{} (×{uses})", words().number(damage, 0)),
        },
        Order::Range => words().range(item.min_range.into(), item.max_range.into()),
        Order::Level => words().whole(item.level.into()),
    }
}

/// Kept apart from their words, which are slow to make for every move of a slider.
#[derive(Clone, Copy, PartialEq)]
struct Remarks {
    is_carried: bool,
    is_locked: bool,
    poison: f64,
    ticks: i16,
    cooldown: i32,
    self_harm: i64,
}

impl Remarks {
    fn of(listed: &Listed) -> Self {
        let Listed { item, rating, .. } = listed;
        // A shackle or a buff of the same item may outlast its poison.
        let harmful = item
            .lines
            .iter()
            .filter(|it| kit::takes_life(it.effect, it.turns));
        Self {
            is_carried: listed.is_carried,
            is_locked: listed.is_locked,
            poison: rating.poison.round(),
            ticks: harmful.map(|line| line.turns).max().unwrap_or(0),
            cooldown: item.cooldown,
            self_harm: rating.self_harm,
        }
    }

    fn text(self) -> String {
        let remarks = [
            self.is_carried.then(|| t!("carried")),
            self.is_locked.then(|| t!("locked_item")),
            (self.poison > 0.0)
                .then(|| t!("poison_over", damage = self.poison, turns = self.ticks)),
            (self.cooldown > 1).then(|| t!("every_turns", turns = self.cooldown)),
            (self.self_harm > 0).then(|| t!("costs_you", life = self.self_harm)),
        ];
        Vec::from_iter(remarks.into_iter().flatten()).join(" · ")
    }
}
