//! A sheet of cards, with stats as columns of points, as the game's text, or as both.

use leekodds_input::{Cause, Fault, Shape, fold};

use crate::card::AFFINITIES;
use crate::table::{Cell, Row, Table};
use crate::{Card, Points, Stat};

/// The most points in one stat of a card, or of its bonus.
const MOST_POINTS: i16 = 20;
const TEXT_COLUMNS: [&str; 3] = ["stat_text", "stats", "text"];
const CRIT_DAMAGE: &str = "crit_bonus";

/// Each name that a card's text or its `accepts` can give a stat.
const NAMES: &[(&str, Option<Stat>)] = &[
    ("power", Some(Stat::Power)),
    ("attack_speed", Some(Stat::Speed)),
    ("speed", Some(Stat::Speed)),
    ("crit_chance", Some(Stat::Crit)),
    ("critical_chance", Some(Stat::Crit)),
    ("crit", Some(Stat::Crit)),
    ("basic_penetration", Some(Stat::Pen)),
    ("penetration", Some(Stat::Pen)),
    ("pen", Some(Stat::Pen)),
    ("lifesteal", Some(Stat::Lifesteal)),
    (CRIT_DAMAGE, None),
    ("ability_armor", None),
    ("ability_penetration", None),
    ("basic_armor", None),
    ("cooldown_reduction", None),
    ("health", None),
    ("health_regen", None),
    ("mana", None),
    ("mana_regen", None),
];

impl Card {
    pub(crate) fn read_sheet(text: &str) -> Result<Vec<Self>, Fault> {
        let table = Table::read(text, &["name", "card"], &["cost", "affinity"])?;
        let has_text = TEXT_COLUMNS.iter().any(|column| table.has(column));
        if !has_text && !Stat::ALL.iter().any(|stat| table.has(stat.into())) {
            return Err(Cause::MissingColumn {
                name: "stats".into(),
            }
            .into());
        }
        table.rows(|row| Self::read(row, &table))
    }

    fn read(row: &Row<'_>, table: &Table) -> Result<Self, Fault> {
        let flag = |column| row.get(column).map_or(Ok(false), Cell::flag);
        // The game's text does not say which cards ward or blink, but their names do.
        let ability = |column: &'static str| {
            let mut words = row.name().split([' ', '-']).map(fold);
            if table.has(column) {
                flag(column)
            } else {
                Ok(words
                    .any(|word| word == column || column == "blink" && word.starts_with(column)))
            }
        };
        let mut card = Self {
            name: row.name().to_owned(),
            cost: row.require("cost")?.whole(60)?,
            affinity: row.require("affinity")?.choice(AFFINITIES)?,
            slots: if table.has("slots") {
                row.require("slots")?.whole(3)? as usize
            } else {
                3
            },
            base: Points::default(),
            bonus: Points::default(),
            crit_damage: flag("bonus_crit_damage")?,
            ward: ability("ward")?,
            blink: ability("blink")?,
            accepts: Vec::new(),
            accepts_other: None,
            original_power: None,
        };
        let text = TEXT_COLUMNS.iter().find_map(|column| row.get(column));
        for (cell, is_bonus) in [(text, false), (row.get("bonus_text"), true)] {
            if let Some(cell) = cell {
                card.read_text(cell, is_bonus)?;
            }
        }
        for &stat in Stat::ALL {
            let name: &str = stat.into();
            for (points, column) in [
                (&mut card.base, name.to_owned()),
                (&mut card.bonus, format!("bonus_{name}")),
            ] {
                let Some(cell) = row.get(&column) else {
                    continue;
                };
                let number = cell.whole(MOST_POINTS)?;
                if points[stat] != number && points[stat] != 0 {
                    return Err(cell.fault(Cause::Conflict {
                        other: format!("{} {name}", f64::from(points[stat]) * stat.per_point()),
                    }));
                }
                points[stat] = number;
            }
        }
        card.accepts = Stat::ALL
            .iter()
            .copied()
            .filter(|&stat| (card.base + card.bonus)[stat] > 0)
            .collect();
        if let Some(accepts) = row.get("accepts") {
            let named = accepts
                .parts(&['|', ',', ';'])
                .map(read_name)
                .collect::<Result<Vec<_>, _>>()?;
            card.accepts = Stat::ALL
                .iter()
                .copied()
                .filter(|&stat| named.iter().any(|name| name.1 == Some(stat)))
                .collect();
            card.accepts_other = named
                .iter()
                .find(|name| name.1.is_none())
                .map(|name| name.0);
        }
        if !table.has("original_pool") || flag("original_pool")? {
            let power = row
                .get("original_power")
                .map(|power| power.whole(MOST_POINTS))
                .transpose()?;
            card.original_power = Some(power.unwrap_or(card.base[Stat::Power]));
        }
        Ok(card)
    }

    /// Reads `6 Power|5.5 Attack Speed|Fully Upgraded Bonus:11 Attack Speed`, where all that follows
    /// the label is the bonus.
    fn read_text(&mut self, cell: Cell<'_>, mut is_bonus: bool) -> Result<(), Fault> {
        for mut part in cell.parts(&['|', '\n']) {
            if let Some((label, rest)) = part.text.split_once(':') {
                if !fold(label).contains("bonus") {
                    // An active or a passive, which the model leaves out.
                    continue;
                }
                is_bonus = true;
                part = part.with(rest);
            }
            let Some(at) = part.text.find(char::is_alphabetic).filter(|&at| at > 0) else {
                if part.text.is_empty() {
                    continue;
                }
                return Err(part.fault(Cause::expected(Shape::Number, part.text)));
            };
            let amount = part
                .with(part.text[..at].trim_end_matches([' ', '%']))
                .number(0.0..=1e4)?;
            match read_name(part.with(&part.text[at..]))? {
                (CRIT_DAMAGE, _) => self.crit_damage = true,
                (other, None) => self.accepts_other = self.accepts_other.or(Some(other)),
                (_, Some(stat)) => {
                    let total = &mut (if is_bonus {
                        &mut self.bonus
                    } else {
                        &mut self.base
                    })[stat];
                    let points = f64::from(*total) + amount / stat.per_point();
                    if (points - points.round()).abs() > 1e-9 {
                        let text = format!("{amount} {}", <&str>::from(stat));
                        return Err(part.fault(Cause::PartOfAPoint {
                            text,
                            per_point: stat.per_point(),
                        }));
                    } else if points > MOST_POINTS.into() {
                        return Err(part.fault(Cause::OutOfRange {
                            value: amount,
                            min: 0.0,
                            max: f64::from(MOST_POINTS) * stat.per_point(),
                        }));
                    }
                    *total = points.round() as i16;
                }
            }
        }
        Ok(())
    }
}

fn read_name(cell: Cell<'_>) -> Result<(&'static str, Option<Stat>), Fault> {
    let folded = fold(cell.text);
    let found = NAMES
        .iter()
        .find(|(name, _)| name.bytes().filter(|&byte| byte != b'_').eq(folded.bytes()));
    found.copied().ok_or_else(|| {
        cell.fault(Cause::unknown_name(
            cell.text,
            NAMES.iter().map(|name| name.0),
        ))
    })
}
