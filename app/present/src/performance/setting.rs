//! What a workload runs on, and how it is split.

use super::Performance;
use crate::{Words, say};
use rackwright_catalog::units::Ratio;
use rackwright_engine::Platform;
use rackwright_engine::predict::{Network, ScaleUp, Transport};

impl Performance<'_> {
    /// The hardware that it runs on, and how the work is spread over it.
    pub fn setting(self) -> Option<String> {
        let (words, platform) = (self.words, self.report.platform.as_ref()?);
        let gpu = platform
            .gpu
            .as_ref()
            .filter(|_| self.report.work.job.needs_gpus());
        if let Some((gpu, slice)) = gpu.zip(platform.slice) {
            let is_mig = (self.report.pool.as_ref())
                .is_some_and(|pool| !pool.cluster.gpu.profiles().is_empty());
            return Some(say!(
                words,
                if is_mig {
                    "setting-mig"
                } else {
                    "setting-slice"
                },
                count = platform.size(),
                gpu = self.narrator.part_short_name(gpu),
                compute = words.percent(Ratio(slice.compute)),
                memory = words.memory(platform.cluster.gpu.memory)
            ));
        }
        let mut parts = vec![match gpu {
            Some(gpu) => {
                let gpu = self.narrator.part_short_name(gpu);
                say!(
                    words,
                    if self.is_on_trays(platform) {
                        "setting-gpus-trays"
                    } else {
                        "setting-gpus"
                    },
                    gpus = platform.size(),
                    gpu = gpu,
                    servers = platform.servers
                )
            }
            None => {
                let cores = platform.cluster.host.map_or(0, |host| host.cores);
                say!(
                    words,
                    "setting-cpus",
                    servers = platform.servers,
                    cores = cores
                )
            }
        }];
        let share = Some(platform.cluster.gpu.time_share()).filter(|share| share.0 < 1.0);
        if let Some((hardware, share)) = parts.first_mut().zip(share) {
            *hardware += &format!(
                " ({})",
                say!(words, "setting-part-time", share = words.percent(share))
            );
        }
        if gpu.is_some() && platform.cluster.gpus_per_server.min(platform.size()) > 1 {
            let key = match platform.cluster.scale_up {
                ScaleUp::Pcie => "setting-pcie",
                ScaleUp::Switched { .. } => "setting-nvlink",
                ScaleUp::Mesh { .. } => "setting-mesh",
                ScaleUp::Bridged { .. } => "setting-bridges",
            };
            parts.push(words.get(key).to_owned());
        }
        let network = platform
            .cluster
            .network
            .as_ref()
            .filter(|_| platform.servers > 1);
        parts.extend(network.map(|network| self.network_name(network)));
        if network.is_some() && platform.network != Some(rackwright_catalog::Network::Compute) {
            parts.push(words.get("setting-borrowed").to_owned());
        }
        Some(parts.join(" · "))
    }

    /// A rack-scale system counts as one server everywhere else, so its parts go by their own name.
    fn is_on_trays(self, platform: &Platform) -> bool {
        let mut groups =
            (platform.groups.iter()).filter_map(|id| self.narrator.report.group(*id)?.server());
        groups.any(|server| server.nodes > 1)
    }

    fn network_name(self, network: &Network) -> String {
        let technology = transport_name(self.words, network.transport);
        let rate = self.words.bit_rate(network.bandwidth);
        let name = say!(
            self.words,
            "setting-network",
            technology = technology,
            rate = rate
        );
        match network
            .domains
            .iter()
            .map(|domain| domain.share)
            .reduce(Ratio::min)
        {
            Some(share) => say!(
                self.words,
                "proposal-oversubscribed",
                name = name,
                ratio = self.words.ratio(Ratio(share.0.recip()))
            ),
            None => name,
        }
    }

    /// How the model is split over the GPUs.
    pub fn split(self) -> Option<String> {
        Some(self.words.phrase(&self.report.split()?))
    }

    /// What a curve assumes beyond servers that nothing joins.
    pub fn assumed_network(self) -> Option<String> {
        let unwired = |platform: &&Platform| {
            (platform.network.is_none() || platform.servers == 1)
                && self.report.work.job.is_coupled()
        };
        let platform = self.report.platform.as_ref().filter(unwired)?;
        Some(say!(
            self.words,
            "performance-assumed",
            network = self.network_name(&platform.growth_network)
        ))
    }
}

pub fn transport_name(words: Words, transport: Transport) -> &'static str {
    words.get(match transport {
        Transport::InfiniBand => "name-infiniband",
        Transport::Roce => "name-roce",
        Transport::UltraEthernet => "name-ultra-ethernet",
        Transport::Tcp | Transport::Efa => "setting-tcp",
    })
}
