//! CSV in which no text can run as a formula.

use super::table::{Cell, Table};
use std::borrow::Cow;

/// Writes CSV in which no text can run as a formula.
pub struct CsvWriter(csv::Writer<Vec<u8>>);

impl Default for CsvWriter {
    fn default() -> Self {
        Self(
            csv::WriterBuilder::new()
                .flexible(true)
                .from_writer(Vec::new()),
        )
    }
}

impl CsvWriter {
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        // Writing to memory cannot fail.
        for cell in cells {
            let _ = self.0.write_field(inert(cell.as_ref()).as_bytes());
        }
        let _ = self.0.write_record(None::<&[u8]>);
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.into_inner().unwrap_or_default()
    }
}

/// Whether a spreadsheet would take this for a formula, were it typed into a cell.
pub(super) fn could_run(cell: &str) -> bool {
    let is_negative_number = (cell.strip_prefix('-')).is_some_and(|rest| {
        rest.chars()
            .all(|digit| digit.is_ascii_digit() || digit == '.')
    });
    let runs =
        cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
    runs && !is_negative_number
}

/// An apostrophe makes a spreadsheet take what follows as text.
pub(super) fn inert(cell: &str) -> Cow<'_, str> {
    if could_run(cell) {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}

pub(super) fn file(table: Table<impl Iterator<Item = Vec<Cell>>>) -> Vec<u8> {
    let mut csv = CsvWriter::default();
    csv.row(&table.headings);
    for row in table.rows {
        csv.row(row.iter().map(Cell::plain));
    }
    let mut bytes = csv.finish();
    // Excel reads accents as UTF-8 only after a byte-order mark, which plain ASCII is better without.
    if !bytes.is_ascii() {
        bytes.splice(..0, "\u{feff}".bytes());
    }
    bytes
}
