use leekodds_input::{Cause, Fault, Node, fold};
use serde_json::Value;

use crate::settings::{self, Settings, SheetKind};
use crate::{Card, Hero};

/// A hero, an enemy, what the deck must have, and the cards to build it from.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub(crate) hero: Hero,
    pub(crate) enemy_armor: f64,
    pub(crate) ward: bool,
    pub(crate) blink: bool,
    pub(crate) lifesteal: i16,
    pub(crate) cheap_crit: bool,
    /// Those that the hero can play and the user has not excluded.
    pub(crate) cards: Vec<Card>,
}

/// The heroes and cards that a request chooses among.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sheet {
    /// At least one.
    pub heroes: Vec<Hero>,
    /// At least one.
    pub cards: Vec<Card>,
}

impl Sheet {
    /// The most characters in a sheet.
    pub const MAX_CHARACTERS: usize = settings::MAX_CHARACTERS;

    /// The built-in sheets, or those that a request holds as CSV under `cards` and `heroes`.
    ///
    /// # Errors
    /// If a sheet lacks a column or has a cell that cannot be read. The place is the sheet's field,
    /// then the row and column, as in `cards.R4[cost]`.
    pub fn read(json: &Value) -> Result<Self, Fault> {
        Self::of(&Settings::read_sheets(Node::root(json))?)
    }

    fn of(settings: &Settings) -> Result<Self, Fault> {
        let [cards, heroes] = [SheetKind::Cards, SheetKind::Heroes]
            .map(|kind| settings.sheet(kind).unwrap_or(kind.built_in()));
        Ok(Self {
            heroes: Hero::read_sheet(heroes).map_err(|fault| fault.within("heroes"))?,
            cards: Card::read_sheet(cards).map_err(|fault| fault.within("cards"))?,
        })
    }

    /// The hero that a user would mean by `typed`.
    ///
    /// # Errors
    /// If there is none. The error has the nearest name.
    pub fn hero(&self, typed: &str) -> Result<&Hero, Cause> {
        find(&self.heroes, typed, Hero::name)
    }
}

fn find<'a, T>(all: &'a [T], typed: &str, name: fn(&T) -> &str) -> Result<&'a T, Cause> {
    let folded = fold(typed);
    let found = all
        .iter()
        .find(|one| name(one) == typed)
        .or_else(|| all.iter().find(|one| fold(name(one)) == folded));
    found.ok_or_else(|| Cause::unknown_name(typed, all.iter().map(name)))
}

impl Request {
    /// The most armour that an enemy can have.
    pub const MAX_ARMOR: f64 = settings::MAX_ARMOR;
    /// The enemy's armour unless a request says otherwise.
    pub const USUAL_ARMOR: f64 = settings::USUAL_ARMOR;
    /// The most lifesteal that can be asked for, in points.
    pub const MAX_LIFESTEAL: i16 = settings::MAX_LIFESTEAL;

    /// Reads `hero`, and the optional `enemy_armor` (31.5), `ward`, `blink`, `lifesteal`,
    /// `cheap_crit`, `excluded`, `cards` and `heroes`.
    ///
    /// # Errors
    /// If a field, a hero or a card is unknown, a value is past its limit, or a sheet is broken.
    pub fn read(json: &Value) -> Result<Self, Fault> {
        let settings = Settings::read(json)?;
        let sheet = Sheet::of(&settings)?;
        let hero = sheet
            .hero(&settings.hero)
            .map_err(|cause| cause.at("hero"))?;
        let mut excluded = Vec::new();
        for (index, name) in settings.excluded.iter().enumerate() {
            let card = find(&sheet.cards, name, Card::name);
            excluded.push(card.map_err(|cause| cause.at(format!("excluded[{index}]")))?);
        }
        let is_open = |card: &&Card| {
            hero.can_play(card) && excluded.iter().all(|other| other.name != card.name)
        };
        Ok(Self {
            hero: hero.clone(),
            enemy_armor: settings.enemy_armor,
            ward: settings.ward,
            blink: settings.blink,
            lifesteal: settings.lifesteal,
            cheap_crit: settings.cheap_crit,
            cards: sheet.cards.iter().filter(is_open).cloned().collect(),
        })
    }

    /// The enemy's armour.
    pub fn enemy_armor(&self) -> f64 {
        self.enemy_armor
    }

    /// A deck's DPS for this hero against any armour.
    pub fn dps_against(&self, deck: &crate::Deck, armor: f64) -> f64 {
        self.hero.dps(deck.totals, deck.crit_damage, armor)
    }
}
