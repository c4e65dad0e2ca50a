//! A chart with the numbers behind it. One definition gives the read-out, the table and the CSV.

use leekodds_core::Chance;
use leekodds_game::internal::Reading;
use leekodds_plot::{Axis, Chart, Mark, shapes};
use leptos::prelude::*;

use crate::jobs::Shared;
use crate::platform::words;

/// A plot that follows its inputs, and is `None` while there is nothing to draw.
pub(crate) type Plotted = Memo<Option<Shared<Plot>>>;

pub(crate) fn plotted(plot: impl Fn() -> Option<Plot> + Send + Sync + 'static) -> Plotted {
    Memo::new(move |_| plot().map(Shared::from))
}

pub(crate) struct Plot {
    pub(crate) title: String,
    pub(crate) chart: Chart,
    /// What the horizontal axis counts.
    pub(crate) x_name: String,
    pub(crate) rows: Rows,
    pub(crate) columns: Vec<Column>,
    pub(crate) curve: Option<Curve>,
}

/// The values on the horizontal axis that have a row.
#[derive(Clone, Copy)]
pub(crate) struct Rows {
    pub(crate) first: i64,
    pub(crate) last: i64,
    pub(crate) step: i64,
}

impl Rows {
    /// Every whole number from `first` to `last`.
    pub(crate) fn all(first: i64, last: i64) -> Self {
        Self {
            first,
            last,
            step: 1,
        }
    }
}

/// The unrounded model that is drawn over the whole numbers. Only the CSV lists it.
pub(crate) struct Curve {
    pub(crate) name: String,
    pub(crate) height_at: Box<dyn Fn(f64) -> f64 + Send + Sync>,
    /// The values that have a probability of their own, with it, in ascending order.
    pub(crate) atoms: Vec<(f64, f64)>,
}

pub(crate) struct Column {
    name: String,
    cell: Box<dyn Fn(i64) -> Option<Cell> + Send + Sync>,
}

#[derive(Clone, Copy)]
pub(crate) enum Cell {
    Chance(Chance),
    /// A chance that may be an estimate.
    Reading(Reading),
    Number(f64),
    Whole(i64),
}

/// The most evenly spaced rows that a table on the page has. The CSV has them all.
const TABLE_ROWS: i64 = 60;

impl Column {
    /// The name must be the page's own words, since a spreadsheet would run a user's `=1+1`.
    pub(crate) fn new(
        name: String,
        cell: impl Fn(i64) -> Option<Cell> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            cell: Box::new(cell),
        }
    }

    /// Probabilities for the whole numbers from `start`, and nothing for the others.
    pub(crate) fn of_chances(name: String, start: i64, chances: Vec<f64>) -> Self {
        Self::new(name, move |x| {
            Some(Cell::Chance(Chance::new(
                *chances.get(usize::try_from(x - start).ok()?)?,
            )))
        })
    }

    fn margin(&self, x: i64) -> Option<f64> {
        match (self.cell)(x)? {
            Cell::Reading(reading) => Some(reading.margin),
            _ => None,
        }
    }

    fn text(&self, x: i64) -> String {
        match (self.cell)(x) {
            Some(Cell::Chance(chance)) => words().odds(chance),
            Some(Cell::Reading(reading)) => words().reading(reading),
            Some(Cell::Number(number)) => words().number(number, 1),
            Some(Cell::Whole(number)) => words().whole(number),
            None => "–".to_owned(),
        }
    }
}

impl Plot {
    /// The row nearest to a position on the horizontal axis.
    pub(super) fn nearest_row(&self, x: f64) -> i64 {
        let Rows { first, last, step } = self.rows;
        (first + ((x - first as f64) / step as f64).round() as i64 * step)
            .clamp(first, last.max(first))
    }

    pub(super) fn read_out(&self, x: i64) -> Vec<(String, String)> {
        let cells = self
            .columns
            .iter()
            .map(|column| (column.name.clone(), column.text(x)));
        [(self.x_name.clone(), words().whole(x))]
            .into_iter()
            .chain(cells)
            .collect()
    }

    pub(super) fn headings(&self) -> Vec<String> {
        [&self.x_name]
            .into_iter()
            .chain(self.columns.iter().map(|column| &column.name))
            .cloned()
            .collect()
    }

