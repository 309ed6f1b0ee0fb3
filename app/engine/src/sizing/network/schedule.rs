//! The cable schedule, port by port. It follows the same deals as the bill, one node at a time.

use super::cabling::{Cabling, manager_route, stock_length};
use super::wiring::{Fitting, Span, Strand};
use crate::project::{BundleId, GroupId, NetworkRole};
use crate::sizing::{GroupReport, LinkReport, RackPlan};
use rackwright_catalog::units::{Gbps, Metres};
use rackwright_catalog::{Cage, Network, PartId, Protocol};
use std::collections::BTreeMap;

/// One logical link.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ScheduledLink {
    pub bundle: BundleId,
    pub network: Network,
    /// From one. The legs of a splitter share their number.
    pub number: u64,
    /// `None` is something that is no group, such as the fabric manager.
    pub from: Option<Port>,
    pub to: Port,
    /// The kind of socket at `from`, then at `to`.
    pub cages: [Cage; 2],
    pub protocol: Protocol,
    pub speed: Gbps,
    pub length: Metres,
    /// The assembly, or the fibre.
    pub cable: PartId,
    /// Two where a twin-port module is run as one link.
    pub fibres: u64,
    pub modules: Option<[PartId; 2]>,
    #[doc(hidden)]
    pub role: NetworkRole,
    /// What is at the near end where `from` is `None`.
    #[doc(hidden)]
    pub outside: Option<Outside>,
}

/// An end of a link that is no member of a group. Numbers are from zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outside {
    FabricManager,
    /// The client's own network.
    Border,
    Pdu {
        rack: u32,
        number: u8,
    },
    /// A power shelf or a link tray of a rack-scale system.
    Shelf {
        rack: u32,
        number: u8,
    },
}

impl Outside {
    pub fn rack(self) -> Option<u32> {
        match self {
            Self::Pdu { rack, .. } | Self::Shelf { rack, .. } => Some(rack),
            Self::FabricManager | Self::Border => None,
        }
    }
}

/// All numbers are from zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Port {
    pub group: GroupId,
    /// The member of the group, or the tray counted over all its rack-scale systems.
    pub node: u64,
    pub rack: Option<u32>,
    /// Whether it is in a switch's separate bank of uplinks.
    pub uplink_bank: bool,
    /// A server counts its cages on each network apart.
    pub cage: u64,
    /// The link within the cage.
    pub lane: u64,
    /// Whether it is a switch's own management port.
    #[doc(hidden)]
    pub management: bool,
}

#[derive(Default)]
struct Numbering {
    cables: u64,
    /// The cages taken so far in each bank of each switch.
    cages: BTreeMap<(usize, u64, usize), u64>,
    /// For the strand at hand: the cage being filled at each end of each node, its links, and its cable.
    open: BTreeMap<(usize, usize, u64), (u64, u64, u64)>,
}

/// The links of a strand that come from no group, each with the switch that it reaches.
pub(crate) fn outside_ends<'a>(
    link: &LinkReport,
    strand: &'a Strand,
) -> impl Iterator<Item = (Outside, u64)> + use<'a> {
    let further = match link.bundle.role() {
        NetworkRole::InBand => Outside::Border,
        _ => Outside::FabricManager,
    };
    let fittings = strand.fittings.iter().map(
        |&Fitting {
             target,
             rack,
             number,
             is_pdu,
         }| {
            let end = if is_pdu {
                Outside::Pdu { rack, number }
            } else {
                Outside::Shelf { rack, number }
            };
            (end, target.into())
        },
    );
    (strand.managers.iter().map(move |&target| (further, target))).chain(fittings)
}

