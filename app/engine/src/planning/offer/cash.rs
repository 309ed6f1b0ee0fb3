//! When the client's money is due.

use super::{Milestone, Schedule};
use crate::project::money::roughly;
use crate::project::{Category, Date, Percent, Project};
use crate::report::Report;
use rust_decimal::Decimal;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Instalment {
    pub milestone: Milestone,
    pub day: Date,
    pub share: Percent,
    pub amount: Decimal,
}

/// One year of the calendar.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct CashYear {
    pub offer: Decimal,
    /// Of the quote's yearly lines, once the years that it covers are over.
    pub renewals: f64,
    /// With the site works.
    pub running: f64,
    pub later_phases: Decimal,
}

impl Schedule {
    /// They add up to the total exactly, because the last takes what rounding leaves.
    pub fn instalments(&self, project: &Project, report: &Report) -> Vec<Instalment> {
        let (payments, total) = (
            project.proposal.offer.payments.unwrap_or_default(),
            report.bill.total,
        );
        let shares = [
            (Milestone::Order, payments.on_order),
            (Milestone::Delivery, payments.on_delivery),
            (Milestone::Handover, payments.on_handover()),
        ];
        // A price without cents is paid without them.
        let rounded = |amount: Decimal| match total.fract().is_zero() {
            true => amount.round(),
            false => project.pricing.currency.round(amount),
        };
        let mut all: Vec<Instalment> = (shares
            .into_iter()
            .filter(|(_, share)| share.0 > Decimal::ZERO))
        .map(|(milestone, share)| Instalment {
            milestone,
            day: self.day(milestone),
            share,
            amount: rounded(share.of(total)),
        })
        .collect();
        if let Some((last, others)) = all.split_last_mut() {
            last.amount = others
                .iter()
                .fold(total, |left, own| left.saturating_sub(own.amount));
        }
        all
    }

    /// From the order to the end of the hardware's life, by year. Running costs are those of the report's phase.
    /// `phases` is what each phase costs, from the first.
    pub fn cash(
        &self,
        project: &Project,
        report: &Report,
        phases: &[Decimal],
    ) -> BTreeMap<u16, CashYear> {
        let (mut years, life) = (BTreeMap::<u16, CashYear>::new(), report.ownership.years);
        let year = |day: Date| day.parts().0;
        let aged = |years: u8| self.handover.after_months(12 * u32::from(years));
        for instalment in self.instalments(project, report) {
            years.entry(year(instalment.day)).or_default().offer += instalment.amount;
        }
        let paid = roughly(project.pricing.paid(Decimal::ONE, Category::Recurring));
        let mut quoted_yearly = 0.0;
        for line in &report.bill.extras {
            if let Some((total, covered)) = line.total.zip(line.extra.years) {
                let each = roughly(total) * paid / f64::from(covered.max(1));
                quoted_yearly += each;
                for age in covered..life {
                    years.entry(year(aged(age))).or_default().renewals += each;
                }
            }
        }
        if let Some(works) = project.pricing.running.site_works {
            years.entry(year(self.delivery)).or_default().running += roughly(works);
        }
        let ownership = &report.ownership;
        let monthly = ownership
            .comparison
            .monthly_running(rackwright_catalog::units::Ratio(
                ownership.utilisation.value(),
            ));
        for month in 0..12 * u32::from(life) {
            years
                .entry(year(self.handover.after_months(month)))
                .or_default()
                .running += monthly - quoted_yearly / 12.0;
        }
        for (phase, cash) in phases.iter().enumerate().skip(report.phase + 1) {
            let months = (project.month_of(phase)).saturating_sub(project.month_of(report.phase));
            let own = years
                .entry(year(self.order.after_months(months)))
                .or_default();
            own.later_phases = own.later_phases.saturating_add(*cash);
        }
        years
    }
}
