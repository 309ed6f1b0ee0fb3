//! Resolves bundles against their equipment, dealing out the ports of each server.

use super::banks::Ports;
use super::deal::Deal;
use super::ports::{Fit, Mating, mate};
use super::wiring::{Source, Span, Strand, Unwired, Wiring};
use crate::explain::Message;
use crate::project::{Bundle, FabricId, GroupId, NetworkRole, Pattern};
use crate::sizing::{Equipment, Inventory};
use std::collections::BTreeMap;

/// Back to back, each server needs a port for every other. Nobody has more than this.
const LARGEST_MESH: usize = 9;

pub(crate) struct Wired<'a> {
    pub(crate) wirings: Vec<Wiring<'a>>,
    pub unwired: Vec<Unwired<'a>>,
}

struct Resolver<'a, 'b> {
    inventory: &'b Inventory<'a>,
    /// The `links` of every bundle that leaves a server group on a network.
    sharing: BTreeMap<(GroupId, NetworkRole), Vec<Option<u32>>>,
    /// For each of those, how many of its bundles and of its ports have been dealt.
    taken: BTreeMap<(GroupId, NetworkRole), (u64, u64)>,
    /// Links spread so far over each group of switches, so that the next bundle carries on the round.
    dealt: BTreeMap<GroupId, u64>,
}

pub(crate) fn wire<'a>(
    inventory: &Inventory<'a>,
    bundles: &[(&'a Bundle, Option<FabricId>)],
) -> Wired<'a> {
    let (mut sharing, taken, dealt): (BTreeMap<_, Vec<_>>, _, _) = Default::default();
    for (bundle, _) in bundles {
        for group in &bundle.from {
            sharing
                .entry((*group, bundle.role()))
                .or_default()
                .push(bundle.links);
        }
    }
    let mut resolver = Resolver {
        inventory,
        sharing,
        taken,
        dealt,
    };
    let mut wired = Wired {
        wirings: Vec::new(),
        unwired: Vec::new(),
    };
    for &(bundle, fabric) in bundles {
        let resolved = match bundle.to {
            Some(to) if resolver.comes_later(to) => continue,
            Some(to) => resolver.onto_switches(bundle, to),
            None => resolver.back_to_back(bundle),
        };
        match resolved {
            Ok(strands) => {
                (wired.wirings).extend(strands.into_iter().map(|(strand, mating)| Wiring {
                    bundle,
                    strand,
                    mating,
                }))
            }
            Err(problem) => wired.unwired.push(Unwired {
                bundle,
                fabric,
                problem,
            }),
        }
    }
    wired
}

