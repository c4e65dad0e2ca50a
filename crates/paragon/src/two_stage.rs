//! The original optimiser's method: the best stat totals first, then cards that hit them exactly.

use std::time::Duration;

use leekodds_core::Budget;
use leekodds_input::fold;
use microlp::{ComparisonOp, OptimizationDirection, Problem};
use serde::{Deserialize, Serialize};

use crate::cover::Cover;
use crate::deck::{FULL, Variant};
use crate::optimum::BUDGET;
use crate::supply::{DECK_CARDS, DECK_COST, Fit, Supply};
use crate::{Deck, ParagonError, Points, Request, Stat};

/// What the two stages come to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TwoStage {
    /// The first stage's totals.
    pub target: Target,
    /// Their DPS, by a model that does not cap the critical chance.
    pub dps: f64,
    /// Whether six cards of the method's pool hit them exactly.
    pub stage2_feasible: bool,
    /// Those cards, and what found them.
    pub deck: Option<(Deck, Solver)>,
}

/// Totals in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "all but the last are stats")]
pub struct Target {
    pub power: i16,
    pub speed: i16,
    pub crit: i16,
    pub pen: i16,
    /// 1 with the critical damage bonus, and 0 without.
    pub crit_damage: i16,
}

/// What produced the second stage's deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Solver {
    /// The integer program, as in the original.
    IntegerProgram,
    /// The search that decided feasibility, since the integer program ran out of time.
    Search,
}

const TIME_LIMIT: Duration = Duration::from_secs(1);
/// What may go into leaving variables out of the integer program, which is only a shortcut.
const SIFTING: Budget = Budget::millis(500);
/// The original allows 60 points and a bonus point for each card.
const POINTS: i16 = 66;
const MOST_PER_STAT: i16 = 30;

impl Request {
    /// The two-stage result, or `None` if the requirements leave its first stage no points.
    ///
    /// # Errors
    /// If a user's sheet has too many decks to decide the second stage.
    pub fn two_stage(&self) -> Result<Option<TwoStage>, ParagonError> {
        let Some((dps, need)) = self.first_stage() else {
            return Ok(None);
        };
        let columns = self.columns();
        // An integer solver is slow to prove that there is no deck, so it only gets problems with one.
        let budget = &mut BUDGET.clone();
        let supplies = columns
            .iter()
            .map(|(variant, copies)| (variant.supply, *copies));
        let mut cover = Cover::new(supplies, Fit::Exact, budget)?;
        let deck = cover.solve(need, budget)?.map(|witness| {
            // Nor does it get the variables that cannot be in any.
            let usable = cover.openings(&need, &mut SIFTING.clone());
            let solved = integer_program(&columns, usable.into_iter(), need);
            let (chosen, solver) = solved.map_or((witness, Solver::Search), |chosen| {
                (chosen, Solver::IntegerProgram)
            });
            (
                self.deck(chosen.iter().map(|&index| &columns[index].0)),
                solver,
            )
        });
        let Points([power, speed, crit, pen, _]) = need.points;
        let target = Target {
            power,
            speed,
            crit,
            pen,
            crit_damage: need.abilities[0],
        };
        Ok(Some(TwoStage {
            target,
            dps,
            stage2_feasible: deck.is_some(),
            deck,
        }))
    }

    /// Whether a ward is wanted and each in the pool has more power than the first stage allows for.
    #[doc(hidden)]
    pub fn wards_outgrow_first_stage(&self) -> bool {
        let wards = self.cards.iter().filter(|card| card.ward);
        let least = wards.filter_map(|card| card.original_power).min();
        self.ward && least.is_some_and(|points| points > 1)
    }

    /// The best totals by whole DPS; ties go to the first in the order of the loops.
    fn first_stage(&self) -> Option<(f64, Supply)> {
        // The original sets points aside for the ward, the blink and the critical bonus, and gives
        // Sparrow no penetration.
        let points = POINTS - self.lifesteal - 3 * i16::from(self.ward) - 6 * i16::from(self.blink);
        let most_pen = if fold(&self.hero.name) == "sparrow" {
            0
        } else {
            MOST_PER_STAT
        };
        let amounts = || 0..=MOST_PER_STAT;
        let mut best: Option<(f64, Supply)> = None;
        for (power, speed, crit) in
            amounts().flat_map(|p| amounts().flat_map(move |s| amounts().map(move |c| (p, s, c))))
        {
            for crit_damage in [true, false] {
                let pen = points - power - speed - crit - 6 * i16::from(crit_damage);
                let points = Points([power, speed, crit, pen, self.lifesteal]);
                let dps = self
                    .hero
                    .dps_up_to(points, crit_damage, self.enemy_armor, f64::INFINITY);
                if (0..=most_pen).contains(&pen)
                    && best.is_none_or(|(best, _)| dps.round_ties_even() > best.round_ties_even())
                {
                    best = Some((
                        dps,
                        Supply {
                            points,
                            abilities: [crit_damage, self.ward, self.blink].map(i16::from),
                            cost: DECK_COST,
                        },
                    ));
                }
            }
        }
        best
    }

    /// The original's variables, each with the copies that it allows.
    fn columns(&self) -> Vec<(Variant<'_>, u8)> {
        let mut columns = Vec::new();
        for (card, power) in self
            .cards
            .iter()
            .filter_map(|card| Some((card, card.original_power?)))
        {
            let stats: Vec<_> = card.accepts.iter().copied().map(Some).collect();
            let most = if self.cheap_crit && card.crit_damage {
                1
            } else {
                FULL as i16
            };
            let (mut variants, copies) = match stats.len() {
                _ if card.slots < FULL && card.is_useful() => (card.variants(0, &[], 0), 1),
                0 if card.crit_damage => (card.variants(FULL, &[None], most), 1),
                0 if card.blink || card.ward => (card.variants(0, &[], 0), 1),
                0 => continue,
                count => (
                    card.variants(FULL, &stats, most),
                    if count == 1 || card.crit_damage { 1 } else { 3 },
                ),
            };
            variants.sort_by_key(|variant| variant.supply);
            variants.dedup_by_key(|variant| variant.supply);
            for variant in &mut variants {
                variant.supply.points[Stat::Power] += power - card.base[Stat::Power];
            }
            columns.extend(variants.into_iter().map(|variant| (variant, copies)));
        }
        columns
    }
}

/// The positions of the columns that meet `need`, each once for each copy.
fn integer_program(
    columns: &[(Variant<'_>, u8)],
    usable: impl Iterator<Item = usize>,
    need: Supply,
) -> Option<Vec<usize>> {
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let variables: Vec<_> = usable
        .map(|index| {
            (
                index,
                problem.add_integer_var(0.0, (0.0, columns[index].1.into())),
            )
        })
        .collect();
    let row = |supply: &Supply, cards: i16| [&supply.amounts()[..], &[supply.cost, cards]].concat();
    let totals = row(&need, DECK_CARDS);
    for (constraint, &total) in totals.iter().enumerate() {
        let terms = variables.iter().map(|&(index, variable)| {
            (
                variable,
                f64::from(row(&columns[index].0.supply, 1)[constraint]),
            )
        });
        problem.add_constraint(terms.collect::<Vec<_>>(), ComparisonOp::Eq, total.into());
    }
    problem.set_time_limit(TIME_LIMIT);
    let solution = problem.solve().ok()?.into_solution().ok()?;
    let copies = |&(index, variable): &(usize, microlp::Variable)| {
        std::iter::repeat_n(index, solution.var_value(variable).round() as usize)
    };
    Some(variables.iter().flat_map(copies).collect())
}
