//! What is marked on the board in a turn, for its drawing and its table.

use leekodds_board::Cell;
use leekodds_replay::Deed;
use strum::{IntoStaticStr, VariantArray};

use super::fight::Shown;

/// What is drawn on the cells, from back to front.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Layer {
    Obstacle,
    Risk,
    Danger,
    Refuge,
    Fire,
    Walk,
    Shot,
}

/// Runs of cells. Those of a line are joined.
pub(super) type Runs = Vec<Vec<Cell>>;

impl Layer {
    pub(super) fn is_a_line(self) -> bool {
        matches!(self, Self::Walk | Self::Shot)
    }

    pub(super) fn cells(self, shown: &Shown<'_>) -> Runs {
        let Shown { turn, verdict, .. } = shown;
        let danger = verdict.and_then(|it| it.danger.as_ref());
        let exposed = |is_likely| {
            let cells = danger.iter().flat_map(|it| it.cells_where(is_likely));
            vec![cells.collect()]
        };
        let deed = |deed: &Deed| match deed {
            Deed::Walk(path) if self == Self::Walk => Some(path.clone()),
            Deed::Use(it) if self == Self::Shot && it.aim != it.from => Some(vec![it.from, it.aim]),
            _ => None,
        };
        let mut runs: Runs = match self {
            Self::Obstacle => vec![turn.start.board().obstacles.iter().collect()],
            Self::Risk => exposed(false),
            Self::Danger => exposed(true),
            Self::Refuge => {
                Vec::from_iter(danger.and_then(|it| Some(vec![it.refuge.as_ref()?.cell()])))
            }
            Self::Fire => Vec::from_iter(shown.kill().map(|kill| vec![kill.cell])),
            Self::Walk | Self::Shot => turn.deeds.iter().filter_map(deed).collect(),
        };
        runs.retain(|run| !run.is_empty());
        runs.dedup();
        runs
    }
}
