//! The numbers behind a combo's two charts.

use std::sync::OnceLock;

use leekodds_core::{Chance, Mixed};
use leekodds_game::internal::Reading;
use leekodds_worker::tasks::{Figures, OddsTask};

use crate::jobs::{Outcome, Shared};
use crate::widgets::{Cell, Column, Curve, lettered};

/// A plot's cells keep the outcome that they read.
impl Shared<Outcome<OddsTask>> {
    fn column_name(&self, index: usize, name: String) -> String {
        lettered(index, self.output.combos.len(), name)
    }

    fn column(
        &self,
        index: usize,
        name: String,
        chance: impl Fn(&Figures, i64) -> Option<Reading> + Send + Sync + 'static,
    ) -> Column {
        let outcome = self.clone();
        Column::new(self.column_name(index, name), move |x| {
            chance(&outcome.output.combos[index], x).map(Cell::Reading)
        })
    }

    /// The chance of each value.
    pub(super) fn exactly(&self, index: usize) -> Column {
        self.column(index, t!("exactly"), |it, x| it.chance_between(x, x))
    }

    /// The chance of each value and all those on one side of it.
    pub(super) fn tail(&self, index: usize, at_most: bool) -> Column {
        let name = if at_most {
            t!("at_most")
        } else {
            t!("at_least")
        };
        // A table of every value would otherwise sum each tail anew.
        let tails = OnceLock::new();
        self.column(index, name, move |figures, x| {
            let Some(law) = figures.law.ready() else {
                let (low, high) = if at_most {
                    (i64::MIN, x)
                } else {
                    (x, i64::MAX)
                };
                return figures.chance_between(low, high);
            };
            let from = usize::try_from(x + i64::from(at_most) - law.min()).unwrap_or(0);
            let tail = tails.get_or_init(|| law.upper_tails()).get(from).copied();
            let tail = tail.unwrap_or(Chance::IMPOSSIBLE);
            Some(Reading::exact(if at_most { !tail } else { tail }))
        })
    }

    pub(super) fn curve(&self, name: String, height: fn(&Mixed, f64) -> f64) -> Option<Curve> {
        let atoms = self.selected().curve.ready()?.atoms();
        let outcome = self.clone();
        let curve = move |x| {
            outcome
                .selected()
                .curve
                .ready()
                .map_or(0.0, |it| height(it, x))
        };
        Some(Curve {
            name: self.column_name(self.task.selected, name),
            height_at: Box::new(curve),
            atoms: atoms.iter().map(|atom| (atom.at, atom.p)).collect(),
        })
    }
}
