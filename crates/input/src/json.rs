use serde_json::Value;

use crate::fault::excerpt;
use crate::{Cause, Fault, MAX_BYTES, check_size};

const MAX_DEPTH: usize = 32;
/// Each value takes a hundred bytes or more once parsed, however short its text.
const MAX_VALUES: usize = 200_000;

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
    let mut scanner = Some(Scanner {
        rest: text,
        line: 1,
        column: 0,
    });
    std::iter::from_fn(move || {
        let next = scanner.as_mut()?.document().transpose()?;
        if next.is_err() {
            scanner = None;
        }
        Some(next)
    })
}

/// Cuts a text into documents and makes each strict JSON, character for character, so that the
/// parser's positions are the user's.
struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    /// Characters passed on this line.
    column: usize,
}

impl<'a> Scanner<'a> {
    #[inline(always)]
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        for byte in taken.bytes() {
            let starts_character = byte & 0xC0 != 0x80;
            (self.line, self.column) = if byte == b'\n' {
                (self.line + 1, 0)
            } else {
                (self.line, self.column + usize::from(starts_character))
            };
        }
        taken
    }

    /// The white space or comment that comes next, if any.
    #[inline(always)]
    fn blank(&mut self) -> Option<&'a str> {
        let first = self.rest.chars().next()?;
        let length = match first {
            '/' if self.rest.starts_with("//") => self.rest.find('\n').unwrap_or(self.rest.len()),
            '/' if self.rest.starts_with("/*") => self.rest[2..]
                .find("*/")
                .map_or(self.rest.len(), |end| end + 4),
            '\u{FEFF}' | '\u{200B}' => first.len_utf8(),
            _ if first.is_whitespace() => first.len_utf8(),
            _ => return None,
        };
        Some(self.take(length))
    }

    /// The rest of a string whose opening quote has been taken, without its closing quote.
    fn string(&mut self, curly: bool) -> Result<&'a str, Fault> {
        let mut escaped = false;
        let closes = |&(_, c): &(usize, char)| {
            let closes = !escaped && (c == '"' || curly && matches!(c, '“' | '”'));
            escaped = !escaped && c == '\\';
            closes
        };
        let (end, quote) = self
            .rest
            .char_indices()
            .find(closes)
            .ok_or(Cause::CutShort { line: self.line })?;
        Ok(&self.take(end + quote.len_utf8())[..end])
    }

    fn document(&mut self) -> Result<Option<(usize, Value)>, Fault> {
        while self.blank().is_some() {}
        let start = (self.line, self.column);
        let mut strict = String::with_capacity(self.rest.len().min(512));
        // The fields of the open objects, and where each open object's or list's own begin.
        let (mut fields, mut open) = (Vec::with_capacity(32), Vec::new());
        let (mut last_string, mut last_comma, mut values) = ("", None, 0);
        while let Some(c) = self.rest.chars().next() {
            check_size(strict.len(), MAX_BYTES)?;
            if let Some(blank) = self.blank() {
                if open.is_empty() {
                    break;
                }
                strict.extend(blank.chars().map(|c| if c == '\n' { c } else { ' ' }));
                continue;
            }
            self.take(c.len_utf8());
            let comma = last_comma.take();
            match c {
                '"' | '“' | '”' => {
                    last_string = self.string(c != '"')?;
                    strict.extend(["\"", last_string, "\""]);
                    continue;
                }
                '{' | '[' if open.len() == MAX_DEPTH => {
                    return Err(Cause::TooDeep { limit: MAX_DEPTH }.into());
                }
                '{' | '[' => open.push(fields.len()),
                ':' => fields.push(last_string),
                ',' => last_comma = Some(strict.len()),
                '}' | ']' => {
                    if let Some(at) = comma {
                        strict.replace_range(at..=at, " ");
                    }
                    let own = open.pop().unwrap_or(0);
                    refuse_repeats(&mut fields[own..])?;
                    fields.truncate(own);
                }
                _ => {}
            }
            strict.push(c);
            values += usize::from(matches!(c, ',' | ':' | '{' | '['));
            if values > MAX_VALUES {
                return Err(Cause::TooMany { limit: MAX_VALUES }.into());
            }
            if open.is_empty() && matches!(c, '}' | ']') {
                break;
            }
        }
        if strict.is_empty() {
            return Ok(None);
        }
        let value =
            serde_json::from_str(&strict).map_err(|error| locate(&error, &strict, start))?;
        Ok(Some((start.0, value)))
    }
}

fn refuse_repeats(fields: &mut [&str]) -> Result<(), Cause> {
    fields.sort_unstable();
    let repeat = fields.windows(2).find(|pair| pair[0] == pair[1]);
    repeat.map_or(Ok(()), |pair| {
        Err(Cause::Repeated {
            name: excerpt(pair[0]),
        })
    })
}

/// Turns the parser's position, in bytes within one document, into the text's, in characters.
fn locate(error: &serde_json::Error, strict: &str, start: (usize, usize)) -> Cause {
    let lines_before = error.line().saturating_sub(1);
    let line = start.0 + lines_before;
    if error.is_eof() {
        return Cause::CutShort { line };
    }
    let text = strict.lines().nth(lines_before).unwrap_or_default();
    let within = text
        .char_indices()
        .take_while(|&(at, _)| at < error.column())
        .count();
    Cause::Syntax {
        line,
        column: within.max(1) + if lines_before == 0 { start.1 } else { 0 },
    }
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
