//! The priced bill of materials.

use super::{INDENT, NOTHING, headed};
use crate::{CURRENCY, Colour, Narrator, Table, say};
use rackwright_catalog::PriceBasis;
use rackwright_engine::{BillLine, Category, Subject};
use rust_decimal::Decimal;

const INDICATIVE: &str = "*";
const ASSUMED: &str = "†";

pub fn category_name(narrator: Narrator<'_>, category: Category) -> String {
    match category {
        Category::Servers => narrator.words.get("bill-servers").to_owned(),
        Category::Network(network) => narrator.subject_name(Subject::Network(network)),
        Category::Site => narrator.words.get("bill-site").to_owned(),
    }
}

/// Cents are shown throughout or not at all, so that the printed lines add up.
fn money(narrator: Narrator<'_>, amount: Decimal) -> String {
    let mut prices = narrator
        .report
        .bill
        .lines
        .iter()
        .filter_map(|line| line.price);
    if prices.all(|price| price.usd.fract().is_zero()) {
        narrator.words.money_whole(amount, CURRENCY)
    } else {
        narrator.words.money(amount, CURRENCY)
    }
}

fn sum(narrator: Narrator<'_>, lines: &[BillLine], total: Decimal) -> String {
    match lines.iter().filter(|line| line.price.is_none()).count() {
        0 => money(narrator, total),
        unpriced if unpriced == lines.len() => narrator.words.get("amount-unknown").to_owned(),
        _ => narrator.at_least(money(narrator, total)),
    }
}

/// Exact, and "at least" so much where a price is missing.
pub fn bill_total(narrator: Narrator<'_>) -> String {
    sum(
        narrator,
        &narrator.report.bill.lines,
        narrator.report.bill.total,
    )
}

fn description(narrator: Narrator<'_>, line: &BillLine) -> String {
    let (words, part) = (narrator.words, narrator.part_name(&line.part));
    match (line.length, line.group) {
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
    }
}

/// A section for each category. [`bill_notes`] explains the marks on its prices.
pub fn bill(narrator: Narrator<'_>) -> Table {
    let (words, bill) = (narrator.words, &narrator.report.bill);
    let mut table = headed(words, &["item"], &["quantity", "unit-price", "amount"]);
    let several = bill.categories().count() > 1;
    for (category, lines, total) in bill.categories() {
        table.section(category_name(narrator, category));
        for line in lines {
            let each = line
                .price
                .map_or(words.get("bill-no-price").to_owned(), |price| {
                    let mark = match price.basis {
                        PriceBasis::Indicative => INDICATIVE,
                        PriceBasis::Assumed => ASSUMED,
                        PriceBasis::Quoted => "",
                    };
                    money(narrator, price.usd) + mark
                });
            let amount = line
                .total()
                .map_or(NOTHING.to_owned(), |total| money(narrator, total));
            let row = table.row([
                if line.component { INDENT } else { "" }.to_owned() + &description(narrator, line),
                words.count(line.quantity),
                each,
                amount,
            ]);
            if line.price.is_none() {
                row.colour(2, Colour::WARNING);
            }
        }
        if several {
            let subtotal = sum(narrator, lines, total);
            table
                .row([words.get("bill-subtotal"), "", "", &subtotal])
                .colour(0, Colour::MUTED)
                .colour(3, Colour::MUTED);
        }
    }
    if !bill.lines.is_empty() {
        table.emphasis([words.get("bill-total"), "", "", &bill_total(narrator)]);
    }
    table
}

/// What must stand under the bill, a sentence each.
pub fn bill_notes(narrator: Narrator<'_>) -> Vec<String> {
    let (words, bill) = (narrator.words, &narrator.report.bill);
    let has = |basis| {
        bill.lines
            .iter()
            .any(|line| line.price.is_some_and(|price| price.basis == basis))
    };
    let notes = [
        has(PriceBasis::Indicative).then(|| say!(words, "bill-note-indicative", mark = INDICATIVE)),
        has(PriceBasis::Assumed).then(|| say!(words, "bill-note-assumed", mark = ASSUMED)),
        (bill.unpriced_lines > 0)
            .then(|| say!(words, "bill-note-unpriced", count = bill.unpriced_lines)),
    ];
    notes.into_iter().flatten().collect()
}
