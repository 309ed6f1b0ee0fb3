//! What is drawn around the diagram: the selection, and a mark on whatever a finding points at.

use crate::camera::Camera;
use crate::context::Context;
use egui::{Id, Role, Sense, Ui, WidgetInfo};
use rackwright_engine::{Severity, Subject};
use rackwright_present::diagram::{Card, Diagram, Wire};
use rackwright_present::{Colour, Drawing, Point, Stroke, Style, say};

pub(super) fn concerns_card(cx: &Context<'_>, subjects: &[Subject], card: &Card) -> bool {
    subjects.iter().any(|subject| match *subject {
        Subject::Group(id) => id == card.id,
        Subject::Fabric(id) => cx
            .report
            .group(card.id)
            .is_some_and(|group| group.fabric == Some(id)),
        Subject::Network(network) => card.networks.contains(&network),
        _ => false,
    })
}

fn concerns_wire(cx: &Context<'_>, subjects: &[Subject], wire: &Wire) -> bool {
    subjects.iter().any(|subject| match *subject {
        Subject::Bundle(id) => id == wire.id,
        Subject::Fabric(id) => cx
            .report
            .link(wire.id)
            .is_some_and(|link| link.fabric == Some(id)),
        Subject::Network(network) => wire.network == network,
        _ => false,
    })
}

/// Where a wire is pulled out of a card.
pub(super) fn handle(card: &Card) -> Point {
    card.rect.at(0.5, 0.0)
}

pub(super) fn under(cx: &Context<'_>, diagram: &Diagram, zoom: f32) -> Drawing {
    let mut drawing = Drawing::new();
    for wire in diagram
        .wires
        .iter()
        .filter(|wire| concerns_wire(cx, cx.selection, wire))
    {
        drawing.path(
            wire.path.clone(),
            Stroke::new(9.0 / zoom.min(1.0), Colour::ACCENT.tint(28)),
        );
    }
    drawing
}

pub(super) fn over(cx: &Context<'_>, diagram: &Diagram, zoom: f32) -> Drawing {
    let (mut drawing, size) = (Drawing::new(), 1.0 / zoom.clamp(0.4, 1.0));
    for card in &diagram.cards {
        if concerns_card(cx, cx.selection, card) {
            drawing.outline(card.rect, 9.0, Stroke::new(2.0 * size, Colour::ACCENT));
        }
        let open = |severity| {
            cx.report
                .open_findings(severity)
                .filter(|finding| concerns_card(cx, &finding.subjects, card))
                .count()
        };
        let marks = [
            (open(Severity::Error), Colour::ERROR, "!"),
            (open(Severity::Warning), Colour::WARNING, ""),
        ];
        let mut centre = card.rect.at(1.0, 0.0).offset(-10.0 * size, -2.0 * size);
        for (count, colour, sign) in marks.into_iter().filter(|(count, ..)| *count > 0) {
            drawing.circle(
                centre,
                9.0 * size,
                colour,
                Some(Stroke::new(1.5 * size, Colour::SURFACE)),
            );
            let text = if count == 1 && !sign.is_empty() {
                sign.to_owned()
            } else {
                count.to_string()
            };
            drawing.text(
                centre,
                text,
                Style::new(11.0 * size)
                    .bold()
                    .colour(Colour::ON_COLOUR)
                    .centred(),
            );
            centre = centre.offset(-20.0 * size, 0.0);
        }
    }
    drawing
}

/// Painted cards are invisible to a screen reader, so each also stands as a named region.
pub(super) fn name_for_readers(ui: &Ui, cx: &Context<'_>, diagram: &Diagram, camera: &Camera) {
    let name = |rect: egui::Rect, id: Id, label: &dyn Fn() -> String| {
        if rect.intersects(camera.viewport()) {
            ui.interact(rect, id, Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::GraphicsObject, true, label()));
        }
    };
    for card in &diagram.cards {
        name(
            camera.rect_to_screen(card.rect),
            Id::unique(("card", card.id)),
            &|| say!(cx.words, "canvas-card", name = &card.title),
        );
    }
    for (wire, rect) in diagram
        .wires
        .iter()
        .filter_map(|wire| Some((wire, wire.label_rect?)))
    {
        name(
            camera.rect_to_screen(rect),
            Id::unique(("wire", wire.id)),
            &|| say!(cx.words, "canvas-wire", name = &wire.label),
        );
    }
}
