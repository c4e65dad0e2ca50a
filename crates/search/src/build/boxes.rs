//! Branch and bound over boxes of totals. More of an attribute is no worse, so no build in a box
//! beats its high corner; and none is possible unless its low corner is.

use std::collections::BinaryHeap;

use leekodds_core::{Budget, Exhausted};
use leekodds_game::{Attribute, Attributes, capital};

use super::appraisal::{Appraiser, Play};
use super::wardrobe::{ANY, Outfit, Prices, Wardrobe};
use crate::best::TIE;
use crate::combo::Scored;
use crate::{Goal, SearchError};

pub(super) struct Found {
    pub(super) outfit: Outfit,
    pub(super) play: Play,
}

/// Every build that meets the floors.
pub(super) struct Space<'a> {
    wardrobe: &'a Wardrobe<'a>,
    /// The attributes that the goal depends on, TP first.
    dimensions: Vec<Attribute>,
    whole: Region,
    is_monotone: bool,
}

/// The builds whose totals lie between two corners. They differ only in the dimensions.
#[derive(Clone)]
struct Region {
    low: Attributes,
    high: Attributes,
    prices: Prices,
    /// The best at the high corner, once it is known.
    play: Option<Play>,
}

/// How the best at a corner is found.
#[derive(Clone, Copy)]
enum Method {
    /// Each region keeps its one combo, which is valued roughly for this goal.
    Sketch(Goal),
    Exact,
}

/// A sketch stops when no region promises this much more, as a share of the best.
const SKETCH_GAP: f64 = 5e-4;

impl<'a> Space<'a> {
    pub(super) fn new(
        wardrobe: &'a Wardrobe<'a>,
        floors: Attributes,
        appraiser: &mut Appraiser,
    ) -> Result<Self, SearchError> {
        let (prices, least) = (
            Prices::default(),
            Attributes::from_fn(|attribute| floors[attribute].max(wardrobe.least(attribute))),
        );
        let most = |attribute| {
            wardrobe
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
        let (dimensions, is_monotone) = appraiser.dimensions(&extreme)?;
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
            play: None,
        };
        Ok(Self {
            wardrobe,
            dimensions,
            whole,
            is_monotone,
        })
    }

    pub(super) fn attributes(&self) -> impl Iterator<Item = Attribute> {
        self.dimensions.iter().copied()
    }

    /// Finds a good build quickly: the best for each of a few promising combos, valued roughly.
    pub(super) fn sketch(
        &self,
        appraiser: &mut Appraiser,
        (goal, share): (Goal, Budget),
        best: &mut Option<Found>,
        budget: &mut Budget,
        tell: &mut dyn FnMut(&Found),
    ) {
        let Region { low, high, .. } = self.whole;
        let middle = |attribute| {
            if attribute == Attribute::Life {
                low[attribute]
            } else {
                low[attribute].midpoint(high[attribute])
            }
        };
        let middle = Attributes::from_fn(middle);
        let mut totals = best.as_ref().map_or(middle, |found| found.outfit.totals());
        (totals[Attribute::Tp], totals[Attribute::Ram]) =
            (high[Attribute::Tp], high[Attribute::Ram]);
        let sketches = appraiser.sketches(&corner(&totals), budget);
        let region = |(combo, tp): (Vec<String>, i32)| {
            let (mut region, read) = (
                self.whole.clone(),
                appraiser.dimensions_of(&combo, &corner(&high)),
            );
            for attribute in self
                .attributes()
                .filter(|attribute| !read.contains(attribute))
            {
                region.high[attribute] = low[attribute];
            }
            for (attribute, needed) in [
                (Attribute::Tp, tp),
                (Attribute::Ram, appraiser.chips_in(&combo)),
            ] {
                region.low[attribute] = low[attribute].max(needed);
                region.high[attribute] = region.low[attribute];
            }
            Region {
                play: Some(Play {
                    combo,
                    value: f64::INFINITY,
                }),
                ..region
            }
        };
        let (regions, mut rough) = (sketches.into_iter().map(region).collect(), None);
        budget.lend(&share, |budget| {
            let mut run = Run {
                space: self,
                appraiser,
                method: Method::Sketch(goal),
                best: &mut rough,
                budget,
                tell: &mut |_| {},
                is_complete: true,
            };
            _ = run.explore(regions);
        });
        if let Some(Found { outfit, play }) = rough {
            let mut run = Run {
                space: self,
                appraiser,
                method: Method::Exact,
                best,
                budget,
                tell,
                is_complete: true,
            };
            run.try_outfit(outfit, &play.combo);
        }
    }

    /// Goes through every build, and says whether none can beat `best`.
    pub(super) fn prove(
        &self,
        appraiser: &mut Appraiser,
        best: &mut Option<Found>,
        budget: &mut Budget,
        tell: &mut dyn FnMut(&Found),
    ) -> bool {
        let goal = appraiser.goal;
        let whole = Region {
            play: best.as_ref().map(|found| Play {
                value: f64::INFINITY,
                ..found.play.clone()
            }),
            ..self.whole.clone()
        };
        let mut run = Run {
            space: self,
            appraiser,
            method: Method::Exact,
            best,
            budget,
            tell,
            is_complete: true,
        };
        let is_certain = |run: &Run<'_>| goal.is_chance() && run.to_beat() >= 1.0;
        if !is_certain(&run) {
            run.polish();
        }
        is_certain(&run)
            || run.explore(vec![whole]).is_ok()
                && (is_certain(&run) || run.is_complete && self.is_monotone)
    }
}

