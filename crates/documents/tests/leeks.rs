//! A leek is one value: nothing of it leaks to another, and nothing changes it silently.

use leekodds_documents::{Document, LoadedData, Profile, Saved, Workspace};
use leekodds_game::internal::Archetype;
use leekodds_game::{Attribute, GameData, Side, Stat, Step};
use leekodds_import::read_leeks;
use leekodds_worker::tasks::Task;
use serde_json::{Value, json};

fn workspace(json: Value) -> Workspace {
    Workspace::read(&json).unwrap()
}

/// A level-40 leek whose Apple has 25 more life than the usual 100.
fn altered_leek(all: &Workspace) -> Profile {
    let apple = GameData::built_in().component("apple").unwrap().id;
    let mut reply: Value =
        serde_json::from_str(include_str!("../../../tests/samples/leek-get.json")).unwrap();
    reply["components"] = json!([{"template": apple, "stats": {"life": 25}}]);
    let data = LoadedData::default().unaltered(&all.data);
    Profile::imported(
        &read_leeks(&reply.to_string(), &data).unwrap()[0],
        &all.data,
    )
}

fn life_of_own_apple(all: &Workspace, side: Side) -> i32 {
    let usual = all.data.component("apple").unwrap();
    all.profile(side).build().own_copy(usual).stats[Attribute::Life]
}

fn two_leeks() -> Workspace {
    let mut all = Workspace::default();
    let poisoner = Profile::of_kind(Archetype::Poison, 200, &all.data);
    all.edit(|all| all.start_with(altered_leek(all), poisoner));
    all.edit(|all| all.target.raise_shield("wall", true));
    all
}

#[test]
fn a_swap_moves_each_leek_whole_and_a_link_keeps_both() {
    let before = two_leeks();
    let mut all = before.clone();
    all.edit(Workspace::swap);
    assert_eq!(all.target, before.caster);
    assert_eq!(all.caster.leek, before.target.leek);
    assert_eq!(all.caster.build(), before.target.build());
    assert!(all.caster.borrowed().is_empty() && !all.combo().is_empty());
    assert_eq!(workspace(all.to_json()), all);
    assert_eq!(all.to_json()["version"], 2);
}

#[test]
fn importing_twice_alters_a_component_once() {
    let of_format_1 = json!({
        "target": {"life": 1}, "custom_components": {"apple": {"stats": {"life": 125}}},
    });
    for mut all in [Workspace::default(), workspace(of_format_1)] {
        for _ in 0..2 {
            all.edit(|all| all.seat(Side::Caster, altered_leek(all)));
            assert_eq!(life_of_own_apple(&all, Side::Caster), 125);
        }
    }
}

#[test]
fn a_new_leek_keeps_the_users_combo_but_not_the_demos() {
    let mut all = Workspace::default();
    all.edit(|all| all.seat(Side::Caster, altered_leek(all)));
    assert!(all.caster.borrowed().is_empty());
    *all.plan_mut() = vec![Step::new("katana")].into();
    all.edit(|all| all.seat(Side::Caster, altered_leek(all)));
    assert_eq!(all.caster.borrowed(), ["katana"]);
}

#[test]
fn a_combo_of_a_leeks_own_items_leaves_with_it() {
    let mut all = two_leeks();
    *all.plan_mut() = vec![Step::new("magnum")].into();
    all.edit(|all| all.seat(Side::Caster, altered_leek(all)));
    assert_eq!(*all.combo(), [Step::new("magnum")]);
    let beginner = Profile::of_kind(Archetype::Strength, 1, &all.data);
    all.edit(|all| all.seat(Side::Caster, beginner));
    assert!(all.caster.borrowed().is_empty() && !all.combo().is_empty());
}

#[test]
fn a_real_leek_with_less_life_is_wounded() {
    let mut real = two_leeks().caster;
    let full = real.leek.life;
    for life in [1, 2 * full, 100] {
        real.set_life(life);
    }
    assert_eq!((real.leek.life, real.leek.full_life()), (100, full));

    let mut sketch = Workspace::default().target;
    sketch.set_life(100);
    assert_eq!(sketch.leek.full_life(), 100);
}

