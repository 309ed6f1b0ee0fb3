//! Bounds on a part's figures. They are far beyond any real part, and keep every sum and loop finite.

use super::limits::{Invalid, Limits, Place, check_build};
use rackwright_catalog::units::Watts;
use rackwright_catalog::{Cable, CableKind, Chassis, Part, PortBank, Price, Spec, Switch};
use rust_decimal::prelude::ToPrimitive;

const MOST_WATTS: f64 = 1e8;
const MOST_PORTS: f64 = 8_192.0;
/// For a rate, a size or a weight, in the unit of the file.
const MOST: f64 = 1e9;

impl Place<'_> {
    /// Figures that may be zero, where a part lacks an ability.
    fn figures(&self, figures: &[(&str, f64)]) -> Result<(), Invalid> {
        figures
            .iter()
            .try_for_each(|(field, figure)| self.range(field, *figure, 0.0..=MOST))
    }

    /// Figures that something is divided by.
    fn divisors(&self, figures: &[(&str, f64)]) -> Result<(), Invalid> {
        figures
            .iter()
            .try_for_each(|(field, figure)| self.range(field, *figure, 0.001..=MOST))
    }

    /// An unknown power is left out, and never written as zero.
    fn power(&self, field: &str, power: Option<Watts>) -> Result<(), Invalid> {
        power.map_or(Ok(()), |power| self.range(field, power.0, 1.0..=MOST_WATTS))
    }
}

pub(super) fn check(part: &Part) -> Result<(), Invalid> {
    let place = Place(&|| format!("parts[\"{}\"].", part.id));
    if let Some(price) = part.price {
        place.range(
            "price",
            price.usd.to_f64().unwrap_or(f64::NAN),
            0.0..=Price::LIMIT as f64,
        )?;
    }
    match &part.spec {
        Spec::Chassis(chassis) => check_chassis(&place, chassis),
        Spec::Switch(switch) => check_switch(&place, switch),
        Spec::Cable(cable) => check_cable(&place, cable),
        Spec::Gpu(gpu) => {
            place.power("power", Some(gpu.power))?;
            place.divisors(&[
                ("memory", gpu.memory().0 / 1e9),
                ("memory_bandwidth", gpu.memory_bandwidth.0),
                ("bf16", gpu.bf16.0),
            ])?;
            place.figures(&[
                ("fp8", gpu.fp8.0),
                ("fp4", gpu.fp4.0),
                ("fp64_vector", gpu.fp64_vector.0),
                ("fp64_matrix", gpu.fp64_matrix.0),
                ("link_bandwidth", gpu.link_bandwidth.0),
                ("link_pair_bandwidth", gpu.link_pair_bandwidth.0),
            ])?;
            gpu.own_ports
                .as_ref()
                .map_or(Ok(()), |bank| check_bank(&place, bank, 16.0))
        }
        Spec::Cpu(cpu) => {
            place.power("power", Some(cpu.power))?;
            place.power("maximum_power", cpu.maximum_power)?;
            place.range("sockets", cpu.sockets, 1.0..=255.0)?;
            place.range("cores", cpu.cores, 1.0..=4_096.0)?;
            place.divisors(&[("memory_bandwidth", cpu.memory_bandwidth.0)])
        }
        Spec::Dimm(dimm) => place.divisors(&[
            ("capacity_gib", dimm.capacity_gib.into()),
            ("memory_bandwidth", dimm.memory_bandwidth.0),
            ("power", dimm.power.0),
        ]),
        Spec::Nic(nic) => {
            place.range("ports", nic.ports, 1.0..=8.0)?;
            place.range("lanes", nic.lanes, 1.0..=64.0)?;
            place.speed("speed", Some(nic.speed))?;
            place.speed("ethernet_speed", Some(nic.ethernet_speed))?;
            place.speed("throughput", Some(nic.throughput))?;
            place.power("power", Some(nic.power))
        }
        Spec::Drive(drive) => place.divisors(&[
            ("capacity_tb", drive.capacity_tb),
            ("read", drive.read.0),
            ("write", drive.write.0),
            ("power", drive.power.0),
        ]),
        Spec::Rack(rack) => {
            place.range("height", rack.height, 1.0..=255.0)?;
            place.range("width", rack.width.0, 0.1..=10.0)?;
            place.figures(&[
                ("depth", rack.depth.0),
                ("weight", rack.weight.0),
                ("load_limit", rack.load_limit.0),
            ])
        }
        Spec::Pdu(pdu) => {
            place.divisors(&[("current", pdu.current.0), ("outlets", pdu.outlets.into())])
        }
        Spec::Ups(ups) => place.divisors(&[
            ("power", ups.power.0),
            ("apparent_power", ups.apparent_power.0),
            ("battery", ups.battery.0),
        ]),
        Spec::CoolantUnit(unit) => place.divisors(&[("heat", unit.heat.0), ("flow", unit.flow.0)]),
    }
}