/// A corner as totals: what is not needed at all counts as none.
fn corner(needs: &Attributes) -> Attributes {
    Attributes::from_fn(|attribute| {
        if needs[attribute] == ANY {
            0
        } else {
            needs[attribute]
        }
    })
}

struct Run<'a> {
    space: &'a Space<'a>,
    appraiser: &'a mut Appraiser,
    method: Method,
    best: &'a mut Option<Found>,
    budget: &'a mut Budget,
    tell: &'a mut dyn FnMut(&Found),
    is_complete: bool,
}

impl Run<'_> {
    fn best_value(&self) -> f64 {
        self.best.as_ref().map_or(-1.0, |found| found.play.value)
    }

    /// What a region must promise to be worth splitting.
    fn to_beat(&self) -> f64 {
        let (best, gap) = (
            self.best_value(),
            if matches!(self.method, Method::Exact) {
                TIE
            } else {
                SKETCH_GAP
            },
        );
        best + gap * best.max(1.0)
    }

    fn explore(&mut self, regions: Vec<Region>) -> Result<(), Exhausted> {
        let (mut queue, mut opened) = (BinaryHeap::new(), 0.0);
        let mut pending = regions;
        loop {
            for region in pending {
                // Of equal promises, as on a plateau of certain kills, the newest is the smallest.
                opened += 1.0;
                queue.extend(
                    self.open(region)?
                        .map(|(promise, region)| Scored([promise, opened, 0.0], region)),
                );
            }
            match queue.pop() {
                Some(Scored([promise, ..], region)) if promise > self.to_beat() => {
                    pending = self.split(region);
                }
                _ => return Ok(()),
            }
        }
    }

    /// Shrinks a region to what is affordable, tries a build in it, and gives its promise.
    fn open(&mut self, mut region: Region) -> Result<Option<(f64, Region)>, Exhausted> {
        let Space {
            wardrobe,
            dimensions,
            ..
        } = self.space;
        let Some(mut outfit) = wardrobe.fit(&region.low, &mut region.prices, self.budget)? else {
            return Ok(None);
        };
        let mut is_known = region
            .play
            .as_ref()
            .is_some_and(|play| play.value.is_finite());
        for &attribute in dimensions {
            if region.high[attribute] > region.low[attribute] {
                let most = wardrobe.most(attribute, &region.low, &region.prices, self.budget)?;
                is_known &= most >= region.high[attribute];
                region.high[attribute] = region.high[attribute].min(most);
            }
        }
        if !is_known {
            region.play = self.appraise(&region);
            self.budget.spend(1)?;
        }
        let Some(play) = region
            .play
            .as_ref()
            .filter(|play| play.value > self.to_beat())
        else {
            return Ok(None);
        };
        for &attribute in dimensions {
            outfit.raise(attribute, region.high[attribute], wardrobe.unspent(&outfit));
        }
        self.try_outfit(outfit, &play.combo);
        Ok(Some((play.value, region)))
    }

    fn appraise(&mut self, region: &Region) -> Option<Play> {
        let (high, hint) = (
            corner(&region.high),
            region.play.as_ref().map(|play| &play.combo[..]),
        );
        match self.method {
            Method::Sketch(goal) => Some(Play {
                value: self
                    .appraiser
                    .value(&high, hint?, goal, true, self.budget)?,
                combo: hint?.to_vec(),
            }),
            Method::Exact => {
                let (play, is_complete) =
                    self.appraiser
                        .best(&high, hint, self.best_value(), self.budget);
                self.is_complete &= is_complete;
                play
            }
        }
    }

    fn try_outfit(&mut self, outfit: Outfit, combo: &[String]) {
        let (goal, roughly) = match self.method {
            Method::Sketch(goal) => (goal, true),
            Method::Exact => (self.appraiser.goal, false),
        };
        let value = self
            .appraiser
            .value(&outfit.totals(), combo, goal, roughly, self.budget);
        self.keep(
            outfit,
            value.map(|value| Play {
                combo: combo.to_vec(),
                value,
            }),
        );
    }

    /// Looks for a better combo for the best build so far.
    fn polish(&mut self) {
        let Some(Found { outfit, play }) = self.best else {
            return;
        };
        let (outfit, share) = (
            outfit.clone(),
            Budget::millis(self.budget.left() / 4_000_000),
        );
        let (play, _) = self.budget.lend(&share, |budget| {
            self.appraiser
                .best(&outfit.totals(), Some(&play.combo), play.value, budget)
        });
        self.keep(outfit, play);
    }

    fn keep(&mut self, outfit: Outfit, play: Option<Play>) {
        if let Some(play) = play.filter(|play| play.value > self.best_value() + TIE) {
            (self.tell)(self.best.insert(Found { outfit, play }));
        }
    }

    /// Halves the dimension that spans the most capital. A single point has no halves.
    fn split(&self, region: Region) -> Vec<Region> {
        let span = |attribute: Attribute| {
            let price = region.prices[attribute as usize].max(capital::tiers(attribute)[0].rate());
            f64::from(region.high[attribute] - region.low[attribute]) * price
        };
        let widest = self
            .space
            .attributes()
            .max_by(|&a, &b| span(a).total_cmp(&span(b)));
        let Some(attribute) = widest.filter(|&attribute| span(attribute) > 0.0) else {
            return Vec::new();
        };
        let middle = (region.low[attribute] + region.high[attribute]).div_euclid(2);
        let (mut lower, mut upper) = (region.clone(), region);
        (lower.high[attribute], upper.low[attribute]) = (middle, middle + 1);
        lower
            .play
            .iter_mut()
            .for_each(|play| play.value = f64::INFINITY);
        vec![lower, upper]
    }
}
