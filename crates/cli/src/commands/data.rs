use std::path::PathBuf;

use leekodds_game::internal::Origin;
use leekodds_game::{GameData, Source};

use crate::failure::{Failure, WORDS};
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
    /// Who published the catalogue's files; by default, the source of the built-in data
    #[arg(long, value_name = "NAME", requires = "catalogue")]
    source: Option<String>,
    /// Mark that source as a third party's copy, whose date is the earliest possible
    #[arg(long, requires = "source")]
    second_hand: bool,
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        printer.only(|output| self.answer(output))
    }

    fn answer(self, output: &mut Output) -> Result<(), Failure> {
        let files = read_game_files(&self.files)?;
        if let Some(date) = self.catalogue {
            if output.wants_json {
                no_effect("--json", "with --catalogue");
            }
            let built_in = GameData::origin();
            let is_second_hand = match self.source {
                Some(_) => self.second_hand,
                None => built_in.is_second_hand,
            };
            let name = self.source.unwrap_or_else(|| built_in.source.name.clone());
            output.file(&files.into_catalogue_of(&Origin {
                source: Source { name, date },
                is_second_hand,
            }));
            return Ok(());
        }
        let mut data = GameData::default();
        files.apply(&mut data)?;
        output.answer(
            || data.changes_to_json(),
            || {
                if self.files.is_empty() {
                    return vec![WORDS.data_source()];
                }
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
                    WORDS.data_source(),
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
