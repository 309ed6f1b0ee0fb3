//! From the lines to the total: discounts, then taxes. Each printed amount is rounded once, and then only added.

use crate::project::money::sum;
use crate::project::{Category, Percent, Pricing, Tax};
use crate::sizing::Bill;
use rust_decimal::Decimal;

/// The lines of one category.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Section {
    pub category: Category,
    /// The sum of the lines that have a price.
    pub lines: Decimal,
    /// What the category's discount takes off.
    pub discount: Decimal,
    pub total: Decimal,
    pub priced_lines: usize,
    pub unpriced_lines: usize,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct TaxLine {
    pub tax: Tax,
    pub amount: Decimal,
}

impl Section {
    /// `None` for a category without lines.
    pub(crate) fn of(
        category: Category,
        totals: impl Iterator<Item = Option<Decimal>> + Clone,
        pricing: &Pricing,
    ) -> Option<Self> {
        totals.clone().next()?;
        let lines = sum(totals.clone().flatten());
        let discount = (pricing.currency).round(pricing.category_discount(category).of(lines));
        Some(Self {
            category,
            lines,
            discount,
            total: lines.saturating_sub(discount),
            priced_lines: totals.clone().flatten().count(),
            unpriced_lines: totals.filter(Option::is_none).count(),
        })
    }
}

pub(crate) struct Totals {
    pub subtotal: Decimal,
    pub discount: Decimal,
    pub taxes: Vec<TaxLine>,
    pub total: Decimal,
}

impl Totals {
    pub fn of(sections: &[Section], pricing: &Pricing, deal: Percent) -> Self {
        let subtotal = sum(sections.iter().map(|section| section.total));
        let discount = pricing.currency.round(deal.of(subtotal));
        let net = subtotal.saturating_sub(discount);
        let taxes: Vec<TaxLine> = (pricing.taxes.iter())
            .filter_map(|tax| {
                let mut taxed = (sections.iter())
                    .filter(|section| tax.applies_to(section.category))
                    .peekable();
                taxed.peek()?;
                // The deal's discount falls on every category alike.
                let taxed = sum(taxed.map(|section| section.total));
                // Credits may cancel the subtotal, and still leave something to tax.
                let share = taxed.checked_div(subtotal);
                let base = share.map_or(taxed, |share| net.saturating_mul(share));
                Some(TaxLine {
                    tax: tax.clone(),
                    amount: pricing.currency.round(tax.rate.of(base)),
                })
            })
            .collect();
        let added = taxes.iter().filter(|line| !line.tax.embedded);
        Self {
            total: net.saturating_add(sum(added.map(|line| line.amount))),
            subtotal,
            discount,
            taxes,
        }
    }
}

impl Bill {
    /// The discount on the deal that brings the total to `target`, or as close below it as rounded taxes allow.
    /// `None` where the total is lower already, or a price is missing.
    pub fn discount_to_reach(&self, pricing: &Pricing, target: Decimal) -> Option<Percent> {
        let total = |deal| Totals::of(&self.sections, pricing, deal).total;
        let full = total(Percent::default());
        if target > full || target.is_sign_negative() || self.figure.unknown > 0 {
            return None;
        }
        let coin = Decimal::new(1, pricing.currency.decimals());
        let estimate = Percent::share(full.saturating_sub(target), full)?.of(self.subtotal);
        let estimate = pricing.currency.round(estimate);
        // Each tax may round by half a coin.
        let reach = pricing.taxes.len() as i64 + 1;
        let exact = (-reach..=reach)
            .map(|coins| estimate.saturating_add(coin * Decimal::from(coins)))
            .map(|discount| discount.max(Decimal::ZERO).min(self.subtotal))
            .filter_map(|discount| Percent::share(discount, self.subtotal))
            .find(|deal| total(*deal) <= target)?;
        (0..=24)
            .map(|decimals| Percent(exact.0.round_dp(decimals).normalize()))
            .find(|short| total(*short) == total(exact))
    }
}
