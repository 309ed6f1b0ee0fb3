//! The quote: the priced bill of materials, with its services, discounts and taxes.

use super::{INDENT, NOTHING, has_old_price, order_code, printed_terms};
use crate::money::{date, extra_description, percent, tax_name};
use crate::{Colour, Column, Narrator, Row, Table, say};
use rackwright_catalog::PriceBasis;
use rackwright_engine::{BillLine, Category, Percent, Section, Subject};
use rust_decimal::Decimal;
use std::collections::BTreeMap;

const INDICATIVE: &str = "*";
const OLD: &str = "**";
const ASSUMED: &str = "†";

/// The table, and what each of its rows stands for.
#[derive(Debug, Clone, PartialEq)]
pub struct Quote {
    pub table: Table,
    pub rows: Vec<QuoteRow>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QuoteRow {
    Heading(Category),
    /// An index into the bill's lines.
    Line(usize),
    /// An index into the bill's extras.
    Extra(usize),
    CategoryDiscount(Category),
    CategoryTotal(Category),
    Subtotal,
    DealDiscount,
    AddedTax,
    Total,
    /// It follows the total, which already holds it.
    EmbeddedTax,
}

pub fn category_name(narrator: Narrator<'_>, category: Category) -> String {
    let key = match category {
        Category::Network(network) => return narrator.subject_name(Subject::Network(network)),
        Category::Servers => "bill-servers",
        Category::Site => "bill-site",
        Category::Services => "bill-services",
        Category::Recurring => "bill-recurring",
        Category::Other => "bill-other",
    };
    narrator.words.get(key).to_owned()
}

#[derive(Clone, Copy)]
struct Amounts<'a> {
    narrator: Narrator<'a>,
    /// Cents are shown throughout or not at all, so that the printed lines add up.
    cents: bool,
}

impl<'a> Amounts<'a> {
    fn of(narrator: Narrator<'a>) -> Self {
        let bill = &narrator.report.bill;
        let folded = bill.folded();
        let lines = (bill.lines.iter().chain(folded.values())).filter(|line| line.bought() != 0);
        let mut printed = (lines
            .flat_map(|line| [line.price.map(|price| price.amount), line.total()]))
        .chain(bill.extras.iter().flat_map(|line| [line.price, line.total]))
        .flatten()
        .chain(bill.sections.iter().map(|section| section.discount))
        .chain(bill.taxes.iter().map(|line| line.amount))
        .chain([bill.discount]);
        let cents = printed.any(|amount| !amount.fract().is_zero());
        Self { narrator, cents }
    }

    fn exact(self, amount: Decimal) -> String {
        let (words, currency) = (self.narrator.words, self.narrator.currency());
        if self.cents {
            words.unit_price(amount, currency)
        } else {
            words.money_whole(amount, currency)
        }
    }

    fn sum(self, amount: Decimal, open: bool) -> String {
        match open {
            false => self.exact(amount),
            true if amount.is_zero() => self.narrator.words.get("amount-unknown").to_owned(),
            true => self.narrator.at_least(self.exact(amount)),
        }
    }

    fn total(self, amount: Decimal) -> String {
        self.sum(amount, self.narrator.report.bill.figure.unknown > 0)
    }
}

/// Exact, and "at least" so much where a price is missing.
pub fn bill_total(narrator: Narrator<'_>) -> String {
    Amounts::of(narrator).total(narrator.report.bill.total)
}

fn description(narrator: Narrator<'_>, line: &BillLine, net: bool) -> String {
    let (words, part) = (narrator.words, narrator.part_name(&line.part));
    let part = match order_code(narrator, line).filter(|code| !part.contains(code)) {
        Some(code) => format!("{part} · {code}"),
        None => part,
    };
    let item = match (line.length, line.group) {
        (Some(length), _) => say!(
            words,
            "bill-cable",
            part = part,
            length = words.length(length)
        ),
        _ if line.quantity < 0 => say!(words, "bill-left-out", part = part),
        (_, Some(group)) if !line.component => {
            say!(
                words,
                "bill-device",
                part = part,
                group = narrator.group_name(group)
            )
        }
        _ => part,
    };
    let item = match net {
        _ if line.spare => say!(words, "bill-spare", item = item),
        true => say!(words, "bill-base-system", item = item),
        false => item,
    };
    let item = match line.owned {
        owned if owned == 0 || owned == line.quantity => item,
        owned => say!(
            words,
            "bill-partly-owned",
            item = item,
            count = words.count(owned)
        ),
    };
    match line.component {
        true => format!("{INDENT}{item}"),
        false => item,
    }
}

fn mark(basis: PriceBasis) -> &'static str {
    match basis {
        PriceBasis::Indicative => INDICATIVE,
        PriceBasis::Assumed => ASSUMED,
        PriceBasis::Quoted => "",
    }
}

