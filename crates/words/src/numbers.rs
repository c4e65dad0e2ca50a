use std::sync::OnceLock;

use leekodds_core::Chance;
use leekodds_game::internal::Reading;
use leekodds_input::{Comma, parse_number};

use crate::{Arg, LANGUAGES, Words};

/// The most decimals that a percentage takes to stay clear of 0% and 100%.
const MOST_DECIMALS: usize = 4;

/// Each language's marks for thousands and decimals. A chart's redraw needs them a hundred times.
static MARKS: [OnceLock<[String; 2]>; LANGUAGES.len()] =
    [const { OnceLock::new() }; LANGUAGES.len()];

impl Words {
    fn marks(self) -> &'static [String; 2] {
        MARKS[self.0].get_or_init(|| ["thousands_mark", "decimal_mark"].map(|id| self.say(id, &[])))
    }

    fn localise(self, plain: &str) -> String {
        let [thousands, decimal] = self.marks();
        let (whole, fraction) = plain
            .trim_start_matches('-')
            .split_once('.')
            .unwrap_or((plain.trim_start_matches('-'), ""));
        let is_negative =
            plain.starts_with('-') && plain.contains(|c: char| ('1'..='9').contains(&c));
        let mut text = if is_negative {
            "−".to_owned()
        } else {
            String::new()
        };
        for (index, digit) in whole.chars().enumerate() {
            if index > 0 && (whole.len() - index) % 3 == 0 {
                text += thousands;
            }
            text.push(digit);
        }
        if fraction.is_empty() {
            text
        } else {
            text + decimal + fraction
        }
    }

    /// A number with a fixed count of decimals.
    pub fn number(self, value: f64, decimals: usize) -> String {
        self.localise(&format!("{value:.decimals$}"))
    }

    /// A whole number.
    pub fn whole(self, value: i64) -> String {
        self.localise(&value.to_string())
    }

    /// A number with the decimals that it needs, up to twelve.
    pub fn exact(self, value: f64) -> String {
        if value.abs() >= 1e15 || value != 0.0 && value.abs() < 1e-9 {
            return format!("{value:.3e}").replace('.', &self.say("decimal_mark", &[]));
        }
        let decimals = 12_usize
            .saturating_sub(value.abs().log10().max(0.0) as usize)
            .max(1);
        self.localise(
            format!("{value:.decimals$}")
                .trim_end_matches('0')
                .trim_end_matches('.'),
        )
    }

    /// A number as a reader of this language types it.
    pub fn parse(self, text: &str) -> Option<f64> {
        parse_number(
            text,
            if self.say("decimal_mark", &[]) == "," {
                Comma::Decimal
            } else {
                Comma::Thousands
            },
        )
    }

    /// A percentage that reads 100% only if certain, and 0% only if impossible.
    pub fn percent(self, chance: Chance) -> String {
        let nearest_end = 100.0 * chance.value().min((!chance).value());
        let least = |decimals: usize| 0.1_f64.powi(decimals as i32);
        let number =
            match (1..=MOST_DECIMALS).find(|&decimals| nearest_end >= 0.95 * least(decimals)) {
                _ if chance.is_certain() || !chance.is_possible() => {
                    self.number(100.0 * chance.value(), 0)
                }
                // Exact halves such as 43.75% are common, and must not round by their float error.
                Some(decimals) => self.number(100.0 * chance.value() + 1e-10, decimals),
                None if chance.value() < 0.5 => {
                    format!("<{}", self.number(least(MOST_DECIMALS), MOST_DECIMALS))
                }
                None => format!(
                    ">{}",
                    self.number(100.0 - least(MOST_DECIMALS), MOST_DECIMALS)
                ),
            };
        self.say("percent", &[("number", number.into())])
    }

    /// The same for a kill, with the decimals that keep it from reaching a threshold that it misses.
    #[doc(hidden)]
    pub fn odds(self, chance: Chance) -> String {
        let percent = 100.0 * chance.value() + 1e-10;
        let shortfalls = [5.0, 50.0, 95.0].map(|threshold| threshold - percent);
        let Some(short) = shortfalls
            .iter()
            .find(|&&short| 0.0 < short && short <= 0.05)
        else {
            return self.percent(chance);
        };
        let decimals = (-short.log10() - 1e-3).ceil().clamp(2.0, 10.0) as usize;
        self.say(
            "percent",
            &[("number", self.number(percent, decimals).into())],
        )
    }

    /// The odds of a kill, or an estimate of them with its margin in points.
    #[doc(hidden)]
    pub fn reading(self, reading: Reading) -> String {
        if !reading.is_estimate() {
            return self.odds(reading.chance);
        }
        // In tenths of a point, rounded so that the words never claim more than the interval.
        let value = 1_000.0 * reading.value();
        let margin = 1_000.0 * reading.margin;
        let points = |tenths: f64| Arg::from(self.number(tenths / 10.0, 1));
        if value < margin.max(0.5) {
            self.say(
                "estimate_under",
                &[("number", points((value + margin).ceil()))],
            )
        } else if 1_000.0 - value < margin.max(0.5) {
            self.say(
                "estimate_over",
                &[("number", points((value - margin).floor()))],
            )
        } else {
            let gaps = [("number", points(value)), ("margin", points(margin.ceil()))];
            self.say("estimate_about", &gaps)
        }
    }

    /// A margin in points, rounded up.
    #[doc(hidden)]
    pub fn margin(self, margin: f64) -> String {
        self.number((1_000.0 * margin).ceil() / 10.0, 1)
    }

    /// An estimate as a bare percentage, with a decimal only if its margin is under a point.
    #[doc(hidden)]
    pub fn rough(self, reading: Reading) -> String {
        let percent = 100.0 * reading.value();
        let has_decimal = reading.margin < 0.01 && (0.05..99.95).contains(&percent);
        let number = self.number(percent, has_decimal.into());
        self.say("percent", &[("number", number.into())])
    }

    /// An estimated amount with its margin, both as whole numbers.
    #[doc(hidden)]
    pub fn rough_number(self, value: f64, margin: f64) -> String {
        let gaps = [
            ("number", self.number(value, 0).into()),
            ("margin", self.number(margin.ceil().max(1.0), 0).into()),
        ];
        self.say("estimated_number", &gaps)
    }

    /// A share as a percentage with the decimals that it needs, as for a setting or an axis.
    pub fn share(self, share: f64) -> String {
        self.say("percent", &[("number", self.exact(100.0 * share).into())])
    }

    /// Two whole numbers as a range, or one if they are equal.
    pub fn range(self, min: i64, max: i64) -> String {
        match min {
            _ if min == max => self.whole(min),
            ..0 => self.say(
                "range_in_words",
                &[("min", min.into()), ("max", max.into())],
            ),
            _ => format!("{}–{}", self.whole(min), self.whole(max)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_never_rounds_to_an_end() {
        let shown = [0.0, 1e-30, 0.0002, 0.9497, 0.9997, 1.0]
            .map(|p| Words::ENGLISH.percent(Chance::new(p)));
        assert_eq!(
            shown,
            ["0%", "<0.0001%", "0.02%", "95.0%", "99.97%", "100%"]
        );
        assert_eq!(
            Words::new("fr").percent(Chance::from_odds(1.0, 1e-30)),
            ">99,9999\u{202F}%"
        );
    }

    #[test]
    fn odds_never_round_up_to_a_threshold() {
        let shown = [0.9494, 0.949_72, 0.949_999, 0.95, 0.5, 0.4999]
            .map(|p| Words::ENGLISH.odds(Chance::new(p)));
        let expected = ["94.9%", "94.97%", "94.9999%", "95.0%", "50.0%", "49.99%"];
        assert_eq!(shown, expected);
    }

    #[test]
    fn an_estimate_has_its_margin_and_never_reaches_an_end() {
        let shown =
            [(0.7132, 0.0019), (0.0, 0.0004), (1.0, 0.0004), (1.0, 0.0)].map(|(p, margin)| {
                let chance = Chance::new(p);
                Words::ENGLISH.reading(Reading { chance, margin })
            });
        let expected = [
            "about 71.3% ± 0.2",
            "likely under 0.1%",
            "likely over 99.9%",
            "100%",
        ];
        assert_eq!(shown, expected);
    }

    #[test]
    fn numbers_read_back_in_each_language() {
        for words in Words::all() {
            for value in [0.0, -3.0, 0.006, 1.234, 1_234.0, -1_000_000.5] {
                assert_eq!(words.parse(&words.exact(value)), Some(value));
            }
        }
        assert_eq!(Words::ENGLISH.number(-0.01, 1), "0.0");
    }
}
