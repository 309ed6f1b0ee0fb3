//! The measured tables in `tests/reference`.

use crate::families::Family;
use rackwright_catalog::Catalog;
use rackwright_predict::Constants;
use rackwright_predict::table::{Answer, Cell};
use std::collections::BTreeMap;
use std::error::Error;

pub type Failure = Box<dyn Error>;

/// Cells by column.
#[derive(Debug, Clone)]
pub struct Record(pub BTreeMap<String, String>);

impl Record {
    pub fn text(&self, column: &str) -> &str {
        self.0.get(column).map_or("", String::as_str)
    }

    pub fn number(&self, column: &str) -> Option<f64> {
        self.text(column).parse().ok()
    }
}

pub fn records(name: &str) -> Result<Vec<Record>, Failure> {
    let path = format!("{}/../reference/{name}.csv", env!("CARGO_MANIFEST_DIR"));
    let mut reader = csv::Reader::from_path(&path).map_err(|error| format!("{path}: {error}"))?;
    Ok(reader
        .deserialize()
        .map(|cells| cells.map(Record))
        .collect::<Result<_, _>>()?)
}

/// Columns that describe a measurement, and that no prediction may read.
const LABELS: &str = "id group framework year date engine_version submitter submissions runs series pair note assumed source";

/// A measured run.
#[derive(Debug)]
pub struct Run {
    /// The file that it came from.
    pub table: &'static str,
    pub record: Record,
    pub source: String,
    columns: &'static [&'static str],
    inputs: Box<dyn Answer>,
}

/// Reads a family's tables, showing the predictor their input columns only.
pub fn runs(family: &Family) -> Result<Vec<Run>, Failure> {
    let mut runs = Vec::new();
    for &table in family.tables {
        for record in records(table)? {
            let input = |column: &str| {
                let label = LABELS.split(' ').any(|label| label == column);
                let answer = column.starts_with("measured_") || column.starts_with("peer_");
                (!label && !answer).then(|| record.text(column))
            };
            let inputs = family.predictor.read(Catalog::bundled(), input);
            runs.push(Run {
                table,
                source: (family.source)(&record),
                columns: family.predictor.output_columns,
                inputs: inputs.map_err(|problem| format!("{}: {problem}", record.text("id")))?,
                record,
            });
        }
    }
    Ok(runs)
}

impl Run {
    pub fn predict(&self, constants: &Constants) -> Prediction {
        Prediction {
            columns: self.columns,
            cells: self.inputs.answer(constants).unwrap_or_default(),
        }
    }
}

/// The cells that answer a run. A refused run has none.
#[derive(Debug, Clone)]
pub struct Prediction {
    columns: &'static [&'static str],
    cells: Vec<Cell>,
}

impl Prediction {
    pub fn cell(&self, column: &str) -> Option<Cell> {
        let index = self.columns.iter().position(|&name| name == column)?;
        self.cells.get(index).copied()
    }

    /// NaN when there is no answer, which fails every check.
    pub fn number(&self, column: &str) -> f64 {
        match self.cell(column) {
            Some(Cell::Number(number)) => number,
            _ => f64::NAN,
        }
    }

    pub fn fits(&self) -> bool {
        self.cell("fits") == Some(Cell::Flag(true))
    }
}