fn check_chassis(place: &Place<'_>, chassis: &Chassis) -> Result<(), Invalid> {
    let supplies = chassis.supplies;
    place.range("nodes", chassis.nodes, 1.0..=64.0)?;
    place.range("sockets", chassis.sockets, 1.0..=255.0)?;
    place.range("nic_slot_lanes", chassis.nic_slot_lanes, 1.0..=64.0)?;
    place.range("liquid_share", chassis.liquid_share.0, 0.0..=1.0)?;
    place.range("supplies.efficiency", supplies.efficiency.0, 0.5..=1.0)?;
    place.range("supplies.count", supplies.count, 1.0..=255.0)?;
    place.range("supplies.needed", supplies.needed, 1.0..=255.0)?;
    place.range(
        "supplies.lowest_input",
        supplies.lowest_input.0,
        0.0..=1_000.0,
    )?;
    place.power("supplies.output", Some(supplies.output))?;
    place.power("maximum_power", chassis.maximum_power)?;
    place.figures(&[
        ("depth", chassis.depth.0),
        ("weight", chassis.weight.0),
        ("board_power", chassis.board_power.0),
        ("gpu_slot_power", chassis.gpu_slot_power.0),
        ("airflow", chassis.airflow.unwrap_or_default().0),
        ("inlet_limit", chassis.inlet_limit.unwrap_or_default().0),
    ])?;
    for (field, slots) in [
        ("gpu_slots", chassis.gpu_slots),
        ("nic_slots", chassis.nic_slots),
        ("dimm_slots", chassis.dimm_slots),
        ("drive_bays", chassis.drive_bays),
        ("m2_slots", chassis.m2_slots),
    ] {
        place.range(field, slots, 0.0..=Limits::PARTS_IN_CHASSIS.into())?;
    }
    check_build(place, &chassis.standard)
}

fn check_switch(place: &Place<'_>, switch: &Switch) -> Result<(), Invalid> {
    place.power("power", switch.power)?;
    place.power("maximum_power", switch.maximum_power)?;
    place.figures(&[
        ("latency", switch.latency.unwrap_or_default().0),
        ("depth", switch.depth.unwrap_or_default().0),
        ("weight", switch.weight.unwrap_or_default().0),
    ])?;
    [&switch.ports]
        .into_iter()
        .chain(&switch.uplinks)
        .try_for_each(|bank| check_bank(place, bank, MOST_PORTS))
}

fn check_bank(place: &Place<'_>, bank: &PortBank, most: f64) -> Result<(), Invalid> {
    place.range("cages", bank.cages, 1.0..=most)?;
    place.range("ports", bank.ports, 1.0..=most)?;
    place.speed("speed", Some(bank.speed))?;
    bank.breakouts.iter().try_for_each(|breakout| {
        place.range("breakouts.ports", breakout.ports, 1.0..=MOST_PORTS)?;
        place.speed("breakouts.speed", Some(breakout.speed))
    })
}

fn check_cable(place: &Place<'_>, cable: &Cable) -> Result<(), Invalid> {
    place.range("links", cable.links, 1.0..=16.0)?;
    place.speed("speed", Some(cable.speed))?;
    let (one, other) = match cable.kind {
        CableKind::Assembly {
            legs,
            head_power,
            leg_power,
            ..
        } => {
            place.range("legs", legs, 1.0..=cable.links.into())?;
            (head_power, leg_power)
        }
        CableKind::Transceiver { power, .. } => (power, None),
        CableKind::Fibre => (None, None),
    };
    place.figures(&[
        ("reach", cable.reach.0),
        ("power", one.unwrap_or_default().0),
        ("leg_power", other.unwrap_or_default().0),
    ])
}
