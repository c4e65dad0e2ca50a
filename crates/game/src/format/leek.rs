//! A leek.

use std::sync::LazyLock;

use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Cause, Fault, Node};
use leekodds_luck::Rule;
use serde_json::Value;

use super::read_level;
use crate::{GameData, Item, Leek, Ongoing, Stat};

static LEEK: LazyLock<Fields<Leek>> = LazyLock::new(Fields::default);

impl Form for Leek {
    type Context = GameData;

    fn fields() -> Vec<Field<Self, GameData>> {
        let stat = |&stat: &Stat| {
            Self::field(
                stat.into(),
                move |leek, value, _| {
                    leek.stats[stat] = value.whole(-Stat::LIMIT..=Stat::LIMIT)?;
                    Ok(())
                },
                move |leek| leek.stats[stat].into(),
            )
        };
        let mut fields = vec![
            field!(name?: |name| name.text(Item::MAX_NAME).map(|name| Some(name.to_owned()))),
            field!(level?: |level| read_level(level).map(Some)),
            field!(life: |life| life.whole(1..=Self::MAX_LIFE)).always_written(),
            Self::field(
                "max_life",
                |leek, life, _| {
                    leek.max_life = Some(life.whole(1..=Self::MAX_LIFE)?);
                    Ok(())
                },
                |leek| leek.max_life.map(|_| leek.full_life()).into(),
            )
            .nullable(),
        ];
        fields.extend(Stat::SETTABLE.iter().map(stat));
        fields.extend([
            field!(tp?: |tp| tp.whole(0..=Self::MAX_TP).map(Some)),
            field!(weapon?: |name, data| data.read_key(name).map(Some)),
            field!(items?: |list, data| read_keys(list, data)),
            field!(on_cooldown?: |list, data| read_keys(list, data)),
            field!(poison?: |poison| poison.whole(0..=Self::MAX_LIFE)),
            field!(
                criticals?: |rule| Rule::read_for_criticals(rule).map(Some),
                |rule| rule.as_ref().map(Rule::to_json)
            ),
            field!(
                effects?: |list, data| list.list(Self::MAX_EFFECTS, |one| Ongoing::read(one, data)),
                |all| Value::from_iter(all.iter().map(Ongoing::to_json))
            )
            .since(2),
        ]);
        fields
    }
}

impl Leek {
    /// Reads a leek.
    ///
    /// # Errors
    /// As [`Scenario::read`](crate::Scenario::read).
    #[doc(hidden)]
    pub fn read(node: Node<'_>, data: &GameData) -> Result<Self, Fault> {
        let leek = LEEK.read(Self::default(), node, data)?;
        if leek.max_life.is_some_and(|max_life| leek.life > max_life) {
            return Err(node.fault_at(
                "life",
                Cause::Exceeds {
                    other: "max_life".into(),
                },
            ));
        }
        Ok(leek)
    }

    /// The first version of the format that can hold it.
    #[doc(hidden)]
    pub fn least_version(&self) -> u32 {
        let effects = self.effects.iter().map(Ongoing::least_version);
        effects.fold(LEEK.version_of(&self.to_json()), u32::max)
    }

    /// The JSON object that reads back as this leek.
    pub fn to_json(&self) -> Value {
        LEEK.write_changes(self, &Self::default()).into()
    }
}

impl GameData {
    /// The key of the item that a name means.
    ///
    /// # Errors
    /// If no item has that name.
    #[doc(hidden)]
    pub fn read_key(&self, name: Node<'_>) -> Result<String, Fault> {
        match self.find_item(name.text(2 * Item::MAX_NAME)?) {
            Ok(item) => Ok(item.key.clone()),
            Err(cause) => Err(name.fault(cause)),
        }
    }
}

fn read_keys(list: Node<'_>, data: &GameData) -> Result<Vec<String>, Fault> {
    list.list(Leek::MAX_ITEMS, |name| data.read_key(name))
}
