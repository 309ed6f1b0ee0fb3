//! The terms of the offer. The client may see all of them.

use super::{Currency, Date, Extra, Money, Percent, Running, is_default, sum};
use crate::project::{Evidence, Project};
use rackwright_catalog::units::Metres;
use rackwright_catalog::{Network, Part, PartId, Price, PriceBasis};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pricing {
    pub currency: Currency,
    /// The last day on which the offer holds.
    pub valid_until: Option<Date>,
    pub parts: BTreeMap<PartId, PartTerms>,
    /// Taken after the lines' own discounts.
    pub category_discounts: BTreeMap<Category, Percent>,
    /// Taken after all others, and before added taxes.
    pub deal_discount: Percent,
    pub taxes: Vec<Tax>,
    /// Those of every option. An option may have more of its own.
    pub extras: Vec<Extra>,
    /// The highest id handed out, so that a new line never inherits a deleted one's cost.
    pub(crate) last_extra: u32,
    pub running: Running,
    /// What the client's API provider charges for a million input tokens. `running` has the price of output.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub api_input_price: Option<Decimal>,
    /// The list prices of cables, by their length in centimetres.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) lengths: BTreeMap<PartId, BTreeMap<u32, Money>>,
    /// Parts whose imported price was far from the one before, until the user confirms it. No export shows them.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub unconfirmed: BTreeSet<PartId>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PartTerms {
    /// Before tax and discounts. It replaces the catalog's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list_price: Option<Money>,
    #[serde(skip_serializing_if = "Percent::is_zero")]
    pub discount: Percent,
    /// From the order to its delivery, as the supplier says.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lead_weeks: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tax {
    pub name: String,
    pub rate: Percent,
    /// Whether it is a share of the printed price, which rises to cover it. Otherwise it is added to the total.
    pub embedded: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub exempt: Vec<Category>,
}

impl Tax {
    pub fn applies_to(&self, category: Category) -> bool {
        !self.exempt.contains(&category)
    }
}

fn centimetres(length: Metres) -> u32 {
    (length.0 * 100.0).round() as u32
}

impl Pricing {
    pub fn is_plain(&self) -> bool {
        is_default(self)
    }

    /// Whether the user has typed either price of an API.
    #[doc(hidden)]
    pub fn names_api(&self) -> bool {
        self.api_input_price.or(self.running.api_price).is_some()
    }

    pub fn terms(&self, part: &PartId) -> PartTerms {
        self.parts.get(part).copied().unwrap_or_default()
    }

    pub fn set_terms(&mut self, part: &PartId, terms: PartTerms) {
        if terms.list_price != self.terms(part).list_price {
            self.lengths.remove(part);
            self.unconfirmed.remove(part);
        }
        if is_default(&terms) {
            self.parts.remove(part);
        } else {
            self.parts.insert(part.clone(), terms);
        }
    }

    pub fn category_discount(&self, category: Category) -> Percent {
        (self.category_discounts.get(&category).copied()).unwrap_or_default()
    }

    /// The price of one unit before tax and discounts, in the project's currency.
    pub fn list_price(&self, part: &Part) -> Option<UnitPrice> {
        let typed = (self.terms(&part.id).list_price).map(|price| (price, PriceBasis::Quoted));
        let bundled = (part.price).map(|price| (Money::Dollars(price.usd), price.basis));
        typed.or(bundled).map(|(price, basis)| UnitPrice {
            amount: self.currency.price(price),
            basis,
        })
    }

    /// As [`Self::list_price`]. A cable costs what the shortest listed length does that is long enough.
    #[doc(hidden)]
    pub fn price_of(&self, part: &Part, length: Option<Metres>) -> Option<UnitPrice> {
        let listed = (length.zip(self.lengths.get(&part.id)))
            .and_then(|(length, prices)| prices.range(centimetres(length)..).next());
        let listed = listed.map(|(_, price)| UnitPrice {
            amount: self.currency.price(*price),
            basis: PriceBasis::Quoted,
        });
        listed.or_else(|| self.list_price(part))
    }

    /// For one length of a cable, or else for the part at any.
    #[doc(hidden)]
    pub fn set_price(&mut self, part: &PartId, length: Option<Metres>, price: Money) {
        match length {
            Some(length) => {
                let prices = self.lengths.entry(part.clone()).or_default();
                prices.insert(centimetres(length), price);
            }
            None => self.set_terms(
                part,
                PartTerms {
                    list_price: Some(price),
                    ..self.terms(part)
                },
            ),
        }
    }

