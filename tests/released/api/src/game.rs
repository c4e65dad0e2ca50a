use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, Index, IndexMut, RangeInclusive, Sub};

use leekodds_core::{Budget, Chance, Discrete, Exhausted, Mixed};
use leekodds_game::capital::{Tier, at_level, cost, points, tiers};
use leekodds_game::{
    Aimed, Area, Attribute, Attributes, Bonus, Component, Effect, Effort, Fight, Figure, GameData,
    Horizon, Item, Leek, Line, LineSummary, Names, Odds, Ongoing, Refusal, Remark, Review, Round,
    Scenario, Severity, Side, Source, Span, Stat, Stats, Step, StepSummary, Targets, Topic,
};
use leekodds_input::{Cause, Fault, Node};
use leekodds_luck::Rule;
use serde_json::Value;
use strum::{EnumCount, VariantArray};

use crate::{Plain, Serde};

fn call_at_level(level: u32) -> i32 {
    at_level(level)
}

implements!(Tier: Clone, Copy, Debug, Plain);
fn tier_rate(this: Tier) -> f64 {
    Tier::rate(this)
}
fn tier_length(this: Tier) -> i32 {
    Tier::length(this)
}

fn call_tiers(attribute: Attribute) -> &'static [Tier] {
    tiers(attribute)
}

fn call_cost(attribute: Attribute, points: i32) -> i32 {
    cost(attribute, points)
}

fn call_points(attribute: Attribute, capital: i32) -> i32 {
    points(attribute, capital)
}

fields!(
    Bonus,
    Bonus {
        side: Side,
        stat: Stat,
        change: Span
    }..
);
implements!(Bonus: Clone, Copy, Debug, PartialEq, Plain, Serde);

fields!(
    LineSummary,
    LineSummary {
        effect: Effect,
        to: Side,
        turns: i16,
        plain: Span,
        critical: Span,
        absorbed: Span,
        returned: Span,
        stolen: Span
    }..
);
implements!(LineSummary: Clone, Copy, Debug, PartialEq, Plain, Serde);

fields!(StepSummary, StepSummary { critical_chance: Option<[f64; 2]>, in_force: Vec<Bonus>, lines: Vec<LineSummary> } ..);
implements!(StepSummary: Clone, Debug, PartialEq, Plain, Serde);
fn step_summary_tp_gain(this: &StepSummary) -> i64 {
    StepSummary::tp_gain(this)
}

numbered! { Attribute:
    Life = 0,
    Strength = 1,
    Wisdom = 2,
    Agility = 3,
    Resistance = 4,
    Science = 5,
    Magic = 6,
    Frequency = 7,
    Cores = 8,
    Ram = 9,
    Tp = 10,
    Mp = 11,
}
implements!(Attribute: Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray, Plain, Serde);
const _: &[Attribute] = Attribute::ALL;
fn attribute_base(this: Attribute, level: u32) -> i32 {
    Attribute::base(this, level)
}
fn attribute_stat(this: Attribute) -> Option<Stat> {
    Attribute::stat(this)
}
implements!(&'static str: From<Attribute>);
implements!(&'static str: From<&'static Attribute>);

implements!(Attributes: Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Index<Attribute, Output = i32>, IndexMut<Attribute>, Add<Output = Attributes>, Plain, Serde);
fn attributes_from_fn(value: impl FnMut(Attribute) -> i32) -> Attributes {
    Attributes::from_fn(value)
}
fn attributes_iter(this: &Attributes) -> impl Iterator<Item = (Attribute, i32)> + use<> {
    Attributes::iter(this)
}
fn attributes_read(node: Node<'_>, limit: i32) -> Result<Attributes, Fault> {
    Attributes::read(node, limit)
}
fn attributes_to_json(this: &Attributes) -> Value {
    Attributes::to_json(this)
}

fields!(Component, Component { key: String, names: Names, id: Option<u32>, number: Option<u32>, level: u32, slots: u32, stats: Attributes } ..);
implements!(Component: Clone, Debug, PartialEq, Plain);
fn component_new(key: &str) -> Component {
    Component::new(key)
}
fn component_name<'s>(this: &'s Component, language: &str) -> &'s str {
    Component::name(this, language)
}

