//! Any page's state to and from a short, versioned URL fragment.
//!
//! A fragment is `page-version-payload`. The payload is a JSON value followed by a checksum, in
//! letters and digits alone, so that no forum or chat takes part of it for markup or punctuation.
//!
//! The version is the first that has the value's every word, and no less than the value's own
//! `version`. So an older page opens all that it can, and asks for an update on the rest.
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

/// The latest version of the format.
const VERSION: u32 = 2;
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
#[non_exhaustive]
pub enum LinkError {
    /// There is no `page-version-` to start from.
    #[error("this is not a leekodds link")]
    NotALink,
    /// A later release made it.
    #[error("this link is in format {version}, from a later release")]
    NewerLink {
        /// The version it carries.
        version: u32,
    },
    /// Its end is missing.
    #[error("this link is cut short")]
    LinkCutShort,
    /// Some of its characters have changed.
    #[error("some of this link's characters have changed")]
    LinkAltered,
    /// It is longer than any link this format makes.
    #[error("this link is longer than a million characters")]
    LinkTooLong,
    /// It is whole, but uses a word that only a later release knows.
    #[error("this link uses a word from a later release")]
    UnknownWord,
}

impl Link {
    /// What follows the `#` of the address.
    pub fn fragment(&self) -> String {
        let (body, version) = payload::write(&self.state);
        let stated = self.state["version"].as_u64().unwrap_or(1);
        let version = stated.clamp(version.into(), VERSION.into());
        format!(
            "{}-{version}-{body}{}",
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
            Ok(1..=VERSION) if named => {}
            Ok(version) if named && version > VERSION => {
                return Err(LinkError::NewerLink { version });
            }
            _ => return Err(LinkError::NotALink),
        }

        let rest = rest
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next()
            .unwrap_or_default();
        let payload = payload::read(rest)?;
        let (body, tail) = rest.split_at(payload.length);
        let sum = checksum(page, body);
        if !tail.starts_with(&sum) {
            return Err(if sum.starts_with(tail) {
                LinkError::LinkCutShort
            } else {
                LinkError::LinkAltered
            });
        }
        // Only a link that is whole can be blamed on a later release.
        if payload.has_unknown_word {
            return Err(LinkError::UnknownWord);
        }
        Ok(Self {
            page: page.to_owned(),
            state: payload.value,
        })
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
    fn a_link_has_the_first_version_that_can_hold_it() {
        for (state, start) in [
            (json!({"combo": ["rifle"], "version": 1}), "odds-1-"),
            (json!({"mask": 14}), "odds-2-"),
            (json!({"kind": "power", "version": 2}), "odds-2-"),
        ] {
            let link = Link {
                page: "odds".into(),
                state,
            };
            assert!(link.fragment().starts_with(start), "{link:?}");
            assert_eq!(Link::parse(&link.fragment()), Ok(link));
        }
    }

    #[test]
    fn a_whole_link_with_a_later_word_is_not_called_damaged() {
        let mut body = String::new();
        digits::push(&mut body, 6 * 5_000);
        let fragment = format!("odds-1-{body}{}", checksum("odds", &body));
        assert_eq!(Link::parse(&fragment), Err(LinkError::UnknownWord));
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
