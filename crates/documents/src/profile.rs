//! A leek as one value.

use std::ops::Range;

use leekodds_game::internal::{Archetype, SHIELDS};
use leekodds_game::planning::Plan;
use leekodds_game::{Attribute, Attributes, GameData, Item, Leek, Side, Stat, Step, kit};
use leekodds_import::{Caution, ImportedLeek};
use leekodds_search::{Build, BuildOptions, Goal};

use crate::toggle;

/// A leek with all that is its own. Importing, swapping, saving and links move it whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// Its level, stats and items.
    pub leek: Leek,
    /// What it plays, with its enemy's replies: one to four combos or duels.
    pub plans: Vec<Plan>,
    /// Its components, their alterations and its floors. `None` until any of them is stated.
    pub(crate) build: Option<BuildOptions>,
    /// The keys of the shield chips that it keeps up.
    pub(crate) shields: Vec<String>,
    /// The part of each of [`SHIELDS`] that those chips account for.
    pub(crate) from_chips: [i32; SHIELDS.len()],
}

/// The capital that a leek is improved with, until it states another.
pub const USUAL_EXTRA_CAPITAL: u32 = 50;
/// The same for the turns that its damage is counted over.
pub const USUAL_TURNS: u32 = 3;
/// What a leek has that no fight reads.
const OFF_THE_FIELD: [Attribute; 4] = [
    Attribute::Frequency,
    Attribute::Cores,
    Attribute::Ram,
    Attribute::Mp,
];
/// The most stats that lead a panel.
const LEADING: usize = 4;

impl From<Leek> for Profile {
    fn from(leek: Leek) -> Self {
        Self {
            leek,
            plans: vec![Plan::default()],
            build: None,
            shields: Vec::new(),
            from_chips: Default::default(),
        }
    }
}

impl Profile {
    /// A real leek. Its alterations are its own, and leave the data as it is.
    pub fn imported(imported: &ImportedLeek, data: &GameData) -> Self {
        let keys = imported.components.iter().map(|part| part.key.clone());
        let mut profile = Self::of_sheet(imported.leek.clone(), &imported.totals);
        profile.build_mut().components = imported.lists_components.then(|| keys.collect());
        for own in &imported.components {
            if let Some(usual) = data.component(&own.key) {
                profile.build_mut().alter(usual, &own.stats);
            }
        }
        profile
    }

    /// A plausible leek of a kind and a level.
    pub fn of_kind(kind: Archetype, level: u32, data: &GameData) -> Self {
        let specimen = kind.specimen(level, data);
        let mut profile = Self::of_sheet(specimen.leek, &specimen.totals);
        profile.build_mut().components = Some(specimen.components);
        profile
    }

    fn of_sheet(leek: Leek, totals: &Attributes) -> Self {
        let mut profile = Self::from(leek);
        profile.note_sheet(totals);
        profile
    }

    fn note_sheet(&mut self, totals: &Attributes) {
        self.build_mut().sheet = OFF_THE_FIELD.map(|it| (it, totals[it].max(0))).into();
    }

    /// What its builds must meet and may use.
    pub fn build(&self) -> BuildOptions {
        self.build.clone().unwrap_or_else(|| {
            let level = self.leek.level.unwrap_or(Leek::MAX_LEVEL);
            let mut build = BuildOptions::new(level);
            build.goal = Goal::Mean;
            build.turns = Some(USUAL_TURNS);
            build.extra_capital = Some(USUAL_EXTRA_CAPITAL);
            build.keep = true;
            build.usual_target = true;
            build
        })
    }

    /// The same, to change.
    pub fn build_mut(&mut self) -> &mut BuildOptions {
        let build = self.build();
        self.build.insert(build)
    }

    /// Sets the level to build for. A floor on life that is still the usual one follows it.
    pub fn set_build_level(&mut self, level: u32) {
        let build = self.build_mut();
        let before = usual_life(std::mem::replace(&mut build.level, level));
        for floor in build.floors.iter_mut().filter(|floor| **floor == before) {
            *floor = usual_life(level);
        }
    }

    /// Sets its level. The level to build for follows, unless it was set apart.
    pub fn set_level(&mut self, level: Option<u32>) {
        let before = std::mem::replace(&mut self.leek.level, level);
        let follows = |build: &BuildOptions| before.is_none_or(|it| it == build.level);
        if let Some(level) = level.filter(|_| self.build.as_ref().is_some_and(follows)) {
            self.set_build_level(level);
        }
    }

