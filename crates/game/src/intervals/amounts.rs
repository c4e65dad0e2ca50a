//! A line's amounts, from the corners of their inputs.

use super::uses::Moment;
use super::{Bounds, Forecast};
use crate::rules::{
    Action, Cast, Factors, Linear, Quantity, Scale, Seat, Status, returned, round, shielded,
};
use crate::{Span, Stat};

impl Bounds<'_> {
    /// Fills in a forecast's amounts from the corners of their inputs. For a hit on its own user
    /// that grows with the user's life, also gives the least life that it can leave, which is far
    /// tighter than the least life less the greatest hit.
    pub(super) fn bound_amounts(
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
            least_steal: match cast.action {
                Action::Hit { steals: true, .. } if self.is_sure_to_steal(now, forecast) => {
                    stat(now.by, Stat::Wisdom).min.max(0) as f64 / 1000.0
                }
                _ => 0.0,
            },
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
                    None if cast.action == Action::Superinfect => self.festering(to, amount, now),
                    None => {
                        hull.top_at_lowest_draw = hull.top_at_lowest_draw.max(amount.at_zero);
                        amount.extremes().into()
                    }
                };
                hull.amount = hull.amount.hull(range);
                least_life_left = least_life_left.min(scale - range.max);
            }
        }

        let is_stopped = forecast.may_be_stopped
            && (cast.footprint().direct.from_recipient).has(Quantity::Invincibility);
        let is_unhealed = cast.action == Action::Heal && self.may_be(to, Status::Unhealable);
        forecast.amount = hull.amount.or_zero_if(is_stopped || is_unhealed);
        forecast.top_at_lowest_draw[usize::from(now.critical)] = hull.top_at_lowest_draw;
        if defences.is_some() {
            forecast.back = hull
                .back
                .or_zero_if(is_stopped || self.may_be(now.by, Status::Invincible));
            forecast.absorbed = hull.absorbed;
            forecast.net_back = hull.net_back.ceil() as i64;
        }
        let costs_own_life = cast.formula.scale == Scale::Life && to == now.by && !is_stopped;
        // Between the corners, rounding can take one more.
        costs_own_life.then(|| least_life_left.saturating_sub(1))
    }

    fn is_sure_to_steal(&self, now: Moment, forecast: &Forecast) -> bool {
        !forecast.may_be_stopped && !self.may_be(now.by, Status::Unhealable)
    }

    /// What a `share` of a leek's poisons comes to.
    fn festering(&self, seat: Seat, share: Linear, now: Moment) -> Span {
        let poisons = self.on(seat).filter(|(entry, _)| entry.can_fester());
        let sum = poisons.fold(Span::ZERO, |sum, (entry, amount)| {
            sum + amount.or_zero_if(now.may_have_buried(entry))
        });
        let of = |sum: i64| Span::from((share * sum as f64).extremes());
        of(sum.min).hull(of(sum.max)).capped(sum)
    }
}

/// What stands between a hit and its recipient's life.
struct Defences {
    relative: Span,
    absolute: Span,
    returns: Span,
    may_be_invincible: bool,
    /// The share of the damage dealt that its user is sure to steal.
    least_steal: f64,
}

/// What the corners so far have come to.
struct Hull {
    amount: Span,
    absorbed: Span,
    back: Span,
    top_at_lowest_draw: f64,
    net_back: f64,
}

impl Hull {
    const EMPTY: Self = Self {
        amount: Span::EMPTY,
        absorbed: Span::EMPTY,
        back: Span::EMPTY,
        top_at_lowest_draw: 0.0,
        net_back: 0.0,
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
            hull.top_at_lowest_draw = hull.top_at_lowest_draw.max(dealt.at_zero);
            for j in [0.0, 1.0] {
                let taken = damage.at(j).max(0.0) - dealt.at(j).max(0.0);
                hull.absorbed = hull.absorbed.hull(Span::point(round(taken)));
                // The return, the damage and the steal are each rounded.
                let back = damage.at(j).abs() * self.returns.max as f64 / 100.0 + 1.0;
                hull.net_back = hull
                    .net_back
                    .max(back - (dealt.at(j) - 0.5) * self.least_steal);
            }
            // Invincibility stops damage from life before the shields, so a vulnerability still hurts.
            if self.may_be_invincible {
                let bare = shielded(Linear::fixed(0), relative, absolute);
                range = range.hull(bare.extremes().into());
                hull.top_at_lowest_draw = hull.top_at_lowest_draw.max(bare.at_zero);
            }
        }
        range
    }
}
