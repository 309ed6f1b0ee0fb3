//! What the cells show about each column: which hold money or currencies, and how their figures follow from each other.

use super::headings::Heading;
use super::meaning::{self, Meaning, Side, Span};
use crate::import::grid::Record;
use crate::import::prices::figures::amount::{self, Habit};
use crate::import::prices::figures::currency::{self, Sign};
use crate::import::prices::figures::scale::pieces;
use crate::import::prices::spelling::{Vocabulary, words};
use rust_decimal::prelude::ToPrimitive;

/// Rows, spread over the section.
const SAMPLE: usize = 500;
/// Columns of figures among which arithmetic is looked for.
const COMPARED: usize = 24;
/// Two prices of one part lie within this factor of each other, and a count or a weight seldom keeps that close.
const LIKE_A_PRICE: f64 = 5.0;
/// The usual rates of value-added tax, which explain one price beside another.
const TAX_RATES: [f64; 7] = [1.081, 1.16, 1.19, 1.20, 1.21, 1.22, 1.23];

static SUM: Vocabulary =
    Vocabulary::new("total totals subtotal sum summe *gesamt zwischensumme suma soma");

#[derive(Debug, Clone, Default)]
struct Figures {
    /// For each sampled row, with the heading's scale applied.
    values: Vec<Option<f64>>,
    sign: Option<Sign>,
    is_numeric: bool,
    is_empty: bool,
    looks_like_money: bool,
    holds_currencies: bool,
}

/// Quantity times one column gives another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::import::prices) struct Product {
    pub unit: usize,
    pub total: usize,
}

#[derive(Debug, Clone)]
pub(in crate::import::prices) struct Survey {
    /// The headings' meanings, as the cells bear them out or correct them.
    pub meanings: Vec<Meaning>,
    pub habits: Vec<Habit>,
    pub quantity: Option<usize>,
    pub products: Vec<Product>,
    /// Totals that another column explains, at once or with a discount or a tax.
    pub explained: Vec<usize>,
    columns: Vec<Figures>,
    /// The row that adds the others up.
    footer: Option<usize>,
}

/// Four in five, so that one odd row decides nothing.
fn mostly(votes: impl Iterator<Item = bool>) -> bool {
    let (yes, all) = votes.fold((0, 0), |(yes, all), vote| {
        (yes + usize::from(vote), all + 1)
    });
    all > 0 && 5 * yes >= 4 * all
}

/// Each piece may have been rounded to a coin, and the total to a whole unit.
pub(in crate::import::prices) fn is_total(quantity: f64, unit: f64, total: f64) -> bool {
    (quantity * unit - total).abs() <= 0.0051 * quantity + (0.001 * total).min(1.0) + 1e-5 * total
}

pub(in crate::import::prices) fn is_sum_row(record: &Record) -> bool {
    let mut labels = (record.texts()).filter(|text| !text.is_empty() && !amount::is_numeric(text));
    (labels.next()).is_some_and(|label| label.len() < 40 && SUM.is_in(&words(label)))
}

impl Figures {
    fn new(column: usize, heading: &Heading, rows: &[&Record], habit: Habit) -> Self {
        let cells = || rows.iter().map(|row| row.cells.get(column));
        let filled = || cells().flatten().filter(|cell| !cell.text.is_empty());
        let scale = heading.scale();
        let values = Vec::from_iter(rows.iter().map(|row| {
            // Half of an amount says nothing about its column.
            let is_half =
                heading.is_amount() && amount::is_split(row.text(column), row.text(column + 1));
            let cell = row
                .cells
                .get(column)
                .filter(|cell| !cell.text.is_empty() && !is_half)?;
            let bare = (cell.text.strip_suffix('%')).map(crate::import::grid::Cell::of_text);
            scale
                .apply(amount::roughly(bare.as_ref().unwrap_or(cell), habit)?)
                .to_f64()
        }));
        let numbers = || filled().filter(|cell| amount::is_numeric(&cell.text));
        let said = filled().filter(|cell| !amount::says_no_price(&cell.text));
        let is_numeric = numbers().next().is_some() && 2 * numbers().count() >= said.count();
        let written =
            numbers().find_map(|cell| amount::sign_beside_figures(&cell.text).or(cell.format.sign));
        Self {
            values,
            sign: written.or_else(|| heading.sign()),
            is_numeric,
            is_empty: filled().next().is_none(),
            looks_like_money: is_numeric
                && (heading.sign().is_some() || mostly(numbers().map(amount::looks_like_money))),
            holds_currencies: !is_numeric
                && mostly(
                    filled()
                        .take(50)
                        .map(|cell| currency::is_plainly_currency(&cell.text)),
                ),
        }
    }
}

