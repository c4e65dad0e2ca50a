//! Every language has every message that the code asks for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use leekodds_game::{Area, Attribute, Effect, Line, Stat, Targets};
use leekodds_luck::{Generator, Model};
use leekodds_replay::Doubt;
use leekodds_review::Happening;
use leekodds_search::Goal;
use leekodds_words::Words;
use regex_lite::Regex;
use strum::VariantArray;

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// How the page asks for a message by its id.
const ASKED: &str = r#"\bt!\(\s*"(\w+)""#;

fn captures(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern)
        .unwrap()
        .captures_iter(text)
        .map(|found| found[1].to_owned())
        .collect()
}

fn source(words: Words) -> String {
    let read = |kind| fs::read_to_string(format!("{CRATES}/words/locales/{}.{kind}", words.code()));
    ["ftl", "later.ftl"]
        .map(|kind| read(kind).unwrap())
        .join("\n")
}

/// Each message's id, and the names of its gaps.
fn messages(words: Words) -> BTreeMap<String, BTreeSet<String>> {
    let all = captures(r"(?m)^(\w+ = .*\n(?:[ }].*\n)*)", &source(words));
    let gaps = |message: &String| {
        (
            message.split(' ').next().unwrap().to_owned(),
            captures(r"\$(\w+)", message).into_iter().collect(),
        )
    };
    let messages: BTreeMap<_, _> = all.iter().map(gaps).collect();
    assert_eq!(messages.len(), all.len(), "an id is repeated");
    messages
}

fn source_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| source_under(&entry.unwrap().path()))
            .collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "rs") => {
            fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

fn assert_worded(ids: impl IntoIterator<Item = String>, at_least: usize) {
    let (ids, known): (Vec<_>, _) = (ids.into_iter().collect(), messages(Words::ENGLISH));
    assert!(ids.len() >= at_least, "only {} ids were found", ids.len());
    assert_eq!(
        ids.iter()
            .filter(|id| !known.contains_key(*id))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn languages_have_the_same_messages_and_each_one_parses() {
    for words in Words::all() {
        assert_eq!(messages(words), messages(Words::ENGLISH));
        assert_eq!(
            fluent_bundle::FluentResource::try_new(source(words))
                .err()
                .map(|(_, errors)| errors),
            None
        );
    }
}

#[test]
fn the_page_asks_only_for_messages_that_exist() {
    assert_worded(
        captures(ASKED, &source_under(&Path::new(CRATES).join("ui"))),
        400,
    );
}

/// The page would show a bare id until its second module has loaded.
#[test]
fn the_first_answer_asks_for_no_later_message() {
    let later = fs::read_to_string(format!("{CRATES}/words/locales/en.later.ftl")).unwrap();
    let later = captures(r"(?m)^(\w+) =", &later);
    for part in "jobs leek pages/odds platform shell state widgets".split(' ') {
        let source = source_under(&Path::new(CRATES).join("ui/src").join(part));
        assert!(!source.is_empty(), "{part} has moved");
        let mut ids = captures(ASKED, &source);
        ids.retain(|id| later.contains(id));
        assert_eq!(ids, [""; 0], "in {part}");
    }
}

#[test]
fn every_error_and_remark_is_worded() {
    let reasons = r"(?s)pub enum (?:\w+Error|Cause|Topic|Refusal|Note|Skipped|Caution|Proof|Omission) \{(.*?)\n\}";
    let bodies = captures(reasons, &source_under(Path::new(CRATES))).concat();
    let snake_case = |name: String| {
        Regex::new("[A-Z]")
            .unwrap()
            .replace_all(&name, "_$0")
            .to_lowercase()
    };
    assert_worded(
        captures(r"(?m)^    ([A-Z]\w+)", &bodies)
            .into_iter()
            .map(|name| format!("why{}", snake_case(name))),
        70,
    );
}

#[test]
fn every_term_is_named() {
    fn family<T: Copy + Into<&'static str>>(prefix: &str, variants: &[T]) -> Vec<String> {
        variants
            .iter()
            .map(|&variant| format!("{prefix}_{}", variant.into()))
            .collect()
    }
    let parameters: Vec<_> = Model::VARIANTS
        .iter()
        .flat_map(|model| model.parameters())
        .copied()
        .collect();
    let families = [
        family("term", Stat::VARIANTS),
        family("term", Attribute::ALL),
        family("effect", Effect::VARIANTS),
        family("area", Area::VARIANTS),
        family("targets", Targets::VARIANTS),
        family(
            "modifier",
            &Line::new(Effect::Damage, 0.0, 0.0)
                .modifiers()
                .map(|(name, _)| name),
        ),
        family("goal", Goal::ALL),
        family("doubt", <Doubt as strum::VariantNames>::VARIANTS),
        family("verdict", <Happening as strum::VariantNames>::VARIANTS),
        family("model", Model::VARIANTS),
        family("parameter", &parameters),
        family("generator", Generator::VARIANTS),
    ];
    assert_worded(families.concat(), 100);
}
