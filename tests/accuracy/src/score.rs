//! What is scored, and how.

use crate::reference::Run;
use rackwright_predict::Constants;

/// An output column that has measurements.
#[derive(Debug, Clone, Copy)]
pub struct Quantity {
    pub title: &'static str,
    pub column: &'static str,
    pub weight: f64,
    pub range: Option<&'static str>,
    pub band: Option<(&'static str, &'static str)>,
    pub unit: Option<&'static str>,
    pub peers: &'static [(&'static str, &'static str)],
    pub listed_by_source: bool,
    measurement: Option<fn(&Run) -> Option<f64>>,
    scored: fn(&Run) -> bool,
}

impl Quantity {
    /// Scores `column` against `measured_` and its name, on every run that has that.
    pub const fn new(title: &'static str, column: &'static str) -> Self {
        Self {
            title,
            column,
            weight: 1.0,
            range: None,
            band: None,
            unit: None,
            peers: &[],
            listed_by_source: false,
            measurement: None,
            scored: |_| true,
        }
    }

    /// Its weight in the fit. Zero scores it without fitting it.
    pub const fn weighing(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// The constant that holds the width of its range.
    pub const fn setting(self, range: &'static str) -> Self {
        Self {
            range: Some(range),
            ..self
        }
    }

    /// The output columns that print its range.
    pub const fn between(self, low: &'static str, high: &'static str) -> Self {
        Self {
            band: Some((low, high)),
            ..self
        }
    }

    /// Gives it a panel in the picture.
    pub const fn plotted_in(self, unit: &'static str) -> Self {
        Self {
            unit: Some(unit),
            ..self
        }
    }

    /// Other predictors, each with the column of its answers.
    pub const fn against(self, peers: &'static [(&'static str, &'static str)]) -> Self {
        Self { peers, ..self }
    }

    /// Publishes its errors for each source too.
    pub const fn by_source(self) -> Self {
        Self {
            listed_by_source: true,
            ..self
        }
    }

    /// For a measurement that stands in a column of another name.
    pub const fn measured_by(self, measurement: fn(&Run) -> Option<f64>) -> Self {
        Self {
            measurement: Some(measurement),
            ..self
        }
    }

    pub const fn only(self, scored: fn(&Run) -> bool) -> Self {
        Self { scored, ..self }
    }

    pub fn measured(&self, run: &Run) -> Option<f64> {
        let found = match self.measurement {
            Some(measurement) => measurement(run),
            None => run.record.number(&format!("measured_{}", self.column)),
        };
        found.filter(|_| (self.scored)(run))
    }

    /// Predicted over measured, if the run measured it.
    pub fn ratio(&self, run: &Run, constants: &Constants) -> Option<f64> {
        let measured = self.measured(run)?;
        Some(run.predict(constants).number(self.column) / measured)
    }
}

/// Predicted over measured. An error is a ratio's distance from one.
#[derive(Debug, Clone, Default)]
pub struct Ratios(pub Vec<f64>);

impl Ratios {
    pub fn mean_error(&self) -> f64 {
        self.0.iter().map(|ratio| (ratio - 1.0).abs()).sum::<f64>() / self.0.len() as f64
    }

    pub fn median_error(&self) -> f64 {
        quantile(self.0.iter().map(|ratio| (ratio - 1.0).abs()), 0.5)
    }

    /// The factor either side of a prediction that holds 80% of the measurements.
    pub fn range(&self) -> f64 {
        quantile(self.0.iter().map(|ratio| ratio.ln().abs()), 0.8).exp()
    }
}

fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let place = share * (values.len() as f64 - 1.0);
    let at = |index: f64| values.get(index as usize).copied().unwrap_or(f64::NAN);
    at(place.floor()) + place.fract() * (at(place.ceil()) - at(place.floor()))
}
