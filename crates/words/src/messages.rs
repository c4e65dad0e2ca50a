//! The Fluent files. Each language has two, so that the page's first answer loads only the first.

use std::cell::{Cell, OnceCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// Each language's code and first messages. A new language has a line here and in [`LATER`].
pub(crate) const LANGUAGES: [(&str, &str); 2] = [
    ("en", include_str!("../locales/en.ftl")),
    ("fr", include_str!("../locales/fr.ftl")),
];

type Sources = [&'static str; LANGUAGES.len()];
type Bundle = FluentBundle<FluentResource>;

const LATER: Sources = [
    include_str!("../locales/en.later.ftl"),
    include_str!("../locales/fr.later.ftl"),
];

/// A build of the whole workspace turns the page's feature on for the command too.
const IS_STAGED: bool = cfg!(all(feature = "staged", target_arch = "wasm32"));

thread_local! {
    static LOADED: Cell<Option<Sources>> = const {
        Cell::new(if IS_STAGED { None } else { Some(LATER) })
    };
    static BUNDLES: [[OnceCell<Bundle>; 2]; LANGUAGES.len()] = Default::default();
}

/// Makes the later messages known. They always are, except in the page.
pub fn load_later_messages() {
    LOADED.set(Some(LATER));
}

/// A message with its gaps filled, if the language at that position has it.
pub(crate) fn format(language: usize, id: &str, values: &FluentArgs<'_>) -> Option<String> {
    let (code, first) = LANGUAGES[language];
    let sources = [Some(first), LOADED.get().map(|later| later[language])];
    BUNDLES.with(|bundles| {
        let mut files = bundles[language].iter().zip(sources.into_iter().flatten());
        files.find_map(|(bundle, source)| {
            let bundle = bundle.get_or_init(|| parse(code, source));
            let pattern = bundle.get_message(id)?.value()?;
            Some(
                bundle
                    .format_pattern(pattern, Some(values), &mut Vec::new())
                    .into_owned(),
            )
        })
    })
}

fn parse(code: &str, source: &str) -> Bundle {
    let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
    // The marks that isolate directions would end up in copied text and in terminals.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable),
    );
    bundle
}