impl Survey {
    pub(super) fn new(headings: &[Heading], rows: &[&Record]) -> Self {
        let rows = Vec::from_iter(rows.iter().copied().filter(|row| row.cells.len() > 1));
        let sample = Vec::from_iter(
            rows.iter()
                .copied()
                .step_by(rows.len().div_ceil(SAMPLE).max(1)),
        );
        let habit = |(column, heading): (usize, &Heading)| {
            let (mut habit, seen) = (
                Habit::default(),
                if heading.is_amount() { &rows } else { &sample },
            );
            (seen.iter().filter_map(|row| row.cells.get(column))).for_each(|cell| habit.note(cell));
            habit
        };
        let habits = Vec::from_iter(headings.iter().enumerate().map(habit));
        let columns = (headings.iter().zip(&habits).enumerate())
            .map(|(column, (heading, habit))| Figures::new(column, heading, &sample, *habit));
        let mut survey = Self {
            columns: columns.collect(),
            meanings: Vec::new(),
            habits,
            quantity: None,
            products: Vec::new(),
            explained: Vec::new(),
            footer: (sample.iter().position(|row| is_sum_row(row)))
                .filter(|_| sample.len() == rows.len()),
        };
        survey.meanings = (headings.iter().zip(&survey.columns))
            .map(|(heading, figures)| borne_out(heading, figures))
            .collect();
        survey.find_totals(headings);
        survey.find_unnamed_money(headings);
        survey.explain_totals(&sample);
        survey
    }

    fn numeric(&self) -> Vec<usize> {
        let columns = (0..self.columns.len()).filter(|column| self.columns[*column].is_numeric);
        let is_wanted = |column: &usize| self.meanings[*column] != Meaning::Other;
        columns.filter(is_wanted).take(COMPARED).collect()
    }

    /// The rows in which all of these columns hold more than zero.
    fn rows<const N: usize>(&self, columns: [usize; N]) -> impl Iterator<Item = [f64; N]> {
        let count = self.columns.first().map_or(0, |first| first.values.len());
        let values =
            move |row: usize| columns.map(|column| self.columns[column].values[row].unwrap_or(0.0));
        let rows = (0..count)
            .filter(|row| Some(*row) != self.footer)
            .map(values);
        rows.filter(|values| values.iter().all(|value| *value > 0.0))
    }

    fn multiplies(&self, quantity: usize, unit: usize, total: usize) -> bool {
        let several = || {
            self.rows([quantity, unit, total])
                .filter(|[count, ..]| *count != 1.0)
        };
        let holds = |[count, unit, total]: [f64; 3]| is_total(count, unit, total);
        // A handful of rows is enough to rule out most triples.
        several().take(8).any(holds)
            && 2 * several().filter(|row| holds(*row)).count() >= several().count()
    }

