//! Clicks and drags on the canvas. Each drag ends in at most one edit.

use super::{Canvas, GRID, marks};
use crate::command::Command;
use crate::context::Context;
use crate::paint;
use crate::theme::text;
use crate::widgets;
use egui::{CursorIcon, Key, Painter, PointerButton, Response, Ui};
use rackwright_engine::{Edit, GroupId, Subject};
use rackwright_present::diagram::{Card, Diagram, SlotKind};
use rackwright_present::{Colour, Drawing, Path, Point, Rect, Stroke, Style, parts, say};

pub(super) struct Gesture {
    kind: Kind,
    /// In the diagram's coordinates.
    from: Point,
    to: Point,
}

enum Kind {
    Move(Vec<GroupId>),
    Wire(GroupId),
    Box,
}

impl Gesture {
    fn offset(&self) -> rackwright_engine::Point {
        super::snapped(self.to.offset(-self.from.x, -self.from.y))
    }

    fn area(&self) -> Rect {
        Rect::around([self.from, self.to]).unwrap_or_default()
    }

    /// The diagram as it looks while cards are being moved.
    pub fn shifted(&self, diagram: &Diagram) -> Option<Diagram> {
        let Kind::Move(groups) = &self.kind else {
            return None;
        };
        let (mut shifted, by) = (diagram.clone(), self.offset());
        shifted.shift(groups, by.0 as f32, by.1 as f32);
        Some(shifted)
    }

    /// The two cards that letting go would wire: from a handle, or one card dropped on another.
    fn wiring<'d>(&self, diagram: &'d Diagram) -> Option<(GroupId, &'d Card)> {
        let (from, may_be_itself) = match &self.kind {
            Kind::Wire(from) => (
                *from,
                (self.to.x - self.from.x).hypot(self.to.y - self.from.y) > 12.0 * GRID,
            ),
            Kind::Move(groups) if groups.len() == 1 => (*groups.first()?, false),
            _ => return None,
        };
        let target = diagram
            .cards
            .iter()
            .rev()
            .find(|card| card.rect.contains(self.to) && (card.id != from || may_be_itself))?;
        Some((from, target))
    }
}

impl Canvas {
    pub(super) fn card_at(&self, at: Point) -> Option<&Card> {
        self.diagram
            .cards
            .iter()
            .rev()
            .find(|card| card.rect.contains(at))
    }

    fn handle_at(&self, at: Point) -> Option<&Card> {
        let reach = 12.0 / self.camera.zoom();
        self.diagram.cards.iter().rev().find(|card| {
            (marks::handle(card).x - at.x).hypot(marks::handle(card).y - at.y) <= reach
        })
    }

    /// The card from whose handle or adapters a drag would pull a wire.
    fn wire_source_at(&self, at: Point) -> Option<&Card> {
        let on_adapter = |card: &&Card| {
            card.placed_slots().any(|(slot, rect)| {
                matches!(slot.kind, SlotKind::Adapter(Some(_))) && rect.contains(at)
            })
        };
        self.handle_at(at)
            .or_else(|| self.card_at(at).filter(on_adapter))
    }

    fn subject_at(&self, at: Point) -> Option<Subject> {
        let wires = || self.diagram.wires.iter();
        let labelled = wires()
            .find(|wire| wire.label_rect.is_some_and(|rect| rect.contains(at)))
            .map(|wire| Subject::Bundle(wire.id));
        let card = || self.card_at(at).map(|card| Subject::Group(card.id));
        let line = || {
            wires()
                .find(|wire| wire.path.distance_to(at) < 6.0 / self.camera.zoom())
                .map(|wire| Subject::Bundle(wire.id))
        };
        labelled.or_else(card).or_else(line)
    }

    pub(super) fn follow_pointer(&mut self, ui: &Ui, cx: &mut Context<'_>, view: &Response) {
        let (origin, latest, adding, cancelled) = ui.input(|input| {
            (
                input.pointer.press_origin(),
                input.pointer.latest_pos(),
                input.modifiers.shift || input.modifiers.command,
                input.key_down(Key::Escape),
            )
        });
        let Some(at) = view
            .interact_pointer_pos()
            .or(latest)
            .map(|at| self.camera.to_drawing(at))
        else {
            return;
        };
        if view.drag_started_by(PointerButton::Primary) {
            let from = origin.map_or(at, |origin| self.camera.to_drawing(origin));
            self.gesture = Some(Gesture {
                kind: self.begin(cx, from, adding),
                from,
                to: at,
            });
        }
        self.gesture
            .take_if(|_| cancelled)
            .into_iter()
            .for_each(drop);
        if let Some(gesture) = &mut self.gesture {
            gesture.to = at;
        }
        if let Some(gesture) = self.gesture.take_if(|_| !view.dragged()) {
            self.finish(cx, &gesture, adding);
        } else if view.double_clicked() {
            let slots = self.card_at(at).into_iter().flat_map(Card::placed_slots);
            let part = slots
                .filter(|(_, rect)| rect.contains(at))
                .find_map(|(slot, _)| slot.part.clone());
            part.into_iter()
                .for_each(|part| cx.run(Command::ShowPart(part)));
        } else if view.clicked() || view.secondary_clicked() {
            let hit = self.subject_at(at);
            let mut selection = if adding {
                cx.selection.to_vec()
            } else {
                Vec::new()
            };
            match hit {
                Some(subject) if view.secondary_clicked() && cx.selection.contains(&subject) => {
                    return;
                }
                Some(subject) if selection.contains(&subject) => {
                    selection.retain(|other| *other != subject)
                }
                _ => selection.extend(hit),
            }
            cx.select(selection);
        }
    }

