//! Options against each other: how their bills differ, and what a saving is worth.

use crate::project::Category;
use crate::report::Report;
use crate::sizing::BillLine;
use rackwright_catalog::PartId;
use rackwright_catalog::units::Ratio;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

/// One part of which two bills hold different quantities, or for which they ask different amounts.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct BillChange {
    pub category: Category,
    pub part: PartId,
    pub before: i64,
    pub after: i64,
    /// What the change adds to the price. `None` where the part has no price.
    pub amount: Option<Decimal>,
}

impl BillChange {
    /// In order of category. Cables of all lengths count as one part.
    pub fn between(before: &[BillLine], after: &[BillLine]) -> Vec<Self> {
        let mut changes = Self::merged(Self::tally(before, after));
        changes.retain(Self::differs);
        changes
    }

    /// Keeps lengths apart, since a short cable cannot stand in for a long one.
    pub(crate) fn by_length(before: &[BillLine], after: &[BillLine]) -> Vec<Self> {
        let mut changes = Self::tally(before, after);
        changes.retain(Self::differs);
        changes
    }

    fn tally(before: &[BillLine], after: &[BillLine]) -> Vec<Self> {
        let old = before
            .iter()
            .map(|line| (line, line.quantity, 0, line.total().map(|sum| -sum)));
        let new = after
            .iter()
            .map(|line| (line, 0, line.quantity, line.total()));
        let mut changes: Vec<(_, Self)> = Vec::new();
        for (line, before, after, amount) in old.chain(new) {
            let change = Self {
                category: line.category,
                part: line.part.clone(),
                before,
                after,
                amount,
            };
            let same =
                |(length, other): &&mut (_, Self)| *length == line.length && other.is_of(&change);
            match changes.iter_mut().find(same) {
                Some((_, other)) => other.absorb(&change),
                None => changes.push((line.length, change)),
            }
        }
        changes.sort_by_key(|(_, change)| change.category);
        changes.into_iter().map(|(_, change)| change).collect()
    }

    pub(crate) fn merged(all: Vec<Self>) -> Vec<Self> {
        let mut changes: Vec<Self> = Vec::new();
        for change in all {
            match changes.iter_mut().find(|other| other.is_of(&change)) {
                Some(other) => other.absorb(&change),
                None => changes.push(change),
            }
        }
        changes
    }

    fn is_of(&self, other: &Self) -> bool {
        self.category == other.category && self.part == other.part
    }

    fn absorb(&mut self, other: &Self) {
        self.before = self.before.saturating_add(other.before);
        self.after = self.after.saturating_add(other.after);
        self.amount = (self.amount.zip(other.amount)).map(|(one, other)| one.saturating_add(other));
    }

    fn differs(&self) -> bool {
        self.before != self.after || self.amount.is_some_and(|amount| !amount.is_zero())
    }

    /// Below zero where there are fewer.
    pub fn quantity(&self) -> i64 {
        self.after.saturating_sub(self.before)
    }

    /// Of those that have a price.
    pub fn total(changes: &[Self]) -> Decimal {
        (changes.iter().filter_map(|change| change.amount))
            .fold(Decimal::ZERO, Decimal::saturating_add)
    }
}

/// How much slower the cheaper of two options may be before its work costs as much as the dearer one's.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct BreakEven {
    /// These two are options, by their places in the project.
    pub cheaper: usize,
    pub dearer: usize,
    /// Of the price.
    pub saving: Decimal,
    /// The share of the dearer option's throughput whose loss erases the saving.
    pub slowdown: Ratio,
    /// The share that the workload is predicted to lose, or below zero to gain. `None` unless it runs on both.
    pub predicted: Option<Ratio>,
    /// Of the cheaper and the dearer, where [`crate::WorkloadReport::capacity`] stands in for throughput.
    pub capacities: Option<(f64, f64)>,
}

impl BreakEven {
    /// `None` where the prices are equal, or their difference is not known.
    pub fn between(one: &Report, other: &Report, workload: usize) -> Option<Self> {
        let is_free = one.bill.total.min(other.bill.total) <= Decimal::ZERO;
        if !one.bill.compares_with(&other.bill) || is_free || one.bill.total == other.bill.total {
            return None;
        }
        let (cheaper, dearer) = if one.bill.total < other.bill.total {
            (one, other)
        } else {
            (other, one)
        };
        let saving = dearer.bill.total.saturating_sub(cheaper.bill.total);
        let speed = |report: &Report| {
            let headline = report.workloads.get(workload)?.headline()?;
            let value = headline.figure.value();
            Some(if headline.is_time() {
                value.recip()
            } else {
                value
            })
        };
        // Every option that keeps up with a fixed demand has the same output.
        let capacity = |report: &Report| report.workloads.get(workload)?.capacity();
        let capacities = capacity(cheaper).zip(capacity(dearer));
        let lost = (capacities.or_else(|| speed(cheaper).zip(speed(dearer))))
            .map(|(cheaper, dearer)| 1.0 - cheaper / dearer);
        Some(Self {
            cheaper: cheaper.option,
            dearer: dearer.option,
            saving,
            slowdown: Ratio(saving.checked_div(dearer.bill.total)?.to_f64()?),
            predicted: lost.filter(|share| share.is_finite()).map(Ratio),
            capacities,
        })
    }

    /// Whether the predicted slowdown is so near the break-even that only a trial can decide.
    pub fn is_close(&self) -> bool {
        /// An assumed margin: tuning alone moves a real job's speed by this much.
        const MARGIN: f64 = 0.02;
        (self.predicted).is_some_and(|predicted| (predicted.0 - self.slowdown.0).abs() < MARGIN)
    }

    /// Whether the cheaper option still does the work for less, as predicted.
    pub fn saving_holds(&self) -> Option<bool> {
        Some(self.predicted? < self.slowdown)
    }
}
