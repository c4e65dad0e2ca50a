//! The oracle: the rules played on every outcome, with none of the evaluator's shortcuts.

use std::collections::HashMap;
use std::convert::Infallible;

use leekodds_core::{Discrete, Weights};

use crate::measure::{Meter, Score};
use crate::rules::{Draw, Event, State, critical_chance, sweep};
use crate::{Fight, Figure, Stat};

/// Past this many outcomes, a fight is too large to enumerate.
const LIMIT: usize = 8_000;

/// Every state that the events so far can lead to, with its chance.
pub(super) struct Outcomes<'a> {
    fight: &'a Fight,
    meter: Meter,
    chances: HashMap<(State<Score>, leekodds_luck::State), f64>,
    played: usize,
}

impl<'a> Outcomes<'a> {
    pub(super) fn new(fight: &'a Fight, figure: Figure) -> Self {
        let meter = Meter::new(fight.start.lives, figure);
        let start = State {
            lives: meter.score,
            effects: fight.start.effects.clone(),
        };
        let luck = fight
            .luck
            .as_ref()
            .map(|rule| rule.machine.start())
            .unwrap_or_default();
        Self {
            fight,
            meter,
            chances: HashMap::from([((start, luck), 1.0)]),
            played: 0,
        }
    }

    pub(super) fn states(&self) -> impl Iterator<Item = State<Meter>> {
        self.chances.keys().map(|(state, _)| self.metered(state))
    }

    /// The chance of the outcomes that pass a test.
    pub(super) fn chance(&self, test: impl Fn(&State<Score>) -> bool) -> f64 {
        let passing = self.chances.iter().filter(|((state, _), _)| test(state));
        passing.map(|(_, p)| p).sum()
    }

    /// The distribution of a number.
    pub(super) fn law(&self, read: impl Fn(Meter) -> i64) -> Discrete {
        let mut weights = Weights::default();
        for ((state, _), &p) in &self.chances {
            weights.add(read(self.meter.at(state.lives)), p);
        }
        Discrete::from_weights(weights).unwrap()
    }

    fn metered(&self, state: &State<Score>) -> State<Meter> {
        State {
            lives: self.meter.at(state.lives),
            effects: state.effects.clone(),
        }
    }

    /// `None` past the limit.
    pub(super) fn advance(&mut self, event: &Event) -> Option<()> {
        let base = &self.fight.base;
        for ((state, luck), p) in std::mem::take(&mut self.chances) {
            let state = self.metered(&state);
            let chance = critical_chance(base.stat(&state.effects, event.by(), Stat::Agility));
            let rolls: Vec<_> = match (event, &self.fight.luck) {
                (Event::TurnStart(_), _) => vec![(false, 1.0, luck)],
                (Event::Use(step), Some(rule))
                    if step.by == rule.seat && state.effects.draws_critical(step) =>
                {
                    rule.machine
                        .draw(luck)
                        .map(|roll| (roll.successes > 0, roll.chance, roll.next))
                        .collect()
                }
                _ => vec![(false, 1.0 - chance, luck), (true, chance, luck)],
            };
            for (critical, chance, luck) in rolls.into_iter().filter(|roll| roll.1 > 0.0) {
                let play = |draw: &mut Draw| {
                    let mut state = state.clone();
                    state.apply(base, event, critical, draw);
                    State {
                        lives: state.lives.score,
                        effects: state.effects,
                    }
                };
                let Ok(()) = sweep::<_, Infallible>(0.0..1.0, play, |state, draws| {
                    self.played += 1;
                    *self.chances.entry((state, luck)).or_default() +=
                        p * chance * (draws.end - draws.start);
                    Ok(())
                });
            }
            if self.played > LIMIT {
                return None;
            }
        }
        Some(())
    }
}

/// The distribution of a figure, or `None` past the limit.
pub(super) fn enumerate(fight: &Fight, figure: Figure) -> Option<Discrete> {
    let mut outcomes = Outcomes::new(fight, figure);
    for event in fight.events_until(figure.horizon()) {
        outcomes.advance(event)?;
    }
    Some(outcomes.law(|meter| meter.read()))
}
