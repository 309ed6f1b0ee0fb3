//! All the work on the design together, through one week. `docs/sharing.md` has the method.
//!
//! Each workload makes a `Claim` on a pool of like servers. A `Crowd` of claims becomes a `Timetable`, in which
//! services hold GPUs or slices of them and the rest is poured into what they leave. Each workload is then predicted
//! on the part of the pool that it was given.

mod calendar;
mod claim;
mod crowd;
mod leftover;
mod needs;
mod packing;
mod pools;
mod timetable;
mod waiting;

pub use calendar::Period;
pub(crate) use claim::Claim;
pub(crate) use crowd::Crowd;
pub use timetable::{SharedGpu, Shift};

use super::{Platform, WorkloadReport};
use crate::explain::{Figure, Message};
use crate::project::{GroupId, Work};
use crate::sizing::{Inventory, Sizing};
use calendar::Periods;
use pools::{Choice, Market, Offer};

#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Sharing {
    /// The fewest of the design's GPUs on which all workloads meet their goals together.
    /// `None` where one of them would meet its goal on no number of these.
    pub gpus_needed: Option<u64>,
    /// Whether the design does that. A goal that the client has not named is the usual one.
    pub fits: bool,
    /// Those that have work.
    pub pools: Vec<PoolUse>,
    /// Whether all this is from before the last edit.
    pub is_pending: bool,
}

/// Like servers, and the week of the work that sits on them.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PoolUse {
    pub groups: Vec<GroupId>,
    /// Otherwise the three counts are of servers.
    pub on_gpus: bool,
    pub size: u32,
    /// With the spare.
    pub needed: u32,
    pub spare: u32,
    /// Places in the project.
    pub workloads: Vec<usize>,
    /// By [`Period`], with every goal just met on the GPUs that are needed.
    pub shifts: [Shift; 5],
}

/// One workload among the others.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// What it takes while it runs, to meet its goal. Work on processors counts servers.
    pub gpus: f64,
    /// The mean time before a piece of it starts.
    pub wait: Option<Figure>,
    /// Whether it gives way in office hours.
    pub pauses: bool,
    /// Whether it would meet its goal on these servers if nothing else needed them, and now does not.
    pub crowded_out: bool,
    /// Whether the pool's one spare stands in for its own.
    pub(crate) shares_spare: bool,
    /// The multiple of its goal that the small models beside it have room for.
    pub(crate) helpers_reach: Option<f64>,
}

/// Predicts each workload on its part of the design.
pub(super) fn place(
    work: &[Work],
    inventory: &Inventory<'_>,
    sizing: &Sizing,
) -> (Vec<WorkloadReport>, Sharing) {
    let mut reports: Vec<_> = work.iter().map(WorkloadReport::homeless).collect();
    let mut sharing = Sharing::default();
    for on_gpus in [true, false] {
        let market = Market::of(work, on_gpus, inventory, sizing);
        let choice = market.roomiest();
        for &pool in market.sizes.keys() {
            let used = settle(&market, &choice, pool, &mut reports, inventory);
            sharing.pools.extend(used);
        }
        let wanted = work.iter().filter(|work| work.job.needs_gpus()).count();
        if on_gpus && market.offers.len() == wanted {
            sharing.gpus_needed = market.fewest();
        }
    }
    sharing.fits = sharing.pools.iter().all(|pool| pool.needed <= pool.size)
        && (reports.iter()).all(|report| report.placement.is_some() && report.is_served());
    (reports, sharing)
}

/// Divides one pool, and replaces the reports of the work that sits on it.
fn settle(
    market: &Market,
    choice: &Choice,
    pool: usize,
    reports: &mut [WorkloadReport],
    inventory: &Inventory<'_>,
) -> Option<PoolUse> {
    let own = market.taken(choice).filter(|(_, offer)| offer.pool == pool);
    let first = &own.clone().next()?.1.platform;
    let (crowd, size) = (market.crowd(choice, pool), first.pool_size());
    let (timetable, needed, paused) = crowd.tightest();
    let is_alone = matches!(crowd.0[..], [(_, only)] if only.helpers.is_none());
    let division = (!is_alone).then(|| crowd.divide(size));
    let roomy = timetable.shifts(size.max(needed));
    for (
        place,
        Offer {
            platform, claim, ..
        },
    ) in own.clone()
    {
        let work = reports[place].work.clone();
        let on = |platform: Platform, placement| {
            WorkloadReport::on(&work, place, platform, placement, inventory)
        };
        let Some(claim) = claim else {
            let open = needs::open(&work.with_usual_goal(), Periods::of(work.hours()));
            reports[place] = on(platform.clone().part_time(open), None).unreachable();
            continue;
        };
        let mut placement = Placement {
            gpus: claim.gpus(paused),
            wait: None,
            pauses: paused && claim.can_pause(),
            crowded_out: false,
            shares_spare: false,
            helpers_reach: None,
        };
        let (whole, by_itself) = (
            platform.clone().part_time(claim.open(false)),
            placement.clone(),
        );
        let alone = || on(whole, Some(by_itself));
        let position = crowd.0.iter().position(|(other, _)| *other == place);
        let mut report = match division.as_ref().zip(position) {
            None => alone(),
            Some((division, position)) => {
                let times = division.times[position];
                placement.shares_spare = times >= 1.0;
                placement.helpers_reach = claim.helpers.map(|_| times);
                let at = |times| {
                    on(
                        claim.allotment(times, division.paused),
                        Some(placement.clone()),
                    )
                };
                let mut report = at(times);
                // Some sizes split so badly that fewer GPUs do more.
                if times > 1.0 && !report.reaches_goal() {
                    report = at(1.0);
                }
                if times < 1.0 || !report.is_served() {
                    report.give_way(alone(), times > 0.0);
                }
                report
            }
        };
        let periods = Periods::those(|period| roomy[period as usize].gpus_of(place) > 0.0);
        if let (Some(placement), Some(on), Ok(_)) =
            (&mut report.placement, &report.platform, &report.prediction)
        {
            placement.wait = claim.waiting(on, periods);
        }
        report.pool = Some(platform.clone());
        reports[place] = report;
    }
    let mut workloads: Vec<usize> = own.map(|(place, _)| place).collect();
    workloads.sort_unstable();
    Some(PoolUse {
        groups: first.groups.clone(),
        on_gpus: first.on_gpus,
        size,
        needed,
        spare: timetable.spare,
        workloads,
        shifts: timetable.shifts(needed),
    })
}

impl WorkloadReport {
    /// Keeps what it would do alone, for the rules to tell its own faults from those of the sum.
    fn give_way(&mut self, alone: Self, has_any: bool) {
        let fits = |report: &Self| report.headline().is_some();
        if fits(&alone) && !(has_any && fits(self)) {
            self.prediction = Err(Message::new("no-room"));
        }
        let crowded_out = alone.reaches_goal() && !self.reaches_goal();
        (self.placement.iter_mut()).for_each(|placement| placement.crowded_out = crowded_out);
        self.alone = Some(Box::new(alone));
    }
}
