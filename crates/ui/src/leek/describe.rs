//! Items and leeks in words.

use leekodds_game::planning::passive_weapons;
use leekodds_game::{
    Aimed, Attributes, Effect, Fight, GameData, Item, Leek, LineSummary, Ongoing, Scenario, Side,
    Stat,
};

use crate::platform::{label, words};
use crate::widgets::rule_name;

/// Such as "Strength (target)". `None` is life.
pub(crate) fn owned_stat(side: Side, stat: Option<Stat>) -> String {
    let stat = words().term(stat.map_or("life", Into::into));
    t!("owned_stat", side = <&str>::from(side), stat = stat)
}

/// Its name and its level, as far as it has them.
pub(crate) fn leek_name(leek: &Leek) -> Option<String> {
    match (leek.name.clone(), leek.level) {
        (Some(name), Some(level)) => Some(t!("name_and_level", name = name, level = level)),
        (None, Some(level)) => Some(t!("name_and_level", name = t!("a_leek"), level = level)),
        (name, None) => name,
    }
}

pub(crate) fn item_names(keys: &[String], data: &GameData) -> String {
    Vec::from_iter(keys.iter().map(|key| words().item(key, data))).join(", ")
}

/// Such as "Strength 160" or "Relative shield 30%".
fn effect_with(effect: Effect, amount: &str) -> String {
    let name = label("effect", effect);
    match name.strip_suffix('%') {
        _ if !effect.has_amount() || effect == Effect::State => name,
        Some(name) => format!("{} {}", name.trim_end(), t!("percent", number = amount)),
        None => format!("{name} {amount}"),
    }
}

pub(crate) fn describe_effects(effects: &[Ongoing]) -> String {
    let describe = |it: &Ongoing| effect_with(it.effect, &words().whole(it.amount.into()));
    Vec::from_iter(effects.iter().map(describe)).join(" · ")
}

/// The passives that count in its odds, if it has any.
pub(super) fn describe_passives(leek: &Leek, data: &GameData) -> Option<String> {
    let weapons = passive_weapons(leek, data).into_iter();
    let keys = Vec::from_iter(weapons.map(|item| item.key.clone()));
    (!keys.is_empty()).then(|| t!("with_passive", items = item_names(&keys, data)))
}

/// What one use of an item does between a scenario's leeks, when it is not critical.
pub(crate) fn describe_item(item: &Item, scenario: &Scenario) -> String {
    let lines_on = |target: &Leek| {
        let steps = Fight::new(&scenario.caster, target, &[Aimed::new(item)])
            .map(|fight| fight.breakdown());
        steps.into_iter().flatten().flat_map(|step| step.lines)
    };
    let mut unshielded = scenario.target.clone();
    unshielded.shield_with([]);
    unshielded.effects.clear();
    let describe = |(bare, shielded): (LineSummary, LineSummary)| {
        let [range, left] =
            [bare, shielded].map(|line| words().range(line.plain.min, line.plain.max));
        if range == left {
            return effect_with(bare.effect, &range);
        }
        let name = label("effect", bare.effect);
        t!("after_shields", effect = name, range = range, left = left)
    };
    let lines: Vec<String> = lines_on(&unshielded)
        .zip(lines_on(&scenario.target))
        .map(describe)
        .collect();
    let run = |run: &[String]| {
        if run.len() > 1 {
            format!("{} ×{}", run[0], run.len())
        } else {
            run[0].clone()
        }
    };
    lines
        .chunk_by(|a, b| a == b)
        .map(run)
        .collect::<Vec<_>>()
        .join(" · ")
}

pub(crate) fn describe_attributes(attributes: &Attributes) -> String {
    let parts = attributes.iter().map(|(attribute, value)| {
        format!(
            "{}\u{A0}{}",
            words().term(attribute.into()),
            words().whole(value.into())
        )
    });
    parts.collect::<Vec<_>>().join(" · ")
}

/// Such as "a 430-life target behind 155 shield".
pub(crate) fn describe_target(target: &Leek) -> String {
    let absolute = target.stats[Stat::AbsoluteShield];
    let relative = target.stats[Stat::RelativeShield];
    let shields = match (absolute, relative) {
        (0, 0) => "none",
        (_, 0) => "absolute",
        (0, _) => "relative",
        _ => "both",
    };
    let who = match &target.name {
        Some(name) => t!("named_target", name = name.as_str(), life = target.life),
        None => t!("a_target", life = target.life),
    };
    t!(
        "behind_shields",
        target = who,
        shields = shields,
        absolute = absolute,
        relative = relative
    )
}

/// What is set on a leek, beyond what [`describe_target`] says.
fn settings(scenario: &Scenario, side: Side) -> Vec<String> {
    let leek = scenario.leek(side);
    let is_caster = side == Side::Caster;
    let mut numbers: Vec<(&str, i32)> = Vec::new();
    for &stat in Stat::SETTABLE {
        if is_caster || !matches!(stat, Stat::AbsoluteShield | Stat::RelativeShield) {
            numbers.push((stat.into(), leek.stats[stat]));
        }
    }
    if is_caster {
        numbers.extend([
            ("life", leek.life),
            ("tp", leek.tp.unwrap_or(0).cast_signed()),
        ]);
    } else {
        numbers.push(("poison", leek.poison));
    }
    if leek.full_life() > leek.life {
        numbers.push(("max_life", leek.full_life()));
    }
    numbers.retain(|&(_, value)| value != 0);
    let word = |&(term, value): &(&str, i32)| {
        format!("{} {}", words().term(term), words().whole(value.into()))
    };
    let mut parts: Vec<String> = numbers.iter().map(word).collect();
    if let Some(weapon) = leek.weapon.as_ref().filter(|_| is_caster) {
        parts.push(t!("holding", weapon = words().item(weapon, &scenario.data)));
    }
    parts.extend(describe_passives(leek, &scenario.data));
    for effect in &leek.effects {
        let item = words().item(&effect.item, &scenario.data);
        let tag = t!("effect_tag", item = item, turns = effect.turns.max(0));
        parts.push(format!(
            "{tag} ({})",
            describe_effects(std::slice::from_ref(effect))
        ));
    }
    if let Some(rule) = leek.criticals.as_ref().filter(|_| is_caster) {
        let json = rule.to_json().to_string();
        parts.push(t!("criticals_are", rule = rule_name(rule), json = json));
    }
    parts
}

/// The same for each leek that has anything set, and then their situation.
pub(crate) fn describe_settings(scenario: &Scenario) -> Vec<String> {
    let mut assumptions = Vec::new();
    for (side, name) in [(Side::Caster, t!("you")), (Side::Target, t!("target"))] {
        let parts = settings(scenario, side);
        if !parts.is_empty() {
            assumptions.push(words().at(&name, &parts.join(", ")));
        }
    }
    assumptions.extend(
        scenario
            .distance
            .map(|cells| t!("at_distance", cells = cells)),
    );
    let cooling = &scenario.caster.on_cooldown;
    if !cooling.is_empty() {
        assumptions.push(words().at(&t!("on_cooldown"), &item_names(cooling, &scenario.data)));
    }
    assumptions
}

/// The target, and then all that is set on either leek.
pub(crate) fn describe_leeks(scenario: &Scenario) -> Vec<String> {
    let mut parts = vec![describe_target(&scenario.target)];
    parts.extend(describe_settings(scenario));
    parts
}
