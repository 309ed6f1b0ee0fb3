//! What a bandwidth test says about the links that work crosses.

use crate::explain::Figure;
use crate::project::{Amount, BandwidthTest, TestedLinks, Unit};
use rackwright_catalog::units::GigabytesPerSecond;
use rackwright_catalog::{Basis, PartId};
use rackwright_predict::{Cluster, Collective, MeasuredLink, Network};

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
}
