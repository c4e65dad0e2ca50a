//! Published figures, a brute force over every run of a few draws, and the edges of each rule.

use leekodds_core::Budget;
use leekodds_input::Cause;
use leekodds_luck::{Answer, Generator, LuckError, Machine, Note, Question, State, prd};
use serde_json::{Value, json};

fn ask(question: Value) -> Answer {
    Question::read(&question)
        .unwrap()
        .answer(&Budget::millis(300))
        .unwrap()
}

#[test]
fn a_few_draws_are_counted_however_long_the_whole_wait_is() {
    let base = json!({"model": "prd", "p": 0.006});
    let rule = json!({"model": "featured", "base": base, "share": 0.5, "guarantee": true});
    let count = ask(json!({"rule": rule, "draws": 1})).count.unwrap();
    let constant = ask(json!({"rule": base, "draws": 1})).constant.unwrap();
    assert!((count.at_least(1).value() / constant - 0.5).abs() < 1e-9);
}

fn published(table: &str) -> Value {
    let all: Value =
        serde_json::from_str(include_str!("../../../tests/cases/luck-published.json")).unwrap();
    all[table].clone()
}

fn rows(table: &str) -> Vec<Vec<f64>> {
    let number = |cell: &Value| {
        cell.as_f64()
            .or_else(|| cell.as_str()?.parse().ok())
            .unwrap_or(f64::NAN)
    };
    let rows: Vec<Vec<Value>> = serde_json::from_value(published(table)["rows"].clone()).unwrap();
    assert!(!rows.is_empty());
    rows.iter()
        .map(|row| row.iter().map(number).collect())
        .collect()
}

#[track_caller]
fn assert_near(got: f64, expected: f64, relative: f64) {
    assert!(
        (got - expected).abs() <= relative * expected.abs(),
        "{got}, expected {expected}"
    );
}

#[test]
fn prd_constants_match_dota_and_the_exact_table() {
    for row in rows("prd_published").iter().chain(&rows("prd_constants")) {
        assert_near(prd::constant(row[0] / 100.0), row[1], 1e-13);
        assert_near(prd::rate(row[1]), row[0] / 100.0, 1e-13);
    }
    for row in rows("prd_constants") {
        let wait = ask(json!({"rule": {"model": "prd", "p": row[0] / 100.0}, "draws": 0})).wait;
        assert_eq!(wait.unwrap().worst, Some(row[2] as u64), "{row:?}");
    }
    assert_eq!(
        [prd::constant(0.0), prd::constant(1.0), prd::rate(0.0)],
        [0.0, 1.0, 0.0]
    );
}

#[test]
fn the_prd_expansion_meets_the_sum() {
    assert_near(prd::rate(1e-6), prd::rate(1e-6_f64.next_down()), 1e-13);
    assert_near(prd::rate(prd::constant(1e-9)), 1e-9, 1e-13);
}

#[test]
fn warcraft_constants_give_their_real_rates() {
    for row in rows("prd_warcraft3") {
        let answer = ask(json!({"rule": {"model": "prd", "c": row[1]}}));
        let wait = answer.wait.unwrap();
        assert_near(answer.long_run_rate * 100.0, row[6], 1e-6);
        assert_eq!(wait.worst, Some(row[7] as u64));
        assert_near(wait.mean, row[8], 1e-6);
        assert_near(wait.sd, row[9], 1e-6);
    }
}

#[test]
fn published_figures_are_reproduced() {
    for figure in published("published").as_array().unwrap() {
        let with = |successes: u32, draws: u32| {
            ask(json!({"rule": figure["rule"], "successes": successes, "draws": draws}))
        };
        let got = match figure["measure"].as_str().unwrap() {
            "P(no success in 100 draws)" => with(1, 100).empty_handed.unwrap().value(),
            "P(no success in 300 draws)" => with(1, 300).empty_handed.unwrap().value(),
            "P(at least 5 in 300 draws)" => with(1, 300).count.unwrap().at_least(5).value(),
            "C" => with(1, 0).constant.unwrap(),
            "mean wait for 1" => with(1, 0).wait.unwrap().mean,
            "mean wait for 2" => with(2, 0).wait.unwrap().mean,
            "long_run_rate" => with(1, 0).long_run_rate,
            other => panic!("unknown measure {other}"),
        };
        let [computed, stated, tolerance] =
            ["computed", "published", "tolerance"].map(|key| figure[key].as_f64().unwrap());
        assert_near(got, computed, 1e-11);
        assert_eq!(
            (got - stated).abs() <= tolerance,
            figure["agrees"],
            "{figure}"
        );
    }
}

