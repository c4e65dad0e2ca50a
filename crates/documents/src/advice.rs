//! How the Plan and Items pages are set.

use leekodds_game::internal::Resources;
use leekodds_game::planning::Conduct;
use leekodds_game::{Item, Leek, Scenario, Topic};
use leekodds_input::internal::{Field, Form, field};
use leekodds_search::internal::{Campaign, Rating};
use strum::{IntoStaticStr, VariantArray};

/// How the Plan and Items pages are set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    /// Whether a kill is looked for among the combos of one turn, and not among plans.
    pub one_turn: bool,
    /// The turns of a plan, if not the fewest in which a kill is likely.
    pub plan_turns: Option<u32>,
    /// How the target answers a plan.
    pub conduct: Conduct,
    /// Whether a combo may hurt its user to save TP.
    pub spends_life: bool,
    /// The items that are listed.
    pub shelf: Shelf,
    /// What they are sorted by.
    pub order: Order,
}

/// Which items are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Shelf {
    /// Those that the leek carries.
    Carried,
    /// Those that its level allows.
    #[default]
    Unlocked,
    /// Those of any level.
    All,
}

/// A column that items can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each is the column's name")]
pub enum Order {
    PerUse,
    PerTp,
    // By TP, a cheap poison with a long cooldown would lead even for a leek with no magic.
    #[default]
    PerTurn,
    Range,
    Level,
}

impl Shelf {
    /// Whether it holds an item, for a leek.
    pub fn holds(self, item: &Item, leek: &Leek) -> bool {
        match self {
            Self::Carried => leek.items.contains(&item.key),
            Self::Unlocked => Resources::equipment_bar(item, leek.level).is_none(),
            Self::All => true,
        }
    }
}

/// The items that only a higher level lets the caster equip, the soonest first.
pub fn still_locked(scenario: &Scenario) -> Vec<&Item> {
    let awaits_a_level = |item: &&Item| {
        let bar = Resources::equipment_bar(item, scenario.caster.level);
        matches!(bar, Some(Topic::AboveLevel { .. }))
    };
    let mut items = Vec::from_iter(scenario.data.items().filter(awaits_a_level));
    items.sort_by_key(|item| item.level);
    items
}

impl Order {
    /// The figure to sort by, the greatest first.
    pub fn figure(self, item: &Item, rating: &Rating) -> f64 {
        match self {
            Self::PerUse => rating.mean,
            Self::PerTp => rating.per_tp,
            Self::PerTurn => rating.per_turn.unwrap_or(0.0),
            Self::Range => item.max_range.into(),
            Self::Level => item.level.into(),
        }
    }
}

impl Form for Advice {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        let fields = [
            field!(one_turn: |flag| flag.flag()),
            field!(plan_turns: |turns| turns.whole(1..=Campaign::MOST_TURNS as u32).map(Some)),
            field!(conduct: |it| it.variant(Conduct::VARIANTS), |it| <&str>::from(it)),
            field!(spends_life: |flag| flag.flag()),
            field!(shelf: |it| it.variant(Shelf::VARIANTS), |it| <&str>::from(it)),
            field!(order: |it| it.variant(Order::VARIANTS), |it| <&str>::from(it)),
        ];
        fields.map(|field| field.nullable().since(2)).into()
    }
}
