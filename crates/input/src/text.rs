//! From a file's bytes to tidy text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::{Cause, Fault};

/// The largest document that any reader takes.
pub const MAX_BYTES: usize = 8 << 20;
/// The largest file of several documents.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// The most characters in a name.
pub const MAX_NAME: usize = 60;

/// The bytes that the detector gets past the first that is not ASCII. It reads only 5 MB a second.
const SAMPLE: usize = 1 << 16;
/// How workbooks, archives and images start. They get an error of their own.
const NOT_TEXT: [&[u8]; 3] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"\x89PNG"];

/// Checks a length against one of the two limits.
///
/// # Errors
/// If it is greater.
pub fn check_size(bytes: usize, limit: usize) -> Result<(), Fault> {
    if bytes > limit {
        Err(Cause::TooBig {
            megabytes: limit >> 20,
        }
        .into())
    } else {
        Ok(())
    }
}

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` line ends, and with the lines
/// of a Markdown fence left blank.
///
/// # Errors
/// If the file is longer than [`MAX_FILE_BYTES`], is not text, or holds only white space.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    check_size(bytes.len(), MAX_FILE_BYTES)?;
    if NOT_TEXT.iter().any(|start| bytes.starts_with(start)) {
        return Err(Cause::NotText.into());
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    detector.feed(sample, sample.len() == bytes.len());
    // The game is French. Without that hint, "Châtiment" alone passes for Latvian.
    let (text, ..) = detector
        .guess(Some(b"fr"), Utf8Detection::Allow)
        .decode(bytes);
    tidy(&text)
}

/// What [`decode`] makes of text that is decoded already.
///
/// # Errors
/// If it holds only white space.
pub fn tidy(text: &str) -> Result<String, Fault> {
    // No format here has a use for NUL, which pads some files and UTF-16 that lacks its mark.
    let text = text
        .replace('\0', "")
        .trim_start_matches('\u{FEFF}')
        .trim_end_matches('\u{1A}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let unfenced = |line| {
        if str::trim_start(line).starts_with("```") {
            "\n"
        } else {
            line
        }
    };
    let text: String = text.split_inclusive('\n').map(unfenced).collect();
    if text.trim().is_empty() {
        Err(Cause::Empty.into())
    } else {
        Ok(text)
    }
}

/// One line of printable text, short enough to be a name.
pub fn one_line(name: &str) -> String {
    let printable = name
        .trim()
        .chars()
        .map(|c| if c.is_control() { ' ' } else { c });
    printable
        .take(MAX_NAME)
        .collect::<String>()
        .trim()
        .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "Épée\nCœur";
        let marked = format!("\u{FEFF}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [marked.as_bytes(), &little, &big, b"\xC9p\xE9e\r\nC\x9Cur"] {
            assert_eq!(decode(bytes).unwrap(), text);
        }
    }

    #[test]
    fn one_accent_is_enough_to_tell_the_encoding() {
        for name in ["Châtiment", "Maïs", "Fusil à pompe", "Épée"] {
            let text = format!("{{\"combo\": [\"{name}\"]}}");
            let (windows, ..) = encoding_rs::WINDOWS_1252.encode(&text);
            let unmarked_little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let unmarked_big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &windows, &unmarked_little, &unmarked_big] {
                assert_eq!(decode(bytes).unwrap(), text);
            }
        }
    }

    #[test]
    fn a_fence_goes_and_line_numbers_stay() {
        assert_eq!(decode(b"```json\r{}\r```").unwrap(), "\n{}\n\n");
    }

    #[test]
    fn what_is_not_a_text_is_refused() {
        assert_eq!(decode(b" \n").unwrap_err().cause, Cause::Empty);
        assert_eq!(decode(b"PK\x03\x04").unwrap_err().cause, Cause::NotText);
        let huge = vec![b'1'; MAX_FILE_BYTES + 1];
        assert_eq!(
            decode(&huge).unwrap_err().cause,
            Cause::TooBig { megabytes: 64 }
        );
    }
}
