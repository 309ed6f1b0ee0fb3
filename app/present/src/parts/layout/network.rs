//! The fields of adapters, switches and cables.

use super::{About, Walk, field};
use crate::parts::field::Qualifier;
use crate::parts::scale::Scale;
use crate::parts::value::CableForm;
use rackwright_catalog::units::Gbps;
use rackwright_catalog::{Breakout, Cable, CableKind, Cage, Nic, PortBank, Switch};

const MOST_BREAKOUTS: usize = 6;

fn port_speed() -> About {
    field("speed").label("part-port-speed").unit("Gb/s")
}

#[rustfmt::skip]
pub(super) fn nic(walk: &mut Walk<'_, '_>, nic: &mut Nic) {
    walk.section("part-ports");
    walk.add(field("protocols").main(), &mut nic.protocols);
    walk.add(field("cage").main(), &mut nic.cage);
    walk.add(field("ports").main(), &mut nic.ports);
    walk.add(port_speed().main(), &mut nic.speed);
    walk.add(field("ethernet_speed").unit("Gb/s").essential(), &mut nic.ethernet_speed);
    walk.add(field("throughput").unit("Gb/s").main(), &mut nic.throughput);

    walk.section("heading-card");
    walk.add(field("pcie_generation").main(), &mut nic.pcie_generation);
    walk.add(field("lanes").main(), &mut nic.lanes);
    walk.add(field("power").unit("W").sheet(), &mut nic.power);
    walk.add(field("rdma"), &mut nic.rdma);
    walk.add(field("gpu_direct").sheet(), &mut nic.gpu_direct);
    walk.add(field("ultra_ethernet").sheet(), &mut nic.ultra_ethernet);
 walk.add(field("bmc"), &mut nic.bmc);
}

#[rustfmt::skip]
pub(super) fn switch(walk: &mut Walk<'_, '_>, switch: &mut Switch) {
    walk.section("part-ports");
    walk.add(field("protocol").main(), &mut switch.protocol);
    walk.within("ports", |walk| bank(walk, &mut switch.ports));

    walk.section("part-uplinks");
    optional_bank(walk, field("uplinks").label("part-has-uplinks"), &mut switch.uplinks);

    walk.section("heading-power");
    walk.add(field("power").label("part-usual-power").unit("W").sheet(), &mut switch.power);
    walk.add(field("maximum_power").unit("W").sheet(), &mut switch.maximum_power);
    walk.add(field("supplies"), &mut switch.supplies);

    walk.section("heading-switching");
    walk.add(field("asic").code(), &mut switch.asic);
    walk.add(field("latency").scale(Scale::Nanoseconds).sheet(), &mut switch.latency);
    walk.add(field("buffer_mb").unit("MB").sheet(), &mut switch.buffer_mb);
    walk.add(field("lossless").sheet(), &mut switch.lossless);
    walk.add(field("in_network_reduction"), &mut switch.in_network_reduction);
    walk.add(field("ultra_ethernet"), &mut switch.ultra_ethernet);
    walk.add(field("subnet_manager"), &mut switch.subnet_manager);

    walk.section("heading-size");
    walk.add(field("height").unit("U").main(), &mut switch.height);
    walk.add(field("depth").scale(Scale::ShortLength).sheet(), &mut switch.depth);
    walk.add(field("weight").scale(Scale::Weight).sheet(), &mut switch.weight);
}

/// A switch that says whether there is a bank, and then the bank's fields.
pub(super) fn optional_bank(walk: &mut Walk<'_, '_>, about: About, ports: &mut Option<PortBank>) {
    let mut present = ports.is_some();
    walk.add(about, &mut present);
    *ports = present.then(|| {
        ports.take().unwrap_or(PortBank {
            cage: Cage::Qsfp28,
            cages: 1,
            ports: 1,
            speed: Gbps(100.0),
            breakouts: Vec::new(),
        })
    });
    if let Some(ports) = ports {
        walk.within(about.name, |walk| bank(walk, ports));
    }
}

fn bank(walk: &mut Walk<'_, '_>, bank: &mut PortBank) {
    walk.add(field("cage").essential(), &mut bank.cage);
    walk.add(field("cages").essential(), &mut bank.cages);
    walk.add(field("ports").main(), &mut bank.ports);
    walk.add(port_speed().main(), &mut bank.speed);
    let ports = bank.ports;
    let breakout = |walk: &mut Walk<'_, '_>, index, breakout: &mut Option<Breakout>| {
        let about = |name, label| field(name).label(label).qualified(Qualifier::Number(index));
        let mut speed = breakout.map(|breakout| breakout.speed);
        let at = about("speed", "part-breakout-speed").unit("Gb/s");
        walk.add(at.empty("choice-none"), &mut speed);
        let ports = breakout.map_or(ports, |breakout| breakout.ports);
        *breakout = speed.map(|speed| Breakout { ports, speed });
        if let Some(Breakout { ports, .. }) = breakout {
            walk.add(about("ports", "part-breakout-ports").essential(), ports);
        }
    };
    walk.list("breakouts", &mut bank.breakouts, MOST_BREAKOUTS, breakout);
}

#[rustfmt::skip]
pub(super) fn cable(walk: &mut Walk<'_, '_>, cable: &mut Cable) {
    walk.section("heading-links");
    walk.add(field("part_number"), &mut cable.part_number);
    walk.add(field("protocols").main(), &mut cable.protocols);
    walk.add(field("links").main(), &mut cable.links);
    walk.add(field("speed").label("part-link-speed").unit("Gb/s").main(), &mut cable.speed);
    walk.add(field("medium").main(), &mut cable.medium);
    walk.add(field("reach").scale(Scale::Length).main(), &mut cable.reach);

    walk.section("heading-ends");
    cable_form(walk, &mut cable.kind);
    walk.within("kind", |walk| match &mut cable.kind {
        CableKind::Assembly { head, leg, legs, head_power, leg_power } => {
            walk.add(field("head").main(), head);
            walk.add(field("head_power").unit("W"), head_power);
            walk.add(field("leg").main(), leg);
            walk.add(field("legs").essential(), legs);
            walk.add(field("leg_power").unit("W"), leg_power);
        }
        CableKind::Transceiver { cage, power } => {
            walk.add(field("cage").main(), cage);
            walk.add(field("power").unit("W").sheet(), power);
        }
        CableKind::Fibre => {}
    });
}

fn cable_form(walk: &mut Walk<'_, '_>, kind: &mut CableKind) {
    let (before, cage) = match *kind {
        CableKind::Assembly { head, .. } => (CableForm::Assembly, head),
        CableKind::Transceiver { cage, .. } => (CableForm::Transceiver, cage),
        CableKind::Fibre => (CableForm::Fibre, Cage::Qsfp28),
    };
    let mut form = before;
    walk.add(field("kind").main(), &mut form);
    *kind = match form {
        _ if form == before => return,
        CableForm::Assembly => CableKind::Assembly {
            head: cage,
            leg: cage,
            legs: 1,
            head_power: None,
            leg_power: None,
        },
        CableForm::Transceiver => CableKind::Transceiver { cage, power: None },
        CableForm::Fibre => CableKind::Fibre,
    };
}
