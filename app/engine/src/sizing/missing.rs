//! What a cluster cannot be ordered without, and does not have.

use crate::project::{Assumption, NetworkRole, Piece, Scale, Technology};
use crate::sizing::{Equipment, GroupRole, Inventory, NetworkReport, StorageReport};
use rackwright_catalog::Network;
use rackwright_catalog::units::Gbps;

impl Inventory<'_> {
    fn workers(&self) -> impl Iterator<Item = &Equipment<'_>> {
        (self.equipment.iter()).filter(|own| GroupRole::of(own, self.project).works())
    }

    /// Whether it has so many servers that their own drives are only a cache.
    pub(crate) fn needs_shared_storage(&self) -> bool {
        let nodes: u64 = self.workers().map(Equipment::nodes).sum();
        nodes as f64
            >= self
                .project
                .assumptions
                .get(Assumption::ServicesFromServers)
            && self.scale() == Some(Scale::Cluster)
    }
}

/// Servers that the client owns already have these, and so has a client who says so.
pub(super) fn pieces(
    inventory: &Inventory<'_>,
    networks: &[NetworkReport],
    storage: &StorageReport,
) -> Vec<Piece> {
    let design = inventory.design;
    let is_owned = |own: &Equipment<'_>| design.owned_count(Some(own.id()), &own.group.part) > 0;
    if !inventory.needs_shared_storage() || inventory.workers().any(is_owned) {
        return Vec::new();
    }
    // Logins need Ethernet, on something better than a management controller's port.
    let carries_logins = |network: &NetworkReport| {
        let is_fast = |own: &Equipment<'_>| network.injection_of(own.id()) > Some(Gbps(1.0));
        network.network != Network::Compute
            && network.technology != Technology::InfiniBand
            && inventory.workers().all(is_fast)
    };
    let has = [
        (Piece::Storage, storage.shared.is_some()),
        (Piece::InBand, networks.iter().any(carries_logins)),
        (
            Piece::OutOfBand,
            networks
                .iter()
                .any(|network| network.role.reported() == NetworkRole::Management),
        ),
    ];
    let is_waived =
        |piece| (design.completion.as_ref()).is_some_and(|plan| plan.without.contains(&piece));
    (has.into_iter()
        .filter(|(piece, has)| !has && !is_waived(*piece)))
    .map(|(piece, _)| piece)
    .collect()
}
