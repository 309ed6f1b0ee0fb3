//! A part in words: in one line, as a data sheet, as a form and against another version of itself.

mod differences;
mod draft;
mod field;
mod layout;
mod scale;
mod sheet;
mod value;

pub use differences::{Difference, differences, effect};
pub use draft::Draft;
pub use field::{Field, choice_name, fields};
pub use layout::{IDENTITY, STANDARD};
pub use sheet::{SheetRow, sheet};
pub use value::{Control, Value};

use crate::{Words, say};
use rackwright_catalog::{
    Catalog, Chassis, ChassisForm, GpuForm, GpuLink, Part, PartId, PartKind, PortBank, PriceBasis,
    PriceDate, Protocol, Spec,
};
use rackwright_engine::Supply;
use value::Named;

/// Every kind of part, in the order in which they are offered.
pub const KINDS: [PartKind; 12] = [
    PartKind::Chassis,
    PartKind::Gpu,
    PartKind::Cpu,
    PartKind::Dimm,
    PartKind::Nic,
    PartKind::Drive,
    PartKind::Switch,
    PartKind::Cable,
    PartKind::Rack,
    PartKind::Pdu,
    PartKind::Ups,
    PartKind::CoolantUnit,
];

fn kind_key(kind: PartKind) -> &'static str {
    match kind {
        PartKind::Chassis => "kind-server",
        PartKind::Gpu => "kind-gpu",
        PartKind::Cpu => "kind-cpu",
        PartKind::Dimm => "kind-dimm",
        PartKind::Nic => "kind-nic",
        PartKind::Drive => "kind-drive",
        PartKind::Switch => "kind-switch",
        PartKind::Cable => "kind-cable",
        PartKind::Rack => "kind-rack",
        PartKind::Pdu => "kind-pdu",
        PartKind::Ups => "kind-ups",
        PartKind::CoolantUnit => "kind-coolant-unit",
    }
}

/// "Server", "GPU".
pub fn kind_name(words: Words, kind: PartKind) -> &'static str {
    words.get(kind_key(kind))
}

/// A part's name in the language of `words`. One that the user has changed stays as it was typed.
pub fn name(words: Words, part: &Part) -> &str {
    words.translate(&format!("part-name-{}", part.id), &part.name)
}

/// As [`name`], with its vendor.
pub fn full_name(words: Words, part: &Part) -> String {
    match part.name.contains(&part.vendor) {
        true => name(words, part).to_owned(),
        false => format!("{} {}", part.vendor, name(words, part)),
    }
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
    let name = |protocol: &Protocol| words.get(protocol.name());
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

/// "80 GB · 700 W · NVLink".
pub fn summary(words: Words, part: &Part) -> String {
    let facts = match &part.spec {
        Spec::Gpu(gpu) => vec![
            format!("{} GB", gpu.advertised_gb),
            words.watts(gpu.power),
            (chip_link(words, part).filter(|_| gpu.link == GpuLink::None))
                .unwrap_or(link(words, gpu.link))
                .to_owned(),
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
                    form = form.name()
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
    let said = say!(words, key, amount = amount);
    let is_typed = pricing.terms(&part.id).list_price.is_some();
    match part.provenance.priced.filter(|_| !is_typed) {
        Some(date) => format!("{said}, {date}"),
        None => said,
    }
}

/// Whether its bundled price counts and is old. There is no clock here, so the age is taken when this catalog was
/// made, or on the last day of the quote if that is later.
#[doc(hidden)]
pub fn has_old_price(pricing: &rackwright_engine::Pricing, part: &Part) -> bool {
    let quoted = (pricing.valid_until.map(|day| day.parts()))
        .map(|(year, month, _)| PriceDate::month(year, month));
    let today = quoted.map_or(PriceDate::CATALOG, |month| month.max(PriceDate::CATALOG));
    pricing.terms(&part.id).list_price.is_none() && part.has_old_price(today)
}

/// The N and M of N+M. They are the maker's, unless the load needs more. A generic chassis has only its load.
pub(crate) fn supply_split(parts: &Catalog, chassis: &PartId, supply: &Supply) -> (u32, u32) {
    let sold = (parts.typed::<Chassis>(chassis)).filter(|chassis| chassis.socket.is_some());
    let stated = sold.map_or(0, |chassis| chassis.supplies.needed.into());
    let needed = supply.needed.max(stated).min(supply.count);
    (needed, supply.count - needed)
}

/// What joins a superchip's GPU to its processor, in place of PCIe.
#[doc(hidden)]
pub fn chip_link(words: Words, part: &Part) -> Option<&'static str> {
    let is_superchip = matches!(&part.spec, Spec::Gpu(gpu) if gpu.form == GpuForm::Superchip);
    is_superchip.then(|| words.get("spec-chip-link"))
}

/// What a field of a part's spec is called.
pub fn field_name(words: Words, field: &str) -> &'static str {
    words
        .find(&format!("part-{}", field.replace('_', "-")))
        .unwrap_or(words.get("part-other"))
}
