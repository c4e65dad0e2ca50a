//! What a scenario keeps of an item, and which version of the format it then needs.

use leekodds_game::internal::PassiveKind;
use leekodds_game::{GameData, Scenario, Targets};
use leekodds_input::Cause;
use serde_json::{Value, json};

fn with_item(item: Value) -> Value {
    json!({"caster": {"life": 9}, "target": {"life": 1}, "combo": [], "custom_items": {"x": item}})
}

#[test]
fn the_catalogue_has_what_the_games_files_say_beyond_one_turn() {
    let item = |key| GameData::built_in().item(key).unwrap();
    let teleportation = item("teleportation");
    assert_eq!(
        (teleportation.template, teleportation.initial_cooldown),
        (Some(37), 1)
    );
    assert!(!teleportation.line_of_sight && item("puny_bulb").team_cooldown);
    assert_eq!(item("laser").launch_type, 1);
    assert_eq!(
        ["adrenaline", "protein"].map(|key| item(key).lines[0].mask()),
        [14, 30]
    );
    let passive = item("unstable_destroyer").passives[0];
    assert_eq!(
        (passive.kind, passive.min, passive.max),
        (PassiveKind::CriticalToHeal, 50.0, 150.0)
    );
}

#[test]
fn a_scenario_carries_the_first_version_that_can_hold_it() {
    let older = with_item(json!({"cost": 2, "effects": [{"kind": "strength", "min": 5}]}));
    assert_eq!(Scenario::read(&older).unwrap().to_json(), older);
    for item in [
        json!({"effects": [{"kind": "power", "min": 5}]}),
        json!({"effects": [{"kind": "heal", "min": 5, "targets": "caster", "mask": 14}]}),
        json!({"template": 7, "launch_type": 1, "line_of_sight": false, "effects": []}),
        json!({"initial_cooldown": 2, "team_cooldown": true, "effects": []}),
        json!({"effects": [], "passives": [{"kind": "damage_to_strength", "min": 5, "turns": -1}]}),
    ] {
        let mut newer = with_item(item);
        let written = Scenario::read(&newer).unwrap().to_json();
        newer["version"] = 2.into();
        assert_eq!(written, newer);
    }
}

#[test]
fn a_mask_and_the_targets_never_disagree() {
    let line = json!({"kind": "heal", "min": 5, "targets": "enemy", "mask": 14});
    let fault = Scenario::read(&with_item(json!({"effects": [line]}))).unwrap_err();
    assert_eq!(
        fault,
        Cause::Conflict {
            other: "targets".into()
        }
        .at("custom_items.x.effects[0].mask")
    );
    assert_eq!(
        fault.to_string(),
        r#"custom_items.x.effects[0].mask: this conflicts with "targets""#
    );

    let mut line = GameData::built_in().item("adrenaline").unwrap().lines[0];
    line.targets = Targets::Both;
    assert_eq!(line.mask(), 31);
}
