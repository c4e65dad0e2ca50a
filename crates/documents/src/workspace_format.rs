//! A workspace's JSON: a scenario, with what only the page needs under `page`.

use std::sync::LazyLock;

use leekodds_game::planning::Plan;
use leekodds_game::{Leek, Scenario, Side, Stat};
use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Fault, Node};
use leekodds_search::{BuildOptions, Options};
use leekodds_worker::jobs::View;
use leekodds_worker::tasks::Matchup;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::{Advice, Display, Document, Panel, Profile, Workspace};

static DISPLAY: LazyLock<Fields<Display>> = LazyLock::new(Fields::default);
static ADVICE: LazyLock<Fields<Advice>> = LazyLock::new(Fields::default);
static LEEKS: LazyLock<Fields<Workspace>> = LazyLock::new(Fields::default);

impl Form for Display {
    /// The count of plans.
    type Context = u32;

    fn fields() -> Vec<Field<Self, u32>> {
        // Once a side is stated, a stat that is left out means its life.
        let stated = |it: &Self| Some(it.against).filter(|&it| it != Self::default().against);
        let end = |name, end: usize| {
            Self::field(
                name,
                move |it, node, _| {
                    node.whole(0..=i32::MAX)
                        .map(|at| it.interval[end] = Some(at))
                },
                move |it| it.interval[end].into(),
            )
        };
        let fields = [
            field!(selected: |index, count| index.whole(0..=count - 1).map(|it| it as usize)),
            field!(view: |view| view.variant(View::VARIANTS), |view| <&str>::from(view)),
            field!(at_most: |flag| flag.flag()),
            field!(
                open: |list| list.list(Panel::VARIANTS.len(), |it| it.variant(Panel::VARIANTS)),
                |open| Value::from_iter(open.iter().map(<&str>::from))
            ),
            Self::field(
                "side",
                |it, node, _| {
                    node.variant(&Side::BOTH)
                        .map(|side| it.against = (side, None))
                },
                move |it| stated(it).map(|(side, _)| <&str>::from(side)).into(),
            ),
            Self::field(
                "stat",
                |it, node, _| {
                    node.variant(Stat::SETTABLE)
                        .map(|stat| it.against.1 = Some(stat))
                },
                move |it| {
                    stated(it)
                        .and_then(|(_, stat)| stat)
                        .map(<&str>::from)
                        .into()
                },
            ),
            end("from", 0),
            end("to", 1),
            field!(by_turn: |turn| turn.whole(1..=Scenario::MAX_ROUNDS as u32).map(Some)).since(2),
        ];
        fields.map(Field::nullable).into()
    }
}

/// What the leeks own that a scenario has no field for.
impl Form for Workspace {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        let shields = |name, side| {
            Self::field(
                name,
                move |all, list, ()| {
                    let (profile, data) = all.profile_mut(side);
                    profile.shields = list.list(Leek::MAX_ITEMS, |name| data.read_key(name))?;
                    profile.count_shields(data);
                    Ok(())
                },
                move |all| all.profile(side).shields.clone().into(),
            )
        };
        let fields = [
            shields("shields", Side::Caster),
            shields("target_shields", Side::Target),
            Self::field("target_build", read_target_build, |all| {
                all.target.build.as_ref().map(BuildOptions::to_json).into()
            }),
            Self::field("target_combos", read_target_combos, |all| {
                all.target.plans.iter().map(Plan::to_json).collect()
            }),
        ];
        fields.map(|field| field.nullable().since(2)).into()
    }
}

fn read_target_build(all: &mut Workspace, node: Node<'_>, (): &()) -> Result<(), Fault> {
    all.target.build = Some(BuildOptions::read_for(node, &all.target.leek, &all.data)?);
    Ok(())
}

fn read_target_combos(all: &mut Workspace, node: Node<'_>, (): &()) -> Result<(), Fault> {
    let plans = node.list(Scenario::MAX_COMBOS, |it| Plan::read(it, &all.data))?;
    if !plans.is_empty() {
        all.target.plans = plans;
    }
    Ok(())
}

impl Document for Workspace {
    fn read(json: &Value) -> Result<Self, Fault> {
        let node = Node::root(json);
        let Matchup { scenario, plans } = Matchup::read(json)?;
        let build = node.optional("build", |_| BuildOptions::read(json, &scenario))?;
        let count = plans.len() as u32;
        let mut all = Self {
            caster: Profile {
                plans,
                build,
                ..scenario.caster.into()
            },
            target: scenario.target.into(),
            distance: scenario.distance,
            data: scenario.data,
            search: Options::read(json)?,
            advice: Advice::default(),
            display: Display::default(),
        };
        if let Some(page) = node.get("page").filter(|page| !page.value().is_null()) {
            page.only_among(DISPLAY.names().chain(ADVICE.names()).chain(LEEKS.names()))?;
            all.display = DISPLAY.read_part(all.display, page, &count)?;
            all.advice = ADVICE.read_part(all.advice, page, &())?;
            all = LEEKS.read_part(all, page, &())?;
        }
        Ok(all)
    }

    fn to_json(&self) -> Value {
        let matchup = self.matchup();
        let mut json = matchup.to_json();
        if self.search != Options::default() {
            json["search"] = self.search.to_json();
        }
        let mut version = matchup.least_version().max(self.search.least_version());
        if let Some(build) = &self.caster.build {
            json["build"] = build.to_json();
            version = version.max(build.least_version());
        }
        let mut page = DISPLAY.write_changes(&self.display, &Display::default());
        page.extend(ADVICE.write_changes(&self.advice, &Advice::default()));
        page.extend(LEEKS.write_changes(self, &Self::blank()));
        if !page.is_empty() {
            json["page"] = page.into();
            version = version.max(DISPLAY.version_of(&json["page"]));
            version = version.max(ADVICE.version_of(&json["page"]));
            version = version.max(LEEKS.version_of(&json["page"]));
        }
        if version > 1 {
            json["version"] = json!(version);
        }
        json
    }
}
