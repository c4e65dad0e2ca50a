//! A chart with the numbers behind it. One definition gives the read-out, the table and the CSV.

use leekodds_core::Chance;
use leekodds_plot::{Axis, Chart};

use crate::state::words;

pub(crate) struct Plot {
    pub(crate) title: String,
    pub(crate) chart: Chart,
    /// What the horizontal axis counts.
    pub(crate) x_name: String,
    /// The first and the last value on it that have a row, and the step between rows.
    pub(crate) rows: (i64, i64, i64),
    pub(crate) columns: Vec<Column>,
}

pub(crate) struct Column {
    name: String,
    cell: Box<dyn Fn(i64) -> Option<Cell> + Send + Sync>,
}

#[derive(Clone, Copy)]
pub(crate) enum Cell {
    Chance(Chance),
    Number(f64),
    Whole(i64),
}

/// The most rows that a table on the page has. The CSV has them all.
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

    fn text(&self, x: i64) -> String {
        match (self.cell)(x) {
            Some(Cell::Chance(chance)) => words().percent(chance),
            Some(Cell::Number(number)) => words().number(number, 1),
            Some(Cell::Whole(number)) => words().whole(number),
            None => "–".to_owned(),
        }
    }
}

impl Plot {
    /// The row nearest to a position on the horizontal axis.
    pub(super) fn nearest_row(&self, x: f64) -> i64 {
        let (first, last, step) = self.rows;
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

    pub(super) fn table_rows(&self) -> impl Iterator<Item = Vec<String>> {
        let (first, last, step) = self.rows;
        let every = step * ((last - first) / step / TABLE_ROWS + 1);
        (first..=last)
            .step_by(every as usize)
            .map(|x| self.read_out(x).into_iter().map(|(_, text)| text).collect())
    }

    /// Numbers at full precision, with a decimal point in every language.
    pub(super) fn to_csv(&self) -> String {
        let raw = |cell| match cell {
            Cell::Chance(chance) => chance.value().to_string(),
            Cell::Number(number) => number.to_string(),
            Cell::Whole(number) => number.to_string(),
        };
        let line = |x: i64| {
            self.columns.iter().fold(x.to_string(), |line, column| {
                line + "," + &(column.cell)(x).map(raw).unwrap_or_default()
            }) + "\n"
        };
        let headings: Vec<String> = self
            .headings()
            .iter()
            .map(|name| format!("\"{}\"", name.replace('"', "\"\"")))
            .collect();
        // Spreadsheets need the mark to read accents.
        format!("\u{FEFF}{}\n", headings.join(","))
            + &(self.rows.0..=self.rows.1)
                .step_by(self.rows.2 as usize)
                .map(line)
                .collect::<String>()
    }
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
