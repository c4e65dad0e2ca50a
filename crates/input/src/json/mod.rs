//! JSON as people leave it, cut into documents, with errors at the user's own line and column.

mod limits;
mod typography;

use std::borrow::Cow;

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use crate::{Cause, Fault, MAX_BYTES, check_size};

/// The one JSON document in `text`. See [`documents`] for what is accepted.
///
/// # Errors
/// As [`documents`], and if there is more than one.
pub fn document(text: &str) -> Result<Value, Fault> {
    let mut all = documents(text);
    let (_, first) = all.next().ok_or(Cause::Empty)??;
    match all.next().transpose()? {
        Some((line, _)) => Err(Cause::Syntax { line, column: 1 }.into()),
        None => Ok(first),
    }
}

/// Each JSON document in `text`, with the line it starts on. Comments, trailing commas, curly
/// quotes and non-breaking spaces are accepted, as editors and chats leave them.
///
/// An error is the last item: broken JSON, a repeated field, or a document past a size limit.
pub fn documents(text: &str) -> impl Iterator<Item = Result<(usize, Value), Fault>> {
    documents_of_at_most(text, limits::MAX_VALUES)
}

/// As [`documents`], with another limit on the names and values in each.
pub fn documents_of_at_most(
    text: &str,
    most_values: usize,
) -> impl Iterator<Item = Result<(usize, Value), Fault>> {
    let text = typography::straighten(text);
    let mut strict = text.as_bytes().to_vec();
    if json_strip_comments::strip_slice(&mut strict).is_err() {
        // It gave up at a slash that opens no comment, the last byte that it blanked. With the
        // slash back, the parser names the place.
        let slash = strict
            .iter()
            .zip(text.bytes())
            .rposition(|(now, was)| *now != was);
        strict[slash.unwrap_or_default()] = b'/';
    }
    Documents {
        text,
        strict,
        offset: 0,
        line: 1,
        most_values,
    }
}

struct Documents<'a> {
    text: Cow<'a, str>,
    /// The same bytes, with comments and trailing commas blanked.
    strict: Vec<u8>,
    /// Where the next document is looked for, and the line there.
    offset: usize,
    line: usize,
    most_values: usize,
}

impl Iterator for Documents<'_> {
    type Item = Result<(usize, Value), Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let rest = &self.strict[self.offset..];
        self.skip_bytes(rest.iter().position(|byte| !byte.is_ascii_whitespace())?);
        let line = self.line;
        let read = self.read();
        if read.is_err() {
            self.offset = self.strict.len();
        }
        Some(read.map(|value| (line, value)))
    }
}

impl Documents<'_> {
    fn read(&mut self) -> Result<Value, Fault> {
        let mut parser = Deserializer::from_slice(&self.strict[self.offset..]);
        let value =
            limits::parse(&mut parser, self.most_values)?.map_err(|error| self.locate(&error))?;
        let length = parser.into_iter::<IgnoredAny>().byte_offset();
        check_size(length, MAX_BYTES)?;
        self.skip_bytes(length);
        Ok(value)
    }

    fn skip_bytes(&mut self, bytes: usize) {
        self.line = self.line_at(self.offset + bytes);
        self.offset += bytes;
    }

    fn line_at(&self, offset: usize) -> usize {
        let passed = &self.text.as_bytes()[self.offset..offset];
        self.line + passed.iter().filter(|&&byte| byte == b'\n').count()
    }

    /// Turns the parser's position, in bytes within one document, into the text's, in characters.
    fn locate(&self, error: &serde_json::Error) -> Cause {
        let rest = &self.strict[self.offset..];
        let lines_before = rest
            .split_inclusive(|&byte| byte == b'\n')
            .take(error.line().saturating_sub(1));
        let read = lines_before.map(<[u8]>::len).sum::<usize>() + error.column();
        let culprit = self
            .text
            .floor_char_boundary(self.offset + read.saturating_sub(1));

        if self.line_at(culprit) > self.line && is_an_unclosed_json_line(rest) {
            Cause::CutShort { line: self.line }
        } else if error.is_eof() {
            Cause::CutShort {
                line: self.line_at(self.offset + rest.trim_ascii_end().len()),
            }
        } else if self.text[culprit..].starts_with('\n') {
            Cause::CutShort {
                line: self.line_at(culprit),
            }
        } else {
            let before = self.text[..culprit].rsplit('\n').next().unwrap_or_default();
            Cause::Syntax {
                line: self.line_at(culprit),
                column: before.chars().count() + 1,
            }
        }
    }
}

