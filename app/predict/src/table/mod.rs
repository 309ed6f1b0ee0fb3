//! Answers rows of the `estimate` tables, through the same functions as the window.
//!
//! ```
//! use rackwright_catalog::Catalog;
//! use rackwright_predict::table::COLLECTIVE;
//!
//! let row = [("gpu", "h100-sxm"), ("gpus", "8"), ("op", "all_reduce"), ("bytes", "1048576")];
//! let cell = |column: &str| row.iter().find(|cell| cell.0 == column).map(|cell| cell.1);
//! let cells = COLLECTIVE.answer(Catalog::bundled(), cell)?;
//! assert_eq!(cells.len(), COLLECTIVE.output_columns.len());
//! # Ok::<(), rackwright_predict::table::Problem>(())
//! ```

pub(crate) mod collective;
mod desk;
pub(crate) mod finetuning;
mod hardware;
mod model;
pub(crate) mod row;
pub(crate) mod serving;
mod simulation;
mod throughput;
pub(crate) mod training;

pub use crate::constants::{Adjustable, Constant};
pub use crate::released::table::{Case, Table, Work};
pub use collective::COLLECTIVE;
pub use desk::DESK;
pub use finetuning::FINETUNING;
pub use serving::SERVING;
pub use simulation::SIMULATION;
pub use throughput::THROUGHPUT;
pub use training::TRAINING;

use crate::constants::Constants;
use crate::cut::Cut;
use crate::outcome::Refusal;
use rackwright_catalog::Catalog;
use row::Row;
use std::fmt;

/// Every family of prediction, in the order that the command line lists them.
pub const PREDICTORS: &[&Predictor] = &[
    &TRAINING,
    &FINETUNING,
    &SERVING,
    &COLLECTIVE,
    &DESK,
    &THROUGHPUT,
    &SIMULATION,
];

/// One family of prediction, as a table sees it.
#[derive(Debug, Clone, Copy)]
pub struct Predictor {
    /// Its name on the command line.
    pub name: &'static str,
    /// Columns without which no row can be answered. The others have defaults.
    pub required_columns: &'static [&'static str],
    /// The columns after `id` and `problem`.
    pub output_columns: &'static [&'static str],
    pub constants: Adjustable,
    read: fn(&Row) -> Result<Box<dyn Answer>, Problem>,
}

/// A row that was understood.
pub trait Answer: fmt::Debug {
    /// A cell for each output column. Only a refit has reason to pass other constants than
    /// [`Constants::FITTED`].
    fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Problem>;
}

impl Predictor {
    /// Reads one row. `cell` gives a column's text, or `None` when there is no such column.
    pub fn read<'a>(
        &self,
        catalog: &Catalog,
        cell: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Box<dyn Answer>, Problem> {
        (self.read)(&Row::new(catalog, &cell))
    }

    /// Reads one row and answers it.
    pub fn answer<'a>(
        &self,
        catalog: &Catalog,
        cell: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Vec<Cell>, Problem> {
        let mut answer = self.read(catalog, &cell)?.answer(&Constants::FITTED);
        if let Err(Problem::Refused { column, value, .. }) = &mut answer {
            cell(column).unwrap_or_default().clone_into(value);
        }
        answer
    }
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

/// Names the column that would mend the refusal. [`Predictor::answer`] adds what it holds.
impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let column = match refusal {
            Refusal::NoNetwork => "fabric",
            Refusal::IndivisibleHeads { .. } => "tp",
            Refusal::IndivisibleExperts { .. } => "ep",
            Refusal::TooManyStages { .. } => "pp",
            Refusal::EmptyModel => "model",
            _ => "gpus",
        };
        Self::Refused {
            column,
            value: String::new(),
            refusal,
        }
    }
}

impl From<Cut> for Problem {
    fn from(cut: Cut) -> Self {
        let Cut { width, block, .. } = cut;
        let blocks = if block > 1 {
            format!(" into whole quantisation blocks of {block}")
        } else {
            String::new()
        };
        Self::Invalid {
            column: "tp",
            value: cut.ways.to_string(),
            expected: format!("a split that divides the feed-forward width of {width}{blocks}"),
        }
    }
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
