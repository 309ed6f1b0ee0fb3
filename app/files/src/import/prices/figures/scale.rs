//! Amounts that are written in thousands, or for a hundred pieces.

use super::currency;
use crate::import::prices::spelling::{Vocabulary, words};
use rust_decimal::Decimal;

static THOUSANDS: Vocabulary = Vocabulary::new(
    "k thousand thousands tsd tausend tausender mil miles milhar milhares millar millares milheiro 000 000s \
    1000 1000s 1.000 1.000s x1000 x1.000",
);
static MILLIONS: Vocabulary =
    Vocabulary::new("million millions mio millionen milhao milhoes millon millones mill");
static PER: Vocabulary = Vocabulary::new("per pro je por cada fur for");
static HUNDRED: Vocabulary = Vocabulary::new("hundred hundert cem cento cien ciento");

/// What a written amount has to be multiplied and divided by, to be that of one piece.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(in crate::import::prices) struct Scale {
    pub factor: Option<Decimal>,
    pub pieces: Option<u32>,
}

impl Scale {
    /// As a heading or a note states it.
    pub fn of(text: &str) -> Self {
        let words = words(&text.replace('/', " per "));
        let mut scale = Self {
            factor: currency::factor_in(text).map(Decimal::from),
            pieces: None,
        };
        for (at, word) in words.iter().enumerate() {
            if at > 0 && PER.holds(&words[at - 1]) {
                scale.pieces = scale.pieces.or(pieces(word));
            } else {
                let is_by_currency = || currency::in_heading(text).is_some();
                scale.factor = scale.factor.or(match word.as_str() {
                    word if THOUSANDS.holds(word) => Some(1_000.into()),
                    word if MILLIONS.holds(word) => Some(1_000_000.into()),
                    "m" | "mm" if is_by_currency() => Some(1_000_000.into()),
                    "lakh" | "lakhs" | "lacs" => Some(100_000.into()),
                    "crore" | "crores" => Some(10_000_000.into()),
                    "cent" | "cents" | "centavos" | "centimos" => Some(Decimal::new(1, 2)),
                    _ => None,
                });
            }
        }
        scale
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            factor: self.factor.or(other.factor),
            pieces: self.pieces.or(other.pieces),
        }
    }

    pub fn apply(self, written: Decimal) -> Decimal {
        let whole = written.saturating_mul(self.factor.unwrap_or(Decimal::ONE));
        (whole.checked_div(self.pieces.unwrap_or(1).into())).unwrap_or(whole)
    }
}

/// The count in a word such as "100", "1.000", "100pcs" or "hundred".
pub(in crate::import::prices) fn pieces(word: &str) -> Option<u32> {
    let digits = word.trim_end_matches(char::is_alphabetic);
    let whole = (digits.strip_suffix(".00").or(digits.strip_suffix(".0"))).unwrap_or(digits);
    let is_length = ["m", "ft"].contains(&&word[digits.len()..]);
    match whole.replace(".000", "000").parse() {
        Ok(count @ 1..) if !is_length => Some(count),
        _ if HUNDRED.holds(word) => Some(100),
        _ if THOUSANDS.holds(word) => Some(1_000),
        _ => None,
    }
}

/// Whether a word only says how amounts are scaled.
pub(in crate::import::prices) fn is_scale_word(word: &str) -> bool {
    THOUSANDS.holds(word) || MILLIONS.holds(word) || PER.holds(word) || pieces(word).is_some()
}
