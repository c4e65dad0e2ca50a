//! The document that the Leek Wars pages share.

use leekodds_game::planning::{Plan, effects_of};
use leekodds_game::{GameData, Leek, Scenario, Side, Stat, Step, kit};
use leekodds_search::Options;
use leekodds_worker::jobs::View;
use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use crate::{Advice, Document, Profile};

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
    /// How the Plan page ranks, and its limits.
    pub search: Options,
    /// What else it and the Items page are set to.
    pub advice: Advice,
    /// How the Odds page is set.
    pub display: Display,
}

/// One leek's turn in one plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The plan's position.
    pub plan: usize,
    /// The round, from 0.
    pub round: usize,
    /// The leek that plays.
    pub by: Side,
}

/// How the Odds page is set.
#[derive(Clone, Debug, PartialEq)]
pub struct Display {
    /// The position of the plan that the verdict is about.
    pub selected: usize,
    /// What the charts show, and so the moment that every figure counts.
    pub view: View,
    /// Whether the second chart shows "at most" and not "at least".
    pub at_most: bool,
    /// The panels that are open.
    pub open: Vec<Panel>,
    /// The stat that the odds are charted against, or the leek's life for `None`.
    pub against: (Side, Option<Stat>),
    /// The turn by which that chart counts the kill in a duel, from 1, if not each plan's last.
    pub by_turn: Option<u32>,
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
            by_turn: None,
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
            advice: Advice::default(),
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

    /// Whether any plan is more than a combo. The Odds page then goes turn by turn.
    pub fn is_duel(&self) -> bool {
        self.caster.plans.iter().any(Plan::is_duel)
    }

    /// The plan that is selected.
    pub fn plan(&self) -> &Plan {
        &self.caster.plans[self.display.selected]
    }

    /// The same, to change.
    pub fn plan_mut(&mut self) -> &mut Plan {
        &mut self.caster.plans[self.display.selected]
    }

    /// Puts a plan in the place of the one that is selected.
    pub fn take_plan(&mut self, plan: Plan) {
        *self.plan_mut() = plan;
        self.display.view = if self.combo_has_ticks() {
            View::NextTurn
        } else {
            View::Damage
        };
    }

    /// The same for a combo, with the view that counts what it was chosen for. No turn or reply of
    /// the plan stays, or the odds shown would not be the combo's.
    pub fn take_combo(&mut self, keys: &[String], view: View) {
        let steps = Vec::from_iter(keys.iter().map(|key| Step::new(key)));
        *self.plan_mut() = steps.into();
        self.display.view = view;
    }

    /// The first turn of the plan that is selected.
    pub fn combo(&self) -> &Vec<Step> {
        self.plan().opening()
    }

    /// The steps of a turn, unless it is gone.
    pub fn steps(&self, turn: Turn) -> Option<&[Step]> {
        let round = self.caster.plans.get(turn.plan)?.turns.get(turn.round)?;
        Some(round.steps(turn.by))
    }

    /// Selects a turn's plan and changes its steps, unless it is gone. A combo that gains its first
    /// poison is judged with it.
    pub fn change_steps(&mut self, turn: Turn, change: impl FnOnce(&mut Vec<Step>)) {
        if self.steps(turn).is_none() {
            return;
        }
        self.display.selected = turn.plan;
        let had_ticks = self.combo_has_ticks();
        change(self.plan_mut().turns[turn.round].steps_mut(turn.by));
        if self.display.view == View::Damage && !had_ticks && self.combo_has_ticks() {
            self.display.view = View::AllTicks;
        }
    }

    /// Changes the target's replies in every plan, so that all face the same enemy.
    pub fn change_replies(&mut self, change: impl Fn(&mut Plan, &Scenario)) {
        let leeks = self.scenario();
        for plan in &mut self.caster.plans {
            change(plan, &leeks);
        }
    }

    /// Puts on a leek the effects that an item leaves there, or takes them off.
    pub fn bear(&mut self, side: Side, key: &str, is_borne: bool) {
        let leeks = self.scenario();
        let effects = &mut self.profile_mut(side).0.leek.effects;
        effects.retain(|effect| effect.item != key);
        if let Some(item) = leeks.data.item(key).filter(|_| is_borne) {
            let valued = effects_of(item, side, &leeks);
            if effects.len() + valued.len() <= Leek::MAX_EFFECTS {
                effects.extend(valued.into_iter().map(|it| it.ongoing));
            }
        }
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
        self.display.selected = self.display.selected.min(self.caster.plans.len() - 1);
    }

    /// Each leek takes the other's place, with its own items, build, effects and plans. One that
    /// has no plan yet plays the attacks that it replied with, or else a first combo.
    pub fn swap(&mut self) {
        let mirrored = self.plan().mirrored();
        std::mem::swap(&mut self.caster, &mut self.target);
        let leeks = [&mut self.caster.leek, &mut self.target.leek];
        for effect in leeks.into_iter().flat_map(|leek| &mut leek.effects) {
            effect.by = effect.by.other();
        }
        if self.caster.is_idle() {
            let attacks = |step: &Step| self.data.item(&step.item).is_some_and(kit::attacks);
            self.caster.plans = if mirrored.steps(Side::Caster).any(attacks) {
                vec![mirrored]
            } else {
                self.caster.first_plans(&self.data)
            };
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
            || before.plans == Self::default().caster.plans
            || before.plans == before.first_plans(&self.data);
        let were_its_own = before.borrowed().is_empty();
        self.caster.plans = before.plans;
        if is_given || were_its_own && !self.caster.borrowed().is_empty() {
            self.caster.plans = self.caster.first_plans(&self.data);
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
        self.display.selected = 0;
        self.display.view = if self.combo_has_ticks() {
            View::AllTicks
        } else {
            View::Damage
        };
    }

    fn combo_has_ticks(&self) -> bool {
        let mut scenario = self.scenario();
        scenario.combo.clone_from(self.combo());
        scenario.fight().is_ok_and(|fight| fight.has_ticks())
    }
}
