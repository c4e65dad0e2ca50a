use std::fmt::Arguments;

use leekodds_input::{Cause, Fault};
use leekodds_luck::Rule;

use crate::rules::critical_chance;
use crate::{Aimed, Attribute, Attributes, Effect, Fight, GameData, Side, Stat, Stats};

/// Two leeks, and a combo or the rounds of a duel. `docs/formats.md` describes its JSON.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// The leek that plays the combo.
    pub caster: Leek,
    /// Its enemy.
    pub target: Leek,
    /// The uses of items, in order.
    pub combo: Vec<Step>,
    /// The rounds of a duel, in place of a combo.
    pub turns: Vec<Round>,
    /// The cells between the two leeks, if that is known.
    pub distance: Option<u32>,
    /// The items that the keys in this scenario refer to.
    pub data: GameData,
}

/// A leek as a combo starts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leek {
    /// Its name, for display.
    pub name: Option<String>,
    /// Its level, for choosing items.
    pub level: Option<u32>,
    /// Its current life, at least 1.
    pub life: i32,
    /// Its max life, if that is not its current life.
    pub max_life: Option<i32>,
    /// Its stats, shields and damage return.
    pub stats: Stats,
    /// Its TP. Without them, costs are not checked.
    pub tp: Option<u32>,
    /// The key of the weapon in its hand.
    pub weapon: Option<String>,
    /// The keys of the items it carries.
    pub items: Vec<String>,
    /// The keys of the chips it cannot use now.
    pub on_cooldown: Vec<String>,
    /// As the target, the poison due at its next turn.
    pub poison: i32,
    /// As the caster, the rule that replaces the game's independent criticals.
    pub criticals: Option<Rule>,
    /// The named effects that it bears, oldest first.
    pub effects: Vec<Ongoing>,
}

/// An effect that a leek bears as a scenario starts, as if its item had made it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ongoing {
    /// The item's key.
    pub item: String,
    /// What it does.
    pub effect: Effect,
    /// Its size, or the number of its state.
    pub amount: i32,
    /// The turns that the game shows for it; -1 is for ever.
    pub turns: i16,
    /// The leek that cast it.
    pub by: Side,
}

impl Ongoing {
    /// An effect from all its parts.
    pub fn new(item: &str, effect: Effect, amount: i32, turns: i16, by: Side) -> Self {
        Self {
            item: item.to_owned(),
            effect,
            amount,
            turns,
            by,
        }
    }
}

/// The caster's turn, then the target's. A step's `on` is as the leek that plays it sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The caster's steps.
    pub caster: Vec<Step>,
    /// The target's.
    pub target: Vec<Step>,
}

impl Round {
    /// One leek's steps.
    pub fn steps(&self, side: Side) -> &[Step] {
        match side {
            Side::Caster => &self.caster,
            Side::Target => &self.target,
        }
    }

    /// One leek's steps.
    #[doc(hidden)]
    pub fn steps_mut(&mut self, side: Side) -> &mut Vec<Step> {
        match side {
            Side::Caster => &mut self.caster,
            Side::Target => &mut self.target,
        }
    }
}

/// One use of an item.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The item's key.
    pub item: String,
    /// The leek in the area, if not the item's default.
    pub on: Option<Side>,
    /// That leek's distance from the area's centre, if not the item's default.
    pub offset: Option<u32>,
    /// The user's own distance from that centre, if it stands in an area that is aimed at its enemy.
    pub own_offset: Option<u32>,
}

impl Step {
    /// The greatest offset: the length of the board.
    pub(crate) const MAX_OFFSET: u32 = 34;

    /// A use with the item's default aim and offset.
    pub fn new(item: &str) -> Self {
        Self {
            item: item.to_owned(),
            on: None,
            offset: None,
            own_offset: None,
        }
    }
}

impl Default for Leek {
    fn default() -> Self {
        Self {
            name: None,
            level: None,
            life: 1_000,
            max_life: None,
            stats: Stats::default(),
            tp: None,
            weapon: None,
            items: Vec::new(),
            on_cooldown: Vec::new(),
            poison: 0,
            criticals: None,
            effects: Vec::new(),
        }
    }
}

