//! Bandwidth that the client measured, and the links that it speaks for.

use super::{Workload, WorkloadKind};
use crate::document::Place;
use crate::{Amount, Figure, Invalid, Limits, Project, Unit};
use rackwright_catalog::units::{Bytes, Gbps, GigabytesPerSecond};
use rackwright_catalog::{Basis, PartId};
use rackwright_predict::{Cluster, Collective, MeasuredLink, Network, Transport};
use serde::{Deserialize, Serialize};

/// The result of one collective benchmark, at its largest message.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BandwidthTest {
    pub operation: Collective,
    pub gpus: u32,
    pub servers: u32,
    pub size: Bytes,
    /// As nccl-tests defines it.
    pub bus_bandwidth: GigabytesPerSecond,
    /// It counts only in a design that has these.
    pub links: TestedLinks,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum TestedLinks {
    /// Between servers. The bandwidth is that of all one server's ports.
    Network {
        transport: Transport,
        bandwidth: Gbps,
    },
    /// Inside a server: over the GPUs' own links if `direct`, and otherwise over PCIe.
    Server { gpu: PartId, direct: bool },
}

impl TestedLinks {
    /// Those that a test of this size would cross in the current option. `None` where it has no such servers.
    pub fn as_drawn(project: &Project, gpus: u32, servers: u32) -> Option<Self> {
        // Any workload that couples all the GPUs will do, and this one is quick to predict.
        let probe = Project {
            workloads: vec![Workload::new(WorkloadKind::Vision)],
            ..project.clone()
        };
        let platform = probe.report().workloads.first()?.platform.clone()?;
        Some(if servers > 1 {
            Self::Network {
                transport: platform.growth_network.transport,
                bandwidth: platform.growth_network.bandwidth,
            }
        } else {
            Self::Server {
                gpu: platform.gpu?,
                direct: platform.cluster.is_direct(gpus),
            }
        })
    }

    /// A rate that a slot limits is no round number, so one typed to within 1% is the same.
    pub fn is_like(&self, other: &Self) -> bool {
        let network = |links: &Self| match *links {
            Self::Network {
                transport,
                bandwidth,
            } => Some((transport, bandwidth)),
            Self::Server { .. } => None,
        };
        match (network(self), network(other)) {
            (Some(one), Some(other)) => one.0 == other.0 && (one.1 / other.1 - 1.0).abs() < 0.01,
            _ => self == other,
        }
    }
}

impl BandwidthTest {
    /// What one server sent, over the bus bandwidth. A ring leaves each server once, but in an all-to-all every GPU
    /// sends to the other servers.
    fn senders(&self) -> f64 {
        let (gpus, servers) = (f64::from(self.gpus), f64::from(self.servers));
        if self.operation == Collective::AllToAll && self.servers > 1 {
            gpus / servers * (1.0 - servers.recip()) / (1.0 - gpus.recip())
        } else {
            1.0
        }
    }

    fn server_rate(&self) -> GigabytesPerSecond {
        self.bus_bandwidth * self.senders()
    }

    /// What is used instead, where the result is more than a ring could move through these ports.
    pub fn ceiling(&self) -> Option<GigabytesPerSecond> {
        let TestedLinks::Network {
            transport,
            bandwidth,
        } = self.links
        else {
            return None;
        };
        let ceiling = Network::new(transport, bandwidth).ring_ceiling();
        (self.server_rate() > ceiling).then_some(ceiling)
    }

    /// Gives a network this result, if it is the one that was tested.
    pub(super) fn correct_network(&self, network: &mut Network) -> bool {
        let links = TestedLinks::Network {
            transport: network.transport,
            bandwidth: network.bandwidth,
        };
        let applies = network.measured.is_none() && self.links.is_like(&links);
        if applies {
            network.measured = Some(self.server_rate());
        }
        applies
    }

    /// The same for the links inside servers of this GPU.
    pub(super) fn correct_server(&self, cluster: &mut Cluster, gpu: &PartId) -> bool {
        let (gpu, direct) = (gpu.clone(), cluster.is_direct(self.gpus));
        let applies =
            cluster.gpus_per_server > 1 && self.links == TestedLinks::Server { gpu, direct };
        if applies {
            cluster.measured_link = Some(MeasuredLink {
                operation: self.operation,
                gpus: self.gpus,
                direct,
                bus_bandwidth: self.bus_bandwidth,
            });
        }
        applies
    }

    pub(super) fn figure(&self) -> Figure {
        let label = match self.links {
            TestedLinks::Network { .. } => "tested-network",
            TestedLinks::Server { .. } => "tested-server",
        };
        let mut tape = Figure::input("tested-bus", self.bus_bandwidth, Basis::Measured).tape();
        if self.senders() != 1.0 {
            tape = tape.times(Figure::derived(
                "tested-senders",
                Amount::factor(self.senders()),
            ));
        }
        if let Some(ceiling) = self.ceiling() {
            tape = tape.at_most(Figure::derived("tested-ceiling", ceiling));
        }
        tape.is(label, Unit::GigabytesPerSecond)
    }

    pub(crate) fn check(&self, index: usize) -> Result<(), Invalid> {
        let place = Place(&|| format!("bandwidth_tests[{index}]."));
        place.range("gpus", self.gpus, 2.0..=1e7)?;
        let servers = match self.links {
            TestedLinks::Network { bandwidth, .. } => {
                place.range("links.bandwidth", bandwidth.0, 0.1..=1e6)?;
                2.0..=self.gpus.min(Limits::DEVICES).into()
            }
            TestedLinks::Server { .. } => 1.0..=1.0,
        };
        place.range("servers", self.servers, servers)?;
        place.range("size", self.size.0, 1.0..=1e15)?;
        place.range("bus_bandwidth", self.bus_bandwidth.0, 0.001..=1e5)
    }
}
