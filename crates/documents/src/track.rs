//! The ends of a slider, near enough to its value for a pixel to be a small step.

use leekodds_game::{Leek, Stat};

/// The values that a slider spans. A typed value can go further, and the track then follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    /// Its left end.
    pub min: i32,
    /// Its right end.
    pub max: i32,
}

impl Track {
    /// What real leeks have of a stat, or of life for `None`.
    pub fn usual(stat: Option<Stat>) -> Self {
        let (min, max) = match stat {
            None => (1, 5_000),
            Some(Stat::AbsoluteShield) => (0, 600),
            Some(Stat::RelativeShield | Stat::DamageReturn | Stat::Power) => (0, 100),
            Some(_) => (0, 1_000),
        };
        Self { min, max }
    }

    /// For a stat that has this value.
    pub fn of_stat(stat: Stat, value: i32) -> Self {
        let reach = (value.abs() / 4).max(match stat {
            // A thousand agility make a critical certain, so each point does little.
            Stat::Agility => 500,
            Stat::RelativeShield | Stat::DamageReturn | Stat::Power => 50,
            _ => 100,
        });
        let floor = if value < 0 { -Stat::LIMIT } else { 0 };
        let min = (value - reach).max(floor);
        Self::rounded(min, min + 2 * reach, floor, Stat::LIMIT)
    }

    /// For a life, against a combo that deals from `least` to `most`, if that is known.
    pub fn of_life(life: i32, damage: Option<(i64, i64)>) -> Self {
        let within = |amount: i64| amount.clamp(1, Leek::MAX_LIFE.into()) as i32;
        let (least, most) = match damage {
            Some((least, most)) if most > 0 => (within(least).min(life), within(most).max(life)),
            _ => (life / 2, life + life / 2),
        };
        let margin = ((most - least) / 4).max(20);
        Self::rounded(least - margin, most + margin, 1, Leek::MAX_LIFE)
    }

    /// Widened to round numbers, within limits.
    fn rounded(min: i32, max: i32, floor: i32, ceiling: i32) -> Self {
        let unit = 10_i32.pow(((max - min) / 4).max(1).ilog10());
        Self {
            min: (min.div_euclid(unit) * unit).max(floor),
            max: (-(-max).div_euclid(unit) * unit).min(ceiling),
        }
    }

    /// This track while it still serves, since one that moved at each change could not be aimed at.
    /// It serves if the value can move both ways, and it is not far from the one `wanted`.
    #[must_use]
    pub fn or_else(self, wanted: Self, value: i32) -> Self {
        let can_fall = self.min < value || self.min == value && wanted.min == value;
        let can_rise = value < self.max || self.max == value && wanted.max == value;
        let shared = self.max.min(wanted.max) - self.min.max(wanted.min);
        let is_near = 2 * shared >= (self.max - self.min).max(wanted.max - wanted.min);
        if can_fall && can_rise && is_near {
            self
        } else {
            wanted
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_example_moves_by_about_a_life_for_each_pixel() {
        let track = Track::of_life(430, Some((420, 480)));
        assert_eq!(track, Track { min: 400, max: 500 });
    }

    #[test]
    fn a_track_holds_its_value_and_has_a_length() {
        for &stat in Stat::SETTABLE {
            for value in [-Stat::LIMIT, -1, 0, 1, 155, 999, Stat::LIMIT] {
                let Track { min, max } = Track::of_stat(stat, value);
                assert!(
                    min <= value && value <= max && min < max,
                    "{stat:?} {value}"
                );
            }
        }
        for life in [1, 430, Leek::MAX_LIFE] {
            for damage in [None, Some((0, 0)), Some((7, 7)), Some((0, i64::MAX))] {
                let Track { min, max } = Track::of_life(life, damage);
                assert!(1 <= min && min <= life && life <= max && min < max);
            }
        }
    }

    #[test]
    fn a_track_stays_until_its_value_reaches_an_end() {
        let track = Track::of_stat(Stat::Strength, 400);
        let after = |value| track.or_else(Track::of_stat(Stat::Strength, value), value);
        assert_eq!([after(330), after(470)], [track; 2]);
        assert!(after(track.max).max > track.max);
    }
}
