//! Each form in which players get the game's data.

use leekodds_game::{Attribute, GameData};
use leekodds_import::GameFiles;
use leekodds_input::{Cause, Fault};
use serde_json::{Value, json};

fn load(file: &Value) -> Result<GameData, Fault> {
    let mut files = GameFiles::default();
    let mut data = GameData::default();
    files.add(&file.to_string())?;
    files.apply(&mut data)?;
    Ok(data)
}

/// A table of weapons and one of chips, each with one rebalanced item.
fn two_tables() -> Value {
    serde_json::from_str(include_str!("../../../tests/samples/two-tables.json")).unwrap()
}

fn component(name: &str, template: u32) -> Value {
    json!({"name": name, "template": template, "stats": [["life", 110]], "capacity": 55})
}

#[test]
fn every_table_of_a_file_is_read() {
    let tables = two_tables();
    let replies = json!({
        "weapons": {"weapons": tables["weapons"]},
        "chips": {"success": true, "chips": tables["chips"]},
    });
    for file in [tables, replies] {
        let expected = json!({"custom_items": {
            "pistol": {"effects": [{"kind": "damage", "min": 16, "max": 21}]},
            "spark": {"effects": [{"kind": "damage", "min": 10, "max": 18}]},
        }});
        assert_eq!(load(&file).unwrap().changes_to_json(), expected);
    }
}

#[test]
fn a_table_reads_the_same_alone_and_in_its_reply() {
    for (name, table) in two_tables().as_object().unwrap() {
        let alone = load(table).unwrap();
        assert_eq!(alone.changed_items().len(), 1);
        assert_eq!(load(&json!({name: table, "components": null})), Ok(alone));
    }
}

#[test]
fn the_reply_with_all_the_data_gives_its_three_tables() {
    let mut tables = two_tables();
    tables["components"] = json!({"32": component("apple", 321)});
    tables["potions"] = json!({"1": {"id": 1, "name": "restat", "effects": []}});
    let reply = json!({"master_version": "1", "hashes": {"weapons": "a"}, "data": tables});
    let data = load(&reply).unwrap();
    assert_eq!(
        data.changed_items(),
        load(&two_tables()).unwrap().changed_items()
    );
    assert_eq!(data.changed_components().len(), 1);
    assert_eq!(data.component("apple").unwrap().stats[Attribute::Life], 110);
}

#[test]
fn that_reply_also_settles_the_levels_of_components() {
    let data = load(&json!({"data": {
        "components": [component("turbine", 700), component("walnut", 591), component("valve", 701)],
        "items": {"700": {"id": 700, "level": 140}, "591": {"id": 591, "level": 77}, "9": {"id": 9, "level": 2}},
    }}))
    .unwrap();
    let level = |key| {
        let part = data.component(key).unwrap();
        (part.level, part.level_estimated_from, part.level_unknown)
    };
    assert_eq!(level("turbine"), (140, None, false));
    assert_eq!(level("walnut"), (77, None, false));
    assert_eq!(level("valve"), (1, None, true));
}

#[test]
fn a_damaged_entry_is_named_and_not_dropped() {
    let mut tables = two_tables();
    tables["chips"]["18"] = json!({"id": 18, "name": "spark", "level": 19});
    assert_eq!(
        load(&json!({"data": tables})),
        Err(Cause::Missing.at("data.chips.18.area"))
    );

    let parts = json!({"components": [component("apple", 321), {"name": "cd", "template": 304}]});
    assert_eq!(load(&parts), Err(Cause::Missing.at("components[1].stats")));
}

#[test]
fn a_reply_with_none_of_the_tables_is_refused() {
    for file in [
        json!({"data": {"hats": {"1": {"id": 1, "name": "cap"}}}}),
        json!({"data": null}),
        json!({"weapons": [], "chips": {}}),
        json!({"error": "wrong_token"}),
    ] {
        assert_eq!(load(&file), Err(Cause::NotGameData.into()), "{file}");
    }
}
