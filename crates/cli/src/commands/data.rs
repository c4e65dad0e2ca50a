use std::path::PathBuf;

use leekodds_game::{GameData, Source};

use crate::failure::Failure;
use crate::input::read_game_files;
use crate::output::{Output, no_effect};
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game's files, then any table of names for them
    files: Vec<PathBuf>,
    /// Print a whole catalogue of these files instead, with this date
    #[arg(long, value_name = "DATE", requires = "files")]
    catalogue: Option<String>,
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        printer.only(|output| self.answer(output))
    }

    fn answer(self, output: &mut Output) -> Result<(), Failure> {
        let files = read_game_files(&self.files)?;
        let source = GameData::source();
        if let Some(date) = self.catalogue {
            if output.wants_json {
                no_effect("--json", "with --catalogue");
            }
            output.file(&files.into_catalogue(&Source {
                date,
                ..source.clone()
            }));
            return Ok(());
        }
        let mut data = GameData::default();
        files.apply(&mut data)?;
        output.answer(
            || data.changes_to_json(),
            || {
                let items = data.changed_items().iter().map(|item| item.key.as_str());
                let mut keys: Vec<&str> = items
                    .chain(
                        data.changed_components()
                            .iter()
                            .map(|part| part.key.as_str()),
                    )
                    .collect();
                keys.sort_unstable();
                vec![
                    format!(
                        "The built-in data is from {}, {}.",
                        source.name, source.date
                    ),
                    format!(
                        "{} of the {} entries read differ from it. {}",
                        keys.len(),
                        files.len(),
                        keys.join(", ")
                    ),
                ]
            },
        );
        Ok(())
    }
}
