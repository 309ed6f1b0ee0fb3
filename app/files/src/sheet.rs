//! Tables as people save them: any usual separator and encoding, with titles, gaps and local numbers.

use crate::disk::{self, Legacy};
use crate::numbers::{Evidence, Mark};
use crate::{Cause, FileError, Position};
use rackwright_present::{Words, say};
use std::collections::BTreeMap;
use std::path::Path;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// How far down the header is looked for.
const TITLE_ROWS: usize = 200;

#[derive(Debug, Clone)]
pub struct Sheet {
    /// Each heading in lower case with underscores, and the columns that bear it.
    columns: BTreeMap<String, Vec<usize>>,
    width: usize,
    /// The decimal mark of each column, where the file shows it.
    marks: Vec<Option<Mark>>,
    records: Vec<Record>,
}

#[derive(Debug, Clone)]
struct Record {
    line: usize,
    cells: Vec<String>,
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
    /// The header is the first row that names every one of `required`.
    pub fn open(path: impl AsRef<Path>, required: &[&str]) -> Result<Self, FileError> {
        let path = path.as_ref();
        Self::from_bytes(&disk::read(path)?, required).map_err(|error| error.in_file(path))
    }

    pub fn from_bytes(bytes: &[u8], required: &[&str]) -> Result<Self, FileError> {
        let text = disk::decode(bytes, Legacy::Windows1252)?;
        let (separator, start) = find_header(&text, required)?;
        let (above, table) = text.split_at(start);
        let mut records = records(table, separator, Position::after(above).line)?.into_iter();
        let header = records
            .next()
            .map(|record| headings(&record.cells))
            .unwrap_or_default();
        let is_data = |record: &Record| {
            // Three backticks close a table that was pasted from Markdown.
            !record.cells.is_empty() && record.cells != ["```"] && headings(&record.cells) != header
        };
        let records: Vec<Record> = records.filter(is_data).collect();
        let mut columns: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, heading) in header
            .iter()
            .enumerate()
            .filter(|(_, heading)| !heading.is_empty())
        {
            columns.entry(heading.clone()).or_default().push(index);
        }
        let marks = decimal_marks(&records, header.len(), separator);
        Ok(Self {
            columns,
            width: header.len(),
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
    /// The line of the file on which it starts, from one.
    pub fn line(self) -> usize {
        self.record.line
    }

    fn at(self, index: usize) -> &'a str {
        self.record.cells.get(index).map_or("", String::as_str)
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

/// East Asian keyboards type full-width letters and digits.
fn narrowed(cell: &str) -> String {
    const WIDENING: u32 = '！' as u32 - '!' as u32;
    let narrow = |character: char| match character {
        '！'..='～' => char::from_u32(character as u32 - WIDENING).unwrap_or(character),
        _ => character,
    };
    cell.chars().map(narrow).collect()
}

fn headings(cells: &[String]) -> Vec<String> {
    let heading = |cell: &String| {
        let words =
            cell.split(|character: char| character.is_whitespace() || "-_".contains(character));
        words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("_")
            .to_lowercase()
    };
    cells.iter().map(heading).collect()
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// Trimmed, and without the empty ones at the end.
fn cells(record: &csv::StringRecord) -> Vec<String> {
    let is_blank =
        |character: char| character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}');
    let clean = |cell: &str| {
        let cell = cell.trim_matches(is_blank);
        // After a space, the reader takes quotes as part of the cell.
        let unquoted = cell
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        unquoted
            .filter(|inner| !inner.contains('"'))
            .unwrap_or(cell)
            .to_owned()
    };
    let mut cells: Vec<String> = record.iter().map(clean).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

/// The separator, and the byte at which the header starts.
fn find_header(text: &str, required: &[&str]) -> Result<(u8, usize), FileError> {
    let mut nearest: Vec<String> = required.iter().map(|name| (*name).to_owned()).collect();
    for separator in SEPARATORS {
        for record in reader(text, separator)
            .into_records()
            .take(TITLE_ROWS)
            .flatten()
        {
            let headings = headings(&cells(&record));
            let missing = required
                .iter()
                .map(|name| (*name).to_owned())
                .filter(|name| !headings.contains(name));
            let missing: Vec<String> = missing.collect();
            if missing.is_empty() {
                return Ok((separator, start_of(&record, text)));
            }
            if missing.len() < nearest.len() {
                nearest = missing;
            }
        }
    }
    Err(Cause::MissingColumns(nearest).into())
}

/// The reader counts empty lines as part of the record that follows them.
fn start_of(record: &csv::StringRecord, text: &str) -> usize {
    let byte = record
        .position()
        .map_or(0, |position| position.byte() as usize);
    text.len()
        - text
            .get(byte..)
            .unwrap_or_default()
            .trim_start_matches('\n')
            .len()
}

fn records(text: &str, separator: u8, first_line: usize) -> Result<Vec<Record>, FileError> {
    let (mut records, mut line, mut start) = (Vec::new(), first_line, 0);
    let mut runs_on = false;
    for record in reader(text, separator).into_records().flatten() {
        let next = start_of(&record, text);
        line += text
            .get(start..next)
            .unwrap_or_default()
            .matches('\n')
            .count();
        start = next;
        runs_on = record
            .iter()
            .next_back()
            .is_some_and(|cell| cell.contains('\n'));
        records.push(Record {
            line,
            cells: cells(&record),
        });
    }
    // The reader lets an open quote swallow the rest of the file.
    let last = text.get(start..).unwrap_or_default();
    match last.rfind('"') {
        Some(quote) if runs_on && last.matches('"').count() % 2 == 1 => {
            let within = Position::after(last.get(..quote).unwrap_or_default());
            Err(FileError::from(Cause::UnclosedQuote).at(Position {
                line: line + within.line - 1,
                ..within
            }))
        }
        _ => Ok(records),
    }
}

/// A column's own cells decide its mark. Failing that the other columns do, if the separator does not speak against them.
fn decimal_marks(records: &[Record], width: usize, separator: u8) -> Vec<Option<Mark>> {
    let mut columns = vec![Evidence::default(); width];
    for record in records.iter().filter(|record| record.cells.len() <= width) {
        columns
            .iter_mut()
            .zip(&record.cells)
            .for_each(|(evidence, cell)| evidence.note(cell));
    }
    let file = Evidence {
        point: columns.iter().any(|column| column.point),
        comma: columns.iter().any(|column| column.comma),
    };
    let has_commas = |index: usize| {
        records.iter().any(|record| {
            record
                .cells
                .get(index)
                .is_some_and(|cell| cell.contains(','))
        })
    };
    let mark = |(index, column): (usize, &Evidence)| match (separator, file.unanimous()) {
        _ if column.point || column.comma => column.unanimous(),
        (b',', None) if !file.comma && !has_commas(index) => Some(Mark::Point),
        (b';', Some(Mark::Point)) => None,
        (_, mark) => mark,
    };
    columns.iter().enumerate().map(mark).collect()
}
