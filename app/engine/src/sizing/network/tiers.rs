//! How many leaves, spines and cores a fat tree needs.

use super::lower::Class;
use super::ports::Fit;
use crate::explain::Message;
use crate::project::{Fabric, FabricLayout, FabricShape, Pattern};

/// The leaves of one class of servers.
#[derive(Debug, Clone)]
pub(super) struct Leaves {
    pub count: u64,
    pub pattern: Pattern,
    /// So many servers share so many leaves.
    pub servers: u64,
    pub width: u64,
    /// Whether each leaf of a block carries one rail.
    whole_rails: bool,
    pub uplinks: u64,
    most_uplinks: u64,
    /// Whether `uplinks` gives exactly the ratio asked for, and so must not be rounded up.
    exact: bool,
}

pub(super) enum Upper {
    Spines(u64),
    /// One entry for each class of servers.
    Pods {
        pods: Vec<Pods>,
        cores: u64,
    },
}

pub(super) struct Pods {
    pub count: u64,
    /// Each rail has its own spines.
    pub lanes: u64,
    pub(crate) leaves_per_lane: u64,
    pub(crate) spines_per_lane: u64,
    /// Of each spine, in the full pods and in the last.
    pub uplinks: u64,
    pub(crate) last_uplinks: u64,
}

/// Rounds up, forgiving the last digits of a division.
fn whole(links: f64) -> u64 {
    ((links - 1e-9).ceil() as u64).max(1)
}

pub(super) fn size(
    fabric: &Fabric,
    classes: &[Class],
    uplink: &Fit,
    core: &Fit,
    fewest_spines: u64,
) -> Result<(Vec<Leaves>, Upper), Message> {
    let mut leaves = (classes.iter().enumerate())
        .map(|(index, class)| leaves(fabric, class, uplink, index == 0))
        .collect::<Result<Vec<_>, _>>()?;
    let endpoints: u64 = classes.iter().map(|class| class.nodes * class.ports).sum();
    let too_large = |tiers: u64, blocks: u64| {
        let per_leaf = (leaves.first().zip(classes.first())).map_or(0, |(leaves, class)| {
            leaves.servers * class.ports / leaves.width
        });
        Message::new("too-large")
            .with("tiers", tiers)
            .with("demand", endpoints)
            .with("limit", blocks * per_leaf)
    };
    let two_tier_limit = too_large(2, uplink.ports(1));
    let three_tier_limit = too_large(3, core.ports(1) * spine_downlinks(fabric, uplink, core));
    if fabric.shape != FabricShape::ThreeTiers {
        if let Some(spines) = spines(&mut leaves, uplink, fewest_spines) {
            return Ok((leaves, Upper::Spines(spines)));
        }
        if fabric.shape == FabricShape::TwoTiers {
            return Err(two_tier_limit);
        }
    }
    let pods = (leaves.iter())
        .map(|leaves| pods(fabric, leaves, uplink, core, fewest_spines))
        .collect::<Result<Vec<_>, _>>()?;
    // Every core needs a port for the spines of each rail of each pod.
    let sets: u64 = pods.iter().map(|pods| pods.count * pods.lanes).sum();
    // Classes do not share a twin-port cage, so each further one may waste a cage.
    let ports = core
        .ports(1)
        .saturating_sub((pods.len() as u64).saturating_sub(1) * core.per_cage[1]);
    if sets > ports {
        return Err(three_tier_limit);
    }
    let links: u64 = (pods.iter())
        .map(|pods| {
            pods.lanes
                * pods.spines_per_lane
                * ((pods.count - 1) * pods.uplinks + pods.last_uplinks)
        })
        .sum();
    Ok((
        leaves,
        Upper::Pods {
            pods,
            cores: links.div_ceil(ports.max(1)).max(fewest_spines),
        },
    ))
}

/// The most cages that can face servers while the rest still carry them at the ratio asked for.
fn filled_cages(fabric: &Fabric, class: &Class, uplink: &Fit) -> u64 {
    let down = class.fit.speed * class.fit.per_cage[1] as f64;
    let up = uplink.speed * (uplink.per_cage[0] as f64 * fabric.oversubscription.0);
    let cages = class.fit.cages[1];
    ((cages as f64 * (up / (up + down)) + 1e-9) as u64).min(cages.saturating_sub(1))
}

