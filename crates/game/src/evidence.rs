//! What the rules expect a fight's log to show, and what a logged amount says of the draw.
//!
//! A fight has any number of entities, but each line lands on one at a time. That is a duel, so
//! every amount here comes from the same rules as the odds.

use smallvec::smallvec;

use crate::rules::Seat::{self, First, Second};
use crate::rules::{
    self, Base, Blow, CRITICAL_FACTOR, Cast, Change, Draw, Effects, Entry, Factors, ItemId,
    Landing, Lasting, Linear, Lives, Outcome, State, Status, Trigger, Vitals,
};
use crate::{Area, Effect, Line, Passive, Stat, Stats};

/// Float error around the edge of a rounding.
const SLACK: f64 = 1e-9;

/// An entity as a line finds it.
#[derive(Clone, Debug, Default)]
pub struct Party {
    /// Its totals, with every effect counted in.
    pub stats: Stats,
    /// Its life.
    pub life: i64,
    /// Its max life.
    pub max_life: i64,
    /// The game's number of each state that it is in.
    pub states: Vec<i64>,
}

/// One line about to land on one entity.
#[derive(Clone, Copy, Debug)]
pub struct Delivery<'a> {
    /// The line.
    pub line: &'a Line,
    /// Who uses it.
    pub user: &'a Party,
    /// Whom it lands on, unless that is its user.
    pub recipient: Option<&'a Party>,
    /// The item's area, and the recipient's distance from its centre.
    pub place: (Area, u32),
    /// The entities that the line lists.
    pub listed: usize,
    /// What the line before it came to.
    pub previous: i64,
}

/// What a line should come to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expected {
    /// Its own amount.
    pub amount: Amount,
    /// What a hit returns to its user, before that one's life caps it.
    pub returned: Amount,
    /// The wisdom with which a hit steals life.
    wisdom: i64,
}

/// A whole number that depends on the draw.
#[derive(Clone, Copy, Debug, Default)]
pub struct Amount {
    unrounded: Linear,
    cap: i64,
}

/// Notes the blow that the rules deal, and changes no life.
struct Witness {
    vitals: Vitals,
    blow: Option<Blow>,
}

impl Lives for Witness {
    fn life(&self, seat: Seat) -> i64 {
        self.vitals.life[seat]
    }

    fn undergo(&mut self, blow: Blow, _: &mut Draw) -> Outcome {
        self.blow = Some(blow);
        Outcome::default()
    }
}

impl Party {
    /// The chance that its next use is critical.
    pub fn critical_chance(&self) -> f64 {
        rules::critical_chance(self.stats[Stat::Agility].into())
    }

    /// What an entry that it bears takes or gives at the start of its turn, if it ticks.
    pub fn tick(&self, effect: Effect, amount: i64) -> Option<Amount> {
        let lasting = lasting(effect)?;
        let is_in = |status| self.states.iter().any(|&it| Status::new(it) == status);
        let blow = Blow {
            to: First,
            change: lasting.tick()?,
            amount: Linear::fixed(amount).unless(lasting.stopped_by().is_some_and(is_in)),
            critical: false,
        };
        Some(Amount::of(blow, vitals([self, self])))
    }
}

impl Delivery<'_> {
    /// What it should come to.
    pub fn expected(&self, critical: bool) -> Expected {
        let parties = [self.user, self.recipient.unwrap_or(self.user)];
        let base = Base {
            stats: parties.map(|party| party.stats),
            reactions: Vec::new(),
        };
        let mut state = State {
            lives: Witness {
                vitals: vitals(parties),
                blow: None,
            },
            effects: Effects::default(),
        };
        for seat in Seat::BOTH {
            for &number in &parties[seat].states {
                let status = Lasting::State(Status::new(number));
                state.effects.add(Entry::unnamed(seat, status, number));
            }
        }

        let (formula, action) = self.line.rule();
        let cast = Cast {
            by: First,
            item: ItemId(0),
            line: *self.line,
            formula,
            action,
            reached: smallvec![],
        };
        let (area, offset) = self.place;
        let amount = cast.amount(Factors {
            inputs: state.inputs(&base, &cast, self.previous),
            area: area.factor(offset).unwrap_or_default(),
            critical,
            listed: self.listed,
        });
        let landing = Landing {
            cast: &cast,
            to: self.recipient.map_or(First, |_| Second),
            amount,
            critical,
        };
        let at_lowest_draw = state.land(&base, landing, &mut Draw::at(0.0));

        let amount = match state.lives.blow {
            Some(blow) => Amount::of(blow, state.lives.vitals),
            None if cast.lasting().is_some() => Amount::uncapped(amount),
            None => Amount::exactly(at_lowest_draw),
        };
        let mut expected = Expected {
            amount,
            ..Expected::default()
        };
        if let Some(Change::Hit { back, wisdom, .. }) = state.lives.blow.map(|blow| blow.change) {
            expected.returned = Amount::uncapped(back);
            expected.wisdom = wisdom;
        }
        expected
    }
}

impl Expected {
    /// The life that a hit steals, before its user's max life caps it.
    pub fn stolen(&self, dealt: i64) -> Amount {
        Amount::exactly(rules::stolen(dealt, self.wisdom))
    }
}

