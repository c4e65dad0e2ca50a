//! Puts each language's edition of the library together, from one core and that language's adapter.

mod leekscript;

use std::fs;
use std::path::PathBuf;

/// The functions that an AI calls come first, and then the rest from the ground up. That order
/// also gives each constant its value before another needs it.
const CORE: [&str; 10] = [
    "api", "items", "state", "uses", "rules", "harm", "tail", "odds", "aims", "search",
];
const EXPORTS: &str = "{ killChance, killChanceByNextTurn, damageRange, bestKill, playCombo }";

/// A file of the library, without the lines that only the type checker reads.
fn read(name: &str) -> String {
    let text = fs::read_to_string(format!("library/{name}")).expect("the library is whole");
    let lines = text.split_inclusive('\n');
    lines
        .filter(|line| !line.trim_start().starts_with("/** @type"))
        .collect()
}

fn main() {
    println!("cargo::rerun-if-changed=library");
    let header = read("header.txt");
    let core = CORE.map(|name| read(&format!("core/{name}.js"))).join("\n");
    let leekscript = format!(
        "{header}// Local variables end in _, since LeekScript refuses one named like a global of yours.\n\n{}\n{}",
        leekscript::translate(&core),
        read("leekscript/adapter.leek"),
    );
    let javascript = format!(
        "{header}\nconst {EXPORTS} = (function () {{\n\"use strict\";\n\n{core}\n{}\nreturn {EXPORTS};\n}})();\n",
        read("javascript/adapter.js"),
    );
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
    for (name, text) in [("leekodds.leek", leekscript), ("leekodds.js", javascript)] {
        fs::write(folder.join(name), text).expect("Cargo's folder can be written");
    }
}
