//! The bounds inside which every project stays, whether it was edited or read from a file.

use super::{Assumption, Circuit, Design, Project, Site};
use rackwright_catalog::units::{Bytes, Gbps};
use rackwright_catalog::{Build, Chassis, Price};
use rust_decimal::prelude::ToPrimitive;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub struct Limits;

impl Limits {
    /// Hosts and switches drawn in one option, over all its phases.
    pub const DEVICES: u32 = 400_000;
    pub(crate) const GROUPS: u32 = 2_000;
    pub(crate) const OPTIONS: u32 = 26;
    pub const WORKLOADS: u32 = 16;
    /// Imported models, and likewise bandwidth tests.
    pub(crate) const IMPORTS: u32 = 64;
    pub const LATER_PHASES: u32 = 11;
    /// Of one kind of part in one chassis.
    pub const PARTS_IN_CHASSIS: u16 = 256;
    pub const LINKS_PER_MEMBER: u32 = 1_024;
    pub const PLANES: u8 = 8;
    pub const FEEDS: u8 = 12;
    #[doc(hidden)]
    pub const DATA: Bytes = Bytes(1e19);
}

/// A value that no project may hold. `place` is a path of field names, as in the file.
///
/// Where the figure is a measure of that field and not its value, the measure follows a `#`, as in `options#count`.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Invalid {
    #[error("{place} = {found} ∉ [{lowest}, {highest}]")]
    OutOfRange {
        place: String,
        found: f64,
        lowest: f64,
        highest: f64,
    },
    #[error("{place}: {what} × 2")]
    Repeated { place: String, what: String },
}

/// Checks values under one path. The path is only spelled out when a value fails.
pub(crate) struct Place<'a>(pub &'a dyn Fn() -> String);

impl Place<'_> {
    pub fn range(
        &self,
        field: &str,
        found: impl Into<f64>,
        range: RangeInclusive<f64>,
    ) -> Result<(), Invalid> {
        let found = found.into();
        if range.contains(&found) {
            return Ok(());
        }
        let (lowest, highest) = range.into_inner();
        Err(Invalid::OutOfRange {
            place: self.0() + field,
            found,
            lowest,
            highest,
        })
    }

    pub fn count(
        &self,
        field: &str,
        found: usize,
        lowest: u32,
        highest: u32,
    ) -> Result<(), Invalid> {
        self.range(field, found as f64, lowest.into()..=highest.into())
    }

    fn optional(&self, field: &str, found: Option<u32>, highest: u32) -> Result<(), Invalid> {
        found.map_or(Ok(()), |found| {
            self.count(field, found as usize, 1, highest)
        })
    }

    pub fn speed(&self, field: &str, found: Option<Gbps>) -> Result<(), Invalid> {
        found.map_or(Ok(()), |speed| self.range(field, speed.0, 0.1..=1e5))
    }

    pub fn distinct<T: Ord + std::fmt::Debug>(
        &self,
        field: &str,
        values: impl Iterator<Item = T>,
    ) -> Result<(), Invalid> {
        let mut seen = BTreeSet::new();
        match values.filter_map(|value| seen.replace(value)).next() {
            Some(twin) => Err(Invalid::Repeated {
                place: self.0() + field,
                what: format!("{twin:?}"),
            }),
            None => Ok(()),
        }
    }
}

impl Project {
    /// All but the values of workloads and models, which only their kinds know.
    pub(crate) fn check_frame(&self) -> Result<(), Invalid> {
        let top = Place(&String::new);
        top.count("options#count", self.options.len(), 1, Limits::OPTIONS)?;
        top.count("current", self.current, 0, self.options.len() as u32 - 1)?;
        top.count(
            "later_phases#count",
            self.later_phases.len(),
            0,
            Limits::LATER_PHASES,
        )?;
        if let Some(budget) = self.needs.budget {
            let budget = budget.to_f64().unwrap_or(f64::NAN);
            top.range("needs.budget", budget, 0.0..=Price::LIMIT as f64)?;
        }
        if let Some(size) = self.data_size() {
            top.range("data_size", size.0, 0.0..=Limits::DATA.0)?;
        }
        for &key in Assumption::ALL {
            let place = Place(&|| format!("assumptions.{key:?}"));
            place.range("", self.assumptions.get(key), key.range())?;
        }
        top.count(
            "workloads#count",
            self.workloads.len(),
            0,
            Limits::WORKLOADS,
        )?;
        self.check_imports()?;
        self.brief.check()?;
        self.proposal.check()?;
        check_site(&self.site)?;
        super::money::check(self)?;
        self.parts.iter().try_for_each(super::part_limits::check)?;
        (self.options.iter().enumerate())
            .try_for_each(|(index, design)| self.check_design(index, design))
    }

