//! When the price is due, and what the client spends in each year.

use crate::dossier::Dossier;
use crate::flow::Flow;
use crate::pieces::prose;
use rackwright_engine::{CashYear, Milestone};
use rackwright_present::{Column, Narrator, Table, money, say};
use rust_decimal::Decimal;

/// With cents if the price has any.
pub(super) fn due(narrator: Narrator<'_>, amount: Decimal) -> String {
    let Narrator { words, report, .. } = narrator;
    let written = match report.bill.total.fract().is_zero() {
        true => words.money_whole(amount, narrator.currency()),
        false => words.money(amount, narrator.currency()),
    };
    if report.bill.is_whole() {
        written
    } else {
        narrator.at_least(written)
    }
}

pub(super) fn write(flow: &mut Flow, dossier: &Dossier<'_>) {
    let narrator = dossier.narrator;
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    if report.bill.total <= Decimal::ZERO {
        return;
    }
    flow.section(words.get("payments-title"), super::room(narrator));
    let (instalments, (cash, columns)) = (instalments(dossier), cash(dossier));
    if flow.is_compact && columns <= 2 {
        flow.beside(
            0.5,
            |flow| flow.table(&instalments),
            |flow| flow.table(&cash),
        );
    } else {
        flow.table(&instalments);
        flow.heading(words.get("payments-cash"));
        flow.table(&cash);
    }
    flow.space(7.0);
    flow.hold();
    let years = u32::from(report.ownership.years);
    flow.note(&prose([
        project
            .proposal
            .offer
            .payments
            .is_none()
            .then(|| say!(words, "payments-assumed")),
        Some(say!(words, "payments-running-note", years = years)),
        (!super::prints(narrator, rackwright_engine::Chapter::Ownership))
            .then(|| money::running_basis(narrator)),
        dossier
            .growth
            .as_ref()
            .map(|_| say!(words, "payments-phases-note")),
    ]));
}

fn instalments(dossier: &Dossier<'_>) -> Table {
    let narrator = dossier.narrator;
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let mut table = Table::new([
        Column::left(words.get("payments-due")),
        Column::right(words.get("column-amount")),
    ]);
    for own in dossier.schedule.instalments(project, report) {
        let key = match own.milestone {
            Milestone::Order => "payments-order",
            Milestone::Delivery => "payments-delivery",
            Milestone::Handover => "payments-handover",
        };
        let when = say!(
            words,
            key,
            share = money::percent(words, own.share),
            date = dossier.day(own.day)
        );
        table.row([when, due(narrator, own.amount)]);
    }
    table
}

/// With the count of its columns of costs. Each year's total is that of its cells as they are printed.
fn cash(dossier: &Dossier<'_>) -> (Table, usize) {
    type Cost = (&'static str, fn(&CashYear) -> Decimal);
    fn whole(amount: f64) -> Decimal {
        Decimal::try_from(amount.round()).unwrap_or_default()
    }
    let narrator = dossier.narrator;
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let phases = (dossier.growth.as_ref()).map_or(Vec::new(), |growth| growth.cash());
    let years = dossier.schedule.cash(project, report, &phases);
    let mut costs: Vec<Cost> = vec![
        ("payments-offer", |year| year.offer.round()),
        ("payments-renewals", |year| whole(year.renewals)),
        ("payments-running", |year| whole(year.running)),
        ("payments-phases", |year| year.later_phases.round()),
    ];
    costs.retain(|(_, cost)| years.values().any(|year| !cost(year).is_zero()));
    let headings = costs.iter().map(|(key, _)| *key).chain(["bill-total"]);
    let mut table = Table::new(
        [Column::left(words.get("payments-year"))]
            .into_iter()
            .chain(headings.map(|key| Column::right(words.get(key)))),
    );
    let written = |amount: Decimal| match amount.is_zero() {
        true => "–".to_owned(),
        false => words.money_whole(amount, narrator.currency()),
    };
    for (number, year) in &years {
        let amounts = || costs.iter().map(|(_, cost)| cost(year));
        let total = written(amounts().fold(Decimal::ZERO, Decimal::saturating_add));
        let is_open = report.ownership.yearly_energy.unknown > 0
            || (!report.bill.is_whole() && !year.offer.is_zero());
        let total = if is_open {
            narrator.at_least(total)
        } else {
            total
        };
        table.row(
            [number.to_string()]
                .into_iter()
                .chain(amounts().map(written))
                .chain([total]),
        );
    }
    (table, costs.len())
}
