//! Sensible choices that spare the user a question: a host, a switch, memory, a room.

mod suitability;

use crate::project::{
    Circuit, CoolingMethod, Fabric, Group, Pricing, Project, Shelves, Site, Technology,
};
use crate::sizing::network::{Fits, lower};
use crate::sizing::{Inventory, Server};
use rackwright_catalog::units::{Amperes, Bytes, Volts, Watts};
use rackwright_catalog::{
    Catalog, Chassis, ChassisForm, Dimm, DimmKind, Fitted, Gpu, GpuForm, Network, PartId, Phases,
    Switch, Typed,
};
use rust_decimal::Decimal;

/// A server for a GPU: one that its vendor ships with it, or else the cheapest that takes and cools it.
pub(crate) fn host<'a>(
    gpu: Typed<'_, Gpu>,
    parts: &'a Catalog,
    pricing: &Pricing,
) -> Option<Typed<'a, Chassis>> {
    let takes = |chassis: &Typed<'a, Chassis>| {
        let server = Server::new(*chassis, &chassis.spec.standard, parts);
        server.misfit(gpu.part).is_none() && !server.starves_of_air(&gpu) && chassis.gpu_slots > 1
    };
    parts.all::<Chassis>().filter(takes).min_by_key(|chassis| {
        let shipped = chassis
            .standard
            .gpus
            .as_ref()
            .is_some_and(|fitted| fitted.part == gpu.part.id);
        // A card may be joined by others, so it gets a chassis that leaves that open. Modules come as a system.
        let preferred = if gpu.form == GpuForm::Pcie {
            chassis.socket.is_none()
        } else {
            shipped
        };
        (
            !preferred,
            !(shipped && chassis.factory_built),
            !chassis.gpu_options.contains(&gpu.part.id) && gpu.form != GpuForm::Pcie,
            pricing.rank(chassis.part),
        )
    })
}

/// The cheapest modules that fill every channel equally and give at least `size`, with ECC if asked.
pub(crate) fn cheapest_memory(
    server: &Server<'_>,
    size: Bytes,
    ecc: bool,
    parts: &Catalog,
    pricing: &Pricing,
) -> Option<Fitted> {
    let (cpu, sockets) = server
        .cpus
        .filter(|(cpu, _)| cpu.dimm_kind != DimmKind::Soldered)?;
    let (channels, slots) = (server.channels()?, server.slots().dimms);
    let limit = Bytes::GIB * (f64::from(cpu.memory_limit_gib) * f64::from(sockets));
    let current = server.dimms.map(|(dimm, _)| &dimm.part.id);
    let modules = parts
        .all::<Dimm>()
        .filter(|dimm| server.misfit(dimm.part).is_none() && (dimm.ecc || !ecc));
    let sets = modules.flat_map(|dimm| {
        [channels, channels.saturating_mul(2)].map(|count| (dimm, count.min(slots)))
    });
    sets.filter(|(dimm, count)| {
        *count > 0 && (size..=limit).contains(&(dimm.capacity() * f64::from(*count)))
    })
    .filter(|(_, count)| *count < channels || count % channels == 0)
    .min_by_key(|(dimm, count)| {
        (
            pricing.rank(dimm.part) * Decimal::from(*count),
            current != Some(&dimm.part.id),
        )
    })
    .map(|(dimm, count)| Fitted {
        part: dimm.part.id.clone(),
        count,
    })
}

/// The switch with which `fabric` comes out fastest and, of those, cheapest. Its spine model comes with it.
pub(crate) fn fabric_switch(
    fabric: &Fabric,
    technology: Technology,
    inventory: &Inventory<'_>,
    parts: &Catalog,
) -> Option<Fabric> {
    let pricing = &inventory.project.pricing;
    let members: Vec<_> = fabric
        .members
        .iter()
        .filter_map(|id| inventory.get(*id))
        .collect();
    let candidates = parts.all::<Switch>().filter_map(|switch| {
        let mut speed = 0.0;
        let mut fits = Fits::new(switch, fabric.role(), parts);
        for member in &members {
            let fit = fits.of(&member.device).ok()?;
            // Servers on a switch's few uplinks are a last resort, not a plan.
            speed += fit.speed.0 * fit.ports(0) as f64 * if fit.bank[1] == 0 { 1.0 } else { 1e-3 };
        }
        let lacks = match technology {
            Technology::InfiniBand => !switch.subnet_manager,
            Technology::Roce => !switch.lossless,
            Technology::UltraEthernet => !switch.ultra_ethernet,
            Technology::Ethernet => false,
        };
        // An office switch has one supply and little more than its ports, which is too little for a rack of servers.
        let is_racked = |server: &Server<'_>| server.chassis.form != ChassisForm::Tower;
        let too_plain = switch.supplies == Some(1)
            && (members.iter()).any(|member| member.server().is_some_and(is_racked));
        let unknown = switch.power.is_none() || !pricing.has_price(switch.part);
        let rank = (
            switch.protocol != technology.protocol(),
            std::cmp::Reverse(speed as u64),
            lacks || too_plain,
            unknown,
        );
        Some((rank, switch))
    });
    let mut candidates = Vec::from_iter(candidates);
    candidates.sort_by_key(|(rank, _)| *rank);
    // Laying a fabric out is the slow part, so a worse rank is tried only if none of the better ones can be built.
    let mut unbuilt = None;
    for alike in candidates.chunk_by(|one, other| one.0 == other.0) {
        let tried = alike.iter().map(|(_, switch)| {
            let candidate = Fabric {
                switch: switch.part.id.clone(),
                spine: spine_for(*switch, parts),
                ..fabric.clone()
            };
            let lowered = lower(&candidate, inventory, parts);
            let switches = lowered.iter().flat_map(|lowered| &lowered.groups);
            let cost: Decimal = switches
                .filter_map(|group| {
                    Some(pricing.rank(parts.get(&group.part)?) * Decimal::from(group.count))
                })
                .sum();
            (
                (lowered.is_err(), cost, pricing.rank(switch.part)),
                candidate,
            )
        });
        match tried.min_by_key(|(rank, _)| *rank)? {
            ((false, ..), best) => return Some(best),
            (_, best) => unbuilt = unbuilt.or(Some(best)),
        }
    }
    unbuilt
}

