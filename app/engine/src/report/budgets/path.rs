//! The links that one GPU's traffic crosses, each with that GPU's share of it.

use crate::explain::{Figure, Tape};
use crate::project::{GroupId, Unit};
use crate::report::Report;
use crate::sizing::ScaleUpKind;
use rackwright_catalog::{Basis, Catalog, Gpu, GpuForm, Network};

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

/// What one GPU of a group has of each link on its way to other GPUs.
pub(crate) fn path(parts: &Catalog, report: &Report, id: GroupId) -> Vec<Link> {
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
    // A superchip reaches its processor over a link of its own. Only its adapters' slots are PCIe.
    let is_superchip = (server.build.gpus.as_ref())
        .and_then(|gpus| parts.typed::<Gpu>(&gpus.part))
        .is_some_and(|gpu| gpu.form == GpuForm::Superchip);
    let leaves_domain =
        network.is_some() || direct.is_none_or(|direct| direct.domain < server.gpus);
    if leaves_domain && !is_superchip {
        path.push(link(
            LinkKind::GpuPcie,
            Figure::derived("gpu-pcie", gpu_link.bandwidth()),
        ));
    }
    let Some(network) = network else { return path };
    let per_gpu = |tape: Tape| {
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
