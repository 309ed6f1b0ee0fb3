//! Bounds on a part's figures. They are far beyond any real part, and keep every sum and loop finite.

use super::limits::{Invalid, Limits, Place, check_build};
use rackwright_catalog::units::{Gbps, Watts};
use rackwright_catalog::{
    Build, Cable, CableKind, Chassis, ChassisForm, Gpu, Part, PortBank, Price, Spec, Switch,
};
use rust_decimal::prelude::ToPrimitive;
use std::ops::RangeInclusive;

const MOST_WATTS: f64 = 1e8;
const MOST_PORTS: f64 = 8_192.0;
/// For a rate, a size or a weight, in the unit of the file.
const MOST: f64 = 1e9;
/// Those whose rates are known.
const PCIE_GENERATIONS: RangeInclusive<f64> = 1.0..=6.0;

impl Limits {
    /// Finds the first figure of a part that no project may hold.
    pub fn check_part(part: &Part) -> Result<(), Invalid> {
        check(part)
    }

    /// Every figure to mend in a part that is being typed: those beyond the limits, and those that contradict another.
    /// Each place is a path inside the part, such as `supplies.count`.
    pub fn faults_of_part(part: &Part) -> Vec<Invalid> {
        let mut faults = Vec::new();
        let mut bounds = Bounds {
            place: Place(&String::new),
            faults: &mut faults,
        };
        bounds.part(part);
        bounds.consistency(&part.spec);
        faults
    }
}

pub(super) fn check(part: &Part) -> Result<(), Invalid> {
    let mut faults = Vec::new();
    Bounds {
        place: Place(&|| format!("parts[\"{}\"].", part.id)),
        faults: &mut faults,
    }
    .part(part);
    faults.into_iter().next().map_or(Ok(()), Err)
}

/// Collects the figures under one path that are out of bounds.
struct Bounds<'a> {
    place: Place<'a>,
    faults: &'a mut Vec<Invalid>,
}

