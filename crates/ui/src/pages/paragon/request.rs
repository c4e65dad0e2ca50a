//! The Paragon page's document. The worker checks it against the sheets, which the page never loads.

use leekodds_input::{Fault, Node};
use leekodds_paragon::{Request, Sheet};
use serde_json::{Value, json};

use crate::state::Document;

#[derive(Clone, PartialEq)]
pub(crate) struct DeckRequest {
    pub(super) hero: String,
    pub(super) enemy_armor: f64,
    pub(super) lifesteal: i16,
    /// The values of [`FLAGS`].
    pub(super) flags: [bool; 3],
    pub(super) excluded: Vec<String>,
    /// The user's own [`SHEETS`], as CSV.
    pub(super) sheets: [Option<String>; 2],
    pub(super) two_stage: bool,
}

pub(super) const FLAGS: [&str; 3] = ["ward", "blink", "cheap_crit"];
pub(super) const SHEETS: [&str; 2] = ["cards", "heroes"];

impl Default for DeckRequest {
    fn default() -> Self {
        Self::read(&json!({"hero": "murdock", "ward": true})).expect("the example is valid")
    }
}

impl DeckRequest {
    pub(crate) fn hero_name(&self) -> String {
        super::hero_name(&self.hero)
    }

    pub(super) fn sheets_json(&self) -> Value {
        SHEETS
            .into_iter()
            .zip(&self.sheets)
            .filter_map(|(name, text)| Some((name, text.as_deref()?)))
            .collect()
    }

    /// What the solver needs of it.
    pub(super) fn request_json(&self) -> Value {
        let mut json = self.sheets_json();
        (json["hero"], json["enemy_armor"], json["lifesteal"]) = (
            self.hero.as_str().into(),
            self.enemy_armor.into(),
            self.lifesteal.into(),
        );
        FLAGS
            .into_iter()
            .zip(self.flags)
            .filter(|&(_, is_on)| is_on)
            .for_each(|(name, _)| json[name] = true.into());
        if !self.excluded.is_empty() {
            json["excluded"] = self.excluded.clone().into();
        }
        json
    }
}

impl Document for DeckRequest {
    fn read(json: &Value) -> Result<Self, Fault> {
        let node = Node::root(json);
        node.check_version(1)?;
        node.only(&[
            &FLAGS,
            &SHEETS,
            &[
                "hero",
                "enemy_armor",
                "lifesteal",
                "excluded",
                "page",
                "version",
            ],
        ])?;
        let name = |name: Node<'_>| name.text(200).map(str::to_owned);
        let flag = |node: &Node<'_>, name| {
            Ok::<_, Fault>(node.optional(name, |flag| flag.flag())?.unwrap_or(false))
        };
        // Trimming could take an empty first cell or row with it.
        let sheet = |name| {
            node.optional(name, |text| {
                text.text(Sheet::MAX_CHARACTERS)
                    .map(|_| text.value().as_str().unwrap_or_default().to_owned())
            })
        };
        Ok(Self {
            hero: name(node.require("hero")?)?,
            enemy_armor: node
                .optional("enemy_armor", |armor| {
                    armor.number(0.0..=Request::MAX_ARMOR)
                })?
                .unwrap_or(Request::USUAL_ARMOR),
            lifesteal: node
                .optional("lifesteal", |points| {
                    points.whole(0..=Request::MAX_LIFESTEAL)
                })?
                .unwrap_or(0),
            flags: [
                flag(&node, FLAGS[0])?,
                flag(&node, FLAGS[1])?,
                flag(&node, FLAGS[2])?,
            ],
            excluded: node
                .optional("excluded", |list| list.list(10_000, name))?
                .unwrap_or_default(),
            sheets: [sheet(SHEETS[0])?, sheet(SHEETS[1])?],
            two_stage: node
                .optional("page", |page| {
                    page.only(&[&["two_stage"]])
                        .and_then(|()| flag(&page, "two_stage"))
                })?
                .unwrap_or(false),
        })
    }

    fn to_json(&self) -> Value {
        let mut json = self.request_json();
        if self.two_stage {
            json["page"] = json!({"two_stage": true});
        }
        json
    }
}