impl<'a> Resolver<'a, '_> {
    /// Whether none of a group is bought yet, so that its links are not due either.
    fn comes_later(&self, id: GroupId) -> bool {
        let group = self
            .inventory
            .design
            .group(id)
            .filter(|_| self.inventory.position(id).is_none());
        group.is_some_and(|group| group.count_in(self.inventory.phase) == 0)
    }

    fn find(&self, id: GroupId) -> Result<(usize, &Equipment<'a>), Message> {
        let found = self.inventory.position(id).zip(self.inventory.get(id));
        found.ok_or_else(|| Message::new("dangling-link"))
    }

    fn mate(&self, bundle: &Bundle, ends: [usize; 2]) -> Result<Mating<'a>, Message> {
        let inventory = self.inventory;
        let preferred = inventory
            .design
            .networks
            .get(bundle.network)
            .technology
            .protocol();
        let devices = ends.map(|end| &inventory.equipment[end].device);
        mate(
            devices,
            bundle.role(),
            preferred,
            bundle.speed,
            &inventory.project.parts,
        )
    }

    /// The links that each node of a group gives to a bundle, and the ports that they take.
    fn take_ports(
        &mut self,
        bundle: &Bundle,
        equipment: usize,
        fit: &Fit,
    ) -> Result<(u64, (u64, u64)), Message> {
        let equipment = &self.inventory.equipment[equipment];
        let (ports, key) = (fit.ports(0), (equipment.id(), bundle.role()));
        let Some(server) = equipment.server() else {
            return Ok((bundle.links.map_or(ports / 2, u64::from).max(1), (0, 1)));
        };
        let sharing = self.sharing.get(&key).map_or(&[][..], Vec::as_slice);
        let fixed: u64 = sharing.iter().flatten().copied().map(u64::from).sum();
        let free = sharing.iter().filter(|links| links.is_none()).count() as u64;
        let links = bundle
            .links
            .map_or(ports.saturating_sub(fixed) / free.max(1), u64::from)
            .max(1);
        let (index, first) = self.taken.entry(key).or_default();
        if *first + links > ports {
            return Err(Message::new("too-few-server-ports")
                .with("chassis", server.chassis.part)
                .with("demand", *first + links)
                .with("limit", ports));
        }
        // Bundles that divide a server's ports equally take turns, so that each card is in every plane.
        let (bundles, cards) = (
            sharing.len() as u64,
            server
                .nics_for(bundle.role())
                .map_or(0, |(_, set)| set.count),
        );
        let equal = links * bundles == ports && sharing.iter().all(|other| *other == bundle.links);
        let in_turn = equal && ports > u64::from(cards / server.nodes());
        let taken = if in_turn {
            (*index, bundles)
        } else {
            (*first, 1)
        };
        *index += 1;
        *first += links;
        Ok((links, taken))
    }

    fn onto_switches(
        &mut self,
        bundle: &Bundle,
        to: GroupId,
    ) -> Result<Vec<(Strand, Mating<'a>)>, Message> {
        let (target, switches) = self.find(to)?;
        if switches.switch().is_none() {
            return Err(Message::new("dangling-link"));
        }
        let target = Span {
            equipment: target,
            nodes: 0..switches.nodes(),
            ports: (0, 1),
        };
        let groups = (bundle.from.iter())
            .filter(|id| !self.comes_later(**id))
            .map(|id| {
                self.find(*id)
                    .map(|(position, group)| (position, group.nodes(), group.switch().is_some()))
            })
            .collect::<Result<Vec<_>, _>>()?;
        let all: u64 = groups.iter().map(|(_, nodes, _)| nodes).sum();
        let mut kinds: Vec<(Vec<Source>, Mating<'a>)> = Vec::new();
        let (mut offset, mut last) = (0, None::<(Ports, Mating<'a>)>);
        for (equipment, nodes, is_switch) in groups {
            // Servers with the same ports mate alike, and like groups mostly follow each other.
            let own = self.inventory.equipment[equipment]
                .device
                .ports(bundle.role());
            let mating = match last.take() {
                Some((ports, mating)) if !is_switch && ports == own => mating,
                _ => self.mate(bundle, [equipment, target.equipment])?,
            };
            last = (!is_switch).then(|| (own, mating.clone()));
            let (links, ports) = self.take_ports(bundle, equipment, &mating.fit)?;
            let pattern = if is_switch && bundle.pattern == Pattern::Rails {
                Pattern::Spread
            } else {
                bundle.pattern
            };
            let tail = bundle.tail.filter(|_| is_switch);
            let body = tail
                .map_or(all, |tail| all.saturating_sub(tail.members.into()))
                .saturating_sub(offset)
                .min(nodes);
            let pieces = [
                (0..body, links),
                (body..nodes, tail.map_or(links, |tail| tail.links.into())),
            ];
            let mut sources = Vec::new();
            for (nodes, links) in pieces.into_iter().filter(|(nodes, _)| !nodes.is_empty()) {
                let span = Span {
                    equipment,
                    nodes,
                    ports,
                };
                let mut deal = Deal::new(pattern, bundle.block, all, target.len(), links);
                if deal.members >= all {
                    let dealt = self.dealt.entry(to).or_default();
                    deal = deal.after(*dealt, offset);
                    *dealt += span.len() * links;
                }
                let first = offset;
                offset += span.len();
                sources.push(Source {
                    span,
                    offset: first,
                    deal,
                });
            }
            match kinds.iter_mut().find(|(_, other)| other.fit == mating.fit) {
                Some((alike, _)) => alike.extend(sources),
                None => kinds.push((sources, mating)),
            }
        }
        let managers = [bundle.manager_links]
            .into_iter()
            .chain(std::iter::repeat(0));
        Ok((kinds.into_iter().zip(managers))
            .map(|((sources, mating), managers)| {
                (
                    Strand::new(sources, target.clone(), mating.fit, managers),
                    mating,
                )
            })
            .collect())
    }

    fn back_to_back(&mut self, bundle: &Bundle) -> Result<Vec<(Strand, Mating<'a>)>, Message> {
        let mut nodes = Vec::new();
        for id in bundle.from.iter().filter(|id| !self.comes_later(**id)) {
            let (position, group) = self.find(*id)?;
            nodes.extend(
                (0..group.nodes())
                    .take(LARGEST_MESH + 1)
                    .map(|node| (position, node)),
            );
        }
        let too_many = || Message::new("mesh-too-large");
        let (peers, Some(&(first, _))) = (nodes.len().saturating_sub(1) as u64, nodes.first())
        else {
            return Ok(Vec::new());
        };
        let servers =
            |&(position, _): &(usize, u64)| self.inventory.equipment[position].server().is_some();
        if nodes.iter().any(servers) != nodes.iter().all(servers) {
            return Err(Message::new("dangling-link"));
        }
        if peers == 0 {
            return Ok(Vec::new());
        } else if nodes.len() > LARGEST_MESH {
            return Err(too_many());
        }
        let (mut each, mut ports) = (u64::MAX, BTreeMap::new());
        for &(position, _) in nodes.iter().filter(|(_, node)| *node == 0) {
            let fit = self.mate(bundle, [position, first])?.fit;
            let (links, taken) = self.take_ports(bundle, position, &fit)?;
            // Whole cages, so that no twin-port module is shared between two peers.
            let whole = links / peers / fit.per_cage[0] * fit.per_cage[0];
            each = each.min(if peers == 1 { links } else { whole });
            ports.insert(position, taken);
        }
        if each == 0 {
            return Err(too_many());
        }
        let span = |(equipment, node): (usize, u64), peer: usize| {
            let (first, step) = ports.get(&equipment).copied().unwrap_or((0, 1));
            Span {
                equipment,
                nodes: node..node + 1,
                ports: (first + peer as u64 * each * step, step),
            }
        };
        let mut strands = Vec::new();
        for (index, &near) in nodes.iter().enumerate() {
            for (other, &far) in nodes.iter().enumerate().skip(index + 1) {
                let mating = self.mate(bundle, [near.0, far.0])?;
                let deal = Deal::new(Pattern::Spread, None, 1, 1, each);
                let source = Source {
                    span: span(near, other - 1),
                    offset: 0,
                    deal,
                };
                strands.push((
                    Strand::new(vec![source], span(far, index), mating.fit, 0),
                    mating,
                ));
            }
        }
        Ok(strands)
    }
}
