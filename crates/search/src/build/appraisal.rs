//! What a leek with given totals is worth.

use leekodds_core::Budget;
use leekodds_game::internal::Resources;
use leekodds_game::{
    Attribute, Attributes, Figure, GameData, Horizon, Item, Review, Scenario, Stat, Step, Topic,
    kit,
};

use super::BuildOptions;
use super::loadouts::omitted_components;

use crate::best::riskiest;
use crate::combo::{Contest, Pool, Scope, Search, Slots};
use crate::podium::{Placing, Podium};
use crate::{Goal, Omission, Options, Proof, SearchError};

/// A combo and its value.
#[derive(Clone)]
pub(super) struct Play {
    pub(super) combo: Vec<String>,
    pub(super) value: f64,
}

/// What a search for the best combo came to.
pub(super) struct Appraisal {
    /// The best combo, if any beats the floor.
    pub(super) play: Option<Play>,
    pub(super) proof: Proof,
}

/// What the goal depends on.
#[derive(Default)]
pub(super) struct Dimensions {
    /// TP come first.
    pub(super) attributes: Vec<Attribute>,
    /// Complete if more of each is sure to be no worse.
    pub(super) monotone: Proof,
}

pub(super) struct Appraiser {
    scenario: Scenario,
    pub(super) goal: Goal,
    /// The weapon slots, if items are being picked.
    picking: Option<usize>,
    /// The data with every rolled buff at its average, which makes a combo far quicker to evaluate.
    averaged: GameData,
}

impl Appraiser {
    /// Also gives the keys of the caster's items that are above the level.
    pub(super) fn new(
        scenario: &Scenario,
        options: &BuildOptions,
    ) -> Result<(Self, Vec<String>), SearchError> {
        let data = &scenario.data;
        let mut scenario = scenario.clone();
        scenario.caster.level = Some(options.level);
        let slots = kit::weapon_slots(options.level);
        let mut items = Vec::new();
        let mut too_high = Vec::new();
        for item in data.items() {
            match Resources::equipment_bar(item, scenario.caster.level) {
                _ if !options.pick_items && !scenario.caster.items.contains(&item.key) => {}
                None => items.push(item),
                Some(Topic::AboveLevel { .. }) => too_high.push(item),
                Some(_) => {}
            }
        }
        let keys = |items: &[&Item]| {
            items
                .iter()
                .map(|item| item.key.clone())
                .collect::<Vec<_>>()
        };
        if !options.pick_items {
            let weapons = items.iter().filter(|item| item.weapon).count() as u32;
            match items.iter().filter(|item| item.forgotten).count() {
                _ if items.is_empty() && !scenario.caster.items.is_empty() => {
                    return Err(SearchError::NothingUsable);
                }
                _ if weapons > slots => return Err(SearchError::TooManyWeapons { weapons, slots }),
                2.. => return Err(SearchError::TooManyForgotten),
                _ => {}
            }
        }
        scenario.caster.items = keys(&items);

        let mut averaged = data.clone();
        for mut item in items.into_iter().cloned() {
            for line in item.lines.iter_mut().filter(|line| {
                line.effect
                    .changes()
                    .is_some_and(|(stat, _)| stat != Stat::Tp)
            }) {
                line.min = line.min.midpoint(line.max);
                line.max = line.min;
            }
            averaged.set_item(item);
        }
        let appraiser = Self {
            scenario,
            goal: options.goal,
            picking: options.pick_items.then_some(slots as usize),
            averaged,
        };
        Ok((
            appraiser,
            if options.pick_items {
                Vec::new()
            } else {
                keys(&too_high)
            },
        ))
    }

    /// The chips that need RAM whatever the combo.
    pub(super) fn chips_carried(&self) -> i32 {
        if self.picking.is_some() {
            0
        } else {
            self.chips_in(&self.scenario.caster.items)
        }
    }

    pub(super) fn chips_in(&self, keys: &[String]) -> i32 {
        self.scenario
            .data
            .items()
            .filter(|item| !item.weapon && keys.contains(&item.key))
            .count() as i32
    }

