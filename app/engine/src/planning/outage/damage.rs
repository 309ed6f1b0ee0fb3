//! What one fault takes away, read from the report of the whole design.

use crate::explain::exceeds;
use crate::project::{BundleId, Duty, GroupId, NetworkRole, Project, Subject};
use crate::report::Report;
use crate::sizing::{GroupReport, GroupRole, NetworkReport, RackClass};
use rackwright_catalog::Network;
use rackwright_catalog::units::Ratio;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// One server or switch of a group: of switches, the worst to lose.
    Member(GroupId),
    /// One link of a bundle.
    Link(BundleId),
    /// All the feeds of one side: the worst side to lose.
    Feed,
    /// One side of the UPS or, of plug-in units, one unit.
    Ups,
    CoolantUnit,
}

/// Why a fault costs what it does. Names the message `outage-cause-ID`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    Server,
    /// Other paths, feeds or units take over.
    Redundant,
    CutOff,
    /// Servers lose each other, but can still be reached.
    Isolated,
    Management,
    Storage,
    NoData,
    Home,
    /// The last control server or fabric manager.
    Control,
    NoPower,
    NoCooling,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Damage {
    pub fault: Fault,
    pub cause: Cause,
    /// Stopped, or cut off from the others.
    pub gpus_lost: u64,
    /// Of the compute network's bisection.
    pub bandwidth_left: Ratio,
    /// Of the rate of shared storage.
    pub storage_left: Ratio,
    /// The servers of each group that can do no work.
    pub(super) stopped: BTreeMap<GroupId, u32>,
    /// The network that carries less, and what is left of it to the server that loses most.
    pub(super) thinned: Option<(NetworkRole, Ratio)>,
}

impl Cause {
    pub fn id(self) -> &'static str {
        match self {
            Self::Server => "server",
            Self::Redundant => "redundant",
            Self::CutOff => "cut-off",
            Self::Isolated => "isolated",
            Self::Management => "management",
            Self::Storage => "storage",
            Self::NoData => "no-data",
            Self::Home => "home",
            Self::Control => "control",
            Self::NoPower => "no-power",
            Self::NoCooling => "no-cooling",
        }
    }
}

impl Fault {
    /// All that the design has: equipment, then the site, then links.
    pub fn all(report: &Report) -> Vec<Self> {
        let site = [
            (!report.groups.is_empty()).then_some(Self::Feed),
            report.power.ups.as_ref().map(|_| Self::Ups),
            report.cooling.plant.as_ref().map(|_| Self::CoolantUnit),
        ];
        let links = report.links.iter().filter(|link| link.links > 0);
        (report.groups.iter().map(|group| Self::Member(group.id)))
            .chain(site.into_iter().flatten())
            .chain(links.map(|link| Self::Link(link.bundle.id)))
            .collect()
    }
}

fn gpus_each(group: &GroupReport) -> u64 {
    group.server().map_or(0, |server| server.gpus.into())
}

fn workers(report: &Report) -> impl Iterator<Item = &GroupReport> {
    report.groups.iter().filter(|group| group.role.works())
}

/// What a server keeps of its own links, where it loses one of several.
fn own_links_left(report: &Report, subject: Subject) -> Ratio {
    let works = |id: &GroupId| report.group(*id).is_some_and(|group| group.role.works());
    let own = report.links.iter().filter(|link| {
        let bundle = &link.bundle;
        (subject == Subject::Bundle(bundle.id) || Some(subject) == bundle.to.map(Subject::Group))
            && bundle.from.iter().any(works)
    });
    let shares = own
        .filter(|link| link.links_per_member > 1)
        .map(|link| 1.0 - 1.0 / link.links_per_member as f64);
    Ratio(shares.fold(1.0, f64::min))
}