    fn find_totals(&mut self, headings: &[Heading]) {
        let numeric = self.numeric();
        let is_whole = |column: usize| {
            self.rows([column])
                .all(|[value]| value.fract() == 0.0 && value < 1e6)
        };
        let named = |meaning| {
            Vec::from_iter(
                numeric
                    .iter()
                    .copied()
                    .filter(|column| self.meanings[*column] == meaning),
            )
            .into_iter()
        };
        let unnamed = named(Meaning::Unknown)
            .chain(named(Meaning::Per))
            .filter(|column| is_whole(*column));
        let counts = Vec::from_iter(named(Meaning::Quantity).chain(unnamed));
        let may_be_money = |column: &usize| {
            matches!(
                self.meanings[*column],
                Meaning::Amount(..) | Meaning::Unknown | Meaning::Per
            )
        };
        let money = Vec::from_iter(numeric.iter().copied().filter(may_be_money));
        let products = |quantity: usize| {
            let pairs = money
                .iter()
                .flat_map(|&unit| money.iter().map(move |&total| Product { unit, total }));
            Vec::from_iter(pairs.filter(|Product { unit, total }| {
                // Without a heading, the count is the smaller of the two factors.
                let is_count = self.meanings[quantity] == Meaning::Quantity
                    || headings[*unit].is_amount()
                    || self.is_below(quantity, *unit) == Some(true);
                *unit != quantity
                    && *total != quantity
                    && is_count
                    && self.multiplies(quantity, *unit, *total)
            }))
        };
        let found = (counts.iter())
            .map(|&count| (count, products(count)))
            .find(|(_, found)| !found.is_empty());
        (self.quantity, self.products) = match found {
            Some((count, products)) => (Some(count), products),
            None => (named(Meaning::Quantity).next(), Vec::new()),
        };
        if let Some(quantity) = self.quantity {
            self.meanings[quantity] = Meaning::Quantity;
        }
        for Product { unit, total } in self.products.clone() {
            let [own, of_total] =
                [unit, total].map(|column| meaning::side(&headings[column].words));
            let is_vague = own == Side::Unknown || (own == Side::Plain && of_total == Side::Cost);
            self.meanings[unit] =
                Meaning::Amount(if is_vague { of_total } else { own }, Span::Unit);
            self.meanings[total] = Meaning::Amount(of_total, Span::Line);
            self.explained.push(total);
        }
    }

    /// A column of figures that keep near the prices is money too, whatever it is called.
    fn find_unnamed_money(&mut self, headings: &[Heading]) {
        let numeric = self.numeric();
        let named = Vec::from_iter(
            numeric
                .iter()
                .copied()
                .filter(|column| self.amount(*column).is_some()),
        );
        for column in numeric {
            let is_near = |other: &usize| {
                let near = |[own, other]: [f64; 2]| (own / other).max(other / own) <= LIKE_A_PRICE;
                mostly(self.rows([column, *other]).map(near))
            };
            let meaning = headings[column].as_amount();
            let is_sided = !matches!(meaning, Meaning::Amount(Side::Unknown, _));
            let is_far_below = |other: &usize| {
                mostly(
                    self.rows([column, *other])
                        .map(|[own, other]| own < other / 1e3),
                )
            };
            let is_money = named.iter().any(is_near)
                || (is_sided && named.is_empty())
                || (self.columns[column].looks_like_money
                    && self.rows([column]).next().is_some()
                    && (self.columns[column].sign.is_some() || !named.iter().any(is_far_below)));
            if self.meanings[column] == Meaning::Unknown && is_money {
                self.meanings[column] = meaning;
            }
        }
    }

    fn explain_totals(&mut self, sample: &[&Record]) {
        let amounts = Vec::from_iter(
            self.numeric()
                .into_iter()
                .filter(|column| self.amount(*column).is_some()),
        );
        for &column in &amounts {
            let Some((side, span)) = self.amount(column) else {
                continue;
            };
            let others = || amounts.iter().copied().filter(|other| *other != column);
            let is_unit =
                |other: &usize| matches!(self.amount(*other), Some((_, Span::Unit | Span::Usual)));
            let is_vague = matches!(side, Side::Plain | Side::Gross | Side::Taxed);
            if side == Side::Gross && others().any(|net| self.is_taxed(net, column)) {
                self.meanings[column] = Meaning::Amount(Side::Taxed, span);
            } else if matches!(span, Span::Line | Span::Either)
                && others()
                    .filter(is_unit)
                    .any(|unit| self.follows(unit, column, is_vague, sample))
            {
                self.meanings[column] = Meaning::Amount(side, Span::Line);
                self.explained.push(column);
            } else if let Some(span) = self.span_by_footer(column).filter(|_| span != Span::Unit) {
                self.meanings[column] = Meaning::Amount(side, span);
            }
        }
    }

