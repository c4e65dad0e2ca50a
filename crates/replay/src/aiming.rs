//! Items on the board: whom a use reaches, and whom it moves.

use leekodds_board::{Cell, Reach, Shape};
use leekodds_game::{Area, Effect, Item, Line};
use smallvec::SmallVec;

use crate::{Kind, Scene, Who};

/// The entities in an area, each with its distance from the centre. On a line that is always 0.
pub type Reached = SmallVec<[(Who, u32); 2]>;

/// How an item is aimed. One that reaches a whole team is aimed like any other on its user.
pub fn reach(item: &Item) -> Reach {
    let shape = match item.area {
        Area::Laser => Shape::Laser,
        Area::FirstInLine => Shape::FirstInLine,
        Area::Diamond1 => Shape::Diamond(1),
        Area::Diamond2 => Shape::Diamond(2),
        Area::Diamond3 => Shape::Diamond(3),
        Area::Plus2 => Shape::Plus(2),
        Area::Plus3 => Shape::Plus(3),
        Area::Cross1 => Shape::Cross(1),
        Area::Cross2 => Shape::Cross(2),
        Area::Cross3 => Shape::Cross(3),
        Area::Square1 => Shape::Square(1),
        Area::Square2 => Shape::Square(2),
        _ => Shape::CELL,
    };
    Reach {
        range: item.min_range..=item.max_range,
        directions: item.launch_type,
        needs_sight: item.line_of_sight,
        shape,
    }
}

/// Whether a use of an item may change who stands where.
pub fn moves_entities(item: &Item) -> bool {
    use Effect::{Pull, Push, Repel, Swap, Teleport};
    (item.lines.iter()).any(|line| matches!(line.effect, Teleport | Swap | Pull | Push | Repel))
}

impl Scene {
    /// The entities in the area of a use.
    pub fn reached(&self, user: Who, item: &Item, aim: Cell) -> Reached {
        let standing = self.standing();
        if let Area::Enemies | Area::Allies = item.area {
            let is_in = |who: &Who| self.are_allies(user, *who) == (item.area == Area::Allies);
            let team = standing.map(|(who, _)| who).filter(is_in);
            return team.map(|who| (who, 0)).collect();
        }
        let from = self.cell(user).unwrap_or(aim);
        let area = self.board().area(&reach(item), from, aim);
        let fades = !item.area.offsets().is_empty();
        let inside = standing.filter(|(_, cell)| area.contains(cell));
        inside
            .map(|(who, cell)| (who, if fades { cell.distance(aim) } else { 0 }))
            .collect()
    }

    /// Whether a line's mask lets it apply to an entity.
    pub fn passes(&self, line: &Line, user: Who, recipient: Who) -> bool {
        let side = match recipient {
            _ if recipient == user => 0b110,
            _ if self.are_allies(user, recipient) => 0b010,
            _ => 0b001,
        };
        let kind = match self.entities[recipient].kind {
            Kind::Summon => 0b1_0000,
            Kind::Leek | Kind::Other => 0b0_1000,
        };
        line.mask() & (side | kind) == side | kind
    }

    /// Makes the moves of one line of a use, which the log leaves out.
    pub fn displace(
        &mut self,
        user: Who,
        line: &Line,
        aim: Cell,
        reached: &Reached,
        critical: bool,
    ) {
        if line.effect == Effect::Teleport && self.board().is_free(aim) {
            self.conditions[user].cell = Some(aim);
        }
        for &(who, _) in reached {
            let Some((from, cell)) = self.cell(user).zip(self.cell(who)) else {
                continue;
            };
            let away = (cell - from).direction();
            let onward = (aim - cell).direction();
            let (direction, steps) = match line.effect {
                Effect::Swap if self.passes(line, user, who) && !self.is_static(who) => {
                    self.conditions[user].cell = Some(cell);
                    self.conditions[who].cell = Some(from);
                    continue;
                }
                Effect::Push if onward == away => (onward, cell.distance(aim)),
                Effect::Pull if onward == -away => (onward, cell.distance(aim)),
                Effect::Repel => (away, line.repels_by(critical)),
                _ => continue,
            };
            if self.can_slide(who) {
                self.conditions[who].cell = Some(self.board().slide(cell, direction, steps));
            }
        }
    }
}
