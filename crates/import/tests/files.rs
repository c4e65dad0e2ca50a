//! The readers, on small files in each outside format.

use leekodds_game::{Attribute, GameData, Stat};
use leekodds_import::{Caution, GameFiles, ImportedLeek, Skipped, read_leeks};
use leekodds_input::Cause;

const REPLY: &str = include_str!("../../../tests/samples/leek-get.json");
const RESTATOR: &str = include_str!("../../../tests/samples/restator.json");
const GENERATOR: &str = include_str!("../../../tests/samples/generator.json");
const WEAPONS: &str = include_str!("../../../tests/samples/weapons.json");

fn leeks(text: &str) -> Vec<ImportedLeek> {
    read_leeks(text, GameData::built_in()).unwrap()
}

#[test]
fn a_reply_gives_its_totals_and_names_what_is_unknown() {
    let ImportedLeek {
        leek,
        components,
        skipped,
        ..
    } = leeks(REPLY).remove(0);
    assert_eq!(
        (leek.life, leek.stats[Stat::Strength], leek.tp),
        (525, 200, Some(10))
    );
    assert_eq!(leek.items, ["pistol", "magnum", "protein", "spark"]);
    assert_eq!(skipped, [Skipped::UnknownChip { id: 9999 }]);
    assert_eq!(
        (
            components[0].key.as_str(),
            components[0].stats[Attribute::Life]
        ),
        ("apple", 125)
    );
}

#[test]
fn a_leek_in_the_scenarios_own_form_keeps_its_items() {
    let own = r#"{"level": 60, "life": 900, "magic": 200, "tp": 13, "items": ["Pistol", "venom"]}"#;
    let alone = leeks(own).remove(0);
    assert_eq!(alone.leek.items, ["pistol", "venom"]);
    assert_eq!(alone.totals[Attribute::Magic], 200);

    let whole = format!(r#"{{"leek": {own}, "totals": {{"mp": 5}}, "components": ["apple"]}}"#);
    let whole = leeks(&whole).remove(0);
    assert_eq!(whole.leek, alone.leek);
    assert_eq!(whole.totals[Attribute::Mp], 5);
    assert_eq!(whole.components[0].key, "apple");
}

#[test]
fn a_missing_total_is_not_replaced_by_the_base_value() {
    let fault = read_leeks(
        &REPLY.replace("\"total_strength\": 200,", ""),
        GameData::built_in(),
    )
    .unwrap_err();
    assert_eq!(fault, Cause::Missing.at("total_strength"));
}

#[test]
fn a_restator_export_adds_base_invested_and_bonus() {
    let ImportedLeek {
        leek, components, ..
    } = leeks(RESTATOR).remove(0);
    assert_eq!(
        (leek.life, leek.stats[Stat::Strength], leek.tp),
        (100 + 3 * 49 + 300, 240, Some(12))
    );
    assert_eq!(leek.items, ["laser", "venom", "helmet"]);
    assert_eq!(components[0].key, "spring");
}

#[test]
fn a_generator_scenario_gives_every_team() {
    let lives: Vec<_> = leeks(GENERATOR)
        .into_iter()
        .map(|one| (one.leek.name.unwrap(), one.leek.life))
        .collect();
    assert_eq!(lives, [("Left".into(), 500), ("Right".into(), 310)]);
}

#[test]
fn chips_beyond_the_ram_are_kept_and_named() {
    let leek = |ram: &str| {
        let fields = r#""level": 50, "life": 9, "tp": 9, "strength": 0, "chips": [1, 18, 9999]"#;
        leeks(&format!(r#"{{"entities": [[{{{fields}{ram}}}]]}}"#)).remove(0)
    };
    let short = leek(r#", "ram": 2"#);
    assert_eq!(
        short.cautions,
        [Caution::ChipsBeyondRam { chips: 3, ram: 2 }]
    );
    assert_eq!(short.leek.items.len(), 2);
    assert_eq!([leek(r#", "ram": 3"#).cautions, leek("").cautions], [[]; 2]);
}

#[test]
fn a_new_weapon_keeps_every_field_that_the_rules_can_use() {
    let file = r#"[{
        "item": 900, "template": 60, "name": "ladle", "level": 5, "cost": 4, "area": 1, "min_range": 1,
        "max_range": 3, "launch_type": 2, "los": false, "max_uses": 1,
        "effects": [{"id": 52, "value1": 20, "value2": 5, "turns": 2, "targets": 14, "modifiers": 0}],
        "passive_effects": [{"id": 35, "value1": 6, "value2": 0, "turns": -1, "modifiers": 17}]
    }]"#;
    let mut files = GameFiles::default();
    let mut data = GameData::default();
    files.add(file).unwrap();
    files.apply(&mut data).unwrap();
    let expected = serde_json::json!({
        "id": 900, "template": 60, "weapon": true, "passive": true, "level": 5, "cost": 4,
        "min_range": 1, "max_range": 3, "launch_type": 2, "line_of_sight": false, "max_uses": 1,
        "effects": [{"kind": "power", "min": 20, "max": 25, "turns": 2, "targets": "caster", "mask": 14}],
        "passives": [{"kind": "damage_to_strength", "min": 6, "turns": -1, "stacks": true, "irreducible": true}],
    });
    assert_eq!(data.changes_to_json()["custom_items"]["ladle"], expected);
}

#[test]
fn each_reader_refuses_the_files_of_the_other() {
    assert_eq!(
        read_leeks(WEAPONS, GameData::built_in()).unwrap_err().cause,
        Cause::NotALeek
    );
    assert_eq!(
        GameFiles::default().add(REPLY).unwrap_err().cause,
        Cause::NotGameData
    );
}

#[test]
fn game_files_change_only_what_differs() {
    let changes = |text: &str| {
        let (mut files, mut data) = (GameFiles::default(), GameData::default());
        files.add(text).unwrap();
        files.apply(&mut data).unwrap();
        data.changes_to_json()
    };
    let rebalanced = serde_json::json!({"effects": [{"kind": "damage", "min": 70, "max": 78}]});
    assert_eq!(changes(WEAPONS)["custom_items"]["rifle"], rebalanced);
    let as_today = WEAPONS.replace(
        "\"value1\": 70, \"value2\": 8",
        "\"value1\": 73, \"value2\": 6",
    );
    assert_eq!(changes(&as_today), serde_json::json!({}));
}
