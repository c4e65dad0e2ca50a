//! An event played once for a state of the stats, as blows that any pair of lives can then undergo.

use std::ops::Range;

use leekodds_core::{Budget, Exhausted, Kernel};
use smallvec::SmallVec;

use super::Plan;
use super::criticals::Bags;
use crate::Span;
use crate::measure::{ENDLESS, Meter};
use crate::rules::Seat::{self, Second};
use crate::rules::{
    Base, Blow, Change, Draw, Effects, Event, Linear, Lives, Outcome, State, Vitals, eroded,
    stolen, sweep,
};

/// What an event does to the lives, over a stretch of the draw in which it does one thing to the stats.
pub(super) struct Script {
    /// The leek that acts, whose death drops the blows still to come.
    by: Seat,
    pub(super) draws: Range<f64>,
    pub(super) blows: SmallVec<[Blow; 2]>,
    pub(super) bags: Bags,
}

/// How near a leek must be to an edge for a script to treat it differently. A life above `life`
/// with a gap of at least `gap` just moves, by the same amounts.
#[derive(Clone, Copy, Default)]
pub(super) struct Margins {
    /// The most life that the script can take.
    pub(super) life: i64,
    /// The gap that keeps its heals from a cap.
    pub(super) gap: i64,
}

/// Lives that only take note of the blows. An event whose entries depend on how a life or a gap
/// caps a blow has no script, and is played instead.
#[derive(Default)]
struct Recorder {
    blows: SmallVec<[Blow; 2]>,
    follows_user: bool,
    /// Whether a passive reads what the blows come to.
    is_watched: bool,
}

impl Lives for Recorder {
    fn life(&self, _: Seat) -> i64 {
        ENDLESS
    }

    fn undergo(&mut self, mut blow: Blow, draw: &mut Draw) -> Outcome {
        let mut outcome = Outcome::default();
        // Only a death caps a loss, and what a passive grants is then of no use.
        if self.is_watched && matches!(blow.change, Change::Hit { .. } | Change::Poison) {
            let mut endless = Vitals {
                life: [ENDLESS; 2],
                max_life: [ENDLESS; 2],
            };
            outcome = Outcome {
                amount: 0,
                ..endless.apply(blow, draw)
            };
        }
        if let Change::Hit { back, .. } = &mut blow.change
            && !self.follows_user
        {
            *back = Linear::fixed(0);
        }
        self.blows.push(blow);
        outcome
    }
}

impl Plan<'_> {
    /// Each script of a stage, with the entries that it leaves.
    pub(super) fn scripts(
        &self,
        stage: usize,
        effects: &Effects,
        critical: bool,
        budget: &mut Budget,
        mut keep: impl FnMut(Script, Effects, &mut Budget) -> Result<(), Exhausted>,
    ) -> Result<(), Exhausted> {
        let event = &self.stages[stage].event;
        let by = event.by();
        let follows_user = self.points[stage].liveness.follows(by);
        let play = |draw: &mut Draw| {
            let lives = Recorder {
                blows: SmallVec::new(),
                follows_user,
                is_watched: self.stages[stage].is_watched,
            };
            let mut state = State {
                lives,
                effects: effects.clone(),
            };
            state.apply(&self.base, event, critical, draw);
            state
        };
        let mut last: Option<(Script, Effects)> = None;
        sweep(0.0..1.0, play, |state, draws| {
            // Settling the entries takes nearly as long again.
            budget.spend(self.play_cost(stage, effects) * 7 / 4)?;
            let (after, bags) = self.settle(stage, &state.effects);
            let script = Script {
                by,
                draws,
                blows: state.lives.blows,
                bags,
            };
            if let Some((last, same)) = &mut last
                && *same == after
                && last.absorb(&script)
            {
                return Ok(());
            }
            match last.replace((script, after)) {
                Some((finished, after)) => keep(finished, after, budget),
                None => Ok(()),
            }
        })?;
        last.map_or(Ok(()), |(script, after)| keep(script, after, budget))
    }

    /// The work of playing a stage once.
    pub(super) fn play_cost(&self, stage: usize, effects: &Effects) -> usize {
        (2 + self.stages[stage].event.lines().len()) * (35 + 8 * effects.entries().len())
    }
}

impl Script {
    /// That of an event which changes no entry, and so has just one.
    pub(super) fn of_hits(base: &Base, effects: &Effects, event: &Event, critical: bool) -> Self {
        let mut state = State {
            lives: Recorder::default(),
            effects: effects.clone(),
        };
        state.apply(base, event, critical, &mut Draw::over(0.0..1.0));
        Self {
            by: event.by(),
            draws: 0.0..1.0,
            blows: state.lives.blows,
            bags: Bags::new(),
        }
    }

    pub(super) fn width(&self) -> f64 {
        self.draws.end - self.draws.start
    }