#[test]
fn a_saved_leek_comes_back_whole_on_either_side_without_its_situation() {
    let mut all = two_leeks();
    let leek = all.caster.clone();
    all.caster.leek.on_cooldown = vec!["protein".into()];
    let Ok(Saved::Workspace(saved)) = Saved::read(&all.of_leek(Side::Caster).to_file()) else {
        panic!("a leek is saved as a workspace");
    };
    assert!(saved.is_one_leek() && !all.is_one_leek());
    for side in Side::BOTH {
        let mut other = Workspace::default();
        other.edit(|all| _ = all.take_leek(&saved, side));
        assert_eq!(other.profile(side).leek, leek.leek);
        assert_eq!(other.profile(side).build(), leek.build());
        assert_eq!(life_of_own_apple(&other, side), 125);
    }
}

#[test]
fn a_saved_leek_overwrites_no_item() {
    let with_items = |own: u32, rifle: u32| {
        let hit = |min| json!({"effects": [{"kind": "damage", "min": min}]});
        workspace(json!({
            "caster": {"items": ["custom_1", "rifle"]}, "target": {"life": 1},
            "custom_items": {"custom_1": hit(own), "rifle": hit(rifle)},
        }))
    };
    let saved = with_items(1, 2).of_leek(Side::Caster);
    let mut all = with_items(3, 4);
    for _ in 0..2 {
        assert_eq!(all.take_leek(&saved, Side::Target), ["rifle"]);
        let amounts = |side| {
            let keys = all.profile(side).leek.items.iter();
            Vec::from_iter(keys.map(|key| all.data.item(key).unwrap().lines[0].min))
        };
        assert_eq!(Side::BOTH.map(amounts), [[3.0, 4.0], [1.0, 4.0]]);
        assert_eq!(all.data.changed_items().len(), 3);
    }
}

#[test]
fn shields_follow_their_chips_and_the_stat_that_values_them() {
    // Helmet is 15, and grows by a hundredth for each point of resistance.
    let mut all =
        workspace(json!({"target": {"life": 1, "absolute_shield": 7, "resistance": 100}}));
    let mut shield_after = |change: &dyn Fn(&mut Profile, &GameData)| {
        all.edit(|all| change(&mut all.target, &all.data));
        all = workspace(all.to_json());
        (
            all.target.leek.stats[Stat::AbsoluteShield],
            all.target.shields_up().len(),
        )
    };
    let set = |stat, value| move |it: &mut Profile, data: &GameData| it.set_stat(stat, value, data);
    assert_eq!(
        shield_after(&|it, _| it.raise_shield("helmet", true)),
        (37, 1)
    );
    assert_eq!(shield_after(&set(Stat::Resistance, 200)), (52, 1));
    assert_eq!(
        shield_after(&|it, _| it.raise_shield("helmet", false)),
        (7, 0)
    );
    assert_eq!(
        shield_after(&|it, _| it.raise_shield("helmet", true)),
        (52, 1)
    );
    assert_eq!(shield_after(&set(Stat::AbsoluteShield, 10)), (10, 0));
}

#[test]
fn no_situation_reaches_a_build() {
    let mut all = Workspace::default();
    let task = all.build_task();
    all.distance = Some(30);
    all.caster.leek.on_cooldown = vec!["protein".into()];
    assert_eq!(all.build_task(), task);
}

#[test]
fn a_build_that_picks_its_items_leaves_a_kit_that_fits() {
    let mut all = workspace(json!({
        "caster": {"items": ["pistol", "machine_gun", "spark"], "weapon": "machine_gun"},
        "target": {"life": 500}, "build": {"level": 30, "goal": "mean", "pick_items": true},
    }));
    let mut build = all.build_task().run(&mut |_| {}).unwrap().unwrap();
    build.turns = vec![vec!["magnum".into(); 2]];
    let dropped = all.caster.take_build(&build, 30, &all.data);
    assert_eq!(dropped, ["machine_gun"]);
    assert_eq!(all.caster.leek.items, ["pistol", "spark", "magnum"]);
    assert_eq!(all.caster.leek.weapon, None);
}

#[test]
fn a_panel_leads_with_the_stats_of_its_items() {
    let data = GameData::built_in();
    let first = |kind| Profile::of_kind(kind, 250, data).leading_stats(data)[0];
    let kinds = [Archetype::Strength, Archetype::Poison];
    assert_eq!(kinds.map(first), [Stat::Strength, Stat::Magic]);
}
