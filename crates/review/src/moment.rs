//! The turns of a fight that mattered.

use leekodds_core::Chance;
use leekodds_replay::{Kind, Replay, Who};
use strum::{IntoStaticStr, VariantNames};

use crate::{Grade, Verdict};

/// Something worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The position of its turn in the replay.
    pub turn: usize,
    /// What it was.
    pub happening: Happening,
}

/// What makes a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Happening {
    /// See [`Grade::Missed`].
    Missed,
    /// See [`Grade::MissedByTick`].
    MissedByTick,
    /// See [`Grade::Unlucky`].
    Unlucky,
    /// See [`Grade::Excused`].
    Excused,
    /// See [`Verdict::needless_threat`].
    Exposed,
    /// This leek died.
    Death(Who),
}

impl Moment {
    /// Those of the turns that have a verdict so far, and every death, in order.
    pub fn all(replay: &Replay, verdicts: &[Verdict]) -> Vec<Self> {
        let mut moments = Vec::new();
        for (index, turn) in replay.turns.iter().enumerate() {
            let verdict = verdicts.get(index);
            let graded = verdict.and_then(|verdict| match verdict.grade {
                Grade::Missed => Some(Happening::Missed),
                Grade::MissedByTick => Some(Happening::MissedByTick),
                Grade::Unlucky => Some(Happening::Unlucky),
                Grade::Excused => Some(Happening::Excused),
                Grade::Quiet | Grade::Killed => None,
            });
            let exposed = verdict
                .and_then(Verdict::needless_threat)
                .map(|_| Happening::Exposed);
            let dead = turn.died_at_start.iter().chain(&turn.died).copied();
            let deaths = dead.filter(|&who| turn.start.entities[who].kind == Kind::Leek);
            let all = graded
                .into_iter()
                .chain(exposed)
                .chain(deaths.map(Happening::Death));
            moments.extend(all.map(|happening| Self {
                turn: index,
                happening,
            }));
        }
        moments
    }

    /// The chance of the kill that it is about.
    pub fn chance(self, verdicts: &[Verdict]) -> Option<Chance> {
        let verdict = verdicts.get(self.turn)?;
        match self.happening {
            Happening::Missed | Happening::MissedByTick | Happening::Excused => {
                Some(verdict.kill_at_stake()?.chance)
            }
            Happening::Exposed => Some(verdict.needless_threat()?.1.chance),
            Happening::Unlucky => Some(verdict.played?.kill),
            Happening::Death(_) => None,
        }
    }

    /// The one that best answers "why did I lose?": the losers' before the winners', a missed kill
    /// before a needless risk before bad luck, and then the one that gave up the most.
    pub fn decisive(replay: &Replay, verdicts: &[Verdict]) -> Option<Self> {
        let weigh = |moment: Self| {
            let turn = &replay.turns[moment.turn];
            let verdict = verdicts.get(moment.turn)?;
            let given_up = || {
                let kill = verdict.kill_at_stake()?;
                let was_for_nothing = replay.dies_before_playing(moment.turn, kill.victim);
                let gap = kill.chance.value() - verdict.played?.chance(kill.horizon).value();
                Some(if was_for_nothing { 0.0 } else { gap })
            };
            let (gravity, size) = match moment.happening {
                Happening::Missed => (4, given_up()?),
                Happening::MissedByTick => (3, given_up()?),
                Happening::Exposed => (2, moment.chance(verdicts)?.value()),
                Happening::Unlucky => (1, moment.chance(verdicts)?.value()),
                Happening::Excused | Happening::Death(_) => return None,
            };
            let did_not_win = replay.winner != Some(turn.start.entities[turn.actor].team);
            Some(((did_not_win, gravity, size), moment))
        };
        let weighed = Self::all(replay, verdicts).into_iter().filter_map(weigh);
        weighed
            .reduce(|best, it| if it.0 > best.0 { it } else { best })
            .map(|(_, moment)| moment)
    }
}