impl Amount {
    /// One that no draw changes.
    pub fn exactly(amount: i64) -> Self {
        Self::uncapped(Linear::fixed(amount))
    }

    fn uncapped(unrounded: Linear) -> Self {
        Self {
            unrounded,
            cap: Linear::MOST,
        }
    }

    /// The cap is what the greatest possible blow of its kind would come to.
    fn of(blow: Blow, mut vitals: Vitals) -> Self {
        let greatest = Blow {
            amount: Linear::fixed(Linear::MOST),
            ..blow
        };
        Self::uncapped(blow.amount).up_to(vitals.apply(greatest, &mut Draw::at(0.0)).amount)
    }

    /// The same, and no more than `cap`.
    #[must_use]
    pub fn up_to(self, cap: i64) -> Self {
        Self {
            cap: self.cap.min(cap.max(0)),
            ..self
        }
    }

    fn at(self, draw: f64) -> i64 {
        Draw::at(draw).round_up_to(self.unrounded, self.cap)
    }

    /// Its least value.
    pub fn least(self) -> i64 {
        self.at(0.0).min(self.at(1.0))
    }

    /// Whether the draw can change it.
    pub fn varies(self) -> bool {
        self.at(0.0) != self.at(1.0)
    }

    /// Its average, but for its rounding.
    pub fn mean(self) -> f64 {
        if !self.varies() {
            return self.least() as f64;
        }
        let cap = self.cap as f64;
        let integral = |x: f64| x.clamp(0.0, cap).powi(2) / 2.0 + (x - cap).max(0.0) * cap;
        (integral(self.unrounded.at(1.0)) - integral(self.unrounded.at(0.0))) / self.unrounded.slope
    }

    /// The draws among `draws` that give a value, if any does.
    pub fn draws_giving(self, value: i64, draws: [f64; 2]) -> Option<[f64; 2]> {
        let Linear { at_zero, slope } = self.unrounded;
        if slope == 0.0 || !(0..=self.cap).contains(&value) {
            return (value == self.least()).then_some(draws);
        }
        let beyond = |is_last: bool| if is_last { f64::INFINITY } else { 0.5 };
        let amounts = [
            value as f64 - beyond(value == 0),
            value as f64 + beyond(value == self.cap),
        ];
        let [one, other] = amounts.map(|amount| (amount - at_zero) / slope);
        let from = draws[0].max(one.min(other));
        let to = draws[1].min(one.max(other));
        (from <= to + SLACK).then_some([from.min(to), to])
    }
}

impl Passive {
    /// What it gives its bearer, who has just lost some life and some max life.
    pub fn expected(&self, lost: i64, eroded: i64) -> Amount {
        match self.reaction(First, ItemId(0)) {
            Some(it) if it.trigger == Trigger::Erosion => Amount::exactly(it.grant(eroded)),
            Some(it) => Amount::exactly(it.grant(lost)),
            None => Amount::uncapped(Linear {
                at_zero: self.min,
                slope: self.max - self.min,
            }),
        }
    }
}

impl Line {
    /// The cells by which it repels.
    #[doc(hidden)]
    pub fn repels_by(&self, critical: bool) -> u32 {
        rules::round(self.min * if critical { CRITICAL_FACTOR } else { 1.0 }) as u32
    }
}

/// The max life that goes with the life lost to an effect.
pub fn erosion(effect: Effect, lost: i64, critical: bool) -> i64 {
    let change = lasting(effect).and_then(Lasting::tick);
    rules::eroded(lost, change.unwrap_or(Change::HURT), critical)
}

/// An entry's amount after a debuff.
pub fn debuffed(effect: Effect, amount: i64, percent: i64) -> i64 {
    lasting(effect).map_or(amount, |lasting| rules::reduced(lasting, amount, percent))
}

fn lasting(effect: Effect) -> Option<Lasting> {
    let mut line = Line::new(effect, 0.0, 0.0);
    line.turns = 1;
    line.rule().1.lasting()
}

fn vitals(parties: [&Party; 2]) -> Vitals {
    Vitals {
        life: parties.map(|party| party.life),
        max_life: parties.map(|party| party.max_life),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_agrees_with_a_grid_of_draws() {
        let grid = || (0..10_000).map(|step| (f64::from(step) + 0.5) / 10_000.0);
        for (at_zero, slope, cap) in [(20.3, 40.0, 900), (-15.0, 50.0, 25), (30.0, -45.0, 900)] {
            let amount = Amount::uncapped(Linear { at_zero, slope }).up_to(cap);
            let mean = grid().map(|draw| amount.at(draw) as f64).sum::<f64>() / 10_000.0;
            assert!((amount.mean() - mean).abs() < 0.01, "{amount:?}");
            for value in -1..70 {
                let share = grid().filter(|&draw| amount.at(draw) == value).count() as f64 / 1e4;
                let draws = amount.draws_giving(value, [0.0, 1.0]);
                let width = draws.map_or(0.0, |[from, to]| to - from);
                assert!((width - share).abs() < 2e-4, "{amount:?} at {value}");
            }
        }
    }
}
