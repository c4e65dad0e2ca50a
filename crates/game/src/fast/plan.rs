//! A duel's events cut down to what one figure needs, each with the quickest way to apply it.

use std::borrow::Cow;

use leekodds_core::Budget;

use super::Goal;
use super::criticals::AgilityChange;
use super::layer::Axis;
use super::liveness::{Kept, Liveness};
use super::survey::{Finding, Survey};
use crate::fight::LuckRule;
use crate::intervals::{Forecast, TurnForecast};
use crate::measure::{ENDLESS, Meter};
use crate::rules::Quantity::{Entries, Gap, Life};
use crate::rules::Seat::{self, First, Second};
use crate::rules::{Action, Base, Effects, Event, Linear, Scale, State, Turns, Use};
use crate::{Fight, Refusal, Span};

pub(crate) struct Plan<'a> {
    pub(super) base: Base,
    pub(super) effects: Effects,
    pub(super) meter: Meter,
    pub(super) luck: Option<&'a LuckRule>,
    pub(super) stages: Vec<Stage>,
    /// One before each stage, and one after the last.
    pub(super) points: Vec<Point>,
    /// Whose turn each stage that is not a use starts.
    pub(super) turn_starts: Vec<Seat>,
    /// Whether some poison is counted ahead of its ticks.
    pub(crate) is_prepaid: bool,
}

/// An event that matters.
pub(super) struct Stage {
    pub(super) event: Event,
    /// Its position among all the events.
    pub(super) index: usize,
    pub(super) method: Method,
    /// The most life that the target can have, past which damage makes no difference.
    pub(super) target_life: i64,
    /// Whether a passive turns its damage into something that matters.
    pub(super) is_watched: bool,
    pub(super) agility: AgilityChange,
}

/// The quickest way to apply an event that is still right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    /// It only moves the dense axis, by the same amounts everywhere.
    Convolve,
    /// Its amounts do not depend on the lives, although its outcome does.
    Replay,
    /// They do, so the rules are played for each pair of lives.
    Play,
}

/// What is followed between two stages.
pub(super) struct Point {
    pub(super) liveness: Liveness,
    pub(super) axis: Axis,
    /// A target with at most this life ends up dead.
    pub(super) doomed: i64,
    /// A target with more than this life survives, if that is all that is asked.
    pub(super) in_reach: i64,
    /// The uses whose criticals are still to come out of a bag.
    pub(super) bagged: usize,
    /// Whether that bag is dealt here.
    pub(super) deals: bool,
}

