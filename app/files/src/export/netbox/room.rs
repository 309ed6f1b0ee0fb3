//! Racks and their power.

use super::{PLANNED, headed};
use crate::export::names::Names;
use rackwright_catalog::Phases;
use rackwright_engine::{Rack, RackClass};
use rackwright_present::Narrator;

/// NetBox's limit, in units.
const TALLEST_RACK: u32 = 100;

/// Each rack that holds something, with its name and its height in units.
pub(super) fn filled<'a>(
    narrator: Narrator<'a>,
    names: &'a Names,
) -> impl Iterator<Item = (String, &'a Rack, u32)> {
    let plan = &narrator.report.racks;
    (0..).zip(&plan.places).filter_map(|(place, rack)| {
        let class: &RackClass = plan.classes.get(rack.class? as usize)?;
        Some((names.rack(place), rack, class.height.clamp(1, TALLEST_RACK)))
    })
}

pub(super) fn racks(narrator: Narrator<'_>, names: &Names, site: &str) -> Vec<u8> {
    let mut csv = headed("site,name,status,width,u_height");
    for (name, _, height) in filled(narrator, names) {
        csv.row([site, &name, PLANNED, "19", &height.to_string()]);
    }
    csv.finish()
}

/// The panels, then the feeds. Feed A of every rack comes from panel A, and so on.
pub(super) fn power(narrator: Narrator<'_>, names: &Names, site: &str) -> [Vec<u8>; 2] {
    let (room, mut panels) = (&narrator.project.site, headed("site,name"));
    let mut feeds = headed(
        "site,power_panel,rack,name,status,type,supply,phase,voltage,amperage,max_utilization",
    );
    let phase = match room.feed.phases {
        Phases::One => "single-phase",
        Phases::Three => "three-phase",
    };
    // NetBox takes three-phase volts line to line, as the project has them, and only whole numbers.
    let [volts, amperes, percent] = [
        room.feed.volts.0,
        room.feed.amperes.0,
        room.feed.derating.0 * 100.0,
    ]
    .map(|figure| format!("{figure:.0}"));
    let racks: Vec<String> = filled(narrator, names).map(|(name, ..)| name).collect();
    let count = if racks.is_empty() { 0 } else { room.feeds };
    for (number, letter) in (1..=count).zip('A'..='Z') {
        let panel = format!("{}Panel {letter}", names.prefix);
        // The engine sizes for the loss of one feed, so one is spare.
        let kind = if number == count && count > 1 {
            "redundant"
        } else {
            "primary"
        };
        panels.row([site, &panel]);
        for rack in &racks {
            let name = format!("{rack}-{letter}");
            feeds.row([
                site, &panel, rack, &name, PLANNED, kind, "ac", phase, &volts, &amperes, &percent,
            ]);
        }
    }
    [panels.finish(), feeds.finish()]
}
