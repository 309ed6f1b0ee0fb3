//! Work that can wait, poured into the time that services leave.
//!
//! A later job may push an earlier one to another GPU or period, but never take from it. That makes this a maximum
//! flow, so whether everything finds room does not depend on the order.

use super::calendar::{Period, Periods};

/// GPU-hours in a week, for any of these periods.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Pour {
    pub periods: Periods,
    /// The share of a GPU's memory that it takes during its turn.
    pub memory: f64,
    pub hours: f64,
    /// The most GPUs that it can use at once.
    pub width: f64,
    pub owner: usize,
}

/// Free time in one period, on GPUs that have this share of their memory free.
pub(super) struct Gap {
    pub period: Period,
    pub memory: f64,
    pub gpus: f64,
}

/// GPU-hours of one pour in one gap.
struct Stream {
    pour: usize,
    gap: usize,
    hours: f64,
}

struct Basin<'a> {
    pours: &'a [Pour],
    gaps: &'a [Gap],
    streams: Vec<Stream>,
    /// Of each gap, and of what each pour may still put into each period.
    room: Vec<f64>,
    allowance: Vec<[f64; 5]>,
}

const NOTHING: f64 = 1e-9;

/// The mean GPUs of each pour in each gap, as `(pour, gap, GPUs)`. `None` if there is no room for all of it.
/// Work is spread evenly over its periods where it can be.
pub(super) fn pour(pours: &[Pour], gaps: &[Gap]) -> Option<Vec<(usize, usize, f64)>> {
    let allowed = |gpus: f64| Period::ALL.map(|period| gpus * period.hours());
    let even = |pour: &Pour| pour.hours / pour.periods.hours();
    let suits = |pour: &Pour, gap: &Gap| {
        pour.periods.has(gap.period) && pour.memory <= gap.memory + NOTHING
    };
    let streams = pours.iter().enumerate().flat_map(|(pour, own)| {
        let gaps = (0..gaps.len()).filter(move |&gap| suits(own, &gaps[gap]));
        gaps.map(move |gap| Stream {
            pour,
            gap,
            hours: 0.0,
        })
    });
    let mut basin = Basin {
        pours,
        gaps,
        streams: streams.collect(),
        room: gaps
            .iter()
            .map(|gap| gap.gpus * gap.period.hours())
            .collect(),
        allowance: pours.iter().map(|pour| allowed(even(pour))).collect(),
    };
    let mut left: Vec<f64> = pours.iter().map(|pour| pour.hours).collect();
    basin.fill(&mut left);
    for (allowance, pour) in basin.allowance.iter_mut().zip(pours) {
        let more = allowed((pour.width - even(pour)).max(0.0));
        allowance
            .iter_mut()
            .zip(more)
            .for_each(|(own, more)| *own += more);
    }
    basin.fill(&mut left);
    let is_done = left
        .iter()
        .zip(pours)
        .all(|(left, pour)| *left <= 1e-7 * pour.hours.max(1.0));
    let streams = basin.streams.iter().filter(|stream| stream.hours > 0.0);
    let gpus = |stream: &Stream| stream.hours / gaps[stream.gap].period.hours();
    is_done.then(|| {
        streams
            .map(|stream| (stream.pour, stream.gap, gpus(stream)))
            .collect()
    })
}

impl Basin<'_> {
    fn fill(&mut self, left: &mut [f64]) {
        for (pour, left) in left.iter_mut().enumerate() {
            // Each push fills or empties something. The bound guards against rounding, and errs towards no room.
            for _ in 0..4 * self.streams.len() {
                let mut seen = vec![false; self.gaps.len()];
                let moved = self.push(pour, *left, None, &mut seen);
                *left -= moved;
                if moved <= 0.0 || *left <= 0.0 {
                    break;
                }
            }
        }
    }

    /// Puts up to `hours` of a pour into one gap, and returns how much went. `freed` is a period that it is leaving.
    fn push(&mut self, pour: usize, hours: f64, freed: Option<Period>, seen: &mut [bool]) -> f64 {
        let first = self.streams.partition_point(|stream| stream.pour < pour);
        let last = self.streams.partition_point(|stream| stream.pour <= pour);
        for displacing in [false, true] {
            for index in first..last {
                let gap = self.streams[index].gap;
                let period = self.gaps[gap].period;
                let most = match freed {
                    Some(freed) if freed == period => hours,
                    _ => hours.min(self.allowance[pour][period as usize]),
                };
                if seen[gap] || most <= NOTHING * self.pours[pour].hours.min(1.0) {
                    continue;
                }
                if displacing {
                    self.clear(gap, most, seen);
                }
                let moved = most.min(self.room[gap]);
                if moved > NOTHING * most {
                    self.shift(index, moved);
                    return moved;
                }
            }
        }
        0.0
    }

    /// Moves some other work out of a full gap.
    fn clear(&mut self, gap: usize, hours: f64, seen: &mut [bool]) {
        seen[gap] = true;
        for index in 0..self.streams.len() {
            let Stream {
                pour,
                gap: own,
                hours: there,
            } = self.streams[index];
            if own == gap && there > 0.0 {
                let moved = self.push(pour, hours.min(there), Some(self.gaps[gap].period), seen);
                if moved > 0.0 {
                    return self.shift(index, -moved);
                }
            }
        }
    }

    fn shift(&mut self, stream: usize, hours: f64) {
        let stream = &mut self.streams[stream];
        stream.hours += hours;
        self.room[stream.gap] -= hours;
        self.allowance[stream.pour][self.gaps[stream.gap].period as usize] -= hours;
    }
}
