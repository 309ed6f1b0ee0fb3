//! Where a run of racks is cut into buildings.

use crate::project::Buildings;
use std::ops::RangeInclusive;

/// Server racks under one block of switches, and how much it matters that they stay together.
pub(super) struct Tie {
    pub racks: RangeInclusive<usize>,
    pub weight: u64,
}

/// The first server rack of each building after the first. Near an even division, each cut breaks the fewest ties.
pub(super) fn cuts(buildings: Option<Buildings>, racks: usize, ties: &[Tie]) -> Vec<usize> {
    let count = buildings.map_or(1, |all| all.count as usize).min(racks);
    if count < 2 {
        return Vec::new();
    }
    let mut broken = vec![0; racks];
    for tie in ties {
        let within = broken.iter_mut().take(tie.racks.end() + 1);
        within
            .skip(tie.racks.start() + 1)
            .for_each(|weight| *weight += tie.weight);
    }
    let leeway = racks / count / 3;
    let cut = |building| {
        let even: usize = racks * building / count;
        (even - leeway..=even + leeway).min_by_key(|rack| {
            (
                broken.get(*rack).map_or(u64::MAX, |weight| *weight),
                rack.abs_diff(even),
            )
        })
    };
    (1..count).filter_map(cut).collect()
}