    fn begin(&self, cx: &mut Context<'_>, from: Point, adding: bool) -> Kind {
        if let Some(card) = self.wire_source_at(from) {
            return Kind::Wire(card.id);
        }
        let Some(card) = self.card_at(from) else {
            return Kind::Box;
        };
        let own = Subject::Group(card.id);
        let mut selection = if adding || cx.selection.contains(&own) {
            cx.selection.to_vec()
        } else {
            Vec::new()
        };
        if !selection.contains(&own) {
            selection.push(own);
            cx.select(selection.clone());
        }
        Kind::Move(
            self.diagram
                .cards
                .iter()
                .map(|card| card.id)
                .filter(|id| selection.contains(&Subject::Group(*id)))
                .collect(),
        )
    }

    fn finish(&self, cx: &mut Context<'_>, gesture: &Gesture, adding: bool) {
        match (&gesture.kind, gesture.wiring(&self.diagram)) {
            (_, Some((from, target))) => cx.edit(Edit::Wire {
                from,
                to: target.id,
            }),
            (Kind::Move(groups), None) => cx.edit(self.moved(groups, gesture.offset())),
            (Kind::Box, None) => {
                let mut selection = if adding {
                    cx.selection.to_vec()
                } else {
                    Vec::new()
                };
                let boxed = self
                    .diagram
                    .cards
                    .iter()
                    .filter(|card| card.rect.intersects(gesture.area()));
                selection.extend(
                    boxed
                        .map(|card| Subject::Group(card.id))
                        .filter(|subject| !(adding && cx.selection.contains(subject))),
                );
                cx.select(selection);
            }
            (Kind::Wire(_), None) => {}
        }
    }

    pub(super) fn paint_gesture(
        &mut self,
        ui: &Ui,
        cx: &Context<'_>,
        view: &Response,
        painter: &Painter,
    ) {
        let (mut drawing, size) = (Drawing::new(), 1.0 / self.camera.zoom());
        let Some(gesture) = &self.gesture else {
            return self.paint_hover(ui, cx, view, painter);
        };
        if let Kind::Box = gesture.kind {
            drawing.outline(
                gesture.area(),
                2.0,
                Stroke::new(1.2 * size, Colour::ACCENT).dashed(4.0 * size),
            );
        }
        let wiring = gesture
            .wiring(&self.diagram)
            .filter(|_| cx.may_foresee(ui.ctx()));
        let outlook = wiring.map(|(from, target)| {
            self.forecast.of(
                cx,
                &Edit::Wire {
                    from,
                    to: target.id,
                },
            )
        });
        let colour = if outlook
            .as_ref()
            .is_some_and(|outlook| outlook.refusal.is_some())
        {
            Colour::ERROR
        } else {
            Colour::ACCENT
        };
        if let Kind::Wire(_) = gesture.kind {
            let (from, to, pull) = (
                gesture.from,
                gesture.to,
                (gesture.to.y - gesture.from.y) / 2.0,
            );
            drawing.path(
                Path::new(from).curve_to(from.offset(0.0, pull), to.offset(0.0, -pull), to),
                Stroke::new(2.5 * size, colour).dashed(6.0 * size),
            );
            drawing.circle(to, 4.0 * size, colour, None);
            ui.set_cursor_icon(CursorIcon::Crosshair);
        }
        if let Some(((_, target), outlook)) = wiring.zip(outlook) {
            drawing.outline(
                target.rect.expand(3.0),
                11.0,
                Stroke::new(2.5 * size, colour),
            );
            let title = say!(
                cx.words,
                "hint-wire",
                name = &target.title,
                links = outlook.new_links.as_deref().unwrap_or("")
            );
            super::hint::show(
                ui,
                self.camera.to_screen(gesture.to) + egui::vec2(16.0, 18.0),
                &title,
                outlook,
            );
        }
        paint::drawing(painter, &self.camera, &drawing);
    }

    /// The handle of the card under the pointer, and the name of the part in the slot under it.
    fn paint_hover(&self, ui: &Ui, cx: &Context<'_>, view: &Response, painter: &Painter) {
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
            hovered.is_some_and(|hovered| hovered.id == card.id)
                || cx.selection == [Subject::Group(card.id)]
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
            });
        }
    }
}
