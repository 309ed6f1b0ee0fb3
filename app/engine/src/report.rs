//! One evaluation, which feeds the window, the proposal and the command line alike.

use crate::finding::Findings;
use crate::inventory::{Device, Inventory};
use crate::network::{self, Lowered};
use crate::{
    Bill, Budgets, Bundle, BundleId, CoolingReport, Design, Draw, FabricId, Figure, Finding,
    GroupId, LinkReport, Message, NetworkReport, PowerReport, Project, RackPlan, Rule,
    ServerReport, Severity, StorageReport, Subject, SwitchReport, Unit, WorkloadReport,
};
use crate::{bill, budgets, facility, money, racks, rules, storage, workload};
use rackwright_catalog::{Network, PartId};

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
    pub bill: Bill,
    pub ownership: crate::Ownership,
    pub budgets: Budgets,
    /// The worst open ones first, and accepted ones last.
    pub findings: Vec<Finding>,
    /// Rules that no design can settle. Each names the message `checklist-ID`.
    pub checklist: Vec<Rule>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct GroupReport {
    pub id: GroupId,
    /// Empty unless the user gave it one.
    pub name: String,
    pub part: PartId,
    pub count: u32,
    /// The fabric that generated it.
    pub fabric: Option<FabricId>,
    /// Which of that fabric's planes, from zero, where it has several.
    pub plane: Option<u32>,
    /// Of one device, with its optics.
    pub draw: Draw,
    pub kind: GroupKind,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum GroupKind {
    Server(Box<ServerReport>),
    Switch(SwitchReport),
}

impl GroupReport {
    pub fn server(&self) -> Option<&ServerReport> {
        match &self.kind {
            GroupKind::Server(server) => Some(server),
            GroupKind::Switch(_) => None,
        }
    }

    pub fn switch(&self) -> Option<&SwitchReport> {
        match &self.kind {
            GroupKind::Switch(switch) => Some(switch),
            GroupKind::Server(_) => None,
        }
    }

    /// A figure of one device, times the devices.
    pub(crate) fn total(&self, each: &Figure) -> Figure {
        let all = each.tape().times(Figure::entered("quantity", self.count));
        all.is("group", each.amount.unit).about_group(self.id)
    }
}

impl Report {
    pub fn group(&self, id: GroupId) -> Option<&GroupReport> {
        self.groups.iter().find(|group| group.id == id)
    }

    pub fn link(&self, id: BundleId) -> Option<&LinkReport> {
        self.links.iter().find(|link| link.bundle.id == id)
    }

    pub fn network(&self, network: Network) -> Option<&NetworkReport> {
        self.networks
            .iter()
            .find(|report| report.network == network)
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

    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(Finding::is_open_error)
    }
}

impl Project {
    /// The current option, as first bought.
    pub fn report(&self) -> Report {
        evaluate(self, self.current, 0)
    }
}

/// Sizes one option in one phase. It never fails: a half-drawn design gives findings.
pub fn evaluate(project: &Project, option: usize, phase: usize) -> Report {
    let nothing = Design::default();
    let mut findings = Findings::default();
    let design = match project.check() {
        Ok(()) => project.options.get(option).unwrap_or(&nothing),
        Err(invalid) => {
            findings.push(rules::beyond_limits(&invalid));
            &nothing
        }
    };
    let mut inventory = Inventory::new(project, design, phase);
    let fabrics: Vec<(FabricId, Result<Lowered, Message>)> = (design.fabrics.iter())
        .map(|fabric| {
            (
                fabric.id,
                network::lower(fabric, &inventory, &project.parts),
            )
        })
        .collect();
    inventory.unbuilt_fabrics = fabrics
        .iter()
        .filter(|(_, lowered)| lowered.is_err())
        .count() as u64;
    let mut bundles: Vec<(&Bundle, Option<FabricId>)> =
        design.bundles.iter().map(|bundle| (bundle, None)).collect();
    for (id, lowered) in fabrics
        .iter()
        .filter_map(|(id, lowered)| Some((*id, lowered.as_ref().ok()?)))
    {
        lowered
            .groups
            .iter()
            .for_each(|group| inventory.add(group, Some(id)));
        bundles.extend(lowered.bundles.iter().map(|bundle| (bundle, Some(id))));
    }
    let wired = network::wire(&inventory, &bundles);
    let limits = facility::rack_limits(project);
    let mut racks = crate::growth::floor(&inventory, &limits)
        .unwrap_or_else(|| racks::pack(&inventory, &wired.wirings, &limits));
    let mut networking = network::evaluate(&inventory, &bundles, &wired.wirings, &racks);

    let groups: Vec<GroupReport> = (inventory.equipment.iter().enumerate())
        .map(|(position, equipment)| GroupReport {
            id: equipment.id(),
            name: equipment.group.name.clone(),
            part: equipment.group.part.clone(),
            count: equipment.count,
            fabric: equipment.fabric,
            plane: equipment
                .fabric
                .and_then(|id| design.fabric(id)?.plane_of(equipment.id())),
            draw: facility::draw(&equipment.device, networking.optics.get(&position), project),
            kind: match &equipment.device {
                Device::Server(server) => {
                    GroupKind::Server(Box::new(server.report(&project.assumptions)))
                }
                Device::Switch(_) => {
                    GroupKind::Switch(networking.switches.remove(&position).unwrap_or_default())
                }
            },
        })
        .collect();
    racks.classify(&inventory, &groups, limits.units);
    let servers = || {
        groups
            .iter()
            .filter_map(|group| Some((group, group.server()?)))
    };
    let power = facility::power(&inventory, &groups, limits);
    let cooling = facility::cooling(&inventory, &groups, &power.total.maximum);
    let bill = bill::draw_up(&inventory, &networking.links, &racks, &power, &cooling);
    let mut report = Report {
        option,
        phase,
        gpus: inventory.gpus(),
        servers: servers().map(|(group, _)| u64::from(group.count)).sum(),
        vram: Figure::sum(
            "vram",
            Unit::Memory,
            servers().map(|(group, server)| group.total(&server.vram)),
        ),
        ram: Figure::sum(
            "ram",
            Unit::Memory,
            servers().map(|(group, server)| group.total(&server.ram)),
        ),
        storage: storage::evaluate(&inventory, &groups, &networking.networks),
        ownership: money::ownership(project, &bill, &power, racks.count(), inventory.gpus()),
        bill,
        groups,
        links: networking.links,
        networks: networking.networks,
        racks,
        power,
        cooling,
        workloads: Vec::new(),
        budgets: Budgets::default(),
        findings: Vec::new(),
        checklist: Vec::new(),
    };
    let workloads = workload::evaluate(&inventory, &report);
    report.workloads = workloads.reports;
    money::add_tokens(&mut report.ownership, &report.workloads);
    let unbuilt = fabrics
        .iter()
        .filter_map(|(id, lowered)| Some((design.fabric(*id)?, lowered.as_ref().err()?)));
    let broken = (unbuilt
        .clone()
        .map(|(fabric, _)| Subject::Fabric(fabric.id)))
    .chain(
        wired
            .unwired
            .iter()
            .map(|unwired| Subject::Bundle(unwired.bundle.id)),
    )
    .next();
    report.budgets = budgets::evaluate(&inventory, &report, workloads.checks, broken);
    rules::apply(&inventory, &report, unbuilt, &wired.unwired, &mut findings);
    crate::growth::rules(&inventory, &mut findings);
    findings.extend(workloads.findings);
    report.findings = findings.finish(design);
    report.checklist = rules::checklist(&report);
    report
}
