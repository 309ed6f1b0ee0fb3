//! The groups of one option in one phase, with their parts looked up.

use crate::explain::Figure;
use crate::project::{
    Assumption, Design, FabricId, Group, GroupId, NetworkRole, Project, RackKind, Scale, Unit,
};
use crate::sizing::{GroupRole, Server};
use rackwright_catalog::units::{Kilograms, Metres};
use rackwright_catalog::{Catalog, Chassis, ChassisForm, Network, Part, Role, Switch, Typed};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone)]
#[allow(
    clippy::large_enum_variant,
    reason = "there is one for each group, not for each device"
)]
pub(crate) enum Device<'a> {
    Server(Server<'a>),
    Switch(Typed<'a, Switch>),
}

#[derive(Debug, Clone)]
pub(crate) struct Equipment<'a> {
    pub group: &'a Group,
    pub count: u32,
    pub device: Device<'a>,
    /// The fabric that generated it.
    pub fabric: Option<FabricId>,
}

#[derive(Debug, Clone)]
pub(crate) struct Inventory<'a> {
    pub project: &'a Project,
    pub design: &'a Design,
    pub phase: usize,
    pub equipment: Vec<Equipment<'a>>,
    /// Fabrics that cannot be built, whose switches and cables are therefore unknown.
    pub(crate) unbuilt_fabrics: u64,
    positions: BTreeMap<GroupId, usize>,
}

impl<'a> Device<'a> {
    pub fn of(group: &'a Group, parts: &'a Catalog) -> Option<Self> {
        match parts.typed::<Chassis>(&group.part) {
            Some(chassis) => Some(Self::Server(Server::new(chassis, &group.build, parts))),
            None => parts.typed(&group.part).map(Self::Switch),
        }
    }

    pub fn part(&self) -> &'a Part {
        match self {
            Self::Server(server) => server.chassis.part,
            Self::Switch(switch) => switch.part,
        }
    }
}

impl<'a> Equipment<'a> {
    pub fn id(&self) -> GroupId {
        self.group.id
    }

    pub fn server(&self) -> Option<&Server<'a>> {
        match &self.device {
            Device::Server(server) => Some(server),
            Device::Switch(_) => None,
        }
    }

    pub fn switch(&self) -> Option<Typed<'a, Switch>> {
        match self.device {
            Device::Switch(switch) => Some(switch),
            Device::Server(_) => None,
        }
    }

    /// Networks see each tray of a rack-scale system as a node of its own.
    pub(crate) fn nodes_each(&self) -> u64 {
        self.server().map_or(1, |server| server.nodes().into())
    }

    pub fn nodes(&self) -> u64 {
        u64::from(self.count) * self.nodes_each()
    }

    pub fn gpus(&self) -> u64 {
        u64::from(self.count) * self.server().map_or(0, |server| server.gpu_count().into())
    }

    pub fn gpus_per_node(&self) -> f64 {
        self.server().map_or(0.0, |server| {
            f64::from(server.gpu_count()) / f64::from(server.nodes())
        })
    }

    /// In rack units.
    pub fn height(&self) -> u32 {
        let height = match &self.device {
            Device::Server(server) => server.chassis.height,
            Device::Switch(switch) => switch.height,
        };
        height.max(1).into()
    }

    pub fn depth(&self) -> Option<Metres> {
        match &self.device {
            Device::Server(server) => Some(server.chassis.depth),
            Device::Switch(switch) => switch.depth,
        }
    }

    pub fn weight(&self) -> Option<Kilograms> {
        match &self.device {
            Device::Server(server) => Some(server.weight()),
            Device::Switch(switch) => switch.weight,
        }
    }

    /// The outlets that one device takes on the feed that has most of its cords.
    pub(crate) fn cords(&self, feeds: u8) -> u32 {
        self.corded_supplies().div_ceil(feeds.max(1)).into()
    }

    /// The kind of rack that it would have to itself.
    pub(crate) fn rack_kind(&self) -> RackKind {
        self.server().map_or(RackKind::Support, Server::rack_kind)
    }

    pub(crate) fn corded_supplies(&self) -> u8 {
        match &self.device {
            // Its power shelves take whole feeds, not outlets.
            Device::Server(_) if self.has_form(ChassisForm::RackScale) => 0,
            Device::Server(server) => server.chassis.supplies.count,
            Device::Switch(switch) => switch.supplies.unwrap_or(2),
        }
    }

    pub(crate) fn has_role(&self, role: Role) -> bool {
        self.server()
            .is_some_and(|server| server.chassis.role == role)
    }

    pub(crate) fn has_form(&self, form: ChassisForm) -> bool {
        self.server()
            .is_some_and(|server| server.chassis.form == form)
    }
}

