use leekodds_game::internal::{Origin, Passive, PassiveKind};
use leekodds_game::{
    Area, Attribute, Attributes, Component, Effect, GameData, Item, Leek, Line, Names, Scenario,
    Source, Stat,
};
use leekodds_input::internal::one_line;
use leekodds_input::{Cause, Fault, Node, Shape, document};

use crate::game_tables::{each_entry, each_in_inventory, is_game_data};

/// The items of bosses and plants, which the game's files do not mark.
const NOT_FOR_PLAYERS: &[&str] = &[
    "odachi",
    "excalibur",
    "scythe",
    "shuriken",
    "kemuridama",
    "fire_ball",
    "trebuchet",
    "awakening",
    "thunder",
    "kill",
    "apocalypse",
    "divine_protection",
    "exasperation",
    "grail_protection",
    "sugar",
    "popcorn",
    "piquant",
    "capsaicin",
];

/// What some of the game's data files hold. Whatever they lack, such as names and the levels of
/// components, comes from the built-in data.
#[derive(Clone, Debug, Default)]
pub struct GameFiles {
    items: Vec<Item>,
    components: Vec<Component>,
}

impl GameFiles {
    /// Reads a `weapons.json`, `chips.json` or `components.json`, a reply of the game's API with
    /// any of those tables, or a table of names for the entries read so far. It tells them apart by
    /// their content.
    ///
    /// # Errors
    /// If the text is none of these, or a value is missing or past its limit. Nothing is then added.
    pub fn add(&mut self, text: &str) -> Result<(), Fault> {
        let json = document(text)?;
        let root = Node::root(&json);
        let mut files = self.clone();
        let kinds = ["weapon", "chip", "component"];
        if kinds.iter().any(|kind| root.get(kind).is_some()) {
            files.add_names(root)?;
        } else if is_game_data(root)? {
            each_entry(root, &mut |entry| files.add_entry(entry))?;
            each_in_inventory(root, &mut |entry| files.add_level(entry))?;
        } else {
            return Err(Cause::NotGameData.into());
        }
        *self = files;
        Ok(())
    }

    /// The entries read.
    #[expect(
        clippy::len_without_is_empty,
        reason = "a file with no entry is refused"
    )]
    pub fn len(&self) -> usize {
        self.items.len() + self.components.len()
    }

    /// Puts the entries into `data`, where those equal to the built-in ones count as no change.
    ///
    /// # Errors
    /// If that would make more changes than a scenario can hold. `data` is then as it was.
    pub fn apply(&self, data: &mut GameData) -> Result<(), Fault> {
        let mut changed = data.clone();
        for item in &self.items {
            changed.set_item(item.clone());
        }
        for part in &self.components {
            changed.set_component(part.clone());
        }
        if changed
            .changed_items()
            .len()
            .max(changed.changed_components().len())
            > GameData::MAX_CHANGES
        {
            return Err(Cause::TooMany {
                limit: GameData::MAX_CHANGES,
            }
            .into());
        }
        *data = changed;
        Ok(())
    }

    /// The text of a built-in catalogue that holds exactly these entries.
    pub fn into_catalogue(self, source: &Source) -> String {
        self.into_catalogue_of(&Origin {
            source: source.clone(),
            is_second_hand: false,
        })
    }

    /// The same for files that may be second-hand.
    #[doc(hidden)]
    pub fn into_catalogue_of(mut self, origin: &Origin) -> String {
        self.items
            .sort_by_key(|item| (!item.weapon, item.level, item.id));
        self.components.sort_by_key(|part| (part.level, part.id));
        GameData::write_catalogue_of(origin, &self.items, &self.components)
    }

    fn add_entry(&mut self, entry: Node<'_>) -> Result<(), Fault> {
        let has = |field| entry.get(field).is_some();
        let repeated = |key: &str| {
            entry.fault(Cause::Repeated {
                name: key.to_owned(),
            })
        };
        // An entry that lacks a field is still read, so that the error names the field.
        let is_item = ["effects", "cost", "level", "min_range"]
            .into_iter()
            .any(has);
        if has("stats") || !is_item {
            let part = read_component(entry)?;
            if self.components.iter().any(|other| other.key == part.key) {
                return Err(repeated(&part.key));
            }
            self.components.push(part);
        } else {
            let item = read_item(entry)?;
            if self.items.iter().any(|other| other.key == item.key) {
                return Err(repeated(&item.key));
            }
            self.items.push(item);
        }
        Ok(())
    }

    /// Takes a component's level from its entry among all that a player can own.
    fn add_level(&mut self, entry: Node<'_>) -> Result<(), Fault> {
        let id = entry.optional("id", |id| id.whole(0..=i32::MAX as u32))?;
        let part = self.components.iter_mut().find(|part| part.id == id);
        if let Some(part) = part
            && let Some(level) = entry.optional("level", read_level)?
        {
            part.state_level(level);
        }
        Ok(())
    }

    /// Reads `{"weapon": {"en": {"pistol": "Pistol"}}}`, and the same for `chip` and `component`.
    fn add_names(&mut self, tables: Node<'_>) -> Result<(), Fault> {
        let items = self.items.iter_mut().map(|item| {
            (
                if item.weapon { "weapon" } else { "chip" },
                &item.key,
                &mut item.names,
            )
        });
        let parts = self
            .components
            .iter_mut()
            .map(|part| ("component", &part.key, &mut part.names));
        for (kind, key, names) in items.chain(parts) {
            let Some(languages) = tables.get(kind) else {
                continue;
            };
            let mut found = Names::default();
            for (language, table) in languages.fields(32)? {
                let name =
                    table.optional(key, |name| name.text(Item::MAX_NAME).map(str::to_owned))?;
                found.0.extend(name.map(|name| (language.to_owned(), name)));
            }
            if !found.0.is_empty() {
                *names = found;
            }
        }
        Ok(())
    }
}