implements!(GameData: Clone, Debug, Default, PartialEq, Plain);
const _: usize = GameData::MAX_CHANGES;
fn game_data_built_in() -> &'static GameData {
    GameData::built_in()
}
fn game_data_source() -> &'static Source {
    GameData::source()
}
fn game_data_item<'s>(this: &'s GameData, key: &str) -> Option<&'s Item> {
    GameData::item(this, key)
}
fn game_data_find_item<'s>(this: &'s GameData, typed: &str) -> Result<&'s Item, Cause> {
    GameData::find_item(this, typed)
}
fn game_data_items(this: &GameData) -> impl Iterator<Item = &Item> {
    GameData::items(this)
}
fn game_data_changed_items(this: &GameData) -> &[Item] {
    GameData::changed_items(this)
}
fn game_data_set_item(this: &mut GameData, item: Item) {
    GameData::set_item(this, item);
}
fn game_data_reset_item(this: &mut GameData, key: &str) {
    GameData::reset_item(this, key);
}
fn game_data_component<'s>(this: &'s GameData, key: &str) -> Option<&'s Component> {
    GameData::component(this, key)
}
fn game_data_find_component<'s>(this: &'s GameData, typed: &str) -> Result<&'s Component, Cause> {
    GameData::find_component(this, typed)
}
fn game_data_components(this: &GameData) -> impl Iterator<Item = &Component> {
    GameData::components(this)
}
fn game_data_changed_components(this: &GameData) -> &[Component] {
    GameData::changed_components(this)
}
fn game_data_set_component(this: &mut GameData, component: Component) {
    GameData::set_component(this, component);
}
fn game_data_reset_component(this: &mut GameData, key: &str) {
    GameData::reset_component(this, key);
}
fn game_data_write_catalogue(source: &Source, items: &[Item], components: &[Component]) -> String {
    GameData::write_catalogue(source, items, components)
}
fn game_data_changes_to_json(this: &GameData) -> Value {
    GameData::changes_to_json(this)
}

fields!(
    Source,
    Source {
        name: String,
        date: String
    }
);
implements!(Source: Clone, Debug, PartialEq, Eq, Plain);

implements!(Aimed<'static>: Clone, Copy, Debug, Plain);
fn aimed_new<'a>(item: &'a Item) -> Aimed<'a> {
    Aimed::new(item)
}

implements!(Fight: Clone, Debug, Plain);
fn fight_breakdown(this: &Fight) -> Vec<StepSummary> {
    Fight::breakdown(this)
}
fn fight_caster_may_die(this: &Fight) -> bool {
    Fight::caster_may_die(this)
}
fn fight_new(caster: &Leek, target: &Leek, combo: &[Aimed<'_>]) -> Result<Fight, Fault> {
    Fight::new(caster, target, combo)
}
fn fight_set_target_life(this: &mut Fight, life: i64, max_life: Option<i32>) {
    Fight::set_target_life(this, life, max_life);
}
fn fight_distribution(
    this: &Fight,
    figure: Figure,
    budget: &mut Budget,
) -> Result<Discrete, Refusal> {
    Fight::distribution(this, figure, budget)
}
fn fight_kill(this: &Fight, horizon: Horizon, budget: &mut Budget) -> Result<Chance, Refusal> {
    Fight::kill(this, horizon, budget)
}
fn fight_caster_dies(this: &Fight, budget: &mut Budget) -> Result<Chance, Refusal> {
    Fight::caster_dies(this, budget)
}
fn fight_unrounded(this: &Fight, horizon: Horizon, budget: &mut Budget) -> Result<Mixed, Refusal> {
    Fight::unrounded(this, horizon, budget)
}
fn fight_heals_target(this: &Fight) -> bool {
    Fight::heals_target(this)
}
fn fight_damage_decides(this: &Fight) -> bool {
    Fight::damage_decides(this)
}
fn fight_has_ticks(this: &Fight) -> bool {
    Fight::has_ticks(this)
}

numbered! { Refusal .. :
    TooLarge = 0,
    LifeFeedsBack = 1,
    Imprecise = 2,
}
implements!(Refusal: Clone, Copy, Debug, PartialEq, Eq, Error, Display, From<Exhausted>, Plain, Serde);

numbered! { Area .. :
    Cell = 1,
    Laser = 2,
    Diamond1 = 3,
    Diamond2 = 4,
    Diamond3 = 5,
    Plus2 = 6,
    Plus3 = 7,
    Cross1 = 8,
    Cross2 = 9,
    Cross3 = 10,
    Square1 = 11,
    Square2 = 12,
    FirstInLine = 13,
    Enemies = 14,
    Allies = 15,
}
implements!(Area: Clone, Copy, Debug, PartialEq, Eq, VariantArray, Plain);
const fn area_from_repr(discriminant: u8) -> Option<Area> {
    Area::from_repr(discriminant)
}
fn area_offsets(this: Area) -> &'static [u32] {
    Area::offsets(this)
}
implements!(&'static str: From<Area>);
implements!(&'static str: From<&'static Area>);

fields!(Item, Item { key: String, names: Names, id: Option<u32>, weapon: bool, level: u32, cost: u32, min_range: u32, max_range: u32, area: Area, max_uses: Option<u32>, cooldown: i32, boss: bool, forgotten: bool, passive: bool, lines: Vec<Line> } ..);
implements!(Item: Clone, Debug, PartialEq, Plain);
const _: i16 = Item::MAX_COUNT;
const _: usize = Item::MAX_LINES;
const _: usize = Item::MAX_NAME;
fn item_new(key: &str) -> Item {
    Item::new(key)
}
fn item_name<'s>(this: &'s Item, language: &str) -> &'s str {
    Item::name(this, language)
}
fn item_uses_per_turn(this: &Item) -> Option<u32> {
    Item::uses_per_turn(this)
}
fn item_default_aim(this: &Item) -> Side {
    Item::default_aim(this)
}
fn item_default_offset(this: &Item) -> u32 {
    Item::default_offset(this)
}
fn item_is_own_shield(this: &Item) -> bool {
    Item::is_own_shield(this)
}