    fn with_pool<T>(
        &mut self,
        totals: &Attributes,
        goal: Goal,
        work: impl FnOnce(&Pool<'_>) -> T,
    ) -> Result<T, SearchError> {
        self.scenario.caster.set_attributes(totals);
        let slots = self.picking.map(|weapons| Slots {
            weapons,
            chips: totals[Attribute::Ram].max(0) as usize,
        });
        let scope = Scope {
            slots,
            ..Scope::default()
        };
        Ok(work(&Pool::new(&self.scenario, &aiming_at(goal), scope)?))
    }

    /// What the goal depends on, for a leek with these totals.
    pub(super) fn dimensions(&mut self, totals: &Attributes) -> Result<Dimensions, SearchError> {
        let picks = self.picking.is_some();
        self.with_pool(totals, self.goal, |pool| {
            match (&pool.obstacle, &pool.model) {
                // The search itself finds out whether any build has the TP.
                (None | Some(SearchError::TooFewTp { .. }), _) => {}
                (_, Proof::NotModelled { item }) => {
                    return Err(SearchError::NoneWithoutUnknown { item: item.clone() });
                }
                (Some(obstacle), _) => return Err(obstacle.clone()),
            }
            let is_read = |attribute: &Attribute| {
                (attribute.stat().is_some() || *attribute == Attribute::Life)
                    && pool.depends_on(attribute.stat())
            };
            let read = Attribute::ALL.iter().copied().filter(is_read);
            let likes_more = read
                .clone()
                .all(|attribute| pool.likes_more(attribute.stat()));
            let monotone = if likes_more {
                Proof::Complete
            } else {
                Proof::NotMonotone
            };
            Ok(Dimensions {
                attributes: [Attribute::Tp]
                    .into_iter()
                    .chain(read)
                    .chain(picks.then_some(Attribute::Ram))
                    .collect(),
                monotone: pool.model.clone().and(pool.bounds.clone()).and(monotone),
            })
        })?
    }

    /// The attributes that one combo's damage depends on.
    pub(super) fn dimensions_of(
        &mut self,
        combo: &[String],
        totals: &Attributes,
    ) -> Vec<Attribute> {
        let carried = std::mem::replace(&mut self.scenario.caster.items, combo.to_vec());
        let dimensions = self.dimensions(totals);
        self.scenario.caster.items = carried;
        dimensions.unwrap_or_default().attributes
    }

    /// Searches for the best combo that beats `floor`. `hint` is tried first.
    pub(super) fn best(
        &mut self,
        totals: &Attributes,
        hint: Option<&[String]>,
        floor: f64,
        budget: &mut Budget,
    ) -> Appraisal {
        let goal = self.goal;
        let searched = self.with_pool(totals, goal, |pool| search(pool, hint, floor, budget));
        searched.expect("totals always give the caster TP")
    }

    /// Whether a combo that can kill the caster was found to beat a value.
    pub(super) fn has_risky_rival(
        &mut self,
        totals: &Attributes,
        value: f64,
        budget: &mut Budget,
    ) -> bool {
        let search =
            |pool: &Pool<'_>| pool.is_dangerous && riskiest(pool, Some(value), budget).0.is_some();
        self.with_pool(totals, self.goal, search).unwrap_or(false)
    }

    /// Promising combos for a leek with these totals, for each number of TP up to its own.
    pub(super) fn sketches(
        &mut self,
        totals: &Attributes,
        budget: &mut Budget,
    ) -> Vec<(Vec<String>, i32)> {
        let sketch = |pool: &Pool<'_>| {
            let podium = Podium::new(pool, 1);
            let combos = Search::new(pool, podium, budget).sketches();
            combos
                .iter()
                .map(|combo| (pool.keys(combo), pool.least_tp(combo) as i32))
                .collect()
        };
        self.with_pool(totals, Goal::Mean, sketch)
            .unwrap_or_default()
    }

