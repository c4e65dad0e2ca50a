//! A sheet as a spreadsheet saves it: any separator, a title above the header, empty rows, and
//! columns in any order and case.

use std::ops::RangeInclusive;

use leekodds_input::internal::tidy;
use leekodds_input::{Cause, Comma, Fault, Shape, fold, parse_number};

const MAX_ROWS: usize = 2_000;
const MAX_NAME: usize = 80;
/// How far down the header may be.
const TITLE_ROWS: usize = 20;

pub(crate) struct Table {
    /// Each column's folded name, and its name as written.
    columns: Vec<(String, String)>,
    name_column: usize,
    /// Each row with its number in the file.
    rows: Vec<(usize, csv::StringRecord)>,
}

pub(crate) struct Row<'a> {
    table: &'a Table,
    number: usize,
    cells: &'a csv::StringRecord,
}

#[derive(Clone, Copy)]
pub(crate) struct Cell<'a> {
    pub(crate) text: &'a str,
    row: usize,
    column: &'a str,
}

/// A place in a sheet, in the notation of spreadsheets: `R4[cost]`.
fn place(row: usize, column: &str) -> String {
    format!("R{row}[{column}]")
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, csv::StringRecord)> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All);
    let mut row = 0;
    let mut counted = 0;
    reader
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .map(move |record| {
            // The reader passes over empty lines, which a spreadsheet shows as rows.
            counted = record
                .position()
                .map_or(counted, |position| position.byte() as usize);
            row += 1 + text.as_bytes()[counted..]
                .iter()
                .take_while(|&&byte| byte == b'\n')
                .count();
            (row, record)
        })
}

/// Each of the first rows under each separator, with that separator and its number.
fn possible_headers(text: &str) -> impl Iterator<Item = (u8, usize, csv::StringRecord)> {
    [b',', b';', b'\t'].into_iter().flat_map(|separator| {
        records(text, separator)
            .take(TITLE_ROWS)
            .map(move |(number, header)| (separator, number, header))
    })
}

impl Table {
    /// Whether a row that could be the header names one of these columns, among others.
    pub(crate) fn has_any(text: &str, columns: &[&str]) -> bool {
        let is_wanted = |cell: &str| columns.iter().any(|name| fold(name) == fold(cell));
        let is_header =
            |(.., row): (u8, usize, csv::StringRecord)| row.len() > 1 && row.iter().any(is_wanted);
        possible_headers(text).any(is_header)
    }

    /// The header is the first row with one of `names`, which heads the column that names each row.
    pub(crate) fn read(text: &str, names: &[&str], required: &[&str]) -> Result<Self, Fault> {
        let text = tidy(text)?;
        let has = |header: &csv::StringRecord, name: &str| {
            header.iter().position(|cell| fold(cell) == fold(name))
        };
        let likeness = |header: &csv::StringRecord| {
            names
                .iter()
                .chain(required)
                .filter(|name| has(header, name).is_some())
                .count()
        };
        let best = possible_headers(&text)
            .min_by_key(|(_, _, header)| std::cmp::Reverse(likeness(header)));
        let (separator, number, header) = best.ok_or(Cause::Empty)?;

        let missing = |name: &str| {
            Cause::MissingColumn {
                name: name.to_owned(),
            }
            .at(format!("R{number}"))
        };
        let name_column = names
            .iter()
            .find_map(|name| has(&header, name))
            .ok_or_else(|| missing(names[0]))?;
        if let Some(name) = required.iter().find(|name| has(&header, name).is_none()) {
            return Err(missing(name));
        }
        if header.len() > MAX_ROWS {
            return Err(Cause::TooMany { limit: MAX_ROWS }.at(format!("R{number}")));
        }
        let columns: Vec<(String, String)> = header
            .iter()
            .map(|name| (fold(name), name.chars().take(40).collect()))
            .collect();
        let repeats = |&(index, (folded, _)): &(usize, &(String, String))| {
            !folded.is_empty() && columns[..index].iter().any(|(other, _)| other == folded)
        };
        if let Some((_, (_, name))) = columns.iter().enumerate().find(repeats) {
            return Err(Cause::Repeated { name: name.clone() }.at(format!("R{number}")));
        }

        let is_data = |(row, cells): &(usize, csv::StringRecord)| {
            let first = cells.iter().find(|cell| !cell.is_empty());
            *row > number
                && first.is_some_and(|first| !["total", "totals"].contains(&fold(first).as_str()))
        };
        let rows: Vec<_> = records(&text, separator)
            .filter(is_data)
            .take(MAX_ROWS + 1)
            .collect();
        match rows.len() {
            0 => Err(Cause::Empty.at(format!("R{}", number + 1))),
            1..=MAX_ROWS => Ok(Self {
                columns,
                name_column,
                rows,
            }),
            _ => Err(Cause::TooMany { limit: MAX_ROWS }.into()),
        }
    }