fields!(
    Line,
    Line {
        effect: Effect,
        min: f64,
        max: f64,
        turns: i16,
        targets: Targets,
        stacks: bool,
        per_target: bool,
        on_caster: bool,
        once: bool,
        irreducible: bool
    }..
);
implements!(Line: Clone, Copy, Debug, PartialEq, Plain);
const _: f64 = Line::LIMIT;
fn line_new(effect: Effect, min: f64, max: f64) -> Line {
    Line::new(effect, min, max)
}
fn line_modifiers(this: &mut Line) -> [(&'static str, &mut bool); 5] {
    Line::modifiers(this)
}

const _: fn(Vec<(String, String)>) -> Names = Names;
implements!(Names: Clone, Debug, Default, PartialEq, Eq, Plain);
fn names_get<'s>(this: &'s Names, language: &str) -> Option<&'s str> {
    Names::get(this, language)
}
fn names_all(this: &Names) -> impl Iterator<Item = &str> {
    Names::all(this)
}

numbered! { Targets:
    Both = 0,
    Enemy = 1,
    Caster = 2,
    Others = 3,
}
implements!(Targets: Clone, Copy, Debug, PartialEq, Eq, VariantArray, Plain);
fn targets_from_mask(mask: u32) -> Targets {
    Targets::from_mask(mask)
}
implements!(&'static str: From<Targets>);
implements!(&'static str: From<&'static Targets>);

variants! { Figure, Figure .. :
    Damage { 0: Horizon },
    TargetLife { 0: Horizon },
    CasterLife {},
    Healing {},
    Overheal {},
}
implements!(Figure: Clone, Copy, Debug, PartialEq, Eq, Plain, Serde);

numbered! { Horizon:
    Now = 0,
    NextTurn = 1,
    AllTicks = 2,
}
implements!(Horizon: Clone, Copy, Debug, PartialEq, Eq, Plain, Serde);

numbered! { Effort .. :
    Frame = 0,
    Full = 1,
}
implements!(Effort: Clone, Copy, Debug, PartialEq, Eq, Plain, Serde);

implements!(Odds<'static>: Debug, Plain);
fn odds_new<'a>(scenario: &'a Scenario, effort: Effort) -> Result<Odds<'a>, Fault> {
    Odds::new(scenario, effort)
}
fn odds_fight<'s, 'a>(this: &'s Odds<'a>) -> &'s Fight {
    Odds::fight(this)
}
fn odds_distribution<'a>(this: &mut Odds<'a>, figure: Figure) -> Result<Discrete, Refusal> {
    Odds::distribution(this, figure)
}
fn odds_kill<'a>(this: &mut Odds<'a>, horizon: Horizon) -> Result<Chance, Refusal> {
    Odds::kill(this, horizon)
}
fn odds_caster_dies<'a>(this: &mut Odds<'a>) -> Result<Chance, Refusal> {
    Odds::caster_dies(this)
}
fn odds_unrounded<'a>(this: &mut Odds<'a>, horizon: Horizon) -> Result<Mixed, Refusal> {
    Odds::unrounded(this, horizon)
}
fn odds_threshold<'a>(
    this: &mut Odds<'a>,
    horizon: Horizon,
    confidence: f64,
) -> Result<i64, Refusal> {
    Odds::threshold(this, horizon, confidence)
}

