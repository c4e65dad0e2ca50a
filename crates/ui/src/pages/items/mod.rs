//! The Items page: which weapon or chip is worth carrying.

mod chart;
mod list;
mod table;
mod upgrades;

use leekodds_documents::{Order, Shelf, Workspace};
use leekodds_game::Leek;
use leekodds_worker::tasks::RatingTask;
use leptos::prelude::*;
use strum::VariantArray;

use self::list::Listed;
use crate::jobs::Live;
use crate::leek::{
    CasterPanel, Inventory, KitNotes, Reach, TargetPanel, describe_target, level_field,
};
use crate::platform::{labelled, words};
use crate::state::{edit, read, watch};
use crate::widgets::{Card, Fading, Headline, Verdict, segmented, select};

pub(super) fn page() -> AnyView {
    let live = Live::new(|| RatingTask(read(Workspace::scenario)));
    let advice = watch(|all| all.advice);
    let listed = Memo::new(move |_| live.map(|shown| list::listed(shown, advice.get())));
    let verdict = Signal::derive(move || {
        let shown = live.get()?;
        Some(verdict(
            &listed.read(),
            advice.get().order,
            &shown.task.0.target,
        ))
    });
    let shelves = segmented(
        t!("shelf"),
        labelled("shelf", Shelf::VARIANTS),
        move || advice.get().shelf,
        |shelf| edit(|all| all.advice.shelf = shelf),
    );
    let orders = select(
        t!("sort_by"),
        labelled("order", Order::VARIANTS),
        move || advice.get().order,
        |order| edit(|all| all.advice.order = order),
    );

    let order = Memo::new(move |_| advice.get().order);
    view! {
        <div class="columns">
            <Headline control=live.control verdict><p class="facts">{t!("items_help")}</p></Headline>
            <div class="results">
                <KitNotes reach=Reach::Every />
                <div class="side-by-side">{chart::card(listed, order, live.control)}{upgrades::cards()}</div>
            </div>
            <div class="inputs">
                <Card class="search" title=t!("page_items") tools=vec![shelves]>
                    {orders}{level_field()}
                </Card>
                <CasterPanel /><TargetPanel />
            </div>
            <div class="details">
                <Card class="item-list" title=t!("every_attack")>
                    <Fading control=live.control>{table::table(listed, order)}</Fading>
                </Card>
                <Inventory reach=Reach::Carried />
            </div>
        </div>
    }
    .into_any()
}

/// An item that hurts its user is not what a player means by the best.
fn verdict(listed: &[Listed], order: Order, target: &Leek) -> Verdict {
    let order = list::measure(order);
    let harmless = listed.iter().filter(|it| it.rating.self_harm == 0);
    let best = harmless.max_by(|a, b| a.figure(order).total_cmp(&b.figure(order)));
    let Some(best) = best.filter(|it| it.figure(order) > 0.0) else {
        return Verdict::without_figure(t!("no_item_harms", target = describe_target(target)));
    };
    let mut sentence = t!(
        "items_verdict",
        order = <&str>::from(order),
        item = best.item.name(words().code()),
        target = describe_target(target)
    );
    if listed
        .iter()
        .any(|it| it.figure(order) > best.figure(order))
    {
        sentence = format!("{sentence} {}", t!("bar_self_harm"));
    }
    Verdict::of_amount(
        t!("best_item"),
        words().number(best.figure(order), 0),
        sentence,
    )
}
