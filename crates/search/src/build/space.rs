//! The builds that meet the floors, as a box of totals.

use leekodds_core::Budget;
use leekodds_game::{Attribute, Attributes};

use super::appraisal::Appraiser;
use super::dimensions::Dimensions;
use super::loadouts::{ANY, Loadout, Loadouts, Prices};
use super::play::Play;
use crate::plan::Turns;
use crate::{Proof, SearchError};

#[derive(Clone)]
pub(super) struct Found {
    pub(super) loadout: Loadout,
    pub(super) play: Play,
}

/// Every build that meets the floors.
pub(super) struct Space<'a> {
    pub(super) loadouts: &'a Loadouts<'a>,
    /// The attributes that the goal depends on, TP first.
    pub(super) dimensions: Vec<Attribute>,
    pub(super) whole: Region,
    /// Complete if more of each is sure to be no worse.
    pub(super) monotone: Proof,
    /// Those of which more may be worse.
    pub(super) doubtful: Vec<Attribute>,
}

/// The builds whose totals lie between two corners. They differ only in the dimensions.
#[derive(Clone)]
pub(super) struct Region {
    pub(super) low: Attributes,
    pub(super) high: Attributes,
    pub(super) prices: Prices,
    /// The dimension, if any, in which the best was found at the low end instead.
    pub(super) shunned: Option<Attribute>,
    /// The best at the high corner, once it is known.
    pub(super) play: Option<Play>,
}

impl<'a> Space<'a> {
    pub(super) fn new(
        loadouts: &'a Loadouts<'a>,
        floors: Attributes,
        appraiser: &mut Appraiser,
    ) -> Result<Self, SearchError> {
        let prices = Prices::default();
        let least =
            Attributes::from_fn(|attribute| floors[attribute].max(loadouts.least(attribute)));
        let most = |attribute| {
            loadouts
                .most(attribute, &least, &prices, &mut Budget::millis(100))
                .unwrap_or(least[attribute])
        };
        // The most of everything but life is where the most can matter, the caster's death included.
        let extreme = Attributes::from_fn(|attribute| {
            if attribute == Attribute::Life {
                least[attribute]
            } else {
                most(attribute)
            }
        });
        let Dimensions {
            attributes: dimensions,
            monotone,
            doubtful,
        } = appraiser.dimensions(&extreme)?;
        let corner = |of: &dyn Fn(Attribute) -> i32| {
            Attributes::from_fn(|attribute| {
                if dimensions.contains(&attribute) {
                    of(attribute)
                } else {
                    floors[attribute]
                }
            })
        };
        let whole = Region {
            low: corner(&|attribute| least[attribute]),
            high: corner(&most),
            prices,
            shunned: None,
            play: None,
        };
        Ok(Self {
            loadouts,
            dimensions,
            whole,
            monotone,
            doubtful,
        })
    }

    pub(super) fn attributes(&self) -> impl Iterator<Item = Attribute> {
        self.dimensions.iter().copied()
    }

    /// For each of a few promising plays, the builds that have just the TP and RAM for it.
    pub(super) fn sketches(
        &self,
        appraiser: &mut Appraiser,
        near: Option<&Found>,
        budget: &mut Budget,
    ) -> Vec<Region> {
        let Region { low, high, .. } = self.whole;
        let middle = |attribute| match attribute {
            Attribute::Life => low[attribute],
            _ => low[attribute].midpoint(high[attribute]),
        };
        let mut totals = near.map_or_else(
            || Attributes::from_fn(middle),
            |found| found.loadout.totals(),
        );
        totals[Attribute::Tp] = high[Attribute::Tp];
        totals[Attribute::Ram] = high[Attribute::Ram];
        let mut sketches = appraiser.sketches(
            &corner(&totals),
            low[Attribute::Tp].max(Attribute::Tp.base(1)),
            budget,
        );
        // A plan that has been polished is better than any sketch, and no proof comes to find it.
        let polished = near.filter(|_| appraiser.turns.is_some());
        sketches
            .extend(polished.map(|it| (it.play.turns.clone(), it.loadout.totals()[Attribute::Tp])));
        let region = |(turns, tp): (Turns, i32)| {
            let mut region = self.whole.clone();
            let read = appraiser.dimensions_of(&turns, &corner(&high));
            for attribute in self
                .attributes()
                .filter(|attribute| !read.contains(attribute))
            {
                region.high[attribute] = low[attribute];
            }
            for (attribute, needed) in [
                (Attribute::Tp, tp),
                (Attribute::Ram, appraiser.chips_in(&turns)),
            ] {
                region.low[attribute] = low[attribute].max(needed);
                region.high[attribute] = region.low[attribute];
            }
            region.play = Some(Play {
                turns,
                value: f64::INFINITY,
            });
            region
        };
        sketches.into_iter().map(region).collect()
    }
}

/// A corner as totals: what is not needed at all counts as none.
pub(super) fn corner(needs: &Attributes) -> Attributes {
    Attributes::from_fn(|attribute| {
        if needs[attribute] == ANY {
            0
        } else {
            needs[attribute]
        }
    })
}
