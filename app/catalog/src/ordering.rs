//! What a purchasing office asks of a part: the code to order it by, and the age of its price.

use crate::units::Metres;
use crate::{Part, PriceBasis, Spec};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A code, and in brackets what limits it: `MFP7E10-N010 (10 m)` is for one length, `540-BFKF (Dell)` for one seller.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OrderCode(pub String);

impl OrderCode {
    /// Without its remark.
    pub fn code(&self) -> &str {
        self.0.split_once(" (").map_or(&self.0, |(code, _)| code)
    }

    fn remark(&self) -> Option<&str> {
        self.0.split_once(" (")?.1.strip_suffix(')')
    }

    fn length(&self) -> Option<Metres> {
        let metres = self.remark()?.strip_suffix('m')?.trim().replace(',', ".");
        metres.parse().ok().map(Metres)
    }
}

/// When a price was seen, written `2026-10`, or `2026` where the month is not known.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PriceDate {
    year: u16,
    month: Option<u8>,
}

impl PriceDate {
    /// When the bundled catalog was last revised.
    pub const CATALOG: Self = Self::month(2026, 12);
    const MONTHS_CURRENT: i32 = 12;

    pub const fn month(year: u16, month: u8) -> Self {
        Self {
            year,
            month: Some(month),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (year, month) = match text.trim().split_once('-') {
            Some((year, month)) => (year, Some(month.parse().ok()?)),
            None => (text.trim(), None),
        };
        let year = year.parse().ok()?;
        let exists = month.is_none_or(|month| (1..=12).contains(&month));
        (exists && (1900..=9999).contains(&year)).then_some(Self { year, month })
    }

    /// A year alone counts from its January, so that doubt makes a price older.
    fn months(self) -> i32 {
        i32::from(self.year) * 12 + i32::from(self.month.unwrap_or(1))
    }
}

impl fmt::Display for PriceDate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.year)?;
        (self.month).map_or(Ok(()), |month| write!(formatter, "-{month:02}"))
    }
}

impl TryFrom<String> for PriceDate {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("expected a month such as 2026-10, found {text}"))
    }
}

impl From<PriceDate> for String {
    fn from(date: PriceDate) -> Self {
        date.to_string()
    }
}

impl Part {
    /// The code for a line of a bill. A cable of a length that has none goes by its family's, and never by that of
    /// another length. A code that holds only for one seller or variant keeps its remark.
    #[doc(hidden)]
    pub fn order_code(&self, length: Option<Metres>) -> Option<&str> {
        let codes = || self.provenance.order_codes.iter();
        let exact = codes().find(|code| length.is_some() && code.length() == length);
        let family = match &self.spec {
            Spec::Cable(cable) => Some(cable.part_number.as_str()).filter(|code| !code.is_empty()),
            _ => None,
        };
        let general = codes()
            .filter(|code| code.length().is_none())
            .min_by_key(|code| code.remark().is_some());
        (exact.map(OrderCode::code).or(family)).or(general.map(|code| code.0.as_str()))
    }

    /// Every code and trade name that it is known by.
    #[doc(hidden)]
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        let record = &self.provenance;
        let family = match &self.spec {
            Spec::Cable(cable) => Some(cable.part_number.as_str()),
            _ => None,
        };
        (record.order_codes.iter().map(OrderCode::code))
            .chain(record.trade_names.iter().map(String::as_str))
            .chain(family)
    }

    /// Whether it has a list or street price that is undated, or more than a year old by `today`.
    #[doc(hidden)]
    pub fn has_old_price(&self, today: PriceDate) -> bool {
        let is_old = |date: PriceDate| today.months() - date.months() > PriceDate::MONTHS_CURRENT;
        (self.price).is_some_and(|price| price.basis == PriceBasis::Indicative)
            && self.provenance.priced.is_none_or(is_old)
    }
}
