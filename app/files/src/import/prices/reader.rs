//! The amounts of one row: for one piece, in whole units, and in a currency that is not in doubt.

use super::figures::amount::{self, Unread};
use super::figures::currency::{self, Sign};
use super::figures::scale::{Scale, pieces};
use super::spelling::Vocabulary;
use super::table::notes::Notes;
use super::table::page::{Page, Section};
use super::table::{Meaning, Span};
use super::{Amount, ColumnRole, Mapping, RowOutcome, words};
use crate::import::Remark;
use crate::import::grid::{Cell, Record};
use crate::import::remark::excerpt;
use rackwright_engine::Currency;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use std::collections::BTreeMap;

static EACH: Vocabulary = Vocabulary::new(
    "each ea e pc pcs pce piece pieces unit units u un und unid unidade unidad ud uds st stk stck stuck stueck pz pza \
     pieza peca item nr no per pro je por 1",
);

pub(super) struct Reader<'a> {
    pub page: &'a Page,
    pub section: &'a Section,
    pub columns: BTreeMap<ColumnRole, usize>,
    pub mapping: &'a Mapping,
    pub project_currency: &'a str,
}

/// A record, with what holds for it.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub record: &'a Record,
    pub notes: &'a Notes,
    /// The bundled price of its part.
    pub usual_dollars: Option<f64>,
}

