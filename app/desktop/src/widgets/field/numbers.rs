//! Fields for numbers, typed the local way.

use super::Field;
use crate::theme::Look;
use egui::{Align, Ui};
use rackwright_present::{Words, say};
use rust_decimal::Decimal;

impl Field<'_> {
    pub fn number(self, ui: &mut Ui, value: f64) -> Option<f64> {
        self.figure(ui, Some(value), false, false).flatten()
    }

    /// Emptying the box gives `Some(None)`.
    pub fn optional_number(self, ui: &mut Ui, value: Option<f64>) -> Option<Option<f64>> {
        self.figure(ui, value, true, false)
    }

    pub fn count(self, ui: &mut Ui, value: u32) -> Option<u32> {
        self.whole(ui, Some(value), false).flatten()
    }

    pub fn optional_count(self, ui: &mut Ui, value: Option<u32>) -> Option<Option<u32>> {
        self.whole(ui, value, true)
    }

    /// An exact amount: money, or a rate applied to money.
    pub fn optional_decimal(self, ui: &mut Ui, value: Option<Decimal>) -> Option<Option<Decimal>> {
        self.exact(ui, value, true)
    }

    fn whole(self, ui: &mut Ui, value: Option<u32>, optional: bool) -> Option<Option<u32>> {
        let field = Self {
            least: self.least.max(0.0),
            most: self.most.min(u32::MAX.into()),
            ..self
        };
        Some(
            field
                .figure(ui, value.map(f64::from), optional, true)?
                .map(|count| count as u32),
        )
    }

    fn figure(
        self,
        ui: &mut Ui,
        value: Option<f64>,
        optional: bool,
        whole: bool,
    ) -> Option<Option<f64>> {
        let words = ui.words();
        let written = value.map_or_else(String::new, |value| words.number(value, self.decimals));
        let read = |typed: &str| {
            if optional && typed.trim().is_empty() {
                Ok(None)
            } else {
                self.read(words, typed, whole).map(Some)
            }
        };
        let rect = self.row(ui);
        self.entry(ui, Align::Max)
            .commit(ui, rect, &written, read)
            .filter(|new| *new != value)
    }

    fn exact(self, ui: &mut Ui, value: Option<Decimal>, optional: bool) -> Option<Option<Decimal>> {
        let words = ui.words();
        let written = value.map_or_else(String::new, |value| words.decimal(value));
        let read = |typed: &str| {
            if optional && typed.trim().is_empty() {
                return Ok(None);
            }
            self.read(words, typed, false)?;
            words
                .parse_decimal(self.without_unit(typed))
                .map(Some)
                .ok_or_else(|| not_a_number(words, false))
        };
        let rect = self.row(ui);
        self.entry(ui, Align::Max)
            .commit(ui, rect, &written, read)
            .filter(|new| *new != value)
    }

    fn without_unit(self, typed: &str) -> &str {
        typed.trim().strip_suffix(self.unit).unwrap_or(typed)
    }

    /// The typed number, or why it is refused.
    fn read(self, words: Words, typed: &str, whole: bool) -> Result<f64, String> {
        let limit = |value: f64| {
            format!("{} {}", words.number(value, 6), self.unit)
                .trim_end()
                .to_owned()
        };
        match words.parse_number(self.without_unit(typed)) {
            None => Err(not_a_number(words, whole)),
            Some(value) if whole && value.fract() != 0.0 => {
                Err(words.get("field-not-whole").to_owned())
            }
            Some(value) if value < self.least => {
                Err(say!(words, "field-too-small", limit = limit(self.least)))
            }
            Some(value) if value > self.most => {
                Err(say!(words, "field-too-large", limit = limit(self.most)))
            }
            Some(value) => Ok(value),
        }
    }
}

fn not_a_number(words: Words, whole: bool) -> String {
    if whole {
        words.get("field-not-whole").to_owned()
    } else {
        say!(words, "field-not-a-number", example = 1250.5)
    }
}
