//! Amounts of money as people type them.

use super::currency::{self, Sign};
use crate::import::grid::{Cell, narrowed};
use crate::import::prices::spelling::{Vocabulary, key};
use crate::numbers::{Evidence, Mark};
use rackwright_catalog::Price;
use rust_decimal::Decimal;

/// What stands in a cell for "no price", without spaces and punctuation.
static NO_PRICE: Vocabulary = Vocabulary::new(
    "na nd none null poa por tba tbc tbd call ask rfq eol aa ka quote nla obsolete included incl inklusive \
    *request *callfor *callus *contact *inquir *enquir *discontinu *endoflife *endofsale *notavailable *unavailable \
    *outofstock *soldout *consult *bajopedido *cotiza *cotacao *descontinua *descatalog *esgotado *agotado \
    *indisponivel *nodisponible *anfrage *abgekundigt *nichtlieferbar *nichtmehr *tagespreis",
);

/// Whether a cell says that there is no price, as "call for price" does.
pub(in crate::import::prices) fn says_no_price(text: &str) -> bool {
    NO_PRICE.holds(&key(text))
}

/// India groups all but the last three digits in twos.
fn without_lakhs(digits: &str) -> String {
    let whole = digits.split('.').next().unwrap_or_default();
    match whole.split(',').collect::<Vec<_>>()[..] {
        [first, ref middle @ .., last]
            if (1..=2).contains(&first.len())
                && !middle.is_empty()
                && middle.iter().all(|group| group.len() == 2)
                && last.len() == 3 =>
        {
            whole.replace(',', "") + &digits[whole.len()..]
        }
        _ => digits.to_owned(),
    }
}

/// The cell without its currency, and that currency. `None` if other words stand around the digits.
fn unsigned(text: &str) -> Option<(String, Option<Sign>)> {
    let is_plain = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',');
    if text.len() > 64 {
        return None;
    }
    if text.chars().all(is_plain) && text.ends_with(|c: char| c.is_ascii_digit()) {
        return Some((without_lakhs(text), None));
    }
    // A spreadsheet's mark for text, and the German dash for "no cents".
    let text = [",--", ",-", ",–", ".-", ".–"].iter().fold(
        narrowed(text).trim_start_matches('\'').to_owned(),
        |text, dash| text.replace(dash, ""),
    );
    let first = text.find(|c: char| c.is_ascii_digit())?;
    let last = text.rfind(|c: char| c.is_ascii_digit())?;
    // The point in "Rs.500" ends a word, and that in "$.50" begins the number.
    let leading = text[..first].strip_suffix(['.', ',']);
    let start = (leading
        .filter(|before| !before.ends_with(|c: char| c.is_alphabetic() || c == '/')))
    .map_or(first, str::len);
    let (digits, around) = (
        &text[start..=last],
        format!("{} {}", &text[..start], &text[last + 1..]),
    );
    let is_stray = |c: char| c.is_ascii_punctuation() && !"$.+-()/".contains(c);
    if digits.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'))
        || around.contains(is_stray)
        || around.contains(['≈', '≥', '≤', '‰'])
    {
        return None;
    }
    let is_negative = around.contains(['-', '−', '–', '(']);
    let minus = if is_negative { "-" } else { "" };
    let sign = currency::alone(&around)?;
    Some((format!("{minus}{}", without_lakhs(digits)), sign))
}

/// The currency that is written beside an amount.
pub(in crate::import) fn sign_beside_figures(text: &str) -> Option<Sign> {
    unsigned(text)?.1
}

/// Whether a cell holds figures and no words, as a heading does not.
pub(in crate::import::prices) fn is_numeric(text: &str) -> bool {
    unsigned(text).is_some_and(|(digits, _)| !digits.contains(char::is_alphabetic))
}

/// Whether a cell has the look of money: a currency, or two decimals.
pub(in crate::import::prices) fn looks_like_money(cell: &Cell) -> bool {
    let has_cents = |digits: &str| {
        let decimals = digits.rsplit_once(['.', ',']);
        decimals.is_some_and(|(_, decimals)| decimals.len() == 2)
    };
    cell.format.sign.is_some()
        || unsigned(&cell.text).is_some_and(|(digits, sign)| sign.is_some() || has_cents(&digits))
}

/// Whether two cells look like the halves of "25,000.00", which lost its quotes in a file of commas.
pub(in crate::import::prices) fn is_split(cell: &str, next: &str) -> bool {
    let (units, cents) = next.split_once('.').unwrap_or((next, ""));
    let thousands = unsigned(cell).and_then(|(digits, _)| digits.parse::<u16>().ok());
    match (thousands, units.parse::<u16>()) {
        (Some(thousands @ 1..1_000), Ok(rest)) if units.len() == 3 => {
            rest < 100 || (cents.len() == 2 && rest > 3 * thousands)
        }
        _ => false,
    }
}

