//! The best of all legal decks: totals are tried from the highest DPS down, and the first that
//! some deck reaches is the optimum.

use std::collections::BinaryHeap;

use leekodds_core::{Budget, Exhausted};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::cover::{Cover, Supply};
use crate::deck::{DECK_CARDS, DECK_COST, FULL, Variant};
use crate::{Deck, Points, Request, Stat};

/// Why there is no deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[error("{self:?}")]
#[non_exhaustive]
pub enum ParagonError {
    /// No ward card is left that the hero can play.
    NoWard,
    /// No blink card is left that the hero can play and, with the ward, afford.
    NoBlink,
    /// With the other requirements, no deck has the lifesteal asked for.
    TooMuchLifesteal {
        /// The most points that one can have.
        most: i16,
    },
    /// The cards allow too many decks to go through.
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

impl Request {
    /// The legal deck with the most DPS.
    ///
    /// # Errors
    /// If no deck meets the requirements; the error names the one that cannot be met.
    pub fn optimum(&self) -> Result<Deck, ParagonError> {
        let (variants, budget) = (self.best_variants(), &mut BUDGET.clone());
        let mut cover = Cover::new(
            variants
                .iter()
                .map(|variant| (variant.supply, u8::MAX))
                .collect(),
            false,
        );
        self.check_requirements(&mut cover, budget)?;

        // Floats that are not negative sort as their bits do.
        let ranked = |need: Supply| {
            (
                self.hero
                    .dps(need.points, need.abilities[0] > 0, self.enemy_armor)
                    .to_bits(),
                need,
            )
        };
        let mut queue: BinaryHeap<_> = self
            .greatest_needs(&cover, budget)?
            .into_iter()
            .map(ranked)
            .collect();
        let mut queued = FxHashSet::default();
        while let Some((_, need)) = queue.pop() {
            budget.spend(600)?;
            if let Some(chosen) = cover.solve(need, DECK_CARDS, budget)? {
                return Ok(self.deck(chosen.iter().map(|&index| &variants[index])));
            }
            for stat in [Stat::Power, Stat::Speed, Stat::Crit, Stat::Pen]
                .into_iter()
                .filter(|&stat| need.points[stat] > 0)
            {
                let mut less = need;
                less.points[stat] -= 1;
                queue.extend(queued.insert(less).then(|| ranked(less)));
            }
        }
        Err(ParagonError::TooManyDecks)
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
        let (caps, mut all) = (self.caps(), Vec::new());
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

    /// Every split of the most points that a deck could have, with and without critical damage.
    fn greatest_needs(&self, cover: &Cover, budget: &mut Budget) -> Result<Vec<Supply>, Exhausted> {
        let (caps, mut needs) = (self.caps(), Vec::new());
        let most = |stat: Stat| {
            let mut need = self.need(0, [false; 3]);
            need.points[stat] = 1;
            if cover.most_surplus(&need, DECK_CARDS).is_some() {
                caps[stat]
            } else {
                0
            }
        };
        for crit_damage in [false, true] {
            let need = self.need(self.lifesteal, [crit_damage, self.ward, self.blink]);
            let Some(surplus) = cover.most_surplus(&need, DECK_CARDS) else {
                continue;
            };
            let total = (DECK_COST + surplus - self.lifesteal).max(0);
            for (pen, crit) in (0..=most(Stat::Pen).min(total)).flat_map(|pen| {
                (0..=most(Stat::Crit).min(total - pen)).map(move |crit| (pen, crit))
            }) {
                let rest = total - pen - crit;
                budget.spend(500 * rest as usize)?;
                let split = |speed: i16| {
                    Points([
                        most(Stat::Power).min(rest - speed),
                        speed,
                        crit,
                        pen,
                        self.lifesteal,
                    ])
                };
                needs.extend((0..=most(Stat::Speed).min(rest)).map(|speed| Supply {
                    points: split(speed),
                    ..need
                }));
            }
        }
        Ok(needs)
    }
}
