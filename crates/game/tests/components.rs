//! Components whose level is estimated or unknown.

use leekodds_game::internal::Archetype;
use leekodds_game::{GameData, Scenario};
use leekodds_input::{Cause, Fault};
use serde_json::{Value, json};

fn read(components: &Value) -> Result<Scenario, Fault> {
    Scenario::read(&json!({"target": {"life": 1}, "custom_components": components}))
}

#[test]
fn the_catalogue_marks_its_estimates() {
    let data = GameData::built_in();
    let estimated: Vec<_> = data
        .components()
        .filter_map(|part| Some((part.key.as_str(), part.level_estimated_from?, part.level)))
        .collect();
    let expected = [
        ("walnut", 72, 82),
        ("cocoa", 173, 189),
        ("amethyst_ring", 189, 202),
        ("gyroscope", 255, 263),
        ("levitator", 283, 293),
    ];
    assert_eq!(estimated, expected);
    assert!(data.components().all(|part| !part.level_unknown));
    assert!(data.components().all(|part| part.names.all().count() == 2));
}

#[test]
fn a_stated_level_replaces_an_estimate() {
    for level in [75, 82] {
        let scenario = read(&json!({"walnut": {"level": level}})).unwrap();
        let walnut = scenario.data.component("walnut").unwrap();
        assert_eq!((walnut.level, walnut.level_estimated_from), (level, None));
        assert_eq!(Scenario::read(&scenario.to_json()), Ok(scenario));
    }
}

#[test]
fn doubts_are_kept_in_format_2() {
    for components in [
        json!({"walnut": {"level": 80, "level_estimated_from": 72}}),
        json!({"turbine": {"level_unknown": true}}),
    ] {
        let written = read(&components).unwrap().to_json();
        assert_eq!(written["custom_components"], components);
        assert_eq!(written["version"], 2);
    }
}

#[test]
fn an_estimate_cannot_start_above_its_level() {
    let fault = read(&json!({"apple": {"level_estimated_from": 6}})).unwrap_err();
    let other = "level".into();
    assert_eq!(
        fault,
        Cause::Exceeds { other }.at("custom_components.apple.level_estimated_from")
    );
}

#[test]
fn a_typical_leek_wears_nothing_of_unknown_level() {
    let wears_it = |level_unknown: bool| {
        let part = json!({"turbine": {"level_unknown": level_unknown, "stats": {"ram": 50}}});
        let specimen = Archetype::Strength.specimen(200, &read(&part).unwrap().data);
        specimen.components.contains(&"turbine".to_owned())
    };
    assert_eq!([wears_it(false), wears_it(true)], [true, false]);
}

/// A release without these entries wrote all that it had read of them, with no level for a component.
#[test]
fn what_an_older_release_loaded_still_opens_now_that_it_is_built_in() {
    let scenario = Scenario::read(&json!({
        "caster": {"items": ["superinfection"]}, "target": {"life": 1}, "version": 1,
        "custom_items": {"superinfection": {
            "id": 443, "level": 232, "cost": 7, "min_range": 1, "max_range": 2, "cooldown": 5,
            "effects": [{"kind": "unknown"}],
        }},
        "custom_components": {
            "walnut": {"id": 591, "number": 54, "stats": {"life": 80, "wisdom": 30, "ram": 1}},
        },
    }));
    let expected = json!({"custom_items": {"superinfection": {"effects": [{"kind": "unknown"}]}}});
    assert_eq!(scenario.unwrap().data.changes_to_json(), expected);
}
