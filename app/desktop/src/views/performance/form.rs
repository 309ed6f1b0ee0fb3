//! Rows that edit a draft of a workload in place. Each is named by a message key, with help at `KEY-help`.

use crate::theme::text;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_catalog::units::{Ratio, Seconds};
use rackwright_engine::{Phrase, Work, WorkloadLimits};
use rackwright_present::Words;
use std::ops::RangeInclusive;

pub(super) struct Form<'u> {
    pub ui: &'u mut Ui,
    pub words: Words,
    /// The keys of the rows whose values are only assumed.
    assumed: &'u [&'static str],
}

/// The multiple in which a value is typed: its message key, which may be empty, and its size.
#[derive(Clone, Copy)]
pub(super) struct Typed(pub &'static str, pub f64);

impl Typed {
    pub const PLAIN: Self = Self("", 1.0);
    pub const MILLIONS: Self = Self("typed-millions", 1e6);
    pub const BILLIONS: Self = Self("typed-billions", 1e9);
    pub const BYTES: Self = Self("typed-bytes", 1.0);
    pub const KILOBYTES: Self = Self("typed-kilobytes", 1e3);
    pub const GIGABYTES: Self = Self("typed-gigabytes", 1e9);
    pub const MILLISECONDS: Self = Self("typed-milliseconds", 1e-3);
    pub const SECONDS: Self = Self("typed-seconds", 1.0);
    pub const MINUTES: Self = Self("typed-minutes", Seconds::MINUTE.0);
    pub const HOURS: Self = Self("typed-hours", Seconds::HOUR.0);
    pub const DAYS: Self = Self("typed-days", Seconds::DAY.0);
}

/// Shows rows for a workload.
pub(super) fn show(
    ui: &mut Ui,
    words: Words,
    work: &mut Work,
    rows: impl FnOnce(&mut Form<'_>, &mut Work),
) {
    let described = work.assumed.iter().flat_map(|input| work.describe(*input));
    let keys = described.filter_map(|(name, _)| match name {
        Phrase::Message(key, _) => Some(key),
        _ => None,
    });
    let assumed = &keys.collect::<Vec<_>>();
    rows(&mut Form { ui, words, assumed }, work);
}

impl Form<'_> {
    pub fn field(&self, key: &str) -> Field<'static> {
        Field::new(self.words.get(key))
            .help(self.words.find(&format!("{key}-help")).unwrap_or_default())
            .assumed(self.assumed.contains(&key))
    }

    fn scaled(&self, key: &str, typed: Typed, range: RangeInclusive<f64>) -> Field<'static> {
        self.typed_in(self.field(key), typed, range)
    }

    fn typed_in<'f>(
        &self,
        field: Field<'f>,
        Typed(unit, size): Typed,
        range: RangeInclusive<f64>,
    ) -> Field<'f> {
        // Nothing smaller than the last decimal on show can be typed.
        let range = (range.start() / size).max(0.001)..=range.end() / size;
        field
            .unit(self.words.find(unit).unwrap_or_default())
            .decimals(3)
            .range(range)
    }

    pub fn note(&mut self, key: &str) {
        widgets::label(self.ui, self.words.get(key), text::CAPTION);
    }

    pub fn count(&mut self, key: &str, value: &mut u32, range: RangeInclusive<f64>) {
        *value = self
            .field(key)
            .range(range)
            .count(self.ui, *value)
            .unwrap_or(*value);
    }

    /// A count that is chosen automatically while its box is empty.
    pub fn pin(&mut self, key: &str, value: &mut Option<u32>, range: RangeInclusive<f64>) {
        let field = self
            .field(key)
            .range(range)
            .placeholder(self.words.get("job-automatic"));
        *value = field.optional_count(self.ui, *value).unwrap_or(*value);
    }

    pub fn total(&mut self, key: &str, value: &mut u64, typed: Typed) {
        let new = self
            .scaled(key, typed, WorkloadLimits::TOTAL)
            .number(self.ui, *value as f64 / typed.1);
        *value = new.map_or(*value, |new| (new * typed.1).round() as u64);
    }

    pub fn number(&mut self, key: &str, value: &mut f64, typed: Typed) {
        let new = self
            .scaled(key, typed, WorkloadLimits::POSITIVE)
            .number(self.ui, *value / typed.1);
        *value = new.map_or(*value, |new| new * typed.1);
    }

    pub fn goal(&mut self, key: &str, value: &mut Option<f64>) {
        self.goal_in(self.field(key), value);
    }

    pub fn goal_in(&mut self, field: Field<'_>, value: &mut Option<f64>) {
        let field = self
            .typed_in(field, Typed::PLAIN, WorkloadLimits::POSITIVE)
            .placeholder(self.words.get("job-none"));
        *value = field.optional_number(self.ui, *value).unwrap_or(*value);
    }

    pub fn time(&mut self, key: &str, value: &mut Seconds, typed: Typed) {
        let new = self
            .scaled(key, typed, WorkloadLimits::SECONDS)
            .number(self.ui, value.0 / typed.1);
        *value = new.map_or(*value, |new| Seconds(new * typed.1));
    }

    /// `empty` is the key of what an empty box means.
    pub fn optional_time(
        &mut self,
        key: &str,
        value: &mut Option<Seconds>,
        typed: Typed,
        empty: &str,
    ) {
        let field = self
            .scaled(key, typed, WorkloadLimits::SECONDS)
            .placeholder(self.words.get(empty));
        let new = field.optional_number(self.ui, value.map(|time| time.0 / typed.1));
        *value = new.map_or(*value, |new| new.map(|new| Seconds(new * typed.1)));
    }

    pub fn switch(&mut self, key: &str, value: &mut bool) {
        *value = self.field(key).switch(self.ui, *value).unwrap_or(*value);
    }

    pub fn choice<T: PartialEq + Copy>(&mut self, key: &str, value: &mut T, options: &[(T, &str)]) {
        let words = self.words;
        self.named(
            key,
            value,
            options
                .iter()
                .map(|(option, key)| (*option, words.get(key))),
        );
    }

    /// A choice among options that come with their words.
    pub fn named<T: PartialEq + Copy>(
        &mut self,
        key: &str,
        value: &mut T,
        options: impl IntoIterator<Item = (T, &'static str)>,
    ) {
        *value = (self.field(key).choice(self.ui, value, options)).unwrap_or(*value);
    }

    /// Yes or no, or chosen automatically.
    pub fn pinned_switch(&mut self, key: &str, value: &mut Option<bool>) {
        let options = [
            (None, "job-automatic"),
            (Some(true), "job-option-yes"),
            (Some(false), "job-option-no"),
        ];
        self.choice(key, value, &options);
    }

    /// Typed in percent, from `least` up. `empty` is the key of what an empty box means.
    pub fn share(&mut self, key: &str, value: &mut Option<Ratio>, least: f64, empty: &str) {
        let field = (self.field(key).unit("%").decimals(1))
            .range(least..=100.0)
            .placeholder(self.words.get(empty));
        let new = field.optional_number(self.ui, value.map(|share| share.0 * 100.0));
        *value = new.map_or(*value, |new| new.map(|percent| Ratio(percent / 100.0)));
    }

    /// Rows that stay folded away until asked for.
    pub fn fold(&mut self, key: &str, rows: impl FnOnce(&mut Form<'_>)) {
        let (words, assumed) = (self.words, self.assumed);
        widgets::fold(self.ui, key, words.get(key), |ui| {
            ui.push_id(key, |ui| rows(&mut Form { ui, words, assumed }));
        });
    }
}