fn read_key(entry: Node<'_>) -> Result<String, Fault> {
    let name = entry.require("name")?;
    let key = one_line(name.text(Item::MAX_NAME)?);
    if key.is_empty() {
        Err(name.fault(Cause::expected(Shape::Text, "\"\"")))
    } else {
        Ok(key)
    }
}

fn read_level(level: Node<'_>) -> Result<u32, Fault> {
    Ok(level.whole(0..=u32::MAX)?.clamp(1, Leek::MAX_LEVEL))
}

fn read_item(entry: Node<'_>) -> Result<Item, Fault> {
    let weapon = ["item", "passive_effects", "forgotten"]
        .into_iter()
        .any(|field| entry.get(field).is_some());
    let id = Some(
        entry
            .require(if weapon { "item" } else { "id" })?
            .whole(0..=i32::MAX as u32)?,
    );
    // The id is what stays when the game renames an item.
    let key = read_key(entry)?;
    let known = GameData::built_in();
    let known = known
        .items()
        .find(|item| item.id == id && item.weapon == weapon)
        .or(known.item(&key));
    let mut item = known.cloned().unwrap_or_else(|| Item::new(&key));

    let count = i32::from(Item::MAX_COUNT);
    let area = entry.require("area")?;
    item.id = id;
    item.weapon = weapon;
    item.boss = NOT_FOR_PLAYERS.contains(&item.key.as_str());
    item.level = read_level(entry.require("level")?)?;
    item.cost = entry.require("cost")?.whole(0..=count.unsigned_abs())?;
    item.max_range = entry
        .require("max_range")?
        .whole(0..=Scenario::MAX_DISTANCE)?;
    item.min_range = entry.require("min_range")?.whole(0..=item.max_range)?;
    item.area =
        Area::from_repr(area.whole(Area::Cell as u8..=Area::Allies as u8)?).unwrap_or(Area::Cell);
    item.lines = entry.require("effects")?.list(Item::MAX_LINES, read_line)?;
    if let Some(uses) = entry.optional("max_uses", |uses| uses.whole(-1..=count))? {
        item.max_uses = uses.try_into().ok();
    }
    let flag =
        |name, known| Ok::<_, Fault>(entry.optional(name, |flag| flag.flag())?.unwrap_or(known));
    item.line_of_sight = flag("los", item.line_of_sight)?;
    if let Some(template) =
        entry.optional("template", |number| number.whole(0..=i32::MAX as u32))?
    {
        item.template = Some(template);
    }
    if let Some(mask) = entry.optional("launch_type", |mask| mask.whole(0..=u8::MAX))? {
        item.launch_type = mask;
    }
    if weapon {
        item.forgotten = flag("forgotten", item.forgotten)?;
        let read_all = |list: Node<'_>| list.list(Item::MAX_LINES, read_passive);
        if let Some(passives) = entry.optional("passive_effects", read_all)? {
            item.passive = !passives.is_empty();
            item.passives = passives;
        }
    } else {
        item.cooldown = entry.require("cooldown")?.whole(-1..=count)?;
        item.team_cooldown = flag("team_cooldown", item.team_cooldown)?;
        if let Some(rounds) =
            entry.optional("initial_cooldown", |rounds| rounds.whole(-1..=count))?
        {
            item.initial_cooldown = rounds.max(0).unsigned_abs();
        }
    }
    Ok(item)
}

