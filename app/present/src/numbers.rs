//! Writing and reading numbers, money and dates the local way.

use crate::language::Conventions;
use crate::{Language, Words};
use rackwright_engine::Currency;
use rust_decimal::prelude::ToPrimitive;
use rust_decimal::{Decimal, RoundingStrategy};
use std::borrow::Cow;

/// Stands for a figure that is not a finite number.
pub(crate) const NO_FIGURE: &str = "–";

impl Conventions {
    /// Turns `-1234.5` into `−1,234.5`.
    fn localise(&self, plain: &str) -> String {
        self.grouped(plain, 3)
    }

    /// With the last three digits in one group, and the others in groups of `size`.
    fn grouped(&self, plain: &str, size: usize) -> String {
        let digits = plain.trim_start_matches('-');
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let mut text = String::with_capacity(plain.len() + 8);
        if plain.starts_with('-') && digits.contains(|digit| matches!(digit, '1'..='9')) {
            text.push('−');
        }
        for (index, digit) in whole.chars().enumerate() {
            let above = (whole.len() - index).checked_sub(3);
            if index > 0 && above.is_some_and(|above| above.is_multiple_of(size)) {
                text.push(self.group);
            }
            text.push(digit);
        }
        if !fraction.is_empty() {
            text.push(self.decimal);
            text.push_str(fraction);
        }
        text
    }

    /// Turns `−1,234.5` into `-1234.5`. Groups must be whole, so that "1,5" is refused and not read as 15.
    fn delocalise(&self, typed: &str) -> Option<String> {
        let typed = typed.trim();
        let (sign, digits) = match typed.strip_prefix(['-', '−']) {
            Some(rest) => ("-", rest),
            None => ("", typed.strip_prefix('+').unwrap_or(typed)),
        };
        let (whole, fraction) = digits.split_once(self.decimal).unwrap_or((digits, ""));
        let groups: Vec<&str> = whole
            .split([self.group, ' ', '\u{a0}', '\u{202f}'])
            .collect();
        if let [first, rest @ ..] = groups.as_slice()
            && !rest.is_empty()
            && (!(1..=3).contains(&first.len()) || first.starts_with('0') || !are_whole(rest))
        {
            return None;
        }
        let whole = groups.concat();
        let all_digits = whole
            .chars()
            .chain(fraction.chars())
            .all(|digit| digit.is_ascii_digit());
        let point = if fraction.is_empty() { "" } else { "." };
        (all_digits && whole.len() + fraction.len() > 0)
            .then(|| format!("{sign}0{whole}{point}{fraction}"))
    }
}

/// Groups of three digits or, as in India, of two before the last.
fn are_whole(groups: &[&str]) -> bool {
    groups.split_last().is_some_and(|(last, others)| {
        last.len() == 3
            && [2, 3]
                .iter()
                .any(|size| others.iter().all(|group| group.len() == *size))
    })
}

/// Rounds halves away from zero, as people do; `format!` alone rounds them to even.
pub(crate) fn rounded(value: f64, decimals: usize) -> f64 {
    let factor = 10f64.powi(decimals.min(15) as i32);
    if value.abs() < 1e15 {
        (value * factor).round() / factor
    } else {
        value
    }
}

/// The decimals that leave a value with this many significant digits.
pub(crate) fn decimals_for(value: f64, digits: u8) -> usize {
    if value == 0.0 {
        return 0;
    }
    (f64::from(digits) - 1.0 - value.abs().log10().floor()).clamp(0.0, 6.0) as usize
}

impl Words {
    /// Grouped, with at most this many decimals: "1,234.5".
    pub fn number(self, value: f64, decimals: usize) -> String {
        let text = self.fixed(value, decimals);
        let point = self.conventions().decimal;
        if text.contains(point) {
            text.trim_end_matches('0')
                .trim_end_matches(point)
                .to_owned()
        } else {
            text
        }
    }

    /// Grouped, with exactly this many decimals: "1,234.50".
    pub fn fixed(self, value: f64, decimals: usize) -> String {
        if !value.is_finite() {
            return NO_FIGURE.to_owned();
        }
        let decimals = decimals.min(15);
        self.conventions()
            .localise(&format!("{:.decimals$}", rounded(value, decimals)))
    }

    /// Three significant digits, but every digit before the point: "0.125", "10.2", "3,072".
    pub fn figure(self, value: f64) -> String {
        self.number(value, decimals_for(value, 3))
    }

    /// A whole number of any integer type: "3,072".
    pub fn count(self, count: impl TryInto<i128>) -> String {
        count.try_into().map_or_else(
            |_| NO_FIGURE.to_owned(),
            |count| self.conventions().localise(&count.to_string()),
        )
    }

    /// An exact amount with the decimals that it has: "148,900.5".
    pub fn decimal(self, amount: Decimal) -> String {
        self.conventions().localise(&amount.normalize().to_string())
    }

    /// Tokens, parameters and the like: "8,192", "250 k", "70.6 B", "1 T".
    pub fn compact(self, value: f64) -> String {
        if value.abs() < 10_000.0 {
            return self.figure(value);
        }
        let [thousand, million, billion, trillion] = self.conventions().magnitudes;
        self.scaled(value / 1e3, 1e3, &[thousand, million, billion, trillion])
    }

