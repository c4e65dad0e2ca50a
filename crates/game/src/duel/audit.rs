//! What each step costs, whether the game allows it, and whether the draws decide that.
//!
//! A step is legal if it can be paid for at the worst draws. One that can never be paid for is
//! played all the same, as in a combo. One in between is given a toll, and so are the rest of its
//! turn, since they gain the TP that it does not spend.

use serde::{Deserialize, Serialize};

use super::Schedule;
use crate::intervals::{Bounds, Forecast, Verity};
use crate::rules::{Action, Breaches, Cast, Event, Lasting, Resources, Seat, Status, Toll, Use};
use crate::{Item, Scenario, Side, Stat, Topic};

/// The debuff past which version 3 of the game is said to lift a state.
const LIFTS_A_STATE: i64 = 50;

/// The TP of one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spending {
    /// Those spent, changes of weapon included.
    pub cost: i64,
    /// The leek's own, with those that effects are sure to leave it.
    pub available: Option<i64>,
}

pub(crate) struct Audit {
    /// What there is to say about each step.
    pub(crate) topics: Vec<Breaches>,
    /// For each round and side.
    pub(crate) turns: Vec<[Spending; 2]>,
}

/// One leek's side of an audit.
struct Account<'a> {
    seat: Seat,
    resources: Resources<'a>,
    tp: Option<i64>,
    /// A step of this turn may have been skipped.
    turn_is_in_doubt: bool,
    /// The draws may have left another weapon in its hand, which moves a turn's cost by 1.
    hand_is_in_doubt: bool,
    /// The same as this turn began.
    began_in_doubt: bool,
}

impl Audit {
    /// Also gives the schedule's events their tolls, if it is a duel's.
    pub(crate) fn new<'a>(scenario: &'a Scenario, schedule: &mut Schedule<'a>) -> Self {
        // The bounds borrow the start of the fight, whose events are about to be amended.
        let start = schedule.fight.without_events();
        let mut bounds = start.bounds_without_a_kill();
        bounds.always_may_be_plain = true;
        let mut accounts = Side::BOTH.map(|side| Account::new(scenario, side, schedule.caster));
        let mut audit = Self {
            topics: Vec::with_capacity(schedule.steps.len()),
            turns: Vec::with_capacity(schedule.round_ends.len()),
        };
        let may_skip = !scenario.turns.is_empty();
        let mut needs_tolls = [false; 2];
        let mut forecasts = Vec::new();
        let mut side = Side::Caster;
        let mut turn = [Spending::default(); 2];
        for index in 0..schedule.fight.events.len() {
            for account in &mut accounts {
                account.check_hand(&bounds);
            }
            let step = audit.topics.len();
            let planned = schedule.steps.get(step);
            if let Event::TurnStart(seat) = schedule.fight.events[index] {
                turn[side] = accounts[side].spending(&bounds);
                side = schedule.caster.role_of(seat);
                if side == Side::Caster {
                    audit.turns.push(turn);
                }
                // The target's cooldowns are as its first turn finds them.
                if !audit.turns.is_empty() {
                    accounts[side].start_turn();
                }
            } else if let Some(planned) = planned.filter(|planned| planned.events.start == index) {
                let item = planned.aimed.item;
                let account = &mut accounts[side];
                let verdict = account.pay(item, &bounds, may_skip);
                needs_tolls[side] |= verdict.out_of.is_some();
                schedule.amend(step, |terms| {
                    terms.may_be_skipped = verdict.may_be_skipped;
                    terms.toll = Some(Toll {
                        cost: item.cost as i32,
                        out_of: verdict.out_of,
                    });
                });
                audit.topics.push(verdict.topics);
            }

            let event = &schedule.fight.events[index];
            forecasts.clear();
            bounds.advance(event, &mut forecasts);
            if let (Event::Use(step), Some(topics)) = (event, audit.topics.last_mut()) {
                topics.extend(newer_rule(step, &forecasts, &bounds));
            }
        }
        turn[side] = accounts[side].spending(&bounds);
        audit.turns.push(turn);

        // Where nothing reads what a leek has spent, the states need not remember it.
        for step in 0..schedule.steps.len() {
            if !needs_tolls[schedule.steps[step].place.by] {
                schedule.amend(step, |terms| terms.toll = None);
            }
        }
        audit
    }
}