    /// One combo's value, if it is legal and safe. `roughly` takes rolled buffs at their average.
    pub(super) fn value(
        &mut self,
        totals: &Attributes,
        combo: &[String],
        goal: Goal,
        roughly: bool,
        budget: &mut Budget,
    ) -> Option<f64> {
        budget.spend(2_500 * combo.len()).ok()?;
        let has_ram = self.picking.is_none() || self.chips_in(combo) <= totals[Attribute::Ram];
        self.scenario.caster.set_attributes(totals);
        self.scenario.combo = combo.iter().map(|key| Step::new(key)).collect();
        let swap = |this: &mut Self| {
            if roughly {
                std::mem::swap(&mut this.scenario.data, &mut this.averaged);
            }
        };
        let is_legal = has_ram && Review::new(&self.scenario).is_ok_and(|review| review.is_legal());
        swap(self);
        // Of the items that there are to pick from, only those played are carried.
        let picked = (self.picking).map(|_| std::mem::take(&mut self.scenario.caster.items));
        let fight = self.scenario.fight();
        if let Some(items) = picked {
            self.scenario.caster.items = items;
        }
        swap(self);
        let fight = fight.ok().filter(|fight| {
            is_legal
                && fight
                    .caster_dies(budget)
                    .is_ok_and(|death| !death.is_possible())
        })?;
        match goal {
            Goal::Kill => fight
                .kill(Horizon::Now, budget)
                .ok()
                .map(|kill| kill.value()),
            _ => fight
                .distribution(Figure::Damage(Horizon::Now), budget)
                .ok()
                .map(|damage| damage.mean()),
        }
    }
}

fn aiming_at(goal: Goal) -> Options {
    Options::default().aiming_at(goal)
}

fn search(pool: &Pool<'_>, hint: Option<&[String]>, floor: f64, budget: &mut Budget) -> Appraisal {
    let mut podium = Podium::new(pool, 1);
    podium.floor = floor;
    podium.breaks_ties = false;
    let hinted = hint
        .and_then(|keys| pool.uses(keys))
        .filter(|combo| pool.fits_slots(combo));
    let tried = hinted.and_then(|combo| podium.enter(&combo, pool.cost(&combo)?, budget).ok());
    // This pays for the pool. A budget that cannot is empty, and stops the search at once.
    _ = budget.spend(4_000 * pool.scenario.caster.items.len());
    let mut search = Search::new(pool, podium, budget);
    let needs_seeds = tried.is_none() && floor <= 0.0;
    let proof = if needs_seeds && search.seed().is_err() {
        Proof::OutOfTime
    } else {
        search.finish()
    };
    let play = |first: &Placing| Play {
        combo: pool.keys(&first.combo),
        value: first.score.value,
    };
    Appraisal {
        play: search.contest.placings.first().map(play),
        proof: pool.bounds.clone().and(proof),
    }
}

/// The goal's value for the caster as the scenario gives it, if it has a combo and that is known.
pub(super) fn current(scenario: &Scenario, goal: Goal, budget: &mut Budget) -> Option<f64> {
    let pool = Pool::new(scenario, &aiming_at(goal), Scope::default()).ok()?;
    if pool
        .obstacle
        .as_ref()
        .is_some_and(|obstacle| !matches!(obstacle, SearchError::TooFewTp { .. }))
    {
        return None;
    }
    let Appraisal { play, proof, .. } = search(&pool, None, 0.0, budget);
    play.map(|play| play.value)
        .or(proof.is_complete().then_some(0.0))
}

/// What a build leaves out of the caster's items, whether or not there is one.
pub fn omissions_of_build(scenario: &Scenario, options: &BuildOptions) -> Vec<Omission> {
    let mut scenario = scenario.clone();
    scenario.caster.level = Some(options.level);
    scenario.caster.tp = Some(0);
    if options.pick_items {
        let equips = |item: &&Item| Resources::equipment_bar(item, Some(options.level)).is_none();
        let all = scenario.data.items().filter(equips);
        scenario.caster.items = all.map(|item| item.key.clone()).collect();
    }
    let pool = Pool::new(&scenario, &aiming_at(options.goal), Scope::default());
    let mut omissions = pool.map_or(Vec::new(), |pool| pool.omissions);
    omissions.extend(omitted_components(&scenario.data, options));
    omissions
}
