//! How the best build stands against the leek as it is.

use leekodds_search::{Build, BuildOptions};

/// The share of its value that two estimates of one build can be apart.
const NOISE: f64 = 0.005;
/// The same for two exact values, which differ by float error alone.
const ROUNDING: f64 = 1e-9;

/// How the best build stands against the leek as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// The leek does better, so it is not within what was asked of a build.
    Behind,
    /// The two are estimates, too close to tell apart.
    Level,
    /// The build adds this much, which may be nothing.
    Ahead(f64),
}

impl Progress {
    /// Against a leek whose own value is `current`.
    pub fn of(build: &Build, current: f64, options: &BuildOptions) -> Self {
        let is_estimate = options.turns.is_some();
        let noise = if is_estimate {
            NOISE * build.value
        } else {
            ROUNDING
        };
        if current > build.value + noise {
            Self::Behind
        } else if is_estimate && current > build.value - noise {
            Self::Level
        } else {
            Self::Ahead((build.value - current).max(0.0))
        }
    }

    /// Whether the capital that an improvement was given bought nothing.
    pub fn is_nil(build: &Build) -> bool {
        let spends_nothing = build.capital.iter().next().is_none();
        spends_nothing || build.current.is_some_and(|current| build.value <= current)
    }
}
