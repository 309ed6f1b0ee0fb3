//! What the consultant should know before a proposal goes out. The PDF itself hides none of it.

use crate::sections;
use rackwright_engine::Severity;
use rackwright_present::{Narrator, Words, say};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    OpenErrors(usize),
    UnpricedLines(usize),
    IndicativePrices,
    /// The offer ended before the day of the proposal.
    Expired,
    /// So many parts have figures that were checked against no source.
    UnverifiedParts(usize),
    /// The font lacks these, so each is printed as a box.
    MissingCharacters(Vec<char>),
}

impl Warning {
    pub(crate) fn all(narrator: Narrator<'_>, missing: Vec<char>, today: crate::Date) -> Vec<Self> {
        let (report, some) = (narrator.report, |count: usize| {
            Some(count).filter(|count| *count > 0)
        });
        let unverified = sections::parts_in_use(narrator).into_iter().filter(|part| {
            part.provenance
                .unverified
                .iter()
                .any(|field| field != "price")
        });
        let today = rackwright_engine::Date::new(
            today.year().unsigned_abs(),
            today.month().unsigned_abs(),
            today.day().unsigned_abs(),
        );
        let expired = (narrator.project.pricing.valid_until).is_some_and(|last| Some(last) < today);
        let warnings = [
            expired.then_some(Self::Expired),
            some(report.open_findings(Severity::Error).count()).map(Self::OpenErrors),
            (!missing.is_empty()).then_some(Self::MissingCharacters(missing)),
            some(report.bill.unpriced_lines).map(Self::UnpricedLines),
            report.bill.indicative.then_some(Self::IndicativePrices),
            some(unverified.count()).map(Self::UnverifiedParts),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// One sentence.
    pub fn describe(&self, words: Words) -> String {
        match self {
            Self::OpenErrors(count) => say!(words, "proposal-warning-errors", count = *count),
            Self::UnpricedLines(count) => say!(words, "bill-note-unpriced", count = *count),
            Self::Expired => say!(words, "proposal-warning-expired"),
            Self::IndicativePrices => say!(words, "proposal-warning-indicative"),
            Self::UnverifiedParts(count) => {
                say!(words, "proposal-warning-unverified", count = *count)
            }
            Self::MissingCharacters(characters) => {
                let shown: Vec<String> = characters
                    .iter()
                    .take(12)
                    .map(|letter| letter.escape_debug().to_string())
                    .collect();
                say!(
                    words,
                    "proposal-warning-characters",
                    count = characters.len(),
                    characters = shown.join(" ")
                )
            }
        }
    }
}