impl<'a> Inventory<'a> {
    /// The groups that were drawn. One whose part is missing is left out.
    pub fn new(project: &'a Project, design: &'a Design, phase: usize) -> Self {
        let (equipment, positions) = Default::default();
        let mut inventory = Self {
            project,
            design,
            phase,
            equipment,
            unbuilt_fabrics: 0,
            positions,
        };
        for group in &design.groups {
            inventory.add(group, None);
        }
        if design.completion.is_some() {
            let wired = [NetworkRole::InBand, NetworkRole::Storage]
                .map(|role| BTreeSet::from_iter(design.wired(role)));
            for Equipment { group, device, .. } in &mut inventory.equipment {
                if let Device::Server(server) = device {
                    server.divides_ports = server.nics_on(Network::Management).is_none()
                        && wired.iter().all(|ids| ids.contains(&group.id));
                }
            }
        }
        inventory
    }

    pub fn add(&mut self, group: &'a Group, fabric: Option<FabricId>) {
        let count = group.count_in(self.phase);
        let device = Device::of(group, &self.project.parts).filter(|_| count > 0);
        if let (Some(device), false) = (device, self.positions.contains_key(&group.id)) {
            self.positions.insert(group.id, self.equipment.len());
            self.equipment.push(Equipment {
                group,
                count,
                device,
                fabric,
            });
        }
    }

    /// With so many fewer in some groups.
    pub(crate) fn without(&self, stopped: &BTreeMap<GroupId, u32>) -> Self {
        let mut left = self.clone();
        left.equipment.retain_mut(|own| {
            own.count -= stopped
                .get(&own.id())
                .map_or(0, |count| own.count.min(*count));
            own.count > 0
        });
        left.positions = left.equipment.iter().map(Equipment::id).zip(0..).collect();
        left
    }

    pub fn position(&self, id: GroupId) -> Option<usize> {
        self.positions.get(&id).copied()
    }

    pub fn get(&self, id: GroupId) -> Option<&Equipment<'a>> {
        self.equipment.get(self.position(id)?)
    }

    pub fn servers(&self) -> impl Iterator<Item = (&Equipment<'a>, &Server<'a>)> {
        self.equipment
            .iter()
            .filter_map(|equipment| Some((equipment, equipment.server()?)))
    }

    /// A tower needs no rack, and neither does a switch that serves only towers.
    pub(crate) fn has_racks(&self) -> bool {
        let towers = self
            .servers()
            .filter(|(equipment, _)| equipment.has_form(ChassisForm::Tower))
            .count();
        !self.equipment.is_empty() && (towers == 0 || towers < self.servers().count())
    }

    /// The size of installation that its working servers call for. `None` without any.
    pub(crate) fn scale(&self) -> Option<Scale> {
        /// NVIDIA's smallest reference design that has control servers.
        const SMALLEST_JOINED: u64 = 4;
        let workers =
            || (self.equipment.iter()).filter(|own| GroupRole::of(own, self.project).works());
        let nodes: u64 = workers().map(Equipment::nodes).sum();
        let joined = workers().any(|own| self.design.wires(own.id(), NetworkRole::Compute));
        let many = nodes as f64
            >= self
                .project
                .assumptions
                .get(Assumption::ServicesFromServers);
        workers().next()?;
        Some(if workers().all(|own| own.has_form(ChassisForm::Tower)) {
            Scale::Office
        } else if many || joined && nodes >= SMALLEST_JOINED {
            Scale::Cluster
        } else {
            Scale::Room
        })
    }

    /// Without servers to support, a rack of switches or storage is fed as the site's racks are.
    pub(crate) fn support_kind(&self) -> RackKind {
        let supports = |equipment: &Equipment<'_>| equipment.rack_kind() == RackKind::Support;
        if self.equipment.iter().all(supports) {
            RackKind::Compute
        } else {
            RackKind::Support
        }
    }

    /// What the fabrics that cannot be built add to a total.
    pub fn unbuilt(&self, unit: Unit) -> Option<Figure> {
        (self.unbuilt_fabrics > 0)
            .then(|| Figure::missing("unbuilt-fabric", unit).with_unknown(self.unbuilt_fabrics))
    }

    pub fn gpus(&self) -> u64 {
        self.equipment.iter().map(Equipment::gpus).sum()
    }
}
