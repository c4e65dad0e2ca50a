//! Where some more capital does most, for a leek that keeps all that it has.
//!
//! For each number of TP that the capital can buy, the rest goes to the stats in a few steps, each
//! to the one that gains most. That is a heuristic, and proves nothing.

use leekodds_core::Budget;
use leekodds_game::{Attribute, Attributes, Scenario, capital};

use super::answer::{ASIDE, Breakpoint, Build, Gain, why_none};
use super::appraisal::Appraiser;
use super::options::BuildOptions;
use super::play::Play;
use crate::share::share;
use crate::{Goal, Proof, SearchError};

/// The steps in which the capital for stats is shared out.
const STEPS: i32 = 10;
/// The points over which a stat's worth is measured, so that rounding does not show.
const PROBE: i32 = 60;
/// The further TP whose worth is shown, beyond those that the capital can buy.
const BREAKPOINTS: i32 = 5;
/// What all the ways to spend it may take.
const WHOLE: Budget = Budget::millis(5_000);
/// The most numbers of TP that are tried.
const MOST_TRIED: i32 = 12;

/// Shares out some `extra` capital, and tells `progress` of each better way.
pub(super) fn improve(
    scenario: &Scenario,
    options: &BuildOptions,
    invested: Attributes,
    extra: i32,
    mut budget: Budget,
    progress: &mut dyn FnMut(&Build),
) -> Result<Build, SearchError> {
    let (mut appraiser, above_level) = Appraiser::new(scenario, options)?;
    let totals = options.totals_of(&scenario.caster);
    // It says why nothing can serve the goal, if nothing can.
    appraiser.dimensions(&totals)?;
    let valued = options.valued_stats(scenario);
    let is_valued = |it: &Attribute| it.stat().is_some_and(|stat| valued.contains(&stat));
    let mut improver = Improver {
        appraiser: &mut appraiser,
        totals,
        invested,
        stats: Attribute::ALL.iter().copied().filter(is_valued).collect(),
    };
    let play = budget.lend(&ASIDE, |it| {
        improver.appraiser.best_of_two_looks(&totals, it)
    });
    let own = budget.lend(&ASIDE, |it| {
        improver.standing_for(Attributes::default(), play, it)
    });

    let mut best = None;
    let mut tell = |found: Improvement| {
        let spent: i32 = found.capital.iter().map(|(_, spent)| spent).sum();
        progress(best.insert(Build {
            unspent: (extra - spent).unsigned_abs(),
            current: own.as_ref().map(|own| own.play.value),
            above_level: above_level.clone(),
            ..Build::new(&found.play, found.capital, found.totals)
        }));
    };
    let limit = Budget::steps(WHOLE.left().min(budget.left() / 4 * 3));
    let breakpoints = budget.lend(&limit, |it| {
        improver.search(extra, own.as_ref(), it, &mut tell)
    });
    let best = best.ok_or_else(|| why_none(scenario, options))?;
    Ok(Build {
        proof: Proof::Heuristic,
        next: own.map_or(Vec::new(), |own| {
            improver.gains(extra, &own, &best, &mut budget)
        }),
        breakpoints,
        ..best
    })
}

/// A leek that is being improved.
struct Improver<'a> {
    appraiser: &'a mut Appraiser,
    totals: Attributes,
    /// The capital that is already in each attribute, which sets the price of the next point.
    invested: Attributes,
    /// The stats that the goal depends on.
    stats: Vec<Attribute>,
}

/// One way to spend the capital.
#[derive(Clone)]
struct Improvement {
    capital: Attributes,
    totals: Attributes,
    play: Play,
}

