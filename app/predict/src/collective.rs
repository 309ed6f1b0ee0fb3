//! The one model of communication: latency, plus bytes over the slowest link that they cross.

use crate::cluster::{Cluster, Network, ScaleUp, Transport};
use crate::constants::collective::COVERAGE;
use crate::constants::{Constants, collective::assumed};
use crate::maths::{count, positive, together};
use crate::outcome::{Band, Caveats, Refusal};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Seconds};
use serde::{Deserialize, Serialize};

/// Sizes count as nccl-tests does: the whole buffer on one GPU.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Collective {
    AllReduce,
    AllGather,
    ReduceScatter,
    AllToAll,
    Broadcast,
    Reduce,
    /// Every GPU sends to its neighbour.
    SendReceive,
}

impl Collective {
    /// As nccl-tests names its programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::AllReduce => "all_reduce",
            Self::AllGather => "all_gather",
            Self::ReduceScatter => "reduce_scatter",
            Self::AllToAll => "alltoall",
            Self::Broadcast => "broadcast",
            Self::Reduce => "reduce",
            Self::SendReceive => "sendrecv",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct CollectiveEstimate {
    pub time: Band<Seconds>,
    /// As nccl-tests defines it. On two servers an all-reduce can exceed the NICs' rate.
    pub bus_bandwidth: GigabytesPerSecond,
    pub caveats: Caveats,
}

/// Times one collective over all the cluster's GPUs.
pub fn estimate_collective(
    operation: Collective,
    size: Bytes,
    cluster: &Cluster,
) -> Result<CollectiveEstimate, Refusal> {
    estimate(operation, size, cluster, &Constants::FITTED)
}

pub(crate) fn estimate(
    operation: Collective,
    size: Bytes,
    cluster: &Cluster,
    constants: &Constants,
) -> Result<CollectiveEstimate, Refusal> {
    cluster.admit(cluster.gpus.into())?;
    let size = positive(size.0);
    let route = Route::new(cluster, constants, cluster.gpus, 1);
    let time = route
        .time(operation, size)
        .max(constants.collective.launch_us * 1e-6);
    let passes = match operation {
        Collective::AllReduce => 2.0 * others(route.members),
        Collective::Broadcast | Collective::Reduce | Collective::SendReceive => 1.0,
        _ => others(route.members),
    };
    let caveats = cluster.caveats(&COVERAGE, cluster.gpus);
    let range = caveats.range(constants.collective.collective_range, None);
    // A healthy pair of servers may run a ring and not the faster tree, so the slow end, which
    // is what a delivery is accepted by, is that of the ring.
    let ring = Route {
        tree: false,
        ..route
    }
    .time(operation, size);
    Ok(CollectiveEstimate {
        time: Band {
            high: Seconds(ring.max(time) * range),
            ..Band::around(Seconds(time), range)
        },
        bus_bandwidth: GigabytesPerSecond(size * passes / time / 1e9),
        caveats,
    })
}

/// The share of a buffer that belongs to the other members.
fn others(members: f64) -> f64 {
    (members - 1.0) / members
}

impl Network {
    /// The most that a ring can move through one server.
    pub fn ring_ceiling(&self) -> GigabytesPerSecond {
        GigabytesPerSecond(0.96 * positive(self.bandwidth.in_bytes().0))
    }

    /// Bytes per second that one server's processors really send.
    pub(crate) fn host_rate(&self, constants: &Constants) -> f64 {
        let line = positive(self.bandwidth.in_bytes().0);
        let assumed = || match self.transport {
            Transport::InfiniBand => line * constants.collective.rdma_efficiency,
            Transport::Roce | Transport::UltraEthernet => {
                line * constants.collective.rdma_efficiency * assumed::ETHERNET_FRAMING
            }
            Transport::Efa => line * constants.collective.efa_efficiency,
            Transport::Tcp => {
                let wire = line * assumed::TCP_EFFICIENCY;
                wire * constants.collective.tcp_ceiling
                    / wire.hypot(constants.collective.tcp_ceiling)
            }
        };
        1e9 * self
            .measured
            .map_or_else(assumed, |rate| positive(rate.0).min(self.ring_ceiling().0))
    }

    /// The same from GPU memory.
    pub(crate) fn gpu_rate(&self, constants: &Constants) -> f64 {
        let mut rate = self.host_rate(constants);
        // A measurement already includes these, and so does TCP's ceiling.
        if self.measured.is_none() && self.transport != Transport::Tcp {
            if self.remote_numa {
                rate *= assumed::REMOTE_NUMA_SHARE;
            }
            if !self.gpu_direct {
                rate *= assumed::WITHOUT_GPUDIRECT_SHARE;
            }
        }
        rate
    }

