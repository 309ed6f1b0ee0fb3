//! Who has which GPU of a pool in each period.

use super::calendar::{Period, Periods};
use super::leftover::{Gap, Pour, pour};
use super::packing::{Held, left_by, pack};
use rackwright_predict::Slice;

/// What one workload asks of a pool.
#[derive(Debug, Clone, Default)]
pub(super) struct Demand {
    pub periods: Periods,
    /// What it holds in those periods, and what in the others.
    pub working: Holding,
    pub resting: Holding,
    /// The GPUs that must stand by for a failure.
    pub spare: u32,
    pub chore: Option<Chore>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Holding {
    pub whole: u32,
    pub slices: Vec<Slice>,
}

/// Work that takes turns on what is left.
#[derive(Debug, Clone, Copy)]
pub(super) struct Chore {
    /// If it ran evenly through its periods.
    pub gpus: f64,
    pub memory: f64,
    pub slack: Slack,
    /// Whether it is one run on one GPU.
    pub single: bool,
}

/// How far a chore can be put off.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Slack {
    None,
    Day,
    Week,
}

/// One period of a pool. Each number is a workload's place in the project.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Shift {
    /// GPUs that have one user at a time, as a mean over the period.
    pub whole: Vec<(usize, f64)>,
    pub shared: Vec<SharedGpu>,
}

#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct SharedGpu {
    /// Side by side, for the whole period.
    pub held: Vec<(usize, Slice)>,
    /// One after the other, in the memory that is left.
    pub turns: Vec<(usize, Slice)>,
}

impl Shift {
    /// A slice counts by the larger of its two shares, unless that would overfill its GPU.
    pub fn gpus_of(&self, workload: usize) -> f64 {
        let whole = self.whole.iter().filter(|(owner, _)| *owner == workload);
        let shared = self.shared.iter().map(|gpu| {
            let held = gpu
                .held
                .iter()
                .map(|(owner, slice)| (*owner, slice.share()));
            let all = held.chain(gpu.turns.iter().map(|(owner, turn)| (*owner, turn.compute)));
            let own = all.clone().filter(|(owner, _)| *owner == workload);
            own.map(|(_, share)| share).sum::<f64>()
                / all.map(|(_, share)| share).sum::<f64>().max(1.0)
        });
        whole.map(|(_, gpus)| *gpus).chain(shared).sum::<f64>() + 0.0
    }
}

/// The GPUs that each workload holds whole, and those that are held in slices.
type Holdings = (Vec<(usize, u32)>, Vec<Vec<Held>>);

pub(super) struct Timetable {
    /// One for each period.
    held: [Holdings; 5],
    pours: Vec<Pour>,
    profiles: &'static [Slice],
    /// One failure is planned for, so the largest spare covers every service.
    pub spare: u32,
}

