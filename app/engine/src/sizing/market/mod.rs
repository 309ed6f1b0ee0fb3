//! What the alternatives to owning cost: the same GPUs rented, or the same traffic at an API.

mod api;
mod cloud;

pub use api::{ApiBill, ApiLine, TokenPrices};
pub(crate) use api::{Traffic, api_bill};
pub use cloud::Rental;
pub(super) use cloud::{market_rate, rentals};

use crate::project::Date;

/// The bundled offers from which a price was taken. Money is in the project's currency.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Market {
    /// Of the middle offer, which is the one that counts.
    pub provider: &'static str,
    pub date: Date,
    pub source: &'static str,
    pub offers: usize,
    pub low: f64,
    pub middle: f64,
    pub high: f64,
}

impl Market {
    /// Takes a real offer and not a mean, which one dear provider would skew. Of two in the middle it takes the
    /// cheaper, so as not to flatter buying. `about` gives an offer's provider, date and source.
    fn of<T>(
        offers: impl Iterator<Item = &'static T>,
        cost: impl Fn(&T) -> f64,
        about: impl Fn(&'static T) -> [&'static str; 3],
    ) -> Option<(Self, &'static T)> {
        let mut offers: Vec<_> = offers.map(|offer| (cost(offer), offer)).collect();
        offers.sort_by(|one, other| one.0.total_cmp(&other.0));
        let &(middle, offer) = offers.get(offers.len().checked_sub(1)? / 2)?;
        let [provider, date, source] = about(offer);
        let market = Self {
            provider,
            date: Date::parse(date)?,
            source,
            offers: offers.len(),
            low: offers.first()?.0,
            middle,
            high: offers.last()?.0,
        };
        Some((market, offer))
    }
}
