//! What each row of a price list says, and what that does to a project.

use super::amount::{self, Habit, Unread, currency_in, sharing};
use super::matching::Index;
use super::{ColumnRole, Mapping, Page, PriceList};
use crate::import::Remark;
use crate::import::grid::{Cell, Record};
use crate::import::remark::excerpt;
use rackwright_catalog::{Catalog, PartId};
use rackwright_engine::{Currency, Edit, Item, Money, Private, Project};
use rust_decimal::Decimal;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Amount {
    /// With at least two decimals.
    pub value: Decimal,
    /// A code. `None` where neither the list nor the mapping says, which means the project's.
    pub currency: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PriceRow {
    /// The line of the file or the row of the sheet, from one.
    pub row: usize,
    /// What it calls the part.
    pub text: String,
    pub outcome: RowOutcome,
}

/// No remark quotes a cost.
#[derive(Debug, Clone, PartialEq)]
pub enum RowOutcome {
    /// It has one amount or both.
    Priced {
        part: PartId,
        price: Option<Amount>,
        cost: Option<Amount>,
    },
    /// With the parts that it could mean, if any.
    Unmatched(Vec<PartId>),
    /// A known part whose cells are empty, or say "on request".
    Unpriced,
    /// [`Mapping::decimal_mark`] settles it.
    AmbiguousNumber(Remark),
    /// [`Mapping::currency`] settles it.
    AmbiguousCurrency(Remark),
    Faulty(Remark),
}

/// A list as one mapping reads it. A row that only repeats an earlier one is left out.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Prices {
    pub rows: Vec<PriceRow>,
    rates: BTreeMap<String, Decimal>,
}

struct Reader<'a> {
    page: &'a Page,
    mapping: &'a Mapping,
    project_currency: &'a str,
    /// Of prices, and of costs.
    habits: [Habit; 2],
    /// As in "Prices in EUR" above the header.
    title_sign: Option<&'static str>,
}

impl PriceList {
    /// Empty while [`Mapping::missing`] names a column. The project's currency tells whether a bare `$` is clear.
    pub fn read(&self, mapping: &Mapping, parts: &Catalog, currency: &Currency) -> Prices {
        let (page, index) = (self.page(mapping.sheet), Index::new(parts));
        let (None, Some(&part_column)) =
            (mapping.missing(), mapping.columns.get(&ColumnRole::Part))
        else {
            return Prices::default();
        };
        let reader = Reader::new(page, mapping, &currency.code);
        let other_names: Vec<usize> = (page.headings.iter().enumerate())
            .filter(|(column, heading)| *column != part_column && heading.names_the_item())
            .map(|(column, _)| column)
            .collect();
        let mut rows: Vec<PriceRow> = Vec::new();
        for record in page.data() {
            let (full_text, row) = (record.text(part_column), record.line);
            let mut text = excerpt(full_text, 80);
            let find = |text: &str| index.find(text.trim_start_matches('\''));
            let mut found =
                find(full_text).or_else(|near| mapping.assigned.get(&text).cloned().ok_or(near));
            if found.is_err() {
                let mut known = (other_names.iter().map(|column| record.text(*column)))
                    .filter_map(|name| Some((name, find(name).ok()?)));
                // Columns that disagree settle nothing.
                if let Some((name, part)) = known.next()
                    && known.all(|(_, other)| other == part)
                {
                    found = Ok(part);
                    if text.is_empty() {
                        text = excerpt(name, 80);
                    }
                }
            }
            let outcome = match found {
                Ok(part) => reader
                    .priced(record, part)
                    .unwrap_or_else(|outcome| outcome),
                // A rule between sections, or a remark in a column that is not read.
                Err(_) if !reader.is_entry(record) => continue,
                Err(candidates) => RowOutcome::Unmatched(candidates),
            };
            rows.push(PriceRow { row, text, outcome });
        }
        Prices {
            rows: without_repeats(rows),
            rates: mapping.rates.clone(),
        }
    }
}

/// A part that is listed with different amounts gets none of them.
fn without_repeats(mut rows: Vec<PriceRow>) -> Vec<PriceRow> {
    let mut first: BTreeMap<PartId, usize> = BTreeMap::new();
    let (mut clashes, mut repeats) = (BTreeMap::new(), BTreeSet::new());
    for (at, row) in rows.iter().enumerate() {
        if let RowOutcome::Priced { part, .. } = &row.outcome {
            let earlier = *first.entry(part.clone()).or_insert(at);
            if rows[earlier].outcome != row.outcome {
                clashes.insert(at, rows[earlier].row);
                clashes.entry(earlier).or_insert(row.row);
            } else if earlier != at {
                repeats.insert(row.row);
            }
        }
    }
    for (at, other) in clashes {
        let row = &mut rows[at];
        let remark = Remark::new("import-row-clash").quoting("row", row.row);
        row.outcome = RowOutcome::Faulty(remark.quoting("part", &row.text).quoting("other", other));
    }
    rows.retain(|row| !repeats.contains(&row.row));
    rows
}

