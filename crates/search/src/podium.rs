//! The best few combos so far, for one goal.

use leekodds_core::{Budget, Chance};
use leekodds_game::{Fight, Figure, Refusal};

use crate::combo::{Bar, Contest, Pool, UpperBound, Uses};
use crate::{Goal, Options};

/// Values this close tie.
pub(crate) const TIE: f64 = 1e-12;

/// A combo and what it achieves.
#[derive(Clone)]
pub(crate) struct Placing {
    pub(crate) combo: Uses,
    pub(crate) score: Score,
    pub(crate) tp: i64,
}

/// A goal's value, with the whole [`Chance`] if it is one.
#[derive(Clone, Copy)]
pub(crate) struct Score {
    pub(crate) value: f64,
    pub(crate) chance: Option<Chance>,
}

/// Hears of the podium when it changes, with the sets looked at and whether first place is proven.
type Listener<'a> = &'a mut dyn FnMut(&[Placing], u64, bool);

pub(crate) struct Podium<'a> {
    pool: &'a Pool<'a>,
    options: Options,
    places: usize,
    /// A value that must be beaten outright.
    pub(crate) floor: f64,
    /// Whether a tie in fewer TP is worth looking for.
    pub(crate) breaks_ties: bool,
    /// The steps to leave for another search, for as long as nothing has placed.
    pub(crate) reserve: u64,
    pub(crate) placings: Vec<Placing>,
    /// The best of the combos that would have placed, but can kill the caster.
    risky: Option<Placing>,
    /// Whether a combo that would have placed overheals too often.
    pub(crate) refused_overheal: bool,
    pub(crate) listener: Option<Listener<'a>>,
    candidates: u64,
    is_proven: bool,
}

impl<'a> Podium<'a> {
    pub(crate) fn new(pool: &'a Pool<'a>, options: &Options, places: usize) -> Self {
        Self {
            pool,
            options: *options,
            places,
            // A combo that deals nothing still beats having no combo. One that cannot kill does not,
            // nor does an attack that heals nothing.
            floor: if options.goal.is_chance() || pool.attacks_to_heal {
                0.0
            } else {
                -1.0
            },
            breaks_ties: true,
            reserve: 0,
            placings: Vec::new(),
            risky: None,
            refused_overheal: false,
            listener: None,
            candidates: 0,
            is_proven: false,
        }
    }

    /// The best combo that can kill the caster, if it does better than every safe one.
    pub(crate) fn risky(&self) -> Option<&Placing> {
        let first = self.placings.first();
        self.risky.as_ref().filter(|risky| {
            first.is_none_or(|first| self.beats(risky.score.value, i64::MAX, first))
        })
    }

    fn last_place(&self) -> Option<&Placing> {
        self.placings.get(self.places - 1)
    }

    fn beats(&self, value: f64, tp: i64, other: &Placing) -> bool {
        let others = other.score.value;
        let tie = TIE * others.max(1.0);
        value > others + tie || value >= others - tie && tp < other.tp && self.breaks_ties
    }

    /// No chance is above 1, whatever a bound says.
    fn capped(&self, promise: f64) -> f64 {
        if self.options.goal.is_chance() {
            promise.min(1.0)
        } else {
            promise
        }
    }

    /// The goal's value, but for the bounds on overheal and on the caster's death.
    fn score(&self, fight: &Fight, budget: &mut Budget) -> Result<Score, Refusal> {
        let goal = self.options.goal;
        if goal.is_chance() {
            let chance = fight.kill(goal.horizon(), budget)?;
            return Ok(Score {
                value: chance.value(),
                chance: Some(chance),
            });
        }
        let law = fight.distribution(goal.figure(), budget)?;
        let value = match goal {
            Goal::Guaranteed => law.guaranteed(self.options.confidence) as f64,
            _ => law.mean(),
        };
        Ok(Score {
            value,
            chance: None,
        })
    }

    fn place(&mut self, new: Placing) {
        let Placing { score, tp, .. } = new;
        let mut placings = std::mem::take(&mut self.placings);
        placings.retain(|old| !(holds(&old.combo, &new.combo) && self.beats(score.value, tp, old)));
        let place = placings
            .iter()
            .position(|old| self.beats(score.value, tp, old));
        let place = place.unwrap_or(placings.len());
        placings.insert(place, new);
        placings.truncate(self.places);
        self.placings = placings;
        if place == 0 {
            self.progress(self.candidates, self.is_proven);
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
        let last = self.last_place();
        let value = last.map_or(self.floor, |last| last.score.value.max(self.floor));
        let target = &self.pool.scenario.target;
        let kill = Some((value - TIE).max(0.0));
        let (chance, amount) = match self.options.goal {
            Goal::Kill => (kill, f64::from(target.life)),
            Goal::KillNextTurn => (kill, f64::from(target.life - target.poison)),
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
        bound: UpperBound<'_>,
        tp: i64,
        budget: &mut Budget,
    ) -> Result<Option<f64>, Refusal> {
        // The promise of a set's average is already the sum of its uses' averages.
        if bound.is_of_a_set && self.bar().chance.is_none() {
            return Ok(Some(f64::INFINITY));
        }
        let promise = self.score(&bound.fight, budget)?.value;
        Ok(self.is_open(promise, tp, &[]).then_some(promise))
    }

    fn is_open(&self, promise: f64, tp: i64, uses: &[u16]) -> bool {
        let promise = self.capped(promise);
        let only_pads =
            |other: &Placing| !self.beats(promise, tp, other) && holds(uses, &other.combo);
        promise > self.floor * (1.0 + TIE)
            && self
                .last_place()
                .is_none_or(|last| self.beats(promise, tp, last))
            && !self.placings.iter().any(only_pads)
    }

    fn may_win(&self, promise: f64, tp: i64) -> bool {
        let promise = self.capped(promise);
        promise > self.floor * (1.0 + TIE)
            && self
                .placings
                .first()
                .is_none_or(|first| self.beats(promise, tp, first))
    }

    fn enter(&mut self, combo: &[u16], tp: i64, budget: &mut Budget) -> Result<(), Refusal> {
        let fight = self.pool.fight(combo);
        let mut score = self.score(&fight, budget)?;
        if self.options.goal == Goal::Heal && self.is_open(score.value, tp, combo) {
            let overheal = fight.distribution(Figure::Overheal, budget)?;
            let chance = overheal.at_least(1);
            let most = self.options.max_overheal;
            if chance.value() > most + TIE || most == 0.0 && chance.is_possible() {
                self.refused_overheal = true;
                return Ok(());
            }
            score.value = (score.value - overheal.mean()).max(0.0);
        }
        if !self.is_open(score.value, tp, combo) {
            return Ok(());
        }
        let placing = Placing {
            combo: combo.into(),
            score,
            tp,
        };
        if self.options.allow_death || !fight.caster_dies(budget)?.is_possible() {
            self.place(placing);
        } else if self
            .risky
            .as_ref()
            .is_none_or(|risky| self.beats(score.value, tp, risky))
        {
            self.risky = Some(placing);
        }
        Ok(())
    }

    fn reserve(&self) -> u64 {
        if self.placings.is_empty() {
            self.reserve
        } else {
            0
        }
    }

    fn progress(&mut self, candidates: u64, is_proven: bool) {
        self.candidates = candidates;
        self.is_proven = is_proven;
        if let Some(listener) = &mut self.listener {
            listener(&self.placings, candidates, is_proven);
        }
    }
}
