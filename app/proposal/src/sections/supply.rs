//! The equipment without its prices, for the unpriced volume.

use crate::flow::Flow;
use rackwright_present::{Column, Narrator, Table};

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    let mut table = Table::new([
        Column::left(words.get("column-part")),
        Column::right(words.get("column-quantity")),
    ]);
    for line in report.bill.lines.iter().filter(|line| line.quantity > 0) {
        table.row([narrator.part_name(&line.part), words.count(line.quantity)]);
    }
    if !table.rows.is_empty() {
        flow.section(words.get("issuing-supply"), super::ROOM);
        flow.lead(words.get("issuing-supply-lead"));
        flow.table(&table);
    }
}
