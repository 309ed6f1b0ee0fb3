//! The form's rows about circuits, the UPS and the building's supply.

use super::rows::{Form, Typed};
use crate::theme::text;
use crate::widgets;
use rackwright_catalog::units::Watts;
use rackwright_catalog::{Pdu, Phases, Ups};
use rackwright_engine::{Circuit, Limits, Region, Shelves, Site, UpsPlan, UpsScheme};
use rackwright_present::say;
use std::ops::RangeInclusive;

pub(super) const WATTS: RangeInclusive<f64> = 1.0..=1e11;

pub(super) fn outlet(form: &mut Form, site: &mut Site) {
    circuit(form, &mut site.outlet, true);
}

pub(super) fn feeds(form: &mut Form, site: &mut Site) {
    let own = site.floor.distribution;
    if own.shelves.is_some() || own.support_circuit.is_some() {
        let note = form.words().get("form-own-circuits");
        widgets::label(form.ui, note, text::CAPTION);
    }
    let before = site.feed;
    circuit(form, &mut site.feed, false);
    // A PDU for other phases cannot be plugged in at all.
    if site.feed.phases != before.phases {
        site.pdu = None;
    }
    let feeds = form.count("form-feed-count", site.feeds.into(), Limits::FEEDS.into());
    site.feeds = feeds.try_into().unwrap_or(site.feeds);
    let phases = site.feed.phases;
    let size = |pdu: &Pdu| (pdu.phases == phases).then_some(pdu.current.0);
    site.pdu = form.part("form-pdu", site.pdu.take(), Some("form-automatic"), size);
}

pub(super) fn support(form: &mut Form, site: &mut Site) {
    let (own, words) = (&mut site.floor.distribution, form.words());
    widgets::label(form.ui, words.get("form-support-note"), text::CAPTION);
    let mut feeds = own.support_feeds.map(u32::from);
    form.optional_count(
        "form-support-count",
        &mut feeds,
        Limits::FEEDS.into(),
        words.get("form-same"),
    );
    own.support_feeds = feeds.and_then(|feeds| feeds.try_into().ok());
    let has_own = own.support_circuit.is_some();
    if let Some(wanted) = form.field("form-own-circuit").switch(form.ui, has_own) {
        own.support_circuit = wanted.then_some(site.feed);
    }
    if let Some(support) = &mut own.support_circuit {
        circuit(form, support, false);
    }
}

pub(super) fn shelves(form: &mut Form, site: &mut Site) {
    /// As in an NVL72.
    const USUAL: u8 = 8;
    let own = &mut site.floor.distribution;
    if let Some(wanted) = form
        .field("form-own-shelves")
        .switch(form.ui, own.shelves.is_some())
    {
        own.shelves = wanted.then_some(Shelves {
            count: USUAL,
            circuit: site.feed,
        });
    }
    if let Some(shelves) = &mut own.shelves {
        let count = form.count(
            "form-shelf-count",
            shelves.count.into(),
            Limits::FEEDS.into(),
        );
        shelves.count = count.try_into().unwrap_or(shelves.count);
        circuit(form, &mut shelves.circuit, false);
    }
}

fn circuit(form: &mut Form, circuit: &mut Circuit, outlet: bool) {
    let words = form.words();
    let presets: Vec<_> = Circuit::presets()
        .filter(|preset| preset.outlet == outlet)
        .collect();
    let options = presets.iter().map(|preset| {
        let region = words.get(match preset.region {
            Region::Brazil => "form-brazil",
            Region::Europe => "form-europe",
            Region::NorthAmerica => "form-north-america",
        });
        let name = say!(
            words,
            "form-preset-name",
            region = region,
            phases = if preset.circuit.phases == Phases::One {
                1
            } else {
                3
            },
            volts = words.voltage(preset.circuit.volts),
            amperes = words.current(preset.circuit.amperes),
        );
        (preset.circuit, name)
    });
    let field = form.field(if outlet {
        "form-outlet-preset"
    } else {
        "form-feed-preset"
    });
    let field = field.stacked().placeholder(words.get("form-custom"));
    *circuit = field.choice(form.ui, circuit, options).unwrap_or(*circuit);
    let phases = [
        (Phases::One, words.get("form-one-phase")),
        (Phases::Three, words.get("form-three-phases")),
    ];
    let chosen = form.field("form-phases").custom(form.ui, |ui| {
        widgets::segmented(ui, &circuit.phases, phases)
    });
    circuit.phases = chosen.unwrap_or(circuit.phases);
    let volts = if circuit.phases == Phases::One {
        "form-volts"
    } else {
        "form-line-volts"
    };
    let usual =
        |circuit: &Circuit| Circuit::feed(circuit.phases, circuit.volts, circuit.amperes).derating;
    let before = usual(circuit);
    form.number(
        volts,
        &mut circuit.volts.0,
        Typed::unit("V", 1.0),
        48.0..=1_000.0,
    );
    form.number(
        "form-breaker",
        &mut circuit.amperes.0,
        Typed::unit("A", 1.0),
        1.0..=5_000.0,
    );
    // A circuit that has become North American takes that code's limit, which can still be typed over.
    if usual(circuit) < before {
        circuit.derating = circuit.derating.min(usual(circuit));
    }
    form.number(
        "form-derating",
        &mut circuit.derating.0,
        Typed::PERCENT,
        0.1..=1.0,
    );
    form.number(
        "form-power-factor",
        &mut circuit.power_factor.0,
        Typed::PLAIN,
        0.5..=1.0,
    );
    let gives = say!(
        words,
        "form-circuit-gives",
        power = words.power(circuit.power())
    );
    widgets::label(form.ui, gives, text::CAPTION);
}

pub(super) fn ups(form: &mut Form, site: &mut Site) {
    let current = site.ups.as_ref().map(|plan| plan.part.clone());
    let part = form.part("form-ups-model", current, Some("form-none"), |ups: &Ups| {
        Some(ups.power.0)
    });
    site.ups = part.map(|part| match site.ups.take() {
        Some(plan) => UpsPlan { part, ..plan },
        None => UpsPlan::of(part),
    });
    if let Some(plan) = &mut site.ups {
        let (words, scheme) = (form.words(), &mut site.floor.distribution.ups);
        let schemes = [
            (UpsScheme::Single, words.get("form-ups-single")),
            (UpsScheme::SpareModule, words.get("form-ups-spare-module")),
            (UpsScheme::SpareSide, words.get("form-ups-spare-side")),
        ];
        let chosen = form
            .field("form-ups-scheme")
            .stacked()
            .choice(form.ui, scheme, schemes);
        *scheme = chosen.unwrap_or(*scheme);
        let automatic = words.get("form-automatic");
        form.optional_count(
            "form-ups-units",
            &mut plan.units,
            Limits::DEVICES,
            automatic,
        );
        form.number(
            "form-runtime",
            &mut plan.runtime.0,
            Typed::MINUTES,
            6.0..=86_400.0,
        );
    }
}

pub(super) fn building(form: &mut Form, site: &mut Site) {
    let (cap, none) = (
        site.power_cap.map(|cap| cap.0),
        form.words().get("form-none"),
    );
    site.power_cap = form
        .optional("form-cap", cap, Typed::KILOWATTS, WATTS, none)
        .map(Watts);
    let includes = form
        .field("form-cap-includes")
        .switch(form.ui, site.cap_includes_facility);
    site.cap_includes_facility = includes.unwrap_or(site.cap_includes_facility);
    form.number("form-pue", &mut site.pue.0, Typed::PLAIN, 1.0..=4.0);
}
