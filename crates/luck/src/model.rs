//! The rules themselves. A new one is a variant of [`Model`], with any new [`Parameter`]. No match
//! here has a wildcard, so the compiler asks for the rest.

use std::ops::RangeInclusive;

use smallvec::{SmallVec, smallvec};
use strum::{EnumCount, IntoStaticStr, VariantArray, VariantNames};

/// A family of luck rules. Any but the exchange can also be the base of a featured rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Model {
    /// Every draw has the same chance.
    Independent,
    /// The chance grows by a constant with each miss.
    Prd,
    /// A fixed chance, and a certain hit on draw `hard`.
    HardPity,
    /// As hard pity, with the chance growing by `step` from draw `soft` on.
    SoftPity,
    /// Independent draws, and an extra success every `price` draws.
    PointsExchange,
    /// Tokens drawn without replacement, and refilled when none is left.
    ShuffleBag,
}

/// A number that sets a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Parameter {
    /// The base chance; for PRD, the long-run one.
    P,
    /// PRD's constant, given in place of `p`.
    C,
    /// The first draw with a raised chance.
    Soft,
    /// What each such draw adds.
    Step,
    /// The draw that always hits.
    Hard,
    /// The points that buy a success, at one a draw.
    Price,
    /// The tokens in a full bag.
    Size,
    /// The winners among them.
    Hits,
    /// Misses already on the counter.
    StartMisses,
    /// Points already earned.
    StartPoints,
    /// Tokens already out of the bag.
    StartDrawn,
    /// Winners among those.
    StartHits,
}

use Parameter::{
    C, Hard, Hits, P, Price, Size, Soft, StartDrawn, StartHits, StartMisses, StartPoints, Step,
};

/// What a parameter's number is.
enum Kind {
    Chance,
    /// A count of at least `least`, which a form starts at `usual`.
    Count {
        least: f64,
        usual: f64,
    },
    /// A count that says where a run starts.
    Start,
}

const MAX_COUNT: f64 = 10_000.0;

impl Parameter {
    fn kind(self) -> Kind {
        let count = |least, usual| Kind::Count { least, usual };
        match self {
            P | C | Step => Kind::Chance,
            Soft => count(1.0, 5.0),
            Hard | Size => count(1.0, 10.0),
            Price => count(1.0, 20.0),
            Hits => count(0.0, 2.0),
            StartMisses | StartPoints | StartDrawn | StartHits => Kind::Start,
        }
    }

    /// Whether it is a probability and not a count.
    pub fn is_chance(self) -> bool {
        matches!(self.kind(), Kind::Chance)
    }

    /// Whether it only says where a run starts, and is 0 unless given.
    pub fn is_start(self) -> bool {
        matches!(self.kind(), Kind::Start)
    }

    /// Its limits, whatever the other parameters are.
    pub fn range(self) -> RangeInclusive<f64> {
        match self.kind() {
            Kind::Chance => 0.0..=1.0,
            Kind::Count { least, .. } => least..=MAX_COUNT,
            Kind::Start => 0.0..=MAX_COUNT,
        }
    }

    /// Where a form starts it, if nothing says otherwise.
    pub(crate) fn usual(self) -> f64 {
        match self.kind() {
            Kind::Chance => 0.1,
            Kind::Count { usual, .. } => usual,
            Kind::Start => 0.0,
        }
    }
}

/// A value for every parameter, 0 for those a model lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Values(pub(crate) [f64; Parameter::COUNT]);

impl std::ops::Index<Parameter> for Values {
    type Output = f64;

    fn index(&self, parameter: Parameter) -> &f64 {
        &self.0[parameter as usize]
    }
}

/// What a rule remembers between draws: two counts, both 0 at a fresh start.
pub(crate) type Counts = [u32; 2];

/// One way a draw can go: its chance, its hits, and the counts after it.
pub(crate) type Branch = (f64, u8, Counts);

impl Model {
    /// Its parameters, in the order a form would ask for them.
    pub fn parameters(self) -> &'static [Parameter] {
        match self {
            Self::Independent => &[P],
            Self::Prd => &[P, C, StartMisses],
            Self::HardPity => &[P, Hard, StartMisses],
            Self::SoftPity => &[P, Soft, Step, Hard, StartMisses],
            Self::PointsExchange => &[P, Price, StartPoints],
            Self::ShuffleBag => &[Size, Hits, StartDrawn, StartHits],
        }
    }

    /// Whether one draw gives at most one hit, as criticals and featured rules need.
    pub fn hits_once(self) -> bool {
        match self {
            Self::Independent | Self::Prd | Self::HardPity | Self::SoftPity | Self::ShuffleBag => {
                true
            }
            Self::PointsExchange => false,
        }
    }

    /// The limits that parameters set on each other.
    pub(crate) fn bounds(self, v: &Values) -> Vec<(Parameter, RangeInclusive<f64>)> {
        match self {
            Self::Independent | Self::Prd => vec![],
            Self::HardPity | Self::SoftPity => vec![(StartMisses, 0.0..=v[Hard] - 1.0)],
            Self::PointsExchange => vec![(StartPoints, 0.0..=v[Price] - 1.0)],
            Self::ShuffleBag => {
                let forced = (v[StartDrawn] - (v[Size] - v[Hits])).max(0.0);
                vec![
                    (StartDrawn, 0.0..=v[Size] - 1.0),
                    (StartHits, forced..=v[Hits].min(v[StartDrawn])),
                ]
            }
        }
    }

    pub(crate) fn start(self, v: &Values) -> Counts {
        let counts = match self {
            Self::Independent => [0.0, 0.0],
            Self::Prd | Self::HardPity | Self::SoftPity => [v[StartMisses], 0.0],
            Self::PointsExchange => [v[StartPoints], 0.0],
            Self::ShuffleBag => [v[StartDrawn], v[StartHits]],
        };
        counts.map(|count| count as u32)
    }

    /// One draw, hits first.
    pub(crate) fn draw(self, v: &Values, [count, won]: Counts) -> SmallVec<[Branch; 2]> {
        let n = f64::from(count + 1);
        let until_hit = |chance: f64| {
            // A ramp that ends on 100% in decimals can end a float short of it.
            let chance = if chance > 1.0 - 1e-13 { 1.0 } else { chance };
            smallvec![(chance, 1, [0, 0]), (1.0 - chance, 0, [count + 1, 0])]
        };
        match self {
            Self::Independent => smallvec![(v[P], 1, [0, 0]), (1.0 - v[P], 0, [0, 0])],
            Self::Prd if v[C] == 0.0 => smallvec![(1.0, 0, [0, 0])],
            Self::Prd => until_hit(v[C] * n),
            Self::HardPity | Self::SoftPity if n >= v[Hard] => until_hit(1.0),
            Self::HardPity => until_hit(v[P]),
            Self::SoftPity => until_hit(v[P] + v[Step] * (n - v[Soft] + 1.0).max(0.0)),
            Self::PointsExchange => {
                let (bought, next) = if n == v[Price] {
                    (1, [0, 0])
                } else {
                    (0, [count + 1, 0])
                };
                smallvec![(v[P], bought + 1, next), (1.0 - v[P], bought, next)]
            }
            Self::ShuffleBag => {
                let chance = (v[Hits] - f64::from(won)) / (v[Size] - f64::from(count));
                let next = |won| {
                    if n == v[Size] {
                        [0, 0]
                    } else {
                        [count + 1, won]
                    }
                };
                smallvec![(chance, 1, next(won + 1)), (1.0 - chance, 0, next(won))]
            }
        }
    }
}
