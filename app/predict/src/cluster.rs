//! The one description of hardware that every model reads.

use crate::accelerator::{Accelerator, Family};
use crate::collective::Collective;
use crate::constants::{Coverage, assumed};
use crate::maths::positive;
use crate::model::Model;
use crate::outcome::{Caveat, Caveats, Refusal};
use rackwright_catalog::units::{Bytes, Gbps, GigabytesPerSecond, Ratio, Seconds, Teraflops};
use rackwright_catalog::{Gpu, GpuLink, Typed};
use serde::{Deserialize, Serialize};

/// Like servers and what joins them.
#[derive(Debug, Clone, PartialEq)]
pub struct Cluster {
    pub gpu: Accelerator,
    pub gpus: u32,
    pub gpus_per_server: u32,
    pub scale_up: ScaleUp,
    /// Carries whatever `scale_up` does not.
    pub pcie: Pcie,
    pub measured_link: Option<MeasuredLink>,
    pub network: Option<Network>,
    /// One server's processors. `None` is unknown.
    pub host: Option<Host>,
    /// What the whole cluster can read and write. `None` is unknown.
    pub storage: Option<Storage>,
}

/// The direct links between GPUs. Rates are per GPU, in one direction.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ScaleUp {
    /// No direct links.
    Pcie,
    /// NVLink through switches. A `domain` above the GPUs per server spans servers.
    Switched {
        bandwidth: GigabytesPerSecond,
        domain: u32,
        reduction: bool,
    },
    /// Every GPU of a server has its own link to every other.
    Mesh { per_peer: GigabytesPerSecond },
    /// Bridges join cards in sets of `gpus`.
    Bridged {
        bandwidth: GigabytesPerSecond,
        gpus: u32,
    },
}

/// The GPUs' PCIe paths.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pcie {
    /// The negotiated rate of one GPU, in one direction: 31.5 GB/s for Gen4 x16.
    pub bandwidth: GigabytesPerSecond,
    pub peer_to_peer: bool,
    /// GPUs under one switch tree or socket. Larger groups cross between sockets.
    pub gpus_per_root: u32,
}

/// A client's bus bandwidth for large messages inside one server. It corrects links of the kind that it crossed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MeasuredLink {
    pub operation: Collective,
    pub gpus: u32,
    /// Whether it crossed the GPUs' own links, and not PCIe.
    pub direct: bool,
    pub bus_bandwidth: GigabytesPerSecond,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Transport {
    InfiniBand,
    Roce,
    UltraEthernet,
    Efa,
    Tcp,
}

/// The scale-out network.
#[derive(Debug, Clone, PartialEq)]
pub struct Network {
    pub transport: Transport,
    /// All of one server's ports together.
    pub bandwidth: Gbps,
    /// Switches and cables on the longest path, without the NICs.
    pub switch_latency: Seconds,
    /// Empty when the network does not block.
    pub domains: Vec<Domain>,
    /// Switches sum all-reduces (SHARP).
    pub reduction: bool,
    /// NICs sit on another NUMA node than their GPUs.
    pub remote_numa: bool,
    pub gpu_direct: bool,
    /// A client's bus bandwidth for large messages, which replaces the assumed efficiency.
    pub measured: Option<GigabytesPerSecond>,
}

/// Servers under one leaf block or pod.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Domain {
    pub servers: u32,
    /// The share of their bandwidth that can leave: 0.5 at 2:1.
    pub share: Ratio,
}

/// One server's processors, all sockets together.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Host {
    pub cores: u32,
    pub memory: Bytes,
    /// Peak: channels times their rate.
    pub memory_bandwidth: GigabytesPerSecond,
    /// Peak. Without it, 40 GFLOP/s a core is assumed.
    pub fp64: Option<Teraflops>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Storage {
    pub read: GigabytesPerSecond,
    pub write: GigabytesPerSecond,
}

/// What fast links do for a workload on given servers.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct LinkGains {
    /// Speed with NVLink over speed with PCIe alone.
    pub nvlink: Ratio,
    /// Speed with 400G InfiniBand per GPU over speed with one 100 GbE port on TCP.
    pub infiniband: Ratio,
}

