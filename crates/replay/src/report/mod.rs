//! A fight as the game reports it. `docs/review.md` lists the forms that are read.

mod action;
mod entity;
mod map;

use std::sync::Arc;

use leekodds_board::Cells;
use leekodds_input::internal::{documents_of_at_most, excerpt};
use leekodds_input::{Cause, Fault, Node};
use serde_json::{Map, Value, json};

pub(crate) use self::action::{Action, Change, LifeChange, NewEffect};
pub use self::entity::{Entity, Kind, Who};

/// A 64-turn team fight has a fifth as many names and values.
const MAX_VALUES: usize = 1_000_000;
const MAX_ENTITIES: usize = 512;
/// A scene is kept for each, so this bounds the memory of a replay.
const MAX_TURNS: usize = 4_096;

/// A fight's entities, map and log.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The game's number for the fight, if the report has it.
    pub id: Option<i64>,
    /// The team that won, if one did and the report says so.
    pub winner: Option<u32>,
    /// In playing order, and then in order of summoning.
    pub entities: Arc<[Entity]>,
    pub(crate) obstacles: Cells,
    pub(crate) actions: Vec<Action>,
}

impl Report {
    /// Each JSON document of a text that should hold reports, with the line that it starts on.
    pub fn documents(text: &str) -> impl Iterator<Item = Result<(usize, Value), Fault>> {
        let reword = |fault: Fault| match fault.cause {
            Cause::CutShort { line } => Cause::FightCutOff { line }.into(),
            _ => fault,
        };
        documents_of_at_most(text, MAX_VALUES).map(move |read| read.map_err(reword))
    }

    /// Whether some JSON is meant as a report, even one that cannot be read.
    pub fn is_one(json: &Value) -> bool {
        let is_another_thing = |fault: &Fault| match &fault.cause {
            Cause::FightRefused { error } => !error.starts_with("fight"),
            cause => *cause == Cause::NotAFight,
        };
        !unwrap(json, |_, _| Ok(())).is_err_and(|fault| is_another_thing(&fault))
    }

    /// Reads a `fight/get` reply, the generator's output, or the fight inside either.
    ///
    /// # Errors
    /// If it is none of these, the fight is not played yet or is too old, or a value is missing or
    /// past its limit.
    pub fn read(json: &Value) -> Result<Self, Fault> {
        unwrap(json, |fight, heading| {
            let log = fight.require("actions")?;
            if action::is_of_old(log.value()) {
                return Err(Cause::FightTooOld.into());
            }
            let entities = entity::read_all(fight.require("leeks")?, MAX_ENTITIES)?;
            let actions = log.list(usize::MAX, |it| Action::read(it, &entities))?;
            let is_a_turn = |action: &&Action| matches!(action, Action::TurnStart(_));
            match actions.iter().filter(is_a_turn).count() {
                0 => return Err(log.fault(Cause::Empty)),
                1..=MAX_TURNS => {}
                _ => return Err(log.fault(Cause::TooMany { limit: MAX_TURNS })),
            }
            Ok(Self {
                id: heading.id,
                winner: heading.winner,
                entities: entities.into(),
                obstacles: map::read_obstacles(fight.require("map")?)?,
                actions,
            })
        })
    }

    /// The least JSON that reads as the same report. It names no farmer and holds nothing said.
    ///
    /// # Errors
    /// As [`Self::read`].
    pub fn essentials(json: &Value) -> Result<Value, Fault> {
        let report = Self::read(json)?;
        unwrap(json, |fight, _| {
            let fight = fight.value();
            let each = |list: &str, shorten: fn(&Value) -> Value| {
                Value::from_iter(fight[list].as_array().into_iter().flatten().map(shorten))
            };
            let data = json!({
                "leeks": each("leeks", |entity| only(entity, entity::FIELDS)),
                "map": only(&fight["map"], map::FIELDS),
                "actions": each("actions", action::unspoken),
            });
            Ok(json!({"id": report.id, "winner": report.winner, "data": data}))
        })
    }
}

/// What a wrapper says of its fight.
#[derive(Default)]
struct Heading {
    id: Option<i64>,
    winner: Option<u32>,
}

/// Finds the fight in whichever wrapper it has.
fn unwrap<T>(
    json: &Value,
    read: impl FnOnce(Node<'_>, Heading) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let root = Node::root(json);
    let inner = root.get("fight");
    let reply = inner
        .filter(|it| it.get("actions").is_none())
        .unwrap_or(root);
    let number = |name| reply.get(name)?.whole(-1..=i64::MAX >> 11).ok();
    // The generator counts teams from 0, and the site from 1. Either has one less for a draw.
    let winner = |first: i64| u32::try_from(number("winner")? - first + 1).ok();
    let heading = |first| Heading {
        id: number("id"),
        winner: winner(first).filter(|&team| team > 0),
    };

    let is_a_fight = |node: &Node<'_>| node.get("actions").is_some();
    if let Some(fight) = reply.get("data").filter(is_a_fight) {
        read(fight, heading(1))
    } else if let Some(fight) = inner.filter(is_a_fight) {
        read(fight, heading(0))
    } else if is_a_fight(&root) {
        read(root, Heading::default())
    } else if let Some(error) = json["error"].as_str() {
        let error = excerpt(error);
        Err(Cause::FightRefused { error }.into())
    } else if number("status") == Some(0) || reply.get("queue").is_some() {
        Err(Cause::FightQueued.into())
    } else {
        Err(Cause::NotAFight.into())
    }
}

fn only(object: &Value, names: &[&str]) -> Value {
    let field = |&name: &&str| Some((name.to_owned(), object.get(name)?.clone()));
    Map::from_iter(names.iter().filter_map(field)).into()
}
