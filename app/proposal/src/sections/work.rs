//! What each workload is taken to be, so that an estimate or a test can be repeated.

use rackwright_present::performance::work_name;
use rackwright_present::{Column, Narrator, Table};

/// A part for each workload.
pub(super) fn table(narrator: Narrator<'_>) -> Table {
    let Narrator { words, project, .. } = narrator;
    let mut table = Table::new([Column::left(""), Column::right("")]);
    for workload in project.work().iter() {
        table.section(work_name(words, workload));
        for (name, value) in workload.inputs() {
            table.row([words.phrase(&name), words.phrase(&value)]);
        }
    }
    table
}
