//! The rules of some games, each with the source of its numbers.

use leekodds_luck::{Model, Rule};
use leekodds_worker::tasks::LuckTask;
use serde_json::{Value, json};

pub(super) struct Preset {
    pub(super) name: String,
    pub(super) source: String,
    /// What its figures leave out of the game.
    pub(super) caveat: Option<String>,
    pub(super) question: LuckTask,
}

/// Whether two rules differ at most in where their run starts.
fn are_alike(a: &Rule, b: &Rule) -> bool {
    let [a, b] = [a, b].map(|rule| rule.draft().fresh());
    let has_the_same = |&(parameter, value): &_| b.get(parameter) == Some(value);
    a.model == b.model && a.featured == b.featured && a.given.iter().all(has_the_same)
}

impl Preset {
    pub(super) fn has_rules(&self, rules: &[Rule]) -> bool {
        let own = &self.question.rules;
        own.len() == rules.len() && own.iter().zip(rules).all(|(a, b)| are_alike(a, b))
    }
}

/// The preset that some rules come from: all of them, or else a soft pity, whose numbers can be
/// from no other game.
pub(super) fn source_of<'a>(presets: &'a [Preset], rules: &[Rule]) -> Option<&'a Preset> {
    let shares_a_pity = |preset: &&Preset| {
        let own = preset.question.rules.iter();
        let mut pities = own.filter(|rule| rule.draft().model == Model::SoftPity);
        pities.any(|pity| rules.iter().any(|rule| are_alike(pity, rule)))
    };
    let whole = presets.iter().find(|preset| preset.has_rules(rules));
    whole.or_else(|| presets.iter().find(shares_a_pity))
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
        caveat: None,
        question: LuckTask::read(&json!({"rule": rules[0], "compare": rules[1..], "draws": draws}))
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
    tiers.question.terms.players = Some(10_000);
    let mut genshin = preset(
        t!("preset_genshin_character"),
        t!("source_genshin"),
        &[featured, five_star],
        150,
    );
    genshin.caveat = Some(t!("genshin_caveat"));
    vec![
        preset(
            "Dota 2".into(),
            t!("source_dota"),
            &[json!({"model": "prd", "p": 0.25}), independent(0.25)],
            6,
        ),
        preset(
            "Warcraft III".into(),
            t!("source_warcraft"),
            &[
                json!({"model": "prd", "c": 0.25701}),
                json!({"model": "prd", "p": 0.5}),
            ],
            3,
        ),
        genshin,
        preset(
            t!("preset_genshin_weapon"),
            t!("source_genshin_weapon"),
            &[soft_pity(0.007, 63, 0.07, 80)],
            60,
        ),
        preset(
            "Arknights".into(),
            t!("source_gganalysis"),
            &[soft_pity(0.02, 51, 0.02, 99), independent(0.02)],
            50,
        ),
        preset(
            "Blue Archive".into(),
            t!("source_gganalysis"),
            &[
                json!({"model": "points_exchange", "p": 0.007, "price": 200}),
                independent(0.007),
            ],
            100,
        ),
        preset(
            t!("preset_bag"),
            t!("source_example"),
            &[bag, independent(0.25)],
            8,
        ),
        tiers,
    ]
}
