//! The items that the page lists, in its order.

use std::sync::Arc;

use leekodds_documents::{Advice, Order, Shelf};
use leekodds_game::Item;
use leekodds_search::internal::Rating;
use leekodds_worker::tasks::RatingTask;

use crate::jobs::Outcome;

#[derive(Clone, PartialEq)]
pub(super) struct Listed {
    pub(super) item: Arc<Item>,
    pub(super) rating: Rating,
    pub(super) is_carried: bool,
    pub(super) is_locked: bool,
}

impl Listed {
    pub(super) fn figure(&self, order: Order) -> f64 {
        order.figure(&self.item, &self.rating)
    }
}

pub(super) fn listed(shown: &Outcome<RatingTask>, advice: Advice) -> Vec<Listed> {
    let scenario = &shown.task.0;
    let leek = &scenario.caster;
    let list = |rating: &Rating| {
        let item = scenario
            .data
            .item(&rating.item)
            .filter(|it| advice.shelf.holds(it, leek))?;
        Some(Listed {
            item: Arc::new(item.clone()),
            rating: rating.clone(),
            is_carried: leek.items.contains(&item.key),
            is_locked: !Shelf::Unlocked.holds(item, leek),
        })
    };
    let mut all = Vec::from_iter(shown.output.iter().filter_map(list));
    all.sort_by(|a, b| b.figure(advice.order).total_cmp(&a.figure(advice.order)));
    all
}

/// The damage that is charted, for a list in some order.
pub(super) fn measure(order: Order) -> Order {
    match order {
        Order::Range | Order::Level => Order::default(),
        Order::PerUse | Order::PerTp | Order::PerTurn => order,
    }
}
