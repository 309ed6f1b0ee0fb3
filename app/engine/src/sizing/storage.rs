//! Storage: how much is usable in each tier, and whether it feeds the GPUs fast enough.

use crate::explain::Figure;
use crate::project::{Amount, DataKind, GroupId, Unit};
use crate::sizing::{GroupReport, Inventory, NetworkReport, ServerReport, Volume};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond};
use rackwright_catalog::{Basis, Network, Role, StorageTier};

#[derive(Debug, Clone, PartialEq)]
pub struct StorageReport {
    /// Only the tiers that have drives.
    pub tiers: Vec<TierCapacity>,
    /// What all GPUs read together.
    pub need: Figure,
    /// What they can read: from their own drives, or from storage servers if that is more.
    pub read: Figure,
    pub write: GigabytesPerSecond,
    /// What storage servers can deliver to them. `None` where none is wired to them.
    pub shared_read: Option<Figure>,
    /// The network that storage servers share with GPU servers.
    pub network: Option<Network>,
    /// The GPU servers whose own drives fall furthest short, or are least ahead.
    pub(crate) slowest: Option<GroupId>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct TierCapacity {
    pub tier: StorageTier,
    pub raw: Figure,
    /// After RAID, and before a file system takes its share.
    pub usable: Figure,
    pub read: GigabytesPerSecond,
}

/// What one GPU reads in a lone server, and in a cluster, where most reads come from a cache.
///
/// From NVIDIA's DGX SuperPOD reference architecture. Decoded images have no cache to help them.
fn read_rates(data: DataKind) -> (GigabytesPerSecond, GigabytesPerSecond) {
    let (alone, together) = match data {
        DataKind::Text => (0.5, 15.0 / 256.0),
        DataKind::CompressedImages => (1.0, 40.0 / 256.0),
        DataKind::DecodedImages => (2.0, 2.0),
        DataKind::Video => (5.0, 125.0 / 256.0),
    };
    (GigabytesPerSecond(alone), GigabytesPerSecond(together))
}

fn rate(server: &ServerReport, each: fn(&Volume) -> GigabytesPerSecond) -> GigabytesPerSecond {
    server.volumes.iter().map(each).sum()
}

pub(crate) fn evaluate(
    inventory: &Inventory<'_>,
    groups: &[GroupReport],
    networks: &[NetworkReport],
) -> StorageReport {
    let servers = || {
        (inventory.equipment.iter().zip(groups))
            .filter_map(|(equipment, group)| Some((equipment, group, group.server()?)))
    };
    let with_gpus = || servers().filter(|(.., server)| server.gpus > 0);
    let stores = || servers().filter(|(equipment, ..)| equipment.has_role(Role::Storage));
    let tiers = [
        StorageTier::Fast,
        StorageTier::Capacity,
        StorageTier::Archive,
    ]
    .into_iter()
    .filter_map(|tier| {
        let volumes = || {
            servers().flat_map(move |(_, group, server)| {
                server
                    .volumes
                    .iter()
                    .filter(move |volume| volume.tier == tier)
                    .map(move |volume| (group, volume))
            })
        };
        let sum = |label, each_label, size: fn(&Volume) -> Bytes| {
            let terms = volumes().map(|(group, volume)| {
                group.total(&Figure::derived(each_label, Amount::storage(size(volume))))
            });
            Figure::sum(label, Unit::Storage, terms)
        };
        volumes().next().map(|_| TierCapacity {
            tier,
            raw: sum("raw-storage", "raw-each", |volume| volume.raw),
            usable: sum("usable-storage", "usable-each", |volume| volume.usable),
            read: volumes()
                .map(|(group, volume)| volume.read * group.count.into())
                .sum(),
        })
    });

    let (alone, together) = read_rates(inventory.project.needs.data);
    let largest = with_gpus()
        .map(|(equipment, ..)| equipment.gpus_per_node().ceil() as u32)
        .max()
        .unwrap_or(0);
    let one_server = (Figure::input("read-alone", alone, Basis::Published).tape())
        .times(Figure::entered("gpus-in-server", largest))
        .is("server-need", Unit::GigabytesPerSecond);
    let need = (Figure::input("read-together", together, Basis::Published).tape())
        .times(Figure::entered("gpus", inventory.gpus()))
        .at_least(one_server)
        .is("storage-need", Unit::GigabytesPerSecond);

    let per_gpu =
        |server: &ServerReport| rate(server, |volume| volume.read).0 / f64::from(server.gpus);
    let slowest = with_gpus().min_by(|one, other| per_gpu(one.2).total_cmp(&per_gpu(other.2)));
    let drives = |server| Figure::derived("drives-read", rate(server, |volume| volume.read));
    // The slowest server sets the pace for all.
    let local = match slowest {
        Some((_, group, server)) => (drives(server).about_group(group.id).tape())
            .over(Figure::entered("gpus-in-server", server.gpus))
            .times(Figure::entered("gpus", inventory.gpus()))
            .is("local-read", Unit::GigabytesPerSecond),
        None => Figure::derived("local-read", GigabytesPerSecond::ZERO),
    };
    let local_write = with_gpus()
        .map(|(_, group, server)| rate(server, |volume| volume.write) * group.count.into())
        .sum();

    let network = [Network::Storage, Network::Compute, Network::Management]
        .into_iter()
        .find_map(|network| {
            let report = networks
                .iter()
                .find(|report| report.network == network && report.islands == 1)?;
            let attached = |id| report.injection_of(id).is_some();
            (stores().any(|(_, group, _)| attached(group.id))
                && with_gpus().any(|(_, group, _)| attached(group.id)))
            .then_some(report)
        });
    let shared = network.map(|network| {
        let wire = |id| network.injection_of(id).unwrap_or_default().in_bytes();
        let served = stores().map(|(_, group, server)| {
            let each = drives(server)
                .tape()
                .at_most(Figure::derived("storage-ports", wire(group.id)));
            group.total(&each.is("served-each", Unit::GigabytesPerSecond))
        });
        let clients: GigabytesPerSecond = with_gpus()
            .map(|(equipment, group, _)| wire(group.id) * equipment.nodes() as f64)
            .sum();
        let read = (Figure::sum("served", Unit::GigabytesPerSecond, served).tape())
            .at_most(Figure::derived("client-ports", clients))
            .times(Figure::derived("cut-share", network.share()))
            .is("shared-read", Unit::GigabytesPerSecond);
        let written = stores().map(|(_, group, server)| {
            rate(server, |volume| volume.write).min(wire(group.id)) * group.count.into()
        });
        let write = written
            .sum::<GigabytesPerSecond>()
            .min(GigabytesPerSecond(read.value()));
        (read, write)
    });
    StorageReport {
        tiers: tiers.collect(),
        need,
        read: match &shared {
            Some((read, _)) => local
                .tape()
                .at_least(read.clone())
                .is("storage-read", Unit::GigabytesPerSecond),
            None => local,
        },
        // Checkpoints must outlive a server, so they go to shared storage where there is any.
        write: shared.as_ref().map_or(local_write, |(_, write)| *write),
        shared_read: shared.map(|(read, _)| read),
        network: network.map(|report| report.network),
        slowest: slowest.map(|(_, group, _)| group.id),
    }
}
