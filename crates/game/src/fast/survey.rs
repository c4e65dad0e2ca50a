//! The two passes over a duel's events: interval bounds forwards, then liveness backwards.

use std::ops::Range;

use super::Goal;
use super::liveness::{KeptLines, Liveness};
use super::settle::ticks;
use crate::Fight;
use crate::intervals::{Bounds, Forecast, TurnForecast};
use crate::rules::Seat::{self, First, Second};
use crate::rules::{Action, Event, Vitals};

/// What the two passes found.
pub(super) struct Survey {
    forecasts: Vec<Forecast>,
    /// One for each event.
    pub(super) findings: Vec<Finding>,
    pub(super) at_end: Liveness,
}

/// What they found about one event.
pub(super) struct Finding {
    forecasts: Range<usize>,
    pub(super) matters: bool,
    /// The lines of a use that matter.
    pub(super) kept: KeptLines,
    pub(super) before: Liveness,
}

impl Survey {
    pub(super) fn new(fight: &Fight, events: &[&Event], vitals: Vitals, goal: Goal) -> Self {
        let mut bounds = Bounds::new(fight, vitals);
        let lines = events.iter().map(|event| event.lines().len());
        let mut forecasts = Vec::with_capacity(lines.sum());
        let forecast = |event: &&Event| {
            let first = forecasts.len();
            bounds.advance(event, &mut forecasts);
            Finding {
                forecasts: first..forecasts.len(),
                matters: false,
                kept: KeptLines::new(),
                before: Liveness::default(),
            }
        };
        let mut findings: Vec<Finding> = events.iter().map(forecast).collect();

        let at_end = Liveness::at_end(goal);
        let mut liveness = at_end.clone();
        for (event, finding) in events.iter().zip(&mut findings).rev() {
            let own = &forecasts[finding.forecasts.clone()];
            finding.matters = match event {
                Event::Use(step) => {
                    finding.kept = liveness.before_use(&step.lines, own, goal);
                    !finding.kept.is_empty()
                }
                Event::TurnStart(_) => liveness.before_turn(TurnForecast::new(own), goal),
            };
            finding.before.clone_from(&liveness);
        }
        Self {
            forecasts,
            findings,
            at_end,
        }
    }

    pub(super) fn forecasts(&self, event: usize) -> &[Forecast] {
        &self.forecasts[self.findings[event].forecasts.clone()]
    }

    /// Whose turn starts matter, in order.
    pub(super) fn turn_starts(&self, events: &[&Event]) -> Vec<Seat> {
        let seat = |(event, finding): (&&Event, &Finding)| match event {
            Event::TurnStart(seat) if finding.matters => Some(*seat),
            _ => None,
        };
        events.iter().zip(&self.findings).filter_map(seat).collect()
    }

    /// The same events, with each poison that is sure to tick dealing all its damage at once. That
    /// spares the states a dimension.
    ///
    /// If the damage kills early, the ticks would have, provided that the target takes no action
    /// meanwhile, that nothing makes it invincible, and that the caster cannot die first.
    pub(super) fn prepay_poisons(&self, events: &[&Event]) -> Option<Vec<Event>> {
        let mut kept = self.findings.iter().flat_map(|finding| &finding.kept);
        let may_interfere =
            |forecast: &Forecast| forecast.may_kill[First] || forecast.may_be_stopped;
        let target_acts = |event: &&Event| matches!(event, Event::Use(step) if step.by == Second);
        if !kept.any(|kept| kept.sure_to_tick)
            || self.forecasts.iter().any(may_interfere)
            || events.iter().any(target_acts)
        {
            return None;
        }
        let turn_starts = self.turn_starts(events);
        let prepay = |(&event, finding): (&&Event, &Finding)| {
            let mut event = event.clone();
            let Event::Use(step) = &mut event else {
                return event;
            };
            let to_come = &turn_starts[turn_starts.len() - finding.before.turn_starts..];
            for kept in finding.kept.iter().rev().filter(|kept| kept.sure_to_tick) {
                let mut hurt = step.lines.remove(kept.line);
                let entry = hurt.entry(Second, false, 0);
                let ticks = entry.map_or(0, |entry| ticks(&entry, to_come));
                hurt.action = Action::Hurt;
                hurt.line.turns = 0;
                step.lines
                    .insert_many(kept.line, std::iter::repeat_n(hurt, ticks));
            }
            event
        };
        Some(events.iter().zip(&self.findings).map(prepay).collect())
    }
}
