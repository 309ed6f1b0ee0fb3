//! Clicks and drags on the canvas. Each drag ends in at most one edit.

use super::lens::Lens;
use super::{Canvas, GRID, arranging, commands, marks};
use crate::command::Command;
use crate::context::{Context, groups_in};
use crate::paint;
use egui::{CursorIcon, Key, Painter, PointerButton, Response, Ui};
use rackwright_catalog::{Network, PartId};
use rackwright_engine::{Edit, GroupId, Subject};
use rackwright_present::diagram::{Card, CardKind, Diagram, SlotKind};
use rackwright_present::{Colour, Drawing, Path, Point, Rect, Stroke, say};

pub(super) struct Gesture {
    kind: Kind,
    /// In the diagram's coordinates.
    from: Point,
    to: Point,
    /// While cards are moved: how far, the diagram as it then looks, and the guides that they keep to.
    moving: Option<(rackwright_engine::Point, Diagram, Vec<[Point; 2]>)>,
}

enum Kind {
    Move(Vec<GroupId>),
    /// From a card's handle, or from a part in it. An adapter has its network.
    Pull(GroupId, Option<(PartId, Option<Network>)>),
    Box,
}

impl Gesture {
    fn area(&self) -> Rect {
        Rect::around([self.from, self.to]).unwrap_or_default()
    }

    pub fn shifted(&self) -> Option<&Diagram> {
        self.moving.as_ref().map(|(_, diagram, _)| diagram)
    }

    fn reach(&mut self, to: Point, diagram: &Diagram, zoom: f32) {
        let is_still = std::mem::replace(&mut self.to, to) == to && self.moving.is_some();
        let (Kind::Move(groups), false) = (&self.kind, is_still) else {
            return;
        };
        let rects = |moved: bool| {
            (diagram
                .cards
                .iter()
                .filter(move |card| groups.contains(&card.id) == moved))
            .map(|card| card.rect)
        };
        let mut by = super::snapped(to.offset(-self.from.x, -self.from.y));
        let dragged = rects(true)
            .reduce(Rect::union)
            .unwrap_or_default()
            .offset(by.0 as f32, by.1 as f32);
        let mut guides = Vec::new();
        for (across, by) in [(true, &mut by.0), (false, &mut by.1)] {
            if let Some((step, guide)) = arranging::guide(dragged, rects(false), across, 6.0 / zoom)
            {
                *by = by.saturating_add(step.round() as i32);
                guides.push(guide);
            }
        }
        let mut shifted = diagram.clone();
        shifted.shift(groups, by.0 as f32, by.1 as f32);
        self.moving = Some((by, shifted, guides));
    }