impl Damage {
    /// `None` if the design has no such thing.
    pub fn of(project: &Project, report: &Report, fault: Fault) -> Option<Self> {
        let mut damage = Self {
            fault,
            cause: Cause::Redundant,
            gpus_lost: 0,
            bandwidth_left: Ratio(1.0),
            storage_left: Ratio(1.0),
            stopped: BTreeMap::new(),
            thinned: None,
        };
        match fault {
            Fault::Member(id) => damage.lose_member(project, report, report.group(id)?),
            Fault::Link(id) => {
                if report.link(id)?.bundle.role() == NetworkRole::OutOfBand {
                    damage.cause = Cause::Management;
                }
                damage.lose_path(report, Subject::Bundle(id));
            }
            Fault::Feed => damage.lose_side(project, report),
            Fault::Ups => match report.power.ups.as_ref()? {
                ups if ups.sides > 1 => damage.lose_side(project, report),
                // Which devices share a plug-in unit is not planned, so each group gives its share.
                ups if ups.plug_in => damage.stop_share(report, ups.units),
                _ => damage.stop_share(report, 1),
            },
            Fault::CoolantUnit => damage.lose_coolant_unit(report)?,
        }
        damage.count(report);
        Some(damage)
    }

    fn count(&mut self, report: &Report) {
        let compute = report.network(Network::Compute);
        let (mut gpus, mut injection) = (0, 0.0);
        for (group, server) in report.server_groups() {
            let Some(lost) = self.stopped.get_mut(&group.id) else {
                continue;
            };
            *lost = group.count.min(*lost);
            gpus += u64::from(*lost) * gpus_each(group);
            let each = compute.and_then(|network| network.injection_of(group.id));
            injection += each.unwrap_or_default().0 * f64::from(*lost) * f64::from(server.nodes);
        }
        // A network's own analysis has counted both already, tray by tray.
        if self
            .thinned
            .is_some_and(|(role, _)| role == NetworkRole::Compute)
        {
            return;
        }
        self.gpus_lost = gpus;
        if let Some(all) = compute
            .map(|network| network.injection.value())
            .filter(|all| *all > 0.0)
        {
            self.bandwidth_left = Ratio((1.0 - injection / all).max(0.0));
        }
    }

    fn stop(&mut self, group: GroupId, count: u32, cause: Cause) {
        if count > 0 {
            let stopped = self.stopped.entry(group).or_default();
            (*stopped, self.cause) = (stopped.saturating_add(count), cause);
        }
    }

    fn stop_share(&mut self, report: &Report, parts: u32) {
        for group in workers(report) {
            self.stop(group.id, group.count.div_ceil(parts.max(1)), Cause::NoPower);
        }
    }

    fn lose_member(&mut self, project: &Project, report: &Report, group: &GroupReport) {
        let drawn =
            (project.options.get(report.option).into_iter()).flat_map(|design| &design.groups);
        let homes: BTreeSet<GroupId> = drawn
            .filter(|own| own.duty == Some(Duty::Home))
            .map(|own| own.id)
            .collect();
        let is_home = |group: &GroupReport| homes.contains(&group.id);
        let all = || -> u32 {
            let alike =
                (report.groups.iter()).filter(|other| other.role == group.role && !is_home(other));
            alike.map(|other| other.count).sum()
        };
        match group.role {
            GroupRole::Gpu | GroupRole::Cpu => self.stop(group.id, 1, Cause::Server),
            GroupRole::Switch => self.lose_path(report, Subject::Group(group.id)),
            GroupRole::Storage if is_home(group) => self.cause = Cause::Home,
            GroupRole::Storage => {
                self.storage_left = Ratio(1.0 - 1.0 / f64::from(all().max(1)));
                self.cause = if all() > 1 {
                    Cause::Storage
                } else {
                    Cause::NoData
                };
            }
            GroupRole::Control | GroupRole::FabricManager if all() > 1 => {}
            GroupRole::Control | GroupRole::FabricManager => self.cause = Cause::Control,
        }
    }

