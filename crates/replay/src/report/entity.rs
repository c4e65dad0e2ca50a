//! The leeks, summons and whatever else takes part in a fight.

use std::ops::{Index, IndexMut};

use leekodds_board::Cell;
use leekodds_game::{Leek, Stat, Stats};
use leekodds_input::internal::one_line;
use leekodds_input::{Cause, Fault, Node};
use serde::{Deserialize, Serialize};

use super::map::read_cell;

/// The fields that are read.
#[rustfmt::skip]
pub(super) const FIELDS: &[&str] = &[
    "id", "name", "team", "type", "level", "summon", "cellPos", "life", "frequency",
    "strength", "wisdom", "agility", "resistance", "science", "magic", "tp", "mp",
];

const STATS: [Stat; 8] = [
    Stat::Strength,
    Stat::Wisdom,
    Stat::Agility,
    Stat::Resistance,
    Stat::Science,
    Stat::Magic,
    Stat::Tp,
    Stat::Mp,
];

/// An entity, by its position in the report's list. That is not its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Who(pub usize);

impl<T> Index<Who> for [T] {
    type Output = T;

    fn index(&self, who: Who) -> &T {
        &self[who.0]
    }
}

impl<T> IndexMut<Who> for [T] {
    fn index_mut(&mut self, who: Who) -> &mut T {
        &mut self[who.0]
    }
}

/// What an entity is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A player's leek.
    Leek,
    /// A bulb or a plant, which is absent until it is summoned.
    Summon,
    /// A turret, a chest or a monster.
    Other,
}

/// An entity as a fight starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Entity {
    /// The number by which the log knows it.
    pub id: i64,
    /// Its name at the time, as one line.
    pub name: String,
    /// From 1.
    pub team: u32,
    /// What it is.
    pub kind: Kind,
    /// Its level.
    pub level: u32,
    /// Its life, and its max life.
    pub life: i64,
    /// Its totals, TP and MP among them.
    pub stats: Stats,
    /// Its frequency.
    pub frequency: i32,
    /// Where it starts, unless it is summoned.
    pub(crate) cell: Option<Cell>,
}

pub(super) fn read_all(list: Node<'_>, limit: usize) -> Result<Vec<Entity>, Fault> {
    let mut ids = Vec::new();
    list.list(limit, |node| {
        let entity = read(node)?;
        if ids.contains(&entity.id) {
            let name = entity.id.to_string();
            return Err(node.fault_at("id", Cause::Repeated { name }));
        }
        ids.push(entity.id);
        Ok(entity)
    })
}

pub(super) fn read_id(node: Node<'_>) -> Result<i64, Fault> {
    node.whole(i32::MIN..=i32::MAX).map(i64::from)
}

fn read(node: Node<'_>) -> Result<Entity, Fault> {
    let stat = |node: Node<'_>| node.whole(-Stat::LIMIT..=Stat::LIMIT);
    let mut stats = Stats::default();
    for own in STATS {
        stats[own] = stat(node.require(own.into())?)?;
    }
    let is_summon = node.optional("summon", |flag| flag.flag())? == Some(true);
    let kind = match node.optional("type", read_id)? {
        _ if is_summon => Kind::Summon,
        None | Some(0) => Kind::Leek,
        Some(_) => Kind::Other,
    };
    let id = read_id(node.require("id")?)?;
    let name = node.value()["name"].as_str().map(one_line);
    Ok(Entity {
        id,
        name: name.filter(|it| !it.is_empty()).unwrap_or(format!("#{id}")),
        team: node.require("team")?.whole(0..=u32::MAX)?,
        kind,
        level: node.require("level")?.whole(0..=u32::MAX)?,
        life: node.require("life")?.whole(0..=Leek::MAX_LIFE)?.into(),
        stats,
        frequency: node.optional("frequency", stat)?.unwrap_or_default(),
        cell: if is_summon {
            None
        } else {
            node.optional("cellPos", read_cell)?
        },
    })
}