    fn check_imports(&self) -> Result<(), Invalid> {
        let (top, tests) = (Place(&String::new), &self.bandwidth_tests);
        top.count("models#count", self.models.len(), 0, Limits::IMPORTS)?;
        top.count("bandwidth_tests#count", tests.len(), 0, Limits::IMPORTS)?;
        top.distinct("models", self.models.iter().map(|model| &model.id))?;
        (tests.iter().enumerate()).try_for_each(|(index, test)| test.check(index))
    }

    fn check_design(&self, option: usize, design: &Design) -> Result<(), Invalid> {
        let place = Place(&|| format!("options[{option}]."));
        place.count("groups#count", design.groups.len(), 0, Limits::GROUPS)?;
        place.count("bundles#count", design.bundles.len(), 0, 4 * Limits::GROUPS)?;
        place.count("fabrics#count", design.fabrics.len(), 0, Limits::GROUPS)?;
        place.count("pins#count", design.pins.len(), 0, 4 * Limits::GROUPS)?;
        place.distinct("groups", design.groups.iter().map(|group| group.id))?;
        (design.stage).check(&place, design.groups.iter().map(|group| group.id))?;
        place.distinct("bundles", design.bundles.iter().map(|bundle| bundle.id))?;
        place.distinct("fabrics", design.fabrics.iter().map(|fabric| fabric.id))?;
        place.distinct(
            "pins",
            design.pins.iter().map(|pin| (pin.group, pin.member)),
        )?;
        let mut devices = 0;
        for (index, group) in design.groups.iter().enumerate() {
            let place = Place(&|| format!("options[{option}].groups[{index}]."));
            let count = group.count_in(usize::MAX) as usize;
            place.count("count", count, 1, Limits::DEVICES)?;
            place.optional("per_rack", group.per_rack, 256)?;
            check_build(&place, &group.build)?;
            let chassis = self.parts.typed::<Chassis>(&group.part);
            devices += count * chassis.map_or(1, |chassis| chassis.nodes.into());
        }
        place.count("groups#devices", devices, 0, Limits::DEVICES)?;
        for (index, bundle) in design.bundles.iter().enumerate() {
            let place = Place(&|| format!("options[{option}].bundles[{index}]."));
            place.distinct("from", bundle.ends())?;
            place.optional("links", bundle.links, Limits::LINKS_PER_MEMBER)?;
            place.optional(
                "tail.links",
                bundle.tail.map(|tail| tail.links),
                Limits::LINKS_PER_MEMBER,
            )?;
            place.count("manager_links", bundle.manager_links as usize, 0, 64)?;
            place.speed("speed", bundle.speed)?;
        }
        for (index, fabric) in design.fabrics.iter().enumerate() {
            let place = Place(&|| format!("options[{option}].fabrics[{index}]."));
            place.distinct("members", fabric.members.iter())?;
            place.range("oversubscription", fabric.oversubscription.0, 1.0..=64.0)?;
            place.range(
                "core_oversubscription",
                fabric.core_oversubscription.0,
                1.0..=64.0,
            )?;
            place.range("planes", fabric.planes, 1.0..=Limits::PLANES.into())?;
            place.count("manager_ports", fabric.manager_ports as usize, 0, 64)?;
            place.speed("uplink_speed", fabric.uplink_speed)?;
            place.optional(
                "servers_per_leaf",
                fabric.servers_per_leaf,
                Limits::LINKS_PER_MEMBER,
            )?;
            place.optional("servers_per_pod", fabric.servers_per_pod, Limits::DEVICES)?;
        }
        for (index, pin) in design.pins.iter().enumerate() {
            Place(&|| format!("options[{option}].pins[{index}]."))
                .optional("unit", pin.unit, 255)?;
        }
        for (id, point) in &design.positions {
            let place = Place(&|| format!("options[{option}].positions[{}]", id.0));
            place.range("", point.0, -1e7..=1e7)?;
            place.range("", point.1, -1e7..=1e7)?;
        }
        Ok(())
    }
}

