//! Racks: what is in each, where it stands, and how far a cable must run between two.

mod buildings;
mod classes;
mod load;
mod pack;
mod pins;
mod verdict;

pub use classes::RackClass;
pub(crate) use pack::pack;
pub use verdict::RackVerdict;

use crate::project::GroupId;
use rackwright_catalog::units::Metres;
use std::ops::Range;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct RackPlan {
    /// By place on the floor. A place that pinning has emptied stays as a gap.
    pub places: Vec<Rack>,
    /// Like racks once, in order of their first place.
    pub classes: Vec<RackClass>,
    /// Groups that stand outside any rack.
    pub loose: Vec<GroupId>,
    pub(crate) geometry: Geometry,
    /// For each group of the inventory: its nodes in order, in runs that share a rack.
    pub(crate) stretches: Vec<Vec<(Range<u64>, Option<u32>)>>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Rack {
    pub items: Vec<Mounted>,
    /// From zero.
    pub row: u32,
    /// From zero.
    pub building: u32,
    /// Its front left corner, along the row and across the rows.
    pub x: Metres,
    pub y: Metres,
    /// An index into the plan's classes. `None` for a gap.
    pub class: Option<u32>,
}

/// Consecutive members of one group, stacked without a gap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mounted {
    pub group: GroupId,
    /// The lowest of them, from zero.
    pub first: u32,
    pub count: u32,
    /// The lowest unit that they take, from one. It lies above the rack where they do not fit.
    pub unit: u32,
    /// Of each, in rack units.
    pub height: u32,
    pub pinned: bool,
    pub(crate) equipment: usize,
}

impl Mounted {
    pub fn units(&self) -> Range<u32> {
        self.unit..self.unit + self.count * self.height
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Geometry {
    pub racks_per_row: u32,
    pub(crate) rows_per_bay: u32,
    /// The first place of each building after the first.
    pub buildings: Vec<u32>,
    pub(crate) between_buildings: Metres,
    pub(crate) rack_width: Metres,
    pub row_pitch: Metres,
    /// Up to the tray and down again, with slack.
    pub(crate) allowance: Metres,
    /// Between devices that stand outside any rack.
    pub loose: Metres,
}

/// A rack's place and where it stands. `None` is outside any rack.
type Spot = Option<(u32, Metres, Metres)>;

impl Geometry {
    /// Up or down half a rack, and dressed along its side.
    const WITHIN_RACK: Metres = Metres(2.0);

    pub fn route(&self, one: Spot, other: Spot) -> Metres {
        match (one, other) {
            (None, None) => self.loose,
            (Some((one, ..)), Some((other, ..))) if one == other => Self::WITHIN_RACK,
            (Some((_, x, y)), Some((_, other_x, other_y))) => {
                Metres((x - other_x).0.abs() + (y - other_y).0.abs()) + self.allowance
            }
            _ => self.loose + self.allowance,
        }
    }

    /// Rows run back and forth, and so do bays of rows, so that consecutive racks are always near each other.
    pub fn locate(&self, place: u32) -> (u32, Metres, Metres) {
        let (length, depth) = (self.racks_per_row.max(1), self.rows_per_bay.max(1));
        let back_and_forth = |index: u32, turn: u32, size: u32| {
            if turn.is_multiple_of(2) {
                index
            } else {
                size - 1 - index
            }
        };
        let bay_pitch = self.rack_width * length.into() + self.row_pitch;
        let (mut first, mut rows_before, mut start) = (0, 0, Metres::ZERO);
        for next in self.buildings.iter().take_while(|next| **next <= place) {
            let rows = (next - first).div_ceil(length);
            start = start + bay_pitch * rows.div_ceil(depth).into() + self.between_buildings;
            (first, rows_before) = (*next, rows_before + rows);
        }
        let (row, along) = ((place - first) / length, (place - first) % length);
        let bay = row / depth;
        let x = start
            + bay_pitch * bay.into()
            + self.rack_width * back_and_forth(along, row, length).into();
        (
            rows_before + row,
            x,
            self.row_pitch * back_and_forth(row % depth, bay, depth).into(),
        )
    }
}

impl RackPlan {
    /// Racks with something in them.
    pub fn count(&self) -> u64 {
        self.classes
            .iter()
            .map(|class| class.places.len() as u64)
            .sum()
    }

    /// Where a rack at this place stands or would stand: its row, and metres along and across the rows.
    pub fn locate(&self, place: u32) -> (u32, Metres, Metres) {
        self.geometry.locate(place)
    }

    /// The length of cable between devices in two racks. `None` stands outside any.
    pub(crate) fn route(&self, one: Option<u32>, other: Option<u32>) -> Metres {
        self.geometry.route(self.spot(one), self.spot(other))
    }

    pub(crate) fn spot(&self, place: Option<u32>) -> Spot {
        let rack = self.places.get(place? as usize)?;
        Some((place?, rack.x, rack.y))
    }

    /// Some nodes of a group, in runs that share a rack.
    pub(crate) fn stretches(
        &self,
        equipment: usize,
        nodes: Range<u64>,
    ) -> impl Iterator<Item = (Range<u64>, Option<u32>)> {
        let all = self.stretches.get(equipment).map_or(&[][..], Vec::as_slice);
        let first = all.partition_point(|(run, _)| run.end <= nodes.start);
        (all[first..]
            .iter()
            .take_while(move |(run, _)| run.start < nodes.end))
        .map(move |(run, rack)| (run.start.max(nodes.start)..run.end.min(nodes.end), *rack))
    }

    pub(crate) fn rack_of(&self, equipment: usize, node: u64) -> Option<u32> {
        self.stretches(equipment, node..node + 1).next()?.1
    }
}
