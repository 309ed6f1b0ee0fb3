//! From the design as drawn to the cluster that the models read.

use super::cost::{cost_labels, hourly_cost};
use crate::explain::{Figure, Phrase};
use crate::project::{Amount, BandwidthTest, GroupId, Technology, Unit, Work};
use crate::sizing::{
    Equipment, Inventory, NetworkReport, ScaleUpKind, Server, ServerReport, Sizing,
};
use rackwright_catalog::units::{Bytes, Gbps, GigabytesPerSecond, Ratio, Seconds};
use rackwright_catalog::{Network, Nic, PartId, Protocol};
use rackwright_predict as predict;
use rackwright_predict::{Cluster, Domain, Host, ScaleUp, Slice, Storage, Transport};

/// Like servers that work together. Each tray of a rack-scale system counts as a server.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Platform {
    /// The largest comes first.
    pub groups: Vec<GroupId>,
    pub gpu: Option<PartId>,
    pub cluster: Cluster,
    pub servers: u32,
    /// Like servers that are left out because no network joins them to the rest.
    pub unreached: u32,
    /// The drawn network that joins them.
    pub network: Option<Network>,
    /// What joins more of them: the drawn network, or else what their adapters allow, or else 100 GbE.
    pub growth_network: predict::Network,
    /// The client's measurements of links that this work crosses.
    pub tests: Vec<BandwidthTest>,
    /// In dollars, of one GPU or, for work on processors, one server.
    pub hourly_cost: Figure,
    /// Where each of its GPUs is only this part of one.
    #[doc(hidden)]
    pub slice: Option<Slice>,
    pub(crate) on_gpus: bool,
    /// Whether storage stays as it is when servers are added.
    shared_storage: bool,
}

pub(crate) type Member<'i, 'a> = (&'i Equipment<'a>, &'i Server<'a>);

impl Platform {
    /// All of these like servers, the largest group first.
    pub(crate) fn of(
        workload: &Work,
        members: &[Member<'_, '_>],
        inventory: &Inventory<'_>,
        sizing: &Sizing,
    ) -> Option<Self> {
        let (on_gpus, mut members) = (workload.job.needs_gpus(), members.to_vec());
        let nodes = |members: &[Member<'_, '_>]| {
            members
                .iter()
                .map(|(equipment, _)| equipment.nodes())
                .sum::<u64>() as u32
        };
        let all = nodes(&members);
        let is_on = |network: &NetworkReport, member: &Member<'_, '_>| {
            network.injection_of(member.0.id()).is_some()
        };
        let &(_, first) = members.first()?;
        let carries_work = |network: &Network| match network {
            Network::Compute => true,
            // A lone server would grow on its compute ports, wired or not.
            _ if all == 1
                && (first.nics_on(Network::Compute).is_some() || first.has_own_ports()) =>
            {
                false
            }
            // Without an adapter, that link goes to the management controller.
            _ => first.nics_on(*network).is_some(),
        };
        let drawn = (Network::ALL
            .into_iter()
            .filter(carries_work)
            .filter_map(|network| sizing.network(network)))
        .find(|network| members.iter().any(|member| is_on(network, member)));
        let (pooled, mut reached) = (members.clone(), first.nodes().into());
        let wired: Vec<_> = members
            .iter()
            .copied()
            .filter(|member| drawn.is_some_and(|network| is_on(network, member)))
            .collect();
        if let (Some(network), Some((equipment, _))) = (drawn, wired.first()) {
            let island = match network.islands {
                0 | 1 => network.nodes,
                _ if equipment.gpus() > 0 => {
                    (network.gpus.saturating_sub(network.isolated_gpus) as f64
                        / equipment.gpus_per_node()) as u64
                }
                islands => network.nodes / islands,
            };
            reached = nodes(&wired).min(island as u32).max(reached);
        }
        let servers = if workload.job.is_coupled() {
            reached
        } else {
            all
        };
        // Replicas need no network, but one replica may only span servers that all have it.
        let drawn = drawn.filter(|_| reached == servers);
        if workload.job.is_coupled() && !wired.is_empty() {
            members = wired;
        }
        let &(_, server) = members.first()?;
        let as_drawn = |network: &NetworkReport| {
            let each = members.iter().map(|member| drawn_network(member, network));
            let slowest =
                each.min_by(|one, other| one.bandwidth.0.total_cmp(&other.bandwidth.0))?;
            Some(predict::Network {
                measured: workload.measured_bandwidth,
                ..slowest
            })
        };
        let joined = drawn.and_then(as_drawn);
        let units = f64::from(all)
            * if on_gpus {
                f64::from(gpus_per_node(server))
            } else {
                1.0
            };
        let mut cluster = cluster(
            server,
            servers,
            sizing.group(members.first()?.0.id())?.server()?,
        );
        let share = (f64::from(cluster.gpus) / sizing.gpus.max(1) as f64).min(1.0);
        let shared_storage = sizing.storage.shared_read.is_some();
        cluster.storage = sizing
            .storage
            .read
            .known()
            .filter(|read| *read > 0.0)
            .map(|read| {
                let share = if shared_storage { 1.0 } else { share };
                Storage {
                    read: GigabytesPerSecond(read * share),
                    write: sizing.storage.write * share,
                }
            });
        let is_joined = joined.is_some();
        let mut growth_network = joined.unwrap_or_else(|| own_network(server, inventory));
        let gpu = server.gpus.map(|(gpu, _)| gpu.part.id.clone());
        let mut tests = inventory.project.bandwidth_tests.clone();
        // They measure GPUs talking to each other, which says nothing about other work.
        let talks = on_gpus && workload.job.profile().splits;
        tests.retain(|test| match gpu.as_ref().filter(|_| talks) {
            Some(gpu) if test.servers == 1 => test.correct_server(&mut cluster, gpu),
            Some(_) => test.correct_network(&mut growth_network) && is_joined && servers > 1,
            None => false,
        });
        cluster.network = is_joined.then(|| growth_network.clone());
        Some(Self {
            groups: pooled.iter().map(|(equipment, _)| equipment.id()).collect(),
            gpu,
            cluster,
            servers,
            unreached: all.saturating_sub(servers),
            network: drawn.map(|network| network.network),
            growth_network,
            tests,
            hourly_cost: match workload.hourly_price {
                Some(price) => {
                    Figure::entered(cost_labels(on_gpus).0, Amount::new(price, Unit::Money))
                }
                None => hourly_cost(&pooled, units, on_gpus, sizing),
            },
            slice: None,
            on_gpus,
            shared_storage,
        })
    }

