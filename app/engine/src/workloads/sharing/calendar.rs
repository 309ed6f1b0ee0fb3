//! The week, in the few periods within which every hour is alike.

use crate::project::Hours;
use rackwright_catalog::units::Seconds;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Period {
    /// Monday to Friday, from 8 to 18.
    Office,
    /// The two hours before that, and the two after.
    Edge,
    /// From 20 to 6.
    Night,
    WeekendNight,
    WeekendDay,
}

impl Period {
    pub const ALL: [Self; 5] = [
        Self::Office,
        Self::Edge,
        Self::Night,
        Self::WeekendNight,
        Self::WeekendDay,
    ];
    pub const WEEK: u32 = 168;

    /// Hours count from Monday at midnight.
    pub fn of(hour: u32) -> Self {
        match (hour % Self::WEEK / 24, hour % 24) {
            (5.., 6..20) => Self::WeekendDay,
            (5.., _) => Self::WeekendNight,
            (_, 8..18) => Self::Office,
            (_, 6..20) => Self::Edge,
            _ => Self::Night,
        }
    }

    pub fn lies_in(self, hours: Hours) -> bool {
        Periods::of(hours).has(self)
    }

    /// In one week.
    pub fn hours(self) -> f64 {
        match self {
            Self::Office | Self::Night => 50.0,
            Self::Edge | Self::WeekendNight => 20.0,
            Self::WeekendDay => 28.0,
        }
    }
}

/// A set of periods.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Periods([bool; 5]);

impl Periods {
    pub const ALL: Self = Self([true; 5]);
    pub const AFTER_HOURS: Self = Self([false, true, true, true, true]);
    pub const WEEKDAYS: Self = Self([true, true, true, false, false]);
    pub const WEEKEND: Self = Self([false, false, false, true, true]);

    pub fn of(hours: Hours) -> Self {
        match hours {
            Hours::Office => Self::those(|period| period == Period::Office),
            Hours::Night => Self([false, false, true, true, false]),
            Hours::Weekend => Self::WEEKEND,
            Hours::Always | Hours::Any => Self::ALL,
        }
    }

    pub fn those(test: impl Fn(Period) -> bool) -> Self {
        Self(Period::ALL.map(test))
    }

    pub fn has(self, period: Period) -> bool {
        self.0[period as usize]
    }

    pub fn iter(self) -> impl Iterator<Item = Period> {
        (Period::ALL.into_iter()).filter(move |period| self.has(*period))
    }

    pub fn hours(self) -> f64 {
        self.iter().map(Period::hours).sum()
    }

    fn is_open(self, hour: u32) -> bool {
        self.has(Period::of(hour))
    }

    /// The share of a span that lies within them, if it starts as they open on the worst day.
    pub fn share_of(self, span: Seconds) -> f64 {
        let (hours, week) = (span / Seconds::HOUR, f64::from(Period::WEEK));
        if self == Self::ALL {
            return 1.0;
        }
        let open_from = |start: u32| {
            let rest = hours % week;
            let within = (0..rest.ceil() as u32).filter(|hour| self.is_open(start + hour));
            let within: f64 = within.map(|hour| (rest - f64::from(hour)).min(1.0)).sum();
            (hours / week).floor() * self.hours() + within
        };
        let openings =
            (1..=Period::WEEK).filter(|&hour| self.is_open(hour) && !self.is_open(hour - 1));
        openings.map(open_from).fold(hours, f64::min) / hours
    }

    /// How long work that may come at any hour waits for them, on average.
    pub fn mean_wait(self) -> Seconds {
        let wait = |hour: u32| match (0..Period::WEEK).find(|later| self.is_open(hour + later)) {
            Some(0) | None => 0.0,
            Some(later) => f64::from(later) - 0.5,
        };
        Seconds::HOUR * ((0..Period::WEEK).map(wait).sum::<f64>() / f64::from(Period::WEEK))
    }
}
