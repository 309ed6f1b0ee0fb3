//! Rows that change a value in place. Each is named by the message `KEY`, and explained by `KEY-help`.

use crate::context::Context;
use crate::library::Library;
use crate::widgets::Field;
use egui::Ui;
use rackwright_catalog::{PartId, SpecKind};
use rackwright_present::{Measures, Narrator, Words};
use std::ops::RangeInclusive;

/// The width of a box for a number, which leaves a narrow panel room for the label.
const NUMBER_WIDTH: f32 = 92.0;

/// How a stored value is typed: `typed = stored × factor + offset`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Typed {
    symbol: &'static str,
    factor: f64,
    offset: f64,
}

impl Typed {
    pub const PLAIN: Self = Self::unit("", 1.0);
    pub const PERCENT: Self = Self::unit("%", 100.0);
    pub const KILOWATTS: Self = Self::unit("kW", 1e-3);
    pub const MINUTES: Self = Self::unit("min", 1.0 / 60.0);

    pub const fn unit(symbol: &'static str, factor: f64) -> Self {
        Self {
            symbol,
            factor,
            offset: 0.0,
        }
    }

    fn local(words: Words, metric: &'static str, united_states: Self) -> Self {
        match words.measures() {
            Measures::Metric => Self::unit(metric, 1.0),
            Measures::UnitedStates => united_states,
        }
    }

    pub fn length(words: Words) -> Self {
        Self::local(words, "m", Self::unit("ft", 1.0 / 0.3048))
    }

    pub fn weight(words: Words) -> Self {
        Self::local(words, "kg", Self::unit("lb", 1.0 / 0.453_592_37))
    }

    pub fn rise(words: Words) -> Self {
        Self::local(words, "K", Self::unit("°F", 1.8))
    }

    pub fn temperature(words: Words) -> Self {
        Self::local(
            words,
            "°C",
            Self {
                offset: 32.0,
                ..Self::unit("°F", 1.8)
            },
        )
    }

    fn shown(self, stored: f64) -> f64 {
        // Rounded, so that a limit of 55% is not 55.00000000000001.
        ((stored * self.factor + self.offset) * 1e6).round() / 1e6
    }

    fn stored(self, shown: f64, range: &RangeInclusive<f64>) -> f64 {
        ((shown - self.offset) / self.factor).clamp(*range.start(), *range.end())
    }

    fn field<'a>(self, field: Field<'a>, range: &RangeInclusive<f64>) -> Field<'a> {
        field
            .width(NUMBER_WIDTH)
            .unit(self.symbol)
            .range(self.shown(*range.start())..=self.shown(*range.end()))
    }

    /// Shows a field for a stored value, and returns a newly typed one.
    pub fn ask(
        self,
        ui: &mut Ui,
        field: Field<'_>,
        value: f64,
        range: &RangeInclusive<f64>,
    ) -> Option<f64> {
        let typed = self.field(field, range).number(ui, self.shown(value))?;
        Some(self.stored(typed, range))
    }
}

pub(super) struct Form<'a> {
    pub ui: &'a mut Ui,
    pub narrator: Narrator<'a>,
    library: &'a Library,
}

impl<'a> Form<'a> {
    pub fn new(ui: &'a mut Ui, cx: &Context<'a>) -> Self {
        Self {
            ui,
            narrator: cx.narrator,
            library: cx.library,
        }
    }

    pub fn words(&self) -> Words {
        self.narrator.words
    }

    pub fn field(&self, key: &str) -> Field<'static> {
        let help = self.words().find(&format!("{key}-help"));
        Field::new(self.words().get(key)).help(help.unwrap_or_default())
    }

    pub fn number(&mut self, key: &str, value: &mut f64, typed: Typed, range: RangeInclusive<f64>) {
        let field = self.field(key);
        *value = typed.ask(self.ui, field, *value, &range).unwrap_or(*value);
    }

    /// Returns the value as it now is. `empty` says what having none means.
    pub fn optional(
        &mut self,
        key: &str,
        value: Option<f64>,
        typed: Typed,
        range: RangeInclusive<f64>,
        empty: &str,
    ) -> Option<f64> {
        let field = typed.field(self.field(key), &range).placeholder(empty);
        match field.optional_number(self.ui, value.map(|value| typed.shown(value))) {
            Some(new) => new.map(|new| typed.stored(new, &range)),
            None => value,
        }
    }

    pub fn count(&mut self, key: &str, value: u32, most: u32) -> u32 {
        self.field(key)
            .width(NUMBER_WIDTH)
            .range(1..=most)
            .count(self.ui, value)
            .unwrap_or(value)
    }

    pub fn optional_count(&mut self, key: &str, value: &mut Option<u32>, most: u32, empty: &str) {
        let field = self
            .field(key)
            .width(NUMBER_WIDTH)
            .range(1..=most)
            .placeholder(empty);
        *value = field.optional_count(self.ui, *value).unwrap_or(*value);
    }

    /// A choice among the parts of one kind, in the order of `size`, which leaves a part out with `None`.
    /// `none` names the choice of no part. Returns the choice as it now is.
    pub fn part<T: SpecKind>(
        &mut self,
        key: &str,
        current: Option<PartId>,
        none: Option<&str>,
        size: impl Fn(&T) -> Option<f64>,
    ) -> Option<PartId> {
        let available = self.library.available(self.narrator.project);
        let mut parts: Vec<_> = available
            .all::<T>()
            .filter_map(|part| {
                let chosen = current.as_ref() == Some(&part.part.id);
                Some((size(part.spec).or(chosen.then_some(0.0))?, part.part))
            })
            .collect();
        parts.sort_by(|one, other| one.0.total_cmp(&other.0));
        let parts = parts.iter().map(|(_, part)| {
            (
                Some(part.id.clone()),
                rackwright_present::parts::short_name(self.narrator.words, part),
            )
        });
        let options = none
            .map(|key| (None, self.narrator.words.get(key)))
            .into_iter()
            .chain(parts);
        self.field(key)
            .choice(self.ui, &current, options)
            .unwrap_or(current)
    }
}
