//! Telling the kinds of a leek's file apart, and reading each.

use leekodds_game::{Attribute, Attributes, Component, GameData, Item, Leek, Stat};
use leekodds_input::internal::one_line;
use leekodds_input::{Cause, Fault, Node, document};
use leekodds_replay::Report;

use crate::{Caution, ImportedLeek, Skipped, fights};

const MAX_LEEKS: usize = 64;

/// The leeks in a `leek/get` reply, a fight report, a Restator export or a scenario of the game's
/// generator, or one leek as `leekodds import` writes it.
///
/// # Errors
/// If the text is none of these, or a field that odds depend on is missing or past its limit.
pub fn read_leeks(text: &str, data: &GameData) -> Result<Vec<ImportedLeek>, Fault> {
    let json = document(text)?;
    let root = Node::root(&json);
    // Old replies wrap the leek.
    let node = root.get("leek").unwrap_or(root);
    if let Some(teams) = node.get("entities") {
        let leeks = teams
            .list(MAX_LEEKS, |team| {
                team.list(MAX_LEEKS, |leek| read_entity(leek, data))
            })?
            .concat();
        if leeks.is_empty() {
            Err(teams.fault(Cause::Empty))
        } else {
            Ok(leeks)
        }
    } else if node.get("investedStats").is_some() {
        Ok(vec![read_restator(node, data)?])
    } else if node.get("items").is_some() && node.get("weapons").is_none() {
        Ok(vec![read_own(root, node, data)?])
    } else if node.get("life").or(node.get("total_life")).is_some() {
        Ok(vec![read_reply(node, data)?])
    } else if Report::is_one(&json) {
        fights::read(&json, data)
    } else {
        Err(Cause::NotALeek.into())
    }
}

/// A scenario's leek, alone or with its totals and components beside it.
fn read_own(root: Node<'_>, node: Node<'_>, data: &GameData) -> Result<ImportedLeek, Fault> {
    let leek = Leek::read(node, data)?;
    let level = leek.level.unwrap_or(Leek::MAX_LEVEL);
    let sheet = root.get("totals").unwrap_or(node);
    let component = |name: Node<'_>| {
        let found = data.find_component(name.text(2 * Item::MAX_NAME)?);
        found.cloned().map_err(|cause| name.fault(cause))
    };
    let components = root.optional("components", |names| names.list(Leek::MAX_ITEMS, component))?;
    Ok(ImportedLeek {
        leek,
        totals: read_attributes(sheet, "", |_| false, |attribute| attribute.base(level))?,
        lists_components: components.is_some(),
        components: components.unwrap_or_default(),
        skipped: Vec::new(),
        cautions: Vec::new(),
    })
}

fn read_reply(node: Node<'_>, data: &GameData) -> Result<ImportedLeek, Fault> {
    // Replies from before components have no totals. Where there are some, a base value would be wrong.
    let has_totals = node
        .fields(usize::MAX)?
        .any(|(name, _)| name == "total_life" || name == "total_strength");
    let required = |attribute: Attribute| {
        attribute.stat().is_some() || matches!(attribute, Attribute::Life | Attribute::Tp)
    };
    let level = read_level(node)?;
    let totals = read_attributes(
        node,
        if has_totals { "total_" } else { "" },
        required,
        |a| a.base(level),
    )?;
    let mut imported = ImportedLeek::new(node, level, totals, data, ["weapons", "chips"])?;

    let read_slot = |slot: Node<'_>| {
        if slot.value().is_null() {
            return Ok(());
        }
        let id = read_id(slot)?;
        let altered = |stats: Node<'_>| match stats.value().as_array() {
            // The server writes an empty object as an empty list.
            Some(none) if none.is_empty() => Ok(Attributes::default()),
            _ => read_attributes(stats, "", |_| false, |_| 0),
        };
        let alteration = slot.optional("stats", altered)?.unwrap_or_default();
        imported.wear(
            data.components().find(|part| part.id == Some(id)),
            id,
            alteration,
        );
        Ok(())
    };
    node.optional("components", |slots| slots.list(Leek::MAX_ITEMS, read_slot))?;
    if node
        .get(if has_totals { "total_ram" } else { "ram" })
        .is_some()
    {
        imported.check_ram(data);
    }
    Ok(imported)
}

fn read_restator(node: Node<'_>, data: &GameData) -> Result<ImportedLeek, Fault> {
    let level = read_level(node)?;
    let part = |name| {
        read_attributes(
            node.require(name)?,
            "",
            |attribute| attribute.stat().is_some(),
            |_| 0,
        )
    };
    let totals = Attributes::from_fn(|attribute| attribute.base(level))
        + part("investedStats")?
        + part("bonusStats")?;
    let mut imported = ImportedLeek::new(
        node,
        level,
        totals,
        data,
        ["selectedWeaponIds", "selectedChipIds"],
    )?;
    let numbers = |slots: Node<'_>| {
        slots.list(Leek::MAX_ITEMS, |slot| {
            (!slot.value().is_null()).then(|| read_id(slot)).transpose()
        })
    };
    for number in node
        .optional("equippedComponentIds", numbers)?
        .into_iter()
        .flatten()
        .flatten()
    {
        imported.wear(
            data.components().find(|part| part.number == Some(number)),
            number,
            Attributes::default(),
        );
    }
    imported.check_ram(data);
    Ok(imported)
}

