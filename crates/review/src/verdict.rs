//! What is said of one turn of a leek.

use std::cmp::Ordering;

use leekodds_board::Cell;
use leekodds_core::Chance;
use leekodds_game::{GameData, Horizon, Step};
use leekodds_replay::{Doubt, Reached, Who};
use serde::{Deserialize, Serialize};

/// From this chance on, a turn is lethal.
const LETHAL: f64 = 0.5;

pub(crate) fn is_lethal(chance: Chance) -> bool {
    chance.value() >= LETHAL
}

/// The verdict on a turn. That of a summon, or of a leek that died of its ticks, is the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The likeliest outright kill that was there.
    pub best: Option<Kill>,
    /// The likeliest kill by the enemy's next tick, if it is likelier still.
    pub best_by_tick: Option<Kill>,
    /// What its uses came to against one enemy, unless that is too large to compute.
    pub played: Option<Played>,
    /// How the two compare.
    pub grade: Grade,
    /// What it risked where it ended, if an enemy leek played while it stood there.
    pub danger: Option<Danger>,
    /// Why these figures may be wrong.
    pub doubts: Vec<Doubt>,
    /// Whether a search was cut short, so that a better kill may have been there.
    pub is_unfinished: bool,
}

/// How what was played compares with what was there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// No kill was likely.
    #[default]
    Quiet,
    /// It killed an enemy leek.
    Killed,
    /// It played a likely kill, and the rolls failed it.
    Unlucky,
    /// A kill was likely, it played none, and the enemy lived.
    Missed,
    /// The same for a kill by the enemy's next tick.
    MissedByTick,
    /// It would be either miss, but the figures are in doubt.
    Excused,
}

/// A way to kill that is legal on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kill {
    /// The enemy.
    pub victim: Who,
    /// Its chance.
    pub chance: Chance,
    /// The moment that the chance counts.
    pub horizon: Horizon,
    /// The cell to fire from.
    pub cell: Cell,
    /// All that is to be done, in order.
    pub moves: Vec<Move>,
}

/// One thing to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Move {
    /// From the first cell to the last.
    Walk(Vec<Cell>),
    /// The `item` with this key, used on the cell `aim`, and who is `reached` by it.
    Use {
        item: String,
        aim: Cell,
        reached: Reached,
    },
}

/// The odds of what a leek played, before its rolls were known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// The enemy.
    pub victim: Who,
    /// The chance of an outright kill.
    pub kill: Chance,
    /// That of a kill by its next tick.
    pub kill_by_tick: Chance,
}

/// What a leek risked until its next turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Danger {
    /// The enemy's turn with the likeliest kill on it where it ended, and that kill.
    pub threat: Option<(usize, Kill)>,
    /// The nearest cell on which no enemy leek had one, if it needed such a cell and had one.
    pub refuge: Option<Refuge>,
    /// Each cell within its reach on which one may have had, with a bound on that chance.
    pub cells: Vec<(Cell, f64)>,
    /// Whether a search was cut short. A threat may then be missing, and a safe cell marked.
    pub is_unfinished: bool,
}

/// A cell on which a leek would have been safe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refuge {
    /// The walk there, from where it would have started.
    pub path: Vec<Cell>,
    /// Whether it could have gone there after all its uses. If not, it had to give them up.
    pub keeps_its_uses: bool,
}

impl Kill {
    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        self.chance.value().total_cmp(&other.chance.value())
    }

    /// The keys of its items, in order.
    pub fn combo(&self) -> impl Iterator<Item = &String> {
        self.moves.iter().filter_map(|it| match it {
            Move::Use { item, .. } => Some(item),
            Move::Walk(_) => None,
        })
    }

    /// The cells that it walks.
    pub fn cells_walked(&self) -> usize {
        let length = |it: &Move| match it {
            Move::Walk(path) => path.len() - 1,
            Move::Use { .. } => 0,
        };
        self.moves.iter().map(length).sum()
    }

    /// Its uses as steps of the duel between the leek that plays it and its victim.
    pub fn steps(&self, attacker: Who, data: &GameData) -> Vec<Step> {
        steps(&self.moves, [attacker, self.victim], data)
    }
}

pub(crate) fn steps(moves: &[Move], leeks: [Who; 2], data: &GameData) -> Vec<Step> {
    let step = |it: &Move| match it {
        Move::Use { item, reached, .. } => leekodds_replay::step(data.item(item)?, reached, leeks),
        Move::Walk(_) => None,
    };
    moves.iter().filter_map(step).collect()
}

impl Verdict {
    /// The kill that its grade is about, or else the best.
    pub fn kill_at_stake(&self) -> Option<&Kill> {
        let outright = self.best.as_ref();
        let is_decisive = outright.is_some_and(|kill| is_lethal(kill.chance));
        self.best_by_tick
            .as_ref()
            .filter(|_| !is_decisive)
            .or(outright)
    }

    /// The likely kill that it was left open to, although it had somewhere safe to go.
    pub fn needless_threat(&self) -> Option<&(usize, Kill)> {
        let danger = self.danger.as_ref().filter(|it| it.refuge.is_some())?;
        let took_its_chance = matches!(self.grade, Grade::Killed | Grade::Unlucky);
        let had_to_stay =
            took_its_chance && danger.refuge.as_ref().is_some_and(|it| !it.keeps_its_uses);
        let is_to_blame = self.doubts.is_empty() && !had_to_stay;
        (danger.threat.as_ref()).filter(|(_, kill)| is_lethal(kill.chance) && is_to_blame)
    }
}

impl Danger {
    /// The cells on which a kill may have been likely, or else those on which it was only possible.
    pub fn cells_where(&self, is_likely: bool) -> impl Iterator<Item = Cell> {
        let cells = self
            .cells
            .iter()
            .filter(move |(_, bound)| (*bound >= LETHAL) == is_likely);
        cells.map(|&(cell, _)| cell)
    }
}

impl Refuge {
    /// The safe cell.
    pub fn cell(&self) -> Cell {
        self.path[self.path.len() - 1]
    }
}

impl Played {
    /// Its chance at some moment.
    pub fn chance(&self, horizon: Horizon) -> Chance {
        if horizon == Horizon::Now {
            self.kill
        } else {
            self.kill_by_tick
        }
    }
}
