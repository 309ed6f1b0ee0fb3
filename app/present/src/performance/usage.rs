//! What is said only of work in the client's words.

use super::Performance;
use crate::say;
use rackwright_engine::Amount;

impl Performance<'_> {
    /// "Room for 412 people", and the range of that.
    pub(super) fn carried(self) -> Option<(String, String)> {
        let (carried, kind) = (self.report.carried()?, self.report.work.usage_kind()?);
        let written = |value: f64| {
            let value = if value >= 10.0 {
                value.floor()
            } else {
                (value * 10.0).floor() / 10.0
            };
            self.narrator
                .amount(Amount::new(value, rackwright_engine::Unit::Items))
        };
        let headline = say!(
            self.words,
            "usage-carried",
            kind = kind.id(),
            amount = written(carried.figure.value())
        );
        let range = say!(
            self.words,
            "format-range",
            low = written(carried.low),
            high = written(carried.high)
        );
        Some((headline, range))
    }

    pub(super) fn usage_sentence(self, name: &str) -> Option<String> {
        let (headline, range) = self.carried()?;
        Some(say!(
            self.words,
            "usage-sentence",
            name = name,
            headline = headline,
            range = range
        ))
    }
}
