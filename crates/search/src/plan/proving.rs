//! Every plan that the bounds let through.
//!
//! # Why it is sound
//!
//! A plan can beat the leader only if it does as well in the *deciding* round, the last in which the
//! leader's kill is not certain. It is dropped when a bound on that round says that it cannot:
//!
//! 1. The yields of its turns so far, with the potential of those to come.
//! 2. The law of its ceilings, against a life that has had the heals which it is sure of.
//! 3. The plan itself, with every welcome buff at its best roll.
//!
//! Whatever is left is evaluated. Plans that must have the same outcome are looked at once.

use leekodds_core::{Budget, Exhausted};
use leekodds_game::internal::Outlook;
use leekodds_game::{Refusal, Scenario, Side};
use rustc_hash::{FxHashMap, FxHashSet};

use super::answer::Bound;
use super::average::average_of;
use super::ceiling::bound_of;
use super::potential::Potential;
use super::score::{Score, duel_of, plan_of};
use super::standings::{Standing, Standings};
use super::tree::{Node, Question, Tree};
use crate::Proof;
use crate::combo::{Draft, Pool, Uses, Yield, tilt_for};
use crate::podium::TIE;

/// What one plan may take to evaluate.
const PATIENCE: Budget = Budget::millis(600);
/// The turns from one start, and the outcomes, that are held at once.
const MOST_HELD: usize = 200_000;

/// Why a pass ends early.
enum Stop {
    OutOfBudget,
    /// A new leader is certain sooner, so another round decides.
    NewQuestion,
}

impl From<Exhausted> for Stop {
    fn from(_: Exhausted) -> Self {
        Self::OutOfBudget
    }
}

/// One way to play a turn.
struct Move<'a> {
    uses: Uses,
    next: Node<'a>,
    /// Of the plan up to the end of its round, and at best of the whole plan.
    so_far: Yield,
    at_best: Yield,
}

struct Pass<'s, 'a> {
    pool: &'a Pool<'a>,
    standings: &'s mut Standings<'a>,
    tree: Tree<'a>,
    potential: Potential<'a>,
    /// The leeks with lucky items, if any buff has a spread.
    lucky: Option<Scenario>,
    /// The leader's, as the pass started.
    certain_by: Option<usize>,
    /// For each outcome up to the deciding round, its score if it beat the leader there.
    seen: FxHashMap<Draft, Option<Score>>,
    /// Whether a plan that might lead was too large to evaluate.
    has_skipped_a_rival: bool,
}

/// Looks at every plan, and gives a bound on them all beside a proof that is not complete.
pub(super) fn prove<'a>(
    standings: &mut Standings<'a>,
    budget: &mut Budget,
) -> (Proof, Option<Bound>) {
    let pool = standings.pool;
    let life = f64::from(pool.scenario.target.life);
    loop {
        let leader = &standings.leader().score;
        let certain_by = leader.certain_by();
        let rounds = certain_by.map_or(standings.rounds(), |round| round - 1);
        if rounds == 0 {
            let proof = if leader.is_exact {
                Proof::Complete
            } else {
                Proof::ComboTooLarge
            };
            return (proof, None);
        }
        let tilt = tilt_for(leader.chance(rounds), life);
        let (tree, root) = Tree::new(pool, Question { rounds, tilt });
        let mut pass = Pass {
            pool,
            has_skipped_a_rival: !leader.is_exact,
            standings,
            tree,
            potential: Potential::new(pool),
            lucky: pool.lucky_scenario(),
            certain_by,
            seen: FxHashMap::default(),
        };
        let due = pass
            .tree
            .question
            .yield_of([&Outlook::harm_due(pool.stage())]);
        let mut bound = Bound {
            round: rounds,
            kill: 1.0,
            life_left: 0.0,
        };
        let outcome = (pass.potential.of(&root, &mut pass.tree, budget))
            .map_err(Stop::from)
            .and_then(|most| {
                bound.kill = pass.chance_by(due + most);
                bound.life_left = (life - (due + most).mean).max(0.0);
                if pass.has_skipped_a_rival {
                    return Ok(());
                }
                pass.descend(&root, due, &mut Draft::new(), budget)
            });
        match outcome {
            Err(Stop::NewQuestion) => {}
            Err(Stop::OutOfBudget) => return (Proof::cut_short(budget), Some(bound)),
            Ok(()) if pass.has_skipped_a_rival => return (Proof::ComboTooLarge, Some(bound)),
            Ok(()) => return (Proof::Complete, None),
        }
    }
}

