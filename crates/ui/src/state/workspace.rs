//! The document that the Odds, Best combo and Build pages share.

use leekodds_game::{Attribute, GameData, Leek, Scenario, Side, Stat, Step};
use leekodds_input::{Fault, Node};
use leekodds_search::{BuildOptions, Goal, Options};
use leekodds_worker::jobs::View;
use serde_json::{Map, Value, json};
use strum::{IntoStaticStr, VariantArray};

use super::Document;

#[derive(Clone, PartialEq)]
pub(crate) struct Workspace {
    /// Its own combo stays empty.
    pub(crate) scenario: Scenario,
    /// One to four.
    pub(crate) combos: Vec<Vec<Step>>,
    pub(crate) search: Options,
    /// `None` until the Build page is changed.
    build: Option<BuildOptions>,
    pub(crate) selected: usize,
    pub(crate) view: View,
    /// Whether the second chart shows "at most" and not "at least".
    pub(crate) at_most: bool,
    pub(crate) open: Vec<Panel>,
    /// The stat that the odds are charted against, or the leek's life for `None`.
    pub(crate) against: (Side, Option<Stat>),
    pub(crate) interval: [Option<i32>; 2],
}

/// What opens on demand on the Odds page.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Panel {
    Against,
    Interval,
    Steps,
    Formulas,
    Criticals,
}

