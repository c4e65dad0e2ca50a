//! What a leek with given totals is worth.

use leekodds_core::Budget;
use leekodds_game::{
    Attribute, Attributes, Figure, GameData, Horizon, Item, Review, Scenario, Stat, Step,
};

use super::BuildOptions;
use crate::best::Podium;
use crate::combo::{Contest, Pool, Search, Slots};
use crate::{Goal, Options, SearchError};

/// A combo and its value.
#[derive(Clone)]
pub(super) struct Play {
    pub(super) combo: Vec<String>,
    pub(super) value: f64,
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
        let (data, mut scenario) = (&scenario.data, scenario.clone());
        let slots = (options.level / 100 + 2).min(4);
        let chosen = |item: &&Item| {
            !item.boss && (options.pick_items || scenario.caster.items.contains(&item.key))
        };
        let (items, too_high): (Vec<&Item>, Vec<&Item>) = data
            .items()
            .filter(chosen)
            .partition(|item| item.level <= options.level);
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
        work: impl FnOnce(&Pool<'_>, &Scenario) -> T,
    ) -> Result<T, SearchError> {
        self.scenario.caster.set_attributes(totals);
        let slots = self.picking.map(|weapons| Slots {
            weapons,
            chips: totals[Attribute::Ram].max(0) as usize,
        });
        Ok(work(
            &Pool::new(&self.scenario, goal, slots)?,
            &self.scenario,
        ))
    }

    /// The attributes that the goal depends on for a leek with these totals, and whether more of
    /// each is sure to be no worse.
    pub(super) fn dimensions(
        &mut self,
        totals: &Attributes,
    ) -> Result<(Vec<Attribute>, bool), SearchError> {
        let picks = self.picking.is_some();
        self.with_pool(totals, self.goal, |pool, _| {
            let is_read = |attribute: &Attribute| {
                (attribute.stat().is_some() || *attribute == Attribute::Life)
                    && pool.depends_on(attribute.stat())
            };
            let read: Vec<Attribute> = Attribute::ALL.iter().copied().filter(is_read).collect();
            let is_monotone = pool.has_sound_bounds
                && read
                    .iter()
                    .all(|attribute| pool.likes_more(attribute.stat()));
            (
                [Attribute::Tp]
                    .into_iter()
                    .chain(read)
                    .chain(picks.then_some(Attribute::Ram))
                    .collect(),
                is_monotone,
            )
        })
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
        dimensions.unwrap_or_default().0
    }

    /// The best combo if it beats `floor`, and whether the search was complete. `hint` is tried first.
    pub(super) fn best(
        &mut self,
        totals: &Attributes,
        hint: Option<&[String]>,
        floor: f64,
        budget: &mut Budget,
    ) -> (Option<Play>, bool) {
        let goal = self.goal;
        let searched = self.with_pool(totals, goal, |pool, scenario| {
            search(pool, scenario, goal, hint, floor, budget)
        });
        searched.unwrap_or((None, true))
    }

    /// Promising combos for a leek with these totals, for each number of TP up to its own.
    pub(super) fn sketches(
        &mut self,
        totals: &Attributes,
        budget: &mut Budget,
    ) -> Vec<(Vec<String>, i32)> {
        let sketch = |pool: &Pool<'_>, scenario: &Scenario| {
            let podium = Podium::new(pool, scenario, &Options::default(), 1);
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
        budget.spend(5_000 * combo.len()).ok()?;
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
        let fight = self.scenario.fight();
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

fn search(
    pool: &Pool<'_>,
    scenario: &Scenario,
    goal: Goal,
    hint: Option<&[String]>,
    floor: f64,
    budget: &mut Budget,
) -> (Option<Play>, bool) {
    let mut podium = Podium::new(
        pool,
        scenario,
        &Options {
            goal,
            ..Options::default()
        },
        1,
    );
    (podium.floor, podium.breaks_ties) = (floor, false);
    let hinted = hint
        .and_then(|keys| pool.uses(keys))
        .filter(|combo| pool.fits_slots(combo));
    let tried = hinted.and_then(|combo| podium.enter(&combo, pool.cost(&combo)?, budget).ok());
    // This pays for the pool. A budget that cannot is empty, and stops the search at once.
    _ = budget.spend(15_000 * scenario.caster.items.len());
    let mut search = Search::new(pool, podium, budget);
    if tried.is_none() && floor <= 0.0 {
        search.seed();
    }
    let is_complete = search.finish();
    (
        search.contest.entries.first().map(|entry| Play {
            combo: pool.keys(&entry.combo),
            value: entry.value,
        }),
        is_complete,
    )
}

/// The goal's value for the caster as the scenario gives it.
pub(super) fn current(scenario: &Scenario, goal: Goal, budget: &mut Budget) -> Option<f64> {
    let pool = Pool::new(scenario, goal, None).ok()?;
    match search(&pool, scenario, goal, None, 0.0, budget) {
        (Some(play), _) => Some(play.value),
        (None, is_complete) => is_complete.then_some(0.0),
    }
}
