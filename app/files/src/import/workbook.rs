//! XLSX, read cell by cell, so that memory follows what a sheet holds and not how far it reaches.

use super::grid::{CELLS, Cell, Grid, Record, too_many_cells};
use super::prices::sign_of_format;
use super::{ImportError, Remark};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of .xls files, and of any workbook with a password.
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";
/// Of the archive, and again of all cells' text, since many cells can share one long string.
const UNPACKED_MIB: u64 = 64;
const ENTRIES: usize = 2_000;

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND)
}

fn damaged<E>(_: E) -> ImportError {
    Remark::new("import-not-xlsx").into()
}

fn too_large() -> ImportError {
    (Remark::new("import-unpacks-large").with("limit", UNPACKED_MIB)).into()
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Grid>, ImportError> {
    if bytes.starts_with(COMPOUND) {
        return Err(Remark::new("import-old-workbook").into());
    }
    check_unpacked_size(bytes)?;
    // A fault of the parser's on a damaged file must not take the open project with it.
    std::panic::catch_unwind(|| sheets(bytes)).map_err(damaged)?
}

fn check_unpacked_size(bytes: &[u8]) -> Result<(), ImportError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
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
    Ok(())
}

fn sheets(bytes: &[u8]) -> Result<Vec<Grid>, ImportError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    if names.len() > ENTRIES {
        return Err(damaged(()));
    }
    let (mut grids, mut cells, mut text, mut visited) = (Vec::new(), 0, 0, 0);
    let mut signs: BTreeMap<usize, Option<&'static str>> = BTreeMap::new();
    for name in names {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut rows: BTreeMap<u32, Vec<Cell>> = BTreeMap::new();
        while let Some((found, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let ((row, column), mut cell) = (found.get_position(), cell(found.get_value()));
            // Formatting leaves many empty cells, which cost time but no memory.
            visited += 1;
            text += cell.text.len() as u64;
            if text > UNPACKED_MIB << 20 || visited > 8 * CELLS {
                return Err(too_large());
            }
            if cell.text.is_empty() {
                continue;
            }
            if cell.is_number {
                let sign = || sign(reader.styles().get(style)?);
                cell.sign = *signs.entry(style).or_insert_with(sign);
            }
            let (row, column) = (rows.entry(row).or_default(), column as usize);
            cells += (column + 1).saturating_sub(row.len());
            if cells > CELLS {
                return Err(too_many_cells());
            }
            row.resize(row.len().max(column + 1), Cell::default());
            row[column] = cell;
        }
        let record = |(row, cells): (u32, Vec<Cell>)| Record {
            line: row as usize + 1,
            written: cells.len(),
            cells,
        };
        grids.extend((!rows.is_empty()).then(|| Grid {
            name,
            separator: None,
            records: rows.into_iter().map(record).collect(),
        }));
    }
    if grids.is_empty() {
        return Err(crate::Cause::Empty.into());
    }
    Ok(grids)
}

fn sign(style: &Style) -> Option<&'static str> {
    let format = style.number_format.as_ref()?;
    // These stand for the currency of whichever computer shows them.
    let is_local = matches!(format.format_id, Some(5..=8));
    sign_of_format(&format.format_code).filter(|_| !is_local)
}

fn cell(value: &DataRef<'_>) -> Cell {
    let number = |text: String| Cell {
        text,
        is_number: true,
        sign: None,
    };
    match value {
        DataRef::Empty => Cell::default(),
        DataRef::Int(whole) => number(whole.to_string()),
        // Spreadsheets show fifteen digits, and what lies beyond is the noise of binary fractions.
        DataRef::Float(value) => {
            number((format!("{value:.14e}").parse().unwrap_or(*value)).to_string())
        }
        DataRef::SharedString(text) => Cell::of_text(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            Cell::of_text(text)
        }
        DataRef::Bool(flag) => Cell::of_text(&flag.to_string()),
        DataRef::Error(error) => Cell::of_text(&error.to_string()),
        // A price that a spreadsheet took for a date must not come out as its serial number.
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            Cell::of_text(&format!("{year}-{month:02}-{day:02}"))
        }
    }
}
