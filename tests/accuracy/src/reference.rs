//! The measured tables in `tests/reference`.

use rackwright_catalog::Catalog;
use rackwright_predict::Constants;
use rackwright_predict::table::{Case, Cell, Table};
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

/// A measured run.
#[derive(Debug, Clone)]
pub struct Run {
    pub table: Table,
    pub record: Record,
    /// Who published it. Runs of one source are left out of a fit together.
    pub source: String,
    pub case: Case,
}

/// Reads a table, showing the engine its input columns only.
pub fn runs(table: Table) -> Result<Vec<Run>, Failure> {
    let read = |record: Record| {
        let input = |column: &str| {
            let label = ["id", "group", "framework", "year", "assumed", "source"].contains(&column);
            let answer = column.starts_with("measured_") || column.starts_with("peer_");
            (!label && !answer).then(|| record.text(column))
        };
        let case = table.case(Catalog::bundled(), input);
        let case = case.map_err(|problem| format!("{}: {problem}", record.text("id")))?;
        Ok(Run {
            table,
            source: source(table, &record),
            record,
            case,
        })
    };
    records(table.name())?.into_iter().map(read).collect()
}

/// Groups that share a publisher share their quirks, so they count as one source.
fn source(table: Table, record: &Record) -> String {
    let group = record.text("group");
    match table {
        Table::Training | Table::Serving => group.split('-').next().unwrap_or(group).to_owned(),
        Table::Collective => group.split('-').take(2).collect::<Vec<_>>().join("-"),
        // One set of measurements: the nearest thing to an unseen source is an unseen model.
        Table::Finetuning => record.text("model").to_owned(),
    }
}

impl Run {
    /// The engine's cell in an output column.
    pub fn cell(&self, column: &str, constants: &Constants) -> Option<Cell> {
        let index = self
            .table
            .output_columns()
            .iter()
            .position(|&name| name == column)?;
        self.case.answer(constants).ok()?.get(index).copied()
    }

    /// NaN when there is no answer, which fails every check.
    pub fn predicted(&self, column: &str, constants: &Constants) -> f64 {
        match self.cell(column, constants) {
            Some(Cell::Number(number)) => number,
            _ => f64::NAN,
        }
    }
}
