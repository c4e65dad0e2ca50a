//! The page's code is in layers, and no file of it is part of an import cycle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/src");
/// From the lowest.
const LAYERS: [&str; 9] = [
    "platform", "jobs", "widgets", "state", "leek", "dialogs", "pages", "rest", "shell",
];

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn name(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().to_owned()
}

/// The names that follow a prefix in a module's files. A brace counts as one, which nothing has.
fn imports(module: &Path, prefix: &str, is_deep: bool) -> BTreeSet<String> {
    if module.is_dir() {
        let files = entries(module).into_iter();
        let own = files.filter(|file| is_deep || name(file) == "mod");
        return own
            .flat_map(|file| imports(&file, prefix, is_deep))
            .collect();
    }
    let text = fs::read_to_string(module).unwrap();
    let pattern = Regex::new(&format!(r"\b{prefix}::(\w+|\{{)")).unwrap();
    let names = pattern.captures_iter(&text);
    names.map(|found| found[1].to_owned()).collect()
}

#[test]
fn a_layer_imports_only_those_below_it() {
    let modules = entries(Path::new(SOURCE));
    assert_eq!(modules.len(), LAYERS.len() + 1);
    for module in modules.iter().filter(|module| name(module) != "main") {
        let below = LAYERS.split(|layer| *layer == name(module)).next().unwrap();
        for import in imports(module, "crate", true) {
            assert!(below.contains(&&*import), "{module:?} imports {import}");
        }
    }
}

/// A file may import its siblings, but not its parent, which imports it.
fn assert_no_cycle_within(folder: &Path) {
    let children = entries(folder).into_iter().filter(|it| name(it) != "mod");
    let mut left = BTreeMap::new();
    for child in children {
        left.insert(name(&child), imports(&child, "super", false));
        if child.is_dir() {
            assert_no_cycle_within(&child);
        }
    }
    let mut sorted = BTreeSet::new();
    while let Some((next, _)) = left.iter().find(|(_, needs)| needs.is_subset(&sorted)) {
        let next = next.clone();
        left.remove(&next);
        sorted.insert(next);
    }
    assert!(left.is_empty(), "a cycle in {folder:?}: {left:?}");
}

#[test]
fn no_file_is_in_an_import_cycle() {
    let folders = entries(Path::new(SOURCE)).into_iter();
    folders
        .filter(|it| it.is_dir())
        .for_each(|it| assert_no_cycle_within(&it));
}
