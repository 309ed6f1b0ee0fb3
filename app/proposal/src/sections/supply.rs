//! The equipment without its prices, for the unpriced volume.

use crate::flow::Flow;
use rackwright_engine::BillLine;
use rackwright_present::{Column, Narrator, Table, say};

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    let mut table = Table::new([
        Column::left(words.get("column-part")),
        Column::right(words.get("column-quantity")),
    ]);
    let rows = |count: fn(&BillLine) -> i64| {
        let lines = report.bill.lines.iter();
        lines.filter(move |line| count(line) > 0).map(move |line| {
            let mut part = narrator.part_name(&line.part);
            if let Some(length) = line.length {
                part = say!(
                    words,
                    "bill-cable",
                    part = part,
                    length = words.length(length)
                );
            }
            [part, words.count(count(line))]
        })
    };
    for row in rows(BillLine::bought) {
        table.row(row);
    }
    for (place, row) in rows(|line| line.owned).enumerate() {
        if place == 0 {
            table.section(words.get("issuing-supply-owned"));
        }
        table.row(row);
    }
    if !table.rows.is_empty() {
        flow.section(words.get("issuing-supply"), super::ROOM);
        flow.lead(words.get("issuing-supply-lead"));
        flow.table(&table);
    }
}
