//! There is always an answer, and an estimate never passes for an exact one.

use leekodds_game::internal::Reading;
use leekodds_game::{Horizon, Side};
use leekodds_worker::jobs::{OddsJob, SweepJob, View};
use leekodds_worker::tasks::{DuelTask, Matchup, OddsTask, PlayOnTask, SweepTask, Task};
use leekodds_worker::{Job, Reply};
use serde_json::{Value, json};

fn matchup(scenario: &Value) -> Matchup {
    Matchup::read(scenario).unwrap()
}

fn odds_task(scenario: &Value, view: View) -> OddsTask {
    OddsTask {
        matchup: matchup(scenario),
        view,
        selected: 0,
        is_draft: false,
    }
}

fn assert_within_margin(estimate: Reading, exact: Reading) {
    let error = (estimate.chance.value() - exact.chance.value()).abs();
    assert!(error <= estimate.margin, "{estimate:?} against {exact:?}");
}

fn pistol_duel() -> Value {
    let turn = json!({"caster": ["pistol", "pistol"]});
    json!({"target": {"life": 70}, "turns": [turn, turn, turn]})
}

#[test]
fn a_stand_in_has_a_margin_that_covers_the_exact_odds() {
    let scenario = json!({"target": {"life": 52}, "combo": ["pistol", "pistol", "venom"]});
    let task = odds_task(&scenario, View::NextTurn);
    let rough = task.stand_in().unwrap();
    let exact = task.run(&mut |_| {}).unwrap();
    assert!(OddsTask::is_presentable(&rough) && rough.progress() < exact.progress());
    assert_eq!(exact.combos[0].estimates, None);

    let kills = [&rough, &exact].map(|it| it.combos[0].kill_reading(Horizon::NextTurn));
    let [estimate, exact] = kills.map(|kill| *kill.ready().unwrap());
    assert!(estimate.margin > 0.0 && exact.margin == 0.0);
    assert_within_margin(estimate, exact);
}

#[test]
fn a_figure_that_is_refused_keeps_an_estimate_but_not_in_the_released_job() {
    let scenario = json!({
        "caster": {
            "life": 900, "max_life": 3000, "strength": 500, "agility": 300, "science": 600,
            "wisdom": 400,
        },
        "target": {"life": 100_000, "damage_return": 10},
        "combo": [
            "knowledge", "steroid", "reflexes", "protein", "neutrino", "neutrino", "neutrino",
            "rifle", "rifle",
        ],
    });
    let task = odds_task(&scenario, View::OwnLife);
    let mut progress = Vec::new();
    let answer = task.run(&mut |it| progress.push(it.progress())).unwrap();
    progress.push(answer.progress());
    assert!(progress.is_sorted());
    let margin = answer.combos[0].estimated_law().unwrap().margin();
    assert!(0.0 < margin && margin <= 0.002);

    let report = Job::run(&task.to_message(), &mut |_| {});
    assert!(report.combos[0].law.refusal().is_some());
}

#[test]
fn a_small_duel_is_exact_within_a_frame_and_its_stand_in_agrees() {
    let task = DuelTask {
        matchup: matchup(&pistol_duel()),
        is_draft: false,
    };
    let Some(Reply::Done(Ok(exact))) = task.quick() else {
        panic!("six shots fit in a frame");
    };
    assert_eq!(task.run(&mut |_| {}).as_ref(), Ok(&exact));
    let rough = task.stand_in().unwrap();
    assert!(exact[0].course.is_exact() && !rough[0].course.is_exact());
    for round in 0..3 {
        let [estimate, exact] =
            [&rough, &exact].map(|it| it[0].course.dead_by[Side::Target][round]);
        assert_within_margin(estimate, exact);
    }
}

#[test]
fn the_rehearsal_plays_a_whole_duel() {
    let prospects = DuelTask::rehearsal().stand_in().unwrap();
    assert_eq!(prospects[0].course.dead_by[Side::Target].len(), 3);
}

#[test]
fn a_duel_that_cannot_be_exact_shows_rougher_estimates_first() {
    let mut samples = Vec::new();
    let last = DuelTask::rehearsal().run(&mut |it| samples.push(it[0].course.samples.unwrap()));
    samples.extend(last.unwrap()[0].course.samples);
    assert!(
        samples.is_sorted() && samples[0] < samples[2],
        "{samples:?}"
    );
}

#[test]
fn a_combo_is_followed_until_its_poison_ends_unless_it_is_beside_a_duel() {
    let rounds = |compare: Value| {
        let scenario = json!({"target": {"life": 70}, "combo": ["venom"], "compare": compare});
        let task = DuelTask {
            matchup: matchup(&scenario),
            is_draft: false,
        };
        task.run(&mut |_| {}).unwrap()[0].course.dead_by[Side::Target].len()
    };
    assert_eq!(rounds(json!([])), 3);
    assert_eq!(rounds(json!([{"turns": [{}, {}]}])), 1);
}

#[test]
fn a_sweep_of_a_duel_counts_the_kill_by_its_last_turn() {
    // Six shots are 90 to 120.
    let task = SweepTask {
        matchup: matchup(&pistol_duel()),
        horizon: Horizon::NextTurn,
        stat: (Side::Target, None),
        range: (70, 130),
    };
    let sweep = task.run(&mut |_| {}).unwrap();
    assert!(sweep.odds.len() > 2);
    let lives = (sweep.first..).step_by(sweep.step as usize);
    for (life, kills) in lives.zip(&sweep.odds) {
        let kill = kills[0].unwrap().chance;
        assert_eq!(kill.is_certain(), life <= 90, "{life}");
        assert_eq!(kill.is_possible(), life <= 120, "{life}");
    }
    let job: SweepJob = task.to_message();
    assert_eq!(Job::run(&job, &mut |_| {}).odds.len(), sweep.odds.len());
}

#[test]
fn the_job_for_combos_gives_nothing_for_turns() {
    let job = OddsJob {
        scenario: pistol_duel().to_string(),
        ..OddsJob::rehearsal()
    };
    assert_eq!(Job::run(&job, &mut |_| {}).combos, []);
}

#[test]
fn a_plan_that_is_played_on_comes_back_from_its_worker() {
    let task = PlayOnTask(matchup(
        &json!({"target": {"life": 45}, "combo": ["pistol"]}),
    ));
    let task = PlayOnTask::from_message(&task.to_message()).unwrap();
    let output = task.run(&mut |_| {}).unwrap();
    assert_eq!(task.plan(&output).unwrap().turns.len(), 3);
}
