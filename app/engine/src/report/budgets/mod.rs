//! The budgets: each is a set of demands against capacities, and is as good as the worst of them.

mod path;

pub use path::{Link, LinkKind};

use crate::explain::{Check, Figure, Status, exceeds};
use crate::project::{Amount, Assumption, Subject, Unit};
use crate::report::Report;
use crate::sizing::{Inventory, facility};
pub(super) use path::path;
use rackwright_catalog::Network;
use rust_decimal::prelude::ToPrimitive;

#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Budget {
    /// The worst of each kind.
    pub checks: Vec<Check>,
}

#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Budgets {
    pub power: Budget,
    pub cooling: Budget,
    pub memory: Budget,
    pub bandwidth: Budget,
    pub price: Budget,
    /// The links that a GPU's traffic crosses, from the GPU outwards, in the group where they are weakest.
    pub path: Vec<Link>,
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

/// `broken` is a fabric or a bundle that could not be made, if there is one.
pub(crate) fn evaluate(
    inventory: &Inventory<'_>,
    report: &Report,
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
        .map(|(group, _)| path(&project.parts, report, group.id))
        .filter(|path| !path.is_empty());
    let slowest = |path: &Vec<Link>| {
        path.iter()
            .map(|link| link.rate.value())
            .fold(f64::INFINITY, f64::min)
    };
    let workloads =
        (report.workloads.iter()).filter_map(|own| own.prediction.as_ref().ok()?.memory.clone());
    Budgets {
        power: Budget::of(power(inventory, report)),
        cooling: Budget::of(cooling(inventory, report)),
        memory: Budget::of(workloads.chain(memory(report))),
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
    checks.extend(
        report
            .racks
            .classes
            .iter()
            .map(|class| class.verdict(project, &power.rack))
            .flat_map(|verdict| {
                [verdict.power]
                    .into_iter()
                    .chain(verdict.cap)
                    .chain(verdict.phase)
            }),
    );
    let overvoltages = facility::overvoltages(inventory, &report.racks).into_iter();
    checks.extend(overvoltages.map(|over| {
        Check::slots(
            "input-voltage",
            over.seen,
            Some(over.highest),
            Subject::Group(over.group),
        )
    }));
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
    checks.extend(supply_failures(inventory, report));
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

/// Supplies that cannot keep a server running: on too low a voltage, or with a feed lost.
fn supply_failures(inventory: &Inventory<'_>, report: &Report) -> impl Iterator<Item = Check> {
    let site = &inventory.project.site;
    let servers =
        inventory
            .equipment
            .iter()
            .zip(&report.groups)
            .filter_map(|(equipment, group)| {
                Some((
                    equipment.server()?,
                    &group.server()?.supply,
                    Subject::Group(group.id),
                ))
            });
    let checks = servers.flat_map(|(server, supply, subject)| {
        let low_line = server.low_line_output(site).map(|output| {
            Check::slots(
                "supplies",
                supply.load.clone(),
                Some(Figure::derived("low-line-output", output)),
                subject,
            )
        });
        let stopped = server
            .supplies_left(site, supply)
            .filter(|left| server.stops_with(*left))
            .map(|left| {
                Check::slots(
                    "supplies-left",
                    Figure::derived("supplies-needed", supply.needed),
                    Some(Figure::derived("supplies-left", left)),
                    subject,
                )
            });
        low_line.into_iter().chain(stopped)
    });
    checks.filter(|check| check.status == Status::Over)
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
        let verdict = class.verdict(project, limits);
        checks.extend([verdict.air].into_iter().chain(verdict.liquid));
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
            plant.fullest.heat.clone(),
            Some(plant.fullest.rated_heat.clone()),
            Subject::Site,
        ));
        checks.push(Check::slots(
            "coolant-flow",
            plant.fullest.flow.clone(),
            Some(plant.fullest.rated_flow.clone()),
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
        // An appliance is rated as a whole.
        if let Some(pcie) =
            (group.server().filter(|server| server.build.cpus.is_some())).map(|server| &server.pcie)
        {
            let lanes = pcie.lanes.as_ref().map(|lanes| {
                Check::slots(
                    "lanes",
                    pcie.lanes_used.clone(),
                    Some(lanes.clone()),
                    subject,
                )
            });
            checks.extend(lanes);
            checks.extend(pcie.gpu_link.filter(|link| link.lanes < 16).map(|link| {
                let wanted = Figure::derived("gpu-slot-wanted", 16_u32);
                Check::guide(
                    "gpu-slot",
                    wanted,
                    Figure::derived("slot-lanes", link.lanes),
                    subject,
                )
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
        let (need, subject) = (report.storage.need.clone(), Subject::Group(slowest));
        checks.push(match report.storage.judged_read() {
            Some(read) => Check::guide("storage", need, read.clone(), subject).gauged(),
            None => Check::slots("storage", need, None, subject),
        });
    }
    checks
}
