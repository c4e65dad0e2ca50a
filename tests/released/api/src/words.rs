use std::fmt::Debug;

use leekodds_core::Chance;
use leekodds_game::{GameData, Remark};
use leekodds_input::Fault;
use leekodds_words::{Arg, Words};
use serde::Serialize;

use crate::Plain;

implements!(Words: Clone, Copy, Debug, PartialEq, Eq, Plain);
fn words_number(this: Words, value: f64, decimals: usize) -> String {
    Words::number(this, value, decimals)
}
fn words_whole(this: Words, value: i64) -> String {
    Words::whole(this, value)
}
fn words_exact(this: Words, value: f64) -> String {
    Words::exact(this, value)
}
fn words_parse(this: Words, text: &str) -> Option<f64> {
    Words::parse(this, text)
}
fn words_percent(this: Words, chance: Chance) -> String {
    Words::percent(this, chance)
}
fn words_share(this: Words, share: f64) -> String {
    Words::share(this, share)
}
fn words_range(this: Words, min: i64, max: i64) -> String {
    Words::range(this, min, max)
}
fn words_explain(this: Words, reason: &impl Serialize) -> String {
    Words::explain(this, reason)
}
fn words_fault(this: Words, fault: &Fault) -> String {
    Words::fault(this, fault)
}
fn words_at(this: Words, place: &str, message: &str) -> String {
    Words::at(this, place, message)
}
fn words_remark(this: Words, remark: &Remark, data: &GameData) -> String {
    Words::remark(this, remark, data)
}
fn words_item<'a>(this: Words, key: &'a str, data: &'a GameData) -> &'a str {
    Words::item(this, key, data)
}
fn words_combo<'a>(
    this: Words,
    keys: impl IntoIterator<Item = &'a String>,
    data: &GameData,
) -> String {
    Words::combo(this, keys, data)
}
const _: Words = Words::ENGLISH;
fn words_all() -> impl Iterator<Item = Words> + Clone {
    Words::all()
}
fn words_new(tag: &str) -> Words {
    Words::new(tag)
}
fn words_code(this: Words) -> &'static str {
    Words::code(this)
}
fn words_say(this: Words, id: &str, args: &[(&str, Arg)]) -> String {
    Words::say(this, id, args)
}
fn words_term(this: Words, key: &str) -> String {
    Words::term(this, key)
}

variants! { Arg, Arg:
    Text { 0: String },
    Number { 0: f64 },
}
implements!(Arg: Clone, Debug, From<String>, From<&'static str>, From<i16>, From<i32>, From<i64>, From<u32>, From<u64>, From<usize>, From<f64>, Plain);
