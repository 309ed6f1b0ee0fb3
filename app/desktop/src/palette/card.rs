//! A part as it is listed: its icon, its name and a line about it.

use crate::library::is_own;
use crate::theme::icon::{self, Icon};
use crate::theme::{self, Look, text};
use egui::{Rect, StrokeKind, Ui, vec2};
use rackwright_catalog::{ChassisForm, Part, PartKind, Spec};
use rackwright_present::{Colour, Style, parts};

pub(crate) const ROW: egui::Vec2 = vec2(222.0, 50.0);

pub(crate) fn icon_of(kind: PartKind) -> Icon {
    look_of(kind).0
}

fn look_of(kind: PartKind) -> (Icon, Colour) {
    match kind {
        PartKind::Chassis => (icon::SERVER, Colour::ACCENT),
        PartKind::Gpu => (icon::GPU, Colour::GPU),
        PartKind::Nic => (icon::NIC, Colour::COMPUTE),
        PartKind::Switch => (icon::SWITCH, Colour::COMPUTE),
        PartKind::Cable => (icon::CABLE, Colour::COMPUTE),
        PartKind::Cpu => (icon::CPU, Colour::ACCENT),
        PartKind::Dimm => (icon::MEMORY, Colour::ACCENT),
        PartKind::Drive => (icon::DRIVE, Colour::STORAGE),
        PartKind::Rack => (icon::RACK, Colour::MANAGEMENT),
        PartKind::Pdu => (icon::PLUG, Colour::MANAGEMENT),
        PartKind::Ups => (icon::BATTERY, Colour::MANAGEMENT),
        PartKind::CoolantUnit => (icon::LIQUID, Colour::STORAGE),
    }
}

fn look(part: &Part) -> (Icon, Colour) {
    match &part.spec {
        Spec::Chassis(chassis) if chassis.form == ChassisForm::Tower => {
            (icon::TOWER, Colour::ACCENT)
        }
        Spec::Chassis(chassis) if chassis.gpu_slots == 0 => (icon::SERVER, Colour::STORAGE),
        _ => look_of(part.kind()),
    }
}

/// Paints a part as the palette lists it.
pub(crate) fn paint_row(ui: &Ui, rect: Rect, part: &Part, dimmed: bool, edge: Colour) {
    paint_card(ui, rect, edge);
    paint_part(ui, rect, part, dimmed);
    if is_own(&part.id) {
        // On the card's edge, where it takes no room from the name.
        let (word, style) = (ui.words().get("library-own"), Style::new(10.0).bold());
        let size = vec2(style.width(word).ceil() + 12.0, 13.0);
        let tag = Rect::from_min_size(rect.right_top() - vec2(size.x + 8.0, 4.0), size);
        ui.painter().rect_filled(tag, 6, ui.colour(Colour::ACCENT));
        theme::paint_text(ui, tag, word, style.colour(Colour::ON_COLOUR).centred());
    }
}

pub(crate) fn paint_card(ui: &Ui, rect: Rect, edge: Colour) {
    let (fill, stroke) = (ui.colour(Colour::SURFACE), ui.stroke(1.0, edge));
    (ui.painter()).rect(rect, theme::CARD_RADIUS, fill, stroke, StrokeKind::Inside);
}

pub(crate) fn paint_part(ui: &Ui, rect: Rect, part: &Part, dimmed: bool) {
    let ((icon, colour), painter) = (look(part), ui.painter());
    let (badge, colour) = (
        Rect::from_min_size(rect.min + vec2(9.0, 10.0), vec2(30.0, 30.0)),
        if dimmed { Colour::FAINT } else { colour },
    );
    painter.rect_filled(
        badge,
        theme::CONTROL_RADIUS,
        ui.colour(if dimmed { Colour::FILL } else { colour.soft() }),
    );
    theme::paint_text(ui, badge, icon, Style::new(17.0).colour(colour).centred());
    let line =
        |top: f32| Rect::from_min_size(rect.min + vec2(47.0, top), vec2(rect.width() - 53.0, 18.0));
    let name = Some(parts::name(ui.words(), part))
        .filter(|name| text::STRONG.width(name) <= line(0.0).width())
        .unwrap_or_else(|| parts::short_name(ui.words(), part));
    theme::paint_text(
        ui,
        line(7.0),
        name,
        if dimmed {
            text::STRONG.muted()
        } else {
            text::STRONG
        },
    );
    theme::paint_text(
        ui,
        line(25.0),
        &parts::summary(ui.words(), part),
        Style {
            size: 11.5,
            ..text::CAPTION
        },
    );
}
