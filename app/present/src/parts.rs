//! A part in one line, and as a data sheet that says how far each figure can be trusted.

use crate::{Words, say};
use rackwright_catalog::units::Bytes;
use rackwright_catalog::{
    Basis, ChassisForm, GpuLink, Part, Phases, PortBank, PriceBasis, Protocol, Spec,
};

#[derive(Debug, Clone, PartialEq)]
pub struct SheetRow {
    pub label: &'static str,
    pub value: String,
    pub basis: Basis,
}

/// A part's name in the language of `words`. One that the user has changed stays as it was typed.
pub fn name(words: Words, part: &Part) -> &str {
    words.translate(&format!("part-name-{}", part.id), &part.name)
}

/// As [`name`], for tight places.
pub fn short_name(words: Words, part: &Part) -> &str {
    words.translate(&format!("part-short-{}", part.id), &part.short_name)
}

fn counted(words: Words, count: impl Into<u32>, name: &str) -> String {
    match count.into() {
        1 => name.to_owned(),
        count => say!(words, "card-counted", count = count, name = name),
    }
}

fn bank(words: Words, bank: &PortBank) -> String {
    counted(words, bank.ports, &words.port_speed(bank.speed))
}

fn protocols(words: Words, protocols: &[Protocol]) -> String {
    let name = |protocol: &Protocol| {
        words.get(if *protocol == Protocol::InfiniBand {
            "name-infiniband"
        } else {
            "spec-ethernet"
        })
    };
    protocols.iter().map(name).collect::<Vec<_>>().join(", ")
}

fn link(words: Words, link: GpuLink) -> &'static str {
    words.get(match link {
        GpuLink::None => "spec-pcie",
        GpuLink::NvlinkSwitched => "spec-nvlink",
        GpuLink::NvlinkBridge => "spec-bridge",
        GpuLink::XgmiMesh | GpuLink::RoceMesh => "spec-mesh",
    })
}

/// Names such as DDR5 and SXM, which are the same in every language.
fn acronym(value: impl std::fmt::Debug) -> String {
    format!("{value:?}")
        .to_uppercase()
        .replace("PCIE", "PCIe")
        .replace("SUPERCHIP", "Superchip")
}

/// "80 GB · 700 W · NVLink".
pub fn summary(words: Words, part: &Part) -> String {
    let facts = match &part.spec {
        Spec::Gpu(gpu) => vec![
            format!("{} GB", gpu.advertised_gb),
            words.watts(gpu.power),
            link(words, gpu.link).to_owned(),
        ],
        Spec::Cpu(cpu) => vec![
            say!(words, "spec-cores-count", count = cpu.cores),
            words.watts(cpu.power),
            cpu.socket.to_uppercase(),
        ],
        Spec::Dimm(dimm) => vec![
            words
                .get(if dimm.ecc { "spec-ecc" } else { "spec-no-ecc" })
                .to_owned(),
            words.byte_rate(dimm.memory_bandwidth),
        ],
        Spec::Drive(drive) => vec![
            words.storage(drive.capacity()),
            say!(words, "spec-reads", rate = words.byte_rate(drive.read)),
        ],
        Spec::Nic(nic) => vec![
            counted(words, nic.ports, &words.port_speed(nic.speed)),
            protocols(words, &nic.protocols),
        ],
        Spec::Switch(switch) => vec![
            bank(words, &switch.ports),
            protocols(words, &[switch.protocol]),
        ],
        Spec::Chassis(chassis) => {
            let size = match chassis.form {
                ChassisForm::Tower => words.get("spec-tower").to_owned(),
                ChassisForm::Rack => format!("{}U", chassis.height),
                ChassisForm::RackScale => words.get("spec-whole-rack").to_owned(),
            };
            let holds = match chassis.gpu_forms.first() {
                Some(form) => say!(
                    words,
                    "spec-gpu-count",
                    count = chassis.gpu_slots,
                    form = acronym(form)
                ),
                None => say!(words, "spec-bay-count", count = chassis.drive_bays),
            };
            vec![size, holds]
        }
        Spec::Cable(cable) => vec![
            counted(words, cable.links, &words.port_speed(cable.speed)),
            words.length(cable.reach),
        ],
        Spec::Rack(rack) => vec![
            words.short_length(rack.depth),
            words.weight(rack.load_limit),
        ],
        Spec::Pdu(pdu) => vec![say!(words, "spec-outlet-count", count = pdu.outlets)],
        Spec::Ups(ups) => vec![words.power(ups.power), words.energy(ups.battery)],
        Spec::CoolantUnit(unit) => vec![words.coolant_flow(unit.flow)],
    };
    facts.join(" · ")
}

