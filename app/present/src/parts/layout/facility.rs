//! The fields of what the room needs.

use super::{Walk, field};
use crate::parts::scale::Scale;
use rackwright_catalog::{CoolantUnit, Pdu, Rack, Ups};

#[rustfmt::skip]
pub(super) fn rack(walk: &mut Walk<'_, '_>, rack: &mut Rack) {
    walk.section("heading-size");
    walk.add(field("height").unit("U").main(), &mut rack.height);
    walk.add(field("width").scale(Scale::ShortLength), &mut rack.width);
    walk.add(field("depth").label("part-usable-depth").scale(Scale::ShortLength).main(), &mut rack.depth);

    walk.section("heading-load");
    walk.add(field("weight").scale(Scale::Weight), &mut rack.weight);
    walk.add(field("load_limit").scale(Scale::Weight).main(), &mut rack.load_limit);
}

#[rustfmt::skip]
pub(super) fn pdu(walk: &mut Walk<'_, '_>, pdu: &mut Pdu) {
    walk.section("heading-rating");
    walk.add(field("current").unit("A").main(), &mut pdu.current);
    walk.add(field("phases").main(), &mut pdu.phases);
    walk.add(field("outlets").main(), &mut pdu.outlets);
    walk.add(field("highest_input").unit("V").empty("part-usual"), &mut pdu.highest_input);
}

#[rustfmt::skip]
pub(super) fn ups(walk: &mut Walk<'_, '_>, ups: &mut Ups) {
    walk.section("heading-rating");
    walk.add(field("power").scale(Scale::Kilo("kW")).main(), &mut ups.power);
    walk.add(field("apparent_power").scale(Scale::Kilo("kVA")).main(), &mut ups.apparent_power);
    walk.add(field("battery").scale(Scale::Kilo("kWh")).main(), &mut ups.battery);
    walk.add(field("parallel").empty("part-usual"), &mut ups.parallel);
}

#[rustfmt::skip]
pub(super) fn coolant_unit(walk: &mut Walk<'_, '_>, unit: &mut CoolantUnit) {
    walk.section("heading-rating");
    walk.add(field("heat").scale(Scale::Kilo("kW")).main(), &mut unit.heat);
    walk.add(field("flow").scale(Scale::CoolantFlow).main(), &mut unit.flow);

    walk.section("heading-size");
    walk.add(field("width").scale(Scale::ShortLength).empty("part-usual"), &mut unit.width);
    walk.add(field("depth").scale(Scale::ShortLength).empty("part-usual"), &mut unit.depth);
}
