use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, Index, IndexMut};

use leekodds_core::Exhausted;
use leekodds_input::{Cause, Fault};
use leekodds_paragon::{
    Card, Deck, DeckCard, Hero, ParagonError, Points, Request, Sheet, Solver, Stat, Target,
    TwoStage, Upgrade,
};
use serde_json::Value;
use strum::VariantArray;

use crate::{Plain, Serde};

implements!(Card: Clone, Debug, PartialEq, Plain);
fn card_name(this: &Card) -> &str {
    Card::name(this)
}
fn card_is_useful(this: &Card) -> bool {
    Card::is_useful(this)
}

implements!(Points: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Add<Output = Points>, Index<Stat, Output = i16>, IndexMut<Stat>, Plain, Serde);

numbered! { Stat:
    Power = 0,
    Speed = 1,
    Crit = 2,
    Pen = 3,
    Lifesteal = 4,
}
implements!(Stat: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, Plain);
const _: &[Stat] = Stat::ALL;
fn stat_amount(this: Stat, points: i16) -> f64 {
    Stat::amount(this, points)
}
implements!(&'static str: From<Stat>);
implements!(&'static str: From<&'static Stat>);
implements!(Points: Index<Stat, Output = i16>);
implements!(Points: IndexMut<Stat>);

fields!(Deck, Deck { dps: f64, cards: Vec<DeckCard>, totals: Points, crit_damage: bool, cost: i16 } ..);
implements!(Deck: Clone, Debug, PartialEq, Plain, Serde);

fields!(DeckCard, DeckCard { card: String, upgrades: Vec<Upgrade>, cost: i16 } ..);
implements!(DeckCard: Clone, Debug, PartialEq, Plain, Serde);

fields!(
    Upgrade,
    Upgrade {
        stat: String,
        points: i16
    }..
);
implements!(Upgrade: Clone, Debug, PartialEq, Plain, Serde);

implements!(Hero: Clone, Debug, PartialEq, Plain);
fn hero_name(this: &Hero) -> &str {
    Hero::name(this)
}
fn hero_can_play(this: &Hero, card: &Card) -> bool {
    Hero::can_play(this, card)
}
fn hero_dps(this: &Hero, points: Points, crit_damage: bool, armor: f64) -> f64 {
    Hero::dps(this, points, crit_damage, armor)
}

variants! { ParagonError, ParagonError .. :
    NoWard {},
    NoBlink {},
    TooMuchLifesteal { most: i16 },
    TooManyDecks {},
}
implements!(ParagonError: Clone, Copy, Debug, PartialEq, Eq, Error, Display, From<Exhausted>, Plain, Serde);

implements!(Request: Clone, Debug, PartialEq, Plain);
fn request_optimum(this: &Request) -> Result<Deck, ParagonError> {
    Request::optimum(this)
}
const _: f64 = Request::MAX_ARMOR;
const _: f64 = Request::USUAL_ARMOR;
const _: i16 = Request::MAX_LIFESTEAL;
fn request_read(json: &Value) -> Result<Request, Fault> {
    Request::read(json)
}
fn request_enemy_armor(this: &Request) -> f64 {
    Request::enemy_armor(this)
}
fn request_dps_against(this: &Request, deck: &Deck, armor: f64) -> f64 {
    Request::dps_against(this, deck, armor)
}
fn request_two_stage(this: &Request) -> Result<Option<TwoStage>, ParagonError> {
    Request::two_stage(this)
}

fields!(Sheet, Sheet { heroes: Vec<Hero>, cards: Vec<Card> } ..);
implements!(Sheet: Clone, Debug, PartialEq, Plain);
const _: usize = Sheet::MAX_CHARACTERS;
fn sheet_read(json: &Value) -> Result<Sheet, Fault> {
    Sheet::read(json)
}
fn sheet_hero<'s>(this: &'s Sheet, typed: &str) -> Result<&'s Hero, Cause> {
    Sheet::hero(this, typed)
}

numbered! { Solver:
    IntegerProgram = 0,
    Search = 1,
}
implements!(Solver: Clone, Copy, Debug, PartialEq, Eq, Plain, Serde);

fields!(
    Target,
    Target {
        power: i16,
        speed: i16,
        crit: i16,
        pen: i16,
        crit_damage: i16
    }
);
implements!(Target: Clone, Copy, Debug, PartialEq, Eq, Plain, Serde);

fields!(TwoStage, TwoStage { target: Target, dps: f64, stage2_feasible: bool, deck: Option<(Deck, Solver)> } ..);
implements!(TwoStage: Clone, Debug, PartialEq, Plain, Serde);
