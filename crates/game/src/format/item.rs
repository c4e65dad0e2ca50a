//! An item, its lines and its passives.

use std::sync::LazyLock;

use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Cause, Fault, Node};
use serde_json::Value;
use strum::VariantArray;

use super::{read_level, read_optional};
use crate::{Area, Effect, Item, Line, Names, Passive, PassiveKind, Scenario, Targets};

static ITEM: LazyLock<Fields<Item>> = LazyLock::new(Fields::default);
static LINE: LazyLock<Fields<Line>> = LazyLock::new(Fields::default);
static PASSIVE: LazyLock<Fields<Passive>> = LazyLock::new(Fields::default);

/// The field of an item's lines, which a new item must have.
pub(super) const EFFECTS: &str = "effects";
const PASSIVES: &str = "passives";
/// How many variants of an enum each earlier version has. Later ones come after them.
type CountsByVersion = [usize; Scenario::VERSION as usize - 1];
const EFFECTS_BY_VERSION: CountsByVersion = [51];
const PASSIVES_BY_VERSION: CountsByVersion = [0];

impl Form for Item {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        const MAX_COUNT: u32 = Item::MAX_COUNT as u32;
        vec![
            field!(names: |names| Names::read(names), |names| names.to_json()),
            field!(id: |id| read_optional(id)),
            field!(template: |number| read_optional(number)).since(2),
            field!(weapon: |flag| flag.flag()),
            field!(boss: |flag| flag.flag()),
            field!(forgotten: |flag| flag.flag()),
            field!(passive: |flag| flag.flag()),
            field!(level: |level| read_level(level)),
            field!(cost: |tp| tp.whole(0..=MAX_COUNT)),
            field!(min_range: |cells| cells.whole(0..=Scenario::MAX_DISTANCE)),
            field!(max_range: |cells| cells.whole(0..=Scenario::MAX_DISTANCE)),
            field!(launch_type: |mask| mask.whole(0..=u8::MAX)).since(2),
            field!(line_of_sight: |flag| flag.flag()).since(2),
            field!(area: |area| area.variant(Area::VARIANTS), |area| <&str>::from(area)),
            field!(max_uses: |uses| read_optional(uses)),
            field!(cooldown: |turns| turns.whole(-1..=Self::MAX_COUNT.into())),
            field!(initial_cooldown: |rounds| rounds.whole(0..=MAX_COUNT)).since(2),
            field!(team_cooldown: |flag| flag.flag()).since(2),
            Self::field(
                EFFECTS,
                |item, lines, ()| {
                    item.lines = lines.list(Self::MAX_LINES, Line::read)?;
                    Ok(())
                },
                |item| item.lines.iter().copied().map(Line::to_json).collect(),
            ),
            field!(
                passives: |list| list.list(Self::MAX_LINES, Passive::read),
                |all| Value::from_iter(all.iter().copied().map(Passive::to_json))
            )
            .since(2),
        ]
    }
}

impl Item {
    /// The most TP that a use can cost, and the most turns of a cooldown or an effect.
    pub const MAX_COUNT: i16 = 1_000;

    pub(super) fn changed_by(self, node: Node<'_>) -> Result<Self, Fault> {
        let item = ITEM.read(self, node, &())?;
        if item.min_range > item.max_range {
            return Err(exceeds(node, "min_range", "max_range"));
        }
        Ok(item)
    }

    pub(super) fn changes_from(&self, base: &Self) -> Value {
        let mut fields = ITEM.write_changes(self, base);
        if base.lines.is_empty() {
            fields.entry(EFFECTS).or_insert(Value::Array(Vec::new()));
        }
        fields.into()
    }

    /// The first version of the format that can hold its changes.
    pub(super) fn version_of_changes(&self, base: &Self) -> u32 {
        let changes = self.changes_from(base);
        let written = changes[EFFECTS].as_array().into_iter().flatten();
        let lines = written.map(|line| LINE.version_of(line));
        let is_rewritten = |field| changes.get(field).is_some();
        let effects = self.lines.iter().filter(|_| is_rewritten(EFFECTS));
        let effects = effects.map(|line| version_of(line.effect, EFFECTS_BY_VERSION));
        let written = changes[PASSIVES].as_array().into_iter().flatten();
        let passives = written.map(|passive| PASSIVE.version_of(passive));
        let kinds = self.passives.iter().filter(|_| is_rewritten(PASSIVES));
        let kinds = kinds.map(|passive| version_of(passive.kind, PASSIVES_BY_VERSION));
        lines
            .chain(effects)
            .chain(passives)
            .chain(kinds)
            .fold(ITEM.version_of(&changes), u32::max)
    }
}

