//! The best few combos so far, for one goal.

use leekodds_core::{Budget, Chance};
use leekodds_game::internal::Ceiling;
use leekodds_game::{Fight, Figure, Refusal};

use crate::combo::{Aim, Bar, CeilingSum, Contest, Pool, UpperBound, Uses};
use crate::{Goal, Options};

/// Values this close tie.
pub(crate) const TIE: f64 = 1e-12;

/// What an item that hurts its user adds to a combo's price: more than any TP.
const SELF_HARM: i64 = 1 << 32;

/// What breaks ties between combos, the lowest first. It is never below their TP.
pub(crate) fn price(pool: &Pool<'_>, combo: &[u16], tp: i64) -> i64 {
    let hurts = || combo.iter().any(|&position| pool.hurts_its_user(position));
    tp + SELF_HARM * i64::from(pool.options.spare_life && hurts())
}

/// Why a combo costs the caster more life than it will pay.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Excess {
    Death,
    Limit,
}

impl Excess {
    pub(crate) fn of(
        fight: &Fight,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Refusal> {
        if let Some(most) = options.max_life_cost.map(i64::from) {
            let cost = fight.life_cost(most, budget);
            // With an empty budget, that was only a bound.
            budget.spend(1)?;
            if cost > most {
                return Ok(Some(Self::Limit));
            }
        }
        let dies = !options.allow_death && fight.caster_dies(budget)?.is_possible();
        Ok(dies.then_some(Self::Death))
    }
}

/// A combo and what it achieves.
#[derive(Clone)]
pub(crate) struct Placing {
    pub(crate) combo: Uses,
    pub(crate) score: Score,
    pub(crate) tp: i64,
    price: i64,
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
    pub(crate) risky: Option<Placing>,
    /// Whether a combo that would have placed overheals too often.
    pub(crate) refused_overheal: bool,
    pub(crate) listener: Option<Listener<'a>>,
    candidates: u64,
    is_proven: bool,
}

impl<'a> Podium<'a> {
    pub(crate) fn new(pool: &'a Pool<'a>, places: usize) -> Self {
        let options = pool.options;
        Self {
            pool,
            options,
            places,
            // A combo that deals nothing still beats having no combo. One that cannot kill does not,
            // nor does an attack that heals nothing.
            floor: if options.goal.is_chance() || pool.scope.attacks_to_heal {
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

    fn beats(&self, value: f64, price: i64, other: &Placing) -> bool {
        let others = other.score.value;
        let tie = TIE * others.max(1.0);
        value > others + tie || value >= others - tie && price < other.price && self.breaks_ties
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
        let Placing { score, price, .. } = new;
        let mut placings = std::mem::take(&mut self.placings);
        placings
            .retain(|old| !(holds(&old.combo, &new.combo) && self.beats(score.value, price, old)));
        let place = placings
            .iter()
            .position(|old| self.beats(score.value, price, old));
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
        let life = self.pool.scenario.target.life;
        let kill = Some((value - TIE).max(0.0));
        let (chance, amount) = match self.options.goal {
            Goal::Kill | Goal::KillNextTurn => (kill, life.into()),
            Goal::Guaranteed => (Some(self.options.confidence * (1.0 - 1e-9)), value),
            Goal::Mean | Goal::MeanNextTurn | Goal::Heal => (None, value),
        };
        let is_certain = self.options.goal.is_chance() && value >= 1.0 - TIE;
        let cheaper = last
            .filter(|_| self.breaks_ties)
            .map_or(-1, |last| last.price - 1);
        Bar {
            chance,
            amount: amount - f64::from(self.pool.harm_due()),
            most_tp: if is_certain { cheaper } else { i64::MAX },
        }
    }

    fn promise(&self, bound: UpperBound<'_>, budget: &mut Budget) -> Result<Option<f64>, Refusal> {
        // The promise of a set's average is already the sum of its uses' averages.
        if bound.is_of_a_set && self.bar().chance.is_none() {
            return Ok(Some(f64::INFINITY));
        }
        let promise = self.score(&bound.fight, budget)?.value;
        Ok(self.is_open(promise, bound.tp, &[]).then_some(promise))
    }

    fn promise_of_ceilings(
        &self,
        ceilings: &[Ceiling],
        budget: &mut Budget,
    ) -> Result<Option<f64>, Refusal> {
        let life = self.pool.scenario.target.life.into();
        Ok(Some(match self.options.goal {
            Goal::Kill | Goal::KillNextTurn => CeilingSum::new(ceilings, budget)?.at_least(life),
            Goal::Guaranteed => {
                CeilingSum::new(ceilings, budget)?.reached_with(self.options.confidence)
            }
            Goal::Mean | Goal::MeanNextTurn => ceilings.iter().map(Ceiling::mean).sum(),
            Goal::Heal => f64::INFINITY,
        }))
    }

    fn is_open(&self, promise: f64, tp: i64, uses: &[u16]) -> bool {
        let promise = self.capped(promise);
        let price = price(self.pool, uses, tp);
        let only_pads =
            |other: &Placing| !self.beats(promise, price, other) && holds(uses, &other.combo);
        promise > self.floor * (1.0 + TIE)
            && self
                .last_place()
                .is_none_or(|last| self.beats(promise, price, last))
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
            price: price(self.pool, combo, tp),
        };
        let is_beaten = |risky: &Placing| self.beats(score.value, placing.price, risky);
        match Excess::of(&fight, &self.options, budget)? {
            None => self.place(placing),
            Some(Excess::Death) if self.risky.as_ref().is_none_or(is_beaten) => {
                self.risky = Some(placing);
            }
            Some(_) => {}
        }
        Ok(())
    }

    fn aim(&self) -> Option<Aim> {
        Some(match self.options.goal {
            Goal::Kill | Goal::KillNextTurn => Aim::Kill,
            Goal::Mean | Goal::MeanNextTurn => Aim::Damage,
            Goal::Guaranteed => Aim::Guaranteed(self.options.confidence),
            Goal::Heal => Aim::Heal(self.options.max_overheal),
        })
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
