//! What titles, footers and the lines between sections say about the amounts near them.

use super::meaning::{self, Side};
use crate::import::grid::Record;
use crate::import::prices::figures::currency::{self, Sign};
use crate::import::prices::figures::scale::Scale;
use crate::import::prices::spelling::{Vocabulary, words};

static EVERY: Vocabulary =
    Vocabulary::new("all alle todos todas prices preise precos precios amounts valores importes");
/// "Supplier price list" says only where the list came from.
static ORIGIN: Vocabulary =
    Vocabulary::new("supplier fornecedor proveedor *lieferant your ihr seu su purchase");

#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::import::prices) struct Notes {
    /// More than one where they leave it open.
    pub signs: Vec<Sign>,
    pub scale: Scale,
    /// As in "Dealer price list".
    pub are_of_costs: bool,
}

fn line(record: &Record) -> String {
    Vec::from_iter(record.texts().filter(|text| !text.is_empty()).take(12)).join(" ")
}

impl Notes {
    /// Above the header, any currency that is named counts.
    pub(super) fn of_titles(records: &[Record]) -> Self {
        Self::of(records.iter().map(line), true)
    }

    /// Elsewhere a line has to speak of prices.
    pub(super) fn of_remarks<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        Self::of(records.into_iter().map(line), false)
    }

    pub(super) fn of_sheet_name(name: &str) -> Self {
        Self::of([name.to_owned()], true)
    }

    fn of(lines: impl IntoIterator<Item = String>, is_title: bool) -> Self {
        let (mut notes, mut passing) = (Self::default(), Vec::new());
        for line in lines {
            let (words, mentions) = (words(&line), currency::in_note(&line));
            let is_of_prices = meaning::speaks_of_prices(&words);
            let names_currency = !mentions.declared.is_empty() || !mentions.passing.is_empty();
            if is_title || is_of_prices || words.len() <= 4 {
                notes.signs.extend(mentions.declared);
                passing.extend(mentions.passing.iter().filter(|_| is_title || is_of_prices));
            }
            if is_of_prices || (names_currency && words.len() <= 6) {
                notes.scale = notes.scale.or(scale(&line, &words));
            }
            notes.are_of_costs |= is_of_prices && says_costs(&words);
        }
        if notes.signs.is_empty() {
            notes.signs = passing;
        }
        notes.signs.sort_unstable();
        notes.signs.dedup();
        let named = notes.signs.clone();
        let is_vaguer =
            |sign: &Sign| (currency::sharing(sign).iter()).any(|own| named.contains(own));
        notes.signs.retain(|sign| !is_vaguer(sign));
        notes
    }

    /// What these leave unsaid goes by the others.
    pub(super) fn or(&self, others: &Self) -> Self {
        let is_silent = self.signs.is_empty();
        Self {
            signs: if is_silent {
                &others.signs
            } else {
                &self.signs
            }
            .clone(),
            // "Prices in USD" ends what "Prices in TEUR" began.
            scale: if is_silent {
                self.scale.or(others.scale)
            } else {
                self.scale
            },
            are_of_costs: self.are_of_costs || others.are_of_costs,
        }
    }
}

fn says_costs(words: &[String]) -> bool {
    let is_near_price = |at: usize| {
        meaning::speaks_of_prices(&words[at.saturating_sub(2)..words.len().min(at + 2)])
    };
    (words.iter().enumerate()).any(|(at, word)| {
        let is_freight = words[at.saturating_sub(1)..at]
            .iter()
            .any(|word| word == "shipping");
        meaning::side(std::slice::from_ref(word)) == Side::Cost
            && !ORIGIN.holds(word)
            && !word.contains("versand")
            && !is_freight
            && is_near_price(at)
    })
}

/// A sentence also has figures that are no scale, as in "free delivery above 1000 EUR".
fn scale(line: &str, words: &[String]) -> Scale {
    let is_led = |pair: &[String]| {
        ["in", "em", "en", "x"].contains(&pair[0].as_str()) && Scale::of(&pair[1]).factor.is_some()
    };
    let is_worded = |word: &String| {
        word.len() > 2 && word.chars().all(char::is_alphabetic) && Scale::of(word).factor.is_some()
    };
    let is_stated = words.windows(2).any(is_led)
        || currency::factor_in(line).is_some()
        || (words.iter().any(is_worded) && currency::in_heading(line).is_some())
        || words.iter().any(|word| word == "000s")
        || ["$000", "'000", "’000", "€000"]
            .iter()
            .any(|mark| line.contains(mark));
    // A date's strokes are no "per".
    let scale = Scale::of(&line.replace('/', " "));
    Scale {
        factor: scale.factor.filter(|_| is_stated),
        pieces: (scale.pieces)
            .filter(|pieces| [10, 100, 1_000].contains(pieces) && EVERY.is_at(words, 0)),
    }
}
