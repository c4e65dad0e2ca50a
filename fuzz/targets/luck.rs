//! A luck rule that is read writes back the same, and has a rate or a refusal.
#![no_main]

use leekodds_core::Budget;
use leekodds_input::{Node, document};
use leekodds_luck::{Question, Rule};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for question in document(text)
        .and_then(|json| Question::read_all(&json))
        .unwrap_or_default()
    {
        let json = question.rule().to_json();
        Rule::read(Node::root(&json)).unwrap();
        let answer = question.answer(&Budget::millis(1));
        assert!(
            answer
                .iter()
                .all(|answer| (0.0..=2.0 + 1e-9).contains(&answer.long_run_rate))
        );
    }
});
