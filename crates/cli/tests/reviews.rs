//! `review` on fights that the official engine played, and on batches with bad reports in them.

#[expect(dead_code, reason = "this test has its inputs in files")]
mod common;

use std::fs;

use common::{run, run_fully};
use serde_json::{Value, json};

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests");

fn lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn every_generated_fight_is_rebuilt_explained_and_judged() {
    let names = fs::read_dir(format!("{TESTS}/fights"))
        .unwrap()
        .filter_map(|entry| {
            let name = entry.unwrap().file_name().into_string().unwrap();
            Some(format!("fights/{}", name.strip_suffix(".expect.json")?))
        });
    let names = Vec::from_iter(names);
    let files = Vec::from_iter(names.iter().map(|name| format!("{name}.json")));
    let arguments = ["review", "--json"]
        .into_iter()
        .chain(files.iter().map(String::as_str));
    let reviews = lines(&run(&Vec::from_iter(arguments), b"").unwrap());
    assert_eq!(reviews.len(), 18);

    for (name, review) in names.iter().zip(&reviews) {
        let expected = &lines(
            &fs::read_to_string(format!("{TESTS}/{name}.expect.json"))
                .unwrap()
                .replace('\n', ""),
        )[0];
        assert!(
            review["amounts"].as_u64() > Some(20) && review["unexplained"] == 0,
            "{name}"
        );
        for field in ["final_lives", "deaths"] {
            assert_eq!(review[field], expected[field], "{name}: {field}");
        }
        let [ours, theirs] = [review, expected].map(|it| it["turns"].as_array().unwrap());
        assert_eq!(ours.len(), theirs.len(), "{name}");
        for (ours, theirs) in ours.iter().zip(theirs) {
            let place = format!("{name}, turn {} of {}", theirs["turn"], theirs["entity"]);
            for field in [
                "turn",
                "entity",
                "cell",
                "lives",
                "tp",
                "mp",
                "strength",
                "died_at_start",
                "died",
            ] {
                assert_eq!(ours[field], theirs[field], "{place}: {field}");
            }
            let without_roll = |it: &Value| json!({"item": it["item"], "critical": it["critical"], "cell": it["cell"]});
            let uses = ours["uses"].as_array().unwrap().iter().map(without_roll);
            assert_eq!(Value::from_iter(uses), theirs["uses"], "{place}");
            assert_eq!(ours["doubts"], json!([]), "{place}");

            let least = theirs["kill_at_least"].as_f64().unwrap_or(0.0);
            let most = theirs["kill_at_most"].as_f64().unwrap_or(1.0);
            let kill = ours["best"]["kill"].as_f64().unwrap_or(0.0);
            assert!((least..=most).contains(&kill), "{place}: {kill}");
        }
    }
}

#[test]
fn a_bad_report_gets_its_line_and_the_batch_goes_on() {
    let files = [
        "fights/not-finished.json",
        "nowhere.json",
        "fights/example.json",
    ];
    let ran = run_fully(&[&["review", "--json"], &files[..]].concat(), b"");
    let answers = lines(&ran.stdout);
    assert_eq!(
        Vec::from_iter(answers.iter().map(|it| &it["source"])),
        files
    );
    assert!(answers[0]["reason"].as_str().unwrap().contains("queue"));
    assert_eq!(answers[2]["deaths"], json!([1]));
    assert!(ran.status == Some(2) && ran.stderr.contains("nowhere.json"));
}

#[test]
fn the_readable_review_has_the_moments_and_a_summary() {
    let example = fs::read_to_string(format!("{TESTS}/fights/example.json")).unwrap();
    let text = run(&["review"], format!("{example}\n{example}").as_bytes()).unwrap();
    let miss = "Turn 6: Leek B had an 82% kill (Protein, Axe ×2, from here) and played a 7% one.";
    assert_eq!(text.matches(miss).count(), 2, "{text}");
    assert!(
        text.contains("Leek B overlooks Protein, Axe ×2 most: 2 times."),
        "{text}"
    );
}

#[test]
fn a_fight_gives_its_leeks_and_a_link() {
    let imported = &lines(&run(&["import", "--json", "fights/example.json"], b"").unwrap())[0];
    let leeks = imported["leeks"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(leeks.iter().map(|it| &it["leek"]["strength"])),
        [350, 305]
    );
    assert!(
        leeks[0]["leek"]["items"]
            .as_array()
            .unwrap()
            .contains(&"iceberg".into())
    );

    let link = run(&["link", "fights/example.json"], b"").unwrap();
    let turns =
        |source: &str| lines(&run(&["review", "--json", source], b"").unwrap())[0]["turns"].take();
    assert_eq!(turns(link.trim()), turns("fights/example.json"));
}

#[test]
fn a_leeks_file_supplies_its_other_items() {
    let leek = json!({"name": "Leek B", "life": 1199, "items": ["pebble"]});
    let best = |arguments: &[&str]| {
        let all = [&["review", "--json", "fights/example.json"], arguments].concat();
        let review = &lines(&run(&all, leek.to_string().as_bytes()).unwrap())[0];
        review["turns"][15]["best"]["kill"].as_f64().unwrap()
    };
    assert!(best(&["--leek", "-"]) > best(&[]) + 0.1);
}

#[test]
fn a_leek_that_is_in_no_fight_is_named() {
    let warnings = |name: &str| {
        let leek = json!({"name": name, "life": 1199, "items": ["pebble"]}).to_string();
        run_fully(
            &["review", "fights/example.json", "--leek", "-"],
            leek.as_bytes(),
        )
        .stderr
    };
    assert!(warnings("Leek Z").contains(r#"--leek has no effect for "Leek Z""#));
    assert_eq!(warnings("Leek B"), "");
}
