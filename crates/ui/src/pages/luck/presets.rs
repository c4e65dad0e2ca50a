//! The rules of some games, each with the source of its numbers.

use serde_json::{Value, json};

use super::LuckSheet;
use crate::state::Document;

pub(super) struct Preset {
    pub(super) name: String,
    pub(super) source: String,
    pub(super) sheet: LuckSheet,
}

fn independent(p: f64) -> Value {
    json!({"model": "independent", "p": p})
}

fn soft_pity(p: f64, soft: u32, step: f64, hard: u32) -> Value {
    json!({"model": "soft_pity", "p": p, "soft": soft, "step": step, "hard": hard})
}

pub(super) fn all() -> Vec<Preset> {
    let preset = |name, source, rules: &[Value], draws: u32| Preset {
        name,
        source,
        sheet: LuckSheet::read(&json!({"rule": rules[0], "compare": rules[1..], "draws": draws}))
            .expect("the presets are valid"),
    };
    let five_star = soft_pity(0.006, 74, 0.06, 90);
    let featured = json!({"model": "featured", "base": five_star, "share": 0.5, "guarantee": true});
    let bag = json!({"model": "shuffle_bag", "size": 20, "hits": 5});
    let mut tiers = preset(
        t!("preset_tiers"),
        t!("source_example"),
        &[0.01, 0.02, 0.05].map(independent),
        100,
    );
    tiers.sheet.players = Some(10_000.0);
    vec![
        preset(
            "Dota 2".into(),
            t!("source_dota"),
            &[json!({"model": "prd", "p": 0.25}), independent(0.25)],
            20,
        ),
        preset(
            "Warcraft III".into(),
            t!("source_warcraft"),
            &[
                json!({"model": "prd", "c": 0.25701}),
                json!({"model": "prd", "p": 0.5}),
            ],
            20,
        ),
        preset(
            t!("preset_genshin_character"),
            t!("source_genshin"),
            &[featured, five_star],
            180,
        ),
        preset(
            t!("preset_genshin_weapon"),
            t!("source_genshin_weapon"),
            &[soft_pity(0.007, 63, 0.07, 80)],
            160,
        ),
        preset(
            "Arknights".into(),
            t!("source_gganalysis"),
            &[soft_pity(0.02, 51, 0.02, 99), independent(0.02)],
            100,
        ),
        preset(
            "Blue Archive".into(),
            t!("source_gganalysis"),
            &[
                json!({"model": "points_exchange", "p": 0.007, "price": 200}),
                independent(0.007),
            ],
            200,
        ),
        preset(
            t!("preset_bag"),
            t!("source_example"),
            &[bag, independent(0.25)],
            30,
        ),
        tiers,
    ]
}
