//! Storage: how much is usable in each tier, and whether it feeds the GPUs fast enough.

use crate::explain::Figure;
use crate::project::{Amount, DataKind, Duty, GroupId, NetworkRole, Piece, Project, Task, Unit};
use crate::sizing::{GroupReport, Inventory, NetworkReport, ServerReport, Volume};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Seconds};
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
    /// What every GPU server can reach.
    #[doc(hidden)]
    pub shared: Option<SharedStorage>,
    /// What can hold the client's data: shared storage, or a lone server's own drives. `None` where that is storage
    /// which the client has and nobody has drawn.
    #[doc(hidden)]
    pub room_for_data: Option<Figure>,
    is_cluster: bool,
}

impl StorageReport {
    /// The rate that must meet the need. A cluster's own drives do not count, so without shared storage there is none.
    #[doc(hidden)]
    pub fn judged_read(&self) -> Option<&Figure> {
        match self.is_cluster {
            true => self.shared.as_ref().map(|shared| &shared.read),
            false => Some(&self.read),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct SharedStorage {
    pub usable: Figure,
    pub read: Figure,
    pub write: GigabytesPerSecond,
}

/// In bytes: weights, their master copy and the optimiser's two moments.
pub(crate) const CHECKPOINT_PER_PARAMETER: f64 = 14.0;

/// The rates for which a cluster's storage is bought.
pub(crate) fn wanted_rates(
    project: &Project,
    gpus: u64,
    in_server: u32,
) -> [GigabytesPerSecond; 2] {
    const CHECKPOINT_WITHIN: Seconds = Seconds(300.0);
    let (work, (alone, mut together)) = (project.work(), read_rates(project.needs.data));
    // Until the work is known, it is NVIDIA's highest guideline.
    if work.is_empty() {
        together = together.max(read_rates(DataKind::Video).1);
    }
    let read = (together * gpus as f64).max(alone * in_server.into());
    let trained = work
        .iter()
        .filter(|work| matches!(work.job, Task::Training(_)));
    let parameters: f64 = trained
        .filter_map(|work| Some(work.model.as_ref()?.parameters()))
        .sum();
    let checkpoints =
        GigabytesPerSecond(parameters * CHECKPOINT_PER_PARAMETER / 1e9 / CHECKPOINT_WITHIN.0);
    // In those guidelines, writes are half of reads.
    [read, (read / 2.0).max(checkpoints)]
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
    // A cluster without GPUs has clients too.
    let clients = || servers().filter(|(_, group, server)| server.gpus > 0 || group.role.works());
    let stores = || {
        servers().filter(|(equipment, ..)| {
            equipment.has_role(Role::Storage) && equipment.group.duty != Some(Duty::Home)
        })
    };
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

    let network = [
        NetworkRole::Storage,
        NetworkRole::Compute,
        NetworkRole::InBand,
        NetworkRole::Management,
    ]
    .into_iter()
    .find_map(|network| {
        let report = networks
            .iter()
            .find(|report| report.role == network && report.islands == 1)?;
        let attached = |id| report.injection_of(id).is_some();
        (stores().any(|(_, group, _)| attached(group.id))
            && clients().any(|(_, group, _)| attached(group.id)))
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
        let clients: GigabytesPerSecond = clients()
            .map(|(equipment, group, _)| wire(group.id) * equipment.nodes() as f64)
            .sum();
        let ports = stores()
            .map(|(_, group, _)| wire(group.id) * group.count.into())
            .sum::<GigabytesPerSecond>();
        let crossing = (Figure::derived("client-ports", clients).tape())
            .at_most(Figure::derived("storage-ports", ports))
            .times(Figure::derived("cut-share", network.share()))
            .is("storage-crossing", Unit::GigabytesPerSecond);
        let read = (Figure::sum("served", Unit::GigabytesPerSecond, served).tape())
            .at_most(crossing)
            .is("shared-read", Unit::GigabytesPerSecond);
        let written = stores().map(|(_, group, server)| {
            rate(server, |volume| volume.write).min(wire(group.id)) * group.count.into()
        });
        let write = written
            .sum::<GigabytesPerSecond>()
            .min(GigabytesPerSecond(read.value()));
        let reached = stores().filter(|(_, group, _)| network.injection_of(group.id).is_some());
        let usable = reached.map(|(_, group, server)| {
            let each = server.volumes.iter().map(|volume| volume.usable).sum();
            group.total(&Figure::derived("usable-each", Amount::storage(each)))
        });
        SharedStorage {
            usable: Figure::sum("shared-usable", Unit::Storage, usable),
            read,
            write,
        }
    });
    let is_reached = |network: &NetworkReport| {
        clients().all(|(_, group, _)| network.injection_of(group.id).is_some())
    };
    let tiers: Vec<TierCapacity> = tiers.collect();
    let reached = (shared.clone()).filter(|_| network.is_some_and(is_reached));
    let is_the_clients = (inventory.design.completion.as_ref())
        .is_some_and(|plan| plan.without.contains(&Piece::Storage));
    let room_for_data = match &reached {
        Some(shared) => Some(shared.usable.clone()),
        None if is_the_clients => None,
        None => {
            let is_lone = servers()
                .map(|(equipment, ..)| equipment.nodes())
                .sum::<u64>()
                == 1;
            let own = tiers
                .iter()
                .filter(|_| is_lone)
                .map(|tier| tier.usable.clone());
            Some(Figure::sum(
                if is_lone {
                    "usable-storage"
                } else {
                    "shared-usable"
                },
                Unit::Storage,
                own,
            ))
        }
    };
    StorageReport {
        tiers,
        room_for_data,
        is_cluster: inventory.needs_shared_storage(),
        need,
        read: match &shared {
            Some(SharedStorage { read, .. }) => local
                .tape()
                .at_least(read.clone())
                .is("storage-read", Unit::GigabytesPerSecond),
            None => local,
        },
        // Checkpoints must outlive a server, so they go to shared storage where there is any.
        write: shared.as_ref().map_or(local_write, |shared| shared.write),
        shared_read: shared.as_ref().map(|shared| shared.read.clone()),
        shared: reached,
        network: network.map(|report| report.network),
        slowest: slowest.map(|(_, group, _)| group.id),
    }
}