impl<'a> Plan<'a> {
    /// For these events, from the start of a fight.
    pub(crate) fn new(
        fight: &'a Fight,
        events: &[&Event],
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Self, Refusal> {
        let lines: usize = events.iter().map(|event| event.lines().len()).sum();
        budget.spend(700 + 1_000 * lines)?;
        let mut meter = Meter::new(fight.start.lives, goal.figure);
        let mut start = State {
            lives: meter.score.vitals,
            effects: fight.start.effects.clone(),
        };
        let mut events = Cow::from(events);
        let mut survey = Survey::new(fight, &events, &start, goal);
        let may_prepay_heals = goal.figure.life_of() == Some(Second) && !goal.is_followed;
        if may_prepay_heals && let Some(healed) = survey.prepay_heals(&fight.base, &start, &events)
        {
            start = healed;
            meter.score.vitals = start.lives;
            survey = Survey::new(fight, &events, &start, goal);
        }
        let prepaid = survey.prepay_poisons(&fight.base, &events);
        if let Some(prepaid) = &prepaid {
            events = prepaid.iter().collect();
            survey = Survey::new(fight, &events, &start, goal);
        }

        let mut plan = Self {
            base: fight.base.clone(),
            effects: Effects::default(),
            meter,
            luck: fight.luck.as_ref(),
            stages: Vec::with_capacity(events.len()),
            points: Vec::with_capacity(events.len() + 1),
            turn_starts: survey.turn_starts(&events),
            is_prepaid: prepaid.is_some(),
        };
        plan.add_stages(&events, survey, goal)?;
        plan.start_from(&start.effects);
        plan.choose_bags();
        Ok(plan)
    }

    /// The positions of the uses whose draws can change the figure.
    pub(crate) fn uses(&self) -> impl Iterator<Item = usize> {
        let uses = self
            .stages
            .iter()
            .filter(|stage| stage.event.as_use().is_some());
        uses.map(|stage| stage.index)
    }

    /// Whether no event can change the figure.
    pub(crate) fn is_idle(&self) -> bool {
        self.stages.is_empty()
    }

    /// Whether a leek's life or its gap can change the figure.
    pub(crate) fn follows(&self, seat: Seat) -> bool {
        self.points[0].liveness.follows(seat)
    }

    /// Goes from the last event to the first.
    fn add_stages(
        &mut self,
        events: &[&Event],
        mut survey: Survey,
        goal: Goal,
    ) -> Result<(), Refusal> {
        let mut at_end = std::mem::take(&mut survey.at_end);
        if let Some(seat) = goal.figure.life_of() {
            at_end.live[seat] |= Life;
        }
        let mut loss = Span::ZERO;
        self.points.push(Point::new(at_end, loss, goal));

        for (index, &event) in events.iter().enumerate().rev() {
            let finding = &mut survey.findings[index];
            // Under a luck rule, even a use that does nothing takes a draw.
            let moves_luck = self.luck.is_some_and(|luck| event.is_use_by(luck.seat));
            if !(finding.matters || moves_luck && !self.stages.is_empty()) {
                continue;
            }
            let kept = std::mem::take(&mut finding.kept);
            let liveness = std::mem::take(&mut finding.before);
            let Finding {
                is_watched,
                bares_agility,
                ..
            } = *finding;
            let forecasts = survey.forecasts(index);
            loss = loss_before(loss, event, &kept, forecasts)?;
            // Heals are dropped where the life is not followed, so hits there doom nobody.
            if !liveness.has(Second, Life) {
                loss = Span::ZERO;
            }

            // Ticks that were added up may have been paid at an earlier turn.
            let may_be_paid = !liveness.use_follows && !liveness.ticks_are_disturbed;
            let point = Point::new(liveness, loss.or_zero_if(may_be_paid), goal);
            let after = &self.points[self.points.len() - 1];
            let demands = match event {
                Event::Use(_) => Demands::of_use(&kept, &point),
                Event::TurnStart(_) => Demands::of_turn(TurnForecast::new(forecasts)),
            };
            self.stages.push(Stage {
                index,
                is_watched,
                agility: AgilityChange::new(event, &kept, forecasts, bares_agility),
                method: demands.method(&point, after, goal),
                target_life: forecasts
                    .first()
                    .map_or(ENDLESS, |first| first.life[Second].max),
                event: match event {
                    Event::Use(step) => Event::Use(Use {
                        lines: kept.into_iter().map(|kept| kept.cast).collect(),
                        ..*step
                    }),
                    Event::TurnStart(seat) => Event::TurnStart(*seat),
                },
            });
            self.points.push(point);
        }
        self.stages.reverse();
        self.points.reverse();
        Ok(())
    }

    /// A leek's own shields that nothing will touch are as good as base stats, and cheaper.
    fn start_from(&mut self, effects: &Effects) {
        let liveness = &self.points[0].liveness;
        self.effects.ledger = effects.ledger;
        for entry in effects.entries() {
            let is_fixed = entry.item().is_none()
                && entry.cast_by == entry.bearer
                && entry.left == Turns::FOREVER
                && !liveness.has(entry.bearer, Entries);
            match entry.lasting.stat().filter(|_| is_fixed) {
                Some((stat, sign)) => {
                    self.base.stats[entry.bearer][stat] += (sign * entry.amount) as i32;
                }
                None => self.effects.push(*entry),
            }
        }
    }
}

/// The life that the target surely loses and the life that it may lose, from before an event on.
fn loss_before(
    after: Span,
    event: &Event,
    kept: &[Kept],
    forecasts: &[Forecast],
) -> Result<Span, Refusal> {
    if let Event::TurnStart(_) = event {
        let TurnForecast { harm, heal, .. } = TurnForecast::new(forecasts);
        let after = loss_before_change(after, Action::Hurt, harm.to, harm);
        return Ok(loss_before_change(after, Action::Heal, heal.to, heal));
    }
    let mut loss = after;
    for forecast in forecasts.iter().rev() {
        if let Some(Kept { cast, .. }) = kept.iter().find(|kept| kept.line == forecast.line) {
            if forecast.amount.max >= Linear::MOST && cast.action != Action::Kill {
                return Err(Refusal::TooLarge);
            }
            loss = loss_before_change(loss, cast.action, cast.by, forecast);
        }
    }
    Ok(loss)
}

fn loss_before_change(mut loss: Span, action: Action, by: Seat, forecast: &Forecast) -> Span {
    if forecast.may_kill[First] {
        loss.min = 0;
    }
    let mut regained = 0;
    if by == Second {
        loss.max += forecast.back.max;
        regained += forecast.steal.max;
    }
    match action {
        _ if forecast.to == First => {}
        Action::Hit { .. } | Action::Hurt | Action::Superinfect | Action::Kill => {
            loss = loss + forecast.amount;
        }
        Action::Heal | Action::Vitality => regained += forecast.amount.max,
        Action::Nova
        | Action::NovaVitality
        | Action::Last(_)
        | Action::Debuff { .. }
        | Action::Antidote
        | Action::Unshackle
        | Action::Nothing
        | Action::Unknown => {}
    }
    loss.min = (loss.min - regained).max(0);
    loss
}

impl Point {
    fn new(liveness: Liveness, loss: Span, goal: Goal) -> Self {
        let measures_target = goal.figure.life_of() == Some(Second);
        Self {
            axis: if liveness.has(Second, Life) {
                Axis::Loss(Second)
            } else {
                Axis::of(goal.figure)
            },
            liveness,
            bagged: 0,
            deals: false,
            doomed: if measures_target && !goal.is_followed {
                loss.min
            } else {
                0
            },
            in_reach: if goal.kill_only {
                loss.max
            } else {
                2 * ENDLESS
            },
        }
    }
}

/// What an event asks of the method that applies it.
struct Demands {
    /// Its amounts depend on the lives.
    reads_lives: bool,
    changes_a_life: bool,
    /// It changes no life but the target's, and only lowers that.
    only_harms: bool,
}

impl Demands {
    fn of_turn(turn: TurnForecast<'_>) -> Self {
        Self {
            reads_lives: false,
            changes_a_life: turn.harm.amount.max + turn.heal.amount.max > 0,
            only_harms: turn.harm.to == Second && turn.heal.amount.max == 0,
        }
    }