impl LinkGains {
    pub fn nvlink_pays(self) -> bool {
        self.nvlink.0 >= assumed::WORTHWHILE_GAIN
    }

    pub fn infiniband_pays(self) -> bool {
        self.infiniband.0 >= assumed::WORTHWHILE_GAIN
    }
}

impl ScaleUp {
    /// The direct links that this GPU has when all of them are fitted.
    pub fn of(gpu: Typed<'_, Gpu>) -> Self {
        let (bandwidth, domain) = (gpu.link_bandwidth, u32::from(gpu.link_domain));
        match gpu.link {
            GpuLink::None => Self::Pcie,
            GpuLink::NvlinkSwitched => {
                // NVLink switches sum from Hopper on.
                Self::Switched {
                    bandwidth,
                    domain,
                    reduction: matches!(Family::of(&gpu), Family::Hopper | Family::Blackwell),
                }
            }
            GpuLink::NvlinkBridge => Self::Bridged {
                bandwidth,
                gpus: domain,
            },
            GpuLink::XgmiMesh | GpuLink::RoceMesh => Self::Mesh {
                per_peer: gpu.link_pair_bandwidth,
            },
        }
    }
}

impl Pcie {
    /// Sixteen lanes per GPU, four GPUs to a socket.
    pub(crate) fn x16(generation: u8, peer_to_peer: bool) -> Self {
        let bandwidth = 15.75 * 2_f64.powi(i32::from(generation.clamp(1, 7)) - 3);
        Self {
            bandwidth: GigabytesPerSecond(bandwidth),
            peer_to_peer,
            gpus_per_root: 4,
        }
    }
}

impl Network {
    /// A network that does not block, three switches across, with a NIC beside each GPU.
    pub fn new(transport: Transport, bandwidth: Gbps) -> Self {
        let per_switch = if transport == Transport::InfiniBand {
            0.2e-6
        } else {
            0.7e-6
        };
        Self {
            transport,
            bandwidth,
            switch_latency: Seconds(3.0 * per_switch),
            domains: Vec::new(),
            reduction: false,
            remote_numa: false,
            gpu_direct: transport != Transport::Tcp,
            measured: None,
        }
    }
}

impl Cluster {
    /// GPUs with their own direct links and full PCIe slots, and as yet no network.
    pub fn new(gpu: Typed<'_, Gpu>, gpus: u32, gpus_per_server: u32) -> Self {
        let scale_up = match ScaleUp::of(gpu) {
            // A board's switches join only the GPUs on it; a rack's reach beyond the server.
            ScaleUp::Switched {
                bandwidth,
                domain,
                reduction,
            } if domain <= 8 => ScaleUp::Switched {
                bandwidth,
                domain: gpus_per_server,
                reduction,
            },
            links => links,
        };
        Self {
            gpu: Accelerator::new(gpu),
            gpus,
            gpus_per_server,
            scale_up,
            pcie: Pcie::x16(gpu.pcie_generation, gpu.peer_to_peer.unwrap_or(false)),
            measured_link: None,
            network: None,
            host: None,
            storage: None,
        }
    }

    /// Servers without GPUs, for simulations.
    pub fn cpu_only(host: Host, network: Option<Network>) -> Self {
        Self {
            gpu: Accelerator::default(),
            gpus: 0,
            gpus_per_server: 0,
            scale_up: ScaleUp::Pcie,
            pcie: Pcie::x16(5, false),
            measured_link: None,
            network,
            host: Some(host),
            storage: None,
        }
    }

    #[must_use]
    pub fn with_gpus(&self, gpus: u32) -> Self {
        Self {
            gpus,
            ..self.clone()
        }
    }

    #[must_use]
    pub fn with_network(&self, network: Option<Network>) -> Self {
        Self {
            network,
            ..self.clone()
        }
    }

    #[must_use]
    pub fn with_scale_up(&self, scale_up: ScaleUp) -> Self {
        Self {
            scale_up,
            ..self.clone()
        }
    }

    pub fn servers(&self) -> u32 {
        self.gpus.div_ceil(self.gpus_per_server.max(1))
    }

