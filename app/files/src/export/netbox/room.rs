//! Racks and their power.

use super::{PLANNED, headed};
use crate::export::names::Names;
use rackwright_catalog::Phases;
use rackwright_engine::{Rack, RackClass};
use rackwright_present::Narrator;
use rackwright_present::facility::side_name;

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

/// The panels, then the feeds. Each side is a panel: feed A of every rack comes from panel A, and so on.
pub(super) fn power(narrator: Narrator<'_>, names: &Names, site: &str) -> [Vec<u8>; 2] {
    let (room, report) = (&narrator.project.site, narrator.report);
    let mut panels = headed("site,name");
    let mut feeds = headed(
        "site,power_panel,rack,name,status,type,supply,phase,voltage,amperage,max_utilization",
    );
    let panel = |side| format!("{}Panel {}", names.prefix, side_name(side));
    for side in (0..room.feeds).filter(|_| report.racks.count() > 0) {
        panels.row([site, &panel(side)]);
    }
    for (place, class, sides) in report.racks.fed(room) {
        let (rack, feeding) = (names.rack(place), report.power.rack.feeding(class.kind));
        let circuit = &feeding.circuit;
        let phase = match circuit.phases {
            Phases::One => "single-phase",
            Phases::Three => "three-phase",
        };
        // NetBox takes three-phase volts line to line, as the project has them, and only whole numbers.
        let [volts, amperes, percent] = [
            circuit.volts.0,
            circuit.amperes.0,
            circuit.derating.0 * 100.0,
        ]
        .map(|figure| format!("{figure:.0}"));
        for (number, side) in (0..).zip(sides) {
            let mut name = format!("{rack}-{}", side_name(side));
            if feeding.feeds > room.feeds {
                name += &(number / room.feeds + 1).to_string();
            }
            // The engine sizes for the loss of one side, so the last feeds are spare.
            let kind = if number < feeding.live {
                "primary"
            } else {
                "redundant"
            };
            feeds.row([
                site,
                &panel(side),
                &rack,
                &name,
                PLANNED,
                kind,
                "ac",
                phase,
                &volts,
                &amperes,
                &percent,
            ]);
        }
    }
    [panels.finish(), feeds.finish()]
}
