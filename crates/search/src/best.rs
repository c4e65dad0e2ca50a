//! The ranking of combos for one goal.

use leekodds_core::{Budget, Chance};
use leekodds_game::{Fight, Figure, Horizon, Refusal, Review, Scenario, Step};
use serde::{Deserialize, Serialize};

use crate::combo::{Bar, Ceiling, Contest, Pool, Search, Uses};
use crate::{Goal, Options, SearchError};

/// The best combos found, no two of them made of the same uses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Best {
    /// Best first. A combo that only pads a better one is left out.
    pub combos: Vec<Ranked>,
    /// Whether nothing can beat the first.
    pub proven: bool,
    /// Whether no combo was found that can kill, so that they are ranked by average damage.
    pub cannot_kill: bool,
    /// The combo with the highest average damage, if it is less lethal than the first.
    pub highest_average: Option<Ranked>,
    /// The sets of uses looked at so far.
    pub candidates: u64,
}

/// A combo and its figures. Those too large to compute, or not yet computed, are `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ranked {
    /// The items' keys, in order, each with its default aim.
    pub combo: Vec<String>,
    /// The goal's value.
    pub value: f64,
    /// The TP spent.
    pub tp: i64,
    /// The chance to kill now.
    pub kill: Option<Chance>,
    /// The chance that the target is dead at its next turn.
    pub kill_next_turn: Option<Chance>,
    /// The average damage.
    pub mean: Option<f64>,
    /// The chance that the caster dies.
    pub caster_dies: Option<Chance>,
    /// The chance of overheal, when healing is the goal.
    pub overheal: Option<Chance>,
}

const PLACES: usize = 10;
/// Values this close tie.
pub(crate) const TIE: f64 = 1e-12;
/// What the places after the first may take, once the first is proven.
const RUNNERS_UP: Budget = Budget::millis(400);

/// Searches every legal sequence of the caster's items, and tells `progress` of the best so far.
///
/// # Errors
/// If no combo serves the goal; the error names the cause.
pub fn best_combos(
    scenario: &Scenario,
    options: &Options,
    mut budget: Budget,
    progress: &mut dyn FnMut(&Best),
) -> Result<Best, SearchError> {
    let by_mean = Options {
        goal: Goal::Mean,
        ..*options
    };
    let mut best = match rank(scenario, options, PLACES, &mut budget, progress) {
        Err(None) if options.goal.is_chance() => {
            let proven = budget.left() > 0;
            let mark = |best: &Best| Best {
                cannot_kill: true,
                proven: proven && best.proven,
                ..best.clone()
            };
            let harmless = rank(
                scenario,
                &by_mean,
                PLACES,
                &mut Budget::millis(2_000),
                &mut |best| {
                    progress(&mark(best));
                },
            );
            harmless.map(|best| mark(&best))
        }
        outcome => outcome,
    }
    .map_err(|error| error.unwrap_or(SearchError::GaveUp))?;
    best.combos
        .iter_mut()
        .for_each(|ranked| ranked.describe(scenario, options));

    if options.goal.is_chance() && !best.cannot_kill {
        progress(&best);
        let strongest = rank(
            scenario,
            &by_mean,
            1,
            &mut Budget::millis(1_000),
            &mut |_| {},
        );
        best.highest_average = strongest.ok().and_then(|mut strongest| {
            let mut strongest = strongest.combos.swap_remove(0);
            strongest.describe(scenario, options);
            let kill = if options.goal == Goal::Kill {
                strongest.kill
            } else {
                strongest.kill_next_turn
            };
            strongest.value = kill?.value();
            (strongest.value < best.combos[0].value - 1e-9).then_some(strongest)
        });
    }
    Ok(best)
}

/// The error is `None` when combos exist and none was found to have any value.
fn rank(
    scenario: &Scenario,
    options: &Options,
    places: usize,
    budget: &mut Budget,
    progress: &mut dyn FnMut(&Best),
) -> Result<Best, Option<SearchError>> {
    let pool = Pool::new(scenario, options.goal, None)?;
    let mut podium = Podium::new(&pool, scenario, options, places);
    podium.progress = Some(progress);
    let mut search = Search::new(&pool, podium, budget);
    search.seed();
    let is_complete = search.finish();
    let podium = search.contest;
    if podium.entries.is_empty() {
        return Err(pool
            .lack_of_tp()
            .or(podium.refusal.filter(|_| !options.goal.is_chance())));
    }
    Ok(Best {
        proven: is_complete || podium.proven_at.is_some(),
        ..podium.best()
    })
}

