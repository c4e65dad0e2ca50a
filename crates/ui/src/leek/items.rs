//! Items, combos and targets as the pages name them.

use leekodds_game::{
    Aimed, Attributes, Effect, Fight, Item, Leek, LineSummary, Scenario, Side, Stat, Step,
};
use leptos::prelude::*;

use crate::pages::Page;
use crate::state::{Workspace, app, edit, label, read, words};
use crate::widgets::{button, rule_name};

fn kind(item: &Item) -> &'static str {
    let effect = item
        .lines
        .first()
        .map_or(Effect::Unknown, |line| line.effect);
    match (effect, effect.changes()) {
        _ if item.weapon => "weapon",
        (Effect::Poison, _) => "poison",
        (Effect::Damage | Effect::LifeDamage | Effect::NovaDamage | Effect::Kill, _) => "attack",
        (
            Effect::Heal
            | Effect::FlatHeal
            | Effect::Vitality
            | Effect::NovaVitality
            | Effect::Antidote,
            _,
        ) => "heal",
        _ if effect.harms() => "weaken",
        (_, Some((Stat::AbsoluteShield | Stat::RelativeShield | Stat::DamageReturn, _))) => {
            "shield"
        }
        (_, Some(_)) => "boost",
        (_, None) => "other",
    }
}

pub(crate) fn glyph(item: &Item) -> AnyView {
    view! { <span class=format!("glyph i-{}", kind(item)) aria-hidden="true"></span> }.into_any()
}

/// An item's glyph and name.
pub(crate) fn item_tag(item: &Item) -> AnyView {
    view! { <span class="tag">{glyph(item)}{item.name(words().code()).to_owned()}</span> }
        .into_any()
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
    let describe = |(bare, shielded): (LineSummary, LineSummary)| {
        let name = label("effect", bare.effect);
        let [range, left] =
            [bare, shielded].map(|line| words().range(line.plain.min, line.plain.max));
        match name.strip_suffix('%') {
            _ if !bare.effect.has_amount() || bare.effect == Effect::State => name,
            Some(name) => format!("{} {}", name.trim_end(), t!("percent", number = range)),
            None if range == left => format!("{name} {range}"),
            None => t!("after_shields", effect = name, range = range, left = left),
        }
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
    let (absolute, relative) = (
        target.stats[Stat::AbsoluteShield],
        target.stats[Stat::RelativeShield],
    );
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
    let (leek, is_caster) = (scenario.leek(side), side == Side::Caster);
    let is_unsaid =
        |stat: &&Stat| is_caster || !matches!(stat, Stat::AbsoluteShield | Stat::RelativeShield);
    let stats = Stat::SETTABLE
        .iter()
        .filter(is_unsaid)
        .map(|&stat| (<&str>::from(stat), leek.stats[stat]));
    let others = [
        ("life", if is_caster { leek.life } else { 0 }),
        (
            "max_life",
            if leek.full_life() > leek.life {
                leek.full_life()
            } else {
                0
            },
        ),
        ("poison", if is_caster { 0 } else { leek.poison }),
        (
            "tp",
            leek.tp.filter(|_| is_caster).map_or(0, u32::cast_signed),
        ),
    ];
    let mut parts: Vec<String> = stats
        .chain(others)
        .filter(|&(_, value)| value != 0)
        .map(|(term, value)| format!("{} {}", words().term(term), words().whole(value.into())))
        .collect();
    if is_caster {
        parts.extend(
            leek.weapon
                .as_ref()
                .map(|weapon| t!("holding", weapon = words().item(weapon, &scenario.data))),
        );
        parts.extend(leek.criticals.as_ref().map(|rule| {
            t!(
                "criticals_are",
                rule = rule_name(&rule.to_json()),
                json = rule.to_json().to_string()
            )
        }));
    }
    parts
}

/// The same for each leek that has anything set.
pub(crate) fn describe_settings(scenario: &Scenario) -> Vec<String> {
    let mut assumptions = Vec::new();
    for (side, name) in [(Side::Caster, t!("caster")), (Side::Target, t!("target"))] {
        assumptions.extend(
            Some(settings(scenario, side))
                .filter(|parts| !parts.is_empty())
                .map(|parts| words().at(&name, &parts.join(", "))),
        );
    }
    assumptions
}

/// A combo's name, which opens it in Odds once `prepare` has set the leeks up for it.
pub(crate) fn combo_link(
    keys: &[String],
    prepare: impl Fn(&mut Workspace) + Send + Sync + 'static,
) -> AnyView {
    let name = untrack(|| read(|all| words().play(keys, &all.scenario.data)));
    let steps: Vec<Step> = keys.iter().map(|key| Step::new(key)).collect();
    button("link", name, move || {
        edit(|all| {
            // A stale result may name an item that has since been deleted.
            let known = steps
                .iter()
                .filter(|step| all.scenario.data.item(&step.item).is_some());
            *all.combo_mut() = known.cloned().collect();
            prepare(all);
        });
        app().go_to(Page::Odds);
    })
}