/// Whether a document that went wrong after its first line was meant to end there, as in JSON
/// Lines: each line starts an object with fields, and none after the first leads on with a comma.
fn is_an_unclosed_json_line(rest: &[u8]) -> bool {
    let lines = rest
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end);
    let mut lines = lines.filter(|line| !line.is_empty());
    let has_fields = |line: &[u8]| line.starts_with(b"{") && line.contains(&b':');
    lines.next().is_some_and(has_fields)
        && lines.all(|line| has_fields(line) && !line.ends_with(b","))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn cause(text: &str) -> Cause {
        document(text).unwrap_err().cause
    }

    #[test]
    fn what_editors_and_chats_leave_is_accepted() {
        let typed = "// mine\n{“a”:\u{A0}[1, 2, /* two */ ], \"b\": \"x//y,] “z” \\\"\",}";
        assert_eq!(
            document(typed).unwrap(),
            json!({"a": [1, 2], "b": "x//y,] “z” \""})
        );
    }

    #[test]
    fn documents_know_their_lines() {
        let read: Vec<_> = documents("{}\n\n{\n}\n[1]")
            .map(|read| read.unwrap().0)
            .collect();
        assert_eq!(read, [1, 3, 5]);
    }

    #[test]
    fn an_unclosed_line_of_several_is_reported_at_its_own_line() {
        let good = r#"{"a": {"b": [1]}}"#;
        for end in 5..good.len() {
            for after in [
                "",
                "\n",
                &format!("\n{good}"),
                &format!("\n\n{good}\n{good}\n"),
            ] {
                let text = format!("{good}\n{}{after}", &good[..end]);
                let fault = documents(&text).last().unwrap().unwrap_err();
                assert_eq!(fault.cause, Cause::CutShort { line: 2 }, "{text}");
            }
        }
    }

    #[test]
    fn a_slip_in_a_document_of_several_lines_is_reported_where_it_is() {
        let no_comma = "{\"combo\": [\n{\"item\": 1}\n{\"item\": 2}\n]}";
        assert_eq!(cause(no_comma), Cause::Syntax { line: 3, column: 1 });
        let commented = "/* from\n https://a.example */ {“a”: 1}";
        assert_eq!(document(commented).unwrap(), json!({"a": 1}));
    }

    #[test]
    fn comments_and_stray_slashes_keep_positions() {
        assert_eq!(
            cause("/* é\n\n*/ {“a”: 1 2}"),
            Cause::Syntax {
                line: 3,
                column: 12
            }
        );
        assert_eq!(
            cause("[1, // one\n 4 / 2]"),
            Cause::Syntax { line: 2, column: 4 }
        );
    }

    #[test]
    fn faults_name_their_position() {
        assert_eq!(
            cause("\n{\"é\": 1 2}"),
            Cause::Syntax { line: 2, column: 9 }
        );
        assert_eq!(cause("{\n\"a\": [1,"), Cause::CutShort { line: 2 });
        assert_eq!(
            cause("{\"a\": 1, \"b\": {}, \"a\": 2}"),
            Cause::Repeated { name: "a".into() }
        );
        assert_eq!(cause(&"[".repeat(100_000)), Cause::TooDeep { limit: 32 });
        assert_eq!(
            cause(&format!("[{}]", "0,".repeat(300_000))),
            Cause::TooMany { limit: 200_000 }
        );
    }
}
