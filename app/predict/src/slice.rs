//! Parts of a GPU, for work that needs less than all of it.

use crate::accelerator::{Accelerator, Family};
use rackwright_catalog::units::{Bytes, Ratio};

/// Shares of one GPU.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Slice {
    pub memory: f64,
    /// Of its cores under MIG, and otherwise of its time.
    pub compute: f64,
}

const fn slice(compute: f64, memory: f64) -> Slice {
    Slice { memory, compute }
}

/// NVIDIA's MIG profiles, smallest first: 1g, 1g with twice the memory, 2g, 3g and 4g.
const SEVENTHS: [Slice; 5] = [
    slice(1.0 / 7.0, 0.125),
    slice(1.0 / 7.0, 0.25),
    slice(2.0 / 7.0, 0.25),
    slice(3.0 / 7.0, 0.5),
    slice(4.0 / 7.0, 0.5),
];
const QUARTERS: [Slice; 2] = [slice(0.25, 0.25), slice(0.5, 0.5)];
const HALVES: [Slice; 1] = [slice(0.5, 0.5)];

impl Slice {
    pub const WHOLE: Self = slice(1.0, 1.0);

    /// The share that it keeps from others.
    pub fn share(self) -> f64 {
        self.memory.max(self.compute)
    }

    /// Whether `other` has room in it. Sums of sevenths land a hair off.
    pub fn holds(self, other: Self) -> bool {
        const ROUNDING: f64 = 1e-9;
        other.memory <= self.memory + ROUNDING && other.compute <= self.compute + ROUNDING
    }

    #[must_use]
    pub fn less(self, other: Self) -> Self {
        slice(self.compute - other.compute, self.memory - other.memory)
    }
}

impl Accelerator {
    /// The MIG profiles below the whole GPU. They follow from its design, so a user's own part has them too.
    #[doc(hidden)]
    pub fn profiles(&self) -> &'static [Slice] {
        let is_professional = !self.halved_by_wide_sums && !self.unified_memory;
        match (self.family, self.stacked_memory, self.memory.0 / 1e9) {
            _ if self.is_slice => &[],
            // The A30.
            (Family::Ampere, true, ..30.0) => &QUARTERS,
            (Family::Ampere | Family::Hopper | Family::Blackwell, true, _) => &SEVENTHS,
            // The RTX PRO 6000, and then the 5000 and the 4500.
            (Family::Blackwell, false, 90.0..) if is_professional => &QUARTERS,
            (Family::Blackwell, false, 30.0..) if is_professional => &HALVES,
            _ => &[],
        }
    }

    /// The least that it can hand out with so much in it. `None` if that is more than all of it.
    #[doc(hidden)]
    pub fn slice_for(&self, wanted: Slice) -> Option<Slice> {
        let exact = self.profiles().is_empty().then_some(wanted);
        let mut offered = (exact.iter().chain(self.profiles())).chain([&Slice::WHOLE]);
        (offered.find(|slice| slice.holds(wanted) && Slice::WHOLE.holds(**slice))).copied()
    }

    /// The slice of a user who needs so much memory, and how many such users it has room for.
    #[doc(hidden)]
    pub fn seats(&self, memory: Bytes) -> Option<(Slice, u32)> {
        let share = memory / self.memory;
        let compute = if self.profiles().is_empty() {
            share
        } else {
            0.0
        };
        let seat = self.slice_for(slice(compute, share))?;
        let count = (seat.share().recip() + 1e-9) as u32;
        Some((seat, if self.is_slice { 1 } else { count }))
    }

    /// What work on that slice can count on, however busy its neighbours are.
    #[doc(hidden)]
    #[must_use]
    pub fn sliced(&self, slice: Slice) -> Self {
        // A MIG slice has the bandwidth of its memory, and a turn in time has all of it while it lasts.
        let bandwidth = match self.profiles() {
            [] => slice.compute,
            _ => slice.memory,
        };
        Self {
            memory: self.memory * slice.memory,
            memory_bandwidth: self.memory_bandwidth * bandwidth,
            bf16: self.bf16 * slice.compute,
            fp8: self.fp8 * slice.compute,
            fp4: self.fp4 * slice.compute,
            fp64: self.fp64 * slice.compute,
            board_power: self.board_power * slice.compute,
            power_limit: self.power_limit.map(|limit| limit * slice.compute),
            is_slice: true,
            ..*self
        }
    }

    /// The share of all hours for which the work has it. The models leave this to their caller.
    #[doc(hidden)]
    pub fn time_share(&self) -> Ratio {
        self.time_share.unwrap_or(Ratio(1.0))
    }

    #[doc(hidden)]
    #[must_use]
    pub fn part_time(&self, share: Ratio) -> Self {
        Self {
            time_share: Some(share).filter(|share| share.0 < 1.0),
            ..*self
        }
    }
}