    /// Three significant digits in the first of `units` that keeps the figure under 1,000.
    pub(crate) fn scaled(self, mut value: f64, step: f64, units: &[&str]) -> String {
        let mut units = units.iter().peekable();
        while let Some(unit) = units.next() {
            if value.abs() < step - 0.5 || units.peek().is_none() {
                return self.with_unit(value, decimals_for(value, 3).min(2), unit);
            }
            value /= step;
        }
        self.figure(value)
    }

    pub(crate) fn with_unit(self, value: f64, decimals: usize, unit: &str) -> String {
        if value.is_finite() {
            format!("{} {unit}", self.number(value, decimals))
        } else {
            NO_FIGURE.to_owned()
        }
    }

    /// Marks a written difference as a rise unless it is a fall: "+15.6 TB".
    pub fn signed(self, written: &str) -> String {
        if written.starts_with(['−', '–']) {
            written.to_owned()
        } else {
            format!("+{written}")
        }
    }

    /// To the currency's smallest coin: "$148,900.00". The currency is an ISO 4217 code.
    pub fn money(self, amount: Decimal, currency: &str) -> String {
        self.money_to(amount, currency, Currency::decimals_of(currency))
    }

    /// The same, with any further decimals that a unit price has: "$0.125".
    #[doc(hidden)]
    pub fn unit_price(self, amount: Decimal, currency: &str) -> String {
        let decimals = Currency::decimals_of(currency).max(amount.normalize().scale());
        self.money_to(amount, currency, decimals)
    }

    /// To the whole unit: "$148,900".
    pub fn money_whole(self, amount: Decimal, currency: &str) -> String {
        self.money_to(amount, currency, 0)
    }

    /// For headlines: "$11.9 M", "$149 k", "$8,450", "$2.45".
    pub fn money_compact(self, amount: Decimal, currency: &str) -> String {
        self.money_estimate(amount.to_f64().unwrap_or(f64::NAN), currency)
    }

    pub(crate) fn money_estimate(self, amount: f64, currency: &str) -> String {
        let number = match amount.abs() {
            size if !size.is_finite() => return NO_FIGURE.to_owned(),
            size if size >= 1e7 && self.counts_in_lakhs(currency) => {
                self.figure(amount / 1e7) + " crore"
            }
            size if size >= 1e5 && self.counts_in_lakhs(currency) => {
                self.figure(amount / 1e5) + " lakh"
            }
            size if size >= 1e5 => self.compact(amount),
            size if size >= 100.0 || size.fract() == 0.0 => self.fixed(amount, 0),
            size => self.fixed(amount, decimals_for(size, 2).max(2)),
        };
        self.with_currency(&number, currency)
    }

    fn money_to(self, amount: Decimal, currency: &str, decimals: u32) -> String {
        let mut amount =
            amount.round_dp_with_strategy(decimals, RoundingStrategy::MidpointAwayFromZero);
        amount.rescale(decimals);
        let size = if self.counts_in_lakhs(currency) { 2 } else { 3 };
        self.with_currency(
            &self.conventions().grouped(&amount.to_string(), size),
            currency,
        )
    }

    /// Those who read rupees in English write "12,34,500".
    fn counts_in_lakhs(self, currency: &str) -> bool {
        currency == "INR" && self.language() == Language::English
    }

    /// "$" for USD, or the code itself where the language has no symbol for it.
    pub(crate) fn currency_symbol(self, currency: &str) -> &str {
        self.conventions()
            .symbols
            .iter()
            .find(|(code, _)| *code == currency)
            .map_or(currency, |(_, symbol)| symbol)
    }

    fn with_currency(self, number: &str, currency: &str) -> String {
        let (sign, number) = number
            .strip_prefix('−')
            .map_or(("", number), |rest| ("−", rest));
        let pattern = self.conventions().money;
        let symbol = self.currency_symbol(currency);
        let needs_gap = symbol.ends_with(char::is_alphabetic) && pattern.contains("¤#");
        let symbol: Cow<str> = if needs_gap {
            format!("{symbol} ").into()
        } else {
            symbol.into()
        };
        format!(
            "{sign}{}",
            pattern.replace('#', number).replace('¤', &symbol)
        )
    }

    /// "25 December 2026". January is month 1.
    pub fn date(self, year: i32, month: u8, day: u8) -> String {
        let conventions = self.conventions();
        match conventions.months.get(usize::from(month).wrapping_sub(1)) {
            Some(name) => conventions
                .date
                .replace("{day}", &day.to_string())
                .replace("{month}", name)
                .replace("{year}", &year.to_string()),
            None => format!("{year}-{month:02}-{day:02}"),
        }
    }

    /// Reads a typed number. The result is always finite.
    pub fn parse_number(self, typed: &str) -> Option<f64> {
        self.conventions()
            .delocalise(typed)?
            .parse()
            .ok()
            .filter(|value: &f64| value.is_finite())
    }

    /// Reads a typed amount of money exactly.
    pub fn parse_decimal(self, typed: &str) -> Option<Decimal> {
        self.conventions().delocalise(typed)?.parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use crate::language::{Conventions, ENGLISH};

    #[test]
    fn a_language_with_a_decimal_comma_reads_and_writes_its_own_way() {
        let comma = Conventions {
            decimal: ',',
            group: '.',
            ..ENGLISH
        };
        assert_eq!(comma.localise("-1234567.5"), "−1.234.567,5");
        assert_eq!(comma.delocalise("1.600").as_deref(), Some("01600"));
        assert_eq!(comma.delocalise("1,6").as_deref(), Some("01.6"));
        assert_eq!(comma.delocalise("1.6"), None);
    }
}
