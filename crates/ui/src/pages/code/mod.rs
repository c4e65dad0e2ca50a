//! The Code page: the odds as a library for a player's AI.

mod vectors;

use leekodds_ai::{Function, Language};
use leptos::prelude::*;
use strum::VariantArray;

use crate::platform::{files, label, labelled, words};
use crate::state::copy;
use crate::widgets::{Card, Disclosure, Table, button, dynamic, paragraph, segmented};

pub(super) fn page() -> AnyView {
    let language = RwSignal::new(Language::default());
    view! {
        <div class="code">
            {library(language)}
            <div class="side-by-side">{example(language)}{functions()}</div>
            {vectors::card()}
        </div>
    }
    .into_any()
}

fn library(language: RwSignal<Language>) -> impl IntoView {
    let languages = segmented(
        t!("ai_language"),
        labelled("ai_in", Language::VARIANTS),
        move || language.get(),
        move |chosen| language.set(chosen),
    );
    let source = move || language.get_untracked().library();
    let copy_source = move || copy(source().to_owned(), t!("ai_copied"));
    let download = move || files::download(language.get_untracked().file_name(), source());
    view! {
        <Card class="ai-library" title=t!("ai_title") tools=vec![languages]>
            <p class="pitch">{t!("ai_pitch")}</p>
            <div class="buttons">
                {button("primary i-copy", t!("ai_copy"), copy_source)}
                {button("i-download", t!("ai_download"), download)}
            </div>
            <p>{move || label("ai_install", language.get())}</p>
            <p class="hint">{move || label("ai_tested", language.get())}</p>
            <Disclosure class="source" title=t!("ai_read")>
                {dynamic(move || [listing(t!("ai_read"), language.get().library())])}
            </Disclosure>
        </Card>
    }
}

fn example(language: RwSignal<Language>) -> impl IntoView {
    let copy_example = move || {
        let example = language.get_untracked().example();
        copy(example.to_owned(), t!("ai_example_copied"));
    };
    view! {
        <Card class="ai-example" title=t!("ai_example") tools=vec![button("i-copy", t!("ai_copy_example"), copy_example)]>
            {dynamic(move || [listing(t!("ai_example"), language.get().example())])}
            {paragraph("hint", t!("ai_example_help"))}
        </Card>
    }
}

fn listing(name: String, code: &'static str) -> AnyView {
    view! { <pre class="listing" role="group" tabindex="0" aria-label=name translate="no"><code>{code}</code></pre> }.into_any()
}

fn functions() -> impl IntoView {
    let line = |&function: &Function| {
        let cost = function.cost();
        let about = view! { <code translate="no">{function.signature()}</code><span>{label("ai_does", function)}</span> };
        let [usual, worst] = [cost.usual, cost.worst].map(|it| words().whole(it.into()).into_any());
        vec![about.into_any(), usual, worst]
    };
    view! {
        <Card class="ai-functions" title=t!("ai_functions")>
            <Table label=t!("ai_functions") class="stacked"
                headings=vec![t!("ai_function"), t!("ai_usual"), t!("ai_worst")]
                rows=Function::VARIANTS.iter().map(line).collect() />
            {paragraph("hint", t!("ai_costs_help"))}
            {paragraph("hint", t!("ai_limits"))}
        </Card>
    }
}
