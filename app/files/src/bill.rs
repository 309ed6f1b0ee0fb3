//! The quote as CSV.

use crate::CsvWriter;
use rackwright_catalog::{Cable, PriceBasis};
use rackwright_engine::{BillLine, Percent};
use rackwright_present::tables::{self, QuoteRow};
use rackwright_present::{Narrator, money, say};

/// A row of the file. A cell that does not apply, or is unknown, is empty.
#[derive(Default)]
struct Row {
    section: String,
    group: String,
    part: String,
    part_number: String,
    description: String,
    length: String,
    quantity: String,
    unit_price: String,
    total: String,
    basis: String,
    discount: String,
    owned: String,
}

const HEADINGS: [&str; 12] = [
    "csv-section",
    "csv-group",
    "csv-part",
    "csv-part-number",
    "csv-description",
    "csv-length",
    "csv-quantity",
    "csv-unit-price",
    "csv-total",
    "csv-price-basis",
    "csv-discount",
    "csv-owned",
];

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn discount(percent: Percent) -> String {
    cell((!percent.is_zero()).then_some(percent.0))
}

fn equipment(narrator: Narrator<'_>, line: &BillLine) -> Row {
    let cable = narrator.project.parts.typed::<Cable>(&line.part);
    let basis = match line.price.map(|price| price.basis) {
        Some(PriceBasis::Indicative) => "csv-indicative",
        Some(PriceBasis::Assumed) => "csv-assumed",
        Some(PriceBasis::Quoted) => "csv-quoted",
        None => "csv-unpriced",
    };
    Row {
        section: tables::category_name(narrator, line.category),
        group: cell(line.group.map(|group| narrator.group_name(group))),
        part: line.part.to_string(),
        part_number: cell(cable.map(|cable| cable.part_number.clone())),
        description: narrator.part_name(&line.part),
        length: cell(line.length.map(|length| length.0)),
        quantity: line.bought().to_string(),
        unit_price: cell(line.price.map(|price| price.amount)),
        total: cell(line.total()),
        basis: narrator.words.get(basis).to_owned(),
        discount: discount(line.discount),
        owned: cell((line.owned != 0).then_some(line.owned)),
    }
}

/// A row for each line, discount and added tax, so that the column of totals adds up to the price.
pub fn bill_csv(narrator: Narrator<'_>) -> Vec<u8> {
    let (words, bill, mut csv) = (narrator.words, &narrator.report.bill, CsvWriter::default());
    csv.row(HEADINGS.map(|key| say!(words, key, currency = narrator.currency())));
    let quote = tables::quote(narrator);
    let mut taxes = bill.taxes.iter().filter(|line| !line.tax.embedded);
    let rows = quote
        .rows
        .iter()
        .zip(&quote.table.rows)
        .filter_map(|(what, printed)| {
            let (category, amount) = match *what {
                QuoteRow::Line(index) => return Some(equipment(narrator, bill.lines.get(index)?)),
                QuoteRow::Extra(index) => {
                    let line = bill.extras.get(index)?;
                    let basis = if line.price.is_some() {
                        "csv-quoted"
                    } else {
                        "csv-unpriced"
                    };
                    return Some(Row {
                        section: tables::category_name(narrator, line.extra.category()),
                        description: money::extra_description(words, line),
                        quantity: line.quantity.to_string(),
                        unit_price: cell(line.price),
                        total: cell(line.total),
                        basis: words.get(basis).to_owned(),
                        discount: discount(line.extra.discount),
                        ..Row::default()
                    });
                }
                QuoteRow::CategoryDiscount(category) => {
                    let section = bill
                        .sections
                        .iter()
                        .find(|section| section.category == category)?;
                    (Some(category), -section.discount)
                }
                QuoteRow::DealDiscount => (None, -bill.discount),
                QuoteRow::AddedTax => (None, taxes.next()?.amount),
                _ => return None,
            };
            Some(Row {
                section: cell(category.map(|category| tables::category_name(narrator, category))),
                description: cell(printed.cells.first()),
                total: amount.to_string(),
                ..Row::default()
            })
        });
    for row in rows {
        csv.row([
            row.section,
            row.group,
            row.part,
            row.part_number,
            row.description,
            row.length,
            row.quantity,
            row.unit_price,
            row.total,
            row.basis,
            row.discount,
            row.owned,
        ]);
    }
    csv.finish_for_spreadsheets()
}
