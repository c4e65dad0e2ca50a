//! The two passes over a duel's events: interval bounds forwards, then liveness backwards.

use std::ops::Range;

use super::Goal;
use super::liveness::{KeptLines, Liveness};
use crate::intervals::{Bounds, Forecast, TurnForecast};
use crate::rules::Seat::{self, First};
use crate::rules::{Event, State, Vitals};
use crate::{Fight, Stat};

/// What the two passes found.
pub(super) struct Survey {
    pub(super) forecasts: Vec<Forecast>,
    /// One for each event.
    pub(super) findings: Vec<Finding>,
    pub(super) at_end: Liveness,
}

/// What they found about one event.
pub(super) struct Finding {
    forecasts: Range<usize>,
    pub(super) matters: bool,
    /// Whether a passive turns its damage into something that matters.
    pub(super) is_watched: bool,
    /// The lines of a use that matter.
    pub(super) kept: KeptLines,
    pub(super) before: Liveness,
    /// Whether it is a turn start that leaves no entry on the first leek's agility.
    pub(super) bares_agility: bool,
}

impl Survey {
    pub(super) fn new(fight: &Fight, events: &[&Event], start: &State<Vitals>, goal: Goal) -> Self {
        let mut bounds = Bounds::starting_with(fight, start.lives, &start.effects);
        let lines = events.iter().map(|event| event.lines().len());
        let mut forecasts = Vec::with_capacity(lines.sum());
        let forecast = |event: &&Event| {
            let first = forecasts.len();
            bounds.advance(event, &mut forecasts);
            Finding {
                forecasts: first..forecasts.len(),
                matters: false,
                is_watched: false,
                kept: KeptLines::new(),
                before: Liveness::default(),
                bares_agility: event.as_use().is_none() && !bounds.may_move(First, Stat::Agility),
            }
        };
        let mut findings: Vec<Finding> = events.iter().map(forecast).collect();

        let at_end = Liveness::at_end(goal);
        let mut liveness = at_end.clone();
        for (event, finding) in events.iter().zip(&mut findings).rev() {
            let own = &forecasts[finding.forecasts.clone()];
            match event {
                Event::Use(step) => {
                    let kept = liveness.before_use(step, own, goal);
                    finding.matters = kept.is_some();
                    finding.kept = kept.unwrap_or_default();
                    finding.is_watched = finding.kept.iter().any(|kept| kept.is_watched);
                }
                Event::TurnStart(_) => {
                    let turn = TurnForecast::new(own);
                    finding.is_watched = liveness.watches(turn.harm);
                    finding.matters = liveness.before_turn(turn, goal);
                }
            }
            finding.before.clone_from(&liveness);
        }
        // A prelude leaves its critical for its use to take, even one that does nothing.
        for index in 1..events.len() {
            findings[index].matters |=
                events[index - 1].is_prelude() && findings[index - 1].matters;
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
}