/// An effect's `value1` and `value2`, as the least and the greatest of its base.
fn read_base(node: Node<'_>) -> Result<[f64; 2], Fault> {
    let min = node.require("value1")?.number(0.0..=Line::LIMIT)?;
    let spread = node.require("value2")?.number(0.0..=Line::LIMIT - min)?;
    // The sum of two decimals is kept as the decimal it stands for.
    let max = ((min + spread) * 1e9).round() / 1e9;
    Ok([min, if spread == 0.0 { min } else { max.max(min) }])
}

/// An effect's id, if it is small enough to be one that is known.
fn read_effect_id(node: Node<'_>) -> Result<Option<u8>, Fault> {
    Ok(node.require("id")?.whole(0..=u32::MAX)?.try_into().ok())
}

fn read_line(node: Node<'_>) -> Result<Line, Fault> {
    let effect = read_effect_id(node)?.and_then(Effect::from_repr);
    let Some(effect) = effect.filter(|&effect| effect != Effect::Unknown) else {
        return Ok(Line::new(Effect::Unknown, 0.0, 0.0));
    };
    let [min, max] = read_base(node)?;
    let mut line = Line::new(effect, min, max);
    let turns = node.require("turns")?.whole(-1..=Item::MAX_COUNT)?;
    line.turns = if effect.can_last() { turns } else { 0 };
    line.set_mask(node.require("targets")?.whole(0..=u32::MAX)?);
    let modifiers: u32 = node.require("modifiers")?.whole(0..=u32::MAX)?;
    for (bit, (_, flag)) in line.modifiers().into_iter().enumerate() {
        *flag = modifiers >> bit & 1 == 1;
    }
    Ok(line)
}

/// A passive that cannot be read is kept as an unknown one, so that it does not cost the whole file.
fn read_passive(node: Node<'_>) -> Result<Passive, Fault> {
    let read = || {
        let kind = read_effect_id(node)?.and_then(PassiveKind::from_repr);
        let [min, max] = read_base(node)?;
        let modifiers: u32 = node.require("modifiers")?.whole(0..=u32::MAX)?;
        Ok::<_, Fault>(Passive {
            kind: kind.unwrap_or_default(),
            min,
            max,
            turns: node.require("turns")?.whole(-1..=Item::MAX_COUNT)?,
            stacks: modifiers & 1 != 0,
            irreducible: modifiers & 16 != 0,
        })
    };
    Ok(read().unwrap_or_default())
}

fn read_component(entry: Node<'_>) -> Result<Component, Fault> {
    let id = Some(entry.require("template")?.whole(0..=i32::MAX as u32)?);
    let key = read_key(entry)?;
    let known = GameData::built_in();
    let known = known
        .components()
        .find(|part| part.id == id)
        .or(known.component(&key));
    let mut part = known.cloned().unwrap_or_else(|| {
        let mut new = Component::new(&key);
        new.level_unknown = true;
        new
    });
    part.id = id;
    part.number = entry
        .optional("id", |number| number.whole(0..=i32::MAX as u32))?
        .or(part.number);
    if let Some(level) = entry.optional("level", read_level)? {
        part.state_level(level);
    }
    part.stats = Attributes::default();
    for (attribute, value) in entry
        .require("stats")?
        .list(Attribute::ALL.len(), read_stat)?
    {
        part.stats[attribute] = value;
    }
    Ok(part)
}

/// Reads `["life", 40]`.
fn read_stat(pair: Node<'_>) -> Result<(Attribute, i32), Fault> {
    let mut attribute = None;
    let mut value = None;
    pair.list(2, |cell| {
        if attribute.is_none() {
            attribute = Some(cell.variant(Attribute::ALL)?);
        } else {
            value = Some(cell.whole(-Stat::LIMIT..=Stat::LIMIT)?);
        }
        Ok(())
    })?;
    attribute
        .zip(value)
        .ok_or_else(|| pair.fault(Cause::Missing))
}
