//! The best of all legal decks, by branch and bound over boxes of totals.
//!
//! # Why it is sound
//!
//! DPS never falls with a stat, so no totals in a box beat its high corner. A deck that reaches
//! any of them reaches the low corner too. Boxes are split from the highest DPS down, so the first
//! single point that some deck reaches is the optimum.

use std::collections::BinaryHeap;

use leekodds_core::{Budget, Exhausted};

use serde::{Deserialize, Serialize};

use crate::cover::{Cover, Supply};
use crate::deck::{DECK_CARDS, DECK_COST, FULL, Variant};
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

/// What may go into ruling a whole box out by its low corner, which is only a shortcut.
const GLANCE: Budget = Budget::micros(30);

/// The totals between two corners, which need the same abilities and lifesteal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Region {
    /// The bits of the high corner's DPS. Floats that are not negative sort as their bits do.
    promise: u64,
    high: Supply,
    low: Supply,
}

impl Request {
    /// The legal deck with the most DPS.
    ///
    /// # Errors
    /// If no deck meets the requirements; the error names the one that cannot be met.
    pub fn optimum(&self) -> Result<Deck, ParagonError> {
        let variants = self.best_variants();
        let budget = &mut BUDGET.clone();
        let mut cover = Cover::new(
            variants
                .iter()
                .map(|variant| (variant.supply, u8::MAX))
                .collect(),
            false,
        );
        self.check_requirements(&mut cover, budget)?;

        let whole = |crit_damage| {
            let low = self.need(self.lifesteal, [crit_damage, self.ward, self.blink]);
            self.region(&cover, low, self.caps())
        };
        let mut queue: BinaryHeap<_> = [false, true].into_iter().filter_map(whole).collect();
        while let Some(Region { low, high, .. }) = queue.pop() {
            budget.spend(600)?;
            if low == high {
                if let Some(chosen) = cover.solve(low, DECK_CARDS, budget)? {
                    return Ok(self.deck(chosen.iter().map(|&index| &variants[index])));
                }
            } else if budget.lend(&GLANCE, |glance| cover.solve(low, DECK_CARDS, glance))
                != Ok(None)
            {
                let width = |stat: &Stat| high.points[*stat] - low.points[*stat];
                let widest = Stat::ALL
                    .iter()
                    .copied()
                    .max_by_key(width)
                    .unwrap_or(Stat::Power);
                let middle = low.points[widest].midpoint(high.points[widest]);
                let mut lower_half = high.points;
                lower_half[widest] = middle;
                let mut upper_half = low;
                upper_half.points[widest] = middle + 1;
                queue.extend(self.region(&cover, low, lower_half));
                queue.extend(self.region(&cover, upper_half, high.points));
            }
        }
        Err(ParagonError::TooManyDecks)
    }

    /// A box cut down to what the cards may reach, unless that is nothing.
    fn region(&self, cover: &Cover, low: Supply, high: Points) -> Option<Region> {
        let points = high.zip(low.points + cover.slack(&low, DECK_CARDS)?, i16::min);
        let dps = self
            .hero
            .dps(points, low.abilities[0] > 0, self.enemy_armor);
        Some(Region {
            promise: dps.to_bits(),
            high: Supply { points, ..low },
            low,
        })
    }

    fn need(&self, lifesteal: i16, abilities: [bool; 3]) -> Supply {
        Supply {
            points: Points([0, 0, 0, 0, lifesteal]),
            abilities: abilities.map(i16::from),
            cost: DECK_COST,
        }
    }

    /// The points past which a stat does nothing.
    fn caps(&self) -> Points {
        Points([
            i16::MAX,
            i16::MAX,
            MOST_CRIT,
            (self.enemy_armor / Stat::Pen.per_point()).ceil() as i16,
            self.lifesteal,
        ])
    }

    fn check_requirements(
        &self,
        cover: &mut Cover,
        budget: &mut Budget,
    ) -> Result<(), ParagonError> {
        let mut is_met = |lifesteal, blink| {
            cover
                .solve(
                    self.need(lifesteal, [false, self.ward, blink]),
                    DECK_CARDS,
                    budget,
                )
                .map(|deck| deck.is_some())
        };
        if !is_met(0, false)? {
            return Err(ParagonError::NoWard);
        }
        let mut most = self.lifesteal;
        while !is_met(most, self.blink)? {
            most = Some(most - 1)
                .filter(|&less| less >= 0)
                .ok_or(ParagonError::NoBlink)?;
        }
        if most < self.lifesteal {
            Err(ParagonError::TooMuchLifesteal { most })
        } else {
            Ok(())
        }
    }

    /// The legal variants of the cards, without those that another matches or beats in everything.
    fn best_variants(&self) -> Vec<Variant<'_>> {
        let caps = self.caps();
        let mut all = Vec::new();
        for card in self.cards.iter().filter(|card| card.is_useful()) {
            let mut stats: Vec<_> = card.accepts.iter().copied().map(Some).collect();
            // A point outside the model is never better than one inside.
            stats.extend((stats.is_empty() && card.accepts_other.is_some()).then_some(None));
            let is_cheap = self.cheap_crit && card.crit_damage;
            for count in (0..=card.slots).filter(|&count| !is_cheap || count == FULL) {
                all.extend(card.variants(count, &stats, if is_cheap { 1 } else { FULL as i16 }));
            }
        }
        let worth = |variant: &Variant<'_>| {
            let Supply {
                points,
                abilities: [crit_damage, ward, blink],
                cost,
            } = variant.supply;
            let abilities = [
                crit_damage,
                ward.min(self.ward.into()),
                blink.min(self.blink.into()),
            ];
            Supply {
                points: points.zip(caps, i16::min),
                abilities,
                cost,
            }
        };
        all.sort_by_cached_key(|variant| {
            (
                variant.supply.cost,
                -worth(variant).amounts().iter().sum::<i16>(),
            )
        });
        let mut kept: Vec<[i16; 8]> = Vec::new();
        all.retain(|variant| {
            let amounts = worth(variant).amounts();
            let is_beaten = kept
                .iter()
                .rev()
                .any(|other| other.iter().zip(&amounts).all(|(more, less)| more >= less));
            kept.extend((!is_beaten).then_some(amounts));
            !is_beaten && variant.supply.cost <= DECK_COST
        });
        all
    }
}
