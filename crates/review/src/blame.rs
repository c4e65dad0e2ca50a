//! What a leek played against what was there, and whether it is to blame.

use leekodds_core::{Budget, Chance};
use leekodds_game::Horizon;
use leekodds_replay::{Doubt, Replay, Turn, Who};

use crate::verdict::is_lethal;
use crate::{Grade, Kill, Played, Reviewer, Verdict};

/// The odds of a turn's uses, unless those against some enemy are too large to compute.
pub(crate) fn played(
    reviewer: &Reviewer<'_>,
    index: usize,
    at_stake: Option<&Kill>,
    budget: &mut Budget,
) -> Option<Played> {
    let Turn { start, actor, .. } = &reviewer.replay.turns[index];
    let against = |victim: Who| {
        let fight = reviewer
            .encounter(start, *actor, victim)
            .fight(reviewer.steps(index, victim))?;
        let kill = fight.kill(Horizon::Now, budget).ok()?;
        let kill_by_tick = if fight.has_ticks() {
            fight.kill(Horizon::NextTurn, budget).ok()?
        } else {
            kill
        };
        Some(Played {
            victim,
            kill,
            kill_by_tick,
        })
    };
    let all: Vec<Played> = start
        .enemy_leeks(*actor)
        .map(against)
        .collect::<Option<_>>()?;

    // A likely kill on any enemy answers for the turn. Short of one, the enemy at stake does.
    let rank = |it: &Played| {
        let answers = at_stake.is_some_and(|kill| is_lethal(it.chance(kill.horizon)));
        let is_at_stake = at_stake.is_some_and(|kill| kill.victim == it.victim);
        let odds = [it.kill, it.kill_by_tick].map(Chance::value);
        (is_lethal(it.kill), answers, is_at_stake, odds)
    };
    all.into_iter()
        .reduce(|best, it| if rank(&it) > rank(&best) { it } else { best })
}

/// Those of the turn itself, and those about the leeks and the items of each kill that it names.
pub(crate) fn doubts(replay: &Replay, turn: &Turn, verdict: &Verdict) -> Vec<Doubt> {
    let own = verdict.kill_at_stake().map(|kill| (turn, kill));
    let threat = verdict
        .danger
        .as_ref()
        .and_then(|danger| danger.threat.as_ref());
    let threat = threat.map(|(reply, kill)| (&replay.turns[*reply], kill));

    let mut doubts = turn.doubts.clone();
    for (Turn { start, actor, .. }, kill) in own.into_iter().chain(threat) {
        let items = kill
            .combo()
            .map(|item| Doubt::ItemChanged { item: item.clone() });
        let changed = items.filter(|doubt| replay.doubts.contains(doubt));
        for doubt in changed.chain(start.doubts_about([*actor, kill.victim])) {
            if !doubts.contains(&doubt) {
                doubts.push(doubt);
            }
        }
    }
    doubts
}

pub(crate) fn grade(replay: &Replay, index: usize, verdict: &Verdict) -> Grade {
    let turn = &replay.turns[index];
    let mut enemies = turn.start.enemy_leeks(turn.actor);
    if enemies.any(|enemy| turn.died.contains(&enemy)) {
        return Grade::Killed;
    }
    let played_one = |horizon| {
        verdict
            .played
            .is_some_and(|it| is_lethal(it.chance(horizon)))
    };
    let is_passed_up = |kill: &&Kill| is_lethal(kill.chance) && !played_one(kill.horizon);
    let is_sure = verdict.doubts.is_empty() && verdict.played.is_some();
    match verdict.kill_at_stake().filter(is_passed_up) {
        _ if played_one(Horizon::Now) && is_sure => Grade::Unlucky,
        None => Grade::Quiet,
        Some(_) if !is_sure => Grade::Excused,
        Some(kill) if kill.horizon == Horizon::Now => Grade::Missed,
        Some(kill) if replay.dies_before_playing(index, kill.victim) => Grade::Quiet,
        Some(_) => Grade::MissedByTick,
    }
}
