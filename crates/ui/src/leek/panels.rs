//! The sliders of the two leeks.

use std::ops::RangeInclusive;

use leekodds_game::{Leek, Side, Stat};
use leptos::prelude::*;

use crate::dialogs::Dialog;
use crate::state::{edit, read, watch, words};
use crate::widgets::{Field, button, card, dynamic, fold_out, icon_button, paragraph, select};

/// What real leeks have of a stat, or of life for `None`. A typed value can go further.
pub(crate) fn usual_range(stat: Option<Stat>) -> RangeInclusive<i32> {
    match stat {
        None => 1..=5_000,
        Some(Stat::AbsoluteShield) => 0..=600,
        Some(Stat::RelativeShield | Stat::DamageReturn | Stat::Power) => 0..=100,
        Some(_) => 0..=1_000,
    }
}

/// Such as "Strength (target)".
pub(crate) fn owned_stat(side: Side, stat: Option<Stat>) -> String {
    t!(
        "owned_stat",
        side = <&str>::from(side),
        stat = words().term(stat.map_or("life", Into::into))
    )
}

/// A field that reads and writes one leek. With a placeholder, it may be left empty.
fn leek_field(
    (side, term, placeholder): (Side, &str, Option<String>),
    get: impl Fn(&Leek) -> Option<i32> + Send + Sync + 'static,
    set: impl Fn(&mut Leek, Option<i32>) + Send + Sync + 'static,
) -> Field {
    let store = move |value: Option<f64>| {
        edit(|all| set(all.scenario.leek_mut(side), value.map(|value| value as i32)));
    };
    Field::optional(
        words().term(term),
        placeholder,
        move || read(|all| get(all.scenario.leek(side))).map(f64::from),
        store,
    )
}

fn stat_field(side: Side, stat: Stat) -> AnyView {
    let (min, max) = usual_range(Some(stat)).into_inner();
    leek_field(
        (side, stat.into(), None),
        move |leek| Some(leek.stats[stat]),
        move |leek, value| leek.stats[stat] = value.unwrap_or(0),
    )
    .limits(-Stat::LIMIT, Stat::LIMIT)
    .slider(min, max, 1.0)
    .view()
}

fn life_field(side: Side) -> AnyView {
    let (min, max) = usual_range(None).into_inner();
    leek_field(
        (side, "life", None),
        |leek| Some(leek.life),
        |leek, life| leek.life = life.unwrap_or(1),
    )
    .limits(1, Leek::MAX_LIFE)
    .slider(min, max, 1.0)
    .view()
}

fn max_life_field(side: Side) -> AnyView {
    leek_field(
        (side, "max_life", Some(t!("same_as_life"))),
        |leek| leek.max_life.map(|_| leek.full_life()),
        |leek, life| leek.max_life = life,
    )
    .limits(1, Leek::MAX_LIFE)
    .view()
}

fn tp_field(side: Side) -> AnyView {
    leek_field(
        (side, "tp", Some(t!("any"))),
        |leek| leek.tp.map(u32::cast_signed),
        |leek, tp| leek.tp = tp.map(i32::unsigned_abs),
    )
    .limits(0, Leek::MAX_TP)
    .slider(0, 40, 1.0)
    .view()
}

fn weapon_in_hand() -> AnyView {
    let weapons = watch(|all| {
        let offered =
            all.scenario.data.items().filter(|item| {
                item.weapon || all.scenario.caster.weapon.as_ref() == Some(&item.key)
            });
        let named =
            offered.map(|item| (Some(item.key.clone()), item.name(words().code()).to_owned()));
        [(None, t!("no_weapon"))]
            .into_iter()
            .chain(named)
            .collect::<Vec<_>>()
    });
    let (get, set) = (
        || read(|all| all.scenario.caster.weapon.clone()),
        |weapon| edit(|all| all.scenario.caster.weapon = weapon),
    );
    dynamic(move || vec![select(t!("in_hand"), weapons.get(), get, set)])
}

fn name_line(side: Side) -> AnyView {
    let name = watch(move |all| {
        let leek = all.scenario.leek(side);
        leek.name.clone().map(|name| {
            leek.level.map_or(name.clone(), |level| {
                t!("name_and_level", name = name, level = level)
            })
        })
    });
    dynamic(move || {
        name.get()
            .map(|name| paragraph("leek-name", name))
            .into_iter()
            .collect()
    })
}

/// The stats that are not `shown`, after the fields of `first`. Its title counts those that are
/// set, so that none acts unseen.
fn more_stats(side: Side, shown: &'static [Stat], first: fn() -> Vec<AnyView>) -> AnyView {
    let hidden = move || {
        Stat::SETTABLE
            .iter()
            .copied()
            .filter(|stat| !shown.contains(stat))
    };
    let set = watch(move |all| {
        let leek = all.scenario.leek(side);
        let others = [
            leek.full_life() > leek.life,
            side == Side::Target && leek.poison > 0,
        ];
        hidden()
            .map(|stat| leek.stats[stat] != 0)
            .chain(others)
            .filter(|&is_set| is_set)
            .count()
    });
    fold_out(
        "more",
        move || t!("more_stats", count = set.get()),
        move || {
            first()
                .into_iter()
                .chain(hidden().map(|stat| stat_field(side, stat)))
                .collect()
        },
    )
}

pub(crate) fn caster_panel() -> AnyView {
    const SHOWN: &[Stat] = &[Stat::Strength, Stat::Agility];
    let side = Side::Caster;
    let mut content = vec![name_line(side)];
    content.extend(SHOWN.iter().map(|&stat| stat_field(side, stat)));
    content.extend([
        tp_field(side),
        weapon_in_hand(),
        more_stats(side, SHOWN, || {
            vec![life_field(Side::Caster), max_life_field(Side::Caster)]
        }),
    ]);
    card(
        "caster",
        t!("your_leek"),
        vec![button("quiet i-upload", t!("import"), move || {
            Dialog::Import(side).open();
        })],
        content,
    )
}

pub(crate) fn target_panel() -> AnyView {
    const SHOWN: &[Stat] = &[Stat::AbsoluteShield, Stat::RelativeShield];
    let side = Side::Target;
    let more = || {
        let poison = leek_field(
            (Side::Target, "poison", None),
            |leek| Some(leek.poison),
            |leek, poison| leek.poison = poison.unwrap_or(0),
        );
        vec![
            max_life_field(Side::Target),
            poison
                .limits(0, Leek::MAX_LIFE)
                .slider(0, 1_000, 1.0)
                .view(),
            tp_field(Side::Target),
        ]
    };
    let mut content = vec![name_line(side), life_field(side)];
    content.extend(SHOWN.iter().map(|&stat| stat_field(side, stat)));
    content.push(more_stats(side, SHOWN, more));
    let swap = || edit(|all| std::mem::swap(&mut all.scenario.caster, &mut all.scenario.target));
    let tools = vec![
        button("quiet", t!("presets"), || Dialog::Presets.open()),
        icon_button(
            "upload",
            t!("import_target"),
            || true,
            move || Dialog::Import(side).open(),
        ),
        icon_button("swap", t!("swap"), || true, swap),
    ];
    card("target", t!("target"), tools, content)
}
