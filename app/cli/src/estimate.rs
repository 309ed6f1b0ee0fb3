//! `estimate`: a prediction for each row of a table.

use crate::arguments::Estimate;
use crate::{Outcome, Refused};
use rackwright_catalog::Catalog;
use rackwright_files::{CsvWriter, Sheet, SheetRow, Unreadable};
use rackwright_predict::table::{Cell, Predictor};
use rackwright_present::{Words, say};
use std::cell::OnceCell;
use std::collections::BTreeMap;

pub(crate) fn run(arguments: &Estimate, words: Words) -> Result<Outcome, Refused> {
    let table = arguments.table;
    let sheet = Sheet::open(&arguments.cases, table.required_columns)?;
    let (mut csv, mut warnings) = (CsvWriter::default(), Vec::new());
    csv.row(["id", "problem"].iter().chain(table.output_columns));
    for (number, row) in (1u64..).zip(sheet.rows()) {
        let id = row
            .text("id")
            .map_or_else(|| number.to_string(), str::to_owned);
        let (problem, cells) = match answer(table, &sheet, row, words) {
            Ok(cells) => (String::new(), cells.iter().map(Cell::to_string).collect()),
            Err(problem) => {
                let problem = say!(
                    words,
                    "cli-row-problem",
                    row = row.line().to_string(),
                    problem = problem
                );
                warnings.push(problem.clone());
                (problem, vec![String::new(); table.output_columns.len()])
            }
        };
        csv.row([id, problem].into_iter().chain(cells));
    }
    let summary = warnings.first().map(|first| {
        say!(
            words,
            "cli-rows-unanswered",
            count = warnings.len(),
            first = first
        )
    });
    Ok(Outcome {
        output: csv.finish(),
        warnings: summary.into_iter().collect(),
        has_errors: false,
    })
}

/// An unreadable cell matters only if the estimate asks for it.
fn answer(
    table: &Predictor,
    sheet: &Sheet,
    row: SheetRow<'_>,
    words: Words,
) -> Result<Vec<Cell>, String> {
    let values: BTreeMap<&str, OnceCell<Result<String, Unreadable>>> = sheet
        .headings()
        .map(|heading| (heading, OnceCell::new()))
        .collect();
    let cell = |column: &str| {
        values
            .get(column)?
            .get_or_init(|| row.value(column))
            .as_deref()
            .ok()
    };
    let answer = table.answer(Catalog::bundled(), cell);
    let unreadable = values
        .iter()
        .find_map(|(column, value)| Some((column, value.get()?.as_ref().err()?)));
    match unreadable {
        Some((column, why)) => Err(why.describe(words, column)),
        None => answer.map_err(|problem| problem.to_string()),
    }
}
