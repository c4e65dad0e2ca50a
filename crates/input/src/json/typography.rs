//! Undoing what word processors and chats do to JSON.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::MAX_BYTES;

/// The most text that the pattern reads whole, at a few megabytes a second.
const AT_ONCE: usize = 1 << 20;

/// Strings and comments are matched too, so that what they hold is left alone.
static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    let pieces = [
        r#""(?:[^"\\]|\\.)*""#,
        r"//[^\n]*",
        r"(?s:/\*.*?\*/)",
        r#"[“”](?<curly>(?:[^"“”\\]|\\.)*)["“”]"#,
        r"(?<sign>[^\n -~])",
    ];
    Regex::new(&pieces.join("|")).expect("the pattern is valid")
});

fn is_odd_space(c: char) -> bool {
    c.is_whitespace() && !matches!(c, ' ' | '\t' | '\n' | '\r')
        || matches!(c, '\u{FEFF}' | '\u{200B}')
}

fn has_typography(text: &str) -> bool {
    // These scans are many times quicker than decoding each character.
    let may_have = !text.is_ascii() || text.contains('\u{B}') || text.contains('\u{C}');
    may_have && text.contains(|c| is_odd_space(c) || matches!(c, '“' | '”'))
}

/// Straightens the quotes around strings and the spaces between them, character for character, so
/// that lines and columns stay the user's.
pub(super) fn straighten(text: &str) -> Cow<'_, str> {
    if text.len() <= AT_ONCE || !has_typography(text) {
        return straighten_part(text);
    }
    // No string spans two lines, so the slow pattern need only see the lines that call for it.
    Cow::Owned(text.split_inclusive('\n').map(straighten_part).collect())
}

/// A part past the limit of a document is left as it is, to be refused.
fn straighten_part(part: &str) -> Cow<'_, str> {
    if part.len() > MAX_BYTES || !has_typography(part) {
        return Cow::Borrowed(part);
    }
    PIECE.replace_all(part, |piece: &Captures<'_>| {
        match (piece.name("curly"), piece.name("sign")) {
            (Some(string), _) => format!("\"{}\"", string.as_str()),
            (_, Some(sign)) => sign.as_str().replace(is_odd_space, " "),
            _ => piece[0].to_owned(),
        }
    })
}
