//! Any text is a link or an error, and any document comes back from its link.
#![no_main]

use leekodds_input::document;
use leekodds_link::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let from_document = document(text).ok().map(|state| Link {
        page: "odds".into(),
        state,
    });
    for link in Link::parse(text).into_iter().chain(from_document) {
        let fragment = link.fragment();
        assert_eq!(Link::parse(&fragment).unwrap().fragment(), fragment);
    }
});
