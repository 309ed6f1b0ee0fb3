//! Turns a fabric's intent into the groups and bundles that wiring by hand would give.

use super::plan::Plan;
use super::ports::{Fit, Fits, mate};
use super::tiers::{self, Leaves, Upper};
use super::{in_band, out_of_band};
use crate::explain::{Fact, Message};
use crate::project::{Bundle, Design, Fabric, FabricShape, Group, GroupId, NetworkRole, Pattern};
use crate::sizing::{Device, Inventory};
use rackwright_catalog::units::Gbps;
use rackwright_catalog::{Catalog, Network, PartId, Role, Switch, Typed};

#[derive(Debug, Clone, Default)]
pub(crate) struct Lowered {
    pub groups: Vec<Group>,
    pub bundles: Vec<Bundle>,
}

/// Members whose ports are alike, and which therefore share leaves.
pub(super) struct Class {
    pub groups: Vec<GroupId>,
    pub nodes: u64,
    /// Of each node, in one plane.
    pub ports: u64,
    pub fit: Fit,
    pub manager_ports: u64,
}

impl Class {
    pub fn links(&self) -> u64 {
        self.nodes * self.ports + self.manager_ports
    }
}

/// Places in a plane's hundred ids. Each tier has one for every class.
pub(super) const CORE: u32 = 1;
pub(super) const LEAVES: u32 = 10;
pub(super) const SPINES: u32 = 30;
pub(super) const CORE_LINKS: u32 = 50;
pub(super) const MOST_CLASSES: usize = 20;

pub(super) fn model<'a>(id: &PartId, parts: &'a Catalog) -> Result<Typed<'a, Switch>, Message> {
    (parts.typed(id))
        .ok_or_else(|| Message::new("missing-part").with("part", Fact::Text(id.to_string())))
}

/// The switches and links of a fabric, or why it cannot be built. The message's key is a finding's.
pub(crate) fn lower(
    fabric: &Fabric,
    inventory: &Inventory<'_>,
    parts: &Catalog,
) -> Result<Lowered, Message> {
    match fabric.role() {
        NetworkRole::InBand => {
            let outer = inventory.design.fabric_for(NetworkRole::OutOfBand);
            let managing = outer.and_then(|outer| lower(outer, inventory, parts).ok());
            let uplinked = [
                managing.unwrap_or_default().groups,
                drawn_out_of_band(inventory.design),
            ]
            .concat();
            return in_band::lower(fabric, inventory, parts, &uplinked);
        }
        NetworkRole::OutOfBand => return out_of_band::lower(fabric, inventory, parts, &[]),
        _ => {}
    }
    let ahead = (inventory.phase_ahead(fabric.sized_for))
        .and_then(|phase| lower(fabric, &inventory.in_phase(phase), parts).ok());
    if let Some(ahead) = ahead {
        return Ok(ahead.installed(inventory));
    }
    let switch = |id: &PartId| model(id, parts);
    let members = || {
        (fabric.members.iter().filter_map(|id| inventory.get(*id)))
            .filter(|member| member.server().is_some())
    };
    let nodes: u64 = members().map(|member| member.nodes()).sum();
    let automatic = fabric.shape == FabricShape::Automatic;
    let mut plan = Plan::new(fabric);
    if nodes == 0 || (nodes == 1 && automatic && fabric.network == Network::Compute) {
        return Ok(plan.lowered);
    }
    let direct = match fabric.network {
        Network::Compute => true,
        // Only a store and its one client. Two of a kind are waiting for others to join them.
        Network::Storage => {
            members()
                .filter(|member| member.has_role(Role::Storage))
                .map(|member| member.nodes())
                .sum::<u64>()
                == 1
        }
        Network::Management => false,
    };
    // A switch may bridge two kinds of port that no cable joins.
    let cable_exists = || {
        let preferred = inventory
            .design
            .networks
            .get(fabric.network)
            .technology
            .protocol();
        let ends = members().next().zip(members().next_back());
        ends.is_some_and(|(one, other)| {
            mate(
                [&one.device, &other.device],
                fabric.network,
                preferred,
                None,
                parts,
            )
            .is_ok()
        })
    };
    let switchless = nodes == 2 && direct && fabric.manager_ports == 0 && cable_exists();
    if fabric.shape == FabricShape::BackToBack || (automatic && switchless) {
        plan.bundle(
            CORE,
            members().map(|member| member.id()).collect(),
            None,
            Pattern::Spread,
        );
        return Ok(plan.lowered);
    }

    let leaf = switch(&fabric.switch)?;
    let mut classes: Vec<Class> = Vec::new();
    let mut fits = Fits::new(leaf, fabric.network, parts);
    for member in members() {
        let fit = fits.of(&member.device)?;
        let (all, planes) = (fit.ports(0), u64::from(fabric.planes.max(1)));
        if all % planes != 0 {
            return Err(Message::new("planes-uneven")
                .with("ports", all)
                .with("planes", planes));
        }
        let ports = all / planes;
        match classes
            .iter_mut()
            .find(|class| class.ports == ports && class.fit == fit)
        {
            Some(class) => {
                class.groups.push(member.id());
                class.nodes += member.nodes();
            }
            None => classes.push(Class {
                groups: vec![member.id()],
                nodes: member.nodes(),
                ports,
                fit,
                manager_ports: 0,
            }),
        }
    }
    if classes.len() > MOST_CLASSES {
        return Err(Message::new("too-many-kinds").with("limit", MOST_CLASSES));
    }
    if fabric.sized_for > 0 {
        // Groups that grow go last, so that they push no other group off its ports.
        let grows = |id: &GroupId| {
            (inventory.design.group(*id)).is_some_and(|own| own.count_in(usize::MAX) > own.count)
        };
        (classes.iter_mut()).for_each(|class| class.groups.sort_by_key(grows));
    }
    // The largest class sets the proportions of the fabric, and hosts its manager.
    classes.sort_by_key(|class| std::cmp::Reverse(class.links()));
    if let Some(largest) = classes.first_mut() {
        largest.manager_ports = fabric.manager_ports.into();
    }

    // Every server needs the storage of a complete design, so no lone switch carries it.
    let completion = inventory.design.completion.as_ref();
    let fewest =
        1 + u64::from(completion.is_some_and(|plan| plan.storage_fabric == Some(fabric.id)));
    let single = match fabric.shape {
        FabricShape::OneSwitch => Some(1),
        FabricShape::Pair => Some(2),
        FabricShape::Automatic if one_switch_suits(&classes, leaf) => Some(fewest),
        _ => None,
    };
    if let Some(switches) = single {
        let joining = one_tier(&classes, leaf, switches, fabric, parts)?;
        return Ok(plan.each_plane(|plan| plan.one_tier(&classes, switches, joining)));
    }
    let spine = fabric.spine.as_ref().map_or(Ok(leaf), switch)?;
    let (leaves, upper, speed) = best_tiers(fabric, &classes, [leaf, spine], fewest, parts)?;
    Ok(plan.each_plane(|plan| plan.tiers(&classes, &leaves, &upper, speed)))
}

