//! What the canvas shows under a pointer at rest.

use super::lens::Lens;
use super::{Canvas, marks};
use crate::context::Context;
use crate::theme::text;
use crate::{paint, widgets};
use egui::{CursorIcon, Painter, Response, Ui};
use rackwright_engine::Subject;
use rackwright_present::diagram::Card;
use rackwright_present::{Colour, Drawing, Stroke, Style, parts};

impl Canvas {
    /// The handle of the card under the pointer, and the name of the part in the slot under it.
    pub(super) fn paint_hover(
        &self,
        ui: &Ui,
        cx: &Context<'_>,
        view: &Response,
        painter: &Painter,
    ) {
        let hovering = view.contains_pointer()
            && !egui::DragAndDrop::has_any_payload(ui.ctx())
            && !egui::Popup::is_any_open(ui.ctx());
        let at = ui
            .input(|input| input.pointer.hover_pos())
            .filter(|_| hovering)
            .map(|at| self.camera.to_drawing(at));
        let hovered = at.and_then(|at| self.handle_at(at).or_else(|| self.card_at(at)));
        let (mut drawing, size) = (Drawing::new(), 1.0 / self.camera.zoom());
        let handled = |card: &&Card| {
            let is_held = hovered.is_some_and(|hovered| hovered.id == card.id)
                || cx.selection == [Subject::Group(card.id)];
            is_held && !self.has_lens()
        };
        for centre in self.diagram.cards.iter().filter(handled).map(marks::handle) {
            drawing.circle(
                centre,
                8.0 * size,
                Colour::ACCENT,
                Some(Stroke::new(1.5 * size, Colour::SURFACE)),
            );
            drawing.text(
                centre,
                "+",
                Style::new(13.0 * size)
                    .bold()
                    .colour(Colour::ON_COLOUR)
                    .centred(),
            );
        }
        paint::drawing(painter, &self.camera, &drawing);
        let Some((at, card)) = at.zip(hovered) else {
            return;
        };
        if let Lens::Failure(_) = self.lens {
            return ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        let wiring = self.wire_source_at(at).is_some();
        ui.set_cursor_icon(if wiring {
            CursorIcon::Crosshair
        } else {
            CursorIcon::Grab
        });
        let part = card
            .placed_slots()
            .find(|(_, rect)| rect.contains(at))
            .and_then(|(slot, _)| cx.project.part(slot.part.as_ref()?));
        if part.is_some() || wiring {
            view.clone().on_hover_ui_at_pointer(|ui| {
                ui.set_max_width(300.0);
                if let Some(part) = part {
                    widgets::label(ui, cx.narrator.part_name(&part.id), text::STRONG);
                    widgets::label(ui, parts::summary(cx.words, part), text::CAPTION);
                }
                widgets::label(
                    ui,
                    cx.words.get(if wiring {
                        "canvas-wire-hint"
                    } else {
                        "canvas-part-hint"
                    }),
                    text::CAPTION,
                );
                if part.is_some_and(|part| cx.project.can_take_out(card.id, &part.id)) {
                    widgets::label(ui, cx.words.get("canvas-move-hint"), text::CAPTION);
                }
            });
        }
    }
}
