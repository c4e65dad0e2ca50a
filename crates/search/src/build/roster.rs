//! The items that a build may play, and those that it leaves out.

use leekodds_game::internal::Resources;
use leekodds_game::{Item, Scenario, Topic, kit};

use super::loadouts::omitted_components;
use super::options::BuildOptions;
use crate::combo::{Pool, Scope};
use crate::{Goal, Omission, Options, SearchError};

/// The keys of the caster's items, or of all items if they are being picked.
pub(super) struct Roster {
    pub(super) usable: Vec<String>,
    /// Only those that the caster carries.
    pub(super) above_level: Vec<String>,
}

impl Roster {
    pub(super) fn new(scenario: &Scenario, options: &BuildOptions) -> Result<Self, SearchError> {
        let carried = &scenario.caster.items;
        let mut usable = Vec::new();
        let mut above_level = Vec::new();
        for item in scenario.data.items() {
            match Resources::equipment_bar(item, Some(options.level)) {
                _ if !options.pick_items && !carried.contains(&item.key) => {}
                None => usable.push(item),
                Some(Topic::AboveLevel { .. }) if !options.pick_items => {
                    above_level.push(item.key.clone());
                }
                Some(_) => {}
            }
        }
        if !options.pick_items {
            let slots = kit::weapon_slots(options.level);
            let weapons = usable.iter().filter(|item| item.weapon).count() as u32;
            match usable.iter().filter(|item| item.forgotten).count() {
                _ if usable.is_empty() && !carried.is_empty() => {
                    return Err(SearchError::NothingUsable);
                }
                _ if weapons > slots => return Err(SearchError::TooManyWeapons { weapons, slots }),
                2.. => return Err(SearchError::TooManyForgotten),
                _ => {}
            }
        }
        Ok(Self {
            usable: usable.iter().map(|item| item.key.clone()).collect(),
            above_level,
        })
    }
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
    let goal = if options.turns.is_some() {
        Goal::KillNextTurn
    } else {
        options.goal
    };
    let pool = Pool::new(
        &scenario,
        &Options::default().aiming_at(goal),
        Scope::default(),
    );
    let mut omissions = pool.map_or(Vec::new(), |pool| pool.omissions);
    omissions.extend(omitted_components(&scenario.data, options));
    omissions
}
