//! The core in LeekScript. It is written in the part of JavaScript that the two languages share
//! but for their spelling, so each rule here rewrites one spelling within a line.

use regex_lite::{Captures, Regex};

/// A name, with any fields and plain indices after it.
const PATH: &str = r"(\w+(?:\.\w+|\[\w+\])*)";

#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 18] = [
    (r"^const ",                      "global "),
    (r"for \(const (\w+) of ",        "for (var $1 in "),
    (r"\b(?:const|let) ",             "var "),
    (r"([=!])==",                     "$1="),
    (r"\bMath\.",                     ""),
    (r"\bEffect\.Target\.",           "EFFECT_TARGET_"),
    (r"\bEffect\.Modifier\.",         "EFFECT_MODIFIER_"),
    (r"\bEffect\.",                   "EFFECT_"),
    (r"\bEntity\.Stat\.",             "STAT_"),
    (r"\bItem\.Area\.",               "AREA_"),
    (r"\bState\.",                    "STATE_"),
    (r"\bFight\.Erosion\.",           "EROSION_"),
    (r"\bFight\.",                    ""),
    (r"PATH\.length\b",               "count($1)"),
    (r"PATH\.push\(",                 "push($1, "),
    (r"PATH\.pop\(\)",                "pop($1)"),
    (r"PATH\.map\(",                  "arrayMap($1, "),
    (r"PATH\.includes\(",             "inArray($1, "),
];

fn regex(pattern: &str) -> Regex {
    Regex::new(&pattern.replace("PATH", PATH)).expect("the pattern is valid")
}

pub(crate) fn translate(core: &str) -> String {
    let spellings = SPELLINGS.map(|(pattern, spelling)| (regex(pattern), spelling));
    let respell = |line: &str| {
        let rewrite = |line: String, (pattern, spelling): &(Regex, &str)| {
            pattern.replace_all(&line, *spelling).into_owned()
        };
        spellings.iter().fold(line.to_owned(), rewrite)
    };
    // Each function ends with a brace of its own at the margin.
    let functions = core.split_inclusive("\n}\n");
    functions
        .map(|function| on_code(&mark_locals(function), respell))
        .collect()
}

/// Changes each line that is not a comment.
fn on_code(text: &str, change: impl Fn(&str) -> String) -> String {
    let line = |line: &str| {
        if line.trim_start().starts_with("//") {
            line.to_owned()
        } else {
            change(line)
        }
    };
    text.split_inclusive('\n').map(line).collect()
}

/// LeekScript refuses a local variable that has the name of any global or function, and so of the
/// author's own. Parameters are free of that rule.
fn mark_locals(function: &str) -> String {
    let declarations = regex(r"[\t(](?:const|let) (\w+)");
    let locals = Vec::from_iter(
        declarations
            .captures_iter(function)
            .filter_map(|it| Some(it.get(1)?.as_str())),
    );
    // A name after a dot or a quote, or before a colon, is that of a field.
    let names = regex(r#"([."]?)\b([a-z]\w*)(:?)"#);
    let mark = |found: &Captures<'_>| {
        let is_local = found[1].is_empty() && found[3].is_empty() && locals.contains(&&found[2]);
        format!("{}{}", &found[0], if is_local { "_" } else { "" })
    };
    on_code(function, |line| names.replace_all(line, mark).into_owned())
}
