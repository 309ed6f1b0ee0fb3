//! Whether two devices can be joined, at what speed, and with which cables.

use super::banks::Ports;
use crate::explain::{Fact, Message};
use crate::project::NetworkRole;
use crate::sizing::Device;
use rackwright_catalog::units::{Gbps, Metres, Watts};
use rackwright_catalog::{
    Breakout, Cable, CableKind, Cage, Catalog, Medium, Part, PortBank, Protocol, Switch, Typed,
};
use rust_decimal::prelude::ToPrimitive;

/// How a kind of link takes up cages. Each pair is for the near end, then the far one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Fit {
    pub protocol: Protocol,
    pub speed: Gbps,
    pub cage: [Cage; 2],
    /// Which of the device's banks: the second is a switch's uplinks.
    pub bank: [usize; 2],
    /// The cages of that bank that can carry such links.
    pub cages: [u64; 2],
    pub(crate) per_cage: [u64; 2],
}

impl Fit {
    pub fn ports(&self, end: usize) -> u64 {
        self.cages[end] * self.per_cage[end]
    }

    pub(crate) fn cages_for(&self, end: usize, links: u64) -> u64 {
        links.div_ceil(self.per_cage[end])
    }
}

/// One way to make a link.
#[derive(Debug, Clone)]
pub(crate) struct Means<'a> {
    pub parts: Parts<'a>,
    pub speed: Gbps,
    pub(crate) per_cage: [u64; 2],
    pub reach: Metres,
    /// For each cage in use.
    pub power: [Option<Watts>; 2],
    pub copper: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Parts<'a> {
    /// One for each cage in use at the end that has its head.
    Assembly { cable: &'a Part, head: usize },
    Optics {
        modules: [&'a Part; 2],
        fibre: &'a Part,
        fibres_per_link: u64,
    },
}

impl Means<'_> {
    /// Whether one cable holds several links, which must then share both their devices.
    pub(crate) fn joins_cage_to_cage(&self) -> bool {
        matches!(self.parts, Parts::Assembly { .. }) && self.per_cage.iter().all(|links| *links > 1)
    }

    /// Only for choosing, so an unpriced means comes last.
    pub(crate) fn price_per_link(&self) -> f64 {
        let price = |part: &Part| {
            part.price
                .and_then(|price| price.usd.to_f64())
                .unwrap_or(1e12)
        };
        match self.parts {
            Parts::Assembly { cable, head } => price(cable) / self.per_cage[head] as f64,
            Parts::Optics {
                modules,
                fibre,
                fibres_per_link,
            } => {
                let ends: f64 = (0..2)
                    .map(|end| price(modules[end]) / self.per_cage[end] as f64)
                    .sum();
                ends + price(fibre) * fibres_per_link as f64
            }
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Mating<'a> {
    pub fit: Fit,
    /// Never empty. All take up cages as `fit` says.
    pub(crate) means: Vec<Means<'a>>,
}

struct End<'b> {
    bank: &'b PortBank,
    switch: bool,
}

impl End<'_> {
    /// The ports that one cage becomes. Cages split in two, four or eight, so 124 ports in 32 cages are 31 of four.
    fn split(&self, mode: &Breakout) -> u64 {
        let (ports, cages) = (u64::from(mode.ports), u64::from(self.bank.cages.max(1)));
        match ports % cages {
            0 => ports / cages,
            _ => ports.div_ceil(cages).next_power_of_two(),
        }
    }

    /// The links that a cage carries with a plug made for `offered` links of `speed`, if it takes that plug.
    fn takes(&self, plug: Cage, offered: u8, speed: Gbps) -> Option<u64> {
        let bank = self.bank;
        let native = u64::from(bank.ports / bank.cages.max(1));
        // Twin-port cages that list no breakouts run at one speed only.
        let fixed = native > 1 && bank.breakouts.is_empty();
        if !bank.cage.accepts(plug) || speed > bank.speed || (fixed && speed != bank.speed) {
            return None;
        }
        let allowed = (bank.breakouts.iter())
            .filter(|mode| mode.speed >= speed)
            .map(|mode| self.split(mode))
            .fold(native, u64::max);
        let offered = u64::from(offered);
        // A switch may leave a splitter's legs unused. A server needs every port of every cage.
        let links = if self.switch {
            offered.min(allowed)
        } else {
            offered
        };
        (links > 0 && (self.switch || offered == allowed)).then_some(links)
    }
}