impl<'a> Reader<'a> {
    fn new(page: &'a Page, mapping: &'a Mapping, project_currency: &'a str) -> Self {
        let [prices, costs] = [ColumnRole::Price, ColumnRole::Cost].map(|role| {
            let mut habit = Habit::default();
            if let Some(&column) = mapping.columns.get(&role) {
                (page.data().filter_map(|row| row.cells.get(column)))
                    .for_each(|cell| habit.note(cell));
            }
            habit
        });
        let titles = page.grid.records.iter().take(page.header.unwrap_or(0));
        let words = titles
            .flat_map(Record::texts)
            .flat_map(str::split_whitespace);
        let signs: BTreeSet<_> = words.take(2_000).filter_map(currency_in).collect();
        Self {
            page,
            mapping,
            project_currency,
            habits: [prices.or(costs), costs.or(prices)],
            title_sign: signs.first().copied().filter(|_| signs.len() == 1),
        }
    }

    fn cell<'r>(&self, record: &'r Record, role: ColumnRole) -> Option<(usize, &'r Cell)> {
        let column = *self.mapping.columns.get(&role)?;
        Some((column, record.cells.get(column)?))
    }

    fn is_entry(&self, record: &Record) -> bool {
        let cells = self
            .mapping
            .columns
            .values()
            .map(|column| record.text(*column));
        cells.flat_map(str::chars).any(char::is_alphanumeric)
    }

    /// Whether a separator inside a cell has pushed the others along.
    fn has_slipped(&self, record: &Record) -> bool {
        let Some(header) = self
            .page
            .header()
            .filter(|_| self.page.grid.separator.is_some())
        else {
            return false;
        };
        let has_digits = |text: &str| text.contains(|c: char| c.is_ascii_digit());
        record.cells.len() > header.written
            || record.texts().skip(header.cells.len()).any(has_digits)
    }

    fn priced(&self, record: &Record, part: PartId) -> Result<RowOutcome, RowOutcome> {
        if self.has_slipped(record) {
            let remark = Remark::new("import-row-overlong").quoting("row", record.line);
            let column = self.page.headings.last().map(|heading| heading.name());
            return Err(RowOutcome::Faulty(
                remark.quoting("column", column.unwrap_or_default()),
            ));
        }
        let price = self.amount(record, ColumnRole::Price)?;
        Ok(match (price, self.amount(record, ColumnRole::Cost)?) {
            (None, None) => RowOutcome::Unpriced,
            (price, cost) => RowOutcome::Priced { part, price, cost },
        })
    }

    fn remark(&self, key: &'static str, record: &Record, column: usize) -> Remark {
        let heading = self.page.headings.get(column).map(|heading| heading.name());
        (Remark::new(key).quoting("row", record.line))
            .quoting("column", heading.unwrap_or_default())
    }

    fn amount(&self, record: &Record, role: ColumnRole) -> Result<Option<Amount>, RowOutcome> {
        let Some((column, cell)) = self.cell(record, role) else {
            return Ok(None);
        };
        let is_cost = role == ColumnRole::Cost;
        let shown = if is_cost { "…" } else { &cell.text };
        let remark = |key| {
            self.remark(key, record, column)
                .quoting("cell", excerpt(shown, 40))
        };
        // A small cost before a larger price is just a good margin.
        let before_price = self.mapping.columns.get(&ColumnRole::Price) == Some(&(column + 1));
        if self.page.grid.separator == Some(b',')
            && !before_price
            && amount::is_split(&cell.text, record.text(column + 1))
        {
            return Err(RowOutcome::Faulty(self.remark(
                "import-row-split",
                record,
                column,
            )));
        }
        let habit = self.habits[usize::from(is_cost)];
        let (value, sign) = match amount::read(cell, habit, self.mapping.decimal_mark) {
            Ok(read) => read,
            Err(Unread::Blank) => return Ok(None),
            Err(Unread::NotANumber) => {
                return Err(RowOutcome::Faulty(remark("import-row-not-amount")));
            }
            Err(Unread::OutOfRange) => return Err(RowOutcome::Faulty(remark("import-row-range"))),
            Err(Unread::Ambiguous(_)) if is_cost => {
                return Err(RowOutcome::AmbiguousNumber(remark(
                    "import-row-ambiguous-cost",
                )));
            }
            Err(Unread::Ambiguous(readings)) => {
                let whole = readings[0].max(readings[1]).normalize();
                let remark = remark("import-row-ambiguous").quoting("whole", whole);
                return Err(RowOutcome::AmbiguousNumber(remark));
            }
        };
        let stated = self.stated_currency(record)?;
        let heading = self
            .page
            .headings
            .get(column)
            .and_then(|heading| heading.sign);
        // A number's format is often only the habit of the computer that made the sheet, so words come first.
        let (typed, format) = if cell.is_number {
            (None, sign)
        } else {
            (sign, None)
        };
        let signs = [typed, stated.as_deref(), heading, format, self.title_sign];
        let Some(sign) = signs.into_iter().flatten().next() else {
            let currency = self.mapping.currency.clone();
            return Ok(Some(Amount { value, currency }));
        };
        let sharing = sharing(sign);
        let mut named = signs
            .into_iter()
            .chain([self.mapping.currency.as_deref()])
            .flatten();
        let is_local = sharing.contains(&self.project_currency);
        let code = match named.find(|code| sharing.contains(code)) {
            Some(code) => code,
            None if sharing.is_empty() => sign,
            None if sign == "$" && (!is_local || self.project_currency == Currency::DOLLAR) => {
                Currency::DOLLAR
            }
            None if sign != "$" && is_local => self.project_currency,
            None => {
                let remark = remark("import-row-shared-sign").quoting("sign", sign);
                return Err(RowOutcome::AmbiguousCurrency(remark));
            }
        };
        let currency = Some(code.to_owned());
        Ok(Some(Amount { value, currency }))
    }

    /// In the column of currencies, where any three letters are a code.
    fn stated_currency(&self, record: &Record) -> Result<Option<String>, RowOutcome> {
        let cell = self.cell(record, ColumnRole::Currency);
        let Some((column, cell)) = cell.filter(|(_, cell)| !cell.text.is_empty()) else {
            return Ok(None);
        };
        let text = excerpt(&cell.text, 40).to_uppercase();
        match currency_in(&text) {
            Some(sign) => Ok(Some(sign.to_owned())),
            None if text.len() == 3 && text.chars().all(|c| c.is_ascii_uppercase()) => {
                Ok(Some(text))
            }
            None => Err(RowOutcome::Faulty(self.remark(
                "import-row-currency",
                record,
                column,
            ))),
        }
    }
}

