//! Reading reports, and what a replay says of those that the rules do not fit.

use leekodds_game::{Effect, GameData, Item};
use leekodds_input::{Cause, Fault};
use leekodds_replay::{Doubt, Replay, Report, Who};
use serde_json::{Value, json};

fn fight(name: &str) -> Value {
    let path = format!(
        "{}/../../tests/fights/{name}.json",
        env!("CARGO_MANIFEST_DIR")
    );
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn replay(json: &Value) -> Replay {
    Replay::new(&Report::read(json).unwrap(), GameData::built_in()).unwrap()
}

fn refusal(json: &Value) -> Fault {
    Report::read(json).unwrap_err()
}

/// The example, with some actions put in before the first that is like `before`.
fn example_with(before: Value, actions: Value) -> Value {
    let mut json = fight("example");
    let log = json["fight"]["actions"].as_array_mut().unwrap();
    let at = log.iter().position(|action| *action == before).unwrap();
    log.splice(at..at, actions.as_array().unwrap().clone());
    json
}

#[test]
fn every_wrapper_gives_the_same_report() {
    let generated = fight("example");
    let report = Report::read(&generated).unwrap();
    let reply = json!({"winner": 1, "status": 2, "data": generated["fight"]});
    let old_reply = json!({"success": true, "fight": reply});
    for json in [&reply, &old_reply, &Report::essentials(&generated).unwrap()] {
        assert_eq!(Report::read(json).unwrap(), report);
    }
    assert_eq!(report.winner, Some(1));
    let draw = json!({"winner": 0, "data": generated["fight"]});
    for json in [&draw, &generated["fight"]] {
        assert_eq!(Report::read(json).unwrap().winner, None);
    }
}

#[test]
fn the_essentials_hold_nothing_said_and_no_farmer() {
    let json = example_with(json!([13, 34]), json!([[203, "my secret"]]));
    let essentials = Report::essentials(&json).unwrap().to_string();
    assert!(!essentials.contains("secret") && !essentials.contains("farmer"));
}

#[test]
fn each_kind_of_bad_report_has_its_own_cause() {
    let old = example_with(json!([13, 34]), json!([[3, 1, 12]]));
    let error = "fight_not_found".to_owned();
    for (json, cause) in [
        (fight("not-finished"), Cause::FightQueued),
        (
            json!({"status": 0, "data": {"scenario": 1}}),
            Cause::FightQueued,
        ),
        (json!({"error": error}), Cause::FightRefused { error }),
        (old, Cause::FightTooOld),
        (json!({"life": 100}), Cause::NotAFight),
        (json!([1]), Cause::NotAFight),
    ] {
        assert_eq!(refusal(&json), cause.into());
    }
    let text = fight("example").to_string();
    let cut = Report::documents(&text[..3000]).next().unwrap();
    assert_eq!(cut.unwrap_err().cause, Cause::FightCutOff { line: 1 });
}

#[test]
fn a_broken_action_is_named_by_its_place() {
    for (action, place, cause) in [
        (
            json!([101, 9, 5, 0]),
            "[2][1]",
            Cause::NoSuchEntity { id: 9 },
        ),
        (json!([16, 300]), "[2][2]", Cause::Missing),
    ] {
        let json = example_with(json!([13, 34]), json!([action]));
        assert_eq!(refusal(&json), cause.at(format!("fight.actions{place}")));
    }
    let endless = example_with(json!([13, 34]), json!(vec![[7, 0]; 5_000]));
    assert_eq!(refusal(&endless).cause, Cause::TooMany { limit: 4_096 });
}

#[test]
fn an_item_that_the_game_has_changed_is_found_out() {
    let report = Report::read(&fight("example")).unwrap();
    type Change = fn(&mut Item);
    let changes: [(&str, Change); 5] = [
        ("axe", |axe| axe.lines[0].min += 3.0),
        ("protein", |protein| protein.lines[0].max = 82.0),
        ("cure", |cure| cure.lines[0].effect = Effect::Vitality),
        ("iceberg", |iceberg| iceberg.lines.push(iceberg.lines[0])),
        ("laser", |laser| laser.max_range = 5),
    ];
    for (key, change) in changes {
        let mut data = GameData::default();
        let mut item = data.item(key).unwrap().clone();
        change(&mut item);
        data.set_item(item);
        let replay = Replay::new(&report, &data).unwrap();
        assert_eq!(replay.doubts, [Doubt::ItemChanged { item: key.into() }]);
        assert_eq!(replay.end.conditions[Who(1)].life, 460);
    }
}

#[test]
fn what_is_unknown_is_named_and_its_amounts_still_count() {
    let strange = json!([
        [999, 1, 2],
        [12, 777, 214, 1],
        [101, 1, 10, 0],
        [103, 1, 10]
    ]);
    let replay = replay(&example_with(json!([12, 21, 214, 1]), strange));
    let doubts = [
        Doubt::StrangeAction { code: 999 },
        Doubt::StrangeChip { template: 777 },
    ];
    assert_eq!((&replay.doubts[..], replay.unexplained), (&doubts[..], 0));
    assert_eq!(replay.end.conditions[Who(1)].life, 460);

    let marked = replay
        .turns
        .iter()
        .position(|turn| turn.doubts == doubts)
        .unwrap();
    let is_in_doubt = |turn: usize| {
        replay.turns[turn]
            .start
            .doubts_about([Who(0), Who(1)])
            .count()
            > 0
    };
    assert_eq!(
        [marked, marked + 1, marked + 4].map(is_in_doubt),
        [false, true, false]
    );
}

#[test]
fn a_plants_uses_are_not_those_of_the_turn_that_it_interrupts() {
    let inside = json!([[17, 2, 0, 6], [12, 9, 214, 1], [101, 1, 0, 0], [18, 2]]);
    let [plain, interrupted] = [
        fight("example"),
        example_with(json!([12, 21, 214, 1]), inside),
    ]
    .map(|it| replay(&it));
    assert_eq!(interrupted.doubts, [Doubt::Plant]);
    for (one, other) in plain.turns.iter().zip(&interrupted.turns) {
        assert_eq!((&one.deeds, one.tp_spent), (&other.deeds, other.tp_spent));
    }
}

#[test]
fn a_roll_and_its_worth_are_those_worked_out_by_hand() {
    let leek = |id: u32, cell: u32| {
        json!({"id": id, "team": id + 1, "level": 50, "cellPos": cell, "life": 900, "strength": 100,
               "agility": 500, "wisdom": 0, "resistance": 0, "science": 0, "magic": 0, "tp": 10, "mp": 3})
    };
    // Magnum deals 25 to 40, so 50 to 80 here, and 65 to 104 when critical.
    let replay = replay(&json!({
        "leeks": [leek(0, 306), leek(1, 324)], "map": {"obstacles": []},
        "actions": [[7, 0], [13, 5], [16, 324, 1], [101, 1, 74, 4], [16, 324, 2], [101, 1, 78, 12]],
    }));
    let rolls = Vec::from_iter(replay.turns[0].uses().map(|it| it.roll.unwrap()));
    let luck = replay.luck_of_team(1);
    for (found, expected) in [
        (rolls[0], 24.0 / 30.0),
        (rolls[1], 13.0 / 39.0),
        (luck.life_by_rolls, (74.0 - 65.0) + (78.0 - 84.5)),
        (luck.life_by_criticals, 0.0),
        (luck.expected_criticals, 1.0),
    ] {
        assert!((found - expected).abs() < 1e-9, "{found} for {expected}");
    }
    assert_eq!(
        (replay.amounts, replay.unexplained, replay.turns[0].tp_spent),
        (2, 0, 11)
    );
}
