use crate::{Cause, Fault};

/// The largest document that any reader takes.
pub const MAX_BYTES: usize = 8 << 20;
/// The largest file of several documents.
pub const MAX_FILE_BYTES: usize = 64 << 20;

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
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] | [0x89, b'P', b'N', b'G', ..] => {
            return Err(Cause::NotText.into());
        }
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().copied().map(windows_1252).collect(),
        },
    };
    let text = text
        .trim_start_matches('\u{FEFF}')
        .trim_end_matches(['\0', '\u{1A}']);
    let text = if text.contains('\r') {
        &text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    };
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

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// Latin-1 but for 32 signs. A decoding library would add every other encoding to the page's weight.
fn windows_1252(byte: u8) -> char {
    const SIGNS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";
    let sign = byte
        .checked_sub(0x80)
        .and_then(|index| SIGNS.chars().nth(index.into()));
    sign.unwrap_or(char::from(byte))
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
