//! Axes: their range, and round values to mark on them.

use super::Target;
use crate::{Colour, Unit};
use rackwright_catalog::units::Seconds;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// Always includes zero.
    Linear,
    Log2,
    Log10,
}

impl Scale {
    /// A value as a distance along the axis, if the axis can show it.
    pub fn project(self, value: f64) -> Option<f64> {
        let distance = match self {
            Self::Linear => value,
            Self::Log2 => value.log2(),
            Self::Log10 => value.log10(),
        };
        (distance.abs() < 1e100).then_some(distance)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Axis {
    /// May be empty.
    pub title: String,
    pub unit: Unit,
    pub scale: Scale,
    pub targets: Vec<Target>,
    /// Values to mark in place of round ones, such as the GPU counts that were tried.
    pub ticks: Vec<f64>,
}

/// The part of an axis that is shown, in projected distances.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Span {
    pub scale: Scale,
    pub start: f64,
    pub end: f64,
}

impl Span {
    /// How far along a value lies, from zero to one.
    pub fn share(self, value: f64) -> Option<f32> {
        Some(((self.scale.project(value)? - self.start) / (self.end - self.start)) as f32)
    }
}

impl Axis {
    pub fn new(title: impl Into<String>, unit: Unit, scale: Scale) -> Self {
        Self {
            title: title.into(),
            unit,
            scale,
            targets: Vec::new(),
            ticks: Vec::new(),
        }
    }

    #[must_use]
    pub fn with_target(mut self, value: f64, label: impl Into<String>, colour: Colour) -> Self {
        self.targets.push(Target {
            value,
            label: label.into(),
            colour,
        });
        self
    }

    #[must_use]
    pub(crate) fn with_ticks(self, ticks: Vec<f64>) -> Self {
        Self { ticks, ..self }
    }

    /// The span that holds the values and targets, with this share to spare at each open end.
    pub(super) fn span(&self, values: impl Iterator<Item = f64>, margin: f64) -> Span {
        let linear = self.scale == Scale::Linear;
        let values = values
            .chain(self.targets.iter().map(|target| target.value))
            .chain(linear.then_some(0.0));
        let extremes = values
            .filter_map(|value| self.scale.project(value))
            .map(|distance| (distance, distance));
        let (low, high) = extremes
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or((0.0, 1.0));
        let spare = if high - low > 1e-12 {
            (high - low) * margin
        } else {
            1.0
        };
        Span {
            scale: self.scale,
            start: if linear && low == 0.0 {
                0.0
            } else {
                low - spare
            },
            end: high + spare,
        }
    }

    /// Rising values within the span, about `wanted` of them at most.
    pub(super) fn tick_values(&self, span: Span, wanted: usize) -> Vec<f64> {
        let wanted = wanted.clamp(2, 12);
        let within = |mut values: Vec<f64>| {
            values.retain(|&value| {
                span.share(value)
                    .is_some_and(|share| (0.0..=1.0).contains(&share))
            });
            values
        };
        let thinned = |values: Vec<f64>| {
            values
                .iter()
                .copied()
                .step_by(values.len().div_ceil(wanted).max(1))
                .collect()
        };
        if !self.ticks.is_empty() {
            return within(self.ticks.clone());
        }
        let base: f64 = match self.scale {
            Scale::Linear => return within(self.even_ticks(span.start, span.end, wanted)),
            Scale::Log2 => 2.0,
            Scale::Log10 => 10.0,
        };
        let (low, high) = (base.powf(span.start), base.powf(span.end));
        let powers = (span.start.floor() as i32..=span.end.ceil() as i32)
            .map(|exponent| base.powi(exponent));
        let mut ticks = within(powers.clone().collect());
        if self.unit == Unit::Duration && high > 120.0 {
            ticks = within(round_durations());
        } else if self.scale == Scale::Log10 && ticks.len() < 3 {
            ticks = within(
                powers
                    .flat_map(|power| [power, 2.0 * power, 5.0 * power])
                    .collect(),
            );
        }
        if ticks.len() < 2 {
            within(self.even_ticks(low, high, wanted))
        } else {
            thinned(ticks)
        }
    }

    fn even_ticks(&self, low: f64, high: f64, wanted: usize) -> Vec<f64> {
        // Steps must be round in the unit that the labels are written in.
        let written_in = match self.unit {
            Unit::Duration => [
                (730.5, 365.25),
                (2.0, 1.0),
                (1.0 / 12.0, 1.0 / 24.0),
                (1.0 / 360.0, 1.0 / 1440.0),
            ]
            .into_iter()
            .find(|(from_days, _)| high >= from_days * Seconds::DAY.0)
            .map_or(1.0, |(_, days)| days * Seconds::DAY.0),
            Unit::Memory => 1024f64.powf((high.log2() / 10.0).floor().max(0.0)),
            _ => 1.0,
        };
        let rough = (high - low) / written_in / wanted as f64;
        let power = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .find(|factor| factor * power >= rough)
            .unwrap_or(10.0)
            * power
            * written_in;
        (0..=wanted)
            .map(|index| ((low / step).ceil() + index as f64) * step)
            .collect()
    }
}

fn round_durations() -> Vec<f64> {
    let steps: [(Seconds, &[f64]); 5] = [
        (Seconds(1.0), &[0.001, 0.01, 0.1, 1.0, 3.0, 10.0, 30.0]),
        (Seconds::MINUTE, &[2.0, 5.0, 10.0, 30.0]),
        (Seconds::HOUR, &[1.0, 2.0, 5.0, 12.0, 24.0]),
        (
            Seconds::DAY,
            &[2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 365.0],
        ),
        (Seconds::DAY * 365.25, &[2.0, 5.0, 10.0, 20.0, 50.0, 100.0]),
    ];
    steps
        .into_iter()
        .flat_map(|(unit, counts)| counts.iter().map(move |count| count * unit.0))
        .collect()
}
