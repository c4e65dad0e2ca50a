use std::fmt::Debug;

use leekodds_game::{Attributes, Component, GameData, Leek, Source};
use leekodds_import::{
    Caution, GameFiles, ImportedLeek, Skipped, public_reply_address, read_leeks,
};
use leekodds_input::Fault;
use serde::Serialize;

use crate::Plain;

fn call_public_reply_address(typed: &str) -> Option<String> {
    public_reply_address(typed)
}

implements!(GameFiles: Clone, Debug, Default, Plain);
fn game_files_add(this: &mut GameFiles, text: &str) -> Result<(), Fault> {
    GameFiles::add(this, text)
}
fn game_files_len(this: &GameFiles) -> usize {
    GameFiles::len(this)
}
fn game_files_apply(this: &GameFiles, data: &mut GameData) -> Result<(), Fault> {
    GameFiles::apply(this, data)
}
fn game_files_into_catalogue(this: GameFiles, source: &Source) -> String {
    GameFiles::into_catalogue(this, source)
}

fields!(ImportedLeek, ImportedLeek { leek: Leek, totals: Attributes, components: Vec<Component>, skipped: Vec<Skipped> } ..);
implements!(ImportedLeek: Clone, Debug, PartialEq, Plain);
fields!(ImportedLeek, ImportedLeek { cautions: Vec<Caution> } ..);

variants! { Caution, Caution .. :
    ChipsBeyondRam { chips: usize, ram: i32 },
    OnlyItemsSeen {},
}
implements!(Caution: Clone, Copy, Debug, PartialEq, Eq, Serialize, Plain);

variants! { Skipped, Skipped:
    UnknownWeapon { id: u32 },
    UnknownChip { id: u32 },
    UnknownComponent { id: u32 },
}
implements!(Skipped: Clone, Copy, Debug, PartialEq, Eq, Serialize, Plain);

fn call_read_leeks(text: &str, data: &GameData) -> Result<Vec<ImportedLeek>, Fault> {
    read_leeks(text, data)
}
