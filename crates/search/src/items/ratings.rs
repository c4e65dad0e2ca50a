//! The average damage of each item by itself, at a leek's stats and against its target.

use leekodds_core::Budget;
use leekodds_game::internal::Resources;
use leekodds_game::{Aimed, Effect, Fight, Figure, Horizon, Item, Line, Scenario, Stat, kit};
use serde::{Deserialize, Serialize};

/// What the figures of one item may take.
const ONE_ITEM: Budget = Budget::millis(200);

/// One item's average damage, with every tick of its poison.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// Its key.
    pub item: String,
    /// Of one use.
    pub mean: f64,
    /// The part of that which comes later, as poison.
    pub poison: f64,
    /// `mean` for each TP, or all of it for a free item.
    pub per_tp: f64,
    /// The uses that one turn allows, with the item in hand.
    pub uses: u32,
    /// Of that many uses in a row, unless they have too many outcomes.
    pub per_turn: Option<f64>,
    /// The most life that one use takes from its user by its own lines.
    pub self_harm: i64,
}

/// Every attack that a player's leek can equip at some level, the most damage for a TP first.
/// One whose single use has too many outcomes is left out. Also says whether the budget was enough.
pub fn rate_items(scenario: &Scenario, mut budget: Budget) -> (Vec<Rating>, bool) {
    let leeks = [&scenario.caster, &scenario.target];
    let mut damage = |item: &Item, uses: u32, horizon| {
        let combo = vec![Aimed::new(item); uses as usize];
        let fight = Fight::with_data(leeks, &combo, &scenario.data);
        let law = budget.lend(&ONE_ITEM, |budget| {
            fight.distribution(Figure::Damage(horizon), budget)
        });
        law.ok().map(|law| law.mean())
    };
    // The poison that the target already bears is no item's doing.
    let due = damage(&Item::new(""), 0, Horizon::AllTicks).unwrap_or(0.0);
    let is_answered = scenario.target.stats[Stat::DamageReturn] > 0
        || !scenario.target.effects.is_empty()
        || scenario.caster.criticals.is_some()
        || kit::items_of(&scenario.target.items, &scenario.data).any(|it| !it.passives.is_empty());
    let rate = |item: &Item| {
        let mean = (damage(item, 1, Horizon::AllTicks)? - due).max(0.0);
        let lasts = item.lines.iter().any(|line| line.turns != 0);
        let direct = if lasts {
            damage(item, 1, Horizon::Now)?
        } else {
            mean
        };
        let uses = uses_in_a_turn(item, scenario.caster.tp);
        let per_turn = if uses <= 1 || !is_answered && item.lines.iter().all(is_plain) {
            Some(mean * f64::from(uses))
        } else {
            damage(item, uses, Horizon::AllTicks).map(|all| (all - due).max(0.0))
        };
        Some(Rating {
            item: item.key.clone(),
            mean,
            poison: (mean - direct).max(0.0),
            per_tp: mean / f64::from(item.cost.max(1)),
            uses,
            per_turn,
            self_harm: self_harm(item, scenario),
        })
    };
    let is_rated =
        |item: &&Item| kit::attacks(item) && Resources::equipment_bar(item, None).is_none();
    let mut ratings = Vec::from_iter(scenario.data.items().filter(is_rated).filter_map(rate));
    ratings.sort_by(|a, b| b.per_tp.total_cmp(&a.per_tp));
    (ratings, budget.left() > 0)
}

/// With no TP and no cap to go by, it is one.
fn uses_in_a_turn(item: &Item, tp: Option<u32>) -> u32 {
    let paid_for = tp.and_then(|tp| tp.checked_div(item.cost));
    let most = paid_for.into_iter().chain(item.uses_per_turn()).min();
    most.unwrap_or(1).min(Scenario::MAX_STEPS as u32)
}

/// Whether a second use of the line does just what the first did.
fn is_plain(line: &Line) -> bool {
    let adds_up = line.effect == Effect::Damage || line.effect == Effect::Poison && line.stacks;
    adds_up && !line.once && !line.on_caster
}

fn self_harm(item: &Item, scenario: &Scenario) -> i64 {
    if item.max_range > 0 && !item.lines.iter().any(|line| line.on_caster) {
        return 0;
    }
    let mut target = scenario.target.clone();
    target.shield_with([]);
    target.effects.clear();
    let fight = Fight::with_data(
        [&scenario.caster, &target],
        &[Aimed::new(item)],
        &scenario.data,
    );
    fight.life_cost(0, &mut { ONE_ITEM })
}
