//! The sliders of the two leeks.

use leekodds_documents::{Page, Track, Workspace};
use leekodds_game::{Leek, Side, Stat};
use leptos::prelude::*;

use super::describe::leek_name;
use super::effects;
use super::shields::ShieldToggles;
use crate::platform::{input, words};
use crate::state::{Dialog, app, edit, history, read, watch};
use crate::widgets::{Card, Disclosure, Field, button, dynamic, icon_button, paragraph, select};

#[component]
pub(crate) fn CasterPanel() -> impl IntoView {
    let side = Side::Caster;
    let leading = watch(|all| all.caster.leading_stats(&all.data));
    let stats = move || {
        leading
            .get()
            .into_iter()
            .map(move |it| untrack(|| stat_field(side, it)))
    };
    let tools = vec![
        button("quiet i-spark", t!("quick_start"), || {
            Dialog::QuickStart.open();
        }),
        button("quiet i-upload", t!("import"), move || {
            Dialog::Import(side).open();
        }),
    ];
    view! {
        <Card class="caster" title=t!("your_leek") tools>
            {name_line(side)}
            {dynamic(stats)}
            {life_field(side, t!("your_life"), Signal::default())}
            {tp_field(side)}
            {weapon_in_hand(side)}
            {effect_tags(side)}
            <MoreStats side shown=leading.into() />
        </Card>
    }
}

#[component]
pub(crate) fn TargetPanel(
    /// The least and the most damage that it faces, which its life's slider keeps near to.
    #[prop(optional, into)]
    damage: Signal<Option<(i64, i64)>>,
) -> impl IntoView {
    const SHOWN: [Stat; 2] = [Stat::AbsoluteShield, Stat::RelativeShield];
    let side = Side::Target;
    let swap = || {
        history::record();
        input::discard_drafts();
        edit(Workspace::swap);
    };
    let tools = vec![
        icon_button("spark", t!("quick_target"), || Dialog::QuickStart.open()),
        icon_button("upload", t!("import_target"), move || {
            Dialog::Import(side).open();
        }),
        icon_button("swap", t!("swap"), swap),
    ];
    view! {
        <Card class="target" title=t!("target") tools>
            {name_line(side)}
            {life_field(side, words().term("life"), damage)}
            {SHOWN.map(|stat| stat_field(side, stat))}
            <ShieldToggles />
            {effect_tags(side)}
            <MoreStats side shown=Vec::from(SHOWN).into() />
        </Card>
    }
}

/// What is not `shown`. Its title counts what is set, so that nothing acts unseen.
#[component]
fn MoreStats(side: Side, shown: Signal<Vec<Stat>>) -> impl IntoView {
    let hidden = Memo::new(move |_| {
        let mut stats = Stat::SETTABLE.to_vec();
        stats.retain(|stat| !shown.read().contains(stat));
        stats
    });
    let set = Memo::new(move |_| {
        let mut stats = hidden.get();
        read(|all| {
            let leek = &all.profile(side).leek;
            stats.retain(|&stat| leek.stats[stat] != 0);
            let is_poisoned = side == Side::Target && leek.poison > 0;
            stats.len() + usize::from(leek.full_life() > leek.life) + usize::from(is_poisoned)
        })
    });
    let stats = move || {
        hidden
            .get()
            .into_iter()
            .map(move |it| untrack(|| stat_field(side, it)))
    };
    view! {
        <Disclosure class="more" title=move || t!("more_stats", count = set.get())>
            {max_life_field(side)}
            {(side == Side::Target).then(|| [poison_field(), tp_field(side), weapon_in_hand(side)])}
            {dynamic(stats)}
        </Disclosure>
    }
}

/// A build is for many fights, so no effect reaches it.
fn effect_tags(side: Side) -> Option<AnyView> {
    (app().page.get_untracked() != Page::Build).then(|| effects::tags(side))
}

fn name_line(side: Side) -> AnyView {
    let name = watch(move |all| leek_name(&all.profile(side).leek));
    dynamic(move || name.get().map(|name| paragraph("leek-name", name)))
}

