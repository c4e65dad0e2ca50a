use leekodds_input::Fault;

use leekodds_words::Words;

/// The command speaks English.
pub(crate) const WORDS: Words = Words::ENGLISH;

/// Why the command stops early.
pub(crate) enum Failure {
    Message(String),
    /// Whatever read the output has had enough, as `head` does.
    ReaderLeft,
}

impl Failure {
    pub(crate) fn explain(reason: impl serde::Serialize) -> Self {
        Self::Message(WORDS.explain(&reason))
    }

    pub(crate) fn text(self) -> String {
        match self {
            Self::Message(message) => message,
            Self::ReaderLeft => String::new(),
        }
    }

    pub(crate) fn at(self, place: &str) -> Self {
        match self {
            Self::Message(message) => Self::Message(WORDS.at(place, &message)),
            Self::ReaderLeft => self,
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Message(WORDS.fault(&fault))
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::BrokenPipe {
            Self::ReaderLeft
        } else {
            Self::Message(error.to_string())
        }
    }
}