/// What becomes of one step.
struct Verdict {
    topics: Breaches,
    may_be_skipped: bool,
    /// As [`Toll::out_of`].
    out_of: Option<i64>,
}

impl<'a> Account<'a> {
    fn new(scenario: &'a Scenario, side: Side, caster: Seat) -> Self {
        let leek = scenario.leek(side);
        Self {
            seat: caster.seat_of(side),
            resources: Resources::new(leek),
            tp: leek.tp.map(i64::from),
            turn_is_in_doubt: false,
            hand_is_in_doubt: false,
            began_in_doubt: false,
        }
    }

    fn spending(&self, bounds: &Bounds<'_>) -> Spending {
        Spending {
            cost: self.resources.spent(),
            available: (self.tp).map(|tp| tp + bounds.stat(self.seat, Stat::Tp).min),
        }
    }

    fn start_turn(&mut self) {
        self.resources.start_turn();
        self.turn_is_in_doubt = false;
        self.began_in_doubt = self.hand_is_in_doubt;
    }

    /// Follows a state that may have emptied the leek's hand.
    fn check_hand(&mut self, bounds: &Bounds<'_>) {
        let disarmed = bounds.is(self.seat, Status::Disarmed);
        if disarmed != Verity::Never {
            self.resources.drop_weapon();
            self.hand_is_in_doubt = disarmed == Verity::Maybe;
        }
    }

    fn pay(&mut self, item: &'a Item, bounds: &Bounds<'_>, may_skip: bool) -> Verdict {
        let disarmed = if item.weapon {
            bounds.is(self.seat, Status::Disarmed)
        } else {
            Verity::Never
        };
        let bonus = bounds.stat(self.seat, Stat::Tp);
        let mut topics = Breaches::new();
        // A weapon that is surely skipped costs nothing.
        if disarmed != Verity::Always
            && let Err(breaches) = self.resources.try_use(item, bonus.min)
        {
            topics = breaches;
        }
        if disarmed != Verity::Never {
            topics.push(Topic::Disarmed);
        }

        // The draws decide if some of them pay for the step and some do not. After a step that may
        // be skipped, `spent` is only a bound from above, so any later one may be paid for.
        let spent = self.resources.spent();
        let slack = i64::from(self.began_in_doubt);
        let is_in_doubt = |&tp: &i64| {
            let may_be_paid = self.turn_is_in_doubt || spent - slack <= tp + bonus.max;
            may_skip && may_be_paid && spent + slack > tp + bonus.min
        };
        let out_of = self.tp.filter(is_in_doubt);
        if let (Some(tp), Some(topic @ Topic::NotEnoughTp { .. })) = (out_of, topics.first_mut()) {
            *topic = Topic::MayLackTp {
                spent,
                least: tp + bonus.min,
                most: tp + bonus.max,
            };
        }
        let is_unsure = out_of.is_some() || disarmed == Verity::Maybe;
        self.turn_is_in_doubt |= is_unsure;
        if item.weapon {
            self.hand_is_in_doubt = is_unsure;
        }
        Verdict {
            topics,
            may_be_skipped: out_of.is_some() || disarmed != Verity::Never,
            out_of,
        }
    }
}

/// Where version 3 of the game is said to differ from the engine that the rules were measured on.
fn newer_rule(step: &Use, forecasts: &[Forecast], bounds: &Bounds<'_>) -> Option<Topic> {
    forecasts.iter().find_map(|forecast| {
        let Cast { action, .. } = step.lines[forecast.line];
        let mut touched = forecast.touches.iter().map(|entry| entry.lasting);
        let has_effect =
            |lasting: Lasting| matches!(lasting, Lasting::State(_)) && lasting.quantity().is_some();
        match action {
            Action::Vitality if bounds.may_be(forecast.to, Status::Unhealable) => {
                Some(Topic::VitalityMayFail)
            }
            Action::Debuff { .. }
                if forecast.amount.max > LIFTS_A_STATE && forecast.amount.min < 100 =>
            {
                touched.any(has_effect).then_some(Topic::StateMayBeLifted)
            }
            _ => None,
        }
    })
}
