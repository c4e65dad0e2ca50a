//! A report's map.

use leekodds_board::{Cell, Cells, Obstacle};
use leekodds_input::{Cause, Fault, Node, Shape};
use serde_json::Value;

/// The fields that are read.
pub(super) const FIELDS: &[&str] = &["id", "width", "obstacles"];

/// Every map of the game has this width.
const WIDTH: i32 = 18;

pub(super) fn read_cell(node: Node<'_>) -> Result<Cell, Fault> {
    let number = node.whole(0..=Cell::COUNT as u32 - 1)?;
    Ok(Cell::new(number as usize).expect("its range is checked"))
}

pub(super) fn read_obstacles(map: Node<'_>) -> Result<Cells, Fault> {
    map.optional("width", |width| width.whole(WIDTH..=WIDTH))?;
    let is_arena = map.optional("id", |id| id.whole(0..=u32::MAX))? > Some(0);
    let listed = map.require("obstacles")?;
    let mut blocked = Cells::default();
    // The server writes an empty object as an empty list.
    if listed.value().as_array().is_some_and(Vec::is_empty) {
        return Ok(blocked);
    }
    for (name, entry) in listed.fields(Cell::COUNT)? {
        let cell = name.parse().ok().and_then(Cell::new);
        let cell = cell.ok_or_else(|| entry.fault(Cause::expected(Shape::Whole, name)))?;
        let number = |node: Node<'_>| node.whole(-1..=i32::MAX);
        let obstacle = match entry.value() {
            // A custom map gives a look, and then a size.
            Value::Array(_) => Obstacle::of_size(entry.list(2, number)?.pop().unwrap_or(1)),
            _ if is_arena => Obstacle::of_look(number(entry)?),
            _ => Obstacle::of_size(number(entry)?),
        };
        blocked.extend(obstacle.cells(cell));
    }
    Ok(blocked)
}
