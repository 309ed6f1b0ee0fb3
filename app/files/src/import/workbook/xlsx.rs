//! XLSX, read cell by cell.

use super::{Book, cell, damaged, is_local_format, visible};
use crate::import::ImportError;
use crate::import::grid::{Cell, MoneyFormat};
use crate::import::prices::money_format;
use calamine::{DataRef, Reader, Style, Xlsx};
use std::collections::BTreeMap;
use std::io::Cursor;

pub(super) const WORKBOOK: &str = "xl/workbook.xml";

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8], book: &mut Book) -> Result<(), ImportError> {
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(damaged)?;
    for (_, name) in visible(workbook.sheets_metadata())? {
        if read_values(&mut workbook, &name, book)? {
            mark_missing_results(&mut workbook, &name, book)?;
        }
        book.finish_sheet(name);
    }
    Ok(())
}

/// Returns whether any cell was without a value.
fn read_values(
    workbook: &mut Workbook<'_>,
    sheet: &str,
    book: &mut Book,
) -> Result<bool, ImportError> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut formats, mut has_gaps) = (BTreeMap::new(), false);
    while let Some((found, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let (row, column) = found.get_position();
        has_gaps |= matches!(found.get_value(), DataRef::Empty);
        let mut cell = cell(&found.get_value().clone().into());
        if cell.is_number {
            let format = || reader.styles().get(style).and_then(format);
            cell.format = formats
                .entry(style)
                .or_insert_with(format)
                .unwrap_or_default();
        }
        book.put(row as usize, column as usize, cell)?;
    }
    Ok(has_gaps)
}

/// The reader gives a cell's style or its formula, but not both in one pass.
fn mark_missing_results(
    workbook: &mut Workbook<'_>,
    sheet: &str,
    book: &mut Book,
) -> Result<(), ImportError> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    while let Some(found) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        if found.formula.is_some() && matches!(found.value, DataRef::Empty) {
            let (row, column) = found.pos;
            book.put(row as usize, column as usize, Cell::without_result())?;
        }
    }
    Ok(())
}

fn format(style: &Style) -> Option<MoneyFormat> {
    let format = style.number_format.as_ref()?;
    let is_local = (format.format_id).is_some_and(is_local_format);
    (!is_local).then(|| money_format(&format.format_code))
}