fn leaves(fabric: &Fabric, class: &Class, uplink: &Fit, largest: bool) -> Result<Leaves, Message> {
    let cages = class.fit.cages[1];
    let (down_cages, up_cages) = if uplink.bank[0] == class.fit.bank[1] {
        // A cage that cannot be split any more still takes an uplink.
        let cages = cages.max(uplink.cages[0]);
        let down = if fabric.fill_leaves {
            filled_cages(fabric, class, uplink)
        } else {
            cages / 2
        };
        (down, cages - down)
    } else {
        (cages, uplink.cages[0])
    };
    let most_uplinks = up_cages * uplink.per_cage[0];
    // A leaf with only a few uplinks leaves ports empty, and so keeps to the ratio asked for.
    let carriable =
        most_uplinks as f64 * (uplink.speed / class.fit.speed) * fabric.oversubscription.0;
    let down = (down_cages * class.fit.per_cage[1]).min(((carriable + 1e-9) as u64).max(1));
    let too_small = |demand: u64| {
        Message::new("leaf-too-small")
            .with("demand", demand)
            .with("limit", down)
    };
    if down == 0 {
        return Err(too_small(1));
    }
    // (pattern, leaves, servers in a block, leaves in a block, the downlinks that uplinks must carry)
    let (pattern, count, servers, width, carried) = match fabric.layout {
        FabricLayout::TopOfRack | FabricLayout::InBand | FabricLayout::OutOfBand => {
            let servers = fabric
                .servers_per_leaf
                .map_or(down / class.ports, u64::from)
                .max(1);
            if servers * class.ports > down {
                return Err(too_small(servers * class.ports));
            }
            (
                Pattern::Blocks,
                class.links().div_ceil(servers * class.ports),
                servers,
                1,
                servers * class.ports,
            )
        }
        FabricLayout::Rails if fabric.share_leaves && class.links() <= down * (class.ports - 1) => {
            let count = class.links().div_ceil(down).max(class.ports.min(2));
            // Vendors cable every uplink, so that servers can be added later. A few side servers need only their own.
            let carried = if largest {
                down
            } else {
                class.links().div_ceil(count)
            };
            (Pattern::Rails, count, class.nodes, count, carried)
        }
        FabricLayout::Rails => {
            let count = class.links().div_ceil(down * class.ports) * class.ports;
            (
                Pattern::Rails,
                count,
                down,
                class.ports,
                if largest { down } else { down.min(class.nodes) },
            )
        }
    };
    let needed = carried as f64 * (class.fit.speed / uplink.speed) / fabric.oversubscription.0;
    Ok(Leaves {
        count,
        pattern,
        servers,
        width,
        whole_rails: pattern == Pattern::Rails && width == class.ports,
        uplinks: whole(needed).min(most_uplinks).max(1),
        most_uplinks,
        exact: largest && (needed - needed.round()).abs() < 1e-9,
    })
}

/// The fewest spines to each of which every leaf has equally many links. Rounds the uplinks to suit.
fn spines(leaves: &mut [Leaves], uplink: &Fit, fewest: u64) -> Option<u64> {
    let most = leaves.iter().map(|leaves| leaves.most_uplinks).min()?;
    let suits = |spines: &u64| {
        let even = leaves.iter().all(|leaves| {
            let rounded = leaves.uplinks.next_multiple_of(*spines);
            rounded <= leaves.most_uplinks && (rounded == leaves.uplinks || !leaves.exact)
        });
        let cages: u64 = leaves
            .iter()
            .map(|leaves| uplink.cages_for(1, leaves.count * leaves.uplinks.div_ceil(*spines)))
            .sum();
        even && cages <= uplink.cages[1]
    };
    let spines = (fewest..=most).chain(1..fewest).find(suits)?;
    for leaves in leaves {
        leaves.uplinks = leaves.uplinks.next_multiple_of(spines);
    }
    Some(spines)
}

fn spine_down_cages(fabric: &Fabric, core: &Fit) -> u64 {
    let ratio = fabric.core_oversubscription.0;
    ((core.cages[0] as f64 * ratio / (1.0 + ratio) + 1e-9) as u64)
        .min(core.cages[0].saturating_sub(1))
}

fn spine_downlinks(fabric: &Fabric, uplink: &Fit, core: &Fit) -> u64 {
    let cages = if uplink.bank[1] == core.bank[0] {
        spine_down_cages(fabric, core)
    } else {
        uplink.cages[1]
    };
    (cages * uplink.per_cage[1]).max(1)
}

fn pods(
    fabric: &Fabric,
    leaves: &Leaves,
    uplink: &Fit,
    core: &Fit,
    fewest: u64,
) -> Result<Pods, Message> {
    let lanes = if leaves.whole_rails { leaves.width } else { 1 };
    let (in_lane, down) = (leaves.count / lanes, spine_downlinks(fabric, uplink, core));
    let leaves_per_block = leaves.width / lanes;
    let asked = (fabric.servers_per_pod)
        .map(|servers| u64::from(servers).div_ceil(leaves.servers) * leaves_per_block);
    let leaves_per_lane = asked.unwrap_or(down).min(in_lane).max(1);
    let carried = |leaves_in_pod: u64, spines: u64| leaves_in_pod * leaves.uplinks / spines;
    let even = |spines: &u64| {
        leaves.uplinks.is_multiple_of(*spines) && carried(leaves_per_lane, *spines) <= down
    };
    let Some(spines_per_lane) = (fewest..=leaves.uplinks).chain(1..fewest).find(even) else {
        return Err(
            Message::new("pod-too-large").with("limit", down / leaves_per_block * leaves.servers)
        );
    };
    let count = in_lane.div_ceil(leaves_per_lane);
    let uplinks = |leaves_in_pod: u64| {
        let down = carried(leaves_in_pod, spines_per_lane);
        let taken = if uplink.bank[1] == core.bank[0] {
            uplink.cages_for(1, down)
        } else {
            0
        };
        let free = core.cages[0].saturating_sub(taken) * core.per_cage[0];
        whole(down as f64 * (uplink.speed / core.speed) / fabric.core_oversubscription.0)
            .min(free)
            .max(1)
    };
    Ok(Pods {
        count,
        lanes,
        leaves_per_lane,
        spines_per_lane,
        uplinks: uplinks(leaves_per_lane),
        last_uplinks: uplinks(in_lane - (count - 1) * leaves_per_lane),
    })
}
