//! Whether some components and the capital can reach given totals.
//!
//! # Why it is sound
//!
//! Prices are convex, so with any price per point for each attribute, the capital needed is at
//! least a constant minus the priced worth of the components worn (a Lagrangian bound). With good
//! prices, only the few sets of components nearly as valuable as the best need a look.

use leekodds_core::{Budget, Exhausted};
use leekodds_game::{Attribute, Attributes, Component, GameData, capital};

use super::options::BuildOptions;
use crate::{Omission, SearchError};

const SLOTS: u32 = 8;

/// A need that anything meets.
pub(super) const ANY: i32 = -1_000_000;

/// Capital per point, for each attribute.
pub(super) type Prices = [f64; 12];

/// Components and capital.
#[derive(Clone)]
pub(super) struct Loadout {
    /// Positions among the optional components.
    worn: Vec<usize>,
    /// The totals before capital.
    given: Attributes,
    pub(super) capital: Attributes,
}

impl Loadout {
    pub(super) fn totals(&self) -> Attributes {
        self.given
            + Attributes::from_fn(|attribute| capital::points(attribute, self.capital[attribute]))
    }

    /// Spends at most `spare` more capital to bring an attribute towards `total`.
    pub(super) fn raise(&mut self, attribute: Attribute, total: i32, spare: i32) {
        let affordable = capital::points(attribute, self.capital[attribute] + spare);
        let cost = capital::cost(attribute, affordable.min(total - self.given[attribute]));
        self.capital[attribute] = self.capital[attribute].max(cost);
    }
}

/// The components that are left out only because their level is in doubt.
pub(super) fn omitted_components(data: &GameData, options: &BuildOptions) -> Vec<Omission> {
    let level = options.level;
    let mut unknown = Vec::new();
    let mut estimated = Vec::new();
    for part in data.components() {
        if options.owns(part) {
            let least = part.level_estimated_from.unwrap_or(part.level);
            if (least..part.level).contains(&level) {
                estimated.push(part.key.clone());
            }
        } else if options.components.is_none() {
            unknown.push(part.key.clone());
        }
    }
    let mut omissions = Vec::new();
    if !unknown.is_empty() {
        omissions.push(Omission::UnknownLevel {
            components: unknown,
        });
    }
    if !estimated.is_empty() {
        omissions.push(Omission::EstimatedLevel {
            components: estimated,
            level,
        });
    }
    omissions
}

pub(super) struct Loadouts<'a> {
    locked: Vec<&'a Component>,
    optional: Vec<&'a Component>,
    slots: u32,
    /// The level's base, and the locked components.
    given: Attributes,
    /// The most that the optional ones can take from each attribute, as a negative number.
    risks: Attributes,
    capital: i32,
}

impl<'a> Loadouts<'a> {
    pub(super) fn new(
        data: &'a GameData,
        options: &BuildOptions,
        above_level: &mut Vec<String>,
    ) -> Result<Self, SearchError> {
        let mut locked = Vec::new();
        let mut optional = Vec::new();
        for part in data.components().filter(|part| options.owns(part)) {
            if part.level > options.level {
                if options.names(part) {
                    above_level.push(part.key.clone());
                }
            } else if options.locked.contains(&part.key) {
                locked.push(part);
            } else {
                optional.push(part);
            }
        }
        let used = locked.iter().map(|part| part.slots).sum();
        let slots = SLOTS
            .checked_sub(used)
            .ok_or(SearchError::TooManyLocked { used, slots: SLOTS })?;
        let base = Attributes::from_fn(|attribute| attribute.base(options.level));
        let given = locked.iter().fold(base, |sum, part| sum + part.stats);
        let risks = Attributes::from_fn(|attribute| {
            optional
                .iter()
                .map(|part| part.stats[attribute].min(0))
                .sum()
        });
        Ok(Self {
            locked,
            optional,
            slots,
            given,
            risks,
            capital: capital::at_level(options.level),
        })
    }

    /// The least total of each attribute: the floors asked for, some life, and RAM for the chips.
    pub(super) fn check_floors(
        &self,
        options: &BuildOptions,
        chips: i32,
        budget: &mut Budget,
    ) -> Result<Attributes, SearchError> {
        let mut reaches = |need: &Attributes| {
            self.fit(need, &mut Prices::default(), budget)
                .map_err(|_| SearchError::GaveUp)
        };
        let nothing = Attributes::from_fn(|_| ANY);
        let mut floors = nothing;
        for &(attribute, floor) in [(Attribute::Life, 1), (Attribute::Ram, chips)]
            .iter()
            .chain(&options.floors)
        {
            let mut alone = nothing;
            alone[attribute] = floor;
            floors[attribute] = floors[attribute].max(floor);
            reaches(&alone)?.ok_or(SearchError::FloorOutOfReach { attribute, floor })?;
            reaches(&floors)?.ok_or(SearchError::FloorsConflict {
                attribute,
                floor,
                capital: self.capital.unsigned_abs(),
            })?;
        }
        Ok(floors)
    }

