//! Cards, rows and what folds.

use std::sync::Arc;

use leptos::prelude::*;

use super::controls::Getter;
use crate::platform::after_the_frame;

/// Content that is built again whenever what it reads changes.
pub(crate) fn dynamic<I: IntoIterator<Item = AnyView>>(
    content: impl Fn() -> I + Send + Sync + 'static,
) -> AnyView {
    fn view(content: Getter<Vec<AnyView>>) -> AnyView {
        (move || content()).into_any()
    }
    view(Arc::new(move || content().into_iter().collect()))
}

/// Content that is built a frame later, so that no one task builds a whole page.
pub(crate) fn deferred(content: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let is_due = RwSignal::new(false);
    after_the_frame(move || _ = is_due.try_set(true));
    dynamic(move || is_due.get().then(|| untrack(&content)))
}

pub(crate) fn row(class: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{content}</div> }.into_any()
}

pub(crate) fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

/// What stands in the place of an answer, or went wrong.
pub(crate) fn message(text: String) -> AnyView {
    view! { <p class="remark illegal" role="alert">{text}</p> }.into_any()
}

#[component]
pub(crate) fn Card(
    class: &'static str,
    title: String,
    /// Controls beside the title.
    #[prop(optional)]
    tools: Vec<AnyView>,
    children: Children,
) -> impl IntoView {
    let name = title.clone();
    view! {
        <section class=format!("card {class}") aria-label=name>
            <div class="card-head"><h2>{title}</h2>{row("card-tools", tools)}</div>
            {children()}
        </section>
    }
}

/// A title that opens onto content, which exists only while it is open.
#[component]
pub(crate) fn Disclosure(
    class: &'static str,
    #[prop(into)] title: TextProp,
    /// Whether it is open, if a document keeps that. It otherwise keeps that itself.
    #[prop(optional, into)]
    open: Option<Signal<bool>>,
    #[prop(optional)] starts_open: bool,
    #[prop(optional)] on_toggle: Option<Callback<bool>>,
    children: ChildrenFn,
) -> impl IntoView {
    let own = RwSignal::new(starts_open);
    let is_open = Memo::new(move |_| open.unwrap_or(own.into()).get());
    let toggle = move |_| {
        let opens = !is_open.get_untracked();
        own.set(opens);
        if let Some(on_toggle) = on_toggle {
            on_toggle.run(opens);
        }
    };
    let content = move || {
        is_open
            .get()
            .then(|| row("disclosed", vec![untrack(&*children)]))
    };
    view! {
        <div class=format!("disclosure {class}")>
            <button class="summary i-chevron" aria-expanded=move || is_open.get().to_string()
                on:click=toggle>
                {move || title.get().to_string()}
            </button>
            {dynamic(content)}
        </div>
    }
}
