use std::error::Error;
use std::fmt::{Debug, Display};

use leekodds_core::{Budget, Chance};
use leekodds_game::{Attribute, Attributes, Scenario};
use leekodds_input::Fault;
use leekodds_search::{
    Band, Best, Build, BuildOptions, Gain, Goal, KillTable, Omission, Options, Proof, Ranked,
    SearchError, best_build, best_combos, kill_table,
};
use serde_json::Value;
use strum::VariantArray;

use crate::{Plain, Serde};

fields!(Best, Best { combos: Vec<Ranked>, proven: bool, cannot_kill: bool, highest_average: Option<Ranked>, candidates: u64 } ..);
fields!(Best, Best { proof: Proof, by_average: bool, risky: Option<Ranked>, left_out: Vec<Omission> } ..);
implements!(Best: Clone, Debug, Default, PartialEq, Plain, Serde);

fields!(Ranked, Ranked { combo: Vec<String>, value: f64, tp: i64, kill: Option<Chance>, kill_next_turn: Option<Chance>, mean: Option<f64>, caster_dies: Option<Chance>, overheal: Option<Chance> } ..);
implements!(Ranked: Clone, Debug, PartialEq, Plain, Serde);

fn call_best_combos(
    scenario: &Scenario,
    options: &Options,
    budget: Budget,
    progress: &mut dyn FnMut(&Best),
) -> Result<Best, SearchError> {
    best_combos(scenario, options, budget, progress)
}

fields!(Build, Build { value: f64, combo: Vec<String>, capital: Attributes, unspent: u32, components: Vec<String>, stats: Attributes, proven: bool, current: Option<f64>, next: Vec<Gain>, above_level: Vec<String> } ..);
fields!(Build, Build { proof: Proof, left_out: Vec<Omission>, turns: Vec<Vec<String>> } ..);
implements!(Build: Clone, Debug, PartialEq, Plain, Serde);

fields!(BuildOptions, BuildOptions { level: u32, goal: Goal, components: Option<Vec<String>>, locked: Vec<String>, floors: Vec<(Attribute, i32)>, pick_items: bool } ..);
fields!(BuildOptions, BuildOptions { turns: Option<u32>, extra_capital: Option<u32> } ..);
implements!(BuildOptions: Clone, Debug, PartialEq, Plain);
const _: &[Goal] = BuildOptions::GOALS;
const _: u32 = BuildOptions::MAX_TURNS;
const _: u32 = BuildOptions::MAX_EXTRA_CAPITAL;
fn build_options_new(level: u32) -> BuildOptions {
    BuildOptions::new(level)
}
fn build_options_read(json: &Value, scenario: &Scenario) -> Result<BuildOptions, Fault> {
    BuildOptions::read(json, scenario)
}
fn build_options_to_json(this: &BuildOptions) -> Value {
    BuildOptions::to_json(this)
}

fields!(
    Gain,
    Gain {
        attribute: Attribute,
        points: i32,
        value: f64
    }..
);
implements!(Gain: Clone, Copy, Debug, PartialEq, Plain, Serde);
const _: i32 = Gain::CAPITAL;

fn call_best_build(
    scenario: &Scenario,
    options: &BuildOptions,
    budget: Budget,
    progress: &mut dyn FnMut(&Build),
) -> Result<Build, SearchError> {
    best_build(scenario, options, budget, progress)
}

numbered! { Goal .. :
    Kill = 0,
    KillNextTurn = 1,
    Mean = 2,
    Guaranteed = 3,
    Heal = 4,
    MeanNextTurn = 5,
}
implements!(Goal: Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Plain);
const _: &[Goal] = Goal::ALL;
fn goal_is_chance(this: Goal) -> bool {
    Goal::is_chance(this)
}
implements!(&'static str: From<Goal>);
implements!(&'static str: From<&'static Goal>);

fields!(
    Options,
    Options {
        goal: Goal,
        confidence: f64,
        max_overheal: f64,
        allow_death: bool
    }..
);
fields!(Options, Options { max_life_cost: Option<u32>, spare_life: bool, keep_tp: u32, mp: Option<u32> } ..);
implements!(Options: Clone, Copy, Debug, PartialEq, Default, Plain);
fn options_read(scenario: &Value) -> Result<Options, Fault> {
    Options::read(scenario)
}
fn options_to_json(this: &Options) -> Value {
    Options::to_json(this)
}

variants! { SearchError, SearchError .. :
    NoTp {},
    NoItems {},
    NothingUsable {},
    NothingHarms {},
    NothingHeals {},
    OutOfReach { distance: u32 },
    TooFewTp { tp: u32, cost: i64 },
    AllSuicidal {},
    AllOverheal {},
    GaveUp {},
    NoBuildHasACombo {},
    FloorOutOfReach { attribute: Attribute, floor: i32 },
    FloorsConflict { attribute: Attribute, floor: i32, capital: u32 },
    TooManyLocked { used: u32, slots: u32 },
    TooManyWeapons { weapons: u32, slots: u32 },
    TooManyForgotten {},
    AllOverhealOrSuicidal {},
    NoneWithinLimits {},
    NothingGetsThrough {},
    AllTooLarge {},
    NoneWithoutUnknown { item: String },
}
implements!(SearchError: Clone, Debug, PartialEq, Error, Display, Plain, Serde);

fields!(Band, Band { from: i64, combo: Vec<String>, tp: i64, odds: Vec<Chance> } ..);
implements!(Band: Clone, Debug, PartialEq, Plain, Serde);
fn band_to(this: &Band) -> i64 {
    Band::to(this)
}

fields!(KillTable, KillTable { bands: Vec<Band>, proven: bool } ..);
fields!(KillTable, KillTable { proof: Proof, left_out: Vec<Omission> } ..);
implements!(KillTable: Clone, Debug, Default, PartialEq, Plain, Serde);
fn kill_table_to_csv(this: &KillTable) -> String {
    KillTable::to_csv(this)
}
fn kill_table_to_leekscript(this: &KillTable, scenario: &Scenario) -> String {
    KillTable::to_leekscript(this, scenario)
}

fn call_kill_table(
    scenario: &Scenario,
    options: &Options,
    budget: Budget,
    progress: &mut dyn FnMut(&KillTable),
) -> Result<KillTable, SearchError> {
    kill_table(scenario, options, budget, progress)
}

variants! { Proof, Proof .. :
    Complete {},
    UnderWay {},
    OutOfTime {},
    ComboTooLarge {},
    NotModelled { item: String },
    NoBound { item: String },
    NotMonotone {},
    Heuristic {},
}
implements!(Proof: Clone, Debug, Default, PartialEq, Eq, Plain, Serde);
fn proof_is_complete(this: &Proof) -> bool {
    Proof::is_complete(this)
}

variants! { Omission, Omission .. :
    Unavailable { items: Vec<String> },
    Locked { items: Vec<String>, level: u32 },
    ForBosses { items: Vec<String> },
    BeyondRange { items: Vec<String>, distance: u32 },
    UnknownEffect { item: String },
    NotCarried { items: Vec<String> },
    LongCombos { steps: usize },
    InstantKills { items: Vec<String> },
    Attacks { items: Vec<String> },
    RiskyCombos {},
    LivesAbove { life: i64 },
    Limits {},
    SelfHarm { items: Vec<String> },
    GuessedPrices {},
    Unexplained { capital: i32 },
}
implements!(Omission: Clone, Debug, PartialEq, Eq, Plain, Serde);
