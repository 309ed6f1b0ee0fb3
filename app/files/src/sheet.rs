//! Tables with named columns as people save them, with titles, gaps and local numbers.

use crate::import::grid::{self, Record, TITLE_ROWS, narrowed};
use crate::import::read_file;
use crate::numbers::{Evidence, Mark};
use crate::{Cause, ImportError};
use rackwright_present::{Words, say};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Debug, Clone)]
pub struct Sheet {
    /// Each heading in lower case with underscores, and the columns that bear it.
    columns: BTreeMap<String, Vec<usize>>,
    width: usize,
    /// The decimal mark of each column, where the file shows it.
    marks: Vec<Option<Mark>>,
    records: Vec<Record>,
}

#[derive(Debug, Clone, Copy)]
pub struct SheetRow<'a> {
    sheet: &'a Sheet,
    record: &'a Record,
}

/// Why a cell has no one meaning.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreadable {
    /// Such as "4.096", with its two readings.
    Ambiguous { cell: String, readings: [String; 2] },
    /// Two columns have this heading, and they disagree.
    Repeated,
    /// The row is longer than the header, so its cells may have slipped.
    Overlong,
}

impl Unreadable {
    pub fn describe(&self, words: Words, column: &str) -> String {
        match self {
            Self::Ambiguous {
                cell,
                readings: [one, other],
            } => {
                say!(
                    words,
                    "sheet-ambiguous",
                    column = column,
                    cell = cell,
                    one = one,
                    other = other
                )
            }
            Self::Repeated => say!(words, "sheet-repeated-column", column = column),
            Self::Overlong => words.get("sheet-overlong-row").to_owned(),
        }
    }
}

impl Sheet {
    /// CSV or XLSX. The header is the first row, of any sheet, that names every one of `required`.
    pub fn open(path: impl AsRef<Path>, required: &[&str]) -> Result<Self, ImportError> {
        read_file(path.as_ref(), |bytes| Self::from_bytes(bytes, required))
    }

    pub fn from_bytes(bytes: &[u8], required: &[&str]) -> Result<Self, ImportError> {
        let lacking = |records: &[Record]| nearest_header(records, required).1.len();
        let grids = grid::grids(bytes, |records| Reverse(lacking(records)))?;
        let grid = grids.into_iter().min_by_key(|grid| lacking(&grid.records));
        let grid = grid.unwrap_or_default();
        let (start, missing) = nearest_header(&grid.records, required);
        if !missing.is_empty() {
            return Err(Cause::MissingColumns(missing).into());
        }
        let mut records = grid.records.into_iter().skip(start);
        let header = records.next().as_ref().map(headings).unwrap_or_default();
        let records: Vec<Record> = records.filter(|row| headings(row) != header).collect();
        let mut columns: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, heading) in header
            .iter()
            .enumerate()
            .filter(|(_, heading)| !heading.is_empty())
        {
            columns.entry(heading.clone()).or_default().push(index);
        }
        // A workbook's cells cannot slip, so a note to the right of the table does no harm.
        let widest = records.iter().map(|record| record.cells.len()).max();
        let width = header
            .len()
            .max(widest.filter(|_| grid.separator.is_none()).unwrap_or(0));
        let marks = decimal_marks(&records, width, grid.separator);
        Ok(Self {
            columns,
            width,
            marks,
            records,
        })
    }

    /// Every row under the header that is not empty.
    pub fn rows(&self) -> impl Iterator<Item = SheetRow<'_>> {
        self.records.iter().map(|record| SheetRow {
            sheet: self,
            record,
        })
    }

    pub fn headings(&self) -> impl Iterator<Item = &str> {
        self.columns.keys().map(String::as_str)
    }
}

impl<'a> SheetRow<'a> {
    /// The line of the file on which it starts, or the row of the sheet, from one.
    pub fn line(self) -> usize {
        self.record.line
    }

    fn at(self, index: usize) -> &'a str {
        self.record.text(index)
    }

    /// The cell as typed, without the spaces around it. `None` where there is no such column.
    pub fn text(self, column: &str) -> Option<&'a str> {
        Some(self.at(*self.sheet.columns.get(column)?.first()?))
    }

    /// The cell, with a number rewritten as `1234.5`. Empty where there is no such column.
    pub fn value(self, column: &str) -> Result<String, Unreadable> {
        if self.record.cells.len() > self.sheet.width {
            return Err(Unreadable::Overlong);
        }
        let Some((&first, others)) = self
            .sheet
            .columns
            .get(column)
            .and_then(|all| all.split_first())
        else {
            return Ok(String::new());
        };
        if others.iter().any(|&other| self.at(other) != self.at(first)) {
            return Err(Unreadable::Repeated);
        }
        let cell = &narrowed(self.at(first));
        if self
            .record
            .cells
            .get(first)
            .is_some_and(|cell| cell.is_number)
        {
            return Ok(cell.clone());
        }
        let mark = self.sheet.marks.get(first).copied().flatten();
        match (Mark::Point.read(cell), Mark::Comma.read(cell), mark) {
            (Some(one), Some(other), None) if one != other => Err(Unreadable::Ambiguous {
                cell: cell.to_owned(),
                readings: [one, other],
            }),
            (_, Some(number), Some(Mark::Comma)) | (Some(number), ..) | (_, Some(number), _) => {
                Ok(number)
            }
            (None, None, _) => Ok(cell.to_owned()),
        }
    }
}

fn headings(record: &Record) -> Vec<String> {
    let heading = |cell: &str| {
        let words = cell.split(|letter: char| letter.is_whitespace() || "-_".contains(letter));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        words.join("_").to_lowercase()
    };
    record.texts().map(heading).collect()
}

/// The first record that lacks the fewest of the columns, and those that it lacks.
fn nearest_header(records: &[Record], required: &[&str]) -> (usize, Vec<String>) {
    let missing = |headings: &[String]| -> Vec<String> {
        let names = required.iter().map(|name| (*name).to_owned());
        names.filter(|name| !headings.contains(name)).collect()
    };
    let start = records.iter().take(TITLE_ROWS);
    (start.map(|record| missing(&headings(record))).enumerate())
        .min_by_key(|(_, missing)| missing.len())
        .unwrap_or_else(|| (0, missing(&[])))
}

/// A column's own cells decide its mark. Failing that the other columns do, if the separator does not speak against them.
fn decimal_marks(records: &[Record], width: usize, separator: Option<u8>) -> Vec<Option<Mark>> {
    let (mut columns, mut has_commas) = (vec![Evidence::default(); width], vec![false; width]);
    for record in records.iter().filter(|record| record.cells.len() <= width) {
        let typed = record
            .cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| !cell.is_number);
        for (index, cell) in typed {
            columns[index].note(&cell.text);
            has_commas[index] |= cell.text.contains(',');
        }
    }
    let file = Evidence {
        point: columns.iter().any(|column| column.point),
        comma: columns.iter().any(|column| column.comma),
    };
    let mark = |(column, has_commas): (&Evidence, bool)| match (separator, file.unanimous()) {
        _ if column.point || column.comma => column.unanimous(),
        (Some(b','), None) if !file.comma && !has_commas => Some(Mark::Point),
        (Some(b';'), Some(Mark::Point)) => None,
        (_, mark) => mark,
    };
    columns.iter().zip(has_commas).map(mark).collect()
}
