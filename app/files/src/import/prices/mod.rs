//! Price lists: which columns hold what, and what each row then says.

mod amount;
mod headings;
mod matching;
mod rows;
mod spelling;

pub use amount::CURRENCIES;
pub(super) use amount::sign_of_format;
pub use headings::{ColumnRole, Heading};
pub use rows::{Amount, PriceRow, Prices, RowOutcome};

use super::grid::{self, Grid, Record, TITLE_ROWS};
use super::{ImportError, Remark, read_file};
use crate::numbers::Mark;
use amount::is_numeric;
use matching::Index;
use rackwright_catalog::{Catalog, PartId};
use rust_decimal::Decimal;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

/// Columns further to the right cannot be chosen.
const COLUMNS: usize = 256;

/// A file of prices, before anything is decided about it.
#[derive(Debug, Clone)]
pub struct PriceList {
    /// Never empty.
    sheets: Vec<Page>,
}

#[derive(Debug, Clone)]
struct Page {
    grid: Grid,
    /// Which record the header is.
    header: Option<usize>,
    headings: Vec<Heading>,
}

/// How to read a list. [`PriceList::mapping`] fills in what the file shows, and the user says the rest.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Mapping {
    pub sheet: usize,
    /// From zero.
    pub columns: BTreeMap<ColumnRole, usize>,
    /// For amounts that could be read in two ways.
    pub decimal_mark: Option<Mark>,
    /// The code for amounts that name no currency, or only a sign that several share.
    pub currency: Option<String>,
    /// What one of each other currency is worth in the project's.
    pub rates: BTreeMap<String, Decimal>,
    /// The user's choice of part for a text that matches none.
    pub assigned: BTreeMap<String, PartId>,
}

fn headings(record: &Record) -> Vec<Heading> {
    let titles = record.texts().take(COLUMNS).enumerate();
    titles
        .map(|(column, title)| Heading::new(column, title))
        .collect()
}

/// Two if it names a part and an amount, one if only either.
fn likeness(headings: &[Heading]) -> usize {
    let has =
        |role| (headings.iter()).any(|heading| heading.role.is_some_and(|(own, _)| own == role));
    usize::from(has(ColumnRole::Part))
        + usize::from(has(ColumnRole::Price) || has(ColumnRole::Cost))
}

/// The likeliest header, and its [`likeness`]. A title may look like one, but is narrower or further from the figures.
fn header(records: &[Record]) -> Option<(usize, usize)> {
    let start = records.iter().take(TITLE_ROWS).enumerate();
    let mut best: Option<(usize, usize, usize)> = None;
    for (at, record) in start.filter(|(_, record)| record.cells.len() > 1) {
        let (likeness, width) = (likeness(&headings(record)), record.cells.len());
        if record.texts().take(COLUMNS).any(is_numeric) {
            match best {
                Some((2, ..)) => break,
                _ if likeness < 2 => continue,
                _ => {}
            }
        }
        let is_better = |(old, old_width, _): (usize, usize, usize)| {
            likeness == 2 || (likeness, width) > (old, old_width)
        };
        if best.is_none_or(is_better) {
            best = Some((likeness, width, at));
        }
    }
    best.map(|(likeness, _, at)| (at, likeness))
}

impl Page {
    fn new(grid: Grid) -> Self {
        let figures = |record: &Record| record.cells.len() > 1 && record.texts().any(is_numeric);
        let first_figures = grid.records.iter().position(figures).unwrap_or(usize::MAX);
        // A row of unknown words is a header only above the figures.
        let header = header(&grid.records)
            .filter(|(at, likeness)| *likeness > 0 || *at < first_figures)
            .map(|(at, _)| at);
        let mut headings = header.map_or_else(Vec::new, |at| headings(&grid.records[at]));
        let widest = (grid
            .records
            .iter()
            .take(TITLE_ROWS)
            .map(|record| record.cells.len()))
        .max();
        if header.is_none() || grid.separator.is_none() {
            let untitled = headings.len()..widest.unwrap_or(0).min(COLUMNS);
            headings.extend(untitled.map(|column| Heading::new(column, "")));
        }
        Self {
            grid,
            header,
            headings,
        }
    }

    fn header(&self) -> Option<&Record> {
        self.grid.records.get(self.header?)
    }

    /// Without the header, wherever it is repeated.
    fn data(&self) -> impl Iterator<Item = &Record> {
        let below = self
            .grid
            .records
            .iter()
            .skip(self.header.map_or(0, |at| at + 1));
        below.filter(|record| {
            self.header()
                .is_none_or(|header| header.cells != record.cells)
        })
    }

