//! The worked examples of the Leek Wars encyclopedia's article on damage distributions.

use leptos::prelude::*;
use serde_json::{Value, json};

use super::Dialog;
use crate::state::{Document, Workspace, app};
use crate::widgets::{option_button, paragraph, row};

/// Enough for each of them.
const TP: u32 = 16;

fn examples() -> [(String, String, Value); 6] {
    let rhino_of_then = json!({"rhino": {"effects": [{"kind": "damage", "min": 58, "max": 64}]}});
    [
        (
            t!("example_rifle"),
            t!("example_rifle_note"),
            json!({
                "caster": {"strength": 400}, "target": {"life": 430, "absolute_shield": 155},
                "combo": ["rifle", "rifle"], "compare": [["rhino", "rhino", "rhino"]],
                "custom_items": rhino_of_then,
            }),
        ),
        (
            t!("example_sparks"),
            t!("example_sparks_note"),
            json!({
                "target": {"life": 25}, "combo": ["spark", "spark"],
                "page": {"open": ["interval"], "from": 20, "to": 25},
            }),
        ),
        (
            t!("example_pistol"),
            t!("example_pistol_note"),
            json!({
                "target": {"life": 33}, "combo": ["pistol", "pistol"],
                "page": {"open": ["interval"], "from": 33, "to": 33},
            }),
        ),
        (
            t!("example_shield"),
            t!("example_shield_note"),
            json!({
                "caster": {"strength": 400}, "target": {"life": 20, "absolute_shield": 60},
                "combo": ["spark", "spark"], "page": {"open": ["formulas"]},
            }),
        ),
        (
            t!("example_katana"),
            t!("example_katana_note"),
            json!({
                "caster": {"strength": 400, "agility": 400},
                "target": {"life": 400, "absolute_shield": 50},
                "combo": ["spark", "katana"], "page": {"open": ["formulas"]},
            }),
        ),
        (
            t!("example_order"),
            t!("example_order_note"),
            json!({
                "caster": {"strength": 150, "agility": 150},
                "target": {"life": 234, "absolute_shield": 30},
                "combo": ["shotgun", "machine_gun", "machine_gun"],
                "compare": [["machine_gun", "machine_gun", "shotgun"]],
            }),
        ),
    ]
}

pub(super) fn content() -> Vec<AnyView> {
    let option = |(title, note, json)| {
        option_button(title, note, move || {
            let mut example = Workspace::read(&json).expect("the examples are valid");
            example.scenario.caster.tp = Some(TP);
            example.carry_combos();
            app().replace(example);
            Dialog::close();
        })
    };
    vec![
        paragraph("hint", t!("examples_source")),
        row("options", examples().into_iter().map(option).collect()),
    ]
}
