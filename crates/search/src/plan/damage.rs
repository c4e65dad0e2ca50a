//! Plans that deal the most over some turns, for comparing kits and builds. They go by their items'
//! keys, so that one leek's plan can be tried on another.

use leekodds_core::Budget;
use leekodds_game::internal::{Average, Resources, Stage};
use leekodds_game::{Leek, Scenario, Side, Stat};

use super::answer::with_replies;
use super::average::average_of;
use super::drafting::most_damage;
use super::score::{Score, duel_of};
use crate::combo::{Draft, Pool, Scope};
use crate::{Options, SearchError};

/// The keys of the items of each turn.
pub(crate) type Turns = Vec<Vec<String>>;

/// What a plan's damage may take to work out exactly, and then to simulate.
const EXACTLY: Budget = Budget::millis(60);
const ROUGHLY: Budget = Budget::millis(25);
/// The work of making a pool, for each item.
const POOLING: usize = 12_000;

/// The plan that was found to deal the most.
#[derive(Clone)]
pub(crate) struct Strongest {
    pub(crate) turns: Turns,
    /// On its average outcome, which is an estimate.
    pub(crate) damage: f64,
}

impl Strongest {
    pub(crate) fn uses(&self, key: &str) -> usize {
        self.turns.iter().flatten().filter(|it| *it == key).count()
    }
}

/// Whether one of the caster's items can add to a plan's damage.
pub(crate) fn may_help(key: &str, leeks: &Scenario, scope: Scope) -> Result<bool, SearchError> {
    let pool = Pool::for_plans(leeks, &Options::default(), scope)?;
    Ok(pool
        .positions()
        .any(|position| pool.item(position).key == key))
}

/// `start` is where annealing sets out from. It may have items that the caster lacks.
pub(crate) fn strongest(
    leeks: &Scenario,
    scope: Scope,
    start: &Turns,
    trials: usize,
    budget: &mut Budget,
) -> Result<Strongest, SearchError> {
    let pool = Pool::for_plans(leeks, &Options::default(), scope)?;
    _ = budget.spend(POOLING * leeks.caster.items.len());
    let known = |keys: &Vec<String>| {
        keys.chunks(1)
            .filter_map(|key| pool.uses(key))
            .flatten()
            .collect()
    };
    let mut draft = Draft::from_iter(start.iter().map(known));
    draft.resize(scope.rounds.unwrap_or(1), Default::default());
    let idle = vec![Default::default(); draft.len()];
    let draft = most_damage(&pool, draft, trials, budget).unwrap_or(idle);
    Ok(Strongest {
        damage: average_damage(&pool, &draft),
        turns: draft.iter().map(|uses| pool.keys(uses)).collect(),
    })
}

fn average_damage(pool: &Pool<'_>, draft: &Draft) -> f64 {
    f64::from(pool.scenario.target.life) - average_of(pool, draft).life(Side::Target)
}

/// What a plan deals on its average outcome, if the caster has the TP for it.
pub(crate) fn rough_damage(leeks: &Scenario, turns: &Turns, budget: &mut Budget) -> Option<f64> {
    let items = Vec::from_iter(
        turns
            .iter()
            .flatten()
            .filter_map(|key| leeks.data.item(key)),
    );
    budget.spend(1_200 * (4 + items.len())).ok()?;
    let stage = Stage::new(&leeks.caster, &items, leeks).ok()?;
    let mut average = Average::new(&stage, turns.len());
    let mut resources = Resources::new(&leeks.caster);
    let mut items = items.into_iter().enumerate();
    for keys in turns {
        for (position, item) in items.by_ref().take(keys.len()) {
            resources.try_use(item, average.bonus(Stat::Tp)).ok()?;
            average.play(position);
        }
        average.start_turn(Side::Target);
        average.start_turn(Side::Caster);
        resources.start_turn();
    }
    Some(f64::from(leeks.target.life) - average.life(Side::Target))
}

/// What it deals to a target that does not die: exactly, or else from a simulation.
pub(crate) fn mean_damage(leeks: &Scenario, turns: &Turns, budget: &mut Budget) -> f64 {
    let mut leeks = leeks.clone();
    leeks.target.life = Leek::MAX_LIFE;
    let duel = duel_of(&with_replies(turns, &leeks), &leeks, budget);
    let exact = budget.lend(&EXACTLY, |budget| Score::exact(&duel, budget));
    // Every simulation has the same length and draws, so that two of one plan compare well.
    let score = exact.unwrap_or_else(|_| Score::simulated(&duel, &mut { ROUGHLY }));
    f64::from(Leek::MAX_LIFE) - score.life_left
}
