//! One option through its phases: what each buys, and where growth first meets a limit.

use crate::evaluation::{evaluate, evaluate_briefly};
use crate::explain::{Check, Finding, Severity};
use crate::planning::BillChange;
use crate::project::{Project, Rule};
use crate::report::Report;
use rust_decimal::Decimal;
use std::collections::BTreeSet;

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

/// What was already wrong with the first purchase, and so is no limit that growth meets.
#[doc(hidden)]
pub struct Baseline {
    fits: bool,
    findings: BTreeSet<&'static str>,
}

impl Baseline {
    pub fn of(first: &Stage) -> Self {
        Self {
            fits: first.report.sharing.fits,
            findings: (first.report.findings.iter().map(|own| own.message.key)).collect(),
        }
    }

    pub fn new_error<'a>(&self, later: &'a Stage) -> Option<&'a Finding> {
        later.report.open_findings(Severity::Error).find(|error| {
            (error.rule != Rule::ClusterShared || self.fits)
                && !self.findings.contains(error.message.key)
        })
    }
}

impl Stage {
    /// Evaluates the phases as they are asked for, so that a large design need not be held twelve times over.
    /// Their reports have every error, but not every warning and fix.
    #[doc(hidden)]
    pub fn each(project: &Project, option: usize) -> impl Iterator<Item = Self> {
        Self::through(project, option, evaluate_briefly)
    }

    fn through(
        project: &Project,
        option: usize,
        evaluate: fn(&Project, usize, usize) -> Report,
    ) -> impl Iterator<Item = Self> {
        let (mut lines, mut paid) = (Vec::new(), Decimal::ZERO);
        let last = project.later_phases.len();
        let reports = (0..=last).step_by(2).flat_map(move |phase| {
            let (one, other) = rayon::join(
                || evaluate(project, option, phase),
                || (phase < last).then(|| evaluate(project, option, phase + 1)),
            );
            [one].into_iter().chain(other)
        });
        reports.map(move |report| {
            let (retired, added): (Vec<_>, Vec<_>) =
                (BillChange::by_length(&lines, &report.bill.lines).into_iter())
                    .partition(|change| change.before > 0 && change.after < change.before);
            let cash = (report.bill.total.saturating_sub(paid))
                .saturating_sub(BillChange::total(&retired));
            (lines, paid) = (report.bill.lines.clone(), report.bill.total);
            Self {
                month: project.month_of(report.phase),
                report,
                added: BillChange::merged(added),
                retired: BillChange::merged(retired),
                cash,
            }
        })
    }

    /// Of the limits that more equipment comes nearer to, the fullest.
    #[doc(hidden)]
    pub fn nearest_limit(&self) -> Option<&Check> {
        let budgets = &self.report.budgets;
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

impl Growth {
    /// Evaluates every phase, so it belongs on a worker thread.
    pub fn of(project: &Project, option: usize) -> Self {
        Self {
            stages: Stage::through(project, option, evaluate).collect(),
        }
    }

    /// The cash of every phase up to and including this one.
    pub fn cash_until(&self, phase: usize) -> Decimal {
        let stages = self.stages.iter().take(phase.saturating_add(1));
        stages.fold(Decimal::ZERO, |sum, stage| sum.saturating_add(stage.cash))
    }

    /// The first error that growth brings about, with the phase that has it.
    pub fn first_limit(&self) -> Option<(&Stage, &Finding)> {
        let (first, later) = self.stages.split_first()?;
        let baseline = Baseline::of(first);
        (later.iter()).find_map(|stage| Some((stage, baseline.new_error(stage)?)))
    }

    /// Of the limits that more equipment comes nearer to, the fullest in the last phase.
    pub fn nearest_limit(&self) -> Option<&Check> {
        self.stages.last()?.nearest_limit()
    }
}
