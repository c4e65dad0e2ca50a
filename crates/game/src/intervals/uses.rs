//! Moving the bounds past one use of an item.

use super::{Bounds, Forecast, Verity};
use crate::rules::{
    Action, Cast, Change, Entry, Linear, Seat, Status, Trigger, Turns, Use, eroded, reduced, stolen,
};
use crate::{Span, Stat};

/// What is in doubt partway through a use.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) by: Seat,
    pub(super) critical: bool,
    /// Whether the whole use is skipped.
    skipped: Verity,
    other_may_be_dead: bool,
    /// The user may have died at this very line's first recipient. The second still gets the line.
    pub(super) user_may_be_dead: bool,
    pub(super) previous: Span,
    /// How many leeks the line lists.
    pub(super) listed: Span,
}

impl Moment {
    /// Whether a line may not land. It is the same for a plain use and a critical one.
    fn may_pass(&self, cast: &Cast) -> bool {
        cast.line.once || self.skipped != Verity::Never
    }

    /// Whether a death may have deleted an entry that a line can still read.
    pub(super) fn may_have_buried(&self, entry: &Entry) -> bool {
        if entry.cast_by == self.by {
            self.user_may_be_dead
        } else {
            entry.bearer == self.by && (self.user_may_be_dead || self.other_may_be_dead)
        }
    }
}

