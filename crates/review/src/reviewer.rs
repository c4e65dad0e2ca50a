//! The verdict on each turn of a replay.

use std::sync::Arc;

use leekodds_board::{Cell, Walks};
use leekodds_core::{Budget, Chance};
use leekodds_game::internal::Resources;
use leekodds_game::{GameData, Horizon, Item, Leek, Scenario, Step, kit};
use leekodds_replay::{Doubt, Kind, Replay, Scene, Turn, Who, step};
use serde::{Deserialize, Serialize};

use crate::arsenal::Effort;
use crate::encounter::Encounter;
use crate::exposure::Exposure;
use crate::opening::best_kill;
use crate::verdict::is_lethal;
use crate::{Danger, Grade, Kill, Played, Refuge, Verdict};

/// What a whole review may take. A turn gets its share of what is left.
const FIGHT: Budget = Budget::millis(40_000);
/// Most turns take next to nothing, so one may take this many shares.
const SHARES: u64 = 8;
const KILLS_OF_A_TURN: Budget = Budget::millis(1_500);
const DANGER_OF_A_TURN: Budget = Budget::millis(300);

/// Items that a leek is known to carry, beside those that a fight shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    /// The leek's name in the fight.
    pub name: String,
    /// Their keys.
    pub items: Vec<String>,
}

impl Kit {
    /// That of a leek, if it has a name.
    pub fn of(leek: &Leek) -> Option<Self> {
        Some(Self {
            name: leek.name.clone()?,
            items: leek.items.clone(),
        })
    }
}

/// Judges the turns of one fight.
pub struct Reviewer<'a> {
    replay: &'a Replay,
    data: &'a GameData,
    items: Box<[Vec<Arc<Item>>]>,
    /// The kills of each turn, once a verdict has needed them.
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
    fn likeliest(&self, is_wanted: impl Fn(&Kill) -> bool) -> Option<Kill> {
        let wanted = self.all.iter().rev().filter(|kill| is_wanted(kill));
        wanted
            .max_by(|a, b| a.chance.value().total_cmp(&b.chance.value()))
            .cloned()
    }
}

impl<'a> Reviewer<'a> {
    /// A kit adds the items that its leek's level allowed at the time.
    pub fn new(replay: &'a Replay, data: &'a GameData, kits: &[Kit]) -> Self {
        let mut items = replay.items.clone();
        for (entity, carried) in replay.end.entities.iter().zip(&mut items) {
            let own = kits
                .iter()
                .filter(|it| it.name == entity.name && entity.kind == Kind::Leek);
            for item in own.flat_map(|it| kit::items_of(&it.items, data)) {
                let clashes =
                    |seen: &Arc<Item>| seen.key == item.key || seen.forgotten && item.forgotten;
                if Resources::equipment_bar(item, Some(entity.level)).is_none()
                    && !carried.iter().any(clashes)
                {
                    carried.push(Arc::new(item.clone()));
                }
            }
        }
        Self {
            replay,
            data,
            items,
            kills: vec![None; replay.turns.len()],
            budget: FIGHT,
        }
    }

    /// The duel between a turn's leek and an enemy, as that turn starts.
    pub fn duel(&self, turn: usize, victim: Who) -> Scenario {
        let Turn { start, actor, .. } = &self.replay.turns[turn];
        self.encounter(start, *actor, victim).duel
    }

    /// What the leek played in that turn, as steps of that duel.
    pub fn steps(&self, turn: usize, victim: Who) -> Vec<Step> {
        let turn = &self.replay.turns[turn];
        let steps = turn
            .uses()
            .filter_map(|it| step(it.item.as_deref()?, &it.reached, [turn.actor, victim]));
        steps.collect()
    }

    /// The verdict on every turn, in order.
    pub fn verdicts(mut self) -> impl Iterator<Item = Verdict> {
        (0..self.replay.turns.len()).map(move |turn| self.verdict(turn))
    }

    fn verdict(&mut self, index: usize) -> Verdict {
        if !self.is_judged(index) {
            return Verdict::default();
        }
        let kills = self.kills(index);
        let best = kills.likeliest(|kill| kill.horizon == Horizon::Now);
        let mut verdict = Verdict {
            best_by_tick: kills
                .likeliest(|kill| !kill.moves.is_empty())
                .filter(|kill| Some(kill) != best.as_ref()),
            best,
            is_unfinished: kills.is_unfinished,
            ..Verdict::default()
        };
        let played = self.played(index, &verdict);
        verdict.is_unfinished |= played.is_err();
        verdict.played = played.unwrap_or_default();
        verdict.danger = self.danger(index);
        verdict.doubts = self.doubts(index, &verdict);
        verdict.grade = self.grade(index, &verdict);
        verdict
    }

    fn is_judged(&self, turn: usize) -> bool {
        let turn = &self.replay.turns[turn];
        turn.start.entities[turn.actor].kind == Kind::Leek && turn.start_cell().is_some()
    }

