//! Branch and bound over boxes of totals.
//!
//! # Why it is sound
//!
//! Where more of an attribute is no worse, no build in a box beats its high corner; and none is
//! possible unless its low corner is. Where more may be worse, the corner at its low end is
//! tried too, and the search proves nothing.

use std::collections::BinaryHeap;

use leekodds_core::{Budget, Exhausted};
use leekodds_game::{Attribute, Attributes, capital};

use super::appraisal::Appraiser;
use super::loadouts::Loadout;
use super::play::{Appraisal, Play};
use super::space::{Found, Region, Space, corner};
use crate::plan::Turns;
use crate::podium::TIE;
use crate::queue::Scored;
use crate::share::share;
use crate::{Goal, Proof};

/// How the best at a corner is found.
#[derive(Clone, Copy)]
enum Method {
    /// Each region keeps its one combo, which is valued roughly for this goal.
    Sketch(Goal),
    Exact,
}

/// A sketch stops when no region promises this much more, as a share of the best.
const SKETCH_GAP: f64 = 5e-4;

/// A search of the space, by one method.
pub(super) struct Run<'a> {
    space: &'a Space<'a>,
    appraiser: &'a mut Appraiser,
    method: Method,
    pub(super) best: Option<Found>,
    budget: &'a mut Budget,
    tell: &'a mut dyn FnMut(&Found),
    /// Complete while every appraisal has been.
    appraisals: Proof,
}

impl<'a> Run<'a> {
    /// An exact search, which tells of each better build.
    pub(super) fn new(
        space: &'a Space<'a>,
        appraiser: &'a mut Appraiser,
        budget: &'a mut Budget,
        tell: &'a mut dyn FnMut(&Found),
    ) -> Self {
        Self {
            space,
            appraiser,
            method: Method::Exact,
            best: None,
            budget,
            tell,
            appraisals: Proof::Complete,
        }
    }

    /// Finds a good build quickly: the best for each of a few promising combos, valued roughly.
    pub(super) fn sketch(&mut self, goal: Goal, limit: &Budget) {
        if self.appraiser.turns.is_some() {
            self.polish();
        }
        let regions = self
            .space
            .sketches(self.appraiser, self.best.as_ref(), self.budget);
        let rough = self.budget.lend(limit, |budget| {
            let mut silence = |_: &Found| {};
            let mut run = Run::new(self.space, self.appraiser, budget, &mut silence);
            run.method = Method::Sketch(goal);
            // Its best so far will do.
            _ = run.explore(regions);
            run.best
        });
        if let Some(Found { loadout, play }) = rough {
            self.try_loadout(loadout, &play.turns);
        }
    }

    /// Goes through every build.
    pub(super) fn prove(&mut self) -> Proof {
        let mut whole = self.space.whole.clone();
        whole.play = self.best.as_ref().map(|found| Play {
            value: f64::INFINITY,
            ..found.play.clone()
        });
        if !self.is_certain() {
            self.polish();
        }
        if self.appraiser.turns.is_some() {
            return Proof::Heuristic;
        }
        let is_finished = self.is_certain() || self.explore(vec![whole]).is_ok();
        if self.is_certain() {
            Proof::Complete
        } else if is_finished && !self.budget.is_interrupted() {
            self.space.monotone.clone().and(self.appraisals.clone())
        } else {
            Proof::cut_short(self.budget)
        }
    }

    /// Nothing beats a certain kill.
    fn is_certain(&self) -> bool {
        self.appraiser.goal.is_chance() && self.to_beat() >= 1.0
    }

    fn best_value(&self) -> f64 {
        self.best.as_ref().map_or(-1.0, |found| found.play.value)
    }

    /// What a region must promise to be worth splitting.
    fn to_beat(&self) -> f64 {
        let best = self.best_value();
        let gap = match self.method {
            Method::Exact => TIE,
            Method::Sketch(_) => SKETCH_GAP,
        };
        best + gap * best.max(1.0)
    }

    fn explore(&mut self, regions: Vec<Region>) -> Result<(), Exhausted> {
        let mut queue = BinaryHeap::new();
        let mut opened = 0.0;
        let mut pending = regions;
        loop {
            for region in pending {
                // Of equal promises, as on a plateau of certain kills, the newest is the smallest.
                opened += 1.0;
                if let Some((promise, region)) = self.open(region)? {
                    queue.push(Scored {
                        score: [promise, opened, 0.0],
                        value: region,
                    });
                }
            }
            match queue.pop() {
                Some(Scored {
                    score: [promise, ..],
                    value: region,
                }) if promise > self.to_beat() => {
                    pending = self.split(region);
                }
                _ => return Ok(()),
            }
        }
    }