fn read_entity(node: Node<'_>, data: &GameData) -> Result<ImportedLeek, Fault> {
    let level = read_level(node)?;
    let required = |attribute| {
        matches!(
            attribute,
            Attribute::Life | Attribute::Tp | Attribute::Strength
        )
    };
    let totals = read_attributes(node, "", required, |attribute| attribute.base(level))?;
    let mut imported = ImportedLeek::new(node, level, totals, data, ["weapons", "chips"])?;
    if node.get("ram").is_some() {
        imported.check_ram(data);
    }
    Ok(imported)
}

/// Bosses go past the players' last level.
fn read_level(node: Node<'_>) -> Result<u32, Fault> {
    Ok(node
        .require("level")?
        .whole(1..=u32::MAX)?
        .min(Leek::MAX_LEVEL))
}

/// An item's id, alone or as the `template` of an owned copy, whose own `id` is something else.
fn read_id(node: Node<'_>) -> Result<u32, Fault> {
    if node.value().is_object() {
        node.require("template")?
    } else {
        node
    }
    .whole(0..=u32::MAX)
}

fn read_attributes(
    node: Node<'_>,
    prefix: &str,
    required: impl Fn(Attribute) -> bool,
    default: impl Fn(Attribute) -> i32,
) -> Result<Attributes, Fault> {
    node.fields(usize::MAX).map(drop)?;
    let mut values = Attributes::from_fn(default);
    for &attribute in Attribute::ALL {
        let name = format!("{prefix}{}", <&str>::from(attribute));
        if required(attribute) || node.get(&name).is_some() {
            values[attribute] = node
                .require(&name)?
                .whole(-limit(attribute)..=limit(attribute))?;
        }
    }
    Ok(values)
}

fn limit(attribute: Attribute) -> i32 {
    if attribute == Attribute::Life {
        Leek::MAX_LIFE
    } else {
        Stat::LIMIT
    }
}

impl ImportedLeek {
    fn new(
        node: Node<'_>,
        level: u32,
        totals: Attributes,
        data: &GameData,
        lists: [&str; 2],
    ) -> Result<Self, Fault> {
        for &attribute in Attribute::ALL {
            let min = if attribute == Attribute::Life {
                1
            } else {
                -Stat::LIMIT
            };
            let max = limit(attribute);
            if !(min..=max).contains(&totals[attribute]) {
                let cause = Cause::OutOfRange {
                    value: totals[attribute].into(),
                    min: min.into(),
                    max: max.into(),
                };
                return Err(node.fault_at(attribute.into(), cause));
            }
        }
        let mut leek = Leek::default();
        let mut skipped = Vec::new();
        leek.set_attributes(&totals);
        leek.level = Some(level);
        leek.name = node
            .get("name")
            .and_then(|name| name.value().as_str())
            .map(one_line)
            .filter(|name| !name.is_empty());
        for (list, weapon) in lists.into_iter().zip([true, false]) {
            for id in node
                .optional(list, |list| list.list(Leek::MAX_ITEMS / 2, read_id))?
                .unwrap_or_default()
            {
                match data
                    .items()
                    .find(|item| item.id == Some(id) && item.weapon == weapon)
                {
                    Some(item) if leek.items.contains(&item.key) => {}
                    Some(item) => leek.items.push(item.key.clone()),
                    None if weapon => skipped.push(Skipped::UnknownWeapon { id }),
                    None => skipped.push(Skipped::UnknownChip { id }),
                }
            }
        }
        Ok(Self {
            leek,
            totals,
            components: Vec::new(),
            lists_components: ["components", "equippedComponentIds"]
                .iter()
                .any(|name| node.get(name).is_some()),
            skipped,
            cautions: Vec::new(),
        })
    }

    /// Only for a file that gives the RAM: the base value would raise false alarms.
    fn check_ram(&mut self, data: &GameData) {
        let known = self.leek.items.iter().filter_map(|key| data.item(key));
        let is_chip = |skipped: &&Skipped| matches!(skipped, Skipped::UnknownChip { .. });
        let chips =
            known.filter(|item| !item.weapon).count() + self.skipped.iter().filter(is_chip).count();
        let ram = self.totals[Attribute::Ram];
        self.cautions.extend(Caution::about_ram(chips, ram));
    }

    fn wear(&mut self, component: Option<&Component>, id: u32, alteration: Attributes) {
        let Some(mut component) = component.cloned() else {
            return self.skipped.push(Skipped::UnknownComponent { id });
        };
        let altered = component.stats + alteration;
        component.stats =
            Attributes::from_fn(|attribute| altered[attribute].clamp(-Stat::LIMIT, Stat::LIMIT));
        self.components.push(component);
    }
}