/// The in-band and out-of-band fabrics, given the switches that the others generate. The in-band network carries
/// the out-of-band switches' uplinks, and those manage the in-band switches, so each is sized until the other holds.
pub(crate) fn lower_management<'a>(
    inventory: &Inventory<'a>,
    generated: &[&Group],
) -> Vec<(&'a Fabric, Result<Lowered, Message>)> {
    const MOST_ROUNDS: usize = 4;
    let (design, parts) = (inventory.design, &inventory.project.parts);
    let [inner, outer] =
        [NetworkRole::InBand, NetworkRole::OutOfBand].map(|role| design.fabric_for(role));
    let groups = |lowered: &Option<Result<Lowered, Message>>| -> Vec<Group> {
        lowered
            .iter()
            .flatten()
            .flat_map(|lowered| lowered.groups.clone())
            .collect()
    };
    let estimate = outer.map_or(0, |fabric| out_of_band::rack_ports(fabric, inventory));
    let manage = |more: &[Group]| {
        let switches: Vec<&Group> = generated.iter().copied().chain(more).collect();
        outer.map(|fabric| out_of_band::lower_with(fabric, inventory, parts, &switches, estimate))
    };
    let detached = drawn_out_of_band(design);
    let (mut carrying, mut managing) = (None, manage(&[]));
    for _ in 0..MOST_ROUNDS {
        let uplinked = groups(&managing);
        let all = [uplinked.as_slice(), &detached].concat();
        carrying = inner.map(|fabric| in_band::lower(fabric, inventory, parts, &all));
        managing = manage(&groups(&carrying));
        if groups(&managing) == uplinked {
            break;
        }
    }
    // A second fabric of either kind serves its own members alone.
    let is_first = |fabric: &Fabric| {
        [inner, outer]
            .iter()
            .flatten()
            .any(|first| first.id == fabric.id)
    };
    let others =
        (design.fabrics.iter()).filter(|fabric| fabric.role().is_banded() && !is_first(fabric));
    (inner.zip(carrying).into_iter())
        .chain(outer.zip(managing))
        .chain(others.map(|fabric| (fabric, lower(fabric, inventory, parts))))
        .collect()
}