impl Timetable {
    pub fn of(demands: &[(usize, Demand)], profiles: &'static [Slice]) -> Self {
        let held = Period::ALL.map(|period| {
            let holdings = demands
                .iter()
                .map(|(owner, demand)| match demand.periods.has(period) {
                    true => (*owner, &demand.working),
                    false => (*owner, &demand.resting),
                });
            let slices = (holdings.clone())
                .flat_map(|(owner, own)| own.slices.iter().map(move |slice| (owner, *slice)));
            let whole = holdings.map(|(owner, own)| (owner, own.whole));
            (
                whole.filter(|(_, gpus)| *gpus > 0).collect(),
                pack(slices.collect()),
            )
        });
        let mut pours: Vec<Pour> = (demands.iter())
            .flat_map(|(owner, demand)| demand.pours(*owner))
            .collect();
        pours.sort_by(|one, other| one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal));
        Self {
            held,
            pours,
            profiles,
            spare: demands.iter().map(|(_, own)| own.spare).max().unwrap_or(0),
        }
    }

    fn taken(&self, period: Period) -> u32 {
        let (whole, shared) = &self.held[period as usize];
        let whole = whole.iter().map(|(_, gpus)| *gpus);
        whole.fold(
            self.spare.saturating_add(shared.len() as u32),
            u32::saturating_add,
        )
    }

    fn peak(&self) -> u32 {
        Period::ALL
            .map(|period| self.taken(period))
            .into_iter()
            .max()
            .unwrap_or(0)
    }

    /// Each with the shared GPU that it is on. Those come first, so that whole GPUs stay free.
    fn gaps(&self, size: u32) -> (Vec<Gap>, Vec<Option<usize>>) {
        let mut periods = Period::ALL;
        periods.sort_by_key(|period| (self.taken(*period), *period == Period::Office));
        let on_shared = periods.into_iter().flat_map(|period| {
            let shared = self.held[period as usize].1.iter().enumerate();
            shared.filter_map(move |(gpu, held)| {
                let left = left_by(held);
                let usable = match self.profiles {
                    [] => left,
                    profiles => *profiles.iter().rfind(|profile| left.holds(**profile))?,
                };
                let (memory, gpus) = (usable.memory, usable.compute.max(0.0));
                Some((
                    Gap {
                        period,
                        memory,
                        gpus,
                    },
                    Some(gpu),
                ))
            })
        });
        let on_whole = periods.map(|period| {
            let gpus = size.saturating_sub(self.taken(period)).into();
            (
                Gap {
                    period,
                    memory: 1.0,
                    gpus,
                },
                None,
            )
        });
        on_shared.chain(on_whole).unzip()
    }

    pub fn fits(&self, size: u32) -> bool {
        self.peak() <= size
            && (self.pours.is_empty() || pour(&self.pours, &self.gaps(size).0).is_some())
    }

    /// The fewest GPUs on which it fits.
    pub fn needed(&self) -> u32 {
        // Each chore would fit on GPUs of its own.
        let apart: f64 = (self.pours.iter())
            .map(|pour| pour.hours / pour.periods.hours())
            .sum();
        let (mut least, mut enough) =
            (self.peak(), self.peak().saturating_add(apart.ceil() as u32));
        while least < enough {
            let middle = least.midpoint(enough);
            if self.fits(middle) {
                enough = middle;
            } else {
                least = middle + 1;
            }
        }
        enough
    }

    /// On so many GPUs, which must be enough.
    pub fn shifts(&self, size: u32) -> [Shift; 5] {
        let mut shifts = self.held.clone().map(|(whole, shared)| Shift {
            whole: whole
                .into_iter()
                .map(|(owner, gpus)| (owner, gpus.into()))
                .collect(),
            shared: (shared.into_iter())
                .map(|held| SharedGpu {
                    held,
                    turns: Vec::new(),
                })
                .collect(),
        });
        let (gaps, places) = self.gaps(size);
        for (index, gap, compute) in pour(&self.pours, &gaps).unwrap_or_default() {
            let Pour { owner, memory, .. } = self.pours[index];
            let shift = &mut shifts[gaps[gap].period as usize];
            match places[gap] {
                Some(gpu) => shift.shared[gpu]
                    .turns
                    .push((owner, Slice { memory, compute })),
                None => shift.whole.push((owner, compute)),
            }
        }
        shifts
    }
}

impl Demand {
    /// A day's work cannot wait for the weekend, so weekdays and weekends each take their own.
    fn pours(&self, owner: usize) -> Vec<Pour> {
        let Some(chore) = self.chore else {
            return Vec::new();
        };
        let parts = match chore.slack {
            Slack::None => (self.periods.iter())
                .map(|own| Periods::those(|period| period == own))
                .collect(),
            Slack::Day => vec![Periods::WEEKDAYS, Periods::WEEKEND],
            Slack::Week => vec![self.periods],
        };
        let pour = |periods: Periods| Pour {
            periods,
            memory: chore.memory,
            hours: chore.gpus * periods.hours(),
            width: if chore.single {
                1.0
            } else {
                f64::from(u32::MAX)
            },
            owner,
        };
        parts.into_iter().map(pour).collect()
    }
}
