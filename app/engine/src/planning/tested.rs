//! The links of a design that a bandwidth test would cross.

use crate::project::{Project, TestedLinks};
use crate::workloads::TaskKind;

impl TestedLinks {
    /// Those that a test of this size would cross in the current option. `None` where it has no such servers.
    pub fn as_drawn(project: &Project, gpus: u32, servers: u32) -> Option<Self> {
        // Any workload that couples all the GPUs will do, and this one is quick to predict.
        let mut probe = project.clone();
        probe.set_work(vec![TaskKind::Vision.usual()]);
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
}