    /// Shrinks a region to what is affordable, tries a build in it, and gives its promise.
    fn open(&mut self, mut region: Region) -> Result<Option<(f64, Region)>, Exhausted> {
        let Space {
            loadouts,
            dimensions,
            ..
        } = self.space;
        let Some(mut loadout) = loadouts.fit(&region.low, &mut region.prices, self.budget)? else {
            return Ok(None);
        };
        let mut is_known = region
            .play
            .as_ref()
            .is_some_and(|play| play.value.is_finite());
        for &attribute in dimensions {
            if region.high[attribute] > region.low[attribute] {
                let most = loadouts.most(attribute, &region.low, &region.prices, self.budget)?;
                is_known &= most >= region.high[attribute];
                region.high[attribute] = region.high[attribute].min(most);
            }
        }
        if !is_known {
            (region.play, region.shunned) = self.appraise_corners(&region);
            self.budget.spend(1)?;
        }
        let Some(play) = region
            .play
            .as_ref()
            .filter(|play| play.value > self.to_beat())
        else {
            return Ok(None);
        };
        for &attribute in dimensions.iter().filter(|&&it| Some(it) != region.shunned) {
            loadout.raise(
                attribute,
                region.high[attribute],
                loadouts.unspent(&loadout),
            );
        }
        self.try_loadout(loadout, &play.turns);
        Ok(Some((play.value, region)))
    }

    /// The best at the high corner, or at one that is low in a doubtful dimension, and which.
    fn appraise_corners(&mut self, region: &Region) -> (Option<Play>, Option<Attribute>) {
        let hint = region.play.as_ref().map(|play| &play.turns);
        let mut best = (self.appraise(&region.high, hint), None);
        // A plan's estimate knows no death, which is what most doubts come from.
        let doubtful = self
            .space
            .doubtful
            .iter()
            .filter(|_| self.appraiser.turns.is_none());
        for attribute in Vec::from_iter(doubtful.copied()) {
            let mut lowered = region.high;
            lowered[attribute] = region.low[attribute];
            let to_beat = best.0.as_ref().map_or(-1.0, |play| play.value);
            if lowered != region.high
                && let Some(play) = self
                    .appraise(&lowered, hint)
                    .filter(|play| play.value > to_beat + TIE)
            {
                best = (Some(play), Some(attribute));
            }
        }
        best
    }

    fn appraise(&mut self, totals: &Attributes, hint: Option<&Turns>) -> Option<Play> {
        let high = corner(totals);
        match self.method {
            Method::Sketch(goal) => Some(Play {
                value: self
                    .appraiser
                    .value(&high, hint?, goal, true, self.budget)?,
                turns: hint?.clone(),
            }),
            Method::Exact => {
                let Appraisal { play, proof, .. } =
                    self.appraiser
                        .best(&high, hint, self.best_value(), self.budget);
                self.appraisals = self.appraisals.clone().and(proof);
                play
            }
        }
    }

    fn try_loadout(&mut self, loadout: Loadout, turns: &Turns) {
        let (goal, roughly) = match self.method {
            Method::Sketch(goal) => (goal, true),
            Method::Exact => (self.appraiser.goal, false),
        };
        let value = self
            .appraiser
            .value(&loadout.totals(), turns, goal, roughly, self.budget);
        self.keep(
            loadout,
            value.map(|value| Play {
                turns: turns.clone(),
                value,
            }),
        );
    }

    /// Looks for a better combo for the best build so far.
    fn polish(&mut self) {
        let Some(Found { loadout, play }) = &self.best else {
            return;
        };
        let loadout = loadout.clone();
        let quarter = share(self.budget, 4);
        let appraisal = self.budget.lend(&quarter, |budget| {
            self.appraiser
                .best(&loadout.totals(), Some(&play.turns), play.value, budget)
        });
        self.keep(loadout, appraisal.play);
    }

    fn keep(&mut self, loadout: Loadout, play: Option<Play>) {
        if let Some(play) = play.filter(|play| play.value > self.best_value() + TIE) {
            (self.tell)(self.best.insert(Found { loadout, play }));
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
        let mut lower = region.clone();
        let mut upper = region;
        lower.high[attribute] = middle;
        upper.low[attribute] = middle + 1;
        if let Some(play) = &mut lower.play {
            play.value = f64::INFINITY;
        }
        vec![lower, upper]
    }
}
