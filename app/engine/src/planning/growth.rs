//! One option through its phases: what each buys, and where growth first meets a limit.

use crate::evaluation::evaluate;
use crate::explain::{Check, Finding, Severity};
use crate::planning::BillChange;
use crate::project::{Project, Rule};
use crate::report::Report;
use rust_decimal::Decimal;

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Growth {
    /// The first purchase, then each later phase.
    pub stages: Vec<Stage>,
}

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Stage {
    /// After the first purchase.
    pub month: u32,
    /// Of everything that is installed by then.
    pub report: Report,
    /// What is bought.
    pub added: Vec<BillChange>,
    /// What was bought earlier and is no longer used, such as cables that are now too short.
    pub retired: Vec<BillChange>,
    /// What the phase costs at today's prices. Nothing is refunded for what it retires.
    pub cash: Decimal,
}

impl Stage {
    fn new_error(&self, first: &Self) -> Option<&Finding> {
        self.report.open_findings(Severity::Error).find(|error| {
            // Work that was too much from the start is no limit that growth meets.
            (error.rule != Rule::ClusterShared || first.report.sharing.fits)
                && (first.report.findings.iter()).all(|old| old.message.key != error.message.key)
        })
    }
}

impl Growth {
    /// Evaluates every phase, so it belongs on a worker thread.
    pub fn of(project: &Project, option: usize) -> Self {
        Self::keeping(project, option, |_| {})
    }

    /// As [`Growth::of`], for a fraction of the memory: phases between the first and the last that meet no limit
    /// keep their totals and their work, but not their groups, links, places of racks and lines of the bill.
    #[doc(hidden)]
    pub fn in_outline(project: &Project, option: usize) -> Self {
        let mut has_limit = false;
        Self::keeping(project, option, |stages| {
            let [first, .., past, _] = stages else {
                return;
            };
            if has_limit || past.new_error(first).is_none() {
                let report = &mut past.report;
                (report.groups, report.links, report.bill.lines) = Default::default();
                (report.findings, report.racks.places, report.racks.stretches) = Default::default();
            } else {
                has_limit = true;
            }
        })
    }

    fn keeping(project: &Project, option: usize, mut prune: impl FnMut(&mut [Stage])) -> Self {
        let mut stages: Vec<Stage> = Vec::new();
        for phase in 0..=project.later_phases.len() {
            let report = evaluate(project, option, phase);
            let earlier = stages.last().map(|stage| &stage.report.bill);
            let lines = earlier.map_or(&[][..], |bill| &bill.lines);
            let (retired, added): (Vec<_>, Vec<_>) =
                (BillChange::by_length(lines, &report.bill.lines).into_iter())
                    .partition(|change| change.before > 0 && change.after < change.before);
            let paid = earlier.map_or(Decimal::ZERO, |bill| bill.total);
            let cash = (report.bill.total.saturating_sub(paid))
                .saturating_sub(BillChange::total(&retired));
            stages.push(Stage {
                month: project.month_of(phase),
                report,
                added: BillChange::merged(added),
                retired: BillChange::merged(retired),
                cash,
            });
            prune(&mut stages);
        }
        Self { stages }
    }

    /// The cash of every phase up to and including this one.
    pub fn cash_until(&self, phase: usize) -> Decimal {
        let stages = self.stages.iter().take(phase.saturating_add(1));
        stages.fold(Decimal::ZERO, |sum, stage| sum.saturating_add(stage.cash))
    }

    /// The first error that growth brings about, with the phase that has it.
    pub fn first_limit(&self) -> Option<(&Stage, &Finding)> {
        let (first, later) = self.stages.split_first()?;
        (later.iter()).find_map(|stage| Some((stage, stage.new_error(first)?)))
    }

    /// Of the limits that more equipment comes nearer to, the fullest in the last phase.
    pub fn nearest_limit(&self) -> Option<&Check> {
        let budgets = &self.stages.last()?.report.budgets;
        let checks = [&budgets.power, &budgets.cooling, &budgets.price]
            .into_iter()
            .flat_map(|budget| &budget.checks);
        checks
            .filter(|check| ["site-cap", "room-air", "price"].contains(&check.label))
            .filter_map(|check| Some((check, check.share()?)))
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(check, _)| check)
    }
}
