//! The pods of a three-tier compute network, and the racks in which their servers stand.

use crate::project::{Bundle, GroupId};
use crate::report::Report;
use rackwright_catalog::Network;
use std::collections::BTreeMap;

/// Servers that reach each other without crossing the core.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Pod {
    pub servers: u64,
    pub gpus: u64,
    /// Ascending. A rack is listed under each pod that has a server in it.
    pub racks: Vec<u32>,
}

/// Where a group's members lie in the run of nodes that is cut into pods.
struct Run {
    first_pod: u64,
    first_node: u64,
    nodes_per_pod: u64,
    nodes_each: u64,
    gpus_each: u64,
}

impl Report {
    /// Empty unless the compute network has several pods.
    pub fn pods(&self) -> Vec<Pod> {
        let (runs, count) = self.runs();
        if count < 2 {
            return Vec::new();
        }
        let mut pods = vec![Pod::default(); count as usize];
        for (place, rack) in (0..).zip(&self.racks.places) {
            for (item, run) in rack
                .items
                .iter()
                .filter_map(|item| Some((item, runs.get(&item.group)?)))
            {
                for member in u64::from(item.first)..u64::from(item.first + item.count) {
                    let index = run.first_pod
                        + (run.first_node + member * run.nodes_each) / run.nodes_per_pod;
                    let Some(pod) = pods.get_mut(index as usize) else {
                        continue;
                    };
                    (pod.servers, pod.gpus) = (pod.servers + 1, pod.gpus + run.gpus_each);
                    if pod.racks.last() != Some(&place) {
                        pod.racks.push(place);
                    }
                }
            }
        }
        pods.retain(|pod| pod.servers > 0);
        pods
    }

    fn runs(&self) -> (BTreeMap<GroupId, Run>, u64) {
        let bundles = || {
            (self.links.iter().map(|link| &link.bundle))
                .filter(|bundle| bundle.network == Network::Compute)
        };
        let nodes_per_pod = |lower: &Bundle| {
            let upper =
                bundles().find(|upper| lower.to.is_some_and(|leaves| upper.from == [leaves]))?;
            let (servers, leaves) = (lower.block?, upper.block?);
            let blocks = leaves.members.checked_div(servers.switches)?;
            Some(u64::from(blocks) * u64::from(servers.members)).filter(|nodes| *nodes > 0)
        };
        let (mut runs, mut count) = (BTreeMap::new(), 0);
        for (lower, nodes_per_pod) in
            bundles().filter_map(|lower| Some((lower, nodes_per_pod(lower)?)))
        {
            // A second plane cuts the same servers in the same way.
            if lower.from.iter().any(|id| runs.contains_key(id)) {
                continue;
            }
            let mut nodes = 0;
            for (group, server) in lower
                .from
                .iter()
                .filter_map(|id| self.group(*id))
                .filter_map(|group| Some((group, group.server()?)))
            {
                let nodes_each = u64::from(server.nodes);
                let run = Run {
                    first_pod: count,
                    first_node: nodes,
                    nodes_per_pod,
                    nodes_each,
                    gpus_each: server.gpus.into(),
                };
                runs.insert(group.id, run);
                nodes += nodes_each * u64::from(group.count);
            }
            count += nodes.div_ceil(nodes_per_pod);
        }
        (runs, count)
    }
}
