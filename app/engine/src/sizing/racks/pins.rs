//! Moves pinned devices after packing, so that a pin disturbs nothing else, and gives everything its units.

use super::{Mounted, Rack};
use crate::sizing::Inventory;
use rackwright_catalog::ChassisForm;

/// How far beyond the last packed rack a pin may open new places.
const FURTHER_PLACES: usize = 64;

pub(super) fn apply(inventory: &Inventory<'_>, places: &mut Vec<Rack>, rack_units: u32) {
    let furthest = places.len() + FURTHER_PLACES;
    for pin in &inventory.design.pins {
        let holds = |item: &Mounted| {
            item.group == pin.group && (item.first..item.first + item.count).contains(&pin.member)
        };
        let found = places
            .iter_mut()
            .find_map(|rack| Some((rack.items.iter().position(holds)?, rack)));
        let Some((index, rack)) = found else { continue };
        let run = rack.items[index];
        let below = Mounted {
            count: pin.member - run.first,
            ..run
        };
        let above = Mounted {
            first: pin.member + 1,
            count: run.count - below.count - 1,
            ..run
        };
        rack.items.splice(
            index..=index,
            [below, above].into_iter().filter(|rest| rest.count > 0),
        );
        let place = (pin.rack as usize).min(furthest);
        if places.len() <= place {
            places.resize(place + 1, Rack::default());
        }
        places[place].items.push(Mounted {
            first: pin.member,
            count: 1,
            unit: pin.unit.unwrap_or(0),
            pinned: true,
            ..run
        });
    }
    while places.last().is_some_and(|rack| rack.items.is_empty()) {
        places.pop();
    }
    for rack in places {
        stack(inventory, rack, rack_units);
    }
}

/// Servers go up from the floor and switches down from the top, around whatever is pinned to a unit.
fn stack(inventory: &Inventory<'_>, rack: &mut Rack, rack_units: u32) {
    let equipment = |item: &Mounted| &inventory.equipment[item.equipment];
    // Nearly every rack of a campus is one run of servers.
    if let [only] = &mut rack.items[..]
        && only.unit == 0
        && only.count * only.height <= rack_units
        && equipment(only).server().is_some()
    {
        only.unit = 1;
        return;
    }
    let system = rack
        .items
        .iter()
        .filter(|item| equipment(item).has_form(ChassisForm::RackScale));
    let top = system.map(|item| item.height).max().unwrap_or(rack_units);
    let (mut placed, mut free): (Vec<Mounted>, Vec<Mounted>) =
        rack.items.iter().partition(|item| item.unit > 0);
    // Switches hang from the top, so the last goes in first and all numbers rise from the floor.
    free.sort_by_key(|run| {
        equipment(run)
            .switch()
            .map(|_| std::cmp::Reverse((run.group, run.first)))
    });
    for run in free {
        let from_top = equipment(&run).switch().is_some();
        let place = |item: Mounted, placed: &[Mounted]| {
            let size = item.count * item.height;
            let clear = |unit: &u32| {
                placed
                    .iter()
                    .all(|other| other.units().end <= *unit || unit + size <= other.unit)
            };
            let mut units = (1..=(top + 1).saturating_sub(size)).filter(clear);
            (if from_top {
                units.next_back()
            } else {
                units.next()
            })
            .map(|unit| Mounted { unit, ..item })
        };
        if let Some(whole) = place(run, &placed) {
            placed.push(whole);
            continue;
        }
        for first in run.first..run.first + run.count {
            let one = Mounted {
                first,
                count: 1,
                ..run
            };
            let overflow = placed
                .iter()
                .map(|other| other.units().end)
                .fold(1, u32::max);
            placed.push(place(one, &placed).unwrap_or(Mounted {
                unit: overflow,
                ..one
            }));
        }
    }
    placed.sort_by_key(|item| item.unit);
    rack.items = placed;
}
