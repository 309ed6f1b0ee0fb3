//! Amounts of money as people type them.

use super::spelling::words;
use crate::import::grid::{Cell, narrowed};
use crate::numbers::{Evidence, Mark};
use rackwright_catalog::Price;
use rust_decimal::Decimal;

/// A sign comes before any that it holds. A bare `$` or `¥` stands for itself, since several currencies share it.
const SIGNS: [(&str, &str); 22] = [
    ("US$", "USD"),
    ("U$S", "USD"),
    ("U$", "USD"),
    ("MX$", "MXN"),
    ("AR$", "ARS"),
    ("R$", "BRL"),
    ("CA$", "CAD"),
    ("C$", "CAD"),
    ("AU$", "AUD"),
    ("A$", "AUD"),
    ("NZ$", "NZD"),
    ("HK$", "HKD"),
    ("NT$", "TWD"),
    ("S$", "SGD"),
    ("€", "EUR"),
    ("£", "GBP"),
    ("₹", "INR"),
    ("₩", "KRW"),
    ("₪", "ILS"),
    ("$", "$"),
    ("¥", "¥"),
    ("￥", "¥"),
];
/// Those that are offered, and recognised beside an amount. A file may name any other in a field of its own.
pub const CURRENCIES: [&str; 30] = [
    "USD", "EUR", "BRL", "GBP", "AED", "ARS", "AUD", "CAD", "CHF", "CLP", "CNY", "COP", "CZK",
    "DKK", "HKD", "IDR", "ILS", "INR", "JPY", "KRW", "MXN", "NOK", "NZD", "PEN", "PLN", "SAR",
    "SEK", "SGD", "TWD", "ZAR",
];
const NAMES: [(&str, &str); 4] = [
    ("EURO", "EUR"),
    ("EUROS", "EUR"),
    ("REAIS", "BRL"),
    ("DOLLARS", "$"),
];
/// What stands in a cell for "no price", without spaces and punctuation.
const NO_PRICE: &str = "na nd none null poa por tba tbc tbd call ask rfq onrequest uponrequest priceonrequest \
    eol sobconsulta consulte consultar aconsultar bajopedido bajoconsulta aufanfrage preisaufanfrage aa ka";

/// The currencies that write a bare sign.
pub(super) fn sharing(sign: &str) -> &'static [&'static str] {
    match sign {
        "$" => &[
            "USD", "ARS", "AUD", "CAD", "CLP", "COP", "HKD", "MXN", "NZD", "SGD", "TWD", "UYU",
        ],
        "¥" => &["JPY", "CNY"],
        _ => &[],
    }
}

fn code(word: &str) -> Option<&'static str> {
    let named = || Some(NAMES.iter().find(|(name, _)| *name == word)?.1);
    CURRENCIES
        .into_iter()
        .find(|code| *code == word)
        .or_else(named)
}

/// The first code in capitals or, failing that, sign.
pub(super) fn currency_in(text: &str) -> Option<&'static str> {
    let signed = || Some(SIGNS.iter().find(|(sign, _)| text.contains(sign))?.1);
    (text.split(|c: char| !c.is_alphabetic()).find_map(code)).or_else(signed)
}

/// Of a spreadsheet's number format, in which `[$€-407]` is a sign and `[$-407]` only a locale.
pub(in crate::import) fn sign_of_format(format: &str) -> Option<&'static str> {
    currency_in(&format.replace("[$", " ").replace(['\\', '"'], ""))
}

