//! The bounds of the terms, which keep every sum inside what a `Decimal` holds.

use super::{Charge, Extra, Percent, Private, roughly};
use crate::project::{Category, Invalid, Offer, Place, Project};
use rackwright_catalog::Price;
use rust_decimal::Decimal;
use std::collections::BTreeSet;

const TAXES: f64 = 12.0;
const EXTRAS: f64 = 500.0;
/// In percent. Prices rise without bound as embedded taxes near the whole.
const EMBEDDED_TAXES: f64 = 90.0;

fn amount(place: &Place<'_>, field: &str, found: Option<Decimal>) -> Result<(), Invalid> {
    place.range(field, found.map_or(0.0, roughly), 0.0..=Price::LIMIT as f64)
}

fn percent(place: &Place<'_>, field: &str, found: Percent) -> Result<(), Invalid> {
    place.range(field, roughly(found.0), 0.0..=100.0)
}

pub(crate) fn check(project: &Project) -> Result<(), Invalid> {
    let (pricing, place) = (&project.pricing, Place(&|| "pricing.".to_owned()));
    let currency = &pricing.currency;
    let capitals = currency.code.chars().filter(char::is_ascii_uppercase);
    for count in [currency.code.chars().count(), capitals.count()] {
        place.range("currency.code#capitals", count as f64, 3.0..=3.0)?;
    }
    let rates = if currency.is_dollar() {
        1.0..=1.0
    } else {
        1e-4..=1e7
    };
    place.range("currency.per_dollar", roughly(currency.per_dollar), rates)?;
    for (id, terms) in &pricing.parts {
        let place = Place(&|| format!("pricing.parts[{id}]."));
        amount(
            &place,
            "list_price",
            terms.list_price.map(|price| price.amount()),
        )?;
        percent(&place, "discount", terms.discount)?;
        place.range(
            "lead_weeks",
            terms.lead_weeks.unwrap_or(0),
            0.0..=Offer::MOST_WEEKS.into(),
        )?;
    }
    for (id, prices) in &pricing.lengths {
        let place = Place(&|| format!("pricing.lengths[{id}]."));
        (prices.values()).try_for_each(|price| amount(&place, "price", Some(price.amount())))?;
    }
    for discount in pricing.category_discounts.values() {
        percent(&place, "category_discounts", *discount)?;
    }
    percent(&place, "deal_discount", pricing.deal_discount)?;
    amount(&place, "api_input_price", pricing.api_input_price)?;
    place.range("taxes#count", pricing.taxes.len() as f64, 0.0..=TAXES)?;
    for (index, tax) in pricing.taxes.iter().enumerate() {
        percent(
            &Place(&|| format!("pricing.taxes[{index}].")),
            "rate",
            tax.rate,
        )?;
    }
    for category in Category::ALL {
        let embedded = roughly(pricing.tax_rate(category, true).0);
        place.range("taxes#embedded", embedded, 0.0..=EMBEDDED_TAXES)?;
    }
    for design in &project.options {
        let mut seen = BTreeSet::new();
        for extra in pricing.extras.iter().chain(&design.extras) {
            check_extra(extra, pricing.last_extra)?;
            if !seen.insert(extra.id) {
                let (place, what) = ("extras".to_owned(), format!("id {}", extra.id.0));
                return Err(Invalid::Repeated { place, what });
            }
        }
        place.range("extras#count", seen.len() as f64, 0.0..=EXTRAS)?;
    }
    let (running, place) = (&pricing.running, Place(&|| "pricing.running.".to_owned()));
    place.range("years", running.years, 1.0..=10.0)?;
    place.range(
        "utilisation",
        running.utilisation.map_or(1.0, |share| share.0),
        0.01..=1.0,
    )?;
    percent(&place, "residual", running.residual)?;
    [
        ("tariff", running.tariff),
        ("cloud_rate", running.cloud_rate),
        ("api_price", running.api_price),
        ("site_works", running.site_works),
        ("rack_month", running.rack_month),
        ("support_year", running.support_year),
        ("licences_year", running.licences_year),
        ("staff_year", running.staff_year),
    ]
    .into_iter()
    .try_for_each(|(field, found)| amount(&place, field, found))
}

fn check_extra(extra: &Extra, last: u32) -> Result<(), Invalid> {
    let place = Place(&|| format!("extras[id {}].", extra.id.0));
    place.range("id", extra.id.0, 0.0..=last.into())?;
    place.range("years", extra.years.unwrap_or(1), 1.0..=10.0)?;
    percent(&place, "discount", extra.discount)?;
    let (quantity, price) = match extra.charge {
        Charge::Fixed { quantity, price } => (quantity, price.map(|price| price.abs())),
        Charge::PerDay { days, price } => (days, price),
        Charge::PerNode { price } => (1, price),
        Charge::Share { percent: share } => {
            return percent(&place, "percent", share.unwrap_or_default());
        }
    };
    place.range("quantity", quantity, 1.0..=1e6)?;
    amount(&place, "price", price)
}

impl Private {
    /// Finds the first value beyond the limits.
    pub fn check(&self) -> Result<(), Invalid> {
        let place = Place(&|| "private.".to_owned());
        place.range("landing", roughly(self.landing.0), 0.0..=1_000.0)?;
        percent(&place, "floor", self.floor.unwrap_or_default())?;
        self.costs.iter().try_for_each(|(item, cost)| {
            let place = Place(&|| format!("private.costs[{item}]"));
            amount(&place, "", Some(cost.amount()))
        })
    }
}
