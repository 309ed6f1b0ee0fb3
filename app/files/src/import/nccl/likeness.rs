//! Whether a test crossed links like those of a design: the same GPU, the same share of the adapters, and the same
//! side of an NVLink domain's edge.

use super::BandwidthRun;
use crate::import::Remark;
use crate::import::prices::words;
use rackwright_catalog::Part;
use rackwright_engine::{Project, TestedLinks};

/// Words that tell a GPU from its siblings, and that its driver prints.
const EDITIONS: [&str; 5] = ["pcie", "nvl", "ada", "pro", "ti"];
/// A tree between two servers comes near to this many times the ports' rate, and nothing passes it.
const MOST_OVER_PORTS: f64 = 2.0;

/// A driver that names no model contradicts none.
fn is_named(gpu: &Part, driver_name: &str) -> bool {
    let is_model = |word: &&String| {
        word.contains(|letter: char| letter.is_ascii_digit())
            && word.len() > 1
            && !word.ends_with("gb")
            && !word.starts_with("sxm")
            && !word.starts_with("hbm")
    };
    let (own, found) = (words(&gpu.name), words(driver_name));
    let Some(model) = found.iter().find(is_model) else {
        return true;
    };
    let has = |name: &[String], edition: &str| name.iter().any(|word| word == edition);
    own.iter().find(is_model) == Some(model)
        && EDITIONS
            .iter()
            .all(|edition| has(&own, edition) == has(&found, edition))
}

impl BandwidthRun {
    /// Why it cannot stand for the links of the project's current option. `None` if it can, or if there are none.
    #[doc(hidden)]
    pub fn difference(&self, project: &Project) -> Option<Remark> {
        let TestedLinks::Server { gpu, .. } = TestedLinks::as_drawn(project, 2, 1)? else {
            return None;
        };
        let (part, report) = (project.parts.get(&gpu)?, project.report());
        if !is_named(part, &self.gpu_name) {
            let remark = Remark::new("import-log-other-gpu").quoting("found", &self.gpu_name);
            return Some(remark.quoting("gpu", &part.name));
        }
        let mut hosts = report.server_groups().map(|(_, server)| server);
        let host = hosts.find(|server| {
            server
                .build
                .gpus
                .as_ref()
                .is_some_and(|own| own.part == gpu)
        })?;
        let in_node = host.gpus / host.nodes.max(1);
        let domain = (host.scale_up.as_ref())
            .map_or(0, |scale_up| scale_up.domain)
            .max(in_node);
        let (gpus, servers) = self.gpus.zip(self.servers)?;
        let share = || {
            (Remark::new("import-log-other-share").with("found", gpus / servers.max(1)))
                .with("gpus", in_node)
        };
        match TestedLinks::as_drawn(project, gpus, servers)? {
            TestedLinks::Server { .. } => (gpus > domain).then(share),
            _ if gpus != servers.saturating_mul(in_node) => Some(share()),
            _ if gpus <= domain => Some(Remark::new("import-log-one-domain").with("gpus", domain)),
            TestedLinks::Network { bandwidth, .. } => {
                // Across racks, each tray's share of an all-reduce is far smaller than the message.
                let is_too_fast = domain == in_node
                    && self.bus_bandwidth.0 > MOST_OVER_PORTS * bandwidth.in_bytes().0;
                is_too_fast.then(|| Remark::new("import-log-too-fast"))
            }
        }
    }
}
