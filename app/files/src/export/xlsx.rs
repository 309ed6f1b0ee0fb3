//! A table as a workbook of one sheet, which holds values and never a formula.

use super::csv::could_run;
use super::table::{Cell, Table};
use crate::{Cause, FileError};
use rackwright_present::{Colour, Narrator, Palette};
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{
    Color, DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError,
};

/// What a sheet holds under its header.
pub(super) const MOST_ROWS: u64 = 1_048_575;
/// In UTF-16 units a cell holds 32,767, and a character takes at most two.
const MOST_CHARACTERS: usize = 16_383;
/// In characters.
const WIDEST_COLUMN: usize = 60;
/// Room beside a heading for its filter's button.
const FILTER_BUTTON: usize = 3;

pub(super) fn workbook(
    narrator: Narrator<'_>,
    table: Table<impl Iterator<Item = Vec<Cell>>>,
) -> Result<Vec<u8>, FileError> {
    let write = || -> Result<_, XlsxError> {
        let (mut workbook, details) = (Workbook::new(), &narrator.project.details);
        // A fixed date, so that the clock cannot change the bytes.
        let properties = DocProperties::new()
            .set_title(storable(&details.title).replace('\n', " "))
            .set_author(storable(&details.author).replace('\n', " "))
            .set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?);
        workbook.set_properties(&properties);
        fill(workbook.add_worksheet(), table)?;
        workbook.save_to_buffer()
    };
    write().map_err(|error| Cause::Write(std::io::Error::other(error.to_string())).into())
}

fn fill(
    sheet: &mut Worksheet,
    table: Table<impl Iterator<Item = Vec<Cell>>>,
) -> Result<(), XlsxError> {
    let heading = Format::new()
        .set_bold()
        .set_font_color(colour(Colour::ON_COLOUR))
        .set_background_color(colour(Colour::ACCENT));
    let money = Format::new().set_num_format("#,##0.00");
    // The mark keeps it text even after somebody edits the cell.
    let quoted = Format::new().set_quote_prefix();
    let mut widths = Vec::new();
    for (column, text) in (0..).zip(&table.headings) {
        sheet.write_string_with_format(0, column, text, &heading)?;
        widths.push(text.chars().count() + FILTER_BUTTON);
    }
    let mut row = 0;
    for cells in table.rows {
        row += 1;
        for ((column, cell), width) in (0..).zip(&cells).zip(&mut widths) {
            let mut length = cell.plain().chars().count();
            match cell {
                Cell::Empty => continue,
                Cell::Text(text) if could_run(text) => {
                    sheet.write_string_with_format(row, column, storable(text), &quoted)
                }
                Cell::Text(text) => sheet.write_string(row, column, storable(text)),
                Cell::Whole(number) => sheet.write_number(row, column, *number as f64),
                Cell::Number(number) => sheet.write_number(row, column, *number),
                Cell::Exact(number) => {
                    sheet.write_number(row, column, number.to_f64().unwrap_or(f64::NAN))
                }
                Cell::Money(amount) => {
                    // With its separators and cents. A number that does not fit shows as ###.
                    length += length / 3 + 3;
                    let amount = amount.to_f64().unwrap_or(f64::NAN);
                    sheet.write_number_with_format(row, column, amount, &money)
                }
            }?;
            *width = length.max(*width);
        }
    }
    for (column, width) in (0..).zip(&widths) {
        sheet.set_column_width(column, (WIDEST_COLUMN.min(*width) + 2) as f64)?;
    }
    sheet
        .set_name(table.title)?
        .set_freeze_panes(1, 0)?
        .autofilter(0, 0, row, widths.len().saturating_sub(1) as u16)?
        .set_landscape()
        .set_print_fit_to_pages(1, 0)
        .set_repeat_rows(0, 0)?;
    Ok(())
}

fn colour(colour: Colour) -> Color {
    let [red, green, blue] = Palette::Print.rgb(colour);
    Color::RGB(u32::from_be_bytes([0, red, green, blue]))
}

fn storable(text: &str) -> String {
    let stored = |character| match character {
        '\n' => character,
        _ if super::svg::is_foreign_to_xml(character) => ' ',
        _ => character,
    };
    text.chars().take(MOST_CHARACTERS).map(stored).collect()
}
