//! An interface for each end of each link, and a cable between them. NetBox lets a port take one cable,
//! so each leg of a splitter has an interface and a row of its own, and they share a label.

use super::{PLANNED, headed};
use crate::export::names::{MANAGEMENT_PORT, Names, Sockets};
use crate::export::svg::hex;
use rackwright_catalog::units::Watts;
use rackwright_catalog::{Cable, CableKind, Cage, Medium, Protocol};
use rackwright_engine::ScheduledLink;
use rackwright_present::diagram::network_colour;
use rackwright_present::{Narrator, role_word};
use std::collections::BTreeSet;

/// The interfaces, then the cables.
pub(super) fn files(narrator: Narrator<'_>, names: &Names, site: &str) -> [Vec<u8>; 2] {
    const INTERFACE: &str = "dcim.interface";
    let mut interfaces = headed("device,name,type,speed");
    let mut cables = headed(
        "side_a_site,side_a_device,side_a_type,side_a_name,\
         side_b_site,side_b_device,side_b_type,side_b_name,type,status,label,color,length,length_unit",
    );
    let groups = narrator.report.groups.iter();
    let switches: BTreeSet<_> = groups
        .filter_map(|group| group.switch().map(|_| group.id))
        .collect();
    let mut sockets = Sockets::default();
    for link in narrator.report.cable_schedule() {
        let (ports, sockets) = ([link.from, Some(link.to)], sockets.of(&link));
        let devices = names.ends(&link);
        let [near, far] = [0, 1].map(|end| {
            let bank = match ports[end] {
                Some(port) if port.uplink_bank => "uplink",
                Some(port) if port.management => MANAGEMENT_PORT,
                Some(port) if switches.contains(&port.group) => "port",
                // A server counts its cages on each network apart.
                _ => role_word(link.role),
            };
            let (cage, lane) = sockets[end];
            let (device, name) = (&devices[end], format!("{bank}{cage}/{lane}"));
            let kind = interface_type(&link, link.cages[end]);
            interfaces.row([device, &name, kind, &kilobits(&link)]);
            (device, name)
        });
        let cable = narrator.project.parts.typed::<Cable>(&link.cable);
        cables.row([
            site,
            near.0,
            INTERFACE,
            &near.1,
            site,
            far.0,
            INTERFACE,
            &far.1,
            cable.map_or("", |cable| cable_type(&cable)),
            PLANNED,
            &link.number.to_string(),
            hex(network_colour(link.network)).trim_start_matches('#'),
            &link.length.0.to_string(),
            "m",
        ]);
    }
    [interfaces.finish(), cables.finish()]
}

/// Empty where NetBox's 32-bit field cannot hold it.
fn kilobits(link: &ScheduledLink) -> String {
    let speed = i32::try_from((link.speed.0 * 1e6).round() as i64);
    speed.map(|speed| speed.to_string()).unwrap_or_default()
}

/// NetBox names InfiniBand by its generation, and Ethernet by its socket.
fn interface_type(link: &ScheduledLink, cage: Cage) -> &'static str {
    let speed = link.speed.0;
    match (link.protocol, cage) {
        (Protocol::InfiniBand, _) if speed > 400.0 => "infiniband-xdr",
        (Protocol::InfiniBand, _) if speed > 200.0 => "infiniband-ndr",
        (Protocol::InfiniBand, _) if speed > 100.0 => "infiniband-hdr",
        (Protocol::InfiniBand, _) => "infiniband-edr",
        (_, Cage::Rj45) if speed > 1.0 => "10gbase-t",
        (_, Cage::Rj45) => "1000base-t",
        (_, Cage::Sfp28) => "25gbase-x-sfp28",
        (_, Cage::Qsfp28) => "100gbase-x-qsfp28",
        (_, Cage::Qsfp56) => "200gbase-x-qsfp56",
        (_, Cage::Qsfp112) => "400gbase-x-qsfp112",
        (_, Cage::QsfpDd) => "400gbase-x-qsfpdd",
        (_, Cage::Qsfp112Dd) => "800gbase-x-qsfpdd",
        (_, Cage::OsfpFlat | Cage::OsfpFinned) if speed > 400.0 => "800gbase-x-osfp",
        (_, Cage::OsfpFlat) => "400gbase-x-osfp-rhs",
        (_, Cage::OsfpFinned) => "400gbase-x-osfp",
    }
}

fn cable_type(cable: &Cable) -> &'static str {
    /// A passive plug powers only the memory that identifies it.
    const PASSIVE: Watts = Watts(0.25);
    let CableKind::Assembly {
        head, head_power, ..
    } = cable.kind
    else {
        return match cable.medium {
            Medium::Multimode => "mmf-om4",
            Medium::SingleMode | Medium::SingleModeDuplex => "smf-os2",
            Medium::Copper => "",
        };
    };
    match (cable.medium, head_power) {
        (Medium::Copper, _) if head == Cage::Rj45 && cable.speed.0 > 1.0 => "cat6a",
        (Medium::Copper, _) if head == Cage::Rj45 => "cat6",
        (Medium::Copper, Some(power)) if power <= PASSIVE => "dac-passive",
        (Medium::Copper, _) => "dac-active",
        _ => "aoc",
    }
}