/// "$30,000, indicative".
pub fn price(words: Words, pricing: &rackwright_engine::Pricing, part: &Part) -> String {
    let Some(price) = pricing.list_price(part) else {
        return words.get("amount-unknown").to_owned();
    };
    let key = match price.basis {
        PriceBasis::Indicative => "spec-price-indicative",
        PriceBasis::Assumed => "spec-price-assumed",
        PriceBasis::Quoted => "change-price",
    };
    let amount = words.money_whole(price.amount, &pricing.currency.code);
    say!(words, key, amount = amount)
}

pub fn sheet(words: Words, part: &Part) -> Vec<SheetRow> {
    let count = |count: u16| Some(words.count(count));
    let yes = |yes: bool| {
        Some(
            words
                .get(if yes { "spec-yes" } else { "spec-no" })
                .to_owned(),
        )
    };
    let generation = |generation: u8| Some(say!(words, "spec-generation", generation = generation));
    let rate = |rate: rackwright_catalog::units::Teraflops| {
        if rate.0 > 0.0 {
            Some(words.compute(rate))
        } else {
            yes(false)
        }
    };
    let rows: Vec<(&str, Option<String>)> = match &part.spec {
        Spec::Gpu(gpu) => vec![
            ("driver_mib", Some(words.memory(gpu.memory()))),
            ("memory_type", Some(gpu.memory_type.clone())),
            (
                "memory_bandwidth",
                Some(words.byte_rate(gpu.memory_bandwidth)),
            ),
            ("bf16", rate(gpu.bf16)),
            ("fp8", rate(gpu.fp8)),
            ("fp4", rate(gpu.fp4)),
            ("fp64_vector", rate(gpu.fp64_vector)),
            ("power", Some(words.watts(gpu.power))),
            ("form", Some(acronym(gpu.form))),
            ("pcie_generation", generation(gpu.pcie_generation)),
            ("link", Some(link(words, gpu.link).to_owned())),
            (
                "link_bandwidth",
                if gpu.link == GpuLink::None {
                    yes(false)
                } else {
                    Some(words.byte_rate(gpu.link_bandwidth))
                },
            ),
            ("peer_to_peer", gpu.peer_to_peer.and_then(yes)),
        ],
        Spec::Cpu(cpu) => vec![
            ("cores", count(cpu.cores)),
            ("socket", Some(cpu.socket.to_uppercase())),
            ("sockets", count(cpu.sockets.into())),
            ("power", Some(words.watts(cpu.power))),
            (
                "maximum_power",
                cpu.maximum_power.map(|power| words.watts(power)),
            ),
            ("pcie_generation", generation(cpu.pcie_generation)),
            ("lanes_alone", count(cpu.lanes_alone)),
            ("memory_type", Some(acronym(cpu.memory_type))),
            (
                "memory_channels",
                cpu.memory_channels
                    .and_then(|channels| count(channels.into())),
            ),
            (
                "memory_bandwidth",
                Some(words.byte_rate(cpu.memory_bandwidth)),
            ),
            (
                "memory_limit_gib",
                Some(words.memory(Bytes::GIB * cpu.memory_limit_gib.into())),
            ),
        ],
        Spec::Dimm(dimm) => vec![
            ("capacity_gib", Some(words.memory(dimm.capacity()))),
            ("memory_type", Some(acronym(dimm.memory_type))),
            (
                "memory_bandwidth",
                Some(words.byte_rate(dimm.memory_bandwidth)),
            ),
            ("ecc", yes(dimm.ecc)),
            ("power", Some(words.watts(dimm.power))),
        ],
        Spec::Drive(drive) => vec![
            ("capacity_tb", Some(words.storage(drive.capacity()))),
            ("read", Some(words.byte_rate(drive.read))),
            ("write", Some(words.byte_rate(drive.write))),
            ("power", Some(words.watts(drive.power))),
        ],
        Spec::Nic(nic) => vec![
            (
                "speed",
                Some(counted(words, nic.ports, &words.port_speed(nic.speed))),
            ),
            ("throughput", Some(words.bit_rate(nic.throughput))),
            ("protocols", Some(protocols(words, &nic.protocols))),
            (
                "pcie_generation",
                Some(format!(
                    "{} x{}",
                    say!(words, "spec-generation", generation = nic.pcie_generation),
                    nic.lanes
                )),
            ),
            ("power", Some(words.watts(nic.power))),
            ("gpu_direct", yes(nic.gpu_direct)),
            ("ultra_ethernet", yes(nic.ultra_ethernet)),
        ],
        Spec::Switch(switch) => vec![
            (
                "ports",
                Some(
                    [&switch.ports]
                        .into_iter()
                        .chain(&switch.uplinks)
                        .map(|ports| bank(words, ports))
                        .collect::<Vec<_>>()
                        .join(" + "),
                ),
            ),
            ("protocol", Some(protocols(words, &[switch.protocol]))),
            (
                "latency",
                switch.latency.map(|latency| words.duration(latency)),
            ),
            (
                "buffer_mb",
                switch
                    .buffer_mb
                    .map(|size| words.storage(Bytes(f64::from(size) * 1e6))),
            ),
            ("height", Some(format!("{}U", switch.height))),
            ("depth", switch.depth.map(|depth| words.short_length(depth))),
            ("weight", switch.weight.map(|weight| words.weight(weight))),
            ("power", switch.power.map(|power| words.watts(power))),
            (
                "maximum_power",
                switch.maximum_power.map(|power| words.watts(power)),
            ),
            ("lossless", yes(switch.lossless)),
        ],
        Spec::Chassis(chassis) => vec![
            ("height", Some(format!("{}U", chassis.height))),
            ("depth", Some(words.short_length(chassis.depth))),
            ("weight", Some(words.weight(chassis.weight))),
            ("gpu_slots", count(chassis.gpu_slots)),
            ("gpu_slot_power", Some(words.watts(chassis.gpu_slot_power))),
            ("nic_slots", count(chassis.nic_slots)),
            ("dimm_slots", count(chassis.dimm_slots)),
            ("drive_bays", count(chassis.drive_bays)),
            ("pcie_generation", generation(chassis.pcie_generation)),
            (
                "supplies",
                Some(counted(
                    words,
                    chassis.supplies.count,
                    &words.watts(chassis.supplies.output),
                )),
            ),
            (
                "maximum_power",
                chassis.maximum_power.map(|power| words.power(power)),
            ),
            ("airflow", chassis.airflow.map(|flow| words.airflow(flow))),
            ("liquid_share", Some(words.percent(chassis.liquid_share))),
            (
                "inlet_limit",
                chassis.inlet_limit.map(|limit| words.temperature(limit)),
            ),
            ("bmc", yes(chassis.bmc)),
        ],
        Spec::Cable(cable) => vec![
            (
                "speed",
                Some(counted(words, cable.links, &words.port_speed(cable.speed))),
            ),
            ("reach", Some(words.length(cable.reach))),
            ("protocols", Some(protocols(words, &cable.protocols))),
        ],
        Spec::Rack(rack) => vec![
            ("height", Some(format!("{}U", rack.height))),
            ("depth", Some(words.short_length(rack.depth))),
            ("load_limit", Some(words.weight(rack.load_limit))),
        ],
        Spec::Pdu(pdu) => vec![
            ("current", Some(words.current(pdu.current))),
            (
                "phases",
                count(if pdu.phases == Phases::One { 1 } else { 3 }),
            ),
            ("outlets", count(pdu.outlets)),
        ],
        Spec::Ups(ups) => vec![
            ("power", Some(words.power(ups.power))),
            (
                "apparent_power",
                Some(words.apparent_power(ups.apparent_power)),
            ),
            ("battery", Some(words.energy(ups.battery))),
        ],
        Spec::CoolantUnit(unit) => vec![
            ("heat", Some(words.power(unit.heat))),
            ("flow", Some(words.coolant_flow(unit.flow))),
        ],
    };
    let row = |(field, value): (&str, Option<String>)| SheetRow {
        label: field_name(words, field),
        basis: if value.is_some() {
            part.provenance.basis(field)
        } else {
            Basis::Unverified
        },
        value: value.unwrap_or_else(|| words.get("amount-unknown").to_owned()),
    };
    rows.into_iter().map(row).collect()
}

/// What a field of a part's spec is called.
pub fn field_name(words: Words, field: &str) -> &'static str {
    words
        .find(&format!("part-{}", field.replace('_', "-")))
        .unwrap_or(words.get("part-other"))
}
