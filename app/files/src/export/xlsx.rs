//! A table as a workbook of one sheet, which holds values and never a formula.

use super::csv::could_run;
use super::table::{Cell, Table};
use crate::{Cause, FileError};
use rackwright_present::{Colour, Narrator, Palette};
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{
    Color, DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError,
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

struct Column {
    width: usize,
    /// The format of its numbers, if it has any.
    figures: Option<&'static str>,
}

/// For dinars, and for unit prices that are finer than a cent.
const FINE_MONEY: &str = "#,##0.000###";

impl Column {
    fn make_room(&mut self, cell: &Cell) {
        let mut length = cell.plain().chars().count();
        match cell {
            Cell::Empty | Cell::Text(_) => {}
            Cell::Money(amount) => {
                // With its separators and cents. A number that does not fit shows as ###.
                length += length / 3 + 3;
                let is_fine = amount.normalize().scale() > 2 || self.figures == Some(FINE_MONEY);
                self.figures = Some(if is_fine { FINE_MONEY } else { "#,##0.00" });
            }
            Cell::Whole(_) | Cell::Number(_) | Cell::Exact(_) => self.figures = Some("General"),
        }
        self.width = self.width.max(length);
    }
}

fn fill(
    sheet: &mut Worksheet,
    table: Table<impl Iterator<Item = Vec<Cell>>>,
) -> Result<(), XlsxError> {
    // The mark keeps it text even after somebody edits the cell.
    let quoted = Format::new().set_quote_prefix();
    let mut columns: Vec<Column> = (table.headings.iter())
        .map(|heading| Column {
            width: heading.chars().count() + FILTER_BUTTON,
            figures: None,
        })
        .collect();
    let mut row = 0;
    for cells in table.rows {
        row += 1;
        for ((place, cell), column) in (0..).zip(&cells).zip(&mut columns) {
            column.make_room(cell);
            match cell {
                Cell::Empty => continue,
                Cell::Text(text) if could_run(text) => {
                    sheet.write_string_with_format(row, place, storable(text), &quoted)
                }
                Cell::Text(text) => sheet.write_string(row, place, storable(text)),
                Cell::Whole(number) => sheet.write_number(row, place, *number as f64),
                Cell::Number(number) => sheet.write_number(row, place, *number),
                Cell::Exact(number) | Cell::Money(number) => {
                    sheet.write_number(row, place, number.to_f64().unwrap_or(f64::NAN))
                }
            }?;
        }
    }
    for ((place, column), title) in (0..).zip(&columns).zip(&table.headings) {
        let mut heading = Format::new();
        if let Some(figures) = column.figures {
            // The indent keeps figures off the next column, and their heading off its filter's button.
            heading = heading.set_align(FormatAlign::Right).set_indent(2);
            sheet.set_column_format(place, &heading.clone().set_num_format(figures))?;
        }
        let heading = heading
            .set_bold()
            .set_font_color(colour(Colour::ON_COLOUR))
            .set_background_color(colour(Colour::ACCENT));
        sheet.write_string_with_format(0, place, title, &heading)?;
        sheet.set_column_width(place, (WIDEST_COLUMN.min(column.width) + 3) as f64)?;
    }
    sheet
        .set_name(table.title)?
        .set_freeze_panes(1, 0)?
        .autofilter(0, 0, row, columns.len().saturating_sub(1) as u16)?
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
