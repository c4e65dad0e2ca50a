//! What a leek with given totals is worth.

use leekodds_core::Budget;
use leekodds_game::{
    Aimed, Attribute, Attributes, Fight, Figure, GameData, Horizon, Line, Review, Scenario, Stat,
    Step, kit,
};

use super::dimensions::Dimensions;
use super::options::BuildOptions;
use super::play::{Appraisal, Play, best_combo};
use super::roster::Roster;
use crate::combo::{Pool, Scope, Search, Slots};
use crate::plan::{Turns, mean_damage, rough_damage, strongest};
use crate::podium::Podium;
use crate::share::share;
use crate::sidelines::riskiest;
use crate::{Goal, Options, Proof, SearchError};

/// The changes that annealing tries for each turn: for a build, and for each number of TP.
const TRIALS: usize = 2_500;
const SKETCH_TRIALS: usize = 500;
/// The most numbers of TP that get a plan of their own.
const MOST_SKETCHES: i32 = 16;

pub(super) struct Appraiser {
    scenario: Scenario,
    pub(super) goal: Goal,
    /// The turns that damage is counted over, if it is not that of one combo.
    pub(super) turns: Option<usize>,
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
        let roster = Roster::new(scenario, options)?;
        let mut scenario = scenario.clone();
        scenario.caster.level = Some(options.level);
        scenario.caster.items = roster.usable;
        let slots = kit::weapon_slots(options.level) as usize;
        let appraiser = Self {
            averaged: with_average_buffs(&scenario),
            scenario,
            goal: options.valued_by(),
            turns: options.turns.map(|turns| turns as usize),
            picking: options.pick_items.then_some(slots),
        };
        Ok((appraiser, roster.above_level))
    }

    /// The chips that need RAM whatever the combo.
    pub(super) fn chips_carried(&self) -> i32 {
        if self.picking.is_some() {
            0
        } else {
            self.chips_in(std::slice::from_ref(&self.scenario.caster.items))
        }
    }

    pub(super) fn chips_in(&self, turns: &[Vec<String>]) -> i32 {
        self.scenario
            .data
            .items()
            .filter(|item| !item.weapon && turns.iter().any(|keys| keys.contains(&item.key)))
            .count() as i32
    }

    /// Gives the caster these totals.
    fn scope(&mut self, totals: &Attributes) -> Scope {
        self.scenario.caster.set_attributes(totals);
        let slots = self.picking.map(|weapons| Slots {
            weapons,
            chips: totals[Attribute::Ram].max(0) as usize,
        });
        Scope {
            slots,
            rounds: self.turns,
            // No player would pay life for damage on every turn of every fight.
            is_harmless: self.turns.is_some(),
            ..Scope::default()
        }
    }

    fn with_pool<T>(
        &mut self,
        totals: &Attributes,
        goal: Goal,
        work: impl FnOnce(&Pool<'_>) -> T,
    ) -> Result<T, SearchError> {
        let scope = self.scope(totals);
        let goal = if self.turns.is_some() {
            Goal::KillNextTurn
        } else {
            goal
        };
        let options = Options::default().aiming_at(goal);
        Ok(work(&Pool::new(&self.scenario, &options, scope)?))
    }

    /// What the goal depends on, for a leek with these totals.
    pub(super) fn dimensions(&mut self, totals: &Attributes) -> Result<Dimensions, SearchError> {
        let picks = self.picking.is_some();
        self.with_pool(totals, self.goal, |pool| Dimensions::of(pool, picks))?
    }

    /// The attributes that one combo's damage depends on.
    pub(super) fn dimensions_of(&mut self, turns: &Turns, totals: &Attributes) -> Vec<Attribute> {
        let carried = std::mem::replace(&mut self.scenario.caster.items, turns.concat());
        let dimensions = self.dimensions(totals);
        self.scenario.caster.items = carried;
        dimensions.unwrap_or_default().attributes
    }

    /// The strongest plan found from a start, on its average outcome.
    fn anneal(
        &mut self,
        totals: &Attributes,
        start: &Turns,
        trials: usize,
        budget: &mut Budget,
    ) -> Option<Turns> {
        let scope = self.scope(totals);
        let found = strongest(&self.scenario, scope, start, trials, budget).ok()?;
        (found.damage > 0.0).then_some(found.turns)
    }

    /// The combo that deals the most, as a play that has no chance to kill.
    pub(super) fn strongest_at_no_odds(
        &mut self,
        totals: &Attributes,
        budget: &mut Budget,
    ) -> Option<Play> {
        if !self.goal.is_chance() {
            return None;
        }
        let found = self.with_pool(totals, Goal::Mean, |pool| {
            best_combo(pool, None, -1.0, budget)
        });
        Some(Play {
            value: 0.0,
            ..found.ok()?.play?
        })
    }

    /// Searches for the best play that beats `floor`. `hint` is tried first.
    pub(super) fn best(
        &mut self,
        totals: &Attributes,
        hint: Option<&Turns>,
        floor: f64,
        budget: &mut Budget,
    ) -> Appraisal {
        if self.turns.is_some() {
            let half = share(budget, 2);
            let start = hint.cloned().unwrap_or_default();
            let turns = budget.lend(&half, |budget| self.anneal(totals, &start, TRIALS, budget));
            let play = turns.and_then(|turns| {
                let value = self.value(totals, &turns, self.goal, false, budget)?;
                (value > floor).then_some(Play { turns, value })
            });
            let proof = Proof::Heuristic;
            return Appraisal { play, proof };
        }
        let hint = hint.map(|turns| &turns[0][..]);
        let goal = self.goal;
        let searched = self.with_pool(totals, goal, |pool| best_combo(pool, hint, floor, budget));
        searched.expect("totals always give the caster TP")
    }

    /// A second look makes it less likely that a better play is put down to a better build.
    pub(super) fn best_of_two_looks(
        &mut self,
        totals: &Attributes,
        budget: &mut Budget,
    ) -> Option<Play> {
        let half = share(budget, 2);
        let first = budget.lend(&half, |it| self.best(totals, None, -1.0, it));
        let first = first.play?;
        let second = self.best(totals, Some(&first.turns), first.value, budget);
        second.play.or(Some(first))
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

    /// Promising plays for a leek with these totals, each with the TP that it needs, up to its own.
    pub(super) fn sketches(
        &mut self,
        totals: &Attributes,
        least_tp: i32,
        budget: &mut Budget,
    ) -> Vec<(Turns, i32)> {
        if self.turns.is_some() {
            let most_tp = totals[Attribute::Tp];
            let stride = 1 + (most_tp - least_tp).max(0) / MOST_SKETCHES;
            let mut totals = *totals;
            let mut last = Turns::new();
            let sketch = |tp| {
                totals[Attribute::Tp] = tp;
                last = self.anneal(&totals, &last, SKETCH_TRIALS, budget)?;
                Some((last.clone(), tp))
            };
            let all = (least_tp..=most_tp).rev().step_by(stride as usize);
            return all.filter_map(sketch).collect();
        }
        let sketch = |pool: &Pool<'_>| {
            let podium = Podium::new(pool, 1);
            let combos = Search::new(pool, podium, budget).sketches();
            combos
                .iter()
                .map(|combo| (vec![pool.keys(combo)], pool.least_tp(combo) as i32))
                .collect()
        };
        self.with_pool(totals, Goal::Mean, sketch)
            .unwrap_or_default()
    }

    /// One play's value, if it is legal and safe. `roughly` takes rolled buffs at their average.
    pub(super) fn value(
        &mut self,
        totals: &Attributes,
        turns: &Turns,
        goal: Goal,
        roughly: bool,
        budget: &mut Budget,
    ) -> Option<f64> {
        if self.picking.is_some() && self.chips_in(turns) > totals[Attribute::Ram] {
            return None;
        }
        self.scenario.caster.set_attributes(totals);
        // Of the items that there are to pick from, only those played are carried.
        let offered = (self.picking).map(|_| std::mem::take(&mut self.scenario.caster.items));
        let value = match self.turns {
            Some(_) if roughly => rough_damage(&self.scenario, turns, budget),
            // The rough pass only says whether the plan is legal.
            Some(_) => rough_damage(&self.scenario, turns, &mut Budget::millis(1))
                .map(|_| mean_damage(&self.scenario, turns, budget)),
            None => self.value_of_combo(&turns[0], goal, roughly, budget),
        };
        if let Some(items) = offered {
            self.scenario.caster.items = items;
        }
        value
    }

    fn value_of_combo(
        &mut self,
        combo: &[String],
        goal: Goal,
        roughly: bool,
        budget: &mut Budget,
    ) -> Option<f64> {
        budget.spend(2_500 * combo.len()).ok()?;
        self.scenario.combo = combo.iter().map(|key| Step::new(key)).collect();
        if !Review::new(&self.scenario).ok()?.is_legal() {
            return None;
        }
        let data = if roughly {
            &self.averaged
        } else {
            &self.scenario.data
        };
        let steps = Vec::from_iter(kit::items_of(combo, data).map(Aimed::new));
        let fight = Fight::with_data([&self.scenario.caster, &self.scenario.target], &steps, data);
        if fight.caster_dies(budget).ok()?.is_possible() {
            return None;
        }
        Some(match goal {
            Goal::Kill => fight.kill(Horizon::Now, budget).ok()?.value(),
            _ => fight
                .distribution(Figure::Damage(Horizon::Now), budget)
                .ok()?
                .mean(),
        })
    }
}

fn with_average_buffs(scenario: &Scenario) -> GameData {
    let is_buff = |line: &&mut Line| (line.effect.changes()).is_some_and(|(it, _)| it != Stat::Tp);
    let mut averaged = scenario.data.clone();
    for mut item in kit::items_of(&scenario.caster.items, &scenario.data).cloned() {
        for line in item.lines.iter_mut().filter(is_buff) {
            line.min = line.min.midpoint(line.max);
            line.max = line.min;
        }
        averaged.set_item(item);
    }
    averaged
}