    /// GPUs or, for work on processors, servers.
    pub fn size(&self) -> u32 {
        if self.on_gpus {
            self.cluster.gpus
        } else {
            self.servers
        }
    }

    /// The same with the like servers that no network joins to them.
    pub(crate) fn pool_size(&self) -> u32 {
        (self.size()).saturating_add(self.unreached.saturating_mul(self.step()))
    }

    /// The message `key` with the count of GPUs beyond those at work, if there are any.
    pub(crate) fn idle(&self, key: &'static str, working: u32) -> Option<Phrase> {
        let idle = self.size().saturating_sub(working);
        (idle > 0).then(|| Phrase::of(key).with("count", idle))
    }

    /// What one server adds to [`Platform::size`].
    pub(crate) fn step(&self) -> u32 {
        if self.on_gpus {
            self.cluster.gpus_per_server.max(1)
        } else {
            1
        }
    }

    /// More or fewer of the same, on the growth network, and the servers that this takes.
    pub(crate) fn resized(&self, size: u32) -> (Cluster, u32) {
        let servers = size.div_ceil(self.step());
        let growth = if self.shared_storage {
            1.0
        } else {
            f64::from(servers) / f64::from(self.servers.max(1))
        };
        let cluster = Cluster {
            gpus: if self.on_gpus {
                size
            } else {
                self.cluster.gpus
            },
            network: Some(self.growth_network.clone()),
            storage: self.cluster.storage.map(|storage| Storage {
                read: storage.read * growth,
                write: storage.write * growth,
            }),
            ..self.cluster.clone()
        };
        (cluster, servers)
    }

    /// So many of its GPUs or servers with their share of the storage, or more of the same.
    pub(crate) fn part(&self, size: u32) -> Self {
        let (mut cluster, servers) = self.resized(size);
        if size <= self.size() {
            let share = f64::from(size) / f64::from(self.size().max(1));
            cluster.network.clone_from(&self.cluster.network);
            for host in cluster.host.iter_mut().filter(|_| size < self.step()) {
                host.cores = host.cores.saturating_mul(size).div_ceil(self.step());
            }
            cluster.storage = self.cluster.storage.map(|storage| Storage {
                read: storage.read * share,
                write: storage.write * share,
            });
        }
        Self {
            cluster,
            servers,
            unreached: 0,
            ..self.clone()
        }
    }

    /// So many like parts of its GPUs, each for a copy of the work.
    pub(crate) fn slices(&self, slice: Slice, count: u32) -> Self {
        let mut part = self.part((f64::from(count) * slice.share()).ceil() as u32);
        (part.cluster.gpu, part.cluster.gpus) = (self.cluster.gpu.sliced(slice), count);
        part.slice = Some(slice);
        part
    }

    pub(crate) fn part_time(mut self, share: f64) -> Self {
        self.cluster.gpu = self.cluster.gpu.part_time(Ratio(share.max(1e-12)));
        self
    }

    /// The share of each of its GPUs that it pays for.
    pub(crate) fn paid_share(&self) -> Ratio {
        self.cluster.gpu.time_share() * self.slice.map_or(1.0, Slice::share)
    }
}

fn gpus_per_node(server: &Server<'_>) -> u32 {
    server.gpu_count().div_ceil(server.nodes()).into()
}