#[test]
fn the_articles_hundred_thousand_players() {
    let answer =
        ask(json!({"rule": {"model": "independent", "p": 0.01}, "draws": 300, "players": 100_000}));
    assert_eq!(answer.empty_handed_players.unwrap().round(), 4904.0);
}

/// Every run of `draws` draws, with its chance.
fn runs(machine: &Machine, state: State, draws: usize) -> Vec<(f64, Vec<u8>)> {
    if draws == 0 {
        return vec![(1.0, Vec::new())];
    }
    let extend = |first: leekodds_luck::Outcome| {
        let rest = runs(machine, first.next, draws - 1).into_iter();
        rest.map(move |(p, rest)| (p * first.chance, [vec![first.successes], rest].concat()))
    };
    machine.draw(state).flat_map(extend).collect()
}

#[test]
fn every_analysis_matches_a_count_of_all_runs() {
    let bag =
        json!({"model": "shuffle_bag", "size": 5, "hits": 2, "start_drawn": 2, "start_hits": 1});
    let pity = json!({"model": "soft_pity", "p": 0.1, "soft": 2, "step": 0.2, "hard": 4});
    for rule in [
        json!({"model": "independent", "p": 0.3}),
        json!({"model": "prd", "p": 0.25, "start_misses": 3}),
        json!({"model": "hard_pity", "p": 0.1, "hard": 4}),
        json!({"model": "points_exchange", "p": 0.2, "price": 3, "start_points": 2}),
        json!({"model": "featured", "base": pity, "share": 0.5, "guarantee": true, "start_misses": 1}),
        json!({"model": "featured", "base": bag, "share": 0.4}),
        bag,
    ] {
        let question = json!({
            "rule": rule, "successes": 3, "draws": 9, "within": (0..=9).collect::<Vec<_>>(),
        });
        let machine = Question::read(&question).unwrap().rule().machine(0.0);
        let (answer, runs) = (ask(question), runs(&machine, machine.start(), 9));
        let chance = |event: &dyn Fn(&[u8]) -> bool| {
            runs.iter()
                .filter(|run| event(&run.1))
                .map(|run| run.0)
                .sum::<f64>()
        };
        let (wait, count, streak) = (
            answer.wait.unwrap(),
            answer.count.unwrap(),
            answer.dry_streak.unwrap(),
        );
        for n in 0..=9_usize {
            let longest = |run: &[u8]| run.split(|&hits| hits > 0).map(<[u8]>::len).max();
            assert_near(
                wait.within[n].unwrap(),
                chance(&|run| run[..n].iter().sum::<u8>() >= 3),
                1e-12,
            );
            assert_near(
                count.at_most(n as i64).value(),
                chance(&|run| run.iter().sum::<u8>() <= n as u8),
                1e-12,
            );
            assert_near(
                streak.at_most(n as i64).value(),
                chance(&|run| longest(run) <= Some(n)),
                1e-12,
            );
        }
        let moment = |power| {
            (1..)
                .zip(&wait.ends_on)
                .map(|(n, p)| f64::from(n).powi(power) * p)
                .sum::<f64>()
        };
        assert_near(wait.mean, moment(1), 1e-10);
        assert_near(wait.sd, (moment(2) - moment(1).powi(2)).sqrt(), 1e-8);
    }
}

