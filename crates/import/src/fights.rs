//! The leeks of a fight report.

use leekodds_game::{Attribute, Attributes, GameData, Leek, Stat};
use leekodds_input::{Cause, Fault};
use leekodds_replay::{Kind, Replay, Report, Who};
use serde_json::Value;

use crate::{Caution, ImportedLeek};

/// Each leek as it started the fight, with the items that it was seen to carry.
pub(crate) fn read(json: &Value, data: &GameData) -> Result<Vec<ImportedLeek>, Fault> {
    let replay = Replay::new(&Report::read(json)?, data)?;
    let is_a_leek = |&who: &Who| replay.end.entities[who].kind == Kind::Leek;
    let leeks = Vec::from_iter(
        replay
            .end
            .everyone()
            .filter(is_a_leek)
            .map(|who| import(&replay, who)),
    );
    if leeks.is_empty() {
        return Err(Cause::NotALeek.into());
    }
    Ok(leeks)
}

fn import(replay: &Replay, who: Who) -> ImportedLeek {
    let entity = &replay.end.entities[who];
    let level = entity.level.clamp(1, Leek::MAX_LEVEL);
    let totals = Attributes::from_fn(|attribute| match attribute {
        Attribute::Life => entity.life.max(1) as i32,
        Attribute::Tp => entity.stats[Stat::Tp],
        Attribute::Mp => entity.stats[Stat::Mp],
        Attribute::Frequency => entity.frequency,
        _ => attribute
            .stat()
            .map_or(attribute.base(level), |stat| entity.stats[stat]),
    });
    let mut leek = Leek::default();
    leek.set_attributes(&totals);
    leek.name = Some(entity.name.clone());
    leek.level = Some(level);
    leek.items = replay.items[who]
        .iter()
        .map(|item| item.key.clone())
        .collect();
    ImportedLeek {
        leek,
        totals,
        components: Vec::new(),
        lists_components: false,
        skipped: Vec::new(),
        cautions: vec![Caution::OnlyItemsSeen],
    }
}