    /// Sets its life. A leek with a level is a real one, whose max life stays: it is wounded.
    pub fn set_life(&mut self, life: i32) {
        let before = std::mem::replace(&mut self.leek.life, life);
        if self.leek.level.is_some() && life != before {
            self.leek.max_life.get_or_insert(before);
        }
    }

    /// Takes a build's totals and the items that it plays. Gives the keys of the items that had to
    /// make room for those.
    pub fn take_build(&mut self, build: &Build, level: u32, data: &GameData) -> Vec<String> {
        self.note_sheet(&build.stats);
        let played = build.turns.concat();
        let leek = &mut self.leek;
        leek.set_attributes(&build.stats);
        leek.level = Some(level);
        if played.iter().all(|key| leek.items.contains(key)) {
            return Vec::new();
        }
        let wanted = kit::items_of(&played, data).chain(kit::items_of(&leek.items, data));
        let kit = kit::fitting(wanted, level, build.stats[Attribute::Ram]);
        let mut dropped = leek.items.clone();
        dropped.retain(|key| kit.iter().all(|item| item.key != *key));
        for key in &dropped {
            self.carry(key, false);
        }
        for item in kit {
            self.carry(&item.key, true);
        }
        dropped
    }

    /// Puts an item among those that it carries, if there is room, or takes it out.
    pub fn carry(&mut self, key: &str, is_carried: bool) {
        let leek = &mut self.leek;
        if !is_carried {
            for keys in [&mut leek.items, &mut leek.on_cooldown, &mut self.shields] {
                keys.retain(|other| other != key);
            }
            leek.weapon.take_if(|weapon| weapon == key);
        } else if leek.items.len() < Leek::MAX_ITEMS {
            toggle(&mut leek.items, key.to_owned(), true);
        }
    }

    /// A warning if it carries more chips than its RAM holds, where that is known.
    pub fn chips_beyond_ram(&self, data: &GameData) -> Option<Caution> {
        let sheet = &self.build.as_ref()?.sheet;
        let &(_, ram) = sheet.iter().find(|(it, _)| *it == Attribute::Ram)?;
        let chips = kit::items_of(&self.leek.items, data).filter(|it| !it.weapon);
        Caution::about_ram(chips.count(), ram)
    }

    /// Takes away its effects at some positions.
    pub fn lift(&mut self, positions: Range<usize>) {
        if positions.end <= self.leek.effects.len() {
            self.leek.effects.drain(positions);
        }
    }

    /// The steps of all its plans: its own, or its enemy's replies.
    pub fn steps(&self, side: Side) -> impl Iterator<Item = &Step> {
        self.plans.iter().flat_map(move |plan| plan.steps(side))
    }

    /// The keys of the items that its plans use and that it does not carry.
    pub fn borrowed(&self) -> Vec<String> {
        let mut keys = Vec::new();
        for step in self.steps(Side::Caster) {
            if !self.leek.items.contains(&step.item) {
                toggle(&mut keys, step.item.clone(), true);
            }
        }
        keys
    }

    /// Has it carry those too.
    pub fn carry_borrowed(&mut self) {
        for key in self.borrowed() {
            self.carry(&key, true);
        }
    }

    /// The stats that matter most to its items: those of its attacks and its combos, agility for
    /// their criticals, and others while there is room. Their values play no part, so a slider
    /// never moves away from under the pointer.
    pub fn leading_stats(&self, data: &GameData) -> Vec<Stat> {
        let carried = || kit::items_of(&self.leek.items, data);
        let played = self.steps(Side::Caster);
        let played = played.filter_map(|step| data.item(&step.item));
        let mut stats = most_used(carried().filter(|item| kit::attacks(item)).chain(played));
        if stats.is_empty() {
            stats.push(Stat::Strength);
        }
        toggle(&mut stats, Stat::Agility, true);
        for stat in most_used(carried()) {
            if stats.len() < LEADING {
                toggle(&mut stats, stat, true);
            }
        }
        stats
    }

    /// The keys of the shield chips that it keeps up.
    pub fn shields_up(&self) -> &[String] {
        &self.shields
    }

    /// Puts a shield chip up or down. It adds to whatever shield was set by hand.
    pub fn raise_shield(&mut self, key: &str, is_up: bool) {
        if is_up {
            self.carry(key, true);
        }
        toggle(&mut self.shields, key.to_owned(), is_up);
    }