/// The first version of the format that has a variant.
fn version_of<T: VariantArray + PartialEq>(variant: T, counts: CountsByVersion) -> u32 {
    let lacks_it = |&&count: &&usize| !T::VARIANTS[..count].contains(&variant);
    1 + counts.iter().filter(lacks_it).count() as u32
}

fn exceeds(node: Node<'_>, field: &str, other: &str) -> Fault {
    node.fault_at(
        field,
        Cause::Exceeds {
            other: other.into(),
        },
    )
}

fn read_amount(node: Node<'_>) -> Result<f64, Fault> {
    node.number(0.0..=Line::LIMIT)
}

fn write_amount(amount: f64) -> Value {
    if amount.fract() == 0.0 {
        Value::from(amount as i64)
    } else {
        amount.into()
    }
}

/// The kind comes first, since it sets the defaults of the rest.
impl Form for Line {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        let mut fields = vec![
            Self::field(
                "kind",
                |line, kind, ()| {
                    *line = Self::new(kind.variant(Effect::VARIANTS)?, 0.0, 0.0);
                    Ok(())
                },
                |line| <&str>::from(line.effect).into(),
            )
            .required(),
            Self::field(
                "min",
                |line, amount, ()| {
                    line.min = read_amount(amount)?;
                    line.max = line.min;
                    Ok(())
                },
                |line| write_amount(line.min),
            ),
            field!(max?: |amount| read_amount(amount), |max| write_amount(*max)),
            Self::field(
                "turns",
                |line, turns, ()| {
                    let allowed = if line.effect.can_last() {
                        -1..=Item::MAX_COUNT
                    } else {
                        0..=0
                    };
                    line.turns = turns.whole(allowed)?;
                    Ok(())
                },
                |line| line.turns.into(),
            ),
            field!(targets: |name| name.variant(Targets::VARIANTS), |targets| <&str>::from(targets)),
            Self::field(
                "mask",
                |line, mask, ()| {
                    line.set_mask(mask.whole(0..=Self::WHOLE_MASK.into())?);
                    Ok(())
                },
                |line| line.unusual_mask().into(),
            )
            .since(2),
        ];
        let modifiers = Self::new(Effect::Unknown, 0.0, 0.0)
            .modifiers()
            .map(|(name, _)| name);
        for (bit, name) in modifiers.into_iter().enumerate() {
            fields.push(Self::field(
                name,
                move |line, flag, ()| {
                    *line.modifiers()[bit].1 = flag.flag()?;
                    Ok(())
                },
                move |&(mut line)| (*line.modifiers()[bit].1).into(),
            ));
        }
        fields
    }
}

impl Line {
    fn read(node: Node<'_>) -> Result<Self, Fault> {
        let line = LINE.read(Self::new(Effect::Unknown, 0.0, 0.0), node, &())?;
        if line.effect.has_amount() {
            node.require("min")?;
        }
        if line.min > line.max {
            return Err(exceeds(node, "min", "max"));
        }
        let named = node.optional("targets", |name| name.variant(Targets::VARIANTS))?;
        if named.is_some_and(|targets| targets != line.targets) {
            return Err(node.fault_at(
                "mask",
                Cause::Conflict {
                    other: "targets".into(),
                },
            ));
        }
        Ok(line)
    }

    fn to_json(self) -> Value {
        // No line has a negative `min`, so one that is needed differs from this default.
        let needs_min = self.effect.has_amount() || self.max != 0.0;
        let default = Self::new(self.effect, if needs_min { -1.0 } else { 0.0 }, self.min);
        LINE.write_changes(&self, &default).into()
    }
}

impl Form for Passive {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        vec![
            field!(kind: |name| name.variant(PassiveKind::VARIANTS), |kind| <&str>::from(kind))
                .required(),
            Self::field(
                "min",
                |passive, amount, ()| {
                    passive.min = read_amount(amount)?;
                    passive.max = passive.min;
                    Ok(())
                },
                |passive| write_amount(passive.min),
            ),
            field!(max?: |amount| read_amount(amount), |max| write_amount(*max)),
            field!(turns: |turns| turns.whole(-1..=Item::MAX_COUNT)),
            field!(stacks: |flag| flag.flag()),
            field!(irreducible: |flag| flag.flag()),
        ]
    }
}

impl Passive {
    fn read(node: Node<'_>) -> Result<Self, Fault> {
        let passive = PASSIVE.read(Self::default(), node, &())?;
        if passive.min > passive.max {
            return Err(exceeds(node, "min", "max"));
        }
        Ok(passive)
    }

    fn to_json(self) -> Value {
        let default = Self {
            max: self.min,
            ..Self::default()
        };
        PASSIVE.write_changes(&self, &default).into()
    }
}
