//! The one description of every field of every kind of part: its name, unit, heading and place in the spec.
//!
//! A walk hands each field to a visitor, which may read it or write it. What a field leads to is looked at only
//! afterwards, so a change of, say, a cable's kind is followed at once by the fields of the new kind.

mod components;
mod facility;
mod network;
mod server;

use super::field::{About, field};
use super::value::Slot;
use rackwright_catalog::{Part, Spec};

/// The section of the names and the price.
pub const IDENTITY: &str = "heading-identity";
/// The first section of the parts that a server comes with.
pub const STANDARD: &str = "part-standard";

/// Is given a field's key, section, description and place.
type Visitor<'a> = dyn FnMut(String, &'static str, About, &mut dyn Slot) + 'a;

struct Walk<'a, 'v> {
    visitor: &'a mut Visitor<'v>,
    section: &'static str,
    path: String,
}

impl Walk<'_, '_> {
    fn section(&mut self, key: &'static str) {
        self.section = key;
    }

    fn add(&mut self, about: About, slot: &mut dyn Slot) {
        let key = format!("{}{}", self.path, about.name);
        (self.visitor)(key, self.section, about, slot);
    }

    fn within(&mut self, name: &str, fields: impl FnOnce(&mut Self)) {
        let outer = self.path.len();
        self.path.push_str(name);
        self.path.push('.');
        fields(self);
        self.path.truncate(outer);
    }

    /// The items of a list, and one empty place after them while there are fewer than `most`.
    fn list<T>(
        &mut self,
        name: &str,
        items: &mut Vec<T>,
        most: usize,
        fields: impl Fn(&mut Self, usize, &mut Option<T>),
    ) {
        let spare = (items.len() < most).then_some(None);
        let places = std::mem::take(items).into_iter().map(Some).chain(spare);
        for (index, mut item) in places.enumerate() {
            self.within(&format!("{name}[{index}]"), |walk| {
                fields(walk, index, &mut item)
            });
            items.extend(item);
        }
    }
}

pub(super) fn walk(part: &mut Part, visitor: &mut Visitor<'_>) {
    let walk = &mut Walk {
        visitor,
        section: IDENTITY,
        path: String::new(),
    };
    let vendor = field("vendor").label("library-vendor");
    walk.add(vendor.empty("library-generic"), &mut part.vendor);
    let name = field("name").label("library-name");
    walk.add(name.essential(), &mut part.name);
    let short = field("short_name").label("library-short-name");
    walk.add(short.empty("library-same-name"), &mut part.short_name);
    let price = field("price").label("library-price");
    walk.add(price.unit("USD"), &mut part.price);
    let record = &mut part.provenance;
    if part.price.is_some() {
        walk.add(field("priced").label("library-priced"), &mut record.priced);
    }
    let codes = field("order_codes").label("library-order-codes");
    walk.add(codes.empty("choice-none"), &mut record.order_codes);
    let names = field("trade_names").label("library-trade-names");
    walk.add(names.empty("choice-none"), &mut record.trade_names);
    match &mut part.spec {
        Spec::Chassis(chassis) => server::chassis(walk, chassis),
        Spec::Gpu(gpu) => components::gpu(walk, gpu, &mut record.lowest_power_limit),
        Spec::Cpu(cpu) => components::cpu(walk, cpu),
        Spec::Dimm(dimm) => components::dimm(walk, dimm),
        Spec::Drive(drive) => components::drive(walk, drive),
        Spec::Nic(nic) => network::nic(walk, nic),
        Spec::Switch(switch) => network::switch(walk, switch),
        Spec::Cable(cable) => network::cable(walk, cable),
        Spec::Rack(rack) => facility::rack(walk, rack),
        Spec::Pdu(pdu) => facility::pdu(walk, pdu),
        Spec::Ups(ups) => facility::ups(walk, ups),
        Spec::CoolantUnit(unit) => facility::coolant_unit(walk, unit),
    }
}