    fn encounter<'s>(&self, scene: &'s Scene, attacker: Who, victim: Who) -> Encounter<'s> {
        let leeks = [attacker, victim];
        let ready = self.items[attacker]
            .iter()
            .filter(|item| scene.is_ready(attacker, item));
        Encounter {
            scene,
            attacker,
            victim,
            items: ready.cloned().collect(),
            duel: scene.duel(leeks, leeks.map(|who| &self.items[who][..]), self.data),
        }
    }

    /// Runs some searches on a turn's share of the budget, and says whether any was cut short.
    fn search<T>(
        &mut self,
        turn: usize,
        limit: &Budget,
        work: impl FnOnce(&Self, &mut Effort) -> T,
    ) -> (T, bool) {
        let turns_left = (self.replay.turns.len() - turn) as u64;
        let share = self.budget.left() / (turns_left + SHARES) * SHARES;
        let mut effort = Effort {
            budget: Budget::steps(share.min(limit.left())),
            is_unfinished: false,
        };
        let lent = effort.budget.left();
        let found = work(self, &mut effort);
        _ = self.budget.spend((lent - effort.budget.left()) as usize);
        (found, effort.is_unfinished)
    }

    fn kills(&mut self, index: usize) -> Kills {
        if let Some(known) = &self.kills[index] {
            return known.clone();
        }
        let Turn { start, actor, .. } = &self.replay.turns[index];
        let (all, is_unfinished) = self.search(index, &KILLS_OF_A_TURN, |reviewer, effort| {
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
            all
        });
        self.kills[index]
            .insert(Kills { all, is_unfinished })
            .clone()
    }

    /// An error if the odds of its uses are too large to compute.
    fn played(&mut self, index: usize, verdict: &Verdict) -> Result<Option<Played>, ()> {
        let Turn { start, actor, .. } = &self.replay.turns[index];
        let (all, _) = self.search(index, &KILLS_OF_A_TURN, |reviewer, effort| {
            let against = |victim| {
                let fight = reviewer
                    .encounter(start, *actor, victim)
                    .fight(reviewer.steps(index, victim))?;
                let kill = fight.kill(Horizon::Now, &mut effort.budget).ok()?;
                let kill_by_tick = if fight.has_ticks() {
                    fight.kill(Horizon::NextTurn, &mut effort.budget).ok()?
                } else {
                    kill
                };
                Some(Played {
                    victim,
                    kill,
                    kill_by_tick,
                })
            };
            start
                .enemy_leeks(*actor)
                .map(against)
                .collect::<Option<Vec<Played>>>()
        });
        // A likely kill on any enemy answers for the turn. Short of one, the enemy at stake does.
        let at_stake = verdict.kill_at_stake();
        let rank = |it: &Played| {
            let answers = at_stake.is_some_and(|kill| is_lethal(it.chance(kill.horizon)));
            let is_at_stake = at_stake.is_some_and(|kill| kill.victim == it.victim);
            (
                is_lethal(it.kill),
                answers,
                is_at_stake,
                it.kill.value(),
                it.kill_by_tick.value(),
            )
        };
        Ok(all
            .ok_or(())?
            .into_iter()
            .reduce(|best, it| if rank(&it) > rank(&best) { it } else { best }))
    }

    /// The turns of enemy leeks that found a leek where a turn of its own had left it.
    fn replies(&self, index: usize) -> Vec<usize> {
        let Turn {
            actor, end_cell, ..
        } = self.replay.turns[index];
        let later = (index + 1..self.replay.turns.len()).map(|it| (it, &self.replay.turns[it]));
        later
            .take_while(|(_, it)| {
                it.actor != actor && end_cell.is_some() && it.start.cell(actor) == end_cell
            })
            .filter(|&(reply, it)| self.is_judged(reply) && !it.start.are_allies(actor, it.actor))
            .map(|(reply, _)| reply)
            .collect()
    }

    fn danger(&mut self, index: usize) -> Option<Danger> {
        let turn = &self.replay.turns[index];
        let replies = self.replies(index);
        let threats = replies.iter().filter_map(|&reply| {
            Some((
                reply,
                self.kills(reply)
                    .likeliest(|kill| kill.victim == turn.actor)?,
            ))
        });
        let likelier = |a: &(usize, Kill), b: &(usize, Kill)| {
            a.1.chance.value().total_cmp(&b.1.chance.value())
        };
        let threat = threats.max_by(likelier);
        let map = |reviewer: &Self, effort: &mut Effort| {
            reviewer.map_danger(turn, &replies, threat, effort)
        };
        self.search(index, &DANGER_OF_A_TURN, map).0
    }

    fn map_danger(
        &self,
        turn: &Turn,
        replies: &[usize],
        threat: Option<(usize, Kill)>,
        effort: &mut Effort,
    ) -> Option<Danger> {
        let replies = Vec::from_iter(replies.iter().map(|&reply| &self.replay.turns[reply]));
        let mut as_played = self.exposures(
            replies.iter().map(|it| (&it.start, it.actor)),
            turn.actor,
            effort,
        );
        if as_played.is_empty() {
            return None;
        }
        let (cell, stride) = turn.retreat()?;
        let after_its_uses = walks(&replies[0].start, turn.actor, cell, stride);
        let instead = walks(
            &turn.start,
            turn.actor,
            turn.start_cell()?,
            turn.start.stride(turn.actor, 0),
        );

        let mut cells = Vec::new();
        let mut refuge = None;
        let further = instead
            .cells()
            .iter()
            .filter(|&&it| after_its_uses.cost(it).is_none());
        for &cell in after_its_uses.cells().iter().chain(further) {
            let bound = worst(&mut as_played, cell, effort);
            if bound > 0.0 {
                cells.push((cell, bound));
            } else if refuge.is_none() && after_its_uses.cost(cell).is_some() {
                refuge = Some(Refuge {
                    path: after_its_uses.path(cell),
                    keeps_its_uses: true,
                });
            }
        }
        if threat.is_some() && refuge.is_none() {
            // Its uses may have healed it or shackled its enemy, so a flight is judged without them.
            let handed = |it: &&Turn| (turn.start.handed_to(it.actor, it.start.round), it.actor);
            let scenes = Vec::from_iter(replies.iter().map(handed));
            let mut idle = self.exposures(
                scenes.iter().map(|(scene, who)| (scene, *who)),
                turn.actor,
                effort,
            );
            let is_shown_safe = |cell: &Cell| cells.iter().all(|(other, _)| other != cell);
            let mut candidates = instead.cells().iter().copied().filter(is_shown_safe);
            let safe = candidates.find(|&cell| worst(&mut idle, cell, effort) == 0.0);
            refuge = safe.map(|cell| Refuge {
                path: instead.path(cell),
                keeps_its_uses: false,
            });
        }
        Some(Danger {
            refuge: refuge.filter(|_| threat.is_some()),
            threat,
            cells,
        })
    }

    fn exposures<'s>(
        &self,
        attacks: impl Iterator<Item = (&'s Scene, Who)>,
        victim: Who,
        effort: &mut Effort,
    ) -> Vec<Exposure<'s>> {
        let exposure =
            |(scene, attacker)| Exposure::new(self.encounter(scene, attacker, victim), effort);
        attacks.filter_map(exposure).collect()
    }

    fn doubts(&self, index: usize, verdict: &Verdict) -> Vec<Doubt> {
        let turn = &self.replay.turns[index];
        let threat = verdict
            .danger
            .as_ref()
            .and_then(|danger| danger.threat.as_ref());
        let own = verdict.kill_at_stake().map(|kill| (turn, kill));
        let kills = own
            .into_iter()
            .chain(threat.map(|(reply, kill)| (&self.replay.turns[*reply], kill)));

        let mut doubts = turn.doubts.clone();
        for (Turn { start, actor, .. }, kill) in kills {
            let changed = kill
                .combo()
                .map(|item| Doubt::ItemChanged { item: item.clone() });
            let changed = changed.filter(|doubt| self.replay.doubts.contains(doubt));
            for doubt in changed.chain(start.doubts_about([*actor, kill.victim])) {
                if !doubts.contains(&doubt) {
                    doubts.push(doubt);
                }
            }
        }
        doubts
    }

    fn grade(&self, index: usize, verdict: &Verdict) -> Grade {
        let turn = &self.replay.turns[index];
        let played = |horizon| {
            verdict
                .played
                .map_or(Chance::IMPOSSIBLE, |it| it.chance(horizon))
        };
        let is_passed_up =
            |kill: &&Kill| is_lethal(kill.chance) && !is_lethal(played(kill.horizon));
        if turn
            .start
            .enemy_leeks(turn.actor)
            .any(|enemy| turn.died.contains(&enemy))
        {
            return Grade::Killed;
        }
        match verdict.kill_at_stake().filter(is_passed_up) {
            _ if is_lethal(played(Horizon::Now)) && verdict.doubts.is_empty() => Grade::Unlucky,
            None => Grade::Quiet,
            Some(_) if !verdict.doubts.is_empty() || verdict.played.is_none() => Grade::Excused,
            Some(kill) if kill.horizon == Horizon::Now => Grade::Missed,
            Some(kill) if self.replay.dies_before_playing(index, kill.victim) => Grade::Quiet,
            Some(_) => Grade::MissedByTick,
        }
    }
}

fn walks(scene: &Scene, who: Who, from: Cell, stride: u32) -> Walks {
    let mut board = scene.board();
    if let Some(own) = scene.cell(who) {
        board.occupied.remove(own);
    }
    board.walks(from, stride)
}

fn worst(exposures: &mut [Exposure<'_>], cell: Cell, effort: &mut Effort) -> f64 {
    exposures
        .iter_mut()
        .map(|it| it.on(cell, effort))
        .fold(0.0, f64::max)
}