/// A top-of-rack model has only a few fast ports, so its spines must be another model.
pub(crate) fn spine_for(leaf: Typed<'_, Switch>, parts: &Catalog) -> Option<PartId> {
    let uplinks = leaf.uplinks.as_ref()?;
    let alike = parts.all::<Switch>().filter(|spine| {
        spine.protocol == leaf.protocol
            && spine.uplinks.is_none()
            && spine.ports.speed == uplinks.speed
            && spine.lossless >= leaf.lossless
    });
    alike
        .max_by_key(|spine| (spine.part.vendor == leaf.part.vendor, spine.ports.ports))
        .map(|spine| spine.part.id.clone())
}

/// The switch to start from where none is known to suit.
pub(crate) fn any_switch(network: Network) -> PartId {
    PartId::from(if network == Network::Management {
        "sn2201"
    } else {
        "sn5600"
    })
}

/// A room of the kind that is usually built for the most demanding of these servers.
pub(crate) fn site(
    project: &Project,
    servers: &[(Typed<'_, Chassis>, &Group)],
    parts: &Catalog,
) -> Site {
    let racked = servers
        .iter()
        .filter(|(chassis, _)| chassis.form != ChassisForm::Tower);
    let draw = |(chassis, group): &(Typed<'_, Chassis>, &Group)| {
        // Sized for every GPU slot, since GPUs are usually dropped in next.
        let slots = chassis.gpu_slot_power * chassis.gpu_slots.into();
        Watts(
            Server::new(*chassis, &group.build, parts)
                .maximum_draw(None, parts, &project.assumptions)
                .value(),
        )
        .max(slots * 1.2)
    };
    let heaviest = racked.clone().map(draw).fold(Watts::ZERO, Watts::max);
    let all: Watts = racked
        .clone()
        .map(|server| draw(server) * server.1.count_in(usize::MAX).into())
        .sum();
    let one_small_rack = all <= Site::default().feed.power();
    let three = |volts, amperes| Circuit::feed(Phases::Three, Volts(volts), Amperes(amperes));
    let dense = project.site.cooling.air_per_rack > Some(three(400.0, 32.0).power());
    let (feed, feeds, method) = match heaviest.0 {
        ..3_500.0 if one_small_rack => (Site::default().feed, 2, CoolingMethod::RoomAir),
        // A room that cools so much in a rack has the feeds for it.
        ..6_400.0 if dense => (three(400.0, 63.0), 2, CoolingMethod::Containment),
        ..6_400.0 => (three(400.0, 32.0), 2, CoolingMethod::Containment),
        // Three feeds keep four of six supplies live when one is lost.
        ..30_000.0 => (three(415.0, 60.0), 3, CoolingMethod::PassiveRearDoor),
        _ => (three(400.0, 250.0), 2, CoolingMethod::DirectLiquid),
    };
    // Servers whose supplies come in two equal halves are made for two feeds.
    let halves = racked
        .clone()
        .all(|(chassis, _)| chassis.supplies.needed <= chassis.supplies.count / 2);
    let (feed, feeds) = if feeds == 3 && halves {
        (three(415.0, 100.0), 2)
    } else {
        (feed, feeds)
    };
    let liquid = racked
        .clone()
        .any(|(chassis, _)| chassis.liquid_share.0 > 0.0);
    let mut site = Site {
        feed,
        feeds,
        ..project.site.clone()
    };
    site.share_circuit();
    let systems = racked.filter(|(chassis, _)| chassis.form == ChassisForm::RackScale);
    for (chassis, _) in systems {
        let (circuit, own) = (three(400.0, 63.0), &mut site.floor.distribution);
        (own.shelves, own.support_circuit) = (Some(Shelves { count: 8, circuit }), Some(circuit));
        // On two sides a failure takes half of the shelves, and on four only a quarter.
        let half = chassis.supplies.output * f64::from(chassis.supplies.count / 2);
        if chassis.maximum_power > Some(half) {
            site.feeds = 4;
        }
    }
    site.cooling.method = if liquid {
        CoolingMethod::DirectLiquid
    } else {
        method
    };
    site
}
