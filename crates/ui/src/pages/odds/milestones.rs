//! When a leek dies, in words.

use leekodds_documents::Milestones;
use leekodds_game::internal::Reading;

use crate::platform::words;

/// A chance in a sentence.
pub(super) fn chance(reading: Reading) -> String {
    if reading.chance.is_certain() {
        t!("certain")
    } else {
        words().reading(reading)
    }
}

/// Such as "Dead on turn 2: 71.3%; by turn 3: certain", unless no death is in sight.
pub(super) fn describe(dead_by: &[Reading]) -> Option<String> {
    let Milestones { first, key, last } = Milestones::of(dead_by)?;
    let mut rounds = vec![first, key, last];
    rounds.dedup();
    let is_earliest = dead_by[..first].iter().all(|it| !it.chance.is_possible());
    let mut parts = vec![t!(
        "dead_first",
        when = if is_earliest { "on" } else { "by" },
        turn = first + 1,
        chance = chance(dead_by[first])
    )];
    for &round in &rounds[1..] {
        let chance = chance(dead_by[round]);
        parts.push(t!("dead_later", turn = round + 1, chance = chance));
    }
    Some(parts.join(&t!("list_separator")))
}
