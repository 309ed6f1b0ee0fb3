//! What is scored, and how.

use crate::reference::Run;
use rackwright_predict::Constants;
use rackwright_predict::table::Table;

/// An output column that has measurements.
#[derive(Debug, Clone, Copy)]
pub struct Quantity {
    pub title: &'static str,
    pub table: Table,
    pub column: &'static str,
    /// Its weight in a fit.
    pub weight: f64,
    /// The constant that holds the width of its range.
    pub range: Option<&'static str>,
    scored: fn(&Run) -> bool,
}

impl Quantity {
    const fn new(title: &'static str, table: Table, column: &'static str) -> Self {
        Self {
            title,
            table,
            column,
            weight: 1.0,
            range: None,
            scored: |_| true,
        }
    }

    const fn weighing(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    const fn setting(self, range: &'static str) -> Self {
        Self {
            range: Some(range),
            ..self
        }
    }

    const fn only(self, scored: fn(&Run) -> bool) -> Self {
        Self { scored, ..self }
    }

    pub fn measured(&self, run: &Run) -> Option<f64> {
        let scored = run.table == self.table && (self.scored)(run);
        run.record
            .number(&format!("measured_{}", self.column))
            .filter(|_| scored)
    }

    /// Predicted over measured, for the runs that measured it.
    pub fn ratios<'a>(
        &self,
        runs: impl IntoIterator<Item = &'a Run>,
        constants: &Constants,
    ) -> Ratios {
        let ratio = |run: &Run| Some(run.predicted(self.column, constants) / self.measured(run)?);
        Ratios(runs.into_iter().filter_map(ratio).collect())
    }
}

pub const TRAINING: Quantity = Quantity::new(
    "Training throughput",
    Table::Training,
    "tokens_per_s_per_gpu",
)
.setting("training_range");
pub const SERVING: Quantity =
    Quantity::new("Serving throughput", Table::Serving, "output_tokens_per_s")
        .setting("serving_range");
pub const PER_TOKEN: Quantity =
    Quantity::new("Serving, per-token latency", Table::Serving, "tpot_ms")
        .weighing(0.5)
        .setting("per_token_range");
pub const FIRST_TOKEN: Quantity =
    Quantity::new("Serving, first-token latency", Table::Serving, "ttft_ms")
        .weighing(0.15)
        .setting("first_token_range");
pub const PEAK_MEMORY: Quantity =
    Quantity::new("Fine-tuning, peak memory", Table::Finetuning, "peak_gib").weighing(0.0);
/// Shorter steps measure the host, not the GPU.
pub const TUNING_SPEED: Quantity =
    Quantity::new("Fine-tuning, speed", Table::Finetuning, "tokens_per_s")
        .setting("finetuning_range")
        .only(|run| {
            ["seq_len", "micro_batch"]
                .iter()
                .filter_map(|name| run.record.number(name))
                .product::<f64>()
                > 2048.0
        });
pub const COLLECTIVES: Quantity =
    Quantity::new("Collectives, all sizes", Table::Collective, "busbw_gb_s")
        .weighing(0.5)
        .setting("collective_range");
pub const LARGE_COLLECTIVES: Quantity =
    Quantity::new("Collectives from 64 MiB", Table::Collective, "busbw_gb_s")
        .weighing(0.5)
        .only(|run| {
            run.record
                .number("bytes")
                .is_some_and(|bytes| bytes >= 67_108_864.0)
        });

pub const QUANTITIES: [Quantity; 8] = [
    TRAINING,
    SERVING,
    PER_TOKEN,
    FIRST_TOKEN,
    PEAK_MEMORY,
    TUNING_SPEED,
    LARGE_COLLECTIVES,
    COLLECTIVES,
];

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