    /// What oversubscription leaves to `members` servers that lie `spacing` apart: for traffic
    /// between neighbours, and for traffic between all.
    pub(crate) fn unblocked(&self, members: f64, spacing: f64) -> (f64, f64) {
        self.domains
            .iter()
            .fold((1.0_f64, 1.0_f64), |(ring, all), domain| {
                if members * spacing <= count(domain.servers) {
                    return (ring, all);
                }
                let inside = (count(domain.servers) / spacing).max(1.0);
                let ring_leaving = 1.0 - others(inside) * (1.0 - assumed::SCATTERED_SHARE);
                let all_leaving = positive((members - inside) / positive(members - 1.0));
                let share = positive(domain.share.0);
                (ring.min(share / ring_leaving), all.min(share / all_leaving))
            })
    }
}

/// The links under one group of GPUs, while every other such group uses its own share.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Route {
    members: f64,
    /// Members in one island, and the islands.
    local: f64,
    islands: f64,
    /// Bytes per second of one GPU inside its island.
    link: f64,
    direct: bool,
    reduction_gain: f64,
    /// Bytes per second out of an island for a ring, and out of one GPU to all the others.
    ring: f64,
    scattered: f64,
    network_gain: f64,
    /// Whether an all-reduce may use a tree.
    tree: bool,
    launch: f64,
    link_step: f64,
    network_step: f64,
    chunk_fill: f64,
}

impl Route {
    /// A group of `members` GPUs whose ranks are `stride` apart.
    pub(crate) fn new(cluster: &Cluster, constants: &Constants, members: u32, stride: u32) -> Self {
        let (members, stride, island) = (count(members), count(stride), count(cluster.island()));
        let islands = (members * stride / island).ceil().min(members);
        let local = members / islands;
        let (link, direct) = local_link(cluster, constants, local, (local * stride).min(island));
        let step = if direct {
            constants.collective.link_step_us
        } else {
            constants.collective.pcie_step_us
        };
        let mut route = Self {
            members,
            local,
            islands,
            link,
            direct,
            reduction_gain: reduction_gain(cluster, constants, local),
            ring: 1.0,
            scattered: 1.0,
            network_gain: 1.0,
            tree: true,
            launch: constants.collective.launch_us * 1e-6,
            link_step: step * 1e-6,
            network_step: 0.0,
            // One chunk already fills a PCIe link.
            chunk_fill: if direct || islands > 1.0 {
                constants.collective.chunk_fill
            } else {
                0.0
            },
        };
        if let Some(network) = cluster.working_network().filter(|_| islands > 1.0) {
            let per_server = count(cluster.gpus_per_server);
            let per_gpu = network.gpu_rate(constants) / per_server;
            let spacing = (stride / per_server).max(1.0);
            let servers = (members * stride / per_server / spacing).ceil();
            let (ring_share, scattered_share) = network.unblocked(servers, spacing);
            let step = match network.transport {
                Transport::Efa => constants.collective.efa_step_us,
                Transport::Tcp => constants.collective.tcp_step_us,
                _ => constants.collective.rdma_step_us,
            };
            // A part-filled server still has all its NICs.
            let rails = (island / stride)
                .max(1.0)
                .min(constants.collective.rails_per_collective);
            route.ring = per_gpu * rails * ring_share;
            route.scattered = per_gpu * scattered_share;
            route.network_step = step * 1e-6 + positive(network.switch_latency.0);
            if network.reduction {
                route.network_gain = assumed::NETWORK_REDUCTION_GAIN;
            }
        }
        route
    }

    /// Whether the group avoids PCIe inside its islands.
    pub(crate) fn is_direct(&self) -> bool {
        self.direct
    }

    pub(crate) fn crosses_network(&self) -> bool {
        self.islands > 1.0
    }

    /// The same route for software that reaches only `share` of the network.
    pub(crate) fn with_network_share(self, share: f64) -> Self {
        Self {
            ring: self.ring * share,
            ..self
        }
    }

    /// The same route for kernels that have only `share` of the library's latency in an island.
    pub(crate) fn with_latency_share(self, share: f64) -> Self {
        Self {
            launch: self.launch * share,
            link_step: self.link_step * share,
            ..self
        }
    }

    /// Seconds to send `bytes` of tokens to `visits` experts each. A token crosses the network
    /// once for each island that it visits, and is copied there.
    pub(crate) fn dispatch(&self, bytes: f64, visits: f64) -> f64 {
        if !self.crosses_network() {
            return self.time(Collective::AllToAll, bytes * visits);
        }
        let visited = self.islands * (1.0 - others(self.islands).powf(visits));
        let scattered = self.scattered * visits / positive(visited);
        Self { scattered, ..*self }.time(Collective::AllToAll, bytes * visits)
    }