impl Bounds<'_> {
    /// Whether a use is skipped, for want of TP or of a weapon.
    pub(crate) fn skips(&self, step: &Use) -> Verity {
        let disarmed = match step.terms.weapon {
            Some(_) => self.is(step.by, Status::Disarmed),
            None => Verity::Never,
        };
        match step.terms.toll.and_then(|toll| toll.out_of) {
            Some(_) => disarmed.max(Verity::Maybe),
            None => disarmed,
        }
    }

    pub(super) fn use_item(&mut self, step: &Use, forecasts: &mut Vec<Forecast>) {
        let agility = self.stat(step.by, Stat::Agility);
        let is_ruled = self.ruled == Some(step.by);
        let may_be_plain = is_ruled || self.always_may_be_plain || agility.min < 1000;
        let may_be_critical = is_ruled || agility.max > 0;

        // Following the two cases apart keeps a critical hit from being paired with a plain heal.
        let first = forecasts.len();
        let mut if_critical = self.clone();
        self.use_as(false, step, |forecast| forecasts.push(forecast));
        let mut slots = forecasts[first..].iter_mut();
        if_critical.use_as(true, step, |forecast| {
            let slot = slots.next().expect("both cases have the same lines");
            let plain = slot.amount;
            let critical = forecast.amount;
            let tops = [slot.top_at_lowest_draw[0], forecast.top_at_lowest_draw[1]];
            if !may_be_plain {
                *slot = forecast;
            } else if may_be_critical {
                slot.widen(forecast);
            }
            slot.plain = plain;
            slot.critical = critical;
            slot.top_at_lowest_draw = tops;
        });
        if !may_be_plain {
            *self = if_critical;
        } else if may_be_critical {
            self.widen(&if_critical);
        }
    }

    fn use_as(&mut self, critical: bool, step: &Use, mut report: impl FnMut(Forecast)) {
        let mut now = Moment {
            by: step.by,
            critical,
            // Even a sure skip leaves the lines in doubt, so that its cause is followed.
            skipped: self.skips(step).min(Verity::Maybe),
            other_may_be_dead: false,
            user_may_be_dead: false,
            previous: Span::ZERO,
            listed: Span::ZERO,
        };
        for (line, cast) in step.lines.iter().enumerate() {
            now.user_may_be_dead = false;
            let skips = Seat::BOTH.map(|seat| self.skip(cast, seat, now));
            let may_be_absent = Seat::BOTH.map(|seat| {
                skips[seat] != Verity::Never || seat != now.by && now.other_may_be_dead
            });
            now.listed = Span::ZERO;
            for &(seat, _) in &cast.reached {
                now.listed.min += i64::from(!may_be_absent[seat]);
                now.listed.max += i64::from(skips[seat] != Verity::Always);
            }

            let mut total = Span::ZERO;
            for &(to, area) in cast.recipients() {
                let skip = if cast.line.on_caster {
                    now.skipped
                } else {
                    skips[to].max(now.skipped)
                };
                let mut forecast = Forecast::new(line, to, self.life);
                let landed = self.land(cast, area, skip, now, &mut forecast);
                total = total + landed.or_zero_if(may_be_absent[to]);
                now.user_may_be_dead |= forecast.may_kill[now.by];
                now.other_may_be_dead |= forecast.may_kill[now.by.other()];
                report(forecast);
            }
            now.previous = if cast.line.on_caster {
                Span::ZERO
            } else {
                total
            };
        }
    }

    /// Whether a line passes over a leek that bears an entry of its item.
    fn skip(&self, cast: &Cast, seat: Seat, now: Moment) -> Verity {
        if !cast.line.once {
            return Verity::Never;
        }
        let is_mark = |(entry, _): &(&Entry, Span)| entry.item() == Some(cast.item);
        let skip = |(entry, amount): (&Entry, Span)| {
            Verity::possible(amount.min > 0 && !now.may_have_buried(entry))
        };
        let marks = self.on(seat).filter(is_mark);
        marks.map(skip).max().unwrap_or(Verity::Never)
    }

    /// Applies a line to one recipient, and gives the bounds on its final amount.
    fn land(
        &mut self,
        cast: &Cast,
        area: f64,
        skip: Verity,
        now: Moment,
        forecast: &mut Forecast,
    ) -> Span {
        let to = forecast.to;
        forecast.may_be_stopped = self.may_be(to, Status::Invincible);
        forecast.follows_burial =
            now.other_may_be_dead && self.on(now.by).any(|(entry, _)| entry.cast_by != now.by);
        // A line that may pass over its own mark has nothing to replace in the outcomes where it is not.
        if cast.replaces() && (skip == Verity::Never || now.skipped != Verity::Never) {
            let is_replaced = |entry: &Entry| entry.source == cast.source();
            let left = |_: &Entry, held| skip.spares(held);
            self.alter(forecast, is_replaced, left);
        }
        let mut least_life_left = None;
        if skip != Verity::Always {
            least_life_left = self.bound_amounts(cast, area, now, forecast);
        }
        forecast.amount = forecast.amount.or_zero_if(skip != Verity::Never);
        let may_miss = skip != Verity::Never || to != now.by && now.other_may_be_dead;
        forecast.back = forecast.back.or_zero_if(may_miss);

        if let Some(entry) = cast.entry(to, now.critical, forecast.amount.max) {
            self.add(entry, forecast.amount);
        }
        self.act(cast, now, least_life_left, forecast)
    }

    /// Applies a forecast's amount to the lives and the entries already there.
    fn act(
        &mut self,
        cast: &Cast,
        now: Moment,
        least_life_left: Option<i64>,
        forecast: &mut Forecast,
    ) -> Span {
        let Forecast { to, amount, .. } = *forecast;
        match cast.action {
            Action::Hit { steals, .. } => {
                let lost = self.lose(to, amount, least_life_left, now, forecast);
                if steals && to != now.by {
                    let wisdom = self.stat(now.by, Stat::Wisdom);
                    let steal = Span {
                        min: stolen(lost.min, wisdom.min),
                        max: stolen(lost.max, wisdom.max),
                    };
                    let may_be_unhealable = self.may_be(now.by, Status::Unhealable);
                    forecast.steal = steal.or_zero_if(now.other_may_be_dead || may_be_unhealable);
                    self.heal(now.by, forecast.steal, forecast);
                }
                let back = self.lose(now.by, forecast.back, None, now, forecast);
                self.react(to, Trigger::Hit, lost, forecast);
                self.erode(to, lost, Change::HURT, now, forecast);
                if cast.line.effect.counts_erosion_of_return() {
                    self.erode(now.by, back, Change::HURT, now, forecast);
                }
                lost
            }
            Action::Hurt => {
                let lost = self.lose(to, amount, None, now, forecast);
                self.erode(to, lost, Change::HURT, now, forecast);
                lost
            }
            Action::Superinfect => self.superinfect(cast, now, forecast),
            Action::Kill => {
                let life = self.life[to];
                // The damage figure follows a target whose life cannot run out.
                if life.min < Linear::MOST {
                    forecast.amount = life.or_zero_if(now.may_pass(cast));
                    self.lose(to, forecast.amount, None, now, forecast);
                }
                Span {
                    min: 0,
                    max: life.max.min(Linear::MOST / 2),
                }
            }
            Action::Heal => self.heal(to, amount, forecast),
            Action::Nova => {
                let lost = self.narrow_gap(to, amount, forecast);
                self.react(to, Trigger::Erosion, lost, forecast);
                lost
            }
            Action::Vitality => {
                self.life[to] = self.life[to] + amount;
                amount
            }
            Action::NovaVitality => {
                self.gap[to] = self.gap[to] + amount;
                amount
            }
            Action::Debuff { total } => {
                let reduce = |entry: &Entry, held: Span| Span {
                    min: reduced(entry.lasting, held.min, amount.max),
                    max: reduced(entry.lasting, held.max, amount.min),
                };
                self.alter(forecast, |entry| total || !entry.irreducible, reduce);
                amount
            }
            Action::Antidote | Action::Unshackle => {
                let kept = |_: &Entry, held: Span| Span {
                    min: 0,
                    max: if now.may_pass(cast) { held.max } else { 0 },
                };
                self.alter(forecast, |entry| cast.action.cleanses(entry.lasting), kept);
                Span::ZERO
            }
            Action::Last(_) => amount,
            Action::Nothing | Action::Unknown => Span::ZERO,
        }
    }

    fn superinfect(&mut self, cast: &Cast, now: Moment, forecast: &mut Forecast) -> Span {
        let Forecast { to, amount, .. } = *forecast;
        let lost = amount.capped(self.life[to]);
        let wound = amount.map(|lost| lost - eroded(lost, Change::Poison, now.critical));
        self.wound(to, self.life[to] - amount, wound, forecast);

        let may_pass = now.may_pass(cast);
        let mut shortened = Vec::new();
        self.held.retain(|held| {
            let festers = held.entry.bearer == to && held.entry.can_fester();
            if festers {
                forecast.touches.push(held.entry);
                // Where the line may not land, each poison is held with both of its durations.
                if may_pass {
                    held.least = 0;
                    held.may_be_later = true;
                    shortened.push(*held);
                } else {
                    held.entry.left = held.entry.left.counted_down();
                }
            }
            held.entry.left != Turns::NONE
        });
        for mut short in shortened {
            short.entry.left = short.entry.left.counted_down();
            let mut all = self.held.iter_mut();
            // Either all the poisons lose a turn or none does, so their amounts never add up.
            match all.find(|held| held.entry.merges_with(&short.entry)) {
                Some(held) => held.set_amount(held.amount().hull(short.amount())),
                None if short.entry.left != Turns::NONE => self.held.push(short),
                None => {}
            }
        }
        self.react(to, Trigger::Poison, lost, forecast);
        self.erode(to, lost, Change::Poison, now, forecast);
        lost
    }

    /// Sets off the passives that answer the erosion of some lost life.
    #[inline]
    fn erode(
        &mut self,
        seat: Seat,
        lost: Span,
        change: Change,
        now: Moment,
        forecast: &mut Forecast,
    ) {
        if !self.base.reactions.is_empty() {
            let erosion = lost.map(|lost| eroded(lost, change, now.critical));
            self.react(seat, Trigger::Erosion, erosion, forecast);
        }
    }

    /// Gives new amounts to some of the entries on a forecast's recipient.
    fn alter(
        &mut self,
        forecast: &mut Forecast,
        is_affected: impl Fn(&Entry) -> bool,
        after: impl Fn(&Entry, Span) -> Span,
    ) {
        for held in &mut self.held {
            let entry = held.entry;
            if entry.bearer == forecast.to && entry.amount > 0 && is_affected(&entry) {
                forecast.touches.push(entry);
                held.set_amount(after(&entry, held.amount()));
            }
        }
    }

    /// Gives the life really lost.
    fn lose(
        &mut self,
        seat: Seat,
        amount: Span,
        least_life_left: Option<i64>,
        now: Moment,
        forecast: &mut Forecast,
    ) -> Span {
        let lost = amount.capped(self.life[seat]);
        let mut life = self.life[seat] - amount;
        if let Some(least) = least_life_left {
            life.min = least.clamp(life.min, life.max);
        }
        let wound = amount.map(|lost| lost - eroded(lost, Change::HURT, now.critical));
        self.wound(seat, life, wound, forecast);
        lost
    }
}
