//! The figures of some combos, each of which may still be on its way.

use leekodds_core::{Chance, Discrete, Mixed};
use leekodds_game::{Effort, Figure, Refusal, Review};
use serde::{Deserialize, Serialize};

/// A figure that may still be on its way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Slot<T> {
    /// It does not apply.
    #[default]
    Absent,
    /// It needs more time.
    Pending,
    /// It will not come.
    Refused(Refusal),
    /// It is known.
    Ready(T),
}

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

/// A distribution in four numbers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Summary {
    pub min: i64,
    pub max: i64,
    pub mean: f64,
    pub sd: f64,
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

impl<T> Slot<T> {
    /// The figure, if it is known.
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(figure) = self {
            Some(figure)
        } else {
            None
        }
    }

    /// Why the figure will not come, if it will not.
    pub fn refusal(&self) -> Option<Refusal> {
        if let Self::Refused(refusal) = self {
            Some(*refusal)
        } else {
            None
        }
    }

    /// Whether it needs more time.
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Pending)
    }

    pub(super) fn wanted(is_wanted: bool) -> Self {
        if is_wanted {
            Self::Pending
        } else {
            Self::Absent
        }
    }

    /// Computes a pending figure. What is too large for a frame stays pending.
    pub(super) fn fill(
        &mut self,
        effort: Effort,
        compute: impl FnOnce() -> Result<T, Refusal>,
    ) -> bool {
        if self.is_pending() {
            *self = match compute() {
                Err(Refusal::TooLarge) if effort == Effort::Frame => Self::Pending,
                computed => computed.map_or_else(Self::Refused, Self::Ready),
            };
        }
        !self.is_pending()
    }
}

impl ComboReport {
    /// The chances of the kill that `thresholds` are for.
    pub const CONFIDENCES: [f64; 3] = [1.0, 0.95, 0.5];
}

impl OddsReport {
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

pub(super) fn leads(laws: &[&Discrete]) -> Vec<Lead> {
    let tails: Vec<Vec<Chance>> = laws.iter().map(|law| law.upper_tails()).collect();
    let kill = |combo: usize, life: i64| match usize::try_from(life - laws[combo].min()) {
        Ok(index) => tails[combo]
            .get(index)
            .copied()
            .unwrap_or(Chance::IMPOSSIBLE),
        Err(_) => Chance::CERTAIN,
    };
    // Near either end, one side of a chance keeps the digits that the other loses.
    let beats = |a: Chance, b: Chance| {
        a.value() > b.value() * (1.0 + 1e-9) || (!a).value() * (1.0 + 1e-9) < (!b).value()
    };
    let first = laws.iter().map(|law| law.min()).min().unwrap_or(0).max(1);
    let last = laws
        .iter()
        .map(|law| law.max())
        .max()
        .unwrap_or(0)
        .min(leekodds_game::Leek::MAX_LIFE.into());
    let mut leads: Vec<Lead> = Vec::new();
    for life in first..=last {
        let leader = (0..laws.len()).find(|&one| {
            (0..laws.len()).all(|other| other == one || beats(kill(one, life), kill(other, life)))
        });
        match (leader, leads.last_mut()) {
            (Some(combo), Some(last)) if last.combo == combo => last.to = life,
            (Some(combo), _) => leads.push(Lead {
                combo,
                from: life,
                to: life,
            }),
            (None, _) => {}
        }
    }
    leads
}
