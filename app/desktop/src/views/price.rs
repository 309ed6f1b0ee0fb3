//! The priced bill of materials.

use crate::command::{Command, Export};
use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button};
use egui::{Align, Layout, Ui};
use rackwright_present::tables;

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>) {
    let words = cx.words;
    if cx.report.bill.lines.is_empty() {
        return widgets::empty_state(
            ui,
            icon::PRICE,
            words.get("price-empty"),
            words.get("price-empty-advice"),
            |_| {},
        );
    }
    ui.horizontal(|ui| {
        widgets::label(ui, words.get("price-title"), text::TITLE);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if Button::secondary(words.get("price-export"))
                .with_icon(icon::TABLE)
                .show(ui)
                .clicked()
            {
                cx.run(Command::Export(Export::Bill));
            }
        });
    });
    for note in tables::bill_notes(cx.narrator) {
        widgets::label(ui, note, text::CAPTION);
    }
    let table = tables::bill(cx.narrator);
    if let Some(row) = widgets::clickable_table(ui, &table, None) {
        // The table has the bill's lines in order, between headings and totals.
        let is_line =
            |row: &&rackwright_present::Row| row.kind == rackwright_present::RowKind::Plain;
        let line = table.rows.get(row).filter(is_line).and_then(|_| {
            cx.report
                .bill
                .lines
                .get(table.rows[..row].iter().filter(is_line).count())
        });
        match line {
            Some(line) => cx.run(Command::ShowPart(line.part.clone())),
            None => cx.explain(&cx.report.bill.figure),
        }
    }
}
