//! The document that the Leek Wars pages share.

use leekodds_game::{GameData, Item, Leek, Scenario, Side, Stat, Step};
use leekodds_search::Options;
use leekodds_worker::jobs::View;
use leekodds_worker::tasks::{BestTask, BuildTask, Matchup, OddsTask, TableTask};
use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use crate::{Document, Profile};

/// Two leeks, their situation, and what is asked about them.
#[derive(Clone, Debug, PartialEq)]
pub struct Workspace {
    /// The user's leek.
    pub caster: Profile,
    /// Its enemy.
    pub target: Profile,
    /// The cells between them, if that is known.
    pub distance: Option<u32>,
    /// The items and components that both refer to.
    pub data: GameData,
    /// How the Best combo page ranks.
    pub search: Options,
    /// How the Odds page is set.
    pub display: Display,
}

/// How the Odds page is set.
#[derive(Clone, Debug, PartialEq)]
pub struct Display {
    /// The position of the combo that the verdict is about.
    pub selected: usize,
    /// What the charts show, and so the moment that every figure counts.
    pub view: View,
    /// Whether the second chart shows "at most" and not "at least".
    pub at_most: bool,
    /// The panels that are open.
    pub open: Vec<Panel>,
    /// The stat that the odds are charted against, or the leek's life for `None`.
    pub against: (Side, Option<Stat>),
    /// The ends of the interval whose chance is asked.
    pub interval: [Option<i32>; 2],
}

/// What opens on demand on the Odds page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "`docs/page.md` describes each")]
pub enum Panel {
    Against,
    Interval,
    Steps,
    Formulas,
    Criticals,
}

impl Default for Display {
    fn default() -> Self {
        Self {
            selected: 0,
            view: View::default(),
            at_most: false,
            open: Vec::new(),
            against: (Side::Caster, Some(Stat::Strength)),
            interval: [None; 2],
        }
    }
}

impl Default for Workspace {
    /// The article's first example, on a leek with enough items for the searches to choose from.
    fn default() -> Self {
        let items = ["rhino", "rifle", "spark", "flame", "stalactite", "protein"];
        let json = json!({
            "caster": {"life": 2000, "strength": 400, "tp": 15, "weapon": "rhino", "items": items},
            "target": {"life": 430, "absolute_shield": 155},
            "combo": ["rifle", "rifle"],
        });
        Self::read(&json).expect("the example is valid")
    }
}

impl Workspace {
    pub(crate) fn blank() -> Self {
        Self {
            caster: Leek::default().into(),
            target: Leek::default().into(),
            distance: None,
            data: GameData::default(),
            search: Options::default(),
            display: Display::default(),
        }
    }

    /// One of the two leeks.
    pub fn profile(&self, side: Side) -> &Profile {
        match side {
            Side::Caster => &self.caster,
            Side::Target => &self.target,
        }
    }

    /// One of the two leeks, with the data that changing it may need.
    pub fn profile_mut(&mut self, side: Side) -> (&mut Profile, &GameData) {
        match side {
            Side::Caster => (&mut self.caster, &self.data),
            Side::Target => (&mut self.target, &self.data),
        }
    }

    /// The combo that is selected.
    pub fn combo(&self) -> &Vec<Step> {
        &self.caster.combos[self.display.selected]
    }

    /// The same, to change.
    pub fn combo_mut(&mut self) -> &mut Vec<Step> {
        &mut self.caster.combos[self.display.selected]
    }

    /// Makes a change, then brings in line what follows from it.
    pub fn edit(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        self.settle();
    }

    fn settle(&mut self) {
        for profile in [&mut self.caster, &mut self.target] {
            profile.forget_missing(&self.data);
            profile.revalue_shields(&self.data);
        }
        self.display.selected = self.display.selected.min(self.caster.combos.len() - 1);
    }

    /// Each leek takes the other's place, with its own items, build and combos.
    pub fn swap(&mut self) {
        std::mem::swap(&mut self.caster, &mut self.target);
        if self.caster.is_idle() {
            self.caster.combos = self.caster.first_combos(&self.data);
        }
        self.show_new_combos();
    }

    /// Puts a leek in the place of another. Combos that the user made stay on the page, unless they
    /// were played with the other's items and this one lacks some.
    pub fn seat(&mut self, side: Side, profile: Profile) {
        if side == Side::Target {
            self.target = profile;
            return;
        }
        let before = std::mem::replace(&mut self.caster, profile);
        let is_given = before.is_idle()
            || before.combos == Self::default().caster.combos
            || before.combos == before.first_combos(&self.data);
        let were_its_own = before.borrowed().is_empty();
        self.caster.combos = before.combos;
        if is_given || were_its_own && !self.caster.borrowed().is_empty() {
            self.caster.combos = self.caster.first_combos(&self.data);
            self.show_new_combos();
        }
    }

