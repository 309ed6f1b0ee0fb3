//! Reads the hardware that a row describes.

use super::Problem;
use super::row::Row;
use crate::cluster::{Cluster, Domain, Network, ScaleUp, Transport};
use rackwright_catalog::units::{Gbps, Ratio, Watts};

pub(super) fn cluster(row: &Row, gpus: u32) -> Result<Cluster, Problem> {
    let gpu = row.gpu()?;
    let mut cluster = Cluster::new(gpu, gpus, row.count("gpus_per_node")?.unwrap_or(8));
    cluster.gpu.power_limit = row.count("power_limit_w")?.map(|watts| Watts(watts.into()));
    let links = [
        ("nvlink nvswitch nvlink-switched nvlink-bridge bridge", true),
        (
            "xgmi xgmi-mesh mesh infinity-fabric roce-mesh roce ethernet",
            true,
        ),
        ("pcie", false),
        ("none", false),
    ];
    match row.choice("gpu_link", &links)? {
        Some(false) => cluster.scale_up = ScaleUp::Pcie,
        Some(true) if cluster.scale_up == ScaleUp::Pcie && gpus > 1 => {
            return Err(row.invalid("gpu_link", "pcie, as this GPU has no other link"));
        }
        _ => {}
    }
    if let Some(peer_to_peer) = row.flag("pcie_p2p")? {
        cluster.pcie.peer_to_peer = peer_to_peer;
    }
    cluster.network = network(row, gpus > cluster.island())?;
    Ok(cluster)
}

pub(super) fn network(row: &Row, needed: bool) -> Result<Option<Network>, Problem> {
    let transports = [
        ("infiniband ib", Some(Transport::InfiniBand)),
        ("roce rocev2 spectrum-x slingshot", Some(Transport::Roce)),
        ("ultra-ethernet uec", Some(Transport::UltraEthernet)),
        ("efa tcpx tcpxo", Some(Transport::Efa)),
        ("tcp ethernet", Some(Transport::Tcp)),
        ("none", None),
    ];
    let Some(transport) = row.choice("fabric", &transports)?.flatten() else {
        return Ok(None);
    };
    let rate = row.required("node_gbps", Row::figure)?;
    if rate <= 0.0 && needed {
        return Err(row.invalid("node_gbps", "a rate above 0"));
    }
    let mut network = Network::new(transport, Gbps(rate));
    if let Some(ratio) = row.figure("oversubscription")?.filter(|&ratio| ratio > 1.0) {
        let servers = row.count("nodes_per_leaf")?.unwrap_or(32);
        network.domains.push(Domain {
            servers,
            share: Ratio(ratio.recip()),
        });
    }
    Ok(Some(network))
}
