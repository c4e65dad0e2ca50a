//! Two leeks of a scene as a scenario, for the odds and the searches.

use std::sync::Arc;

use leekodds_game::{
    Area, Effect, GameData, Item, Leek, Line, Ongoing, Scenario, Side, Stat, Step,
};

use crate::{Reached, Scene, Who};

/// An offset that no area with a centre has.
const OUTSIDE: u32 = 9;

impl Scene {
    /// The caster and the target as they are, each with the items that it is known to carry.
    pub fn duel(&self, leeks: [Who; 2], items: [&[Arc<Item>]; 2], data: &GameData) -> Scenario {
        let mut scenario = Scenario::default();
        for side in Side::BOTH {
            *scenario.leek_mut(side) = self.leek(leeks[side], items[side], leeks[Side::Caster]);
        }
        scenario.data = data.clone();
        scenario
    }

    fn leek(&self, who: Who, items: &[Arc<Item>], caster: Who) -> Leek {
        let entity = &self.entities[who];
        let condition = &self.conditions[who];
        let life = |life: i64| life.clamp(1, Leek::MAX_LIFE.into()) as i32;
        let mut leek = Leek::default();
        leek.name = Some(entity.name.clone());
        // What it was seen to use, it could use, whatever level the data asks.
        leek.level = Some(entity.level.clamp(1, Leek::MAX_LEVEL))
            .filter(|&level| items.iter().all(|item| item.level <= level));
        leek.life = life(condition.life);
        leek.max_life = Some(life(condition.max_life)).filter(|&max_life| max_life > leek.life);
        leek.weapon = condition.weapon.as_ref().map(|item| item.key.clone());
        leek.items = items.iter().map(|item| item.key.clone()).collect();
        let waiting = items.iter().filter(|item| !self.is_ready(who, item));
        leek.on_cooldown = waiting.map(|item| item.key.clone()).collect();

        // A scenario names each effect's item. One that has none becomes a plain number.
        let mut stats = entity.stats;
        for borne in self.borne_by(who) {
            let effect = borne.effect();
            let amount = borne.amount.clamp(0, Leek::MAX_LIFE.into()) as i32;
            let can_be_named = effect != Effect::Unknown && leek.effects.len() < Leek::MAX_EFFECTS;
            if let Some(item) = borne.item.as_ref().filter(|_| can_be_named) {
                let by = if self.are_allies(borne.caster, caster) {
                    Side::Caster
                } else {
                    Side::Target
                };
                let turns = borne.turns.clamp(-1, Scenario::MAX_ROUNDS as i64) as i16;
                leek.effects
                    .push(Ongoing::new(&item.key, effect, amount, turns, by));
            } else if let Some((stat, change)) = borne.change() {
                stats[stat] = (stats[stat] + change as i32).clamp(-Stat::LIMIT, Stat::LIMIT);
            } else if effect == Effect::Poison && who != caster {
                leek.poison = (leek.poison + amount).min(Leek::MAX_LIFE);
            }
        }
        for &stat in Stat::SETTABLE {
            leek.stats[stat] = stats[stat];
        }
        leek.tp = Some(stats[Stat::Tp].max(0).unsigned_abs());
        leek
    }
}

/// A use on the board as a step of the duel between two leeks, unless it does nothing to either.
pub fn step(item: &Item, reached: &Reached, leeks: [Who; 2]) -> Option<Step> {
    let offset_of = |leek| {
        reached
            .iter()
            .find(|(who, _)| *who == leek)
            .map(|&(_, at)| at)
    };
    let [own, targets] = leeks.map(offset_of);
    let lands_on_its_user = item.lines.iter().any(|line| line.on_caster);
    let is_a_line = matches!(item.area, Area::Laser | Area::FirstInLine);
    let mut step = Step::new(&item.key);
    let (on, offset) = match (own, targets) {
        _ if item.max_range == 0 => (item.default_aim(), targets.unwrap_or(0)),
        (_, Some(offset)) => {
            let reaches_its_user = |line: &Line| line.reaches(Side::Caster);
            step.own_offset = own.filter(|_| item.lines.iter().any(reaches_its_user));
            (Side::Target, offset)
        }
        (Some(offset), None) => (Side::Caster, offset),
        (None, None) if !lands_on_its_user || is_a_line => return None,
        (None, None) if item.default_aim() == Side::Caster => (Side::Caster, 0),
        (None, None) => (Side::Target, OUTSIDE),
    };
    step.on = Some(on).filter(|&on| on != item.default_aim());
    step.offset = Some(offset).filter(|&offset| offset != item.default_offset());
    Some(step)
}
