//! Whether the links suit the work: too slow for it, or dearer than it needs.

use super::Case;
use crate::explain::{Finding, Fix, Message, Severity};
use crate::project::{Edit, NetworkSettings, Rule, Subject, Technology};
use crate::workloads::platform::{adapter_rate, transport};
use crate::workloads::{Estimate, Interconnect, Prediction};
use rackwright_catalog::units::{Gbps, Ratio};
use rackwright_catalog::{Catalog, GpuLink, Network, Nic, Nics, Protocol, Typed};
use rackwright_predict as predict;
use rackwright_predict::{Cluster, ScaleUp, Transport};

/// A smaller gain or loss of speed is lost in the prediction's own error.
const NOTICEABLE: f64 = 1.05;
/// A gain that is worth a warning, and new hardware.
const WORTH_BUYING: f64 = 1.15;

impl Case<'_> {
    /// Speed on `cluster` over speed as drawn. `None` if the work no longer runs there, or misses its targets.
    fn gain(&self, drawn: &Estimate, cluster: &Cluster) -> Option<f64> {
        let other = drawn
            .rewired(self.workload, cluster, self.platform.servers)
            .ok()
            .filter(Estimate::fits)?;
        Some(match drawn.served().zip(other.served()) {
            Some((drawn, other)) if drawn.meets_targets && !other.meets_targets => return None,
            // At a fixed rate of requests, throughput says nothing.
            Some((drawn, other)) => drawn.per_token.value / other.per_token.value,
            None => other.speed().value / drawn.speed().value,
        })
    }

    fn spans_network(&self) -> Option<&predict::Network> {
        let cluster = &self.platform.cluster;
        let spans = if self.platform.on_gpus {
            cluster.gpus > cluster.island()
        } else {
            self.platform.servers > 1
        };
        cluster.network.as_ref().filter(|_| spans)
    }

    /// Fits these adapters and builds the compute network anew.
    fn refitting(&self, nic: Typed<'_, Nic>, count: u16, technology: Technology) -> Edit {
        let (design, members) = (
            self.inventory.design,
            self.with_neighbours(Network::Compute),
        );

        let fabrics = design
            .fabrics
            .iter()
            .filter(|fabric| fabric.network == Network::Compute);
        let mut edits = vec![Edit::Remove(
            fabrics.map(|fabric| Subject::Fabric(fabric.id)).collect(),
        )];
        edits.extend(self.rebuilding(|build| {
            build.nics.retain(|set| set.network != Network::Compute);
            build.nics.insert(
                0,
                Nics {
                    part: nic.part.id.clone(),
                    count,
                    network: Network::Compute,
                    socket: None,
                },
            );
        }));
        edits.push(Edit::SetNetwork(
            Network::Compute,
            NetworkSettings {
                technology,
                ..design.networks.compute
            },
        ));
        edits.push(Edit::BuildFabric {
            members,
            network: Network::Compute,
            switch: None,
        });
        Edit::Several(edits)
    }

    /// The adapters of the bundled catalog that go into these servers and speak `protocol`.
    fn adapters(&self, protocol: Protocol) -> impl Iterator<Item = Typed<'static, Nic>> {
        let open = !self.server.has_own_ports();
        (Catalog::bundled().all::<Nic>()).filter(move |nic| {
            open && nic.protocols.contains(&protocol) && self.server.misfit(nic.part).is_none()
        })
    }

    /// The best network that these servers take: RDMA that does not block, with an adapter for each GPU.
    fn best_network(&self) -> Option<(Cluster, Fix)> {
        /// Faster adapters narrow the choice of switches more than they help.
        const AMPLE: Gbps = Gbps(400.0);
        let server = self.server;
        let technology = match self.platform.growth_network.transport {
            Transport::InfiniBand => Technology::InfiniBand,
            _ => Technology::Roce,
        };
        let present = server.nics_on(Network::Compute);
        let merit = |nic: &Typed<'_, Nic>| {
            let kept = present.is_some_and(|(present, _)| present.part.id == nic.part.id);
            (
                adapter_rate(server, nic).min(AMPLE).0 as u64,
                nic.gpu_direct,
                kept,
                std::cmp::Reverse((nic.ports, self.inventory.project.pricing.rank(nic.part))),
            )
        };
        let nic = self
            .adapters(technology.protocol())
            .filter(|nic| nic.rdma)
            .max_by_key(merit)?;
        let others: u16 = server
            .nics
            .iter()
            .filter(|(_, set)| set.network != Network::Compute)
            .map(|(_, set)| set.count)
            .sum();
        let wanted = if self.platform.on_gpus {
            server.gpu_count()
        } else {
            server.nodes()
        };
        let count = wanted
            .min(server.slots().nics.saturating_sub(others))
            .max(present.map_or(0, |(_, set)| set.count));
        let rate = adapter_rate(server, &nic) * (f64::from(count) / f64::from(server.nodes()));
        let network = predict::Network {
            gpu_direct: nic.gpu_direct && !server.gpus.is_some_and(|(gpu, _)| gpu.consumer),
            ..predict::Network::new(transport(technology), rate)
        };
        let fix = Message::new("faster-network")
            .with("count", count)
            .with("part", nic.part)
            .does(self.refitting(nic, count, technology));
        (count > 0).then(|| (self.platform.cluster.with_network(Some(network)), fix))
    }
}

