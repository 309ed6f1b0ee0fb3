//! Which sections a proposal has.

use rackwright_engine::{
    Addition, Chapter, NetworkReport, NetworkRole, Preset, Project, Report, Running, Severity,
};
use rackwright_present::Narrator;

/// Whether a section is printed, and who decides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Inclusion {
    /// The consultant may switch it.
    Chosen(bool),
    /// It is printed, because the design has open errors.
    HoldsErrors,
    /// It is left out of the unpriced volume.
    HoldsPrices,
}

/// The sections in order, each with the key of its name.
pub const CHAPTERS: [(Chapter, &str); 16] = [
    (Chapter::Summary, "proposal-summary"),
    (Chapter::Options, "proposal-options"),
    (Chapter::System, "proposal-system"),
    (Chapter::Growth, "proposal-growth"),
    (Chapter::Price, "proposal-price"),
    (Chapter::Ownership, "proposal-ownership"),
    (Chapter::Terms, "issuing-terms"),
    (Chapter::Compliance, "issuing-compliance"),
    (Chapter::Requirements, "issuing-requirements"),
    (Chapter::Performance, "proposal-performance"),
    (Chapter::Networks, "proposal-networks"),
    (Chapter::Site, "proposal-site"),
    (Chapter::Findings, "proposal-findings"),
    (Chapter::Delivery, "issuing-tests"),
    (Chapter::Assumptions, "proposal-assumptions"),
    (Chapter::Sources, "issuing-sources"),
];

/// Each with the key of its name, and the chapter before which it stands.
pub const ADDITIONS: [(Addition, &str, Chapter); 5] = [
    (Addition::Cover, "proposal-cover", Chapter::Summary),
    (Addition::Reasons, "why-design", Chapter::Options),
    (Addition::Payments, "payments-title", Chapter::Ownership),
    (Addition::Offer, "offer-title", Chapter::Terms),
    (Addition::Clauses, "clauses-title", Chapter::Terms),
];

pub(crate) fn is_unpriced(project: &Project) -> bool {
    project.proposal.preset == Preset::Unpriced
}

/// Whether text has the project's currency in it, or the sign of a common one.
pub(crate) fn names_money(narrator: Narrator<'_>, text: &str) -> bool {
    text.contains(['$', '€', '£', '¥']) || text.contains(narrator.currency())
}

/// Unless a preset says otherwise, that is for a tower or two, or for parts that go into what the client owns.
pub(crate) fn is_short(project: &Project, report: &Report) -> bool {
    match project.proposal.preset {
        Preset::Automatic => {
            let is_office_network = |network: &NetworkReport| network.role == NetworkRole::InBand;
            let mut devices =
                (report.bill.lines.iter()).filter(|own| own.group.is_some() && !own.component);
            report.racks.count() == 0 && report.networks.iter().all(is_office_network)
                || devices.all(|line| line.bought() == 0)
        }
        preset => preset == Preset::Short,
    }
}

impl Inclusion {
    pub fn of(chapter: Chapter, project: &Project, report: &Report) -> Self {
        use Chapter as C;
        let full = !is_short(project, report);
        let usual = match chapter {
            C::Options | C::Growth | C::Ownership | C::Terms if is_unpriced(project) => {
                return Self::HoldsPrices;
            }
            C::Findings if report.has_errors() => return Self::HoldsErrors,
            C::Summary | C::Options | C::System | C::Site | C::Price | C::Terms | C::Growth => true,
            C::Findings => full || report.open_findings(Severity::Warning).next().is_some(),
            // A short proposal has no room for figures that nobody has discussed.
            C::Ownership => {
                full || project.pricing.running != Running::default() || project.pricing.names_api()
            }
            _ => full,
        };
        Self::Chosen(*project.proposal.sections.get(&chapter).unwrap_or(&usual))
    }

    #[doc(hidden)]
    pub fn of_addition(addition: Addition, project: &Project) -> Self {
        match addition {
            Addition::Payments if is_unpriced(project) => Self::HoldsPrices,
            _ => Self::Chosen(
                *project
                    .proposal
                    .additions
                    .get(&addition)
                    .unwrap_or(&(addition != Addition::Cover)),
            ),
        }
    }

    pub fn is_printed(self) -> bool {
        matches!(self, Self::Chosen(true) | Self::HoldsErrors)
    }
}
