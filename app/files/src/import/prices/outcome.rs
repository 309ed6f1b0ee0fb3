//! What the rows of a price list come to, and what that does to a project.

use super::Question;
use crate::import::Remark;
use rackwright_catalog::units::Metres;
use rackwright_catalog::{Catalog, PartId, PartKind};
use rackwright_engine::{Currency, Edit, Item, Money, Private, Project};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use std::collections::{BTreeMap, BTreeSet};

/// A price so many times higher or lower than the present one is more probably a mistake than a change.
pub(super) const FAR: f64 = 3.0;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Amount {
    /// With at least two decimals.
    pub value: Decimal,
    /// A code. `None` where neither the list nor the mapping says, which means the project's.
    pub currency: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PriceRow {
    /// The line of the file or the row of the sheet, from one.
    pub row: usize,
    /// What it calls the part.
    pub text: String,
    pub outcome: RowOutcome,
    /// What else it says the goods are. It may be empty.
    pub description: String,
    /// The kind of part that it seems to be.
    pub kind: Option<PartKind>,
    /// Of a cable, where the price is for one length.
    pub length: Option<Metres>,
    /// Why it was left out, or how its price was worked out.
    pub remark: Option<Remark>,
}

/// No remark quotes a cost.
#[derive(Debug, Clone, PartialEq)]
pub enum RowOutcome {
    /// It has one amount or both.
    Priced {
        part: PartId,
        price: Option<Amount>,
        cost: Option<Amount>,
    },
    /// With the parts that it could mean, if any.
    Unmatched(Vec<PartId>),
    /// A known part whose cells are empty, or say "on request".
    Unpriced,
    /// [`Mapping::decimal_mark`] settles it.
    AmbiguousNumber(Remark),
    /// [`Mapping::currency`] settles it.
    AmbiguousCurrency(Remark),
    Faulty(Remark),
}

/// A list as one mapping reads it. A row that only repeats an earlier one is left out.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Prices {
    pub rows: Vec<PriceRow>,
    /// What has to be settled before the list is applied.
    pub question: Option<Question>,
    pub(super) rates: BTreeMap<String, Decimal>,
}

impl Prices {
    /// Each part with its price and its cost.
    pub fn priced(&self) -> impl Iterator<Item = (&PartId, Option<&Amount>, Option<&Amount>)> {
        self.rows.iter().filter_map(|row| match &row.outcome {
            RowOutcome::Priced { part, price, cost } => Some((part, price.as_ref(), cost.as_ref())),
            _ => None,
        })
    }

    /// The currencies that need a rate in [`Mapping::rates`]. Dollars follow the project's own rate.
    pub fn foreign_currencies(&self, project: &Currency) -> BTreeSet<&str> {
        let amounts = self
            .priced()
            .flat_map(|(_, price, cost)| price.into_iter().chain(cost));
        (amounts.filter_map(|amount| amount.currency.as_deref()))
            .filter(|code| *code != Currency::DOLLAR && *code != project.code)
            .collect()
    }

    /// What an amount without a currency could be in, where others name one that is not the project's. Empty where
    /// there is no such doubt. [`Mapping::currency`] settles it.
    pub fn doubtful_currencies<'a>(&'a self, project: &'a Currency) -> BTreeSet<&'a str> {
        let amounts = || {
            self.priced()
                .flat_map(|(_, price, cost)| price.into_iter().chain(cost))
        };
        let mut codes: BTreeSet<&str> = amounts()
            .filter_map(|amount| amount.currency.as_deref())
            .collect();
        codes.insert(&project.code);
        if codes.len() == 1 || amounts().all(|amount| amount.currency.is_some()) {
            codes.clear();
        }
        codes
    }

    /// As the project would keep it. `None` while its currency has no rate.
    pub fn money(&self, amount: &Amount, project: &Currency) -> Option<Money> {
        Some(
            match amount
                .currency
                .as_deref()
                .filter(|code| *code != project.code)
            {
                None => project.typed(amount.value),
                Some(Currency::DOLLAR) => Money::Dollars(amount.value),
                Some(code) => {
                    let worth = amount.value.saturating_mul(*self.rates.get(code)?);
                    project.typed(project.round(worth))
                }
            },
        )
    }

    /// A row's price over the part's present one. `None` where either is unknown.
    pub fn change(&self, row: &PriceRow, project: &Project, parts: &Catalog) -> Option<f64> {
        let RowOutcome::Priced {
            part,
            price: Some(price),
            ..
        } = &row.outcome
        else {
            return None;
        };
        let (pricing, part) = (
            &project.pricing,
            project.parts.get(part).or(parts.get(part))?,
        );
        let new = pricing
            .currency
            .convert(self.money(price, &pricing.currency)?);
        new.checked_div(pricing.price_of(part, row.length)?.amount)?
            .to_f64()
    }

    /// For a price under a third, or over three times, the present one.
    pub fn doubt(&self, row: &PriceRow, project: &Project, parts: &Catalog) -> Option<Remark> {
        let change = self.change(row, project, parts)?;
        let key = match change {
            _ if change < FAR.recip() => "prices-far-below",
            _ if change > FAR => "prices-far-above",
            _ => return None,
        };
        Some(
            Remark::new(key)
                .quoting("row", row.row)
                .quoting("part", &row.text),
        )
    }

    /// The edit for the prices and the private side with the costs, for one step of `Editor::apply_with_private`.
    /// `None` while a currency has no rate.
    pub fn applied(&self, project: &Project, private: &Private) -> Option<(Edit, Private)> {
        self.applied_among(Catalog::bundled(), project, private)
    }

    /// As [`Self::applied`], with the parts by whose prices those that the project lacks are doubted.
    pub fn applied_among(
        &self,
        parts: &Catalog,
        project: &Project,
        private: &Private,
    ) -> Option<(Edit, Private)> {
        let (mut pricing, mut private) = (project.pricing.clone(), private.clone());
        let money = |amount| self.money(amount, &project.pricing.currency);
        // By length, so that a cable's one cost is that of its longest, and a margin is never overstated.
        let mut rows = Vec::from_iter(&self.rows);
        rows.sort_by_key(|row| row.length.map(|length| (length.0 * 100.0) as u64));
        for row in rows {
            let RowOutcome::Priced { part, price, cost } = &row.outcome else {
                continue;
            };
            if let Some(price) = price {
                pricing.set_price(part, row.length, money(price)?);
                if self.doubt(row, project, parts).is_some() {
                    pricing.unconfirmed.insert(part.clone());
                }
            }
            if let Some(cost) = cost {
                private.costs.insert(Item::Part(part.clone()), money(cost)?);
            }
        }
        Some((Edit::SetPricing(Box::new(pricing)), private))
    }
}