/// The cell without its currency, and that currency. `None` if other words stand around the digits.
fn unsigned(text: &str) -> Option<(String, Option<&'static str>)> {
    let is_plain = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',');
    if text.chars().all(is_plain) && text.ends_with(|c: char| c.is_ascii_digit()) {
        return Some((text.to_owned(), None));
    }
    let text = narrowed(text).to_uppercase();
    // A spreadsheet's mark for text, and the German dash for "no cents".
    let text = [",--", ",-", ",–", ".-", ".–"]
        .iter()
        .fold(text.trim_start_matches('\'').to_owned(), |text, dash| {
            text.replace(dash, "")
        });
    let first = text.find(|c: char| c.is_ascii_digit())?;
    let last = text.rfind(|c: char| c.is_ascii_digit())?;
    let start = first - usize::from(text[..first].ends_with(['.', ',']));
    let around = format!("{} {}", &text[..start], &text[last + 1..]);
    let minus = if around.contains(['-', '−', '–', '(']) {
        "-"
    } else {
        ""
    };
    let rest = (SIGNS.iter()).fold(
        around.replace(['-', '−', '–', '(', ')', '+'], " "),
        |rest, (sign, _)| rest.replace(sign, " "),
    );
    (rest.split_whitespace().all(|word| code(word).is_some())).then(|| {
        (
            format!("{minus}{}", &text[start..=last]),
            currency_in(&around),
        )
    })
}

/// Whether a cell holds figures and no words, as a heading does not.
pub(super) fn is_numeric(text: &str) -> bool {
    let is_figures = |(digits, _): (String, _)| !digits.contains(char::is_alphabetic);
    text.len() <= 64 && unsigned(text).is_some_and(is_figures)
}

/// Whether two cells look like the halves of "25,000.00", which lost its quotes in a file of commas.
pub(super) fn is_split(cell: &str, next: &str) -> bool {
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
pub(super) enum Unread {
    Blank,
    NotANumber,
    OutOfRange,
    /// With a decimal point, and with a decimal comma.
    Ambiguous([Decimal; 2]),
}

/// What a column's cells show of how it writes numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Habit {
    marks: Evidence,
    /// Whether some amount surely has three decimals or more.
    fine: bool,
}

impl Habit {
    pub fn note(&mut self, cell: &Cell) {
        if let Some((digits, _)) = candidate(cell).filter(|_| !cell.is_number) {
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

    /// The mark by which to read "25.000". Among amounts like "12.50" it is more probably a slip than three decimals.
    fn settles(self, digits: &str) -> Option<Mark> {
        let mark = self.marks.unanimous()?;
        let has_decimals = mark.read(digits)?.contains('.');
        (self.fine || !has_decimals).then_some(mark)
    }
}

fn candidate(cell: &Cell) -> Option<(String, Option<&'static str>)> {
    (cell.text.len() <= 64).then(|| unsigned(&cell.text))?
}

fn decimal(plain: &str) -> Result<Decimal, Unread> {
    let rough: f64 = plain.parse().map_err(|_| Unread::NotANumber)?;
    if !(0.0..=Price::LIMIT as f64).contains(&rough) {
        return Err(Unread::OutOfRange);
    }
    let exact = plain
        .parse::<Decimal>()
        .or_else(|_| Decimal::try_from(rough));
    let mut amount = exact
        .map_err(|_| Unread::NotANumber)?
        .abs()
        .round_dp(6)
        .normalize();
    amount.rescale(amount.scale().max(2));
    Ok(amount)
}

/// `answer` is the user's, for cells that could be read in two ways. The currency is a code or a bare sign.
pub(super) fn read(
    cell: &Cell,
    habit: Habit,
    answer: Option<Mark>,
) -> Result<(Decimal, Option<&'static str>), Unread> {
    if cell.is_number {
        return Ok((decimal(&cell.text)?, cell.sign));
    }
    let Some((digits, sign)) = candidate(cell) else {
        let bare = words(&cell.text).concat();
        let is_blank = bare.is_empty() || NO_PRICE.split_whitespace().any(|word| word == bare);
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
            None => return Err(Unread::Ambiguous([decimal(&point)?, decimal(&comma)?])),
        },
        (point, comma) => point.or(comma).ok_or(Unread::NotANumber)?,
    };
    Ok((decimal(&plain)?, sign))
}