impl Ranked {
    fn describe(&mut self, scenario: &Scenario, options: &Options) {
        let Ok(fight) = with_combo(scenario, &self.combo).fight() else {
            return;
        };
        let budget = || Budget::millis(500);
        let damage = fight
            .distribution(Figure::Damage(Horizon::Now), &mut budget())
            .ok();
        self.mean = damage.as_ref().map(leekodds_core::Discrete::mean);
        self.kill = match damage.filter(|_| !fight.heals_target()) {
            Some(damage) => Some(damage.at_least(scenario.target.life.into())),
            None => fight.kill(Horizon::Now, &mut Budget::millis(2_000)).ok(),
        };
        self.kill_next_turn = if fight.has_ticks() {
            fight.kill(Horizon::NextTurn, &mut budget()).ok()
        } else {
            self.kill
        };
        self.caster_dies = fight.caster_dies(&mut budget()).ok();
        if options.goal == Goal::Heal {
            self.overheal = fight
                .distribution(Figure::Overheal, &mut budget())
                .ok()
                .map(|lost| lost.at_least(1));
        }
    }
}

fn with_combo(scenario: &Scenario, keys: &[String]) -> Scenario {
    let mut scenario = scenario.clone();
    scenario.combo = keys.iter().map(|key| Step::new(key)).collect();
    scenario
}

/// The pool counts TP as the game does for every item of the game's. The game's own word is taken
/// for a combo about to place, in case custom items differ.
pub(crate) fn is_legal(scenario: &Scenario, keys: &[String]) -> bool {
    scenario.data.changed_items().is_empty()
        || Review::new(&with_combo(scenario, keys)).is_ok_and(|review| review.is_legal())
}

pub(crate) struct Entry {
    pub(crate) combo: Uses,
    pub(crate) value: f64,
    pub(crate) tp: i64,
}

/// The best few combos so far.
pub(crate) struct Podium<'a> {
    pool: &'a Pool<'a>,
    scenario: &'a Scenario,
    options: Options,
    places: usize,
    /// A value that must be beaten outright.
    pub(crate) floor: f64,
    /// Whether a tie in fewer TP is worth looking for.
    pub(crate) breaks_ties: bool,
    pub(crate) entries: Vec<Entry>,
    /// Why a combo that would have placed did not.
    refusal: Option<SearchError>,
    /// The budget left when first place was proven.
    proven_at: Option<u64>,
    candidates: u64,
    progress: Option<&'a mut dyn FnMut(&Best)>,
}

impl<'a> Podium<'a> {
    pub(crate) fn new(
        pool: &'a Pool<'a>,
        scenario: &'a Scenario,
        options: &Options,
        places: usize,
    ) -> Self {
        // A combo that deals nothing still beats having no combo, but one that cannot kill does not.
        let floor = if options.goal.is_chance() { 0.0 } else { -1.0 };
        let (options, entries) = (*options, Vec::new());
        Self {
            pool,
            scenario,
            options,
            places,
            floor,
            breaks_ties: true,
            entries,
            refusal: None,
            proven_at: None,
            candidates: 0,
            progress: None,
        }
    }

    fn best(&self) -> Best {
        let ranked = |entry: &Entry| Ranked {
            combo: self.pool.keys(&entry.combo),
            value: entry.value,
            tp: entry.tp,
            kill: None,
            kill_next_turn: None,
            mean: None,
            caster_dies: None,
            overheal: None,
        };
        let combos = self.entries.iter().map(ranked).collect();
        Best {
            combos,
            proven: self.proven_at.is_some(),
            candidates: self.candidates,
            ..Best::default()
        }
    }

    fn last_place(&self) -> Option<&Entry> {
        self.entries.get(self.places - 1)
    }

    fn beats(&self, value: f64, tp: i64, entry: &Entry) -> bool {
        let tie = TIE * entry.value.max(1.0);
        value > entry.value + tie || value >= entry.value - tie && tp < entry.tp && self.breaks_ties
    }

    /// The goal's value, but for the bounds on overheal and on the caster's death.
    fn value(&self, fight: &Fight, budget: &mut Budget) -> Result<f64, Refusal> {
        let goal = self.options.goal;
        if goal.is_chance() {
            return Ok(fight.kill(goal.horizon(), budget)?.value());
        }
        let law = fight.distribution(goal.figure(), budget)?;
        Ok(if goal == Goal::Guaranteed {
            law.guaranteed(self.options.confidence) as f64
        } else {
            law.mean()
        })
    }

