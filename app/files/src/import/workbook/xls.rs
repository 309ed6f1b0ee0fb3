//! The binary workbooks of Excel 97 to 2003. The library reads their values but keeps no number formats, and a format
//! is often all that names the currency, so those records of [MS-XLS] are read here.

use super::{Book, cell, damaged, is_local_format, visible};
use crate::import::grid::{CELLS, MoneyFormat, too_many_cells};
use crate::import::prices::money_format;
use crate::import::{ImportError, Remark};
use calamine::{Reader, Xls, XlsError, XlsOptions};
use std::collections::BTreeMap;
use std::io::{Cursor, Read};

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const SHEET: u16 = 0x0085;
const SEVERAL_NUMBERS: u16 = 0x00bd;
const STYLE: u16 = 0x00e0;
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027e;
const FORMAT: u16 = 0x041e;
const BEGIN: u16 = 0x0809;

/// The records of the workbook. An encrypted XLSX has the same container, but not this stream.
pub(super) fn stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let name = ["Workbook", "Book"]
        .into_iter()
        .find(|name| container.is_stream(name))?;
    let mut records = Vec::new();
    let stream = container.open_stream(name).ok()?;
    (stream.take(bytes.len() as u64).read_to_end(&mut records)).ok()?;
    Some(records)
}

pub(super) fn read(bytes: &[u8], book: &mut Book) -> Result<(), ImportError> {
    let locked = || ImportError::from(Remark::new("import-locked-workbook"));
    let stream = stream(bytes).ok_or_else(locked)?;
    let mut options = XlsOptions::default();
    options.max_cells = 2 * CELLS;
    let mut workbook = match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(workbook) => workbook,
        Err(XlsError::Password) => return Err(locked()),
        Err(XlsError::CellLimitExceeded { .. }) => return Err(too_many_cells()),
        Err(error) => return Err(damaged(error)),
    };
    let formats = Formats::of(&stream);
    for (place, name) in visible(workbook.sheets_metadata())? {
        let (range, found) = (
            workbook.worksheet_range(&name).map_err(damaged)?,
            formats.on_sheet(place, &stream),
        );
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column, mut cell) = (top as usize + row, left as usize + column, cell(value));
            cell.format = found.get(&(row, column)).copied().unwrap_or_default();
            book.put(row, column, cell)?;
        }
        book.finish_sheet(name);
    }
    Ok(())
}

fn word(data: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*data.get(at..)?.first_chunk()?))
}

/// Each record's type and data, up to the end of the part that begins there. A chart is a part inside a sheet's.
fn records(mut rest: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let (kind, length) = (word(rest, 0)?, usize::from(word(rest, 2)?));
        let data;
        (data, rest) = rest.get(4..)?.split_at_checked(length)?;
        depth += i32::from(kind == BEGIN) - i32::from(kind == END);
        (depth > 0).then_some((kind, data))
    })
}

/// A format's text, of one byte or two for each character.
fn format_text(data: &[u8]) -> Option<String> {
    let (length, flags) = (usize::from(word(data, 2)?), *data.get(4)?);
    let letters = data.get(5..)?;
    Some(if flags & 1 == 0 {
        (letters.iter().take(length).copied().map(char::from)).collect()
    } else {
        let units = (0..length).map_while(|at| word(letters, 2 * at));
        String::from_utf16_lossy(&Vec::from_iter(units))
    })
}

#[derive(Default)]
struct Formats {
    /// The number format of each style.
    styles: Vec<Option<MoneyFormat>>,
    /// Where each sheet's records begin.
    sheets: Vec<usize>,
}

impl Formats {
    fn of(stream: &[u8]) -> Self {
        let (mut formats, mut found) = (Self::default(), BTreeMap::new());
        for (kind, data) in records(stream) {
            match kind {
                FORMAT => {
                    let id = word(data, 0).filter(|id| !is_local_format((*id).into()));
                    found.extend(id.zip(format_text(data).as_deref().map(money_format)));
                }
                STYLE => {
                    (formats.styles).push(word(data, 2).and_then(|id| found.get(&id).copied()))
                }
                SHEET => {
                    let start = data.first_chunk().copied().map(u32::from_le_bytes);
                    formats.sheets.push(start.unwrap_or(u32::MAX) as usize);
                }
                _ => {}
            }
        }
        formats
    }

    /// By row and column.
    fn on_sheet(&self, sheet: usize, stream: &[u8]) -> BTreeMap<(usize, usize), MoneyFormat> {
        let start = (self.sheets.get(sheet)).and_then(|start| stream.get(*start..));
        let mut found = BTreeMap::new();
        for (kind, data) in records(start.unwrap_or_default()) {
            let count = match kind {
                FORMULA | NUMBER | SHORT_NUMBER => 1,
                SEVERAL_NUMBERS => data.len().saturating_sub(6) / 6,
                _ => 0,
            };
            found.extend((0..count).filter_map(|at| {
                let place = (word(data, 0)?.into(), usize::from(word(data, 2)?) + at);
                let style = usize::from(word(data, 4 + 6 * at)?);
                Some((place, (*self.styles.get(style)?)?))
            }));
        }
        found
    }
}
