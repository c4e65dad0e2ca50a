//! A kill table as files. Names of custom items are users' text, and stay text in both.

use std::fmt::Write;

use leekodds_game::{GameData, Item, Leek, Scenario, Stat};

use crate::KillTable;

impl KillTable {
    /// One row for each life: `life`, `kill`, `tp` and `combo`.
    pub fn to_csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let mut write =
            |row: [&str; 4]| writer.write_record(row).expect("memory takes every write");
        write(["life", "kill", "tp", "combo"]);
        for band in &self.bands {
            let combo = band.combo.join(" ");
            // A spreadsheet runs a cell that starts like a formula.
            let combo = if combo.starts_with(char::is_alphanumeric) {
                combo
            } else {
                format!("'{combo}")
            };
            for (life, kill) in (band.from..).zip(&band.odds) {
                write([
                    &life.to_string(),
                    &kill.value().to_string(),
                    &band.tp.to_string(),
                    &combo,
                ]);
            }
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }

    /// A LeekScript function from the target's life to the items to use, in order.
    pub fn to_leekscript(&self, scenario: &Scenario) -> String {
        let Scenario {
            caster,
            target,
            data,
            ..
        } = scenario;
        let stats = |leek: &Leek| {
            let set = Stat::SETTABLE.iter().filter(|&&stat| leek.stats[stat] != 0);
            set.map(|&stat| format!(", {} {}", <&str>::from(stat), leek.stats[stat]))
                .collect::<String>()
        };
        let in_hand = caster
            .weapon
            .as_ref()
            .map_or("no weapon".to_owned(), |key| {
                expression(key, data.item(key))
            });
        let mut code = format!(
            "// From leekodds: the items most likely to kill a target with this life, in order,\n\
            // or [] if none was found or none is needed.\n\
            // Caster: {} TP, {in_hand} in hand{}.\n\
            // Target: any life{}.\n\
            function bestCombo(life) {{\n",
            caster.tp.unwrap_or(0),
            stats(caster),
            stats(target),
        );
        let mut covered = 0;
        for band in &self.bands {
            let items: Vec<String> = band
                .combo
                .iter()
                .map(|key| expression(key, data.item(key)))
                .collect();
            let percent = |index: usize| (band.odds[index].value() * 100.0).clamp(0.01, 99.99);
            let odds = match band.odds[0].is_certain() {
                true if band.combo.is_empty() => "its poison kills it".to_owned(),
                true => "certain".to_owned(),
                false => {
                    format!(
                        "about {:.2}% down to {:.2}%",
                        percent(0),
                        percent(band.odds.len() - 1)
                    )
                }
            };
            if band.from > covered + 1 {
                let _infallible = writeln!(code, "\tif (life < {}) return [];", band.from);
            }
            covered = band.to();
            let _infallible = writeln!(
                code,
                "\tif (life <= {covered}) return [{}]; // {} TP, {odds}",
                items.join(", "),
                band.tp
            );
        }
        code + "\treturn [];\n}\n"
    }
}

/// The game's constant for an item, or else its id, or else its key as a string.
fn expression(key: &str, item: Option<&Item>) -> String {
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
    item.and_then(|item| item.id).map_or_else(
        || format!("\"{}\"", key.chars().map(safe).collect::<String>()),
        |id| id.to_string(),
    )
}
