//! What equipment takes of each of a rack's limits.

use crate::sizing::{Equipment, facility};

/// Rack units, watts, watts to air, watts to liquid, kilograms, and cords on each feed.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Load(pub [f64; 6]);

impl Load {
    pub(super) fn of(equipment: &Equipment<'_>, watts: f64, feeds: u8) -> Self {
        let liquid = watts * facility::liquid_share(equipment);
        let weight = equipment.weight().map_or(0.0, |weight| weight.0);
        Self([
            equipment.height().into(),
            watts,
            watts - liquid,
            liquid,
            weight,
            equipment.cords(feeds).into(),
        ])
    }

    pub(super) fn plus(self, other: Self, count: u32) -> Self {
        Self(std::array::from_fn(|index| {
            self.0[index] + other.0[index] * f64::from(count)
        }))
    }

    /// These limits, with those on power and heat cut to a share.
    pub(super) fn with_power(self, share: f64) -> Self {
        let [units, watts, air, liquid, weight, cords] = self.0;
        Self([
            units,
            watts * share,
            air * share,
            liquid * share,
            weight,
            cords,
        ])
    }

    /// How many more of `each` fit beside this load.
    pub(super) fn room_for(self, each: Self, limit: Self) -> u32 {
        let counts = (0..6).filter(|&index| each.0[index] > 0.0);
        let room = counts.map(|index| (limit.0[index] - self.0[index]) / each.0[index] + 1e-9);
        room.fold(f64::from(u16::MAX), f64::min) as u32
    }
}
