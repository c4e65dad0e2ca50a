use std::path::PathBuf;

use leekodds_game::Attribute;
use leekodds_import::{ImportedLeek, read_leeks};
use serde_json::{Value, json};

use crate::failure::{Failure, WORDS};
use crate::input::{NewerData, with_text};
use crate::output::Output;
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The file, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    data: NewerData,
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        printer.only(|output| self.answer(output))
    }

    fn answer(self, output: &mut Output) -> Result<(), Failure> {
        let data = self.data.read()?;
        let leeks = with_text(&self.file, |text| Ok(read_leeks(text, &data)?))?;
        let warnings = |imported: &ImportedLeek| {
            let skipped = imported
                .skipped
                .iter()
                .map(|skipped| WORDS.explain(skipped));
            let cautions = imported
                .cautions
                .iter()
                .map(|caution| WORDS.explain(caution));
            skipped.chain(cautions).collect::<Vec<_>>()
        };
        let components = |imported: &ImportedLeek| {
            imported
                .components
                .iter()
                .map(|part| part.key.clone())
                .collect::<Vec<_>>()
        };
        let as_json = |imported: &ImportedLeek| {
            json!({
                "leek": imported.leek.to_json(), "totals": imported.totals.to_json(),
                "components": components(imported), "warnings": warnings(imported),
            })
        };
        let lines = |imported: &ImportedLeek| {
            let total = |(attribute, value): (Attribute, i32)| {
                format!("{} {value}", WORDS.term(attribute.into()))
            };
            let leek = &imported.leek;
            let mut lines = vec![
                format!(
                    "{}, level {}",
                    leek.name.as_deref().unwrap_or("A leek"),
                    leek.level.unwrap_or(1)
                ),
                imported
                    .totals
                    .iter()
                    .map(total)
                    .collect::<Vec<_>>()
                    .join(", "),
                format!("Items: {}", WORDS.combo(&leek.items, &data)),
            ];
            lines.extend(
                (!imported.components.is_empty())
                    .then(|| format!("Components: {}", components(imported).join(", "))),
            );
            lines.extend(
                warnings(imported)
                    .iter()
                    .map(|warning| format!("Warning: {warning}")),
            );
            lines
        };
        output.answer(
            || json!({"leeks": leeks.iter().map(as_json).collect::<Value>()}),
            || {
                leeks
                    .iter()
                    .map(lines)
                    .collect::<Vec<_>>()
                    .join(&String::new())
            },
        );
        Ok(())
    }
}