pub(super) fn servers_apart(case: &Case<'_>) -> Option<Finding> {
    let platform = Some(case.platform).filter(|platform| platform.unreached > 0)?;
    let join = case
        .wiring()
        .filter(|edits| !edits.is_empty())
        .map(|edits| Message::new("join-servers").does(Edit::Several(edits)));
    let finding = (case.finding(Severity::Warning, Rule::TwoLayers, "servers-apart"))
        .with("working", platform.servers)
        .with("all", platform.servers + platform.unreached);
    Some(
        finding
            .with_extent(platform.unreached.into())
            .fixed_by(join.or_else(|| Some(case.best_network()?.1))),
    )
}

/// At most one finding, since they all have the same cure.
pub(super) fn network(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    let drawn = case
        .spans_network()
        .filter(|_| case.workload.job.is_coupled())?;
    let estimate = &prediction.estimate;
    // A measured speed is no ground for comparison with the assumed one of other hardware.
    let best = case.best_network().filter(|_| drawn.measured.is_none());
    let gain = best
        .as_ref()
        .and_then(|(cluster, _)| case.gain(estimate, cluster))
        .unwrap_or(1.0);
    let faster = |rule, key| {
        case.finding(Severity::Warning, rule, key)
            .with("gain", Ratio(gain - 1.0))
            .with_extent(gain)
    };
    if drawn.transport == Transport::Tcp && gain >= NOTICEABLE {
        let capable = case.platform.network.filter(|network| {
            case.server
                .nics_on(*network)
                .is_some_and(|(nic, _)| nic.rdma)
        });
        let roce = capable.map(|network| {
            let settings = NetworkSettings {
                technology: Technology::Roce,
                ..case.inventory.design.networks.get(network)
            };
            Message::new("run-as-roce").does(Edit::SetNetwork(network, settings))
        });
        return Some(
            faster(Rule::RdmaMissing, "rdma-missing")
                .fixed_by(roce)
                .fixed_by(best.map(|(_, fix)| fix)),
        );
    }
    let Some((rule, key, share)) = estimate.outcome().waiting() else {
        return (gain >= WORTH_BUYING)
            .then(|| faster(Rule::FabricSpeed, "fabric-speed").fixed_by(best.map(|(_, fix)| fix)));
    };
    let clears = |other: &Estimate| {
        other.fits()
            && other
                .outcome()
                .waiting()
                .is_none_or(|(other, ..)| other != rule)
    };
    let free = case.unpinning(clears);
    let upgrade = best.filter(|(cluster, _)| {
        gain >= NOTICEABLE && Case::passes_on(case.workload, cluster, case.platform.servers, clears)
    });
    let finding = case
        .finding(Severity::Warning, rule, key)
        .with("share", share)
        .with_extent(share.0);
    Some(finding.fixed_by(free).fixed_by(upgrade.map(|(_, fix)| fix)))
}

