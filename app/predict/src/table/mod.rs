//! Answers rows of the `estimate` tables, through the same functions as the window.
//!
//! ```
//! use rackwright_catalog::Catalog;
//! use rackwright_predict::table::Table;
//!
//! let row = [("gpu", "h100-sxm"), ("gpus", "8"), ("op", "all_reduce"), ("bytes", "1048576")];
//! let cell = |column: &str| row.iter().find(|cell| cell.0 == column).map(|cell| cell.1);
//! let cells = Table::Collective.answer(Catalog::bundled(), cell)?;
//! assert_eq!(cells.len(), Table::Collective.output_columns().len());
//! # Ok::<(), rackwright_predict::table::Problem>(())
//! ```

mod cases;
mod row;

use crate::cluster::Cluster;
use crate::collective::{self, Collective};
use crate::constants::Constants;
use crate::finetuning::{self, FinetuningJob};
use crate::maths::count;
use crate::model::Model;
use crate::outcome::Refusal;
use crate::serving::{self, ServingJob};
use crate::training::{self, Layout, TrainingJob};
use rackwright_catalog::Catalog;
use rackwright_catalog::units::Bytes;
use row::Row;
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Table {
    Training,
    Finetuning,
    Serving,
    Collective,
}

/// Why a row has no estimate.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    #[error("column {column} is missing or empty")]
    Missing { column: &'static str },
    #[error("column {column} holds \"{value}\"; expected {expected}")]
    Invalid {
        column: &'static str,
        value: String,
        expected: String,
    },
    #[error("column {column} holds \"{value}\": {refusal}")]
    Refused {
        column: &'static str,
        value: String,
        refusal: Refusal,
    },
}

/// One output cell. It displays as the text to write.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    Number(f64),
    Flag(bool),
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Flag(flag) => flag.fmt(formatter),
            Self::Number(number) => {
                // Six significant digits, never with an exponent.
                let decimals = (5.0 - number.abs().log10().floor()).clamp(0.0, 15.0) as usize;
                write!(formatter, "{number:.decimals$}")
            }
        }
    }
}

/// A row that was understood.
#[derive(Debug, Clone, PartialEq)]
pub struct Case {
    pub cluster: Cluster,
    pub work: Work,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Work {
    Training(TrainingJob, Model, Layout),
    Finetuning(FinetuningJob, Model),
    Serving(ServingJob, Model),
    Collective(Collective, Bytes),
}

impl Table {
    pub const ALL: [Self; 4] = [
        Self::Training,
        Self::Finetuning,
        Self::Serving,
        Self::Collective,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Training => "training",
            Self::Finetuning => "finetuning",
            Self::Serving => "serving",
            Self::Collective => "collective",
        }
    }

    /// Columns without which no row can be answered. The others have defaults.
    pub fn required_columns(self) -> &'static [&'static str] {
        match self {
            Self::Training => &["gpu", "gpus", "seq_len", "global_batch"],
            Self::Finetuning => &["gpu", "method", "seq_len"],
            Self::Serving => &[
                "gpu",
                "model",
                "input_tokens",
                "output_tokens",
                "concurrency",
            ],
            Self::Collective => &["gpu", "gpus", "op", "bytes"],
        }
    }

    /// The columns after `id` and `problem`.
    pub fn output_columns(self) -> &'static [&'static str] {
        match self {
            Self::Training => &["tokens_per_s_per_gpu", "low", "high", "memory_gib", "fits"],
            Self::Finetuning => &["peak_gib", "fits", "tokens_per_s"],
            Self::Serving => &[
                "output_tokens_per_s",
                "low",
                "high",
                "ttft_ms",
                "tpot_ms",
                "fits",
            ],
            Self::Collective => &["time_us", "busbw_gb_s"],
        }
    }

    /// Reads one row. `cell` gives a column's text, or `None` when there is no such column.
    pub fn case<'a>(
        self,
        catalog: &Catalog,
        cell: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Case, Problem> {
        let row = Row::new(catalog, &cell);
        match self {
            Self::Training => cases::training(&row),
            Self::Finetuning => cases::finetuning(&row),
            Self::Serving => cases::serving(&row),
            Self::Collective => cases::collective(&row),
        }
    }

    /// Answers one row with a cell for each of [`Self::output_columns`].
    pub fn answer<'a>(
        self,
        catalog: &Catalog,
        cell: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Vec<Cell>, Problem> {
        self.case(catalog, &cell)?
            .answer(&Constants::FITTED)
            .map_err(|refusal| {
                let column = match refusal {
                    Refusal::NoNetwork => "fabric",
                    Refusal::IndivisibleHeads { .. } => "tp",
                    Refusal::IndivisibleExperts { .. } => "ep",
                    Refusal::TooManyStages { .. } => "pp",
                    Refusal::EmptyModel => "model",
                    _ => "gpus",
                };
                Problem::Refused {
                    column,
                    value: cell(column).unwrap_or_default().to_owned(),
                    refusal,
                }
            })
    }
}

impl Case {
    /// Only a refit has reason to pass other constants than [`Constants::FITTED`].
    pub fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Refusal> {
        use Cell::{Flag, Number};
        let cluster = &self.cluster;
        Ok(match &self.work {
            Work::Training(job, model, layout) => {
                let estimate = training::estimate(job, model, cluster, layout, constants)?;
                let speed = estimate
                    .tokens_per_second
                    .scaled(count(cluster.gpus).recip());
                let memory = Number(estimate.memory.total() / Bytes::GIB);
                vec![
                    Number(speed.value),
                    Number(speed.low),
                    Number(speed.high),
                    memory,
                    Flag(estimate.fits),
                ]
            }
            Work::Finetuning(job, model) => {
                let estimate = finetuning::estimate(job, model, cluster, constants)?;
                let peak = Number(estimate.memory.allocated() / Bytes::GIB);
                vec![
                    peak,
                    Flag(estimate.fits),
                    Number(estimate.tokens_per_second.value),
                ]
            }
            Work::Serving(job, model) => {
                let estimate = serving::estimate(job, model, cluster, constants)?;
                let speed = estimate.output_tokens_per_second;
                vec![
                    Number(speed.value),
                    Number(speed.low),
                    Number(speed.high),
                    Number(estimate.first_token.value.0 * 1e3),
                    Number(estimate.per_token.value.0 * 1e3),
                    Flag(estimate.fits),
                ]
            }
            Work::Collective(operation, size) => {
                let estimate = collective::estimate(*operation, *size, cluster, constants)?;
                vec![
                    Number(estimate.time.value.0 * 1e6),
                    Number(estimate.bus_bandwidth.0),
                ]
            }
        })
    }
}
