//! The workloads of one pool together: what they need, and how the pool is divided among them.

use super::claim::Claim;
use super::timetable::Timetable;

/// Each with its workload's place in the project.
pub(crate) struct Crowd<'c>(pub Vec<(usize, &'c Claim)>);

/// How many times its goal each claim is given, and whether runs give way in office hours.
#[derive(Clone)]
pub(super) struct Division {
    pub times: Vec<f64>,
    pub paused: bool,
}

/// The most of a multiple that fits, to within about a hundredth, between one that does and `high`.
fn most(mut low: f64, mut high: f64, fits: impl Fn(f64) -> bool) -> f64 {
    while high > low * 1.008 {
        let middle = (low * high).sqrt();
        *(if fits(middle) { &mut low } else { &mut high }) = middle;
    }
    low
}

const LEAST_TIMES: f64 = 1.0 / 1_024.0;
const MOST_TIMES: f64 = 65_536.0;

impl Crowd<'_> {
    fn ways(&self) -> impl Iterator<Item = bool> {
        let can_pause = self.0.iter().any(|(_, claim)| claim.can_pause());
        [false].into_iter().chain(can_pause.then_some(true))
    }

    fn timetable(&self, times: impl Fn(usize) -> f64, paused: bool) -> Timetable {
        let demands = (self.0.iter().enumerate())
            .map(|(place, (owner, claim))| (*owner, claim.demand(times(place), paused)));
        let first = self.0.first().map(|(_, claim)| &claim.platform.cluster.gpu);
        Timetable::of(
            &demands.collect::<Vec<_>>(),
            first.map_or(&[], |gpu| gpu.profiles()),
        )
    }

    /// The way in which they all meet their goals on the fewest GPUs, that number, and whether runs pause in it.
    pub(super) fn tightest(&self) -> (Timetable, u32, bool) {
        let way = |paused| {
            let timetable = self.timetable(|_| 1.0, paused);
            let needed = timetable.needed();
            (timetable, needed, paused)
        };
        let others = self.ways().skip(1).map(way);
        others.fold(
            way(false),
            |best, next| if next.1 < best.1 { next } else { best },
        )
    }

    pub fn needed(&self) -> u32 {
        self.tightest().1
    }

    /// The GPUs for so many times all their goals.
    pub fn needed_for(&self, times: f64) -> u32 {
        let each = self
            .ways()
            .map(|paused| self.timetable(|_| times, paused).needed());
        each.min().unwrap_or(0)
    }

    fn way_for(&self, times: impl Fn(usize) -> f64, size: u32) -> Option<bool> {
        self.ways()
            .find(|&paused| self.timetable(&times, paused).fits(size))
    }

    /// How many times over they all fit.
    pub fn headroom(&self, size: u32) -> f64 {
        let fits = |times: f64| self.way_for(|_| times, size).is_some();
        match () {
            () if fits(1.0) => most(1.0, MOST_TIMES, fits),
            () if fits(LEAST_TIMES) => most(LEAST_TIMES, 1.0, fits),
            () => 0.0,
        }
    }

    /// Everybody gets the same multiple of their goal, and deadlines and queues then take what is left.
    /// Where that multiple would be below one, each rank is served in full before the next gets any.
    pub(super) fn divide(&self, size: u32) -> Division {
        let mut times = vec![0.0; self.0.len()];
        let mut raise = |chosen: &dyn Fn(&Claim) -> bool, low: f64, high: f64| {
            let with = |own: f64, place: usize| {
                if chosen(self.0[place].1) {
                    own
                } else {
                    times[place]
                }
            };
            let fits = |own: f64| self.way_for(|place| with(own, place), size).is_some();
            let found = match () {
                () if fits(high) => high,
                () if fits(low) => most(low, high, fits),
                () => 0.0,
            };
            times = (0..times.len()).map(|place| with(found, place)).collect();
            found
        };
        if self.way_for(|_| 1.0, size).is_some() {
            let common = raise(&|_| true, 1.0, MOST_TIMES);
            let elastic = raise(&Claim::is_elastic, common, MOST_TIMES);
            raise(&Claim::is_divisible, elastic, MOST_TIMES);
        } else {
            let mut ranks: Vec<_> = self.0.iter().map(|(_, claim)| claim.rank()).collect();
            ranks.sort_unstable();
            ranks.dedup();
            for rank in ranks {
                raise(&|claim| claim.rank() == rank, LEAST_TIMES, 1.0);
            }
        }
        let paused = self.way_for(|place| times[place], size) == Some(true);
        Division { times, paused }
    }
}
