//! Any page's state to and from a short, versioned URL fragment.
//!
//! A fragment is `page-version-payload`. The payload is a JSON value followed by a checksum, in
//! letters and digits alone, so that no forum or chat takes part of it for markup or punctuation.
//!
//! ```
//! use leekodds_link::Link;
//!
//! let link = Link { page: "odds".into(), state: serde_json::json!({"combo": ["rifle"]}) };
//! let posted = format!("look: <https://example.org/#{}>.", link.fragment());
//! assert_eq!(Link::parse(&posted), Ok(link));
//! ```

mod digits;
mod payload;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::Serialize;
use serde_json::Value;

const VERSION: u32 = 1;
/// Browsers stop keeping addresses at about twice this length.
const MAX_CHARACTERS: usize = 1_000_000;

/// A page and what it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The page's name, in lower-case letters.
    pub page: String,
    /// Everything needed to show the same thing again.
    pub state: Value,
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[error("{self:?}")]
#[non_exhaustive]
pub enum LinkError {
    /// There is no `page-version-` to start from.
    NotALink,
    /// A later release made it.
    NewerLink {
        /// The version it carries.
        version: u32,
    },
    /// Its end is missing.
    LinkCutShort,
    /// Some of its characters have changed.
    LinkAltered,
    /// It is longer than any link this format makes.
    LinkTooLong,
}

impl Link {
    /// What follows the `#` of the address.
    pub fn fragment(&self) -> String {
        let body = payload::write(&self.state);
        format!(
            "{}-{VERSION}-{body}{}",
            self.page,
            checksum(&self.page, &body)
        )
    }

    /// Reads an address or a bare fragment. Text around it and line breaks within it are ignored.
    ///
    /// # Errors
    /// If it is not a link, is damaged, or comes from a later release.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_CHARACTERS {
            return Err(LinkError::LinkTooLong);
        }
        let text = text
            .replace("%23", "#")
            .replace("%20", "")
            .replace("%0A", "");
        let fragment = text
            .split_once('#')
            .map_or(&*text, |(_, fragment)| fragment);
        // Forums break long words with spaces, soft hyphens and zero-width spaces.
        let visible = |c: &char| !c.is_whitespace() && !matches!(c, '\u{AD}' | '\u{200B}');
        let fragment: String = fragment.chars().filter(visible).collect();

        let (page, rest) = fragment.split_once('-').ok_or(LinkError::NotALink)?;
        let (version, rest) = rest.split_once('-').unwrap_or((rest, ""));
        let named = !page.is_empty() && page.bytes().all(|byte| byte.is_ascii_lowercase());
        match version.parse() {
            Ok(VERSION) if named => {}
            Ok(version) if named && version > VERSION => {
                return Err(LinkError::NewerLink { version });
            }
            _ => return Err(LinkError::NotALink),
        }

        let rest = rest
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next()
            .unwrap_or_default();
        let (state, length) = payload::read(rest)?;
        let (body, tail) = rest.split_at(length);
        match checksum(page, body) {
            sum if tail.starts_with(&sum) => Ok(Self {
                page: page.to_owned(),
                state,
            }),
            sum if sum.starts_with(tail) => Err(LinkError::LinkCutShort),
            _ => Err(LinkError::LinkAltered),
        }
    }
}

fn checksum(page: &str, body: &str) -> String {
    // Links are short, and a table would add 16 kB to the page.
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    digits::fixed_width(CRC.checksum([page, body].concat().as_bytes()), 4)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn sample() -> Link {
        let state = json!({
            "caster": {"strength": 400, "power": -12, "name": "Poireau <b>é</b> 🥬"},
            "combo": ["rifle", {"item": "rifle", "offset": 1}],
            "odd": [null, true, false, 0.006, 1.0 / 3.0, -1e300, i64::MIN, "", [], {}],
        });
        Link {
            page: "odds".into(),
            state,
        }
    }

    #[test]
    fn a_link_survives_forums_and_chats() {
        let fragment = sample().fragment();
        assert!(
            fragment["odds-1-".len()..]
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric())
        );
        let (start, end) = fragment.split_at(20);
        for posted in [
            fragment.clone(),
            format!("[url=https://a.example/b/#{fragment}]my combo[/url]"),
            format!("(see https://a.example/#{fragment}), then tell me"),
            format!("https://a.example/%23{start}\n{end} thanks"),
            format!("https://a.example/#{fragment}?utm_source=chat"),
        ] {
            assert_eq!(Link::parse(&posted), Ok(sample()), "{posted}");
        }
    }

    #[test]
    fn every_cut_is_noticed() {
        let fragment = sample().fragment();
        for length in "odds-1".len()..fragment.len() {
            assert_eq!(
                Link::parse(&fragment[..length]),
                Err(LinkError::LinkCutShort),
                "{length}"
            );
        }
    }

    #[test]
    fn every_changed_character_is_noticed() {
        let fragment = sample().fragment();
        for (at, old) in fragment.char_indices() {
            let new = if old == 'x' { "Y" } else { "x" };
            assert!(Link::parse(&[&fragment[..at], new, &fragment[at + 1..]].concat()).is_err());
        }
    }

    #[test]
    fn other_addresses_and_later_versions_are_named() {
        assert_eq!(Link::parse("https://a.example/"), Err(LinkError::NotALink));
        assert_eq!(
            Link::parse("#odds-7-abc"),
            Err(LinkError::NewerLink { version: 7 })
        );
    }
}
