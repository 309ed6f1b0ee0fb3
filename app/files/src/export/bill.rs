//! The quote as a table.

use super::table::{Cell, Table};
use rackwright_catalog::PriceBasis;
use rackwright_engine::{BillLine, Percent};
use rackwright_present::tables::{self, QuoteRow};
use rackwright_present::{Narrator, money, say};

#[derive(Default)]
struct Row {
    section: Cell,
    group: Cell,
    part: Cell,
    part_number: Cell,
    description: Cell,
    length: Cell,
    quantity: Cell,
    unit_price: Cell,
    total: Cell,
    basis: Cell,
    discount: Cell,
    owned: Cell,
    price_date: Cell,
    note: Cell,
}

const HEADINGS: [&str; 14] = [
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
    "csv-price-date",
    "csv-price-note",
];

fn discount(percent: Percent) -> Cell {
    (!percent.is_zero())
        .then_some(Cell::Exact(percent.0))
        .into()
}

fn equipment(narrator: Narrator<'_>, line: &BillLine, is_net: bool) -> Row {
    let (quantity, unit_price) = tables::printed_terms(line);
    let is_old = tables::has_old_price(narrator, line);
    let basis = basis_key(line.price.map(|price| price.basis));
    Row {
        section: Cell::Text(tables::category_name(narrator, line.category)),
        group: (line
            .group
            .map(|group| Cell::Text(narrator.group_name(group))))
        .into(),
        part: Cell::text(&line.part),
        part_number: tables::order_code(narrator, line).map(Cell::text).into(),
        description: Cell::Text(match narrator.part_name(&line.part) {
            part if line.quantity < 0 => say!(narrator.words, "bill-left-out", part = part),
            item if is_net => say!(narrator.words, "bill-base-system", item = item),
            part => part,
        }),
        length: line.length.map(|length| Cell::Number(length.0)).into(),
        quantity: Cell::whole(quantity),
        unit_price: unit_price.map(Cell::Money).into(),
        total: line.total().map(Cell::Money).into(),
        basis: Cell::text(narrator.words.get(basis)),
        discount: discount(line.discount),
        owned: (line.owned != 0).then_some(Cell::whole(line.owned)).into(),
        price_date: tables::price_date(narrator, line).map(Cell::text).into(),
        note: is_old
            .then(|| Cell::text(narrator.words.get("price-old")))
            .into(),
    }
}

/// A row for each line, discount and added tax, so that the column of totals adds up to the price.
pub(super) fn table(narrator: Narrator<'_>) -> Table<impl Iterator<Item = Vec<Cell>>> {
    let (words, bill) = (narrator.words, &narrator.report.bill);
    let headings = HEADINGS.map(|key| say!(words, key, currency = narrator.currency()));
    let (quote, lines) = (tables::client_quote(narrator), bill.folded());
    let mut taxes = bill.taxes.iter().filter(|line| !line.tax.embedded);
    let rows = quote
        .rows
        .iter()
        .zip(&quote.table.rows)
        .filter_map(|(what, printed)| {
            let (category, amount) = match *what {
                QuoteRow::Line(index) => {
                    let line = lines.get(&index)?;
                    return Some(equipment(
                        narrator,
                        line,
                        bill.lines.get(index) != Some(line),
                    ));
                }
                QuoteRow::Extra(index) => {
                    let line = bill.extras.get(index)?;
                    let basis =
                        basis_key(line.price.map(|_| line.basis.unwrap_or(PriceBasis::Quoted)));
                    return Some(Row {
                        section: Cell::Text(tables::category_name(narrator, line.extra.category())),
                        description: Cell::Text(money::extra_description(words, line)),
                        quantity: Cell::whole(line.quantity),
                        unit_price: line.price.map(Cell::Money).into(),
                        total: line.total.map(Cell::Money).into(),
                        basis: Cell::text(words.get(basis)),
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
                section: category
                    .map(|category| Cell::Text(tables::category_name(narrator, category)))
                    .into(),
                description: printed.cells.first().map(Cell::text).into(),
                total: Cell::Money(amount),
                ..Row::default()
            })
        });
    let rows = rows.map(|row| {
        vec![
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
            row.price_date,
            row.note,
        ]
    });
    Table {
        title: words.get("export-sheet-bill"),
        headings: headings.into(),
        rows: rows.collect::<Vec<_>>().into_iter(),
    }
}

fn basis_key(basis: Option<PriceBasis>) -> &'static str {
    match basis {
        Some(PriceBasis::Indicative) => "csv-indicative",
        Some(PriceBasis::Assumed) => "csv-assumed",
        Some(PriceBasis::Quoted) => "csv-quoted",
        None => "csv-unpriced",
    }
}
