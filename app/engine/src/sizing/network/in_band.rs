//! The in-band network: each host on both leaves of a pair, and the pairs joined by a few uplinks.

use super::lower::{CORE, CORE_LINKS, LEAVES, Lowered, MOST_CLASSES, SPINES, model};
use super::plan::{Plan, narrow};
use super::ports::{Fit, Fits, mate};
use crate::explain::Message;
use crate::project::{Block, Fabric, FabricShape, Group, GroupId, NetworkRole, Pattern};
use crate::sizing::{Device, Inventory};
use rackwright_catalog::{Catalog, Protocol, Role};
use std::ops::Range;

/// Between the two switches of a lone pair.
const PEER_LINKS: u64 = 2;
const FEWEST_UPLINKS: u64 = 4;
/// Hosts count as few where the largest class has so many times more.
const HALL: u64 = 32;

/// Hosts whose links are alike.
struct Class {
    groups: Vec<GroupId>,
    nodes: u64,
    links: u64,
    fit: Fit,
    /// Whether they are out-of-band switches.
    attached: bool,
}

/// `uplinked` are the out-of-band switches, which reach the rest through this network.
pub(super) fn lower(
    fabric: &Fabric,
    inventory: &Inventory<'_>,
    parts: &Catalog,
    uplinked: &[Group],
) -> Result<Lowered, Message> {
    let leaf = model(&fabric.switch, parts)?;
    let width = if fabric.shape == FabricShape::OneSwitch {
        1
    } else {
        2
    };
    let join = |near: &Device<'_>, far| {
        let devices = [near, &Device::Switch(far)];
        mate(
            devices,
            NetworkRole::InBand,
            Protocol::Ethernet,
            None,
            parts,
        )
        .map(|mating| mating.fit)
    };
    let mut classes: Vec<Class> = Vec::new();
    let mut add = |id, nodes, links, fit, attached| match (classes.iter_mut())
        .find(|class| (class.links, class.fit, class.attached) == (links, fit, attached))
    {
        Some(class) => {
            class.groups.push(id);
            class.nodes += nodes;
        }
        None => classes.push(Class {
            groups: vec![id],
            nodes,
            links,
            fit,
            attached,
        }),
    };
    let members = fabric.members.iter().filter_map(|id| inventory.get(*id));
    let mut fits = Fits::new(leaf, NetworkRole::InBand, parts);
    for member in members.filter(|member| member.server().is_some()) {
        let fit = fits.of(&member.device)?;
        // A storage system reaches its rating only on all its ports.
        let wanted = if member.has_role(Role::Storage) && width > 1 {
            u64::MAX
        } else {
            width
        };
        add(
            member.id(),
            member.nodes(),
            fit.ports(0).min(wanted),
            fit,
            false,
        );
    }
    for alike in uplinked.chunk_by(|one, next| one.part == next.part) {
        // Where no cable joins the two models, the out-of-band network stands alone.
        if let Ok(fit) = join(&Device::Switch(model(&alike[0].part, parts)?), leaf) {
            for group in alike {
                add(
                    group.id,
                    group.count.into(),
                    fit.ports(0).min(width),
                    fit,
                    true,
                );
            }
        }
    }
    let mut plan = Plan::new(fabric);
    if classes.iter().all(|class| class.attached) {
        return Ok(plan.lowered);
    } else if classes.len() > MOST_CLASSES {
        return Err(Message::new("too-many-kinds").with("limit", MOST_CLASSES));
    }

    classes.sort_by_key(|class| std::cmp::Reverse(class.nodes));

    // Whether so many blocks of leaves hold every link, with some more to other switches.
    let holds = |classes: &[Class], blocks: u64, further: Option<(Fit, u64)>| {
        let (mut used, mut room) = ([0; 2], [u64::MAX; 2]);
        for (index, class) in classes.iter().enumerate() {
            let border = u64::from(if index == 0 { fabric.manager_ports } else { 0 });
            let links = class.nodes.div_ceil(blocks) * class.links + border.div_ceil(blocks);
            used[class.fit.bank[1]] += class.fit.cages_for(1, links.div_ceil(width));
            room[class.fit.bank[1]] = class.fit.cages[1];
        }
        if let Some((fit, links)) = further {
            used[fit.bank[0]] += fit.cages_for(0, links);
            room[fit.bank[0]] = fit.cages[0];
        }
        used.iter().zip(room).all(|(used, room)| *used <= room)
    };
    let too_few = || {
        let links: u64 = classes.iter().map(|class| class.nodes * class.links).sum();
        (Message::new("too-few-switches").with("switches", width))
            .with("switch", leaf.part)
            .with("demand", links + u64::from(fabric.manager_ports))
            .with("limit", u64::from(leaf.ports.ports) * width)
    };
    let leaves = |plan: &mut Plan<'_>, range: Range<usize>, blocks: u64| {
        let group = plan.group(LEAVES + range.start as u32, &fabric.switch, blocks * width);
        for (index, class) in (range.start as u32..).zip(&classes[range]) {
            let bundle = plan.bundle(
                LEAVES + index,
                class.groups.clone(),
                Some(group),
                Pattern::Spread,
            );
            (bundle.links, bundle.attached) = (Some(narrow(class.links)), class.attached);
            bundle.manager_links = if index == 0 { fabric.manager_ports } else { 0 };
            bundle.block = Some(Block {
                members: narrow(class.nodes.div_ceil(blocks)),
                switches: narrow(width),
                lanes: 1,
            });
        }
        group
    };

    let device = Device::Switch(leaf);
    let peers = (width > 1).then(|| join(&device, leaf)).transpose()?;
    if holds(&classes, 1, peers.map(|fit| (fit, PEER_LINKS))) {
        let group = leaves(&mut plan, 0..classes.len(), 1);
        if peers.is_some() {
            plan.bundle(CORE, vec![group], None, Pattern::Spread).links = Some(narrow(PEER_LINKS));
        }
        return Ok(plan.lowered);
    } else if matches!(fabric.shape, FabricShape::OneSwitch | FabricShape::Pair) {
        return Err(too_few());
    }

    let spine = fabric
        .spine
        .as_ref()
        .map_or(Ok(leaf), |id| model(id, parts))?;
    let up = join(&device, spine)?;
    let by_ratio = (up.ports(0) as f64 / (1.0 + fabric.oversubscription.0)) as u64;
    let uplinks = (1 << by_ratio.max(FEWEST_UPLINKS).ilog2()).min(up.ports(0));
    // In a hall, the first pair is far from the few hosts that stand after all the others.
    let many = classes.partition_point(|class| class.nodes * HALL > classes[0].nodes);
    let is_apart = classes[0].nodes > HALL * up.ports(0) / 8
        && holds(&classes[many..], 1, Some((up, uplinks)));
    let main = &classes[..if is_apart { many } else { classes.len() }];
    let (mut too_small, mut enough) =
        (1, classes.iter().map(|class| class.nodes).fold(2, u64::max));
    if !holds(main, enough, Some((up, uplinks))) {
        return Err(too_few());
    }
    while enough - too_small > 1 {
        let middle = too_small.midpoint(enough);
        *(if holds(main, middle, Some((up, uplinks))) {
            &mut enough
        } else {
            &mut too_small
        }) = middle;
    }
    let mut groups = vec![leaves(&mut plan, 0..main.len(), enough)];
    if main.len() < classes.len() {
        groups.push(leaves(&mut plan, main.len()..classes.len(), 1));
    }
    let (group, count, ports) = (
        groups[0],
        (enough + groups.len() as u64 - 1) * width,
        up.ports(1),
    );
    let suits = |spines: &u64| uplinks.is_multiple_of(*spines) && count * uplinks / spines <= ports;
    if let Some(spines) = (2..=uplinks).find(suits) {
        let spines = plan.group(SPINES, &spine.part.id, spines);
        plan.uplinks(SPINES, [group, spines], uplinks, None).from = groups;
        return Ok(plan.lowered);
    }
    // Each pod has a spine for each uplink of a leaf, and an eighth of a spine's ports or more lead on to the cores.
    let onward = (ports / 8).max(uplinks).min(ports / 2).max(1);
    let in_pod = ((ports - onward) / width * width).max(width);
    let all = count.div_ceil(in_pod) * uplinks;
    let spines = plan.group(SPINES, &spine.part.id, all);
    let bundle = plan.uplinks(SPINES, [group, spines], uplinks, None);
    bundle.from = groups;
    bundle.block = Some(Block {
        members: narrow(in_pod),
        switches: narrow(uplinks),
        lanes: 1,
    });
    let cores = plan.group(CORE, &spine.part.id, (all * onward).div_ceil(ports).max(2));
    plan.uplinks(CORE_LINKS, [spines, cores], onward, None);
    Ok(plan.lowered)
}
