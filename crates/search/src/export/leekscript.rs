//! A table holds for one state of both leeks, so its header states all of that state.

use leekodds_core::Chance;
use leekodds_game::planning::passive_weapons;
use leekodds_game::{GameData, Leek, Ongoing, Scenario, Side, Stat};

use crate::{Band, KillTable};

impl KillTable {
    /// A LeekScript function from the target's life to the items to use, in order.
    pub fn to_leekscript(&self, scenario: &Scenario) -> String {
        let mut lines = Vec::from_iter(
            self.header(scenario)
                .iter()
                .map(|line| format!("// {line}")),
        );
        lines.push("function bestCombo(life) {".to_owned());
        let mut covered = 0;
        for band in &self.bands {
            if band.from > covered + 1 {
                lines.push(format!("\tif (life < {}) return [];", band.from));
            }
            covered = band.to();
            let items = listed(&band.combo, &scenario.data);
            lines.push(format!(
                "\tif (life <= {covered}) return [{items}]; // {}",
                remark(band)
            ));
        }
        lines.join("\n") + "\n\treturn [];\n}\n"
    }

    fn header(&self, scenario: &Scenario) -> Vec<String> {
        let Scenario {
            caster,
            target,
            data,
            ..
        } = scenario;
        let or_none = |keys: &[String]| {
            if keys.is_empty() {
                "none".to_owned()
            } else {
                listed(keys, data)
            }
        };
        let mut for_oneself = Vec::from_iter(self.bands.iter().flat_map(|band| band.combo.clone()));
        for_oneself.retain(|key| {
            data.item(key)
                .is_some_and(|item| item.default_aim() == Side::Caster)
        });
        for_oneself.sort();
        for_oneself.dedup();
        let mut header = vec![
            "From leekodds: the items most likely to kill a target with this life, in order,"
                .to_owned(),
            "or [] if none was found or none is needed. It holds only in this state:".to_owned(),
            format!(
                "Caster: {} of {} life, {} TP, {} in hand{}.",
                caster.life,
                caster.full_life(),
                caster.tp.unwrap_or(0),
                caster
                    .weapon
                    .as_ref()
                    .map_or("no weapon".to_owned(), |key| expression(key, data)),
                state(caster, data),
            ),
            format!(
                "Target: any life{}{}.",
                target
                    .max_life
                    .map_or(String::new(), |max| format!(" of {max}")),
                state(target, data),
            ),
            "Stats, shields and effects that are not listed are 0.".to_owned(),
            format!(
                "Chips on cooldown: {}. No item was used yet this turn.",
                or_none(&caster.on_cooldown)
            ),
            match scenario.distance {
                Some(cells) => format!("Distance: {cells}, with a clear shot for every item."),
                None => "Distance: any. You walk into the range of each item.".to_owned(),
            },
            if self.counts_poison {
                "A kill may come only at the start of the target's next turn, from poison."
                    .to_owned()
            } else {
                "A kill comes during this turn. Poison is not counted.".to_owned()
            },
            format!(
                "Items to use on yourself: {}. The others go on the target.",
                or_none(&for_oneself)
            ),
        ];
        if caster.criticals.is_some() {
            header.push("Criticals follow a luck rule that the game does not have.".to_owned());
        }
        if !self.proven {
            header.push("The search was not complete, so there may be better combos.".to_owned());
        }
        header.push("For odds that follow the fight, see the library of the Code page.".to_owned());
        header
    }
}

/// Each stat, effect and passive that a leek has, with a comma before it.
fn state(leek: &Leek, data: &GameData) -> String {
    let stats = Stat::SETTABLE
        .iter()
        .map(|&stat| (<&str>::from(stat), leek.stats[stat]));
    let numbers = stats
        .chain([("poison", leek.poison)])
        .filter(|&(_, value)| value != 0);
    let effect = |it: &Ongoing| {
        format!(
            ", plus {} {} from {}",
            <&str>::from(it.effect),
            it.amount,
            expression(&it.item, data)
        )
    };
    let passives = passive_weapons(leek, data).into_iter();
    numbers
        .map(|(name, value)| format!(", {name} {value}"))
        .chain(leek.effects.iter().map(effect))
        .chain(passives.map(|item| format!(", the passive of {}", expression(&item.key, data))))
        .collect()
}

fn remark(band: &Band) -> String {
    let odds = match band.odds[..] {
        [first, ..] if first.is_certain() && band.combo.is_empty() => {
            "its poison kills it".to_owned()
        }
        [first, ..] if first.is_certain() => "certain".to_owned(),
        [first, .., last] if percent(first) != percent(last) => {
            format!("{} down to {}", percent(first), percent(last))
        }
        _ => percent(band.odds[0]),
    };
    match band.demands.as_ref().map_or(0, |it| it.life) {
        0 => format!("{} TP, {odds}", band.tp),
        life => format!("{} TP, {odds}, costs you up to {life} life", band.tp),
    }
}

fn percent(chance: Chance) -> String {
    match 100.0 * chance.value() {
        ..0.01 => "under 0.01%".to_owned(),
        99.99.. => "over 99.99%".to_owned(),
        percent => format!("{percent:.2}%"),
    }
}

fn listed(keys: &[String], data: &GameData) -> String {
    Vec::from_iter(keys.iter().map(|key| expression(key, data))).join(", ")
}

/// The game's constant for an item, or else its id, or else its key as a string.
fn expression(key: &str, data: &GameData) -> String {
    if let Some(item) = GameData::built_in().item(key) {
        return format!(
            "{}_{}",
            if item.weapon { "WEAPON" } else { "CHIP" },
            key.to_uppercase()
        );
    }
    let safe = |c: char| {
        if c.is_control() || matches!(c, '"' | '\\' | '\u{2028}' | '\u{2029}') {
            ' '
        } else {
            c
        }
    };
    data.item(key).and_then(|item| item.id).map_or_else(
        || format!("\"{}\"", key.chars().map(safe).collect::<String>()),
        |id| id.to_string(),
    )
}
