//! Slurm's `topology.conf`, from the compute network's links.
//!
//! Slurm wants a tree in which a node has one leaf. So switches that share a node become one logical
//! switch, and so do the spines that share a leaf, and the cores that share a spine.

use super::names::Names;
use rackwright_catalog::{Chassis, Network, Role};
use rackwright_engine::{GroupId, GroupReport, Port};
use rackwright_present::{Narrator, say};
use std::collections::BTreeMap;

/// A node or a switch, by its group and its number there.
type Device = (GroupId, u64);

/// Every device under a number, in sets of those that reach each other so far.
struct Sets {
    devices: Vec<Device>,
    /// Zero for a host, and from one for a switch.
    tiers: Vec<u8>,
    first_of_group: BTreeMap<GroupId, usize>,
    parents: Vec<usize>,
}

impl Sets {
    fn new(groups: &[GroupReport], names: &Names) -> Self {
        let (mut devices, mut tiers, mut first_of_group) =
            (Vec::new(), Vec::new(), BTreeMap::new());
        for group in groups {
            first_of_group.insert(group.id, devices.len());
            let nodes = u64::from(group.count) * names.of(group.id).trays;
            devices.extend((0..nodes).map(|node| (group.id, node)));
            let tier = group.switch().map_or(0, |switch| switch.tier.max(1));
            tiers.resize(devices.len(), tier);
        }
        Self {
            parents: (0..devices.len()).collect(),
            devices,
            tiers,
            first_of_group,
        }
    }

    fn number(&self, port: Port) -> Option<usize> {
        let number = self.first_of_group.get(&port.group)? + port.node as usize;
        (number < self.devices.len()).then_some(number)
    }

    fn root(&mut self, mut number: usize) -> usize {
        while self.parents[number] != number {
            self.parents[number] = self.parents[self.parents[number]];
            number = self.parents[number];
        }
        number
    }

    fn join(&mut self, ends: [usize; 2]) {
        let [one, other] = ends.map(|end| self.root(end));
        self.parents[one.max(other)] = one.min(other);
    }

    /// The switches of one tier, by the root of their set.
    fn switches(&mut self, tier: u8) -> BTreeMap<usize, Vec<Device>> {
        let mut switches: BTreeMap<usize, Vec<Device>> = BTreeMap::new();
        for number in 0..self.devices.len() {
            if self.tiers[number] == tier {
                let root = self.root(number);
                switches.entry(root).or_default().push(self.devices[number]);
            }
        }
        switches
    }
}

/// A logical switch that has no parent yet, and one of the devices under it.
struct Branch {
    name: String,
    member: usize,
}

pub(super) fn topology(narrator: Narrator<'_>, warnings: &mut Vec<String>) -> String {
    let (words, report, names) = (narrator.words, narrator.report, Names::new(narrator));
    let mut sets = Sets::new(&report.groups, &names);
    let (mut links, mut wired) = (BTreeMap::new(), vec![false; sets.devices.len()]);
    let schedule = report.cable_schedule();
    for link in schedule.filter(|link| link.network == Network::Compute) {
        let ends = (link.from.and_then(|port| sets.number(port))).zip(sets.number(link.to));
        let Some((one, other)) = ends else { continue };
        let level = match [sets.tiers[one], sets.tiers[other]] {
            [0, _] | [_, 0] => 1,
            [near, far] => near.max(far).max(2),
        };
        (wired[one], wired[other]) = (true, true);
        (links.entry(level).or_insert_with(Vec::new)).push([one, other]);
    }
    let hosts = hosts(narrator, &sets, &wired);

    let mut lines = comment(words.get("slurm-heading"));
    let blocks = blocks(narrator, &names);
    let plugin = if blocks.is_empty() { "tree" } else { "block" };
    lines.push(format!(
        "# TopologyPlugin=topology/{plugin}\n# SelectType=select/cons_tres"
    ));
    if !blocks.is_empty() {
        lines.extend(blocks.iter().cloned().chain([String::new()]));
        lines.extend(comment(words.get("slurm-blocks")));
    }
    let tree_from = lines.len();
    lines.extend(comment(words.get("slurm-rails")));
    (links.remove(&1).into_iter().flatten()).for_each(|ends| sets.join(ends));
    let mut branches = leaves(&mut sets, &hosts, &names, &mut lines);
    for (level, links) in links {
        links.into_iter().for_each(|ends| sets.join(ends));
        branches = parents(&mut sets, branches, level, &names, &mut lines);
    }
    match branches.len() {
        0 => warnings.push(words.get("slurm-no-nodes").to_owned()),
        1 => {}
        count => warnings.push(say!(words, "slurm-islands", count = count)),
    }
    if !blocks.is_empty() {
        let tree = lines.split_off(tree_from).join("\n");
        lines.extend((tree.lines()).map(|line| line.replacen("SwitchName=", "#SwitchName=", 1)));
    }
    lines.join("\n") + "\n"
}

