//! Reading the game's and other tools' files: leeks, and the game's data.
//!
//! ```
//! use leekodds_game::GameData;
//!
//! let scenario = r#"{"entities": [[
//!     {"name": "Ace", "level": 9, "life": 150, "strength": 40, "tp": 10, "mp": 3, "weapons": [37]}
//! ]]}"#;
//! let leeks = leekodds_import::read_leeks(scenario, GameData::built_in())?;
//! assert_eq!(leeks[0].leek.items, ["pistol"]);
//! # Ok::<(), leekodds_input::Fault>(())
//! ```

mod address;
mod fights;
mod game_files;
mod game_tables;
mod imported;
mod leeks;

#[doc(hidden)]
pub use address::public_fight_address;
pub use address::public_reply_address;
pub use game_files::GameFiles;
pub use imported::{Caution, ImportedLeek, Skipped};
pub use leeks::read_leeks;