    /// What some chips would give it of each of [`SHIELDS`], at their average roll.
    pub fn shields_from<'a>(
        &self,
        chips: impl IntoIterator<Item = &'a Item>,
    ) -> [i32; SHIELDS.len()] {
        let mut leek = self.leek.clone();
        leek.shield_with(chips);
        SHIELDS.map(|stat| leek.stats[stat])
    }

    /// Sets a stat. A shield set below what its chips give puts those chips down.
    pub fn set_stat(&mut self, stat: Stat, value: i32, data: &GameData) {
        let shield = SHIELDS.iter().position(|&shield| shield == stat);
        if let Some(shield) = shield.filter(|&shield| value < self.from_chips[shield]) {
            let mut up = self.shields.clone();
            up.retain(|key| self.shields_from(data.item(key))[shield] == 0);
            self.shields = up;
            self.revalue_shields(data);
        }
        self.leek.stats[stat] = value;
    }

    /// Brings its shields in line with the chips that are up, and with the stats that value them.
    pub(crate) fn revalue_shields(&mut self, data: &GameData) {
        let before = self.from_chips;
        self.count_shields(data);
        for (index, stat) in SHIELDS.into_iter().enumerate() {
            let value = self.leek.stats[stat] + self.from_chips[index] - before[index];
            self.leek.stats[stat] = value.clamp(-Stat::LIMIT, Stat::LIMIT);
        }
    }

    /// Works out the part of its shields that its chips account for, and changes no stat.
    pub(crate) fn count_shields(&mut self, data: &GameData) {
        self.from_chips = if self.shields.is_empty() {
            Default::default()
        } else {
            self.shields_from(kit::items_of(&self.shields, data))
        };
    }

    /// Every key of an item that it names.
    pub(crate) fn item_keys(&mut self) -> impl Iterator<Item = &mut String> {
        let leek = &mut self.leek;
        let steps = self.plans.iter_mut().flat_map(Plan::lists_mut).flatten();
        let lists = [&mut leek.items, &mut leek.on_cooldown, &mut self.shields];
        lists
            .into_iter()
            .flatten()
            .chain(&mut leek.weapon)
            .chain(steps.map(|step| &mut step.item))
            .chain(leek.effects.iter_mut().map(|effect| &mut effect.item))
    }

    /// Every key of a component that it names.
    pub(crate) fn component_keys(&mut self) -> impl Iterator<Item = &mut String> {
        self.build.iter_mut().flat_map(|build| {
            let owned = build.components.iter_mut().flatten();
            let altered = build.alterations.iter_mut().map(|(key, _)| key);
            owned.chain(&mut build.locked).chain(altered)
        })
    }

    /// Forgets the items and components that the data no longer has.
    pub(crate) fn forget_missing(&mut self, data: &GameData) {
        let is_missing = |key: &&mut String| data.item(key).is_none();
        let missing: Vec<String> = self
            .item_keys()
            .filter(is_missing)
            .map(|it| it.clone())
            .collect();
        for key in &missing {
            self.carry(key, false);
        }
        for steps in self.plans.iter_mut().flat_map(Plan::lists_mut) {
            steps.retain(|step| !missing.contains(&step.item));
        }
        let effects = &mut self.leek.effects;
        effects.retain(|effect| !missing.contains(&effect.item));
        if let Some(build) = &mut self.build {
            let exists = |key: &String| data.component(key).is_some();
            for keys in build.components.iter_mut().chain([&mut build.locked]) {
                keys.retain(exists);
            }
            build.alterations.retain(|(key, _)| exists(key));
        }
    }

    /// Whether it has no step to play.
    pub(crate) fn is_idle(&self) -> bool {
        self.plans == [Plan::default()]
    }

    /// A combo to open on. It suits any target, so that it can be told from one the user made.
    pub(crate) fn first_plans(&self, data: &GameData) -> Vec<Plan> {
        vec![kit::first_combo(&self.leek, &Leek::default(), data).into()]
    }
}

fn usual_life(level: u32) -> (Attribute, i32) {
    (Attribute::Life, Leek::typical(level).life)
}

/// The stats that some items grow with, the one with the most lines first.
fn most_used<'a>(items: impl Iterator<Item = &'a Item>) -> Vec<Stat> {
    let uses: Vec<Stat> = items.flat_map(kit::stats_of).collect();
    let mut stats = Stat::SETTABLE.to_vec();
    stats.retain(|stat| uses.contains(stat));
    stats.sort_by_key(|stat| uses.iter().filter(|other| *other != stat).count());
    stats
}
