//! The ways to get to a cell: on foot, after chips that give MP, or with a leap on the way.

use std::sync::Arc;

use leekodds_board::{Board, Cell, Walks};
use leekodds_game::{Effect, Item, Side, Stat, Step};
use leekodds_replay::{Reached, Scene, Who, reach};

use crate::Move;
use crate::encounter::Encounter;

/// Every subset of them is tried. The game has three.
const MOST_BOOTS: usize = 4;

/// What a leek spends before its combo, to go further.
pub(crate) struct Approach {
    /// The chips that give it MP, or the one that makes it leap.
    pub(crate) items: Vec<Arc<Item>>,
    pub(crate) cost: u32,
    /// The cells that it can then walk.
    stride: u32,
}

/// Where an approach leads on one board.
pub(crate) struct Routes<'a> {
    approach: &'a Approach,
    attacker: Who,
    /// Without the attacker.
    pub(crate) board: Board,
    on_foot: Walks,
    after_the_leap: Option<Walks>,
}

fn leaps(item: &Item) -> bool {
    item.has(Effect::Teleport)
}

fn gives_mp(item: &Item) -> bool {
    let is_for_oneself = item.default_aim() == Side::Caster && item.min_range == 0;
    let mut lines = item.lines.iter().filter(|line| line.reaches(Side::Caster));
    is_for_oneself && lines.any(|line| line.effect.changes() == Some((Stat::Mp, 1)))
}

impl Approach {
    /// Each that the attacker can pay for, the cheapest first.
    pub(crate) fn all(encounter: &Encounter<'_>) -> Vec<Self> {
        let Encounter {
            scene,
            attacker,
            items,
            ..
        } = encounter;
        let mut sets = vec![Vec::new()];
        for boots in items.iter().filter(|item| gives_mp(item)).take(MOST_BOOTS) {
            let with_them = |set: &Vec<_>| [set.clone(), vec![Arc::clone(boots)]].concat();
            sets.extend(Vec::from_iter(sets.iter().map(with_them)));
        }
        sets.extend(
            items
                .iter()
                .filter(|item| leaps(item))
                .map(|item| vec![Arc::clone(item)]),
        );

        // A buff counts at its lowest roll, and in place of the one that it replaces.
        let sure_mp = |items: &[Arc<Item>]| {
            let fight = encounter.fight(items.iter().map(|item| Step::new(&item.key)).collect());
            fight.map_or(0, |fight| fight.sure_bonuses()[1])
        };
        let borne_mp = sure_mp(&[]);
        let approach = |items: Vec<Arc<Item>>| Self {
            cost: items.iter().map(|item| item.cost).sum(),
            stride: scene.stride(*attacker, sure_mp(&items) - borne_mp),
            items,
        };
        let tp = scene.stats(*attacker)[Stat::Tp].max(0).unsigned_abs();
        let mut all = Vec::from_iter(sets.into_iter().map(approach).filter(|it| it.cost <= tp));
        all.sort_by_key(|approach| approach.cost);
        all
    }

    fn leap(&self) -> Option<&Item> {
        self.items
            .iter()
            .find(|item| leaps(item))
            .map(|item| &**item)
    }

    /// Where it leads in a scene, if the attacker is on the board.
    pub(crate) fn routes(&self, scene: &Scene, attacker: Who) -> Option<Routes<'_>> {
        let start = scene.cell(attacker)?;
        let board = scene.board_without(attacker);
        let on_foot = board.walks(start, self.stride);
        let after_the_leap = self.leap().map(|item| {
            let mut landings = Vec::new();
            for cell in Cell::all().filter(|&cell| board.is_free(cell)) {
                let from = take_off(&board, &on_foot, item, cell);
                landings.extend(from.and_then(|from| Some((cell, on_foot.cost(from)?))));
            }
            landings.sort_by_key(|&(_, cost)| cost);
            board.walks_from_any(&landings, self.stride)
        });
        Some(Routes {
            approach: self,
            attacker,
            board,
            on_foot,
            after_the_leap,
        })
    }
}

/// The nearest cell from which a leap lands on another.
fn take_off(board: &Board, on_foot: &Walks, leap: &Item, landing: Cell) -> Option<Cell> {
    let reach = reach(leap);
    let mut cells = on_foot.cells().iter().copied();
    cells.find(|&from| from != landing && board.can_aim(&reach, from, landing))
}

impl Routes<'_> {
    /// The cells that it reaches, by the MP that they take.
    pub(crate) fn cells(&self) -> &[Cell] {
        self.after_the_leap
            .as_ref()
            .unwrap_or(&self.on_foot)
            .cells()
    }

    /// How to get to one of them.
    pub(crate) fn moves_to(&self, cell: Cell) -> Vec<Move> {
        let mut moves = Vec::new();
        if let Some((walks, leap)) = self.after_the_leap.as_ref().zip(self.approach.leap()) {
            let onward = walks.path(cell);
            let from = take_off(&self.board, &self.on_foot, leap, onward[0]);
            moves.extend(from.map(|from| Move::Walk(self.on_foot.path(from))));
            moves.push(Move::Use {
                item: leap.key.clone(),
                aim: onward[0],
                reached: Reached::new(),
            });
            moves.push(Move::Walk(onward));
        } else {
            let path = self.on_foot.path(cell);
            moves.extend(self.approach.items.iter().map(|boots| Move::Use {
                item: boots.key.clone(),
                aim: path[0],
                reached: Reached::from_slice(&[(self.attacker, 0)]),
            }));
            moves.push(Move::Walk(path));
        }
        moves.retain(|it| !matches!(it, Move::Walk(path) if path.len() < 2));
        moves
    }
}
