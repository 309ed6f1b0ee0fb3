//! Issuing a proposal, and telling whether an issued one still stands.

use crate::explain::Severity;
use crate::project::{Date, Edit, Issued, IssuedFigures, Project, ProposalSettings, fingerprint};
use crate::report::Report;
use crate::workloads::WorkloadReport;
use rackwright_catalog::units::Watts;

/// Four significant digits, so that another processor's last bits are no change.
fn rounded(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

impl IssuedFigures {
    pub fn of(project: &Project, report: &Report) -> Self {
        let mut said = project.clone();
        said.current = report.option;
        // One revision may go out in several languages and volumes.
        said.proposal = ProposalSettings {
            rewrites: said.proposal.rewrites,
            letterhead: said.proposal.letterhead,
            ..ProposalSettings::default()
        };
        (said.options.iter_mut()).for_each(|design| design.positions.clear());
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
            total: (report.bill.unpriced_lines == 0).then_some(report.bill.total),
            currency: project.pricing.currency.code.clone(),
            errors: report.open_findings(Severity::Error).count(),
            speeds: report.workloads.iter().map(speed).collect(),
            engine: env!("CARGO_PKG_VERSION").to_owned(),
            fingerprint: fingerprint(&format!("{said:?}{}", report.phase)),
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

    /// The last revision, unless something has changed since it was issued.
    pub fn standing_issue(&self, report: &Report) -> Option<&Issued> {
        (self.proposal.issued.last()).filter(|last| last.figures == IssuedFigures::of(self, report))
    }
}
