//! The worked examples of the Leek Wars encyclopedia's article on damage distributions.

use leekodds_documents::{Document, Saved, Workspace};
use leptos::prelude::*;
use serde_json::{Value, json};

use super::opening;
use crate::platform::{notices, words};
use crate::state::read;
use crate::widgets::option_button;

/// Enough for each of them.
const TP: u32 = 16;

fn examples() -> [(String, String, Value); 7] {
    // Under a key of its own, it cannot stand in for today's Rhino in any other combo.
    let rhino_of_then = json!({"article_rhino": {
        "names": {words().code(): t!("article_rhino")}, "weapon": true, "cost": 5,
        "min_range": 2, "max_range": 4, "effects": [{"kind": "damage", "min": 58, "max": 64}],
    }});
    [
        (
            t!("example_rifle"),
            t!("example_rifle_note"),
            json!({
                "caster": {"strength": 400}, "target": {"life": 430, "absolute_shield": 155},
                "combo": ["rifle", "rifle"], "compare": [vec!["article_rhino"; 3]],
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
        (
            t!("example_duel"),
            t!("example_duel_note"),
            json!({
                "caster": {"magic": 300}, "target": {"life": 850},
                "turns": [
                    {"caster": ["toxin", "venom"]},
                    {"caster": ["venom"], "target": ["antidote"]},
                    {"caster": ["toxin", "venom"]},
                    {"caster": ["venom"]},
                    {},
                ],
            }),
        ),
    ]
}

pub(super) fn content() -> AnyView {
    let option = |(title, note, json)| {
        option_button(title, note, move || {
            let mut example = Workspace::read(&json).expect("the examples are valid");
            example.caster.leek.tp = Some(TP);
            example.caster.carry_borrowed();
            let had_real_leek = read(|all| all.caster.leek.level.or(all.target.leek.level));
            opening::open(Saved::Workspace(Box::new(example)));
            if had_real_leek.is_some() {
                notices::inform(t!("example_replaced_leeks"));
            }
        })
    };
    view! {
        <p class="hint">{t!("examples_source")}</p>
        <div class="options">{examples().map(option)}</div>
    }
    .into_any()
}
