//! Workbooks: XLSX, the older XLS, and OpenDocument. Memory follows what a sheet holds, and not how far it reaches.

mod ods;
mod xls;
mod xlsx;

use super::grid::{CELLS, Cell, Grid, Record, too_many_cells};
use super::{ImportError, Remark};
use calamine::{Data, Sheet, SheetType, SheetVisible};
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of .xls files, and of any Excel workbook with a password.
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";
/// Of the archive, and again of all cells' text, since many cells can share one long string.
const UNPACKED_MIB: u64 = 64;
const ENTRIES: usize = 2_000;

type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND)
}

/// Whether the container has the part in which a spreadsheet keeps its cells. Nothing is unpacked.
pub(super) fn holds_sheets(bytes: &[u8]) -> bool {
    match Archive::new(Cursor::new(bytes)) {
        Ok(archive) => {
            [xlsx::WORKBOOK, ods::CONTENT].map(|name| archive.index_for_name(name)) != [None; 2]
        }
        Err(_) => xls::stream(bytes).is_some(),
    }
}

fn damaged<E>(_: E) -> ImportError {
    Remark::new("import-not-xlsx").into()
}

fn too_large() -> ImportError {
    (Remark::new("import-unpacks-large").with("limit", UNPACKED_MIB)).into()
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Grid>, ImportError> {
    let sheets = || {
        let mut book = Book::default();
        if bytes.starts_with(COMPOUND) {
            xls::read(bytes, &mut book)?;
        } else {
            let mut archive = checked_archive(bytes)?;
            match archive.index_for_name(ods::CONTENT) {
                Some(_) => ods::read(&mut archive, &mut book)?,
                None => xlsx::read(bytes, &mut book)?,
            }
        }
        if book.grids.is_empty() {
            return Err(crate::Cause::Empty.into());
        }
        Ok(book.grids)
    };
    // A fault of the parser's on a damaged file must not take the open project with it.
    std::panic::catch_unwind(sheets).map_err(damaged)?
}

fn checked_archive(bytes: &[u8]) -> Result<Archive<'_>, ImportError> {
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > ENTRIES {
        return Err(Remark::new("import-too-many-entries")
            .with("limit", ENTRIES)
            .into());
    }
    let mut room = UNPACKED_MIB << 20;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let declared = entry.size();
        room = room.checked_sub(declared).ok_or_else(too_large)?;
        // The declared size may be a lie.
        let found = io::copy(&mut entry.take(declared + 1), &mut io::sink()).map_err(damaged)?;
        if found > declared {
            return Err(damaged(()));
        }
    }
    Ok(archive)
}

/// The sheets that have been read, and what they have used of the limits.
#[derive(Default)]
struct Book {
    grids: Vec<Grid>,
    /// Of the sheet that is being read.
    rows: BTreeMap<usize, Vec<Cell>>,
    cells: usize,
    text: u64,
    visited: usize,
}

impl Book {
    /// The row and the column count from zero.
    fn put(&mut self, row: usize, column: usize, cell: Cell) -> Result<(), ImportError> {
        // Formatting leaves many empty cells, which cost time but no memory.
        self.visited += 1;
        self.text += cell.text.len() as u64;
        if self.text > UNPACKED_MIB << 20 || self.visited > 8 * CELLS {
            return Err(too_large());
        }
        if cell.text.is_empty() && !cell.lacks_result {
            return Ok(());
        }
        let (row, width) = (self.rows.entry(row).or_default(), column.saturating_add(1));
        self.cells = self.cells.saturating_add(width.saturating_sub(row.len()));
        if self.cells > CELLS {
            return Err(too_many_cells());
        }
        row.resize(row.len().max(width), Cell::default());
        row[column] = cell;
        Ok(())
    }

    fn finish_sheet(&mut self, name: String) {
        let record = |(row, cells): (usize, Vec<Cell>)| Record {
            line: row.saturating_add(1),
            written: cells.len(),
            cells,
        };
        let rows = std::mem::take(&mut self.rows);
        self.grids.extend((!rows.is_empty()).then(|| Grid {
            name,
            separator: None,
            records: rows.into_iter().map(record).collect(),
        }));
    }
}

/// The names of the worksheets that the user sees, each with its place among all sheets.
fn visible(sheets: &[Sheet]) -> Result<Vec<(usize, String)>, ImportError> {
    let is_seen =
        |sheet: &Sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
    let seen = sheets
        .iter()
        .enumerate()
        .filter(|(_, sheet)| is_seen(sheet));
    let names: Vec<_> = seen.map(|(at, sheet)| (at, sheet.name.clone())).collect();
    (names.len() <= ENTRIES).then_some(names).ok_or(damaged(()))
}

/// Whether a built-in number format stands for the currency of whichever computer shows it.
fn is_local_format(id: u32) -> bool {
    (5..=8).contains(&id)
}

fn cell(value: &Data) -> Cell {
    match value {
        Data::Empty => Cell::default(),
        Data::Int(whole) => Cell::of_number(*whole as f64),
        Data::Float(value) => Cell::of_number(*value),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            Cell::of_text(text)
        }
        Data::Bool(flag) => Cell::of_text(&flag.to_string()),
        Data::Error(error) => Cell::of_text(&error.to_string()),
        // A price that a spreadsheet took for a date must not come out as its serial number.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            Cell::of_text(&format!("{year}-{month:02}-{day:02}"))
        }
    }
}
