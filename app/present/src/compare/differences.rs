//! Two options against each other: their bills, and what the saving is worth.

use super::{NOTHING, Options, exact_writer, rounded, signed};
use crate::chart::{Bars, Part};
use crate::tables::category_name;
use crate::{Colour, Column, Table, Unit, say};
use rackwright_catalog::units::Ratio;
use rackwright_engine::predict::Load;
use rackwright_engine::{BillChange, BreakEven};
use rust_decimal::Decimal;

/// What `other` has more or less of than `base`. The amounts add up to the difference in price.
pub fn bill_differences(options: Options<'_>, base: usize, other: usize) -> Option<Table> {
    let words = options.words;
    let (before, after) = (options.narrator(base)?, options.narrator(other)?);
    let (old, new) = (&before.report.bill, &after.report.bill);
    let [old_lines, new_lines] = [old, new].map(|bill| Vec::from_iter(bill.folded().into_values()));
    let changes = BillChange::between(&old_lines, &new_lines);
    let total = new.total.saturating_sub(old.total);
    let rest = total.saturating_sub(BillChange::total(&changes));
    if changes.is_empty() && total.is_zero() {
        return None;
    }
    let exact = exact_writer(
        after.words,
        after.currency(),
        changes
            .iter()
            .filter_map(|change| change.amount)
            .chain([rest]),
    );
    let written = |amount: Decimal| match amount.is_zero() {
        true => exact(Decimal::ZERO),
        false => signed(amount.is_sign_negative(), &exact(amount.abs())),
    };
    let mut table = Table::new([
        Column::left(words.get("compare-item")),
        Column::right(options.name(base)),
        Column::right(options.name(other)),
        Column::right(words.get("compare-difference")),
    ]);
    let quantity = |count: i64| {
        if count == 0 {
            NOTHING.to_owned()
        } else {
            // The name of a credit says that these are left out.
            words.count(count.saturating_abs())
        }
    };
    for changes in changes.chunk_by(|one, other| one.category == other.category) {
        table.section(category_name(after, changes.first()?.category));
        for change in changes {
            let mut part = after.part_name(&change.part);
            if change.before.min(change.after) < 0 {
                part = say!(words, "bill-left-out", part = part);
            }
            let row = table.row([
                part,
                quantity(change.before),
                quantity(change.after),
                (change.amount).map_or(words.get("bill-no-price").to_owned(), written),
            ]);
            if change.amount.is_none() {
                row.colour(3, Colour::WARNING);
            }
        }
    }
    if !rest.is_zero() {
        table.row([words.get("compare-rest"), "", "", &written(rest)]);
    }
    let complete = changes.iter().all(|change| change.amount.is_some());
    let label = if complete {
        "compare-total"
    } else {
        "compare-total-priced"
    };
    table.emphasis([words.get(label), "", "", &written(total)]);
    Some(table)
}

/// How much slowdown would erase the cheaper option's saving, in words and as bars.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Saving {
    pub title: String,
    pub detail: String,
    /// `None` unless the cheaper option is predicted to be slower.
    pub bars: Option<Bars>,
}

impl Saving {
    /// A difference in speed below this share is no difference.
    const ALIKE: f64 = 0.0005;

    /// `None` where the prices are equal or incomplete, or there is no such workload.
    pub fn between(
        options: Options<'_>,
        one: usize,
        other: usize,
        workload: usize,
    ) -> Option<Self> {
        let (words, own) = (options.words, options.narrator(one)?);
        let service = options.project.work().get(workload)?.job.service();
        let even = BreakEven::between(own.report, options.narrator(other)?.report, workload)?;
        let (cheaper, dearer) = (
            options.quoted_name(even.cheaper),
            options.quoted_name(even.dearer),
        );
        let predicted = even.predicted.map_or(0.0, |share| share.0);
        let speed = match predicted {
            share if share.abs() < Self::ALIKE => "alike",
            ..0.0 => "faster",
            _ => "slower",
        };
        let outcome = match even.saving_holds() {
            None => "unknown",
            Some(_) if even.is_close() => "close",
            Some(false) => "erased",
            Some(true) => "holds",
        };
        let bar = |value, colour| vec![Part::new("", value, colour)];
        let bars = (predicted >= Self::ALIKE).then(|| {
            let name = match even.capacities {
                Some(_) => "compare-capacity-lost",
                None => "compare-slowdown",
            };
            Bars::new(words.get(name), Unit::Percent)
                .with(
                    words.get("compare-break-even"),
                    bar(even.slowdown.0, Colour::FAINT),
                )
                .with(
                    words.get("compare-predicted"),
                    bar(predicted, Colour::series(even.cheaper)),
                )
        });
        let counts_users = service.is_some_and(|level| matches!(level.load, Load::Users(_)));
        let detail = match even.capacities {
            Some((one, other)) if one.min(other) <= 0.0 => {
                let name = if one <= 0.0 { &cheaper } else { &dearer };
                let spare = service.is_some_and(|level| level.spare);
                say!(
                    words,
                    "compare-capacity-none",
                    name = name,
                    spare = if spare { "yes" } else { "no" }
                )
            }
            Some((one, other)) => say!(
                words,
                "compare-capacity-detail",
                outcome = outcome,
                load = if counts_users { "users" } else { "rate" },
                cheaper = &cheaper,
                dearer = &dearer,
                one = words.figure(one),
                other = words.figure(other)
            ),
            None => say!(
                words,
                "compare-saving-detail",
                outcome = outcome,
                speed = speed,
                cheaper = &cheaper,
                dearer = &dearer,
                share = words.percent(Ratio(predicted.abs()))
            ),
        };
        let title = match even.capacities {
            Some(_) => "compare-capacity-saving",
            None => "compare-saving",
        };
        Some(Self {
            title: say!(
                words,
                title,
                cheaper = &cheaper,
                saving = rounded(own, even.saving),
                slowdown = words.percent(even.slowdown),
                dearer = &dearer
            ),
            detail,
            bars,
        })
    }
}
