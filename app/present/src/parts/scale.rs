//! The unit in which a figure of a part is typed and read.

use crate::{Measures, Words};
use rackwright_catalog::units::{Bytes, CubicMetresPerHour};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Scale {
    /// As it is stored, in this unit.
    Plain(&'static str),
    /// Stored in the unit, and typed in thousands of it under this symbol.
    Kilo(&'static str),
    Percent,
    Nanoseconds,
    Mebibytes,
    Length,
    ShortLength,
    Weight,
    Temperature,
    Airflow,
    CoolantFlow,
}

impl Scale {
    /// The symbol, factor and offset in `typed = stored × factor + offset`.
    fn terms(self, words: Words) -> (&'static str, f64, f64) {
        let metric = words.measures() == Measures::Metric;
        let (symbol, factor) = match self {
            Self::Plain(symbol) => (symbol, 1.0),
            Self::Kilo(symbol) => (symbol, 1e-3),
            Self::Percent => ("%", 100.0),
            Self::Nanoseconds => ("ns", 1e9),
            Self::Mebibytes => ("MiB", 1.0),
            Self::Length if metric => ("m", 1.0),
            Self::Length => ("ft", 1.0 / 0.3048),
            Self::ShortLength if metric => ("mm", 1e3),
            Self::ShortLength => ("in", 1.0 / 0.0254),
            Self::Weight if metric => ("kg", 1.0),
            Self::Weight => ("lb", 1.0 / 0.453_592_37),
            Self::Temperature if metric => ("°C", 1.0),
            Self::Temperature => return ("°F", 1.8, 32.0),
            Self::Airflow if metric => ("m³/h", 1.0),
            Self::Airflow => ("CFM", CubicMetresPerHour(1.0).cfm()),
            Self::CoolantFlow if metric => ("L/min", 1.0),
            Self::CoolantFlow => ("gal/min", 1.0 / 3.785_411_784),
        };
        (symbol, factor, 0.0)
    }

    pub fn symbol(self, words: Words) -> &'static str {
        self.terms(words).0
    }

    pub fn stored(self, words: Words, typed: f64) -> f64 {
        let (_, factor, offset) = self.terms(words);
        let stored = (typed - offset) / factor;
        // Twelve digits, so that a file says 0.924 and not 0.9240000000000002.
        format!("{stored:.11e}").parse().unwrap_or(stored)
    }

    /// Without its unit. A converted figure has no decimals worth more than two.
    pub fn written(self, words: Words, stored: f64) -> String {
        let (symbol, factor, offset) = self.terms(words);
        let converted = symbol != self.symbol(words.with_measures(Measures::Metric));
        words.number(stored * factor + offset, if converted { 2 } else { 6 })
    }

    pub(crate) fn with_unit(self, words: Words, stored: f64) -> String {
        let number = self.written(words, stored);
        match self.symbol(words) {
            "" => number,
            "U" => number + "U",
            "%" => words.percent(rackwright_catalog::units::Ratio(stored)),
            symbol => format!("{number} {symbol}"),
        }
    }

    /// As a data sheet has it.
    pub fn rounded(self, words: Words, stored: f64) -> String {
        match self {
            Self::Mebibytes => words.memory(Bytes::MIB * stored),
            Self::Airflow => words.airflow(CubicMetresPerHour(stored)),
            _ => self.with_unit(words, stored),
        }
    }
}
