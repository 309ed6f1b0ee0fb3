//! The dates from the order to the handover.

use crate::dossier::Dossier;
use crate::flow::{Block, Flow, SMALL};
use crate::pieces::{prose, shrunk};
use rackwright_engine::ExtraKind;
use rackwright_present::{Colour, Column, Drawing, Narrator, Stroke, Style, Table, point, say};

pub(super) fn write(flow: &mut Flow, dossier: &Dossier<'_>) {
    let (narrator, schedule) = (dossier.narrator, &dossier.schedule);
    let words = narrator.words;
    let slowest = (schedule
        .slowest
        .as_ref()
        .filter(|_| schedule.lead_weeks > 0))
    .map(|part| {
        say!(
            words,
            "offer-slowest",
            part = narrator.part_name(part),
            weeks = schedule.lead_weeks
        )
    });
    flow.lead(&prose([
        Some(say!(words, "offer-lead", weeks = schedule.weeks())),
        slowest,
        schedule
            .is_assumed
            .then(|| say!(words, "offer-lead-assumed")),
    ]));
    flow.space(10.0);
    flow.hold();
    if flow.is_compact {
        timeline(flow, dossier);
    } else {
        flow.table(&steps(dossier));
    }
}

fn timeline(flow: &mut Flow, dossier: &Dossier<'_>) {
    let (words, schedule) = (dossier.narrator.words, &dossier.schedule);
    let stops = [
        ("issuing-step-order", schedule.order),
        ("offer-step-delivery", schedule.delivery),
        ("issuing-step-installation", schedule.installed),
        ("offer-step-handover", schedule.handover),
    ];
    let (mut drawing, pitch) = (Drawing::new(), flow.width / stops.len() as f32);
    drawing.line(
        point(4.0, 4.0),
        point(flow.width - pitch + 4.0, 4.0),
        Stroke::new(1.2, Colour::ACCENT.tint(45)),
    );
    for (place, (key, day)) in stops.into_iter().enumerate() {
        let (left, day) = (pitch * place as f32, dossier.day(day));
        drawing.circle(point(left + 4.0, 4.0), 3.5, Colour::ACCENT, None);
        drawing.text(point(left, 16.0), words.get(key), SMALL);
        drawing.text(
            point(left, 28.0),
            &day,
            shrunk(Style::new(9.0).bold(), &day, pitch - 8.0),
        );
    }
    flow.push(Block::new(drawing, 38.0));
}

fn steps(dossier: &Dossier<'_>) -> Table {
    let (Narrator { words, report, .. }, schedule) = (dossier.narrator, &dossier.schedule);
    let power = dossier.narrator.figure(&report.power.total.maximum);
    // The supplier installs only if the quote says so.
    let installs = report
        .bill
        .extras
        .iter()
        .any(|line| line.extra.kind == ExtraKind::Installation);
    let installer = if installs {
        "issuing-supplier"
    } else {
        "issuing-client"
    };
    let left = ["issuing-step", "issuing-step-done", "issuing-step-who"]
        .map(|key| Column::left(words.get(key)));
    let mut table = Table::new(
        left.into_iter()
            .chain([Column::right(words.get("proposal-date"))]),
    );
    for (step, who, day) in [
        ("issuing-step-order", "issuing-both", schedule.order),
        ("issuing-step-site", "issuing-client", schedule.delivery),
        ("offer-step-delivery", "issuing-supplier", schedule.delivery),
        ("issuing-step-installation", installer, schedule.installed),
        ("offer-step-handover", "issuing-both", schedule.handover),
    ] {
        let done = say!(words, &format!("{step}-done"), power = &power);
        table.row([words.get(step), &done, words.get(who), &dossier.day(day)]);
    }
    table
}