    fn of_use(kept: &[Kept], before: &Point) -> Self {
        let is_blow = |kept: &Kept| {
            let changes = kept.cast.footprint().direct.changes();
            changes.has(Life) || changes.has(Gap)
        };
        let is_one_blow = |kept: &Kept| {
            let Kept { cast, .. } = kept;
            is_blow(kept) && cast.reached.len() == 1 && !cast.line.on_caster && !cast.line.once
        };
        let first_blow = kept.iter().position(is_blow);
        let reads_lives = |(index, line): (usize, &Kept)| {
            let cast = &line.cast;
            let takes_previous = cast.formula.scale == Scale::Previous;
            // A script can pass one blow's outcome on to a heal, and nothing more.
            let is_passed_on =
                cast.action == Action::Heal && kept[..index].last().is_some_and(is_one_blow);
            let reads_outcome = takes_previous && !is_passed_on
                || cast.formula.count && cast.line.per_target
                || line.follows_burial;
            // The user may die between two recipients, and each takes from the same previous line.
            let reads_between = cast.recipients().len() > 1
                && (before.liveness.has(cast.by, Life) || takes_previous);
            cast.formula.scale == Scale::Life
                || line.is_watched && cast.action == Action::Nova
                || reads_between
                || reads_outcome && first_blow.is_some_and(|first| index > first)
        };
        Self {
            reads_lives: kept.iter().enumerate().any(reads_lives),
            changes_a_life: first_blow.is_some(),
            only_harms: kept.iter().all(|kept| kept.only_harms),
        }
    }

    fn method(&self, before: &Point, after: &Point, goal: Goal) -> Method {
        let axis_is_damage = before.axis == Axis::Loss(Second) || goal.figure.is_damage();
        let moves_axis_alone =
            self.only_harms && axis_is_damage && !before.liveness.has(Second, Gap);
        if self.reads_lives {
            Method::Play
        } else if before.axis == after.axis && (!self.changes_a_life || moves_axis_alone) {
            Method::Convolve
        } else {
            Method::Replay
        }
    }
}