    fn lose_path(&mut self, report: &Report, subject: Subject) {
        for network in &report.networks {
            let Some(failure) = network.failures.iter().find(|own| own.subject == subject) else {
                continue;
            };
            let (stranded, all) = network.cut_off(failure);
            if report.storage.network == Some(network.network)
                && network.role != NetworkRole::OutOfBand
            {
                self.storage_left = failure.bandwidth_left;
            }
            match network.role {
                NetworkRole::Management | NetworkRole::OutOfBand => {
                    if stranded > 0 {
                        self.cause = Cause::Management;
                    }
                    continue;
                }
                NetworkRole::Compute => {
                    (self.gpus_lost, self.bandwidth_left) =
                        (failure.stranded_gpus, failure.bandwidth_left);
                }
                _ => {}
            }
            self.thinned = Some((
                network.role,
                failure.bandwidth_left.min(own_links_left(report, subject)),
            ));
            let has_other_way = |other: &NetworkReport| {
                matches!(other.role, NetworkRole::InBand | NetworkRole::Storage)
                    && network.role == NetworkRole::Compute
                    && network.gpus > 0
                    && other.gpus >= network.gpus
            };
            if stranded > 0 && report.networks.iter().any(has_other_way) {
                self.cause = Cause::Isolated;
                continue;
            }
            let mut left = stranded.min(all);
            let members: BTreeSet<GroupId> = (network.node_injection.iter().filter(|_| left > 0))
                .map(|(id, _)| *id)
                .collect();
            for group in workers(report).filter(|group| members.contains(&group.id)) {
                let each = if network.gpus > 0 {
                    gpus_each(group)
                } else {
                    1
                };
                let count = if each > 0 {
                    left.div_ceil(each).min(group.count.into())
                } else {
                    0
                };
                left = left.saturating_sub(count * each);
                self.stop(group.id, count as u32, Cause::CutOff);
            }
        }
    }

    fn stop_rack(&mut self, report: &Report, class: &RackClass, cause: Cause) {
        for &(id, count) in &class.contents {
            match report.group(id) {
                Some(group) if group.role.works() => self.stop(id, count, cause),
                _ => {}
            }
        }
    }

    fn lose_side(&mut self, project: &Project, report: &Report) {
        let site = &project.site;
        if site.feeds <= 1 || report.racks.count() == 0 {
            return self.stop_share(report, 1);
        }
        let on_side = |side: u8| {
            let mut damage = self.clone();
            let fed =
                (report.racks.fed(site)).filter(|(.., feeds)| feeds.clone().any(|own| own == side));
            for (_, class, _) in fed {
                let feeding = report.power.rack.feeding(class.kind);
                let held = || {
                    (class.contents.iter())
                        .filter_map(|(id, count)| Some((report.group(*id)?, *count)))
                };
                if feeding.feeds == 1 || exceeds(class.maximum.value(), feeding.power.value()) {
                    // Several switches at once are more than the networks were analysed for.
                    if held().any(|(group, _)| !group.role.works()) {
                        damage.stop_share(report, 1);
                        break;
                    }
                    damage.stop_rack(report, class, Cause::NoPower);
                    continue;
                }
                for (group, count) in
                    held().filter(|(group, _)| group.role.works() && !class.system)
                {
                    let is_short = group.server().is_some_and(|server| {
                        let supply = &server.supply;
                        supply.count - supply.count.div_ceil(feeding.feeds.into()) < supply.needed
                    });
                    damage.stop(group.id, if is_short { count } else { 0 }, Cause::NoPower);
                }
            }
            damage.count(report);
            damage
        };
        let worst = (0..site.feeds)
            .map(on_side)
            .max_by_key(|own| (own.gpus_lost, own.stopped.len()));
        worst.into_iter().for_each(|worst| *self = worst);
    }

    fn lose_coolant_unit(&mut self, report: &Report) -> Option<()> {
        let own = &report.cooling.plant.as_ref()?.fullest;
        let left =
            f64::from((own.working + own.spares).saturating_sub(1)) / f64::from(own.working.max(1));
        let carried = (own.rated_heat.value() / own.heat.value())
            .min(own.rated_flow.value() / own.flow.value())
            * left;
        let racks = (f64::from(own.racks) * (1.0 - carried.min(1.0))).ceil() as usize;
        let cooled = (report.racks.classes.iter()).filter(|class| class.liquid.value() > 0.0);
        for class in cooled
            .flat_map(|class| class.places.iter().map(move |_| class))
            .take(racks)
        {
            self.stop_rack(report, class, Cause::NoCooling);
        }
        Some(())
    }
}
