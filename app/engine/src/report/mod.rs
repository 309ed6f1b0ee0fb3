//! The result of one evaluation, which feeds the window, the proposal and the command line alike.

pub(crate) mod budgets;
mod load;
mod pods;

pub use budgets::{Budget, Budgets, Link, LinkKind};
pub use load::LinkLoad;
pub use pods::Pod;

use crate::explain::{Figure, Finding, Severity};
use crate::project::{BundleId, GroupId, NetworkRole, Rule};
use crate::sizing::{
    Bill, CoolingReport, GroupReport, LinkReport, NetworkReport, Outside, Ownership, PowerReport,
    RackPlan, ScheduledLink, ServerReport, Sizing, StorageReport, network,
};
use crate::workloads::{Sharing, WorkloadReport};
use rackwright_catalog::Network;
use std::sync::OnceLock;

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    pub option: usize,
    pub phase: usize,
    pub gpus: u64,
    pub servers: u64,
    pub vram: Figure,
    pub ram: Figure,
    /// Those that were drawn, then those that fabrics generate.
    pub groups: Vec<GroupReport>,
    pub links: Vec<LinkReport>,
    /// Only those that have links.
    pub networks: Vec<NetworkReport>,
    pub racks: RackPlan,
    pub power: PowerReport,
    pub cooling: CoolingReport,
    pub storage: StorageReport,
    pub workloads: Vec<WorkloadReport>,
    /// All of them together.
    #[doc(hidden)]
    pub sharing: Sharing,
    pub bill: Bill,
    pub ownership: Ownership,
    pub budgets: Budgets,
    /// The worst open ones first, and accepted ones last.
    pub findings: Vec<Finding>,
    /// Rules that no design can settle. Each names the message `checklist-ID`.
    pub checklist: Vec<Rule>,
    /// How many times its goals the option carries in the last phase. That takes an evaluation, so it is kept.
    pub(crate) final_headroom: OnceLock<Option<f64>>,
}

impl Report {
    /// With nothing judged yet.
    pub(crate) fn of(
        option: usize,
        phase: usize,
        sizing: Sizing,
        workloads: Vec<WorkloadReport>,
        sharing: Sharing,
    ) -> Self {
        Self {
            option,
            phase,
            gpus: sizing.gpus,
            servers: sizing.servers,
            vram: sizing.vram,
            ram: sizing.ram,
            groups: sizing.groups,
            links: sizing.links,
            networks: sizing.networks,
            racks: sizing.racks,
            power: sizing.power,
            cooling: sizing.cooling,
            storage: sizing.storage,
            workloads,
            sharing,
            bill: sizing.bill,
            ownership: sizing.ownership,
            budgets: Budgets::default(),
            findings: Vec::new(),
            checklist: Vec::new(),
            final_headroom: OnceLock::new(),
        }
    }

    pub(crate) fn sizing(&self) -> Sizing {
        Sizing {
            gpus: self.gpus,
            servers: self.servers,
            vram: self.vram.clone(),
            ram: self.ram.clone(),
            groups: self.groups.clone(),
            links: self.links.clone(),
            networks: self.networks.clone(),
            racks: self.racks.clone(),
            power: self.power.clone(),
            cooling: self.cooling.clone(),
            storage: self.storage.clone(),
            bill: self.bill.clone(),
            ownership: self.ownership.clone(),
        }
    }

    pub fn group(&self, id: GroupId) -> Option<&GroupReport> {
        id.among(&self.groups, |group| group.id)
    }

    pub fn link(&self, id: BundleId) -> Option<&LinkReport> {
        self.links.iter().find(|link| link.bundle.id == id)
    }

    pub fn network(&self, network: Network) -> Option<&NetworkReport> {
        self.network_for(network.into())
    }

    #[doc(hidden)]
    pub fn network_for(&self, role: NetworkRole) -> Option<&NetworkReport> {
        (self.networks.iter()).find(|report| report.role.reported() == role.reported())
    }

    pub fn server_groups(&self) -> impl Iterator<Item = (&GroupReport, &ServerReport)> {
        self.groups
            .iter()
            .filter_map(|group| Some((group, group.server()?)))
    }

    /// The findings of a severity that nobody has accepted.
    pub fn open_findings(&self, severity: Severity) -> impl Iterator<Item = &Finding> {
        self.findings
            .iter()
            .filter(move |finding| finding.severity == severity && finding.accepted.is_none())
    }

    /// Every link, in a fixed order. Nothing is computed until it is asked for.
    pub fn cable_schedule(&self) -> impl Iterator<Item = ScheduledLink> {
        network::cable_schedule(&self.groups, &self.links, &self.racks)
    }

    /// The ends of links that are no members of a group. One may come more than once.
    #[doc(hidden)]
    pub fn outside_ends(&self) -> impl Iterator<Item = Outside> {
        self.links.iter().flat_map(|link| {
            (link.strands.iter())
                .flat_map(|(strand, _)| network::outside_ends(link, strand).map(|(end, _)| end))
        })
    }

    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(Finding::is_open_error)
    }
}
