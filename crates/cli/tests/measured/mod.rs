//! The game data that the cases were measured on, where the built-in data has since changed.

use serde_json::Value;

const OLDER_DATA: &str = include_str!("../../../../tests/cases/data-2026-08-21.json");

/// Gives a case's scenario the older numbers, except for the entries that it sets itself.
pub(crate) fn with_its_data(mut case: Value) -> Value {
    let scenario = &mut case["scenario"];
    // Luck and Paragon have no target, and no game data.
    if scenario.get("target").is_none() {
        return case;
    }
    let older: Value = serde_json::from_str(OLDER_DATA).unwrap();
    for (table, entries) in older.as_object().unwrap() {
        for (key, entry) in entries.as_object().unwrap() {
            if scenario[table].get(key).is_none() {
                scenario[table][key] = entry.clone();
            }
        }
    }
    case
}
