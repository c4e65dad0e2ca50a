use clap::ValueEnum;
use leekodds_ai::{Language, Vector};

use crate::failure::Failure;
use crate::output::no_effect;
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The language of your AI
    #[arg(
        long,
        default_value = "leekscript",
        ignore_case = true,
        conflicts_with = "vectors"
    )]
    language: Named,
    /// Print a short AI that uses the library instead
    #[arg(long)]
    example: bool,
    /// Print combos with their exact odds instead, as JSON Lines, to test your own code with
    #[arg(long, conflicts_with = "example")]
    vectors: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Named {
    #[value(alias = "ls")]
    Leekscript,
    #[value(alias = "js")]
    Javascript,
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        let language = match self.language {
            Named::Leekscript => Language::LeekScript,
            Named::Javascript => Language::JavaScript,
        };
        if printer.wants_json && !self.vectors {
            no_effect("--json", "on source code");
        }
        printer.only(|output| {
            match self {
                Self { vectors: true, .. } => output.file(&Vector::file()),
                Self { example: true, .. } => output.file(language.example()),
                _ => output.file(language.library()),
            }
            Ok(())
        })
    }
}