    pub(crate) fn has_price(&self, part: &Part) -> bool {
        part.price.is_some() || self.terms(&part.id).list_price.is_some()
    }

    /// For choosing between parts: what one costs after its own discount, with what has no price last.
    /// It is in dollars and bounded, so that any count of it can be multiplied out.
    pub(crate) fn rank(&self, part: &Part) -> Decimal {
        let (terms, most) = (self.terms(&part.id), Decimal::from(Price::LIMIT));
        let dollars = match terms.list_price {
            Some(Money::Dollars(amount)) => Some(amount),
            Some(Money::Local(amount)) => amount.checked_div(self.currency.per_dollar),
            None => part.price.map(|price| price.usd),
        };
        dollars.map_or(most, |amount| terms.discount.off(amount).min(most))
    }

    /// All the embedded taxes on a category, or all the added ones.
    pub(crate) fn tax_rate(&self, category: Category, embedded: bool) -> Percent {
        let taxes = self.taxes.iter();
        let taxes = taxes.filter(|tax| tax.embedded == embedded && tax.applies_to(category));
        Percent(sum(taxes.map(|tax| tax.rate.0)))
    }

    /// What a line's total comes to with the later discounts and the added taxes. Not rounded.
    pub(crate) fn paid(&self, total: Decimal, category: Category) -> Decimal {
        let discounted = (self.deal_discount).off(self.category_discount(category).off(total));
        self.tax_rate(category, false).onto(discounted)
    }

    /// A list price as the quote prints it: with its embedded taxes.
    pub(crate) fn printed(&self, net: Decimal, category: Category) -> Decimal {
        (self.currency).round_price(
            self.tax_rate(category, true).grossed_up(net),
            Money::Local(net),
        )
    }
}

impl Project {
    /// A new rate alone moves only the prices that are in dollars.
    pub(crate) fn set_currency(&mut self, into: &Currency) {
        let from = std::mem::replace(&mut self.pricing.currency, into.clone());
        if from.code == into.code {
            return;
        }
        let pricing = &mut self.pricing;
        for terms in pricing.parts.values_mut() {
            terms.list_price = (terms.list_price).map(|price| price.exchanged(&from, into));
        }
        for price in pricing.lengths.values_mut().flat_map(BTreeMap::values_mut) {
            *price = price.exchanged(&from, into);
        }
        let own = (self.options.iter_mut()).flat_map(|design| &mut design.extras);
        let extras = pricing.extras.iter_mut().chain(own);
        let amounts = (extras.filter_map(|extra| extra.charge.price_mut()))
            .chain(pricing.running.amounts_mut())
            .chain([&mut pricing.api_input_price, &mut self.needs.budget]);
        for amount in amounts.flatten() {
            *amount = from.exchanged(*amount, into);
        }
        let factor = super::roughly(into.per_dollar) / super::roughly(from.per_dollar);
        let clauses = self.proposal.clauses.iter_mut();
        let on_price = clauses.filter(|clause| clause.evidence == Some(Evidence::Price));
        (on_price.flat_map(|clause| &mut clause.limit)).for_each(|limit| *limit *= factor);
        self.change_work(|work| {
            let prices = work.iter_mut().flat_map(|work| &mut work.hourly_price);
            prices.for_each(|price| *price *= factor);
        });
    }
}

/// In the project's currency.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct UnitPrice {
    pub amount: Decimal,
    pub basis: PriceBasis,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Category {
    Servers,
    Network(Network),
    Site,
    /// One-off work.
    Services,
    /// Support and subscriptions, for the years that the quote covers.
    Recurring,
    Other,
}

impl Category {
    pub const ALL: [Self; 8] = [
        Self::Servers,
        Self::Network(Network::Compute),
        Self::Network(Network::Storage),
        Self::Network(Network::Management),
        Self::Site,
        Self::Services,
        Self::Recurring,
        Self::Other,
    ];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Servers => "price-servers",
            Self::Network(Network::Compute) => "price-compute",
            Self::Network(Network::Storage) => "price-storage",
            Self::Network(Network::Management) => "price-management",
            Self::Site => "price-site",
            Self::Services => "price-services",
            Self::Recurring => "price-recurring",
            Self::Other => "price-other",
        }
    }
}
