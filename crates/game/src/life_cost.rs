//! How low a combo or a plan can bring its caster's life.
//!
//! # Why the bound is sound
//!
//! Interval bounds pair the least life steal with the greatest return, although both come from one
//! hit. A hit that the target survives costs at most its greatest return net of that same hit's
//! steal, so those add up instead. Only the last hit may steal nothing, from a dying target.

use leekodds_core::Budget;

use crate::intervals::{Bounds, Forecast};
use crate::rules::Seat::First;
use crate::rules::{Event, Quantity};
use crate::{Fight, Figure};

impl Fight {
    /// Whether the bounds leave room for the caster to die. If they do not, it cannot.
    pub fn caster_may_die(&self) -> bool {
        self.least_lives().any(|life| life == 0)
    }

    /// How far below its start the caster's life can be after any one use, or `at_least` if that
    /// is more. Where the budget does not pay for the exact figure, it is a bound from above.
    #[doc(hidden)]
    pub fn life_cost(&self, at_least: i64, budget: &mut Budget) -> i64 {
        let life = self.start.lives.life[First];
        let mut prefixes = Vec::from_iter((1..).zip(self.least_lives()));
        prefixes.retain(|&(events, _)| self.events[events - 1].is_use_by(First));
        prefixes.sort_by_key(|&(_, least)| least);
        let mut cost = at_least;
        for (events, least) in prefixes {
            if life - least > cost {
                let mut so_far = self.without_events();
                so_far.events = self.events[..events].to_vec();
                let left = so_far.distribution(Figure::CasterLife, budget);
                cost = cost.max(life - left.map_or(least, |left| left.min()));
            }
        }
        cost
    }

    /// For each event, a bound on the life that it leaves the caster.
    fn least_lives(&self) -> impl Iterator<Item = i64> {
        let mut bounds = Bounds::new(self, self.start.lives);
        let mut forecasts = Vec::new();
        // While both leeks live.
        let mut least = bounds.life[First].min;
        self.events.iter().map(move |event| {
            forecasts.clear();
            bounds.advance(event, &mut forecasts);
            let may_die = forecasts.iter().any(|forecast| forecast.may_kill[First]);
            let by_intervals = if may_die { 0 } else { bounds.life[First].min };
            if !only_risks_a_return(event, &forecasts) {
                least = bounds.life[First].min;
                return by_intervals;
            }
            let returned: i64 = forecasts.iter().map(|forecast| forecast.back.max).sum();
            let at_worst = (least - returned).max(by_intervals);
            least -= forecasts.iter().map(net_loss).sum::<i64>();
            least = least.max(bounds.life[First].min);
            at_worst
        })
    }
}

fn only_risks_a_return(event: &Event, forecasts: &[Forecast]) -> bool {
    let hurts_caster = |forecast: &Forecast| {
        let lowers = event.lines()[forecast.line].footprint().direct.lowers;
        forecast.to == First && lowers.has(Quantity::Life)
    };
    event.is_use_by(First) && !forecasts.iter().any(hurts_caster)
}

/// The most that a line which the target survives can cost.
fn net_loss(forecast: &Forecast) -> i64 {
    if forecast.cap_binds {
        forecast.back.max
    } else {
        forecast.net_back.clamp(0, forecast.back.max)
    }
}
