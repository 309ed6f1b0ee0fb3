//! A day of the calendar, as it is typed and stored. The engine has no clock.

use jiff::{Span, civil};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Written `2026-12-25`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    #[doc(hidden)]
    pub const EARLIEST: Self = Self {
        year: 1900,
        month: 1,
        day: 1,
    };

    /// `None` for a day that does not exist, or lies outside the years 1900 to 9999.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u8::from(leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        ((1900..=9999).contains(&year) && (1..=days).contains(&day)).then_some(Self {
            year,
            month,
            day,
        })
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.trim().split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// The year, the month from 1 and the day.
    pub fn parts(self) -> (u16, u8, u8) {
        (self.year, self.month, self.day)
    }

    fn civil(self) -> civil::Date {
        let (month, day) = (self.month.cast_signed(), self.day.cast_signed());
        civil::Date::new(self.year.cast_signed(), month, day).unwrap_or(civil::Date::MAX)
    }

    /// The calendar ends with the year 9999, and so does this.
    fn after(self, span: Result<Span, jiff::Error>) -> Self {
        let later = span.map_or(civil::Date::MAX, |span| self.civil().saturating_add(span));
        Self {
            year: later.year().unsigned_abs(),
            month: later.month().unsigned_abs(),
            day: later.day().unsigned_abs(),
        }
    }

    pub(crate) fn after_days(self, days: u32) -> Self {
        self.after(Span::new().try_days(days))
    }

    pub(crate) fn after_months(self, months: u32) -> Self {
        self.after(Span::new().try_months(months))
    }

    /// Itself, or the Monday after its weekend. Public holidays are not known.
    pub(crate) fn working_day(self) -> Self {
        self.after_days(match self.civil().weekday() {
            civil::Weekday::Saturday => 2,
            civil::Weekday::Sunday => 1,
            _ => 0,
        })
    }

    pub(crate) fn after_working_days(self, days: u32) -> Self {
        (0..days).fold(self.working_day(), |day, _| day.after_days(1).working_day())
    }

    pub(crate) fn days_until(self, later: Self) -> i64 {
        self.civil().duration_until(later.civil()).as_hours() / 24
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("not-a-date: {text}"))
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}
