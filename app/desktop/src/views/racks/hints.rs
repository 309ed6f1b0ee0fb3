//! What the pointer reveals about a rack or a device.

use crate::theme::text;
use egui::Ui;
use rackwright_present::racks::{self, Device};
use rackwright_present::{Narrator, Status, Style, say};

pub(super) fn rack(ui: &mut Ui, narrator: Narrator<'_>, place: u32, advice: &str) {
    let Some(class) = racks::class_at(narrator, place) else {
        return;
    };
    let words = narrator.words;
    let verdict = racks::verdict(narrator, class);
    let status = words.get(Status::from(verdict.status).key());
    let caveat = match verdict.weight.capacity {
        _ if class.collision => words.get("racks-hint-collision"),
        _ if verdict.too_deep => words.get("racks-hint-too-deep"),
        None => words.get("racks-hint-no-floor-load"),
        Some(_) => "",
    };
    let figures = say!(
        words,
        "racks-hint-rack",
        power = narrator.figure(&class.maximum),
        air = narrator.figure(&class.air),
        weight = narrator.figure(&class.weight),
    );
    let title = format!("{} · {status}", racks::name(words, place));
    show(
        ui,
        &title,
        &[&racks::contents(narrator, class), &figures, caveat, advice],
    );
}

pub(super) fn device(ui: &mut Ui, narrator: Narrator<'_>, place: u32, device: &Device) {
    let Some(group) = narrator.report.group(device.group) else {
        return;
    };
    let words = narrator.words;
    let figures = say!(
        words,
        "racks-hint-device",
        typical = narrator.figure(&group.draw.typical),
        maximum = narrator.figure(&group.draw.maximum),
    );
    let advice = words.get(if device.pinned {
        "racks-hint-pinned"
    } else {
        "racks-hint-drag"
    });
    show(
        ui,
        &position(narrator, place, device),
        &[&narrator.part_name(&group.part), &figures, advice],
    );
}

/// "GPU server 3 in R01, U17 to U24".
pub(super) fn position(narrator: Narrator<'_>, place: u32, device: &Device) -> String {
    say!(
        narrator.words,
        "racks-position",
        name = device.name(narrator),
        rack = racks::name(narrator.words, place),
        height = device.height,
        low = device.unit,
        high = device.unit + device.height - 1,
    )
}

pub(super) fn show(ui: &mut Ui, title: &str, lines: &[&str]) {
    ui.set_max_width(340.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    // Without a colour of their own, they take that of tooltips.
    let mut line = |words: &str, style: Style| {
        ui.label(egui::RichText::new(words).font(crate::theme::font(style)));
    };
    line(title, text::STRONG);
    lines
        .iter()
        .filter(|words| !words.is_empty())
        .for_each(|words| line(words, text::CAPTION));
}