#[test]
fn a_cap_follows_the_binomial() {
    let cap = json!({"p": 0.5, "wins": 2, "draws": 5});
    let capped = ask(json!({"rule": {"model": "independent", "p": 0.5}, "cap": cap})).capped;
    assert_eq!(
        capped.unwrap(),
        [0.5, 0.5, 0.5 * 3.0 / 4.0, 0.5 * 4.0 / 8.0, 0.5 * 5.0 / 16.0]
    );
}

#[test]
fn hopeless_and_endless_waits_are_explained() {
    for rule in [
        json!({"model": "prd", "p": 0}),
        json!({"model": "shuffle_bag", "size": 4, "hits": 0}),
    ] {
        let answer = ask(json!({"rule": rule}));
        assert_eq!(
            (answer.wait, answer.notes),
            (None, vec![Note::NeverSucceeds])
        );
        assert!(answer.empty_handed.unwrap().is_certain());
    }
    let answer = ask(json!({"rule": {"model": "independent", "p": 1e-9}, "within": [1000]}));
    let wait = answer.wait.unwrap();
    assert_eq!(
        (answer.notes, wait.quantiles),
        (vec![Note::WaitTooLong], [None; 3])
    );
    assert_near(wait.mean, 1e9, 1e-12);
    assert_near(wait.within[0].unwrap(), 1e-6, 1e-6);

    let huge = Question::read(&json!({"rule": {"model": "prd", "p": 1e-7}})).unwrap();
    assert_eq!(
        huge.answer(&Budget::millis(1)),
        Err(LuckError::TooManyStates)
    );
}

#[test]
fn broken_rules_name_their_field() {
    let fault = |rule: Value| Question::read(&json!({"rule": rule})).unwrap_err();
    let out_of_range = Cause::OutOfRange {
        value: 1.5,
        min: 0.0,
        max: 1.0,
    };
    assert_eq!(
        fault(json!({"model": "prd", "p": 1.5})),
        out_of_range.at("rule.p")
    );
    let exceeds = Cause::Exceeds {
        other: "size".into(),
    };
    assert_eq!(
        fault(json!({"model": "shuffle_bag", "size": 3, "hits": 4})),
        exceeds.at("rule.hits")
    );
    assert_eq!(
        fault(json!({"model": "hard_pity", "p": 0.1})),
        Cause::Missing.at("rule.hard")
    );
    let late = json!({"model": "hard_pity", "p": 0.1, "hard": 5, "start_misses": 5});
    assert_eq!(fault(late).place, "rule.start_misses");
}

#[test]
fn samples_repeat_for_a_seed_and_obey_the_rule() {
    let question =
        Question::read(&json!({"rule": {"model": "shuffle_bag", "size": 10, "hits": 3}})).unwrap();
    let machine = question.rule().machine(0.0);
    for generator in [Generator::Pcg, Generator::LeekWars] {
        let strip = |seed| {
            machine
                .sample(generator, seed)
                .take(200)
                .collect::<Vec<_>>()
        };
        assert_eq!(strip(7), strip(7));
        assert_ne!(strip(7), strip(8));
        assert!(strip(7).chunks(10).all(|bag| bag.iter().sum::<u8>() == 3));
    }
}

#[test]
fn exported_tables_keep_every_digit() {
    let table = prd::Table::solve();
    let c = prd::constant(0.01);
    assert!(table.to_csv().contains(&format!("\n1,{c}\n")));
    assert!(
        table
            .to_xml()
            .contains(&format!("<p>1</p>\n  <c>{}</c>", c * 100.0))
    );
    let json: Value = serde_json::from_str(&table.to_json()).unwrap();
    assert_eq!((&json[1]["c"], &json[100]["c"]), (&json!(c), &json!(1.0)));
}

#[test]
fn a_cap_that_is_never_reached_spoils_no_draw() {
    let cap = json!({"p": 1, "wins": 5, "draws": 3});
    let question =
        Question::read(&json!({"rule": {"model": "prd", "p": 0.5}, "cap": cap})).unwrap();
    assert_eq!(
        question.answer(&Budget::millis(100)).unwrap().capped,
        Some(vec![1.0; 3])
    );
}
