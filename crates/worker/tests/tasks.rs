//! What the page's verdicts are made from.

use leekodds_game::{Horizon, Side, Span, Step};
use leekodds_worker::jobs::View;
use leekodds_worker::tasks::{Figures, Matchup, Nature, OddsAnswer, OddsTask, Task};
use leekodds_worker::{Reply, respond};
use serde_json::{Value, json};

fn task(scenario: &Value, view: View) -> OddsTask {
    OddsTask {
        matchup: Matchup::read(scenario).unwrap(),
        view,
        selected: 0,
        is_draft: false,
    }
}

fn answer(scenario: &Value, view: View) -> OddsAnswer {
    task(scenario, view).run(&mut |_| {}).unwrap()
}

fn figures(scenario: &Value) -> Figures {
    answer(scenario, View::Damage).combos.remove(0)
}

#[test]
fn a_bad_input_comes_back_as_a_fault_from_a_frame_and_from_a_worker() {
    let mut task = task(&json!({"target": {"life": 1}}), View::Damage);
    task.matchup.plans[0].turns[0]
        .caster
        .push(Step::new("no_such_item"));
    let mut replies = Vec::new();
    let mut post = |bytes: Vec<u8>| replies.push(OddsTask::read_reply(&bytes));
    respond(&[OddsTask::handler()], &task.to_bytes(), &mut post);
    for reply in [replies.remove(0), task.quick()] {
        assert!(matches!(reply, Some(Reply::Done(Err(fault))) if fault.place == "combo[0]"));
    }
}

#[test]
fn each_standing_names_exactly_the_combos_with_the_best_odds() {
    let scenario = |life: i64| {
        json!({
            "caster": {"strength": 400, "agility": 200},
            "target": {"life": life, "absolute_shield": 100},
            "combo": ["rifle", "rifle"], "compare": [vec!["rhino"; 3], vec!["rhino"; 3]],
        })
    };
    let standings = answer(&scenario(600), View::Damage).standings;
    assert!(standings.iter().any(|run| run.leaders == [1, 2]));
    for run in standings {
        for life in [run.from, run.from.midpoint(run.to), run.to] {
            let combos = answer(&scenario(life), View::Damage).combos;
            let kills = Vec::from_iter(combos.iter().map(|it| it.kill.ready().unwrap().value()));
            let best = kills.iter().copied().fold(0.0, f64::max);
            let leaders = (0..3).filter(|&combo| kills[combo] > best * (1.0 - 1e-12));
            assert_eq!(Vec::from_iter(leaders), run.leaders, "at {life}");
        }
    }
}

#[test]
fn the_kill_and_the_toll_count_the_moment_of_the_view() {
    // A Pistol shot is 15 to 20. Venom is 15 to 20 for three turns.
    let scenario = |life| json!({"target": {"life": life}, "combo": ["pistol", "venom"]});
    for (view, ticks) in [(View::NextTurn, 1.0), (View::AllTicks, 3.0)] {
        let toll = *answer(&scenario(100), view).combos[0].toll.ready().unwrap();
        let expected = [17.5, 17.5 * ticks, 82.5 - 17.5 * ticks];
        let parts = [toll.direct, toll.poison, toll.left];
        assert!((0..3).all(|part| (parts[part] - expected[part]).abs() < 1e-9));
    }
    let by_next_turn = answer(&scenario(30), View::NextTurn).combos.remove(0);
    assert!(by_next_turn.kill.ready().unwrap().is_certain());
    let now = by_next_turn.kill_at(Horizon::Now);
    assert!(!now.ready().unwrap().is_possible());
}

#[test]
fn a_combo_attacks_is_stopped_heals_or_does_none_of_these() {
    let nature = |combo: Value| {
        figures(&json!({"target": {"life": 90, "absolute_shield": 21}, "combo": combo})).nature
    };
    assert_eq!(nature(json!(["machine_gun"])), Nature::Stopped(3));
    assert_eq!(nature(json!(["pistol"])), Nature::Stopped(1));
    assert_eq!(nature(json!(["pistol", "venom"])), Nature::Attacks);
    assert_eq!(
        nature(json!(["knowledge", "cure"])),
        Nature::Heals(Side::Caster)
    );
    assert_eq!(nature(json!(["protein", "liberation"])), Nature::Harmless);
}

#[test]
fn a_heal_is_counted_on_the_leek_that_gets_it() {
    // Cure is 38 to 46, and Vaccine 38 to 42 for three turns.
    let healing = |combo: Value| {
        let scenario = json!({"target": {"life": 90, "max_life": 100}, "combo": combo});
        *figures(&scenario).healing.ready().unwrap()
    };
    let cure = healing(json!([{"item": "cure", "on": "target"}]));
    assert_eq!(
        (cure.on, cure.offered),
        (Side::Target, Span { min: 38, max: 46 })
    );
    assert!((cure.wasted - 32.0).abs() < 1e-9);
    let vaccine = healing(json!(["vaccine"]));
    assert_eq!(vaccine.lasting, Some((Span { min: 38, max: 42 }, 3)));
    assert_eq!(vaccine.offered.max, 0);
}

#[test]
fn the_chart_of_a_combo_that_only_gives_life_shows_all_of_it() {
    for (item, view) in [("cure", View::Healing), ("armoring", View::OwnLife)] {
        for asked in [View::Damage, View::Healing] {
            let answer = answer(&json!({"target": {"life": 90}, "combo": [item]}), asked);
            assert_eq!(answer.view, view);
            let figures = &answer.combos[0];
            let (law, healing) = (
                figures.law.ready().unwrap(),
                figures.healing.ready().unwrap(),
            );
            assert_eq!(
                law.max() - law.min(),
                healing.offered.max - healing.offered.min
            );
        }
    }
}

#[test]
fn a_heal_that_cannot_reach_an_enemy_is_still_judged_as_a_heal() {
    let step = json!({"item": "remission", "on": "target"});
    let scenario = json!({"target": {"life": 90, "max_life": 500}, "combo": [step]});
    let answer = answer(&scenario, View::Damage);
    let healing = answer.combos[0].healing.ready().unwrap();
    assert_eq!((healing.on, healing.offered.max), (Side::Target, 0));
}
