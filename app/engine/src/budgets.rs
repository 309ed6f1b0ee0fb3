//! The budgets: each is a set of demands against capacities, and is as good as the worst of them.

use crate::inventory::Inventory;
use crate::{
    Amount, Assumption, Assumptions, Figure, GroupId, RackClass, Report, ScaleUpKind, Subject,
    Unit, facility,
};
use rackwright_catalog::{Basis, Network};
use rust_decimal::prelude::ToPrimitive;

/// From best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Within,
    /// The demand or the capacity is unknown.
    NotChecked,
    Tight,
    Over,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Check {
    /// Names the message `check-LABEL`.
    pub label: &'static str,
    pub demand: Figure,
    pub capacity: Option<Figure>,
    pub status: Status,
    pub subject: Subject,
    /// Whether being nearly full is a worry, as it is for a circuit and is not for a switch's ports.
    gauge: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Budget {
    /// The worst of each kind.
    pub checks: Vec<Check>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Budgets {
    pub power: Budget,
    pub cooling: Budget,
    pub memory: Budget,
    pub bandwidth: Budget,
    pub price: Budget,
    /// The links that a GPU's traffic crosses, from the GPU outwards, in the group where they are weakest.
    pub path: Vec<Link>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Link {
    pub kind: LinkKind,
    pub group: GroupId,
    /// One GPU's share of it, in one direction.
    pub rate: Figure,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LinkKind {
    /// NVLink, or a mesh.
    GpuLink,
    GpuPcie,
    Nic,
    NicSlot,
    SwitchPorts,
    Uplinks,
}

/// Sums in floating point may land a hair above a limit that they equal.
const ROUNDING: f64 = 1.0 + 1e-9;

pub(crate) fn exceeds(demand: f64, capacity: f64) -> bool {
    demand > capacity * ROUNDING
}

impl Check {
    /// A hard limit, which is tight when nearly reached.
    pub(crate) fn limit(
        label: &'static str,
        demand: Figure,
        capacity: Option<Figure>,
        subject: Subject,
        assumptions: &Assumptions,
    ) -> Self {
        let check = Self::slots(label, demand, capacity, subject);
        let tight = check.status == Status::Within
            && check.share() > Some(assumptions.get(Assumption::TightShare));
        Self {
            status: if tight { Status::Tight } else { check.status },
            gauge: true,
            ..check
        }
    }

    /// A hard limit that is made to be filled.
    fn slots(
        label: &'static str,
        demand: Figure,
        capacity: Option<Figure>,
        subject: Subject,
    ) -> Self {
        let status = match capacity.as_ref().and_then(Figure::known) {
            Some(capacity) if exceeds(demand.value(), capacity) => Status::Over,
            Some(_) if demand.unknown == 0 => Status::Within,
            _ => Status::NotChecked,
        };
        Self {
            label,
            demand,
            capacity,
            status,
            subject,
            gauge: false,
        }
    }

    /// A rule of thumb, or a limit that only costs speed.
    fn guide(label: &'static str, demand: Figure, capacity: Figure, subject: Subject) -> Self {
        let check = Self::slots(label, demand, Some(capacity), subject);
        Self {
            status: check.status.min(Status::Tight),
            ..check
        }
    }

    fn gauged(self) -> Self {
        Self {
            gauge: true,
            ..self
        }
    }

    /// Demand over capacity.
    pub fn share(&self) -> Option<f64> {
        let capacity = self.capacity.as_ref()?.known()?;
        Some(if self.demand.value() == 0.0 {
            0.0
        } else {
            (self.demand.value() / capacity).min(f64::from(f32::MAX))
        })
    }

    fn rank(&self) -> (Status, bool, u64) {
        (
            self.status,
            self.gauge,
            (self.share().unwrap_or(0.0) * 1e6) as u64,
        )
    }
}

impl Budget {
    fn of(all: impl IntoIterator<Item = Check>) -> Self {
        let mut checks: Vec<Check> = Vec::new();
        for check in all {
            match checks.iter_mut().find(|other| other.label == check.label) {
                Some(other) if check.rank() > other.rank() => *other = check,
                Some(_) => {}
                None => checks.push(check),
            }
        }
        Self { checks }
    }

    /// The check that decides the status, or that is nearest to doing so.
    pub fn binding(&self) -> Option<&Check> {
        self.checks.iter().rev().max_by_key(|check| check.rank())
    }

    pub fn status(&self) -> Status {
        self.binding()
            .map_or(Status::NotChecked, |check| check.status)
    }
}

impl Budgets {
    /// The slowest link of the path. Of equals, the one nearest the GPU.
    pub fn weakest_link(&self) -> Option<&Link> {
        self.path.iter().reduce(|weakest, link| {
            if exceeds(weakest.rate.value(), link.rate.value()) {
                link
            } else {
                weakest
            }
        })
    }
}

impl RackClass {
    pub(crate) fn subject(&self) -> Subject {
        Subject::Rack(self.places.first().copied().unwrap_or(0))
    }
}

/// `broken` is a fabric or a bundle that could not be made, if there is one.
pub(crate) fn evaluate(
    inventory: &Inventory<'_>,
    report: &Report,
    workloads: Vec<Check>,
    broken: Option<Subject>,
) -> Budgets {
    if report.groups.is_empty() {
        return Budgets::default();
    }
    let project = inventory.project;
    let budget = (project.needs.budget).map(|budget| {
        Figure::entered(
            "client-budget",
            Amount::new(budget.to_f64().unwrap_or(0.0), Unit::Money),
        )
    });
    let paths = report
        .server_groups()
        .map(|(group, _)| path(report, group.id))
        .filter(|path| !path.is_empty());
    let slowest = |path: &Vec<Link>| {
        path.iter()
            .map(|link| link.rate.value())
            .fold(f64::INFINITY, f64::min)
    };
    Budgets {
        power: Budget::of(power(inventory, report)),
        cooling: Budget::of(cooling(inventory, report)),
        memory: Budget::of(workloads.into_iter().chain(memory(report))),
        bandwidth: Budget::of(bandwidth(inventory, report, broken)),
        price: Budget::of([Check::limit(
            "price",
            report.bill.figure.clone(),
            budget,
            Subject::Project,
            &project.assumptions,
        )]),
        path: paths
            .min_by(|one, other| slowest(one).total_cmp(&slowest(other)))
            .unwrap_or_default(),
    }
}

fn power(inventory: &Inventory<'_>, report: &Report) -> Vec<Check> {
    let (project, power) = (inventory.project, &report.power);
    let limit = |label, demand: &Figure, capacity: &Figure, subject| {
        Check::limit(
            label,
            demand.clone(),
            Some(capacity.clone()),
            subject,
            &project.assumptions,
        )
    };
    let mut checks = Vec::new();
    if let Some(cap) = project.site.power_cap {
        let demand = if project.site.cap_includes_facility {
            &power.facility
        } else {
            &power.total.maximum
        };
        checks.push(limit(
            "site-cap",
            demand,
            &Figure::entered("site-cap", cap),
            Subject::Site,
        ));
    }
    let label = if project.site.feeds > 1 {
        "rack-failover"
    } else {
        "rack-power"
    };
    checks.extend(
        report
            .racks
            .classes
            .iter()
            .map(|class| limit(label, &class.maximum, &power.rack.power, class.subject())),
    );
    let outlet = &project.site.outlet;
    let amperes = facility::current(project, &power.outlet, outlet);
    for group in report.racks.loose.iter().filter_map(|id| report.group(*id)) {
        let current = facility::current(project, &group.draw.maximum, outlet);
        checks.push(limit(
            "outlet",
            &current,
            &amperes,
            Subject::Group(group.id),
        ));
    }
    for (group, server) in report.server_groups() {
        let (supply, subject) = (&server.supply, Subject::Group(group.id));
        let check = Check::slots(
            "supplies",
            supply.load.clone(),
            Some(supply.output.clone()),
            subject,
        );
        let thin =
            check.status == Status::Within && exceeds(supply.wanted.value(), supply.output.value());
        checks.push(if thin {
            Check {
                status: Status::Tight,
                ..check
            }
        } else {
            check
        });
    }
    if let Some(ups) = &power.ups {
        checks.push(Check::slots(
            "ups",
            ups.apparent_needed.clone(),
            Some(ups.apparent_power.clone()),
            Subject::Site,
        ));
        checks.push(Check::slots(
            "ups",
            ups.power_needed.clone(),
            Some(ups.power.clone()),
            Subject::Site,
        ));
    }
    if power.total.maximum.unknown > 0 {
        checks.push(Check::slots(
            "total-power",
            power.total.maximum.clone(),
            None,
            Subject::Site,
        ));
    }
    checks
}

fn cooling(inventory: &Inventory<'_>, report: &Report) -> Vec<Check> {
    let (project, limits) = (inventory.project, &report.power.rack);
    let limit = |label, demand: &Figure, capacity, subject| {
        Check::limit(
            label,
            demand.clone(),
            capacity,
            subject,
            &project.assumptions,
        )
    };
    let mut checks = Vec::new();
    for class in &report.racks.classes {
        checks.push(limit(
            "rack-air",
            &class.air,
            Some(limits.air.clone()),
            class.subject(),
        ));
        if class.liquid.value() > 0.0 {
            let no_loop = || Figure::entered("rack-liquid-limit", Amount::new(0, Unit::Watts));
            checks.push(limit(
                "rack-liquid",
                &class.liquid,
                Some(limits.liquid.clone().unwrap_or_else(no_loop)),
                class.subject(),
            ));
        }
    }
    let room = project
        .site
        .cooling
        .room
        .map(|room| Figure::entered("room-cooling", room));
    if room.is_some() || !report.racks.loose.is_empty() || report.cooling.air.unknown > 0 {
        checks.push(limit("room-air", &report.cooling.air, room, Subject::Site));
    }
    if let Some(plant) = &report.cooling.plant {
        checks.push(Check::slots(
            "coolant-plant",
            report.cooling.liquid.clone(),
            Some(plant.heat.clone()),
            Subject::Site,
        ));
        checks.push(Check::slots(
            "coolant-flow",
            report.cooling.coolant_flow.clone(),
            Some(plant.flow.clone()),
            Subject::Site,
        ));
    }
    checks
}

fn memory(report: &Report) -> Vec<Check> {
    let mut checks = Vec::new();
    for (group, server) in report.server_groups() {
        let subject = Subject::Group(group.id);
        if server.build.gpus.is_some() {
            checks.push(
                Check::guide(
                    "ram",
                    server.ram_wanted.clone(),
                    server.ram.clone(),
                    subject,
                )
                .gauged(),
            );
        }
        if let Some((used, all)) = server.channels {
            let [used, all] = [
                Figure::derived("channels-used", used),
                Figure::derived("channels", all),
            ];
            let even = if used.value() < all.value() {
                Status::Tight
            } else {
                Status::Within
            };
            checks.push(Check {
                status: even,
                ..Check::slots("channels", used, Some(all), subject)
            });
            let fitted = Figure::entered(
                "dimms",
                server.build.dimms.as_ref().map_or(0, |dimms| dimms.count),
            );
            checks.push(Check::slots(
                "dimm-slots",
                fitted,
                Some(Figure::derived("dimm-slots", server.slots.dimms)),
                subject,
            ));
        }
    }
    checks
}

fn bandwidth(inventory: &Inventory<'_>, report: &Report, broken: Option<Subject>) -> Vec<Check> {
    let assumptions = &inventory.project.assumptions;
    let mut checks = Vec::new();
    for group in &report.groups {
        let subject = Subject::Group(group.id);
        if let Some(pcie) = group.server().map(|server| &server.pcie) {
            let lanes = pcie.lanes.as_ref().map(|lanes| {
                Check::slots(
                    "lanes",
                    pcie.lanes_used.clone(),
                    Some(lanes.clone()),
                    subject,
                )
            });
            checks.extend(lanes.map(|check| match pcie.gpu_link {
                Some(link) if link.lanes < 16 => Check {
                    status: check.status.max(Status::Tight),
                    ..check
                },
                _ => check,
            }));
            checks.extend(pcie.nics.iter().map(|path| {
                Check::guide("nic-slot", path.card.clone(), path.slot.clone(), subject)
            }));
        }
        for bank in group.switch().iter().flat_map(|switch| &switch.banks) {
            let [used, all] = [
                Figure::derived("ports-used", bank.ports_used),
                Figure::derived("ports", bank.ports),
            ];
            let check = Check::slots("switch-ports", used, Some(all), subject);
            checks.push(if bank.cages_used > bank.cages {
                Check {
                    status: Status::Over,
                    ..check
                }
            } else {
                check
            });
        }
    }
    checks.extend(broken.map(|subject| {
        Check::slots(
            "links",
            Figure::missing("links", Unit::Count),
            None,
            subject,
        )
    }));
    if let Some(network) = report.network(Network::Compute) {
        let (allowed, subject) = (
            assumptions.figure(Assumption::Oversubscription),
            Subject::Network(network.network),
        );
        checks.extend(
            network
                .oversubscription()
                .map(|ratio| Check::guide("oversubscription", ratio.clone(), allowed, subject)),
        );
        if network.islands > 1 {
            let islands = Figure::derived("islands", network.islands);
            checks.push(Check::slots(
                "islands",
                islands,
                Some(Figure::constant("one-network", 1_u8)),
                subject,
            ));
        }
    }
    if let Some(slowest) = report.storage.slowest {
        let storage = &report.storage;
        checks.push(
            Check::guide(
                "storage",
                storage.need.clone(),
                storage.read.clone(),
                Subject::Group(slowest),
            )
            .gauged(),
        );
    }
    checks
}

/// What one GPU of a group has of each link on its way to other GPUs.
fn path(report: &Report, id: GroupId) -> Vec<Link> {
    let Some((group, server)) = report
        .group(id)
        .and_then(|group| Some((group, group.server()?)))
    else {
        return Vec::new();
    };
    let Some(gpu_link) = server.pcie.gpu_link else {
        return Vec::new();
    };
    let link = |kind, rate| Link {
        kind,
        group: group.id,
        rate,
    };
    let direct = server
        .scale_up
        .as_ref()
        .filter(|scale_up| scale_up.kind != ScaleUpKind::Pcie);
    let mut path: Vec<Link> = direct
        .map(|direct| link(LinkKind::GpuLink, direct.bandwidth.clone()))
        .into_iter()
        .collect();
    let network = report
        .network(Network::Compute)
        .filter(|network| network.injection_of(id).is_some());
    if network.is_some() || direct.is_none_or(|direct| direct.domain < server.gpus) {
        path.push(link(
            LinkKind::GpuPcie,
            Figure::derived("gpu-pcie", gpu_link.bandwidth()),
        ));
    }
    let Some(network) = network else { return path };
    let per_gpu = |tape: crate::figure::Tape| {
        (tape.over(Figure::entered("gpus-in-server", server.gpus)))
            .over(Figure::constant("bits-per-byte", 8_u8))
            .is("per-gpu", Unit::GigabytesPerSecond)
    };
    let cards = server
        .pcie
        .nics
        .iter()
        .find(|path| path.network == Network::Compute)
        .zip(server.build.nics_on(Network::Compute));
    if let Some((card, set)) = cards.filter(|_| !server.own_ports) {
        let all = |each: &Figure| per_gpu(each.tape().times(Figure::entered("fitted", set.count)));
        path.extend([
            link(LinkKind::Nic, all(&card.card)),
            link(LinkKind::NicSlot, all(&card.slot)),
        ]);
    }
    let wired = network.injection_of(id).unwrap_or_default() * server.nodes.into();
    let ports = per_gpu(Figure::input("node-injection", wired, Basis::Derived).tape());
    let uplinks = ports
        .tape()
        .times(Figure::derived("cut-share", network.share()))
        .is("per-gpu", Unit::GigabytesPerSecond);
    path.push(link(LinkKind::SwitchPorts, ports));
    if network.tiers.len() > 1 {
        path.push(link(LinkKind::Uplinks, uplinks));
    }
    path
}
