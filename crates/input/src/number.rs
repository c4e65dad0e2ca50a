/// How to read the one ambiguous spelling, a comma before exactly three digits, as in `1,200`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comma {
    /// As 1.2.
    Decimal,
    /// As 1200.
    Thousands,
}

/// A finite number as people type it: `1 200`, `12,5`, `−3`, `1.5e3`, in ASCII or full-width digits.
pub fn parse_number(text: &str, comma: Comma) -> Option<f64> {
    let plain = |c: char| match c {
        '−' | '–' => '-',
        '\'' | '’' => ' ',
        '＋'..='９' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    let text: String = text.trim().chars().map(plain).collect();
    let before = |marks: &[char]| text.split(marks).next().unwrap_or_default();
    // In `1.200,5` the point groups thousands, which it does nowhere else.
    if text
        .split_once('.')
        .is_some_and(|(_, fraction)| fraction.contains(','))
    {
        return None;
    }
    let may_group_by_comma = comma == Comma::Thousands || text.matches([',', '.']).count() > 1;
    let plain = if text.contains(' ') && is_grouped_by(' ', before(&[',', '.'])) {
        text.replace(' ', "").replace(',', ".")
    } else if may_group_by_comma && is_grouped_by(',', before(&['.'])) {
        text.replace(',', "")
    } else {
        text.replace(',', ".")
    };
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether `mark` cuts a whole number into thousands.
fn is_grouped_by(mark: char, whole: &str) -> bool {
    let mut groups = whole.trim_start_matches(['-', '+']).split(mark);
    let first = groups.next().unwrap_or_default();
    let is_three_digits =
        |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len()) && !first.starts_with('0') && groups.all(is_three_digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_a_number() {
        let spellings = [
            ("1 200", 1200.0),
            ("1\u{202F}200,5", 1200.5),
            (" 12,5 ", 12.5),
            ("0,006", 0.006),
            ("1,200.5", 1200.5),
            ("1,000,000", 1e6),
            ("−3", -3.0),
            ("８６．５", 86.5),
            ("8.6E+01", 86.0),
            ("1,5e3", 1500.0),
        ];
        for (text, number) in spellings {
            assert_eq!(parse_number(text, Comma::Decimal), Some(number), "{text}");
            assert_eq!(parse_number(text, Comma::Thousands), Some(number), "{text}");
        }
        assert_eq!(parse_number("1,200", Comma::Decimal), Some(1.2));
        assert_eq!(parse_number("1,200", Comma::Thousands), Some(1200.0));
    }

    #[test]
    fn what_is_not_one_number_is_refused() {
        for text in ["", "NaN", "inf", "1 2", "about 5", "1.200,5", "1e999"] {
            assert_eq!(parse_number(text, Comma::Thousands), None, "{text}");
        }
    }
}
