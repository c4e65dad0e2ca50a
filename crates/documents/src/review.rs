//! The Review page's document.

use std::sync::Arc;

use leekodds_game::{Horizon, Item, Leek, Scenario, Step};
use leekodds_input::{Fault, Node};
use leekodds_replay::{Replay, Report, Who};
use leekodds_review::Kit;
use leekodds_worker::jobs::View;
use leekodds_worker::tasks::Grounds;
use serde_json::{Value, json};

use crate::{Document, Workspace};

/// Played by the official engine, between two AIs written for the purpose.
const EXAMPLE: &str = include_str!("../data/example-fight.json");
/// The first version of the format that has this document.
const VERSION: u32 = 2;
const MAX_KITS: usize = 64;

/// A fight, and the turn of it that is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReviewSheet {
    /// The text of its report, unless it is the example. Only the Review page can tell whether it
    /// is a valid one, since the first answer loads none of that code.
    pub fight: Option<Arc<str>>,
    /// The turn's position among every entity's, unless it is the one that decided the fight.
    pub turn: Option<usize>,
    /// The items that its leeks carry beside those seen.
    pub kits: Vec<Kit>,
}

impl ReviewSheet {
    /// The text of a report as this document keeps it.
    ///
    /// # Errors
    /// If it cannot be replayed.
    pub fn admit(json: &Value, grounds: &Grounds) -> Result<Arc<str>, Fault> {
        let fight = Report::essentials(json)?.to_string();
        grounds.replay(&fight)?;
        Ok(fight.into())
    }

    /// The text of the report that is shown.
    pub fn report(&self) -> Arc<str> {
        self.fight.clone().unwrap_or_else(|| EXAMPLE.into())
    }

    /// Shows another fight. The kits stay, for the leeks that are in it too.
    pub fn show(&mut self, fight: Arc<str>) {
        self.fight = Some(fight);
        self.turn = None;
    }

    /// Gives the leek of some name its other items, or with `None` only those seen.
    pub fn equip(&mut self, name: &str, items: Option<Vec<String>>) {
        self.kits.retain(|kit| kit.name != name);
        self.kits.truncate(MAX_KITS - 1);
        let name = name.to_owned();
        self.kits.extend(items.map(|items| Kit { name, items }));
    }
}

impl Document for ReviewSheet {
    fn read(json: &Value) -> Result<Self, Fault> {
        let root = Node::root(json);
        root.check_version(Scenario::VERSION)?;
        root.only(&[&["version", "fight", "turn", "kits"]])?;
        let text = |node: Node<'_>| node.text(Item::MAX_NAME).map(str::to_owned);
        let kit = |kit: Node<'_>| {
            Ok(Kit {
                name: text(kit.require("name")?)?,
                items: kit.require("items")?.list(Leek::MAX_ITEMS, text)?,
            })
        };
        Ok(Self {
            fight: root.optional("fight", |fight| Ok(fight.value().to_string().into()))?,
            turn: root.optional("turn", |turn| turn.whole(0..=u16::MAX).map(usize::from))?,
            kits: (root.optional("kits", |kits| kits.list(MAX_KITS, kit))?).unwrap_or_default(),
        })
    }

    fn to_json(&self) -> Value {
        let mut json = json!({"version": VERSION});
        if let Some(fight) = &self.fight {
            json["fight"] = serde_json::from_str(fight).unwrap_or_default();
        }
        if let Some(turn) = self.turn {
            json["turn"] = turn.into();
        }
        if !self.kits.is_empty() {
            let kit = |kit: &Kit| json!({"name": kit.name, "items": kit.items});
            json["kits"] = self.kits.iter().map(kit).collect();
        }
        json
    }
}

impl Workspace {
    /// A turn's leek and an enemy as that turn starts, with some steps and the moment they count.
    pub fn of_turn(
        replay: &Replay,
        grounds: &Grounds,
        turn: usize,
        victim: Who,
        (mut steps, horizon): (Vec<Step>, Horizon),
    ) -> Self {
        let duel = grounds.reviewer(replay).duel(turn, victim);
        let turn = &replay.turns[turn];
        let cells = turn.start_cell().zip(turn.start.cell(victim));
        let mut all = Self {
            caster: duel.caster.into(),
            target: duel.target.into(),
            distance: cells.map(|(own, other)| own.distance(other)),
            data: duel.data,
            ..Self::blank()
        };
        steps.truncate(Scenario::MAX_STEPS);
        *all.plan_mut() = steps.into();
        all.search.mp = Some(turn.start.stride(turn.actor, 0).min(Scenario::MAX_DISTANCE));
        all.display.view = if horizon == Horizon::Now {
            View::Damage
        } else {
            View::NextTurn
        };
        all
    }
}