    /// Takes in the next stretch of the draw, if only the odds of its bags can differ.
    fn absorb(&mut self, next: &Self) -> bool {
        let alike = self.blows == next.blows && (self.blows.is_empty() || self.bags == next.bags);
        if alike {
            let own = self.width();
            let other = next.width();
            for (p, q) in self.bags.iter_mut().zip(&next.bags) {
                *p = (*p * own + q * other) / (own + other);
            }
            self.draws.end = next.draws.end;
        }
        alike
    }

    #[inline]
    pub(super) fn replay(&self, mut meter: Meter, draw: &mut Draw) -> Meter {
        let mut previous = 0;
        for mut blow in self.blows.iter().copied() {
            // The recorder could not know what the previous blow would come to, and said 0.
            if blow.change == Change::TakeLife {
                blow.amount.at_zero += previous as f64;
            }
            let lands = meter.life(self.by) > 0 && meter.life(blow.to) > 0;
            previous = if lands {
                meter.undergo(blow, draw).amount
            } else {
                0
            };
        }
        meter
    }

    pub(super) fn margins(&self, seat: Seat) -> Margins {
        let mut margins = Margins::default();
        // The most by which the gap can have narrowed so far.
        let mut filled = 0;
        let mut previous = 0;
        for blow in &self.blows {
            let mut amount = Span::from(blow.amount.extremes());
            match blow.change {
                Change::TakeLife => amount.max += previous,
                Change::Kill => amount.max = Linear::MOST,
                _ => {}
            }
            previous = amount.max;
            let mut lost = Span::ZERO;
            match blow.change {
                Change::Hit { back, wisdom, .. } if blow.to != seat => {
                    filled += stolen(amount.max, wisdom);
                    lost = back.extremes().into();
                }
                _ if blow.to != seat => {}
                Change::Hit { .. } | Change::Poison => lost = amount,
                Change::Kill => margins.life = ENDLESS,
                Change::Heal | Change::TakeLife | Change::Nova => filled += amount.max,
                Change::Vitality | Change::NovaVitality => {}
            }
            margins.gap = margins.gap.max(filled);
            margins.life += lost.max;
            filled -= lost.min - eroded(lost.min, blow.change, blow.critical);
        }
        margins
    }

    /// The amount of each blow that harms the target; an instant kill's is `kill`.
    pub(super) fn hits(&self, kill: i64) -> SmallVec<[Linear; 5]> {
        let amount = |blow: &Blow| {
            if blow.change == Change::Kill {
                Linear::fixed(kill)
            } else {
                blow.amount
            }
        };
        let harms_target = |blow: &&Blow| blow.to == Second && blow.change.harms();
        self.blows.iter().filter(harms_target).map(amount).collect()
    }

    /// The distribution of the sum of [`Self::hits`]. Totals of `cap` or more may stand for each other.
    pub(super) fn kernel(
        &self,
        cap: i64,
        kill: i64,
        budget: &mut Budget,
    ) -> Result<Kernel, Exhausted> {
        let hits = self.hits(kill);
        let first = hits.first().copied().unwrap_or_default();
        if hits.iter().all(|&hit| hit == first) {
            return self.kernel_of_equal_hits(first, hits.len().max(1) as i64, cap);
        }
        let hits = hits.as_slice();
        let cost = 10 + 6 * self.blows.len();
        let total = |draw: &mut Draw| {
            let amounts = hits.iter().map(|&hit| draw.round_up_to(hit, cap));
            amounts.sum::<i64>().min(cap)
        };
        let mut kernel = Kernel::default();
        sweep(self.draws.clone(), total, |total, draws| {
            kernel.push(total, draws.end - draws.start);
            budget.spend(cost)
        })?;
        Ok(kernel)
    }

    /// Equal hits round alike, so their sum is a step function of the draw. Only its first and last
    /// steps can be cut short, and all those between have the same width.
    fn kernel_of_equal_hits(&self, hit: Linear, count: i64, cap: i64) -> Result<Kernel, Exhausted> {
        let Range { start, end } = self.draws;
        let cap = (cap + count - 1) / count;
        let first = Rounded::at_start_of(start..end, hit, cap);
        let last = Rounded::at_start_of(1.0 - end..1.0 - start, hit.mirrored(), cap);
        let [low, high] = if hit.slope > 0.0 {
            [first.value, last.value]
        } else {
            [last.value, first.value]
        };
        let mut kernel = Kernel::default();
        if low >= high {
            kernel.push(first.value * count, end - start);
            return Ok(kernel);
        }
        let between = high - low - 1;
        if between >= 1 << 24 {
            return Err(Exhausted);
        }
        kernel.push(first.value * count, first.width);
        kernel.push(last.value * count, last.width);
        let width = hit.slope.abs().recip();
        kernel.push_run((low + 1) * count, count as usize, between as usize, width);
        Ok(kernel)
    }
}

/// A rounded amount, and the share of the draw that gives it.
struct Rounded {
    value: i64,
    width: f64,
}

impl Rounded {
    fn at_start_of(draws: Range<f64>, amount: Linear, cap: i64) -> Self {
        let mut draw = Draw::over(draws);
        let value = draw.round_up_to(amount, cap);
        Self {
            value,
            width: draw.width(),
        }
    }
}