    fn is_taxed(&self, net: usize, gross: usize) -> bool {
        let has_rate = |rate: f64| {
            self.rows([net, gross])
                .all(|[net, gross]| is_total(rate, net, gross))
        };
        let is_plain = matches!(
            self.amount(net),
            Some((Side::Plain | Side::List | Side::Sell, _))
        );
        is_plain && self.rows([net, gross]).next().is_some() && TAX_RATES.into_iter().any(has_rate)
    }

    /// Whether a total is the quantity times a unit amount, after the row's pieces, its discount or a tax.
    fn follows(&self, unit: usize, total: usize, is_vague: bool, sample: &[&Record]) -> bool {
        let named = |meaning| self.meanings.iter().position(|own| *own == meaning);
        let value = |column: Option<usize>, row: usize| self.columns[column?].values[row];
        let holds = |row: usize| {
            let (unit, total) = (value(Some(unit), row)?, value(Some(total), row)?);
            let per = named(Meaning::Per).and_then(|per| {
                words(sample[row].text(per))
                    .iter()
                    .find_map(|word| pieces(word))
            });
            let count = value(self.quantity, row).unwrap_or(1.0) / f64::from(per.unwrap_or(1));
            let off = value(named(Meaning::Discount), row).unwrap_or(0.0);
            let adjusted = [
                1.0 - off / 100.0,
                1.0 - off,
                1.0 - off / unit,
                1.0 - off / (count * unit),
            ];
            let mut factors =
                (adjusted.into_iter().chain(TAX_RATES).filter(|_| is_vague)).chain([1.0]);
            Some(factors.any(|factor| is_total(count, unit * factor, total)))
        };
        mostly(
            (0..sample.len())
                .filter(|row| Some(*row) != self.footer)
                .filter_map(holds),
        )
    }

    /// A last row that adds a column up shows whether the quantities are in it.
    fn span_by_footer(&self, column: usize) -> Option<Span> {
        let (footer, quantity) = (self.footer?, self.quantity?);
        let stated = self.columns[column].values[footer]?;
        let sum = |of: fn([f64; 2]) -> f64| self.rows([quantity, column]).map(of).sum::<f64>();
        let (plain, weighted) = (
            sum(|[_, amount]| amount),
            sum(|[count, amount]| count * amount),
        );
        match (
            is_total(1.0, plain, stated),
            is_total(1.0, weighted, stated),
            self.amount(column)?.1,
        ) {
            (false, true, _) => Some(Span::Unit),
            // People also add up a column of unit prices.
            (true, false, Span::Usual) => Some(Span::Either),
            (true, false, _) => Some(Span::Line),
            _ => None,
        }
    }

    pub fn amount(&self, column: usize) -> Option<(Side, Span)> {
        match self.meanings.get(column)? {
            Meaning::Amount(side, span) => Some((*side, *span)),
            _ => None,
        }
    }

    pub fn has_figures(&self, column: usize) -> bool {
        self.columns
            .get(column)
            .is_some_and(|figures| figures.is_numeric)
    }

    pub fn is_empty(&self, column: usize) -> bool {
        self.columns
            .get(column)
            .is_none_or(|figures| figures.is_empty)
    }

    /// Whether any row offers another number than one.
    pub fn has_quantities(&self) -> bool {
        (self.quantity).is_some_and(|column| self.rows([column]).any(|[count]| count != 1.0))
    }