fn drawn_out_of_band(design: &Design) -> Vec<Group> {
    let manages = |group: &&Group| {
        (design.bundles.iter())
            .any(|own| own.role() == NetworkRole::OutOfBand && own.to == Some(group.id))
    };
    design.groups.iter().filter(manages).cloned().collect()
}

/// The cages of a bank that each of so many switches needs.
fn cages_needed(classes: &[Class], bank: usize, switches: u64) -> u64 {
    let on_bank = classes.iter().filter(|class| class.fit.bank[1] == bank);
    on_bank
        .map(|class| class.fit.cages_for(1, class.links().div_ceil(switches)))
        .sum()
}

fn one_switch_suits(classes: &[Class], switch: Typed<'_, Switch>) -> bool {
    classes.iter().all(|class| {
        let needed = cages_needed(classes, class.fit.bank[1], 1);
        // Published designs go to two tiers once even a switch's broken-out ports are all taken.
        let broken_out = class.fit.ports(1) > switch.ports.ports.into();
        needed + u64::from(broken_out) <= class.fit.cages[1]
    })
}

/// Checks that one switch or a pair holds every link, and returns the links that must join a pair.
fn one_tier(
    classes: &[Class],
    switch: Typed<'_, Switch>,
    switches: u64,
    fabric: &Fabric,
    parts: &Catalog,
) -> Result<u64, Message> {
    // Servers with a port on each switch need no link between the two.
    let single_homed = classes
        .iter()
        .filter(|class| switches > 1 && class.ports == 1);
    let crossing: f64 = single_homed
        .map(|class| class.nodes.div_ceil(2) as f64 * class.fit.speed.0)
        .sum();
    let mut joining = (0, 0, 0);
    if crossing > 0.0 {
        let device = Device::Switch(switch);
        let fit = mate(
            [&device, &device],
            fabric.network,
            switch.protocol,
            None,
            parts,
        )?
        .fit;
        let links = ((crossing / fabric.oversubscription.0 / fit.speed.0).ceil() as u64)
            .clamp(1, fit.ports(0));
        joining = (links, fit.bank[0], fit.cages_for(0, links));
    }
    for class in classes {
        let bank = class.fit.bank[1];
        let needed =
            cages_needed(classes, bank, switches) + if joining.1 == bank { joining.2 } else { 0 };
        if needed > class.fit.cages[1] {
            return Err(Message::new("too-few-switches")
                .with("switches", switches)
                .with("switch", switch.part)
                .with("demand", needed * class.fit.per_cage[1] * switches)
                .with("limit", class.fit.ports(1) * switches));
        }
    }
    Ok(joining.0)
}

/// Tries uplinks at the switch's full speed, and at the servers' where that saves a tier.
fn best_tiers(
    fabric: &Fabric,
    classes: &[Class],
    switches: [Typed<'_, Switch>; 2],
    fewest_spines: u64,
    parts: &Catalog,
) -> Result<(Vec<Leaves>, Upper, Option<Gbps>), Message> {
    let attempt = |speed: Option<Gbps>| {
        let [leaf, spine] = switches.map(Device::Switch);
        let join = |near| {
            mate(
                [near, &spine],
                fabric.network,
                switches[0].protocol,
                speed,
                parts,
            )
        };
        let (uplink, core) = (join(&leaf)?.fit, join(&spine)?.fit);
        let (leaves, upper) = tiers::size(fabric, classes, &uplink, &core, fewest_spines)
            .map_err(|problem| problem.with("switch", switches[0].part))?;
        Ok((leaves, upper, speed))
    };
    let servers = classes
        .iter()
        .map(|class| class.fit.speed)
        .reduce(Gbps::max);
    if fabric.uplink_speed.is_some() {
        return attempt(fabric.uplink_speed);
    }
    // Planes exist to stretch two tiers, which slow and many uplinks do best.
    let (first, second) = if fabric.planes > 1 {
        (servers, None)
    } else {
        (None, servers)
    };
    match attempt(first) {
        Ok(two @ (_, Upper::Spines(_), _)) => Ok(two),
        Ok(three) => Ok(attempt(second)
            .ok()
            .filter(|other| matches!(other.1, Upper::Spines(_)))
            .unwrap_or(three)),
        Err(problem) => attempt(second).map_err(|other| {
            if other.key == "too-large" {
                other
            } else {
                problem
            }
        }),
    }
}
