//! The form's rows about air, coolant and the floor.

use super::power::WATTS;
use super::rows::{Form, Typed};
use crate::theme::text;
use crate::widgets;
use rackwright_catalog::units::Metres;
use rackwright_catalog::units::{Celsius, Kilograms, Ratio, Watts};
use rackwright_catalog::{CoolantUnit, Rack};
use rackwright_engine::{Buildings, CoolingMethod, Limits, Site};
use rackwright_present::site::cooling_method_name;

pub(super) fn air(form: &mut Form, site: &mut Site) {
    let words = form.words();
    let whole =
        (site.rack_cap()).map_or(words.get("form-unknown").to_owned(), |cap| words.power(cap));
    let cooling = &mut site.cooling;
    let methods = CoolingMethod::ALL.map(|method| (method, cooling_method_name(words, method)));
    let method = form
        .field("form-method")
        .choice(form.ui, &cooling.method, methods);
    cooling.method = method.unwrap_or(cooling.method);
    let usual = words.power(cooling.method.usual_air_limit());
    for (key, limit, empty) in [
        (
            "form-air-per-rack",
            &mut cooling.air_per_rack,
            usual.as_str(),
        ),
        ("form-whole-rack", &mut cooling.whole_rack, whole.as_str()),
        ("form-room", &mut cooling.room, words.get("form-unknown")),
    ] {
        *limit = form
            .optional(
                key,
                limit.map(|limit| limit.0),
                Typed::KILOWATTS,
                WATTS,
                empty,
            )
            .map(Watts);
    }
    form.number(
        "form-air-rise",
        &mut cooling.air_rise.0,
        Typed::rise(words),
        1.0..=50.0,
    );
    form.number(
        "form-inlet",
        &mut cooling.inlet.0,
        Typed::temperature(words),
        0.0..=60.0,
    );
    form.number(
        "form-altitude",
        &mut cooling.altitude.0,
        Typed::length(words),
        0.0..=6_000.0,
    );
}

pub(super) fn coolant(form: &mut Form, site: &mut Site) {
    let (words, cooling) = (form.words(), &mut site.cooling);
    if cooling.method != CoolingMethod::DirectLiquid {
        widgets::label(form.ui, words.get("form-no-loop"), text::CAPTION);
    }
    form.number(
        "form-liquid-per-rack",
        &mut cooling.liquid_per_rack.0,
        Typed::KILOWATTS,
        WATTS,
    );
    let (supply, unknown) = (
        cooling.coolant_supply.map(|supply| supply.0),
        words.get("form-unknown"),
    );
    cooling.coolant_supply = (form.optional(
        "form-coolant-supply",
        supply,
        Typed::temperature(words),
        10.0..=45.0,
        unknown,
    ))
    .map(Celsius);
    if cooling.coolant_supply.is_none() {
        form.number(
            "form-coolant-rise",
            &mut cooling.coolant_rise.0,
            Typed::rise(words),
            1.0..=50.0,
        );
    }
    form.number(
        "form-glycol",
        &mut cooling.glycol.0,
        Typed::PERCENT,
        0.0..=0.6,
    );
    let (unit, size) = (cooling.coolant_unit.take(), |unit: &CoolantUnit| {
        Some(unit.heat.0)
    });
    cooling.coolant_unit = form.part("form-coolant-unit", unit, Some("form-automatic"), size);
    let automatic = words.get("form-automatic");
    form.optional_count(
        "form-coolant-units",
        &mut cooling.coolant_units,
        Limits::DEVICES,
        automatic,
    );
    let spare = form
        .field("form-spare-unit")
        .switch(form.ui, cooling.spare_coolant_unit);
    cooling.spare_coolant_unit = spare.unwrap_or(cooling.spare_coolant_unit);
    form.optional_count(
        "form-racks-per-loop",
        &mut cooling.racks_per_loop,
        Limits::DEVICES,
        words.get("form-all-racks"),
    );
    let (share, none) = (
        cooling.required_liquid_share.map(|share| share.0),
        words.get("form-none"),
    );
    cooling.required_liquid_share = form
        .optional("form-liquid-share", share, Typed::PERCENT, 0.0..=1.0, none)
        .map(Ratio);
}

pub(super) fn floor(form: &mut Form, site: &mut Site) {
    let (words, floor) = (form.words(), &mut site.floor);
    let size = |rack: &Rack| Some(rack.height.into());
    if let Some(rack) = form.part("form-rack", Some(site.rack.clone()), None, size) {
        site.rack = rack;
    }
    let (length, unknown) = (Typed::length(words), words.get("form-unknown"));
    floor.racks_per_row = form.count("form-racks-per-row", floor.racks_per_row, 200);
    form.optional_count(
        "form-rack-limit",
        &mut floor.rack_limit,
        Limits::DEVICES,
        unknown,
    );
    const USUALLY_APART: Metres = Metres(200.0);
    let count = form.count(
        "form-buildings",
        floor.buildings.map_or(1, |all| all.count),
        16,
    );
    let apart = floor.buildings.map_or(USUALLY_APART, |all| all.apart);
    floor.buildings = (count > 1).then_some(Buildings { count, apart });
    if let Some(buildings) = &mut floor.buildings {
        form.number(
            "form-apart",
            &mut buildings.apart.0,
            length,
            1.0..=100_000.0,
        );
    }
    form.number("form-row-pitch", &mut floor.row_pitch.0, length, 1.0..=20.0);
    form.number("form-tray-rise", &mut floor.tray_rise.0, length, 0.0..=20.0);
    form.number("form-slack", &mut floor.slack.0, length, 0.0..=1_000.0);
    for (key, limit) in [
        ("form-floor-load", &mut floor.load_limit),
        ("form-lift", &mut floor.lift_limit),
    ] {
        let weight = limit.map(|limit| limit.0);
        *limit = form
            .optional(key, weight, Typed::weight(words), 1.0..=1e6, unknown)
            .map(Kilograms);
    }
}
