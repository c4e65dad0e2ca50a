//! The strongest items, as bars of direct damage and poison.

use leekodds_documents::Order;
use leptos::prelude::*;

use super::list::{Listed, measure};
use crate::jobs::Control;
use crate::leek::tile;
use crate::platform::{label, words};
use crate::widgets::{Fading, dynamic};

const BARS: usize = 10;

/// One bar. Its two parts are shares of the longest.
#[derive(Clone, PartialEq)]
struct Bar {
    listed: Listed,
    value: f64,
    shares: [f64; 2],
}

pub(super) fn card(listed: Memo<Vec<Listed>>, order: Memo<Order>, control: Control) -> AnyView {
    let bars = Memo::new(move |_| bars(&listed.read(), measure(order.get())));
    let count = Memo::new(move |_| bars.read().len());
    let title = move || label("order", measure(order.get()));
    view! {
        <section class="card item-chart" aria-label=t!("strongest_items")>
            <div class="card-head">
                <h2>{title}</h2>
                <div class="card-tools legend">
                    <span class="legend-entry"><span class="swatch part direct"></span>{t!("direct_damage")}</span>
                    <span class="legend-entry"><span class="swatch part poison"></span>{words().term("poison")}</span>
                </div>
            </div>
            <Fading control>{dynamic(move || (0..count.get()).map(move |index| bar(bars, index)))}</Fading>
        </section>
    }
    .into_any()
}

fn bars(listed: &[Listed], order: Order) -> Vec<Bar> {
    let mut strongest = Vec::from_iter(listed.iter().filter(|it| it.figure(order) > 0.0));
    strongest.sort_by(|a, b| b.figure(order).total_cmp(&a.figure(order)));
    let longest = strongest.first().map_or(1.0, |it| it.figure(order));
    let bar = |listed: &Listed| {
        let value = listed.figure(order);
        let poison = listed.rating.poison / listed.rating.mean;
        Bar {
            listed: listed.clone(),
            value,
            shares: [1.0 - poison, poison].map(|part| part * value / longest),
        }
    };
    strongest.into_iter().take(BARS).map(bar).collect()
}

/// Only what changes is redrawn, since this follows a slider.
fn bar(bars: Memo<Vec<Bar>>, index: usize) -> AnyView {
    let item = Memo::new(move |_| bars.read().get(index).map(|it| it.listed.item.clone()));
    let of = move |read: fn(&Bar) -> String| {
        move || bars.read().get(index).map(read).unwrap_or_default()
    };
    let is = move |read: fn(&Listed) -> bool| {
        move || bars.read().get(index).is_some_and(|it| read(&it.listed))
    };
    view! {
        <div class="item-bar" class:carried=is(|it| it.is_carried) class:costly=is(|it| it.rating.self_harm > 0)>
            {dynamic(move || item.get().map(|item| tile(&item, 1)))}
            <span class="track" aria-hidden="true">
                <span class="part direct" style:width=of(|it| format!("{:.1}%", 100.0 * it.shares[0]))></span>
                <span class="part poison" style:width=of(|it| format!("{:.1}%", 100.0 * it.shares[1]))></span>
            </span>
            <b>{of(|it| words().number(it.value, 0))}</b>
            <small>{of(|it| note(&it.listed))}</small>
        </div>
    }
    .into_any()
}

fn note(listed: &Listed) -> String {
    match listed {
        _ if listed.rating.self_harm > 0 => t!("hurts_you"),
        Listed {
            is_carried: true, ..
        } => t!("carried"),
        Listed {
            is_locked: true, ..
        } => t!("level_short", level = listed.item.level),
        _ => String::new(),
    }
}
