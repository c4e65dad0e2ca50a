//! The `leekodds` command. It reads, asks the engine, and prints.

mod commands;
mod failure;
mod input;
mod output;
mod printer;
mod progress;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::failure::Failure;
use crate::printer::Printer;

/// Odds take up to a fifth less time with it than with the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Exact kill odds for Leek Wars combos.
///
/// Commands read one JSON document, JSON Lines or a share link, from a file or standard input.
/// Bad input, or a valid one with no answer, exits with 2.
#[derive(Parser)]
#[command(name = "leekodds", version, after_help = EXAMPLE)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one line of JSON for each input
    #[arg(long, global = true)]
    json: bool,
}

const EXAMPLE: &str = r#"Example:
  echo '{"caster": {"strength": 400}, "target": {"life": 430, "absolute_shield": 155},
         "combo": ["rifle", "rifle"]}' | leekodds odds"#;

#[derive(Subcommand)]
enum Command {
    /// The chance that a combo kills, and the distributions of damage and lives
    #[command(
        after_help = "Examples:\n  leekodds odds scenario.json\n  leekodds odds --json --only kill scenarios.jsonl"
    )]
    Odds(commands::odds::Arguments),
    /// Damage with hits left unrounded: its mean, deviation, atoms and CDF
    #[command(after_help = "Example:\n  leekodds density --at 430,450.5 scenario.json")]
    Density(commands::density::Arguments),
    /// The link that opens an input in the page
    #[command(
        after_help = "Example:\n  leekodds link --base https://example.org/leekodds/ scenario.json"
    )]
    Link(commands::link::Arguments),
    /// The best combos or plans from the caster's items, or the best for every life of the target
    #[command(
        after_help = "Examples:\n  leekodds best --goal mean scenario.json\n  leekodds best --turns 3 scenario.json\n  leekodds best --table leekscript scenario.json"
    )]
    Best(commands::best::Arguments),
    /// The average damage of every weapon and chip, for a use, a TP and a turn
    #[command(after_help = "Example:\n  leekodds items --only unlocked scenario.json")]
    Items(commands::items::Arguments),
    /// The best way to spend capital and fill component slots
    #[command(after_help = "Example:\n  leekodds build --seconds 60 scenario.json")]
    Build(commands::build::Arguments),
    /// The kills that were missed in some fights, the danger of each turn, and the luck
    #[command(
        after_help = "Examples:\n  leekodds review fight.json\n  leekodds review --leek my-leek.json fights/*.json"
    )]
    Review(commands::review::Arguments),
    /// A library that gives your AI these odds, and the most lethal combo, during a fight
    #[command(
        after_help = "Examples:\n  leekodds ai > leekodds.leek\n  leekodds ai --language javascript --example"
    )]
    Ai(commands::ai::Arguments),
    /// Waits, counts and streaks under a luck rule
    #[command(
        after_help = "Examples:\n  echo '{\"rule\": {\"model\": \"prd\", \"p\": 0.25}}' | leekodds luck\n  leekodds luck --prd-table csv"
    )]
    Luck(commands::luck::Arguments),
    /// The Paragon deck with the most damage per second
    #[command(
        after_help = "Examples:\n  echo '{\"hero\": \"murdock\", \"ward\": true}' | leekodds paragon\n  leekodds paragon --cards mine.csv request.json"
    )]
    Paragon(commands::paragon::Arguments),
    /// The leeks in a leek/get reply, a fight report, a Restator export or a generator scenario
    #[command(after_help = "Example:\n  leekodds import --json my-leek.json")]
    Import(commands::import::Arguments),
    /// How the game's weapon, chip and component files differ from the built-in data
    #[command(after_help = "Example:\n  leekodds data --json weapons.json chips.json")]
    Data(commands::data::Arguments),
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let printer = Printer::new(json);
    let outcome = match command {
        Command::Odds(arguments) => arguments.run(&printer),
        Command::Density(arguments) => arguments.run(&printer),
        Command::Link(arguments) => arguments.run(&printer),
        Command::Best(arguments) => arguments.run(&printer),
        Command::Items(arguments) => arguments.run(&printer),
        Command::Build(arguments) => arguments.run(&printer),
        Command::Review(arguments) => arguments.run(&printer),
        Command::Ai(arguments) => arguments.run(&printer),
        Command::Luck(arguments) => arguments.run(&printer),
        Command::Paragon(arguments) => arguments.run(&printer),
        Command::Import(arguments) => arguments.run(&printer),
        Command::Data(arguments) => arguments.run(&printer),
    };
    progress::clear();
    let printed = printer.finish();
    match outcome.and(printed) {
        Err(Failure::Message(message)) => {
            output::warn(&message);
            ExitCode::from(2)
        }
        _ if progress::was_interrupted() => ExitCode::from(progress::INTERRUPTED_STATUS),
        Ok(true) | Err(Failure::ReaderLeft) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(2),
    }
}
