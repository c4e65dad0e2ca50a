use leekodds_input::{Fault, Node, fold};
use leekodds_paragon::internal::Settings;
use leekodds_worker::jobs::Roster;
use leekodds_worker::tasks::DeckTask;
use serde_json::{Value, json};

use crate::Document;

/// The Paragon page's document. A worker checks it against the sheets, which the page never loads.
#[derive(Clone, Debug, PartialEq)]
pub struct DeckRequest {
    /// The hero, the enemy, the requirements and the sheets.
    pub settings: Settings,
    /// Whether the two-stage method is shown.
    pub two_stage: bool,
}

const TWO_STAGE: &str = "two_stage";

impl Default for DeckRequest {
    fn default() -> Self {
        Self {
            settings: Settings {
                hero: "murdock".into(),
                ward: true,
                ..Settings::default()
            },
            two_stage: false,
        }
    }
}

impl DeckRequest {
    /// What answers it.
    pub fn task(&self) -> DeckTask {
        DeckTask {
            settings: self.settings.clone(),
            two_stage: self.two_stage,
        }
    }

    /// Gives up the names that other sheets lack.
    pub fn fit(&mut self, roster: &Roster) {
        let Settings { hero, excluded, .. } = &mut self.settings;
        let is_known = roster.heroes.iter().any(|(it, _)| fold(it) == fold(hero));
        if let Some((first, _)) = roster.heroes.first().filter(|_| !is_known) {
            hero.clone_from(first);
        }
        excluded.retain(|card| roster.heroes.iter().any(|(_, cards)| cards.contains(card)));
    }
}

impl Document for DeckRequest {
    fn read(json: &Value) -> Result<Self, Fault> {
        let two_stage = |page: Node<'_>| {
            page.only(&[&[TWO_STAGE]])?;
            page.optional(TWO_STAGE, |flag| flag.flag())
        };
        Ok(Self {
            settings: Settings::read(json)?,
            two_stage: Node::root(json).optional("page", two_stage)? == Some(Some(true)),
        })
    }

    fn to_json(&self) -> Value {
        let mut json = self.settings.to_json();
        if self.two_stage {
            json["page"] = json!({TWO_STAGE: true});
        }
        json
    }
}
