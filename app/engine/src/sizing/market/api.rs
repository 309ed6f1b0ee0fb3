//! What an API would charge for the traffic of the served models.

use super::Market;
use crate::explain::Figure;
use crate::project::money::roughly;
use crate::project::{Amount, Pricing, Unit};
use rackwright_catalog::units::Ratio;
use rackwright_catalog::{ApiOffer, Basis};

const MILLION: f64 = 1e6;

/// One served model's month.
pub(crate) struct Traffic<'a> {
    /// An index into the report's workloads.
    pub workload: usize,
    pub model: &'a str,
    /// The tokens of one request's prompt.
    pub prompt: u32,
    /// The share of the input that has been read before.
    pub reuse: Ratio,
    pub input: Figure,
    pub output: Figure,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ApiBill {
    pub lines: Vec<ApiLine>,
    /// A lower bound while a price or some traffic is unknown.
    pub monthly: Figure,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ApiLine {
    /// An index into the report's workloads.
    pub workload: usize,
    /// Tokens a month.
    pub input: Figure,
    pub output: Figure,
    pub prices: TokenPrices,
    /// Of the month's cost. `None` where the user typed both prices, or no offer or no traffic is known.
    pub market: Option<Market>,
    pub monthly: Figure,
}

/// For a million tokens, in the project's currency. `None` is unknown.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct TokenPrices {
    pub input: Option<f64>,
    pub output: Option<f64>,
    /// Only where the service reuses prompts, and the offer charges less for those.
    pub cached: Option<f64>,
}

impl TokenPrices {
    fn typed(pricing: &Pricing) -> Self {
        Self {
            input: pricing.api_input_price.map(roughly),
            output: pricing.running.api_price.map(roughly),
            cached: None,
        }
    }

    /// One provider's cache discount says nothing about another's typed price.
    fn or(self, offer: &ApiOffer, per_dollar: f64, reuse: Ratio) -> Self {
        let cached = (offer.cached).filter(|_| self.input.is_none() && reuse.0 > 0.0);
        Self {
            input: self.input.or(Some(offer.input * per_dollar)),
            output: self.output.or(Some(offer.output * per_dollar)),
            cached: cached.map(|price| price * per_dollar),
        }
    }

    fn month(self, traffic: &Traffic<'_>, typed: Self) -> Figure {
        let charge = |label, tokens: Figure, price: Option<f64>, typed: Option<f64>| {
            let basis = typed.map_or(Basis::SecondHand, |_| Basis::Entered);
            let price = price.map_or(Figure::missing("api-price", Unit::Money), |price| {
                Figure::input("api-price", Amount::new(price, Unit::Money), basis)
            });
            let million = Figure::constant("api-million", Amount::new(MILLION, Unit::Tokens));
            (tokens.tape().over(million).times(price)).is(label, Unit::Money)
        };
        let part = |label, share: f64| {
            let share = Figure::entered("api-input-share", Ratio(share));
            traffic.input.tape().times(share).is(label, Unit::Tokens)
        };
        let (fresh, cached) = match self.cached {
            None => (traffic.input.clone(), None),
            Some(_) => (
                part("api-fresh-tokens", 1.0 - traffic.reuse.0),
                Some(part("api-cached-tokens", traffic.reuse.0)),
            ),
        };
        let output = traffic.output.clone();
        let charges = [
            Some(charge("api-input", fresh, self.input, typed.input)),
            cached.map(|tokens| charge("api-cached", tokens, self.cached, None)),
            Some(charge("api-output", output, self.output, typed.output)),
        ];
        Figure::sum("api-service", Unit::Money, charges.into_iter().flatten())
    }
}

fn line(pricing: &Pricing, traffic: Traffic<'_>) -> ApiLine {
    let (typed, per_dollar) = (
        TokenPrices::typed(pricing),
        roughly(pricing.currency.per_dollar),
    );
    let prices = |offer: &ApiOffer| typed.or(offer, per_dollar, traffic.reuse);
    let wanted = typed.input.and(typed.output).is_none() && traffic.input.known().is_some();
    let offers = ApiOffer::bundled().iter().filter(|offer| {
        let long_enough = (offer.longest_prompt).is_none_or(|most| most >= traffic.prompt);
        wanted && offer.model == traffic.model && long_enough
    });
    let found = Market::of(
        offers,
        |offer| prices(offer).month(&traffic, typed).value(),
        |offer| [&offer.provider, &offer.date, &offer.source],
    );
    let prices = found.map_or(typed, |(_, offer)| prices(offer));
    ApiLine {
        workload: traffic.workload,
        prices,
        market: found.map(|(market, _)| market),
        monthly: prices.month(&traffic, typed),
        input: traffic.input,
        output: traffic.output,
    }
}

/// `None` where no model is served.
pub(crate) fn api_bill<'a>(
    pricing: &Pricing,
    services: impl Iterator<Item = Traffic<'a>>,
) -> Option<ApiBill> {
    let lines: Vec<_> = services.map(|traffic| line(pricing, traffic)).collect();
    let each = lines.iter().map(|line| line.monthly.clone());
    let monthly = Figure::sum("api-month", Unit::Money, each);
    (!lines.is_empty()).then_some(ApiBill { lines, monthly })
}