    /// A loadout for a leek as it is. If there is none, the capital is first raised by the least
    /// that makes one, which is given too: the leek then has components that the data does not know.
    pub(super) fn explain(&mut self, totals: &Attributes, budget: &mut Budget) -> (Loadout, i32) {
        let own = self.capital;
        let bare = Attributes::from_fn(|it| capital::cost(it, totals[it] - self.given[it]));
        let mut best = Loadout {
            worn: Vec::new(),
            given: self.given,
            capital: bare,
        };
        let mut doubt = own..own - self.unspent(&best);
        while !doubt.is_empty() {
            self.capital = doubt.start.midpoint(doubt.end);
            match self.fit(totals, &mut Prices::default(), budget) {
                Ok(Some(loadout)) => {
                    best = loadout;
                    doubt.end = self.capital;
                }
                Ok(None) | Err(Exhausted) => doubt.start = self.capital + 1,
            }
        }
        self.capital = doubt.end.max(own);
        (best, self.capital - own)
    }

    /// The capital in each attribute of a leek that wears every component, if all fit its slots.
    pub(super) fn invested_beside_all(&self, totals: &Attributes) -> Option<Attributes> {
        let slots: u32 = self.optional.iter().map(|part| part.slots).sum();
        let given = (self.optional.iter()).fold(self.given, |sum, part| sum + part.stats);
        (slots <= self.slots)
            .then(|| Attributes::from_fn(|it| capital::cost(it, totals[it] - given[it])))
    }

    /// The least total that any loadout has.
    pub(super) fn least(&self, attribute: Attribute) -> i32 {
        self.given[attribute] + self.risks[attribute]
    }

    pub(super) fn unspent(&self, loadout: &Loadout) -> i32 {
        self.capital - loadout.capital.iter().map(|(_, spent)| spent).sum::<i32>()
    }

    pub(super) fn keys(&self, loadout: &Loadout) -> Vec<String> {
        let worn = loadout.worn.iter().map(|&index| &self.optional[index]);
        self.locked
            .iter()
            .chain(worn)
            .map(|part| part.key.clone())
            .collect()
    }

    /// The components that add to something needed, with their worth, the best per slot first.
    fn ranked(&self, need: &Attributes, prices: &Prices) -> Vec<(f64, usize)> {
        let worth = |(index, part): (usize, &&Component)| {
            let needed = part
                .stats
                .iter()
                .filter(|&(attribute, _)| need[attribute] > ANY);
            let (worth, helps) =
                needed.fold((0.0, false), |(worth, helps), (attribute, points)| {
                    (
                        worth + prices[attribute as usize] * f64::from(points),
                        helps || points > 0,
                    )
                });
            helps.then_some((worth, index))
        };
        let mut ranked: Vec<_> = self.optional.iter().enumerate().filter_map(worth).collect();
        let per_slot =
            |&(worth, index): &(f64, usize)| worth / f64::from(self.optional[index].slots);
        ranked.sort_unstable_by(|a, b| per_slot(b).total_cmp(&per_slot(a)));
        ranked
    }

    /// The most worth that `slots` can hold, if a component could be worn in part.
    fn most_worth(&self, ranked: &[(f64, usize)], mut slots: u32) -> f64 {
        let mut total = 0.0;
        for &(worth, index) in ranked
            .iter()
            .take(slots as usize)
            .take_while(|(worth, _)| *worth > 0.0)
        {
            let size = self.optional[index].slots;
            let taken = size.min(slots);
            total += worth * f64::from(taken) / f64::from(size);
            slots -= taken;
        }
        total
    }

    /// A lower bound on the capital that `need` takes with no optional component.
    fn bare_bound(&self, need: &Attributes, prices: &Prices) -> f64 {
        let of = |&attribute: &Attribute| {
            let price = prices[attribute as usize];
            let cheaper = capital::tiers(attribute)
                .iter()
                .take_while(|tier| tier.rate() < price);
            let bargain: f64 = cheaper
                .map(|tier| f64::from(tier.length()) * (price - tier.rate()))
                .sum();
            price * f64::from(need[attribute] - self.given[attribute]) - bargain
        };
        Attribute::ALL
            .iter()
            .filter(|&&attribute| need[attribute] > ANY)
            .map(of)
            .sum()
    }