    /// GPUs that reach each other without the network.
    pub fn island(&self) -> u32 {
        match self.scale_up {
            ScaleUp::Switched { domain, .. } => domain.max(self.gpus_per_server).max(1),
            _ => self.gpus_per_server.max(1),
        }
    }

    /// Compares `speed`, of any workload, on these servers with slow and fast links.
    pub fn link_gains(&self, speed: impl Fn(&Self) -> f64) -> LinkGains {
        let gain = |fast: Self, slow: Self| Ratio(positive(speed(&fast)) / positive(speed(&slow)));
        let nvlink = match self.scale_up {
            ScaleUp::Pcie => ScaleUp::Switched {
                bandwidth: GigabytesPerSecond(450.0),
                domain: self.gpus_per_server,
                reduction: false,
            },
            direct => direct,
        };
        let on = |transport, rate| self.with_network(Some(Network::new(transport, Gbps(rate))));
        let rails = f64::from(self.gpus_per_server.max(1));
        LinkGains {
            nvlink: gain(
                self.with_scale_up(nvlink),
                self.with_scale_up(ScaleUp::Pcie),
            ),
            infiniband: gain(
                on(Transport::InfiniBand, 400.0 * rails),
                on(Transport::Tcp, 100.0),
            ),
        }
    }

    pub(crate) fn working_network(&self) -> Option<&Network> {
        self.network
            .as_ref()
            .filter(|network| network.bandwidth.0 > 0.0)
    }

    /// Refuses a job of `gpus` coupled GPUs that this cluster cannot run.
    pub(crate) fn admit(&self, gpus: u64) -> Result<(), Refusal> {
        if self.gpus == 0 {
            Err(Refusal::NoGpus)
        } else if gpus > u64::from(self.gpus) {
            Err(Refusal::TooFewGpus {
                needed: gpus,
                available: self.gpus,
            })
        } else if gpus > u64::from(self.island()) && self.working_network().is_none() {
            Err(Refusal::NoNetwork)
        } else {
            Ok(())
        }
    }

    /// What is uncalibrated about running `gpus` coupled GPUs of this cluster.
    pub(crate) fn caveats(&self, coverage: &Coverage, gpus: u32) -> Caveats {
        let measured = self
            .gpu
            .bundled_id
            .is_some_and(|id| coverage.gpus.contains(&id));
        let unknown = self.gpu.family == Family::Unknown;
        let caveats = Caveats::default()
            .with(Caveat::UncalibratedWorkload, unknown)
            .with(Caveat::UnmeasuredGpu, unknown || !measured)
            .with(Caveat::PowerLimit, self.gpu.power_share() < 1.0)
            .with(Caveat::BeyondMeasuredScale, gpus > coverage.most_gpus);
        let Some(network) = self.working_network().filter(|_| gpus > self.island()) else {
            return caveats;
        };
        let servers = gpus.div_ceil(self.gpus_per_server.max(1));
        let blocks = |domain: &Domain| domain.servers < servers && domain.share.0 < 1.0;
        let staged = !network.gpu_direct && network.transport != Transport::Tcp;
        let too_fast = |rate: GigabytesPerSecond| rate > network.ring_ceiling();
        caveats
            .with(
                Caveat::UnmeasuredNetwork,
                !coverage.crosses_servers || network.transport == Transport::UltraEthernet,
            )
            .with(Caveat::Oversubscription, network.domains.iter().any(blocks))
            .with(Caveat::IndirectNicPath, network.remote_numa || staged)
            .with(
                Caveat::MeasuredAboveLineRate,
                network.measured.is_some_and(too_fast),
            )
    }
}

impl Model {
    /// Refuses a model, or a split of it, that cannot run.
    pub(crate) fn admit(&self, tensor: u32, stages: u32) -> Result<(), Refusal> {
        let Self {
            layers,
            heads,
            kv_heads,
            ..
        } = *self;
        if layers == 0 || self.hidden == 0 || heads == 0 || kv_heads == 0 {
            Err(Refusal::EmptyModel)
        } else if !self.splits_over(tensor) {
            Err(Refusal::IndivisibleHeads {
                heads,
                kv_heads,
                tensor,
            })
        } else if stages > layers {
            Err(Refusal::TooManyStages { layers, stages })
        } else {
            Ok(())
        }
    }
}