impl Leek {
    /// The most life, max life or poison.
    pub const MAX_LIFE: i32 = 1_000_000;
    /// The most TP.
    pub const MAX_TP: u32 = 10_000;
    /// The game's highest level.
    pub const MAX_LEVEL: u32 = 301;
    /// The most items carried.
    pub const MAX_ITEMS: usize = 256;
    /// The most named effects borne.
    pub const MAX_EFFECTS: usize = 64;

    /// Its max life, which is never below its life.
    pub fn full_life(&self) -> i32 {
        self.max_life.unwrap_or(0).max(self.life)
    }

    /// The chance that a use is critical, before any buff.
    pub fn critical_chance(&self) -> f64 {
        critical_chance(self.stats[Stat::Agility].into())
    }

    /// Gives it the totals of a sheet, at full life.
    pub fn set_attributes(&mut self, totals: &Attributes) {
        self.life = totals[Attribute::Life].max(1);
        self.max_life = None;
        self.tp = Some(totals[Attribute::Tp].max(0).unsigned_abs());
        for &attribute in Attribute::ALL {
            if let Some(stat) = attribute.stat() {
                self.stats[stat] = totals[attribute];
            }
        }
    }
}

impl Scenario {
    /// The most rounds in a duel, as in a fight of the game.
    pub const MAX_ROUNDS: usize = 64;
    /// The most steps in a combo, or in one turn of a duel.
    pub const MAX_STEPS: usize = 64;
    /// The most combos that one document compares, its own included.
    pub const MAX_COMBOS: usize = 4;
    /// The greatest distance or range.
    pub const MAX_DISTANCE: u32 = 100;

    /// One of the two leeks.
    pub fn leek(&self, side: Side) -> &Leek {
        if side == Side::Caster {
            &self.caster
        } else {
            &self.target
        }
    }

    /// One of the two leeks.
    pub fn leek_mut(&mut self, side: Side) -> &mut Leek {
        if side == Side::Caster {
            &mut self.caster
        } else {
            &mut self.target
        }
    }

    /// The two leeks in each other's places, with no combo, turn or distance.
    #[doc(hidden)]
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let seated = |leek: &Leek| {
            let mut leek = leek.clone();
            for effect in &mut leek.effects {
                effect.by = effect.by.other();
            }
            // Only a target has poison due, and only a caster a luck rule.
            leek.poison = 0;
            leek.criticals = None;
            leek
        };
        Self {
            caster: seated(&self.target),
            target: seated(&self.caster),
            data: self.data.clone(),
            ..Self::default()
        }
    }

    /// The combo with its items looked up and its defaults filled in.
    pub(crate) fn aimed(&self) -> Result<Vec<Aimed<'_>>, Fault> {
        self.aim(&self.combo, format_args!("combo"))
    }

    /// The same for any steps, which an error calls `place`.
    pub(crate) fn aim(
        &self,
        steps: &[Step],
        place: Arguments<'_>,
    ) -> Result<Vec<Aimed<'_>>, Fault> {
        if steps.len() > Self::MAX_STEPS {
            let limit = Self::MAX_STEPS;
            return Err(Cause::TooMany { limit }.at(place.to_string()));
        }
        let aim = |(index, step): (usize, &Step)| {
            let at = |cause: Cause| cause.at(format!("{place}[{index}]"));
            Ok(Aimed::new(self.data.find_item(&step.item).map_err(at)?).as_in(step))
        };
        steps.iter().enumerate().map(aim).collect()
    }

    /// The combo, ready to be evaluated.
    ///
    /// # Errors
    /// If it names an unknown item or has too many steps, which no scenario that was read does.
    pub fn fight(&self) -> Result<Fight, Fault> {
        Ok(Fight::with_data(
            [&self.caster, &self.target],
            &self.aimed()?,
            &self.data,
        ))
    }
}