    pub(crate) fn has(&self, column: &str) -> bool {
        self.position(column).is_some()
    }

    fn position(&self, column: &str) -> Option<usize> {
        let wanted = column.bytes().filter(|&byte| byte != b'_');
        self.columns
            .iter()
            .position(|(folded, _)| folded.bytes().eq(wanted.clone()))
    }

    /// Reads each row, once its name is known to be sound.
    pub(crate) fn rows<T>(
        &self,
        read: impl Fn(&Row<'_>) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let mut names = rustc_hash::FxHashSet::default();
        let mut row = |(number, cells): &(usize, csv::StringRecord)| {
            let row = Row {
                table: self,
                number: *number,
                cells,
            };
            let name = row.at(self.name_column);
            if cells
                .iter()
                .skip(self.columns.len())
                .any(|extra| !extra.is_empty())
            {
                return Err(Cause::TooManyCells {
                    columns: self.columns.len(),
                }
                .at(format!("R{number}")));
            }
            match name.text.chars().count() {
                0 => Err(name.fault(Cause::Missing)),
                length if length > MAX_NAME => Err(name.fault(Cause::TooLong { limit: MAX_NAME })),
                _ if name.text.contains(char::is_control) => {
                    Err(name.fault(Cause::expected(Shape::Text, name.text)))
                }
                _ if !names.insert(name.text.to_lowercase()) => Err(name.fault(Cause::Repeated {
                    name: name.text.to_owned(),
                })),
                _ => read(&row),
            }
        };
        self.rows.iter().map(&mut row).collect()
    }
}

impl<'a> Row<'a> {
    fn at(&self, index: usize) -> Cell<'a> {
        Cell {
            text: self.cells.get(index).unwrap_or_default(),
            row: self.number,
            column: &self.table.columns[index].1,
        }
    }

    pub(crate) fn name(&self) -> &'a str {
        self.at(self.table.name_column).text
    }

    /// The cell, unless the sheet lacks its column or it is empty.
    pub(crate) fn get(&self, column: &str) -> Option<Cell<'a>> {
        Some(self.at(self.table.position(column)?)).filter(|cell| !cell.text.is_empty())
    }

    pub(crate) fn require(&self, column: &str) -> Result<Cell<'a>, Fault> {
        self.get(column)
            .ok_or_else(|| Cause::Missing.at(place(self.number, column)))
    }
}

impl<'a> Cell<'a> {
    pub(crate) fn fault(self, cause: Cause) -> Fault {
        cause.at(place(self.row, self.column))
    }

    /// The same place, with part of its text.
    pub(crate) fn with(self, text: &'a str) -> Self {
        Self {
            text: text.trim(),
            ..self
        }
    }

    pub(crate) fn parts(self, separators: &'a [char]) -> impl Iterator<Item = Self> {
        self.text
            .split(separators)
            .map(move |text| self.with(text))
            .filter(|part| !part.text.is_empty())
    }

    pub(crate) fn number(self, range: RangeInclusive<f64>) -> Result<f64, Fault> {
        let value = parse_number(self.text, Comma::Decimal)
            .ok_or_else(|| self.fault(Cause::expected(Shape::Number, self.text)))?;
        let (min, max) = range.clone().into_inner();
        if range.contains(&value) {
            Ok(value)
        } else {
            Err(self.fault(Cause::OutOfRange { value, min, max }))
        }
    }

    pub(crate) fn whole(self, most: i16) -> Result<i16, Fault> {
        let value = self.number(0.0..=most.into())?;
        if value.fract() == 0.0 {
            Ok(value as i16)
        } else {
            Err(self.fault(Cause::expected(Shape::Whole, self.text)))
        }
    }

    pub(crate) fn flag(self) -> Result<bool, Fault> {
        match fold(self.text).as_str() {
            "true" | "yes" | "y" | "x" | "vrai" | "oui" => Ok(true),
            "false" | "no" | "n" | "faux" | "non" => Ok(false),
            _ => self
                .whole(1)
                .map(|flag| flag == 1)
                .map_err(|_| self.fault(Cause::expected(Shape::Flag, self.text))),
        }
    }

    pub(crate) fn choice(self, names: &[&'static str]) -> Result<&'static str, Fault> {
        let folded = fold(self.text);
        let found = names.iter().copied().find(|name| fold(name) == folded);
        found.ok_or_else(|| self.fault(Cause::unknown_name(self.text, names.iter().copied())))
    }
}