pub(super) fn check_build(place: &Place<'_>, build: &Build) -> Result<(), Invalid> {
    place.distinct("build.nics", build.nics.iter().map(|nics| nics.network))?;
    place.count("build.drives#count", build.drives.len(), 0, 16)?;
    if let Some(limit) = build.gpu_power_limit {
        place.range("build.gpu_power_limit", limit.0, 10.0..=10_000.0)?;
    }
    build.parts().try_for_each(|(_, count)| {
        place.range("build#alike", count, 1.0..=Limits::PARTS_IN_CHASSIS.into())
    })
}

fn check_site(site: &Site) -> Result<(), Invalid> {
    check_circuit("outlet", &site.outlet)?;
    check_circuit("feed", &site.feed)?;
    let place = Place(&|| "site.".to_owned());
    let (cooling, floor) = (&site.cooling, &site.floor);
    place.range("feeds", site.feeds, 1.0..=Limits::FEEDS.into())?;
    let own = &floor.distribution;
    let feeds = 1.0..=Limits::FEEDS.into();
    if let Some(count) = own.support_feeds {
        place.range("floor.distribution.support_feeds", count, feeds.clone())?;
    }
    if let Some(circuit) = &own.support_circuit {
        check_circuit("floor.distribution.support_circuit", circuit)?;
    }
    if let Some(shelves) = &own.shelves {
        place.range("floor.distribution.shelves.count", shelves.count, feeds)?;
        check_circuit("floor.distribution.shelves.circuit", &shelves.circuit)?;
    }
    if let Some(supply) = cooling.coolant_supply {
        place.range("cooling.coolant_supply", supply.0, 10.0..=45.0)?;
    }
    place.optional(
        "cooling.racks_per_loop",
        cooling.racks_per_loop,
        Limits::DEVICES,
    )?;
    place.range("pue", site.pue.0, 1.0..=4.0)?;
    for (field, watts) in [
        ("power_cap", site.power_cap),
        ("cooling.room", cooling.room),
        ("cooling.air_per_rack", cooling.air_per_rack),
        ("cooling.whole_rack", cooling.whole_rack),
        ("cooling.liquid_per_rack", Some(cooling.liquid_per_rack)),
    ] {
        watts.map_or(Ok(()), |watts| place.range(field, watts.0, 1.0..=1e11))?;
    }
    if let Some(ups) = &site.ups {
        place.optional("ups.units", ups.units, Limits::DEVICES)?;
        place.range("ups.runtime", ups.runtime.0, 1.0..=86_400.0)?;
    }
    place.range("cooling.air_rise", cooling.air_rise.0, 1.0..=50.0)?;
    place.range("cooling.coolant_rise", cooling.coolant_rise.0, 1.0..=50.0)?;
    place.range("cooling.glycol", cooling.glycol.0, 0.0..=0.6)?;
    if let Some(share) = cooling.required_liquid_share {
        place.range("cooling.required_liquid_share", share.0, 0.0..=1.0)?;
    }
    for (field, limit) in [
        ("floor.load_limit", floor.load_limit),
        ("floor.lift_limit", floor.lift_limit),
    ] {
        limit.map_or(Ok(()), |limit| place.range(field, limit.0, 1.0..=1e6))?;
    }
    place.range("cooling.inlet", cooling.inlet.0, 0.0..=60.0)?;
    place.range("cooling.altitude", cooling.altitude.0, 0.0..=6_000.0)?;
    place.optional(
        "cooling.coolant_units",
        cooling.coolant_units,
        Limits::DEVICES,
    )?;
    place.optional("floor.racks_per_row", Some(floor.racks_per_row), 200)?;
    place.range("floor.row_pitch", floor.row_pitch.0, 1.0..=20.0)?;
    place.range("floor.tray_rise", floor.tray_rise.0, 0.0..=20.0)?;
    if let Some(buildings) = floor.buildings {
        place.optional("floor.buildings.count", Some(buildings.count), 16)?;
        place.range("floor.buildings.apart", buildings.apart.0, 1.0..=100_000.0)?;
    }
    place.range("floor.slack", floor.slack.0, 0.0..=1_000.0)
}

fn check_circuit(name: &str, circuit: &Circuit) -> Result<(), Invalid> {
    let place = Place(&|| format!("site.{name}."));
    place.range("volts", circuit.volts.0, 48.0..=1_000.0)?;
    place.range("amperes", circuit.amperes.0, 1.0..=5_000.0)?;
    place.range("derating", circuit.derating.0, 0.1..=1.0)?;
    place.range("power_factor", circuit.power_factor.0, 0.5..=1.0)
}