/// Those that run jobs: every server with GPUs, and the others on the compute network that are not storage.
fn hosts(narrator: Narrator<'_>, sets: &Sets, wired: &[bool]) -> Vec<usize> {
    let mut hosts = Vec::new();
    for (group, server) in narrator.report.server_groups() {
        let chassis = narrator.project.parts.typed::<Chassis>(&group.part);
        let stores = chassis.is_some_and(|chassis| chassis.role == Role::Storage);
        let first = sets.first_of_group.get(&group.id).copied().unwrap_or(0);
        let own = (first..sets.devices.len()).take_while(|at| sets.devices[*at].0 == group.id);
        hosts.extend(own.filter(|at| server.gpus > 0 || (wired[*at] && !stores)));
    }
    hosts
}

fn leaves(sets: &mut Sets, hosts: &[usize], names: &Names, lines: &mut Vec<String>) -> Vec<Branch> {
    let mut members: BTreeMap<usize, Vec<Device>> = BTreeMap::new();
    for &host in hosts {
        let root = sets.root(host);
        members.entry(root).or_default().push(sets.devices[host]);
    }
    let switches = sets.switches(1);
    let leaf = |(root, members): (usize, Vec<Device>)| {
        let own = switches.get(&root).map_or(&[][..], Vec::as_slice);
        // Servers that are wired back to back, or not at all, have no switch to be named after.
        let name = first_name(own, names)
            .or_else(|| Some(first_name(&members, names)? + "-local"))
            .unwrap_or_default();
        lines.push(line(
            &name,
            "Nodes",
            &host_list(&members, names),
            own,
            names,
        ));
        Branch { name, member: root }
    };
    members.into_iter().map(leaf).collect()
}

/// Puts a switch over the branches that have come to reach each other.
fn parents(
    sets: &mut Sets,
    branches: Vec<Branch>,
    level: u8,
    names: &Names,
    lines: &mut Vec<String>,
) -> Vec<Branch> {
    let mut families: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for branch in branches {
        let root = sets.root(branch.member);
        families.entry(root).or_default().push(branch.name);
    }
    let switches = sets.switches(level);
    let parent = |(number, (member, mut children)): (usize, (usize, Vec<String>))| {
        if children.len() == 1 {
            let name = children.remove(0);
            return Branch { name, member };
        }
        let own = switches.get(&member).map_or(&[][..], Vec::as_slice);
        // Leaves may be wired to each other. No device's name has an underscore.
        let name = first_name(own, names).unwrap_or_else(|| format!("level{level}_{number}"));
        lines.push(line(&name, "Switches", &children.join(","), own, names));
        Branch { name, member }
    };
    (1..).zip(families).map(parent).collect()
}

fn first_name(devices: &[Device], names: &Names) -> Option<String> {
    let (group, node) = devices.first()?;
    Some(names.of(*group).node(*node))
}

fn line(name: &str, key: &str, children: &str, switches: &[Device], names: &Names) -> String {
    let line = format!("SwitchName={name} {key}={children}");
    match switches.len() {
        0 | 1 => line,
        _ => format!("\n# {}\n{line}", host_list(switches, names)),
    }
}

/// Slurm's short form of sorted names: `gpu-server-[001-032,040]`.
fn host_list(devices: &[Device], names: &Names) -> String {
    let numbered: Vec<_> = (devices.iter())
        .map(|(group, node)| names.of(*group).numbered(*node))
        .collect();
    let series = numbered.chunk_by(|one, next| one.0 == next.0).map(|all| {
        let (prefix, _, digits) = &all[0];
        let runs = all.chunk_by(|one, next| one.1 + 1 == next.1);
        let runs = runs.map(|run| match run {
            [(_, first, _), .., (_, last, _)] => format!("{first:0digits$}-{last:0digits$}"),
            _ => format!("{:0digits$}", run[0].1),
        });
        let runs = runs.collect::<Vec<_>>().join(",");
        match all.len() {
            1 => format!("{prefix}{runs}"),
            _ => format!("{prefix}[{runs}]"),
        }
    });
    series.collect::<Vec<_>>().join(",")
}

/// Rack-scale systems of one size. A file holds one plugin's lines, so beside these the tree is a comment.
fn blocks(narrator: Narrator<'_>, names: &Names) -> Vec<String> {
    let systems: Vec<_> = (narrator.report.server_groups())
        .filter(|(group, _)| group.role.works())
        .collect();
    let size = systems.first().map_or(0, |(_, server)| server.nodes);
    if size < 2 || systems.iter().any(|(_, server)| server.nodes != size) {
        return Vec::new();
    }
    let (size, mut blocks) = (u64::from(size), Vec::new());
    for (group, _) in systems {
        blocks.extend((0..group.count.into()).map(|member| {
            let trays = (member * size..(member + 1) * size).map(|node| (group.id, node));
            let trays = host_list(&trays.collect::<Vec<_>>(), names);
            let name = names.of(group.id).member(member);
            format!("BlockName={name} Nodes={trays}")
        }));
    }
    let sizes: Vec<String> = (0..=blocks.len().max(1).ilog2())
        .map(|doublings| (size << doublings).to_string())
        .collect();
    blocks.push(format!("BlockSizes={}", sizes.join(",")));
    blocks
}

fn comment(text: &str) -> Vec<String> {
    text.lines().map(|line| format!("# {line}")).collect()
}
