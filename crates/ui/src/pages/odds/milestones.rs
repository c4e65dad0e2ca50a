//! The few turns that sum up when a leek dies.

use leekodds_game::internal::Reading;

use crate::platform::words;

/// The least share of all the deaths that makes an early turn worth naming.
const WORTH_NAMING: f64 = 0.01;

/// The first round by which the leek's death has at least some chance, if it ever has.
fn round_reaching(dead_by: &[Reading], least: f64) -> Option<usize> {
    let reaches = |it: &Reading| it.value() > 0.0 && it.value() >= least - 1e-12;
    dead_by.iter().position(reaches)
}

/// The round after which the chance no longer grows.
pub(super) fn last_round(dead_by: &[Reading]) -> Option<usize> {
    let certain = dead_by.iter().position(|it| it.chance.is_certain());
    certain.or_else(|| round_reaching(dead_by, dead_by.last()?.value()))
}

/// The round that a verdict leads with: the first by which death is likely, or else the last that
/// adds to its chance. There is none if no death is in sight.
pub(super) fn key_round(dead_by: &[Reading]) -> Option<usize> {
    round_reaching(dead_by, 0.5).or_else(|| last_round(dead_by))
}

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
    let in_all = dead_by.last()?.value();
    let mut rounds = vec![
        round_reaching(dead_by, WORTH_NAMING * in_all)?,
        key_round(dead_by)?,
        last_round(dead_by)?,
    ];
    rounds.dedup();
    let first = rounds[0];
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
