//! Undoing what word processors and chats do to JSON.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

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

/// Straightens the quotes around strings and the spaces between them, character for character, so
/// that lines and columns stay the user's.
pub(super) fn straighten(text: &str) -> Cow<'_, str> {
    if !text.contains(|c| is_odd_space(c) || matches!(c, '“' | '”')) {
        return Cow::Borrowed(text);
    }
    PIECE.replace_all(text, |piece: &Captures<'_>| {
        match (piece.name("curly"), piece.name("sign")) {
            (Some(string), _) => format!("\"{}\"", string.as_str()),
            (_, Some(sign)) => sign.as_str().replace(is_odd_space, " "),
            _ => piece[0].to_owned(),
        }
    })
}