    /// What letting go on another card would do: a handle or a card wires the two, and a part changes servers.
    fn joining<'d>(&self, cx: &Context<'_>, diagram: &'d Diagram) -> Option<(Edit, &'d Card)> {
        let is_far = (self.to.x - self.from.x).hypot(self.to.y - self.from.y) > 12.0 * GRID;
        let (from, part, may_be_itself) = match &self.kind {
            Kind::Pull(from, part) => (*from, part.clone(), is_far),
            Kind::Move(groups) if groups.len() == 1 => (*groups.first()?, None, false),
            _ => return None,
        };
        let target = (diagram.cards.iter().rev())
            .find(|card| card.rect.contains(self.to) && (card.id != from || may_be_itself))?;
        let to = target.id;
        let edit = match (part, commands::tying(cx, &[from, to])) {
            (Some((part, network)), _)
                if target.is_server() && to != from && cx.project.can_take_out(from, &part) =>
            {
                Edit::MovePart {
                    from,
                    to,
                    part,
                    network,
                }
            }
            (Some((_, None)), _) => return None,
            (_, Some(tie)) => Some(tie).filter(|_| to != from)?,
            _ if from.is_plant() || to.is_plant() => return None,
            _ => Edit::Wire { from, to },
        };
        Some((edit, target))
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

    pub(super) fn handle_at(&self, at: Point) -> Option<&Card> {
        let reach = 12.0 / self.camera.zoom();
        self.diagram.cards.iter().rev().find(|card| {
            (marks::handle(card).x - at.x).hypot(marks::handle(card).y - at.y) <= reach
        })
    }

    /// The card from whose handle or adapters a drag would pull a wire.
    pub(super) fn wire_source_at(&self, at: Point) -> Option<&Card> {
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
        let card = || {
            let card = self.card_at(at)?;
            Some(
                match card
                    .placed_slots()
                    .find(|(_, rect)| rect.contains(at))
                    .map(|(slot, _)| slot.kind)
                {
                    Some(SlotKind::Switch(id)) => Subject::Group(id),
                    Some(SlotKind::Links(id)) => Subject::Bundle(id),
                    _ => Subject::Group(card.id),
                },
            )
        };
        let zone = || {
            Some(Subject::Group(
                self.diagram
                    .zones
                    .iter()
                    .find(|zone| zone.title_rect().contains(at))?
                    .id,
            ))
        };
        let line = || {
            wires()
                .find(|wire| wire.path.distance_to(at) < 6.0 / self.camera.zoom())
                .map(|wire| Subject::Bundle(wire.id))
        };
        labelled.or_else(card).or_else(zone).or_else(line)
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
                moving: None,
            });
        }
        self.gesture
            .take_if(|_| cancelled)
            .into_iter()
            .for_each(drop);
        if let Some(gesture) = &mut self.gesture {
            gesture.reach(at, &self.diagram, self.camera.zoom());
        }
        if let Some(gesture) = self.gesture.take_if(|_| !view.dragged()) {
            self.finish(cx, &gesture, adding);
        } else if view.clicked() && matches!(self.lens, Lens::Failure(_)) {
            self.strike(self.subject_at(at), at);
        } else if view.double_clicked() {
            self.open_at(ui, cx, at);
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

    /// A part shows its figures, a switch opens or closes its network, and anything else is renamed.
    fn open_at(&mut self, ui: &Ui, cx: &mut Context<'_>, at: Point) {
        let card = self.card_at(at);
        let mut slots = card
            .into_iter()
            .flat_map(Card::placed_slots)
            .filter(|(_, rect)| rect.contains(at));
        let part = slots.find_map(|(slot, _)| slot.part.clone());
        let role = card.and_then(|card| match card.kind {
            CardKind::Opened(role) => Some(role),
            _ => {
                let group = cx
                    .report
                    .group(card.id)
                    .filter(|group| group.fabric.is_some())?;
                Some(group.switch()?.roles.first()?.reported())
            }
        });
        drop(slots);
        match (part, role, self.subject_at(at)) {
            (Some(part), ..) => cx.run(Command::ShowPart(part)),
            (_, Some(role), Some(Subject::Group(_))) => {
                self.switch_opened(role);
                cx.select(Vec::new());
            }
            (.., Some(subject)) => self.begin_naming(ui, cx, subject),
            _ => {}
        }
    }

    fn begin(&self, cx: &mut Context<'_>, from: Point, adding: bool) -> Kind {
        if let Some(card) = self.handle_at(from) {
            return Kind::Pull(card.id, None);
        }
        let carried = (self
            .card_at(from)
            .filter(|card| self.diagram.shows_slots(card)))
        .and_then(|card| {
            let (slot, _) = card.placed_slots().find(|(_, rect)| rect.contains(from))?;
            let part = slot.part.clone()?;
            let network = match slot.kind {
                SlotKind::Adapter(network) => network,
                // With no other server to take it to, the card itself is meant.
                _ if cx.project.can_take_out(card.id, &part)
                    && cx.report.server_groups().count() > 1 =>
                {
                    None
                }
                _ => return None,
            };
            Some(Kind::Pull(card.id, Some((part, network))))
        });
        if let Some(carried) = carried {
            return carried;
        }
        let card = self.card_at(from).map(|card| Subject::Group(card.id));
        let Some(own @ Subject::Group(_)) = card.or(self.subject_at(from)) else {
            return Kind::Box;
        };
        let mut selection = if adding || cx.selection.contains(&own) {
            cx.selection.to_vec()
        } else {
            Vec::new()
        };
        if !selection.contains(&own) {
            selection.push(own);
            cx.select(selection.clone());
        }
        Kind::Move(self.with_zoned(&groups_in(&selection)))
    }

    fn finish(&self, cx: &mut Context<'_>, gesture: &Gesture, adding: bool) {
        match (&gesture.kind, gesture.joining(cx, &self.diagram)) {
            (_, Some((edit, _))) => cx.edit(edit),
            (Kind::Move(groups), None) => gesture
                .moving
                .iter()
                .for_each(|(by, ..)| cx.edit(self.moved(groups, *by))),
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
            (Kind::Pull(..), None) => {}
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
        for [from, to] in gesture.moving.iter().flat_map(|(.., guides)| guides) {
            drawing.line(
                *from,
                *to,
                Stroke::new(size, Colour::ACCENT).dashed(4.0 * size),
            );
        }
        let joining = (gesture.joining(cx, &self.diagram)).filter(|_| cx.may_foresee(ui.ctx()));
        let outlook = joining.as_ref().map(|(edit, _)| self.forecast.of(cx, edit));
        let colour = if outlook
            .as_ref()
            .is_some_and(|outlook| outlook.refusal.is_some())
        {
            Colour::ERROR
        } else {
            Colour::ACCENT
        };
        if let Kind::Pull(..) = gesture.kind {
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
        if let Some(((edit, target), outlook)) = joining.zip(outlook) {
            drawing.outline(
                target.rect.expand(3.0),
                11.0,
                Stroke::new(2.5 * size, colour),
            );
            let (name, links) = (&target.title, outlook.new_links.as_deref().unwrap_or(""));
            let title = match edit {
                Edit::MovePart { from, to, part, .. } => super::move_name(cx, &part, [from, to]),
                Edit::Wire { .. } => say!(cx.words, "hint-wire", name = name, links = links),
                _ => say!(cx.words, "canvas-tie"),
            };
            super::hint::show(
                ui,
                self.camera.to_screen(gesture.to) + egui::vec2(16.0, 18.0),
                &title,
                outlook,
            );
        }
        paint::drawing(painter, &self.camera, &drawing);
    }
}
