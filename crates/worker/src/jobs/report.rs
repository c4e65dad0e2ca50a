//! The figures of some combos, each of which may still be on its way.

use leekodds_core::{Chance, Discrete, Mixed};
use leekodds_game::{Figure, Horizon, Review};
use serde::{Deserialize, Serialize};

use crate::slot::Slot;
use crate::summary::Summary;
use crate::tasks::{Figures, OddsAnswer, Standing};

/// What an [`OddsJob`](super::OddsJob) has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsReport {
    /// What is charted. Where a combo heals the target, damage does not decide the kill, so this
    /// is the target's life.
    pub figure: Figure,
    /// One for each combo.
    pub combos: Vec<ComboReport>,
    /// Which combo is most lethal at which lives, if several are compared by their damage.
    pub leads: Vec<Lead>,
}

/// One combo's figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComboReport {
    /// Its cost and legality.
    pub review: Review,
    /// The chance to kill now.
    pub kill: Slot<Chance>,
    /// The chance by the target's next turn, if poison can change it.
    pub kill_next_turn: Slot<Chance>,
    /// The chance that the caster dies, if it may.
    pub caster_dies: Slot<Chance>,
    /// The distribution charted.
    pub law: Slot<Discrete>,
    /// The view's figure in four numbers.
    pub summary: Slot<Summary>,
    /// The chance and the average of overheal, in the healing view.
    pub overheal: Slot<(Chance, f64)>,
    /// The greatest life killed at each of [`Self::CONFIDENCES`].
    pub thresholds: Slot<[i64; 3]>,
    /// The unrounded model of the distribution charted.
    pub curve: Slot<Mixed>,
}

/// A run of lives at which one combo is more lethal than every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lead {
    /// The combo's position.
    pub combo: usize,
    /// The least life.
    pub from: i64,
    /// The greatest.
    pub to: i64,
}

impl ComboReport {
    /// The chances of the kill that `thresholds` are for.
    pub const CONFIDENCES: [f64; 3] = Figures::CONFIDENCES;
}

impl OddsReport {
    pub(super) fn of(answer: &OddsAnswer) -> Self {
        let combo = |figures: &Figures| ComboReport {
            review: figures.review.clone(),
            kill: figures.kill_at(Horizon::Now).clone(),
            kill_next_turn: if figures.other_kills.is_empty() {
                Slot::Absent
            } else {
                figures.kill_at(Horizon::NextTurn).clone()
            },
            caster_dies: figures.caster_dies.clone(),
            law: figures.law.clone(),
            summary: figures.summary.clone(),
            overheal: figures.overheal.clone(),
            thresholds: figures.thresholds.clone(),
            curve: figures.curve.clone(),
        };
        Self {
            figure: answer.figure,
            combos: answer.combos.iter().map(combo).collect(),
            leads: leads(&answer.standings),
        }
    }

    /// How many of its figures need no more time, which only grows as a job goes on.
    pub fn settled(&self) -> usize {
        let pending = |combo: &ComboReport| {
            let chances =
                [&combo.kill, &combo.kill_next_turn, &combo.caster_dies].map(Slot::is_pending);
            let others = [
                combo.law.is_pending(),
                combo.summary.is_pending(),
                combo.overheal.is_pending(),
                combo.thresholds.is_pending(),
                combo.curve.is_pending(),
            ];
            chances.into_iter().chain(others)
        };
        self.combos
            .iter()
            .flat_map(pending)
            .filter(|is_pending| !is_pending)
            .count()
    }
}

/// A lead goes on across a tie, if the same combo comes out ahead.
fn leads(standings: &[Standing]) -> Vec<Lead> {
    let mut leads: Vec<Lead> = Vec::new();
    for Standing { leaders, from, to } in standings {
        match (&leaders[..], leads.last_mut()) {
            (&[combo], Some(last)) if last.combo == combo => last.to = *to,
            (&[combo], _) => leads.push(Lead {
                combo,
                from: *from,
                to: *to,
            }),
            _ => {}
        }
    }
    leads
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_goes_on_across_a_tie() {
        let standing = |(leaders, life): (&[usize], i64)| Standing {
            leaders: leaders.to_vec(),
            from: life,
            to: life,
        };
        let leaders: [&[usize]; 5] = [&[0], &[0, 1], &[0], &[0, 1], &[1]];
        let standings = Vec::from_iter(leaders.into_iter().zip(1..).map(standing));
        let runs = leads(&standings).into_iter();
        let runs = Vec::from_iter(runs.map(|lead| (lead.combo, lead.from, lead.to)));
        assert_eq!(runs, [(0, 1, 3), (1, 5, 5)]);
    }
}
