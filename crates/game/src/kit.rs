//! What a leek carries: its slots, the stats that its items use, and a first combo to try.

use crate::rules::{Flow, Footprint, Quantity};
use crate::{
    Aimed, Effect, GameData, Item, Leek, Line, LineSummary, Review, Scenario, Side, Stat, Step,
};

/// The weapons that a leek of `level` can carry.
pub fn weapon_slots(level: u32) -> u32 {
    (level / 100 + 2).min(4)
}

/// The items of `wanted` that fit a leek's slots, the earlier ones first in line.
pub fn fitting<'a>(
    wanted: impl IntoIterator<Item = &'a Item>,
    level: u32,
    ram: i32,
) -> Vec<&'a Item> {
    let mut kit: Vec<&Item> = Vec::new();
    for item in wanted {
        let slots = if item.weapon {
            weapon_slots(level) as usize
        } else {
            ram.max(0) as usize
        };
        let taken = kit.iter().filter(|other| other.weapon == item.weapon);
        let clashes = |other: &&Item| other.key == item.key || other.forgotten && item.forgotten;
        if taken.count() < slots && !kit.iter().any(clashes) {
            kit.push(item);
        }
    }
    kit
}

/// The stats that an item's amounts grow with, once for each of its lines.
pub fn stats_of(item: &Item) -> impl Iterator<Item = Stat> {
    let inputs = item
        .lines
        .iter()
        .flat_map(|line| Footprint::of(line).grows_with.iter());
    inputs.filter_map(|quantity| match quantity {
        Quantity::Stat(stat) if stat != Stat::Power => Some(stat),
        _ => None,
    })
}

/// Whether an item takes life from the enemy, now or as poison.
pub fn attacks(item: &Item) -> bool {
    let mut lines = item.lines.iter();
    item.default_aim() == Side::Target && lines.any(|line| takes_life(line.effect, line.turns))
}

/// Whether an item's own lines take life from its user, at its default aim.
pub fn hurts_its_user(item: &Item) -> bool {
    let mut landings = Aimed::new(item).landings().into_iter();
    landings.any(|(line, to)| {
        to == Side::Caster
            && Footprint::of(&item.lines[line])
                .direct
                .lowers
                .has(Quantity::Life)
    })
}

/// Whether an effect that lasts these turns takes life, at once or later.
pub fn takes_life(effect: Effect, turns: i16) -> bool {
    let flow = flow_of(effect, turns);
    flow.lowers.has(Quantity::Life) || flow.raises.has(Quantity::HarmDue)
}

/// Whether it gives life, at once or later.
pub fn gives_life(effect: Effect, turns: i16) -> bool {
    let flow = flow_of(effect, turns);
    flow.raises.has(Quantity::Life) || flow.raises.has(Quantity::HealDue)
}

/// Whether it gives life that no max life caps.
pub fn adds_vitality(effect: Effect) -> bool {
    let flow = flow_of(effect, 0);
    flow.raises.has(Quantity::Life) && !flow.from_recipient.has(Quantity::Gap)
}

fn flow_of(effect: Effect, turns: i16) -> Flow {
    let mut line = Line::new(effect, 1.0, 1.0);
    line.turns = turns;
    Footprint::of(&line).direct
}

/// The items among some keys that the data knows.
pub fn items_of<'a>(keys: &[String], data: &'a GameData) -> impl Iterator<Item = &'a Item> {
    keys.iter().filter_map(|key| data.item(key))
}

/// The most steps in a first combo.
const LONGEST: usize = 8;
/// The most attacks, and the most buffs, that a first combo is chosen among.
const CHOICES: usize = 12;