    /// Seconds for one collective of `bytes`.
    pub(crate) fn time(&self, operation: Collective, bytes: f64) -> f64 {
        if self.members <= 1.0 || bytes <= 0.0 {
            return 0.0;
        }
        let Self {
            members,
            local,
            islands,
            ..
        } = *self;
        let remote = f64::from(u8::from(self.crosses_network()));
        let shared = f64::from(u8::from(local > 1.0));
        let ring_steps = || {
            let islands = islands.min(assumed::LONGEST_RING);
            (local * islands - 1.0, remote * islands)
        };
        // Buffers sent inside an island, seconds per byte between islands, and the steps of each.
        let (inside, between, (link_steps, network_steps)) = match operation {
            Collective::AllReduce => {
                // In a tree each island reduces first, so two of them swap the buffer only once.
                // From three on, the busiest island of a tree moves no less than a ring does.
                let passes = if self.tree && islands <= 2.0 {
                    remote
                } else {
                    2.0 * others(members) * remote
                };
                (
                    2.0 * others(local) / self.reduction_gain,
                    passes / self.network_gain / self.ring,
                    (2.0 * (local - 1.0), 2.0 * islands.log2().ceil()),
                )
            }
            Collective::AllGather | Collective::ReduceScatter => (
                shared * others(members),
                remote * others(members) / self.ring,
                ring_steps(),
            ),
            Collective::Broadcast | Collective::Reduce => {
                (shared, remote / self.ring, ring_steps())
            }
            Collective::AllToAll => (
                (local - 1.0) / members,
                others(islands) / self.scattered,
                ((local - 1.0) / 2.0, remote * (1.0 + islands.log2())),
            ),
            Collective::SendReceive => (shared, remote / self.scattered, (1.0, remote)),
        };
        let inside = inside / self.link;
        let transfer = bytes
            * match operation {
                Collective::AllReduce | Collective::AllToAll => together(inside, between),
                // A ring is one pipeline, which runs at the pace of its slowest link.
                _ => inside.max(between),
            };
        let latency = self.launch + link_steps * self.link_step + network_steps * self.network_step;
        latency + transfer + self.chunk_fill * (latency * transfer).sqrt()
    }
}

impl Cluster {
    /// Whether so many GPUs of one server reach each other without PCIe.
    pub fn is_direct(&self, gpus: u32) -> bool {
        let gpus = count(gpus.min(self.island()));
        assumed_link(self, &Constants::FITTED, gpus, gpus).1
    }
}

/// What switches that sum do for an all-reduce of `local` GPUs.
fn reduction_gain(cluster: &Cluster, constants: &Constants, local: f64) -> f64 {
    match cluster.scale_up {
        ScaleUp::Switched {
            reduction: true, ..
        } if local > 4.0 => constants.collective.switch_reduction_gain,
        _ => 1.0,
    }
}

/// Bytes per second of one of `local` GPUs spread over `span` slots, and whether it avoids PCIe.
fn local_link(cluster: &Cluster, constants: &Constants, local: f64, span: f64) -> (f64, bool) {
    let (rate, direct) = assumed_link(cluster, constants, local, span);
    let Some(measured) = cluster.measured_link.filter(|link| link.direct == direct) else {
        return (rate, direct);
    };
    let gpus = count(measured.gpus.min(cluster.island()));
    let (mut expected, same_links) = assumed_link(cluster, constants, gpus, gpus);
    if same_links != direct {
        return (rate, direct);
    }
    if measured.operation == Collective::AllReduce {
        expected *= reduction_gain(cluster, constants, gpus);
    }
    let peak = match cluster.scale_up {
        _ if !direct => rate.max(cluster.pcie.bandwidth.0 * 1e9),
        ScaleUp::Mesh { .. } => rate / constants.collective.mesh_efficiency.min(1.0),
        _ => rate / constants.collective.nvlink_efficiency.min(1.0),
    };
    let corrected = rate * positive(measured.bus_bandwidth.0) * 1e9 / expected;
    (corrected.min(peak), direct)
}

/// The same before any measurement of the client's.
fn assumed_link(cluster: &Cluster, constants: &Constants, local: f64, span: f64) -> (f64, bool) {
    let pcie = cluster.pcie;
    let mut over_pcie = positive(pcie.bandwidth.0) * constants.collective.pcie_efficiency;
    if span > count(pcie.gpus_per_root) {
        // Interleaved groups all cross the one link between the sockets.
        over_pcie *= constants.collective.cross_socket_share * local / span;
    }
    if !pcie.peer_to_peer {
        over_pcie *= assumed::WITHOUT_PEER_TO_PEER_SHARE;
    }
    let nvlink = |rate: GigabytesPerSecond| {
        (
            positive(rate.0) * constants.collective.nvlink_efficiency,
            true,
        )
    };
    let (rate, direct) = match cluster.scale_up {
        ScaleUp::Switched {
            bandwidth, domain, ..
        } if span <= count(domain) => nvlink(bandwidth),
        ScaleUp::Bridged { bandwidth, gpus } if span <= count(gpus) => {
            // A bridge of more than two cards is a small mesh.
            nvlink(bandwidth * ((local - 1.0).max(1.0) / (count(gpus) - 1.0).max(1.0)))
        }
        ScaleUp::Bridged { gpus, .. } if span / local < count(gpus) => {
            (over_pcie * assumed::BRIDGED_RING_GAIN, false)
        }
        ScaleUp::Mesh { per_peer } => (
            positive(per_peer.0) * (local - 1.0).max(1.0) * constants.collective.mesh_efficiency,
            true,
        ),
        _ => (over_pcie, false),
    };
    (rate * 1e9, direct)
}
