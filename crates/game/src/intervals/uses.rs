//! Moving the bounds past one use of an item.

use super::{Bounds, Forecast, Held};
use crate::rules::{
    Action, Cast, Change, Entry, Factors, Linear, Quantity, Scale, Seat, Use, eroded, reduced,
    returned, round, shielded, stolen,
};
use crate::{Span, Stat};

/// What is in doubt partway through a use.
#[derive(Clone, Copy)]
struct Moment {
    by: Seat,
    critical: bool,
    other_may_be_dead: bool,
    /// The user may have died at this very line's first recipient. The second still gets the line.
    user_may_be_dead: bool,
    previous: Span,
    /// How many leeks the line lists.
    listed: Span,
}

impl Moment {
    /// Whether a death may have deleted an entry that a line can still read.
    fn may_have_buried(&self, entry: &Entry) -> bool {
        if entry.cast_by == self.by {
            self.user_may_be_dead
        } else {
            entry.bearer == self.by && (self.user_may_be_dead || self.other_may_be_dead)
        }
    }
}

/// Whether a line passes over a leek that bears an entry of its item.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Skip {
    Never,
    Maybe,
    Always,
}

impl Bounds<'_> {
    pub(super) fn use_item(&mut self, step: &Use, forecasts: &mut Vec<Forecast>) {
        let agility = self.stat(step.by, Stat::Agility);
        let is_ruled = self.has_luck_rule && step.by == Seat::First;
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
            if !may_be_plain {
                *slot = forecast;
            } else if may_be_critical {
                slot.widen(forecast);
            }
            slot.plain = plain;
            slot.critical = critical;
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
            other_may_be_dead: false,
            user_may_be_dead: false,
            previous: Span::ZERO,
            listed: Span::ZERO,
        };
        for (line, cast) in step.lines.iter().enumerate() {
            now.user_may_be_dead = false;
            let skips = Seat::BOTH.map(|seat| self.skip(cast, seat, now));
            let may_be_absent = Seat::BOTH
                .map(|seat| skips[seat] != Skip::Never || seat != now.by && now.other_may_be_dead);
            now.listed = Span::ZERO;
            for &(seat, _) in &cast.reached {
                now.listed.min += i64::from(!may_be_absent[seat]);
                now.listed.max += i64::from(skips[seat] != Skip::Always);
            }

            let mut total = Span::ZERO;
            for &(to, area) in cast.recipients() {
                let skip = if cast.line.on_caster {
                    Skip::Never
                } else {
                    skips[to]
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

    fn skip(&self, cast: &Cast, seat: Seat, now: Moment) -> Skip {
        if !cast.line.once {
            return Skip::Never;
        }
        let is_mark = |(entry, _): &(&Entry, Span)| entry.item() == Some(cast.item);
        let skip = |(entry, amount): (&Entry, Span)| {
            if amount.min > 0 && !now.may_have_buried(entry) {
                Skip::Always
            } else {
                Skip::Maybe
            }
        };
        let marks = self.on(seat).filter(is_mark);
        marks.map(skip).max().unwrap_or(Skip::Never)
    }

    /// Applies a line to one recipient, and gives the bounds on its final amount.
    fn land(
        &mut self,
        cast: &Cast,
        area: f64,
        skip: Skip,
        now: Moment,
        forecast: &mut Forecast,
    ) -> Span {
        let to = forecast.to;
        forecast.may_be_stopped = self.may_be_invincible(to);
        forecast.follows_burial =
            now.other_may_be_dead && self.on(now.by).any(|(entry, _)| entry.cast_by != now.by);
        // A line that may be skipped has nothing to replace in the outcomes where it is not.
        if cast.replaces() && skip == Skip::Never {
            let is_replaced = |entry: &Entry| entry.source == cast.source();
            self.alter(forecast, is_replaced, |_, _| Span::ZERO);
        }
        let mut least_life_left = None;
        if skip != Skip::Always {
            least_life_left = self.bound_amounts(cast, area, now, forecast);
        }
        forecast.amount = forecast.amount.or_zero_if(skip != Skip::Never);
        let may_miss = skip != Skip::Never || to != now.by && now.other_may_be_dead;
        forecast.back = forecast.back.or_zero_if(may_miss);

        if let Some(entry) = cast.entry(to, now.critical, forecast.amount.max) {
            self.add(entry, forecast.amount);
        }
        self.act(cast, now, least_life_left, forecast)
    }

    /// Fills in a forecast's amounts from the corners of their inputs. For a hit on its own user
    /// that grows with the user's life, also gives the least life that it can leave, which is far
    /// tighter than the least life less the greatest hit.
    fn bound_amounts(
        &self,
        cast: &Cast,
        area: f64,
        now: Moment,
        forecast: &mut Forecast,
    ) -> Option<i64> {
        let to = forecast.to;
        let stat = |seat, stat| self.stat_without(seat, stat, |entry| now.may_have_buried(entry));
        let [scales, powers] = cast.formula.inputs().map(|input| match input {
            Some(Quantity::Stat(read)) => stat(now.by, read),
            Some(Quantity::Life) => self.life[now.by].or_zero_if(now.user_may_be_dead),
            Some(Quantity::PreviousAmount) => now.previous,
            _ => Span::ZERO,
        });
        let defences = matches!(cast.action, Action::Hit { .. }).then(|| Defences {
            relative: stat(to, Stat::RelativeShield),
            absolute: stat(to, Stat::AbsoluteShield),
            returns: if to == now.by {
                Span::ZERO
            } else {
                stat(to, Stat::DamageReturn)
            },
            may_be_invincible: forecast.may_be_stopped,
        });

        let mut hull = Hull::EMPTY;
        let mut least_life_left = i64::MAX;
        for scale in scales.ends() {
            for (power, listed) in powers.corners(now.listed) {
                let amount = cast.amount(Factors {
                    inputs: [scale, power],
                    area,
                    critical: now.critical,
                    listed: listed as usize,
                });
                let range = match &defences {
                    Some(defences) => defences.bound_hit(amount, &mut hull),
                    None if matches!(cast.action, Action::Debuff { .. }) => {
                        amount.truncated().extremes().into()
                    }
                    None => amount.extremes().into(),
                };
                hull.amount = hull.amount.hull(range);
                least_life_left = least_life_left.min(scale - range.max);
            }
        }

        let is_stopped = forecast.may_be_stopped
            && (cast.footprint().direct.from_recipient).has(Quantity::Invincibility);
        forecast.amount = hull.amount.or_zero_if(is_stopped);
        if defences.is_some() {
            forecast.back = hull
                .back
                .or_zero_if(is_stopped || self.may_be_invincible(now.by));
            forecast.absorbed = hull.absorbed;
        }
        let costs_own_life = cast.formula.scale == Scale::Life && to == now.by && !is_stopped;
        // Between the corners, rounding can take one more.
        costs_own_life.then(|| least_life_left.saturating_sub(1))
    }

    fn add(&mut self, entry: Entry, amount: Span) {
        let mut held = self.held.iter_mut();
        match held.find(|held| held.entry.merges_with(&entry)) {
            Some(held) => held.set_amount(held.amount() + amount),
            None => self.held.push(Held {
                entry,
                least: amount.min,
            }),
        }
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
                    forecast.steal = steal.or_zero_if(now.other_may_be_dead);
                    self.heal(now.by, forecast.steal, forecast);
                }
                self.lose(now.by, forecast.back, None, now, forecast);
                lost
            }
            Action::Hurt => self.lose(to, amount, None, now, forecast),
            Action::Kill => {
                let life = self.life[to];
                // The damage figure follows a target whose life cannot run out.
                if life.min < Linear::MOST {
                    forecast.amount = life.or_zero_if(cast.line.once);
                    self.lose(to, forecast.amount, None, now, forecast);
                }
                Span {
                    min: 0,
                    max: life.max.min(Linear::MOST / 2),
                }
            }
            Action::Heal => self.heal(to, amount, forecast),
            Action::Nova => self.narrow_gap(to, amount, forecast),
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
                    max: if cast.line.once { held.max } else { 0 },
                };
                self.alter(forecast, |entry| cast.action.cleanses(entry.lasting), kept);
                Span::ZERO
            }
            Action::Last(_) => amount,
            Action::Nothing | Action::Unknown => Span::ZERO,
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

