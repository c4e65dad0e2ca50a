//! Finding the tables in a file of game data, however it wraps them.

use leekodds_game::GameData;
use leekodds_input::{Fault, Node};

/// The fields that hold a table, or more such fields. `data/get-all` has its tables under `data`.
const WRAPPERS: [&str; 4] = ["data", "weapons", "chips", "components"];
/// The table of `data/get-all` that lists all that a player can own, hats and potions included.
const INVENTORY: &str = "items";
/// Several times the length of that table.
const MAX_INVENTORY: usize = 10_000;

/// What a caller does with each entry.
type Visit<'a> = dyn FnMut(Node<'_>) -> Result<(), Fault> + 'a;

/// Whether some table has a weapon, a chip or a component.
pub(crate) fn is_game_data(root: Node<'_>) -> Result<bool, Fault> {
    // A leek also has `weapons`, `chips` and `components`.
    if root.get("level").is_some() {
        return Ok(false);
    }
    let mut is_found = false;
    each_entry(root, &mut |entry| {
        is_found |= ["stats", "effects", "cost", "min_range"]
            .into_iter()
            .any(|field| entry.get(field).is_some());
        Ok(())
    })?;
    Ok(is_found)
}

/// Visits the entries of every table of weapons, chips or components.
pub(crate) fn each_entry(node: Node<'_>, visit: &mut Visit<'_>) -> Result<(), Fault> {
    if WRAPPERS.iter().all(|name| node.get(name).is_none()) {
        return each_in_table(node, GameData::MAX_CHANGES, visit);
    }
    for name in WRAPPERS {
        // A table that is `null` was not sent.
        node.optional(name, |inner| each_entry(inner, visit))?;
    }
    Ok(())
}

/// Visits the entries of the one table that gives the levels of components, if it is there.
pub(crate) fn each_in_inventory(root: Node<'_>, visit: &mut Visit<'_>) -> Result<(), Fault> {
    let tables = root.get("data").unwrap_or(root);
    tables.optional(INVENTORY, |table| {
        each_in_table(table, MAX_INVENTORY, visit)
    })?;
    Ok(())
}

/// A table is a list, or an object by id. What is no object in it, such as a gap, is no entry.
fn each_in_table(table: Node<'_>, limit: usize, visit: &mut Visit<'_>) -> Result<(), Fault> {
    let mut visit_object = |entry: Node<'_>| {
        if entry.value().is_object() {
            visit(entry)?;
        }
        Ok(())
    };
    if table.value().is_array() {
        table.list(limit, visit_object)?;
    } else {
        for (_, entry) in table.fields(limit)? {
            visit_object(entry)?;
        }
    }
    Ok(())
}