    /// The likeliest columns for a role, without those that only repeat another.
    fn rivals(&self, role: ColumnRole) -> Vec<usize> {
        let rank = |heading: &Heading| Some(heading.role.filter(|(own, _)| *own == role)?.1);
        let best = self.headings.iter().filter_map(rank).min();
        let mut columns: Vec<usize> = (0..self.headings.len())
            .filter(|&column| best.is_some() && rank(&self.headings[column]) == best)
            .collect();
        columns.dedup_by(|one, other| self.data().all(|row| row.text(*one) == row.text(*other)));
        columns
    }

    /// The column that names the most known parts, and how many. Headings decide between equals.
    fn part_column(&self, index: &Index<'_>) -> Option<(usize, usize)> {
        let rated = self
            .headings
            .iter()
            .enumerate()
            .filter_map(|(column, heading)| {
                let rank = match heading.role {
                    Some((ColumnRole::Part, rank)) => rank,
                    Some(_) => return None,
                    None => u8::MAX,
                };
                let texts = self.data().take(1_000).map(|row| row.text(column));
                let known = texts
                    .filter(|text| !text.is_empty() && index.find(text).is_ok())
                    .count();
                (known > 0 || heading.role.is_some()).then_some((
                    known,
                    Reverse(rank),
                    Reverse(column),
                ))
            });
        rated
            .max()
            .map(|(known, _, Reverse(column))| (column, known))
    }
}

impl PriceList {
    /// CSV or XLSX, told apart by content.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ImportError> {
        read_file(path.as_ref(), Self::from_bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ImportError> {
        let merit = |records: &[Record]| {
            let divided = records
                .iter()
                .filter(|record| record.cells.len() > 1)
                .count();
            let figures = records
                .iter()
                .filter(|record| record.texts().skip(1).any(is_numeric))
                .count();
            // In "a;1,50" a comma divides too, but leaves the semicolon in a cell.
            let is_left = |text: &str| text.contains([';', '\t', '|']);
            let left = records
                .iter()
                .filter(|record| record.texts().any(is_left))
                .count();
            (
                header(records).map_or(0, |(_, likeness)| likeness) / 2,
                Reverse(left),
                divided,
                figures,
            )
        };
        let pages = grid::grids(bytes, merit)?.into_iter().map(Page::new);
        let sheets: Vec<Page> = pages
            .filter(|page| page.headings.len() > 1 && page.data().next().is_some())
            .collect();
        if sheets.is_empty() {
            return Err(Remark::new("import-no-table").into());
        }
        Ok(Self { sheets })
    }

    pub(super) fn has_headings(&self) -> bool {
        self.sheets.iter().any(|page| likeness(&page.headings) > 0)
    }

    fn page(&self, sheet: usize) -> &Page {
        &self.sheets[sheet.min(self.sheets.len() - 1)]
    }

    /// Those that hold a table. A CSV file has one, without a name.
    pub fn sheets(&self) -> impl Iterator<Item = &str> {
        self.sheets.iter().map(|page| page.grid.name.as_str())
    }

    pub fn headings(&self, sheet: usize) -> &[Heading] {
        &self.page(sheet).headings
    }

    /// The columns whose headings claim a role equally. If there are several, the mapping takes none.
    pub fn rivals(&self, sheet: usize, role: ColumnRole) -> Vec<usize> {
        self.page(sheet).rivals(role)
    }

    /// What the headings show. Without a `sheet`, it is the one with prices that names the most known parts.
    pub fn mapping(&self, sheet: Option<usize>, parts: &Catalog) -> Mapping {
        let index = Index::new(parts);
        let merit = |sheet: &usize| {
            let page = self.page(*sheet);
            let has_amounts =
                [ColumnRole::Price, ColumnRole::Cost].map(|role| !page.rivals(role).is_empty());
            (
                has_amounts.contains(&true),
                page.part_column(&index).map(|(_, known)| known),
            )
        };
        let best = || (0..self.sheets.len()).rev().max_by_key(merit);
        let sheet = sheet.or_else(best).unwrap_or(0);
        let page = self.page(sheet);
        let column = |role| match (role, &page.rivals(role)[..]) {
            (ColumnRole::Part, _) => Some((role, page.part_column(&index)?.0)),
            (_, &[only]) => Some((role, only)),
            _ => None,
        };
        Mapping {
            sheet,
            columns: ColumnRole::ALL.into_iter().filter_map(column).collect(),
            ..Mapping::default()
        }
    }
}

impl Mapping {
    /// The role that still needs a column. A list of costs needs no prices.
    pub fn missing(&self) -> Option<ColumnRole> {
        let has = |role| self.columns.contains_key(&role);
        if !has(ColumnRole::Part) {
            Some(ColumnRole::Part)
        } else {
            (!has(ColumnRole::Price) && !has(ColumnRole::Cost)).then_some(ColumnRole::Price)
        }
    }

    /// Takes the column from any other role.
    pub fn set_column(&mut self, role: ColumnRole, column: Option<usize>) {
        (self.columns).retain(|other, held| *other != role && Some(*held) != column);
        self.columns.extend(column.map(|column| (role, column)));
    }
}
