//! The constants of collectives. `refit collective --write` rewrites the first figure of each line.

use super::Coverage;

pub(crate) const COVERAGE: Coverage = Coverage {
    gpus: &[
        "h100-sxm",
        "a100-sxm-40",
        "a100-sxm-80",
        "b200",
        "l40s",
        "rtx-4090",
        "h200-sxm",
        "a100-pcie-80",
        "gb200",
        "mi300x",
        "rtx-pro-6000",
    ],
    most_gpus: 1440,
    crosses_servers: true,
};

family_constants! {
    collective;
    ranges {
        collective_range: 1.43;
    }
    fitted {
        /// Share of one NVLink direction that a ring sustains.
        nvlink_efficiency: 0.794, prior 0.8 spread 0.1 most 1.0;
        /// The same for the links of a mesh.
        mesh_efficiency: 0.743, prior 0.75 spread 0.1 most 1.0;
        /// The same for PCIe.
        pcie_efficiency: 0.668, prior 0.65 spread 0.1 most 1.0;
        /// What is left of that when traffic crosses between sockets.
        cross_socket_share: 0.551, prior 0.6 spread 0.15 most 1.0;
        /// Speed-up of an all-reduce that the NVLink switch sums.
        switch_reduction_gain: 1.34, prior 1.3 spread 0.1;
        /// Share of line rate over InfiniBand; 24 GB/s on a 200G port is the known peak.
        rdma_efficiency: 0.958, prior 0.94 spread 0.03 most 0.96;
        efa_efficiency: 0.938, prior 0.9 spread 0.05 most 0.96;
        /// GB/s that a server's TCP stack moves for one job, however fast the port.
        tcp_ceiling: 4.95, prior 4.6 spread 0.2;
        /// NICs that one collective drives at once.
        rails_per_collective: 8.38, prior 8.5 spread 0.1;
        /// Microseconds to start a collective.
        launch_us: 5.95, prior 6.0 spread 0.3;
        /// Microseconds per step between GPUs.
        link_step_us: 1.44, prior 1.0 spread 0.4;
        pcie_step_us: 1.75, prior 1.6 spread 0.4;
        /// Microseconds per step between servers, switches aside.
        rdma_step_us: 6.63, prior 8.0 spread 0.4;
        efa_step_us: 66.9, prior 60.0 spread 0.5;
        tcp_step_us: 153.0, prior 170.0 spread 0.5;
        /// Cost of filling and draining the pipeline of chunks; two in the textbook.
        chunk_fill: 1.21, prior 1.0 spread 0.5;
    }
}

/// Published figures and assumptions that no table here can check.
pub(crate) mod assumed {
    /// Ethernet, IP and UDP headers against InfiniBand's.
    pub(crate) const ETHERNET_FRAMING: f64 = 0.98;
    pub(crate) const TCP_EFFICIENCY: f64 = 0.92;
    /// UCX fell from 85 to 65 Gb/s across NUMA nodes (openucx/ucx issue 11121).
    pub(crate) const REMOTE_NUMA_SHARE: f64 = 0.76;
    pub(crate) const WITHOUT_GPUDIRECT_SHARE: f64 = 0.6;
    pub(crate) const WITHOUT_PEER_TO_PEER_SHARE: f64 = 0.8;
    /// A PCIe ring over bridged cards has a second path.
    pub(crate) const BRIDGED_RING_GAIN: f64 = 1.4;
    pub(crate) const NETWORK_REDUCTION_GAIN: f64 = 1.05;
    /// Share of ring neighbours that a scheduler does not keep in one domain.
    pub(crate) const SCATTERED_SHARE: f64 = 0.5;
    /// Beyond this many servers, libraries leave the ring for logarithmic algorithms.
    pub(crate) const LONGEST_RING: f64 = 128.0;
}
