//! The verdict on each turn, within one budget for the whole fight.

use leekodds_core::Budget;
use leekodds_game::Horizon;
use leekodds_replay::{Kind, Turn};

use crate::arsenal::Effort;
use crate::opening::best_kill;
use crate::{Danger, Kill, Reviewer, Verdict, blame, danger};

/// What a whole review may take. A turn gets its share of what is left.
const FIGHT: Budget = Budget::millis(40_000);
/// Most turns take next to nothing, so one may take this many shares.
const SHARES: u64 = 8;
const KILLS_OF_A_TURN: Budget = Budget::millis(1_500);
const DANGER_OF_A_TURN: Budget = Budget::millis(400);

struct Judge<'a> {
    reviewer: Reviewer<'a>,
    /// The kills of each turn, once a verdict has needed them. One turn's kill is another's danger.
    kills: Vec<Option<Kills>>,
    budget: Budget,
}

/// The best outright kill on each enemy leek, and the best by its next tick where that is likelier.
#[derive(Clone, Default)]
struct Kills {
    all: Vec<Kill>,
    is_unfinished: bool,
}

impl Kills {
    /// Of equal ones, the first.
    fn likeliest(&self, is_wanted: impl Fn(&Kill) -> bool) -> Option<Kill> {
        let wanted = self.all.iter().rev().filter(|kill| is_wanted(kill));
        wanted.max_by(|a, b| a.compare(b)).cloned()
    }
}

impl Reviewer<'_> {
    /// The verdict on every turn, in order.
    pub fn verdicts(self) -> impl Iterator<Item = Verdict> {
        let turns = self.replay.turns.len();
        let mut judge = Judge {
            reviewer: self,
            kills: vec![None; turns],
            budget: FIGHT,
        };
        (0..turns).map(move |turn| judge.verdict(turn))
    }
}

fn is_judged(turn: &Turn) -> bool {
    turn.start.entities[turn.actor].kind == Kind::Leek && turn.start_cell().is_some()
}

impl Judge<'_> {
    fn verdict(&mut self, index: usize) -> Verdict {
        let replay = self.reviewer.replay;
        let turn = &replay.turns[index];
        if !is_judged(turn) {
            return Verdict::default();
        }
        let kills = self.kills(index);
        let best = kills.likeliest(|kill| kill.horizon == Horizon::Now);
        // Poison that is already due is no kill to be played.
        let by_any_means = kills.likeliest(|kill| !kill.moves.is_empty());
        let mut verdict = Verdict {
            best_by_tick: by_any_means.filter(|kill| Some(kill) != best.as_ref()),
            best,
            is_unfinished: kills.is_unfinished,
            danger: self.danger(index),
            ..Verdict::default()
        };
        verdict.played = self.search(index, &KILLS_OF_A_TURN, |reviewer, effort| {
            blame::played(reviewer, index, verdict.kill_at_stake(), &mut effort.budget)
        });
        verdict.doubts = blame::doubts(replay, turn, &verdict);
        verdict.grade = blame::grade(replay, index, &verdict);
        verdict
    }

    /// Runs some searches on a turn's share of the budget.
    fn search<T>(
        &mut self,
        turn: usize,
        limit: &Budget,
        work: impl FnOnce(&Reviewer<'_>, &mut Effort) -> T,
    ) -> T {
        let turns_left = (self.kills.len() - turn) as u64;
        let share = self.budget.left() / (turns_left + SHARES) * SHARES;
        let lent = share.min(limit.left());
        let mut effort = Effort {
            budget: Budget::steps(lent),
            is_unfinished: false,
        };
        let found = work(&self.reviewer, &mut effort);
        self.budget = Budget::steps(self.budget.left() - lent + effort.budget.left());
        found
    }

    fn kills(&mut self, index: usize) -> Kills {
        if let Some(known) = &self.kills[index] {
            return known.clone();
        }
        let Turn { start, actor, .. } = &self.reviewer.replay.turns[index];
        let kills = self.search(index, &KILLS_OF_A_TURN, |reviewer, effort| {
            let mut all = Vec::new();
            for victim in start.enemy_leeks(*actor) {
                let encounter = reviewer.encounter(start, *actor, victim);
                let outright = best_kill(&encounter, Horizon::Now, 0.0, effort);
                let floor = outright.as_ref().map_or(0.0, |kill| kill.chance.value());
                all.extend(outright);
                if encounter.may_tick() {
                    all.extend(best_kill(&encounter, Horizon::NextTurn, floor, effort));
                }
            }
            Kills {
                all,
                is_unfinished: effort.is_unfinished,
            }
        });
        self.kills[index].insert(kills).clone()
    }

    fn danger(&mut self, index: usize) -> Option<Danger> {
        let turns = &self.reviewer.replay.turns;
        let turn = &turns[index];
        let cell = turn.end_cell?;
        let finds_it_there = |&later: &usize| {
            turns[later].actor != turn.actor && turns[later].start.cell(turn.actor) == Some(cell)
        };
        let is_an_enemys = |&later: &usize| {
            is_judged(&turns[later]) && !turn.start.are_allies(turn.actor, turns[later].actor)
        };
        let mut replies = Vec::new();
        let mut threats = Vec::new();
        let mut is_unfinished = false;
        for reply in (index + 1..turns.len())
            .take_while(finds_it_there)
            .filter(is_an_enemys)
        {
            let kills = self.kills(reply);
            threats.extend(
                kills
                    .likeliest(|kill| kill.victim == turn.actor)
                    .map(|kill| (reply, kill)),
            );
            is_unfinished |= kills.is_unfinished;
            replies.push(&turns[reply]);
        }
        if replies.is_empty() {
            return None;
        }
        let threat = threats.into_iter().max_by(|(_, a), (_, b)| a.compare(b));
        let mut danger = self.search(index, &DANGER_OF_A_TURN, |reviewer, effort| {
            danger::map(reviewer, turn, &replies, threat, effort)
        })?;
        danger.is_unfinished |= is_unfinished;
        Some(danger)
    }
}
