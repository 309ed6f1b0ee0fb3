//! What the equipment comes to, whatever runs on it: servers, networks, racks, power, storage and the bill.

mod ahead;
mod bill;
pub(crate) mod facility;
pub(crate) mod fitting;
mod groups;
mod inventory;
mod licences;
mod market;
mod missing;
pub(crate) mod network;
mod ownership;
mod payback;
mod racks;
pub(crate) mod server;
pub(crate) mod storage;
pub(crate) mod suggest;
mod totals;

pub use bill::{Bill, BillLine};
pub use facility::{CoolantPlant, CoolingReport, PowerReport, RackLimits, UpsReport};
pub use groups::{GroupKind, GroupReport, GroupRole};
pub(crate) use inventory::{Device, Equipment, Inventory};
pub use market::{ApiBill, ApiLine, Market, Rental, TokenPrices};
pub(crate) use market::{Traffic, api_bill};
pub use network::{
    BankUse, CableCount, Failure, LinkReport, NetworkReport, Outside, Port, RoceBuffer, RocePorts,
    RoceSheet, ScheduledLink, SwitchReport, SwitchRole, Tier, pfc_headroom,
};
pub(crate) use ownership::HOURS_IN_YEAR;
pub use ownership::{Exclusion, Ownership};
pub use payback::{BuyOrRent, Payback};
pub use racks::{Mounted, Rack, RackClass, RackPlan, RackVerdict};
pub(crate) use server::Server;
pub use server::{Draw, NicPath, Pcie, ScaleUp, ScaleUpKind, ServerReport, Slots, Supply, Volume};
pub use storage::{SharedStorage, StorageReport, TierCapacity};
pub use totals::{Section, TaxLine};

use crate::explain::{Figure, Message};
use crate::project::{Bundle, Fabric, FabricId, GroupId, Unit};
use network::{Lowered, Unwired};
use rackwright_catalog::Network;

/// The part of a report that no workload affects.
pub(crate) struct Sizing {
    pub gpus: u64,
    pub servers: u64,
    pub vram: Figure,
    pub ram: Figure,
    pub groups: Vec<GroupReport>,
    pub links: Vec<LinkReport>,
    pub networks: Vec<NetworkReport>,
    pub racks: RackPlan,
    pub power: PowerReport,
    pub cooling: CoolingReport,
    pub storage: StorageReport,
    pub bill: Bill,
    pub ownership: Ownership,
}

/// Each fabric of a design as switches and bundles, or why it cannot be built.
pub(crate) struct Fabrics<'a>(Vec<(&'a Fabric, Result<Lowered, Message>)>);

impl<'a> Fabrics<'a> {
    pub fn lower(inventory: &Inventory<'a>) -> Self {
        let (parts, fabrics) = (&inventory.project.parts, &inventory.design.fabrics);
        let plain = fabrics.iter().filter(|fabric| !fabric.role().is_banded());
        let mut all: Vec<_> = plain
            .map(|fabric| (fabric, network::lower(fabric, inventory, parts)))
            .collect();
        let switches =
            (all.iter().flat_map(|(_, lowered)| lowered)).flat_map(|lowered| &lowered.groups);
        let managed = network::lower_management(inventory, &switches.collect::<Vec<_>>());
        all.extend(managed);
        Self(all)
    }

    pub fn take(self, id: FabricId) -> Option<Result<Lowered, Message>> {
        Some(self.0.into_iter().find(|(fabric, _)| fabric.id == id)?.1)
    }

    pub fn unbuilt(&self) -> impl Iterator<Item = (&Fabric, &Message)> {
        (self.0.iter()).filter_map(|(fabric, lowered)| Some((*fabric, lowered.as_ref().err()?)))
    }

    /// Adds the switches to the inventory, and returns the drawn bundles followed by the generated ones.
    pub fn install(&'a self, inventory: &mut Inventory<'a>) -> Vec<(&'a Bundle, Option<FabricId>)> {
        let mut bundles: Vec<_> = (inventory.design.bundles.iter())
            .map(|bundle| (bundle, None))
            .collect();
        for (fabric, lowered) in &self.0 {
            let Ok(lowered) = lowered else {
                inventory.unbuilt_fabrics += 1;
                continue;
            };
            (lowered.groups.iter()).for_each(|group| inventory.add(group, Some(fabric.id)));
            bundles.extend(
                lowered
                    .bundles
                    .iter()
                    .map(|bundle| (bundle, Some(fabric.id))),
            );
        }
        bundles
    }
}

impl Sizing {
    /// Also returns the bundles that cannot be made.
    pub fn of<'a>(
        inventory: &mut Inventory<'a>,
        fabrics: &'a Fabrics<'a>,
    ) -> (Self, Vec<Unwired<'a>>) {
        let bundles = fabrics.install(inventory);
        let (inventory, project, design) = (&*inventory, inventory.project, inventory.design);
        let mut wired = network::wire(inventory, &bundles);
        let limits = facility::rack_limits(project);
        let mut racks = ahead::floor(inventory, &limits)
            .unwrap_or_else(|| racks::pack(inventory, &wired.wirings, &limits));
        network::connect_racks(inventory, &mut wired.wirings, &racks);
        let mut networking = network::evaluate(inventory, &bundles, &wired.wirings, &racks);
        let groups: Vec<GroupReport> = (inventory.equipment.iter().enumerate())
            .map(|(position, equipment)| GroupReport {
                id: equipment.id(),
                name: equipment.group.name.clone(),
                part: equipment.group.part.clone(),
                count: equipment.count,
                role: GroupRole::of(equipment, project),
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
        racks.classify(inventory, &groups, &limits);
        let servers = || {
            groups
                .iter()
                .filter_map(|group| Some((group, group.server()?)))
        };
        let power = facility::power(inventory, &groups, &racks, limits);
        let cooling = facility::cooling(inventory, &groups, &racks, &power.total.maximum);
        let storage = storage::evaluate(inventory, &groups, &networking.networks);
        let mut bill = bill::draw_up(inventory, &networking.links, &racks, &power, &cooling);
        bill.leave_open(missing::pieces(inventory, &networking.networks, &storage));
        let sizing = Self {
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
            storage,
            ownership: ownership::ownership(
                project,
                &bill,
                &power,
                racks.count(),
                inventory.gpus(),
                market::rentals(inventory),
            ),
            bill,
            groups,
            links: networking.links,
            networks: networking.networks,
            racks,
            power,
            cooling,
        };
        (sizing, wired.unwired)
    }

    pub fn group(&self, id: GroupId) -> Option<&GroupReport> {
        self.groups.iter().find(|group| group.id == id)
    }

    pub fn network(&self, network: Network) -> Option<&NetworkReport> {
        self.networks
            .iter()
            .find(|report| report.role.reported() == network.into())
    }
}