struct Writer<'a> {
    amounts: Amounts<'a>,
    /// By their places in the bill.
    lines: &'a BTreeMap<usize, BillLine>,
    /// Whether any line has a discount, and so there is a column for them.
    discounts: bool,
    quote: Quote,
}

impl Writer<'_> {
    fn row(&mut self, what: QuoteRow, cells: [String; 5]) -> &mut Row {
        let shown = |(column, _): &(usize, String)| self.discounts || *column != 3;
        let cells: Vec<String> = (cells.into_iter().enumerate().filter(shown))
            .map(|(_, cell)| cell)
            .collect();
        self.quote.rows.push(what);
        match what {
            QuoteRow::Total => self.quote.table.emphasis(cells),
            _ => self.quote.table.row(cells),
        }
    }

    fn sum(&mut self, what: QuoteRow, label: impl Into<String>, amount: String) {
        let (last, none) = (3 + usize::from(self.discounts), String::new);
        let row = self.row(what, [label.into(), none(), none(), none(), amount]);
        if matches!(what, QuoteRow::CategoryTotal(_) | QuoteRow::EmbeddedTax) {
            row.colour(0, Colour::MUTED).colour(last, Colour::MUTED);
        }
    }

    fn item(
        &mut self,
        what: QuoteRow,
        (description, quantity): (String, i64),
        each: Option<String>,
        discount: Percent,
        total: Option<Decimal>,
    ) {
        let words = self.amounts.narrator.words;
        let cells = [
            description,
            words.count(quantity),
            each.unwrap_or_else(|| words.get("bill-no-price").to_owned()),
            if discount.is_zero() {
                String::new()
            } else {
                percent(words, discount)
            },
            total.map_or(NOTHING.to_owned(), |total| self.amounts.exact(total)),
        ];
        let row = self.row(what, cells);
        if total.is_none() {
            row.colour(2, Colour::WARNING);
        }
    }

    fn discount(&mut self, what: QuoteRow, key: &str, rate: Percent, amount: Decimal) {
        let words = self.amounts.narrator.words;
        // A discount that was worked back from a total has no round rate to print.
        let round = if rate.0.normalize().scale() <= 3 {
            "yes"
        } else {
            "no"
        };
        let label = say!(words, key, round = round, rate = percent(words, rate));
        self.sum(what, label, self.amounts.exact(-amount));
    }

    fn section(&mut self, section: &Section, several: bool) {
        let (amounts, category) = (self.amounts, section.category);
        let Narrator {
            words,
            project,
            report,
        } = amounts.narrator;
        self.quote
            .table
            .section(category_name(amounts.narrator, category));
        self.quote.rows.push(QuoteRow::Heading(category));
        let lines = self.lines.iter();
        for (&index, line) in lines.filter(|(_, line)| line.category == category) {
            let net = report.bill.lines.get(index) != Some(line);
            let (what, name) = (
                QuoteRow::Line(index),
                description(amounts.narrator, line, net),
            );
            if line.bought() == 0 {
                let each = Some(words.get("bill-owned").to_owned());
                self.item(
                    what,
                    (name, line.quantity),
                    each,
                    Percent::default(),
                    line.total(),
                );
                continue;
            }
            let (quantity, each) = printed_terms(line);
            let each = each.zip(line.price).map(|(each, price)| {
                let is_old = has_old_price(amounts.narrator, line);
                amounts.exact(each) + if is_old { OLD } else { mark(price.basis) }
            });
            self.item(what, (name, quantity), each, line.discount, line.total());
        }
        let extras = report.bill.extras.iter().enumerate();
        for (index, line) in extras.filter(|(_, line)| line.extra.category() == category) {
            let each = line.price.map(|price| match price.is_zero() {
                true => words.get("bill-free").to_owned(),
                false => amounts.exact(price) + line.basis.map_or("", mark),
            });
            let item = (extra_description(words, line), line.quantity);
            self.item(
                QuoteRow::Extra(index),
                item,
                each,
                line.extra.discount,
                line.total,
            );
        }
        if !section.discount.is_zero() {
            let (what, rate) = (
                QuoteRow::CategoryDiscount(category),
                project.pricing.category_discount(category),
            );
            self.discount(what, "bill-category-discount", rate, section.discount);
        }
        let alone =
            section.priced_lines + section.unpriced_lines == 1 && section.discount.is_zero();
        if several && !alone {
            let total = amounts.sum(section.total, section.unpriced_lines > 0);
            self.sum(
                QuoteRow::CategoryTotal(category),
                words.get("bill-subtotal"),
                total,
            );
        }
    }

    fn ending(&mut self) {
        let amounts = self.amounts;
        let Narrator {
            words,
            project,
            report,
        } = amounts.narrator;
        let bill = &report.bill;
        let taxes = |embedded| {
            bill.taxes
                .iter()
                .filter(move |line| line.tax.embedded == embedded)
        };
        if !bill.discount.is_zero() || taxes(false).next().is_some() {
            self.quote.table.section(words.get("bill-summary"));
            self.quote.rows.push(QuoteRow::Subtotal);
            self.sum(
                QuoteRow::Subtotal,
                words.get("bill-all-items"),
                amounts.total(bill.subtotal),
            );
        }
        if !bill.discount.is_zero() {
            let rate = project.pricing.deal_discount;
            self.discount(
                QuoteRow::DealDiscount,
                "bill-deal-discount",
                rate,
                bill.discount,
            );
        }
        for line in taxes(false) {
            let label = tax_name(amounts.narrator, &line.tax);
            self.sum(QuoteRow::AddedTax, label, amounts.exact(line.amount));
        }
        self.sum(
            QuoteRow::Total,
            words.get("bill-total"),
            amounts.total(bill.total),
        );
        for line in taxes(true) {
            let label = say!(
                words,
                "bill-includes",
                tax = tax_name(amounts.narrator, &line.tax)
            );
            self.sum(QuoteRow::EmbeddedTax, label, amounts.exact(line.amount));
        }
    }
}

