//! Bandwidth that the client measured.

use crate::project::{Invalid, Limits, Place};
use rackwright_catalog::PartId;
use rackwright_catalog::units::{Bytes, Gbps, GigabytesPerSecond};
use rackwright_predict::{Collective, Transport};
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
