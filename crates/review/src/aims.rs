//! How an item is best aimed from a cell.

use leekodds_board::{Board, Cell, Offset, Reach, Shape};
use leekodds_game::{Item, Side, Stat};
use leekodds_replay::{Scene, Who, reach};

/// An item, and all that its aim does not owe to the cell that it is used from.
pub(crate) struct Sight<'a> {
    item: &'a Item,
    reach: Reach,
    /// Nearest first.
    offsets: Vec<Offset>,
    is_for_the_victim: bool,
    /// Whether it lands on its user too, if that one stands in the area.
    splashes: bool,
    /// The entities that it must not reach: allies that it would harm, and enemies that return damage.
    spared: Vec<Cell>,
}

/// A way to aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub(crate) cell: Cell,
    /// The distance from the area's centre to the leek that it is for.
    pub(crate) offset: u32,
    /// Whether an attack lands on its user too.
    pub(crate) splashes: bool,
}

impl<'a> Sight<'a> {
    pub(crate) fn new(item: &'a Item, scene: &Scene, [attacker, victim]: [Who; 2]) -> Self {
        let reach = reach(item);
        let is_for_the_victim = item.default_aim() == Side::Target;
        let lands_on = |who| {
            let mut lines = item.lines.iter().filter(|line| !line.on_caster);
            is_for_the_victim && lines.any(|line| scene.passes(line, attacker, who))
        };
        let is_spared = |&(who, _): &(Who, Cell)| {
            ![attacker, victim].contains(&who)
                && lands_on(who)
                && (scene.are_allies(attacker, who) || scene.stats(who)[Stat::DamageReturn] > 0)
        };
        Self {
            item,
            offsets: reach.shape.offsets(),
            reach,
            is_for_the_victim,
            // The duel knows that an item centred on its user lands on it.
            splashes: item.max_range > 0 && lands_on(attacker),
            spared: scene
                .standing()
                .filter(is_spared)
                .map(|(_, cell)| cell)
                .collect(),
        }
    }

    /// The aim that does the most. Unless `is_bold`, it keeps the user out of its own attack.
    /// `board` has the user on `from`.
    pub(crate) fn best(
        &self,
        board: &Board,
        from: Cell,
        victim: Cell,
        is_bold: bool,
    ) -> Option<Aim> {
        let subject = if self.is_for_the_victim { victim } else { from };
        let radius = self.offsets.last().map_or(0, |offset| offset.length());
        if from.distance(subject) > self.item.max_range + radius {
            return None;
        }
        if let Shape::Laser | Shape::FirstInLine = self.reach.shape {
            return self.along_a_line(board, from, subject);
        }
        let covers = |centre: Cell, cell: Cell| self.offsets.contains(&(cell - centre));
        let mut best: Option<Aim> = None;
        for offset in &self.offsets {
            if best.is_some_and(|best| !best.splashes || best.offset < offset.length()) {
                break;
            }
            let Some(cell) = subject.moved(*offset) else {
                continue;
            };
            let aim = Aim {
                cell,
                offset: offset.length(),
                splashes: self.splashes && covers(cell, from),
            };
            let is_wanted = !aim.splashes || is_bold && best.is_none();
            if is_wanted
                && board.can_aim(&self.reach, from, cell)
                && !self.spared.iter().any(|&it| covers(cell, it))
            {
                best = Some(aim);
            }
        }
        best
    }

    /// A laser goes through entities, so it may be aimed at one that hides the victim.
    fn along_a_line(&self, board: &Board, from: Cell, subject: Cell) -> Option<Aim> {
        if !(subject - from).is_straight() {
            return None;
        }
        let area = board.area(&self.reach, from, subject);
        if !area.contains(&subject) || self.spared.iter().any(|cell| area.contains(cell)) {
            return None;
        }
        let mut cells = [subject].into_iter().chain(self.reach.line(from, subject));
        let cell = cells.find(|&cell| board.can_aim(&self.reach, from, cell))?;
        Some(Aim {
            cell,
            offset: 0,
            splashes: false,
        })
    }
}
