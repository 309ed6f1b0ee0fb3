//! Rows of cells, from separated text or from a workbook.

use super::{ImportError, Remark, workbook};
use crate::disk;
use crate::text::{Legacy, decode};
use crate::{Cause, FileError, Position};

pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";
/// How far down a header is looked for.
pub(crate) const TITLE_ROWS: usize = 200;
/// In one file, counting the gaps to the left of a cell.
pub(super) const CELLS: usize = 1_000_000;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Cell {
    pub text: String,
    /// A workbook held it as a number, so a point in the text is a decimal point.
    pub(crate) is_number: bool,
    /// What that number's format says of its money.
    pub format: MoneyFormat,
    /// It holds a formula, and the workbook was saved without the result.
    pub lacks_result: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct MoneyFormat {
    /// A currency's code, or a sign that several share.
    pub sign: Option<&'static str>,
    /// A thousand, where 330 is shown as "330 T€".
    pub factor: Option<u32>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Record {
    /// The line on which it starts, or its row in a workbook, from one.
    pub line: usize,
    /// Without the empty ones at the end.
    pub cells: Vec<Cell>,
    /// How many there were with them.
    pub written: usize,
}

/// One sheet of a workbook, or a text as one separator divides it.
#[derive(Debug, Clone, Default)]
pub(crate) struct Grid {
    pub name: String,
    /// `None` for a workbook.
    pub separator: Option<u8>,
    /// None is empty.
    pub records: Vec<Record>,
}

impl Cell {
    /// Without the blanks around it.
    pub(super) fn of_text(text: &str) -> Self {
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
        Self {
            text: text.trim_matches(is_blank).to_owned(),
            ..Self::default()
        }
    }

    /// Spreadsheets show fifteen digits, and what lies beyond is the noise of binary fractions.
    pub(super) fn of_number(value: f64) -> Self {
        Self {
            text: (format!("{value:.14e}").parse().unwrap_or(value)).to_string(),
            is_number: true,
            ..Self::default()
        }
    }

    pub(super) fn without_result() -> Self {
        Self {
            lacks_result: true,
            ..Self::default()
        }
    }
}

impl Record {
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }
}

pub(super) fn too_many_cells() -> ImportError {
    Remark::new("import-too-many-cells")
        .with("limit", CELLS)
        .into()
}

/// The visible sheets of a workbook, or a text as divided by the separator whose first rows `merit` rates highest.
pub(crate) fn grids<Merit: Ord>(
    bytes: &[u8],
    merit: impl Fn(&[Record]) -> Merit,
) -> Result<Vec<Grid>, ImportError> {
    grids_among(bytes, &SEPARATORS, merit)
}

/// As [`grids`], with other separators to choose from. The first wins among equals.
pub(super) fn grids_among<Merit: Ord>(
    bytes: &[u8],
    separators: &[u8],
    merit: impl Fn(&[Record]) -> Merit,
) -> Result<Vec<Grid>, ImportError> {
    disk::check_size(bytes)?;
    if workbook::is_workbook(bytes) {
        return workbook::read(bytes);
    }
    let text = decode(bytes, Legacy::Windows1252)?;
    let rated = |separator: &u8| {
        let start = records(&text, *separator, TITLE_ROWS);
        merit(&start.map(|(records, _)| records).unwrap_or_default())
    };
    let separator = separators.iter().copied().rev().max_by_key(rated);
    match records(&text, separator.unwrap_or(b','), usize::MAX)? {
        (_, Some(quote)) => Err(FileError::from(Cause::UnclosedQuote).at(quote).into()),
        (records, None) => Ok(vec![Grid {
            name: String::new(),
            separator,
            records,
        }]),
    }
}

fn cell(text: &str) -> Cell {
    let cell = Cell::of_text(text);
    // After a space or an equals sign, the reader takes quotes as part of the cell.
    let unquoted = (cell.text.trim_start_matches('=').strip_prefix('"'))
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|inner| !inner.contains('"'));
    unquoted.map(Cell::of_text).unwrap_or(cell)
}

/// The reader counts empty lines as part of the record that follows them.
fn start_of(record: &csv::StringRecord, text: &str) -> usize {
    let byte = record.position().map_or(0, |at| at.byte() as usize);
    let rest = text.get(byte..).unwrap_or_default();
    text.len() - rest.trim_start_matches('\n').len()
}

/// The first `most` records, and the place of a quotation mark that is never closed.
fn records(
    text: &str,
    separator: u8,
    most: usize,
) -> Result<(Vec<Record>, Option<Position>), ImportError> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut records, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut line, mut start, mut all_cells, mut runs_on) = (1, 0, 0, false);
    while records.len() < most && reader.read_record(&mut record).unwrap_or(false) {
        let next = start_of(&record, text);
        line += (text.get(start..next).unwrap_or_default().matches('\n')).count();
        start = next;
        runs_on = (record.iter().next_back()).is_some_and(|cell| cell.contains('\n'));
        let filled = record.len() - record.iter().rev().take_while(|c| c.is_empty()).count();
        all_cells += filled;
        if all_cells > CELLS {
            return Err(too_many_cells());
        }
        let mut cells: Vec<Cell> = record.iter().take(filled).map(cell).collect();
        while cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
        // Three backticks surround a table that was pasted from Markdown.
        let is_fence = matches!(&cells[..], [only] if only.text.starts_with("```"));
        if !cells.is_empty() && !is_fence {
            let written = record.len();
            records.push(Record {
                line,
                cells,
                written,
            });
        }
    }
    // The reader lets an open quote swallow the rest of the file.
    let last = text.get(start..).unwrap_or_default();
    let open = (last.rfind('"'))
        .filter(|_| runs_on && last.matches('"').count() % 2 == 1)
        .map(|quote| Position::after(text.get(..start + quote).unwrap_or_default()));
    Ok((records, open))
}

/// East Asian keyboards type full-width letters and digits.
pub(crate) fn narrowed(cell: &str) -> String {
    const WIDENING: u32 = '！' as u32 - '!' as u32;
    let narrow = |character: char| match character {
        '！'..='～' => char::from_u32(character as u32 - WIDENING).unwrap_or(character),
        _ => character,
    };
    cell.chars().map(narrow).collect()
}
