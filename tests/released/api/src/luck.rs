use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

use leekodds_core::{Budget, Chance, Discrete};
use leekodds_input::{Fault, Node};
use leekodds_luck::prd::{Table, constant, rate};
use leekodds_luck::{
    Answer, Generator, LuckError, Machine, Model, Note, Outcome, Parameter, Question, Rule, State,
    Wait,
};
use serde_json::Value;
use strum::{EnumCount, VariantArray};

use crate::{Plain, Serde};

fn call_rate(constant: f64) -> f64 {
    rate(constant)
}

fn call_constant(chance: f64) -> f64 {
    constant(chance)
}

implements!(Table: Clone, Debug, PartialEq, Plain);
fn table_solve() -> Table {
    Table::solve()
}
fn table_rows(this: &Table) -> impl Iterator<Item = (u32, f64)> {
    Table::rows(this)
}
fn table_to_csv(this: &Table) -> String {
    Table::to_csv(this)
}
fn table_to_json(this: &Table) -> String {
    Table::to_json(this)
}
fn table_to_xml(this: &Table) -> String {
    Table::to_xml(this)
}

fields!(Answer, Answer { long_run_rate: f64, constant: Option<f64>, wait: Option<Wait>, chance_per_draw: Vec<f64>, count: Option<Discrete>, dry_streak: Option<Discrete>, empty_handed: Option<Chance>, empty_handed_players: Option<f64>, capped: Option<Vec<f64>>, notes: Vec<Note> } ..);
implements!(Answer: Clone, Debug, PartialEq, Plain, Serde);

numbered! { LuckError .. :
    TooManyStates = 0,
}
implements!(LuckError: Clone, Copy, Debug, PartialEq, Eq, Error, Display, Plain, Serde);

numbered! { Note .. :
    NeverSucceeds = 0,
    WaitTooLong = 1,
    CountTooLarge = 2,
    StreakTooLarge = 3,
    CapTooLarge = 4,
}
implements!(Note: Clone, Copy, Debug, PartialEq, Eq, Plain, Serde);

fields!(Wait, Wait { mean: f64, sd: f64, worst: Option<u64>, within: Vec<Option<f64>>, quantiles: [Option<u32>; 3], budgets: [Option<f64>; 3], ends_on: Vec<f64>, over_by: Vec<Chance> } ..);
implements!(Wait: Clone, Debug, PartialEq, Plain, Serde);
const _: [f64; 3] = Wait::LEVELS;

implements!(Machine: Clone, Debug, PartialEq, Plain);
fn machine_start(this: &Machine) -> State {
    Machine::start(this)
}
fn machine_draw(this: &Machine, state: State) -> impl Iterator<Item = Outcome> + use<> {
    Machine::draw(this, state)
}
fn machine_sample(this: &Machine, generator: Generator, seed: u32) -> impl Iterator<Item = u8> {
    Machine::sample(this, generator, seed)
}

fields!(
    Outcome,
    Outcome {
        chance: f64,
        successes: u8,
        next: State
    }
);
implements!(Outcome: Clone, Copy, Debug, PartialEq, Plain);

implements!(State: Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Plain);

numbered! { Model .. :
    Independent = 0,
    Prd = 1,
    HardPity = 2,
    SoftPity = 3,
    PointsExchange = 4,
    ShuffleBag = 5,
}
implements!(Model: Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::VariantNames, Plain);
fn model_parameters(this: Model) -> &'static [Parameter] {
    Model::parameters(this)
}
fn model_hits_once(this: Model) -> bool {
    Model::hits_once(this)
}
implements!(&'static str: From<Model>);
implements!(&'static str: From<&'static Model>);

numbered! { Parameter .. :
    P = 0,
    C = 1,
    Soft = 2,
    Step = 3,
    Hard = 4,
    Price = 5,
    Size = 6,
    Hits = 7,
    StartMisses = 8,
    StartPoints = 9,
    StartDrawn = 10,
    StartHits = 11,
}
implements!(Parameter: Clone, Copy, Debug, PartialEq, Eq, EnumCount, Plain);
fn parameter_is_chance(this: Parameter) -> bool {
    Parameter::is_chance(this)
}
fn parameter_is_start(this: Parameter) -> bool {
    Parameter::is_start(this)
}
fn parameter_range(this: Parameter) -> RangeInclusive<f64> {
    Parameter::range(this)
}
implements!(&'static str: From<Parameter>);
implements!(&'static str: From<&'static Parameter>);

implements!(Question: Clone, Debug, PartialEq, Plain);
fn question_answer(this: &Question, allowance: &Budget) -> Result<Answer, LuckError> {
    Question::answer(this, allowance)
}
const _: u32 = Question::MAX_SUCCESSES;
const _: u32 = Question::MAX_DRAWS;
const _: u32 = Question::USUAL_DRAWS;
const _: usize = Question::MAX_RULES;
fn question_read(json: &Value) -> Result<Question, Fault> {
    Question::read(json)
}
fn question_read_all(json: &Value) -> Result<Vec<Question>, Fault> {
    Question::read_all(json)
}
fn question_without_dry_streak(this: Question) -> Question {
    Question::without_dry_streak(this)
}
fn question_rule(this: &Question) -> &Rule {
    Question::rule(this)
}

implements!(Rule: Clone, Debug, PartialEq, Plain);
fn rule_read(node: Node<'_>) -> Result<Rule, Fault> {
    Rule::read(node)
}
fn rule_read_for_criticals(node: Node<'_>) -> Result<Rule, Fault> {
    Rule::read_for_criticals(node)
}
fn rule_needs_chance(this: &Rule) -> bool {
    Rule::needs_chance(this)
}
fn rule_machine(this: &Rule, default_chance: f64) -> Machine {
    Rule::machine(this, default_chance)
}
fn rule_to_json(this: &Rule) -> Value {
    Rule::to_json(this)
}

numbered! { Generator .. :
    Pcg = 0,
    LeekWars = 1,
}
implements!(Generator: Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Plain);
implements!(&'static str: From<Generator>);
implements!(&'static str: From<&'static Generator>);