/// The cages that can each carry `links` of `speed` before the device runs out of ports.
fn usable_cages(bank: &PortBank, links: u64, speed: Gbps) -> u64 {
    let modes = bank.breakouts.iter().filter(|mode| mode.speed >= speed);
    let ports = modes.map(|mode| mode.ports).fold(bank.ports, u16::max);
    (u64::from(ports) / links).clamp(1, u64::from(bank.cages.max(1)))
}

/// A twin cable carries two links, or on Ethernet one of twice the speed: (links, speed, lanes joined).
fn modes(cable: &Cable, protocol: Protocol) -> impl Iterator<Item = (u8, Gbps, u64)> {
    let joined =
        (protocol == Protocol::Ethernet && cable.links == 2).then(|| (1, cable.speed * 2.0, 2));
    [(cable.links, cable.speed, 1)].into_iter().chain(joined)
}

fn assemblies<'a>(
    ends: &[End<'_>; 2],
    cable: Typed<'a, Cable>,
    protocol: Protocol,
) -> Vec<Means<'a>> {
    let CableKind::Assembly {
        head,
        leg,
        legs,
        head_power,
        leg_power,
    } = cable.kind
    else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for (links, speed, _) in
        modes(&cable, protocol).filter(|(.., joined)| *joined == 1 || legs == 1)
    {
        for at in 0..2 {
            let at_head = ends[at].takes(head, links, speed);
            let at_leg = ends[1 - at].takes(leg, links / legs.max(1), speed);
            let Some((at_head, at_leg)) = at_head.zip(at_leg) else {
                continue;
            };
            if legs == 1 && at_head != at_leg {
                continue;
            }
            let (mut per_cage, mut power) = ([at_head, at_leg], [head_power, leg_power]);
            per_cage.rotate_left(at);
            power.rotate_left(at);
            let parts = Parts::Assembly {
                cable: cable.part,
                head: at,
            };
            let copper = cable.medium == Medium::Copper;
            found.push(Means {
                parts,
                speed,
                per_cage,
                reach: cable.reach,
                power,
                copper,
            });
        }
    }
    found
}

fn optics<'a>(
    ends: &[End<'_>; 2],
    cables: &[Typed<'a, Cable>],
    protocol: Protocol,
) -> Vec<Means<'a>> {
    let modules = |end: &End<'_>| {
        let mut found = Vec::new();
        for &cable in cables {
            let CableKind::Transceiver { cage, power } = cable.kind else {
                continue;
            };
            found.extend(
                modes(&cable, protocol).filter_map(|(links, speed, fibres)| {
                    Some((
                        cable,
                        end.takes(cage, links, speed)?,
                        (speed, fibres, cable.medium),
                        power,
                    ))
                }),
            );
        }
        found
    };
    let (near, far) = (modules(&ends[0]), modules(&ends[1]));
    let mut found = Vec::new();
    for &(first, first_links, signal, first_power) in &near {
        let (speed, fibres_per_link, medium) = signal;
        let fibre = cables
            .iter()
            .find(|cable| cable.kind == CableKind::Fibre && cable.medium == medium);
        let Some(fibre) = fibre else { continue };
        for &(second, second_links, _, second_power) in
            far.iter().filter(|module| module.2 == signal)
        {
            let modules = [first.part, second.part];
            found.push(Means {
                parts: Parts::Optics {
                    modules,
                    fibre: fibre.part,
                    fibres_per_link,
                },
                speed,
                per_cage: [first_links, second_links],
                reach: first.reach.min(second.reach).min(fibre.reach),
                power: [first_power, second_power],
                copper: false,
            });
        }
    }
    found
}

/// How servers fit one model of switch. Servers with the same ports fit alike, so each kind is tried once.
pub(crate) struct Fits<'a> {
    switch: Typed<'a, Switch>,
    role: NetworkRole,
    parts: &'a Catalog,
    known: Vec<(Ports, Fit)>,
}

