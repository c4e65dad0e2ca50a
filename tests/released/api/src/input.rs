use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use leekodds_input::{
    Cause, Comma, Fault, MAX_BYTES, MAX_FILE_BYTES, Node, Shape, check_size, decode, document,
    documents, fold, nearest, parse_number,
};
use serde_json::Value;

use crate::{Plain, Serde};

variants! { Cause, Cause .. :
    Empty {},
    TooBig { megabytes: usize },
    NotText {},
    Syntax { line: usize, column: usize },
    CutShort { line: usize },
    TooDeep { limit: usize },
    Repeated { name: String },
    Missing {},
    Expected { shape: Shape, found: String },
    OutOfRange { value: f64, min: f64, max: f64 },
    Exceeds { other: String },
    TooMany { limit: usize },
    TooLong { limit: usize },
    UnknownField { name: String, nearest: String },
    UnknownName { name: String, nearest: String },
    Conflict { other: String },
    NewerVersion { version: u32 },
    NotALeek {},
    NotGameData {},
    TwoHitsInOneDraw {},
    NotABase {},
    MissingColumn { name: String },
    TooManyCells { columns: usize },
    PartOfAPoint { text: String, per_point: f64 },
    NoTurnsLeft {},
}
implements!(Cause: Clone, Debug, PartialEq, Plain, Serde);
implements!(Cause: Error, Display);
fn cause_expected(shape: Shape, found: &str) -> Cause {
    Cause::expected(shape, found)
}
fn cause_unknown_name<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Cause {
    Cause::unknown_name(name, known)
}
fn cause_at(this: Cause, place: impl Into<String>) -> Fault {
    Cause::at(this, place)
}
implements!(Fault: From<Cause>);

fields!(
    Fault,
    Fault {
        place: String,
        cause: Cause
    }
);
implements!(Fault: Clone, Debug, PartialEq, Error, Display, From<Cause>, Plain, Serde);
fn fault_within(this: Fault, field: &str) -> Fault {
    Fault::within(this, field)
}

numbered! { Shape:
    Object = 0,
    List = 1,
    Text = 2,
    Number = 3,
    Whole = 4,
    Flag = 5,
}
implements!(Shape: Clone, Copy, Debug, PartialEq, Eq, Plain, Serde);
implements!(Shape: Display);

fn call_document(text: &str) -> Result<Value, Fault> {
    document(text)
}

fn call_documents(text: &str) -> impl Iterator<Item = Result<(usize, Value), Fault>> {
    documents(text)
}

fn call_fold(name: &str) -> String {
    fold(name)
}

fn call_nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest(name, known)
}

implements!(Node<'static>: Clone, Copy, Debug, Plain);
fn node_root<'a>(value: &'a Value) -> Node<'a> {
    Node::root(value)
}
fn node_value<'a>(this: &Node<'a>) -> &'a Value {
    Node::value(this)
}
fn node_fault<'a>(this: &Node<'a>, cause: Cause) -> Fault {
    Node::fault(this, cause)
}
fn node_fault_at<'a>(this: &Node<'a>, field: &str, cause: Cause) -> Fault {
    Node::fault_at(this, field, cause)
}
fn node_get<'a, 'b>(this: &'b Node<'a>, field: &'b str) -> Option<Node<'b>> {
    Node::get(this, field)
}
fn node_require<'a, 'b>(this: &'b Node<'a>, field: &'b str) -> Result<Node<'b>, Fault> {
    Node::require(this, field)
}
fn node_optional<'a, T>(
    this: &Node<'a>,
    field: &str,
    read: impl FnOnce(Node<'_>) -> Result<T, Fault>,
) -> Result<Option<T>, Fault> {
    Node::optional::<T>(this, field, read)
}
fn node_fields<'s, 'a>(
    this: &'s Node<'a>,
    limit: usize,
) -> Result<impl Iterator<Item = (&'s str, Node<'s>)>, Fault> {
    Node::fields(this, limit)
}
fn node_only<'a>(this: &Node<'a>, known: &[&[&str]]) -> Result<(), Fault> {
    Node::only(this, known)
}
fn node_check_version<'a>(this: &Node<'a>, current: u32) -> Result<(), Fault> {
    Node::check_version(this, current)
}
fn node_list<'a, T>(
    this: &Node<'a>,
    limit: usize,
    read: impl FnMut(Node<'_>) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    Node::list::<T>(this, limit, read)
}
fn node_text<'a>(this: &Node<'a>, limit: usize) -> Result<&'a str, Fault> {
    Node::text(this, limit)
}
fn node_choice<'a>(this: &Node<'a>, names: &[&str]) -> Result<usize, Fault> {
    Node::choice(this, names)
}
fn node_variant<'a, T: Copy + Into<&'static str>>(
    this: &Node<'a>,
    variants: &[T],
) -> Result<T, Fault> {
    Node::variant::<T>(this, variants)
}
fn node_flag<'a>(this: &Node<'a>) -> Result<bool, Fault> {
    Node::flag(this)
}
fn node_number<'a>(this: &Node<'a>, range: RangeInclusive<f64>) -> Result<f64, Fault> {
    Node::number(this, range)
}
fn node_whole<'a, T: Copy + Into<i64> + TryFrom<i64>>(
    this: &Node<'a>,
    range: RangeInclusive<T>,
) -> Result<T, Fault> {
    Node::whole::<T>(this, range)
}

numbered! { Comma:
    Decimal = 0,
    Thousands = 1,
}
implements!(Comma: Clone, Copy, Debug, PartialEq, Eq, Plain);

fn call_parse_number(text: &str, comma: Comma) -> Option<f64> {
    parse_number(text, comma)
}

const _: usize = MAX_BYTES;

const _: usize = MAX_FILE_BYTES;

fn call_check_size(bytes: usize, limit: usize) -> Result<(), Fault> {
    check_size(bytes, limit)
}

fn call_decode(bytes: &[u8]) -> Result<String, Fault> {
    decode(bytes)
}