/// What stands between a hit and its recipient's life.
struct Defences {
    relative: Span,
    absolute: Span,
    returns: Span,
    may_be_invincible: bool,
}

/// What the corners so far have come to.
struct Hull {
    amount: Span,
    absorbed: Span,
    back: Span,
}

impl Hull {
    const EMPTY: Self = Self {
        amount: Span::EMPTY,
        absorbed: Span::EMPTY,
        back: Span::EMPTY,
    };
}

impl Defences {
    /// What gets through of one corner's damage. What is absorbed and returned goes into `hull`.
    fn bound_hit(&self, damage: Linear, hull: &mut Hull) -> Span {
        for percent in self.returns.ends() {
            let back = match percent {
                0 => Span::ZERO,
                _ => returned(damage, percent).extremes().into(),
            };
            hull.back = hull.back.hull(back);
        }
        let mut range = Span::EMPTY;
        for (relative, absolute) in self.relative.corners(self.absolute) {
            let dealt = shielded(damage, relative, absolute);
            range = range.hull(dealt.extremes().into());
            for j in [0.0, 1.0] {
                let taken = damage.at(j).max(0.0) - dealt.at(j).max(0.0);
                hull.absorbed = hull.absorbed.hull(Span::point(round(taken)));
            }
            // Invincibility stops damage from life before the shields, so a vulnerability still hurts.
            if self.may_be_invincible {
                let bare = shielded(Linear::fixed(0), relative, absolute);
                range = range.hull(bare.extremes().into());
            }
        }
        range
    }
}
