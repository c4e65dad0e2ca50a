//! One input's answer, on its way to being printed.

use std::sync::Mutex;

use serde::Serialize;
use serde_json::Value;

use crate::progress;

/// What there is to print for one input.
pub(crate) struct Output {
    pub(crate) wants_json: bool,
    pub(crate) text: Vec<u8>,
    /// Why the input, although valid, has no answer.
    pub(crate) no_answer: Option<String>,
}

impl Output {
    pub(crate) fn new(wants_json: bool) -> Self {
        Self {
            wants_json,
            text: Vec::new(),
            no_answer: None,
        }
    }

    /// Adds an answer, as JSON or as the lines that `readable` gives.
    pub(crate) fn answer<J: Serialize>(
        &mut self,
        json: impl FnOnce() -> J,
        readable: impl FnOnce() -> Vec<String>,
    ) {
        if self.wants_json {
            serde_json::to_writer(&mut self.text, &json()).expect("answers have only text keys");
            self.text.push(b'\n');
        } else {
            for line in readable() {
                self.file(&(printable(&line) + "\n"));
            }
        }
    }

    /// Says why there is no answer. The JSON line is still there: `empty`, with the reason added.
    pub(crate) fn no_answer(&mut self, mut empty: Value, reason: String) {
        empty["reason"] = reason.as_str().into();
        self.answer(|| empty, Vec::new);
        self.no_answer = Some(reason);
    }

    /// Adds a file's content as it is.
    pub(crate) fn file(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }
}

/// Names are users' text, which must not drive the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Writes a line to standard error.
pub(crate) fn warn(message: &str) {
    progress::suspend(|| eprintln!("leekodds: {}", printable(message)));
}

/// Says, once, that a flag changes nothing in some circumstance.
pub(crate) fn no_effect(flag: &str, circumstance: &str) {
    static SAID: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let message = format!("{flag} has no effect {circumstance}.");
    let mut said = SAID.lock().expect("nothing panics with the lock");
    if !said.contains(&message) {
        warn(&message);
        said.push(message);
    }
}