    fn tell(&mut self) {
        let best = self.progress.is_some().then(|| self.best());
        if let (Some(progress), Some(best)) = (&mut self.progress, best) {
            progress(&best);
        }
    }
}

/// Whether `uses` has every use of `part`, in any order.
fn holds(uses: &[u16], part: &[u16]) -> bool {
    let count = |uses: &[u16], member| uses.iter().filter(|&other| other == member).count();
    part.len() <= uses.len()
        && part
            .iter()
            .all(|member| count(part, member) <= count(uses, member))
}

impl Contest for Podium<'_> {
    fn bar_at(&self, _: i64) -> Bar {
        let (last, target) = (self.last_place(), &self.scenario.target);
        let value = last.map_or(self.floor, |last| last.value.max(self.floor));
        let poison = if self.options.goal == Goal::KillNextTurn {
            target.poison
        } else {
            0
        };
        let (chance, amount) = match self.options.goal {
            Goal::Kill | Goal::KillNextTurn => (
                Some((value - TIE).max(0.0)),
                f64::from(target.life - poison),
            ),
            Goal::Guaranteed => (Some(self.options.confidence * (1.0 - 1e-9)), value),
            Goal::Mean | Goal::Heal => (None, value),
        };
        let is_certain = self.options.goal.is_chance() && value >= 1.0 - TIE;
        let cheaper = last
            .filter(|_| self.breaks_ties)
            .map_or(-1, |last| last.tp - 1);
        Bar {
            chance,
            amount,
            most_tp: if is_certain { cheaper } else { i64::MAX },
        }
    }

    fn promise(
        &self,
        ceiling: Ceiling<'_>,
        tp: i64,
        budget: &mut Budget,
    ) -> Result<Option<f64>, Refusal> {
        // The promise of a set's average is already the sum of its uses' averages.
        if ceiling.is_of_a_set && self.bar().chance.is_none() {
            return Ok(Some(f64::INFINITY));
        }
        Ok(Some(self.value(&ceiling.fight, budget)?)
            .filter(|&promise| self.is_open(promise, tp, &[])))
    }

    fn is_open(&self, promise: f64, tp: i64, uses: &[u16]) -> bool {
        let promise = if self.options.goal.is_chance() {
            promise.min(1.0)
        } else {
            promise
        };
        promise > self.floor * (1.0 + TIE)
            && self
                .last_place()
                .is_none_or(|last| self.beats(promise, tp, last))
            && self
                .entries
                .iter()
                .all(|entry| self.beats(promise, tp, entry) || !holds(uses, &entry.combo))
    }

    fn enter(&mut self, combo: &[u16], tp: i64, budget: &mut Budget) -> Result<(), Refusal> {
        let fight = self.pool.fight(combo);
        let mut value = self.value(&fight, budget)?;
        if self.options.goal == Goal::Heal && self.is_open(value, tp, combo) {
            let overheal = fight.distribution(Figure::Overheal, budget)?;
            let (chance, most) = (overheal.at_least(1), self.options.max_overheal);
            if chance.value() > most + TIE || most == 0.0 && chance.is_possible() {
                self.refusal.get_or_insert(SearchError::AllOverheal);
                return Ok(());
            }
            value = (value - overheal.mean()).max(0.0);
        }
        if !self.is_open(value, tp, combo) || !is_legal(self.scenario, &self.pool.keys(combo)) {
            return Ok(());
        }
        if !self.options.allow_death && fight.caster_dies(budget)?.is_possible() {
            self.refusal = Some(SearchError::AllSuicidal);
            return Ok(());
        }
        let mut entries = std::mem::take(&mut self.entries);
        entries.retain(|entry| !(holds(&entry.combo, combo) && self.beats(value, tp, entry)));
        let place = entries
            .iter()
            .position(|entry| self.beats(value, tp, entry))
            .unwrap_or(entries.len());
        entries.insert(
            place,
            Entry {
                combo: combo.into(),
                value,
                tp,
            },
        );
        entries.truncate(self.places);
        self.entries = entries;
        if place == 0 {
            self.tell();
        }
        Ok(())
    }

    fn narrowed(&mut self, promise: f64, budget: &Budget) -> bool {
        if self.proven_at.is_none()
            && self
                .entries
                .first()
                .is_some_and(|first| !self.beats(promise, 0, first))
        {
            self.proven_at = Some(budget.left());
            self.tell();
        }
        self.proven_at
            .is_none_or(|left| left - budget.left() < RUNNERS_UP.left())
    }

    fn progress(&mut self, candidates: u64) {
        self.candidates = candidates;
        self.tell();
    }
}