impl<'a> Pass<'_, 'a> {
    fn life(&self) -> f64 {
        self.pool.scenario.target.life.into()
    }

    fn leader(&self) -> &Score {
        &self.standings.leader().score
    }

    /// Chernoff's bound on the chance of a kill.
    fn chance_by(&self, total: Yield) -> f64 {
        let margin = total.tilted - self.life();
        if total.max < self.life() {
            0.0
        } else {
            (self.tree.question.tilt * margin).exp().min(1.0)
        }
    }

    /// Whether a plan may lead that has at most this chance in the deciding round, and that leaves
    /// at least this life.
    fn may_lead(&self, chance: f64, life_left: f64) -> bool {
        let leader = self.leader();
        let to_match = leader.chance(self.tree.question.rounds);
        let may_leave_less = self.certain_by.is_none() && life_left < leader.life_left;
        if to_match > TIE {
            chance >= to_match - TIE
        } else {
            chance > TIE || may_leave_less
        }
    }

    fn is_promising(&self, total: Yield) -> bool {
        self.may_lead(self.chance_by(total), self.life() - total.mean)
    }

    /// The turns from a start that may lead, the most promising first.
    fn moves(
        &mut self,
        start: &Node<'a>,
        before: Yield,
        budget: &mut Budget,
    ) -> Result<Vec<Move<'a>>, Exhausted> {
        let mut moves = Vec::new();
        let Self {
            tree,
            potential,
            standings,
            ..
        } = self;
        tree.each_turn(
            start,
            &mut Uses::new(),
            &standings.rules,
            budget,
            &mut |tree, node, uses, budget| {
                let (next, gained) = tree.end_round(node, budget)?;
                let so_far = before + gained;
                budget.spend(100)?;
                moves.push(Move {
                    at_best: so_far + potential.of(&next, tree, budget)?,
                    uses: uses.clone(),
                    next,
                    so_far,
                });
                if moves.len() > MOST_HELD {
                    Err(Exhausted)
                } else {
                    Ok(())
                }
            },
        )?;
        moves.retain(|it| self.is_promising(it.at_best));
        moves.sort_by(|a, b| b.at_best.mean.total_cmp(&a.at_best.mean));
        Ok(moves)
    }

    fn descend(
        &mut self,
        start: &Node<'a>,
        before: Yield,
        draft: &mut Draft,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        if draft.len() == self.tree.question.rounds {
            return self.look_at(draft, start, budget);
        }
        for turn in self.moves(start, before, budget)? {
            if self.is_promising(turn.at_best) {
                draft.push(turn.uses);
                self.descend(&turn.next, turn.so_far, draft, budget)?;
                draft.pop();
            }
        }
        Ok(())
    }

    /// Deals with a plan up to the deciding round.
    fn look_at(&mut self, draft: &Draft, next: &Node<'a>, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(500 * draft.len())?;
        let outcome = self.standings.rules.outcome(draft);
        let (score, is_new) = match self.seen.get(&outcome) {
            Some(score) => (score.clone(), false),
            None => (self.score_if_it_may_lead(draft, budget)?, true),
        };
        if is_new && self.seen.len() < MOST_HELD {
            self.seen.insert(outcome, score.clone());
        }
        match score {
            Some(score) if self.certain_by.is_some() => self.finish(draft, &score, next, budget),
            Some(score) if is_new => self.enter(draft.clone(), score, budget).map(drop),
            _ => Ok(()),
        }
    }

    fn score_if_it_may_lead(
        &mut self,
        draft: &Draft,
        budget: &mut Budget,
    ) -> Result<Option<Score>, Exhausted> {
        let bound = bound_of(self.pool, draft, budget)?;
        if !self.may_lead(bound.kill, bound.life_left) {
            return Ok(None);
        }
        if let Some(lucky) = &self.lucky
            && let Ok(score) = self.exact(draft, lucky, budget)
            && !self.may_lead(score.chance(draft.len()) + TIE, score.life_left - 1e-6)
        {
            return Ok(None);
        }
        self.real_score(draft, budget)
    }

    /// It is `None` for a plan that is too large.
    fn real_score(
        &mut self,
        draft: &Draft,
        budget: &mut Budget,
    ) -> Result<Option<Score>, Exhausted> {
        let score = self.exact(draft, self.pool.scenario, budget).ok();
        budget.spend(1)?;
        self.has_skipped_a_rival |= score.is_none();
        Ok(score)
    }

    fn exact(
        &self,
        draft: &Draft,
        leeks: &Scenario,
        budget: &mut Budget,
    ) -> Result<Score, Refusal> {
        let duel = duel_of(&plan_of(self.pool, draft), leeks, budget);
        budget.lend(&PATIENCE, |budget| Score::exact(&duel, budget))
    }

    /// Looks for a last turn that makes the kill certain, after turns that beat the leader's.
    fn finish(
        &mut self,
        draft: &Draft,
        score: &Score,
        start: &Node<'a>,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let rounds = draft.len();
        if score.compare_kills(self.leader(), rounds).is_le() {
            return Ok(());
        }
        let mut last_turns = Vec::new();
        let rules = &self.standings.rules;
        self.tree.each_turn(
            start,
            &mut Uses::new(),
            rules,
            budget,
            &mut |tree, _, uses, budget| {
                let whole = [draft, std::slice::from_ref(uses)].concat();
                budget.spend(2_500 * whole.len())?;
                last_turns.push((average_of(tree.pool, &whole).life(Side::Target), whole));
                if last_turns.len() > MOST_HELD {
                    Err(Exhausted)
                } else {
                    Ok(())
                }
            },
        )?;
        last_turns.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut tried = FxHashSet::default();
        for (_, whole) in last_turns {
            if tried.insert(self.standings.rules.outcome(&whole))
                && bound_of(self.pool, &whole, budget)?.kill >= 1.0 - TIE
                && let Some(score) = self.real_score(&whole, budget)?
                && score.certain_by().is_some()
                && self.enter(whole, score, budget)?
            {
                break;
            }
        }
        Ok(())
    }

    /// Says whether the plan takes the lead.
    fn enter(&mut self, mut draft: Draft, score: Score, budget: &mut Budget) -> Result<bool, Stop> {
        // It is shorter only if the kill is certain.
        let rounds = self.standings.rounds();
        draft.resize(rounds, Uses::new());
        let score = score.lengthened(rounds);
        let leads = self.standings.enter(Standing { draft, score }, budget);
        budget.spend(1)?;
        self.has_skipped_a_rival |= leads.is_err();
        if self.leader().certain_by() == self.certain_by {
            Ok(leads == Ok(true))
        } else {
            Err(Stop::NewQuestion)
        }
    }
}