fields!(Remark, Remark { step: Option<usize>, item: Option<String>, topic: Topic } ..);
fields!(Remark, Remark { round: Option<usize>, by: Side } ..);
implements!(Remark: Clone, Debug, PartialEq, Plain, Serde);

fields!(Review, Review { cost: i64, available: Option<i64>, remarks: Vec<Remark> } ..);
implements!(Review: Clone, Debug, PartialEq, Plain, Serde);
fn review_new(scenario: &Scenario) -> Result<Review, Fault> {
    Review::new(scenario)
}
fn review_is_legal(this: &Review) -> bool {
    Review::is_legal(this)
}

numbered! { Severity:
    Illegal = 0,
    Caveat = 1,
    Note = 2,
}
implements!(Severity: Clone, Copy, Debug, PartialEq, Eq, Plain);

variants! { Topic, Topic .. :
    NotEnoughTp { spent: i64, available: i64 },
    TooManyUses { limit: u32 },
    OnCooldown {},
    BossItem {},
    OutsideArea { offset: u32 },
    Passive { side: Side },
    Summon {},
    UnknownEffect {},
    FixedCriticalChance {},
    NeedsMove { cells: u32 },
    TooCloseToSelf {},
    ReachesNobody {},
    AboveLevel { level: u32 },
    MayLackTp { spent: i64, least: i64, most: i64 },
    Disarmed {},
    Spreads {},
}
implements!(Topic: Clone, Copy, Debug, PartialEq, Eq, Plain, Serde);
fn topic_severity(this: Topic) -> Severity {
    Topic::severity(this)
}

numbered! { Effect .. :
    Damage = 1,
    LifeDamage = 28,
    Poison = 13,
    NovaDamage = 30,
    Heal = 2,
    FlatHeal = 57,
    TakeLife = 61,
    Vitality = 12,
    NovaVitality = 45,
    Kill = 16,
    ScaledStrength = 3,
    ScaledAgility = 4,
    ScaledResistance = 21,
    ScaledWisdom = 22,
    ScaledMp = 7,
    ScaledTp = 8,
    Strength = 38,
    Magic = 39,
    Science = 40,
    Agility = 41,
    Resistance = 42,
    Wisdom = 44,
    Mp = 31,
    Tp = 32,
    RelativeShield = 5,
    AbsoluteShield = 6,
    FlatRelativeShield = 54,
    RelativeVulnerability = 26,
    AbsoluteVulnerability = 27,
    TakeShield = 29,
    DamageReturn = 20,
    ShackleMp = 17,
    ShackleTp = 18,
    ShackleStrength = 19,
    ShackleAgility = 47,
    ShackleWisdom = 48,
    Debuff = 9,
    TotalDebuff = 60,
    Antidote = 23,
    Unshackle = 49,
    State = 59,
    Aftereffect = 25,
    Teleport = 10,
    Swap = 11,
    Pull = 46,
    Push = 51,
    Repel = 53,
    Summon = 14,
    Revive = 15,
    Spread = 43,
    Unknown = 0,
    Power = 52,
    Superinfection = 64,
}
implements!(Effect: Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, Plain, Serde);
const fn effect_from_repr(discriminant: u8) -> Option<Effect> {
    Effect::from_repr(discriminant)
}
fn effect_harms(this: Effect) -> bool {
    Effect::harms(this)
}
fn effect_scales_with(this: Effect) -> Option<Stat> {
    Effect::scales_with(this)
}
fn effect_changes(this: Effect) -> Option<(Stat, i64)> {
    Effect::changes(this)
}
fn effect_can_last(this: Effect) -> bool {
    Effect::can_last(this)
}
fn effect_has_amount(this: Effect) -> bool {
    Effect::has_amount(this)
}
implements!(&'static str: From<Effect>);
implements!(&'static str: From<&'static Effect>);

fields!(Leek, Leek { name: Option<String>, level: Option<u32>, life: i32, max_life: Option<i32>, stats: Stats, tp: Option<u32>, weapon: Option<String>, items: Vec<String>, on_cooldown: Vec<String>, poison: i32, criticals: Option<Rule> } ..);
fields!(Leek, Leek { effects: Vec<Ongoing> } ..);
implements!(Leek: Clone, Debug, PartialEq, Default, Plain);
fn leek_to_json(this: &Leek) -> Value {
    Leek::to_json(this)
}
fn leek_typical(level: u32) -> Leek {
    Leek::typical(level)
}
fn leek_shield_with<'a>(this: &mut Leek, chips: impl IntoIterator<Item = &'a Item>) {
    Leek::shield_with(this, chips);
}
const _: i32 = Leek::MAX_LIFE;
const _: u32 = Leek::MAX_TP;
const _: u32 = Leek::MAX_LEVEL;
const _: usize = Leek::MAX_ITEMS;
const _: usize = Leek::MAX_EFFECTS;
fn leek_full_life(this: &Leek) -> i32 {
    Leek::full_life(this)
}
fn leek_critical_chance(this: &Leek) -> f64 {
    Leek::critical_chance(this)
}
fn leek_set_attributes(this: &mut Leek, totals: &Attributes) {
    Leek::set_attributes(this, totals);
}