impl Reader<'_> {
    fn remark(&self, key: &'static str, record: &Record, column: usize) -> Remark {
        (Remark::new(key).quoting("row", record.line)).quoting("column", self.section.name(column))
    }

    /// The number in the first column of this meaning.
    pub fn number(&self, record: &Record, meaning: Meaning) -> Option<Decimal> {
        let column = match meaning {
            Meaning::Quantity => self.section.survey.quantity?,
            _ => self.section.columns(meaning).next()?,
        };
        let cell = record.cells.get(column)?;
        // "100+" and "10-49" begin at their first number, and "4 pcs" is four.
        let figures = cell
            .text
            .split(|letter: char| !letter.is_ascii_digit() && !matches!(letter, '.' | ','))
            .find(|piece| !piece.is_empty())?;
        let bare = if cell.is_number {
            cell.clone()
        } else {
            Cell::of_text(figures)
        };
        amount::roughly(&bare, self.section.survey.habits[column])
            .filter(|number| !number.is_zero())
    }

    /// Whether a separator inside a cell has pushed the others along.
    fn has_slipped(&self, record: &Record) -> bool {
        let header = self
            .section
            .header
            .filter(|_| self.page.grid.separator.is_some());
        header
            .map(|at| &self.page.grid.records[at])
            .is_some_and(|header| {
                let has_digits = |text: &str| text.contains(|letter: char| letter.is_ascii_digit());
                let width = self.section.headings.len();
                record.cells.len() > header.written.max(width)
                    || record.texts().skip(width).any(has_digits)
            })
    }

    /// The price and the cost.
    pub fn amounts(&self, row: Row<'_>) -> Result<[Option<Amount>; 2], RowOutcome> {
        if self.has_slipped(row.record) {
            let last = self.section.headings.len().saturating_sub(1);
            return Err(RowOutcome::Faulty(self.remark(
                "import-row-overlong",
                row.record,
                last,
            )));
        }
        Ok([
            self.amount(row, ColumnRole::Price)?,
            self.amount(row, ColumnRole::Cost)?,
        ])
    }

    fn amount(&self, row: Row<'_>, role: ColumnRole) -> Result<Option<Amount>, RowOutcome> {
        let (record, is_cost) = (row.record, role == ColumnRole::Cost);
        let found = (self.columns.get(&role)).and_then(|&column| {
            Some((
                column,
                record.cells.get(column)?,
                self.section.headings.get(column)?,
            ))
        });
        let Some((column, cell, heading)) = found else {
            return Ok(None);
        };
        let shown = if is_cost { "…" } else { &cell.text };
        let remark = |key| (self.remark(key, record, column)).quoting("cell", excerpt(shown, 40));
        let faulty = |key| RowOutcome::Faulty(remark(key));
        // A small cost before a larger price is just a good margin.
        let before_price = self.columns.get(&ColumnRole::Price) == Some(&(column + 1));
        if cell.lacks_result {
            return Err(faulty("prices-row-formula"));
        } else if self.page.grid.separator == Some(b',')
            && !before_price
            && amount::is_split(&cell.text, record.text(column + 1))
        {
            return Err(faulty("import-row-split"));
        }
        let typed = amount::sign_beside_figures(&cell.text).filter(|_| !cell.is_number);
        let stated = self.stated_currency(record, is_cost)?;
        let own = Scale {
            factor: (cell
                .format
                .factor
                .or_else(|| currency::factor_in(&cell.text)))
            .or_else(|| currency::factor_in(self.currency_cell(record, is_cost)?.1))
            .map(Decimal::from),
            pieces: self.pieces(record)?,
        };
        let scale = own.or(heading.scale()).or(row.notes.scale);
        // A number's format is often only the habit of the computer that made the sheet, so words come first.
        let signs = [typed, stated.as_deref(), heading.sign(), cell.format.sign];
        let signs = Vec::from_iter(signs.into_iter().flatten());

        let habits = &self.section.survey.habits;
        let other = self.columns.get(if is_cost {
            &ColumnRole::Price
        } else {
            &ColumnRole::Cost
        });
        let habit = habits[column].or(other
            .and_then(|other| habits.get(*other))
            .copied()
            .unwrap_or_default());
        let has_coins = signs
            .first()
            .is_some_and(|sign| currency::has_few_decimals(sign));
        let written = match amount::read(cell, habit, self.mapping.decimal_mark) {
            Ok(written) => written,
            Err(Unread::Ambiguous {
                whole,
                is_contested: false,
            }) if has_coins && scale.factor.is_none() => whole,
            Err(Unread::Blank) => return Ok(None),
            Err(Unread::NotANumber) => return Err(faulty("import-row-not-amount")),
            Err(Unread::OutOfRange) => return Err(faulty("import-row-range")),
            Err(Unread::Ambiguous { whole, .. }) => {
                return Err(RowOutcome::AmbiguousNumber(match is_cost {
                    true => remark("import-row-ambiguous-cost"),
                    false => remark("import-row-ambiguous").quoting("whole", whole.normalize()),
                }));
            }
        };
        let mut each = scale.apply(written);
        if self.is_total(column) {
            let count = (self.number(record, Meaning::Quantity))
                .ok_or_else(|| faulty("prices-row-no-quantity"))?;
            each = each
                .checked_div(count)
                .ok_or_else(|| faulty("import-row-range"))?;
        }
        let value = amount::tidy(each).map_err(|_| faulty("import-row-range"))?;
        // Pesos are worth so little that a price in them is never near the one in dollars.
        let is_near = |usual: f64| {
            value
                .to_f64()
                .is_some_and(|value| value <= super::outcome::FAR * usual)
        };
        let may_be_pesos = self.page.is_spanish() && !row.usual_dollars.is_some_and(is_near);
        let currency = (self.currency(&signs, &row.notes.signs, may_be_pesos)).map_err(|sign| {
            let codes = Some(currency::sharing(&sign))
                .filter(|codes| !codes.is_empty())
                .unwrap_or(&row.notes.signs);
            RowOutcome::AmbiguousCurrency(
                remark("import-row-shared-sign")
                    .quoting("sign", &sign)
                    .between(codes.to_vec()),
            )
        })?;
        Ok(Some(Amount { value, currency }))
    }

    fn is_total(&self, column: usize) -> bool {
        let survey = &self.section.survey;
        match self.section.doubtful_total(&self.columns) {
            _ if survey.quantity.is_none() => false,
            Some(doubtful)
                if doubtful == column
                    || matches!(survey.amount(column), Some((_, Span::Either))) =>
            {
                self.mapping.are_totals == Some(true)
            }
            _ => matches!(survey.amount(column), Some((_, Span::Line))),
        }
    }

    /// How many pieces the row's amounts are for, where a column says.
    fn pieces(&self, record: &Record) -> Result<Option<u32>, RowOutcome> {
        for column in self.section.columns(Meaning::Per) {
            let said = words(record.text(column));
            match said.iter().find_map(|word| pieces(word)) {
                Some(count) => return Ok(Some(count)),
                None if said.iter().all(|word| EACH.holds(word)) => {}
                None => {
                    let remark = self.remark("prices-row-unit", record, column);
                    return Err(RowOutcome::Faulty(
                        remark.quoting("cell", excerpt(record.text(column), 20)),
                    ));
                }
            }
        }
        Ok(None)
    }

    fn currency_cell<'r>(&self, record: &'r Record, is_cost: bool) -> Option<(usize, &'r str)> {
        let own = self
            .columns
            .get(&ColumnRole::CostCurrency)
            .filter(|_| is_cost);
        let column = *own.or(self.columns.get(&ColumnRole::Currency))?;
        Some((column, record.text(column))).filter(|(_, text)| !text.is_empty())
    }

    /// In a column of currencies, where any three letters are a code.
    fn stated_currency(
        &self,
        record: &Record,
        is_cost: bool,
    ) -> Result<Option<String>, RowOutcome> {
        let Some((column, text)) = self.currency_cell(record, is_cost) else {
            return Ok(None);
        };
        let is_code = text.len() == 3 && text.chars().all(|letter| letter.is_ascii_alphabetic());
        match currency::alone(text)
            .flatten()
            .or_else(|| currency::in_heading(text))
        {
            Some(sign) => Ok(Some(sign.to_owned())),
            None if is_code => Ok(Some(text.to_uppercase())),
            None => Err(RowOutcome::Faulty(self.remark(
                "import-row-currency",
                record,
                column,
            ))),
        }
    }

    /// The code, or else the sign that leaves it open. `signs` are the row's, with the nearest first.
    fn currency(
        &self,
        signs: &[&str],
        noted: &[Sign],
        may_be_pesos: bool,
    ) -> Result<Option<String>, String> {
        let answer = self.mapping.currency.as_deref();
        let sign = match (signs, noted) {
            ([first, ..], _) => *first,
            ([], [only]) => *only,
            ([], []) => return Ok(answer.map(str::to_owned)),
            ([], several) => {
                return answer
                    .map(|code| Some(code.to_owned()))
                    .ok_or_else(|| several.join(", "));
            }
        };
        let sharing = currency::sharing(sign);
        let mut named = (signs.iter().copied().chain(noted.iter().copied())).chain(answer);
        let (own, is_dollar) = (self.project_currency, sign == "$");
        let code = match named.find(|code| sharing.contains(code)) {
            Some(code) => code,
            None if sharing.is_empty() => sign,
            None if is_dollar
                && !may_be_pesos
                && (own == Currency::DOLLAR || !sharing.contains(&own)) =>
            {
                Currency::DOLLAR
            }
            None if !sharing.contains(&Currency::DOLLAR) && sharing.contains(&own) => own,
            None => answer
                .filter(|_| !is_dollar)
                .ok_or_else(|| sign.to_owned())?,
        };
        Ok(Some(code.to_owned()))
    }
}