    /// The amounts of two columns for one piece, row by row.
    fn pairs(&self, one: usize, other: usize) -> Vec<[f64; 2]> {
        let is_line = |column| matches!(self.amount(column), Some((_, Span::Line)));
        let each = |column, count: f64, value: f64| {
            if is_line(column) {
                value / count
            } else {
                value
            }
        };
        match self.quantity.filter(|_| is_line(one) || is_line(other)) {
            Some(quantity) => (self.rows([quantity, one, other]))
                .map(|[count, own, theirs]| [each(one, count, own), each(other, count, theirs)])
                .collect(),
            None => self.rows([one, other]).collect(),
        }
    }

    /// Whether one column is at most the other in most rows. `None` where they cannot be compared.
    pub fn is_below(&self, one: usize, other: usize) -> Option<bool> {
        let signs = self
            .columns
            .get(one)?
            .sign
            .zip(self.columns.get(other)?.sign);
        let currencies = self
            .meanings
            .iter()
            .filter(|own| matches!(own, Meaning::Currency(_)));
        let pairs = self.pairs(one, other);
        if signs.is_some_and(|(own, theirs)| own != theirs)
            || currencies.count() > 1
            || pairs.is_empty()
        {
            return None;
        }
        let lower = pairs.iter().filter(|[own, theirs]| own < theirs).count();
        Some(lower >= pairs.iter().filter(|[own, theirs]| own > theirs).count())
    }

    pub fn are_equal(&self, one: usize, other: usize) -> bool {
        let (own, theirs) = (&self.columns[one], &self.columns[other]);
        own.sign == theirs.sign && own.values == theirs.values
    }

    /// Whether a price is its cost times the quantity and a margin, and so probably a total.
    pub fn grows_with_quantity(&self, price: usize, cost: usize) -> bool {
        let Some(quantity) = self
            .quantity
            .filter(|_| self.is_below(cost, price).is_some())
        else {
            return false;
        };
        let several = self
            .rows([quantity, price, cost])
            .filter(|[count, ..]| *count >= 2.0);
        mostly(several.map(|[count, price, cost]| (1.0..2.0).contains(&(price / (count * cost)))))
    }

    /// For putting columns in order of their amounts.
    pub fn level(&self, column: usize, beside: usize) -> f64 {
        let pairs = self.pairs(column, beside);
        let logarithms = pairs.iter().map(|[own, theirs]| (own / theirs).ln());
        logarithms.sum::<f64>() / pairs.len().max(1) as f64
    }
}

fn borne_out(heading: &Heading, figures: &Figures) -> Meaning {
    let side = meaning::side(&heading.words);
    match heading.meaning {
        Meaning::Amount(..) | Meaning::Unknown | Meaning::Per if figures.holds_currencies => {
            Meaning::Currency(
                Some(side)
                    .filter(|side| *side != Side::Unknown || heading.meaning == Meaning::Unknown),
            )
        }
        Meaning::Currency(Some(_)) if figures.is_numeric => heading.as_amount(),
        // "Unit" over amounts, and "Price per" whose count the supplier left out.
        Meaning::Per
            if figures.looks_like_money
                && !heading.words.concat().contains("einheit")
                && figures
                    .values
                    .iter()
                    .flatten()
                    .any(|value| ![1.0, 10.0, 100.0, 1_000.0].contains(value)) =>
        {
            Meaning::Amount(
                if side == Side::Unknown {
                    Side::Plain
                } else {
                    side
                },
                Span::Unit,
            )
        }
        Meaning::Quantity if figures.sign.is_some() && figures.looks_like_money => {
            heading.as_amount()
        }
        // "Customer number" and "Dealer code" are no money, but "Partner level 2" over amounts in euros is.
        Meaning::Names(_) | Meaning::Kind | Meaning::Configuration | Meaning::Break
            if figures.looks_like_money && figures.sign.is_some() =>
        {
            heading.as_amount()
        }
        meaning => meaning,
    }
}