impl<'a> Fits<'a> {
    pub fn new(
        switch: Typed<'a, Switch>,
        role: impl Into<NetworkRole>,
        parts: &'a Catalog,
    ) -> Self {
        Self {
            switch,
            role: role.into(),
            parts,
            known: Vec::new(),
        }
    }

    pub fn of(&mut self, device: &Device<'_>) -> Result<Fit, Message> {
        let ports = device.ports(self.role);
        let is_server = matches!(device, Device::Server(_));
        if let Some((_, fit)) = self.known.iter().find(|own| is_server && own.0 == ports) {
            return Ok(*fit);
        }
        let ends = [device, &Device::Switch(self.switch)];
        let fit = mate(ends, self.role, self.switch.protocol, None, self.parts)?.fit;
        self.known.extend(is_server.then_some((ports, fit)));
        Ok(fit)
    }
}

/// The fastest way to join two devices, or why there is none. The message's key is a finding's.
pub(crate) fn mate<'a>(
    devices: [&Device<'_>; 2],
    network: impl Into<NetworkRole>,
    preferred: Protocol,
    speed_limit: Option<Gbps>,
    parts: &'a Catalog,
) -> Result<Mating<'a>, Message> {
    /// Enough to leave the rack. A fit that only short copper can make is a last resort.
    const ROOM_REACH: Metres = Metres(30.0);
    let network = network.into();
    if let Some(bare) = devices.iter().find(|device| !device.has_ports_on(network)) {
        return Err(Message::new("no-adapter")
            .with("chassis", bare.part())
            .with("network", network.network()));
    }
    let other = if preferred == Protocol::Ethernet {
        Protocol::InfiniBand
    } else {
        Protocol::Ethernet
    };
    let mut mismatch = Message::new("protocol-mismatch");
    for protocol in [preferred, other] {
        let banks = [
            devices[0].member_banks(network, protocol),
            devices[1].banks(network, protocol),
        ];
        if banks.iter().any(Vec::is_empty) {
            continue;
        }
        let cables: Vec<_> = parts
            .all::<Cable>()
            .filter(|cable| cable.protocols.contains(&protocol))
            .collect();
        let mut candidates: Vec<(Fit, Means<'a>)> = Vec::new();
        for (near_index, near) in banks[0].iter().enumerate() {
            for (far_index, far) in banks[1].iter().enumerate() {
                mismatch = Message::new("no-cable")
                    .with("near-speed", Fact::from(banks[0][0].speed))
                    .with("far-speed", banks[1][0].speed);
                let ends = [(near, devices[0]), (far, devices[1])].map(|(bank, device)| End {
                    bank,
                    switch: matches!(device, Device::Switch(_)),
                });
                let all = (cables
                    .iter()
                    .flat_map(|&cable| assemblies(&ends, cable, protocol)))
                .chain(optics(&ends, &cables, protocol))
                .filter(|means| means.speed.0 > 0.0)
                .filter(|means| speed_limit.is_none_or(|limit| means.speed <= limit));
                candidates.extend(all.map(|means| {
                    let fit = Fit {
                        protocol,
                        speed: means.speed,
                        cage: [near.cage, far.cage],
                        bank: [near_index, far_index],
                        cages: [0, 1].map(|end| {
                            usable_cages(ends[end].bank, means.per_cage[end], means.speed)
                        }),
                        per_cage: means.per_cage,
                    };
                    (fit, means)
                }));
            }
        }
        let best = candidates.iter().max_by_key(|(fit, means)| {
            (
                fit.speed.0 as u64,
                means.reach >= ROOM_REACH,
                fit.ports(0) + fit.ports(1),
            )
        });
        if let Some(&(fit, _)) = best {
            let means = candidates.into_iter().filter(|(other, _)| *other == fit);
            return Ok(Mating {
                fit,
                means: means.map(|(_, means)| means).collect(),
            });
        }
    }
    Err(mismatch
        .with("near", devices[0].port_part(network))
        .with("far", devices[1].port_part(network)))
}