impl Prices {
    /// Each part with its price and its cost.
    pub fn priced(&self) -> impl Iterator<Item = (&PartId, Option<&Amount>, Option<&Amount>)> {
        self.rows.iter().filter_map(|row| match &row.outcome {
            RowOutcome::Priced { part, price, cost } => Some((part, price.as_ref(), cost.as_ref())),
            _ => None,
        })
    }

    /// The currencies that need a rate in [`Mapping::rates`]. Dollars follow the project's own rate.
    pub fn foreign_currencies(&self, project: &Currency) -> BTreeSet<&str> {
        let amounts = self
            .priced()
            .flat_map(|(_, price, cost)| price.into_iter().chain(cost));
        (amounts.filter_map(|amount| amount.currency.as_deref()))
            .filter(|code| *code != Currency::DOLLAR && *code != project.code)
            .collect()
    }

    /// What an amount without a currency could be in, where others name one that is not the project's. Empty where
    /// there is no such doubt. [`Mapping::currency`] settles it.
    pub fn doubtful_currencies<'a>(&'a self, project: &'a Currency) -> BTreeSet<&'a str> {
        let amounts = || {
            self.priced()
                .flat_map(|(_, price, cost)| price.into_iter().chain(cost))
        };
        let mut codes: BTreeSet<&str> = amounts()
            .filter_map(|amount| amount.currency.as_deref())
            .collect();
        codes.insert(&project.code);
        if codes.len() == 1 || amounts().all(|amount| amount.currency.is_some()) {
            codes.clear();
        }
        codes
    }

    /// As the project would keep it. `None` while its currency has no rate.
    pub fn money(&self, amount: &Amount, project: &Currency) -> Option<Money> {
        Some(
            match amount
                .currency
                .as_deref()
                .filter(|code| *code != project.code)
            {
                None => project.typed(amount.value),
                Some(Currency::DOLLAR) => Money::Dollars(amount.value),
                Some(code) => {
                    let worth = amount.value.saturating_mul(*self.rates.get(code)?);
                    project.typed(project.round(worth))
                }
            },
        )
    }

    /// The edit for the prices and the private side with the costs, for one step of `Editor::apply_with_private`.
    /// `None` while a currency has no rate.
    pub fn applied(&self, project: &Project, private: &Private) -> Option<(Edit, Private)> {
        let (mut pricing, mut private) = (project.pricing.clone(), private.clone());
        let money = |amount| self.money(amount, &project.pricing.currency);
        for (part, price, cost) in self.priced() {
            if let Some(price) = price {
                pricing.parts.entry(part.clone()).or_default().list_price = Some(money(price)?);
            }
            if let Some(cost) = cost {
                private.costs.insert(Item::Part(part.clone()), money(cost)?);
            }
        }
        Some((Edit::SetPricing(Box::new(pricing)), private))
    }
}
