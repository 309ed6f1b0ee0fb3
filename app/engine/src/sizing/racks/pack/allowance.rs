//! What one kind of rack can take, and what each device takes of it.

use super::Filling;
use crate::project::RackKind;
use crate::sizing::facility::Feeding;
use crate::sizing::facility::phases::{self, Corded};
use crate::sizing::racks::load::Load;
use crate::sizing::{Inventory, RackLimits};
use rackwright_catalog::units::Watts;

pub(super) struct Allowance<'a> {
    limit: Load,
    feeding: &'a Feeding,
    /// Both for one device of each group of the inventory.
    pub loads: Vec<Load>,
    corded: Vec<Corded>,
}

impl<'a> Allowance<'a> {
    pub fn of(
        inventory: &Inventory<'_>,
        watts: &[Watts],
        limits: &'a RackLimits,
        kind: RackKind,
    ) -> Self {
        let feeding = limits.feeding(kind);
        let devices = || inventory.equipment.iter().zip(watts.iter().copied());
        Self {
            limit: Load([
                limits.units.into(),
                limits.most_watts(kind),
                limits.air.value(),
                // A missing loop is a finding of its own, which more racks would not mend.
                (limits.liquid.as_ref()).map_or(f64::INFINITY, |liquid| liquid.value()),
                limits.load.0,
                feeding.outlets.map_or(f64::INFINITY, f64::from),
            ]),
            feeding,
            loads: devices()
                .map(|(equipment, each)| Load::of(equipment, each.0, feeding.feeds))
                .collect(),
            corded: devices()
                .map(|(equipment, each)| Corded {
                    each,
                    supplies: equipment.corded_supplies(),
                    count: 1,
                })
                .collect(),
        }
    }

    /// How many devices of a group, up to `wanted`, fit beside the rack's contents and one of each `reserved` group.
    /// They may take this share of its power and cooling.
    pub fn room(
        &self,
        rack: &Filling,
        reserved: &[usize],
        position: usize,
        wanted: u32,
        share: f64,
    ) -> u32 {
        let load =
            (reserved.iter()).fold(rack.load, |load, other| load.plus(self.loads[*other], 1));
        let count = (load.room_for(self.loads[position], self.limit.with_power(share))).min(wanted);
        let several = |position: usize, count| Corded {
            count,
            ..self.corded[position]
        };
        let others = (rack
            .items
            .iter()
            .map(|item| several(item.equipment, item.count)))
        .chain(reserved.iter().map(|other| self.corded[*other]));
        phases::room(others, several(position, count), self.feeding)
    }
}