/// Why a cell gives no amount.
pub(in crate::import::prices) enum Unread {
    Blank,
    NotANumber,
    OutOfRange,
    /// The mark may group thousands, or stand before three decimals.
    Ambiguous {
        whole: Decimal,
        /// Whether the column elsewhere has that mark before its decimals.
        is_contested: bool,
    },
}

/// What a column's cells show of how it writes numbers.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::import::prices) struct Habit {
    marks: Evidence,
    /// Whether some amount surely has three decimals or more.
    fine: bool,
}

impl Habit {
    pub fn note(&mut self, cell: &Cell) {
        if let Some((digits, _)) = unsigned(&cell.text).filter(|_| !cell.is_number) {
            self.marks.note(&digits);
            if let (Some(only), None) | (None, Some(only)) =
                (Mark::Point.read(&digits), Mark::Comma.read(&digits))
            {
                self.fine |= only
                    .split_once('.')
                    .is_some_and(|(_, decimals)| decimals.len() > 2);
            }
        }
    }

    /// A column that shows nothing goes by another.
    pub fn or(self, other: Self) -> Self {
        if self.marks.point || self.marks.comma {
            self
        } else {
            other
        }
    }

    /// Whether the mark in "25.000" has been seen before decimals.
    fn has_seen_as_decimal(self, digits: &str) -> bool {
        if digits.contains('.') {
            self.marks.point
        } else {
            self.marks.comma
        }
    }

    /// The mark by which to read "25.000". Among amounts like "12.50" it is more probably a slip than three decimals.
    fn settles(self, digits: &str) -> Option<Mark> {
        let mark = self.marks.unanimous()?;
        let has_decimals = mark.read(digits)?.contains('.');
        (self.fine || !has_decimals).then_some(mark)
    }
}

/// With at least two decimals, and at most six.
pub(in crate::import::prices) fn tidy(exact: Decimal) -> Result<Decimal, Unread> {
    if exact > Price::LIMIT.into() {
        return Err(Unread::OutOfRange);
    }
    let mut amount = exact.abs().round_dp(6).normalize();
    amount.rescale(amount.scale().max(2));
    Ok(amount)
}

fn decimal(plain: &str) -> Result<Decimal, Unread> {
    let rough: f64 = plain.parse().map_err(|_| Unread::NotANumber)?;
    if !(0.0..=Price::LIMIT as f64).contains(&rough) {
        return Err(Unread::OutOfRange);
    }
    (plain.parse::<Decimal>())
        .or_else(|_| Decimal::try_from(rough))
        .map_err(|_| Unread::NotANumber)
}

/// The number as it is written. `answer` is the user's, for cells that could be read in two ways.
pub(in crate::import::prices) fn read(
    cell: &Cell,
    habit: Habit,
    answer: Option<Mark>,
) -> Result<Decimal, Unread> {
    if cell.is_number {
        return decimal(&cell.text);
    }
    let Some((digits, _)) = unsigned(&cell.text) else {
        let is_blank = !cell.text.contains(char::is_alphanumeric) || says_no_price(&cell.text);
        // "#N/A" and "####" are a spreadsheet's failures, and nobody's decision.
        return Err(if is_blank && !cell.text.starts_with('#') {
            Unread::Blank
        } else {
            Unread::NotANumber
        });
    };
    let plain = match (Mark::Point.read(&digits), Mark::Comma.read(&digits)) {
        (Some(point), Some(comma)) if point != comma => match answer.or(habit.settles(&digits)) {
            Some(Mark::Point) => point,
            Some(Mark::Comma) => comma,
            None => {
                return Err(Unread::Ambiguous {
                    whole: decimal(&point)?.max(decimal(&comma)?),
                    is_contested: habit.has_seen_as_decimal(&digits),
                });
            }
        },
        (point, comma) => point.or(comma).ok_or(Unread::NotANumber)?,
    };
    decimal(&plain)
}

/// For comparing columns, where it is enough to take "1.234" for the whole number that it most often is.
pub(in crate::import::prices) fn roughly(cell: &Cell, habit: Habit) -> Option<Decimal> {
    match read(cell, habit, None) {
        Ok(value) | Err(Unread::Ambiguous { whole: value, .. }) => Some(value),
        Err(_) => None,
    }
}