/// Every link, in a fixed order. Nothing is computed until it is asked for.
pub(crate) fn cable_schedule<'a>(
    groups: &'a [GroupReport],
    links: &'a [LinkReport],
    racks: &'a RackPlan,
) -> impl Iterator<Item = ScheduledLink> {
    let strands = links
        .iter()
        .flat_map(|link| link.strands.iter().map(move |strand| (link, strand)));
    let ends = strands.flat_map(|(link, (strand, cabling))| {
        let servers = strand.sources.iter().flat_map(|source| {
            source.span.nodes.clone().flat_map(move |node| {
                let member = source.member(node);
                let mut targets: Vec<u64> = (0..source.deal.links)
                    .map(|link| source.deal.target(member, link))
                    .collect();
                // Links to one switch lie side by side, so that a twin cable can hold two of them.
                targets.sort_unstable();
                targets
                    .into_iter()
                    .map(move |target| (Ok((&source.span, node)), target))
            })
        });
        let others = outside_ends(link, strand).map(|(end, target)| (Err(end), target));
        servers
            .chain(others)
            .enumerate()
            .map(move |(index, ends)| (link, strand, cabling, index == 0, ends))
    });
    ends.scan(
        Numbering::default(),
        move |numbering, (link, strand, cabling, first, (near, target))| {
            if first {
                numbering.open.clear();
            }
            let (near, outside, role) = (near.ok(), near.err(), link.bundle.role());
            let from = near.map(|(span, node)| match role {
                NetworkRole::OutOfBand if link.bundle.attached => Port {
                    group: groups[span.equipment].id,
                    node,
                    rack: racks.rack_of(span.equipment, node),
                    uplink_bank: false,
                    cage: 0,
                    lane: 0,
                    management: true,
                },
                _ => numbering.port(groups, racks, strand, 0, span, node),
            });
            let to = numbering.port(
                groups,
                racks,
                strand,
                1,
                &strand.target,
                strand.target.nodes.start + target,
            );
            let route = match (from, outside.and_then(Outside::rack)) {
                (Some(from), _) => racks.route(from.rack, to.rack),
                (None, None) => manager_route(strand, target, racks),
                (None, rack) => racks.route(rack, to.rack),
            };
            let head = match cabling.head {
                Some(0) => near.map(|(span, node)| (0, span.equipment, node)),
                Some(_) => Some((1, strand.target.equipment, to.node)),
                None => None,
            };
            Some(ScheduledLink {
                bundle: link.bundle.id,
                network: link.bundle.network,
                number: numbering.cable(head),
                from,
                to,
                cages: strand.fit.cage,
                protocol: strand.fit.protocol,
                speed: strand.fit.speed,
                length: length(cabling, route),
                cable: cabling.cable.clone(),
                fibres: cabling.fibres_per_link,
                modules: cabling.modules.clone(),
                role,
                outside,
            })
        },
    )
}

fn length(cabling: &Cabling, route: Metres) -> Metres {
    if cabling.head.is_some() {
        cabling.longest
    } else {
        Metres(stock_length(route).into())
    }
}

impl Numbering {
    fn port(
        &mut self,
        groups: &[GroupReport],
        racks: &RackPlan,
        strand: &Strand,
        end: usize,
        span: &Span,
        node: u64,
    ) -> Port {
        let group = &groups[span.equipment];
        let (per_cage, bank) = (strand.fit.per_cage[end], strand.fit.bank[end]);
        let (cage, links, cable) = self.open.entry((end, span.equipment, node)).or_default();
        let lane = if group.server().is_some() {
            let port = span.ports.0 + *links * span.ports.1;
            *cage = port / per_cage;
            port % per_cage
        } else {
            if *links % per_cage == 0 {
                let taken = self.cages.entry((span.equipment, node, bank)).or_default();
                *cage = *taken;
                *taken += 1;
            }
            *links % per_cage
        };
        if *links % per_cage == 0 {
            *cable = 0;
        }
        *links += 1;
        let rack = racks.rack_of(span.equipment, node);
        Port {
            group: group.id,
            node,
            rack,
            uplink_bank: bank > 0,
            cage: *cage,
            lane,
            management: false,
        }
    }

    /// The number of the cable in the open cage at `head`, or a new one.
    fn cable(&mut self, head: Option<(usize, usize, u64)>) -> u64 {
        let mut own = 0;
        let number = head
            .and_then(|head| self.open.get_mut(&head))
            .map_or(&mut own, |(.., cable)| cable);
        if *number == 0 {
            self.cables += 1;
            *number = self.cables;
        }
        *number
    }
}