fn cluster(server: &Server<'_>, servers: u32, report: &ServerReport) -> Cluster {
    let nodes = f64::from(server.nodes());
    let host = Host {
        cores: server.cores() / u32::from(server.nodes()),
        memory: Bytes(report.ram.value() / nodes),
        memory_bandwidth: report.memory_bandwidth / nodes,
        fp64: None,
    };
    let Some((gpu, _)) = server.gpus else {
        return Cluster::cpu_only(host, None);
    };
    let per_server = gpus_per_node(server);
    let mut cluster = Cluster::new(gpu, servers.saturating_mul(per_server), per_server);
    cluster.host = (host.cores > 0).then_some(host);
    cluster.gpu.power_limit = server.gpu_limit();
    if let Some(link) = report.pcie.gpu_link {
        cluster.pcie.bandwidth = link.bandwidth();
    }
    cluster.pcie.gpus_per_root =
        u32::from(server.gpu_count().div_ceil(server.cpu_count().max(1))).max(1);
    cluster.scale_up = report.scale_up.as_ref().map_or(ScaleUp::Pcie, |links| {
        let (bandwidth, domain) = (GigabytesPerSecond(links.bandwidth.value()), links.domain);
        match links.kind {
            ScaleUpKind::NvlinkSwitched => {
                let reduction = matches!(
                    ScaleUp::of(gpu),
                    ScaleUp::Switched {
                        reduction: true,
                        ..
                    }
                );
                ScaleUp::Switched {
                    bandwidth,
                    domain,
                    reduction,
                }
            }
            ScaleUpKind::NvlinkMesh | ScaleUpKind::Mesh => ScaleUp::Mesh {
                per_peer: bandwidth / f64::from(domain.max(2) - 1),
            },
            ScaleUpKind::NvlinkBridge => ScaleUp::Bridged {
                bandwidth,
                gpus: domain,
            },
            ScaleUpKind::Pcie => ScaleUp::Pcie,
        }
    });
    cluster
}

pub(crate) fn transport(technology: Technology) -> Transport {
    match technology {
        Technology::InfiniBand => Transport::InfiniBand,
        Technology::Roce => Transport::Roce,
        Technology::UltraEthernet => Transport::UltraEthernet,
        Technology::Ethernet => Transport::Tcp,
    }
}

/// What one adapter moves through its slot.
pub(crate) fn adapter_rate(server: &Server<'_>, nic: &Nic) -> Gbps {
    nic.throughput
        .min(server.nic_link(nic).bandwidth().in_bits())
}

/// A network that does not block, as far as this server's adapters and their slots let it be used.
fn through_adapters(
    server: &Server<'_>,
    network: Network,
    technology: Technology,
    ports: Gbps,
) -> predict::Network {
    let own_ports = network == Network::Compute && server.has_own_ports();
    let Some((nic, set)) = server.nics_on(network).filter(|_| !own_ports) else {
        return predict::Network::new(transport(technology), ports);
    };
    let transport = if nic.rdma {
        transport(technology)
    } else {
        Transport::Tcp
    };
    let adapters = adapter_rate(server, &nic) * (f64::from(set.count) / f64::from(server.nodes()));
    predict::Network {
        remote_numa: server
            .pcie()
            .nics
            .iter()
            .any(|path| path.network == network && path.remote_gpus > 0.0),
        gpu_direct: nic.gpu_direct
            && transport != Transport::Tcp
            && !server.gpus.is_some_and(|(gpu, _)| gpu.consumer),
        ..predict::Network::new(transport, ports.min(adapters))
    }
}

fn drawn_network(
    (equipment, server): &Member<'_, '_>,
    network: &NetworkReport,
) -> predict::Network {
    let ports = network.injection_of(equipment.id()).unwrap_or_default();
    let plain = through_adapters(server, network.network, network.technology, ports);
    let blocking = network
        .tiers
        .iter()
        .filter(|tier| tier.uplinks > 0 && tier.domain_share.0 < 1.0);
    predict::Network {
        switch_latency: network
            .latency
            .known()
            .map_or(plain.switch_latency, Seconds),
        domains: blocking
            .map(|tier| Domain {
                servers: tier.domain_nodes as u32,
                share: tier.domain_share,
            })
            .collect(),
        reduction: network.in_network_reduction,
        ..plain
    }
}

/// What a server would have if its compute ports were all wired.
fn own_network(server: &Server<'_>, inventory: &Inventory<'_>) -> predict::Network {
    let chosen = inventory.design.networks.compute.technology;
    let own_ports = server.gpus.and_then(|(gpu, _)| gpu.spec.own_ports.as_ref());
    match (own_ports, server.nics_on(Network::Compute)) {
        (Some(bank), _) => {
            let ports = bank.speed * f64::from(bank.ports) * f64::from(gpus_per_node(server));
            predict::Network::new(transport(chosen.on(Protocol::Ethernet)), ports)
        }
        (None, Some((nic, _))) => {
            let protocol = nic
                .protocols
                .iter()
                .find(|protocol| **protocol == chosen.protocol())
                .or(nic.protocols.first());
            let technology = protocol.map_or(chosen, |protocol| chosen.on(*protocol));
            through_adapters(server, Network::Compute, technology, Gbps(f64::MAX))
        }
        (None, None) => predict::Network::new(Transport::Tcp, Gbps(100.0)),
    }
}
