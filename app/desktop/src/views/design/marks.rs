//! What is drawn around the diagram: the selection, and a mark on whatever a finding points at.

use crate::camera::Camera;
use crate::context::Context;
use crate::theme::Look;
use egui::{Id, Key, Role, Sense, StrokeKind, Ui, WidgetInfo};
use rackwright_engine::{GroupId, Severity, Subject};
use rackwright_present::diagram::{Card, CardKind, Diagram, Wire};
use rackwright_present::{Colour, Drawing, Point, Rect, Stroke, Style, say};
use std::collections::HashMap;

pub(super) fn concerns_card(cx: &Context<'_>, subjects: &[Subject], card: &Card) -> bool {
    subjects.iter().any(|subject| match *subject {
        Subject::Group(id) => card.holds(id),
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
    for zone in
        (diagram.zones.iter()).filter(|zone| cx.selection.contains(&Subject::Group(zone.id)))
    {
        drawing.outline(
            zone.rect,
            14.0,
            Stroke::new(2.0 / zoom.min(1.0), Colour::ACCENT),
        );
    }
    drawing
}

/// The open errors and warnings that point at each card.
fn counts(cx: &Context<'_>, diagram: &Diagram) -> HashMap<GroupId, [usize; 2]> {
    let count = |card: &Card| {
        [Severity::Error, Severity::Warning].map(|severity| {
            let open = cx.report.open_findings(severity);
            open.filter(|finding| concerns_card(cx, &finding.subjects, card))
                .count()
        })
    };
    (diagram.cards.iter().map(|card| (card.id, count(card)))).collect()
}

pub(super) fn over(ui: &Ui, cx: &Context<'_>, diagram: &Diagram, camera: &Camera) -> Drawing {
    let (mut drawing, size) = (Drawing::new(), 1.0 / camera.zoom().min(1.0));
    let opened = (diagram.cards.iter()).filter(|card| matches!(card.kind, CardKind::Opened(_)));
    let name = format!(
        "marks of {} cards, {} opened",
        diagram.cards.len(),
        opened.count()
    );
    let (counts, seen) = (cx.kept(ui, &name, || counts(cx, diagram)), camera.visible());
    for card in diagram
        .cards
        .iter()
        .filter(|card| card.rect.expand(30.0).intersects(seen))
    {
        if concerns_card(cx, cx.selection, card) {
            drawing.outline(card.rect, 9.0, Stroke::new(2.0 * size, Colour::ACCENT));
        }
        let [errors, warnings] = counts.get(&card.id).copied().unwrap_or_default();
        let marks = [
            (errors, Colour::ERROR, "!"),
            (warnings, Colour::WARNING, ""),
        ];
        let mut centre = card.rect.at(1.0, 0.0).offset(-10.0 * size, -2.0 * size);
        for (count, colour, sign) in marks.into_iter().filter(|(count, ..)| *count > 0) {
            // A square and an exclamation mark tell an error from a warning without colour.
            let (mark, radius) = (
                Rect::centred(centre, 18.0 * size, 18.0 * size),
                if sign.is_empty() { 9.0 } else { 3.0 },
            );
            // From far off, a count would hide the cards.
            if camera.zoom() < 0.4 {
                drawing.fill(mark.expand(-5.0 * size), radius * size, colour);
                break;
            }
            drawing.card(
                mark,
                radius * size,
                colour,
                Stroke::new(1.5 * size, Colour::SURFACE),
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

/// Painted cards and wires are invisible to a screen reader and to the Tab key, so each also stands as a
/// named region, which Enter selects.
pub(super) fn name_for_readers(ui: &Ui, cx: &mut Context<'_>, diagram: &Diagram, camera: &Camera) {
    let (words, mut chosen) = (cx.words, None);
    let mut name = |rect, id: Id, subject: Subject, key: &str, text: &str| {
        let rect = camera.rect_to_screen(rect).intersect(camera.viewport());
        if !rect.is_positive() {
            return;
        }
        let response = ui.interact(rect, id, Sense::focusable_noninteractive());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::GraphicsObject, true, say!(words, key, name = text))
        });
        if ui.input(|input| !input.pointer.any_down()) && matches!(subject, Subject::Bundle(_)) {
            crate::glossary::explain(&response, text, "");
        }
        if response.has_focus() {
            ui.painter().rect_stroke(
                rect,
                9,
                ui.stroke(2.0, Colour::ACCENT.tint(60)),
                StrokeKind::Outside,
            );
            if ui.input(|input| input.key_pressed(Key::Enter)) {
                response.surrender_focus();
                chosen = Some(subject);
            }
        }
    };
    for card in &diagram.cards {
        name(
            card.rect,
            Id::unique(("card", card.id)),
            Subject::Group(card.id),
            "canvas-card",
            &card.title,
        );
    }
    for zone in &diagram.zones {
        name(
            zone.title_rect(),
            Id::unique(("card", zone.id)),
            Subject::Group(zone.id),
            "canvas-zone",
            &zone.title,
        );
    }
    for wire in &diagram.wires {
        if !wire.label.is_empty() {
            name(
                wire.handle(),
                Id::unique(("wire", wire.id)),
                Subject::Bundle(wire.id),
                "canvas-wire",
                &wire.label,
            );
        }
    }
    if let Some(subject) = chosen {
        cx.reveal(vec![subject]);
    }
}