const AGAINST: (Side, Option<Stat>) = (Side::Caster, Some(Stat::Strength));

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
    pub(crate) fn combo(&self) -> &Vec<Step> {
        &self.combos[self.selected]
    }

    pub(crate) fn combo_mut(&mut self) -> &mut Vec<Step> {
        &mut self.combos[self.selected]
    }

    /// The scenario with some combos, as the text that jobs take.
    pub(crate) fn with_combos(scenario: &Scenario, combos: &[Vec<Step>]) -> Value {
        let mut lists = combos
            .iter()
            .map(|combo| combo.iter().map(Step::to_json).collect::<Value>());
        let mut json = scenario.to_json();
        json["combo"] = lists.next().unwrap_or(json!([]));
        if combos.len() > 1 {
            json["compare"] = lists.collect();
        }
        json
    }

    pub(crate) fn build(&self) -> BuildOptions {
        self.build.clone().unwrap_or_else(|| {
            let level = self.scenario.caster.level.unwrap_or(Leek::MAX_LEVEL);
            let mut build = BuildOptions::new(level);
            (build.goal, build.floors) = (
                Goal::Mean,
                vec![
                    (Attribute::Life, Leek::typical(level).life),
                    (Attribute::Mp, 4),
                ],
            );
            build
        })
    }

    pub(crate) fn change_build(&mut self, change: impl FnOnce(&mut BuildOptions)) {
        let build = self.build();
        change(self.build.insert(build));
    }

    /// Has the caster carry its weapon and whatever the combos use, for the searches to choose from.
    pub(crate) fn carry_combos(&mut self) {
        let Leek { items, weapon, .. } = &mut self.scenario.caster;
        for key in weapon
            .iter()
            .chain(self.combos.iter().flatten().map(|step| &step.item))
        {
            if !items.contains(key) && items.len() < Leek::MAX_ITEMS {
                items.push(key.clone());
            }
        }
    }

    /// A floor on life that is still the usual one follows the level.
    pub(crate) fn set_build_level(&mut self, level: u32) {
        self.change_build(|build| {
            let usual = |level| (Attribute::Life, Leek::typical(level).life);
            let before = usual(std::mem::replace(&mut build.level, level));
            build
                .floors
                .iter_mut()
                .filter(|floor| **floor == before)
                .for_each(|floor| *floor = usual(level));
        });
    }

    /// Forgets the changes to an item, and every use of it if it then no longer exists.
    pub(crate) fn reset_item(&mut self, key: &str) {
        self.scenario.data.reset_item(key);
        if self.scenario.data.item(key).is_none() {
            self.combos
                .iter_mut()
                .for_each(|combo| combo.retain(|step| step.item != key));
            for leek in [&mut self.scenario.caster, &mut self.scenario.target] {
                [&mut leek.items, &mut leek.on_cooldown]
                    .into_iter()
                    .for_each(|keys| keys.retain(|other| other != key));
                leek.weapon.take_if(|weapon| weapon == key);
            }
        }
    }

    /// As [`Self::reset_item`], for a component.
    pub(crate) fn reset_component(&mut self, key: &str) {
        self.scenario.data.reset_component(key);
        if let Some(build) = self
            .build
            .as_mut()
            .filter(|_| self.scenario.data.component(key).is_none())
        {
            build
                .components
                .iter_mut()
                .chain([&mut build.locked])
                .for_each(|keys| keys.retain(|other| other != key));
        }
    }

    /// Forgets every change to the game's data.
    pub(crate) fn reset_data(&mut self) {
        let data = self.scenario.data.clone();
        data.changed_items()
            .iter()
            .for_each(|item| self.reset_item(&item.key));
        data.changed_components()
            .iter()
            .for_each(|part| self.reset_component(&part.key));
    }

    /// A workspace that holds one leek as its caster, with the changed items that it names.
    pub(crate) fn of_leek(leek: Leek, data: &GameData) -> Self {
        let mut scenario = Scenario::default();
        let keys = leek
            .items
            .iter()
            .chain(&leek.on_cooldown)
            .chain(&leek.weapon);
        keys.filter_map(|key| data.item(key))
            .for_each(|item| scenario.data.set_item(item.clone()));
        scenario.caster = leek;
        Self {
            scenario,
            combos: vec![Vec::new()],
            ..Self::default()
        }
    }

    /// Takes the leek out of such a workspace.
    pub(crate) fn take_leek(&mut self, saved: &Self, side: Side) {
        saved
            .scenario
            .data
            .changed_items()
            .iter()
            .for_each(|item| self.scenario.data.set_item(item.clone()));
        *self.scenario.leek_mut(side) = saved.scenario.caster.clone();
    }

    fn read_page(&mut self, page: Node<'_>) -> Result<(), Fault> {
        page.only(&[&[
            "selected", "view", "at_most", "open", "side", "stat", "from", "to",
        ]])?;
        self.selected = page
            .optional("selected", |index| {
                index.whole(0..=self.combos.len() as u32 - 1)
            })?
            .unwrap_or(0) as usize;
        self.view = page
            .optional("view", |view| view.variant(View::VARIANTS))?
            .unwrap_or_default();
        self.at_most = page
            .optional("at_most", |flag| flag.flag())?
            .unwrap_or(false);
        let panels = |list: Node<'_>| {
            list.list(Panel::VARIANTS.len(), |panel| {
                panel.variant(Panel::VARIANTS)
            })
        };
        self.open = page.optional("open", panels)?.unwrap_or_default();
        if let Some(side) = page.optional("side", |side| side.variant(&Side::BOTH))? {
            self.against = (
                side,
                page.optional("stat", |stat| stat.variant(Stat::SETTABLE))?,
            );
        }
        let end = |name| page.optional(name, |end| end.whole(0..=i32::MAX));
        self.interval = [end("from")?, end("to")?];
        Ok(())
    }

    fn page_json(&self) -> Map<String, Value> {
        let against = Some(self.against).filter(|against| *against != AGAINST);
        let fields: [(&str, Value); 8] = [
            (
                "selected",
                Some(self.selected).filter(|&index| index > 0).into(),
            ),
            (
                "view",
                Some(self.view)
                    .filter(|&view| view != View::default())
                    .map(<&str>::from)
                    .into(),
            ),
            ("at_most", self.at_most.then_some(true).into()),
            (
                "open",
                (!self.open.is_empty())
                    .then(|| self.open.iter().map(<&str>::from).collect::<Value>())
                    .into(),
            ),
            ("side", against.map(|(side, _)| <&str>::from(side)).into()),
            (
                "stat",
                against.and_then(|(_, stat)| stat).map(<&str>::from).into(),
            ),
            ("from", self.interval[0].into()),
            ("to", self.interval[1].into()),
        ];
        fields
            .into_iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(name, value)| (name.to_owned(), value))
            .collect()
    }
}

impl Document for Workspace {
    fn read(json: &Value) -> Result<Self, Fault> {
        let (node, mut scenario) = (Node::root(json), Scenario::read(json)?);
        let combos = [std::mem::take(&mut scenario.combo)]
            .into_iter()
            .chain(Step::read_compared(node, &scenario.data)?)
            .collect();
        let mut workspace = Self {
            build: node.optional("build", |_| BuildOptions::read(json, &scenario))?,
            search: Options::read(json)?,
            scenario,
            combos,
            selected: 0,
            view: View::default(),
            at_most: false,
            open: Vec::new(),
            against: AGAINST,
            interval: [None; 2],
        };
        node.optional("page", |page| workspace.read_page(page))?;
        Ok(workspace)
    }

    fn to_json(&self) -> Value {
        let mut json = Self::with_combos(&self.scenario, &self.combos);
        let search = (self.search != Options::default()).then(|| self.search.to_json());
        let page = Some(self.page_json())
            .filter(|fields| !fields.is_empty())
            .map(Value::from);
        for (name, value) in [
            ("search", search),
            ("build", self.build.as_ref().map(BuildOptions::to_json)),
            ("page", page),
        ] {
            value.into_iter().for_each(|value| json[name] = value);
        }
        json
    }
}
