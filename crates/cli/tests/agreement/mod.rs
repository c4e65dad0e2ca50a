//! Comparing an answer with the one expected.

use std::collections::BTreeMap;

use serde_json::{Value, json};

fn by_value(law: &Value) -> BTreeMap<i64, Value> {
    (law["min"].as_i64().unwrap()..)
        .zip(law["pmf"].as_array().unwrap().clone())
        .collect()
}

/// Everything in `expected` must be in `got`. The tolerance is absolute up to 1, and relative above.
pub(crate) fn assert_agrees(got: &Value, expected: &Value, tolerance: f64, path: &str) {
    match expected {
        Value::Object(law) if law.contains_key("pmf") => {
            let (got, expected, zero) = (by_value(got), by_value(expected), json!(0));
            for value in got.keys().chain(expected.keys()) {
                let [got, expected] = [&got, &expected].map(|law| law.get(value).unwrap_or(&zero));
                assert_agrees(got, expected, tolerance, &format!("{path}[{value}]"));
            }
        }
        Value::Object(fields) => fields.iter().for_each(|(name, field)| {
            assert_agrees(&got[name], field, tolerance, &format!("{path}.{name}"));
        }),
        Value::Array(entries) => {
            assert_eq!(got.as_array().map(Vec::len), Some(entries.len()), "{path}");
            entries.iter().enumerate().for_each(|(index, entry)| {
                assert_agrees(&got[index], entry, tolerance, &format!("{path}[{index}]"));
            });
        }
        Value::Number(number) => {
            let (got, expected) = (got.as_f64().unwrap_or(f64::NAN), number.as_f64().unwrap());
            assert!(
                (got - expected).abs() <= tolerance * expected.abs().max(1.0),
                "{path}: {got}, expected {expected}"
            );
        }
        other => assert_eq!(got, other, "{path}"),
    }
}
