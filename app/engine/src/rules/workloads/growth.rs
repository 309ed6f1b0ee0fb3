//! Fixes that buy more of the same.

use super::Case;
use crate::explain::{Fix, Message};
use crate::project::{Edit, GroupId, Limits, Work};
use crate::workloads::Estimate;
use rackwright_catalog::{GpuForm, Network};
use rackwright_predict::Cluster;

impl Case<'_> {
    /// Whether the workload's estimate passes on this hardware.
    pub(super) fn passes_on(
        workload: &Work,
        cluster: &Cluster,
        servers: u32,
        passes: impl Fn(&Estimate) -> bool,
    ) -> bool {
        Estimate::of(workload, cluster, servers).is_ok_and(|estimate| passes(&estimate))
    }

    /// More cards in free slots, or else more servers. `growth` is a guess at the least that will do.
    pub(super) fn growing(
        &self,
        growth: f64,
        passes: impl Fn(&Cluster, u32) -> bool,
    ) -> Option<Fix> {
        self.more_cards(growth, &passes)
            .or_else(|| self.more_servers(growth, &passes))
    }

    pub(super) fn more_cards(
        &self,
        growth: f64,
        passes: &impl Fn(&Cluster, u32) -> bool,
    ) -> Option<Fix> {
        let (gpu, fitted) = self
            .server
            .gpus
            .filter(|(gpu, _)| gpu.form == GpuForm::Pcie && self.platform.on_gpus)?;
        let least = ((f64::from(fitted) * growth) as u16).max(fitted.saturating_add(1));
        let count = (least..=self.server.slots().gpus.min(16)).find(|&count| {
            let (per_server, servers) = (u32::from(count), self.platform.servers);
            let cluster = Cluster {
                gpus: per_server.saturating_mul(servers),
                gpus_per_server: per_server,
                ..self.platform.cluster.clone()
            };
            passes(&cluster, servers)
        })?;
        let edits =
            self.rebuilding(|build| build.gpus.iter_mut().for_each(|gpus| gpus.count = count));
        Some(
            Message::new("workload-cards")
                .with("count", count)
                .with("part", gpu.part)
                .does(Edit::Several(edits)),
        )
    }

    pub(super) fn more_servers(
        &self,
        growth: f64,
        passes: &impl Fn(&Cluster, u32) -> bool,
    ) -> Option<Fix> {
        const TRIES: usize = 24;
        let (platform, trays) = (self.platform, u32::from(self.server.nodes()));
        let group = self.inventory.get(*platform.groups.first()?)?;
        let wiring = self.wiring();
        let coupled = self.workload.job.is_coupled();
        if coupled && wiring.is_none() {
            return None;
        }
        let owned = (platform.servers + platform.unreached) / trays;
        let first = ((f64::from(platform.servers / trays) * growth).ceil() as u32).max(owned + 1);
        let counts =
            std::iter::successors(Some(first), |count| count.checked_add(count.div_ceil(8)));
        let count = counts
            .take(TRIES)
            .take_while(|count| *count <= Limits::DEVICES / 2 / trays)
            .find(|count| {
                let (mut cluster, servers) =
                    platform.resized((count * trays).saturating_mul(platform.step()));
                if !coupled {
                    cluster.network.clone_from(&platform.cluster.network);
                }
                passes(&cluster, servers)
            })?;
        let added = count - owned;
        let mut edits = vec![Edit::SetCount {
            group: group.id(),
            phase: self.inventory.phase,
            count: group.count + added,
        }];
        edits.extend(
            wiring
                .filter(|_| coupled || platform.network.is_some())
                .into_iter()
                .flatten(),
        );
        Some(
            Message::new("workload-servers")
                .with("count", added)
                .does(Edit::Several(edits)),
        )
    }

    /// Its groups, and the other servers on the network, which a new fabric must not cut off.
    pub(super) fn with_neighbours(&self, network: Network) -> Vec<GroupId> {
        let design = self.inventory.design;
        let is_wired = |id: GroupId| {
            design
                .fabrics
                .iter()
                .any(|fabric| fabric.network == network && fabric.members.contains(&id))
                || design
                    .bundles
                    .iter()
                    .any(|bundle| bundle.network == network && bundle.from.contains(&id))
        };
        let servers = self
            .inventory
            .servers()
            .map(|(equipment, _)| equipment.id());
        servers
            .filter(|id| self.platform.groups.contains(id) || is_wired(*id))
            .collect()
    }

    /// The edits that join however many of these servers there are. `None` if they have no ports.
    pub(super) fn wiring(&self) -> Option<Vec<Edit>> {
        let (network, groups) = (
            self.platform.network.unwrap_or(Network::Compute),
            &self.platform.groups,
        );
        let mut fabrics = self
            .inventory
            .design
            .fabrics
            .iter()
            .filter(|fabric| fabric.network == network);
        if fabrics.any(|fabric| groups.iter().all(|group| fabric.members.contains(group))) {
            return Some(Vec::new());
        }
        let has_ports = self.server.nics_on(network).is_some() || self.server.has_own_ports();
        has_ports.then(|| {
            vec![Edit::BuildFabric {
                members: self.with_neighbours(network),
                network,
                switch: None,
            }]
        })
    }
}