impl Bounds<'_> {
    fn within(&mut self, field: impl std::fmt::Display, check: impl FnOnce(&mut Bounds<'_>)) {
        let outer = self.place.0;
        check(&mut Bounds {
            place: Place(&|| format!("{}{field}.", outer())),
            faults: self.faults,
        });
    }

    fn range(&mut self, field: &str, found: impl Into<f64>, range: RangeInclusive<f64>) {
        self.faults
            .extend(self.place.range(field, found, range).err());
    }

    fn speed(&mut self, field: &str, speed: Gbps) {
        self.faults
            .extend(self.place.speed(field, Some(speed)).err());
    }

    /// Figures that may be zero, where a part lacks an ability.
    fn figures(&mut self, figures: &[(&str, f64)]) {
        for (field, figure) in figures {
            self.range(field, *figure, 0.0..=MOST);
        }
    }

    /// Figures that something is divided by.
    fn divisors(&mut self, figures: &[(&str, f64)]) {
        for (field, figure) in figures {
            self.range(field, *figure, 0.001..=MOST);
        }
    }

    /// An unknown power is left out, and never written as zero.
    fn power(&mut self, field: &str, power: Option<Watts>) {
        if let Some(power) = power {
            self.range(field, power.0, 1.0..=MOST_WATTS);
        }
    }

    fn part(&mut self, part: &Part) {
        if let Some(price) = part.price {
            let amount = price.usd.to_f64().unwrap_or(f64::NAN);
            self.range("price", amount, 0.0..=Price::LIMIT as f64);
        }
        self.power("lowest_power_limit", part.provenance.lowest_power_limit);
        match &part.spec {
            Spec::Chassis(chassis) => self.chassis(chassis),
            Spec::Switch(switch) => self.switch(switch),
            Spec::Cable(cable) => self.cable(cable),
            Spec::Gpu(gpu) => self.gpu(gpu),
            Spec::Cpu(cpu) => {
                self.power("power", Some(cpu.power));
                self.power("maximum_power", cpu.maximum_power);
                self.range("sockets", cpu.sockets, 1.0..=255.0);
                self.range("cores", cpu.cores, 1.0..=4_096.0);
                self.divisors(&[("memory_bandwidth", cpu.memory_bandwidth.0)]);
            }
            Spec::Dimm(dimm) => {
                self.range("capacity_gib", dimm.capacity_gib, 1.0..=MOST);
                self.divisors(&[
                    ("memory_bandwidth", dimm.memory_bandwidth.0),
                    ("power", dimm.power.0),
                ]);
            }
            Spec::Nic(nic) => {
                self.range("ports", nic.ports, 1.0..=8.0);
                self.range("lanes", nic.lanes, 1.0..=64.0);
                self.speed("speed", nic.speed);
                self.speed("ethernet_speed", nic.ethernet_speed);
                self.speed("throughput", nic.throughput);
                self.power("power", Some(nic.power));
            }
            Spec::Drive(drive) => self.divisors(&[
                ("capacity_tb", drive.capacity_tb),
                ("read", drive.read.0),
                ("write", drive.write.0),
                ("power", drive.power.0),
            ]),
            Spec::Rack(rack) => {
                self.range("height", rack.height, 1.0..=255.0);
                self.range("width", rack.width.0, 0.1..=10.0);
                self.figures(&[
                    ("depth", rack.depth.0),
                    ("weight", rack.weight.0),
                    ("load_limit", rack.load_limit.0),
                ]);
            }
            Spec::Pdu(pdu) => {
                self.divisors(&[("current", pdu.current.0)]);
                self.range("outlets", pdu.outlets, 1.0..=MOST);
                if let Some(volts) = pdu.highest_input {
                    self.range("highest_input", volts.0, 1.0..=1_000.0);
                }
            }
            Spec::Ups(ups) => {
                self.divisors(&[
                    ("power", ups.power.0),
                    ("apparent_power", ups.apparent_power.0),
                    ("battery", ups.battery.0),
                ]);
                if let Some(units) = ups.parallel {
                    self.range("parallel", units, 1.0..=255.0);
                }
            }
            Spec::CoolantUnit(unit) => {
                self.divisors(&[("heat", unit.heat.0), ("flow", unit.flow.0)]);
                for (field, size) in [("width", unit.width), ("depth", unit.depth)] {
                    if let Some(size) = size {
                        self.range(field, size.0, 0.1..=20.0);
                    }
                }
            }
        }
    }

    fn gpu(&mut self, gpu: &Gpu) {
        self.power("power", Some(gpu.power));
        match gpu.driver_mib {
            Some(mib) => self.range("driver_mib", mib, 1.0..=u32::MAX.into()),
            None => self.range("advertised_gb", gpu.advertised_gb, 1.0..=MOST),
        }
        self.divisors(&[
            ("memory_bandwidth", gpu.memory_bandwidth.0),
            ("bf16", gpu.bf16.0),
        ]);
        self.figures(&[
            ("fp8", gpu.fp8.0),
            ("fp4", gpu.fp4.0),
            ("fp64_vector", gpu.fp64_vector.0),
            ("fp64_matrix", gpu.fp64_matrix.0),
            ("link_bandwidth", gpu.link_bandwidth.0),
            ("link_pair_bandwidth", gpu.link_pair_bandwidth.0),
        ]);
        if let Some(bank) = &gpu.own_ports {
            self.within("own_ports", |bounds| bounds.bank(bank, 16.0));
        }
    }

    fn chassis(&mut self, chassis: &Chassis) {
        let supplies = chassis.supplies;
        self.range("nodes", chassis.nodes, 1.0..=64.0);
        self.range("sockets", chassis.sockets, 1.0..=255.0);
        self.range("nic_slot_lanes", chassis.nic_slot_lanes, 1.0..=64.0);
        self.range("liquid_share", chassis.liquid_share.0, 0.0..=1.0);
        self.within("supplies", |bounds| {
            bounds.range("efficiency", supplies.efficiency.0, 0.5..=1.0);
            bounds.range("count", supplies.count, 1.0..=255.0);
            bounds.range("needed", supplies.needed, 1.0..=255.0);
            bounds.range("lowest_input", supplies.lowest_input.0, 0.0..=1_000.0);
            if let Some(volts) = supplies.highest_input {
                bounds.range("highest_input", volts.0, 1.0..=1_000.0);
            }
            bounds.power("output", Some(supplies.output));
        });
        self.power("maximum_power", chassis.maximum_power);
        self.figures(&[
            ("depth", chassis.depth.0),
            ("weight", chassis.weight.0),
            ("board_power", chassis.board_power.0),
            ("gpu_slot_power", chassis.gpu_slot_power.0),
            ("airflow", chassis.airflow.unwrap_or_default().0),
            ("inlet_limit", chassis.inlet_limit.unwrap_or_default().0),
        ]);
        for (field, slots) in [
            ("gpu_slots", chassis.gpu_slots),
            ("nic_slots", chassis.nic_slots),
            ("dimm_slots", chassis.dimm_slots),
            ("drive_bays", chassis.drive_bays),
            ("m2_slots", chassis.m2_slots),
        ] {
            self.range(field, slots, 0.0..=Limits::PARTS_IN_CHASSIS.into());
        }
        self.within("standard", |bounds| bounds.counts(&chassis.standard));
        self.faults
            .extend(check_build(&self.place, &chassis.standard).err());
    }

    /// Unlike the check of a whole build, it says which count is at fault.
    fn counts(&mut self, build: &Build) {
        let fitted = |count: u16| {
            move |bounds: &mut Bounds<'_>| {
                bounds.range("count", count, 1.0..=Limits::PARTS_IN_CHASSIS.into())
            }
        };
        for (field, set) in [
            ("cpus", &build.cpus),
            ("gpus", &build.gpus),
            ("dimms", &build.dimms),
        ] {
            if let Some(set) = set {
                self.within(field, fitted(set.count));
            }
        }
        for set in &build.nics {
            self.within(format_args!("nics[{:?}]", set.network), fitted(set.count));
        }
        for (index, set) in build.drives.iter().enumerate() {
            self.within(format_args!("drives[{index}]"), fitted(set.count));
        }
    }

    fn switch(&mut self, switch: &Switch) {
        self.power("power", switch.power);
        self.power("maximum_power", switch.maximum_power);
        self.figures(&[
            ("latency", switch.latency.unwrap_or_default().0),
            ("depth", switch.depth.unwrap_or_default().0),
            ("weight", switch.weight.unwrap_or_default().0),
        ]);
        self.within("ports", |bounds| bounds.bank(&switch.ports, MOST_PORTS));
        if let Some(bank) = &switch.uplinks {
            self.within("uplinks", |bounds| bounds.bank(bank, MOST_PORTS));
        }
    }

    fn bank(&mut self, bank: &PortBank, most: f64) {
        self.range("cages", bank.cages, 1.0..=most);
        self.range("ports", bank.ports, 1.0..=most);
        self.speed("speed", bank.speed);
        for (index, breakout) in bank.breakouts.iter().enumerate() {
            self.within(format_args!("breakouts[{index}]"), |bounds| {
                bounds.range("ports", breakout.ports, 1.0..=MOST_PORTS);
                bounds.speed("speed", breakout.speed);
            });
        }
    }

    fn cable(&mut self, cable: &Cable) {
        self.range("links", cable.links, 1.0..=16.0);
        self.speed("speed", cable.speed);
        self.figures(&[("reach", cable.reach.0)]);
        self.within("kind", |bounds| match cable.kind {
            CableKind::Assembly {
                legs,
                head_power,
                leg_power,
                ..
            } => {
                bounds.range("legs", legs, 1.0..=cable.links.into());
                bounds.figures(&[
                    ("head_power", head_power.unwrap_or_default().0),
                    ("leg_power", leg_power.unwrap_or_default().0),
                ]);
            }
            CableKind::Transceiver { power, .. } => {
                bounds.figures(&[("power", power.unwrap_or_default().0)])
            }
            CableKind::Fibre => {}
        });
    }

    /// Slips of the hand. A file may hold these, since no sum fails for them.
    fn consistency(&mut self, spec: &Spec) {
        match spec {
            Spec::Chassis(chassis) => {
                let supplies = chassis.supplies;
                let all = supplies.count.max(1).into();
                if chassis.form != ChassisForm::Tower {
                    self.range("height", chassis.height, 1.0..=255.0);
                }
                self.range("supplies.needed", supplies.needed, 1.0..=all);
                self.range("pcie_generation", chassis.pcie_generation, PCIE_GENERATIONS);
            }
            Spec::Gpu(gpu) => {
                self.range("advertised_gb", gpu.advertised_gb, 1.0..=MOST);
                self.range("link_domain", gpu.link_domain, 1.0..=MOST);
                self.range("pcie_generation", gpu.pcie_generation, PCIE_GENERATIONS);
                self.filled_cages("own_ports", gpu.own_ports.as_ref());
            }
            Spec::Cpu(cpu) => {
                self.range("threads", cpu.threads, cpu.cores.into()..=MOST);
                self.range("memory_limit_gib", cpu.memory_limit_gib, 1.0..=MOST);
                self.range("pcie_generation", cpu.pcie_generation, PCIE_GENERATIONS);
                if let Some(maximum) = cpu.maximum_power {
                    self.range("maximum_power", maximum.0, cpu.power.0..=MOST_WATTS);
                }
            }
            Spec::Nic(nic) => self.range("pcie_generation", nic.pcie_generation, PCIE_GENERATIONS),
            Spec::Switch(switch) => {
                self.range("height", switch.height, 1.0..=255.0);
                self.filled_cages("ports", Some(&switch.ports));
                self.filled_cages("uplinks", switch.uplinks.as_ref());
                if let Some((usual, maximum)) = switch.power.zip(switch.maximum_power) {
                    self.range("maximum_power", maximum.0, usual.0..=MOST_WATTS);
                }
            }
            Spec::Ups(ups) => {
                self.range("apparent_power", ups.apparent_power.0, ups.power.0..=MOST)
            }
            _ => {}
        }
    }

    fn filled_cages(&mut self, field: &str, bank: Option<&PortBank>) {
        if let Some(bank) = bank {
            self.within(field, |bounds| {
                bounds.range("ports", bank.ports, bank.cages.into()..=MOST_PORTS)
            });
        }
    }
}
