//! Price lists. A figure is taken without asking only where the file leaves one reading.

mod configurations;
mod figures;
mod mapping;
mod matching;
mod outcome;
mod questions;
mod reader;
mod repeats;
mod rows;
mod spelling;
mod table;

pub(super) use figures::amount::sign_beside_figures;
pub use figures::currency::CURRENCIES;
pub(super) use figures::currency::money_format;
pub use mapping::{Answers, Mapping};
pub use outcome::{Amount, PriceRow, Prices, RowOutcome};
pub use questions::{Question, Topic};
pub(super) use spelling::words;
pub use table::headings::{ColumnRole, Heading};

use super::grid::{self, Record, TITLE_ROWS};
use super::{ImportError, Remark, read_file};
use figures::amount::is_numeric;
use std::cmp::Reverse;
use std::path::Path;
use table::page::{self, Page};

/// The last two are those of distributors' feeds.
const SEPARATORS: [u8; 6] = *b",;\t|~^";

/// A file of prices, before anything is decided about it.
#[derive(Debug, Clone)]
pub struct PriceList {
    /// Never empty.
    sheets: Vec<Page>,
}

/// How well a separator divides the first rows.
fn merit(records: &[Record]) -> impl Ord + use<> {
    let count = |holds: fn(&Record) -> bool| records.iter().filter(|record| holds(record)).count();
    (
        page::header(records).map_or(0, |(_, likeness)| likeness) / 2,
        // In "a;1,50" a comma divides too, but leaves the semicolon in a cell.
        Reverse(count(|record| {
            (record.texts())
                .any(|text| text.contains([';', '\t', '|']) || text.matches(['~', '^']).count() > 2)
        })),
        count(|record| record.cells.len() > 1),
        count(|record| record.texts().skip(1).any(is_numeric)),
    )
}

impl PriceList {
    /// Separated text, XLSX, XLS or ODS, told apart by content.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ImportError> {
        read_file(path.as_ref(), Self::from_bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ImportError> {
        let pages = (grid::grids_among(bytes, &SEPARATORS, merit)?.into_iter()).map(Page::new);
        let has_table = |page: &Page| {
            page.first().headings.len() > 1 && page.sections.iter().any(|own| !own.rows.is_empty())
        };
        let sheets = Vec::from_iter(pages.filter(has_table));
        if sheets.is_empty() {
            return Err(Remark::new("import-no-table").into());
        }
        Ok(Self { sheets })
    }

    /// Whether a text opens like a price list. It reads only the start.
    pub(super) fn begins(text: &str) -> bool {
        let start = String::from_iter(text.split_inclusive('\n').take(TITLE_ROWS));
        let is_one = |page: &Page| {
            page::likeness(&page.first().headings) > 0 || page.grid.separator == Some(b'~')
        };
        Self::from_bytes(start.as_bytes()).is_ok_and(|list| list.sheets.iter().any(is_one))
    }

    fn page(&self, sheet: usize) -> &Page {
        &self.sheets[sheet.min(self.sheets.len() - 1)]
    }

    /// Those that hold a table. A CSV file has one, without a name.
    pub fn sheets(&self) -> impl Iterator<Item = &str> {
        self.sheets.iter().map(|page| page.grid.name.as_str())
    }

    pub fn headings(&self, sheet: usize) -> &[Heading] {
        &self.page(sheet).first().headings
    }

    /// What first stands in a column, by which to tell one that has no heading. It may be a cost.
    pub fn sample(&self, sheet: usize, column: usize) -> String {
        let page = self.page(sheet);
        let mut texts = page.records(page.first()).map(|record| record.text(column));
        let text = texts.find(|text| !text.is_empty()).unwrap_or_default();
        let is_padded = text.starts_with("00") && is_numeric(text);
        super::remark::excerpt(
            if is_padded {
                text.trim_start_matches('0')
            } else {
                text
            },
            24,
        )
    }
}
