//! The cards that are no groups: notes, zones and shapes, and the site's UPSs and coolant units.

use crate::command::Command;
use crate::context::Context;
use crate::theme::{icon, text};
use crate::views::Tab;
use crate::widgets::{self, Button, Field};
use egui::Ui;
use rackwright_catalog::PartId;
use rackwright_engine::{Edit, Finding, GroupId, Mark, MarkKind, Rule};
use rackwright_present::{Colour, say};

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

/// Units are added as the load grows, so the client's own may be too small although nothing fails.
fn ups_verdict(cx: &Context<'_>, part: &PartId) -> Option<(String, Colour)> {
    let (words, report) = (cx.words, cx.report);
    let mut findings = report.findings.iter();
    let fails = |own: &Finding| matches!(own.rule, Rule::UpsCapacity | Rule::UpsRuntime);
    if findings.any(fails) {
        return Some((say!(words, "mark-ups-short"), Colour::OVER));
    }
    report.power.total.maximum.known()?;
    let mut lines = report.bill.lines.iter();
    Some(
        match lines.find(|own| own.part == *part && own.owned > 0 && own.bought() > 0) {
            Some(line) => (
                say!(
                    words,
                    "mark-ups-outgrown",
                    count = line.bought().unsigned_abs()
                ),
                Colour::TIGHT,
            ),
            None => (say!(words, "mark-ups-copes"), Colour::WITHIN),
        },
    )
}

pub(super) fn plant(ui: &mut Ui, cx: &mut Context<'_>, id: GroupId) {
    let (words, report) = (cx.words, cx.report);
    let (key, part, figures) = match (id, &report.power.ups, &report.cooling.plant) {
        (GroupId::UPS, Some(ups), _) => (
            "card-ups",
            &ups.part,
            vec![&ups.power_needed, &ups.power, &ups.runtime],
        ),
        (GroupId::COOLANT_UNITS, _, Some(plant)) => (
            "card-coolant-unit",
            &plant.part,
            vec![&plant.heat, &plant.flow],
        ),
        _ => return,
    };
    widgets::heading(ui, words.get(key), "");
    if Button::link(&cx.narrator.part_name(part))
        .show(ui)
        .clicked()
    {
        cx.run(Command::ShowPart(part.clone()));
    }
    if id == GroupId::UPS
        && let Some((sentence, colour)) = ups_verdict(cx, part)
    {
        widgets::label(ui, sentence, text::STRONG.colour(colour));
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
