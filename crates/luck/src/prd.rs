//! The constant of the pseudo-random distribution, whose n-th draw since a hit has chance `c × n`.

use std::f64::consts::FRAC_PI_2;
use std::fmt::Write;

/// The long-run rate of hits for a constant from 0 to 1.
pub fn rate(constant: f64) -> f64 {
    if constant <= 0.0 {
        0.0
    } else {
        1.0 / mean_wait(constant)
    }
}

fn mean_wait(c: f64) -> f64 {
    if c < 1e-6 {
        // The sum is Ramanujan's Q(1 / c), whose expansion is exact to a float from here down.
        let root = FRAC_PI_2.sqrt() / c.sqrt();
        return root * (1.0 + c / 12.0 + c * c / 288.0) - 1.0 / 3.0 - 4.0 * c / 135.0;
    }
    let mut sum = 0.0;
    let mut still_waiting = 1.0;
    let mut draw = 0.0;
    while still_waiting > 1e-19 {
        sum += still_waiting;
        draw += 1.0;
        still_waiting *= 1.0 - c * draw;
    }
    sum
}

/// The constant whose long-run rate is `chance`, from 0 to 1, to float precision.
pub fn constant(chance: f64) -> f64 {
    if chance >= 2.0 / 3.0 {
        return 2.0 - 1.0 / chance.min(1.0);
    }
    // The constant over the chance squared falls from π/2 to 9/8 as the chance grows.
    let mut low = chance * chance;
    let mut high = 2.0 * chance * chance;
    for _ in 0..54 {
        let middle = low.midpoint(high);
        if rate(middle) < chance {
            low = middle;
        } else {
            high = middle;
        }
    }
    high
}

/// The constant of each whole percentage, from 0 to 100.
#[derive(Clone, Debug, PartialEq)]
pub struct Table([f64; 101]);

impl Table {
    /// Solves for every constant.
    pub fn solve() -> Self {
        Self(std::array::from_fn(|percent| {
            constant(percent as f64 / 100.0)
        }))
    }

    /// Each percentage with its constant.
    pub fn rows(&self) -> impl Iterator<Item = (u32, f64)> {
        (0..).zip(self.0)
    }

    /// Columns `percent` and `c`.
    pub fn to_csv(&self) -> String {
        self.rows()
            .fold("percent,c\n".to_owned(), |csv, (percent, c)| {
                csv + &format!("{percent},{c}\n")
            })
    }

    /// A list of `{"percent", "c"}`.
    pub fn to_json(&self) -> String {
        let rows = self
            .rows()
            .map(|(percent, c)| serde_json::json!({"percent": percent, "c": c}));
        format!("{:#}\n", rows.collect::<serde_json::Value>())
    }

    /// The layout of the Unity tool that the rule's article describes, where `c` is a percentage
    /// too. That tool rounds it to a whole one, so that 1% to 5% never hit; this keeps every digit.
    pub fn to_xml(&self) -> String {
        let mut xml = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n".to_owned();
        xml += "<root xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\">\n";
        for (percent, c) in self.rows() {
            let _infallible = writeln!(
                xml,
                "<item>\n  <p>{percent}</p>\n  <c>{}</c>\n</item>",
                c * 100.0
            );
        }
        xml + "</root>\n"
    }
}
