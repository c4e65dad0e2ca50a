//! What the command does with links, with files as people save them, and with bad input.

mod common;

use common::{ask, run};
use serde_json::{Value, json};

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests");

fn rifles() -> Value {
    json!({
        "caster": {"strength": 400}, "target": {"life": 430, "absolute_shield": 155},
        "combo": ["rifle", "rifle"],
    })
}

fn refusal(command: &str, input: &str) -> String {
    run(&[command], input.as_bytes()).unwrap_err()
}

#[test]
fn a_link_gives_the_answer_of_its_scenario() {
    let link = run(
        &["link", "--base", "https://example.org/odds/"],
        rifles().to_string().as_bytes(),
    )
    .unwrap();
    assert!(
        link.starts_with("https://example.org/odds/#odds-1-") && link.len() < 80,
        "{link}"
    );
    let answer = run(&["odds", link.trim()], b"").unwrap();
    assert!(
        answer.starts_with("kill                   94.97%"),
        "{answer}"
    );
    assert_eq!(run(&["odds"], link.as_bytes()).unwrap(), answer);
    assert!(
        run(&["odds", &link[..link.len() - 6]], b"")
            .unwrap_err()
            .contains("cut short")
    );
}

#[test]
fn links_of_every_format_keep_their_state() {
    let links = ["1", "2"].map(|version| {
        std::fs::read_to_string(format!("{TESTS}/frozen/links-{version}.jsonl")).unwrap()
    });
    for line in links.concat().lines() {
        let frozen: Value = serde_json::from_str(line).unwrap();
        let opened = run(
            &["link", "--json"],
            frozen["fragment"].as_str().unwrap().as_bytes(),
        )
        .unwrap();
        assert_eq!(
            serde_json::from_str::<Value>(&opened).unwrap()["state"],
            frozen["state"]
        );
    }
}

#[test]
fn a_file_of_format_2_gives_its_odds_and_a_link_of_format_2() {
    let file = format!("{TESTS}/frozen/file-2.json");
    assert!(
        run(&["odds", &file], b"")
            .unwrap()
            .starts_with("kill                   50.0%")
    );
    assert!(run(&["link", &file], b"").unwrap().contains("#odds-2-"));
}

#[test]
fn a_file_as_windows_saves_it_gives_the_clean_answer() {
    let typed = "\u{FEFF}{\r\n  // mine\r\n  \"caster\": {\"strength\": \"400\"},\r\n  \"target\": {\"life\": 430.0, \
        \"absolute_shield\": 155},\r\n  \"combo\": [\"WEAPON_RIFLE\", \"ｆusil\",],\r\n}\r\n";
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = run(&["odds"], rifles().to_string().as_bytes()).unwrap();
    assert_eq!(
        [run(&["odds"], typed.as_bytes()), run(&["odds"], &utf16)],
        [Ok(clean.clone()), Ok(clean)]
    );
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let good = rifles().to_string();
    for (input, expected) in [
        (
            good.replace("\"rifle\"]", "\"rifel\"]"),
            r#"combo[1]: Unknown name "rifel". Did you mean "rifle"?"#,
        ),
        (
            good.replace("strength", "strenght"),
            r#"caster: Unknown field "strenght". Did you mean "strength"?"#,
        ),
        (
            good.replace("400", "10001"),
            "caster.strength: 10,001 is outside the limits",
        ),
        (
            format!("{good}\n{}", good.replace("430", "0")),
            "line 2: target.life: 0 is outside",
        ),
        (
            json!({"target": {"life": 1}, "combo": vec!["spark"; 65]}).to_string(),
            "the limit of 64",
        ),
        (
            good.replace("{\"caster", "{\"version\":3,\"caster"),
            "format version 3",
        ),
        ("[".repeat(100_000), "nested past the limit"),
        (String::new(), "nothing to read"),
    ] {
        let message = refusal("odds", &input);
        assert!(message.contains(expected), "{message}");
    }
    assert!(refusal("best", &good).contains("caster.tp: The search needs"));
    assert!(
        refusal("luck", r#"{"rule": {"model": "prd", "p": 1.5}}"#)
            .contains("rule.p: 1.5 is outside")
    );
    assert!(
        refusal(
            "luck",
            r#"{"rule": {"model": "shuffle_bag", "size": 3, "hits": 4}}"#
        )
        .contains("rule.hits")
    );
    assert!(
        refusal("paragon", r#"{"hero": "grim", "lifesteal": 99}"#)
            .contains("lifesteal requirement")
    );
}

#[test]
fn only_the_fields_asked_for_are_printed() {
    let answer = ask(&["odds", "--only", "kill"], [&rifles()]).remove(0);
    assert_eq!(
        answer.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["kill"]
    );
}

#[test]
fn an_imported_leek_is_a_caster_as_it_stands() {
    let imported = run(
        &[
            "import",
            "--json",
            &format!("{TESTS}/samples/leek-get.json"),
        ],
        b"",
    )
    .unwrap();
    let leek = &serde_json::from_str::<Value>(&imported).unwrap()["leeks"][0];
    assert_eq!(
        leek["warnings"],
        json!(["Chip 9999 is not in the game data and was skipped."])
    );
    let best = ask(
        &["best"],
        [&json!({"caster": leek["leek"], "target": {"life": 70}})],
    )
    .remove(0);
    assert_eq!(
        (&best["combos"][0]["combo"], &best["proven"]),
        (&json!(["magnum"]), &json!(true))
    );
}

#[test]
fn newer_game_files_change_the_odds() {
    let damage = &ask(
        &["odds", "--data", &format!("{TESTS}/samples/weapons.json")],
        [&rifles()],
    )[0]["damage"];
    assert_eq!(damage["min"], 2 * (70 * 5 - 155));
}

#[test]
fn a_link_has_the_first_version_that_holds_every_part() {
    let duel = json!({"turns": [{"caster": ["pistol"]}, {"caster": ["pistol"]}]});
    for (field, value, version) in [
        ("search", json!({"goal": "mean"}), 1),
        ("search", json!({"keep_tp": 2}), 2),
        ("build", json!({"level": 30}), 1),
        ("build", json!({"level": 30, "turns": 3}), 2),
        ("compare", json!([["pistol"]]), 1),
        ("compare", json!([duel]), 2),
    ] {
        let mut scenario = rifles();
        scenario[field] = value;
        let link = run(&["link"], scenario.to_string().as_bytes()).unwrap();
        assert!(link.contains(&format!("#odds-{version}-")), "{scenario}");
    }
}

#[test]
fn a_wait_is_told_at_the_draws_asked_about() {
    let told = |rule: Value| {
        let question = json!({"rule": rule, "within": [2, 500]});
        run(&["luck"], question.to_string().as_bytes()).unwrap()
    };
    let coin = told(json!({"model": "independent", "p": 0.5}));
    assert!(coin.contains(" 75.0% of waits are over within 2 draws"));
    assert!(coin.contains(" >99.9999% of waits are over within 500 draws"));
    let pity = told(json!({"model": "hard_pity", "p": 0.5, "hard": 9}));
    assert!(pity.contains(" 100% of waits are over within 500 draws"));
}