    /// The values that a table lists, and whether those are all. A selection is evenly spaced, and
    /// also has the ends, the rule and the spikes.
    pub(super) fn listed(&self) -> (Vec<i64>, bool) {
        let Rows { first, last, step } = self.rows;
        let every = step * ((last - first) / step / TABLE_ROWS + 1);
        let mut values: Vec<i64> = (first..=last).step_by(every as usize).collect();
        values.push(last);
        for mark in &self.chart.marks {
            match mark {
                Mark::Bars { start, heights, .. } => {
                    values.extend(shapes::spikes(heights).iter().map(|&at| start + at as i64));
                }
                Mark::Rule { at, .. } => values.push(self.nearest_row(at.ceil())),
                _ => {}
            }
        }
        values.sort_unstable();
        values.dedup();
        (values, every == step)
    }

    /// Numbers at full precision, with a decimal point in every language. Each atom has a row of its
    /// own, after the others, since it need not be at a whole number. Estimates have a column of
    /// margins each.
    pub(super) fn to_csv(&self) -> String {
        let raw = |cell| match cell {
            Cell::Chance(chance) => chance.value().to_string(),
            Cell::Reading(reading) => reading.value().to_string(),
            Cell::Number(number) => number.to_string(),
            Cell::Whole(number) => number.to_string(),
        };
        let atoms = self.curve.as_ref().map_or(&[][..], |curve| &curve.atoms);
        let Rows { first, last, step } = self.rows;
        let values = (first..=last).step_by(step as usize);
        let is_estimated = |it: &&Column| values.clone().any(|x| it.margin(x) > Some(0.0));
        let estimates = Vec::from_iter(self.columns.iter().filter(is_estimated));
        let mut headings = self.headings();
        for column in &estimates {
            headings.push(t!("margin_of", name = column.name.as_str()));
        }
        headings.extend(self.curve.as_ref().map(|curve| curve.name.clone()));
        headings.extend(atoms.first().map(|_| t!("atom")));
        let width = headings.len();
        let quoted = headings
            .iter()
            .map(|name| format!("\"{}\"", name.replace('"', "\"\"")));

        // Spreadsheets need the mark to read accents.
        let mut text = "\u{FEFF}".to_owned();
        let mut write = |mut cells: Vec<String>| {
            cells.resize(width, String::new());
            text += &(cells.join(",") + "\n");
        };
        write(quoted.collect());
        for x in values {
            let mut cells = vec![x.to_string()];
            cells.extend(
                self.columns
                    .iter()
                    .map(|it| (it.cell)(x).map(raw).unwrap_or_default()),
            );
            let margins = estimates.iter().map(|it| it.margin(x).map(Cell::Number));
            cells.extend(margins.map(|it| it.map(raw).unwrap_or_default()));
            cells.extend(
                self.curve
                    .as_ref()
                    .map(|it| (it.height_at)(x as f64).to_string()),
            );
            write(cells);
        }
        for (at, chance) in atoms {
            let mut cells = vec![String::new(); width];
            cells[0] = at.to_string();
            cells[width - 1] = chance.to_string();
            write(cells);
        }
        text
    }
}

/// A title, which says so if what it names is an estimate.
pub(crate) fn estimated(title: String, margin: f64) -> String {
    if margin == 0.0 {
        return title;
    }
    t!("estimated", title = title, margin = words().margin(margin))
}

/// An axis for whole numbers that are not negative, with room for a bar at each end.
pub(crate) fn whole_axis(low: i64, high: i64) -> Axis {
    let margin = ((high - low) as f64 * 0.02).max(if low == high { 4.0 } else { 1.0 });
    let around = Axis::around(low as f64 - margin, high as f64 + margin, 0, |_| {
        String::new()
    });
    Axis::exactly(around.from.max(-margin), around.to, 10, |x| {
        words().whole(x.round() as i64)
    })
    .whole_from(0.0)
}

/// An axis from 0 to a probability.
pub(crate) fn chance_axis(top: f64) -> Axis {
    Axis::exactly(0.0, if top > 1e-9 { top } else { 1.0 }, 5, |share| {
        words().share(share)
    })
}