    fn bound(
        &self,
        need: &Attributes,
        prices: &Prices,
        budget: &mut Budget,
    ) -> Result<f64, Exhausted> {
        budget.spend(150 + 75 * self.optional.len())?;
        Ok(self.bare_bound(need, prices) - self.most_worth(&self.ranked(need, prices), self.slots))
    }

    /// Raises the bound one price at a time. It is concave in each, so a walk uphill finds the top.
    fn tune(
        &self,
        need: &Attributes,
        prices: &mut Prices,
        budget: &mut Budget,
    ) -> Result<f64, Exhausted> {
        let mut best = self.bound(need, prices, budget)?;
        for _ in 0..3 {
            let before = best;
            for &attribute in Attribute::ALL
                .iter()
                .filter(|&&attribute| need[attribute] > self.least(attribute))
            {
                let tiers = capital::tiers(attribute);
                // Components alone may nearly meet a need, which puts its price below the first tier's.
                let steps: Vec<f64> = (0..4)
                    .map(|quarter| tiers[0].rate() * f64::from(quarter) / 4.0)
                    .chain(tiers.iter().map(|tier| tier.rate()))
                    .collect();
                let at = steps.partition_point(|&step| step < prices[attribute as usize]);
                for direction in [
                    &mut steps[at + 1..].iter() as &mut dyn Iterator<Item = &f64>,
                    &mut steps[..at].iter().rev(),
                ] {
                    for &price in direction {
                        let mut tried = *prices;
                        tried[attribute as usize] = price;
                        let bound = self.bound(need, &tried, budget)?;
                        if bound <= best {
                            break;
                        }
                        best = bound;
                        *prices = tried;
                    }
                }
            }
            if best <= before || best > self.capital.into() {
                break;
            }
        }
        Ok(best)
    }

    /// An upper bound on one total, given that `need` is met too.
    pub(super) fn most(
        &self,
        attribute: Attribute,
        need: &Attributes,
        prices: &Prices,
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        let mut most = f64::INFINITY;
        let mut prices = *prices;
        let known = prices[attribute as usize];
        for price in capital::tiers(attribute)
            .iter()
            .map(|tier| tier.rate())
            .filter(|&price| price >= known)
        {
            prices[attribute as usize] = price;
            let more = (f64::from(self.capital) - self.bound(need, &prices, budget)?) / price;
            if more > most {
                break;
            }
            most = more;
        }
        Ok(need[attribute] + (most + 1e-6).floor() as i32)
    }

    /// Some loadout that meets `need`, if there is one. `prices` are a guess, and are improved.
    pub(super) fn fit(
        &self,
        need: &Attributes,
        prices: &mut Prices,
        budget: &mut Budget,
    ) -> Result<Option<Loadout>, Exhausted> {
        if self.tune(need, prices, budget)? > f64::from(self.capital) + 1e-6 {
            return Ok(None);
        }
        let lacking = self.bare_bound(need, prices) - f64::from(self.capital) - 1e-6;
        let mut loadout = Loadout {
            worn: Vec::new(),
            given: self.given,
            capital: Attributes::default(),
        };
        let fits = self.extend(
            &mut loadout,
            need,
            &self.ranked(need, prices),
            self.slots,
            lacking,
            budget,
        )?;
        Ok(fits.then_some(loadout))
    }

    /// Adds some of `ranked`, worth at least `lacking` in all, until the capital covers the rest.
    fn extend(
        &self,
        loadout: &mut Loadout,
        need: &Attributes,
        ranked: &[(f64, usize)],
        slots: u32,
        lacking: f64,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        for (position, &(worth, index)) in ranked.iter().enumerate() {
            budget.spend(40)?;
            if slots == 0 || self.most_worth(&ranked[position..], slots) < lacking {
                break;
            }
            let part = self.optional[index];
            let before = loadout.given;
            let helps = part.stats.iter().any(|(attribute, points)| {
                points > 0 && before[attribute] + self.risks[attribute] < need[attribute]
            });
            if let Some(slots) = slots.checked_sub(part.slots).filter(|_| helps) {
                loadout.worn.push(index);
                loadout.given = before + part.stats;
                if self.extend(
                    loadout,
                    need,
                    &ranked[position + 1..],
                    slots,
                    lacking - worth,
                    budget,
                )? {
                    return Ok(true);
                }
                loadout.worn.pop();
                loadout.given = before;
            }
        }
        if lacking > 0.0 {
            return Ok(false);
        }
        budget.spend(220)?;
        loadout.capital = Attributes::from_fn(|attribute| {
            capital::cost(attribute, need[attribute] - loadout.given[attribute])
        });
        Ok(self.unspent(loadout) >= 0)
    }
}