fields!(
    Ongoing,
    Ongoing {
        item: String,
        effect: Effect,
        amount: i32,
        turns: i16,
        by: Side
    }..
);
implements!(Ongoing: Clone, Debug, PartialEq, Eq, Plain);
fn ongoing_new(item: &str, effect: Effect, amount: i32, turns: i16, by: Side) -> Ongoing {
    Ongoing::new(item, effect, amount, turns, by)
}

fields!(Round, Round { caster: Vec<Step>, target: Vec<Step> } ..);
implements!(Round: Clone, Debug, Default, PartialEq, Eq, Plain);
fn round_steps(this: &Round, side: Side) -> &[Step] {
    Round::steps(this, side)
}

fields!(Scenario, Scenario { caster: Leek, target: Leek, combo: Vec<Step>, distance: Option<u32>, data: GameData } ..);
fields!(Scenario, Scenario { turns: Vec<Round> } ..);
implements!(Scenario: Clone, Debug, Default, PartialEq, Plain);
const _: u32 = Scenario::VERSION;
fn scenario_read(json: &Value) -> Result<Scenario, Fault> {
    Scenario::read(json)
}
fn scenario_read_over(json: &Value, data: GameData) -> Result<Scenario, Fault> {
    Scenario::read_over(json, data)
}
fn scenario_to_json(this: &Scenario) -> Value {
    Scenario::to_json(this)
}
const _: usize = Scenario::MAX_STEPS;
const _: usize = Scenario::MAX_ROUNDS;
const _: usize = Scenario::MAX_COMBOS;
const _: u32 = Scenario::MAX_DISTANCE;
fn scenario_leek(this: &Scenario, side: Side) -> &Leek {
    Scenario::leek(this, side)
}
fn scenario_leek_mut(this: &mut Scenario, side: Side) -> &mut Leek {
    Scenario::leek_mut(this, side)
}
fn scenario_fight(this: &Scenario) -> Result<Fight, Fault> {
    Scenario::fight(this)
}

fields!(Step, Step { item: String, on: Option<Side>, offset: Option<u32> } ..);
fields!(Step, Step { own_offset: Option<u32> } ..);
implements!(Step: Clone, Debug, PartialEq, Eq, Plain);
fn step_read_compared(scenario: Node<'_>, data: &GameData) -> Result<Vec<Vec<Step>>, Fault> {
    Step::read_compared(scenario, data)
}
fn step_to_json(this: &Step) -> Value {
    Step::to_json(this)
}
fn step_new(item: &str) -> Step {
    Step::new(item)
}

fields!(Span, Span { min: i64, max: i64 });
implements!(Span: Clone, Copy, Debug, Default, PartialEq, Eq, From<RangeInclusive<i64>>, Add<Output = Span>, Sub<Output = Span>, Plain, Serde);

numbered! { Side:
    Caster = 0,
    Target = 1,
}
implements!(Side: Clone, Copy, Debug, PartialEq, Eq, Hash, Plain, Serde);
const _: [Side; 2] = Side::BOTH;
implements!(&'static str: From<Side>);
implements!(&'static str: From<&'static Side>);
implements!([u8; 2]: Index<Side, Output = u8>);
implements!([u8; 2]: IndexMut<Side>);

numbered! { Stat .. :
    Strength = 0,
    Agility = 1,
    Magic = 2,
    Science = 3,
    Wisdom = 4,
    Resistance = 5,
    Power = 6,
    AbsoluteShield = 7,
    RelativeShield = 8,
    DamageReturn = 9,
    Tp = 10,
    Mp = 11,
}
implements!(Stat: Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, VariantArray, Plain, Serde);
const _: &[Stat] = Stat::SETTABLE;
const _: i32 = Stat::LIMIT;
implements!(&'static str: From<Stat>);
implements!(&'static str: From<&'static Stat>);

implements!(Stats: Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Index<Stat, Output = i32>, IndexMut<Stat>, Plain);
