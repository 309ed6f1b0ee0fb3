//! What a line of the bill is ordered by, and how far its price can be trusted.

use crate::Narrator;
use rackwright_catalog::{PriceBasis, PriceDate};
use rackwright_engine::BillLine;
use rust_decimal::Decimal;

/// A credit has none, since nothing is ordered.
pub fn order_code<'a>(narrator: Narrator<'a>, line: &BillLine) -> Option<&'a str> {
    let part = narrator.project.part(&line.part)?;
    part.order_code(line.length).filter(|_| line.quantity > 0)
}

/// The quantity and the unit price as they are printed. A credit is so many parts at a price below zero.
pub fn printed_terms(line: &BillLine) -> (i64, Option<Decimal>) {
    let sign = Decimal::from(if line.bought() < 0 { -1 } else { 1 });
    let each = line.price.map(|price| price.amount.saturating_mul(sign));
    (line.bought().saturating_abs(), each)
}

/// Of a price that comes with the part. One that was typed in the project has no date.
pub fn price_date(narrator: Narrator<'_>, line: &BillLine) -> Option<PriceDate> {
    let project = narrator.project;
    let is_typed = line
        .price
        .is_some_and(|price| price.basis == rackwright_catalog::PriceBasis::Quoted);
    (project.part(&line.part)?.provenance.priced).filter(|_| !is_typed)
}

pub fn has_old_price(narrator: Narrator<'_>, line: &BillLine) -> bool {
    let (project, basis) = (narrator.project, line.price.map(|price| price.basis));
    let is_old = |part| crate::parts::has_old_price(&project.pricing, part);
    line.bought() != 0
        && basis == Some(PriceBasis::Indicative)
        && project.part(&line.part).is_some_and(is_old)
}
