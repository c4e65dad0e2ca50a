//! The best of all legal decks, by branch and bound over boxes of totals.
//!
//! # Why it is sound
//!
//! DPS never falls with a stat, so no totals in a box beat its high corner. A deck that reaches
//! any of them reaches the low corner too. Boxes are split from the highest DPS down, so the first
//! single point that some deck reaches is the optimum. Each point that fails leaves a cut behind,
//! which lowers the high corners of later boxes.

use std::collections::BinaryHeap;

use leekodds_core::{Budget, Exhausted};

use serde::{Deserialize, Serialize};

use crate::cover::Cover;
use crate::deck::{FULL, Variant};
use crate::supply::{Amounts, DECK_COST, Fit, Supply};
use crate::{Deck, Points, Request, Stat};

/// Why there is no deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ParagonError {
    /// No ward card is left that the hero can play.
    #[error("no ward card is left that this hero can play")]
    NoWard,
    /// No blink card is left that the hero can play and, with the ward, afford.
    #[error("no blink card is left that this hero can play")]
    NoBlink,
    /// With the other requirements, no deck has the lifesteal asked for.
    #[error("a deck can have at most {most} points of lifesteal")]
    TooMuchLifesteal {
        /// The most points that one can have.
        most: i16,
    },
    /// The cards allow too many decks to go through.
    #[error("these cards allow too many decks to search exactly")]
    TooManyDecks,
}

impl From<Exhausted> for ParagonError {
    fn from(_: Exhausted) -> Self {
        Self::TooManyDecks
    }
}

pub(crate) const BUDGET: Budget = Budget::millis(2_000);
/// The points at which criticals are certain.
const MOST_CRIT: i16 = 25;

/// The totals between two corners, which need the same abilities and lifesteal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Region {
    /// The bits of the high corner's DPS. Floats that are not negative sort as their bits do.
    upper_bound: u64,
    high: Supply,
    low: Supply,
}

impl Request {
    /// The legal deck with the most DPS.
    ///
    /// # Errors
    /// If no deck meets the requirements; the error names the one that cannot be met.
    pub fn optimum(&self) -> Result<Deck, ParagonError> {
        let budget = &mut BUDGET.clone();
        let variants = self.best_variants(budget)?;
        let supplies = variants.iter().map(|variant| (variant.supply, u8::MAX));
        let caps = self.caps();
        let mut cover = Cover::new(supplies, Fit::AtLeast { caps }, budget)?;
        self.check_requirements(&mut cover, budget)?;

        let mut queue = BinaryHeap::new();
        for crit_damage in [false, true] {
            let low = self.need(self.lifesteal, [crit_damage, self.ward, self.blink]);
            queue.extend(self.region(&cover, low, caps.points, budget)?);
        }
        while let Some(Region { low, high, .. }) = queue.pop() {
            budget.spend(250)?;
            if low != high {
                let width = |stat: &&Stat| high.points[**stat] - low.points[**stat];
                let widest = *Stat::ALL.iter().max_by_key(width).unwrap_or(&Stat::Power);
                let middle = low.points[widest].midpoint(high.points[widest]);
                let mut lower_half = high.points;
                lower_half[widest] = middle;
                let mut upper_half = low;
                upper_half.points[widest] = middle + 1;
                queue.extend(self.region(&cover, low, lower_half, budget)?);
                queue.extend(self.region(&cover, upper_half, high.points, budget)?);
            } else if let Some(chosen) = cover.solve(low, budget)? {
                return Ok(self.deck(chosen.iter().map(|&index| &variants[index])));
            }
        }
        Err(ParagonError::TooManyDecks)
    }

    /// A box cut down to what the cards may reach, unless that is nothing.
    fn region(
        &self,
        cover: &Cover,
        low: Supply,
        high: Points,
        budget: &mut Budget,
    ) -> Result<Option<Region>, Exhausted> {
        let crit_damage = low.has_crit_damage();
        Ok(cover.ceiling(&low, high, budget)?.map(|points| Region {
            upper_bound: self
                .hero
                .dps(points, crit_damage, self.enemy_armor)
                .to_bits(),
            high: Supply { points, ..low },
            low,
        }))
    }

    fn need(&self, lifesteal: i16, abilities: [bool; 3]) -> Supply {
        Supply {
            points: Points([0, 0, 0, 0, lifesteal]),
            abilities: abilities.map(i16::from),
            cost: DECK_COST,
        }
    }

    /// The amounts past which more does nothing.
    fn caps(&self) -> Supply {
        let points = Points([
            i16::MAX,
            i16::MAX,
            MOST_CRIT,
            (self.enemy_armor / Stat::Pen.per_point()).ceil() as i16,
            self.lifesteal,
        ]);
        Supply {
            points,
            ..self.need(0, [true, self.ward, self.blink])
        }
    }

    fn check_requirements(
        &self,
        cover: &mut Cover,
        budget: &mut Budget,
    ) -> Result<(), ParagonError> {
        let mut is_met = |lifesteal, blink| {
            cover
                .solve(self.need(lifesteal, [false, self.ward, blink]), budget)
                .map(|deck| deck.is_some())
        };
        if !is_met(0, false)? {
            return Err(ParagonError::NoWard);
        }
        let mut most = self.lifesteal;
        while !is_met(most, self.blink)? {
            if most == 0 {
                return Err(ParagonError::NoBlink);
            }
            most -= 1;
        }
        if most < self.lifesteal {
            Err(ParagonError::TooMuchLifesteal { most })
        } else {
            Ok(())
        }
    }

    /// The legal variants of the cards, without those that another matches or beats in everything.
    fn best_variants(&self, budget: &mut Budget) -> Result<Vec<Variant<'_>>, Exhausted> {
        let caps = self.caps();
        let mut all = Vec::new();
        for card in self.cards.iter().filter(|card| card.is_useful()) {
            let mut stats: Vec<_> = card.accepts.iter().copied().map(Some).collect();
            // A point outside the model is never better than one inside.
            if stats.is_empty() && card.accepts_other.is_some() {
                stats.push(None);
            }
            let is_cheap = self.cheap_crit && card.crit_damage;
            for count in (0..=card.slots).filter(|&count| !is_cheap || count == FULL) {
                all.extend(card.variants(count, &stats, if is_cheap { 1 } else { FULL as i16 }));
            }
        }
        budget.spend(500 * all.len())?;
        let worth = |variant: &Variant<'_>| variant.supply.capped(&caps).amounts();
        all.retain(|variant| variant.supply.cost <= DECK_COST);
        all.sort_by_cached_key(|variant| {
            (variant.supply.cost, -worth(variant).iter().sum::<i16>())
        });
        let mut best = Vec::new();
        let mut kept: Vec<Amounts> = Vec::new();
        for variant in all {
            let amounts = worth(&variant);
            // Without an early exit, all the amounts are compared at once.
            let beats = |other: &Amounts| {
                other
                    .iter()
                    .zip(amounts)
                    .fold(true, |all, (&more, less)| all & (more >= less))
            };
            let better = kept.iter().rev().position(beats);
            budget.spend(better.unwrap_or(kept.len()))?;
            if better.is_none() {
                kept.push(amounts);
                best.push(variant);
            }
        }
        Ok(best)
    }
}
