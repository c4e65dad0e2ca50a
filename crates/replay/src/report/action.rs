//! The entries of a fight's log.

use leekodds_board::Cell;
use leekodds_game::Leek;
use leekodds_input::{Cause, Fault, Node};
use serde_json::Value;

use super::entity::{Entity, Who, read_id};
use super::map::read_cell;

const SAY: i64 = 203;

/// One entry. Those with no entity are the doing of the one whose turn it is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Round(u32),
    TurnStart(Who),
    /// With its totals, and not what it has left.
    TurnEnd {
        who: Who,
        tp: i64,
        mp: i64,
    },
    /// The path leaves out the start.
    Walk {
        who: Who,
        path: Vec<Cell>,
    },
    Hold {
        template: u32,
    },
    /// With no chip, it fires the weapon in hand.
    Use {
        chip: Option<u32>,
        cell: Cell,
        critical: bool,
    },
    /// A word, a lama or a mark on the map, each for 1 TP.
    Gesture,
    Summon {
        who: Who,
        cell: Cell,
    },
    Change(LifeChange),
    Kill(Who),
    Death(Who),
    Revival {
        who: Who,
        cell: Cell,
        life: i64,
        max_life: i64,
    },
    NewEffect(NewEffect),
    Merge {
        effect: i64,
        amount: i64,
    },
    Cut {
        effect: i64,
        amount: i64,
    },
    Expiry {
        effect: i64,
    },
    /// It comes after the cuts that do its work.
    Debuff {
        who: Who,
        percent: i64,
    },
    /// What follows is this plant's doing, inside another entity's turn.
    PlantWakes(Who),
    PlantRests,
    /// It changes nothing.
    Caption,
    Unknown {
        code: i64,
    },
}

/// What an amount does to a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Hit,
    LifeDamage,
    Return,
    /// A poison or an aftereffect.
    Tick,
    Nova,
    Heal,
    Vitality,
    NovaVitality,
}

/// An amount that an entity takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LifeChange {
    pub(crate) who: Who,
    pub(crate) change: Change,
    pub(crate) amount: i64,
    /// The max life that goes with it.
    pub(crate) erosion: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NewEffect {
    pub(crate) is_from_weapon: bool,
    /// The item's id, and not its template.
    pub(crate) item: i64,
    pub(crate) id: i64,
    pub(crate) caster: Who,
    pub(crate) bearer: Who,
    pub(crate) kind: i64,
    pub(crate) amount: i64,
    pub(crate) turns: i64,
}

/// An entry's values by position, its code being the first.
struct Fields<'a> {
    entry: Node<'a>,
    entities: &'a [Entity],
}

impl Fields<'_> {
    fn number(&self, position: usize) -> Result<i64, Fault> {
        read_id(self.entry.nth(position)?)
    }

    fn count(&self, position: usize) -> Result<u32, Fault> {
        self.entry.nth(position)?.whole(0..=u32::from(u16::MAX))
    }

    fn amount(&self, position: usize) -> Result<i64, Fault> {
        let most = i64::from(Leek::MAX_LIFE);
        self.entry.nth(position)?.whole(-most..=most)
    }

    fn cell(&self, position: usize) -> Result<Cell, Fault> {
        read_cell(self.entry.nth(position)?)
    }

    fn who(&self, position: usize) -> Result<Who, Fault> {
        let id = self.number(position)?;
        match self.entities.iter().position(|entity| entity.id == id) {
            Some(found) => Ok(Who(found)),
            None => Err(self.entry.nth(position)?.fault(Cause::NoSuchEntity { id })),
        }
    }

    fn change(&self, change: Change) -> Result<Action, Fault> {
        let erodes = self.entry.value().get(3).is_some();
        Ok(Action::Change(LifeChange {
            who: self.who(1)?,
            change,
            amount: self.amount(2)?,
            erosion: if erodes { self.amount(3)? } else { 0 },
        }))
    }

    fn new_effect(&self, is_from_weapon: bool) -> Result<Action, Fault> {
        Ok(Action::NewEffect(NewEffect {
            is_from_weapon,
            item: self.number(1)?,
            id: self.number(2)?,
            caster: self.who(3)?,
            bearer: self.who(4)?,
            kind: self.number(5)?,
            amount: self.amount(6)?,
            turns: self.number(7)?,
        }))
    }
}

impl Action {
    #[rustfmt::skip]
    pub(super) fn read(entry: Node<'_>, entities: &[Entity]) -> Result<Self, Fault> {
        let it = Fields { entry, entities };
        Ok(match it.number(0)? {
            6 => Self::Round(it.count(1)?),
            7 => Self::TurnStart(it.who(1)?),
            8 => Self::TurnEnd { who: it.who(1)?, tp: it.number(2)?, mp: it.number(3)? },
            10 => Self::Walk { who: it.who(1)?, path: entry.nth(3)?.list(Cell::COUNT, read_cell)? },
            13 => Self::Hold { template: it.count(1)? },
            16 => Self::Use { chip: None, cell: it.cell(1)?, critical: it.number(2)? == 2 },
            12 => Self::Use { chip: Some(it.count(1)?), cell: it.cell(2)?, critical: it.number(3)? == 2 },
            201 | SAY | 205 => Self::Gesture,
            9 => Self::Summon { who: it.who(2)?, cell: it.cell(3)? },
            101 => it.change(Change::Hit)?,
            103 => it.change(Change::Heal)?,
            104 => it.change(Change::Vitality)?,
            107 => it.change(Change::Nova)?,
            108 => it.change(Change::Return)?,
            109 => it.change(Change::LifeDamage)?,
            110 => it.change(Change::Tick)?,
            112 => it.change(Change::NovaVitality)?,
            11 => Self::Kill(it.who(2)?),
            5 => Self::Death(it.who(1)?),
            105 => Self::Revival { who: it.who(2)?, cell: it.cell(3)?, life: it.amount(4)?, max_life: it.amount(5)? },
            301 => it.new_effect(true)?,
            302 => it.new_effect(false)?,
            14 => Self::Merge { effect: it.number(1)?, amount: it.amount(2)? },
            304 => Self::Cut { effect: it.number(1)?, amount: it.amount(2)? },
            303 => Self::Expiry { effect: it.number(1)? },
            306 => Self::Debuff { who: it.who(1)?, percent: it.amount(2)? },
            17 => Self::PlantWakes(it.who(1)?),
            18 => Self::PlantRests,
            // The start, an opened chest, an antidote, an unshackle, and an AI that crashed.
            0 | 15 | 307 | 308 | 1002 => Self::Caption,
            code => Self::Unknown { code },
        })
    }

    /// Whether it is chosen, or marks the time, as opposed to following from what came before.
    pub(crate) fn stands_alone(&self) -> bool {
        matches!(
            self,
            Self::Round(_)
                | Self::TurnStart(_)
                | Self::TurnEnd { .. }
                | Self::Walk { .. }
                | Self::Hold { .. }
                | Self::Use { .. }
                | Self::Gesture
                | Self::PlantWakes(_)
                | Self::PlantRests
        )
    }
}

/// Whether a log has a use or a change of weapon as the game wrote them until June 2022.
pub(super) fn is_of_old(log: &Value) -> bool {
    let mut entries = log.as_array().into_iter().flatten();
    entries.any(|entry| matches!(entry[0].as_i64(), Some(1..=3)))
}

/// An entry without what a leek says in it.
pub(super) fn unspoken(entry: &Value) -> Value {
    if entry[0] == SAY {
        vec![SAY].into()
    } else {
        entry.clone()
    }
}