/// Every line of the bill, with a section for each category. [`bill_notes`] explains the marks on its prices.
pub fn quote(narrator: Narrator<'_>) -> Quote {
    let lines = narrator.report.bill.lines.iter().cloned();
    quote_of(narrator, &lines.enumerate().collect())
}

/// The same for a client, who gets each server's price net of the standard parts that are left out.
pub fn client_quote(narrator: Narrator<'_>) -> Quote {
    quote_of(narrator, &narrator.report.bill.folded())
}

fn quote_of(narrator: Narrator<'_>, lines: &BTreeMap<usize, BillLine>) -> Quote {
    let (words, bill) = (narrator.words, &narrator.report.bill);
    let bought = lines.values().filter(|line| line.bought() != 0);
    let discounts = (bought.map(|line| line.discount))
        .chain(bill.extras.iter().map(|line| line.extra.discount))
        .any(|discount| !discount.is_zero());
    let figures = [
        Some("column-quantity"),
        Some("column-unit-price"),
        discounts.then_some("column-discount"),
        Some("column-amount"),
    ];
    let figures = figures
        .into_iter()
        .flatten()
        .map(|key| Column::right(words.get(key)));
    let table = Table::new(
        [Column::left(words.get("column-item"))]
            .into_iter()
            .chain(figures),
    );
    let mut writer = Writer {
        amounts: Amounts::of(narrator),
        lines,
        discounts,
        quote: Quote {
            table,
            rows: Vec::new(),
        },
    };
    for section in &bill.sections {
        writer.section(section, bill.sections.len() > 1);
    }
    if !bill.sections.is_empty() {
        writer.ending();
    }
    writer.quote
}

pub fn bill(narrator: Narrator<'_>) -> Table {
    client_quote(narrator).table
}

/// What must stand under the bill, a sentence each.
pub fn bill_notes(narrator: Narrator<'_>) -> Vec<String> {
    let (words, bill, pricing) = (
        narrator.words,
        &narrator.report.bill,
        &narrator.project.pricing,
    );
    let has = |basis| {
        let mut bought = bill.lines.iter().filter(|line| line.bought() != 0);
        bought.any(|line| line.price.is_some_and(|price| price.basis == basis))
            || bill.extras.iter().any(|line| line.basis == Some(basis))
    };
    let currency = &pricing.currency;
    let rate = (!currency.is_dollar()).then(|| {
        let (rate, code) = (words.decimal(currency.per_dollar), currency.code.as_str());
        match currency.dated {
            Some(day) => say!(
                words,
                "bill-note-dated-rate",
                rate = rate,
                code = code,
                date = date(words, day)
            ),
            None => say!(words, "bill-note-rate", rate = rate, code = code),
        }
    });
    let notes = [
        has(PriceBasis::Indicative).then(|| say!(words, "bill-note-indicative", mark = INDICATIVE)),
        (bill.lines.iter().any(|line| has_old_price(narrator, line)))
            .then(|| say!(words, "bill-note-old", mark = OLD)),
        has(PriceBasis::Assumed).then(|| say!(words, "bill-note-assumed", mark = ASSUMED)),
        (bill.unpriced_lines > 0)
            .then(|| say!(words, "bill-note-unpriced", count = bill.unpriced_lines)),
        (!bill.missing.is_empty()).then(|| {
            let names: Vec<String> = (bill.missing.iter())
                .map(|piece| say!(words, "missing-piece", piece = piece.id()))
                .collect();
            say!(words, "bill-note-missing", pieces = words.list(&names))
        }),
        (bill.taxes.is_empty()).then(|| words.get("bill-note-untaxed").to_owned()),
        rate,
        (pricing.valid_until).map(|day| say!(words, "bill-note-valid", date = date(words, day))),
    ];
    notes.into_iter().flatten().collect()
}