pub(super) fn nvlink_needed(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    let (cluster, (gpu, _)) = (&case.platform.cluster, case.server.gpus?);
    // Serving has a fixed demand, so speed beyond its targets is worth nothing.
    if prediction.meets_goal == Some(true) && !case.workload.job.is_coupled() {
        return None;
    }
    let switched = Interconnect::Nvlink.fitted(case.platform, cluster)?;
    let gain_on = |cluster: &Cluster| {
        case.gain(&prediction.estimate, cluster)
            .filter(|gain| *gain >= WORTH_BUYING)
    };
    let gain = gain_on(&switched)?;
    let bridged =
        Some(cluster.with_scale_up(ScaleUp::of(gpu))).filter(|_| gpu.link == GpuLink::NvlinkBridge);
    let bridged = bridged
        .and_then(|cluster| case.gain(&prediction.estimate, &cluster))
        .filter(|gain| *gain >= NOTICEABLE);
    let fix = bridged.map(|gain| {
        Message::new("fit-bridges")
            .with("gain", Ratio(gain - 1.0))
            .does(Edit::Several(
                case.rebuilding(|build| build.gpu_bridges = true),
            ))
    });
    Some(
        case.finding(Severity::Warning, Rule::NvlinkNeeded, "nvlink-needed")
            .with("gain", Ratio(gain - 1.0))
            .with_extent(gain)
            .fixed_by(fix),
    )
}

/// Links that no workload on their servers would miss.
pub(super) fn needless(running: &[(Case<'_>, &Prediction)]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (position, (case, _)) in running.iter().enumerate() {
        let shares = |other: &Case<'_>| {
            other
                .platform
                .groups
                .iter()
                .any(|group| case.platform.groups.contains(group))
        };
        if running
            .iter()
            .take(position)
            .any(|(other, _)| shares(other))
        {
            continue;
        }
        let speed_kept = |interconnect: Interconnect| {
            let mut sharing = running.iter().filter(|(other, _)| shares(other));
            let worst = sharing.try_fold(1.0_f64, |worst, (other, prediction)| {
                Some(worst.min(other.gain(
                    &prediction.estimate,
                    &interconnect.fitted(other.platform, &other.platform.cluster)?,
                )?))
            });
            worst.filter(|worst| worst * NOTICEABLE > 1.0).map(Ratio)
        };
        if let Some(kept) = speed_kept(Interconnect::PcieOnly) {
            let fix = (case.server.build.gpu_bridges).then(|| {
                Message::new("drop-bridges").does(Edit::Several(
                    case.rebuilding(|build| build.gpu_bridges = false),
                ))
            });
            findings.push(
                case.finding(Severity::Advice, Rule::NvlinkUnneeded, "nvlink-unneeded")
                    .with("kept", kept)
                    .fixed_by(fix),
            );
        }
        let costly = case.spans_network().is_some_and(|network| {
            network.transport != Transport::Tcp && network.bandwidth > Gbps(100.0)
        });
        if let Some(kept) = speed_kept(Interconnect::Ethernet100)
            .filter(|_| costly && case.platform.network == Some(Network::Compute))
        {
            // Other servers on the network may have their own use for it.
            let alone = case.with_neighbours(Network::Compute).len() == case.platform.groups.len();
            let plain = case
                .adapters(Protocol::Ethernet)
                .filter(|nic| alone && nic.ethernet_speed == Gbps(100.0));
            let fix = plain
                .min_by_key(|nic| case.inventory.project.pricing.rank(nic.part))
                .map(|nic| {
                    Message::new("rewire-ethernet").does(case.refitting(
                        nic,
                        case.server.nodes(),
                        Technology::Ethernet,
                    ))
                });
            findings.push(
                case.finding(Severity::Advice, Rule::EthernetEnough, "ethernet-enough")
                    .with("kept", kept)
                    .fixed_by(fix),
            );
        }
    }
    findings
}
