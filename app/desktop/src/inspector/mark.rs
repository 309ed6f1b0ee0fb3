//! The cards that are no groups: notes, zones and shapes, and the site's UPSs and coolant units.

use crate::command::Command;
use crate::context::Context;
use crate::theme::{icon, text};
use crate::views::Tab;
use crate::widgets::{self, Button, Field};
use egui::Ui;
use rackwright_engine::{Edit, GroupId, Mark, MarkKind};

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, mark: &Mark) {
    let (words, (title, advice)) = (
        cx.words,
        match mark.kind {
            MarkKind::Note => ("mark-note", "mark-note-help"),
            MarkKind::Zone => ("mark-zone", "mark-zone-help"),
            MarkKind::Device | MarkKind::Network => ("mark-shape", "mark-shape-help"),
        },
    );
    widgets::heading(ui, words.get(title), "");
    if let Some(name) = Field::new(words.get("mark-text")).paragraph(ui, &mark.text) {
        cx.edit(Edit::Rename {
            group: mark.id,
            name,
        });
    }
    widgets::label(ui, words.get(advice), text::CAPTION);
}

pub(super) fn plant(ui: &mut Ui, cx: &mut Context<'_>, id: GroupId) {
    let (words, report) = (cx.words, cx.report);
    let (key, part, figures) = match (id, &report.power.ups, &report.cooling.plant) {
        (GroupId::UPS, Some(ups), _) => ("card-ups", &ups.part, [&ups.power_needed, &ups.runtime]),
        (GroupId::COOLANT_UNITS, _, Some(plant)) => {
            ("card-coolant-unit", &plant.part, [&plant.heat, &plant.flow])
        }
        _ => return,
    };
    widgets::heading(ui, words.get(key), "");
    if Button::link(&cx.narrator.part_name(part))
        .show(ui)
        .clicked()
    {
        cx.run(Command::ShowPart(part.clone()));
    }
    for figure in figures {
        cx.figure_row(ui, &cx.narrator.figure_label(figure), figure);
    }
    if Button::secondary(words.get("mark-plant-change"))
        .with_icon(icon::SITE)
        .show(ui)
        .clicked()
    {
        cx.run(Command::Show(Tab::Racks));
    }
}
