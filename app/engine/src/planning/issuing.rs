//! Issuing a proposal, and telling whether an issued one still stands.

use crate::explain::Severity;
use crate::project::{Date, Edit, Issued, IssuedFigures, Project};
use crate::report::Report;
use crate::workloads::WorkloadReport;
use rackwright_catalog::units::Watts;

/// Four significant digits, so that another processor's last bits are no change.
fn rounded(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

impl IssuedFigures {
    pub fn of(project: &Project, report: &Report) -> Self {
        Self::stamped(
            project,
            report,
            project.fingerprint(report.option, report.phase),
        )
    }

    fn stamped(project: &Project, report: &Report, fingerprint: u64) -> Self {
        let speed = |workload: &WorkloadReport| {
            workload.headline()?;
            let prediction = workload.prediction.as_ref().ok()?;
            Some(rounded(prediction.estimate.speed().value))
        };
        Self {
            gpus: report.gpus,
            servers: report.servers,
            racks: report.racks.count(),
            power: (report.power.total.maximum.known()).map(|power| Watts(power.round())),
            total: report.bill.is_whole().then_some(report.bill.total),
            currency: project.pricing.currency.code.clone(),
            errors: report.open_findings(Severity::Error).count(),
            speeds: report.workloads.iter().map(speed).collect(),
            workloads: report.workloads.iter().map(|own| own.work.id).collect(),
            engine: env!("CARGO_PKG_VERSION").to_owned(),
            fingerprint,
        }
    }
}

impl Project {
    /// The edit that records this report as the next revision. Without a number, the date serves as one.
    pub fn issue(&self, report: &Report, date: Date) -> Edit {
        let mut settings = self.proposal.clone();
        if settings.number.trim().is_empty() {
            settings.number = date.to_string().replace('-', "");
        }
        settings.issued.push(Issued {
            number: settings.number.clone(),
            revision: settings.next_revision(),
            date,
            figures: IssuedFigures::of(self, report),
        });
        Edit::SetProposal(Box::new(settings))
    }

    /// The last revision, unless the project has been edited since it was issued.
    pub fn standing_issue(&self, report: &Report) -> Option<&Issued> {
        (self.proposal.issued.last()).filter(|last| {
            last.figures.fingerprint == self.fingerprint(report.option, report.phase)
        })
    }

    /// The standing revision, if this engine gives other figures for it than the one that issued it.
    #[doc(hidden)]
    pub fn recalculated_issue(&self, report: &Report) -> Option<&Issued> {
        (self.standing_issue(report)).filter(|issued| issued.is_recalculated(self, report))
    }
}

impl Issued {
    /// Whether this engine gives other figures for a standing revision than the one that issued it.
    #[doc(hidden)]
    pub fn is_recalculated(&self, project: &Project, report: &Report) -> bool {
        let then = &self.figures;
        let now = IssuedFigures {
            workloads: then.workloads.clone(),
            engine: then.engine.clone(),
            ..IssuedFigures::stamped(project, report, then.fingerprint)
        };
        now != *then
    }
}