    /// Starts afresh with two leeks.
    pub fn start_with(&mut self, caster: Profile, target: Profile) {
        self.caster = Profile::from(Leek::default());
        self.seat(Side::Caster, caster);
        self.seat(Side::Target, target);
        self.distance = None;
    }

    /// A combo that poisons is judged with its poison.
    fn show_new_combos(&mut self) {
        let mut scenario = self.scenario();
        scenario.combo.clone_from(&self.caster.combos[0]);
        self.display.selected = 0;
        self.display.view = if scenario.fight().is_ok_and(|fight| fight.has_ticks()) {
            View::AllTicks
        } else {
            View::Damage
        };
    }

    /// A workspace that holds one leek as its caster, out of any situation, with the changes to the
    /// data that it names.
    pub fn of_leek(&self, side: Side) -> Self {
        let mut caster = self.profile(side).clone();
        caster.combos = vec![Vec::new()];
        caster.leek.on_cooldown.clear();
        caster.leek.poison = 0;
        caster.leek.criticals = None;
        let mut data = GameData::default();
        for item in caster.item_keys().filter_map(|key| self.data.item(key)) {
            data.set_item(item.clone());
        }
        for part in caster
            .component_keys()
            .filter_map(|key| self.data.component(key))
        {
            data.set_component(part.clone());
        }
        Self {
            caster,
            data,
            ..Self::blank()
        }
    }

    /// Whether it looks like such a workspace.
    pub fn is_one_leek(&self) -> bool {
        self.caster.is_idle() && self.target == Leek::default().into()
    }

    /// Seats the leek of such a workspace. It brings the entries that the data lacks, and changes
    /// none that the data has. Gives the keys of the game's items that it was saved with other
    /// values for.
    pub fn take_leek(&mut self, saved: &Self, side: Side) -> Vec<String> {
        let mut profile = saved.caster.clone();
        let mut outvoted = Vec::new();
        for item in saved.data.changed_items() {
            let present = self.data.item(&item.key);
            if present.is_some_and(|it| it.id.is_some() && it.id == item.id) {
                outvoted.extend((present != Some(item)).then(|| item.key.clone()));
                continue;
            }
            let own = self.with_free_key(item, &saved.data);
            for key in profile.item_keys().filter(|key| **key == item.key) {
                key.clone_from(&own.key);
            }
            self.data.set_item(own);
        }
        for part in saved.data.changed_components() {
            match self.data.component(&part.key) {
                None => self.data.set_component(part.clone()),
                // Two users' own components with one key differ as an alteration would.
                Some(other) if other.id.is_none() => {
                    let own = profile.build().own_copy(part);
                    profile.build_mut().alter(other, &own.stats);
                }
                Some(_) => {}
            }
        }
        self.seat(side, profile);
        outvoted
    }

    /// An item under the first key that no different item has, here or in the data that it is from.
    fn with_free_key(&self, item: &Item, from: &GameData) -> Item {
        let mut own = item.clone();
        let mut others = (1..)
            .map(|number| format!("custom_{number}"))
            .filter(|key| from.item(key).is_none());
        while self.data.item(&own.key).is_some_and(|it| *it != own) {
            own.key = others.next().unwrap_or_default();
        }
        own
    }

    /// The two leeks in their situation, with no combo.
    pub fn scenario(&self) -> Scenario {
        let mut scenario = Scenario::default();
        scenario.caster.clone_from(&self.caster.leek);
        scenario.target.clone_from(&self.target.leek);
        scenario.distance = self.distance;
        scenario.data.clone_from(&self.data);
        scenario
    }

    /// The same with the caster's combos.
    pub fn matchup(&self) -> Matchup {
        Matchup {
            scenario: self.scenario(),
            combos: self.caster.combos.clone(),
        }
    }

    /// What the Odds page asks.
    pub fn odds_task(&self) -> OddsTask {
        OddsTask {
            matchup: self.matchup(),
            view: self.display.view,
            selected: self.display.selected,
            is_draft: false,
        }
    }

    /// What the Best combo page asks.
    pub fn best_task(&self) -> BestTask {
        BestTask {
            scenario: self.scenario(),
            options: self.search,
        }
    }

    /// Its kill table covers every life, so that the target's own plays no part.
    pub fn table_task(&self) -> TableTask {
        let mut task = self.best_task();
        task.scenario.target.life = 1;
        TableTask(task)
    }

    /// What the Build page asks. A build is for many fights, so no situation reaches it.
    pub fn build_task(&self) -> BuildTask {
        let mut scenario = self.scenario();
        scenario.distance = None;
        scenario.caster.on_cooldown.clear();
        scenario.caster.criticals = None;
        BuildTask {
            scenario,
            options: self.caster.build(),
        }
    }
}