impl Improver<'_> {
    fn points(&self, attribute: Attribute, capital: i32) -> i32 {
        let invested = self.invested[attribute];
        capital::points(attribute, invested + capital) - capital::points(attribute, invested)
    }

    fn cost(&self, attribute: Attribute, points: i32) -> i32 {
        let invested = self.invested[attribute];
        capital::cost(attribute, capital::points(attribute, invested) + points) - invested
    }

    fn totals_with(&self, capital: &Attributes) -> Attributes {
        self.totals + Attributes::from_fn(|attribute| self.points(attribute, capital[attribute]))
    }

    /// The best play found after spending so much, which is no worse than `hint`.
    fn appraise(
        &mut self,
        capital: Attributes,
        hint: Option<&Play>,
        budget: &mut Budget,
    ) -> Option<Improvement> {
        let totals = self.totals_with(&capital);
        let hint = hint.map(|play| &play.turns);
        let play = self.appraiser.best(&totals, hint, -1.0, budget).play;
        self.standing_for(capital, play, budget)
    }

    /// Where nothing kills, the strongest combo stands for the leek.
    fn standing_for(
        &mut self,
        capital: Attributes,
        play: Option<Play>,
        budget: &mut Budget,
    ) -> Option<Improvement> {
        let totals = self.totals_with(&capital);
        let play = play
            .filter(|play| play.value > 0.0)
            .or_else(|| self.appraiser.strongest_at_no_odds(&totals, budget))?;
        Some(Improvement {
            capital,
            totals,
            play,
        })
    }

    /// Tells of each better way found, and gives what each further TP is worth.
    fn search(
        &mut self,
        extra: i32,
        own: Option<&Improvement>,
        budget: &mut Budget,
        tell: &mut dyn FnMut(Improvement),
    ) -> Vec<Breakpoint> {
        let affordable = self.points(Attribute::Tp, extra);
        let stride = 1 + affordable / MOST_TRIED;
        let mut counts = Vec::from_iter((0..=affordable).rev().step_by(stride as usize));
        counts.extend(0..=BREAKPOINTS);
        counts.sort_unstable();
        counts.dedup();

        let own_value = own.map_or(0.0, |own| own.play.value);
        let mut breakpoints = Vec::new();
        let mut last = own.cloned();
        let mut best = None::<(f64, f64)>;
        for (tried, &count) in counts.iter().enumerate() {
            let limit = share(budget, (counts.len() - tried + 1) as u64);
            let mut capital = Attributes::default();
            capital[Attribute::Tp] = self.cost(Attribute::Tp, count);
            if count > 0 {
                let hint = last.as_ref().map(|it| &it.play);
                last = budget
                    .lend(&limit, |it| self.appraise(capital, hint, it))
                    .or(last);
            }
            let Some(with_tp) = last.clone().filter(|it| it.capital == capital) else {
                continue;
            };
            if count > 0 {
                breakpoints.push(Breakpoint {
                    tp: with_tp.totals[Attribute::Tp],
                    capital: capital[Attribute::Tp],
                    gain: with_tp.play.value - own_value,
                });
            }
            if count <= affordable {
                let spent = self.share_out(extra - capital[Attribute::Tp], &with_tp, budget);
                let found = budget.lend(&limit, |it| self.appraise(spent, Some(&with_tp.play), it));
                let found = found.unwrap_or(with_tp);
                // Among ways that are all certain to kill, or all unable to, the strongest is wanted.
                let rank = (found.play.value, self.strength(&found.totals, &found.play));
                if best.is_none_or(|best| rank > best) {
                    best = Some(rank);
                    tell(found);
                }
            }
        }
        if best.is_none() {
            // Nothing gets through as it is, so there is no slope to follow.
            let all = self.stats.clone().into_iter();
            let found = all.filter_map(|stat| self.all_in(stat, extra, budget));
            if let Some(found) = found.max_by(|a, b| a.play.value.total_cmp(&b.play.value)) {
                tell(found);
            }
        }
        breakpoints
    }

    fn all_in(&mut self, stat: Attribute, extra: i32, budget: &mut Budget) -> Option<Improvement> {
        let mut capital = Attributes::default();
        capital[stat] = self.cost(stat, self.points(stat, extra));
        budget.lend(&ASIDE, |it| self.appraise(capital, None, it))
    }

    fn strength(&mut self, totals: &Attributes, play: &Play) -> f64 {
        let mut budget = Budget::millis(20);
        (self
            .appraiser
            .value(totals, &play.turns, Goal::Mean, true, &mut budget))
        .unwrap_or(0.0)
    }

    /// The capital of an improvement, with `spare` more in the stats.
    fn share_out(
        &mut self,
        mut spare: i32,
        start: &Improvement,
        budget: &mut Budget,
    ) -> Attributes {
        let mut capital = start.capital;
        for steps_left in (1..=STEPS).rev() {
            let step = (spare / steps_left).max(6).min(spare);
            let totals = self.totals_with(&capital);
            let mut best = None::<(f64, Attribute, i32)>;
            for attribute in self.stats.clone() {
                let points = self.points(attribute, capital[attribute] + step);
                let cost = self.cost(attribute, points) - capital[attribute];
                let bought = points - self.points(attribute, capital[attribute]);
                let worth = self.slope(&totals, attribute, &start.play, budget) * f64::from(bought);
                let rate = worth / f64::from(cost.max(1));
                if rate > best.map_or(0.0, |(rate, ..)| rate) {
                    best = Some((rate, attribute, cost));
                }
            }
            let Some((_, attribute, cost)) = best else {
                break;
            };
            capital[attribute] += cost;
            spare -= cost;
        }
        capital
    }

    /// What a point of a stat adds to a play: to its odds where they move, and else to its damage.
    fn slope(
        &mut self,
        totals: &Attributes,
        attribute: Attribute,
        play: &Play,
        budget: &mut Budget,
    ) -> f64 {
        let mut more = *totals;
        more[attribute] += PROBE;
        let is_in_doubt = self.appraiser.goal.is_chance() && (0.001..0.999).contains(&play.value);
        let goal = if is_in_doubt {
            self.appraiser.goal
        } else {
            Goal::Mean
        };
        let [before, after] =
            [totals, &more].map(|it| self.appraiser.value(it, &play.turns, goal, true, budget));
        after
            .zip(before)
            .map_or(0.0, |(after, before)| (after - before) / f64::from(PROBE))
    }

    /// What all the capital would add in each stat alone, with the leek's own play. Where that is
    /// the `best` way to spend it, the gain is that build's, so that one purchase has one figure.
    fn gains(
        &mut self,
        extra: i32,
        own: &Improvement,
        best: &Build,
        budget: &mut Budget,
    ) -> Vec<Gain> {
        let mut gains = Vec::new();
        for attribute in self.stats.clone() {
            let points = self.points(attribute, extra);
            let mut totals = self.totals;
            totals[attribute] += points;
            let goal = self.appraiser.goal;
            let value = if totals == best.stats {
                Some(best.value)
            } else {
                self.appraiser
                    .value(&totals, &own.play.turns, goal, false, budget)
            };
            gains.extend(value.filter(|_| points > 0).map(|value| Gain {
                attribute,
                points,
                value: value - own.play.value,
            }));
        }
        gains.sort_by(|a, b| b.value.total_cmp(&a.value));
        gains
    }
}