/// A field that reads and writes one leek. With a placeholder, it may be left empty.
fn leek_field(
    side: Side,
    label: String,
    placeholder: Option<String>,
    get: fn(&Leek) -> Option<i32>,
    set: fn(&mut Leek, Option<i32>),
) -> Field {
    Field::optional(
        label,
        placeholder,
        move || read(|all| get(&all.profile(side).leek)).map(f64::from),
        move |value| edit(|all| set(&mut all.profile_mut(side).0.leek, value.map(|it| it as i32))),
    )
}

fn stat_field(side: Side, stat: Stat) -> AnyView {
    let value = watch(move |all| all.profile(side).leek.stats[stat]);
    let set = move |value: f64| {
        edit(|all| {
            let (profile, data) = all.profile_mut(side);
            profile.set_stat(stat, value as i32, data);
        });
    };
    Field::new(words().term(stat.into()), move || value.get().into(), set)
        .limits(-Stat::LIMIT, Stat::LIMIT)
        .slider_along(move || Track::of_stat(stat, value.get()))
        .view()
}

fn life_field(side: Side, label: String, damage: Signal<Option<(i64, i64)>>) -> AnyView {
    let life = watch(move |all| all.profile(side).leek.life);
    let set = move |life: f64| edit(|all| all.profile_mut(side).0.set_life(life as i32));
    Field::new(label, move || life.get().into(), set)
        .limits(1, Leek::MAX_LIFE)
        .slider_along(move || Track::of_life(life.get(), damage.get()))
        .view()
}

fn max_life_field(side: Side) -> AnyView {
    let get = |leek: &Leek| leek.max_life.map(|_| leek.full_life());
    let set = move |value: Option<f64>| {
        let value = value.map(|it| it as i32);
        if value.is_some_and(|it| it < read(|all| all.profile(side).leek.life)) {
            let [field, other] = ["life", "max_life"].map(|term| words().term(term));
            return Err(t!("exceeds", field = field, other = other));
        }
        edit(|all| all.profile_mut(side).0.leek.max_life = value);
        Ok(())
    };
    let get = move || read(|all| get(&all.profile(side).leek)).map(f64::from);
    Field::checked(words().term("max_life"), get, set)
        .or_empty(t!("same_as_life"))
        .limits(1, Leek::MAX_LIFE)
        .view()
}

fn poison_field() -> AnyView {
    let set = |leek: &mut Leek, poison: Option<i32>| leek.poison = poison.unwrap_or(0);
    leek_field(
        Side::Target,
        words().term("poison"),
        None,
        |it| Some(it.poison),
        set,
    )
    .limits(0, Leek::MAX_LIFE)
    .slider(0, 1_000, 1.0)
    .view()
}

fn tp_field(side: Side) -> AnyView {
    let get = |leek: &Leek| leek.tp.map(u32::cast_signed);
    let set = |leek: &mut Leek, tp: Option<i32>| leek.tp = tp.map(i32::unsigned_abs);
    leek_field(side, words().term("tp"), Some(t!("any")), get, set)
        .limits(0, Leek::MAX_TP)
        .slider(0, 40, 1.0)
        .view()
}

/// Among the weapons that it carries or plays, or among all if it carries nothing.
fn weapon_in_hand(side: Side) -> AnyView {
    let weapons = watch(move |all| {
        let leek = &all.profile(side).leek;
        let is_played = |key: &String| all.caster.steps(side).any(|step| step.item == *key);
        let is_own = |key| leek.items.is_empty() || leek.items.contains(key) || is_played(key);
        let mut options = vec![(None, t!("no_weapon"))];
        for item in all.data.items() {
            if item.weapon && is_own(&item.key) || leek.weapon.as_ref() == Some(&item.key) {
                options.push((Some(item.key.clone()), item.name(words().code()).to_owned()));
            }
        }
        options
    });
    let get = move || read(|all| all.profile(side).leek.weapon.clone());
    let set = move |weapon| edit(|all| all.profile_mut(side).0.leek.weapon = weapon);
    dynamic(move || [select(t!("in_hand"), weapons.get(), get, set)])
}