/// A legal combo of the caster's own items that does real harm, for a page to open on.
/// It is found greedily, and is no advice: the searches give that.
pub fn first_combo(caster: &Leek, target: &Leek, data: &GameData) -> Vec<Step> {
    let mut scenario = Scenario {
        caster: caster.clone(),
        target: target.clone(),
        data: data.clone(),
        ..Scenario::default()
    };
    scenario.caster.tp.get_or_insert(10);
    let carried = || items_of(&caster.items, data);
    let offence: Vec<&Item> = carried()
        .filter(|item| attacks(item))
        .take(CHOICES)
        .collect();
    let feeds_an_attack = |item: &&Item| {
        let raised = item.lines.iter().filter_map(|line| line.effect.changes());
        let mut raised = raised.filter(|&(_, sign)| sign > 0);
        let is_read = |stat| {
            offence
                .iter()
                .any(|item| stats_of(item).any(|it| it == stat))
        };
        !attacks(item) && raised.any(|(stat, _)| is_read(stat))
    };
    let buffs = carried().filter(feeds_an_attack).take(CHOICES);

    let mut best = (0.0, Vec::new());
    for opener in [None].into_iter().chain(buffs.map(Some)) {
        scenario.combo = Vec::from_iter(opener.map(|buff| Step::new(&buff.key)));
        let harm = fill(&mut scenario, &offence);
        if harm > best.0 {
            best = (harm, scenario.combo.clone());
        }
    }
    best.1
}

/// Adds the attack that does most for its TP until none fits, and gives the harm done.
pub(crate) fn fill(scenario: &mut Scenario, attacks: &[&Item]) -> f64 {
    let Some(mut so_far) = Trial::of(scenario) else {
        return 0.0;
    };
    while scenario.combo.len() < LONGEST {
        let mut best: Option<(f64, Step, Trial)> = None;
        for item in attacks {
            scenario.combo.push(Step::new(&item.key));
            let trial = Trial::of(scenario);
            let Some((step, trial)) = scenario.combo.pop().zip(trial) else {
                continue;
            };
            let rate = (trial.harm - so_far.harm) / (trial.cost - so_far.cost).max(1) as f64;
            if rate > best.as_ref().map_or(0.0, |(rate, ..)| *rate) {
                best = Some((rate, step, trial));
            }
        }
        let Some((_, step, trial)) = best else { break };
        scenario.combo.push(step);
        so_far = trial;
    }
    so_far.harm
}

/// What a legal combo that does not hurt its caster roughly comes to.
struct Trial {
    /// Each line at the middle of its range, a poison with all its ticks.
    harm: f64,
    cost: i64,
}

impl Trial {
    fn of(scenario: &Scenario) -> Option<Self> {
        let review = Review::new(scenario).ok().filter(Review::is_legal)?;
        let steps = scenario.fight().ok()?.breakdown();
        let lines = steps.iter().flat_map(|step| &step.lines);
        let mut harmful = lines.filter(|line| takes_life(line.effect, line.turns));
        let add = |harm: f64, line: &LineSummary| {
            let ticks = f64::from(line.turns.max(1));
            let middle = (line.plain.min + line.plain.max) as f64 / 2.0;
            (line.to == Side::Target).then_some(harm + middle * ticks)
        };
        Some(Self {
            harm: harmful.try_fold(0.0, add)?,
            cost: review.cost,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(names: &str) -> Vec<String> {
        names.split(' ').map(str::to_owned).collect()
    }

    #[test]
    fn a_kit_keeps_to_its_slots_and_to_one_forgotten_weapon() {
        let wanted = keys("dark_katana spark enhanced_lightninger rifle spark rhino flame shock");
        let kit = fitting(items_of(&wanted, GameData::built_in()), 99, 2);
        let kit: Vec<&str> = kit.iter().map(|item| item.key.as_str()).collect();
        assert_eq!(kit, ["dark_katana", "spark", "rifle", "flame"]);
    }

    #[test]
    fn a_first_combo_buffs_attacks_and_spares_its_caster() {
        let caster = Leek {
            life: 3_000,
            tp: Some(14),
            items: keys("punishment magnum protein wall"),
            ..Leek::default()
        };
        let combo = first_combo(&caster, &Leek::default(), GameData::built_in());
        assert_eq!(combo, ["protein", "magnum", "magnum"].map(Step::new));
    }
}
